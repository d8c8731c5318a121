//! Validates a config that is being edited. Finds which parts are invalid, and builds a preview from the rest.

use super::{Part, decks, ground};
use crate::config::{Config, ConfigConflict, Constants, InvalidConfig, ItemFault, PadFault};
use crate::flight::Flight;
use crate::geometry::{Point, polygon};

/// The most faults to work around. Any further faults are not reported, and the preview is not updated.
const MAX_FAULTS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub part: Option<Part>,
    /// The point at which a rock's outline crosses itself, if that is the problem.
    pub at: Option<Point>,
    /// A sentence that says what is wrong.
    pub summary: String,
    /// A sentence that says what to do about it, if the summary does not.
    advice: Option<&'static str>,
}

pub(crate) struct Review {
    pub faults: Vec<Problem>,
    /// A flight for the preview, built from the config with its invalid parts removed.
    pub flight: Option<Flight>,
}

impl Review {
    pub fn of(constants: &Constants) -> Self {
        let (mut rest, mut faults) = (constants.clone(), Vec::new());
        // Track the original index of each remaining pad and rock, since removing one shifts the rest.
        let [mut pads, mut rocks] =
            [constants.pads.len(), constants.rocks.len()].map(|count| Vec::from_iter(0..count));
        for _ in 0..MAX_FAULTS {
            let refusal = match rest.check() {
                Ok(config) => {
                    return Self { faults, flight: Some(Flight::new(&config, ground::seed(&config))) };
                }
                Err(refusal) => refusal,
            };
            let item = match refusal {
                InvalidConfig::Value { key: "rocks", item: Some(index), .. } => {
                    rest.rocks.remove(index);
                    Some(Part::Rock(rocks.remove(index)))
                }
                InvalidConfig::Value { key: "pads", item: Some(index), .. }
                | InvalidConfig::Conflict(ConfigConflict::Pad { index, .. })
                    if index < pads.len() =>
                {
                    rest.pads.remove(index);
                    Some(Part::Pad(pads.remove(index)))
                }
                _ => {
                    leave_out(&mut rest, &refusal);
                    None
                }
            };
            // Report a later fault only if it is in a pad or a rock. Any other could be a side effect of a removal.
            if faults.is_empty() || item.is_some() {
                faults.push(Problem::of(constants, &refusal, item));
            }
        }
        Self { faults, flight: None }
    }

    /// The config to fly, save or share, or the reason why there is none.
    pub fn config_of(constants: &Constants) -> Result<Config, String> {
        constants.check().map_err(|refusal| Problem::of(constants, &refusal, None).reason())
    }

    pub fn seed_of(constants: &Constants) -> u64 {
        ground::seed(constants)
    }
}

/// Changes the preview's config so that it no longer has this fault.
fn leave_out(config: &mut Constants, refusal: &InvalidConfig) {
    let key = match refusal {
        InvalidConfig::Value { key, .. } => key,
        InvalidConfig::Conflict(conflict) => conflict.keys()[0],
    };
    match key {
        "landing.route" => config.landing.route.clear(),
        "loads" => config.loads.clear(),
        "props" => config.props.clear(),
        "gates" => config.gates.clear(),
        "rocks" if config.rocks.iter().any(|rock| rock.motion.is_some()) => {
            config.rocks.iter_mut().for_each(|rock| rock.motion = None)
        }
        "pads" if config.pads.iter().any(|pad| pad.motion.is_some()) => {
            config.pads.iter_mut().for_each(|pad| pad.motion = None)
        }
        "start.on" => config.start.on = None,
        "mission.second_star" | "mission.third_star" => _ = config.set(key, None),
        // A world cannot be built without a deck, so add a tiny placeholder pad at its edge.
        "boat.present" => config.pads.push(decks::plain_pad("edge", 0.5, 1.0)),
        _ => config.boat.present = Some(false),
    }
}

impl Problem {
    /// Describes a refusal. The config's own messages assume a text editor, so this gives advice for the mouse.
    fn of(config: &Constants, refusal: &InvalidConfig, item: Option<Part>) -> Self {
        use ConfigConflict::*;
        let (boat, start) = (Some(Part::Boat), Some(Part::Start));
        let (part, summary, advice) = match refusal {
            InvalidConfig::Value { fault: ItemFault::CrossesItself { .. }, .. } => {
                (item, "A rock crosses itself.".into(), Some("Drag its points apart."))
            }
            InvalidConfig::Value { key: "rocks", fault, .. } => {
                (item, format!("A rock is refused: {fault}."), None)
            }
            InvalidConfig::Value { key, fault, .. } => (item, format!("See {key}: {fault}."), None),
            InvalidConfig::Conflict(conflict) => match conflict {
                Pad { name, fault, .. } => {
                    let is = match fault {
                        PadFault::OutsideWorld { .. } => "reaches outside the world",
                        PadFault::InGround { .. } => "is buried",
                        PadFault::UnderWater { .. } => "is under water",
                        PadFault::InRock { .. } => "is buried in rock",
                    };
                    (item, format!("The pad \"{name}\" {is}."), Some("Drag it clear."))
                }
                NothingToLandOn => {
                    (None, "There is nothing to land on.".into(), Some("Add a pad or a boat."))
                }
                NoWaterForBoat { .. } | BoatHemmedIn { .. } => (
                    boat,
                    "The boat has no room.".into(),
                    Some("Raise the water, shorten the boat or remove it."),
                ),
                BoatAground { .. } => (boat, "The boat is aground.".into(), Some("Drag it into open water.")),
                StartsOnOnlyDeck => {
                    (start, "It starts on the only deck.".into(), Some("Add another pad to fly to."))
                }
                TwoStarts | UnknownDeck { key: "start.on", .. } => {
                    (start, format!("The start is refused: {conflict}."), None)
                }
                WaterFillsWorld { .. } => {
                    (Some(Part::Water), "The water fills the world.".into(), Some("Lower it."))
                }
                _ => (None, format!("See {}: {conflict}.", conflict.keys()[0]), None),
            },
        };
        let at = item.and_then(Part::rock).map(|index| &config.rocks[index].points).and_then(|points| {
            let [a, b] = polygon::crossing(points)?.map(|index| polygon::sides(points).nth(index));
            Some(polygon::intersection(a?, b?))
        });
        Self { part, at, summary, advice }
    }

    /// The summary, followed by the advice.
    pub fn reason(&self) -> String {
        self.advice.map_or(self.summary.clone(), |advice| format!("{} {advice}", self.summary))
    }
}
