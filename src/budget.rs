//! The limit on a search or a trial flight, and the way to cancel it.
//!
//! A budget counts work and not time, so a search that stops at its limit gives the same answer on every machine. One
//! unit is about the cost of one tick of motion in open air. `flight::work` lists the cost of other operations.

use std::cell::Cell;

/// A budget checks whether it has been cancelled after this much work, which takes well under a millisecond.
const WORK_BETWEEN_CHECKS: u64 = 10_000;

/// A callback that says whether anyone is still waiting for a result. Any thread may call it.
pub(crate) type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// The work that a search may still do. A search takes a [`part`](Self::part) of its caller's budget, and stops once
/// that part [is spent](Self::is_spent).
pub struct Budget<'a> {
    spent: Cell<u64>,
    limit: u64,
    owner: BudgetOwner<'a>,
}

enum BudgetOwner<'a> {
    /// The budget that this one is a part of.
    Whole(&'a Budget<'a>),
    Caller {
        is_wanted: IsWanted<'a>,
        ask_again_at: Cell<u64>,
        has_cancelled: Cell<bool>,
    },
}

impl<'a> Budget<'a> {
    /// A budget that is spent at `limit`, or soon after `is_wanted` first says false.
    pub(crate) fn new(limit: u64, is_wanted: IsWanted<'a>) -> Self {
        let owner =
            BudgetOwner::Caller { is_wanted, ask_again_at: Cell::new(0), has_cancelled: Cell::new(false) };
        Self { spent: Cell::new(0), limit, owner }
    }

    /// A budget that is spent at `limit`, and that nobody cancels.
    pub(crate) fn of(limit: u64) -> Self {
        Self::new(limit, &|| true)
    }

    /// A budget that is never spent. The searches that are given it keep their own limits.
    pub(crate) fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    /// A child budget for at most this much of the work that is left. What the child spends is also charged here.
    pub(crate) fn part(&'a self, most: u64) -> Self {
        Self { spent: Cell::new(0), limit: most.min(self.left()), owner: BudgetOwner::Whole(self) }
    }

    #[inline]
    pub(crate) fn spend(&self, work: u64) {
        let mut budget = self;
        loop {
            budget.spent.update(|spent| spent + work);
            let BudgetOwner::Whole(whole) = budget.owner else { return };
            budget = whole;
        }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub(crate) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent())
    }

    /// Whether the search must stop, because it has reached its limit or has been cancelled.
    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.spent() >= self.limit
            || match &self.owner {
                BudgetOwner::Whole(whole) => whole.is_spent(),
                BudgetOwner::Caller { is_wanted, ask_again_at, has_cancelled } => {
                    if self.spent() >= ask_again_at.get() {
                        ask_again_at.set(self.spent() + WORK_BETWEEN_CHECKS);
                        has_cancelled.update(|before| before || !is_wanted());
                    }
                    has_cancelled.get()
                }
            }
    }

    /// Whether this fraction of the limit has been used, or the budget is spent. It limits one stage of a search.
    pub(crate) fn is_past(&self, fraction: f64) -> bool {
        self.spent() as f64 >= fraction * self.limit as f64 || self.is_spent()
    }

    /// The callback that cancels this budget. A budget cannot be shared between threads, so each makes its own from
    /// this.
    pub(crate) fn is_wanted(&self) -> IsWanted<'a> {
        match self.owner {
            BudgetOwner::Whole(whole) => whole.is_wanted(),
            BudgetOwner::Caller { is_wanted, .. } => is_wanted,
        }
    }

    /// Whether nobody wants the result any more. Unlike [`Self::is_spent`], this always asks the callback.
    pub(crate) fn is_cancelled(&self) -> bool {
        !self.is_wanted()()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[test]
    fn parts_spend_from_the_whole_and_cannot_outlast_it() {
        let whole = Budget::new(100, &|| true);
        let (first, second) = (whole.part(30), whole.part(90));
        first.spend(30);
        assert_eq!([first.is_spent(), second.is_spent(), whole.is_spent()], [true, false, false]);
        assert_eq!(whole.part(1000).left(), 70);
        second.spend(70);
        assert!(second.is_spent() && whole.is_spent());
    }

    #[test]
    fn cancelling_spends_every_part_for_good() {
        let is_wanted = AtomicBool::new(true);
        let ask = || is_wanted.load(Ordering::Relaxed);
        let whole = Budget::new(u64::MAX, &ask);
        let part = whole.part(u64::MAX);
        assert!(!part.is_spent());
        for answer in [false, true] {
            is_wanted.store(answer, Ordering::Relaxed);
            part.spend(WORK_BETWEEN_CHECKS);
            assert!(part.is_spent());
        }
    }
}
