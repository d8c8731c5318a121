//! Finds which of a few hundred boxes may meet another, in a time that does not grow with their number.

use super::BoundingBox;

/// Each axis is cut into this many steps.
const STEPS: usize = 256;

/// A set of small numbers, as `WORDS` times 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BitSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn contains(&self, number: usize) -> bool {
        self.0[number / 64] & (1 << (number % 64)) != 0
    }

    /// Adds a number, and returns whether it is new.
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// Takes the numbers out, smallest first.
impl<const WORDS: usize> Iterator for BitSet<WORDS> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[word].trailing_zeros() as usize;
        self.0[word] &= self.0[word] - 1;
        Some(64 * word + bit)
    }
}

/// Two boxes meet if they overlap on both axes, so the index keeps a table for each axis.
#[derive(Clone, Debug)]
pub(crate) struct BoxIndex<const WORDS: usize> {
    bounds: BoundingBox,
    across: AxisIndex<WORDS>,
    up: AxisIndex<WORDS>,
}

#[derive(Clone, Debug)]
struct AxisIndex<const WORDS: usize> {
    low: f64,
    steps_per_metre: f64,
    /// For each step, the boxes that begin in it or before it, and those that end in it or after it.
    steps: Vec<[BitSet<WORDS>; 2]>,
}

impl<const WORDS: usize> BoxIndex<WORDS> {
    pub fn new(boxes: &[BoundingBox]) -> Self {
        let bounds = BoundingBox::of(boxes.iter().flat_map(|area| area.corners()));
        let across = boxes.iter().map(|area| [area.span.left, area.span.right]);
        let up = boxes.iter().map(|area| [area.bottom, area.top]);
        Self {
            bounds,
            across: AxisIndex::new(across, [bounds.span.left, bounds.span.right]),
            up: AxisIndex::new(up, [bounds.bottom, bounds.top]),
        }
    }

    /// The index of every box that meets `area`, and perhaps of some that are close to it.
    #[inline(always)]
    pub fn near(&self, area: BoundingBox) -> BitSet<WORDS> {
        if !self.bounds.meets(area) {
            return BitSet::EMPTY;
        }
        self.across
            .overlapping(area.span.left, area.span.right)
            .and(self.up.overlapping(area.bottom, area.top))
    }
}

impl<const WORDS: usize> AxisIndex<WORDS> {
    fn new(ranges: impl Iterator<Item = [f64; 2]>, [low, high]: [f64; 2]) -> Self {
        let mut index =
            Self { low, steps_per_metre: STEPS as f64 / (high - low).max(1.0), steps: Vec::new() };
        for (number, ends) in ranges.enumerate() {
            let [first, last] = ends.map(|end| index.step(end));
            index.steps.resize(STEPS, [BitSet::EMPTY; 2]);
            index.steps[first..].iter_mut().for_each(|[begun, _]| _ = begun.insert(number));
            index.steps[..=last].iter_mut().for_each(|[_, not_ended]| _ = not_ended.insert(number));
        }
        index
    }

    #[inline(always)]
    fn step(&self, value: f64) -> usize {
        (((value - self.low) * self.steps_per_metre) as u32 as usize).min(STEPS - 1)
    }

    #[inline(always)]
    fn overlapping(&self, low: f64, high: f64) -> BitSet<WORDS> {
        self.steps[self.step(high)][0].and(self.steps[self.step(low)][1])
    }
}
