//! The ground: one height for each column, generated from the seed or given.

use std::ops::Range;

use crate::config::{Constants, Span};
use crate::physics::{lerp, smoothstep};
use crate::random::{Noise, Random, Stream};

/// Columns in a block of the coarse list that answers "is any ground near?".
const BLOCK_COLUMNS: usize = 32;
/// The pad's width, in rocket widths.
const PAD_WIDTHS: f64 = 3.6;
/// The farthest that a generated pad lies from the shore, m.
const PAD_SETBACK_M: f64 = 146.0;
/// The width of the cliff that falls to the sea, m.
const CLIFF_M: f64 = 46.0;
/// The generated sea bed's depth, m.
const SEA_DEPTH_M: f64 = 60.0;

/// The ground under the whole world.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    heights: Vec<f64>,
    /// The highest of each block of columns, and of each block of those blocks.
    block_tops: Vec<f64>,
    region_tops: Vec<f64>,
    /// From here to the right edge all ground is under water, m.
    pub last_shore: f64,
}

impl Terrain {
    pub fn new(config: &Constants, seed: u64) -> Self {
        let heights = config.given_ground().unwrap_or_else(|| generate(config, seed));
        let block_tops: Vec<_> = heights.chunks(BLOCK_COLUMNS).map(highest).collect();
        let region_tops = block_tops.chunks(BLOCK_COLUMNS).map(highest).collect();
        let last_land = heights.iter().rposition(|&height| height >= config.terrain.water_level);
        Self {
            heights,
            block_tops,
            region_tops,
            last_shore: last_land.map_or(0.0, |column| column as f64 + 1.0),
        }
    }

    pub fn heights(&self) -> &[f64] {
        &self.heights
    }

    /// The columns that a span overlaps: `floor(left)` to `ceil(right) - 1`, within the world.
    pub fn columns(&self, span: Span) -> Range<usize> {
        let count = self.heights.len();
        let whole = (span.right as usize).min(count);
        let end = whole + usize::from((whole as f64) < span.right);
        (span.left as usize).min(count)..end.min(count)
    }

    /// The highest ground under a span.
    pub fn top(&self, span: Span) -> f64 {
        highest_by_blocks(&self.heights, self.columns(span), |blocks| self.top_of_blocks(blocks))
    }

    /// A height that no ground under the span is above. It is quicker than [`Self::top`], and coarser.
    pub fn ceiling(&self, span: Span) -> f64 {
        let columns = self.columns(span);
        self.top_of_blocks(columns.start / BLOCK_COLUMNS..columns.end.div_ceil(BLOCK_COLUMNS))
    }

    fn top_of_blocks(&self, blocks: Range<usize>) -> f64 {
        highest_by_blocks(&self.block_tops, blocks, |regions| highest(&self.region_tops[regions]))
    }

    /// The longest level stretch of land, if there is land.
    pub fn pad(&self, water_level: f64) -> Option<Span> {
        let mut best: Option<Span> = None;
        let mut left = 0.0;
        for run in self.heights.chunk_by(|a, b| a == b) {
            let span = Span { left, right: left + run.len() as f64 };
            if run[0] >= water_level && best.is_none_or(|best| span.length() > best.length()) {
                best = Some(span);
            }
            left = span.right;
        }
        best
    }
}

fn highest(heights: &[f64]) -> f64 {
    heights.iter().fold(f64::NEG_INFINITY, |top, &height| if height > top { height } else { top })
}

/// The highest in a range. The whole blocks of a long one are left to `top_of_blocks`.
#[inline]
fn highest_by_blocks(
    heights: &[f64],
    range: Range<usize>,
    top_of_blocks: impl Fn(Range<usize>) -> f64,
) -> f64 {
    if range.len() < 2 * BLOCK_COLUMNS {
        return highest(&heights[range]);
    }
    let blocks = range.start.div_ceil(BLOCK_COLUMNS)..range.end / BLOCK_COLUMNS;
    let before = highest(&heights[range.start..blocks.start * BLOCK_COLUMNS]);
    let after = highest(&heights[blocks.end * BLOCK_COLUMNS..range.end]);
    before.max(top_of_blocks(blocks)).max(after)
}

/// A headland: hills behind a level pad, crags in front of it, and a cliff down to a shelving sea bed.
fn generate(config: &Constants, seed: u64) -> Vec<f64> {
    let terrain = &config.terrain;
    let noise = Noise::new(&mut Random::new(seed, Stream::Land));
    let shore = config.land_columns() as f64;
    let pad = Span::around(shore - (0.57 * shore).min(PAD_SETBACK_M), PAD_WIDTHS * config.rocket.width / 2.0);
    let cliff = CLIFF_M.min(0.25 * shore);

    let land = |x: f64| {
        let wildness = terrain.roughness * smoothstep(pad.distance_to(x) / 26.0);
        let inland = smoothstep((pad.left - x) / 110.0);
        let relief = 0.62 * noise.rugged(x / 42.0, 5) + 0.9 * inland;
        let plateau = (1.0 + wildness * relief).max(0.1);
        let brink = ((shore - x) / cliff).min(1.0);
        let ledges = wildness * 1.3 * noise.rugged(60.0 + x / 7.0, 2) * brink * (1.0 - brink);
        let face = if pad.distance_to(x) > 0.0 { lerp(smoothstep(brink), brink.sqrt(), 0.5) } else { 1.0 };
        terrain.water_level + terrain.land_height * plateau * (face + ledges).max(0.0)
    };
    let sea_bed = |x: f64| terrain.water_level - SEA_DEPTH_M * (x - shore) / (x - shore + 24.0);

    let middles = |columns: Range<u32>| columns.map(|column| f64::from(column) + 0.5);
    middles(0..shore as u32).map(land).chain(middles(shore as u32..config.world.width).map(sea_bed)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    #[test]
    fn the_top_of_a_span_of_any_length_is_its_highest_column() {
        let config = Config::default().with(["world.width=20000", "terrain.land_share=0.9"]).unwrap();
        let (terrain, mut random) = (Terrain::new(&config, 1), Random::new(1, Stream::Land));
        for reach in [0.4, 20.0, 50.0, 900.0, 1500.0, 9000.0].repeat(100) {
            let span = Span::around(random.between(0.0, 20_000.0), reach);
            let expected = highest(&terrain.heights[terrain.columns(span)]);
            assert_eq!(terrain.top(span), expected, "{span:?}");
            assert!(terrain.ceiling(span) >= expected, "{span:?}");
        }
    }
}
