//! The music. Screens ask for a theme and a mood, the conductor turns those into notes, and the orchestra plays them.

mod conductor;
mod harmony;
mod instruments;
mod notation;
mod orchestra;
mod piece;
mod player;
#[cfg(test)]
mod tests;
mod themes;

pub(super) use orchestra::Orchestra;

use crate::config::{Config, Craft, Landscape, Vessel};
use crate::modes::mission::Chapter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) struct Music {
    pub theme: Theme,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Theme {
    Title,
    Coast,
    Moon,
    Mars,
    Europa,
    OpenSea,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Mood {
    Calm,
    /// `tension` runs from 0 far from the target to 1 just above it.
    Flying {
        tension: f32,
    },
    /// When this follows `Flying`, the music resolves to its landing phrase.
    Landed,
    /// When this follows `Flying`, the music stops for a moment.
    Crashed,
}

impl Music {
    /// Calm music, as menus play. `theme` may also be a chapter.
    pub fn calm(theme: impl Into<Theme>) -> Self {
        Self { theme: theme.into(), mood: Mood::Calm }
    }
}

impl Theme {
    pub(super) const ALL: [Self; 6] =
        [Self::Title, Self::Coast, Self::Moon, Self::Mars, Self::Europa, Self::OpenSea];

    /// Chooses a theme for a flight outside the campaign, from the chapter that the flight most looks like.
    pub fn of_look(config: &Config) -> Self {
        let look = &config.look;
        match look.sky.landscape() {
            Landscape::Moon => Self::Moon,
            Landscape::Mars => Self::Mars,
            Landscape::Ice => Self::Europa,
            _ if look.craft == Some(Craft::Ship) => Self::OpenSea,
            _ if look.vessel.is_some_and(|vessel| vessel != Vessel::Barge) => Self::OpenSea,
            _ => Self::Coast,
        }
    }
}

impl From<Chapter> for Theme {
    fn from(chapter: Chapter) -> Self {
        match chapter {
            Chapter::Coast => Self::Coast,
            Chapter::Moon => Self::Moon,
            Chapter::Mars => Self::Mars,
            Chapter::Europa => Self::Europa,
            Chapter::OpenSea => Self::OpenSea,
        }
    }
}

impl Mood {
    fn tension(self) -> f32 {
        if let Self::Flying { tension } = self { tension } else { 0.0 }
    }

    fn is_flying(self) -> bool {
        matches!(self, Self::Flying { .. })
    }
}
