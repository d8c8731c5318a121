//! Every screen in windows of every shape, with the usual text and the largest.

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;

use super::overlaps::{encloses, faults};
use crate::app::paint::{Rect, Region, Vec2, vec2};
use crate::app::studio::scenes::flight::{flight_and_menu_scenes, variations};
use crate::app::studio::scenes::route::{apollo, core_run, ice_cave, mars_route};
use crate::app::studio::scenes::school::small_school_scene;
use crate::app::studio::scenes::steps::{SEED, open};
use crate::app::studio::scenes::{
    ScriptedScene, campaign, cannon, editor, fleet, help, result, sharing, voyage, world,
};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::files::TextSize;
use crate::flight::Phase;
use crate::modes::mission::{Chapter, Mission};

const WINDOWS: [Vec2; 5] =
    [vec2(640.0, 360.0), vec2(1280.0, 720.0), vec2(2560.0, 1080.0), vec2(2560.0, 720.0), vec2(700.0, 1200.0)];

/// Each fault, with the first place where it was seen.
#[derive(Default)]
struct Findings(BTreeMap<String, String>);

impl Findings {
    fn look(&mut self, game: &mut ScriptedGame, place: &str) {
        self.add(faults(game.draw()), place);
    }

    fn add(&mut self, faults: impl IntoIterator<Item = String>, place: &str) {
        for fault in faults {
            self.0.entry(fault.replace(|c: char| c.is_ascii_digit(), "#")).or_insert_with(|| place.into());
        }
    }
}

/// Makes a new game in the window that is being tried.
type NewGame<'a> = &'a dyn Fn() -> Result<ScriptedGame>;

/// Every window with the usual text and with the largest.
fn every_window() -> Vec<(Vec2, TextSize)> {
    WINDOWS.map(|pixels| [TextSize::Normal, TextSize::Larger].map(|text| (pixels, text))).concat()
}

/// Runs `check` for each window and text size, and fails on any finding.
fn in_every_window(check: impl Fn(NewGame, &mut Findings) -> Result<()> + Sync) {
    let report = faults_in_windows(&every_window(), check);
    assert!(report.is_empty(), "\n{report}");
}

fn faults_in_windows(
    cases: &[(Vec2, TextSize)],
    check: impl Fn(NewGame, &mut Findings) -> Result<()> + Sync,
) -> String {
    let report = |&(pixels, text_size): &(Vec2, TextSize)| {
        let new_game = || {
            let mut game = ScriptedGame::new(pixels)?;
            game.game.context.settings.text_size = text_size;
            game.frame().map(|()| game)
        };
        let mut findings = Findings::default();
        check(&new_game, &mut findings).unwrap_or_else(|error| panic!("{pixels} {text_size:?}: {error}"));
        let line = |(fault, place)| format!("{pixels} {text_size:?}, {place}: {fault}\n");
        findings.0.iter().map(line).collect::<String>()
    };
    cases.par_iter().map(report).collect()
}

/// Checks the layout of each frame until four seconds after the verdict, and that the instruments are shown
/// throughout the landing phase unless the craft or its target is in their corner.
fn watch_flight(game: &mut ScriptedGame, name: &str, findings: &mut Findings) -> Result<()> {
    /// This is more than the usual time limit, so a flight that takes more is not running.
    const MOST_FRAMES: u32 = 7000;
    // A scripted pilot changes its keys once a frame, and the racer's change every 0.15 s.
    game.frame_s = if game.pilot.is_some() { 0.05 } else { 0.125 };
    let mut since_end = 0.0;
    let mut frames = 0..MOST_FRAMES;
    while since_end < 4.0 {
        anyhow::ensure!(frames.next().is_some(), "{name} never ends");
        game.frame()?;
        let flight = game.flight().clone();
        let place = format!("{name} at {:.1} s", flight.clock() + since_end);
        findings.look(game, &place);
        if flight.verdict().is_some() {
            since_end += f64::from(game.frame_s);
        } else if flight.phase() == Phase::Landing {
            let canvas = &game.canvas;
            let shows = |is_it: &dyn Fn(&Region) -> bool| {
                canvas.drawn.iter().any(|drawn| is_it(&drawn.region) && encloses(canvas.area(), drawn.area))
            };
            let shows_ending =
                |end: &str| shows(&|region| matches!(region, Region::Text(text) if text.ends_with(end)));
            let is_standing = game.flying()?.view().craft.pose.rocket.standing.is_some();
            let may_be_out_of_view = flight.time() > 2.0 && flight.world().has_boost();
            let is_near_the_deck = game.flying()?.view().approach_fraction() > 0.0;
            let subjects =
                canvas.drawn.iter().filter(|drawn| matches!(drawn.region, Region::Rocket | Region::Target));
            let load = game.flying()?.view().load_area(canvas.size);
            let corner = Rect::new(0.0, 0.0, 245.0, 190.0);
            let gives_way = subjects.map(|drawn| drawn.area).chain(load).any(|area| area.overlaps(&corner));
            let needed = [
                ("rocket", shows(&|region| *region == Region::Rocket) || may_be_out_of_view),
                ("instruments", shows_ending("HEIGHT") || gives_way),
                ("readout", shows_ending(" down") || shows_ending(" up") || is_standing || !is_near_the_deck),
            ];
            let missing = needed.iter().filter(|(_, is_shown)| !is_shown);
            findings.add(missing.map(|(name, _)| format!("no {name}")), &place);
        }
    }
    Ok(())
}

