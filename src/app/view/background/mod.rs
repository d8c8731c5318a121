//! Everything behind the plane of the flight: the sky, and distant hills or sea. Nothing here can be hit, so all of it
//! is soft and faint.

mod coast;
mod planets;
mod ridges;
mod sky;
mod space;

pub(crate) use planets::{depth, globe};

use coast::CoastBackground;
use ridges::Ridges;
use sky::SkyLayer;
use space::SpaceSky;

use super::frame::{Frame, Palette};
use super::random::EffectRandom;
use super::water::Waters;
use crate::app::paint::{Canvas, Rect, Shader};

pub(super) struct Background {
    sky: SkyLayer,
    /// Replaces the clouds and the sun on a world with no air.
    space: Option<SpaceSky>,
    distance: Distance,
}

/// What lies on the horizon.
enum Distance {
    Sea(CoastBackground),
    Land(Ridges),
}

impl Background {
    pub fn new(palette: &Palette, waters: Waters, random: &mut EffectRandom) -> Self {
        Self {
            sky: SkyLayer::new(palette, random),
            distance: match waters {
                Waters::Sea => Distance::Sea(CoastBackground::new(random)),
                Waters::Dry | Waters::Lakes => Distance::Land(Ridges::new(palette.landscape, random)),
            },
            space: (!palette.landscape.has_air()).then(|| SpaceSky::new(palette.orb, random)),
        }
    }

    /// Draws the background. Anything outside `area` may be culled. `in_sky` draws between the sky and the hills.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, area: Rect, in_sky: impl FnOnce(&mut Canvas)) {
        canvas.set_shader(Shader::Untextured);
        let bottom = match self.distance {
            Distance::Sea(_) => frame.camera.horizon + 1.0,
            Distance::Land(_) => frame.camera.size.y,
        };
        self.sky.draw_gradient(canvas, frame, bottom);
        canvas.set_shader(Shader::Atlas);
        match &self.space {
            Some(space) => space.draw(canvas, frame, area),
            None => self.sky.draw(canvas, frame),
        }
        in_sky(canvas);
        canvas.set_shader(Shader::Untextured);
        match &self.distance {
            Distance::Land(ridges) => ridges.draw(canvas, frame),
            Distance::Sea(coast) => {
                coast.draw_hills(canvas, frame);
                CoastBackground::draw_water(canvas, frame);
                canvas.set_shader(Shader::Atlas);
                coast.draw_glitter(canvas, frame);
            }
        }
    }
}
