//! Airless plains: the Moon's craters and mountains, and Europa's ridges.

use super::builder::{HOME_X, WorldBuilder};
use super::ground::{Ground, VERGE_M, spike};
use crate::config::Sky;
use crate::flight::landforms;
use crate::physics::{lerp, smoothstep};
use crate::random::Noise;

fn plain(world: &mut WorldBuilder, height: f64, roughness: f64, beyond: f64) {
    world.sky = Sky::Moon;
    world.goal_x = HOME_X + world.between(250.0, 350.0);
    let width = world.goal_x + beyond;
    world.ground = Ground::of_landform(landforms::craters, width, height, roughness, &mut world.random);
}

fn add_mountain(world: &mut WorldBuilder, middle: f64, radius: f64, height: f64) {
    let noise = Noise::new(&mut world.random);
    let crags = |x: f64| 1.0 + 0.22 * noise.fractal(x / 26.0, 3);
    world.ground.reshape(|x, old| old + height * spike(x, middle, radius) * crags(x));
}

pub(super) fn crater_field(world: &mut WorldBuilder) {
    plain(world, 55.0, 0.95, 220.0);
    let (middle, height) = (world.along(0.5), world.between(10.0, 55.0));
    add_mountain(world, middle, 80.0, height);
    let (far, height) = (world.goal_x + world.between(85.0, 125.0), world.between(15.0, 45.0));
    add_mountain(world, far, 60.0, height);
    world.add_home();
    world.add_goal("base");
    world.add_pad("outpost", far, 0.35 * world.deck_width() + 7.5, 2.0);
}

pub(super) fn basin(world: &mut WorldBuilder) {
    plain(world, 105.0, 0.25, 240.0);
    let (radius, depth, rim) =
        (world.between(115.0, 150.0), world.between(55.0, 78.0), world.between(22.0, 42.0));
    let middle = world.goal_x + 0.28 * radius * world.random.sign();
    world.ground.reshape(|x, old| {
        let out = (x - middle).abs() / radius;
        let wall = ((out - 0.42) / 0.58).clamp(0.0, 1.0);
        let apron = ((1.7 - out) / 0.7).clamp(0.0, 1.0);
        old + lerp(-depth, rim * apron * apron, lerp(wall * wall, smoothstep(wall), 0.25))
    });
    let peak = world.graded(18.0, 50.0);
    add_mountain(world, middle, 0.2 * radius, peak);
    world.add_home();
    world.add_goal("floor");
}

pub(super) fn summit(world: &mut WorldBuilder) {
    plain(world, 42.0, 0.7, 210.0);
    let (height, foothill) = (world.between(75.0, 125.0), world.between(0.42, 0.6));
    add_mountain(world, world.along(foothill), 70.0, 0.45 * height);
    add_mountain(world, world.goal_x + 110.0, 85.0, 0.6 * height);
    add_mountain(world, world.goal_x, 135.0, height);
    // The tip is cut off, so that the pad does not stand on a plinth.
    let half = world.deck_width() / 2.0 + VERGE_M;
    let (goal, cut) =
        (world.goal_x, world.ground.at(world.goal_x - half).min(world.ground.at(world.goal_x + half)));
    world.ground.reshape(|x, old| if (x - goal).abs() <= half { cut } else { old });
    world.add_home();
    world.add_goal("summit");
}

pub(super) fn ice_field(world: &mut WorldBuilder) {
    world.sky = Sky::Europa;
    world.goal_x = HOME_X + world.between(240.0, 330.0);
    world.ground = Ground::of_landform(landforms::ridges, world.goal_x + 170.0, 50.0, 0.9, &mut world.random);
    for side in [-1.0, 1.0] {
        let (x, height) = (world.goal_x + side * world.graded(66.0, 46.0), world.between(25.0, 65.0));
        add_mountain(world, x, 30.0, height);
    }
    world.add_geysers(120.0);
    world.add_home();
    world.add_goal("camp");
}
