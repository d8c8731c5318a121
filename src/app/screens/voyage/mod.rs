//! A voyage's screens: the start with the best ten, the cards, the flight of a leg and the summary.

mod best;
mod cards;
mod chart;
mod marks;
mod outcome;
mod start;
mod summary;
mod words;

use super::flying::VoyageLeg;
use super::parts::{RunningFlight, WorldPicture};
use super::{FlightPlan, Flying, Goto, Screen, ScreenName, Status};
use crate::app::context::{Context, Disk};
use crate::app::input::{Button, Input};
use crate::app::job::{Job, Jobs};
use crate::app::pacing::FrameRate;
use crate::app::paint::Vec2;
use crate::app::ui::Ui;
use crate::files::Voyages;
use crate::modes::voyage::{
    CraftState, FIRST_FUEL_KG, Offer, Site, Underway, Voyage, VoyageEnding, VoyageStage,
};
use cards::Cards;
use outcome::OutcomePanel;
use start::StartPage;
use summary::SummaryPage;

/// How often a flight is saved, in seconds. Killing the game can undo no more of the flight than this.
const SAVE_EVERY_S: f32 = 0.2;

/// How the voyage's screens are entered.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    /// At the start page.
    Menu,
    /// Straight into the voyage in progress or a new one, as `hoverslam voyage` asks.
    Command { seed: Option<u64> },
}

/// What a page asks for.
enum PageAction {
    /// Opens the page for the voyage's current stage.
    GoOn,
    /// Starts a new voyage, which ends the one in progress. `None` lets the game pick the seed.
    Begin(Option<u64>),
    Take(Box<Offer>),
    OutOfFuel,
    StartPage,
    Leave,
}

enum Page {
    Loading(Entry, Job<Voyages>),
    Start(StartPage),
    Cards(Cards),
    /// The flight screen, and the panel that is shown over it once the leg has its verdict.
    Flight(Box<Flying>, Option<Box<OutcomePanel>>),
    Summary(SummaryPage),
}

pub(crate) struct VoyageScreen {
    /// A copy of the saved voyages, which is updated as each save is queued.
    kept: Voyages,
    /// The voyage that is being played, or has just ended.
    voyage: Voyage,
    /// The voyage's rank among the best, once it has ended.
    rank: Option<usize>,
    page: Page,
    /// The next cards, which are dealt while the landing is still on show.
    dealing: Job<Vec<Offer>>,
    saving: Job<()>,
    since_saved: f32,
}

impl VoyageScreen {
    pub(in crate::app) fn new(entry: Entry, disk: &mut Disk) -> Self {
        let loading = disk.queue(|files| files.voyage_store.load(&mut files.warnings));
        Self {
            kept: Voyages::default(),
            voyage: Voyage::new(0),
            rank: None,
            page: Page::Loading(entry, loading),
            dealing: Job::default(),
            saving: Job::default(),
            since_saved: 0.0,
        }
    }

    fn enter(&mut self, entry: Entry, kept: Voyages, jobs: &Jobs) -> Option<PageAction> {
        self.kept = kept;
        self.page = Page::Start(StartPage::new(self.kept.current.as_ref(), jobs));
        let current = self.kept.current.as_ref().inspect(|&current| self.voyage = current.clone());
        match (entry, current) {
            (Entry::Menu, _) => None,
            (Entry::Command { seed: Some(seed) }, Some(current)) if seed != current.seed => {
                if let Page::Start(start) = &mut self.page {
                    start.ask(Some(seed));
                }
                current.is_untouched().then_some(PageAction::Begin(Some(seed)))
            }
            (Entry::Command { .. }, Some(_)) => Some(PageAction::GoOn),
            (Entry::Command { seed }, None) => Some(PageAction::Begin(seed)),
        }
    }

    fn begin(&mut self, seed: Option<u64>, context: &mut Context) {
        if self.kept.current.is_some() {
            self.voyage.end(VoyageEnding::Retired);
            self.save(context);
        }
        let seed = seed.unwrap_or_else(|| context.fresh_seed());
        self.dealing = Job::default();
        self.change(context, |voyage| *voyage = Voyage::new(seed));
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Voyage)) {
        change(&mut self.voyage);
        self.save(context);
        self.go_on(context);
    }

    fn go_on(&mut self, context: &mut Context) {
        self.deal();
        self.page = match &self.voyage.stage {
            VoyageStage::Choosing => Page::Cards(Cards::default()),
            VoyageStage::Flying(underway) => {
                Page::Flight(Box::new(Flying::new(plan_of(underway, &self.voyage), context)), None)
            }
            VoyageStage::Over { .. } => {
                Page::Summary(SummaryPage::new(&self.voyage, self.rank, &context.jobs, &mut context.sounds))
            }
        };
    }

    fn deal(&mut self) {
        if self.voyage.stage == VoyageStage::Choosing && !self.dealing.is_running() {
            let voyage = self.voyage.clone();
            self.dealing = Job::start(move |budget| voyage.deal(budget));
        }
    }

    /// Saves the flight at regular intervals, and at once when it is paused or has its verdict.
    fn follow_flight(&mut self, context: &mut Context, dt: f32) {
        context.jobs.poll(&mut self.saving);
        self.since_saved += dt;
        let is_due = self.since_saved >= SAVE_EVERY_S && !self.saving.is_running();
        let has_stopped = |flying: &Flying| flying.is_paused() || flying.flight().verdict().is_some();
        if is_due || self.flying().is_some_and(has_stopped) {
            self.save_flight(context);
        }
    }

    /// Saves the flight's verdict, or how far it has come, unless that is saved already.
    fn save_flight(&mut self, context: &mut Context) {
        let Page::Flight(flying, outcome @ None) = &mut self.page else { return };
        let live = flying.live_flight();
        if let Some(verdict) = live.flight().verdict() {
            self.voyage.settle(live.flight());
            *outcome = Some(Box::new(OutcomePanel::new(live, verdict, &self.voyage)));
            self.save(context);
            self.deal();
        } else if self.voyage.underway().is_some_and(|saved| saved.inputs.ticks() != live.inputs().ticks()) {
            self.voyage.note_inputs(live.inputs());
            self.save(context);
        }
    }

    fn save(&mut self, context: &mut Context) {
        let (voyage, today) = (self.voyage.clone(), context.today);
        (self.rank, self.since_saved) = (self.kept.rank_of(&voyage), 0.0);
        self.kept.note(&voyage, today);
        self.saving =
            context.disk.queue(move |files| files.voyage_store.save(&voyage, today, &mut files.warnings));
    }

    pub(in crate::app) fn flying(&self) -> Option<&Flying> {
        if let Page::Flight(flying, _) = &self.page { Some(flying) } else { None }
    }

    pub(in crate::app) fn voyage(&self) -> &Voyage {
        &self.voyage
    }
}

