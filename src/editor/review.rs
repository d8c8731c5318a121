//! Validates a config that is being edited. Finds which parts are invalid, and builds a preview from the rest.

use super::{Part, decks, ground, removal, route};
use crate::config::{
    Config, ConfigConflict, Constants, InvalidConfig, ItemFault, LoadFault, PadFault, Warning,
};
use crate::flight::Flight;
use crate::geometry::{Point, polygon};

/// The most faults to work around. Any further faults are not reported, and the preview is not updated.
const MAX_FAULTS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub part: Option<Part>,
    /// The key to change, for a problem that is in no part.
    pub key: &'static str,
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
        // Removing an item shifts the indices of the rest, so this keeps those that they had at first.
        let mut originals: Vec<_> = Part::items(constants).collect();
        for _ in 0..MAX_FAULTS {
            let refusal = match rest.check() {
                Ok(config) => {
                    return Self { faults, flight: Some(Flight::new(&config, ground::seed(&config))) };
                }
                Err(refusal) => refusal,
            };
            let item = match item_at_fault(&refusal).filter(|part| part.exists(&rest)) {
                Some(part) => {
                    let place = Part::items(&rest).position(|other| other == part);
                    // A deck's props are spared, so that no other item's index changes.
                    let props = (!matches!(part, Part::Prop(_))).then(|| rest.props.clone());
                    removal::remove_items(&mut rest, &[part]);
                    rest.props = props.unwrap_or(rest.props);
                    route::repair(&mut rest);
                    place.filter(|&place| place < originals.len()).map(|place| originals.remove(place))
                }
                None => {
                    leave_out(&mut rest, &refusal);
                    None
                }
            };
            // Report a later fault only if it is in an item. Any other could be a side effect of a removal.
            if faults.is_empty() || item.is_some() {
                faults.push(Problem::of(constants, &refusal, item));
            }
        }
        Self { faults, flight: None }
    }

    /// The config to fly, save or share, or the reason why there is none.
    pub fn config_of(constants: &Constants) -> Result<Config, String> {
        constants
            .check()
            .map_err(|refusal| Problem::of(constants, &refusal, item_at_fault(&refusal)).reason())
    }

    pub fn seed_of(constants: &Constants) -> u64 {
        ground::seed(constants)
    }
}

/// The key that a refusal is about, and the index of the item if that key is a list.
fn place_of(refusal: &InvalidConfig) -> (&'static str, Option<usize>) {
    match refusal {
        InvalidConfig::Value { key, item, .. } => (key, *item),
        InvalidConfig::Conflict(conflict) => (conflict.keys()[0], conflict.item()),
    }
}

fn item_at_fault(refusal: &InvalidConfig) -> Option<Part> {
    let (key, index) = place_of(refusal);
    Part::of_item(key, index?)
}

/// Changes the preview's config so that it no longer has this fault.
fn leave_out(config: &mut Constants, refusal: &InvalidConfig) {
    let (key, _) = place_of(refusal);
    match key {
        "landing.route" => route::repair(config),
        "start.on" => config.start.on = None,
        "mission.second_star" | "mission.third_star" => _ = config.set(key, None),
        // A world cannot be built without a deck, so add a tiny placeholder pad at its edge.
        "boat.present" => {
            config.pads.push(decks::plain_pad("edge", 0.5, 1.0));
            route::repair(config);
        }
        _ => {
            removal::remove_items(config, &[Part::Boat]);
            route::repair(config);
        }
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
            InvalidConfig::Value { fault, .. } if let Some(part) = item => {
                (item, format!("A {} is refused: {fault}.", part.noun()), None)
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
                Load { name, fault, .. } => {
                    let (is, advice) = match fault {
                        LoadFault::OutsideWorld { .. } => {
                            ("is outside the world".into(), Some("Drag it back."))
                        }
                        LoadFault::InWater => ("is in the water".into(), Some("Drag it onto land or a pad.")),
                        LoadFault::Buried => ("is buried".into(), Some("Drag it clear.")),
                        other => (other.to_string(), None),
                    };
                    (item, format!("The load \"{name}\" {is}."), advice)
                }
                UnknownStop { .. } | RouteEndsInTheAir { .. } => {
                    (Some(Part::Route), format!("The route is refused at {conflict}."), None)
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
                _ if let Some(part) = item => {
                    (item, format!("A {} is refused: {conflict}.", part.noun()), None)
                }
                _ => (None, format!("See {}: {conflict}.", conflict.keys()[0]), None),
            },
        };
        let at = item.and_then(Part::rock).map(|index| &config.rocks[index].points).and_then(|points| {
            let [a, b] = polygon::crossing(points)?.map(|index| polygon::sides(points).nth(index));
            Some(polygon::intersection(a?, b?))
        });
        Self { part, key: place_of(refusal).0, at, summary, advice }
    }

    pub fn of_warning(Warning { key, item, text }: Warning) -> Self {
        let part = item.and_then(|index| Part::of_item(key, index));
        Self { part, key, at: None, summary: format!("Note that {text}."), advice: None }
    }

    /// The summary, followed by the advice.
    pub fn reason(&self) -> String {
        self.advice.map_or(self.summary.clone(), |advice| format!("{} {advice}", self.summary))
    }
}
