//! What follows a flight: a card with how it ended and what to do next, and the details behind it.

mod buttons;
mod celebration;
mod details;
mod plot;
mod ranking;
mod star_text;

pub(super) use celebration::Celebration;
pub(super) use ranking::Ranking;

use super::FlightCommand;
use super::campaign_news::CampaignNews;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::job::Job;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::ui::{Block, Cursor, Hint, Item, MARGIN, Stack, Ui, headline};
use crate::budget::Budget;
use crate::coach::Debrief;
use crate::files::{Action, Settings};
use crate::flight::{Flight, PlayerInput};
use crate::replay::{Playback, Replay};
use buttons::Buttons;

/// The card appears after this delay, in seconds, so that the ending can be seen and a late press of a flight
/// key does not choose a button.
const DELAY_S: f32 = 0.9;
const FADE_S: f32 = 0.3;
/// A player who is still working the flight controls is ignored until they have let go for `QUIET_S` seconds, or the
/// flight has been over for `MAX_DEAF_S`.
const QUIET_S: f32 = 0.45;
const MAX_DEAF_S: f32 = 3.0;
/// The card's width and its greatest height, and the room around its text, in points.
const CARD: Vec2 = vec2(410.0, 510.0);
const PADDING: f32 = 22.0;
/// The room for the row of keys under the card, in points.
const KEYS_HEIGHT: f32 = 36.0;

const RETRY: Item<FlightCommand> = Item::keyed(FlightCommand::Retry, "Retry", Button::Bound(Action::Retry));
const NEW_FLIGHT: Item<FlightCommand> =
    Item::keyed(FlightCommand::NewFlight, "New flight", Button::Bound(Action::NewFlight));
const CARRY_ON: Item<FlightCommand> = Item::keyed(FlightCommand::LastStop, "Carry on", Button::LastStop);
const LEAVE: Item<FlightCommand> = Item::keyed(FlightCommand::Leave, "Leave", Button::Back);

/// What there is to say about a flight, and to do after it.
pub(super) struct FlightSummary {
    pub replay: Replay,
    pub flight: Flight,
    /// The animation for a landing, or `None` after a crash.
    pub celebration: Option<Celebration>,
    pub ranking: Ranking,
    /// The coach's study of the flight. The job gives `None` for a flight that takes too much work to study.
    pub study: Job<Option<Study>>,
    /// What the landing means for the campaign. The job is started only for a landing that counts towards it.
    pub campaign_news: Job<Option<CampaignNews>>,
    /// Whether the player can ask for a new seed.
    pub has_other_flights: bool,
    /// Whether this is the player's own free flight, in which a landing leads on to a new seed.
    pub is_free_flight: bool,
    /// Where the player can carry on from, as the caption of that button.
    pub last_stop: Option<String>,
    /// Whether the player has every star of the mission, which leaves the best flight to beat.
    pub offers_the_best: bool,
    pub shows_seed: bool,
    /// The par in kg, if one of the stars depends on it.
    pub par_fuel: Option<f64>,
}

/// The coach's analysis of a flight.
pub(super) struct Study {
    pub debrief: Debrief,
    /// A playback of the flight, if it was a crash that could have been avoided.
    pub crash: Option<Playback>,
}

impl Study {
    pub fn of(replay: Replay, budget: &Budget) -> Option<Self> {
        let debrief = Debrief::of(&replay, budget)?;
        Some(Self { crash: debrief.last_chance.as_ref().map(|_| Playback::new(replay, budget)), debrief })
    }
}

pub(super) struct ResultPanel {
    pub summary: FlightSummary,
    pub offers_assists: bool,
    shows_details: bool,
    cursor: Cursor,
    age: f32,
    /// The age from which presses are taken as meant for the card, in seconds.
    listens_at: f32,
    /// The age at which the card or the details began to fade in, in seconds.
    shown_at: f32,
}

impl ResultPanel {
    pub fn new(summary: FlightSummary) -> Self {
        Self {
            summary,
            offers_assists: false,
            listens_at: DELAY_S,
            shows_details: false,
            cursor: Cursor::default(),
            age: 0.0,
            shown_at: DELAY_S,
        }
    }

    pub fn study(&self) -> Option<&Study> {
        self.summary.study.result()?.as_ref()
    }

    pub fn debrief(&self) -> Option<&Debrief> {
        self.study().map(|study| &study.debrief)
    }

    pub fn campaign_news(&self) -> Option<&CampaignNews> {
        self.summary.campaign_news.result()?.as_ref()
    }

