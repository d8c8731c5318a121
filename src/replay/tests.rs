use serde_json::{Value, json};

use super::*;
use crate::config::Layer;
use crate::file_format::FormatError;
use crate::flight::{Controls, Event, Outcome, Pose};
use crate::pilot::{Autopilot, Landing, Recorder};
use crate::random::{Random, Stream};

/// Records a landing by the autopilot, and labels it as flown by `flown_by`.
pub(crate) fn landing(config: &Config, seed: u64, mission: Option<&str>, flown_by: FlownBy) -> Replay {
    let plan = Landing::find(&Flight::new(config, seed), &Budget::unlimited()).unwrap().plan;
    let replay = Replay::new(config, seed, mission, flown_by, plan.inputs());
    assert_eq!((replay.verdict, replay.verdict.outcome), (plan.verdict(), Outcome::Landed));
    replay
}

fn sample_replay() -> Replay {
    let config = Config::default().with(["rocket.steering=tilt", "wind.gusts=4", "sea.wave_height=3"]);
    landing(&config.unwrap(), u64::MAX, Some("night"), FlownBy::Alone(PilotKind::Autopilot))
}

fn playback_of(replay: Replay) -> Playback {
    Playback::new(replay, &Budget::unlimited())
}

fn read(text: &str) -> Result<Replay, FormatError> {
    UncheckedReplay::from_json(text)?.verify_checksum()
}

#[test]
fn a_replay_is_small_and_comes_back_the_same() {
    let replay = sample_replay();
    let text = replay.to_json();
    assert!(text.len() < 100_000, "{} bytes", text.len());
    assert_eq!(read(&text).unwrap(), replay);
    assert_eq!(replay.verify(), (replay.line(), Ok(())));
}

#[test]
fn other_spacing_key_order_and_spelling_keep_the_checksum() {
    let replay = sample_replay();
    let sorted: Value = serde_json::from_str(&replay.to_json()).unwrap();
    let text = format!("{sorted:#}").replace('\n', "\r\n").replace("720.0,", "720,");
    assert_eq!(read(&text).unwrap(), replay);
}

#[test]
fn an_edit_to_any_part_is_refused() {
    let whole: Value = serde_json::from_str(&sample_replay().to_json()).unwrap();
    for (place, value) in [
        ("/seed", json!(u64::MAX - 1)),
        ("/rules", json!(0)),
        ("/mission", json!("storm")),
        ("/flown_by", json!("player")),
        ("/result/score", json!(2000)),
        ("/config/look/sky", json!("day")),
        ("/inputs/0/2", json!(123)),
        ("/track/samples/3/1", json!(1)),
    ] {
        let mut edited = whole.clone();
        *edited.pointer_mut(place).unwrap() = value;
        assert!(read(&edited.to_string()).unwrap_err().to_string().contains("altered"), "{place}");
    }
}

#[test]
fn a_forgery_with_a_good_checksum_does_not_verify() {
    let (mut forged, mut padded) = (sample_replay(), sample_replay());
    forged.verdict.score += 1;
    assert_eq!(read(&forged.to_json()).unwrap().verify().1, Err(Mismatch::Result));
    padded.inputs.push(Controls::NONE);
    assert!(matches!(padded.verify().1, Err(Mismatch::Length { .. })));
}

#[test]
fn seeded_mutations_are_refused_or_change_nothing_and_never_panic() {
    let config = Config::default().with(["start.y=130", "start.x=800", "boat.x=800"]).unwrap();
    let replay = landing(&config, 3, None, FlownBy::PLAYER);
    let whole = replay.to_json().into_bytes();
    let splices = ["-", "9", "1e999", "2147483647", "9223372036854775807", "null", "[[[[", "\"", "{}", "0"];
    let mut random = Random::new(1, Stream::Scenery);
    let mut below = |count: usize| random.between(0.0, count as f64) as usize;
    let mut watched = 0;
    for _ in 0..1500 {
        let (mut bytes, at) = (whole.clone(), below(whole.len()));
        match below(4) {
            0 => bytes.truncate(at),
            1 => bytes[at] = below(128) as u8,
            2 => drop(bytes.drain(at..whole.len().min(at + 1 + below(40)))),
            _ => drop(bytes.splice(at..at, splices[below(splices.len())].bytes())),
        }
        let Ok(unchecked) = UncheckedReplay::from_json(str::from_utf8(&bytes).unwrap()) else { continue };
        // Anyone can recompute a checksum, so a replay that parses must also be safe to watch.
        let playback = playback_of(unchecked.replay.clone());
        for fraction in [0.0, 0.37, 1.0] {
            assert!(playback.pose(fraction * playback.duration()).rocket.y.is_finite());
        }
        watched += 1;
        assert!(unchecked.verify_checksum().ok().is_none_or(|accepted| accepted == replay));
    }
    assert!(watched > 50, "{watched}");
}

