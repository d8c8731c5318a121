//! The editor's brush, doors, selection, text fields and problems, worked through its mouse and keys.

use anyhow::Result;

use super::editor::new_mission;
use super::game_at_20_fps;
use crate::app::input::Key;
use crate::app::paint::{Rect, Vec2, vec2};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::config::RankedBy;
use crate::editor::Origin;

/// A part of the map that no button or panel covers, in points.
const MAP: Rect = Rect::new(140.0, 70.0, 850.0, 570.0);

impl ScriptedGame {
    fn type_text(&mut self, text: &str) -> Result<&mut Self> {
        self.game.input.typed = text.into();
        self.wait(0.1)
    }
}

#[test]
fn a_course_is_built_judged_timed_and_flown_from_its_last_gate() -> Result<()> {
    let game = &mut new_mission()?;
    let course = game.build_a_course()?.edited();
    assert_eq!(course.landing.route, ["gate-1", "gate-2", "load-1", "switch-1", "gate-3", "pad-2"]);
    assert!(course.rocks.len() == 2 && game.shows("Can be landed"));

    game.click_near("Mission", Vec2::ONE)?.click_near("Make it a race", Vec2::ONE)?.settle()?;
    let race = game.edited().mission;
    let [second, third] = [race.second_star, race.third_star].map(|star| star.unwrap().max_time.unwrap());
    assert!(race.ranked_by == Some(RankedBy::Time) && third < second && game.shows("It is a race"));
    assert!(game.slide_time(0.5)?.shows("racer: "));

    game.click_near("Fly from…", Vec2::ONE)?.stroke(&[[720.0, 128.0]]).ok();
    assert_eq!(game.wait(0.1)?.flight().config().landing.route, ["load-1", "pad-2"]);
    Ok(())
}

#[test]
fn undoing_what_is_selected_leaves_a_frame_that_can_be_drawn() -> Result<()> {
    let game = &mut new_mission()?;
    let at = game.tap("P")?.point_of([300.0, 60.0])?;
    assert_eq!(game.mouse(at, true)?.mouse(at, false)?.edited().props.len(), 1);
    game.game.input.modifiers.command = true;
    game.game.input.key_down(Key::Z);
    game.update()?;
    assert!(game.edited().props.is_empty() && game.shows("Gravity"));
    Ok(())
}

#[test]
fn a_box_selects_and_the_selection_is_moved_copied_and_pasted_in_single_steps() -> Result<()> {
    let game = &mut new_mission()?;
    let before = game.tap("T")?.stroke(&[[300.0, 150.0]])?.stroke(&[[400.0, 150.0]])?.edited();
    game.tap("Key1")?.stroke(&[[260.0, 190.0], [440.0, 110.0]])?.stroke(&[[300.0, 150.0], [300.0, 250.0]])?;
    let places =
        |game: &ScriptedGame| Vec::from_iter(game.edited().gates.iter().map(|gate| [gate.x, gate.y]));
    assert_eq!(places(game), [[300.0, 250.0], [400.0, 250.0]]);
    let elsewhere = game.point_of([650.0, 300.0])?;
    game.chord(Key::C)?.mouse(elsewhere, false)?.chord(Key::V)?;
    assert_eq!(places(game)[2..], [[600.0, 300.0], [700.0, 300.0]]);
    assert_eq!(game.chord(Key::Z)?.chord(Key::Z)?.edited(), before);
    // With nothing selected, the same keys copy the mission's code.
    assert_eq!(**game.stroke(&[[100.0, 300.0]])?.chord(Key::C)?.copied_code().config(), before);
    Ok(())
}

#[test]
fn a_second_click_in_a_field_places_the_caret_and_typing_still_fires_no_key() -> Result<()> {
    let game = &mut new_mission()?;
    game.stroke(&[[95.0, 110.0]])?
        .click_near("Name", vec2(100.0, 34.0))?
        .click_near("base", vec2(1.0, 5.0))?;
    game.type_text("F")?.tap("F End Backspace")?.chord(Key::A)?.chord(Key::C)?.tap("End")?.chord(Key::V)?;
    assert_eq!(game.tap("Enter")?.edited().pads[0].name, "FbasFbas");
    Ok(())
}

#[test]
fn a_long_briefing_wraps_and_the_arrows_go_between_its_lines() -> Result<()> {
    let game = &mut new_mission()?;
    game.click_near("Mission", Vec2::ONE)?.click_near("Briefing", vec2(100.0, 100.0))?.chord(Key::A)?;
    game.type_text(&"All the way down. ".repeat(6))?.tap("Home")?.draw();
    game.tap("Down")?.type_text("*")?.tap("Enter")?;
    let at = game.edited().mission.briefing.unwrap().find('*').unwrap();
    assert!((25..45).contains(&at), "{at}");
    Ok(())
}

#[test]
fn a_pad_that_a_narrower_world_leaves_outside_is_reached_by_a_click_on_its_problem() -> Result<()> {
    const FAR: &str = "world = { width = 600, height = 340 }\nterrain = { water_level = 0, points = [[0, 50], [3000, 50]] }\n\
        boat.present = false\npads = [{ x = 200, width = 60 }, { name = 'far', x = 2800, width = 60 }]";
    let game = &mut game_at_20_fps()?;
    game.edit(Origin::CopyOf(FAR.into()))?;
    assert!(MAP.contains(game.point_of([2800.0, 50.0])?));
    game.click_near("The pad \"far\" reaches outside the world. Drag it clear.", Vec2::ONE)?.settle()?;
    assert!(game.point_of([2800.0, 50.0])?.distance(MAP.center()) < 30.0);
    assert_eq!(game.tap("Delete")?.edited().pads.len(), 1);
    Ok(())
}

#[test]
fn fit_finds_the_ground_however_high_or_low_it_is() -> Result<()> {
    for height in [2300.0, -4000.0] {
        let text = format!(
            "boat.present = false\nterrain.points = [[0, {height}], [1280, {}]]\npads = [{{ x = 600, width = 60 }}]",
            height + 300.0
        );
        let game = &mut game_at_20_fps()?;
        game.edit(Origin::CopyOf(text))?;
        assert!(MAP.contains(game.point_of([640.0, height + 150.0])?), "{height}");
    }
    Ok(())
}

#[test]
fn a_right_click_removes_a_corner_but_only_selects_a_rock_and_a_removal_is_told() -> Result<()> {
    let game = &mut new_mission()?;
    let corners = game.draw_a_cave()?.edited().rocks[0].points.clone();
    for place in [corners[2], [450.0, 170.0]] {
        let at = game.point_of(place)?;
        game.mouse(at, false)?.game.input.mouse.right_clicked = true;
        game.mouse(at, false)?;
    }
    assert_eq!(game.edited().rocks[0].points.len(), corners.len() - 1);
    assert!(game.tap("Delete")?.shows("Removed the rock") && game.edited().rocks.is_empty());
    Ok(())
}
