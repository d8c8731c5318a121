//! The game loop. Each frame reads the input, flies the ticks that are due, reacts to their events, and draws.
//!
//! The flight that it steps is a [`Flight`](crate::flight::Flight), which owns the rocket, the terrain's height list,
//! the boat and the phase. Each tick of it asks [`is_simulation_over`](crate::collision::is_simulation_over).

use super::game::Game;
use super::platform::{Closing, Platform};
use super::screens::Typing;

/// Runs frames until the player quits.
pub(super) async fn run(mut game: Game, mut platform: Platform) -> anyhow::Result<()> {
    while !game.is_over() {
        frame(&mut game, &mut platform).await?;
    }
    platform.remember_window(&game.context.folders);
    game.finish()
}

pub(super) async fn frame(game: &mut Game, platform: &mut Platform) -> anyhow::Result<()> {
    let dt = platform.display.begin_frame();
    game.begin_frame(&mut platform.canvas, Platform::pixels());
    platform.read_input(&mut game.input, dt);

    update(game, dt)?;

    // 4. Draw: the picture and the sound show where the frame has left the game.
    game.sound(&platform.audio);
    let (frame_rate, is_watched) = (game.frame_rate(), !game.input.unfocused);
    platform.display.draw(frame_rate, is_watched, &mut platform.canvas, |canvas| game.draw(canvas));
    let is_typing = game.status().typing == Typing::Words;
    platform.set_window(&mut game.context.settings.full_screen, is_typing);
    game.report_screen()?;

    if platform.end_frame(frame_rate, !game.input.is_idle()).await == Closing::Asked {
        game.ask_to_quit();
    }
    Ok(())
}

/// Moves the game on by `dt` seconds. This part of a frame needs no window, so tests call it too.
pub(super) fn update(game: &mut Game, dt: f32) -> anyhow::Result<()> {
    // 1. Input: the screen on top takes the keys, and decides whether a flight runs in this frame.
    game.handle_input(dt);

    if let Some((flight, context)) = game.running_flight() {
        // 2. Ticks: the rules move in fixed steps of 1/120 s, however long the frame took.
        let (live, mut events) = (flight.live(), Vec::new());
        while live.is_due_a_tick()
            && let Some(controls) = live.next_controls(context)?
        {
            events.extend(live.step(controls));
        }

        // 3. Events: sound, effects and the HUD react to what happened in those ticks.
        flight.react(&events, context);
    }
    game.context.collect_from_disk(game.context.jobs.always_waits)
}
