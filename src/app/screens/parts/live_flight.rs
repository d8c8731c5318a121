//! A flight in real time: it deals frames into ticks, takes the controls from whoever flies, and records them.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::pacing::Ticker;
use crate::app::view::FlightView;
use crate::flight::{Controls, Flight, Phase, PlayerInput, Pose};
use crate::pilot::{OutsidePilot, Pilot, PilotError, PilotKind, Recorder, Recording};
use crate::replay::FlownBy;

pub(crate) struct LiveFlight {
    recorder: Recorder,
    pilot: PilotKind,
    /// Made at the hand-over, as `simulate` makes it.
    built_in: Option<Box<dyn Pilot>>,
    /// `None` until a tick of the landing phase is flown.
    flown_by: Option<FlownBy>,
    ticker: Ticker,
    before: Pose,
    /// The clock at which the boost ends, s.
    handover: f64,
    /// Presses that no tick has taken yet.
    taps: PlayerInput,
    /// The most throttle in any tick of the last frame, so that the shortest tap is seen and heard.
    peak_throttle: f64,
}

impl LiveFlight {
    pub fn new(flight: Flight, pilot: PilotKind) -> Self {
        let mut handed_over = flight.clone();
        handed_over.skip_boost();
        Self {
            handover: handed_over.clock(),
            before: Pose::of(&flight),
            recorder: Recorder::new(flight),
            pilot,
            built_in: None,
            flown_by: None,
            ticker: Ticker::default(),
            taps: PlayerInput::default(),
            peak_throttle: 0.0,
        }
    }

    /// The player takes up `flight`, which the start of `inputs` has brought so far.
    pub fn resume(flight: Flight, inputs: Recording) -> Self {
        let recorder = Recorder::resume(flight.clone(), inputs);
        Self { recorder, flown_by: Some(FlownBy::Practice), ..Self::new(flight, PilotKind::Player) }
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
        (self.pilot, self.built_in) = (pilot, None);
    }

    /// Gives the controls to a bred pilot, or to the planner's plan, without which the planner flies no tick.
    pub fn follow(&mut self, pilot: Box<dyn Pilot>) {
        self.built_in = Some(pilot);
    }

    pub fn flown_by(&self) -> FlownBy {
        self.flown_by.unwrap_or(FlownBy::Alone(self.pilot))
    }

    /// Flies the ticks that `dt` seconds hold. It stops short where an outside pilot has yet to answer.
    pub fn advance(
        &mut self,
        input: &Input,
        mut outside: Option<&mut OutsidePilot>,
        dt: f32,
    ) -> Result<(), PilotError> {
        self.taps = input.taps().or(self.taps);
        self.peak_throttle = 0.0;
        for _ in 0..self.ticker.ticks(dt) {
            self.tick(input, outside.as_deref_mut())?;
        }
        Ok(())
    }

    /// One tick out of real time, which makes the flight practice.
    pub fn step(&mut self, input: &Input, outside: Option<&mut OutsidePilot>) -> Result<(), PilotError> {
        self.peak_throttle = 0.0;
        self.tick(input, outside)?;
        self.before = Pose::of(self.flight());
        if self.flown_by == Some(FlownBy::PLAYER) {
            self.flown_by = Some(FlownBy::Practice);
        }
        Ok(())
    }

    fn tick(&mut self, input: &Input, outside: Option<&mut OutsidePilot>) -> Result<(), PilotError> {
        let player_input = input.player_input().or(std::mem::take(&mut self.taps));
        self.before = Pose::of(self.flight());
        if self.flight().verdict().is_some() {
            return Ok(());
        }
        if self.flight().phase() == Phase::Boost {
            self.recorder.step(Controls::NONE);
            return Ok(());
        }
        let flight = self.recorder.flight();
        if self.built_in.is_none() {
            if self.pilot == PilotKind::Planner {
                return Ok(());
            }
            self.built_in = self.pilot.built_in(flight);
        }
        let controls = match (self.pilot, outside) {
            (PilotKind::Outside, Some(program)) => match program.poll(flight)? {
                Some(controls) => controls,
                None => return Ok(()),
            },
            _ => self.built_in.as_mut().map_or(player_input.controls(flight), |pilot| pilot.controls(flight)),
        };
        self.flown_by = Some(match self.flown_by() {
            so_far if so_far == FlownBy::Alone(self.pilot) => so_far,
            FlownBy::Practice if self.pilot == PilotKind::Player => FlownBy::Practice,
            _ => FlownBy::Assisted,
        });

        self.recorder.step(controls);
        self.peak_throttle = self.peak_throttle.max(self.flight().rocket().throttle);
        Ok(())
    }

    /// Runs the boost unseen, up to `seconds_left` before the hand-over. The view gets the smoke of it.
    pub fn skip_boost(&mut self, view: &mut FlightView, seconds_left: f64, context: &Context) {
        let recorder = &mut self.recorder;
        let pose_at = |clock: f64| {
            while recorder.flight().phase() == Phase::Boost && recorder.flight().clock() < clock {
                recorder.step(Controls::NONE);
            }
            Pose::of(recorder.flight())
        };
        view.skip_to(self.handover - seconds_left, pose_at, &context.settings, context.size);
        self.before = Pose::of(self.flight());
    }

    pub fn view(&self) -> FlightView {
        FlightView::new(self.flight().world(), self.pose())
    }

    pub fn show_on(&self, view: &mut FlightView, context: &Context, dt: f32) {
        view.update(self.pose(), self.flight().verdict(), &context.settings, context.size, dt);
    }

    /// Between the last two ticks, so that motion is even at any frame rate.
    fn pose(&self) -> Pose {
        let share = if self.flight().verdict().is_some() { 1.0 } else { self.ticker.share() };
        let mut pose = self.before.part_way(&Pose::of(self.flight()), share);
        pose.rocket.throttle = pose.rocket.throttle.max(self.peak_throttle);
        pose
    }
}

impl PlayerInput {
    /// Each control from `self`, or from `other` where `self` leaves it alone.
    fn or(self, other: Self) -> Self {
        let steer = if self.steer == 0.0 { other.steer } else { self.steer };
        Self { thrust: self.thrust.max(other.thrust), steer, cut: self.cut || other.cut }
    }
}
