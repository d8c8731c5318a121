//! Pictures of the menus, and of a flight from its lift-off to each ending.

use super::steps::{
    EXPLOSION, LIVELY, RESULT_S, SEED, approach, crash, ends_in, flight, landing, open, with_records,
};
use super::{ScriptedScene, scene};
use crate::flight::Outcome;

const SKIES: [&str; 6] = ["dusk", "dawn", "day", "night", "storm", "titan"];
/// How long after a verdict the ending's animation looks its best, in seconds.
const MID_SHOW_S: f32 = 0.6;
/// Each ending, with a start that leads to it when no key is pressed.
const ENDINGS: [(&str, Outcome, &str); 7] = [
    ("explosion", Outcome::CrashedOnDeck, EXPLOSION),
    (
        "topple",
        Outcome::CrashedOnDeck,
        "boat.x=700 boat.speed=0 start.x=690 start.y=94 start.vy=3 start.tilt=18 rocket.steering=tilt landing.max_descent=12",
    ),
    ("overboard", Outcome::CrashedOnDeck, "boat.x=700 boat.speed=0 start.x=756 start.y=91 start.vy=3"),
    ("splash", Outcome::HitWater, "boat.x=700 boat.speed=0 start.x=590 start.y=200"),
    ("ground", Outcome::HitGround, "start.x=190 start.y=300"),
    ("out-of-bounds", Outcome::OutOfBounds, "start.x=1100 start.y=400 start.vx=70"),
    ("timed-out", Outcome::TimedOut, "start.y=400 world.time_limit=3"),
];

pub(crate) fn flight_and_menu_scenes() -> Vec<ScriptedScene> {
    vec![
        scene("title", |game| game.wait(3.0)),
        scene("settings", |game| open(game, "Settings")?.wait(1.0)),
        scene("settings-keys", |game| {
            open(game, "Settings")?.tap(&"Down ".repeat(13))?.tap("Enter R")?.wait(1.0)
        }),
        scene("settings-volume", |game| open(game, "Settings")?.tap("Enter")?.wait(1.0)),
        scene("replays", |game| open(with_records(game)?, "Replays")?.wait(1.0)),
        scene("viewer", |game| landing(game, "")?.wait(RESULT_S)?.tap("V")?.wait(17.0)),
        scene("first-flight", |game| game.play(None, SEED, "")?.until(|flight| flight.time() > 1.0)),
        scene("first-hints", |game| game.play(None, SEED, "")?.until(|flight| flight.time() > 2.2)),
        scene("lift-off", |game| with_records(game)?.play(None, SEED, LIVELY)?.wait(2.2)),
        scene("flight", |game| flight(game, "")?.wait(3.5)),
        scene("burn-cue", |game| {
            with_records(game)?.play(None, SEED, "")?.until(|flight| flight.time() > 4.0)
        }),
        scene("pause", |game| flight(game, "")?.wait(3.5)?.tap("Escape")?.wait(0.5)),
        scene("overlay", |game| approach(game, "")?.tap("F3")?.wait(0.3)),
        scene("save", |game| crash(game)?.tap("S")?.wait(2.3)),
        scene("take-over", |game| crash(game)?.tap("T")?.wait(0.9)),
        scene("debrief", crash),
        scene("landed", |game| landing(game, "")?.wait(MID_SHOW_S + 0.25)),
        scene("landed-result", |game| landing(game, "")?.wait(RESULT_S)),
        scene("autopilot-result", |game| {
            ends_in(game.play(None, SEED, "")?.tap("Tab Enter")?, Outcome::Landed)?.wait(RESULT_S)
        }),
    ]
}

/// The same screens under each sky, and after each ending.
pub(crate) fn variations() -> Vec<ScriptedScene> {
    let mut scenes = Vec::new();
    for sky in SKIES {
        scenes.push(scene(format!("approach-{sky}"), move |game| approach(game, &format!("look.sky={sky}"))));
    }
    for (name, outcome, start) in ENDINGS {
        for (suffix, seconds) in [("", MID_SHOW_S), ("-result", RESULT_S)] {
            scenes.push(scene(format!("{name}{suffix}"), move |game| {
                ends_in(with_records(game)?.play(None, SEED, start)?, outcome)?.wait(seconds)
            }));
        }
    }

    scenes
}
