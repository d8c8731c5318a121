//! The panel that follows a try at a leg: what the landing earned, or what the crash cost and why it happened.

use super::{PageAction, marks, words};
use crate::app::audio::Sound;
use crate::app::input::{Button, Input};
use crate::app::job::{Job, Jobs};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::screens::hud;
use crate::app::screens::parts::LiveFlight;
use crate::app::ui::{Block, Cursor, Item, MARGIN, Stack, Ui, counted, headline, thousands};
use crate::coach::Debrief;
use crate::files::Action;
use crate::flight::{Outcome, Verdict};
use crate::modes::voyage::{Leg, Voyage};

/// The panel appears after this delay, in seconds, so that the ending can be seen and a late press of a
/// flight key does not choose a button.
const DELAY_S: f32 = 0.9;
/// The times at which the panel has faded in, the tank has filled and the animation is over, in seconds.
const SHOWN_S: f32 = 1.2;
const FILLED_S: f32 = 2.0;
const SETTLED_S: f32 = 4.0;
const WIDTH: f32 = 400.0;

#[derive(Clone, Copy)]
enum Choice {
    GoOn,
    Leave,
}

pub(super) struct OutcomePanel {
    verdict: Verdict,
    debrief: Job<Option<Debrief>>,
    items: Vec<Item<Choice>>,
    cursor: Cursor,
    age: f32,
}

impl OutcomePanel {
    pub fn new(live: &LiveFlight, verdict: Verdict, voyage: &Voyage) -> Self {
        let leave = Item::keyed(Choice::Leave, "Save and leave", Button::Back);
        let items = match (verdict.outcome, voyage.ending()) {
            (Outcome::Landed, _) => vec![Item::new(Choice::GoOn, "Choose the next leg"), leave],
            (_, None) => vec![Item::keyed(Choice::GoOn, "Fly it again", Button::Bound(Action::Retry)), leave],
            (_, Some(_)) => vec![Item::keyed(Choice::GoOn, "See your voyage", Button::Back)],
        };
        let crash = live.replay(None).filter(|_| verdict.outcome != Outcome::Landed);
        let debrief = Job::start(move |budget| Debrief::of(&crash?, budget));
        Self { verdict, debrief, items, cursor: Cursor::default(), age: 0.0 }
    }

    pub fn update(
        &mut self,
        input: &Input,
        jobs: &mut Jobs,
        sounds: &mut Vec<Sound>,
        dt: f32,
    ) -> Option<PageAction> {
        jobs.poll(&mut self.debrief);
        let was_filling = self.age < FILLED_S;
        self.age += dt;
        if was_filling && self.age >= FILLED_S && self.verdict.outcome == Outcome::Landed {
            sounds.push(Sound::Star);
        }
        if self.age < DELAY_S {
            return None;
        }
        Some(match self.cursor.choose(input, &self.items, 1, sounds)? {
            Choice::GoOn => PageAction::GoOn,
            Choice::Leave => PageAction::StartPage,
        })
    }

    pub fn is_settled(&self) -> bool {
        self.age > SETTLED_S
    }

    fn left_edge(size: Vec2) -> f32 {
        size.x - WIDTH - (0.1 * (size.x - 700.0)).clamp(14.0, 80.0)
    }

    /// The part of the window that the panel leaves for the craft, in fractions of the window's size.
    pub fn fraction_left_open(size: Vec2) -> Rect {
        Rect::new(0.0, 0.0, Self::left_edge(size) / size.x, 1.0)
    }

    pub fn draw(&self, ui: &mut Ui, voyage: &Voyage) {
        let (title, color) = headline(&self.verdict);
        let heading = Block::line(40.0, title, TextStyle::TITLE.sized(32.0).color(color));
        let column = Stack::column().padding(MARGIN + 4.0, MARGIN).gap(8.0).with(heading);
        let column = match voyage.legs.last().filter(|_| self.verdict.outcome == Outcome::Landed) {
            Some(leg) => self.with_earnings(column, leg, voyage),
            None => self.with_loss(ui, column, voyage),
        };
        let column = column.with(Block::space(4.0)).with(Block::menu(&self.items, self.cursor, 42.0, 1));
        let area =
            Rect::new(Self::left_edge(ui.size), (ui.size.y - column.length()) / 2.0, WIDTH, column.length());
        ui.faded(ease(DELAY_S, SHOWN_S, self.age), |ui| column.draw_on_panel(ui, area, 0.96));
    }

    fn with_earnings<'a>(&self, column: Stack<'a>, leg: &'a Leg, voyage: &'a Voyage) -> Stack<'a> {
        let filled = f64::from(ease(SHOWN_S, FILLED_S, self.age));
        let (fuel, tank) = (leg.fuel_left + filled * (leg.fuel_after - leg.fuel_left), voyage.craft().tank());
        let (reward, tint) = (leg.card.reward, marks::reward_color(leg.card.reward));
        let earned = format!("+{} of {} kg", leg.fuel_earned, leg.card.most_earned);
        let in_tank = format!("{} of {} kg", thousands(fuel), thousands(tank));
        let score_label = format!("Score after {}", counted(voyage.legs.len(), "leg"));
        column
            .with(row(format!("Soft and central: {:.0}%", 100.0 * leg.quality), earned, Color::ATTENTION))
            .with(row("Points".into(), format!("+{}", thousands(leg.score)), Color::TEXT))
            .with(Block::new(44.0, move |ui, area| {
                ui.rounded(area, 7.0, tint.fade(0.13));
                marks::draw_reward(ui, vec2(area.x + 22.0, area.center().y), reward);
                let style = TextStyle::STRONG.sized(18.0).color(tint);
                ui.text(&words::reward(reward), vec2(area.x + 44.0, area.center().y), style);
            }))
            .with(row("In the tank".into(), in_tank, Color::TEXT))
            .with(Block::new(10.0, move |ui, area| ui.gauge(area, (fuel / tank) as f32, Color::ATTENTION)))
            .with(row(score_label, thousands(voyage.score()), Color::TEXT))
    }

    fn with_loss<'a>(&'a self, ui: &Ui, column: Stack<'a>, voyage: &'a Voyage) -> Stack<'a> {
        let width = WIDTH - 2.0 * (MARGIN + 4.0);
        let debrief = self.debrief.result().and_then(Option::as_ref);
        let advice = debrief.map_or("The coach is studying the flight…", |debrief| &debrief.advice);
        let left = match voyage.lives() {
            0 => "That was the last craft.".into(),
            1 => "One craft is left.".into(),
            lives => format!("{lives} craft are left."),
        };
        let again = format!("You start the leg again with {} kg.", thousands(voyage.fuel));
        column
            .with(Block::paragraph(ui, advice, width, TextStyle::BODY))
            .with(Block::new(36.0, move |ui, area| {
                hud::draw_lives(ui, vec2(area.x - 3.0, area.center().y), voyage.lives());
                ui.text(&left, vec2(area.x + hud::LIVES_WIDTH + 10.0, area.center().y), TextStyle::STRONG);
            }))
            .with_all(voyage.underway().map(|_| Block::line(20.0, again, TextStyle::SMALL)))
    }
}

fn row<'a>(name: String, value: String, color: Color) -> Block<'a> {
    Block::new(26.0, move |ui, area| {
        ui.text(&name, vec2(area.x, area.center().y), TextStyle::BODY.color(Color::DIM));
        ui.text(&value, vec2(area.right(), area.center().y), TextStyle::STRONG.right().color(color));
    })
}
