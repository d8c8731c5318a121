//! The debrief's plot of descent speed against height. It has the player's line, the autopilot's line, and the boundary
//! beyond which the rocket is too fast to stop.

use super::history::History;
use crate::coach::free_path::HORIZON_TICKS;
use crate::flight::{Airflow, Approach, Controls, Flight, Rocket};

/// The most points in a line.
const LINE_POINTS: usize = 200;
/// The most points in the boundary.
const BOUNDARY_POINTS: u32 = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plot {
    /// The player's flight from the hand-over to the verdict, relative to the deck that it ended on or was heading for.
    pub player: Vec<PlotPoint>,
    /// The autopilot's flight. It is empty if the autopilot did not land, or if it flew the debriefed flight itself.
    pub autopilot: Vec<PlotPoint>,
    /// The fastest descent that can still be stopped, from the deck up to the greatest height in either line. It
    /// assumes an upright rocket over a still deck, with the fuel that the player had at their fastest moment before
    /// the last chance.
    pub boundary: Vec<PlotPoint>,
    pub last_chance: Option<PlotPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlotPoint {
    /// The height above the deck, in metres. It can be negative beside the boat.
    pub height: f64,
    /// The descent speed, in m/s. It is negative in a climb.
    pub descent: f64,
}

impl PlotPoint {
    /// The point of one moment of a history. On the way to a gate or a load, heights count from where the flight ended.
    fn of(flight: &Flight, history: &History) -> Self {
        let (deck, rocket) = (history.last_deck(), flight.rocket());
        if !deck.is_deck() {
            return Self { height: rocket.y - history.end.rocket().y, descent: -rocket.vy };
        }
        let approach = Approach::to(&flight.scene(), deck);
        Self { height: approach.height, descent: approach.descent }
    }
}

impl Plot {
    pub(super) fn new(flown: &History, par: Option<&History>, last_tick: Option<u32>) -> Self {
        let (player, autopilot) = (line(flown), par.map_or_else(Vec::new, line));
        let top = player.iter().chain(&autopilot).map(|point| point.height).fold(1.0, f64::max);
        let in_time =
            flown.checkpoints.iter().filter(|at| last_tick.is_none_or(|last| at.landing_tick() <= last));
        // The boundary is drawn for the cargo that the rocket carried on its last leg.
        let cargo = flown.checkpoints[flown.checkpoints.len() - 1].rocket().cargo;
        let fastest = in_time
            .filter(|flight| flight.rocket().cargo == cargo && flight.rocket().can_burn())
            .min_by(|a, b| a.rocket().vy.total_cmp(&b.rocket().vy))
            .unwrap_or(&flown.checkpoints[0]);
        let last_chance = last_tick.map(|tick| PlotPoint::of(&flown.at(tick), flown));
        Self { player, autopilot, boundary: boundary(fastest, top), last_chance }
    }
}

/// The line of one flight. Its points are spaced evenly along the drawn line, not in time, so that a long hover does
/// not use them up.
fn line(history: &History) -> Vec<PlotPoint> {
    let point = |flight| PlotPoint::of(flight, history);
    let points: Vec<_> = history.checkpoints.iter().chain([&history.end]).map(point).collect();
    if points.len() <= LINE_POINTS {
        return points;
    }
    let most = |measure: fn(&PlotPoint) -> f64| points.iter().map(|p| measure(p).abs()).fold(1.0, f64::max);
    let (tall, fast) = (most(|point| point.height), most(|point| point.descent));
    let stride = |pair: &[PlotPoint]| {
        (pair[1].height - pair[0].height).abs() / tall + (pair[1].descent - pair[0].descent).abs() / fast
    };
    let spacing = points.windows(2).map(stride).sum::<f64>() / (LINE_POINTS - 2) as f64;
    let (mut kept, mut gone) = (vec![points[0]], 0.0);
    for pair in points[..points.len() - 1].windows(2) {
        gone += stride(pair);
        if gone > spacing {
            gone -= spacing;
            kept.push(pair[1]);
        }
    }
    kept.push(points[points.len() - 1]);
    kept
}

fn boundary(flight: &Flight, top: f64) -> Vec<PlotPoint> {
    let limit = flight.config().landing.max_descent;
    let stoppable = |descent| {
        braking_distance(flight, descent)
            .filter(|&height| height <= top)
            .map(|height| PlotPoint { height, descent })
    };
    // Find the most speed that can be shed from the top: double it until it is too much, then bisect.
    let too_much = (0..20)
        .map(|doublings| f64::from(1 << doublings))
        .find(|&excess| stoppable(limit + excess).is_none());
    let halve = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        if stoppable(limit + middle).is_some() { (middle, high) } else { (low, middle) }
    };
    let (excess, _) = (0..10).fold((0.0, too_much.unwrap_or(0.0)), halve);
    let mut points: Vec<_> = (0..BOUNDARY_POINTS)
        .filter_map(|step| stoppable(limit + excess * f64::from(step) / f64::from(BOUNDARY_POINTS - 1)))
        .collect();
    // If the fuel is what limits the braking, more height does not help, so the line goes straight to the top.
    points.push(PlotPoint { height: top, descent: limit + excess });
    points
}

/// The height that full thrust needs to bring `descent` within the limit, in metres. `None` if it never does.
fn braking_distance(flight: &Flight, descent: f64) -> Option<f64> {
    let config = flight.config();
    let mut rocket = Rocket { y: 0.0, vy: -descent, tilt: 0.0, spin: 0.0, ..*flight.rocket() };
    for _ in 0..HORIZON_TICKS {
        if -rocket.vy <= config.landing.max_descent {
            return Some(0.0 - rocket.y);
        }
        let next = rocket.step(config, Controls::new(1.0, 0.0), Airflow::of_wind(config, 0.0));
        if next.throttle == 0.0 && next.vy <= rocket.vy {
            return None;
        }
        rocket = next;
    }
    None
}
