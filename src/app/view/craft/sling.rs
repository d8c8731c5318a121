//! The load on a craft's line, and what becomes of it when the flight ends.

use crate::app::audio::Sound;
use crate::app::paint::{Canvas, Color, Vec2, vec2};
use crate::app::view::action::{draw_line, draw_load};
use crate::app::view::fleet::CraftBody;
use crate::app::view::frame::Frame;
use crate::app::view::place_of;
use crate::app::view::scenery::Scenery;
use crate::flight::{Event, LoadLoss, Pose, World};

#[derive(Clone, Copy, Debug)]
pub(super) struct Sling {
    /// The load as it is shown: its centre, its velocity and its radius, in metres and seconds.
    load: Option<(Vec2, Vec2, f32)>,
    /// The line's length in metres, or `None` once the load has dropped from it.
    line: Option<f32>,
    since_snap: f32,
    /// The index of the load that was last on the line.
    index: usize,
}

impl Sling {
    pub fn new(world: &World, pose: &Pose) -> Self {
        let mut sling = Self { load: None, line: None, since_snap: 1.0, index: 0 };
        sling.follow(world, pose, 0.0);
        sling
    }

    pub fn follow(&mut self, world: &World, pose: &Pose, dt: f32) {
        let hooked = pose.action.load.map(|load| (load, &world.config().loads[load.index]));
        self.index = hooked.map_or(self.index, |(load, _)| load.index);
        self.load = hooked
            .map(|(load, spec)| (place_of(load.centre()), place_of(load.velocity()), spec.size as f32 / 2.0));
        self.line = hooked.map(|(_, spec)| spec.line as f32);
        self.since_snap = (self.since_snap + dt).min(1.0);
    }

    pub fn react(&mut self, event: Event, scenery: &mut Scenery) {
        match (event, self.load) {
            (Event::Hooked | Event::SnappedTaut, _) => {
                self.since_snap = 0.0;
                scenery.shake = scenery.shake.max(0.22);
            }
            (Event::Delivered, Some((at, _, radius))) => {
                scenery.particles.firework(at, 9.0 * radius, Color::SAFE);
                scenery.sounds.push(Sound::Touchdown);
            }
            _ => {}
        }
    }

    /// Lets go of the load at the end of a flight. One that was smashed or sunk goes with a burst or a splash.
    pub fn release(&mut self, loss: Option<LoadLoss>, scenery: &mut Scenery) {
        self.line = None;
        let Some((at, _, radius)) =
            self.load.take_if(|_| loss.is_some_and(|loss| loss != LoadLoss::PastAnEdge))
        else {
            return;
        };
        if loss == Some(LoadLoss::Sunk) {
            scenery.particles.splash(at, 4.0 * radius, 0.8);
            scenery.sounds.push(Sound::Splash);
        } else {
            scenery.particles.explosion(at, Vec2::ZERO, 3.0 * radius);
            scenery.sounds.push(Sound::Explosion);
        }
    }

    /// Lets a released load fall to the floor.
    pub fn fall(&mut self, scenery: &Scenery, dt: f32) {
        let Some((at, velocity, radius)) = &mut self.load else { return };
        velocity.y -= scenery.particles.gravity * dt;
        let next = *at + *velocity * dt;
        let floor = scenery.floor(vec2(next.x, at.y)).height + *radius;
        if next.y > floor {
            *at = next;
        } else {
            (at.y, *velocity) = (floor.min(at.y), Vec2::ZERO);
        }
    }

    /// The load's centre and radius, in metres.
    pub fn place(&self) -> Option<(Vec2, f32)> {
        self.load.map(|(at, _, radius)| (at, radius))
    }

    /// A ghost's load is only an outline in its colour.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody, ghost: Option<Color>) {
        let Some((at, radius)) = self.place() else { return };
        let [from, to] = [body.at, at].map(|end| frame.camera.at(end));
        let up = if self.line.is_some() { (from - to).normalize_or(-Vec2::Y) } else { -Vec2::Y };
        if let Some(color) = ghost {
            canvas.line(from, to, 1.0, color.fade(0.5));
            return canvas.ring(to, Vec2::splat(radius * frame.camera.zoom), 1.2, color.fade(0.8));
        }
        if let Some(length) = self.line {
            let eye = at + up * vec2(1.0, -1.0) * 1.3 * radius;
            draw_line(canvas, frame, [body.at, eye], length - 1.3 * radius, self.since_snap);
        }
        draw_load(canvas, frame, &frame.world.config().loads[self.index], at, up, true);
    }
}
