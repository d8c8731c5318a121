//! Whatever goes into a share code comes out again, and a flight flown on the keyboard has a short code.

mod refusals;
mod released;

use proptest::prelude::*;

use super::*;
use crate::common::any::{config_from, furnishings, seeded, settings};
use crate::flight::{Controls, Flight, TICKS_PER_SECOND};
use crate::modes::mission::{DAILY, Date, Mission};
use crate::pilot::{PilotKind, PlayerModel, Recorder, Recording};
use crate::random::{Random, Stream};
use crate::replay::{FlownBy, UncheckedReplay};

const HALF_A_MINUTE: u32 = 30 * TICKS_PER_SECOND;
const MAX_CHARACTERS: usize = 500;

fn decode(text: &str) -> Result<DecodedCode, CodeError> {
    open(text, &Budget::unlimited())
}

fn built_in(id: &str) -> Config {
    Mission::built_in(id, Date::from_days(20_819)).unwrap().config
}

fn by_the_model(id: &str, seed: u64) -> Replay {
    let mut flight = Flight::new(&built_in(id), seed);
    flight.skip_boost();
    let (mut model, config) = (PlayerModel::new(&flight), flight.config());
    let mut recorder = Recorder::new(Flight::new(config, seed));
    recorder.fly_with(&mut model);
    Replay::new(config, seed, Some(id), FlownBy::PLAYER, recorder.inputs())
}

/// Returns the replay's code, after asserting that the code decodes to the same replay.
#[track_caller]
fn round_trip(replay: &Replay) -> String {
    let code = of_flight(replay, &Budget::unlimited()).unwrap();
    let Ok(DecodedCode::Flight(opened)) = decode(&code) else { panic!("{:?}", decode(&code)) };
    assert!(*opened == *replay && opened.verify().1.is_ok(), "{code}");
    let letters = code.strip_prefix("hs2.").unwrap();
    assert!(letters.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)));
    code
}

/// Makes half a minute of busy input: about 11 changes of thrust a second and 5 of steering, on any tick.
fn busy_tapping(seed: u64) -> Recording {
    let (mut random, mut recording) = (Random::new(seed, Stream::Scenery), Recording::default());
    let (mut throttle, mut steer, mut next_throttle, mut next_steer) = (0.0, 0.0, 0, 0);
    for tick in 0..HALF_A_MINUTE {
        if tick == next_throttle {
            (throttle, next_throttle) = (1.0 - throttle, tick + random.between(6.0, 17.0) as u32);
        }
        if tick == next_steer {
            steer = if steer == 0.0 { random.between(-1.0, 1.0).signum() } else { 0.0 };
            next_steer = tick + random.between(8.0, 37.0) as u32;
        }
        recording.push(Controls::new(throttle, steer));
    }
    recording
}

#[test]
fn half_a_minute_of_busy_tapping_fits_in_any_mission_of_the_campaign() {
    for (seed, id) in (1..).zip(Mission::built_in_ids().filter(|&id| id != DAILY)) {
        // A real flight on random keys would crash early, so the code is built directly from the inputs.
        let tapping = busy_tapping(seed);
        let (packed_config, base_id) =
            PackedConfig::of(&built_in(id).for_replay(), Some(id), Bases::BUILT_IN);
        assert!(tapping.runs().count() > 430 && base_id == Some(id) && packed_config.changes.is_empty());
        let inputs = inputs::pack(&tapping);
        assert_eq!(inputs::unpack(&inputs, HALF_A_MINUTE), tapping);
        let (mission, seed, ticks) = (MissionId::OfBase, u64::MAX, HALF_A_MINUTE);
        let flight = PackedFlight { packed_config, mission, seed, flown_by: 0, ticks, inputs };
        let code = write(&Payload::Flight(flight));
        assert!(code.len() <= MAX_CHARACTERS, "{id}: {}", code.len());
    }
}

#[test]
fn flights_on_keys_in_built_in_missions_are_short_and_come_back() {
    for (seed, id) in (1..).zip(["first-hop", "swell", "storm", "titan", "hoverslam"]) {
        let replay = by_the_model(id, seed);
        let code = round_trip(&replay);
        assert!(replay.inputs.ticks() > HALF_A_MINUTE || code.len() <= MAX_CHARACTERS / 2, "{id}: {code}");
    }
}

/// A daily race has no frozen base, so its code holds its course.
#[test]
fn a_daily_flight_s_code_fits_in_a_chat_message() {
    for days in 20_819..20_834 {
        let Mission { config, fixed_seed, .. } = Mission::built_in(DAILY, Date::from_days(days)).unwrap();
        let replay =
            Replay::new(&config, fixed_seed.unwrap(), Some(DAILY), FlownBy::PLAYER, &busy_tapping(1));
        let code = round_trip(&replay);
        assert!(code.len() <= 3 * MAX_CHARACTERS, "{}", code.len());
    }
}

