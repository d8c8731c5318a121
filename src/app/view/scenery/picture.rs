//! The order in which the world is drawn, from back to front.

use super::Scenery;
use crate::app::paint::{Canvas, Shader, Vec2};
use crate::app::view::frame::Frame;
use crate::app::view::land::Lighting;
use crate::app::view::particles::ParticleDepth;
use crate::app::view::{action, currents, decks, specks};

impl Scenery {
    /// Draws the whole picture, with `actors` in the plane of the flight.
    pub fn draw(&self, canvas: &mut Canvas, actors: impl FnOnce(&mut Canvas, &Frame)) {
        self.draw_with_background(canvas, |_, _| {}, actors);
    }

    /// Draws the whole picture like [`Self::draw`], with `extra_background` drawn just in front of the background.
    pub fn draw_with_background(
        &self,
        canvas: &mut Canvas,
        extra_background: impl FnOnce(&mut Canvas, &Frame),
        actors: impl FnOnce(&mut Canvas, &Frame),
    ) {
        let frame = &self.frame(canvas.size);
        let lighting = &Lighting::new(frame, &self.land, self.lamp);
        if let Some(opening) = self.land.opening(frame) {
            canvas.set_clip(Some(opening));
            self.background.draw(canvas, frame, opening, |canvas| self.weather.draw_bolt(canvas, frame));
            extra_background(canvas, frame);
            canvas.set_clip(None);
        }
        canvas.set_shader(Shader::Untextured);
        self.land.draw_caves(canvas, frame, lighting);
        lighting.draw_beam(canvas, frame, &self.land);
        canvas.set_shader(Shader::Atlas);
        self.land.draw_daylight(canvas, frame);
        lighting.draw_motes(canvas, frame);
        specks::draw(canvas, frame, if self.reduced_motion { Vec2::ZERO } else { self.rush });
        currents::draw(canvas, frame);

        decks::draw_fittings(canvas, frame);
        self.life.draw(canvas, frame);
        self.particles.draw(canvas, frame, ParticleDepth::BehindLand);
        self.moving_rocks.draw_boulders(canvas, frame, lighting);
        canvas.set_shader(Shader::Untextured);
        self.land.draw(canvas, frame, lighting);
        canvas.set_shader(Shader::Atlas);
        decks::draw_launch_slab(canvas, frame);
        action::draw_rails(canvas, frame);
        self.moving_rocks.draw_machines(canvas, frame);
        action::draw_lava_glow(canvas, frame);
        action::draw_wires(canvas, frame);
        action::draw_gates(canvas, frame);
        action::draw_loads(canvas, frame);
        actors(canvas, frame);
        decks::draw_bodies(canvas, frame);
        self.particles.draw(canvas, frame, ParticleDepth::BeforeCraft);
        self.waters.draw(canvas, frame);
        self.life.draw_in_front(canvas, frame);
        decks::draw_lights(canvas, frame);
        self.particles.draw(canvas, frame, ParticleDepth::OnWater);
        self.weather.draw(canvas, frame);
    }
}
