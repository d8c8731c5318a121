//! What the fuzz targets in `.fuzz/` do with each input. This module is built only for them and for tests.
//!
//! A parser may reject any input. Whatever it accepts must survive being written and read back, and must fly.

use crate::budget::Budget;
use crate::coach::{Debrief, Forecaster};
use crate::config::Config;
use crate::files::share_code::{self, DecodedCode};
use crate::flight::{Flight, TICKS_PER_SECOND};
use crate::pilot::school::Champion;
use crate::pilot::{Autopilot, Pilot};
use crate::replay::{Playback, Replay, UncheckedReplay};

/// How many ticks of the landing phase a pilot flies.
const PILOT_TICKS: u32 = TICKS_PER_SECOND;
/// A flight of more ticks than this is not debriefed, because that would slow the fuzzer too much.
const DEBRIEFED_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Fuzzes a message that holds a share code. Random input rarely has a valid checksum, so a valid code is also forged
/// from the first line, with the rest of the text as its config's JSON.
pub fn code(text: &str) {
    let (letters, changes) = text.split_once('\n').unwrap_or((text, ""));
    let _ = share_code::open(text, &Budget::unlimited());
    match share_code::forge(letters, changes).map(|code| share_code::open(&code, &Budget::unlimited())) {
        Some(Ok(DecodedCode::Flight(replay))) => {
            assert_saves_and_opens(&replay);
            let code = share_code::of_flight(&replay, &Budget::unlimited())
                .expect("a flight that was just flown verifies");
            assert_eq!(share_code::open(&code, &Budget::unlimited()), Ok(DecodedCode::Flight(replay)));
        }
        Some(Ok(DecodedCode::Mission(config))) => {
            assert_eq!(share_code::parse_mission("a code", &config.to_brief_toml()).as_ref(), Ok(&config));
            fly(&config, |flight| Box::new(Autopilot::new(flight)));
        }
        Some(Ok(DecodedCode::Pack(pack))) => {
            let reopened =
                share_code::of_pack(&pack).map(|code| share_code::open(&code, &Budget::unlimited()));
            assert!(reopened.is_err() || reopened == Ok(Ok(DecodedCode::Pack(pack))));
        }
        Some(Err(_)) | None => {}
    }
}

/// Fuzzes a replay's JSON, ignoring its checksum.
pub fn replay(text: &str) {
    let Ok(UncheckedReplay { replay, .. }) = UncheckedReplay::from_json(text) else { return };
    assert_saves_and_opens(&replay);
    let playback = Playback::new(replay, &Budget::unlimited());
    for fraction in [0.0, 0.3, 0.999, 1.0] {
        playback.pose(fraction * playback.duration());
    }
    let replay = playback.replay();
    if replay.flight_at(DEBRIEFED_TICKS).verdict().is_some() {
        let flown = Replay::new(&replay.config, replay.seed, None, replay.flown_by, &replay.inputs);
        Debrief::of(&flown, &Budget::unlimited());
    }
}

/// Fuzzes the JSON of a flight school champion.
pub fn champion(text: &str) {
    let Ok(champion) = Champion::from_json(text) else { return };
    assert_eq!(Champion::from_json(&champion.to_json()).as_ref(), Ok(&champion));
    let config = Config::default().with(["start.y=500"]).expect("it is in range");
    fly(&config, |_| champion.network.pilot());
}

fn assert_saves_and_opens(replay: &Replay) {
    let opened = UncheckedReplay::from_json(&replay.to_json()).and_then(UncheckedReplay::verify_checksum);
    assert_eq!(opened.as_ref(), Ok(replay));
}

fn fly(config: &Config, take_over: impl FnOnce(&Flight) -> Box<dyn Pilot>) {
    let mut flight = Flight::new(config, 1);
    flight.skip_boost();
    let mut pilot = take_over(&flight);
    while flight.verdict().is_none() && flight.landing_tick() < PILOT_TICKS {
        flight.step(pilot.controls(&flight));
    }
    Forecaster::default().update(&flight);
    let rocket = flight.rocket();
    assert!([rocket.x, rocket.y, rocket.vx, rocket.vy, rocket.fuel].iter().all(|value| value.is_finite()));
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODES: &str = include_str!("../tests/samples/code-1.txt");

    #[test]
    fn a_forged_code_opens_with_its_changes() {
        let forged = share_code::forge(CODES.lines().last().unwrap(), r#"{"world.gravity":3}"#).unwrap();
        assert_eq!(share_code::open(&forged, &Budget::unlimited()).unwrap().config().world.gravity, 3.0);
    }

    #[test]
    fn the_samples_pass_every_target() {
        CODES.lines().for_each(code);
        replay(include_str!("../tests/samples/replay-2.json"));
        champion(include_str!("../tests/samples/champion-1.json"));
    }
}
