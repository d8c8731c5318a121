//! Canyons on Mars: from the rim, down to the floor, a ledge or a tower of rock.

use super::draft::{Draft, HOME_X};
use super::gravity;
use super::ground::{Ground, Terraces, VERGE_M, mound};
use crate::config::Sky;
use crate::physics::lerp;
use crate::random::Noise;
use crate::voyage::site::Hazard;

const FLOOR_M: f64 = 26.0;

/// Cuts the canyon. Its far wall rises from `to_wall` metres past the goal to `far_rim`, over `run` metres.
fn cut(draft: &mut Draft, to_wall: f64, run: f64, far_rim: f64) {
    draft.sky = Sky::Mars;
    draft.goal_x = HOME_X + draft.between(230.0, 320.0);
    let (near_rim, near_run) = (draft.between(85.0, 150.0), draft.between(55.0, 90.0));
    let (near_foot, far_foot) = (HOME_X + draft.between(24.0, 40.0) + near_run, draft.goal_x + to_wall);
    let [near, far] = [4, 3].map(|steps| Terraces::new(steps, &mut draft.random));
    let noise = Noise::new(&mut draft.random);
    let width = far_foot + run + 90.0;
    draft.ground = Ground::new(width, |x| {
        let floor = FLOOR_M + 7.0 * noise.rugged(x / 55.0, 3);
        let near_side = lerp(floor, near_rim, near.rise((near_foot - x) / near_run));
        lerp(near_side, far_rim, far.rise((x - far_foot) / run))
    });
    for (x, top) in [(0.0, near_rim), (width, far_rim)] {
        let (half_top, rise) = (draft.between(8.0, 24.0), draft.between(6.0, 30.0));
        draft.ground.tower(x, half_top, 20.0, top + rise, &mut draft.random);
    }
}

fn add_spire(draft: &mut Draft, x: f64, height: f64) {
    let (half_top, foot) = (draft.between(3.0, 7.0), draft.between(12.0, 20.0));
    draft.ground.tower(x, half_top, foot, FLOOR_M + height, &mut draft.random);
}

/// A spire with a broad stone on top.
fn add_hoodoo(draft: &mut Draft, x: f64, height: f64) {
    draft.ground.tower(x, 3.5, 12.0, FLOOR_M + height, &mut draft.random);
    let (radius, top) = (draft.between(12.0, 18.0), draft.ground.at(x));
    let thickness = draft.between(7.0, 11.0);
    draft.add_rock(x - radius, x + radius, |_, at| {
        let fullness = mound(at, x, 1.25 * radius).sqrt();
        [top + 3.0 - 7.0 * fullness, top + 3.0 + thickness * fullness]
    });
}

fn finish(draft: &mut Draft, goal: &'static str) {
    draft.ground.roughen(0.9, 6.0, &mut draft.random);
    draft.add_home();
    draft.add_goal(goal);
    for share in [0.5, 0.78].into_iter().filter(|_| draft.site.has(Hazard::DustDevils)) {
        let (x, across) = (draft.along(share) + draft.between(-10.0, 10.0), draft.between(-9.0, 9.0));
        draft.add_current(x, [30.0, 130.0], [across, draft.graded(16.0, 26.0)], 0.16, 0.0);
    }
    draft.add_downdraught(gravity(draft.sky));
}

pub(super) fn gorge(draft: &mut Draft) {
    let half_floor = draft.deck_width() / 2.0 + draft.graded(20.0, 9.0);
    let (far_rim, half_top, top) =
        (draft.between(120.0, 175.0), draft.between(8.0, 20.0), draft.between(80.0, 120.0));
    cut(draft, half_floor, 60.0, far_rim);
    draft.ground.tower(draft.goal_x - half_floor - 34.0 - half_top, half_top, 30.0, top, &mut draft.random);
    finish(draft, "floor");
}

pub(super) fn ledge(draft: &mut Draft) {
    let (half, shelf) = (draft.deck_width() / 2.0 + VERGE_M, draft.between(50.0, 80.0));
    let underside = shelf + 0.85 * draft.headroom();
    let top = underside + draft.between(20.0, 32.0);
    cut(draft, half + 8.0, 22.0, top);
    draft.ground.tower(draft.goal_x + 15.0, half + 15.0, 30.0, shelf, &mut draft.random);
    let (spire, height) = (draft.along(0.58), draft.between(25.0, 60.0));
    add_spire(draft, spire, height);
    finish(draft, "ledge");
    let tip = draft.goal_x - draft.graded(5.0, 25.0) - draft.between(8.0, 25.0);
    draft.add_overhang(tip, draft.goal_x + half + 36.0, underside, top);
}

pub(super) fn butte(draft: &mut Draft) {
    let (far_rim, top) = (draft.between(70.0, 130.0), draft.between(85.0, 150.0));
    cut(draft, 125.0, 60.0, far_rim);
    draft.ground.tower(draft.goal_x, draft.deck_width() / 2.0 + VERGE_M, 38.0, top, &mut draft.random);
    for offset in [-92.0, 88.0] {
        let height = draft.between(20.0, 75.0);
        add_spire(draft, draft.goal_x + offset, height);
    }
    finish(draft, "butte");
}

pub(super) fn hoodoos(draft: &mut Draft) {
    let far_rim = draft.between(70.0, 120.0);
    cut(draft, 135.0, 55.0, far_rim);
    let gap = draft.deck_width() / 2.0 + draft.graded(32.0, 23.0);
    for offset in [-gap - 48.0, -gap, gap, gap + 46.0] {
        let (x, height) = (draft.goal_x + offset + draft.between(-3.0, 3.0), draft.between(32.0, 80.0));
        add_hoodoo(draft, x, height);
    }
    finish(draft, "camp");
}
