//! A flight in real time. It works out how many ticks are due in each frame, takes the controls from whoever
//! is flying, and records them. The loop that steps it is in `game_loop.rs`.

use super::hands::{Assists, Hands};
use super::help::{Help, Prize};
use super::pilot_thread::PilotThread;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::pacing::Ticker;
use crate::app::paint::Vec2;
use crate::app::view::FlightView;
use crate::budget::Budget;
use crate::config::Config;
use crate::files::Settings;
use crate::flight::{Controls, Event, Flight, Outcome, Phase, Pose, TICK_S};
use crate::pilot::{Landing, Pilot, PilotError, PilotKind, Recording};
use crate::replay::{FlownBy, Replay, ReplayRecorder};

/// A frame flies no more ticks once they have taken this much [work](crate::flight::work), which is about 10
/// ms. An extreme config then runs slowly, but the window stays responsive.
const FRAME_WORK: u64 = 400_000;

/// Whatever shows a live flight: the flight screen, or the scene behind the menus.
pub(in crate::app) trait RunningFlight {
    fn live(&mut self) -> &mut LiveFlight;

    /// Brings the picture, the sound and the HUD up to date once the frame's ticks have been flown.
    fn react(&mut self, events: &[Event], context: &mut Context);
}

/// The part of the flight that is to be flown in this frame.
#[derive(Clone, Copy)]
struct DueTicks {
    ticks: u32,
    /// The real time that the ticks cover, in seconds.
    dt: f32,
    /// The frame stops early once the flight's work on contacts has passed this total.
    work_limit: u64,
    /// Whether this is one tick of a paused flight.
    is_single_step: bool,
}

/// A stop of the route that the player can carry on from.
struct Checkpoint {
    flight: Flight,
    help: Help,
}

pub(crate) struct LiveFlight {
    hands: Hands,
    /// Whether the flight is slowed, or has the stronger hull.
    pub is_eased: bool,
    due: Option<DueTicks>,
    recorder: ReplayRecorder,
    checkpoints: Vec<Checkpoint>,
    /// Whether the rocket has made a stop on a deck, which becomes a checkpoint as soon as it may lift off again.
    is_at_a_stop: bool,
    pilot: PilotKind,
    pilot_thread: Option<PilotThread>,
    /// How long the flight has stood still, waiting for its pilot to answer, in seconds.
    waited_s: f32,
    help: Help,
    ticker: Ticker,
    before: Pose,
    /// The flight's clock at the end of the boost, in seconds.
    handover: f64,
    /// The highest throttle in any tick of the last frame, so that even the shortest tap is seen and heard.
    peak_throttle: f64,
}

impl LiveFlight {
    pub fn new(flight: Flight, pilot: PilotKind) -> Self {
        let mut handed_over = flight.clone();
        handed_over.skip_boost();
        Self {
            hands: Hands::default(),
            is_eased: false,
            due: None,
            handover: handed_over.clock(),
            before: Pose::of(&flight),
            recorder: ReplayRecorder::new(flight),
            checkpoints: Vec::new(),
            is_at_a_stop: false,
            waited_s: 0.0,
            pilot,
            pilot_thread: None,
            help: Help::NONE,
            ticker: Ticker::default(),
            peak_throttle: 0.0,
        }
    }

    /// Replays `inputs` from `start`, so that the player can continue from where they end.
    pub fn resume(start: Flight, inputs: &Recording) -> Self {
        let mut live = Self::new(start, PilotKind::Player);
        live.recorder.catch_up(inputs, &Budget::unlimited());
        live.before = Pose::of(live.flight());
        live
    }

    /// Rewinds to `earlier`, which is this flight at an earlier tick. The player flies on from there as practice.
    pub fn rewind_to(&mut self, earlier: Flight) {
        self.checkpoints.retain(|checkpoint| checkpoint.flight.tick() <= earlier.tick());
        (self.before, self.help, self.is_at_a_stop) = (Pose::of(&earlier), Help::REWOUND, false);
        (self.hands, self.peak_throttle) = (Hands::default(), 0.0);
        self.recorder.rewind_to(earlier);
        self.hand_to(PilotKind::Player);
    }

    /// The flight at its last checkpoint. A landed flight has none.
    pub fn last_stop(&self) -> Option<&Flight> {
        let has_landed = self.flight().verdict().is_some_and(|verdict| verdict.outcome == Outcome::Landed);
        self.checkpoints.last().map(|checkpoint| &checkpoint.flight).filter(|_| !has_landed)
    }

