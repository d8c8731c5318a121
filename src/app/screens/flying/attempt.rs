//! One try at a flight: the flight itself in real time, and the picture, the ghost and the coach that follow it.

use std::ops::ControlFlow;

use super::lessons::Lessons;
use super::par::Par;
use super::plan::FlightPlan;
use super::searches::Planning;
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::flight_sound;
use crate::app::input::{Button, Input};
use crate::app::job::{Job, Jobs};
use crate::app::screens::hud::{Coach, Ghost, Map, Rival};
use crate::app::screens::parts::{DetourFinder, LiveFlight, StartWait};
use crate::app::ui::Notices;
use crate::app::view::FlightView;
use crate::files::{Action, Records, Settings};
use crate::flight::{Event, Flight, Phase};
use crate::pilot::{PilotKind, planner};
use crate::replay::Playback;

/// A retry starts this long before the hand-over, in seconds, which is just enough time to find the keys.
const RETRY_LEAD_S: f64 = 1.0;
/// The longest wait before a voyage's leg resumes in mid-air, in seconds.
const RESUME_WAIT_S: f32 = 2.0;
/// The length of each of the three counts before a take-over, in seconds.
const COUNT_S: f32 = 0.6;

pub(super) struct Attempt {
    pub plan: FlightPlan,

    pub live: LiveFlight,
    pub view: FlightView,
    pub ghost: Option<Ghost>,
    pub map: Map,
    pub coach: Coach,
    pub lessons: Lessons,
    pub wait: StartWait,
    /// Whether the player has already seen this flight begin.
    pub is_repeat: bool,
    /// The planner's or the racer's search. While it runs, the flight waits for it at the hand-over.
    pub planning: Option<Planning>,
    /// The landing that the search found, which is kept so that a retry needs no new search.
    planned: Option<planner::Plan>,
    /// Real seconds since the controls last changed hands.
    pub since_handover: f32,
    /// The time left until a flight that was taken over continues, in seconds.
    countdown_s: f32,
    /// Par is not needed until the flight is over, and `par_search` works it out meanwhile.
    pub par: Par,
    par_search: Job<()>,
    ghost_search: Job<Option<Ghost>>,
    detour_finder: DetourFinder,
}

impl Attempt {
    /// Starts an attempt at `plan`, on the seed that `par` belongs to.
    pub fn new(plan: FlightPlan, par: Par, context: &mut Context) -> Self {
        let (seed, job_par) = (par.seed, par.clone());
        let plan = FlightPlan { seed: Some(seed), ..plan };
        plan.follow_files(context);
        let par_search =
            if par.is_known() { Job::default() } else { Job::start(move |budget| job_par.work_out(budget)) };
        let start = Flight::new(&plan.resolved.config, seed);
        let mut live = match plan.mode.leg() {
            Some(leg) => LiveFlight::resume(start, &leg.inputs),
            None => LiveFlight::new(start, plan.pilot),
        };
        if let Some(network) = context.options.bred_pilot.as_ref().filter(|_| plan.pilot == PilotKind::Bred) {
            live.follow(network.pilot());
        }
        if let Some(program) =
            context.options.outside_pilot.as_mut().filter(|_| plan.pilot == PilotKind::Outside)
        {
            program.start(live.flight());
        }
        let mut view = live.view();
        view.tank = plan.mode.leg().map_or(view.tank, |leg| leg.tank);
        live.show_on(&mut view, &context.settings, context.size, 0.0);
        let planning = plan.pilot.searches().then(|| Planning::start(plan.pilot, live.flight()));
        let ghost_search = plan.find_ghost(seed, &mut context.disk);
        let (map, coach) = (Map::new(live.flight().world()), Coach::default());
        let mut wait = match plan.pilot {
            PilotKind::Player => {
                StartWait::new(live.flight(), plan.resolved.mission.is_some() || plan.mode.leg().is_some())
            }
            _ => StartWait::default(),
        };
        let is_repeat = live.inputs().ticks() > 0;
        if is_repeat {
            wait.shorten_to(RESUME_WAIT_S);
        }
        view.look_over_the_world(wait.is_early(), &context.settings, context.size, f32::INFINITY);
        Self {
            plan,
            par,
            par_search,
            live,
            view,
            ghost: None,
            map,
            coach,
            lessons: Lessons::default(),
            wait,
            is_repeat,
            planning,
            planned: None,
            since_handover: 0.0,
            countdown_s: 0.0,
            ghost_search,
            detour_finder: DetourFinder::default(),
        }
    }

