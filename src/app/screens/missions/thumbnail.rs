//! A mission's picture: a real moment of the autopilot's flight in it, so that each looks like its lesson.

use crate::app::paint::{Canvas, Mesh, Rect, Vec2};
use crate::app::view::FlightView;
use crate::flight::{Flight, Phase, Pose, TICKS_PER_SECOND};
use crate::mission::Mission;
use crate::pilot::{Autopilot, Pilot};
use crate::store::{Quality, Settings};

/// A player's own mission may never come down.
const LONGEST_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// The picture is built up over this long, for its smoke, s.
const EXPOSURE_S: f64 = 1.5;

/// How far above the deck the rocket is, in its own heights, where the mission does not say.
const USUAL_HEIGHTS: f64 = 0.65;

pub(super) struct Thumbnail {
    mesh: Mesh,
    size: Vec2,
    scale: f32,
}

/// The moment that tells a mission's story.
#[derive(Clone, Copy)]
enum Moment {
    /// Seconds after lift-off.
    LiftOff(f64),
    /// Under power, this many rocket heights above the deck.
    Descending(f64),
    Landed,
}

impl Moment {
    fn of(mission: &Mission) -> Self {
        match (mission.config.mission.picture_time, mission.config.mission.picture_height) {
            (Some(seconds), _) => Self::LiftOff(seconds),
            (None, Some(0.0)) => Self::Landed,
            (None, heights) => Self::Descending(heights.unwrap_or(USUAL_HEIGHTS)),
        }
    }

    fn has_come(self, flight: &Flight) -> bool {
        match self {
            Self::LiftOff(seconds) => flight.clock() >= seconds,
            Self::Descending(heights) => {
                flight.phase() == Phase::Landing
                    && flight.approach().height < heights * flight.config().rocket.height
            }
            Self::Landed => false,
        }
    }
}

impl Thumbnail {
    pub fn paint(canvas: &mut Canvas, mission: &Mission, size: Vec2) -> Self {
        let moment = Moment::of(mission);
        let mut flight = Flight::new(&mission.config, mission.fixed_seed.unwrap_or(3));
        if !matches!(moment, Moment::LiftOff(_)) {
            flight.skip_boost();
        }
        let mut autopilot = Autopilot::new(&flight);
        let mut poses = vec![Pose::of(&flight)];
        while flight.verdict().is_none() && flight.tick() < LONGEST_TICKS && !moment.has_come(&flight) {
            let controls = autopilot.controls(&flight);
            flight.step(controls);
            poses.push(Pose::of(&flight));
        }

        let pose_at =
            |clock: f64| poses[poses.partition_point(|pose| pose.clock < clock).min(poses.len() - 1)];
        let settings = Settings { quality: Quality::Medium, ..Settings::default() };
        let mut view = FlightView::new(flight.world(), pose_at(flight.clock() - EXPOSURE_S));
        view.skip_to(flight.clock(), pose_at, &settings, size);
        for _ in 0..if flight.verdict().is_some() { 20 } else { 0 } {
            view.update(Pose::of(&flight), flight.verdict(), &settings, size, 0.05);
        }
        view.frame_for_thumbnail(size);
        Self { mesh: canvas.record(size, |canvas| view.draw(canvas, &[])), size, scale: canvas.scale }
    }

    pub fn fits(&self, size: Vec2, scale: f32) -> bool {
        self.size == size && self.scale == scale
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.stamp(&self.mesh, area);
    }
}
