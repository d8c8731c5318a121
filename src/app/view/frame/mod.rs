//! What every part of the picture is told about one frame: the camera, the colours and the light.

mod camera;
mod light;
mod palette;
mod progress;

pub(crate) use camera::Camera;
pub(crate) use light::PointLight;
pub(crate) use palette::{Landscape, Orb, Palette};
pub(crate) use progress::RouteProgress;

use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::flight::{Boat, World};
use crate::geometry::Span;
use crate::random::Noise;

/// All that the parts of the picture need to know about one frame.
pub(crate) struct Frame<'a> {
    pub world: &'a World,
    pub camera: Camera,
    pub palette: Palette,
    pub clock: f64,
    pub boat: Boat,
    pub time: f32,
    pub wind: f32,
    pub air_travel: f32,
    pub light: PointLight,
    /// Lightning.
    pub flash: Color,
    pub deck_lights: Color,
    pub progress: RouteProgress,
    /// From 0 to 1, by the graphics quality.
    pub detail: f32,
    pub texture: &'a Noise,
    /// The middle of the pad, and its extent if it is to be built on.
    pub pad: Vec2,
    pub launch_pad: Option<Span>,
}

impl Frame<'_> {
    pub fn water_level(&self) -> f32 {
        self.world.config().terrain.water_level as f32
    }

    /// 1 if the sun is well to the right of this point of the picture, and -1 if well to the left.
    pub fn sun_side(&self, x: f32) -> f32 {
        ((self.orb().x - x) / (0.12 * self.camera.size.x)).clamp(-1.0, 1.0)
    }

    /// A small light of `radius` metres, with a halo that is stronger in the dark.
    pub fn lamp(&self, canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
        let radius = (radius * self.camera.zoom).max(0.8 * self.camera.backdrop_scale().min(1.0));
        canvas.glow(at, 10.0 * radius, color.light(mix(0.35, 0.95, self.palette.darkness)));
        canvas.disc(at, radius, color + color.light(0.6));
    }

    /// A red lamp that flashes.
    pub fn beacon(&self, canvas: &mut Canvas, at: Vec2, radius: f32) {
        let blink = 0.35 + 0.65 * ease(-0.2, 0.5, (2.4 * self.time).sin());
        self.lamp(canvas, at, radius, Color::hex(0xff5a5a).fade(blink));
    }

    /// Where the sun or moon is in the picture.
    pub fn orb(&self) -> Vec2 {
        let [across, up] = self.palette.orb_at;
        vec2((across - 0.06 * self.camera.slide) * self.camera.size.x, self.camera.horizon * (1.0 - up))
    }

    /// The clear sky's colour at a point, with the halo of the sun and any lightning.
    #[inline]
    pub fn sky_color(&self, at: Vec2) -> Color {
        let offset = (at - self.orb()) / self.camera.backdrop_scale();
        let flat = 1.0 + 1.3 * ease(0.3, 0.0, self.palette.orb_at[1]);
        let distance = (offset * vec2(1.0, flat)).length();
        let halo = 0.5 * (-distance / 330.0).exp() + 0.5 * (-(distance / 130.0).powi(2)).exp();
        let clear = self.palette.sky_at(at.y / self.camera.horizon);
        let warmed = clear + self.palette.sky[3].light(0.3 * halo * self.palette.halo);
        warmed.mix(self.palette.sun, halo * halo.sqrt() * self.palette.halo) + self.flash.light(0.2)
    }
}
