//! Draws the engine's flame, which is the brightest thing in the picture.

use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::fleet::CraftBody;
use crate::app::view::frame::{Frame, Landscape, PointLight};

const SLICES: usize = 14;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flame {
    /// The throttle, smoothed over time.
    pub level: f32,
    /// The distance from the nozzle to whatever the exhaust hits, in metres.
    pub clearance: f32,
}

/// The colours of a flame in one world.
#[derive(Clone, Copy)]
pub(super) struct FlameColors {
    pub outer: Color,
    pub inner: Color,
    /// The colour of the glow around the flame.
    pub halo: Color,
    /// The colour of the light that the flame casts on nearby things.
    pub light: Color,
}

impl FlameColors {
    pub fn of(landscape: Landscape) -> Self {
        let [outer, inner, halo, light] = match landscape {
            Landscape::Coast => [Color::FLAME, Color::FLAME_INNER, Color::FLAME, PointLight::FIRE],
            Landscape::Moon => [0x4a6cff, 0x9cc0ff, 0x26357f, 0x6c84c8].map(Color::hex),
            // Orange would be lost against this sky.
            Landscape::Mars => [0x6a48e0, 0xb8b0ff, 0x3c2c70, 0xb07c48].map(Color::hex),
            Landscape::Ice => [0xff8a3c, 0xffd98a, 0xb85c24, 0xffa860].map(Color::hex),
        };
        Self { outer, inner, halo, light }
    }
}

/// One nozzle's jet. All lengths are in points.
struct Jet {
    root: Vec2,
    down: Vec2,
    length: f32,
    clearance: f32,
    /// The jet's half-width at the nozzle.
    mouth: f32,
    level: f32,
    colors: FlameColors,
    /// An offset into the noise, which keeps two jets from flickering in step.
    phase: f32,
}

impl Flame {
    /// The flame's length when nothing is in its way, in metres.
    pub fn length(&self, body: &CraftBody) -> f32 {
        body.span() * mix(0.16, 1.0, self.level) * ease(0.0, 0.1, self.level).max(0.4)
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        if self.level < 0.01 {
            return;
        }
        let (zoom, engines, landscape) = (frame.camera.zoom, &body.design.engines, frame.palette.landscape);
        let whole = Jet {
            root: frame.camera.at(body.tail()),
            down: body.axis() * vec2(-1.0, 1.0),
            length: self.length(body) * (1.0 + 0.09 * frame.flicker(31.0, 0.0)) * zoom,
            clearance: self.clearance * zoom,
            mouth: (engines.mouth * body.size.x * zoom).max(1.5),
            level: self.level,
            colors: FlameColors::of(landscape),
            phase: 0.0,
        };
        whole.draw_halo(canvas, frame);
        for (number, &nozzle) in engines.nozzles.iter().enumerate() {
            let jet = Jet { root: frame.camera.at(body.spot(nozzle)), phase: 37.0 * number as f32, ..whole };
            if landscape.has_air() {
                jet.draw_core(canvas, frame);
                jet.draw_shock_diamonds(canvas);
            } else {
                jet.draw_plume(canvas, frame, engines.nozzles.len() as f32);
                Jet { length: 1.1 * jet.length, mouth: 0.85 * jet.mouth, ..jet }.draw_core(canvas, frame);
            }
        }
        whole.draw_splash(canvas, frame);
    }
}

impl Jet {
    fn strength(&self) -> f32 {
        ease(0.0, 0.08, self.level)
    }

    fn draw_halo(&self, canvas: &mut Canvas, frame: &Frame) {
        let halo = mix(0.4, 0.8, frame.palette.darkness) * mix(0.3, 1.0, self.level) * self.strength();
        let centre = self.root + self.down * (0.3 * self.length).min(self.clearance);
        canvas.glow(centre, self.length * mix(1.0, 1.7, frame.detail), self.colors.halo.light(halo));
    }

