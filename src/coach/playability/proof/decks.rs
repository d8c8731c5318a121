//! Proofs that a deck is too narrow to land on, or that the rocket can never leave it.

use super::limits::Limits;
use super::{NoBrakes, Proof};
use crate::flight::{DeckId, Flight, World};

pub(super) fn narrow_deck(limits: &Limits) -> Option<Proof> {
    let (world, config) = (limits.world, limits.config);
    let width = |deck: DeckId| world.deck(deck, 0.0).length;
    // The feet of a leaning rocket span less of the deck.
    let least_feet = |deck: DeckId| {
        let roll = libm::atan(2.0 * world.deck_range(deck).heave / width(deck));
        let lean = if limits.leans { config.landing.max_tilt.to_radians() + roll } else { 0.0 };
        config.rocket.width * libm::cos(lean.min(std::f64::consts::FRAC_PI_2))
    };
    let mut widest: f64 = 0.0;
    let (goal, ()) = limits
        .needed_deck(|deck| (width(deck) < least_feet(deck)).then(|| widest = widest.max(width(deck))))?;
    Some(Proof::NarrowDeck { goal, feet: config.rocket.width, width: widest })
}

pub(super) fn stuck_at_the_start(start: &Flight) -> Option<Proof> {
    let (rocket, deck) = (start.rocket(), start.world().deck_name(start.rocket().standing?));
    let why = if rocket.fuel == 0.0 { NoBrakes::EmptyTank } else { NoBrakes::NoIgnition };
    (!rocket.can_burn()).then(|| Proof::CannotLeave { deck: deck.into(), why })
}

/// Finds the first deck that the rocket must leave but is too heavy to lift off from.
pub(super) fn heavy_stop(world: &World) -> Option<Proof> {
    let (config, route) = (world.config(), world.route());
    let loads = route[..route.len().saturating_sub(1)].iter().scan(0.0, |cargo: &mut f64, &deck| {
        *cargo = (*cargo + world.pad(deck).map_or(0.0, |pad| pad.cargo)).max(0.0);
        Some((deck, *cargo))
    });
    let (thrust, weight) =
        (config.rocket.thrust, |cargo: f64| (config.rocket.dry_mass + cargo) * config.world.gravity);
    let start = world.start_deck().map(|deck| (deck, 0.0));
    let (deck, cargo) = start.into_iter().chain(loads).find(|&(_, cargo)| thrust <= weight(cargo))?;
    Some(Proof::TooHeavy { deck: world.deck_name(deck).into(), weight: weight(cargo), thrust })
}
