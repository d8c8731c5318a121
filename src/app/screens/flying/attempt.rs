//! One try at a flight: the flight itself in real time, and the picture, the ghost and the coach that follow it.

use std::ops::ControlFlow;

use super::goal_line::{self, GoalLine};
use super::lessons::Lessons;
use super::par::Par;
use super::plan::FlightPlan;
use super::race::Rival;
use super::searches::Planning;
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::flight_sound;
use crate::app::input::{Button, Input};
use crate::app::job::{Job, Jobs};
use crate::app::screens::hud::{Coach, Ghost, Map, deck_title};
use crate::app::screens::parts::{Assists, DetourFinder, LiveFlight, RETRY_LEAD_S, StartWait};
use crate::app::ui::{Notices, star_goals};
use crate::app::view::FlightView;
use crate::files::{Action, Lesson, Records, Settings};
use crate::flight::{Event, Flight, Phase};
use crate::modes::mission::Stars;
use crate::pilot::{PilotKind, planner};
use crate::replay::Playback;

/// The length of each of the three counts before a take-over, in seconds.
const COUNT_S: f32 = 0.6;

pub(super) struct Attempt {
    pub plan: FlightPlan,

    pub live: LiveFlight,
    pub view: FlightView,
    pub ghost: Option<Ghost>,
    /// The ghost as something to beat, unless it is the player's own crash.
    pub rival: Option<Rival>,
    /// What each star needs.
    pub goal_words: [String; 3],
    pub goal_line: GoalLine,
    pub map: Map,
    pub coach: Coach,
    pub lessons: Lessons,
    pub wait: StartWait,
    /// Whether the player has already seen this flight begin.
    pub is_repeat: bool,
    has_strong_hull: bool,
    /// The seconds of the time limit that were left in the last frame.
    seconds_left: Option<u32>,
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
        let (config, has_strong_hull) = (&plan.resolved.config, plan.assists(&context.settings).strong_hull);
        let start =
            Flight::new(&if has_strong_hull { config.with_strong_hull() } else { config.clone() }, seed);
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
        let is_repeat = live.inputs().ticks() > 0;
        let wait = match plan.pilot {
            PilotKind::Player if is_repeat => StartWait::FOR_A_KEY,
            PilotKind::Player => StartWait::first(live.flight(), plan.is_briefed()),
            _ => StartWait::default(),
        };
        view.look_over_the_world(wait.shows_whole_world(), &context.settings, context.size, f32::INFINITY);
        Self {
            goal_words: star_goals(&plan.resolved.config),
            goal_line: GoalLine::default(),
            rival: None,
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
            has_strong_hull,
            seconds_left: None,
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
        again.live.skip_boost(&mut again.view, RETRY_LEAD_S.into(), &context.settings, context.size);
        again.wait = again.wait.hurried(again.flight());
        again.view.look_over_the_world(false, &context.settings, context.size, f32::INFINITY);
        again.is_repeat = true;
        again
    }

    /// Rewinds to `landing_tick` for the player to fly on, and shows the crashed flight as the ghost.
    pub fn take_over(&mut self, crash: Playback, landing_tick: u32, context: &mut Context) {
        let Some(earlier) = crash.flight_at(landing_tick) else { return };
        self.live.rewind_to(earlier);
        self.view = FlightView::of_playback(&crash, self.flight().clock(), &context.settings, context.size);
        (self.ghost, self.rival, self.ghost_search) = (Some(Ghost::own(crash)), None, Job::default());
        (self.countdown_s, self.since_handover) = (3.0 * COUNT_S, 0.0);
        (self.lessons, self.is_repeat) = (Lessons::default(), true);
        context.sounds.push(Sound::Countdown);
    }

    /// The name of the stop that the player can carry on from.
    pub fn last_stop(&self) -> Option<String> {
        let earlier = self.live.last_stop().filter(|_| self.plan.pilot == PilotKind::Player)?;
        Some(deck_title(earlier.world(), earlier.rocket().standing?))
    }

    /// Goes back to the last stop, where the world waits for the player.
    pub fn carry_on(&mut self, context: &mut Context) {
        self.live.carry_on();
        self.view = self.live.view();
        (self.coach, self.lessons) = (Coach::default(), Lessons::default());
        (self.countdown_s, self.is_repeat, self.wait) = (0.0, true, StartWait::FOR_A_KEY);
        self.show(context, 0.0);
    }

    /// The stars that earlier flights have won, if this is a mission that the player flies for stars.
    pub fn stars_won(&self, context: &Context) -> Option<Stars> {
        let has_stars = self.plan.is_briefed() && self.plan.mode.leg().is_none();
        let is_recorded = self.plan.resolved.mission.is_some();
        (has_stars && self.plan.pilot == PilotKind::Player)
            .then(|| if is_recorded { self.plan.record(context).stars } else { Stars::default() })
    }

    /// Whether the flight is yet to start for the first time, so that its briefing is up.
    pub fn shows_briefing(&self) -> bool {
        !self.is_repeat && (self.wait.is_on() || self.flight().phase() == Phase::Boost)
    }

