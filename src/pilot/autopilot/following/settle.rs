//! The end of a course: the descent onto the deck, once the rocket is steady above it.
//!
//! The *gate* is the last point of the course. The rocket waits there if it is not steady enough to land.

use super::authority::Authority;
use super::tracking::{AxisSetpoint, Setpoint};
use super::{SpeedProfile, standing_height};
use crate::config::Steering;
use crate::geometry::{Point, between, distance};
use crate::pilot::autopilot::attitude::turn_within;
use crate::pilot::autopilot::estimate::StateEstimate;
use crate::pilot::autopilot::gains::GuidanceGains;
use crate::pilot::course::FreeSpace;

/// The gate's height above the deck, as a fraction of the height at which the course first ended.
const GATE_FRACTION: f64 = 0.4;
/// The number of points in the curve that leads down to the gate.
const BEND_POINTS: u32 = 6;
/// Within this fraction of the landing limits, the rocket descends freely.
const STEADY: f64 = 0.6;
/// Beyond this multiple of the landing limits, the rocket waits at the gate.
const UNSTEADY: f64 = 1.4;
/// The fraction of the planned upward acceleration that the final braking uses.
const BRAKING: f64 = 0.6;
/// The fraction of `landing.max_descent` that a course is timed to end with.
const TOUCH_FRACTION: f64 = 0.4;

/// Bends the end of a course to arrive from above, so that the rocket need not stop there. `deck` is the height of the
/// rocket's centre when it stands on the deck.
pub(super) fn bend_down(points: &mut Vec<Point>, space: &FreeSpace, deck: f64) {
    let corner = points[points.len() - 1];
    let gate = Point { y: deck + GATE_FRACTION * (corner.y - deck), ..corner };
    let room = space.room(corner);
    let outside = points.iter().rposition(|&point| distance(point, corner) > room);
    points.truncate(outside.map_or(1, |index| index + 2));
    let from = points[points.len() - 1];
    // A rocket that starts under the corner has no need to climb to it.
    let corner =
        if outside.is_none() { Point { y: corner.y.min(from.y.max(gate.y)), ..corner } } else { corner };
    points.extend((1..=BEND_POINTS).map(|step| {
        let fraction = f64::from(step) / f64::from(BEND_POINTS);
        between(between(from, corner, fraction), between(corner, gate, fraction), fraction)
    }));
}

/// How fast the rocket may descend through a gate at the height `gate`, in m/s.
pub(super) fn entry_speed(
    estimate: &StateEstimate,
    authority: &Authority,
    profile: SpeedProfile,
    gate: f64,
) -> f64 {
    let touch = TOUCH_FRACTION * estimate.config().landing.max_descent;
    let height = (gate - standing_height(estimate.world(), estimate.target)).max(0.0);
    (touch * touch + 2.0 * BRAKING * profile.push * authority.up * height).sqrt()
}

/// Whether the whole rocket is above the deck, with a little allowance for a pilot's misjudgement.
pub(super) fn is_over_deck(estimate: &StateEstimate) -> bool {
    let (deck, rocket) = (estimate.boat_in(0.0), &estimate.rocket);
    let room = ((deck.length - estimate.config().rocket.width) / 2.0).max(0.0);
    (rocket.x - deck.x).abs() <= 1.2 * room && rocket.y > deck.y
}

/// Adjusts a setpoint to descend onto the deck. `gate` is the height of the rocket's centre at the end of its course.
pub(super) fn descent(
    aim: Setpoint,
    estimate: &StateEstimate,
    authority: &Authority,
    profile: SpeedProfile,
    gains: &GuidanceGains,
    gate: f64,
) -> Setpoint {
    let (config, rocket, deck) = (estimate.config(), &estimate.rocket, estimate.boat_in(0.0));
    let (spec, limits) = (&config.rocket, &config.landing);
    let foot_drop = (rocket.axis().0 + deck.slope).abs() * spec.width / 2.0;
    let height = rocket.y - spec.height / 2.0 - foot_drop - deck.deck_y(rocket.x);
    let (touch, braking) = (gains.softest * limits.max_descent, BRAKING * profile.push * authority.up);

    let (drift, room) = (rocket.vx - deck.vx, (deck.length - spec.width) / 2.0);
    let soon = (height / (touch + rocket.vy.abs()).max(1e-3)).clamp(0.0, 1.0);
    let offset = (rocket.x - deck.x + drift * soon).abs() / room.max(1e-3);
    // Estimate how long the descent would take from here, less the pilot's reaction time.
    let fastest = (touch * touch + 2.0 * braking * height.max(0.0)).sqrt();
    let time = (height / fastest.midpoint(touch).max(1e-3) - 0.1 - 2.0 * gains.reaction).max(0.0);
    let righted = 0.7 * turn_within(time, spec);
    let lean = match spec.steering {
        Steering::Tilt => ((rocket.tilt - deck.tilt()).abs() - righted) / limits.max_tilt.max(1e-3),
        Steering::Thrusters => 0.0,
    };
    let off_target = offset.max(drift.abs() / limits.max_drift.max(1e-3));
    let unsteady = ((off_target.max(lean) - STEADY) / (UNSTEADY - STEADY)).clamp(0.0, 1.0);

    // The less steady the rocket is, the higher above the deck it aims to stop.
    let wait_at = (gate - standing_height(estimate.world(), estimate.target)).max(0.0);
    let cushion = touch * (0.2 + 3.0 * gains.reaction);
    let (to_go, end) = (height - cushion - unsteady * wait_at, touch * (1.0 - 3.0 * unsteady).max(0.0));
    let (sink, acceleration) = if to_go > 0.0 {
        let sink = (end * end + 2.0 * braking * to_go).sqrt();
        let eased = end + to_go / (0.3 + 2.0 * gains.reaction);
        (sink.min(eased), braking * ((deck.vy - rocket.vy) / sink.max(1e-3)).clamp(0.0, 1.0))
    } else {
        (end - unsteady * (authority.down * -to_go).sqrt(), 0.0)
    };
    let up = AxisSetpoint { place: None, speed: deck.deck_vy(rocket.x) - sink, acceleration };
    // Lean no farther than can be undone before the touchdown, unless the rocket is still off target or drifting.
    let astray = ((off_target - STEADY) / STEADY).clamp(0.0, 1.0);
    let most = 0.8 * gains.final_lean * limits.max_tilt + 0.7 * righted + astray * aim.leans[1];
    let leans = [-most, most].map(|lean| (deck.tilt() + lean).clamp(aim.leans[0], aim.leans[1]));
    Setpoint { up, leans, ..aim }
}
