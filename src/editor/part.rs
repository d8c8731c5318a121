//! The parts of a world that can be selected, and the limits on how many there are.

use crate::config::{Constants, MAX_ROCK_POINTS};
use crate::flight::DeckId;
use crate::geometry::Point;

/// The message for an edit to a part that does not exist any more.
pub(super) const GONE: &str = "That is no longer there.";

/// A selectable part of the world. The numbers are indices into the config's lists.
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

    /// The position of a ground point or a rock point, or `None` for any other part.
    pub fn point(self, config: &Constants) -> Option<Point> {
        match self {
            Self::GroundPoint(index) => config.terrain.points.as_ref()?.get(index).map(|&at| at.into()),
            Self::RockPoint(rock, index) => config.rocks.get(rock)?.points.get(index).map(|&at| at.into()),
            _ => None,
        }
    }
}

pub(super) fn has_room(wanted: usize, most: usize, things: &str) -> Result<(), String> {
    if wanted <= most {
        Ok(())
    } else {
        Err(format!("A world has at most {most} {things}. Remove one first."))
    }
}

pub(super) fn has_room_for_points(config: &Constants, more: usize) -> Result<(), String> {
    let points: usize = config.rocks.iter().map(|rock| rock.points.len()).sum();
    has_room(points + more, MAX_ROCK_POINTS, "points in its rocks")
}
