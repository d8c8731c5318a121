//! The screens. Each implements [`Screen`].

mod backdrop;
mod campaign;
mod cannon;
mod editor;
mod ending;
mod flying;
mod hud;
mod more;
mod name;
mod parts;
mod pasted_code;
mod replays;
mod school;
mod settings;
mod title;
mod unsaved;
mod viewer;
mod voyage;

pub(super) use backdrop::Backdrop;
pub(super) use cannon::Cannon;
pub(super) use editor::Editor;
pub(crate) use flying::FlightPlan;
pub(super) use flying::Flying;
pub(super) use name::ScreenName;
pub(super) use pasted_code::PastedCodeScreen;

pub(super) use school::School;
pub(crate) use school::SchoolPlan;
pub(super) use title::Title;
pub(super) use unsaved::Unsaved;
pub(super) use viewer::Viewer;
pub(super) use voyage::{Entry as VoyageEntry, VoyageScreen};

pub(super) use parts::RunningFlight;

use std::any::Any;

use super::audio::{Ambience, Music};
use super::context::Context;
use super::input::{Button, Input};
use super::pacing::FrameRate;
use super::paint::{Rect, Vec2};
use super::ui::Ui;
use crate::replay::Replay;
use settings::{Page, SettingsScreen};

/// One screen of the game. Only the screen on top of the stack is updated, drawn and heard.
pub(super) trait Screen: Any {
    /// Handles a frame's input, and may ask for another screen.
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto>;

    fn draw(&self, ui: &mut Ui, context: &Context);

    /// What the game needs to know about the screen as it is now, in a window of this `size`.
    fn status(&self, size: Vec2) -> Status;

    /// The flight that the game loop should step in this frame, if [`Self::update`] has let one run.
    fn running_flight(&mut self) -> Option<&mut dyn RunningFlight> {
        None
    }

    /// Called when the screen comes to the top, since what it lists may have changed.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Called when the window is being closed. A screen returns true to stay open and ask about unsaved work.
    fn delays_quitting(&mut self, _context: &mut Context) -> bool {
        false
    }
}

pub(super) struct Status {
    pub name: ScreenName,
    /// The buttons whose keys the screen needs, whatever else the player has bound those keys to.
    pub reserved_buttons: &'static [Button],
    pub typing: Typing,
    pub frame_rate: FrameRate,
    /// The sound of the screen's own scene. A menu has `None`, and then the backdrop is drawn and heard behind it.
    pub ambience: Option<Ambience>,
    /// With `None`, the music of the screen underneath goes on.
    pub music: Option<Music>,
    /// The area in which notices are shown. With `None`, they go at the middle of the top edge.
    pub room_for_notices: Option<Rect>,
}

/// Whether the screen is reading keys as text or as keys to bind, in which case shortcuts must not fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typing {
    No,
    /// The screen is waiting for a key to bind, or for digits.
    Keys,
    /// Words are being typed, so the system's input method is wanted.
    Words,
}

impl Status {
    /// The status of a menu that is drawn over the backdrop.
    pub fn menu(name: ScreenName, reserved_buttons: &'static [Button]) -> Self {
        Self {
            name,
            reserved_buttons,
            typing: Typing::No,
            frame_rate: FrameRate::Browsing,
            ambience: None,
            music: None,
            room_for_notices: None,
        }
    }

    pub fn has_backdrop(&self) -> bool {
        self.ambience.is_none()
    }

    /// Whether a pasted code may open now. It opens over any menu, but never during flying, editing or typing.
    pub fn takes_codes(&self) -> bool {
        use ScreenName::{Editor, EditorQuestion, Flight};
        !matches!(self.name, Flight | Editor | EditorQuestion) && self.typing == Typing::No
    }
}

/// Where a screen asks to go next.
pub(super) enum Goto {
    /// Opens a screen on top of this one, which is kept as it is.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Stays on this screen, which has changed to another scene that should fade in.
    Cut,
    Back,
    Quit,
}

impl Goto {
    fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Opens a flight in which the player races `rival`.
    fn race(rival: Replay, context: &mut Context) -> Self {
        Self::open(Flying::new(FlightPlan::race(rival, &context.folders, context.today), context))
    }

    fn settings() -> Self {
        Self::open(SettingsScreen::new(Page::Main))
    }

    fn assists() -> Self {
        Self::open(SettingsScreen::new(Page::Assists))
    }
}
