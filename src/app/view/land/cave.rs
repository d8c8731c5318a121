//! The air in a cave. It is only a smooth darkness that deepens from the mouth, with no edge or pattern, so that it is
//! never taken for rock.

use super::context::LandContext;
use super::cover::SHAFT;
use super::lighting::Lighting;
use super::solids::LandShapes;
use super::surface::RockOutline;
use crate::app::paint::{CachedMesh, Canvas, MeshPoint, PlaneNoise, Rect, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::frame::{Frame, Palette};
use crate::app::view::random::scatter;

/// The darkness hides the sky completely from this much [shade](super::cover::SkyCover::shade).
pub(super) const OPAQUE_SHADE: f32 = 0.88;
/// The side of the squares that the darkness is built from, in cells. A square that is buried or clear is left out.
const BLOCK_CELLS: usize = 4;
/// A shaft of light shows from where the air is this enclosed.
const SHAFT_BEGINS: f32 = 0.44;
const MAX_SHAFTS: usize = 120;

#[derive(Default)]
pub(super) struct Cave {
    darkness: CachedMesh,
    /// The top and bottom ends of each shaft of light.
    shafts: Vec<[Vec2; 2]>,
}

impl Cave {
    pub fn new(context: &LandContext, palette: &Palette, solids: &LandShapes, surface: &RockOutline) -> Self {
        if solids.rocks.is_empty() || solids.is_tangled {
            return Self::default();
        }
        Self { darkness: darkness(context, palette, solids, surface), shafts: shafts(context, surface) }
    }

    pub fn draw_darkness(&self, canvas: &mut Canvas, frame: &Frame, view: Rect, lighting: &Lighting) {
        self.darkness.draw(canvas, view, |point| (frame.camera.at(point.at), lighting.lit(point)));
    }

    pub fn draw_shafts(&self, canvas: &mut Canvas, frame: &Frame, context: &LandContext) {
        let camera = &frame.camera;
        let stride = frame.stride();
        for (number, shaft) in self.shafts.iter().enumerate().step_by(stride) {
            let [top, bottom] = shaft.map(|end| camera.at(end));
            let radii = vec2(
                0.62 * top.distance(bottom),
                context.facet * camera.zoom * mix(0.15, 1.1, scatter(number, 30).powi(2)),
            );
            let shimmer = 0.75 + 0.25 * (0.5 * frame.time + 9.0 * scatter(number, 31)).sin();
            let color = frame.palette.sun.light(0.06 * shimmer * stride as f32);
            if camera.sees(top.midpoint(bottom), radii.x) {
                canvas.turned(Sprite::Blur, top.midpoint(bottom), radii, SHAFT * vec2(-1.0, 1.0), color);
            }
        }
    }
}

fn darkness(
    context: &LandContext,
    palette: &Palette,
    solids: &LandShapes,
    surface: &RockOutline,
) -> CachedMesh {
    let (cover, noise, mut mesh) = (&context.cover, PlaneNoise::new(), CachedMesh::default());
    let [across, up] = [cover.columns, cover.rows].map(|cells| cells.div_ceil(BLOCK_CELLS));
    for [left, low] in
        (0..across).flat_map(|left| (0..up).map(move |low| [left, low].map(|at| at * BLOCK_CELLS)))
    {
        let place = |column: usize, row: usize| cover.place([left + column, low + row]);
        let (middle, reach) =
            (place(BLOCK_CELLS / 2, BLOCK_CELLS / 2), 0.75 * BLOCK_CELLS as f32 * cover.side);
        let is_buried = !cover.is_air(middle) && surface.distance(middle, reach) > 0.99 * reach;
        let mut corners =
            (0..=BLOCK_CELLS).flat_map(|column| (0..=BLOCK_CELLS).map(move |row| (column, row)));
        if (is_buried && context.visibility(middle - reach) == 1.0)
            || corners.all(|(column, row)| cover.shade(place(column, row)) < 0.01)
        {
            continue;
        }
        mesh.grid(BLOCK_CELLS + 1, BLOCK_CELLS + 1, |column, row| {
            let at = place(column, row);
            // Tall, blurred patches stand for chambers that lie farther back.
            let chambers = noise.layered(at / context.facet * vec2(0.22, 0.06), 2);
            let lightness = (0.36 + 0.5 * chambers + 0.5 * cover.daylight(at)).clamp(0.0, 1.0);
            let opacity = ease(0.0, OPAQUE_SHADE, cover.shade(at));
            let color = palette.cave[0].mix(palette.cave[1], lightness).fade(opacity);
            // The outermost points reach far past the world's sides, as its rocks may.
            let beyond = f32::from(left + column == across * BLOCK_CELLS) - f32::from(left + column == 0);
            MeshPoint { at: at + Vec2::X * beyond * solids.beyond, color, gloss: 0.09 * opacity }
        });
    }
    mesh
}

/// Returns the parts of the sun's rays that pass in front of the cave's wall.
fn shafts(context: &LandContext, surface: &RockOutline) -> Vec<[Vec2; 2]> {
    let (area, gap) = (context.detailed, 0.7 * context.facet);
    let shaft = |number: usize| {
        let start = vec2(area.x + (number as f32 + scatter(number, 29)) * gap, area.bottom() + context.facet);
        let length = surface.raycast(start, -SHAFT, area.h);
        let places = (0..(length / gap) as usize).map(|step| start - SHAFT * gap * step as f32);
        let top = places.into_iter().find(|&at| context.cover.enclosure(at) > SHAFT_BEGINS)?;
        let bottom = start - SHAFT * length;
        (top.distance(bottom) > 4.0 * context.facet && context.cover.enclosure(bottom) > 0.5)
            .then_some([top, bottom])
    };
    (0..(area.w / gap) as usize).filter_map(shaft).take(MAX_SHAFTS).collect()
}