    /// Rewinds to the last checkpoint. Help that the player had after it is forgotten.
    pub fn carry_on(&mut self) {
        if let Some(&Checkpoint { ref flight, help }) = self.checkpoints.last() {
            self.rewind_to(flight.clone());
            self.help = help.as_practice(Prize::FirstStar);
        }
    }

    /// Flies the same controls again under `config`, which must give the same flight so far. A replay then verifies
    /// even if the hull was made stronger on the way.
    pub fn refit(&mut self, config: &Config) {
        let (inputs, now) = (self.inputs().clone(), self.flight().tick());
        self.recorder = ReplayRecorder::new(Flight::new(config, self.flight().world().seed()));
        let mut checkpoints = self.checkpoints.iter_mut().peekable();
        for _ in 0..now {
            self.recorder.step(inputs.at(self.recorder.flight().landing_tick()));
            let flight = self.recorder.flight();
            if let Some(checkpoint) =
                checkpoints.next_if(|checkpoint| checkpoint.flight.tick() == flight.tick())
            {
                checkpoint.flight = flight.clone();
            }
        }
    }

    /// The flight's replay, or `None` until the flight has its verdict.
    pub fn replay(&self, mission: Option<&str>) -> Option<Replay> {
        self.recorder.replay(mission, self.flown_by())
    }

    /// How long the flight has stood still, waiting for its pilot to answer, in seconds.
    pub fn waited_s(&self) -> f32 {
        self.waited_s
    }

    pub fn flight(&self) -> &Flight {
        self.recorder.flight()
    }

    pub fn inputs(&self) -> &Recording {
        self.recorder.inputs()
    }

    pub fn pilot(&self) -> PilotKind {
        self.pilot
    }

    pub fn seconds_to_handover(&self) -> f64 {
        self.handover - self.flight().clock()
    }

    pub fn hand_to(&mut self, pilot: PilotKind) {
        (self.pilot, self.pilot_thread) = (pilot, None);
    }

    /// Hands the flight to the autopilot, which flies the racer's landing where it has none of its own.
    pub fn call_for_help(&mut self) {
        let take_over = |flight: &Flight, budget: &Budget| match Landing::find(flight, budget) {
            Some(landing) => Some(Box::new(landing.plan) as Box<dyn Pilot>),
            None => PilotKind::Autopilot.built_in(flight),
        };
        (self.pilot, self.pilot_thread) =
            (PilotKind::Autopilot, Some(PilotThread::start(self.flight(), take_over)));
    }

    /// Sets the pilot for the kinds that cannot be built here: a bred pilot, or the plan of a search. Until
    /// this is called, such a flight waits at the hand-over.
    pub fn follow(&mut self, pilot: Box<dyn Pilot + Send>) {
        self.pilot_thread = Some(PilotThread::start(self.flight(), move |_, _| Some(pilot)));
    }

    pub fn flown_by(&self) -> FlownBy {
        self.help.flown_by.unwrap_or(FlownBy::Alone(self.pilot))
    }

    pub fn prize(&self) -> Prize {
        self.help.after_tick(self.pilot, self.is_eased).prize
    }

    /// Reads the player's controls for this frame's ticks. `craft_x` is where the craft is across the window, in points.
    pub fn read_hands(&mut self, input: &Input, assists: Assists, craft_x: f32) {
        self.hands.read(input, self.recorder.flight(), assists, craft_x);
    }

    pub fn holds_height(&self) -> bool {
        self.pilot == PilotKind::Player && self.hands.holds_height()
    }

    /// Asks the game loop to fly `dt` more seconds in this frame.
    pub fn run_for(&mut self, dt: f32) {
        self.waited_s += dt;
        let (ticks, work_limit) = (self.ticker.ticks(dt), self.flight().contact_work() + FRAME_WORK);
        self.due = Some(DueTicks { ticks, dt, work_limit, is_single_step: false });
        self.peak_throttle = 0.0;
    }

    /// Asks the game loop to fly one tick of a paused flight, which turns the flight into practice.
    pub fn run_one_tick(&mut self) {
        self.due = Some(DueTicks { ticks: 1, dt: TICK_S as f32, work_limit: u64::MAX, is_single_step: true });
        self.peak_throttle = 0.0;
    }

