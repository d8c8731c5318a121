//! Copies parts out of a world, and pastes them into one. On the clipboard they are the text of a config, so they can also
//! be pasted into a file, and the shapes of any file can be pasted into the editor.

use std::sync::Arc;

use super::numbers::tenths;
use super::{Part, Placements, Transform, names, route};
use crate::config::{Config, Constants, MAX_NAME_CHARACTERS};
use crate::geometry::{Point, point};

/// Some parts, as the lists of a config that has nothing else. Its route has those that were on the route.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clipping(Arc<Constants>);

impl Clipping {
    /// Returns `None` if none of the parts can be copied.
    pub fn of(config: &Constants, placements: &Placements, parts: &[Part]) -> Option<Self> {
        let mut copy = Constants::clone(&Config::default());
        let is_copied = |name: &str| {
            Part::named(name, config).is_some_and(|part| part.is_item() && parts.contains(&part))
        };
        for part in Part::items(config).filter(|part| parts.contains(part)) {
            match part {
                Part::Rock(index) => copy.rocks.push(config.rocks[index].clone()),
                Part::Pad(index) => copy.pads.push(config.pads[index].clone()),
                Part::Current(index) => copy.currents.push(config.currents[index].clone()),
                Part::Gate(index) => copy.gates.push(config.gates[index].clone()),
                Part::Load(index) => copy.loads.push(config.loads[index].clone()),
                Part::Prop(index) => {
                    let mut prop = config.props[index].clone();
                    if prop.on.take_if(|deck| !is_copied(deck)).is_some() {
                        (prop.x, prop.to) = (placements.of_part(config, part).map(|at| tenths(at.x)), None);
                    }
                    copy.props.push(prop);
                }
                _ => {}
            }
        }
        copy.landing.route = config.landing.route.iter().filter(|stop| is_copied(stop)).cloned().collect();
        Self::of_config(copy)
    }

    fn of_config(config: Constants) -> Option<Self> {
        Part::items(&config).next().map(|_| Self(Arc::new(config)))
    }

    pub fn to_text(&self) -> Result<String, String> {
        Config::default().rewrite("", &self.0).map_err(|error| error.to_string())
    }

    pub fn from_text(text: &str) -> Result<Self, String> {
        let config = Constants::read_unchecked("the clipboard", text).ok();
        config
            .and_then(Self::of_config)
            .ok_or_else(|| "There is nothing to paste. Select something and copy it first.".into())
    }

    /// Adds the parts to a world, and returns them. Their middle goes to `at`, or else they go beside where they were.
    pub(super) fn paste(
        &self,
        config: &mut Constants,
        placements: &Placements,
        at: Option<Point>,
    ) -> Vec<Part> {
        let (mut copy, before) = (self.with_free_names(config), Vec::from_iter(Part::items(config)));
        config.rocks.append(&mut copy.rocks);
        config.pads.append(&mut copy.pads);
        config.currents.append(&mut copy.currents);
        config.gates.append(&mut copy.gates);
        config.loads.append(&mut copy.loads);
        config.props.append(&mut copy.props);
        let parts: Vec<_> = Part::items(config).filter(|part| !before.contains(part)).collect();
        if let Some(area) = placements.bounds_of_all(config, &parts) {
            let step = (1.2 * area.span.length()).max(config.rocket.width);
            let has_room = area.span.right + step <= f64::from(config.world.width);
            let by = at.map_or(point(if has_room { step } else { -step }, 0.0), |at| at - area.middle());
            Transform::Move(by.map(f64::round)).apply(config, placements, &parts);
        }
        for &part in parts.iter().filter(|part| !part.is_deck()) {
            if part.name(config).is_some_and(|name| copy.landing.route.iter().any(|stop| stop == name)) {
                route::join(config, placements, part);
            }
        }
        parts
    }

    /// The parts with names that `config` does not use, and with no mention of anything that it lacks.
    fn with_free_names(&self, config: &Constants) -> Constants {
        let mut copy = Constants::clone(&self.0);
        copy.boat.present = Some(false);
        for part in Part::stops(&copy) {
            let Some(old) =
                part.name(&copy).filter(|name| Part::named(name, config).is_some()).map(String::from)
            else {
                continue;
            };
            let stem =
                old.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches([' ', '-']);
            let stem: String = stem.chars().take(MAX_NAME_CHARACTERS - 4).collect();
            let free = (2..usize::MAX)
                .map(|number| format!("{stem}-{number}"))
                .filter(|name| Part::named(name, config).is_none());
            // Renaming fails for a name that another of the copies has.
            free.into_iter().any(|name| names::rename(&mut copy, &old, &name).is_ok());
        }
        let mut mentioned: Vec<_> = names::triggers(&mut copy).flatten().map(|name| name.clone()).collect();
        mentioned.extend(copy.props.iter().flat_map(|prop| prop.on.iter().chain(&prop.to)).cloned());
        for name in mentioned {
            if Part::named(&name, &copy).or(Part::named(&name, config)).is_none() {
                names::forget(&mut copy, &name);
            }
        }
        copy
    }
}
