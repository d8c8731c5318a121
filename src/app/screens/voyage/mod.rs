//! A voyage's screens: the start with the best ten, the cards, the flight of a leg and the summary.

mod best;
mod cards;
mod chart;
mod flight;
mod marks;
mod outcome;
mod start;
mod summary;
mod words;

use super::parts::WorldPicture;
use super::{Goto, Screen, ScreenName};
use crate::app::audio::{Ambience, Music};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::job::Job;
use crate::app::pacing::FrameRate;
use crate::app::paint::{Color, ease};
use crate::app::ui::Ui;
use crate::files::Voyages;
use crate::flight::Flight;
use crate::modes::voyage::{FIRST_FUEL_KG, Offer, Site, Upgrades, Voyage, VoyageEnding, VoyageStage};
use cards::Cards;
use flight::LegFlight;
use start::StartPage;
use summary::SummaryPage;

/// How often a flight is saved, which is the most of it that a kill can take back, s.
const SAVE_EVERY_S: f32 = 0.2;
/// How long a flight, or the page after it, takes to come up from the dark, s.
const FADE_S: f32 = 0.25;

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
    /// The page for the stage that the voyage is at.
    GoOn,
    /// A new voyage, which ends the one in progress. `None` lets the game pick the seed.
    Begin(Option<u64>),
    Take(Box<Offer>),
    OutOfFuel,
    Settings,
    StartPage,
    Leave,
}

enum Page {
    Loading(Entry, Job<Voyages>),
    Start(StartPage),
    Cards(Cards),
    Flight(Box<LegFlight>),
    Summary(SummaryPage),
}

pub(crate) struct VoyageScreen {
    /// As they are being saved.
    kept: Voyages,
    /// The one that is played, or has just ended.
    voyage: Voyage,
    /// Its place among the best, once it has ended.
    rank: Option<usize>,
    page: Page,
    /// The next cards, which are dealt while the landing is still on show.
    dealing: Job<Vec<Offer>>,
    saving: Job<()>,
    since_saved: f32,
    since_cut: f32,
}

impl VoyageScreen {
    pub(in crate::app) fn new(entry: Entry, context: &mut Context) -> Self {
        let loading = context.disk.queue(|files| files.voyage_store.load(&mut files.warnings));
        Self {
            kept: Voyages::default(),
            voyage: Voyage::new(0),
            rank: None,
            page: Page::Loading(entry, loading),
            dealing: Job::default(),
            saving: Job::default(),
            since_saved: 0.0,
            since_cut: FADE_S,
        }
    }