impl Screen for VoyageScreen {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        let action = match &mut self.page {
            Page::Loading(entry, loading) => {
                context.jobs.poll(loading);
                match (*entry, loading.take()) {
                    (entry, Some(kept)) => self.enter(entry, kept, &context.jobs),
                    (_, None) => input.pressed(Button::Back).then_some(PageAction::Leave),
                }
            }
            Page::Start(start) => start.update(input, self.kept.current.is_some(), &mut context.sounds),
            Page::Cards(cards) => {
                cards.update(input, &mut self.dealing, &mut context.jobs, &mut context.sounds, dt)
            }
            Page::Flight(flying, Some(outcome)) => {
                flying.frame_within(OutcomePanel::fraction_left_open(context.size));
                flying.update(input, context, dt);
                outcome.update(input, &mut context.jobs, &mut context.sounds, dt)
            }
            Page::Flight(flying, None) => {
                let goto = flying.update(input, context, dt);
                self.follow_flight(context, dt);
                let Some(Goto::Back) = goto else { return goto };
                Some(PageAction::StartPage)
            }
            Page::Summary(summary) => {
                summary.update(input, &self.voyage, context.size, &mut context.sounds, dt)
            }
        };
        match action? {
            PageAction::GoOn => self.go_on(context),
            PageAction::Begin(seed) => self.begin(seed, context),
            PageAction::Take(offer) => self.change(context, |voyage| voyage.choose(*offer)),
            PageAction::OutOfFuel => self.change(context, |voyage| voyage.end(VoyageEnding::OutOfFuel)),
            PageAction::StartPage => {
                self.page = Page::Start(StartPage::new(self.kept.current.as_ref(), &context.jobs))
            }
            PageAction::Leave => return Some(Goto::Back),
        }
        Some(Goto::Cut)
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        match &self.page {
            Page::Loading(..) => _ = ui.page("Voyage", start::PAGE),
            Page::Start(start) => start.draw(ui, &self.kept),
            Page::Cards(cards) => cards.draw(ui, &self.voyage, &self.kept, &context.settings),
            Page::Flight(flying, outcome) => {
                flying.draw(ui, context);
                outcome.iter().for_each(|outcome| outcome.draw(ui, &self.voyage));
            }
            Page::Summary(summary) => summary.draw(ui, &self.voyage, &self.kept),
        }
    }

    fn status(&self, size: Vec2) -> Status {
        let name = match &self.page {
            Page::Loading(..) | Page::Start(_) => ScreenName::Voyage,
            Page::Cards(_) => ScreenName::Cards,
            Page::Summary(_) => ScreenName::Summary,
            Page::Flight(flying, Some(outcome)) if outcome.is_settled() => {
                return Status { frame_rate: FrameRate::Browsing, ..flying.status(size) };
            }
            Page::Flight(flying, _) => return flying.status(size),
        };
        Status::menu(name, Button::MENU_AND_ALTERNATE)
    }

    fn running_flight(&mut self) -> Option<&mut dyn RunningFlight> {
        if let Page::Flight(flying, _) = &mut self.page { flying.running_flight() } else { None }
    }

    fn delays_quitting(&mut self, context: &mut Context) -> bool {
        self.save_flight(context);
        false
    }
}

fn plan_of(underway: &Underway, voyage: &Voyage) -> FlightPlan {
    let Offer { card, config, .. } = &underway.offer;
    let mut briefing = card.site.briefing().to_owned();
    if !card.site.hazards.is_empty() {
        briefing += &format!(" Mind the {}.", words::hazards(card).replace(", ", " and the "));
    }
    let (number, inputs) = (voyage.legs.len() + 1, underway.inputs.clone());
    let leg = VoyageLeg {
        number,
        score: voyage.score(),
        lives: voyage.lives(),
        tank: voyage.craft().tank(),
        briefing,
        inputs,
    };
    FlightPlan::of_leg(config.clone(), card.site.seed, leg)
}

/// A picture of a site. A past leg's config is not kept, so this builds one with the starting craft.
fn picture_of(site: &Site, jobs: &Jobs) -> Option<WorldPicture> {
    Some(WorldPicture::new(&site.config(CraftState::new(FIRST_FUEL_KG)).ok()?, site.seed, jobs))
}
