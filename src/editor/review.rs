//! What the rules make of a config that is being edited: what they refuse and where, and what can still be shown.

use super::{Part, Point, ground};
use crate::config::{Config, Constants, PadConfig, Refusal};
use crate::flight::Flight;
use crate::geometry::polygon;

/// After so many faults the rest go unnamed, and the picture stays as it was.
const MOST_FAULTS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub part: Option<Part>,
    /// Where a rock crosses itself.
    pub at: Option<Point>,
    /// In sentences.
    pub reason: String,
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
            let item = match (refusal.key, refusal.item) {
                ("rocks", Some(index)) => {
                    rest.rocks.remove(index);
                    Some(Part::Rock(rocks.remove(index)))
                }
                ("pads", Some(index)) if index < pads.len() => {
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
        constants.check().map_err(|refusal| Problem::of(constants, &refusal, None).reason)
    }

    pub fn seed_of(constants: &Constants) -> u64 {
        ground::seed(constants)
    }
}

fn leave_out(config: &mut Constants, refusal: &Refusal) {
    match refusal.key {
        "landing.route" => config.landing.route.clear(),
        "start.on" => config.start.on = None,
        "mission.second_star" | "mission.third_star" => _ = config.set(refusal.key, None),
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
    /// The rules' advice is for someone with a text editor, so for a shape it is put in the editor's terms.
    fn of(config: &Constants, refusal: &Refusal, item: Option<Part>) -> Self {
        let (problem, rock) =
            (&refusal.problem, item.and_then(Part::rock).map(|index| &config.rocks[index].points));
        let cause = problem.split([';', ':']).next().unwrap_or_default();
        let (part, reason) = match (refusal.key, refusal.item) {
            ("rocks", Some(_)) if cause == "it crosses itself" => {
                (item, "A rock crosses itself. Drag its points apart.".into())
            }
            ("rocks", Some(_)) => (item, format!("A rock is refused: {problem}.")),
            ("pads", Some(_)) => (item, format!("The pad {cause}. Drag it clear.")),
            ("boat.present", _) => (None, "There is nothing to land on. Add a pad or a boat.".into()),
            ("boat.length" | "pads", _) => (
                Some(Part::Boat),
                "The boat has no room. Raise the water, shorten the boat or remove it.".into(),
            ),
            ("boat.x", _) => (Some(Part::Boat), "The boat is aground. Drag it into open water.".into()),
            ("start.on", _) if cause.starts_with("coming back") => {
                (Some(Part::Start), "It starts on the only deck. Add another pad to fly to.".into())
            }
            ("start.on", _) => (Some(Part::Start), format!("The start is refused: {problem}.")),
            ("terrain.water_level", _) => (Some(Part::Water), "The water fills the world. Lower it.".into()),
            (key, _) => (None, format!("See {key}: {problem}.")),
        };
        let at = rock.and_then(|points| {
            let sides =
                polygon::crossing(points)?.map(|index| [points[index], points[(index + 1) % points.len()]]);
            Some(meeting(sides))
        });
        Self { part, at, reason }
    }
}

/// Where two sides that meet do so.
fn meeting([[a, b], [c, d]]: [[Point; 2]; 2]) -> Point {
    let off = |at: Point| ((d[0] - c[0]) * (at[1] - c[1]) - (d[1] - c[1]) * (at[0] - c[0])).abs();
    let share = off(a) / (off(a) + off(b)).max(f64::MIN_POSITIVE);
    [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]))
}
