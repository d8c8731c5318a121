//! The terrain: a list of heights, with one for each metre-wide column. The config gives it, or the seed generates it.

mod generate;
pub(crate) mod landforms;

use std::ops::Range;
use std::sync::Arc;

use crate::config::Constants;
use crate::geometry::Span;
use crate::physics::greater;

/// The number of columns in a block, and of blocks in a region. Keeping the top of each speeds up long spans.
const BLOCK_COLUMNS: usize = 32;
/// A step between two columns that is taller than this, in metres, is a wall and not a slope.
pub(crate) const WALL_M: f64 = 8.0;

/// The ground under the whole world.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    heights: Arc<[f64]>,
    /// The highest ground in each block of columns, and in each region of blocks.
    block_tops: Vec<f64>,
    region_tops: Vec<f64>,
    /// The highest ground of all, in metres.
    peak: f64,
    water_level: f64,
    /// The x from which all ground is under water as far as the right edge, in metres.
    pub last_shore: f64,
    /// The spans that are too near a landing pad to launch from, in order of their left ends.
    near_pads: Vec<Span>,
}

impl Terrain {
    pub fn new(config: &Constants, seed: u64) -> Self {
        let heights = config.given_ground().unwrap_or_else(|| generate::heights(config, seed));
        let block_tops: Vec<_> = heights.chunks(BLOCK_COLUMNS).map(highest).collect();
        let region_tops: Vec<_> = block_tops.chunks(BLOCK_COLUMNS).map(highest).collect();
        let last_land = heights.iter().rposition(|&height| height >= config.terrain.water_level);
        let mut near_pads: Vec<_> =
            config.pads.iter().map(|pad| pad.span().inset(-config.rocket.width)).collect();
        near_pads.sort_by(|a, b| a.left.total_cmp(&b.left));
        Self {
            near_pads,
            peak: highest(&region_tops),
            water_level: config.terrain.water_level,
            heights: heights.into(),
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

    /// An upper bound on the ground's height under a span. It is quicker than [`Self::top`], and coarser.
    pub fn ceiling(&self, span: Span) -> f64 {
        let columns = self.columns(span);
        self.top_of_blocks(columns.start / BLOCK_COLUMNS..columns.end.div_ceil(BLOCK_COLUMNS))
    }

    /// Whether the [ceiling](Self::ceiling) of a span is above a height. High in the air or over the sea, this does
    /// not read the heights, which would miss the cache when thousands of flights take turns.
    #[inline]
    pub fn may_rise_above(&self, height: f64, span: Span) -> bool {
        let is_over_the_sea =
            span.left >= self.last_shore + BLOCK_COLUMNS as f64 && height >= self.water_level;
        self.peak > height && !is_over_the_sea && self.ceiling(span) > height
    }

    fn top_of_blocks(&self, blocks: Range<usize>) -> f64 {
        highest_by_blocks(&self.block_tops, blocks, |regions| highest(&self.region_tops[regions]))
    }

    /// Where the boost starts: the longest level stretch of land that is clear of the landing pads, if any is.
    pub fn launch_site(&self) -> Option<Span> {
        let mut best: Option<Span> = None;
        let mut left = 0.0;
        for run in self.heights[..self.last_shore as usize].chunk_by(|a, b| a == b) {
            let span = Span { left, right: left + run.len() as f64 };
            let is_longer =
                |span: &Span, best: Option<Span>| best.is_none_or(|best| span.length() > best.length());
            if run[0] >= self.water_level && is_longer(&span, best) {
                for piece in span.without(&self.near_pads) {
                    if is_longer(&piece, best) {
                        best = Some(piece);
                    }
                }
            }
            left = span.right;
        }
        best
    }
}

fn highest(heights: &[f64]) -> f64 {
    heights.iter().fold(f64::NEG_INFINITY, |top, &height| greater(height, top))
}

/// The greatest height in a range. For a long range, the whole blocks in its middle are left to `top_of_blocks`.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::random::{Random, Stream};

    #[test]
    fn the_top_of_a_span_of_any_length_is_its_highest_column() {
        let config = Config::default().with(["world.width=20000", "terrain.land_share=0.9"]).unwrap();
        let (terrain, mut random) = (Terrain::new(&config, 1), Random::new(1, Stream::Land));
        for reach in [0.4, 20.0, 50.0, 900.0, 1500.0, 9000.0].repeat(100) {
            let span = Span::around(random.between(0.0, 20_000.0), reach);
            let expected = highest(&terrain.heights[terrain.columns(span)]);
            assert_eq!(terrain.top(span), expected, "{span:?}");
            assert!(terrain.ceiling(span) >= expected, "{span:?}");
            let height = random.between(0.0, 250.0);
            assert_eq!(terrain.may_rise_above(height, span), terrain.ceiling(span) > height, "{span:?}");
        }
    }
}