fn look_at_scenes<const N: usize>(
    groups: [Vec<ScriptedScene>; N],
    new_game: NewGame,
    findings: &mut Findings,
) -> Result<()> {
    for scene in groups.iter().flatten() {
        // Longer frames reach the scene sooner, and the scripted pilot does not need shorter ones.
        let game = &mut new_game()?;
        game.frame_s = 0.05;
        findings.look((scene.script)(game)?, &scene.name);
    }
    Ok(())
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_the_main_scenes() {
    in_every_window(|new_game, findings| {
        look_at_scenes([flight_and_menu_scenes(), vec![small_school_scene()]], new_game, findings)?;
        for scene in cannon::scenes() {
            findings.look((scene.script)(&mut new_game()?)?, &scene.name);
        }
        let game = &mut new_game()?;
        open(game, "Campaign")?;
        for chapter in Chapter::ALL {
            for id in chapter.ids() {
                findings.look(game.wait(0.3)?, id);
                game.tap("Right")?;
            }
            game.tap("Down")?;
        }
        Ok(())
    });
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_the_races_and_assists() {
    in_every_window(|new_game, findings| look_at_scenes([help::scenes()], new_game, findings));
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_the_scenes_of_sharing() {
    in_every_window(|new_game, findings| look_at_scenes([sharing::scenes()], new_game, findings));
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_the_results_and_lessons() {
    in_every_window(|new_game, findings| look_at_scenes([result::scenes()], new_game, findings));
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_every_mission_s_briefing() {
    in_every_window(|new_game, findings| {
        let game = &mut new_game()?;
        game.frame_s = 0.125;
        for id in Mission::built_in_ids() {
            let briefing = game.open_mission(id)?.wait(1.0)?.flight().config().mission.briefing.clone();
            let first_words = briefing.unwrap().split(' ').take(2).collect::<Vec<_>>().join(" ");
            findings.add((!game.shows(&first_words)).then(|| format!("no briefing for {id}")), id);
            findings.look(game, id);
            game.game.screens.pop();
        }
        Ok(())
    });
}

#[test]
fn no_frame_of_a_first_flight_or_its_replay_has_a_fault() {
    in_every_window(|new_game, findings| {
        let game = &mut new_game()?;
        watch_flight(game.play(None, SEED, "")?, "a first flight", findings)?;
        assert!(game.tap("V")?.flying().is_err());
        for second in 0..22 {
            findings.look(game.wait(1.0)?, &format!("its replay at {second} s"));
        }
        Ok(())
    });
}

/// Each mission's best flight is watched in two windows, and a fall with no keys in one. The missions take the windows
/// in turn. A mission with no route is cheap to fly and to debrief, so on the Coast those are watched in every window.
#[test]
#[ignore = "long sweep"]
fn sweep_of_every_frame_of_every_mission() {
    let (windows, mut report) = (every_window(), String::new());
    for (number, id) in (1..).zip(Mission::built_in_ids()) {
        let mission = Mission::built_in(id, crate::files::today()).unwrap();
        let best = crate::files::share_code::best_flight(&mission);
        let is_cheap = mission.chapter == Some(Chapter::Coast) && mission.config.is_open_sea();
        let in_turn = [0, 5, 3].map(|offset| windows[(number + offset) % windows.len()]);
        let (for_landing, for_falling) = if is_cheap { (&*windows, &*windows) } else { in_turn.split_at(2) };
        report += &faults_in_windows(for_landing, |new_game, findings| {
            let game = &mut new_game()?;
            match &best {
                Some(best) => game.play(Some(id), best.seed, "")?.pilot = Some(Box::new(best.inputs.clone())),
                None => _ = game.open_mission(id)?.tap("Tab")?,
            }
            watch_flight(game, &format!("{id}, landing"), findings)
        });
        report += &faults_in_windows(for_falling, |new_game, findings| {
            let game = &mut new_game()?;
            if game.play(Some(id), number as u64, "")?.tap("Enter")?.flight().rocket().standing.is_some() {
                return Ok(());
            }
            watch_flight(game, &format!("{id}, falling"), findings)
        });
    }
    assert!(report.is_empty(), "\n{report}");
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_every_frame_of_the_example_worlds() {
    in_every_window(|new_game, findings| {
        watch_flight(apollo(&mut new_game()?)?, "apollo", findings)?;
        watch_flight(core_run(&mut new_game()?)?, "core-run", findings)?;
        watch_flight(ice_cave(&mut new_game()?)?, "ice-cave", findings)?;
        watch_flight(mars_route(&mut new_game()?)?, "mars-route", findings)
    });
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_the_campaign_screen() {
    in_every_window(|new_game, findings| look_at_scenes([campaign::scenes()], new_game, findings));
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_the_editor() {
    in_every_window(|new_game, findings| look_at_scenes([editor::scenes()], new_game, findings));
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_every_sky_and_ending() {
    in_every_window(|new_game, findings| {
        look_at_scenes([variations(), world::scenes(), fleet::scenes()], new_game, findings)
    });
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_the_voyages_pages() {
    in_every_window(|new_game, findings| look_at_scenes([voyage::scenes()], new_game, findings));
}