#[test]
fn playback_is_the_flight_itself_at_every_tick() {
    let replay = sample_replay();
    let playback = playback_of(replay.clone());
    let mut end = ReplayRecorder::new(Flight::new(&replay.config, replay.seed));
    end.play(&replay.inputs, &Budget::unlimited(), |flight| {
        assert_eq!(playback.pose(flight.clock()), Pose::of(flight));
        let is_boost = flight.clock() < playback.handover();
        let controls = if is_boost { Controls::NONE } else { replay.inputs.at(flight.landing_tick()) };
        assert_eq!(playback.controls(flight.clock()), controls);
    });
    let verdict = end.flight().verdict().unwrap();
    assert_eq!(playback.pose(1e9), Pose::of(end.flight()));
    assert_eq!(playback.pose(-1.0), playback.pose(0.0));
    assert_eq!(playback.flight(playback.duration()).unwrap().verdict(), Some(verdict));
    assert!((playback.pose(10.004).clock - 10.004).abs() < 1e-9);
}

#[test]
fn under_other_rules_the_track_is_shown_and_stays_close() {
    let exact = playback_of(sample_replay());
    let coarse = playback_of(Replay { rules: RULES_VERSION + 1, ..sample_replay() });
    assert!(coarse.flight(10.0).is_none());
    for step in 0..=500 {
        let clock = exact.duration() * f64::from(step) / 500.0;
        let (a, b) = (exact.pose(clock), coarse.pose(clock));
        let gaps = [
            a.rocket.x - b.rocket.x,
            a.rocket.y - b.rocket.y,
            a.rocket.tilt - b.rocket.tilt,
            a.boat.x - b.boat.x,
            a.boat.y - b.boat.y,
            a.boat.tilt() - b.boat.tilt(),
        ];
        assert!(gaps.iter().all(|gap| gap.abs() < 1.0), "at {clock} s: {gaps:?}");
    }
}

#[test]
fn a_flight_taken_over_after_a_rewind_verifies() {
    let first = sample_replay();
    let mut recorder = Recorder::resume(first.flight_at(600), first.inputs.clone());
    let verdict = recorder.fly_with(&mut |_: &Flight| Controls::new(0.2, 0.1));
    let second = Replay::new(&first.config, first.seed, None, FlownBy::Practice, recorder.inputs());
    assert_ne!(verdict, first.verdict);
    let line = FlightLine::new(recorder.flight(), verdict);
    assert_eq!(read(&second.to_json()).unwrap().verify(), (line, Ok(())));
}

/// If the sample opens but does not verify, the rules have changed: raise `RULES_VERSION`, and add a new sample.
#[test]
fn the_sample_opens_and_verifies_under_its_own_rules() {
    let replay = read(include_str!("../../tests/samples/replay-1.json")).unwrap();
    assert_eq!((replay.seed, replay.verdict.outcome), (7, Outcome::Landed));
    assert!(replay.rules < RULES_VERSION || replay.verify().1.is_ok());
    let playback = playback_of(replay.clone());
    assert!((playback.pose(playback.duration()).rocket.x - replay.verdict.x).abs() < 0.01);
}

