//! The picture of the config, and the check of whether it can be landed. Both are made on other threads, so
//! that a drag never waits for them. Only one of each runs at a time, and it starts from the newest config.

use std::sync::Arc;

use super::viewport::Viewport;
use crate::app::context::Context;
use crate::app::job::{Job, Jobs};
use crate::app::view::{CraftView, Scenery, place};
use crate::coach::playability::FlightCheck;
use crate::config::{Config, Constants};
use crate::editor::{Placements, Problem, Review};
use crate::flight::{Flight, Pose};

/// A config is checked once it has been unchanged for this long, in seconds.
const SETTLE_S: f32 = 0.25;
/// How far the time can be moved while no landing is known, in seconds.
const UNFLOWN_S: f64 = 30.0;

#[derive(Default)]
pub(super) struct Preview {
    pub picture: Option<Picture>,
    pub faults: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// The time that the picture shows, in seconds from lift-off.
    pub moment: f64,
    /// The latest check, which may be of an earlier config.
    pub check: Option<FlightCheck>,
    /// The config that the latest painting job was started with.
    asked: Option<Arc<Constants>>,
    /// The previous picture. Freeing a large one takes milliseconds, so the next painting job does that.
    retired: Option<Picture>,
    painting: Job<Painted>,
    checking: Job<Option<FlightCheck>>,
    /// Whether the last check to be started is of the config that is shown.
    is_check_started: bool,
    is_check_current: bool,
    /// Whether the racer has been asked for its best flight. That takes seconds, so it waits until the time is moved.
    is_best_started: bool,
    since_changed: f32,
}

pub(super) struct Picture {
    pub scenery: Scenery,
    pub craft: CraftView,
    pub placements: Arc<Placements>,
    flight: Flight,
}

struct Painted {
    picture: Option<Picture>,
    faults: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl Picture {
    fn new(flight: Flight, zoom: f32) -> Self {
        let scenery = Scenery::new(flight.world());
        scenery.prepare_for(zoom);
        let craft = CraftView::new(flight.world(), Pose::of(&flight));
        Self { scenery, craft, placements: Arc::new(Placements::of(&flight)), flight }
    }
}

impl Preview {
    pub fn update(
        &mut self,
        shown: &Arc<Constants>,
        is_settled: bool,
        view: &Viewport,
        context: &mut Context,
        dt: f32,
    ) {
        self.since_changed += dt;
        let is_new = self.asked.as_ref().is_none_or(|asked| !Arc::ptr_eq(asked, shown));
        if is_new {
            self.checking.stop();
            (self.is_check_started, self.is_check_current, self.since_changed) = (false, false, 0.0);
            self.is_best_started = false;
        }
        if is_new && !self.painting.is_running() {
            self.paint(shown, view.zoom as f32);
        }
        context.jobs.poll(&mut self.painting);
        if let Some(Painted { picture, faults, warnings }) = self.painting.take() {
            (self.faults, self.warnings) = (faults, warnings);
            if let Some(mut picture) = picture {
                self.picture.iter().for_each(|old| picture.scenery.carry_on_from(&old.scenery));
                self.retired = self.picture.replace(picture);
            }
        }
        self.keep_checking(is_settled, &mut context.jobs);
        let pose = self.pose();
        if let (Some(Picture { scenery, craft, flight, .. }), Some(pose)) = (&mut self.picture, pose) {
            scenery.world.set_mover_starts(&pose.mover_starts);
            scenery.update(pose.clock, pose.boat, &context.settings, dt);
            if craft.pose.clock != pose.clock || craft.pose.rocket != pose.rocket {
                *craft = CraftView::new(flight.world(), pose);
            }
            if self.moment > 0.0 {
                craft.update(scenery, pose, None, dt);
            } else {
                scenery.progress = Default::default();
            }
            scenery.sounds.clear();
            scenery.hold_camera(place(view.middle.x, view.middle.y), view.zoom as f32, context.size);
        }
    }

