//! Counts the work of one attempt.

use std::cell::Cell;

/// Multiplications and additions in a unit of [work](crate::flight::work).
const SUMS_PER_UNIT: usize = 60;

pub(super) struct Meter<'a> {
    used: Cell<u64>,
    allowed: u64,
    /// False once nobody will read the result.
    is_wanted: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(allowed: u64, is_wanted: &'a dyn Fn() -> bool) -> Self {
        Self { used: Cell::new(0), allowed, is_wanted }
    }

    pub fn add(&self, work: u64) {
        self.used.update(|used| used + work);
    }

    pub fn add_sums(&self, sums: usize) {
        self.add((sums / SUMS_PER_UNIT) as u64);
    }

    pub fn used(&self) -> u64 {
        self.used.get()
    }

    /// Whether to stop a part of the attempt that must end within this share of the allowance.
    pub fn is_past(&self, share: f64) -> bool {
        self.used() as f64 >= share * self.allowed as f64 || !(self.is_wanted)()
    }
}
