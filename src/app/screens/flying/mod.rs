//! The flight screen, with its pause and its result.

mod banner;
mod coach;
mod guide;
mod live;
mod overlay;
mod pause;
mod plan;
mod plot;
mod result;
mod star_text;
mod tally;

pub(super) use live::LiveFlight;
pub(crate) use plan::Plan;

use super::settings::SettingsScreen;
use super::{Goto, Screen, Viewer, hud};
use crate::app::audio::{Ambience, Sound};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::pacing::Pace;
use crate::app::paint::{Color, Rect, Vec2};
use crate::app::view::FlightView;
use crate::app::widgets::{Cursor, Ui};
use crate::flight::{Flight, Phase};
use crate::mission::Goals;
use crate::pilot::PilotKind;
use crate::replay::{Playback, Replay};
use crate::store::Action;
use coach::Coach;
use overlay::Overlay;
use result::Outcome;

/// A retry starts this long before the hand-over: time to find the keys, and no more, s.
const RETRY_LEAD_S: f64 = 1.0;
/// The three counts before a take-over, each, s.
const COUNT_S: f32 = 0.6;

/// What the player can ask for, by key or from a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Resume,
    Retry,
    NewFlight,
    TakeOver,
    ShowSave,
    Watch,
    Overlay,
    Settings,
    Leave,
}

enum State {
    /// Seconds until a flight that was taken over goes on.
    Countdown(f32),
    Live,
    Paused(Cursor),
    Ended(Box<Outcome>),
}

pub(crate) struct Flying {
    plan: Plan,
    goals: Goals,
    live: LiveFlight,
    view: FlightView,
    ghost: Option<Playback>,
    coach: Coach,
    overlay: Option<Overlay>,
    state: State,
    /// Real seconds since the controls last changed hands.
    since_handover: f32,
}

impl Flying {
    pub(in crate::app) fn new(plan: Plan, context: &mut Context) -> Self {
        let mut plan = plan;
        let (seed, goals) = plan.settle(context);
        let live = LiveFlight::new(Flight::new(&plan.setup.config, seed), plan.pilot);
        if let Some(program) =
            context.reports.outside_pilot.as_mut().filter(|_| plan.pilot == PilotKind::Outside)
        {
            program.start(live.flight());
        }
        let mut view = live.view();
        live.show_on(&mut view, context, 0.0);
        let ghost = plan.ghost(seed, context).filter(|_| plan.pilot == PilotKind::Player).map(Playback::new);
        Self {
            plan,
            goals,
            live,
            view,
            ghost,
            coach: Coach::default(),
            overlay: None,
            state: State::Live,
            since_handover: 0.0,
        }
    }

    pub(super) fn update(
        &mut self,
        input: &Input,
        context: &mut Context,
        dt: f32,
    ) -> anyhow::Result<Option<Goto>> {
        let pressed = |action| input.pressed(Button::Bound(action));
        let under_overlay = self.overlay.as_ref().map(|_| self.choose_under_overlay(input));
        let command = match &mut self.state {
            _ if pressed(Action::Retry) => Some(Command::Retry),
            _ if pressed(Action::NewFlight) => Some(Command::NewFlight),
            _ if pressed(Action::Overlay) => Some(Command::Overlay),
            State::Live | State::Countdown(_)
                if pressed(Action::Pause) || input.pressed(Button::Back) || input.interrupted =>
            {
                self.state = State::Paused(Cursor::default());
                None
            }
            State::Countdown(left) => {
                let count = |left: f32| (left / COUNT_S).ceil();
                context.sounds.extend((count(*left) > count(*left - dt)).then_some(Sound::Countdown));
                *left -= dt;
                if *left <= 0.0 {
                    self.state = State::Live;
                }
                self.show(context, 0.0)?;
                None
            }
            State::Live => {
                self.fly(input, context, dt)?;
                None
            }
            State::Paused(cursor) => {
                let command = under_overlay.unwrap_or_else(|| pause::update(cursor, input, context));
                if input.nudged(Button::Bound(Action::StepTick)) {
                    self.live.step(input, context.reports.outside_pilot.as_mut())?;
                    self.show(context, crate::flight::TICK_S as f32)?;
                }
                command
            }
            State::Ended(outcome) => {
                self.view.open = outcome.open_picture(context.size);
                let command = under_overlay.unwrap_or_else(|| outcome.update(input, context, dt));
                self.show(context, dt)?;
                command
            }
        };
        let goto = command.and_then(|command| self.obey(command, context));
        self.update_overlay(context);
        Ok(goto)
    }

    fn fly(&mut self, input: &Input, context: &mut Context, dt: f32) -> anyhow::Result<()> {
        let boosting = self.live.flight().phase() == Phase::Boost;
        if input.pressed(Button::Bound(Action::Autopilot)) && self.plan.pilot != PilotKind::Outside {
            let pilot =
                if self.live.pilot() == PilotKind::Player { PilotKind::Autopilot } else { PilotKind::Player };
            self.live.hand_to(pilot);
            self.since_handover = 0.0;
            context.sounds.push(Sound::Notice);
        }
        if boosting && input.pressed(Button::Confirm) {
            self.live.skip_boost(&mut self.view, 0.0, context);
        } else {
            self.live.advance(input, context.reports.outside_pilot.as_mut(), dt)?;
        }
        self.since_handover += dt;
        if boosting && self.live.flight().phase() == Phase::Landing {
            self.since_handover = 0.0;
            context.sounds.push(Sound::HandOver);
        }
        self.show(context, dt)
    }