    pub fn is_running(&self) -> bool {
        self.due.is_some()
    }

    /// Whether this frame has another tick to fly.
    pub fn is_due_a_tick(&self) -> bool {
        let flight = self.flight();
        flight.verdict().is_none()
            && self.due.is_some_and(|due| due.ticks > 0 && flight.contact_work() <= due.work_limit)
    }

    /// The controls for the next tick, or `None` while a pilot on another thread or a program has yet to answer.
    pub fn next_controls(&mut self, context: &mut Context) -> Result<Option<Controls>, PilotError> {
        let by_hand = self.hands.controls(self.recorder.flight());
        self.before = Pose::of(self.flight());
        let (flight, kind) = (self.recorder.flight(), self.pilot);
        if self.pilot_thread.is_none()
            && matches!(kind, PilotKind::Nobody | PilotKind::Autopilot | PilotKind::Model)
        {
            self.pilot_thread = Some(PilotThread::start(flight, move |flight, _| kind.built_in(flight)));
        }
        Ok(match (kind, &mut context.options.outside_pilot) {
            _ if flight.phase() == Phase::Boost => Some(Controls::NONE),
            (PilotKind::Player, _) => Some(by_hand),
            (PilotKind::Outside, Some(program)) => program.poll(flight)?,
            _ => self.pilot_thread.as_mut().and_then(|pilot| pilot.next_controls(&mut context.jobs)),
        })
    }

    /// Runs one tick of [`Flight::step`], records it, and returns what happened in it.
    pub fn step(&mut self, controls: Controls) -> impl Iterator<Item = Event> + use<> {
        if self.flight().phase() == Phase::Landing {
            self.help = self.help.after_tick(self.pilot, self.is_eased || self.hands.was_assisted);
        }
        let stops_made = self.flight().stops().len();
        let events = self.recorder.step(controls);
        if let Some(due) = &mut self.due {
            due.ticks -= 1;
        }
        self.waited_s = 0.0;
        self.peak_throttle = self.peak_throttle.max(self.flight().rocket().throttle);
        let flight = self.recorder.flight();
        let has_stopped = (events.stopped || events.delivered) && flight.stops().len() > stops_made;
        self.is_at_a_stop = (self.is_at_a_stop || has_stopped) && flight.rocket().standing.is_some();
        if self.is_at_a_stop && flight.is_free_to_lift_off() {
            self.checkpoints.push(Checkpoint { flight: flight.clone(), help: self.help });
            self.is_at_a_stop = false;
        }
        events.list(self.flight())
    }

    /// Ends the frame's flying, and returns the real time that it covered, in seconds.
    pub fn end_frame(&mut self) -> f32 {
        let Some(due) = self.due.take() else { return 0.0 };
        if due.is_single_step {
            self.before = Pose::of(self.flight());
            self.help = self.help.as_practice(Prize::Nothing);
        }
        due.dt
    }

    /// Fast-forwards the boost to `seconds_left` before the hand-over. The view still gets the smoke trail.
    pub fn skip_boost(&mut self, view: &mut FlightView, seconds_left: f64, settings: &Settings, size: Vec2) {
        let recorder = &mut self.recorder;
        let pose_at = |clock: f64| {
            while recorder.flight().phase() == Phase::Boost && recorder.flight().clock() < clock {
                recorder.step(Controls::NONE);
            }
            Pose::of(recorder.flight())
        };
        view.skip_to(self.handover - seconds_left, pose_at, settings, size);
        self.before = Pose::of(self.flight());
    }

    pub fn view(&self) -> FlightView {
        FlightView::new(self.flight().world(), self.pose())
    }

    pub fn show_on(&self, view: &mut FlightView, settings: &Settings, size: Vec2, dt: f32) {
        view.update(self.pose(), self.flight().verdict(), settings, size, dt);
    }

    /// The pose to draw. It is interpolated between the last two ticks, so that motion is smooth at any frame rate.
    fn pose(&self) -> Pose {
        let fraction = if self.flight().verdict().is_some() { 1.0 } else { self.ticker.fraction() };
        let mut pose = self.before.part_way(&Pose::of(self.flight()), fraction);
        pose.rocket.throttle = pose.rocket.throttle.max(self.peak_throttle);
        pose
    }
}