    /// Draws the body of the flame. In air it bulges and wavers, and in a vacuum it is a steadier cone.
    fn draw_core(&self, canvas: &mut Canvas, frame: &Frame) {
        let Self { root, down, clearance, colors, .. } = *self;
        let (air, swell, sheath) =
            if frame.palette.landscape.has_air() { (1.0, 1.0, 0.85) } else { (0.2, 0.8, 0.6) };
        let layers = [
            (colors.outer, 1.0, 2.1 * swell, sheath),
            (colors.inner, 0.72, 1.4, 0.8),
            (Color::WHITE, 0.44, 0.9, 0.9),
        ];
        for (color, reach, girth, opacity) in layers {
            let (reach, color) = (reach * self.length, color.fade(opacity) + color.light(0.25));
            let (mut middle, mut half, mut solid) = (root, Vec2::ZERO, 0.0);
            canvas.grid(SLICES, 5, |slice, across| {
                if across == 0 {
                    let distance = slice as f32 / (SLICES - 1) as f32 * reach.min(clearance);
                    let spent = distance / reach;
                    let belly =
                        mix(1.0 / girth, 1.0, ease(0.0, 0.22, spent)) * (1.0 - spent * spent).max(0.0);
                    let splay = 1.0 + 1.6 * ease(0.22 * reach, 0.0, clearance - distance);
                    let ripple = 1.0 + 0.16 * spent * frame.flicker(24.0, 900.0 + self.phase - 5.0 * spent);
                    let sway = 0.45 * air * spent * frame.flicker(15.0, 500.0 + self.phase - 2.5 * spent);
                    middle = root + down * distance + down.perp() * sway * self.mouth;
                    half = down.perp() * girth * belly * splay * ripple * self.mouth;
                    solid = ease(1.05, 0.55, spent) * self.strength();
                }
                let opacity = [0.0, 0.9, 1.0, 0.9, 0.0][across] * solid;
                (middle + half * [-1.15, -0.6, 0.0, 0.6, 1.15][across], color.fade(opacity))
            });
        }
    }

    /// Draws the shock diamonds, the row of bright spots in a supersonic jet.
    fn draw_shock_diamonds(&self, canvas: &mut Canvas) {
        for diamond in 1..5 {
            let distance = self.length * 0.135 * diamond as f32;
            if distance < self.clearance {
                let radii = vec2(0.06 * self.length, self.mouth * (0.85 - 0.1 * diamond as f32));
                let at = self.root + self.down * distance;
                canvas.turned(Sprite::Blur, at, radii, self.down, Color::WHITE.light(0.75 * self.level));
            }
        }
    }

    /// Draws the wide, faint fan that exhaust makes in a vacuum. It is dimmed by the number of `jets` that overlap.
    fn draw_plume(&self, canvas: &mut Canvas, frame: &Frame, jets: f32) {
        const ACROSS: [f32; 9] = [-1.0, -0.8, -0.55, -0.28, 0.0, 0.28, 0.55, 0.8, 1.0];
        let reach = 1.85 * self.length;
        let streaks = ACROSS.map(|side| 1.0 + 0.3 * frame.flicker(19.0, 300.0 + self.phase + 41.0 * side));
        canvas.grid(SLICES, ACROSS.len(), |slice, across| {
            let distance = (slice as f32 / (SLICES - 1) as f32).powf(1.5) * reach.min(self.clearance);
            let (spent, side) = (distance / reach, ACROSS[across]);
            let half = 1.3 * self.mouth + 0.3 * reach * spent.powf(0.7);
            let density = (1.0 - spent).max(0.0).powi(2) / (1.0 + 2.0 * spent) * ease(1.0, 0.45, side.abs());
            let color = self.colors.inner.mix(self.colors.outer, ease(0.0, 0.35, spent));
            let glow = 0.62 * density * streaks[across] * self.strength() / jets.sqrt();
            (
                self.root + self.down * distance + self.down.perp() * side * half,
                color.fade(0.55 * glow) + color.light(0.3 * glow),
            )
        });
    }

    /// Draws the flame spreading along the surface that it hits.
    fn draw_splash(&self, canvas: &mut Canvas, frame: &Frame) {
        let spread = ease(1.25 * self.length, 0.3 * self.length, self.clearance) * self.strength();
        let strike = self.root + self.down * self.clearance;
        let wide = self.length * (0.75 + 0.1 * frame.flicker(27.0, 70.0)) * spread;
        for (color, radii) in [
            (self.colors.outer, vec2(1.0, 0.16)),
            (self.colors.inner, vec2(0.6, 0.09)),
            (Color::WHITE, vec2(0.3, 0.05)),
        ] {
            canvas.blur(strike, radii * wide, color.fade(0.5 * spread) + color.light(0.5 * spread));
        }
    }
}
