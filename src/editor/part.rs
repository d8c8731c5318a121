//! The things in a world that can be selected.

use crate::config::Constants;
use crate::flight::DeckId;
use crate::geometry::Point;

/// Each index counts from 0 in its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Ground,
    GroundPoint(usize),
    Rock(usize),
    RockPoint(usize, usize),
    Pad(usize),
    Current(usize),
    Boat,
    Water,
    Start,
    Route,
}

impl Part {
    pub fn of_deck(deck: DeckId) -> Self {
        if let DeckId::Pad(index) = deck { Self::Pad(index) } else { Self::Boat }
    }

    pub fn exists(self, config: &Constants) -> bool {
        match self {
            Self::GroundPoint(_) | Self::RockPoint(..) => self.point(config).is_some(),
            Self::Rock(index) => index < config.rocks.len(),
            Self::Pad(index) => index < config.pads.len(),
            Self::Current(index) => index < config.currents.len(),
            Self::Ground | Self::Boat | Self::Water | Self::Start | Self::Route => true,
        }
    }

    pub fn rock(self) -> Option<usize> {
        if let Self::Rock(index) | Self::RockPoint(index, _) = self { Some(index) } else { None }
    }

    /// Of the ground or of a rock.
    pub fn point(self, config: &Constants) -> Option<Point> {
        match self {
            Self::GroundPoint(index) => config.terrain.points.as_ref()?.get(index).map(|&at| at.into()),
            Self::RockPoint(rock, index) => config.rocks.get(rock)?.points.get(index).map(|&at| at.into()),
            _ => None,
        }
    }
}
