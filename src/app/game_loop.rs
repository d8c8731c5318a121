//! The game loop. Each frame reads the input, flies the ticks that are due, reacts to their events, and draws.
//!
//! The flight that it steps is a [`Flight`](crate::flight::Flight), which owns the rocket, the terrain's height list,
//! the boat and the phase. Each tick of it asks [`is_simulation_over`](crate::collision::is_simulation_over).

use super::game::Game;
use super::platform::Platform;
use super::screens::Typing;

/// Runs frames until the player quits.
pub(super) async fn run(mut game: Game, mut platform: Platform) -> anyhow::Result<()> {
    while !game.is_over() {
        let dt = platform.display.next_frame(game.frame_rate());
        game.begin_frame(&mut platform.canvas, Platform::pixels());
        platform.read_input(&mut game.input, dt);

        update(&mut game, dt)?;

        // 4. Draw: the picture and the sound show where the frame has left the game.
        game.sound(&platform.audio);
        platform.display.show(game.frame_rate(), &mut platform.canvas, |canvas| game.draw(canvas));
        platform.set_window(game.context.settings.full_screen, game.status().typing == Typing::Words);
        game.report_screen()?;

        macroquad::window::next_frame().await;
        if macroquad::input::is_quit_requested() {
            game.ask_to_quit();
        }
    }
    game.finish()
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
