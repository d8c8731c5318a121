//! The four rounds, and the world that each is played in.

use crate::config::{CannonConfig, Config};
use crate::flight::World;
use crate::geometry::Span;
use crate::physics::smoothstep;
use crate::random::{Noise, Random, Stream};

const WIDTH_M: u32 = 480;
const HEIGHT_M: u32 = 270;
const WATER_LEVEL_M: f64 = 34.0;
/// The level ground on which the cannon stands.
pub(super) const GUN_SITE_M: Span = Span { left: 48.0, right: 76.0 };
/// The height of the gun site above the water, in metres.
const CLIFF_M: f64 = 40.0;
/// The x coordinate of the foot of the cliff, in metres.
const SHORE_M: f64 = 100.0;
const HEADLAND_M: Span = Span { left: 190.0, right: 270.0 };
/// The headland's height above the water, in metres. It is higher than the cannon, so that no flat shot clears it.
const HEADLAND_TOP_M: f64 = 76.0;

/// The rounds, in the order that they are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Round {
    Moored,
    Sailing,
    Headland,
    ThickAir,
}

impl Round {
    pub const ALL: [Self; 4] = [Self::Moored, Self::Sailing, Self::Headland, Self::ThickAir];

    /// The round's number, counting from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Moored => "At anchor",
            Self::Sailing => "Under way",
            Self::Headland => "Behind the headland",
            Self::ThickAir => "Thick air",
        }
    }

    pub fn briefing(self) -> &'static str {
        match self {
            Self::Moored => "The boat is moored. See where each shot lands, and adjust.",
            Self::Sailing => "The boat is sailing. Aim where it will be when the ball comes down.",
            Self::Headland => "The boat hides behind the rock. Lob the ball over it.",
            Self::ThickAir => "The air slows the ball. Fire much harder, and a little lower.",
        }
    }

    /// Builds the round's world from the default config, so that no setting outside `[cannon]` can spoil a round.
    pub(super) fn world(self, cannon: &CannonConfig, seed: u64) -> World {
        let seed = seed.wrapping_mul(Self::ALL.len() as u64).wrapping_add(self as u64);
        // The boat's place moves from round to round, so that a winning aim seldom wins twice.
        let (sky, wave_height, sail, berth) = match self {
            Self::Moored => ("day", 0.6, 0.0, Span::around(255.0, 35.0)),
            Self::Sailing => ("dusk", 1.0, 1.0, Span::around(375.0, 25.0)),
            Self::Headland => ("night", 1.0, 0.5, Span::around(330.0, 15.0)),
            Self::ThickAir => ("storm", 2.0, 1.0, Span::around(320.0, 70.0)),
        };
        let mut random = Random::new(seed, Stream::Boat);
        let pairs = [
            format!("world.width={WIDTH_M}"),
            format!("world.height={HEIGHT_M}"),
            format!("terrain.water_level={WATER_LEVEL_M}"),
            format!("terrain.heights={:?}", self.ground(seed)),
            format!("sea.wave_height={wave_height}"),
            "sea.wave_period=5".into(),
            format!("boat.length={}", cannon.boat_length),
            format!("boat.x={}", random.between(berth.left, berth.right)),
            format!("boat.speed={:?}", sail * cannon.boat_speed * random.sign()),
            format!("look.sky={sky}"),
            // Setting a start skips the boost, which would otherwise have to be planned.
            "start.vx=0".into(),
        ];
        let config = Config::default().with(pairs).expect("every boat that [cannon] allows fits every round");
        World::new(&config, seed)
    }

    /// The ground's height in each column: hills, level ground for the cannon, a cliff and the sea bed. The seed adds
    /// crags, but does not move any shore.
    fn ground(self, seed: u64) -> Vec<f64> {
        let noise = Noise::new(&mut Random::new(seed, Stream::Land));
        let has_headland = self == Self::Headland;
        let above_water = |x: f64| {
            let crags = noise.fractal(x / 11.0, 4);
            // The profile of a rock face, from 0 at the water to 1 at the top, with ledges on the way.
            let face = |rise: f64| smoothstep(rise) + crags * rise * (1.0 - rise);
            let to_headland = if has_headland { HEADLAND_M.distance_to(x) } else { f64::INFINITY };
            if x < GUN_SITE_M.right {
                CLIFF_M + smoothstep(GUN_SITE_M.distance_to(x) / 40.0) * (20.0 + 9.0 * crags)
            } else if x < SHORE_M {
                CLIFF_M * face((SHORE_M - x) / (SHORE_M - GUN_SITE_M.right)).min(1.0)
            } else if to_headland == 0.0 {
                let rise = 1.0 - (x - HEADLAND_M.middle()).abs() / (HEADLAND_M.length() / 2.0);
                HEADLAND_TOP_M * face(rise)
            } else {
                let offshore = to_headland.min(x - SHORE_M);
                -WATER_LEVEL_M * offshore / (offshore + 10.0)
            }
        };
        (0..WIDTH_M).map(|column| WATER_LEVEL_M + above_water(f64::from(column) + 0.5)).collect()
    }
}
