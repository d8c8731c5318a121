//! Airless plains: the Moon's craters and mountains, and Europa's ridges.

use super::draft::{Draft, HOME_X};
use super::ground::{Ground, VERGE_M, spike};
use crate::config::Sky;
use crate::flight::landforms;
use crate::physics::{lerp, smoothstep};
use crate::random::Noise;

fn plain(draft: &mut Draft, height: f64, roughness: f64, beyond: f64) {
    draft.sky = Sky::Moon;
    draft.goal_x = HOME_X + draft.between(250.0, 350.0);
    let width = draft.goal_x + beyond;
    draft.ground = Ground::of_landform(landforms::craters, width, height, roughness, &mut draft.random);
}

fn add_mountain(draft: &mut Draft, middle: f64, radius: f64, height: f64) {
    let noise = Noise::new(&mut draft.random);
    let crags = |x: f64| 1.0 + 0.22 * noise.rugged(x / 26.0, 3);
    draft.ground.reshape(|x, old| old + height * spike(x, middle, radius) * crags(x));
}

pub(super) fn crater_field(draft: &mut Draft) {
    plain(draft, 55.0, 0.95, 220.0);
    let (middle, height) = (draft.along(0.5), draft.between(10.0, 55.0));
    add_mountain(draft, middle, 80.0, height);
    let (far, height) = (draft.goal_x + draft.between(85.0, 125.0), draft.between(15.0, 45.0));
    add_mountain(draft, far, 60.0, height);
    draft.add_home();
    draft.add_goal("base");
    draft.add_pad("outpost", far, 0.35 * draft.deck_width() + 7.5, 2.0);
}

pub(super) fn basin(draft: &mut Draft) {
    plain(draft, 105.0, 0.25, 240.0);
    let (radius, depth, rim) =
        (draft.between(115.0, 150.0), draft.between(55.0, 78.0), draft.between(22.0, 42.0));
    let middle = draft.goal_x + 0.28 * radius * draft.random.sign();
    draft.ground.reshape(|x, old| {
        let out = (x - middle).abs() / radius;
        let wall = ((out - 0.42) / 0.58).clamp(0.0, 1.0);
        let apron = ((1.7 - out) / 0.7).clamp(0.0, 1.0);
        old + lerp(-depth, rim * apron * apron, lerp(wall * wall, smoothstep(wall), 0.25))
    });
    let peak = draft.graded(18.0, 50.0);
    add_mountain(draft, middle, 0.2 * radius, peak);
    draft.add_home();
    draft.add_goal("floor");
}

pub(super) fn summit(draft: &mut Draft) {
    plain(draft, 42.0, 0.7, 210.0);
    let (height, foothill) = (draft.between(75.0, 125.0), draft.between(0.42, 0.6));
    add_mountain(draft, draft.along(foothill), 70.0, 0.45 * height);
    add_mountain(draft, draft.goal_x + 110.0, 85.0, 0.6 * height);
    add_mountain(draft, draft.goal_x, 135.0, height);
    // The tip is cut off, so that the pad does not stand on a plinth.
    let half = draft.deck_width() / 2.0 + VERGE_M;
    let (goal, cut) =
        (draft.goal_x, draft.ground.at(draft.goal_x - half).min(draft.ground.at(draft.goal_x + half)));
    draft.ground.reshape(|x, old| if (x - goal).abs() <= half { cut } else { old });
    draft.add_home();
    draft.add_goal("summit");
}

pub(super) fn ice_field(draft: &mut Draft) {
    draft.sky = Sky::Europa;
    draft.goal_x = HOME_X + draft.between(240.0, 330.0);
    draft.ground = Ground::of_landform(landforms::ridges, draft.goal_x + 170.0, 50.0, 0.9, &mut draft.random);
    for side in [-1.0, 1.0] {
        let (x, height) = (draft.goal_x + side * draft.graded(66.0, 46.0), draft.between(25.0, 65.0));
        add_mountain(draft, x, 30.0, height);
    }
    draft.add_geysers(120.0);
    draft.add_home();
    draft.add_goal("camp");
}
