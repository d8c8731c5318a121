//! Codes, the Replays screen and the daily flight, as a player meets them.

use std::fs;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;

use super::game_at_20_fps;
use crate::app::game::{Game, StartScreen};
use crate::app::input::gamepad::PadFrame;
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::sharing::{MISSION, landing};
use crate::app::studio::scenes::steps::{SEED, ends_in, open};
use crate::app::studio::scripted_game::{ScriptedGame, TODAY};
use crate::app::ui::thousands;
use crate::budget::Budget;
use crate::files;
use crate::files::PadButton;
use crate::files::share_code::{self, DecodedCode};
use crate::flight::Outcome;
use crate::modes::mission::{DAILY, Date};
use crate::pilot::Recording;
use crate::replay::{FlownBy, Replay};

impl ScriptedGame {
    fn is_on(&self, screen: ScreenName) -> bool {
        self.game.screen_name() == screen
    }

    fn kept_replays(&self) -> Vec<Replay> {
        let kept = files::kept_replays(&self.game.context.folders);
        kept.into_iter().filter_map(|kept| kept.replay.ok()).collect()
    }

    fn days_ago(&self, days: u32) -> Date {
        Date::from_days(self.game.context.today.days() - days)
    }
}

fn mission_code(toml: &str) -> String {
    share_code::of_mission(&share_code::parse_mission("a test", toml).unwrap())
}

#[test]
fn one_key_on_a_result_dares_a_friend_who_is_told_who_won() -> Result<()> {
    let mut sender = game_at_20_fps()?;
    sender.play(Some("storm"), SEED, "")?.take_the_keys()?;
    ends_in(&mut sender, Outcome::Landed)?.wait(1.5)?.tap("C")?;
    let (message, score) = (sender.copied(), thousands(sender.kept_replays()[0].verdict.score));
    assert!(sender.shows("Copied"));
    assert!(message.starts_with(&format!("I scored {score} in Storm")), "{message}");

    let mut friend = game_at_20_fps()?;
    assert!(friend.paste(&message)?.is_on(ScreenName::PastedCode) && friend.shows(&score));
    friend.tap("Enter")?.until(|flight| flight.time() > 1.0)?;
    assert!(friend.flight().world().seed() == SEED && friend.shows(&score));
    assert!(friend.until_the_end()?.wait(2.0)?.shows("The ghost wins this one."));
    Ok(())
}

#[test]
fn a_code_opens_in_every_menu_and_not_in_flight() -> Result<()> {
    let (mut game, code) = (game_at_20_fps()?, mission_code(""));
    let opens_and_returns = |game: &mut ScriptedGame| {
        let before = game.game.screen_name();
        assert!(game.paste(&code)?.paste(&code)?.is_on(ScreenName::PastedCode), "{before}");
        assert!(game.tap("Escape")?.is_on(before), "{before}");
        anyhow::Ok(())
    };
    opens_and_returns(&mut game)?;
    for menu in ["Campaign", "Replays", "Settings", "Cannon"] {
        opens_and_returns(open(&mut game, menu)?)?;
        game.tap("Escape")?;
    }
    assert!(game.play(None, SEED, "start.y=200")?.paste(&code)?.wait(0.2)?.is_on(ScreenName::Flight));
    opens_and_returns(game.tap("Escape")?)?;
    // V alone would open the viewer here.
    opens_and_returns(game.tap("Escape")?.until_the_end()?.wait(1.5)?)?;
    opens_and_returns(game.tap("V")?)
}

#[test]
fn what_does_not_open_says_why() -> Result<()> {
    let code = mission_code(MISSION);
    for (text, words) in
        [("hello", "no code"), (&code[..90], "cut short"), (&code.replace("hs2", "hs3"), "newer")]
    {
        let mut game = game_at_20_fps()?;
        assert!(game.paste(text)?.shows(words) && game.is_on(ScreenName::Title), "{words}");
    }
    Ok(())
}