    /// Brings the stage up to the flight, and files the flight if it has just ended.
    fn show(&mut self, context: &mut Context, dt: f32) -> anyhow::Result<()> {
        self.live.show_on(&mut self.view, context, dt);
        context.sounds.append(&mut self.view.scenery.sounds);
        let flight = self.live.flight();
        self.coach.update(flight, self.live.pilot() == PilotKind::Player, context);
        let Some(verdict) = flight.verdict().filter(|_| !matches!(self.state, State::Ended(_))) else {
            return Ok(());
        };
        if let Some(program) =
            context.reports.outside_pilot.as_mut().filter(|_| self.live.pilot() == PilotKind::Outside)
        {
            program.end(verdict);
        }
        let (setup, flown_by) = (&self.plan.setup, self.live.flown_by());
        let replay =
            Replay::new(flight.config(), verdict.seed, setup.mission_id(), flown_by, self.live.inputs());
        let mut filed =
            context.record_store.file_flight(setup, &replay, self.goals.stars(flight), self.goals.par_fuel);
        context.notices.warn_all(filed.notices.drain(..));
        context.report(&replay)?;
        self.state = State::Ended(Box::new(Outcome::new(flight.clone(), replay, self.goals, filed)));
        Ok(())
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Goto> {
        match (command, &self.state) {
            (Command::Resume, State::Paused(_)) => self.state = State::Live,
            (Command::Retry, _) => {
                self.restart(self.plan.again(context), context);
                self.live.skip_boost(&mut self.view, RETRY_LEAD_S, context);
            }
            (Command::NewFlight, _) => self.restart(Plan { seed: None, ..self.plan.again(context) }, context),
            (Command::Overlay, _) => self.toggle_overlay(context),
            (Command::Watch, State::Ended(outcome)) => {
                return Some(Goto::Open(Viewer::new(outcome.replay.clone(), context).without_race().into()));
            }
            (Command::ShowSave, State::Ended(outcome)) => {
                let chance = outcome.debrief()?.last_chance.as_ref()?;
                return Some(Goto::Open(Viewer::of_save(chance, outcome.replay.clone(), context).into()));
            }
            (Command::TakeOver, State::Ended(outcome)) => {
                self.take_over(outcome.replay.clone(), outcome.debrief()?.take_over_tick, context);
            }
            (Command::Settings, _) => return Some(Goto::Open(Screen::Settings(SettingsScreen::default()))),
            (Command::Leave, _) => {
                context.tuning.leave_flight();
                return Some(Goto::Back);
            }
            _ => {}
        }
        None
    }

    fn restart(&mut self, plan: Plan, context: &mut Context) {
        *self = Self { overlay: self.overlay.take(), ..Self::new(plan, context) };
    }

    /// Rewinds to `landing_tick`, with the crash as the ghost.
    fn take_over(&mut self, crash: Replay, landing_tick: u32, context: &mut Context) {
        self.live = LiveFlight::resume(crash.flight_at(landing_tick), crash.inputs.clone());
        let crash = Playback::new(crash);
        self.view =
            FlightView::of_playback(&crash, self.live.flight().clock(), &context.settings, context.size);
        (self.ghost, self.state, self.since_handover) = (Some(crash), State::Countdown(3.0 * COUNT_S), 0.0);
        context.sounds.push(Sound::Countdown);
    }

    pub(super) fn draw(&self, ui: &mut Ui, context: &Context) {
        if let Some(overlay) = &self.overlay {
            return self.draw_overlay(overlay, ui, context);
        }
        self.view.draw(ui);
        if let State::Ended(outcome) = &self.state {
            ui.faded(1.0 - outcome.opacity(), |ui| hud::draw_panel(ui, &self.view));
            return outcome.draw(ui);
        }
        if let Some(ghost) = &self.ghost {
            hud::draw_ghost(ui, &self.view, ghost, Color::hex(0x9fd8ff), "ghost");
        }
        // The pause menu would cut these in half.
        if !self.is_paused() {
            self.coach.draw(ui, &self.view, &context.settings);
            hud::draw_markers(ui, &self.view);
        }
        hud::draw_panel(ui, &self.view);
        ui.faded(self.heading_opacity(ui.size, context), |ui| self.draw_heading(ui, context));
        match &self.state {
            State::Paused(cursor) => pause::draw(ui, *cursor),
            _ => self.draw_banners(ui, context),
        }
    }

    pub(in crate::app) fn flight(&self) -> &Flight {
        self.live.flight()
    }

    #[cfg(test)]
    pub(in crate::app) fn view(&self) -> &FlightView {
        &self.view
    }

    pub(super) fn is_paused(&self) -> bool {
        matches!(self.state, State::Paused(_))
    }

    pub(super) fn ambience(&self, context: &Context) -> Ambience {
        match self.state {
            State::Paused(_) => Ambience::default(),
            _ => self.view.ambience(context.size),
        }
    }

    pub(super) fn room_for_notices(&self, size: Vec2) -> Option<Rect> {
        (matches!(self.state, State::Ended(_)) && self.overlay.is_none())
            .then(|| result::clear_of_panel(size))
    }

    pub(super) fn pace(&self) -> Pace {
        match &self.state {
            State::Paused(_) => Pace::Resting,
            State::Ended(outcome) if outcome.is_settled() => Pace::Browsing,
            _ => Pace::Flying,
        }
    }
}
