//! Everything behind the plane of the flight: the sky, and distant hills, plains or sea. Nothing here can be hit.

mod coast;
mod far;
mod planets;
mod sky;
mod space;

pub(crate) use far::Seascape;
pub(crate) use planets::{depth, globe};

use coast::CoastBackground;
use far::FarScenery;
use sky::SkyLayer;
use space::SpaceSky;

use super::frame::{Frame, Palette};
use super::random::EffectRandom;
use super::water::Waters;
use crate::app::paint::{Canvas, Rect, Shader};

pub(super) struct Background {
    sky: SkyLayer,
    coast: CoastBackground,
    /// Replaces the clouds and the sun on a world with no air.
    space: Option<SpaceSky>,
    /// Replaces the coast on the Moon, Mars and Europa.
    far: Option<FarScenery>,
}

impl Background {
    pub fn new(palette: &Palette, random: &mut EffectRandom) -> Self {
        Self {
            sky: SkyLayer::new(palette, random),
            coast: CoastBackground::new(random),
            space: SpaceSky::new(palette.orb, random),
            far: FarScenery::new(palette.landscape, random),
        }
    }

    /// Draws the background. Anything outside `area` may be culled. `in_sky` draws between the sky and the hills.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &Frame,
        area: Rect,
        waters: Waters,
        in_sky: impl FnOnce(&mut Canvas),
    ) {
        canvas.set_shader(Shader::Untextured);
        SkyLayer::draw_gradient(canvas, frame);
        canvas.set_shader(Shader::Atlas);
        match &self.space {
            Some(space) => space.draw(canvas, frame, area),
            None => self.sky.draw(canvas, frame),
        }
        in_sky(canvas);
        canvas.set_shader(Shader::Untextured);
        if let Some(far) = &self.far {
            return far.draw(canvas, frame, area);
        }
        self.coast.draw_hills(canvas, frame);
        if waters == Waters::Dry {
            return CoastBackground::draw_lowlands(canvas, frame);
        }
        CoastBackground::draw_water(canvas, frame);
        canvas.set_shader(Shader::Atlas);
        self.coast.draw_glitter(canvas, frame);
    }
}
