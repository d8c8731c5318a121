//! Aiming the gun with keys, a gamepad or the mouse.

use super::aim_line::AimLine;
use crate::app::input::{Button, Input, Target};
use crate::app::paint::{Vec2, ease, mix};
use crate::modes::cannon::{Aim, CannonGame};

/// A press shorter than this is a tap, and moves one step, s.
const TAP_S: f32 = 0.25;
/// A held key starts at the first rate and has reached the second after `RAMP_S`, in steps a second.
const RATES: [f32; 2] = [7.0, 34.0];
const RAMP_S: f32 = 1.4;
/// A mouse that is knocked by less than this leaves the aim alone, in points.
const KNOCK: f32 = 16.0;

#[derive(Default)]
pub(super) struct AimControl {
    angle: AimAxis,
    speed: AimAxis,
    pointer: Pointer,
    /// The mouse button went down on the scene, so letting go inside the window fires.
    is_dragging: bool,
}

#[derive(Clone, Copy, Default)]
enum Pointer {
    #[default]
    Unseen,
    /// Where it lay when something else last aimed.
    Parked(Vec2),
    Aiming,
}

impl AimControl {
    /// Moves the aim, and tells whether the player asks to fire.
    pub fn update(&mut self, game: &mut CannonGame, aim_line: &AimLine, input: &Input, dt: f32) -> bool {
        let (before, mouse) = (game.aim(), &input.mouse);
        let angle = self.angle.turn(input, [Button::Down, Button::Up], input.pad.stick[1], dt);
        let speed = self.speed.turn(input, [Button::Left, Button::Right], input.pad.stick[0], dt);
        game.set_aim(Aim {
            angle: before.angle + angle * aim_line.cannon.angle_step,
            speed: before.speed + (speed + f64::from(mouse.wheel)) * aim_line.cannon.speed_step,
        });

        self.pointer = match self.pointer {
            _ if game.aim() != before => Pointer::Parked(mouse.at),
            Pointer::Unseen => Pointer::Parked(mouse.at),
            Pointer::Parked(at) if at.distance(mouse.at) > KNOCK => Pointer::Aiming,
            pointer => pointer,
        };
        if matches!(self.pointer, Pointer::Aiming) && mouse.moved && mouse.over.is_none() {
            game.set_aim(aim_line.aim_at(game, mouse.at));
        }

        self.is_dragging |= mouse.clicked && mouse.over.is_none();
        let let_go = !mouse.is_down && std::mem::take(&mut self.is_dragging) && mouse.released_at.is_some();
        let fires = let_go || input.pressed(Button::Alternate) || input.pressed(Button::Confirm);
        // At rest the aim is on whole steps, so that the figures on show are the true ones.
        if fires || !(self.angle.is_spinning() || self.speed.is_spinning()) {
            game.nudge(0, 0);
        }
        fires
    }
}

/// One of the two things that can be set.
#[derive(Default)]
struct AimAxis {
    held_s: f32,
}

impl AimAxis {
    /// How many steps it turns in this frame.
    fn turn(&mut self, input: &Input, [less, more]: [Button; 2], stick: f32, dt: f32) -> f64 {
        let is_held = |button| {
            input.held(button)
                || input.mouse.grabbed.is_some_and(|spot| spot.target == Target::Button(button))
        };
        // A stick pushed one way leans a little the other way too.
        let stick = stick.signum() * ease(0.25, 1.0, stick.abs());
        let push = (f32::from(is_held(more)) - f32::from(is_held(less)) + stick).clamp(-1.0, 1.0);
        let tap = f32::from(input.pressed(more)) - f32::from(input.pressed(less));
        self.held_s = if push == 0.0 || tap != 0.0 { 0.0 } else { self.held_s + dt };
        let rate = mix(RATES[0], RATES[1], ease(TAP_S, RAMP_S, self.held_s));
        f64::from(if self.is_spinning() { push * rate * dt } else { tap })
    }

    fn is_spinning(&self) -> bool {
        self.held_s > TAP_S
    }
}
