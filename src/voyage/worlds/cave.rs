//! Caves: a shaft from the surface, and a winding tunnel to a chamber.

use super::draft::{Boat, Draft, HOME_X};
use super::ground::{Ground, Terraces, mound, spike};
use crate::config::{Sky, Vessel};
use crate::physics::{lerp, smoothstep};
use crate::random::Noise;

/// The mean height of a tunnel's floor, and the level of a lake, m.
const FLOOR_M: f64 = 48.0;
const LAKE_M: f64 = 24.0;
/// The roof starts or ends over this distance, m.
const LIP_M: f64 = 26.0;
/// How far the floor rises and the roof falls to round the far end of a switchback, m.
const CORNER_M: f64 = 32.0;

/// Digs the cave, with its chamber at the goal. With a lake, the chamber's floor is under water.
fn dig(draft: &mut Draft, has_lake: bool) {
    draft.goal_x = HOME_X + draft.between(240.0, 320.0);
    let (goal, headroom) = (draft.goal_x, draft.headroom());
    let (brink, shaft) = (HOME_X + draft.between(22.0, 34.0), 22.0 + 0.8 * headroom);
    let (chamber, dome) = (draft.between(58.0, 78.0), draft.between(12.0, 28.0));
    let (winding, bends) = (draft.graded(12.0, 24.0), draft.between(55.0, 85.0));
    let surface = FLOOR_M + winding + headroom + draft.between(40.0, 58.0);
    let [course, hills] = [(); 2].map(|()| Noise::new(&mut draft.random));
    let [near, far] = [2, 2].map(|steps| Terraces::new(steps, &mut draft.random));

    let in_chamber = |x: f64| smoothstep((chamber + 25.0 - (x - goal).abs()) / 45.0);
    let chamber_floor = if has_lake { LAKE_M } else { FLOOR_M + draft.between(-18.0, 8.0) };
    let floor = |x: f64| lerp(FLOOR_M + winding * course.at(x / bends), chamber_floor, in_chamber(x));
    let top = |x: f64| surface + 9.0 * hills.rugged(x / 60.0, 3);
    let depth = if has_lake { 18.0 } else { 0.0 };
    draft.ground = Ground::new(goal + chamber + 85.0, |x| {
        let wall = near.rise((brink + 36.0 - x) / 36.0).max(far.rise((x - goal - chamber) / 40.0));
        lerp(floor(x) - depth * in_chamber(x), top(x), wall)
    });

    // A tooth stands on the floor, and another hangs from the roof farther on, or the other way round.
    let mut teeth = [0.5, 0.68].map(|share| draft.along(share) + draft.between(-10.0, 10.0));
    draft.random.shuffle(&mut teeth);
    let tooth = draft.between(0.2, 0.36) * headroom;
    draft.ground.reshape(|x, old| old + tooth * spike(x, teeth[0], 15.0));
    draft.ground.roughen(2.0, 13.0, &mut draft.random);
    let roof = |x: f64| {
        floor(x) + headroom + dome * mound(x, goal, chamber + 20.0) - tooth * spike(x, teeth[1], 17.0)
    };

    let (mouth, end) = (brink + shaft, draft.ground.width());
    // A crack too narrow to fly through lets some daylight into the chamber.
    let crack = draft.random.chance(0.5).then(|| goal + draft.between(0.3, 0.6) * chamber);
    let pieces = crack.map_or(vec![[mouth, end]], |crack| vec![[mouth, crack - 2.0], [crack + 2.0, end]]);
    for [from, to] in pieces {
        draft.add_rock(from, to, |_, x| {
            let to_an_end = if to < end { (x - from).min(to - x) } else { x - from };
            with_lip([roof(x), top(x) + 3.0], to_an_end)
        });
    }
    draft.add_geysers(headroom);
}

pub(super) fn tunnel(draft: &mut Draft, sky: Sky) {
    draft.sky = sky;
    dig(draft, false);
    draft.add_home();
    draft.add_goal("mine");
}

pub(super) fn hidden_lake(draft: &mut Draft) {
    (draft.sky, draft.water_level) = (Sky::Europa, LAKE_M - 3.0);
    dig(draft, true);
    draft.add_home();
    let (length, speed) = (draft.deck_width() + 8.0, draft.graded(0.3, 1.5));
    draft.boat = Some(Boat { vessel: Vessel::Submarine, length, speed });
}

pub(super) fn way_out(draft: &mut Draft) {
    draft.sky = Sky::Europa;
    dig(draft, false);
    (draft.home_x, draft.goal_x) = (draft.goal_x, draft.home_x - 8.0);
    draft.add_home();
    draft.add_goal("camp");
}

/// Two galleries, one over the other. The way leads along the upper one, down at its end, and back along the lower.
pub(super) fn switchback(draft: &mut Draft) {
    draft.sky = draft.random.pick(&[Sky::Europa, Sky::Europa, Sky::Mars]);
    let (headroom, wall) = (draft.headroom(), HOME_X + draft.between(22.0, 30.0));
    let (opening, far_wall) = (20.0 + 0.8 * headroom, wall + draft.between(200.0, 240.0));
    draft.goal_x = wall + draft.between(52.0, 72.0);
    let shelf = LAKE_M + headroom + 6.0;
    let roof = shelf + draft.between(18.0, 26.0) + headroom;
    let surface = roof + draft.between(20.0, 30.0);
    let noise = Noise::new(&mut draft.random);
    let wobble = |x: f64, level: f64| level + 6.0 * noise.rugged(level + x / 45.0, 2);
    let corner = |x: f64| spike(x.min(far_wall + 10.0), far_wall + 10.0, 70.0);
    let sides = Terraces::new(3, &mut draft.random);
    draft.ground = Ground::new(far_wall + 90.0, |x| {
        let up = sides.rise((wall + 20.0 - x).max(x - far_wall) / 20.0);
        lerp(wobble(x, LAKE_M) + CORNER_M * corner(x), wobble(x, surface), up)
    });
    draft.ground.roughen(1.5, 11.0, &mut draft.random);
    let (tip, mouth, end) = (far_wall - opening, wall + opening + 6.0, draft.ground.width());
    draft.add_rock(wall - 6.0, tip, |_, x| with_lip([wobble(x, shelf), wobble(x, roof - headroom)], tip - x));
    draft.add_rock(mouth, end, |_, x| {
        with_lip([wobble(x, roof) - CORNER_M * corner(x), wobble(x, surface) + 3.0], x - mouth)
    });
    draft.add_home();
    draft.add_goal("mine");
}

/// A rock's underside and top, thinned where it is `to_the_end` metres from its end.
fn with_lip([underside, top]: [f64; 2], to_the_end: f64) -> [f64; 2] {
    let (thickness, middle) =
        (lerp(0.2, 1.0, (to_the_end / LIP_M).clamp(0.0, 1.0).sqrt()), lerp(underside, top, 0.7));
    [lerp(middle, underside, thickness), lerp(middle, top, thickness)]
}
