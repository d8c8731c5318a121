//! What every part of the picture is told about one frame: the camera, the colours and the light.

mod camera;
mod light;
mod palette;

pub(crate) use camera::Camera;
pub(crate) use light::PointLight;
pub(crate) use palette::{Air, Globe, Orb, Palette};

pub(crate) use crate::config::Landscape;

use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::flight::{ActionState, Boat, DeckId, World};
use crate::geometry::Span;
use crate::random::Noise;

/// All that the parts of the picture need to know about one frame.
pub(crate) struct Frame<'a> {
    pub world: &'a World,
    pub camera: Camera,
    pub palette: Palette,
    /// The flight's time since lift-off, in seconds.
    pub clock: f64,
    pub boat: Boat,
    /// The time for which the scenery has been shown, in seconds. It drives animations, as it never jumps or rewinds.
    pub time: f32,
    /// The wind's speed, in m/s.
    pub wind: f32,
    /// How far the wind has moved the air during `time`, in metres.
    pub air_travel: f32,
    pub light: PointLight,
    /// The colour of the lightning's flash, which is transparent between strikes.
    pub flash: Color,
    pub deck_lights: Color,
    pub progress: RouteProgress,
    /// The level of detail, from 0 to 1, set by the graphics quality.
    pub detail: f32,
    pub noise: &'a Noise,
    /// The middle of the launch pad, in metres.
    pub pad: Vec2,
    /// The launch pad's extent, if the launch site is to be drawn on it.
    pub launch_pad: Option<Span>,
}

impl Frame<'_> {
    /// Whether the graphics quality is at its lowest, where costly decoration is thinned out.
    pub fn is_low_detail(&self) -> bool {
        self.detail < 0.5
    }

    /// The step through a list of decorations: 2 at low detail, to skip every other one, and otherwise 1.
    pub fn stride(&self) -> usize {
        if self.is_low_detail() { 2 } else { 1 }
    }

    /// The way that weather drifts: 1 to the right and -1 to the left. Gusts do not turn it.
    pub fn downwind(&self) -> f32 {
        (self.world.config().wind.speed as f32).signum()
    }

    pub fn noise_at(&self, x: f32) -> f32 {
        self.noise.at(x.into()) as f32
    }

    /// Smooth noise that changes over time at `rate`. Each `offset` gives a different sequence.
    pub fn flicker(&self, rate: f32, offset: f32) -> f32 {
        self.noise_at(rate * self.time + offset)
    }

    /// The height of the water's surface at `x`, including waves, in metres.
    pub fn water(&self, x: f32) -> f32 {
        self.world.water(x.into(), self.clock) as f32
    }

    pub fn water_level(&self) -> f32 {
        self.world.config().terrain.water_level as f32
    }

    /// Returns 1 if the sun is well to the right of `x` in the picture, -1 if it is well to the left, and blends
    /// between.
    pub fn sun_side(&self, x: f32) -> f32 {
        let sun = self.in_sky(self.palette.bare_sun.unwrap_or(self.palette.orb_at));
        ((sun.x - x) / (0.12 * self.camera.size.x)).clamp(-1.0, 1.0)
    }

    /// Draws a small light of `radius` metres, with a halo that is stronger in the dark.
    pub fn lamp(&self, canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
        let radius = (radius * self.camera.zoom).max(0.8 * self.camera.backdrop_scale().min(1.0));
        canvas.glow(at, 10.0 * radius, color.light(mix(0.35, 0.95, self.palette.darkness)));
        canvas.disc(at, radius, color + color.light(0.6));
    }

    /// Draws a flashing red lamp.
    pub fn beacon(&self, canvas: &mut Canvas, at: Vec2, radius: f32) {
        let blink = 0.35 + 0.65 * ease(-0.2, 0.5, (2.4 * self.time).sin());
        self.lamp(canvas, at, radius, Color::hex(0xff5a5a).fade(blink));
    }

    /// Where the sun or moon is in the picture.
    pub fn orb(&self) -> Vec2 {
        self.in_sky(self.palette.orb_at)
    }

    /// Converts fractions of the picture's width and of the sky's height above the horizon to a point of the picture.
    pub fn in_sky(&self, [across, up]: [f32; 2]) -> Vec2 {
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

/// How far the followed craft has got along its route, which the decks and the props show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RouteProgress {
    /// The deck to land on next. It is `None` when there is no craft, and then every deck is lit as a target.
    pub target: Option<DeckId>,
    pub standing: Option<DeckId>,
    pub stops_made: usize,
    /// Whether the crates of the last stop are still being moved.
    pub is_loading: bool,
    /// The gates that the craft has passed, and where the loads are.
    pub action: Option<ActionState>,
    /// The gate that was last passed, and the seconds since.
    pub last_gate: Option<(usize, f32)>,
    /// The deck that was last touched safely, and the seconds since.
    pub last_touchdown: Option<(DeckId, f32)>,
    /// The craft's centre, in metres.
    pub craft: Option<Vec2>,
    /// Where each passenger clings to the craft, in metres.
    pub seats: [Vec2; SEATS],
    pub fate: Fate,
}

/// The most passengers that a craft shows.
pub(crate) const SEATS: usize = 4;

/// How the followed craft's flight stands, as onlookers see it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Fate {
    #[default]
    Flying,
    Landed,
    Lost,
}

impl RouteProgress {
    pub fn is_target(&self, deck: DeckId) -> bool {
        self.target.is_none_or(|target| target == deck)
    }
}