#[test]
fn the_released_replays_come_back() {
    for text in [
        include_str!("../../../../tests/samples/replay-1.json"),
        include_str!("../../../../tests/samples/replay-2.json"),
        include_str!("../../../../tests/samples/replay-3.json"),
        include_str!("../../../../tests/samples/ghost-1.json"),
    ] {
        round_trip(&UncheckedReplay::from_json(text).unwrap().verify_checksum().unwrap());
    }
}

#[test]
fn a_mission_s_id_and_who_flew_come_back_whatever_the_config() {
    let changed = built_in("storm").with(["rocket.fuel=1"]).unwrap();
    let without_a_key = parse_mission("a test", "mission.name = 'Hoverslam'").unwrap();
    let configs = [built_in("hoverslam"), changed, without_a_key, built_in(DAILY)];
    let ids = [None, Some("hoverslam"), Some("../../x"), Some(DAILY), Some("")];
    let pairs = configs.iter().flat_map(|config| ids.map(|id| (config, id)));
    for ((config, id), flown_by) in pairs.zip((0..).map_while(flown_by::from_number).cycle()) {
        round_trip(&Replay::new(config, 5, id, flown_by, &Recording::default()));
    }
}

#[test]
fn a_replay_that_does_not_verify_gets_no_code() {
    let mut forged = by_the_model("first-hop", 1);
    forged.verdict.score += 1;
    assert_eq!(of_flight(&forged, &Budget::unlimited()), Err(Mismatch::Result));
}

#[test]
fn a_built_in_mission_is_named_and_a_file_s_comments_and_defaults_are_left_out() {
    for (id, setting) in [("titan", "mission.seed=9"), ("first-hop", "mission.hints=false")] {
        let config = built_in(id).with([setting]).unwrap();
        assert!(of_mission(&config).len() < 150, "{}", of_mission(&config));
        assert_eq!(decode(&of_mission(&config)), Ok(DecodedCode::Mission(config)));
    }
    assert!(of_mission(&parse_mission("a test", crate::config::DEFAULTS).unwrap()).len() < 30);
}

fn any_inputs() -> impl Strategy<Value = Recording> {
    let value = |keys: [i32; 3], least| prop_oneof![prop::sample::select(keys.to_vec()), least..=1000];
    let ticks = prop_oneof![Just(1), 1..40u32, 1..2000u32];
    let runs = prop::collection::vec((ticks, value([0, 1, 1000], 0), value([0, -1000, 1000], -1000)), 0..40);
    runs.prop_map(|runs| {
        let mut recording = Recording::default();
        for (ticks, throttle, steer) in runs {
            recording.hold(Controls::new(f64::from(throttle) / 1000.0, f64::from(steer) / 1000.0), ticks);
        }
        recording
    })
}

#[test]
fn any_inputs_come_back() {
    proptest!(seeded(100), |(recording in any_inputs())| {
        prop_assert_eq!(inputs::unpack(&inputs::pack(&recording), recording.ticks()), recording);
    });
}

#[test]
fn any_config_comes_back_as_a_flight_a_mission_and_a_file() {
    let any_settings = prop_oneof![settings(&[]).boxed(), furnishings().boxed()];
    proptest!(seeded(24), |(settings in any_settings, inputs in any_inputs(), seed: u64)| {
        let config = config_from(&settings);
        round_trip(&Replay::new(&config, seed, None, FlownBy::Assisted, &inputs));
        let opened = decode(&of_mission(&config)).unwrap();
        prop_assert_eq!(&opened, &DecodedCode::Mission(config.clone()));
        prop_assert_eq!(parse_mission("a test", &opened.config().to_brief_toml()).unwrap(), config);
    });
}

#[test]
#[ignore = "long sweep"]
fn the_longest_and_noisiest_inputs_fit_in_a_code() {
    let (mut random, mut noise) = (Random::new(1, Stream::Scenery), Recording::default());
    (0..3600 * TICKS_PER_SECOND)
        .for_each(|_| noise.push(Controls::new(random.between(0.0, 1.0), random.between(-1.0, 1.0))));
    let packed = inputs::pack(&noise);
    assert!(text::encode(&packed).len() < MAX_TEXT_BYTES / 8);
    assert!(inputs::unpack(&packed, noise.ticks()) == noise);
}

#[test]
fn a_bred_pilot_s_flight_has_a_code() {
    let bred = FlownBy::Alone(PilotKind::Bred);
    round_trip(&Replay::new(&built_in("hoverslam"), 1, None, bred, &Recording::default()));
}