    /// Switches between the card and the details.
    pub fn toggle_details(&mut self) {
        (self.shows_details, self.cursor) = (!self.shows_details, Cursor::default());
        self.shown_at = self.age;
    }

    /// The buttons on the card.
    fn buttons(&self) -> Buttons<'_> {
        let FlightSummary { celebration, campaign_news, is_free_flight, last_stop, offers_the_best, .. } =
            &self.summary;
        let next = |label| Item::new(FlightCommand::NextMission, label);
        let (big, caption) = match self.campaign_news().and_then(|campaign_news| campaign_news.next.as_ref())
        {
            _ if self.campaign_news().is_some_and(|campaign_news| campaign_news.is_the_end) => {
                (Item::new(FlightCommand::Ending, "See the ending"), "")
            }
            Some(mission) => (next(mission.label), mission.name.as_str()),
            None if campaign_news.is_running() => (next("Next mission"), ""),
            None if celebration.is_some() && *is_free_flight => (NEW_FLIGHT, ""),
            None => last_stop.as_deref().map_or((RETRY, ""), |from| (CARRY_ON, from)),
        };
        let details = Item::keyed(FlightCommand::Details, "Details", Button::Details);
        Buttons {
            big,
            caption,
            wide: (self
                .offers_assists
                .then_some(Item::new(FlightCommand::Assists, "Want a hand? See the assists")))
            .or(offers_the_best.then_some(Item::keyed(
                FlightCommand::RaceTheBest,
                "Race the best flight",
                Button::Race,
            ))),
            small: [RETRY, details, LEAVE].into_iter().filter(|item| item.choice != big.choice).collect(),
        }
    }

    /// The commands that show as keys under the card, and as buttons among the details.
    fn extras(&self) -> Vec<Item<FlightCommand>> {
        let mut items = Vec::new();
        if self.debrief().is_some_and(|debrief| debrief.last_chance.is_some()) {
            items.push(Item::keyed(FlightCommand::TakeOver, "Rewind", Button::TakeOver));
            items.push(Item::keyed(FlightCommand::ShowRescue, "Show me how", Button::ShowRescue));
        }
        items.push(Item::keyed(FlightCommand::Watch, "Watch", Button::Watch));
        items.push(Item::keyed(FlightCommand::Share, "Share", Button::Share));
        items.extend(self.summary.has_other_flights.then_some(NEW_FLIGHT));
        items
    }

    fn details_items(&self) -> Vec<Item<FlightCommand>> {
        let back = Item::keyed(FlightCommand::Details, "Back", Button::Back);
        [back, RETRY].into_iter().chain(self.extras()).collect()
    }

    pub fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<FlightCommand> {
        let Context { jobs, sounds, disk, .. } = context;
        let was_shown = self.age >= DELAY_S;
        self.age += dt;
        let is_tapping = input.taps() != PlayerInput::default() || !input.pad.pressed.is_empty();
        let is_deaf = self.age < self.listens_at;
        if is_deaf && (is_tapping || input.player_input() != PlayerInput::default()) {
            self.listens_at = (self.age + QUIET_S).clamp(DELAY_S, MAX_DEAF_S);
        }
        jobs.poll(&mut self.summary.study);
        jobs.poll(&mut self.summary.campaign_news);
        jobs.poll(&mut self.summary.ranking.recording);
        if self.age < DELAY_S {
            return None;
        }
        if self.offers_assists && !was_shown {
            disk.queue(|files| files.warnings.extend(files.record_store.record_offer_of_assists()));
        }
        if let Some(celebration) = &mut self.summary.celebration {
            celebration.update(self.summary.ranking.is_triumph(&self.summary.replay), dt, sounds);
        }
        if is_deaf && is_tapping {
            return None;
        }
        let (mut cursor, card) = (self.cursor, self.buttons().items());
        let (chosen, unseen) = if self.shows_details {
            let items = self.details_items();
            (cursor.choose(input, &items, details::columns(&items), sounds), card)
        } else {
            (buttons::choose(&mut cursor, input, &card, sounds), self.extras())
        };
        self.cursor = cursor;
        let is_pressed =
            |item: &&Item<FlightCommand>| item.shortcut.is_some_and(|button| input.pressed(button));
        chosen.or_else(|| unseen.iter().find(is_pressed).map(|item| item.choice))
    }

    /// The instruments fade out before the card appears, because the card may cover their place.
    pub fn instruments_opacity(&self) -> f32 {
        ease(DELAY_S, DELAY_S - FADE_S, self.age)
    }

    /// Whether the animation is mostly over, so that the frame rate can drop.
    pub fn is_settled(&self) -> bool {
        self.age - self.shown_at > 3.5
    }

    pub fn draw(&self, ui: &mut Ui, settings: &Settings) {
        ui.faded(ease(self.shown_at, self.shown_at + FADE_S, self.age), |ui| {
            if self.shows_details {
                return details::draw(ui, self.room(ui.size), self, &self.details_items());
            }
            self.draw_card(ui, settings.reduced_motion);
            let (extras, big) = (self.extras(), self.buttons().big.choice);
            let keys = extras.iter().filter(|item| item.choice != big);
            let keys: Vec<_> =
                keys.map(|item| (item.shortcut.as_slice(), item.label.to_lowercase())).collect();
            ui.hints(&keys.iter().map(|(buttons, words)| Hint(buttons, words)).collect::<Vec<_>>());
        });
    }

    fn draw_card(&self, ui: &mut Ui, reduced_motion: bool) {
        let (FlightSummary { replay, celebration, ranking, .. }, width) =
            (&self.summary, CARD.x - 2.0 * PADDING);
        let (title, color) = headline(&replay.verdict);
        let heading = Block::line(42.0, title, TextStyle::TITLE.color(color).centred());
        let mut column = Stack::column().padding(PADDING, PADDING).with(heading);
        let note = |ui: &Ui, words: String, color| {
            Block::paragraph(ui, words, width, TextStyle::BODY.sized(15.0).color(color).centred())
        };
        column = match celebration {
            Some(celebration) => {
                let news = self.campaign_news().and_then(|campaign_news| campaign_news.news.clone());
                let last = if news.is_some() { (news, Color::SAFE) } else { (ranking.tip(), Color::DIM) };
                let notes = [(ranking.words(replay), ranking.color(replay)), last];
                let notes = notes.into_iter().filter_map(|(words, color)| Some(note(ui, words?, color)));
                let notes = Stack::column().gap(3.0).with_all(notes);
                column
                    .with(celebration.block(ui, width, reduced_motion))
                    .with(Block::new(notes.length(), |ui, area| {
                        ui.faded(celebration.closing_opacity(), |ui| notes.draw(ui, area))
                    }))
            }
            None => column
                .with(Block::space(8.0))
                .with(Block::paragraph(ui, self.advice(), width, TextStyle::BODY.sized(17.0).centred()))
                .with_all(ranking.words(replay).map(|_| Block::space(6.0)))
                .with_all(ranking.words(replay).map(|words| note(ui, words, ranking.color(replay)))),
        };
        let column = column.with(Block::space(16.0)).with(self.buttons().into_block(self.cursor));
        let room = self.room(ui.size);
        let spare = if is_tall(ui.size) { 0.0 } else { (room.h - column.length()) / 2.0 };
        let card = Rect { y: (room.y + spare).max(4.0), h: column.length(), ..room };
        ui.keep_clear(card);
        column.draw_on_panel(ui, card, 0.96);
    }

    fn advice(&self) -> &str {
        match self.debrief() {
            Some(debrief) => &debrief.advice,
            None if self.summary.study.is_running() => "…",
            None => "",
        }
    }

    /// The part of the window that the panel leaves free: beside it, or below it in a tall window.
    pub fn clear_of_panel(&self, size: Vec2) -> Rect {
        let panel = self.room(size);
        if is_tall(size) {
            return Rect::new(0.0, panel.bottom(), size.x, size.y - KEYS_HEIGHT - panel.bottom());
        }
        Rect::new(0.0, 0.0, panel.x, size.y - KEYS_HEIGHT)
    }

    /// The largest area that the panel may take: beside the scene, or above it in a tall window.
    fn room(&self, size: Vec2) -> Rect {
        let (panel, keys) = match self.shows_details {
            true => (vec2((0.46 * size.x).clamp(540.0, 600.0), (size.y - 28.0).min(600.0)), 0.0),
            false => (CARD, KEYS_HEIGHT),
        };
        if is_tall(size) {
            return Rect::new((size.x - panel.x) / 2.0, 2.0 * MARGIN, panel.x, panel.y);
        }
        let margin = (0.1 * (size.x - 700.0)).clamp(14.0, if self.shows_details { 44.0 } else { 90.0 });
        Rect::new(size.x - margin - panel.x, (size.y - keys - panel.y) / 2.0, panel.x, panel.y)
    }
}

fn is_tall(size: Vec2) -> bool {
    size.y > 1.25 * size.x
}