#[test]
fn a_dropped_replay_mission_or_message_opens() -> Result<()> {
    let mut game = game_at_20_fps()?;
    let (_, replay) = landing("swell", game.days_ago(0))?;
    let message = format!("Hi!\n{}", mission_code("mission.name = 'From a note'"));
    for (text, words) in [
        (replay.to_json(), "Swell"),
        ("mission.name = 'From a file'".into(), "From a file"),
        (message, "From a note"),
        ("world.gravity = -1".into(), "dropped.txt:1"),
    ] {
        let path = game.game.context.folders.config.join("dropped.txt");
        fs::write(&path, text)?;
        game.game.input.dropped = Some(path);
        assert!(game.wait(0.1)?.shows(words), "{words}");
    }
    Ok(())
}

#[test]
fn a_mission_is_kept_once_under_no_name_of_the_sender_s_and_replaces_nothing() -> Result<()> {
    let mut game = game_at_20_fps()?;
    let folders = game.game.context.folders.clone();
    let files =
        || fs::read_dir(folders.missions()).unwrap().map(|file| file.unwrap().path()).collect::<Vec<_>>();
    let code = mission_code("mission = { name = '../../settings', seed = 12 }");
    game.paste(&code)?.tap("Space Space")?.paste(&code)?.tap("Space")?.wait(0.1)?;
    let [kept] = &files()[..] else { panic!("{:?}", files()) };
    assert!(kept.file_name().unwrap().to_string_lossy().starts_with("shared-"));
    assert_eq!(game.tap("Enter")?.flight().world().seed(), 12);

    fs::write(kept, "mission.name = 'Edited'")?;
    game.tap("Escape")?.paste(&code)?.tap("Space")?.wait(0.1)?;
    assert_eq!(fs::read_to_string(kept)?, "mission.name = 'Edited'");
    let listed = files::list_own_missions(&folders).into_iter().map(|listing| listing.mission.unwrap());
    let mut names: Vec<_> = listed.map(|mission| mission.name().to_owned()).collect();
    names.sort();
    assert_eq!(names, ["../../settings", "Edited"]);
    Ok(())
}

#[test]
fn one_key_on_the_campaign_screen_shares_a_mission() -> Result<()> {
    let mut game = game_at_20_fps()?;
    let config = share_code::parse_mission("the example", MISSION)?;
    files::keep_mission(&game.game.context.folders, &config)?;
    open(&mut game, "Campaign")?.tap("Up C")?;
    assert_eq!(game.copied_code(), DecodedCode::Mission(config));
    Ok(())
}

#[test]
fn a_code_from_the_command_line_is_flown_at_once() -> Result<()> {
    let mut game = game_at_20_fps()?;
    let (_, replay) = landing(DAILY, game.days_ago(3))?;
    game.game =
        Game::new(game.game.context, StartScreen::PastedCode(DecodedCode::Flight(Box::new(replay.clone()))));
    assert_eq!((game.flight().world().seed(), game.flight().config()), (replay.seed, &replay.config));
    game.frame_s = crate::flight::TICK_S as f32;
    game.pilot = Some(Box::new(replay.inputs));
    ends_in(&mut game, Outcome::Landed)?.wait(1.5)?.tap("C")?;
    assert!(game.copied().contains("the daily flight of 2026-12-29") && game.copied().len() < 1500);
    assert_eq!(game.game.context.records.daily_result(game.days_ago(0)), None, "it is another day's flight");
    Ok(())
}

#[test]
fn a_friend_s_mission_is_not_taken_for_the_player_s_own_of_the_same_id() -> Result<()> {
    let mut game = game_at_20_fps()?;
    files::create_new(&game.game.context.folders.missions().join("test.toml"), "mission.name = 'Mine'")?;
    let config = share_code::parse_mission("a test", "mission.name = 'Theirs'\nworld.gravity = 3")?;
    let replay = Replay::new(&config, SEED, Some("test"), FlownBy::PLAYER, &Recording::default());
    game.paste(&share_code::of_flight(&replay, &Budget::unlimited())?)?.tap("Enter")?.wait(1.0)?;
    assert!(game.is_on(ScreenName::Flight) && game.shows("Theirs") && !game.shows("Mine"));
    Ok(())
}

