//! The page between two legs, with the voyage's score and fuel above three cards to choose from.

use super::{PageAction, marks, words};
use crate::app::audio::Sound;
use crate::app::input::{Button, Input};
use crate::app::job::{Job, Jobs};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::screens::hud;
use crate::app::screens::parts::WorldPicture;
use crate::app::ui::{Block, Cursor, Hint, Stack, Ui, inset, thousands};
use crate::files::{Settings, Voyages};
use crate::modes::voyage::{Card, HULL_M_S, Offer, Risk, Voyage};

const PAGE: Vec2 = vec2(1180.0, 620.0);
const GAP: f32 = 14.0;
const PADDING: f32 = 14.0;
/// The delay between one card appearing and the next, in seconds.
const DEAL_S: f32 = 0.08;
/// No card can be taken for this many seconds, in case the key that closed the last page is pressed twice.
const GUARD_S: f32 = 0.25;

#[derive(Default)]
pub(super) struct Cards {
    /// The cards with their pictures. It is empty until they have been dealt.
    hand: Vec<(Offer, WorldPicture)>,
    cursor: Cursor,
    /// The time since the cards were dealt, in seconds.
    age: f32,
}

impl Cards {
    pub fn update(
        &mut self,
        input: &Input,
        dealing: &mut Job<Vec<Offer>>,
        jobs: &mut Jobs,
        sounds: &mut Vec<Sound>,
        dt: f32,
    ) -> Option<PageAction> {
        jobs.poll(dealing);
        if let Some(offers) = dealing.take() {
            if offers.is_empty() {
                return Some(PageAction::OutOfFuel);
            }
            let picture = |offer: &Offer| WorldPicture::new(&offer.config, offer.card.site.seed, jobs);
            self.hand = offers.into_iter().map(|offer| (offer.clone(), picture(&offer))).collect();
            self.age = 0.0;
        }
        self.age += dt;
        if input.pressed(Button::Back) {
            sounds.push(Sound::MenuBack);
            return Some(PageAction::StartPage);
        }
        let count = self.hand.len();
        let is_chosen = self.cursor.update(input, count, count, sounds) && self.age >= GUARD_S;
        is_chosen.then(|| PageAction::Take(Box::new(self.hand[self.cursor.0].0.clone())))
    }

    pub fn draw(&self, ui: &mut Ui, voyage: &Voyage, kept: &Voyages, settings: &Settings) {
        let page = ui.page(&format!("Leg {}", voyage.legs.len() + 1), PAGE);
        let hull = format!("{:.0}%", 100.0 * voyage.craft_state().hull / HULL_M_S);
        let mut figures = vec![("SCORE", thousands(voyage.score()))];
        figures.extend(kept.best.first().map(|best| ("YOUR BEST", thousands(best.score))));
        figures.push(("HULL", hull));
        let heading = Rect::new(page.x, page.y - 60.0, page.w, 48.0);
        let left = marks::draw_figures(ui, heading, &figures);
        hud::draw_lives(ui, vec2(left - hud::LIVES_WIDTH, heading.center().y), voyage.lives());

        let cards = (0..Risk::ALL.len()).map(|index| {
            let shown = ease(0.0, 2.0 * DEAL_S, self.age - index as f32 * DEAL_S);
            let drop = if settings.reduced_motion { 0.0 } else { 14.0 * (1.0 - shown) };
            Block::growing(move |ui, area| match self.hand.get(index) {
                Some(_) => {
                    ui.faded(shown, |ui| self.draw_card(ui, area.offset(vec2(0.0, drop)), index, voyage))
                }
                None => self.draw_gap(ui, area),
            })
        });
        let row = Stack::row().gap(GAP).with_all(cards);
        Stack::column()
            .gap(12.0)
            .with(Block::new(28.0, |ui, area| self.draw_tank(ui, area, voyage)))
            .with(Block::growing(|ui, area| row.draw(ui, area)))
            .draw(ui, page);
        ui.hints(&[
            Hint::CHOOSE_ACROSS,
            Hint(&[Button::Confirm], "fly there"),
            Hint(&[Button::Back], "save and leave"),
        ]);
    }

    /// Draws the fuel gauge, with the part that the focused card would burn, and the craft's upgrades.
    fn draw_tank(&self, ui: &mut Ui, area: Rect, voyage: &Voyage) {
        let (y, craft) = (area.center().y, voyage.craft());
        ui.text("FUEL", vec2(area.x, y + 1.0), TextStyle::LABEL);
        let bar = Rect::new(area.x + 48.0, y - 5.0, 0.2 * area.w, 10.0);
        let needed = self.hand.get(self.cursor.0).map_or(0, |(offer, _)| offer.card.fuel_needed);
        ui.gauge(bar, (voyage.fuel / craft.tank()) as f32, Color::ATTENTION.mix(Color::PANEL, 0.55));
        let left = ((voyage.fuel - f64::from(needed)) / craft.tank()) as f32;
        if left > 0.0 {
            ui.rounded(Rect { w: (bar.w * left).max(bar.h), ..bar }, bar.h, Color::ATTENTION);
        }
        let at = vec2(bar.right() + 14.0, y);
        let width = ui.text(&thousands(voyage.fuel), at, TextStyle::HEADING);
        let at = at + vec2(width + 7.0, 2.0);
        let width = ui.text(&format!("of {} kg", thousands(craft.tank())), at, TextStyle::SMALL);
        let (room, style) = (area.right() - at.x - width - GAP, TextStyle::SMALL.right().color(Color::SAFE));
        ui.text_within(&words::upgrades(craft), vec2(area.right(), y), room, style);
    }

