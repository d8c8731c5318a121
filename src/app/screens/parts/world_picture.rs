//! A small picture of a world. For an open coast it shows a moment of the autopilot's flight, and for a
//! larger world it shows all of it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::job::{Job, Jobs};
use crate::app::paint::{Canvas, Color, Image, Rect, Vec2};
use crate::app::view::{FlightView, Palette};
use crate::budget::Budget;
use crate::config::Config;
use crate::files::{Quality, Settings};
use crate::flight::{Flight, Outcome, Phase, Pose, TICKS_PER_SECOND};
use crate::pilot::{Autopilot, Pilot};
use crate::replay::Replay;

/// The most ticks that are flown for a picture, because a player's own mission may never come down.
const LONGEST_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// The flight also stops after this much [work](crate::flight::work), and the picture shows where it has got to.
const MAX_WORK: u64 = 10_000_000;
/// How long the effects run before the picture is taken, in seconds, so that the smoke has time to build up.
const EXPOSURE_S: f64 = 1.5;

/// The rocket's height above the deck, in rocket heights, unless the mission sets `picture_height`.
const USUAL_HEIGHTS: f64 = 0.65;

/// A picture that costs nothing until it is first drawn. It is then prepared on another thread, and prepared
/// again whenever its size changes.
pub(crate) struct WorldPicture {
    config: Config,
    seed: u64,
    /// The flight to show, in place of the autopilot's.
    replay: Option<Replay>,
    waits: bool,
    painting: RefCell<Option<PictureJob>>,
}

struct PictureJob {
    size: Vec2,
    scale: f32,
    view: Job<FlightView>,
    image: Option<Rc<Image>>,
}

/// The moment of the flight that the picture shows.
#[derive(Clone, Copy)]
enum PictureMoment {
    /// This many seconds after lift-off.
    LiftOff(f64),
    /// On the way down, at this many rocket heights above the deck.
    Descending(f64),
    End,
}

impl PictureMoment {
    fn of(config: &Config) -> Self {
        match (config.mission.picture_time, config.mission.picture_height) {
            (Some(seconds), _) => Self::LiftOff(seconds),
            (None, Some(0.0)) => Self::End,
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
            Self::End => false,
        }
    }
}

impl WorldPicture {
    pub fn new(config: &Config, seed: u64, jobs: &Jobs) -> Self {
        Self {
            config: config.clone(),
            seed,
            replay: None,
            waits: jobs.always_waits,
            painting: RefCell::default(),
        }
    }

    pub fn of_replay(replay: &Replay, jobs: &Jobs) -> Self {
        Self { replay: Some(replay.clone()), ..Self::new(&replay.config, replay.seed, jobs) }
    }

    /// Frees the picture's memory until it is next drawn.
    pub fn forget(&mut self) {
        *self.painting.get_mut() = None;
    }

    /// Draws the picture, or only its sky until it is ready.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (size, mut painting) = (area.size().round(), self.painting.borrow_mut());
        let is_outdated = |painting: &PictureJob| painting.size != size || painting.scale != canvas.scale;
        // Let a running job finish first. Otherwise resizing the window would start a thread in every frame.
        painting.take_if(|painting| is_outdated(painting) && !painting.view.is_running());
        let painting = painting.get_or_insert_with(|| {
            let (config, seed, replay) = (self.config.clone(), self.seed, self.replay.clone());
            let view =
                Job::start(move |budget| set_up_view(&config, seed, replay, size, &budget.part(MAX_WORK)));
            PictureJob { size, scale: canvas.scale, view, image: None }
        });
        // A panic is ignored here, because the same panic will be reported when the flight is flown.
        _ = painting.view.poll(self.waits);
        if let Some(view) = painting.view.take() {
            painting.image = Some(canvas.record(painting.size, |canvas| view.draw_thumbnail(canvas)));
        }
        match &painting.image {
            Some(image) => canvas.image(image, area.point()),
            None => {
                let sky = Palette::of(self.config.look.sky).sky;
                canvas.gradient(area, sky[0], sky[3].mix(Color::PANEL, 0.4));
            }
        }
    }
}

fn set_up_view(
    config: &Config,
    seed: u64,
    replay: Option<Replay>,
    size: Vec2,
    budget: &Budget,
) -> FlightView {
    let settings = Settings { quality: Quality::Medium, ..Settings::default() };
    let mut flight = Flight::new(config, seed);
    let mut view = FlightView::new(flight.world(), Pose::of(&flight));
    let is_crash = replay.as_ref().is_some_and(|replay| replay.verdict.outcome != Outcome::Landed);
    let has_moment = is_crash || config.mission.picture_time.or(config.mission.picture_height).is_some();
    if view.scenery.camera_travels() && !has_moment {
        flight.skip_boost();
        view.update(Pose::of(&flight), None, &settings, size, 0.0);
        view.frame_whole_world(size);
        return view;
    }

    let moment = if is_crash { PictureMoment::End } else { PictureMoment::of(config) };
    if !matches!(moment, PictureMoment::LiftOff(_)) {
        flight.skip_boost();
    }
    let mut pilot: Box<dyn Pilot> = match replay {
        Some(replay) => Box::new(replay.inputs),
        None => Box::new(Autopilot::new(&flight)),
    };
    let mut poses = Vec::new();
    flight.fly(budget, |flight| {
        poses.push(Pose::of(flight));
        (flight.tick() < LONGEST_TICKS && !moment.has_come(flight))
            .then(|| pilot.controls_within(flight, budget))
    });
    poses.push(Pose::of(&flight));
    let pose_at = |clock: f64| poses[poses.partition_point(|pose| pose.clock < clock).min(poses.len() - 1)];
    let mut view = FlightView::new(flight.world(), pose_at(flight.clock() - EXPOSURE_S));
    view.skip_to(flight.clock(), pose_at, &settings, size);
    for _ in 0..if flight.verdict().is_some() { 20 } else { 0 } {
        view.update(Pose::of(&flight), flight.verdict(), &settings, size, 0.05);
    }
    view.frame_for_thumbnail(size);
    view
}
