//! What is on the screen, for scripts that cannot see the picture.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ScreenName {
    Title,
    Campaign,
    More,
    Replays,
    /// The screen that shows what a pasted code contains.
    PastedCode,
    Settings,
    Flight,
    /// The pause menu of a flight or of the cannon game.
    Pause,
    Result,
    Viewer,
    /// The film that follows the campaign's last mission.
    Ending,
    Cannon,
    RoundWon,
    Editor,
    /// The editor, while it waits for an answer about unsaved work.
    EditorQuestion,
    /// A voyage's start page. `Cards` and `Summary` are its other pages.
    Voyage,
    Cards,
    Summary,
    School,
    /// The player is quitting, and something could not be saved.
    Unsaved,
    /// The player has quit.
    Closed,
}

/// Writes the name that `hoverslam studio screens` prints.
impl fmt::Display for ScreenName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Title => "title",
            Self::Campaign => "missions",
            Self::More => "more",
            Self::Replays => "replays",
            Self::PastedCode => "invitation",
            Self::Settings => "settings",
            Self::Flight => "flight",
            Self::Pause => "pause",
            Self::Result => "result",
            Self::Viewer => "viewer",
            Self::Ending => "ending",
            Self::Cannon => "cannon",
            Self::RoundWon => "round-won",
            Self::Editor => "editor",
            Self::EditorQuestion => "editor-question",
            Self::Voyage => "voyage",
            Self::Cards => "cards",
            Self::Summary => "summary",
            Self::School => "school",
            Self::Unsaved => "unsaved",
            Self::Closed => "none",
        })
    }
}