    /// The latest time that can be shown, in seconds: that of the flight that was found, and enough to see things move.
    pub fn duration(&self) -> f64 {
        let landed = self.check.as_ref().filter(|check| check.has_landed());
        landed.and_then(|check| check.path.last()).map_or(UNFLOWN_S, |end| end.clock.max(0.1))
    }

    /// Where everything is at the moment that is shown. Once the flight has ended, the world goes on without it.
    fn pose(&self) -> Option<Pose> {
        let flight = &self.picture.as_ref()?.flight;
        let path = self.current_check().filter(|_| self.moment > 0.0).map_or(&[][..], |check| &check.path);
        let (before, after) = path.split_at(path.partition_point(|pose| pose.clock <= self.moment));
        Some(match (before.last(), after.first()) {
            (Some(from), Some(to)) => from.part_way(to, (self.moment - from.clock) / (to.clock - from.clock)),
            (last, _) => {
                let pose = last.copied().unwrap_or_else(|| Pose::of(flight));
                let boat =
                    if flight.world().has_boat() { flight.world().boat(self.moment) } else { pose.boat };
                Pose { clock: self.moment, boat, ..pose }
            }
        })
    }

    fn paint(&mut self, shown: &Arc<Constants>, zoom: f32) {
        let (config, needs_picture) =
            (Arc::clone(self.asked.insert(Arc::clone(shown))), self.picture.is_none());
        let retired = self.retired.take();
        self.painting = Job::start(move |_| {
            drop(retired);
            let Review { faults, flight } = Review::of(&config);
            let warnings = flight
                .iter()
                .flat_map(|flight| flight.config().placed_warnings())
                .map(Problem::of_warning)
                .collect();
            let flight = flight.or_else(|| needs_picture.then(|| Flight::new(&Config::default(), 1)));
            Painted { picture: flight.map(|flight| Picture::new(flight, zoom)), faults, warnings }
        });
    }

    fn keep_checking(&mut self, is_settled: bool, jobs: &mut Jobs) {
        jobs.poll(&mut self.checking);
        let found = self.checking.take().flatten().filter(|_| self.is_check_started);
        let is_due = is_settled && self.since_changed > SETTLE_S && self.faults.is_empty();
        let is_free = !self.is_check_started && !self.checking.is_running() && !self.painting.is_running();
        let unfinished = found.clone().filter(FlightCheck::goes_on);
        self.is_check_current |= found.is_some();
        if let Some(picture) = self.picture.as_ref().filter(|_| unfinished.is_some() || (is_due && is_free)) {
            let flight = picture.flight.clone();
            self.is_check_started = true;
            self.checking = Job::start(move |budget| {
                let check = match unfinished {
                    Some(so_far) => so_far.next_stage(&flight, budget),
                    None => FlightCheck::first_look(&flight, budget),
                };
                (!budget.is_cancelled()).then_some(check)
            });
        }
        // The slider's knob stays where it is when a quicker flight takes the place of the first.
        let along = self.moment / self.duration();
        let is_best = self.is_best_started && found.is_some();
        self.check = found.or(self.check.take());
        if is_best {
            self.moment = along * self.duration();
        }
        let wants_best = self.moment > 0.0 && !self.is_best_started && !self.checking.is_running();
        let landed = self.current_check().filter(|check| wants_best && check.has_landed()).cloned();
        if let Some((check, flight)) = landed.zip(self.flight().cloned()) {
            self.is_best_started = true;
            self.checking = Job::start(move |budget| {
                Some(check.with_best_flight(&flight, budget)).filter(|_| !budget.is_cancelled())
            });
        }
    }

    /// The flight that the picture is of, which has not begun.
    pub fn flight(&self) -> Option<&Flight> {
        self.picture.as_ref().map(|picture| &picture.flight)
    }

    /// The check, if it is of the config that is shown.
    pub fn current_check(&self) -> Option<&FlightCheck> {
        self.check.as_ref().filter(|_| self.is_check_current)
    }
}
