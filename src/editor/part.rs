//! The parts of a world that can be selected, and the limits on how many there are.

use crate::config::{
    BOAT_NAME, Constants, MAX_CURRENTS, MAX_GATES, MAX_LOADS, MAX_MOVERS, MAX_PADS, MAX_PROPS,
    MAX_ROCK_POINTS, MAX_ROCKS, MAX_STOPS, Motion,
};
use crate::flight::DeckId;
use crate::geometry::Point;

/// The message for an edit to a part that does not exist any more.
pub(super) const GONE: &str = "That is no longer there.";

/// A selectable part of the world. The numbers are indices into the config's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Ground,
    GroundPoint(usize),
    Rock(usize),
    RockPoint(usize, usize),
    Pad(usize),
    Current(usize),
    Gate(usize),
    Load(usize),
    Prop(usize),
    Boat,
    Water,
    Start,
    Route,
}

impl Part {
    pub fn of_stop(stop: DeckId) -> Self {
        match stop {
            DeckId::Boat => Self::Boat,
            DeckId::Pad(index) => Self::Pad(index),
            DeckId::Gate(index) => Self::Gate(index),
            DeckId::Load(index) => Self::Load(index),
        }
    }

    /// The deck, gate or load that has this name.
    pub fn named(name: &str, config: &Constants) -> Option<Self> {
        DeckId::named(name, config).map(Self::of_stop)
    }

    /// The item at this index of the list that has this key.
    pub(super) fn of_item(key: &str, index: usize) -> Option<Self> {
        Some(match key {
            "pads" => Self::Pad(index),
            "rocks" => Self::Rock(index),
            "currents" => Self::Current(index),
            "gates" => Self::Gate(index),
            "loads" => Self::Load(index),
            "props" => Self::Prop(index),
            _ => return None,
        })
    }

    /// Every item of the config's lists.
    pub fn items(config: &Constants) -> impl Iterator<Item = Self> + use<> {
        ((0..config.rocks.len()).map(Self::Rock))
            .chain((0..config.currents.len()).map(Self::Current))
            .chain((0..config.props.len()).map(Self::Prop))
            .chain((0..config.pads.len()).map(Self::Pad))
            .chain((0..config.gates.len()).map(Self::Gate))
            .chain((0..config.loads.len()).map(Self::Load))
    }

    /// Everything that a route can lead to: the pads, the boat, the gates and the loads.
    pub fn stops(config: &Constants) -> impl Iterator<Item = Self> + use<> {
        ((0..config.pads.len()).map(Self::Pad))
            .chain(config.has_boat().then_some(Self::Boat))
            .chain((0..config.gates.len()).map(Self::Gate))
            .chain((0..config.loads.len()).map(Self::Load))
    }

    pub fn is_deck(self) -> bool {
        matches!(self, Self::Pad(_) | Self::Boat)
    }

    pub fn is_item(self) -> bool {
        matches!(
            self,
            Self::Rock(_) | Self::Pad(_) | Self::Current(_) | Self::Gate(_) | Self::Load(_) | Self::Prop(_)
        )
    }

    /// Whether it is a slab that slides once, as the Door tool makes.
    pub fn is_door(self, config: &Constants) -> bool {
        let Self::Rock(index) = self else { return false };
        let is_a_slab = config.rocks.get(index).is_some_and(|rock| rock.points.len() == 4);
        is_a_slab && matches!(self.motion(config), Some(Motion::Once { .. }))
    }

    /// What a player calls this kind of part.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::GroundPoint(_) | Self::RockPoint(..) => "point",
            Self::Rock(_) => "rock",
            Self::Pad(_) => "pad",
            Self::Current(_) => "wind",
            Self::Gate(_) => "gate",
            Self::Load(_) => "load",
            Self::Prop(_) => "prop",
            Self::Boat => "boat",
            Self::Water => "water",
            Self::Start => "start",
            Self::Route => "route",
        }
    }

    /// The name by which the route refers to this part, if it can be a stop.
    pub fn name(self, config: &Constants) -> Option<&str> {
        match self {
            Self::Pad(index) => Some(&config.pads.get(index)?.name),
            Self::Gate(index) => Some(&config.gates.get(index)?.name),
            Self::Load(index) => Some(&config.loads.get(index)?.name),
            Self::Boat => config.has_boat().then_some(BOAT_NAME),
            _ => None,
        }
    }

    pub fn can_move(self) -> bool {
        matches!(self, Self::Rock(_) | Self::Pad(_))
    }

    pub fn motion(self, config: &Constants) -> Option<&Motion> {
        match self {
            Self::Rock(index) => config.rocks.get(index)?.motion.as_ref(),
            Self::Pad(index) => config.pads.get(index)?.motion.as_ref(),
            _ => None,
        }
    }

    pub(super) fn motion_slot(self, config: &mut Constants) -> Option<&mut Option<Motion>> {
        match self {
            Self::Rock(index) => Some(&mut config.rocks.get_mut(index)?.motion),
            Self::Pad(index) => Some(&mut config.pads.get_mut(index)?.motion),
            _ => None,
        }
    }

    pub fn exists(self, config: &Constants) -> bool {
        match self {
            Self::GroundPoint(_) | Self::RockPoint(..) => self.point(config).is_some(),
            Self::Rock(index) => index < config.rocks.len(),
            Self::Pad(index) => index < config.pads.len(),
            Self::Current(index) => index < config.currents.len(),
            Self::Gate(index) => index < config.gates.len(),
            Self::Load(index) => index < config.loads.len(),
            Self::Prop(index) => index < config.props.len(),
            Self::Ground | Self::Boat | Self::Water | Self::Start | Self::Route => true,
        }
    }

    pub fn rock(self) -> Option<usize> {
        if let Self::Rock(index) | Self::RockPoint(index, _) = self { Some(index) } else { None }
    }

    /// The rock that a corner belongs to, or else this part itself.
    pub fn whole(self) -> Self {
        self.rock().map_or(self, Self::Rock)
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

/// Checks that an edit has not taken the world past one of its limits.
pub(super) fn check_limits(config: &Constants) -> Result<(), String> {
    let counts = [
        (config.pads.len(), MAX_PADS, "pads"),
        (config.rocks.len(), MAX_ROCKS, "rocks"),
        (config.rocks.iter().map(|rock| rock.points.len()).sum(), MAX_ROCK_POINTS, "points in its rocks"),
        (config.currents.len(), MAX_CURRENTS, "winds"),
        (config.gates.len(), MAX_GATES, "gates"),
        (config.loads.len(), MAX_LOADS, "loads"),
        (config.props.len(), MAX_PROPS, "props"),
        (config.landing.route.len(), MAX_STOPS, "stops on its route"),
        (Part::items(config).filter_map(|part| part.motion(config)).count(), MAX_MOVERS, "things that move"),
    ];
    let over = counts.into_iter().find(|(count, most, _)| count > most);
    over.map_or(Ok(()), |(_, most, things)| {
        Err(format!("A world has at most {most} {things}. Remove one first."))
    })
}
