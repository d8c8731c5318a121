//! The campaign's chapters, and the missions of each in order of play.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Chapter {
    Coast,
    Moon,
    Mars,
    Europa,
    OpenSea,
}

/// A mission whose file is compiled into the program.
#[derive(Debug)]
pub(super) struct BuiltIn {
    pub id: &'static str,
    pub file: &'static str,
}

macro_rules! embed {
    ($($id:literal),* $(,)?) => {
        &[$(BuiltIn { id: $id, file: include_str!(concat!("../../../assets/missions/", $id, ".toml")) }),*]
    };
}

const COAST: &[BuiltIn] = embed![
    "first-hop",
    "drifter",
    "crosswind",
    "swell",
    "cliffs",
    "fumes",
    "night",
    "titan",
    "storm",
    "hoverslam",
];

const MOON: &[BuiltIn] = embed![
    "moon-mare",
    "moon-three-pads",
    "moon-tycho",
    "moon-tumble",
    "moon-wall",
    "moon-rescue",
    "moon-eagle",
    "moon-lava-tube",
];

const MARS: &[BuiltIn] = embed![
    "mars-thin-air",
    "mars-ledges",
    "mars-devils",
    "mars-pit",
    "mars-olympus",
    "mars-hoodoos",
    "mars-labyrinth",
    "mars-storm",
];

const EUROPA: &[BuiltIn] = embed![
    "europa-keyhole",
    "europa-lake",
    "europa-nautilus",
    "europa-blades",
    "europa-geyser",
    "europa-undertow",
    "europa-hiccups",
    "europa-keystone",
];

const OPEN_SEA: &[BuiltIn] = embed![
    "open-sea-freighter",
    "open-sea-needles",
    "open-sea-shear",
    "open-sea-submarine",
    "open-sea-flip",
    "open-sea-errand",
    "open-sea-gale",
    "open-sea-finale",
];

impl Chapter {
    pub const ALL: [Self; 5] = [Self::Coast, Self::Moon, Self::Mars, Self::Europa, Self::OpenSea];

    pub fn name(self) -> &'static str {
        match self {
            Self::Coast => "Coast",
            Self::Moon => "Moon",
            Self::Mars => "Mars",
            Self::Europa => "Europa",
            Self::OpenSea => "Open sea",
        }
    }

    /// The chapter's name as it is written within a sentence.
    pub fn place(self) -> &'static str {
        match self {
            Self::Coast => "the coast",
            Self::Moon => "the Moon",
            Self::Mars | Self::Europa => self.name(),
            Self::OpenSea => "the open sea",
        }
    }

    /// The number of stars that unlock the chapter. One star on each earlier mission is always enough, and better
    /// landings let a player skip some missions.
    pub fn stars_to_open(self) -> usize {
        match self {
            Self::Coast => 0,
            Self::Moon => 6,
            Self::Mars => 15,
            Self::Europa => 25,
            Self::OpenSea => 34,
        }
    }

    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        self.missions().iter().map(|mission| mission.id)
    }

    pub(super) fn missions(self) -> &'static [BuiltIn] {
        match self {
            Self::Coast => COAST,
            Self::Moon => MOON,
            Self::Mars => MARS,
            Self::Europa => EUROPA,
            Self::OpenSea => OPEN_SEA,
        }
    }
}

pub(super) fn find(id: &str) -> Option<(Chapter, &'static BuiltIn)> {
    let within = |chapter: Chapter| Some((chapter, chapter.missions().iter().find(|one| one.id == id)?));
    Chapter::ALL.into_iter().find_map(within)
}
