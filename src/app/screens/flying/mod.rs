//! The one flight screen, which every mode uses. It joins an attempt with its banners, its pause menu, its result
//! and the tuner's overlay.

mod attempt;
mod banner;
mod campaign_news;
mod conclusion;
mod goal_line;
mod guide;
mod heading;
mod lessons;
mod overlay;
mod par;
mod pause;
mod picture;
mod plan;
mod race;
mod result;
mod searches;
mod stop;

pub(crate) use plan::FlightPlan;
pub(super) use plan::VoyageLeg;

use super::ending::Ending;
use super::parts::{Assists, LiveFlight, PauseMenu, RunningFlight, asks_to_pause};
use super::{Goto, Screen, ScreenName, Status, Typing, Viewer};
use crate::app::audio::Ambience;
use crate::app::context::Context;
use crate::app::flight_sound;
use crate::app::input::{Button, Input};
use crate::app::pacing::FrameRate;
use crate::app::paint::{Rect, Vec2};
use crate::app::ui::Ui;
use crate::files::Action;
use crate::flight::{Event, Flight};
use crate::pilot::PilotKind;
use attempt::Attempt;
use conclusion::Conclusion;
use overlay::Overlay;
use result::{ResultPanel, Study};
use searches::SeedSearch;

/// On a voyage, the game pauses once the craft has stood on a deck for this many seconds, so that the time
/// limit does not cost an absent player a life.
const IDLE_S: f32 = 30.0;
/// The assists are offered after this many crashes in a row.
const CRASHES_BEFORE_OFFER: u32 = 4;

/// What the player can ask for, by key or from a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
enum FlightCommand {
    Pause,
    Resume,
    Retry,
    NewFlight,
    /// Returns to the mission's own seed.
    FixedFlight,
    NextMission,
    Ending,
    RaceTheBest,
    LastStop,
    Details,
    TakeOver,
    ShowRescue,
    Watch,
    Share,
    Overlay,
    Assists,
    Settings,
    Leave,
}

enum State {
    /// The game is picking a seed for the next attempt. The one on the screen stands still meanwhile.
    Picking(Box<SeedSearch>),
    Live,
    Paused(PauseMenu<FlightCommand>),
    /// The flight has landed, and its stars are waiting for par.
    Judging(Box<Conclusion>),
    Ended(Box<ResultPanel>),
    /// A voyage's leg has its verdict. The ending plays on while the voyage shows the result over it.
    Over,
}

pub(crate) struct Flying {
    attempt: Attempt,
    state: State,
    overlay: Option<Overlay>,
    /// Whether the tuner's tools are offered. Their keys work either way.
    is_tuning: bool,
    /// How long the craft has stood on a deck since it last flew or was paused, in seconds.
    standing_s: f32,
    /// The crashes since the last landing, or since the screen opened.
    crashes: u32,
}

impl Flying {
    pub(in crate::app) fn new(plan: FlightPlan, context: &mut Context) -> Self {
        let is_tuning = plan.is_tuned(context);
        let ((plan, par), state) = match plan.par() {
            Some(par) => ((plan, par), State::Live),
            None => {
                let mut search = SeedSearch::start(plan, context);
                match search.poll(&mut context.jobs) {
                    Some(picked) => (picked, State::Live),
                    None => (search.stand_in(), State::Picking(Box::new(search))),
                }
            }
        };
        let attempt = Attempt::new(plan, par, context);
        // A voyage's leg that is being resumed starts paused.
        let state =
            if attempt.is_repeat { State::Paused(pause::menu(&attempt, false, context)) } else { state };
        Self { attempt, state, overlay: None, is_tuning, standing_s: 0.0, crashes: 0 }
    }

    /// Starts another attempt in this screen, once it has a seed.
    fn start(&mut self, plan: FlightPlan, context: &mut Context) {
        match plan.par() {
            Some(par) => (self.attempt, self.state) = (Attempt::new(plan, par, context), State::Live),
            None => self.state = State::Picking(Box::new(SeedSearch::start(plan, context))),
        }
    }

