//! Coasts: from a headland, out to a boat, a rig or a sea stack.

use super::builder::{BoatSpec, HOME_X, PadSpec, WorldBuilder};
use super::ground::{Ground, Terraces, VERGE_M, mound};
use crate::config::{Sky, Vessel};
use crate::modes::voyage::site::Hazard;
use crate::physics::lerp;
use crate::random::Noise;

const WATER_M: f64 = 30.0;
const SEA_BED_M: f64 = 4.0;

/// Builds the headland and an empty sea, which goes on for `beyond` metres past the goal.
fn shore(world: &mut WorldBuilder, beyond: f64) {
    let is_rough = world.site.has(Hazard::Gale) || world.site.has(Hazard::Swell);
    let skies: &[Sky] = match is_rough {
        true => &[Sky::Storm, Sky::Storm, Sky::Dusk, Sky::Night],
        false => &[Sky::Day, Sky::Dawn, Sky::Dusk, Sky::Night, Sky::Day, Sky::Dawn, Sky::Titan],
    };
    world.sky = world.random.pick(skies);
    world.water_level = WATER_M;
    world.goal_x = HOME_X + world.between(210.0, 290.0);
    let (top, brink) = (WATER_M + world.between(45.0, 95.0), HOME_X + world.between(24.0, 44.0));
    let (run, hill) = (world.between(30.0, 55.0), world.between(8.0, 40.0));
    let (cliff, noise) = (Terraces::new(3, &mut world.random), Noise::new(&mut world.random));
    world.ground = Ground::new(world.goal_x + beyond, |x| {
        let plateau = top + hill * mound(x, 0.0, 60.0) + 5.0 * noise.fractal(x / 30.0, 3);
        lerp(SEA_BED_M, plateau, cliff.rise((brink + run - x) / run))
    });
}

fn add_stack(world: &mut WorldBuilder, x: f64, height: f64) {
    let (half_top, foot) = (world.between(2.0, 6.0), world.between(13.0, 19.0) + 0.06 * height);
    world.ground.tower(x, half_top, foot, WATER_M + height, &mut world.random);
}

/// Adds a sea stack of up to `most` metres at some of the `places`, which are in metres past the goal.
fn scatter_stacks(world: &mut WorldBuilder, places: &[f64], most: f64) {
    for place in places {
        let (x, height) = (world.goal_x + place + world.between(-10.0, 10.0), world.between(0.3, 1.0) * most);
        if world.random.chance(0.7) {
            add_stack(world, x, height);
        }
    }
}

/// Adds a boat at the goal, and returns its length in metres.
fn add_boat(world: &mut WorldBuilder, speed: f64) -> f64 {
    let vessel = world.random.pick(&[Vessel::Barge, Vessel::Barge, Vessel::Freighter, Vessel::Submarine]);
    let length = 1.25 * world.deck_width() + 6.0;
    world.boat = Some(BoatSpec { vessel, length, speed });
    length
}

fn finish(world: &mut WorldBuilder) {
    world.ground.roughen(1.6, 7.0, &mut world.random);
    world.add_home();
    world.add_downdraught();
}

pub(super) fn open_sea(world: &mut WorldBuilder) {
    shore(world, 230.0);
    let speed = world.graded(1.5, 4.5) * world.random.sign();
    add_boat(world, speed);
    scatter_stacks(world, &[165.0, 205.0], 60.0);
    finish(world);
}

pub(super) fn cove(world: &mut WorldBuilder) {
    shore(world, 170.0);
    let gap = add_boat(world, 0.0) / 2.0 + world.graded(42.0, 30.0);
    let (near, far) = (world.between(45.0, 85.0), world.between(70.0, 125.0));
    add_stack(world, world.goal_x - gap, near);
    add_stack(world, world.goal_x + gap, far);
    scatter_stacks(world, &[gap + 42.0, gap + 76.0], 55.0);
    finish(world);
}

pub(super) fn sea_stack(world: &mut WorldBuilder) {
    shore(world, 150.0);
    scatter_stacks(world, &[-105.0, 70.0, 112.0], 75.0);
    let (top, half_top) = (WATER_M + world.between(35.0, 85.0), world.deck_width() / 2.0 + VERGE_M);
    world.ground.tower(world.goal_x, half_top, 22.0, top, &mut world.random);
    finish(world);
    world.add_goal("beacon");
}

pub(super) fn rig(world: &mut WorldBuilder) {
    shore(world, 170.0);
    scatter_stacks(world, &[-100.0, 95.0, 135.0], 50.0);
    finish(world);
    let y = Some(WATER_M + world.between(12.0, 30.0));
    world.pads.push(PadSpec { name: "rig", x: world.goal_x, y, width: world.deck_width(), bonus: 1.0 });
}

pub(super) fn sea_cave(world: &mut WorldBuilder) {
    shore(world, 170.0);
    let half_boat = add_boat(world, 0.0) / 2.0;
    let underside = WATER_M + 8.0 + world.headroom();
    let (wall, top) = (world.goal_x + half_boat + 16.0, underside + world.between(22.0, 38.0));
    let (cliff, hill) = (Terraces::new(2, &mut world.random), world.between(5.0, 35.0));
    world.ground.reshape(|x, old| {
        lerp(old, top + hill * mound(x, wall + 110.0, 75.0), cliff.rise((x - wall) / 24.0))
    });
    finish(world);
    let tip = world.goal_x - world.graded(0.0, 20.0) - world.between(8.0, 22.0);
    world.add_overhang(tip, wall + 30.0, underside, top);
}
