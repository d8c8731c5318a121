//! The ground and the rocks, drawn as one body where the rules have them: patterned, sharp and with a bright crust.

mod arches;
mod block;
mod body;
mod cave;
mod context;
mod convex;
mod cover;
mod crust;
mod lattice;
mod lighting;
mod marks;
mod openings;
mod solids;
mod stone;
mod surface;
#[cfg(test)]
mod tests;

pub(super) use block::Block;
pub(crate) use lighting::{Lamp, Lighting};

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use arches::Arches;
use cave::Cave;
use context::LandContext;
use cover::SkyCover;
use crust::Crust;
use openings::Openings;
use solids::LandShapes;
use stone::Stone;
use surface::{RockOutline, detailed_part, edges};

use super::frame::{Frame, Palette};
use super::water::Waters;
use crate::app::paint::{CachedMesh, Canvas, MeshPoint, Rect, Vec2, bounds, vec2};
use crate::config::{Config, Constants};
use crate::flight::World;

/// How far the finest painting may differ from the rules' land, in metres. Each coarser level allows four times more.
const TOLERANCE_M: f32 = 0.08;
const COARSER_PAINTINGS: usize = 6;
/// A surface with fewer points than this is cheap enough to draw in full at any zoom.
const FEW_POINTS: usize = 2500;
/// A coarser painting whose surface still has more points than this is painted without facets on its rocks.
const MANY_POINTS: usize = 3500;
/// Facets are enlarged until the land has at most about this many cells, and its surface is at most this many facets
/// long.
const MAX_CELLS: f32 = 7000.0;
const MAX_FACETS_ALONG: f32 = 1200.0;

pub(super) struct Land {
    config: Config,
    seed: u64,
    context: LandContext,
    surface: RockOutline,
    /// The still rocks that are not of the ground's material.
    blocks: Vec<Block>,
    arches: Arches,
    cave: Cave,
    /// Where the background shows through. It is `None` in a world with no rocks, or with tangled ones.
    openings: Option<Openings>,
    finest: LandPainting,
    coarser: [OnceLock<LandPainting>; COARSER_PAINTINGS],
}

struct LandPainting {
    body: CachedMesh,
    crust: Crust,
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    /// The rocks have no facets.
    Plain,
}

impl LandPainting {
    fn new(context: &LandContext, solids: &LandShapes, surface: &RockOutline, detail: Detail) -> Self {
        let detail = if solids.is_tangled { Detail::Plain } else { detail };
        Self { body: body::paint(context, solids, surface, detail), crust: Crust::new(context, surface) }
    }

    /// Draws the part that is in `view`. `moved` takes a point of the painting to where it now is in the world.
    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &Frame,
        view: Rect,
        lighting: &Lighting,
        moved: impl Fn(Vec2) -> Vec2,
    ) {
        self.body.draw(canvas, view, |point| {
            let point = MeshPoint { at: moved(point.at), ..*point };
            (frame.camera.at(point.at), lighting.lit(&point))
        });
        self.crust.draw(canvas, &frame.camera, view, lighting, moved);
    }
}