    fn draw_gap(&self, ui: &mut Ui, area: Rect) {
        ui.rounded_outline(area, 9.0, 1.0, Color::DIM.fade(0.25));
        let words = if self.hand.is_empty() { "Scouting…" } else { "Too far for your fuel" };
        ui.text(words, area.center(), TextStyle::SMALL.centred());
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, index: usize, voyage: &Voyage) {
        let (Offer { card, .. }, picture) = &self.hand[index];
        ui.slot(area, index, self.cursor);
        let color = if index == self.cursor.0 { Color::ATTENTION } else { Color::TEXT };
        let place = card.site.layout.place();
        let place_style = TextStyle::LABEL.color(marks::place_color(place));
        let text = Stack::column()
            .padding(PADDING, PADDING - 4.0)
            .with(Block::line(18.0, words::place(place).to_uppercase(), place_style))
            .with(Block::line(28.0, card.site.name(), TextStyle::HEADING.color(color)))
            .with(Block::new(if area.w < 320.0 { 44.0 } else { 30.0 }, |ui, area| {
                ui.paragraph(card.site.briefing(), vec2(area.x, area.y + 11.0), area.w, TextStyle::SMALL);
            }))
            .with(Block::new(46.0, |ui, area| draw_risk(ui, area, card)))
            .with(Block::new(48.0, |ui, area| draw_fuel(ui, area, card, voyage.fuel)))
            .with(Block::new(56.0, |ui, area| draw_reward(ui, area, card, voyage)))
            .with(Block::space(4.0));
        let top = area.bottom() - text.length();
        picture.draw(ui, Rect { h: top - area.y - 4.0, ..inset(area, 4.0) });
        text.draw(ui, Rect { y: top, h: area.bottom() - top, ..area });
    }
}

fn draw_risk(ui: &mut Ui, area: Rect, card: &Card) {
    let (name, color) = match card.risk {
        Risk::Low => ("Low risk", Color::SAFE),
        Risk::Medium => ("Some risk", Color::ATTENTION),
        Risk::High => ("High risk", Color::UNSAFE),
    };
    let y = area.y + 11.0;
    let width = ui.text(name, vec2(area.x, y), TextStyle::STRONG.color(color));
    for pip in 0..Risk::ALL.len() {
        let color = if pip <= card.risk as usize { color } else { Color::DIM.fade(0.25) };
        ui.pointer(vec2(area.x + width + 16.0 + 15.0 * pip as f32, y + 1.0), -Vec2::Y, 7.0, color);
    }
    let hazards = words::hazards(card);
    ui.text_within(&hazards, vec2(area.x, y + 20.0), area.w, TextStyle::SMALL.color(Color::TEXT));
}

fn draw_fuel(ui: &mut Ui, area: Rect, card: &Card, fuel: f64) {
    let burns = if card.is_tight(fuel) { Color::UNSAFE } else { Color::TEXT };
    let rows = [
        (if card.is_tight(fuel) { "Tight! It burns about" } else { "Burns about" }, card.fuel_needed, burns),
        ("Landing earns up to", card.most_earned, Color::TEXT),
    ];
    for (row, (name, kg, color)) in rows.into_iter().enumerate() {
        let y = area.y + 11.0 + 20.0 * row as f32;
        ui.text(name, vec2(area.x, y), TextStyle::SMALL);
        let style = TextStyle::STRONG.sized(14.0).right().color(color);
        ui.text(&format!("{} kg", thousands(kg)), vec2(area.right(), y), style);
    }
}

fn draw_reward(ui: &mut Ui, area: Rect, card: &Card, voyage: &Voyage) {
    let color = marks::reward_color(card.reward);
    let area = Rect { x: area.x - 6.0, w: area.w + 12.0, ..area };
    ui.rounded(area, 7.0, color.fade(0.13));
    marks::draw_reward(ui, vec2(area.x + 18.0, area.y + 19.0), card.reward);
    let title = TextStyle::STRONG.sized(18.0).color(color);
    ui.text(&words::reward(card.reward), vec2(area.x + 36.0, area.y + 19.0), title);
    let effect = words::effect(card.reward, voyage.craft());
    let at = vec2(area.x + 10.0, area.y + 41.0);
    ui.text_within(&effect, at, area.w - 14.0, TextStyle::SMALL.color(Color::TEXT));
}