#[test]
fn every_pilot_and_kind_of_key_is_read_back_as_it_was_written() {
    for (pilot, pair) in [
        (PilotKind::Player, "mission.name=Mine"),
        (PilotKind::Autopilot, "mission.hints=true"),
        (PilotKind::Outside, "mission.picture_time=2"),
        (PilotKind::Nobody, "mission.third_star={max_time=20}"),
        (PilotKind::Model, "look.sky=moon"),
        (PilotKind::Planner, "pads=[{x=1200,width=60}]"),
        (PilotKind::Bred, "landing.route=['boat']"),
    ] {
        let config = Config::default().with([pair]).unwrap();
        let replay = Replay::new(&config, 1, None, FlownBy::Alone(pilot), &Recording::default());
        assert_eq!(read(&replay.to_json()).unwrap(), replay);
    }
}

#[test]
fn the_version_2_sample_opens_and_verifies_under_its_own_rules() {
    let replay = read(include_str!("../../tests/samples/replay-2.json")).unwrap();
    assert_eq!(replay.flown_by, FlownBy::Alone(PilotKind::Model));
    assert_eq!(replay.config.mission.third_star.as_ref().unwrap().max_time, Some(20.0));
    assert!(replay.rules < RULES_VERSION || replay.verify().1.is_ok());
}

#[test]
fn the_version_3_sample_opens_and_verifies_under_its_own_rules() {
    let replay = read(include_str!("../../tests/samples/replay-3.json")).unwrap();
    assert_eq!(replay.line().stops, ["lever", "bend", "core", "lift", "summit"]);
    assert_eq!((replay.verdict.gates, replay.verdict.bumps), (3, 1));
    assert!(replay.rules < RULES_VERSION || replay.verify().1.is_ok());
}

#[test]
fn a_seek_finds_the_doors_the_hull_and_the_load_as_they_were() {
    let replay = read(include_str!("../../tests/samples/replay-3.json")).unwrap();
    let playback = playback_of(replay.clone());
    for second in [70, 3, 45, 20, 75, 6] {
        let flown = crate::flight::Pose::of(&replay.flight_at(second * crate::flight::TICKS_PER_SECOND));
        let shown = playback.pose(second.into());
        assert_eq!(
            (shown.action.hull, shown.mover_starts),
            (flown.action.hull, flown.mover_starts),
            "{second}"
        );
        let centres = [shown, flown].map(|pose| pose.action.load_centre(0, playback.world(), pose.clock));
        assert!(crate::geometry::distance(centres[0], centres[1]) < 1e-6, "{second}: {centres:?}");
    }
}

#[test]
fn only_a_change_to_the_flight_changes_its_hash() {
    let hash = |pairs: &str| flight_hash(&Config::default().with(pairs.split_whitespace()).unwrap());
    // The file names of stored ghosts depend on these two hashes. The first is the CRC-32 of nothing.
    assert_eq!((hash(""), hash("world.gravity=1.62")), (0, 0xa506_d4f8));
    assert_eq!(hash("boat.present=true terrain.style=coast pads=[] mission.seed=3"), 0);
    assert_ne!(hash("pads=[{x=400,width=60}]"), hash("pads=[{x=400,width=61}]"));
    let dressed = "look.sky=day mission.name=Moon mission.third_star={max_time=9} cannon.shots=3";
    assert_eq!(hash(&format!("world.gravity=1.62 {dressed}")), hash("world.gravity=1.62"));
    for pair in
        ["terrain.roughness=0.4", "sea.wave_period=8", "boat.x=800", "landing.max_tilt=9", "start.vx=0"]
    {
        assert_ne!(hash(pair), hash(""), "{pair}");
    }
}

#[test]
fn a_route_is_shown_with_its_stops_from_its_inputs_and_from_its_track() {
    let pairs = ["pads=[{x=500,width=60,cargo=3000}]", "landing.route=['pad-1','boat']"];
    let replay = landing(&Config::default().with(pairs).unwrap(), 1, None, FlownBy::PLAYER);
    assert_eq!(read(&replay.to_json()).unwrap(), replay);
    let exact = playback_of(replay.clone());
    let coarse = playback_of(Replay { rules: 0, ..replay.clone() });
    let mut stood = 0;
    for tick in 0..(exact.duration() * 120.0) as u32 {
        let [a, b] = [&exact, &coarse].map(|playback| playback.pose(crate::flight::seconds(tick)));
        let state = |pose: Pose| (pose.target, pose.stops_made, pose.rocket.standing, pose.rocket.cargo);
        assert_eq!(state(a), state(b), "at tick {tick}");
        stood += u32::from(a.rocket.standing.is_some());
    }
    assert!(stood > 120);

    let mut edited: Value = serde_json::from_str(&replay.to_json()).unwrap();
    edited["track"]["changes"][0][1] = json!(2);
    assert!(read(&edited.to_string()).unwrap_err().to_string().contains("do not fit its world"));
}

