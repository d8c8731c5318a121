//! Says what the rocket got at a stop.

use crate::app::screens::hud::deck_title;
use crate::app::ui::thousands;
use crate::config::USUAL_PEOPLE;
use crate::flight::Flight;

/// Describes the cargo and the fuel that the rocket got at its last stop.
pub(super) fn news(flight: &Flight) -> Option<String> {
    let touchdown = flight.last_touchdown()?;
    let cargo = match touchdown.cargo {
        0.0 => None,
        1.0.. if passengers(flight) > 0 => Some(format!("{} aboard", passengers(flight))),
        loaded @ 0.0.. => Some(format!("{} kg loaded", thousands(loaded))),
        unloaded => Some(format!("{} kg delivered", thousands(-unloaded))),
    };
    let gains: Vec<_> =
        cargo.into_iter().chain((touchdown.fuel >= 1.0).then(|| "refuelled".into())).collect();
    let name = deck_title(flight.world(), touchdown.deck);
    match (gains.is_empty(), touchdown.stop) {
        (true, None) => None,
        (true, Some(_)) => Some(format!("{name}: done")),
        (false, _) => Some(format!("{name}: {}", gains.join(", "))),
    }
}

/// The number of people who are riding on the craft. Its cargo is then their weight.
pub(super) fn passengers(flight: &Flight) -> u32 {
    let (config, stops) = (flight.config(), flight.stops().len());
    let riding = config
        .props
        .iter()
        .filter(|prop| prop.ride(config).is_some_and(|[on, off]| (on..off).contains(&stops)));
    riding.map(|prop| prop.count.unwrap_or(USUAL_PEOPLE)).sum()
}
