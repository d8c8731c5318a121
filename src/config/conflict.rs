//! The ways in which values that are each in range can fail to fit together, and the message for each.

use std::fmt;

use super::limits::{MAX_MOVER_SPEED, MAX_MOVERS, MAX_ROCK_POINTS};

/// A conflict between config values. Lengths are in metres, and the cannon's speeds are in feet per second. An `index`
/// counts from 0, and a `number` from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ConfigConflict {
    #[error(
        "the rocket ({rocket} m) is wider than the world ({world} m): rocket.width must be at most world.width"
    )]
    RocketWiderThanWorld { rocket: f64, world: f64 },
    #[error(
        "the water ({level} m) fills the world ({height} m): terrain.water_level must be below world.height"
    )]
    WaterFillsWorld { level: f64, height: f64 },

    #[error(
        "with no boat there is nothing to land on; add a pad, such as pads = [{{ x = 400, width = 60 }}]"
    )]
    NothingToLandOn,
    #[error("\"{name}\" {fault}")]
    Pad { index: usize, name: String, fault: PadFault },
    #[error("stop {}: {cause}", index + 1)]
    UnknownStop { index: usize, cause: UnknownDeck },
    #[error("stop {}: a route must end on a deck, and \"{name}\" is none; add a pad or the boat after it", index + 1)]
    RouteEndsInTheAir { index: usize, name: String },
    #[error("{}", ItemFault::NamedBoat)]
    NamedBoat { item: Item },
    #[error("{other} is also named \"{name}\"; pads, gates and loads each need their own name")]
    NameTaken { item: Item, other: Item, name: String },
    #[error("it has a motion, and at most {MAX_MOVERS} rocks and pads may move in a world")]
    TooManyMovers { item: Item },
    #[error("its motion reaches {speed} m/s, and the most is {MAX_MOVER_SPEED}; make it slower or shorter")]
    MovesTooFast { item: Item, speed: f64 },
    #[error("motion.after: {cause}")]
    UnknownTrigger { item: Item, cause: UnknownDeck },
    #[error("\"{name}\" {fault}")]
    Load { index: usize, name: String, fault: LoadFault },
    /// A star or `start.on` names a deck that does not exist. `key` says which of them does.
    #[error("{cause}")]
    UnknownDeck { key: &'static str, cause: UnknownDeck },
    #[error("start.on stands the rocket on a deck, and takes no other start key; keep one or the other")]
    TwoStarts,
    #[error(
        "coming back to this deck is only a stop, so the world needs another deck; add a pad, or a landing.route"
    )]
    StartsOnOnlyDeck,

    #[error(
        "there is no water for the boat: boat.length is {length} m and the longest water is {longest} m; \
         shorten the boat, put more ground below terrain.water_level, or set boat.present = false"
    )]
    NoWaterForBoat { length: f64, longest: f64 },
    #[error(
        "there is no water for the boat: it keeps clear of pads and low rocks, which leave it {open} m, \
         and boat.length is {length} m; move them, shorten the boat, or set boat.present = false"
    )]
    BoatHemmedIn { length: f64, open: f64 },
    #[error(
        "the boost must end over water, but rocket.width is {width} m and the longest water is {longest} m; \
         narrow the rocket, widen the water, or give a [start]"
    )]
    NoWaterForBoost { width: f64, longest: f64 },
    #[error(
        "the boat would not be wholly in the water: the nearest place for its centre is {left} to {right} m"
    )]
    BoatAground { left: f64, right: f64 },

    #[error("cannon.min_speed ({min} ft/s) must be below cannon.max_speed ({max} ft/s)")]
    CannonSpeedsReversed { min: f64, max: f64 },
    #[error(
        "the slowest shot ({speed} ft/s) would fly over the nearest boat: \
         with this gravity, cannon.min_speed must be at most {most} ft/s"
    )]
    CannonTooStrong { speed: f64, most: f64 },
    #[error(
        "the fastest shot ({speed} ft/s) would not reach the farthest boat: \
         with this gravity and drag, cannon.max_speed must be at least {least} ft/s"
    )]
    CannonTooWeak { speed: f64, least: f64 },
}

/// An item of one of a config's lists, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Item {
    Pad(usize),
    Rock(usize),
    Gate(usize),
    Load(usize),
}

