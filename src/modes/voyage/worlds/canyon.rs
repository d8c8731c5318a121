//! Canyons on Mars: from the rim, down to the floor, a ledge or a tower of rock.

use super::builder::{HOME_X, WorldBuilder};
use super::ground::{Ground, Terraces, VERGE_M, mound};
use crate::config::Sky;
use crate::geometry::point;
use crate::modes::voyage::site::Hazard;
use crate::physics::lerp;
use crate::random::Noise;

const FLOOR_M: f64 = 26.0;

/// Cuts the canyon. Its far wall rises from `to_wall` metres past the goal to `far_rim`, over `run` metres.
fn cut(world: &mut WorldBuilder, to_wall: f64, run: f64, far_rim: f64) {
    world.sky = Sky::Mars;
    world.goal_x = HOME_X + world.between(230.0, 320.0);
    let (near_rim, near_run) = (world.between(85.0, 150.0), world.between(55.0, 90.0));
    let (near_foot, far_foot) = (HOME_X + world.between(24.0, 40.0) + near_run, world.goal_x + to_wall);
    let [near, far] = [4, 3].map(|steps| Terraces::new(steps, &mut world.random));
    let noise = Noise::new(&mut world.random);
    let width = far_foot + run + 90.0;
    world.ground = Ground::new(width, |x| {
        let floor = FLOOR_M + 7.0 * noise.fractal(x / 55.0, 3);
        let near_side = lerp(floor, near_rim, near.rise((near_foot - x) / near_run));
        lerp(near_side, far_rim, far.rise((x - far_foot) / run))
    });
    for (x, top) in [(0.0, near_rim), (width, far_rim)] {
        let (half_top, rise) = (world.between(8.0, 24.0), world.between(6.0, 30.0));
        world.ground.tower(x, half_top, 20.0, top + rise, &mut world.random);
    }
}

fn add_spire(world: &mut WorldBuilder, x: f64, height: f64) {
    let (half_top, foot) = (world.between(3.0, 7.0), world.between(12.0, 20.0));
    world.ground.tower(x, half_top, foot, FLOOR_M + height, &mut world.random);
}

/// Adds a hoodoo, which is a spire with a broad stone on top.
fn add_hoodoo(world: &mut WorldBuilder, x: f64, height: f64) {
    world.ground.tower(x, 3.5, 12.0, FLOOR_M + height, &mut world.random);
    let (radius, top) = (world.between(12.0, 18.0), world.ground.at(x));
    let thickness = world.between(7.0, 11.0);
    world.add_rock(x - radius, x + radius, |_, at| {
        let fullness = mound(at, x, 1.25 * radius).sqrt();
        [top + 3.0 - 7.0 * fullness, top + 3.0 + thickness * fullness]
    });
}

fn finish(world: &mut WorldBuilder, goal: &'static str) {
    world.ground.roughen(0.9, 6.0, &mut world.random);
    world.add_home();
    world.add_goal(goal);
    for fraction in [0.5, 0.78].into_iter().filter(|_| world.site.has(Hazard::DustDevils)) {
        let (x, across) = (world.along(fraction) + world.between(-10.0, 10.0), world.between(-9.0, 9.0));
        world.add_current(x, point(30.0, 130.0), point(across, world.graded(16.0, 26.0)), 0.16, 0.0);
    }
    world.add_downdraught();
}

pub(super) fn gorge(world: &mut WorldBuilder) {
    let half_floor = world.deck_width() / 2.0 + world.graded(20.0, 9.0);
    let (far_rim, half_top, top) =
        (world.between(120.0, 175.0), world.between(8.0, 20.0), world.between(80.0, 120.0));
    cut(world, half_floor, 60.0, far_rim);
    world.ground.tower(world.goal_x - half_floor - 34.0 - half_top, half_top, 30.0, top, &mut world.random);
    finish(world, "floor");
}

pub(super) fn ledge(world: &mut WorldBuilder) {
    let (half, shelf) = (world.deck_width() / 2.0 + VERGE_M, world.between(50.0, 80.0));
    let underside = shelf + 0.85 * world.headroom();
    let top = underside + world.between(20.0, 32.0);
    cut(world, half + 8.0, 22.0, top);
    world.ground.tower(world.goal_x + 15.0, half + 15.0, 30.0, shelf, &mut world.random);
    let (spire, height) = (world.along(0.58), world.between(25.0, 60.0));
    add_spire(world, spire, height);
    finish(world, "ledge");
    let tip = world.goal_x - world.graded(5.0, 25.0) - world.between(8.0, 25.0);
    world.add_overhang(tip, world.goal_x + half + 36.0, underside, top);
}

pub(super) fn butte(world: &mut WorldBuilder) {
    let (far_rim, top) = (world.between(70.0, 130.0), world.between(85.0, 150.0));
    cut(world, 125.0, 60.0, far_rim);
    world.ground.tower(world.goal_x, world.deck_width() / 2.0 + VERGE_M, 38.0, top, &mut world.random);
    for offset in [-92.0, 88.0] {
        let height = world.between(20.0, 75.0);
        add_spire(world, world.goal_x + offset, height);
    }
    finish(world, "butte");
}

pub(super) fn hoodoos(world: &mut WorldBuilder) {
    let far_rim = world.between(70.0, 120.0);
    cut(world, 135.0, 55.0, far_rim);
    let gap = world.deck_width() / 2.0 + world.graded(32.0, 23.0);
    for offset in [-gap - 48.0, -gap, gap, gap + 46.0] {
        let (x, height) = (world.goal_x + offset + world.between(-3.0, 3.0), world.between(32.0, 80.0));
        add_hoodoo(world, x, height);
    }
    finish(world, "camp");
}
