//! What rules out a world with pads, rocks, currents or a route, whoever flies it.

use crate::config::Config;
use crate::flight::{DeckId, World};

/// A clause that names the keys to change, if the decks or the cargo leave no way to finish.
pub(super) fn impossible(config: &Config) -> Option<String> {
    let world = World::new(config, 1);
    narrow_deck(&world).or_else(|| heavy_stop(&world))
}

fn narrow_deck(world: &World) -> Option<String> {
    let feet = world.config().rocket.width;
    let width = |deck: DeckId| world.deck(deck, 0.0).length;
    // A route needs every one of its decks, and otherwise any will do.
    let deck = match world.route() {
        [] => world
            .decks()
            .filter(|&deck| Some(deck) != world.start_deck)
            .max_by(|&a, &b| width(a).total_cmp(&width(b))),
        route => route.iter().copied().min_by(|&a, &b| width(a).total_cmp(&width(b))),
    };
    let deck = deck.filter(|&deck| width(deck) < feet)?;
    let (name, key) = (world.deck_name(deck), if deck == DeckId::Boat { "boat.length" } else { "its width" });
    Some(format!("the feet span {feet} m and \"{name}\" only {} m; raise {key}", width(deck)))
}

/// The first deck that the rocket must leave, and cannot.
fn heavy_stop(world: &World) -> Option<String> {
    let (config, route) = (world.config(), world.route());
    let loads = route[..route.len().saturating_sub(1)].iter().scan(0.0, |cargo: &mut f64, &deck| {
        *cargo = (*cargo + world.pad(deck).map_or(0.0, |pad| pad.cargo)).max(0.0);
        Some((deck, *cargo))
    });
    let weight = |cargo: f64| (config.rocket.dry_mass + cargo) * config.world.gravity;
    let start = world.start_deck.map(|deck| (deck, 0.0));
    let (deck, cargo) =
        start.into_iter().chain(loads).find(|&(_, cargo)| config.rocket.thrust <= weight(cargo))?;
    let (name, weight) = (world.deck_name(deck), libm::ceil(weight(cargo)));
    Some(format!("on \"{name}\" the rocket weighs {weight} N even with an empty tank; raise rocket.thrust"))
}
