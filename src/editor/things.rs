//! Places gates, loads and props. A new one is sized to suit the craft.

use super::numbers::{significant, tenths};
use super::{Part, Placements, decks, names, route, tidy};
use crate::config::{Constants, GateConfig, LoadConfig, PropConfig, PropKind};
use crate::geometry::{Point, Span, point};

/// A new gate's radius, and a new load's diameter and line, in sizes of the craft.
const GATE_SIZES: f64 = 1.5;
const LOAD_SIZES: f64 = 0.4;
const LINE_SIZES: f64 = 1.5;
/// A new load's mass, as a fraction of the craft's dry mass.
const LOAD_FRACTION: f64 = 0.1;
pub(super) const NEW_SIGN: &str = "This way";

/// Adds a gate, and puts it on the route. With no `radius`, it is a comfortable fit for the craft.
pub(super) fn add_gate(
    config: &mut Constants,
    placements: &Placements,
    stem: &str,
    at: Point,
    radius: Option<f64>,
) -> Part {
    let radius = tidy(radius.unwrap_or(GATE_SIZES * config.craft_size()).round()).max(1.0);
    let [x, y] = in_world(config, at).into();
    config.gates.push(GateConfig { name: names::unused(config, stem, 1), x, y, radius, fuel: 0.0 });
    let gate = Part::Gate(config.gates.len() - 1);
    route::join(config, placements, gate);
    gate
}

/// Adds a load on the surface below `at`, and puts it on the route.
pub(super) fn add_load(config: &mut Constants, placements: &Placements, at: Point) -> Result<Part, String> {
    let to = route::finish(config).ok_or("A load needs a deck to go to. Add a pad first.")?;
    let (name, craft) = (names::unused(config, "load", 1), config.craft_size());
    let [size, line] = [LOAD_SIZES, LINE_SIZES].map(|sizes| (sizes * craft).round().clamp(1.0, 200.0));
    let mass = significant(LOAD_FRACTION * config.rocket.dry_mass, 2).clamp(0.1, 1e8);
    config.loads.push(LoadConfig { name, x: 0.0, y: None, size, mass, line, to, look: None });
    let index = config.loads.len() - 1;
    move_load(config, placements, index, at);
    route::join(config, placements, Part::Load(index));
    Ok(Part::Load(index))
}

/// Moves a load to rest on the first surface below `to`.
pub(super) fn move_load(config: &mut Constants, placements: &Placements, index: usize, to: Point) {
    let (radius, world) = (config.loads[index].size / 2.0, f64::from(config.world.width));
    let x = tidy(to.x.min(world - radius).max(radius));
    let floor = floor(config, placements, Span::around(x, radius), to.y);
    (config.loads[index].x, config.loads[index].y) = (x, floor.map(|floor| tenths(floor + radius).max(0.0)));
}

/// The height of the rock or pad that something at height `y` would rest on, or `None` if that is what the game would
/// choose for it anyway.
fn floor(config: &Constants, placements: &Placements, span: Span, y: f64) -> Option<f64> {
    let (x, usual) = (span.middle(), placements.usual_floor(config, span.middle()));
    let floor =
        decks::rock_top(config, span, y, 0.0).unwrap_or_else(|| placements.floor_under(config, point(x, y)));
    (floor != usual).then_some(floor)
}

pub(super) fn add_prop(
    config: &mut Constants,
    placements: &Placements,
    kind: PropKind,
    at: Point,
    reach: f64,
) -> Part {
    let says = (kind == PropKind::Sign).then(|| NEW_SIGN.into());
    config.props.push(PropConfig { on: None, says, ..PropConfig::on_deck(kind, "") });
    move_prop(config, placements, config.props.len() - 1, at, reach);
    Part::Prop(config.props.len() - 1)
}

/// Moves a prop onto the first surface below `to`, or onto a deck within `reach` metres of it. Birds stay in the air.
pub(super) fn move_prop(
    config: &mut Constants,
    placements: &Placements,
    index: usize,
    to: Point,
    reach: f64,
) {
    let (to, kind) = (in_world(config, to), config.props[index].kind);
    let deck =
        Part::stops(config).filter(|part| part.is_deck() && kind != PropKind::Birds).find_map(|deck| {
            let area = placements.bounds(config, deck)?;
            let is_on_it = area.span.distance_to(to.x) == 0.0 && (to.y - area.top).abs() <= reach;
            is_on_it.then_some((deck.name(config)?.to_owned(), tenths(to.x - area.span.middle())))
        });
    let y = match kind {
        PropKind::Birds => Some(to.y),
        _ if deck.is_some() => None,
        _ => floor(config, placements, Span::around(to.x, 0.0), to.y)
            .map(|floor| tidy(floor.ceil() + 1.0).max(0.0)),
    };
    let (prop, (on, offset)) = (&mut config.props[index], deck.unzip());
    prop.to.take_if(|_| on.is_none());
    (prop.on, prop.x, prop.y) = (on, Some(offset.unwrap_or(to.x)), y);
}

pub(super) fn in_world(config: &Constants, at: Point) -> Point {
    point(at.x.clamp(0.0, config.world.width.into()), at.y.max(0.0)).map(tidy)
}