    /// Records the flight as soon as it has its verdict, and opens the result panel once that is ready.
    fn conclude(&mut self, context: &mut Context) {
        if self.attempt.plan.mode.leg().is_some() {
            if self.flight().verdict().is_some() {
                self.state = State::Over;
            }
            return;
        }
        let conclusion = match std::mem::replace(&mut self.state, State::Live) {
            State::Judging(conclusion) => conclusion,
            State::Live | State::Paused(_)
                if let Some(conclusion) = Conclusion::of(&self.attempt, context) =>
            {
                Box::new(conclusion)
            }
            unchanged => return self.state = unchanged,
        };
        self.state = if conclusion.is_ready(&mut self.attempt, context) {
            let mut panel = conclusion.into_panel(&self.attempt, self.is_tuning, context);
            self.crashes = if panel.summary.celebration.is_some() { 0 } else { self.crashes + 1 };
            panel.offers_assists = self.crashes >= CRASHES_BEFORE_OFFER
                && !context.records.has_seen_assists
                && self.attempt.plan.pilot == PilotKind::Player
                && Assists::of(&context.settings) == Assists::NONE;
            State::Ended(Box::new(panel))
        } else {
            State::Judging(conclusion)
        };
    }

    fn run(&mut self, command: FlightCommand, context: &mut Context) -> Option<Goto> {
        self.is_tuning |= self.attempt.plan.is_tuned(context);
        match (command, &mut self.state) {
            (FlightCommand::Pause, _) => {
                self.state = State::Paused(pause::menu(&self.attempt, self.is_tuning, context));
                self.standing_s = 0.0;
            }
            (FlightCommand::Resume, State::Paused(_)) => self.state = State::Live,
            (FlightCommand::Retry, _) => {
                (self.attempt, self.state) = (self.attempt.retry(context), State::Live)
            }
            (FlightCommand::NewFlight, _) => self.start(self.attempt.plan.with_new_seed(context), context),
            (FlightCommand::FixedFlight, _) => self.start(self.attempt.plan.on_its_seed(context), context),
            (FlightCommand::NextMission, State::Ended(result)) => {
                let plan = result.campaign_news()?.next.as_ref()?.plan.clone();
                return Some(Goto::Replace(Box::new(Self::new(plan, context))));
            }
            (FlightCommand::Ending, _) => {
                context.config_watcher.leave_flight();
                return Some(Goto::Replace(Box::new(Ending::new(context)?)));
            }
            (FlightCommand::RaceTheBest, _) => self.start(self.attempt.plan.against_the_best()?, context),
            (FlightCommand::LastStop, _) => {
                self.attempt.carry_on(context);
                self.state = State::Live;
            }
            (FlightCommand::Details, State::Ended(result)) => result.toggle_details(),
            (FlightCommand::Overlay, _) => {
                self.overlay = self.overlay.is_none().then(|| Overlay::new(&self.attempt, context))
            }
            (FlightCommand::Watch, State::Ended(result)) => {
                return Some(Goto::open(Viewer::new(result.summary.replay.clone(), context).without_race()));
            }
            (FlightCommand::Share, State::Ended(result)) => {
                context.share_flight(&result.summary.replay, self.attempt.plan.friend())
            }
            (FlightCommand::ShowRescue, State::Ended(result)) => {
                let Study { debrief, crash } = result.study()?;
                let viewer = Viewer::of_rescue(debrief.last_chance.as_ref()?, crash.clone()?, context);
                return Some(Goto::open(viewer));
            }
            (FlightCommand::TakeOver, State::Ended(result)) => {
                let Study { debrief, crash } = result.study()?;
                self.attempt.take_over(crash.clone()?, debrief.take_over_tick, context);
                self.state = State::Live;
            }
            (FlightCommand::Assists, _) => return Some(Goto::assists()),
            (FlightCommand::Settings, _) => return Some(Goto::settings()),
            (FlightCommand::Leave, _) => {
                context.config_watcher.leave_flight();
                return Some(Goto::Back);
            }
            (FlightCommand::Resume | FlightCommand::NextMission | FlightCommand::Details, _)
            | (
                FlightCommand::Watch
                | FlightCommand::Share
                | FlightCommand::ShowRescue
                | FlightCommand::TakeOver,
                _,
            ) => {}
        }
        None
    }

    pub(in crate::app) fn flight(&self) -> &Flight {
        self.attempt.flight()
    }

    pub(super) fn live_flight(&self) -> &LiveFlight {
        &self.attempt.live
    }

    pub(super) fn is_paused(&self) -> bool {
        matches!(self.state, State::Paused(_))
    }

    /// Makes the camera keep the craft within `open`, which is in fractions of the window.
    pub(super) fn frame_within(&mut self, open: Rect) {
        self.attempt.view.open = open;
    }

    #[cfg(test)]
    pub(in crate::app) fn is_tuning(&self) -> bool {
        self.is_tuning
    }

