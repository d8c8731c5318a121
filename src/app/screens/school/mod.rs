//! The flight school: generation after generation of pilots flies, while the next is bred on another thread.

mod chart;
mod class;
mod dock;
mod run;

pub(crate) use run::SchoolPlan;

use std::path::PathBuf;

use super::{FlightPlan, Goto, Screen, ScreenName, Status};
use crate::app::audio::{Ambience, Sound};
use crate::app::context::{Context, Disk};
use crate::app::flight_sound;
use crate::app::input::{Button, Input};
use crate::app::job::Job;
use crate::app::pacing::FrameRate;
use crate::app::paint::{Color, TextStyle, Vec2, ease, vec2};
use crate::app::ui::{Cursor, Ui, cycled};
use crate::app::view::SwarmView;
use crate::files::{self, Action, ChampionFile, ConfigSource, Settings};
use crate::flight::{Pose, work};
use crate::modes::mission::{Mission, ResolvedConfig};
use crate::pilot::school::BreedingSettings;
use crate::pilot::{PilotKind, Recorder};
use crate::replay::{FlownBy, Replay};
use class::Class;
use dock::DockControl;
use run::BreedingRun;

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 8.0, 16.0];
const FIRST_SPEED: f32 = 4.0;
const POPULATIONS: [u16; 6] = [10, 20, 50, 100, 200, 400];
const MUTATIONS: [f64; 7] = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0];
/// How many generations one skip passes over, and the most that repeated skips can queue up.
const SKIP: u32 = 10;
const MAX_SKIPPED: u32 = 100;
/// How long the end of a generation stays on the screen, and how long the next takes to fade in, in seconds.
const LINGER_S: f32 = 1.1;
const FADE_S: f32 = 0.2;

pub(crate) struct School {
    run: BreedingRun,
    class: Option<Class>,
    view: SwarmView,
    /// The configs that can be bred for: the one that the school opened with, then every other mission once listed.
    configs: Vec<ResolvedConfig>,
    chosen: usize,
    listing: Job<Vec<ResolvedConfig>>,
    /// The champion's flight, while it is being recorded for a race.
    rival: Job<Option<Replay>>,
    saving: Job<Option<PathBuf>>,
    cursor: Cursor,
    speed: f32,
    /// Real seconds since this generation's flight began, and since it ended.
    since_start: f32,
    since_end: f32,
}

impl School {
    /// Opens the school on the free flight's config. If that config is invalid, this shows a notice and returns `None`.
    pub(in crate::app) fn load(context: &mut Context) -> Option<Self> {
        let resolved = FlightPlan::load(ConfigSource::default(), context)?.resolved;
        Some(Self::new(SchoolPlan::open_ended(resolved, BreedingSettings::SEED, context.breeding), context))
    }

    pub(in crate::app) fn new(plan: SchoolPlan, context: &mut Context) -> Self {
        let (today, opening) = (context.today, plan.resolved.clone());
        let identity = |mission: &Mission| (mission.id.clone(), mission.is_built_in);
        let opened = opening.mission.as_ref().map(identity);
        let listing = context.disk.queue(move |files| {
            let missions =
                files::list_missions(&files.folders, today).into_iter().flat_map(|listed| listed.mission);
            let others = missions.filter(|mission| Some(identity(mission)) != opened);
            others
                .map(|mission| ResolvedConfig { config: mission.config.clone(), mission: Some(mission) })
                .collect()
        });
        let run = BreedingRun::new(plan);
        Self {
            view: view_of(&run, &context.settings, context.size),
            run,
            class: None,
            configs: vec![opening],
            chosen: 0,
            listing,
            rival: Job::default(),
            saving: Job::default(),
            cursor: Cursor(DockControl::Speed as usize),
            speed: FIRST_SPEED,
            since_start: FADE_S,
            since_end: 0.0,
        }
    }

    fn take_input(&mut self, input: &Input, context: &mut Context) {
        let is_chosen =
            self.cursor.update(input, DockControl::ALL.len(), DockControl::ALL.len(), &mut context.sounds);
        let (control, by) = (DockControl::ALL[self.cursor.0], input.step_direction(Button::Down, Button::Up));
        if input.pressed(Button::Alternate) {
            self.operate(DockControl::Skip, 1, context);
            context.sounds.push(Sound::MenuConfirm);
        } else if input.pressed(Button::Bound(Action::Retry)) {
            self.start_over(context.fresh_seed(), &context.settings, context.size);
        } else if is_chosen {
            self.operate(control, 1, context);
        } else if by != 0 && control.is_dial() {
            // Missions are a list, so Down goes to the next one. On the other dials, Up raises the value.
            self.operate(control, if control == DockControl::Mission { -by } else { by }, context);
            context.sounds.push(Sound::MenuMove);
        }
    }

    fn operate(&mut self, control: DockControl, by: isize, context: &mut Context) {
        let (run, count) = (&mut self.run, self.configs.len());
        let breeding = &mut run.plan.breeding;
        match control {
            DockControl::Mission => {
                self.chosen = cycled(self.chosen, by, count);
                self.start_over(self.run.plan.seed, &context.settings, context.size);
            }
            DockControl::Population => {
                breeding.population = next_choice(breeding.population, &POPULATIONS, by)
            }
            DockControl::Mutation => breeding.mutation = next_choice(breeding.mutation, &MUTATIONS, by),
            DockControl::Speed => self.speed = next_choice(self.speed, &SPEEDS, by),
            DockControl::Skip if !run.is_complete() => {
                run.ask_for(run.bred() + (run.pending() + SKIP).min(MAX_SKIPPED));
                // Cut to the last of the skipped generations as soon as it has been bred.
                (run.newest, self.since_end) = (None, LINGER_S);
            }
            DockControl::Skip => context.notices.tell("That was the last generation.".into()),
            DockControl::Race => self.race(),
            DockControl::Save => self.save(&mut context.disk),
        }
        context.breeding = self.run.plan.breeding;
    }

