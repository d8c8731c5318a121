//! Where a leg goes: the few values from which its whole world is generated.

use serde::{Deserialize, Serialize};

use crate::random::{Random, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Destination {
    Coast,
    Craters,
    Canyon,
    Cave,
}

impl Destination {
    pub const ALL: [Self; 4] = [Self::Coast, Self::Craters, Self::Canyon, Self::Cave];

    pub(super) fn layouts(self) -> &'static [SiteLayout] {
        use SiteLayout::*;
        match self {
            Self::Coast => &[OpenSea, Cove, SeaStack, Rig, SeaCave],
            Self::Craters => &[CraterField, Basin, Summit, IceField],
            Self::Canyon => &[Gorge, Ledge, Butte, Hoodoos],
            Self::Cave => &[Tunnel, HiddenLake, WayOut, LavaTube, Cavern, Switchback],
        }
    }

    /// The choices for the first word of a site's name.
    fn first_names(self) -> [&'static str; 16] {
        match self {
            Self::Coast => [
                "Gannet",
                "Puffin",
                "Selkie",
                "Wrecker's",
                "Kelp",
                "Tern",
                "Herring",
                "Lantern",
                "Petrel",
                "Salt",
                "Curlew",
                "Mackerel",
                "Seal",
                "Skua",
                "Limpet",
                "Anchor",
            ],
            Self::Craters => [
                "Kepler",
                "Halley",
                "Cassini",
                "Hypatia",
                "Huygens",
                "Leavitt",
                "Messier",
                "Herschel",
                "Galileo",
                "Somerville",
                "Tycho",
                "Mitchell",
                "Ptolemy",
                "Hubble",
                "Noether",
                "Euler",
            ],
            Self::Canyon => [
                "Ochre", "Rust", "Ember", "Copper", "Cinder", "Sienna", "Jasper", "Garnet", "Dusty", "Amber",
                "Flint", "Saffron", "Tinder", "Brick", "Umber", "Kiln",
            ],
            Self::Cave => [
                "Echo",
                "Whisper",
                "Glass",
                "Hollow",
                "Hermit's",
                "Midnight",
                "Needle",
                "Quartz",
                "Silent",
                "Crooked",
                "Miner's",
                "Shiver",
                "Opal",
                "Lost",
                "Sleeper's",
                "Pale",
            ],
        }
    }
}

/// The general plan of a world. The site's seed decides its shapes and sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SiteLayout {
    OpenSea,
    Cove,
    SeaStack,
    Rig,
    SeaCave,
    CraterField,
    Basin,
    Summit,
    IceField,
    Gorge,
    Ledge,
    Butte,
    Hoodoos,
    Tunnel,
    HiddenLake,
    WayOut,
    LavaTube,
    Cavern,
    Switchback,
}

impl SiteLayout {
    pub fn place(self) -> Destination {
        let has_it = |place: &Destination| place.layouts().contains(&self);
        Destination::ALL.into_iter().find(has_it).expect("every layout is listed under a place")
    }

