//! The moments that are worth a picture, and how a player gets to each from the title screen.

use anyhow::{Result, ensure};

use super::campaign_scenes::campaign_scenes;
use super::editor_scenes::editor_scenes;
use super::fleet_scenes::fleet_scenes;
use super::result_scenes::result_scenes;
use super::route_scenes::route_scenes;
use super::school_scenes::school_scenes;
use super::scripted_game::ScriptedGame;
use super::sharing_scenes::sharing_scenes;
use super::voyage_scenes::voyage_scenes;
use super::world_scenes::world_scenes;
use crate::flight::{Controls, Flight, Outcome, Phase};
use crate::mission::{Goals, par_fuel};
use crate::pilot::{Autopilot, Recorder};
use crate::replay::{FlownBy, Replay};
use crate::store::{ConfigSource, Earned};

pub(super) const SEED: u64 = 3;
/// A livelier flight than the default one.
pub(super) const LIVELY: &str = "rocket.steering=tilt sea.wave_height=2 wind.speed=3";
/// The title's choices from the top, but for the last, which quits.
pub(super) const MENU: [&str; 10] = [
    "Play",
    "Campaign",
    "Voyage",
    "Daily flight",
    "Free flight",
    "Cannon",
    "Editor",
    "Flight school",
    "Replays",
    "Settings",
];
const SKIES: [&str; 6] = ["dusk", "dawn", "day", "night", "storm", "titan"];
/// How long after a verdict its show is at its best, and its panel is complete, s.
const MID_SHOW_S: f32 = 0.6;
pub(super) const RESULT_S: f32 = 4.0;

/// Starts from which each ending comes with no key pressed.
pub(super) const EXPLOSION: &str = "boat.x=700 boat.speed=0 start.x=690 start.y=220 start.vy=-25";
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

type Script = Box<dyn Fn(&mut ScriptedGame) -> Result<&mut ScriptedGame>>;

pub(super) struct Scene {
    pub name: String,
    pub script: Script,
}

pub(super) fn scene(
    name: impl Into<String>,
    script: impl Fn(&mut ScriptedGame) -> Result<&mut ScriptedGame> + 'static,
) -> Scene {
    Scene { name: name.into(), script: Box::new(script) }
}

pub(crate) fn scene_names() -> Vec<String> {
    scenes().into_iter().map(|scene| scene.name).collect()
}

pub(super) fn scenes() -> Vec<Scene> {
    [
        flight_and_menu_scenes(),
        cannon_scenes(),
        variations(),
        campaign_scenes(),
        editor_scenes(),
        result_scenes(),
        route_scenes(),
        sharing_scenes(),
        voyage_scenes(),
        world_scenes(),
        fleet_scenes(),
        school_scenes(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn flight_and_menu_scenes() -> Vec<Scene> {
    vec![
        scene("title", |game| game.wait(3.0)),
        scene("settings", |game| open(game, "Settings")?.wait(1.0)),
        scene("settings-keys", |game| {
            open(game, "Settings")?.tap(&"Down ".repeat(11))?.tap("Enter R")?.wait(1.0)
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

pub(super) fn cannon_scenes() -> Vec<Scene> {
    vec![
        scene("cannon-welcome", |game| open(game, "Cannon")?.wait(1.0)),
        scene("cannon-aiming", |game| open(game, "Cannon")?.tap("Enter")?.wait(1.0)),
        scene("cannon", |game| walking_in(game)?.tap("Space")?.wait(2.6)),
        scene("cannon-pause", |game| open(game, "Cannon")?.tap("Down Enter Escape")?.wait(1.0)),
        scene("cannon-hit", |game| walking_in(game)?.lay_for_a_hit()?.shoot()?.wait(RESULT_S)),
        scene("cannon-practice", |game| {
            open(game, "Cannon")?.tap("Down Enter N N N")?.lay_for_a_hit()?.tap("Space")?.wait(4.0)
        }),
    ]
}

/// The same screens under each sky, and after each ending.
pub(super) fn variations() -> Vec<Scene> {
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

/// Picks one of [`MENU`] on the title screen, where Esc puts the cursor on the last choice.
pub(super) fn open<'a>(game: &'a mut ScriptedGame, choice: &str) -> Result<&'a mut ScriptedGame> {
    let ups = MENU.iter().skip_while(|&&name| name != choice).count();
    game.tap("Escape")?.tap(&"Up ".repeat(ups))?.tap("Enter")
}

/// Gives the player two landed missions, so that there are stars and replays, and the game has stopped explaining itself.
pub(super) fn with_records(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    let context = &mut game.game.context;
    for id in ["first-hop", "drifter"] {
        let setup = ConfigSource { mission: Some(id.into()), ..ConfigSource::default() }
            .setup(&context.folders, context.today)?;
        let goals = Goals::new(&setup.config, par_fuel(&setup.config, SEED));
        let mut recorder = Recorder::new(Flight::new(&setup.config, SEED));
        recorder.fly(&mut Autopilot::on_keys(recorder.flight()), |_| {});
        let replay = Replay::new(&setup.config, SEED, Some(id), FlownBy::PLAYER, recorder.inputs());
        let stars = goals.stars(recorder.flight());
        context.disk.queue(move |files| {
            files.record_store.file_flight(
                &setup,
                &replay,
                Earned { stars, is_uncoached: false, par_fuel: goals.par_fuel },
            )
        });
    }
    context.collect_from_disk(true)?;
    Ok(game)
}

/// At the hand-over, with a good pilot at the keys.
fn flight<'a>(game: &'a mut ScriptedGame, pairs: &str) -> Result<&'a mut ScriptedGame> {
    with_records(game)?.play(None, SEED, &format!("{LIVELY} {pairs}"))?.take_the_keys()
}

/// Just above the deck, with the engine burning.
pub(super) fn approach<'a>(game: &'a mut ScriptedGame, pairs: &str) -> Result<&'a mut ScriptedGame> {
    flight(game, pairs)?
        .until(|flight| flight.phase() == Phase::Landing && flight.approach().height < 40.0)?;
    game.until(|flight| flight.rocket().throttle > 0.0)?.wait(0.1)
}

fn landing<'a>(game: &'a mut ScriptedGame, pairs: &str) -> Result<&'a mut ScriptedGame> {
    ends_in(flight(game, pairs)?, Outcome::Landed)
}

/// The result of a flight that could have been saved: the pilot lets go before the last burn.
pub(super) fn crash(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    with_records(game)?.play(None, SEED, "")?.take_the_keys()?;
    game.until(|flight| flight.phase() == Phase::Landing && flight.approach().height < 50.0)?;
    game.pilot = Some(Box::new(|_: &Flight| Controls::NONE));
    ends_in(game, Outcome::CrashedOnDeck)?.wait(RESULT_S)
}

/// The cannon's third round, after two misses.
fn walking_in(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    open(game, "Cannon")?.tap("Enter")?;
    for _ in 0..2 {
        game.lay_for_a_hit()?.shoot()?.wait(2.0)?.tap("Enter")?;
    }
    game.tap(&"Down ".repeat(12))?
        .shoot()?
        .lay_for_a_hit()?
        .tap(&"Right ".repeat(7))?
        .shoot()?
        .lay_for_a_hit()
}

/// A picture must show what its name says, whatever becomes of the rules.
pub(super) fn ends_in(game: &mut ScriptedGame, outcome: Outcome) -> Result<&mut ScriptedGame> {
    let verdict = game.until_the_end()?.flying()?.flight().verdict();
    ensure!(verdict.is_some_and(|verdict| verdict.outcome == outcome), "{verdict:?} is not {outcome:?}");
    Ok(game)
}
