//! The steps that many scenes share: choosing from the title menu, and playing to each moment of a flight.

use anyhow::{Context, Result, ensure};

use crate::app::screens::ScreenName;
use crate::app::studio::scripted_game::ScriptedGame;
use crate::budget::Budget;
use crate::config::Config;
use crate::files::{ConfigSource, Earned, Lesson, MissionChoice, share_code};
use crate::flight::{Controls, Flight, Outcome, Phase};
use crate::modes::mission::{Goals, Mission, par_fuel};
use crate::pilot::{self, Autopilot, Landing};
use crate::replay::{FlownBy, Replay};

pub(crate) const SEED: u64 = 3;
/// The number of modelled players that may try a mission that the autopilot cannot land.
const TRIES: u64 = 10;
/// Settings for a livelier flight than the default one.
pub(crate) const LIVELY: &str = "rocket.steering=tilt sea.wave_height=2 wind.speed=3";
/// The title menu's choices from the top, and those on the page behind "More".
pub(crate) const TITLE: [&str; 9] =
    ["Play", "Campaign", "Voyage", "Free flight", "Editor", "More", "Settings", "Quit", "Daily flight"];
pub(crate) const MORE: [&str; 3] = ["Replays", "Cannon", "Watch robots learn"];
/// A start from which the rocket crashes on the deck with no key pressed.
pub(crate) const EXPLOSION: &str = "boat.x=700 boat.speed=0 start.x=690 start.y=220 start.vy=-25";
/// How long after a verdict the result panel is fully shown, in seconds.
pub(crate) const RESULT_S: f32 = 4.0;

/// Picks one of [`TITLE`] or [`MORE`] from the title screen, where Esc puts the cursor on Quit.
pub(crate) fn open<'a>(game: &'a mut ScriptedGame, choice: &str) -> Result<&'a mut ScriptedGame> {
    if game.game.screen_name() == ScreenName::More {
        game.tap("Escape")?;
    }
    if let Some(place) = MORE.iter().position(|&name| name == choice) {
        return open(game, "More")?.tap(&"Down ".repeat(place))?.tap("Enter");
    }
    let place = TITLE.iter().position(|&name| name == choice).context("the title has no such choice")?;
    game.tap("Escape Down")?.tap(&"Up ".repeat(TITLE.len() - 1 - place))?.tap("Enter")
}

/// Gives the player two landed missions, so that there are stars and replays, and the first-flight hints are gone.
pub(crate) fn with_records(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    let context = &mut game.game.context;
    for id in ["first-hop", "drifter"] {
        let resolved =
            ConfigSource::from(MissionChoice::BuiltIn(id)).resolve(&context.folders, context.today)?;
        let goals = Goals::new(&resolved.config, par_fuel(&resolved.config, SEED, &Budget::unlimited()));
        let (replay, mut flight) =
            (landing_on_keys(&resolved.config, SEED, id)?, Flight::new(&resolved.config, SEED));
        pilot::fly(&mut flight, &mut replay.inputs.clone());
        let stars = goals.stars(&flight);
        let earned = Earned { stars, keeps_first_star: false, is_uncoached: false, par_fuel: goals.par_fuel };
        context.disk.queue(move |files| files.record_store.record_flight(&resolved, &replay, earned));
    }
    context.collect_from_disk(true)?;
    Ok(game)
}

/// A landing by the autopilot on keys, or else by the model of a player, in a replay that is marked as the player's.
pub(crate) fn landing_on_keys(config: &Config, seed: u64, id: &str) -> Result<Replay> {
    let (flight, budget) = (Flight::new(config, seed), &Budget::unlimited());
    let landing = Landing::by_autopilot(&flight, Autopilot::on_keys(&flight), budget)
        .or_else(|| (0..TRIES).find_map(|player| Landing::by_model(&flight, player, budget)))
        .with_context(|| format!("{id} was not landed"))?;
    Ok(Replay::new(config, seed, Some(id), FlownBy::PLAYER, landing.plan.inputs()))
}

/// Starts a mission of the campaign, with the keys pressed as they were in its best flight.
pub(crate) fn best_flight<'a>(game: &'a mut ScriptedGame, id: &str) -> Result<&'a mut ScriptedGame> {
    let mission = Mission::built_in(id, game.game.context.today);
    let best =
        mission.as_ref().and_then(share_code::best_flight).context("the mission has no best flight")?;
    // Whoever flies this well has had the lessons, which would only cover the picture.
    let known = [
        Lesson::LiftOff,
        Lesson::Tilt,
        Lesson::Cargo,
        Lesson::Current,
        Lesson::Load,
        Lesson::Bonus,
        Lesson::Ignitions,
    ];
    game.game.context.disk.queue(move |files| known.map(|lesson| files.record_store.record_lesson(lesson)));
    with_records(game)?.play(Some(id), best.seed, "")?.pilot = Some(Box::new(best.inputs));
    Ok(game)
}

/// Starts a flight and plays to the hand-over, where the autopilot takes the keys.
pub(super) fn flight<'a>(game: &'a mut ScriptedGame, pairs: &str) -> Result<&'a mut ScriptedGame> {
    with_records(game)?.play(None, SEED, &format!("{LIVELY} {pairs}"))?.take_the_keys()
}

/// Plays a flight until the rocket is just above the deck, with its engine burning.
pub(super) fn approach<'a>(game: &'a mut ScriptedGame, pairs: &str) -> Result<&'a mut ScriptedGame> {
    flight(game, pairs)?
        .until(|flight| flight.phase() == Phase::Landing && flight.approach().height < 40.0)?;
    game.until(|flight| flight.rocket().throttle > 0.0)?.wait(0.1)
}

pub(super) fn landing<'a>(game: &'a mut ScriptedGame, pairs: &str) -> Result<&'a mut ScriptedGame> {
    ends_in(flight(game, pairs)?, Outcome::Landed)
}

/// Plays to the result of an avoidable crash, in which the pilot lets go before the last burn.
pub(crate) fn crash(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    with_records(game)?.play(None, SEED, "")?.take_the_keys()?;
    game.until(|flight| flight.phase() == Phase::Landing && flight.approach().height < 50.0)?;
    game.pilot = Some(Box::new(|_: &Flight| Controls::NONE));
    ends_in(game, Outcome::CrashedOnDeck)?.wait(RESULT_S)
}

/// Plays to the end of the flight and checks its outcome, so that a change to the rules cannot make a picture show the
/// wrong ending.
pub(crate) fn ends_in(game: &mut ScriptedGame, outcome: Outcome) -> Result<&mut ScriptedGame> {
    let verdict = game.until_the_end()?.flying()?.flight().verdict();
    ensure!(verdict.is_some_and(|verdict| verdict.outcome == outcome), "{verdict:?} is not {outcome:?}");
    Ok(game)
}
