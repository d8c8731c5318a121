//! Caves: a shaft from the surface, and a winding tunnel to a chamber.

use super::builder::{BoatSpec, HOME_X, Machine, Pickup, WorldBuilder};
use super::ground::{Ground, Terraces, mound, spike};
use crate::config::{Sky, Vessel};
use crate::geometry::{BoundingBox, point};
use crate::modes::voyage::site::{Hazard, SiteLayout};
use crate::physics::{lerp, smoothstep};
use crate::random::Noise;

/// The mean height of a tunnel's floor, in metres.
const FLOOR_M: f64 = 48.0;
/// The height of the floor at a lake's shore, and in a switchback's lower gallery, in metres.
const LAKE_M: f64 = 24.0;
/// A roof thins over this many metres at its end.
const LIP_M: f64 = 26.0;
/// How far the floor rises and the roof falls to round off the far end of a switchback, in metres.
const CORNER_M: f64 = 32.0;

/// Digs the cave, with its chamber at the goal. With a lake, the chamber's floor is under water.
fn dig(world: &mut WorldBuilder, has_lake: bool) {
    world.goal_x = HOME_X + world.between(240.0, 320.0);
    let (goal, headroom) = (world.goal_x, world.headroom());
    let (brink, shaft) = (HOME_X + world.between(22.0, 34.0), 22.0 + 0.8 * headroom);
    let (chamber, dome) = (world.between(58.0, 78.0), world.between(12.0, 28.0));
    let (winding, bends) = (world.graded(12.0, 24.0), world.between(55.0, 85.0));
    let surface = FLOOR_M + winding + headroom + world.between(40.0, 58.0);
    let [course, hills] = [(); 2].map(|()| Noise::new(&mut world.random));
    let [near, far] = [2, 2].map(|steps| Terraces::new(steps, &mut world.random));

    let in_chamber = |x: f64| smoothstep((chamber + 25.0 - (x - goal).abs()) / 45.0);
    let chamber_floor = if has_lake { LAKE_M } else { FLOOR_M + world.between(-18.0, 8.0) };
    let floor = |x: f64| lerp(FLOOR_M + winding * course.at(x / bends), chamber_floor, in_chamber(x));
    let top = |x: f64| surface + 9.0 * hills.fractal(x / 60.0, 3);
    let depth = if has_lake { 18.0 } else { 0.0 };
    world.ground = Ground::new(goal + chamber + 85.0, |x| {
        let wall = near.rise((brink + 36.0 - x) / 36.0).max(far.rise((x - goal - chamber) / 40.0));
        lerp(floor(x) - depth * in_chamber(x), top(x), wall)
    });

    // A tooth stands on the floor, and another hangs from the roof farther on, or the other way round.
    let mut teeth = [0.5, 0.68].map(|fraction| world.along(fraction) + world.between(-10.0, 10.0));
    world.random.shuffle(&mut teeth);
    let tooth = world.between(0.2, 0.36) * headroom;
    world.ground.reshape(|x, old| old + tooth * spike(x, teeth[0], 15.0));
    world.ground.roughen(2.0, 13.0, &mut world.random);
    let roof = |x: f64| {
        floor(x) + headroom + dome * mound(x, goal, chamber + 20.0) - tooth * spike(x, teeth[1], 17.0)
    };

    let (mouth, end) = (brink + shaft, world.ground.width());
    // A crack too narrow to fly through lets some daylight into the chamber.
    let crack = world.random.chance(0.5).then(|| goal + world.between(0.3, 0.6) * chamber);
    let pieces = crack.map_or(vec![[mouth, end]], |crack| vec![[mouth, crack - 2.0], [crack + 2.0, end]]);
    for [from, to] in pieces {
        world.add_rock(from, to, |_, x| {
            let to_an_end = if to < end { (x - from).min(to - x) } else { x - from };
            with_lip([roof(x), top(x) + 3.0], to_an_end)
        });
    }
    world.add_geysers(headroom);

    if world.site.has(Hazard::Door) {
        let x = mouth + LIP_M;
        let area = BoundingBox::of([point(x - 4.0, floor(x) - 6.0), point(x + 4.0, roof(x) + 6.0)]);
        world.machines.push(Machine { area, drop: area.top - floor(x) + 4.0, period: None });
        let switch_x =
            if world.site.layout == SiteLayout::WayOut { goal - 0.7 * chamber } else { x - 0.8 * shaft };
        let at = point(switch_x, world.ground.at(switch_x).max(floor(switch_x)) + 0.6 * headroom);
        world.pickups.push(Pickup { name: WorldBuilder::SWITCH, at, radius: 15.0, fuel: 0.0 });
    }
    if world.site.has(Hazard::Crusher) {
        let (x, drop) = (mouth + 2.5 * LIP_M, 0.62 * headroom);
        let area = BoundingBox::of([point(x - 10.0, roof(x) - 3.0), point(x + 10.0, roof(x) + drop + 2.0)]);
        world.machines.push(Machine { area, drop, period: Some(world.graded(7.0, 5.0)) });
    }
}