    /// The second word of a site's name, and the site's briefing.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::OpenSea => ("Sound", "Catch a boat under way."),
            Self::Cove => ("Cove", "A boat lies between sea stacks."),
            Self::SeaStack => ("Rock", "Land on top of a sea stack."),
            Self::Rig => ("Rig", "A platform out at sea."),
            Self::SeaCave => ("Grotto", "A boat is moored under the cliff."),
            Self::CraterField => ("Plain", "Two pads: the small one scores double."),
            Self::Basin => ("Crater", "Over the rim and down to the floor."),
            Self::Summit => ("Peak", "Climb to the top of the mountain."),
            Self::IceField => ("Ridges", "Cross the ridges of ice."),
            Self::Gorge => ("Gorge", "Down to the canyon's floor."),
            Self::Ledge => ("Ledge", "Slip in under the overhang."),
            Self::Butte => ("Butte", "Land on a tower of rock."),
            Self::Hoodoos => ("Spires", "Come down among the spires."),
            Self::Tunnel => ("Tunnel", "Down the shaft and under the ice."),
            Self::HiddenLake => ("Lake", "A submarine waits under the ice."),
            Self::WayOut => ("Shaft", "Find the way up to the surface."),
            Self::LavaTube => ("Tube", "Through the skylight, into the dark."),
            Self::Cavern => ("Cavern", "A mine deep in the red rock."),
            Self::Switchback => ("Stairs", "Along, down, and back again."),
        }
    }

    /// The hazards that this layout can have.
    pub(super) fn hazards(self) -> &'static [Hazard] {
        use Hazard::*;
        match self {
            Self::OpenSea | Self::Cove => &[SmallDeck, Gale, Swell, Cargo],
            Self::SeaCave => &[SmallDeck, Swell, LowRoof, Cargo],
            Self::SeaStack | Self::Rig => &[SmallDeck, Gale, MovingDeck, Downdraught],
            Self::CraterField => &[SmallDeck, Cargo, FastArrival, MovingDeck],
            Self::Basin | Self::Summit => &[SmallDeck, Sling, FastArrival, MovingDeck],
            Self::IceField => &[SmallDeck, Geysers, FastArrival, MovingDeck],
            Self::Gorge | Self::Butte => &[SmallDeck, Gale, DustDevils, Sling, Downdraught],
            Self::Hoodoos => &[SmallDeck, Gale, DustDevils, MovingDeck, Downdraught],
            Self::Ledge => &[SmallDeck, LowRoof, DustDevils, Cargo],
            Self::Tunnel | Self::HiddenLake | Self::WayOut => &[LowRoof, Geysers, Door, Crusher],
            Self::LavaTube | Self::Cavern => &[SmallDeck, LowRoof, Door, Crusher],
            Self::Switchback => &[SmallDeck, LowRoof, Cargo],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hazard {
    SmallDeck,
    Gale,
    Swell,
    Cargo,
    Downdraught,
    FastArrival,
    /// No card has this, since every leg is steered by tilt. The cards of a saved voyage may.
    Tilt,
    Geysers,
    DustDevils,
    LowRoof,
    MovingDeck,
    /// A load must be picked up on the way, and set down on the deck.
    Sling,
    Door,
    Crusher,
}

impl Hazard {
    /// Whether the hazard lies along the way, so that a leg that starts nearer its deck could miss it.
    pub(super) fn is_on_the_way(self) -> bool {
        matches!(self, Self::Sling | Self::Door | Self::Crusher)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::SmallDeck => "small deck",
            Self::Gale => "gale",
            Self::Swell => "heavy swell",
            Self::Cargo => "heavy cargo",
            Self::Downdraught => "downdraught",
            Self::FastArrival => "fast arrival",
            Self::Tilt => "tilt steering",
            Self::Geysers => "geysers",
            Self::DustDevils => "dust devils",
            Self::LowRoof => "low roof",
            Self::MovingDeck => "moving deck",
            Self::Sling => "load on a line",
            Self::Door => "locked door",
            Self::Crusher => "crusher",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Site {
    pub layout: SiteLayout,
    /// The seed of the world's shapes, and of the flight in it.
    pub seed: u64,
    /// The difficulty, from 0 to 1. As it rises, decks and passages narrow and the weather worsens.
    pub severity: f64,
    /// The fraction of the full distance that is flown. Below 1, the leg starts in mid-air.
    pub distance_share: f64,
    pub hazards: Vec<Hazard>,
}

impl Site {
    /// A site to show before a voyage has begun.
    pub const SAMPLE: Self = Self {
        layout: SiteLayout::Hoodoos,
        seed: 112,
        severity: 0.1,
        distance_share: 1.0,
        hazards: Vec::new(),
    };

    pub fn name(&self) -> String {
        let first = Random::new(self.seed, Stream::VoyageName).pick(&self.layout.place().first_names());
        format!("{first} {}", self.layout.words().0)
    }

    pub fn briefing(&self) -> &'static str {
        self.layout.words().1
    }

    pub(super) fn has(&self, hazard: Hazard) -> bool {
        self.hazards.contains(&hazard)
    }
}
