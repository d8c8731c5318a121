//! The camera, through whole flights.

use anyhow::Result;

use super::PIXELS;
use crate::app::paint::{Rect, Vec2, vec2};
use crate::app::studio::scenes::route::ice_cave;
use crate::app::studio::scenes::steps::SEED;
use crate::app::studio::scripted_game::ScriptedGame;
use crate::flight::Phase;

/// The top speed and acceleration at which the camera may move the scenery, in picture widths per second and per
/// second squared.
const MAX_SPEED: f32 = 1.5;
const MAX_ACCELERATION: f32 = 8.0;

#[test]
#[ignore = "long sweep"]
fn sweep_the_camera_never_jumps_and_keeps_the_rocket_and_the_boat_in_the_picture() -> Result<()> {
    let flights = [(None, "Tab"), (None, ""), (Some("storm"), "Tab"), (Some("cliffs"), "Tab")];
    for pixels in [PIXELS, vec2(640.0, 480.0), vec2(700.0, 1200.0)] {
        for (mission, keys) in flights {
            let mut game = ScriptedGame::new(pixels)?;
            game.play(mission, SEED, "")?.tap(keys)?;
            watch(&mut game, &format!("{mission:?} with {keys:?} at {pixels}"))?;
        }
    }
    Ok(())
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_travelling_camera_never_jumps_and_keeps_the_craft_in_the_picture_and_large() -> Result<()> {
    watch(ice_cave(&mut ScriptedGame::new(PIXELS)?)?, "ice-cave")?;
    let mut tall = ScriptedGame::new(vec2(700.0, 1200.0))?;
    watch(tall.play_example("apollo", "start.y=280 start.vx=40")?, "a fall on the Moon")
}

fn watch(game: &mut ScriptedGame, case: &str) -> Result<()> {
    let size = game.game.context.size;
    let picture = Rect::new(0.0, 0.0, size.x, size.y);
    let (mut before, mut speeds) = (game.flying()?.view().camera(size), [Vec2::ZERO; 2]);
    let mut since_end = 0.0;
    while since_end < 3.0 {
        game.frame()?;
        let (flight, camera) = (game.flight(), game.flying()?.view().camera(size));
        let case = format!("{case}, {:.2} s from lift-off and {since_end} s from the end", flight.clock());
        for (corner, was) in [Vec2::ZERO, size].into_iter().zip(&mut speeds) {
            let speed = (camera.at(before.place(corner)) - corner) / size.max_element() / game.frame_s;
            assert!(speed.length() < MAX_SPEED, "a jump of {speed}: {case}");
            assert!(
                speed.distance(*was) / game.frame_s < MAX_ACCELERATION,
                "a jerk from {was} to {speed}: {case}"
            );
            *was = speed;
        }
        before = camera;
        if flight.verdict().is_some() {
            since_end += game.frame_s;
            continue;
        }
        let (rocket, boat) = (flight.rocket(), flight.boat());
        let sees = |x: f64, y: f64| picture.contains(camera.at(vec2(x as f32, y as f32)));
        assert!(sees(rocket.x, rocket.y), "no rocket: {case}");
        if game.flying()?.view().scenery.camera_travels() {
            let height = flight.config().rocket.height as f32 * camera.zoom;
            let least = 50.0 / 720.0 * size.y.min(0.75 * size.x);
            assert!(height >= least, "a craft {height} points tall: {case}");
        } else {
            assert!(flight.phase() == Phase::Boost || sees(boat.x, boat.y), "no boat: {case}");
        }
    }
    Ok(())
}