pub(super) fn tunnel(world: &mut WorldBuilder, sky: Sky) {
    world.sky = sky;
    dig(world, false);
    world.add_home();
    world.add_goal("mine");
}

pub(super) fn hidden_lake(world: &mut WorldBuilder) {
    (world.sky, world.water_level) = (Sky::Europa, LAKE_M - 3.0);
    dig(world, true);
    world.add_home();
    let (length, speed) = (world.deck_width() + 8.0, world.graded(0.3, 1.5));
    world.boat = Some(BoatSpec { vessel: Vessel::Submarine, length, speed });
}

pub(super) fn way_out(world: &mut WorldBuilder) {
    world.sky = Sky::Europa;
    dig(world, false);
    (world.home_x, world.goal_x) = (world.goal_x, world.home_x - 8.0);
    world.add_home();
    world.add_goal("camp");
}

/// Builds two galleries, one over the other. The way leads along the upper one, down at its end, and back along the
/// lower.
pub(super) fn switchback(world: &mut WorldBuilder) {
    world.sky = world.random.pick(&[Sky::Europa, Sky::Europa, Sky::Mars]);
    let (headroom, wall) = (world.headroom(), HOME_X + world.between(22.0, 30.0));
    let (opening, far_wall) = (20.0 + 0.8 * headroom, wall + world.between(200.0, 240.0));
    world.goal_x = wall + world.between(52.0, 72.0);
    let shelf = LAKE_M + headroom + 6.0;
    let roof = shelf + world.between(18.0, 26.0) + headroom;
    let surface = roof + world.between(20.0, 30.0);
    let noise = Noise::new(&mut world.random);
    let wobble = |x: f64, level: f64| level + 6.0 * noise.fractal(level + x / 45.0, 2);
    let corner = |x: f64| spike(x.min(far_wall + 10.0), far_wall + 10.0, 70.0);
    let sides = Terraces::new(3, &mut world.random);
    world.ground = Ground::new(far_wall + 90.0, |x| {
        let up = sides.rise((wall + 20.0 - x).max(x - far_wall) / 20.0);
        lerp(wobble(x, LAKE_M) + CORNER_M * corner(x), wobble(x, surface), up)
    });
    world.ground.roughen(1.5, 11.0, &mut world.random);
    let (tip, mouth, end) = (far_wall - opening, wall + opening + 6.0, world.ground.width());
    world.add_rock(wall - 6.0, tip, |_, x| with_lip([wobble(x, shelf), wobble(x, roof - headroom)], tip - x));
    world.add_rock(mouth, end, |_, x| {
        with_lip([wobble(x, roof) - CORNER_M * corner(x), wobble(x, surface) + 3.0], x - mouth)
    });
    world.add_home();
    world.add_goal("mine");
}

/// A rock's underside and top, thinned where it is `to_the_end` metres from its end.
fn with_lip([underside, top]: [f64; 2], to_the_end: f64) -> [f64; 2] {
    let (thickness, middle) =
        (lerp(0.2, 1.0, (to_the_end / LIP_M).clamp(0.0, 1.0).sqrt()), lerp(underside, top, 0.7));
    [lerp(middle, underside, thickness), lerp(middle, top, thickness)]
}