    /// Starts the same flight again, from just before the hand-over.
    pub fn retry(&self, context: &mut Context) -> Self {
        let plan = self.plan.again(context);
        let par = plan.par().filter(|par| !self.par.is_for(&plan.resolved.config, par.seed));
        let mut again = Self::new(plan, par.unwrap_or_else(|| self.par.clone()), context);
        if let Some(planned) =
            self.planned.clone().filter(|_| again.flight().config() == self.flight().config())
        {
            again.adopt(planned);
        }
        again.live.skip_boost(&mut again.view, RETRY_LEAD_S, &context.settings, context.size);
        again.wait.shorten_to(RETRY_LEAD_S as f32);
        again.view.look_over_the_world(false, &context.settings, context.size, f32::INFINITY);
        again.is_repeat = true;
        again
    }

    /// Rewinds to `landing_tick` for the player to fly on, and shows the crashed flight as the ghost.
    pub fn take_over(&mut self, crash: Playback, landing_tick: u32, context: &mut Context) {
        let Some(earlier) = crash.flight_at(landing_tick) else { return };
        self.live.rewind_to(earlier);
        self.view = FlightView::of_playback(&crash, self.flight().clock(), &context.settings, context.size);
        (self.ghost, self.ghost_search) = (Some(Ghost::own(crash)), Job::default());
        (self.countdown_s, self.since_handover) = (3.0 * COUNT_S, 0.0);
        (self.lessons, self.is_repeat) = (Lessons::default(), true);
        context.sounds.push(Sound::Countdown);
    }

    /// Whether the player can go back to a stop of the route.
    pub fn has_last_stop(&self) -> bool {
        self.plan.pilot == PilotKind::Player && self.live.last_stop().is_some()
    }

    /// Rewinds to the moment when the rocket touched down at its last stop. The flight then counts as practice.
    pub fn restart_from_last_stop(&mut self, context: &mut Context) {
        let Some(earlier) = self.live.last_stop() else {
            return;
        };
        self.live.rewind_to(earlier.clone());
        self.view = self.live.view();
        (self.coach, self.lessons) = (Coach::default(), Lessons::default());
        (self.countdown_s, self.is_repeat) = (0.0, true);
        self.show(context, 0.0);
    }

    /// The ghost as a score to beat, unless it is the player's own crash.
    pub fn rival(&self) -> Option<Rival> {
        self.ghost.as_ref().map(Ghost::to_beat).filter(|rival| rival.score > 0 || !rival.is_own)
    }

    /// Whether the rocket is standing, or waiting to start.
    pub fn is_at_rest(&self) -> bool {
        self.wait.count().is_some() || self.flight().rocket().standing.is_some()
    }

    /// Whether par is still being worked out, without which a landing's stars are not known.
    pub fn is_waiting_for_par(&mut self, jobs: &mut Jobs) -> bool {
        jobs.poll(&mut self.par_search);
        self.par_search.is_running() && !self.par.is_known()
    }

    pub fn flight(&self) -> &Flight {
        self.live.flight()
    }

    /// The number to show during the countdown to a take-over: 3, 2 or 1.
    pub fn count(&self) -> Option<u32> {
        (self.countdown_s > 0.0).then(|| (self.countdown_s / COUNT_S).ceil() as u32)
    }

    /// Advances the countdown by `dt` real seconds, or asks the game loop to fly that much of the flight.
    pub fn fly(&mut self, input: &Input, context: &mut Context, dt: f32) {
        if let Some(count) = self.count() {
            self.countdown_s -= dt;
            context.sounds.extend((self.count() != Some(count)).then_some(Sound::Countdown));
            return self.show(context, 0.0);
        }
        let can_swap = self.plan.mode.allows_help() && self.plan.pilot != PilotKind::Outside;
        if can_swap && input.pressed(Button::Bound(Action::Autopilot)) {
            match self.live.pilot() {
                PilotKind::Player => self.live.call_for_help(),
                _ => self.live.hand_to(PilotKind::Player),
            }
            (self.planning, self.since_handover) = (None, 0.0);
            self.wait.shorten_to(0.0);
            if self.view.is_wide {
                self.view.look_over_the_world(false, &context.settings, context.size, f32::INFINITY);
            }
            context.sounds.push(Sound::Notice);
        }
        if self.wait_for_the_player(input, context, dt) {
            return self.show(context, 0.0);
        }
        self.wait_for_the_planner(&mut context.jobs, &mut context.notices);
        if self.flight().phase() == Phase::Boost && input.pressed(Button::Confirm) {
            self.live.skip_boost(&mut self.view, 0.0, &context.settings, context.size);
            self.react(&[Event::HandedOver], context, dt);
        } else {
            self.live.run_for(dt, input);
        }
    }