impl Item {
    fn key_and_index(self) -> (&'static str, usize) {
        match self {
            Self::Pad(index) => ("pads", index),
            Self::Rock(index) => ("rocks", index),
            Self::Gate(index) => ("gates", index),
            Self::Load(index) => ("loads", index),
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (key, index) = self.key_and_index();
        write!(out, "{} {}", key.trim_end_matches('s'), index + 1)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum LoadFault {
    #[error("has no deck to go to: {0}")]
    UnknownDeck(UnknownDeck),
    #[error("is not on the route; add its name to landing.route, with its deck after it")]
    NotOnRoute,
    #[error("is never set down; add \"{to}\" to landing.route after it")]
    NeverDelivered { to: String },
    #[error("is on the route twice, and a load is carried only once; take one out")]
    HookedTwice,
    #[error("would still be on the line at \"{other}\"; put \"{to}\" between the two in landing.route")]
    TwoAtOnce { other: String, to: String },
    #[error("is past an edge of the world; all of it must lie within 0 to {world} m")]
    OutsideWorld { world: f64 },
    #[error("would be in the water; move it over land or a pad, or give it a higher y")]
    InWater,
    #[error("is buried in the ground or a rock; move it, or give it a y in the open")]
    Buried,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum PadFault {
    #[error("reaches from x = {left} to {right} m, outside the world; it must lie within 0 to {world} m")]
    OutsideWorld { left: f64, right: f64, world: f64 },
    #[error("is buried: y is {y} m and the ground there reaches {ground} m; raise y, or leave it out")]
    InGround { y: f64, ground: f64 },
    #[error("is buried: y is {y} m, below terrain.water_level ({level} m); raise y, or leave it out")]
    UnderWater { y: f64, level: f64 },
    #[error("is buried in rock {number}; move it, or give it a y on top")]
    InRock { number: usize },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum UnknownDeck {
    #[error("there is no boat, since boat.present is false; name a pad")]
    NoBoat,
    #[error("no pad is named \"{name}\"; did you mean \"{meant}\"?")]
    Misspelt { name: String, meant: String },
    #[error("no pad is named \"{name}\"; the decks are {}", listed(decks))]
    Other { name: String, decks: Vec<String> },
    #[error("no pad, gate or load is named \"{name}\"; did you mean {}?", listed(names))]
    Nothing { name: String, names: Vec<String> },
}

/// What can be wrong with one item of a list. Points are numbered from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ItemFault {
    #[error("the name \"boat\" is kept for the boat; choose another")]
    NamedBoat,
    #[error("pad {number} is also named {name}; each needs its own name")]
    NameTaken { number: usize, name: String },
    #[error("it brings the rocks to {total} points, and they have at most {MAX_ROCK_POINTS} in all")]
    TooManyPoints { total: usize },
    #[error(
        "it crosses itself: the side from point {first} meets the side from point {second}; \
         list its points in order round its outline"
    )]
    CrossesItself { first: usize, second: usize },
    #[error("its points are all on one line; move one off it, to give the rock an inside")]
    Flat,
    /// A key is missing or unknown, or its value is out of range. The message says which.
    #[error("{0}")]
    BadValue(String),
}

fn listed(decks: &[String]) -> String {
    const MAX_LISTED: usize = 8;
    decks[..decks.len().min(MAX_LISTED)].join(", ") + if decks.len() > MAX_LISTED { "…" } else { "" }
}

impl ConfigConflict {
    /// The keys that could be changed to fix the conflict, with the likeliest first.
    pub fn keys(&self) -> Vec<&'static str> {
        const GROUND: [&str; 3] = ["terrain.land_share", "terrain.heights", "terrain.points"];
        const ROOM: [&str; 2] = ["terrain.water_level", "world.width"];
        match self {
            Self::RocketWiderThanWorld { .. } => vec!["rocket.width", "world.width", "terrain.heights"],
            Self::WaterFillsWorld { .. } => vec!["terrain.water_level", "world.height"],
            Self::NothingToLandOn => vec!["boat.present"],
            Self::Pad { .. } => vec!["pads"],
            Self::UnknownStop { .. } | Self::RouteEndsInTheAir { .. } => vec!["landing.route"],
            Self::Load { .. } => vec!["loads"],
            Self::NamedBoat { item }
            | Self::NameTaken { item, .. }
            | Self::TooManyMovers { item }
            | Self::MovesTooFast { item, .. }
            | Self::UnknownTrigger { item, .. } => vec![item.key_and_index().0],
            Self::UnknownDeck { key, .. } => vec![key],
            Self::TwoStarts => {
                vec![
                    "start.on",
                    "start.x",
                    "start.y",
                    "start.vx",
                    "start.vy",
                    "start.tilt",
                    "start.spread",
                    "start.speed_spread",
                ]
            }
            Self::StartsOnOnlyDeck => vec!["start.on"],
            Self::NoWaterForBoat { .. } => [&["boat.length"][..], &GROUND, &ROOM].concat(),
            Self::BoatHemmedIn { .. } => vec!["pads", "rocks", "boat.length"],
            Self::NoWaterForBoost { .. } => [&["rocket.width"][..], &GROUND, &ROOM].concat(),
            Self::BoatAground { .. } => {
                [&["boat.x", "boat.length"][..], &GROUND, &["world.width", "pads", "rocks"]].concat()
            }
            Self::CannonSpeedsReversed { .. } => vec!["cannon.min_speed", "cannon.max_speed"],
            Self::CannonTooStrong { .. } => vec!["cannon.min_speed", "cannon.gravity"],
            Self::CannonTooWeak { .. } => vec!["cannon.max_speed", "cannon.drag", "cannon.gravity"],
        }
    }

    /// The index of the item that is at fault, if the first key is a list.
    pub fn item(&self) -> Option<usize> {
        match *self {
            Self::Pad { index, .. }
            | Self::UnknownStop { index, .. }
            | Self::RouteEndsInTheAir { index, .. }
            | Self::Load { index, .. } => Some(index),
            Self::NamedBoat { item }
            | Self::NameTaken { item, .. }
            | Self::TooManyMovers { item }
            | Self::MovesTooFast { item, .. }
            | Self::UnknownTrigger { item, .. } => Some(item.key_and_index().1),
            _ => None,
        }
    }
}
