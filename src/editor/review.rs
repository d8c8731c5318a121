//! What the rules make of a config that is being edited: what they refuse and where, and what can still be shown.

use super::{Part, ground};
use crate::config::{Config, ConfigConflict, Constants, ItemFault, PadConfig, PadFault, Refusal};
use crate::flight::Flight;
use crate::geometry::{Point, polygon};

/// After so many faults the rest go unnamed, and the picture stays as it was.
const MOST_FAULTS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub part: Option<Part>,
    /// Where a rock crosses itself.
    pub at: Option<Point>,
    /// A sentence that says what is wrong.
    pub summary: String,
    /// A sentence that says what to do about it, if the summary does not.
    advice: Option<&'static str>,
}

pub(crate) struct Review {
    pub faults: Vec<Problem>,
    /// Of the config without what is refused.
    pub flight: Option<Flight>,
}

impl Review {
    pub fn of(constants: &Constants) -> Self {
        let (mut rest, mut faults) = (constants.clone(), Vec::new());
        // The index in `constants` of each that is left.
        let [mut pads, mut rocks] =
            [constants.pads.len(), constants.rocks.len()].map(|count| Vec::from_iter(0..count));
        for _ in 0..MOST_FAULTS {
            let refusal = match rest.check() {
                Ok(config) => {
                    return Self { faults, flight: Some(Flight::new(&config, ground::seed(&config))) };
                }
                Err(refusal) => refusal,
            };
            let item = match refusal {
                Refusal::Value { key: "rocks", item: Some(index), .. } => {
                    rest.rocks.remove(index);
                    Some(Part::Rock(rocks.remove(index)))
                }
                Refusal::Value { key: "pads", item: Some(index), .. }
                | Refusal::Conflict(ConfigConflict::Pad { index, .. })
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
            // Other faults may only follow from what has been left out.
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

fn leave_out(config: &mut Constants, refusal: &Refusal) {
    let key = match refusal {
        Refusal::Value { key, .. } => key,
        Refusal::Conflict(conflict) => conflict.keys()[0],
    };
    match key {
        "landing.route" => config.landing.route.clear(),
        "start.on" => config.start.on = None,
        "mission.second_star" | "mission.third_star" => _ = config.set(key, None),
        // No world can be built with no deck, so the least of pads stands in at its edge.
        "boat.present" => config.pads.push(PadConfig {
            name: "edge".into(),
            x: 0.5,
            y: None,
            width: 1.0,
            bonus: 1.0,
            fuel: 0.0,
            cargo: 0.0,
        }),
        _ => config.boat.present = Some(false),
    }
}

impl Problem {
    /// The rules' own advice is for someone with a text editor, so this gives advice that suits the mouse.
    fn of(config: &Constants, refusal: &Refusal, item: Option<Part>) -> Self {
        use ConfigConflict::*;
        let (boat, start) = (Some(Part::Boat), Some(Part::Start));
        let (part, summary, advice) = match refusal {
            Refusal::Value { fault: ItemFault::CrossesItself { .. }, .. } => {
                (item, "A rock crosses itself.".into(), Some("Drag its points apart."))
            }
            Refusal::Value { key: "rocks", fault, .. } => {
                (item, format!("A rock is refused: {fault}."), None)
            }
            Refusal::Value { key, fault, .. } => (item, format!("See {key}: {fault}."), None),
            Refusal::Conflict(conflict) => match conflict {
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