    /// Updates the picture and the sound for the last `dt` seconds of the flight, in which the `events` happened.
    pub fn react(&mut self, events: &[Event], context: &mut Context, dt: f32) {
        self.since_handover += dt;
        if events.contains(&Event::HandedOver) {
            self.since_handover = 0.0;
            context.sounds.push(Sound::HandOver);
        }
        if self.live.pilot() == PilotKind::Player && self.flight().verdict().is_none() {
            self.lessons.update(self.live.flight(), &mut context.disk, &context.records, dt);
        }
        self.view.react(events);
        flight_sound::play(events, &mut self.view, &mut context.sounds);
        self.show(context, dt);
    }

    /// Runs the wait before a start in mid-air, and returns true if the flight should stand still in this
    /// frame. A flight key that ends the wait also takes effect at once.
    fn wait_for_the_player(&mut self, input: &Input, context: &mut Context, dt: f32) -> bool {
        let Some(before) = self.wait.count() else { return false };
        self.wait.update(input, dt);
        // If the player starts early, cut straight to the craft. Otherwise it would be tiny while the camera zooms in.
        let travel_s = if before > 1 && self.wait.count().is_none() { f32::INFINITY } else { dt };
        self.view.look_over_the_world(self.wait.is_early(), &context.settings, context.size, travel_s);
        context.sounds.extend(match self.wait.count() {
            None => Some(Sound::HandOver),
            Some(count) => (count < before && count <= 3).then_some(Sound::Countdown),
        });
        self.wait.count().is_some() || input.pressed(Button::Confirm)
    }

    fn wait_for_the_planner(&mut self, jobs: &mut Jobs, notices: &mut Notices) {
        let Some(planning) = &mut self.planning else { return };
        self.since_handover = 0.0;
        match planning.poll(jobs) {
            ControlFlow::Continue(()) => {}
            ControlFlow::Break(Some(planned)) => {
                if planned.gains_nothing {
                    notices.tell("The planner can do no better than the autopilot here.".into());
                }
                self.adopt(planned);
            }
            ControlFlow::Break(None) => {
                self.planning = None;
                self.live.hand_to(PilotKind::Autopilot);
                let name = if self.plan.pilot == PilotKind::Racer { "racer" } else { "planner" };
                notices.warn(format!("The {name} found no way down, so the autopilot will try."));
            }
        }
    }

    fn adopt(&mut self, planned: planner::Plan) {
        self.live.follow(Box::new(planned.clone()));
        (self.planning, self.planned) = (None, Some(planned));
    }

    /// Updates the picture, the ghost and the coach to match the flight.
    pub fn show(&mut self, context: &mut Context, dt: f32) {
        self.live.show_on(&mut self.view, &context.settings, context.size, dt);
        context.sounds.append(&mut self.view.scenery.sounds);
        let is_player = self.live.pilot() == PilotKind::Player;
        self.coach.update(self.live.flight(), is_player, &context.settings, &mut context.sounds);
        self.detour_finder.update(self.live.flight(), &mut self.view, &mut context.jobs);
        context.jobs.poll(&mut self.ghost_search);
        self.ghost = self.ghost_search.take().flatten().or(self.ghost.take());
    }

    pub fn has_landed_before(&self, records: &Records) -> bool {
        // Landing a leg sets no record, so a voyage that is past its first leg also counts as a landing.
        records.has_landed || self.plan.mode.leg().is_some_and(|leg| leg.number > 1)
    }

    /// Whether the beginner's hints show.
    pub fn is_teaching(&self, records: &Records, settings: &Settings) -> bool {
        // A replay does not store `mission.hints`, so in a race the value comes from the mission's own file.
        let in_file = self.plan.resolved.mission.as_ref().and_then(|mission| mission.config.mission.hints);
        let asked = self.plan.resolved.config.mission.hints.or(in_file);
        let is_coached = settings.show_path || settings.show_burn_cue;
        let is_wanted = !self.has_landed_before(records) || (asked == Some(true) && is_coached);
        is_wanted && self.live.pilot() == PilotKind::Player
    }
}