#[test]
fn the_list_and_the_viewer_share_race_and_delete_on_the_same_keys() -> Result<()> {
    for way_in in ["Right", "Right Enter"] {
        let mut game = game_at_20_fps()?;
        let today = game.days_ago(0);
        game.land("swell", today)?.land("night", today)?;
        let [last, swell, night] = &game.kept_replays()[..] else { panic!("three are kept") };
        open(&mut game, "Replays")?.tap(way_in)?.tap("C")?;
        assert_eq!(game.copied_code(), DecodedCode::Flight(Box::new(swell.clone())));
        assert_eq!(game.tap("G")?.flight().config(), &swell.config);
        game.tap("Escape Up Enter")?;

        assert!(game.tap("Delete")?.shows("Delete this replay?"));
        assert_eq!(game.tap("Delete Enter Delete Escape")?.kept_replays().len(), 3);
        assert!(game.tap("Delete Right Enter")?.is_on(ScreenName::Replays) && !game.shows("Swell"));
        assert_eq!(game.kept_replays(), [last.clone(), night.clone()]);
        assert_eq!(game.game.context.records.mission("swell").landings, 1);
    }
    Ok(())
}

#[test]
fn a_gamepad_shares_opens_and_deletes() -> Result<()> {
    let mut game = game_at_20_fps()?;
    game.land("swell", game.days_ago(0))?;
    open(&mut game, "Replays")?;
    use PadButton::*;
    for (button, screen) in [
        (Start, ScreenName::Replays),
        (RightBumper, ScreenName::PastedCode),
        (East, ScreenName::Replays),
        (Select, ScreenName::Replays),
        (Right, ScreenName::Replays),
        (South, ScreenName::Replays),
    ] {
        game.game.input.next_frame(PadFrame { pressed: vec![button], ..PadFrame::default() });
        assert!(game.wait(0.1)?.is_on(screen), "{button:?}");
    }
    assert_eq!(game.kept_replays().len(), 1);
    Ok(())
}

#[test]
fn a_flight_that_has_taken_a_replay_s_place_is_not_deleted_with_it() -> Result<()> {
    let mut game = game_at_20_fps()?;
    game.land("swell", game.days_ago(0))?;
    open(&mut game, "Replays")?.tap("Enter G Enter")?.until_the_end()?.wait(1.5)?.tap("Escape")?;
    assert!(game.tap("Delete Right Enter")?.shows("Not deleted") && game.kept_replays().len() == 2);
    Ok(())
}

#[test]
fn the_daily_card_counts_days_in_a_row_and_rolls_over() -> Result<()> {
    let mut game = game_at_20_fps()?;
    assert!(game.shows("Not flown yet") && game.shows("next in 5 h 40 min"));
    for days in [4, 2, 1] {
        game.land(DAILY, game.days_ago(days))?;
    }
    assert!(game.shows("2 days"));
    open(&mut game, "Daily flight")?.tap("Enter")?.until_the_end()?.wait(1.5)?;
    assert!(!game.shows("new flight") && game.tap("N")?.is_on(ScreenName::Result));
    assert!(game.tap("Escape")?.shows("No landing yet") && game.shows("2 days"));
    let best = crate::app::ui::stopwatch(game.land(DAILY, game.days_ago(0))?.kept_replays()[0].verdict.time);
    assert!(game.shows("3 days") && game.shows(&best));

    game.game.context.calendar = || UNIX_EPOCH + TODAY + Duration::from_mins(5 * 60 + 40);
    assert!(game.wait(0.1)?.shows("Not flown yet") && game.shows("3 days") && game.shows("next in 24 h"));
    game.game.context.calendar = || UNIX_EPOCH + TODAY + Duration::from_hours(48);
    assert!(game.wait(0.1)?.shows("Start again"));
    Ok(())
}
