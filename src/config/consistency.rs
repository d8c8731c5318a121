//! Checks that values which are each in range also fit together. No check here depends on the seed.

use super::conflict::{ConfigConflict, PadFault};
use super::route_check::{self, check_deck_name};
use super::{CannonConfig, Constants, PadConfig};
use crate::geometry::{Span, point, polygon};

/// The nearest and the farthest that a boat sails from the cannon, in feet.
const NEAREST_FT: f64 = 220.0;
const FARTHEST_FT: f64 = 1280.0;

pub(super) fn check(config: &Constants) -> Result<(), ConfigConflict> {
    let (rocket, world) = (config.rocket.width, f64::from(config.world.width));
    if rocket > world {
        return Err(ConfigConflict::RocketWiderThanWorld { rocket, world });
    }
    let (level, height) = (config.terrain.water_level, config.world.height);
    if level >= height {
        return Err(ConfigConflict::WaterFillsWorld { level, height });
    }
    check_decks(config)?;
    if config.has_boat() {
        check_boat(config)?;
    }
    check_cannon(&config.cannon)
}

fn check_decks(config: &Constants) -> Result<(), ConfigConflict> {
    if !config.has_boat() && config.pads.is_empty() {
        return Err(ConfigConflict::NothingToLandOn);
    }
    let ground = if config.pads.is_empty() && config.loads.is_empty() { None } else { config.given_ground() };
    for (index, pad) in config.pads.iter().enumerate() {
        check_pad(config, pad, ground.as_deref()).map_err(|fault| ConfigConflict::Pad {
            index,
            name: pad.name.clone(),
            fault,
        })?;
    }
    route_check::check(config, ground.as_deref())?;
    let [second, third] =
        [&config.mission.second_star, &config.mission.third_star].map(|star| star.as_ref()?.deck.as_ref());
    for (key, name) in [
        ("mission.second_star", second),
        ("mission.third_star", third),
        ("start.on", config.start.on.as_ref()),
    ] {
        name.map_or(Ok(()), |name| check_deck_name(config, name))
            .map_err(|cause| ConfigConflict::UnknownDeck { key, cause })?;
    }
    let has_one_deck = config.pads.len() + usize::from(config.has_boat()) < 2;
    match config.start.on {
        Some(_) if config.start.is_in_mid_air() => Err(ConfigConflict::TwoStarts),
        Some(_) if config.landing.route.is_empty() && has_one_deck => Err(ConfigConflict::StartsOnOnlyDeck),
        _ => Ok(()),
    }
}

fn check_pad(config: &Constants, pad: &PadConfig, ground: Option<&[f64]>) -> Result<(), PadFault> {
    let (Span { left, right }, world) = (pad.span(), f64::from(config.world.width));
    if left < 0.0 || right > world {
        return Err(PadFault::OutsideWorld { left, right, world });
    }
    // A pad that moves may well begin buried, and come out later.
    if pad.motion.is_some() {
        return Ok(());
    }
    let highest =
        ground.map(|ground| ground[pad.span().columns_within()].iter().copied().fold(f64::MIN, f64::max));
    let level = config.terrain.water_level;
    match (pad.y, highest) {
        // The height is rounded up, so that a pad at the height in the message would be accepted.
        (Some(y), Some(top)) if top > y.max(level) => {
            return Err(PadFault::InGround { y, ground: libm::ceil(top * 100.0) / 100.0 });
        }
        (Some(y), _) if y < level => return Err(PadFault::UnderWater { y, level }),
        _ => {}
    }
    let top = pad.y.or(highest.map(|highest| config.pad_top_over(highest)));
    let rock = top.and_then(|y| {
        config
            .rocks
            .iter()
            .position(|rock| rock.motion.is_none() && polygon::contains(&rock.points, point(pad.x, y)))
    });
    rock.map_or(Ok(()), |index| Err(PadFault::InRock { number: index + 1 }))
}

/// There must be water for the boat, and for the end of the boost.
fn check_boat(config: &Constants) -> Result<(), ConfigConflict> {
    let [longest, open] = [config.waters(), config.boat_waters()]
        .map(|waters| waters.into_iter().map(Span::length).fold(0.0, f64::max));
    let (length, width) = (config.boat.length, config.rocket.width);
    if longest < length {
        Err(ConfigConflict::NoWaterForBoat { length, longest })
    } else if open < length {
        Err(ConfigConflict::BoatHemmedIn { length, open })
    } else if longest < width && config.has_boost() {
        Err(ConfigConflict::NoWaterForBoost { width, longest })
    } else if let Some(x) = config.boat.x
        && let Some(Span { left, right }) =
            config.nearest_boat_range(x).filter(|room| room.distance_to(x) > 0.0)
    {
        Err(ConfigConflict::BoatAground { left, right })
    } else {
        Ok(())
    }
}

/// Checks that every round of the cannon game can be won.
fn check_cannon(cannon: &CannonConfig) -> Result<(), ConfigConflict> {
    let CannonConfig { gravity, drag, min_speed, max_speed, .. } = *cannon;
    let (most, least) =
        ((gravity * NEAREST_FT).sqrt().floor(), speed_to_carry(FARTHEST_FT, gravity, drag).ceil());
    if min_speed >= max_speed {
        Err(ConfigConflict::CannonSpeedsReversed { min: min_speed, max: max_speed })
    } else if min_speed > most {
        Err(ConfigConflict::CannonTooStrong { speed: min_speed, most })
    } else if max_speed < least {
        Err(ConfigConflict::CannonTooWeak { speed: max_speed, least })
    } else {
        Ok(())
    }
}

/// The least speed that carries a ball `distance` over level ground, found by trying each time of flight.
fn speed_to_carry(distance: f64, gravity: f64, drag: f64) -> f64 {
    let speed_for = |time: f64| {
        // With drag, each ft/s of muzzle speed moves the ball this many feet in that time.
        let carry = -libm::expm1(-drag * time) / drag;
        libm::hypot(distance, gravity * (time - carry) / drag) / carry
    };
    (1..=120).map(|quarters| speed_for(f64::from(quarters) / 4.0)).fold(f64::INFINITY, f64::min)
}