    /// Whether the start is waiting for the player.
    pub(in crate::app) fn is_waiting(&self) -> bool {
        self.attempt.wait.is_on()
    }

    pub(in crate::app) fn view(&self) -> &crate::app::view::FlightView {
        &self.attempt.view
    }
}

impl Screen for Flying {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        let allows_help = self.attempt.plan.mode.allows_help();
        let pressed = |action| allows_help && input.pressed(Button::Bound(action));
        let under_overlay = self.overlay.as_ref().map(|_| Overlay::choose(input, &self.state));
        let command = match &mut self.state {
            State::Picking(search) => {
                search.age += dt;
                input.pressed(Button::Back).then_some(FlightCommand::Leave)
            }
            _ if pressed(Action::Retry) => Some(FlightCommand::Retry),
            _ if pressed(Action::NewFlight) && self.attempt.plan.has_other_flights(context.today) => {
                Some(FlightCommand::NewFlight)
            }
            _ if pressed(Action::Overlay) => Some(FlightCommand::Overlay),
            State::Live if asks_to_pause(input) || (!allows_help && self.standing_s > IDLE_S) => {
                Some(FlightCommand::Pause)
            }
            State::Live => {
                self.attempt.fly(input, context, dt);
                None
            }
            State::Paused(menu) => {
                if allows_help && input.pressed_or_repeated(Button::Bound(Action::StepTick)) {
                    self.attempt.read_hands(input, context);
                    self.attempt.live.run_one_tick();
                }
                under_overlay.unwrap_or_else(|| menu.update(input, &mut context.sounds))
            }
            State::Judging(_) | State::Over => {
                self.attempt.show(context, dt);
                None
            }
            State::Ended(result) => {
                let (clear, size) = (result.clear_of_panel(context.size), context.size);
                self.attempt.view.open =
                    Rect::new(clear.x / size.x, clear.y / size.y, clear.w / size.x, clear.h / size.y);
                self.attempt.show(context, dt);
                under_overlay.unwrap_or_else(|| result.update(input, context, dt))
            }
        };
        self.conclude(context);
        let goto = command.and_then(|command| self.run(command, context));
        if let State::Picking(search) = &mut self.state
            && goto.is_none()
            && let Some((plan, par)) = search.poll(&mut context.jobs)
        {
            (self.attempt, self.state) = (Attempt::new(plan, par, context), State::Live);
        }
        if let Some(overlay) = self.overlay.as_mut().filter(|_| !self.attempt.live.is_running()) {
            overlay.update(&self.attempt, context);
        }
        goto
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        self.draw_picture(ui, context);
    }

    fn status(&self, size: Vec2) -> Status {
        let Attempt { view, plan, .. } = &self.attempt;
        let chapter = plan.resolved.mission.as_ref().and_then(|mission| mission.chapter);
        Status {
            name: match self.state {
                State::Picking(_) | State::Live => ScreenName::Flight,
                State::Paused(_) => ScreenName::Pause,
                State::Judging(_) | State::Ended(_) | State::Over => ScreenName::Result,
            },
            reserved_buttons: if matches!(self.state, State::Live) { &[] } else { Button::MENU },
            typing: Typing::No,
            frame_rate: match &self.state {
                State::Paused(_) => FrameRate::Resting,
                State::Ended(result) if result.is_settled() => FrameRate::Browsing,
                _ => FrameRate::Flying,
            },
            ambience: Some(match self.state {
                State::Picking(_) | State::Paused(_) => Ambience::default(),
                _ => flight_sound::ambience(view, size),
            }),
            music: Some(flight_sound::music(view, chapter, self.is_paused())),
            room_for_notices: match &self.state {
                State::Ended(result) if self.overlay.is_none() => Some(result.clear_of_panel(size)),
                _ => None,
            },
        }
    }

    fn running_flight(&mut self) -> Option<&mut dyn RunningFlight> {
        self.attempt.live.is_running().then_some(self)
    }
}

impl RunningFlight for Flying {
    fn live(&mut self) -> &mut LiveFlight {
        &mut self.attempt.live
    }

    fn react(&mut self, events: &[Event], context: &mut Context) {
        let dt = self.attempt.live.end_frame();
        self.attempt.react(events, context, dt);
        self.standing_s = if self.flight().rocket().standing.is_some() { self.standing_s + dt } else { 0.0 };
        self.conclude(context);
        if let Some(overlay) = &mut self.overlay {
            overlay.update(&self.attempt, context);
        }
    }
}
