//! Works out where each prop stands, and furnishes a world that has none of its own.

use super::{Footing, Prop, Ride, base, craft_span, people};
use crate::app::paint::{Vec2, vec2};
use crate::app::view::footing::floor_under;
use crate::app::view::place;
use crate::config::{PropConfig, PropKind};
use crate::flight::{DeckId, World};

/// In a world with no props of its own, this many decks get a crew.
const MAX_CREWS: usize = 4;
/// A prop beside a deck stands on the first surface below this height over the deck, in units.
const STEP_UP: f32 = 12.0;
/// How high birds fly unless they are given a height, in spans of the craft.
const BIRD_HEIGHT: f32 = 3.0;

pub(super) fn props(world: &World) -> Vec<Prop> {
    let own = &world.config().props;
    let configs = if own.is_empty() { usual_props(world) } else { own.clone() };
    let has_its_deck = |prop: &PropConfig| {
        prop.on.iter().all(|name| DeckId::named(name, world.config()).is_some_and(DeckId::is_deck))
    };
    configs.into_iter().filter(has_its_deck).map(|config| place_prop(world, config)).collect()
}

/// The length of a prop's unit, in metres. Props grow with the craft, so that they can be seen, but far more slowly.
fn usual_unit(world: &World) -> f32 {
    1.4 * craft_span(world).powf(0.38) / people::HEIGHT
}

/// A crew for each of the first decks to land on, and a base beside each that has room for one.
fn usual_props(world: &World) -> Vec<PropConfig> {
    let (unit, mut props) = (usual_unit(world), Vec::new());
    for id in world.landing_decks().filter(|deck| deck.is_deck()).take(MAX_CREWS) {
        let (deck, name) = (world.deck(id, 0.0), world.deck_name(id));
        let beside = deck.length as f32 / 2.0 + (base::REACH + 2.0) * unit;
        let fits =
            |&x: &f32| is_still(world, id) && base::fits(world, place(deck.x, deck.y) + vec2(x, 0.0), unit);
        let base = |x: f32| PropConfig { x: Some(x.into()), ..PropConfig::on_deck(PropKind::Base, name) };
        props.extend([-beside, beside].into_iter().find(fits).map(base));
        props.push(PropConfig::on_deck(PropKind::People, name));
    }
    props
}

fn is_still(world: &World, deck: DeckId) -> bool {
    world.pad(deck).is_some_and(|pad| pad.mover.is_none())
}

fn place_prop(world: &World, config: PropConfig) -> Prop {
    let unit = usual_unit(world) * config.size.unwrap_or(1.0) as f32;
    let named = |name: &Option<String>| DeckId::named(name.as_ref()?, world.config());
    let deck = named(&config.on);
    let home = match deck {
        Some(deck) => by_deck(world, &config, deck, config.x, unit),
        None => Footing::Fixed(in_column(world, &config, config.x.unwrap_or_default() as f32)),
    };
    let ride = config.ride(world.config()).zip(named(&config.to));
    let ride = ride.map(|(stops, to)| Ride { stops, destination: by_deck(world, &config, to, None, unit) });
    Prop { config, home, deck, ride, unit }
}

/// Places a prop `offset` metres from the middle of a deck. With no offset, people stand at one end of it, and anything
/// else beside it.
fn by_deck(world: &World, config: &PropConfig, id: DeckId, offset: Option<f64>, unit: f32) -> Footing {
    let deck = world.deck(id, 0.0);
    let half = deck.length as f32 / 2.0;
    let usual = match (config.kind, id) {
        // The boat has its cabin at one end and its crates at the other.
        (PropKind::People, DeckId::Boat) => 0.56 * half,
        (PropKind::People, _) => (half - people::row_width(config) * unit / 2.0 - unit).max(0.0),
        _ => half + (base::REACH + 2.0) * unit,
    };
    let offset = offset.map_or(usual, |offset| offset as f32);
    let x = deck.x as f32 + offset;
    match config.kind {
        PropKind::Birds | PropKind::Whale => Footing::Fixed(in_column(world, config, x)),
        _ if !is_still(world, id) => Footing::Riding(id, (offset / half).clamp(-1.0, 1.0)),
        _ => {
            let above = config
                .y
                .map_or(deck.y as f32 + if offset.abs() <= half { 0.1 } else { STEP_UP * unit }, |y| {
                    y as f32
                });
            Footing::Fixed(vec2(x, floor_under(world, vec2(x, above), 0.0).height))
        }
    }
}

fn in_column(world: &World, config: &PropConfig, x: f32) -> Vec2 {
    let (ground, water) = (world.ground(), world.config().terrain.water_level);
    let pads =
        world.pads().iter().filter(|pad| pad.mover.is_none() && pad.slab().span.distance_to(x.into()) == 0.0);
    let top =
        pads.map(|pad| pad.y).fold(ground[(x as usize).min(ground.len() - 1)].max(water), f64::max) as f32;
    let y = match (config.kind, config.y) {
        (PropKind::Whale, _) => water as f32,
        (PropKind::Birds, y) => y.map_or(top + BIRD_HEIGHT * craft_span(world), |y| y as f32),
        (_, Some(y)) => floor_under(world, vec2(x, y as f32), 0.0).height,
        (_, None) => top,
    };
    vec2(x, y)
}