impl Land {
    /// Returns the world's land. The last one is cached, since every retry and every seek in a replay asks for it
    /// again.
    pub fn of(world: &World) -> Arc<Self> {
        thread_local!(static LAST: RefCell<Option<Arc<Land>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|land| land.seed != world.seed() || land.config != *world.config());
            Arc::clone(last.get_or_insert_with(|| Arc::new(Self::new(world))))
        })
    }

    fn new(world: &World) -> Self {
        let config = world.config();
        let (palette, solids) = (Palette::of(config.look.sky), LandShapes::of(world, TOLERANCE_M));
        let (rings, detailed) = (solids.surface(), solids.detailed);
        let exposed =
            rings.iter().flat_map(|ring| edges(ring)).filter_map(|edge| detailed_part(edge, detailed));
        let length: f32 = exposed.map(|[from, to]| from.distance(to)).sum();
        let facet = usual_facet(config)
            .max((detailed.w * detailed.h / MAX_CELLS).sqrt())
            .max(length / MAX_FACETS_ALONG);
        let surface = RockOutline::new(&rings, detailed, 0.6 * facet);
        let roofs = if solids.is_tangled { Vec::new() } else { solids.rock_pieces() };
        let native = Stone::native_material(palette.landscape);
        let foreign =
            config.still_rocks().filter(|rock| rock.material.is_some_and(|material| material != native));
        let context = LandContext {
            stone: Stone::of(native, &palette),
            light_from: palette.light_from,
            cover: SkyCover::new(&solids, &roofs, &surface, 0.6 * facet),
            detailed,
            plain_below: detailed.y,
            facet,
            waters: Waters::of(world),
            water_level: config.terrain.water_level as f32,
        };
        Self {
            config: config.clone(),
            seed: world.seed(),
            blocks: foreign.map(|rock| Block::new(rock, config)).collect(),
            arches: Arches::new(config, &solids),
            cave: Cave::new(&context, &palette, &solids, &surface),
            openings: (!roofs.is_empty()).then(|| Openings::new(&context.cover, &surface)),
            finest: LandPainting::new(&context, &solids, &surface, Detail::Full),
            coarser: Default::default(),
            context,
            surface,
        }
    }

    /// How dark a position is, from 0 in daylight to 1 deep in a cave.
    pub fn darkness(&self, at: Vec2) -> f32 {
        self.context.cover.enclosure(at) * (1.0 - 0.6 * self.context.cover.daylight(at))
    }

    /// How far a ray goes along the unit vector `direction` before it meets the land, up to `reach`.
    pub fn raycast(&self, from: Vec2, direction: Vec2, reach: f32) -> f32 {
        self.surface.raycast(from, direction, reach)
    }

    /// Returns the part of the picture in which the background may show, or `None` if the land and its caves hide it
    /// all.
    pub fn opening(&self, frame: &Frame) -> Option<Rect> {
        let (view, camera) = (view(frame), &frame.camera);
        let open = match &self.openings {
            _ if self.context.visibility(view.point()) < 1.0 => view,
            Some(openings) => openings.around(&self.context.cover, view)?,
            None => {
                let ground = frame.world.ground();
                let [left, right] =
                    [view.left() - 1.0, view.right() + 1.0].map(|x| (x as usize).min(ground.len() - 1));
                let lowest = ground[left..=right].iter().copied().fold(f64::MAX, f64::min) as f32;
                bounds([vec2(view.left(), lowest - 1.0 - 3.0 / camera.zoom), view.point() + view.size()])
            }
        };
        let open = bounds([open.point(), open.point() + open.size()].map(|corner| camera.at(corner)));
        open.intersect(Rect::new(0.0, 0.0, camera.size.x, camera.size.y))
    }

    /// Draws what lies behind the rocks: the far legs of arches, and the darkness of caves.
    pub fn draw_caves(&self, canvas: &mut Canvas, frame: &Frame, lighting: &Lighting) {
        self.arches.draw(canvas, frame);
        self.cave.draw_darkness(canvas, frame, view(frame), lighting);
    }

    pub fn draw_daylight(&self, canvas: &mut Canvas, frame: &Frame) {
        self.cave.draw_shafts(canvas, frame, &self.context);
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, lighting: &Lighting) {
        self.blocks.iter().for_each(|block| block.draw(canvas, frame, lighting, |at| at));
        self.painting(frame.world, frame.camera.zoom).draw(canvas, frame, view(frame), lighting, |at| at);
    }

    pub fn prepare_for(&self, world: &World, zoom: f32) {
        self.painting(world, zoom);
    }

    /// Returns the coarsest level of detail that is accurate to one point at this zoom, and paints it on first use.
    fn painting(&self, world: &World, zoom: f32) -> &LandPainting {
        let tolerance = |level: usize| TOLERANCE_M * 4f32.powi(level as i32 + 1);
        let is_cheap = self.surface.point_count() < FEW_POINTS;
        match (0..COARSER_PAINTINGS).rfind(|&level| !is_cheap && tolerance(level) * zoom < 1.0) {
            None => &self.finest,
            Some(level) => self.coarser[level].get_or_init(|| {
                let solids = LandShapes::of(world, tolerance(level));
                let surface = RockOutline::new(&solids.surface(), solids.detailed, self.surface.step);
                let detail = if surface.point_count() > MANY_POINTS { Detail::Plain } else { Detail::Full };
                LandPainting::new(&self.context, &solids, &surface, detail)
            }),
        }
    }
}

/// The size of a facet, in metres, unless the land is too large for it. It suits the craft.
fn usual_facet(config: &Constants) -> f32 {
    (config.rocket.width.min(config.rocket.height) as f32).clamp(4.0, 12.0)
}

/// The part of the world that is in the picture, and a little more.
fn view(frame: &Frame) -> Rect {
    bounds([Vec2::splat(-4.0), frame.camera.size + 4.0].map(|corner| frame.camera.place(corner)))
}