    /// Whether the rocket is standing, or waiting to start.
    pub fn is_at_rest(&self) -> bool {
        self.wait.is_on() || self.flight().rocket().standing.is_some()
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
            self.wait = StartWait::default();
            if self.view.is_wide {
                self.view.look_over_the_world(false, &context.settings, context.size, f32::INFINITY);
            }
            context.sounds.push(Sound::Notice);
        }
        let assists = self.plan.assists(&context.settings);
        self.ease(assists, context);
        if self.wait_for_the_player(input, context, dt) {
            self.teach(input.flies_by_mouse(), context, dt);
            return self.show(context, 0.0);
        }
        self.wait_for_the_planner(&mut context.jobs, &mut context.notices);
        if self.flight().phase() == Phase::Boost && input.pressed(Button::Confirm) {
            self.live.skip_boost(&mut self.view, 0.0, &context.settings, context.size);
            self.react(&[Event::HandedOver], context, dt);
        } else {
            self.teach(input.flies_by_mouse(), context, dt);
            self.read_hands(input, context);
            self.live.run_for(assists.speed * dt);
        }
    }

    pub fn read_hands(&mut self, input: &Input, context: &Context) {
        let craft = self.view.rocket_area(context.size).center();
        self.live.read_hands(input, self.plan.assists(&context.settings), craft.x);
    }

    /// Applies the assists that change the flight itself. A stronger hull stays on until the flight ends.
    fn ease(&mut self, assists: Assists, context: &mut Context) {
        if assists.strong_hull && !self.has_strong_hull {
            self.has_strong_hull = true;
            self.live.refit(&self.plan.resolved.config.with_strong_hull());
            self.view = self.live.view();
            self.show(context, 0.0);
        }
        self.live.is_eased = self.has_strong_hull || assists.speed < 1.0;
    }

    fn teach(&mut self, flies_by_mouse: bool, context: &mut Context, dt: f32) {
        if self.live.pilot() == PilotKind::Player {
            let holds_height = self.plan.assists(&context.settings).hold_height;
            let controls = [(Lesson::Mouse, flies_by_mouse), (Lesson::HoldHeight, holds_height)];
            let controls: Vec<_> =
                controls.into_iter().filter_map(|(lesson, is_used)| is_used.then_some(lesson)).collect();
            self.lessons.update(self.live.flight(), &controls, &mut context.disk, &context.records, dt);
        }
    }

    /// Updates the picture and the sound for the last `dt` seconds of the flight, in which the `events` happened.
    pub fn react(&mut self, events: &[Event], context: &mut Context, dt: f32) {
        self.since_handover += dt;
        if events.contains(&Event::HandedOver) {
            self.since_handover = 0.0;
            context.sounds.push(Sound::HandOver);
        }
        let left = goal_line::seconds_left(self.flight());
        if std::mem::replace(&mut self.seconds_left, left) != left
            && left.is_some_and(|left| left <= goal_line::HEARD_S)
        {
            context.sounds.push(Sound::Countdown);
        }
        self.view.react(events);
        flight_sound::play(events, &mut self.view, &mut context.sounds);
        self.show(context, dt);
    }

    /// Runs the wait before a start, and returns true if the flight should stand still in this frame. A flight key
    /// that ends the wait also takes effect at once.
    fn wait_for_the_player(&mut self, input: &Input, context: &mut Context, dt: f32) -> bool {
        if !self.wait.is_on() {
            return false;
        }
        self.wait.update(input, dt);
        // When the flight starts, cut straight to the craft. Otherwise it could be tiny while the camera zooms in.
        let travel_s = if self.wait.is_on() { dt } else { f32::INFINITY };
        self.view.look_over_the_world(
            self.wait.shows_whole_world(),
            &context.settings,
            context.size,
            travel_s,
        );
        if !self.wait.is_on() && self.flight().rocket().standing.is_none() {
            context.sounds.push(Sound::HandOver);
        }
        self.wait.is_on() || input.pressed(Button::Confirm)
    }

    fn wait_for_the_planner(&mut self, jobs: &mut Jobs, notices: &mut Notices) {
        let Some(planning) = &mut self.planning else { return };
        self.since_handover = 0.0;
        match planning.poll(jobs) {
            ControlFlow::Continue(()) => {}
            ControlFlow::Break(Some(planned)) => {
                if planned.gains_nothing {
                    notices.tell("Nothing does better than the autopilot here.".into());
                }
                self.adopt(planned);
            }
            ControlFlow::Break(None) => {
                self.planning = None;
                self.live.hand_to(PilotKind::Autopilot);
                notices.warn("No way down was found, so the autopilot will try.".into());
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
        if let Some(ghost) = self.ghost_search.take().flatten() {
            self.rival = Some(Rival::of(&ghost)).filter(|rival| rival.figure().is_some() || !rival.is_own);
            self.ghost = Some(ghost);
        }
        self.goal_line.update(self.live.flight(), &self.par.goals());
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
