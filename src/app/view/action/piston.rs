//! Draws the piston that drives a sliding machine. It cannot be hit, so a machine has one only where there is rock
//! to set it in.

use super::INK;
use crate::app::paint::{Canvas, Color, Vec2};
use crate::app::view::frame::Frame;
use crate::app::view::place_of;
use crate::flight::{Layers, Mover, When, World};
use crate::geometry::{BoundingBox, Point};

const HOUSING: Color = Color::hex(0x232845);
const CYLINDER: Color = Color::hex(0xe8952e);
const ROD: Color = Color::hex(0xdfe6ff);
/// How many places along a piston are checked for being in rock.
const CHECKS: u32 = 12;

pub(super) struct Piston {
    /// Where the rod joins the machine before that has moved.
    joint: Point,
    /// The direction from the joint to the cylinder.
    way: Point,
    /// Where the rod enters the cylinder, and how far from there the joint ever goes, in metres.
    mouth: Point,
    stroke: f64,
    /// The width of the cylinder, in metres.
    width: f64,
}

impl Piston {
    /// The piston of a machine that slides `by` so much, at whichever end of its way lies in rock.
    pub fn of(mover: &Mover, by: Point, craft_size: f64, world: &World) -> Option<Self> {
        let along = by.direction()?;
        let middle = (mover.home.corners()[0] + mover.home.corners()[2]) * 0.5;
        let reach = |way: Point| mover.outline.iter().map(|&at| (at - middle).dot(way)).fold(0.0, f64::max);
        let width = (0.9 * reach(along.turned_right())).min(craft_size);
        let rock = world.obstacles(When::Always).only(Layers::GROUND | Layers::ROCKS);
        let ends = [(along * -1.0, Point::ZERO), (along, by)].map(|(way, offset)| {
            let joint = middle + way * reach(way);
            Self { joint, way, mouth: joint + offset, stroke: by.length(), width }
        });
        ends.into_iter().find(|piston| {
            let [from, to] = piston.housing();
            let mut places =
                (0..=CHECKS).map(|step| from + (to - from) * (f64::from(step) / f64::from(CHECKS)));
            places.all(|at| rock.overlaps(BoundingBox::of([at]).grown(0.5)))
        })
    }

    /// The two ends of the recess that holds the rod and the cylinder.
    fn housing(&self) -> [Point; 2] {
        [self.mouth - self.way * self.stroke, self.mouth + self.way * (2.4 * self.width)]
    }

    /// `offset` is how far the machine has moved.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, offset: Point) {
        let (camera, [deepest, end]) = (&frame.camera, self.housing());
        let shown = |at: Point| camera.at(place_of(at));
        let width = self.width as f32 * camera.zoom;
        let light = Color::WHITE.mix(frame.palette.white(), 0.45);
        let mut bar = |from: Point, to: Point, width: f32, color: Color, gloss: f32| {
            let (from, to) = (shown(from), shown(to));
            let aside: Vec2 = (to - from).normalize_or_zero().perp() * width / 2.0;
            canvas.line(from, to, width + 3.0, INK);
            let across = [(-1.0, -0.5), (-0.35, 1.0), (0.2, 0.0), (1.0, -1.0)];
            canvas.grid(across.len(), 2, |column, row| {
                let (side, shine) = across[column];
                ([from, to][row] + aside * side, (color * light).shade(1.0 + gloss * shine))
            });
        };
        bar(deepest, end, 1.8 * width, HOUSING, -0.2);
        bar(self.joint + offset - self.way * self.width, self.mouth, 0.36 * width, ROD, 0.4);
        bar(
            self.mouth + self.way * (0.2 * self.width),
            end - self.way * (0.3 * self.width),
            width,
            CYLINDER,
            0.35,
        );
        bar(self.mouth, self.mouth + self.way * (0.3 * self.width), 1.2 * width, ROD.shade(0.6), 0.4);
    }
}
