//! Tests [`is_simulation_over`] along the whole path of a tick, so that a fast rocket cannot tunnel through anything.
//!
//! The path is halved recursively. A piece that [`is_plainly_clear`] is skipped whole, which is true of nearly every
//! tick. The other pieces get the exact test, in steps of two centimetres.

use super::clearance::swing;
use super::{Bounds, Scene, is_plainly_clear, is_simulation_over};
use crate::physics::lerp;

/// The farthest that anything moves between two exact tests, in metres.
const STEP_M: f64 = 0.02;
/// The number of bisections of the last step. They locate the contact to within a few micrometres.
const BISECTION_STEPS: u32 = 12;
/// The limit on recursion, which is deep enough for any speed that a config can reach.
const MAX_DEPTH: u32 = 40;

/// The first position after `from`, up to and including `to`, in which the flight is over.
#[inline(always)]
pub(crate) fn first_contact<'a>(from: &Scene<'a>, to: &Scene<'a>, work: &mut u64) -> Option<Scene<'a>> {
    if is_plainly_clear(&Bounds::loose(from, to)) { None } else { search(from, to, MAX_DEPTH, work) }
}

fn search<'a>(from: &Scene<'a>, to: &Scene<'a>, depth: u32, work: &mut u64) -> Option<Scene<'a>> {
    let bounds = Bounds::tight(from, to);
    let is_clear = is_plainly_clear(&bounds);
    *work += bounds.work();
    if is_clear {
        return None;
    }

    let moved = (to.rocket.x - from.rocket.x).abs() + (to.rocket.y - from.rocket.y).abs();
    let sailed = from.world.course.cruise * (to.time - from.time);
    if moved + swing(from, to) + sailed + bounds.mover_travel() <= STEP_M || depth == 0 {
        let is_over = is_simulation_over(to);
        let tests = if is_over { 1 + u64::from(BISECTION_STEPS) } else { 1 };
        *work += tests * bounds.exact_test_work();
        return is_over.then(|| refine(*from, *to));
    }
    let middle = half_way(from, to);
    search(from, &middle, depth - 1, work).or_else(|| search(&middle, to, depth - 1, work))
}

fn refine<'a>(mut flying: Scene<'a>, mut over: Scene<'a>) -> Scene<'a> {
    for _ in 0..BISECTION_STEPS {
        let middle = half_way(&flying, &over);
        if is_simulation_over(&middle) {
            over = middle;
        } else {
            flying = middle;
        }
    }
    over
}

fn half_way<'a>(from: &Scene<'a>, to: &Scene<'a>) -> Scene<'a> {
    Scene { time: lerp(from.time, to.time, 0.5), rocket: from.rocket.part_way(&to.rocket, 0.5), ..*to }
}
