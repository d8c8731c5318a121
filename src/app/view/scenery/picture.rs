//! The order in which the world is drawn, from back to front.

use super::{Frame, Scenery};
use crate::app::paint::{Canvas, Rect, Shader};
use crate::app::view::background::Background;
use crate::app::view::lamp::Lighting;
use crate::app::view::particles::Layer;
use crate::app::view::sea::Waters;
use crate::app::view::sky::SkyLayer;
use crate::app::view::{boat, currents, lake, launch_site, sea};

impl Scenery {
    /// Draws the whole picture, with `actors` in the plane of the flight.
    pub fn draw(&self, canvas: &mut Canvas, actors: impl FnOnce(&mut Canvas, &Frame)) {
        self.draw_with_distance(canvas, |_, _| {}, actors);
    }

    /// The same, with more in the distance.
    pub fn draw_with_distance(
        &self,
        canvas: &mut Canvas,
        distance: impl FnOnce(&mut Canvas, &Frame),
        actors: impl FnOnce(&mut Canvas, &Frame),
    ) {
        let frame = &self.frame(canvas.size);
        let lighting = &Lighting::new(frame, &self.land, self.lamp);
        if let Some(opening) = self.land.opening(frame) {
            canvas.set_clip(Some(opening));
            self.draw_distance(canvas, frame, opening);
            distance(canvas, frame);
            canvas.set_clip(None);
        }
        canvas.set_shader(Shader::Wash);
        self.land.draw_cave_walls(canvas, frame, lighting);
        lighting.draw_beam(canvas, frame, &self.land);
        canvas.set_shader(Shader::Atlas);
        self.land.draw_daylight(canvas, frame);
        lighting.draw_motes(canvas, frame);
        currents::draw(canvas, frame);

        launch_site::draw(canvas, frame);
        boat::draw_fittings(canvas, frame);
        self.particles.draw(canvas, frame, Layer::BehindLand);
        canvas.set_shader(Shader::Wash);
        self.land.draw(canvas, frame, lighting);
        canvas.set_shader(Shader::Atlas);
        launch_site::draw_slab(canvas, frame);
        actors(canvas, frame);
        boat::draw_hull(canvas, frame);
        self.particles.draw(canvas, frame, Layer::BeforeCraft);
        match self.waters {
            Waters::Dry => {}
            Waters::Lakes => lake::draw(canvas, frame),
            Waters::Sea => sea::draw(canvas, frame),
        }
        boat::draw_lights(canvas, frame);
        self.particles.draw(canvas, frame, Layer::OnWater);
        self.weather.draw(canvas, frame);
    }

    fn draw_distance(&self, canvas: &mut Canvas, frame: &Frame, opening: Rect) {
        canvas.set_shader(Shader::Wash);
        SkyLayer::draw_gradient(canvas, frame);
        canvas.set_shader(Shader::Atlas);
        match &self.space {
            Some(space) => space.draw(canvas, frame, opening),
            None => self.sky.draw(canvas, frame),
        }
        self.weather.draw_bolt(canvas, frame);
        canvas.set_shader(Shader::Wash);
        if let Some(far) = &self.far {
            return far.draw(canvas, frame, opening);
        }
        self.background.draw_hills(canvas, frame);
        if self.waters == Waters::Dry {
            return Background::draw_lowlands(canvas, frame);
        }
        Background::draw_water(canvas, frame);
        canvas.set_shader(Shader::Atlas);
        self.background.draw_glitter(canvas, frame);
    }
}