/// Returns a flight that is slow to simulate.
/// The rocket spins ten times a second for an hour, with its feet sweeping just above the sea.
pub(crate) fn costly_flight() -> (Config, Recording) {
    let pairs = "world.width=9000 rocket.width=1000 rocket.height=1000 rocket.steering=tilt rocket.turn_rate=3600 \
        rocket.turn_accel=100000 world.gravity=0 world.time_limit=3600 boat.x=8000 start.x=3000 start.y=768";
    let config = Config::default().with(pairs.split_whitespace()).unwrap();
    let mut inputs = Recording::default();
    inputs.hold(Controls::new(0.0, 1.0), max_input_ticks(&config));
    (config, inputs)
}

#[test]
fn a_flight_that_takes_too_much_work_is_given_up_at_the_limit() {
    let ((config, inputs), budget) = (costly_flight(), Budget::of(1_000_000));
    assert!(Replay::within(&budget, &config, 1, None, FlownBy::PLAYER, &inputs).is_none());
    assert!((1_000_000..1_100_000).contains(&budget.spent()), "{}", budget.spent());
}

#[test]
fn a_flight_that_is_rewound_at_any_tick_and_flown_on_gives_the_same_replay() {
    let replay = sample_replay();
    let mut recorder = ReplayRecorder::new(Flight::new(&replay.config, replay.seed));
    recorder.play(&replay.inputs, &Budget::unlimited(), |_| {});
    for tick in [0, 1, 23, 24, 500, replay.inputs.ticks() - 1] {
        recorder.rewind_to(replay.flight_at(tick));
        recorder.play(&replay.inputs, &Budget::unlimited(), |_| {});
        let again = recorder.replay(replay.mission.as_deref(), replay.flown_by);
        assert!(again.as_ref() == Some(&replay), "{tick}");
    }
}

#[test]
fn an_hour_in_a_cave_is_well_within_the_limit() {
    let cave = Layer::parse("a cave", include_str!("../../assets/missions/mars-labyrinth.toml"));
    let mut flight = Flight::new(&Config::resolve([cave.unwrap()]).unwrap(), 1);
    let mut autopilot = Autopilot::new(&flight);
    let seconds = crate::pilot::fly(&mut flight, &mut autopilot).time;
    let in_an_hour = flight.contact_work() as f64 * 3600.0 / seconds;
    assert!(in_an_hour > 0.0 && in_an_hour < MAX_WORK as f64 / 2.0, "{in_an_hour}");
}

#[test]
fn a_playback_reports_each_stop_once_whether_it_is_flown_again_or_shown_from_its_track() {
    let layer = Layer::parse("a route", include_str!("../../examples/mars-route.toml"));
    let config = Config::resolve([layer.unwrap()]).unwrap();
    let replay = landing(&config, 1, None, FlownBy::PLAYER);
    let last = config.landing.route.len();
    for playback in [playback_of(replay.clone()), Playback::of_track(replay)] {
        let frames = 0..(playback.duration() * 30.0) as u32 + 1;
        let events =
            frames.flat_map(|frame| playback.events(f64::from(frame) / 30.0, f64::from(frame + 1) / 30.0));
        let (mut stops, mut lift_offs) = (Vec::new(), 0);
        for event in events {
            match event {
                Event::TouchedDown(touchdown) => stops.extend(touchdown.stop.zip(Some(touchdown.is_final))),
                other => lift_offs += usize::from(other == Event::LiftedOff),
            }
        }
        assert_eq!(stops, Vec::from_iter((1..=last).map(|stop| (stop, stop == last))));
        assert!(lift_offs >= last, "{lift_offs}");
    }
}