    pub(super) fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        self.since_cut += dt;
        let step = match &mut self.page {
            Page::Loading(entry, loading) => {
                context.poll(loading);
                match (*entry, loading.take()) {
                    (entry, Some(kept)) => self.enter(entry, kept, context),
                    (_, None) => input.pressed(Button::Back).then_some(PageAction::Leave),
                }
            }
            Page::Start(start) => start.update(input, self.kept.current.is_some(), context),
            Page::Cards(cards) => cards.update(input, &mut self.dealing, context, dt),
            Page::Flight(flight) => {
                let step = flight.update(input, context, dt);
                self.follow_flight(context, dt);
                step
            }
            Page::Summary(summary) => summary.update(input, &self.voyage, context, dt),
        };
        let had_backdrop = self.has_backdrop();
        match step? {
            PageAction::GoOn => self.go_on(context),
            PageAction::Begin(seed) => self.begin(seed, context),
            PageAction::Take(offer) => self.change(context, |voyage| voyage.choose(*offer)),
            PageAction::OutOfFuel => self.change(context, |voyage| voyage.end(VoyageEnding::OutOfFuel)),
            PageAction::Settings => return Some(Goto::Open(Screen::settings())),
            PageAction::StartPage => {
                self.page = Page::Start(StartPage::new(self.kept.current.as_ref(), context))
            }
            PageAction::Leave => return Some(Goto::Back),
        }
        if !(had_backdrop && self.has_backdrop()) {
            self.since_cut = 0.0;
        }
        None
    }

    fn enter(&mut self, entry: Entry, kept: Voyages, context: &Context) -> Option<PageAction> {
        self.kept = kept;
        self.page = Page::Start(StartPage::new(self.kept.current.as_ref(), context));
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
                Page::Flight(Box::new(LegFlight::new(underway, &self.voyage, context)))
            }
            VoyageStage::Over { .. } => Page::Summary(SummaryPage::new(&self.voyage, self.rank, context)),
        };
    }

    fn deal(&mut self) {
        if self.voyage.stage == VoyageStage::Choosing && !self.dealing.is_running() {
            let voyage = self.voyage.clone();
            self.dealing = Job::start(move |budget| voyage.deal(budget));
        }
    }

    /// A verdict is saved in the frame that it comes, and a pause at once.
    fn follow_flight(&mut self, context: &mut Context, dt: f32) {
        context.poll(&mut self.saving);
        self.since_saved += dt;
        let Page::Flight(flight) = &mut self.page else { return };
        if flight.is_unsettled() {
            self.voyage.settle(flight.live.flight());
            flight.conclude(&self.voyage);
            self.save(context);
            self.deal();
        } else if !flight.is_live() || (self.since_saved >= SAVE_EVERY_S && !self.saving.is_running()) {
            self.save_flight(context);
        }
    }

    /// Saves how far a flight in the air has come, if that is not saved yet.
    pub(in crate::app) fn save_flight(&mut self, context: &mut Context) {
        if let (Page::Flight(flight), Some(underway)) = (&self.page, self.voyage.underway())
            && flight.live.flight().verdict().is_none()
            && flight.live.inputs().ticks() != underway.inputs.ticks()
        {
            self.voyage.note_inputs(flight.live.inputs());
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

    pub(super) fn draw(&self, ui: &mut Ui, context: &Context) {
        match &self.page {
            Page::Loading(..) => _ = ui.page("Voyage", start::PAGE),
            Page::Start(start) => start.draw(ui, &self.kept),
            Page::Cards(cards) => cards.draw(ui, &self.voyage, &self.kept, context),
            Page::Flight(flight) => flight.draw(ui, &self.voyage, context),
            Page::Summary(summary) => summary.draw(ui, &self.voyage, &self.kept),
        }
        ui.veil(Color::PANEL, ease(FADE_S, 0.0, self.since_cut));
    }

    fn leg(&self) -> Option<&LegFlight> {
        if let Page::Flight(flight) = &self.page { Some(flight) } else { None }
    }

    pub(in crate::app) fn flight(&self) -> Option<&Flight> {
        self.leg().map(|leg| leg.live.flight())
    }

    #[cfg(test)]
    pub(in crate::app) fn view(&self) -> Option<&crate::app::view::FlightView> {
        self.leg().map(|leg| &leg.view)
    }

    pub(in crate::app) fn voyage(&self) -> &Voyage {
        &self.voyage
    }

    pub(super) fn name(&self) -> ScreenName {
        match &self.page {
            Page::Loading(..) | Page::Start(_) => ScreenName::Voyage,
            Page::Cards(_) => ScreenName::Cards,
            Page::Flight(flight) => flight.name(),
            Page::Summary(_) => ScreenName::Summary,
        }
    }

    pub(super) fn has_backdrop(&self) -> bool {
        self.leg().is_none()
    }

    pub(super) fn reserved_buttons(&self) -> &'static [Button] {
        match self.leg() {
            Some(leg) if leg.is_live() => &[],
            Some(_) => Button::MENU,
            None => Button::MENU_AND_ALTERNATE,
        }
    }

    pub(super) fn ambience(&self, context: &Context) -> Option<Ambience> {
        self.leg().map(|leg| leg.ambience(context))
    }

    pub(super) fn music(&self) -> Option<Music> {
        self.leg().map(LegFlight::music)
    }

    pub(super) fn frame_rate(&self) -> FrameRate {
        self.leg().map_or(FrameRate::Browsing, LegFlight::frame_rate)
    }
}

/// For a leg whose config is no longer kept.
fn picture_of(site: &Site, context: &Context) -> Option<WorldPicture> {
    Some(WorldPicture::new(&site.config(Upgrades::default(), FIRST_FUEL_KG).ok()?, site.seed, context))
}