    fn start_over(&mut self, seed: u64, settings: &Settings, size: Vec2) {
        let SchoolPlan { breeding, threads, .. } = self.run.plan;
        self.run = BreedingRun::new(SchoolPlan {
            threads,
            ..SchoolPlan::open_ended(self.configs[self.chosen].clone(), seed, breeding)
        });
        (self.view, self.class) = (view_of(&self.run, settings, size), None);
    }

    fn race(&mut self) {
        let Some(champion) = self.run.champion.clone() else { return };
        let mut recorder = Recorder::new(self.run.start.flight().clone());
        self.rival = Job::start(move |budget| {
            let mut pilot = champion.network.pilot();
            let seed =
                recorder.fly(&budget.part(work::WHOLE_FLIGHT), |flight| Some(pilot.controls(flight)))?.seed;
            let (config, flown_by) = (recorder.flight().config(), FlownBy::Alone(PilotKind::Bred));
            Replay::within(budget, config, seed, champion.mission.as_deref(), flown_by, recorder.inputs())
        });
    }

    fn save(&mut self, disk: &mut Disk) {
        let Some(champion) = self.run.champion.clone() else { return };
        self.saving = disk.queue(move |files| {
            let stem = files.folders.champions().join(champion.mission.as_deref().unwrap_or("free-flight"));
            let saved = ChampionFile::Unused(stem).save(&champion);
            saved.map_err(|failure| files.warnings.push(format!("The champion is not saved: {failure}"))).ok()
        });
    }

    fn show(&mut self, context: &mut Context, dt: f32) {
        let is_due = self.class.is_none() || self.since_end >= LINGER_S;
        if let Some(next) = self.run.newest.take_if(|_| is_due) {
            self.view.restart(Pose::of(self.run.start.flight()), next.size());
            self.since_start = if self.class.is_some() { 0.0 } else { FADE_S };
            // The last generation is queued again, so that it repeats.
            self.run.newest = self.run.is_complete().then(|| next.clone());
            (self.class, self.since_end) = (Some(next), 0.0);
        }
        let Some(class) = &mut self.class else { return };
        let events = class.fly(self.speed * dt);
        self.since_start += dt;
        if class.is_over() {
            self.since_end += dt;
            self.run.ask_for(class.generation.saturating_add(1));
        }
        self.view.update(&class.poses(), &events, &context.settings, context.size, dt);
        flight_sound::play(&events, &mut self.view.best, &mut context.sounds);
    }

    #[cfg(test)]
    pub(in crate::app) fn shown(&self) -> Option<(u32, usize)> {
        self.class.as_ref().map(|class| (class.generation, class.size()))
    }
}

impl Screen for School {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        context.jobs.poll(&mut self.listing);
        self.configs.extend(self.listing.take().into_iter().flatten());
        self.take_input(input, context);
        self.run.update(context);
        self.show(context, dt);
        context.jobs.poll(&mut self.saving);
        if let Some(path) = self.saving.take().flatten() {
            context.notices.tell(format!("Saved as {}", path.display()));
        }
        context.jobs.poll(&mut self.rival);
        Some(Goto::race(self.rival.take()??, context))
    }

    fn draw(&self, ui: &mut Ui, _context: &Context) {
        self.view.draw(ui);
        ui.veil(Color::PANEL, 0.6 * ease(FADE_S, 0.0, self.since_start));
        if self.class.is_some() && self.view.best.is_being_flown() {
            let rocket = self.view.best.rocket_area(ui.size);
            let style = TextStyle::STRONG.sized(12.0).color(Color::ATTENTION);
            ui.keep_clear(chart::area(ui));
            ui.keep_clear(dock::area(ui));
            ui.label("best", vec2(rocket.center().x, rocket.y - 16.0), style);
        }
        chart::draw(ui, &self.run, self.class.as_ref());
        let SchoolPlan { resolved, breeding, .. } = &self.run.plan;
        dock::draw(ui, self.cursor, |control| match control {
            DockControl::Mission => resolved.name().into(),
            DockControl::Population => breeding.population.to_string(),
            DockControl::Mutation => breeding.mutation.to_string(),
            DockControl::Speed => format!("{}×", self.speed),
            DockControl::Skip => format!("{SKIP} generations"),
            DockControl::Race | DockControl::Save => "the champion".into(),
        });
    }

    fn status(&self, size: Vec2) -> Status {
        let best = flight_sound::ambience(&self.view.best, size);
        Status {
            frame_rate: FrameRate::Flying,
            ambience: Some(Ambience { engine: 0.4 * best.engine, thrusters: 0.0, low_fuel: false, ..best }),
            ..Status::menu(ScreenName::School, Button::MENU_AND_ALTERNATE)
        }
    }
}

fn view_of(run: &BreedingRun, settings: &Settings, size: Vec2) -> SwarmView {
    let (flight, pose) = (run.start.flight(), Pose::of(run.start.flight()));
    let mut view = SwarmView::new(flight.world(), pose);
    view.best.scenery.leave_room_below(dock::FOOTER + 22.0);
    view.best.update(pose, None, settings, size, 0.0);
    view
}

/// The next entry of `all` above or below `value`, which need not be an entry itself. It wraps round at both ends.
fn next_choice<T: Copy + PartialOrd>(value: T, all: &[T], by: isize) -> T {
    let (above, below) = (all.iter().find(|&&next| next > value), all.iter().rfind(|&&next| next < value));
    *if by > 0 { above.or(all.first()) } else { below.or(all.last()) }.unwrap_or(&value)
}
