//! A craft's position and attitude as drawn, and its simple outline for ghosts and crowds.

use super::{BAYS, Design};
use crate::app::paint::{Canvas, Color, Vec2, vec2};
use crate::app::view::frame::{Frame, SEATS};
use crate::flight::TOP_FRACTION;

/// A point on a craft, in percent of its width and height, measured from midway between its feet.
pub(crate) type Spot = [i32; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct CraftBody {
    pub design: &'static Design,
    /// The craft's centre, in metres.
    pub at: Vec2,
    /// The tilt, in radians. A positive tilt leans right.
    pub tilt: f32,
    /// The craft's width and height, in metres.
    pub size: Vec2,
    /// How far the legs are deployed, from 0 for folded to 1 for unfolded.
    pub legs: f32,
    /// How far the body has sunk on its legs, in rocket heights.
    pub flex: f32,
    /// Whether its lamps are lit.
    pub is_powered: bool,
}

impl CraftBody {
    /// The unit vector from the craft's feet towards its top.
    pub fn axis(&self) -> Vec2 {
        let (sin, cos) = self.tilt.sin_cos();
        vec2(sin, cos)
    }

    /// The larger of the craft's width and height, in metres. It scales the flame, the dust and the crash.
    pub fn span(&self) -> f32 {
        self.size.max_element()
    }

    /// Converts a point from fractions of the craft's width and height, measured from its centre, to the world.
    pub fn point(&self, across: f32, along: f32) -> Vec2 {
        let axis = self.axis();
        self.at - axis.perp() * across * self.size.x + axis * along * self.size.y
    }

    /// The point midway between the feet.
    pub fn feet(&self) -> Vec2 {
        self.point(0.0, -0.5)
    }

    /// Converts a [`Spot`] to the world. The point sinks with the body when the legs flex.
    pub fn spot(&self, spot: Spot) -> Vec2 {
        let offset = from_centre(spot);
        self.point(offset.x, offset.y - self.flex)
    }

    /// Where passengers cling on. They take the bays that crates fill last.
    pub fn seats(&self) -> [Vec2; SEATS] {
        std::array::from_fn(|seat| self.spot(self.design.bays[BAYS - 1 - seat % BAYS]))
    }

    /// The point midway between the nozzles, where the exhaust leaves the craft.
    pub fn tail(&self) -> Vec2 {
        self.spot([0, self.design.engines.nozzles[0][1]])
    }

    /// The corners of the outline.
    pub fn corners(&self) -> [Vec2; 4] {
        let top = TOP_FRACTION as f32 / 2.0;
        [(-0.5, -0.5), (0.5, -0.5), (top, 0.5), (-top, 0.5)].map(|(across, along)| self.point(across, along))
    }

    /// Draws the craft as a translucent outline, to show another flight than the player's.
    pub fn draw_ghost(&self, canvas: &mut Canvas, frame: &Frame, throttle: f32, color: Color) {
        let hull = self.hull(frame);
        canvas.polygon(&hull[1..], color.fade(0.25));
        canvas.path(&hull, 1.2, color.fade(0.8));
        self.draw_plain_legs(canvas, frame, color.fade(0.8));
        self.draw_plain_flames(canvas, frame, throttle, color.fade(0.48 * throttle));
    }

    /// Draws the craft as a flat shape with a flame, which is cheap enough to do for hundreds of craft.
    pub fn draw_silhouette(&self, canvas: &mut Canvas, frame: &Frame, throttle: f32, color: Color) {
        if throttle > 0.0 {
            self.draw_plain_flames(canvas, frame, 0.4 + 0.9 * throttle, Color::FLAME.fade(0.6));
        }
        canvas.polygon(&self.hull(frame)[1..], color);
        self.draw_plain_legs(canvas, frame, color);
    }

    /// Returns the hull's outline in the picture, closed by repeating the first point.
    fn hull(&self, frame: &Frame) -> Vec<Vec2> {
        let hull = self.design.hull;
        let on = |side: i32| move |&[x, y]: &Spot| frame.camera.at(self.spot([side * x, y]));
        let (right, left) = (hull.iter().map(on(1)), hull.iter().rev().map(on(-1)));
        right.chain(left).chain(hull.first().map(on(1))).collect()
    }

    fn draw_plain_legs(&self, canvas: &mut Canvas, frame: &Frame, color: Color) {
        for side in [-1, 1] {
            let leg = self.design.leg.iter().map(|&[x, y]| frame.camera.at(self.spot([side * x, y])));
            canvas.path(&leg.collect::<Vec<_>>(), 1.2, color);
        }
    }

    fn draw_plain_flames(&self, canvas: &mut Canvas, frame: &Frame, throttle: f32, color: Color) {
        let engines = &self.design.engines;
        let (length, mouth) = (0.6 * throttle, self.axis().perp() * engines.mouth * self.size.x);
        for &nozzle in engines.nozzles {
            let root = self.spot(nozzle);
            let flame = [root - mouth, root + mouth, root - self.axis() * length * self.span()];
            canvas.polygon(&flame.map(|place| frame.camera.at(place)), color);
        }
    }
}

/// Converts a [`Spot`] to fractions of the craft's width and height, measured from its centre.
pub(crate) fn from_centre(spot: Spot) -> Vec2 {
    to_vec2(spot) / 100.0 - vec2(0.0, 0.5)
}

pub(super) fn to_vec2([x, y]: Spot) -> Vec2 {
    vec2(x as f32, y as f32)
}
