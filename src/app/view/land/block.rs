//! A rock that is painted apart from the land, because it moves or is made of something else.

use super::context::LandContext;
use super::cover::SkyCover;
use super::solids::LandShapes;
use super::stone::Stone;
use super::surface::{RockOutline, edges};
use super::{Detail, LandPainting, Lighting, view};
use crate::app::paint::{Canvas, Rect, Vec2, bounds};
use crate::app::view::frame::{Frame, Palette};
use crate::app::view::water::Waters;
use crate::config::{Constants, RockConfig, RockMaterial};

/// Facets are enlarged until a block has at most about this many cells, and its outline is at most this many facets
/// long. There may be 200 blocks.
const MAX_CELLS: f32 = 120.0;
const MAX_FACETS_ALONG: f32 = 60.0;

pub(in crate::app::view) struct Block {
    painting: LandPainting,
    /// A box that holds the rock before it has moved, in metres.
    home: Rect,
}

impl Block {
    /// Paints a rock in its own material, or else in the ground's.
    pub fn new(rock: &RockConfig, config: &Constants) -> Self {
        let (palette, solids) = (Palette::of(config.look.sky), LandShapes::of_rock(&rock.points));
        let material: RockMaterial = rock.material.unwrap_or(Stone::native_material(palette.landscape));
        let home = solids.detailed;
        let length: f32 = edges(&solids.rocks[0]).map(|[from, to]| from.distance(to)).sum();
        let facet = (0.6 * super::usual_facet(config))
            .max((home.w * home.h / MAX_CELLS).sqrt())
            .max(length / MAX_FACETS_ALONG);
        let context = LandContext {
            stone: Stone::of(material, &palette),
            light_from: palette.light_from,
            cover: SkyCover::default(),
            detailed: home,
            plain_below: f32::MIN,
            facet,
            waters: Waters::Dry,
            water_level: 0.0,
        };
        let surface =
            RockOutline::new(if solids.is_tangled { &[] } else { &solids.rocks }, home, 0.6 * facet);
        Self { painting: LandPainting::new(&context, &solids, &surface, Detail::Full), home }
    }

    /// `moved` takes a point of the rock to where it now is in the world.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &Frame,
        lighting: &Lighting,
        moved: impl Fn(Vec2) -> Vec2,
    ) {
        let (middle, reach) = (moved(self.home.center()), self.home.size().length() / 2.0);
        if view(frame).overlaps(&bounds([middle - reach, middle + reach])) {
            self.painting.draw(canvas, frame, self.home, lighting, moved);
        }
    }
}
