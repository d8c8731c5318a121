//! Coasts: from a headland, out to a boat, a rig or a sea stack.

use super::draft::{Boat, Draft, HOME_X, Pad};
use super::gravity;
use super::ground::{Ground, Terraces, VERGE_M, mound};
use crate::config::{Sky, Vessel};
use crate::physics::lerp;
use crate::random::Noise;
use crate::voyage::site::Hazard;

const WATER_M: f64 = 30.0;
const SEA_BED_M: f64 = 4.0;

/// The headland and an empty sea, which goes on for `beyond` metres past the goal.
fn shore(draft: &mut Draft, beyond: f64) {
    let is_rough = draft.site.has(Hazard::Gale) || draft.site.has(Hazard::Swell);
    let skies: &[Sky] = match is_rough {
        true => &[Sky::Storm, Sky::Storm, Sky::Dusk, Sky::Night],
        false => &[Sky::Day, Sky::Dawn, Sky::Dusk, Sky::Night, Sky::Day, Sky::Dawn, Sky::Titan],
    };
    draft.sky = draft.random.pick(skies);
    draft.water_level = WATER_M;
    draft.goal_x = HOME_X + draft.between(210.0, 290.0);
    let (top, brink) = (WATER_M + draft.between(45.0, 95.0), HOME_X + draft.between(24.0, 44.0));
    let (run, hill) = (draft.between(30.0, 55.0), draft.between(8.0, 40.0));
    let (cliff, noise) = (Terraces::new(3, &mut draft.random), Noise::new(&mut draft.random));
    draft.ground = Ground::new(draft.goal_x + beyond, |x| {
        let plateau = top + hill * mound(x, 0.0, 60.0) + 5.0 * noise.rugged(x / 30.0, 3);
        lerp(SEA_BED_M, plateau, cliff.rise((brink + run - x) / run))
    });
}

fn add_stack(draft: &mut Draft, x: f64, height: f64) {
    let (half_top, foot) = (draft.between(2.0, 6.0), draft.between(13.0, 19.0) + 0.06 * height);
    draft.ground.tower(x, half_top, foot, WATER_M + height, &mut draft.random);
}

/// Some of these places, as metres past the goal, get a stack of up to `most` metres.
fn scatter_stacks(draft: &mut Draft, places: &[f64], most: f64) {
    for place in places {
        let (x, height) = (draft.goal_x + place + draft.between(-10.0, 10.0), draft.between(0.3, 1.0) * most);
        if draft.random.chance(0.7) {
            add_stack(draft, x, height);
        }
    }
}

fn add_boat(draft: &mut Draft, speed: f64) -> f64 {
    let vessel = draft.random.pick(&[Vessel::Barge, Vessel::Barge, Vessel::Freighter, Vessel::Submarine]);
    let length = 1.25 * draft.deck_width() + 6.0;
    draft.boat = Some(Boat { vessel, length, speed });
    length
}

fn finish(draft: &mut Draft) {
    draft.ground.roughen(1.6, 7.0, &mut draft.random);
    draft.add_home();
    draft.add_downdraught(gravity(draft.sky));
}

pub(super) fn open_sea(draft: &mut Draft) {
    shore(draft, 230.0);
    let speed = draft.graded(1.5, 4.5) * draft.random.sign();
    add_boat(draft, speed);
    scatter_stacks(draft, &[165.0, 205.0], 60.0);
    finish(draft);
}

pub(super) fn cove(draft: &mut Draft) {
    shore(draft, 170.0);
    let gap = add_boat(draft, 0.0) / 2.0 + draft.graded(42.0, 30.0);
    let (near, far) = (draft.between(45.0, 85.0), draft.between(70.0, 125.0));
    add_stack(draft, draft.goal_x - gap, near);
    add_stack(draft, draft.goal_x + gap, far);
    scatter_stacks(draft, &[gap + 42.0, gap + 76.0], 55.0);
    finish(draft);
}

pub(super) fn sea_stack(draft: &mut Draft) {
    shore(draft, 150.0);
    scatter_stacks(draft, &[-105.0, 70.0, 112.0], 75.0);
    let (top, half_top) = (WATER_M + draft.between(35.0, 85.0), draft.deck_width() / 2.0 + VERGE_M);
    draft.ground.tower(draft.goal_x, half_top, 22.0, top, &mut draft.random);
    finish(draft);
    draft.add_goal("beacon");
}

pub(super) fn rig(draft: &mut Draft) {
    shore(draft, 170.0);
    scatter_stacks(draft, &[-100.0, 95.0, 135.0], 50.0);
    finish(draft);
    let y = Some(WATER_M + draft.between(12.0, 30.0));
    draft.pads.push(Pad { name: "rig", x: draft.goal_x, y, width: draft.deck_width(), bonus: 1.0 });
}

pub(super) fn sea_cave(draft: &mut Draft) {
    shore(draft, 170.0);
    let half_boat = add_boat(draft, 0.0) / 2.0;
    let underside = WATER_M + 8.0 + draft.headroom();
    let (wall, top) = (draft.goal_x + half_boat + 16.0, underside + draft.between(22.0, 38.0));
    let (cliff, hill) = (Terraces::new(2, &mut draft.random), draft.between(5.0, 35.0));
    draft.ground.reshape(|x, old| {
        lerp(old, top + hill * mound(x, wall + 110.0, 75.0), cliff.rise((x - wall) / 24.0))
    });
    finish(draft);
    let tip = draft.goal_x - draft.graded(0.0, 20.0) - draft.between(8.0, 22.0);
    draft.add_overhang(tip, wall + 30.0, underside, top);
}
