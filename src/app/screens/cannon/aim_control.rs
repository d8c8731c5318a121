//! Aiming the gun with keys, a gamepad or the mouse.

use super::aim_line::AimLine;
use crate::app::input::{Button, Input, Target};
use crate::app::paint::{Vec2, ease, mix};
use crate::modes::cannon::{Aim, CannonGame};

/// A press shorter than this, in seconds, is a tap and moves the aim by one step.
const TAP_S: f32 = 0.25;
/// How fast a held key moves the aim at first and after `RAMP_S` seconds, in steps per second.
const RATES: [f32; 2] = [7.0, 34.0];
const RAMP_S: f32 = 1.4;
/// The mouse must move this far, in points, before it takes over the aim, so that a bump does not spoil a shot.
const MOUSE_DEAD_ZONE: f32 = 16.0;

#[derive(Default)]
pub(super) struct AimControl {
    angle: AimAxis,
    speed: AimAxis,
    pointer: Pointer,
    /// Whether the mouse button was pressed on the scene, in which case releasing it inside the window fires.
    is_dragging: bool,
}

#[derive(Clone, Copy, Default)]
enum Pointer {
    #[default]
    Unseen,
    /// The mouse is not aiming. This is where it was when a key, the wheel or the gamepad last changed the aim.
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
            Pointer::Parked(at) if at.distance(mouse.at) > MOUSE_DEAD_ZONE => Pointer::Aiming,
            pointer => pointer,
        };
        if matches!(self.pointer, Pointer::Aiming) && mouse.moved && mouse.over.is_none() {
            game.set_aim(aim_line.aim_at(game, mouse.at));
        }

        self.is_dragging |= mouse.clicked && mouse.over.is_none();
        let let_go = !mouse.is_down && std::mem::take(&mut self.is_dragging) && mouse.released_at.is_some();
        let fires = let_go || input.pressed(Button::Alternate) || input.pressed(Button::Confirm);
        // Round the aim to whole steps once it stops moving, so that the numbers on the screen are exact.
        if fires || !(self.angle.is_spinning() || self.speed.is_spinning()) {
            game.step_direction(0, 0);
        }
        fires
    }
}

/// The input for one half of the aim: the angle or the speed.
#[derive(Default)]
struct AimAxis {
    held_s: f32,
}

impl AimAxis {
    /// Returns how many steps the value changes by in this frame.
    fn turn(&mut self, input: &Input, [less, more]: [Button; 2], stick: f32, dt: f32) -> f64 {
        let is_held = |button| {
            input.held(button)
                || input.mouse.grabbed.is_some_and(|spot| spot.target == Target::Button(button))
        };
        // Apply a dead zone, because a stick that is pushed along one axis also moves a little along the other.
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
