//! One try at a leg. It is built from the flight screen's parts, less all that could undo or fly it for the player.

use super::outcome::OutcomePanel;
use super::{PageAction, marks, words};
use crate::app::audio::{Ambience, Music};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::pacing::FrameRate;
use crate::app::paint::vec2;
use crate::app::screens::ScreenName;
use crate::app::screens::hud::{self, Banner, Coach, Map};
use crate::app::screens::parts::{DetourFinder, LiveFlight, PauseMenu, StartWait, asks_to_pause};
use crate::app::ui::{Block, Hint, Item, Ui, thousands};
use crate::app::view::FlightView;
use crate::modes::voyage::{Underway, Voyage};

/// The wait of a flight that resumes in mid-air, s.
const RESUME_WAIT_S: f32 = 2.0;
/// A craft that is left standing this long is paused, so that the time limit takes no life, s.
const IDLE_S: f32 = 30.0;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Settings,
    Leave,
}

enum State {
    Live,
    Paused(PauseMenu<Choice>),
    Ended(Box<OutcomePanel>),
}

impl State {
    fn paused() -> Self {
        let items = [Item::new(Choice::Settings, "Settings"), Item::new(Choice::Leave, "Save and leave")];
        Self::Paused(PauseMenu::new(Choice::Resume, items))
    }
}

pub(super) struct LegFlight {
    pub live: LiveFlight,
    pub view: FlightView,
    map: Map,
    coach: Coach,
    detour_finder: DetourFinder,
    state: State,
    /// From 1.
    number: usize,
    wait: StartWait,
    standing_s: f32,
}

impl LegFlight {
    /// A try that has been begun comes back paused.
    pub fn new(underway: &Underway, voyage: &Voyage, context: &Context) -> Self {
        let live = LiveFlight::resume(underway.start(), &underway.inputs);
        let mut view = live.view();
        live.show_on(&mut view, context, 0.0);
        let mut wait = StartWait::new(live.flight(), true);
        let is_begun = underway.inputs.ticks() > 0;
        if is_begun {
            wait.shorten_to(RESUME_WAIT_S);
        }
        Self {
            map: Map::new(live.flight().world()),
            coach: Coach::default(),
            detour_finder: DetourFinder::default(),
            state: if is_begun { State::paused() } else { State::Live },
            number: voyage.legs.len() + 1,
            wait,
            standing_s: 0.0,
            live,
            view,
        }
    }

    pub fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<PageAction> {
        match &mut self.state {
            State::Live if asks_to_pause(input) || self.standing_s > IDLE_S => {
                (self.state, self.standing_s) = (State::paused(), 0.0);
            }
            State::Live => self.fly(input, context, dt),
            State::Paused(menu) => match menu.update(input, &mut context.sounds)? {
                Choice::Resume => self.state = State::Live,
                Choice::Settings => return Some(PageAction::Settings),
                Choice::Leave => return Some(PageAction::StartPage),
            },
            State::Ended(panel) => {
                let step = panel.update(input, context, dt);
                self.view.open = OutcomePanel::fraction_left_open(context.size);
                self.show(context, dt);
                return step;
            }
        }
        None
    }

    fn fly(&mut self, input: &Input, context: &mut Context, dt: f32) {
        if self.wait.count().is_some() {
            self.wait.update(input, dt);
            return self.show(context, 0.0);
        }
        // Only an outside pilot can fail, and there is none.
        _ = self.live.advance(input, context, dt);
        self.standing_s =
            if self.live.flight().rocket().standing.is_some() { self.standing_s + dt } else { 0.0 };
        self.show(context, dt);
    }

    fn show(&mut self, context: &mut Context, dt: f32) {
        self.live.show_on(&mut self.view, context, dt);
        context.sounds.append(&mut self.view.scenery.sounds);
        self.coach.update(self.live.flight(), true, context);
        self.detour_finder.update(self.live.flight(), &mut self.view, context);
    }

    pub fn is_live(&self) -> bool {
        matches!(self.state, State::Live)
    }

    /// Whether it has a verdict that the voyage has not taken yet.
    pub fn is_unsettled(&self) -> bool {
        self.live.flight().verdict().is_some() && !matches!(self.state, State::Ended(_))
    }

    /// `voyage` has taken the verdict.
    pub fn conclude(&mut self, voyage: &Voyage) {
        if let Some(verdict) = self.live.flight().verdict() {
            self.state = State::Ended(Box::new(OutcomePanel::new(&self.live, verdict, voyage)));
        }
    }

    pub fn draw(&self, ui: &mut Ui, voyage: &Voyage, context: &Context) {
        let view = &self.view;
        hud::draw_view(ui, view, None);
        match &self.state {
            State::Ended(panel) => panel.draw(ui, voyage),
            State::Paused(menu) => {
                menu.draw(ui, None, |ui| {
                    hud::draw_instruments(ui, view);
                    self.draw_heading(ui, voyage);
                });
            }
            State::Live => {
                self.coach.draw_path(ui, view, &context.settings);
                hud::draw_instruments(ui, view);
                self.draw_heading(ui, voyage);
                self.draw_banner(ui, voyage);
                self.map.draw(ui, view);
                hud::draw_readout(ui, view);
                self.coach.draw_cue(ui, view, &context.settings);
                hud::draw_target_marker(ui, view);
                hud::draw_deck_labels(ui, view);
                ui.hints(&[Hint::THRUST, Hint::STEER, Hint::PAUSE]);
            }
        }
    }

    fn draw_heading(&self, ui: &mut Ui, voyage: &Voyage) {
        let name = self.live.flight().config().mission.title().unwrap_or_default();
        let facts = format!("leg {}   score {}", self.number, thousands(voyage.score()));
        let lives = Block::new(28.0, |ui, area| {
            marks::draw_lives(
                ui,
                vec2(area.right() - marks::LIVES_WIDTH + 3.0, area.center().y),
                voyage.lives(),
            );
        });
        hud::draw_heading(ui, name, &[&facts], Some((marks::LIVES_WIDTH, lives)));
    }

    fn draw_banner(&self, ui: &mut Ui, voyage: &Voyage) {
        let Some(card) = voyage.underway().map(|underway| &underway.offer.card) else { return };
        let count = self.wait.count().map(|count| format!("Go now, or wait {count}"));
        let prompt = match &count {
            Some(count) => Hint(&[Button::Confirm], count),
            None if self.live.flight().rocket().standing.is_some() => Hint(Hint::THRUST.0, "Lift off"),
            None => return,
        };
        let mut briefing = card.site.briefing().to_owned();
        if !card.site.hazards.is_empty() {
            briefing += &format!(" Mind the {}.", words::hazards(card).replace(", ", " and the "));
        }
        Banner::new().paragraph(ui, &briefing).prompt(ui, prompt).draw(ui);
    }

    pub fn name(&self) -> ScreenName {
        match self.state {
            State::Live => ScreenName::Flight,
            State::Paused(_) => ScreenName::Pause,
            State::Ended(_) => ScreenName::Result,
        }
    }

    pub fn ambience(&self, context: &Context) -> Ambience {
        if matches!(self.state, State::Paused(_)) {
            Ambience::default()
        } else {
            self.view.ambience(context.size)
        }
    }

    pub fn music(&self) -> Music {
        self.view.music(None, matches!(self.state, State::Paused(_)))
    }

    pub fn frame_rate(&self) -> FrameRate {
        match &self.state {
            State::Paused(_) => FrameRate::Resting,
            State::Ended(panel) if panel.is_settled() => FrameRate::Browsing,
            _ => FrameRate::Flying,
        }
    }
}
