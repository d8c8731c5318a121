//! The summary of a voyage that is over: its score and rank, its chart, and a picture of each leg.

use std::ops::Range;

use super::{PageAction, chart, marks, picture_of, words};
use crate::app::audio::Sound;
use crate::app::input::{Button, Input, Target};
use crate::app::job::Jobs;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::screens::parts::WorldPicture;
use crate::app::ui::{Block, Hint, Stack, Ui, inset, thousands};
use crate::files::Voyages;
use crate::modes::voyage::{Voyage, VoyageEnding};

const PAGE: Vec2 = vec2(1180.0, 640.0);
const TILE_WIDTH: f32 = 210.0;
const CAPTION_HEIGHT: f32 = 52.0;
/// Keys are ignored for this many seconds, so that a press meant for the last page does not start a new voyage.
const GUARD_S: f32 = 0.5;

pub(super) struct SummaryPage {
    /// A picture of each leg that was begun.
    pictures: Vec<Option<WorldPicture>>,
    /// The first leg whose picture shows.
    first: usize,
    rank: Option<usize>,
    age: f32,
}

impl SummaryPage {
    pub fn new(voyage: &Voyage, rank: Option<usize>, jobs: &Jobs, sounds: &mut Vec<Sound>) -> Self {
        sounds.extend((rank == Some(0)).then_some(Sound::NewBest));
        let pictures: Vec<_> = voyage.cards().map(|(card, _)| picture_of(&card.site, jobs)).collect();
        Self { first: pictures.len(), pictures, rank, age: 0.0 }
    }

    fn shown(&self, size: Vec2) -> Range<usize> {
        let first = self.first.min(self.pictures.len().saturating_sub(tiles(size)));
        first..self.pictures.len().min(first + tiles(size))
    }

    pub fn update(
        &mut self,
        input: &Input,
        voyage: &Voyage,
        size: Vec2,
        sounds: &mut Vec<Sound>,
        dt: f32,
    ) -> Option<PageAction> {
        self.age += dt;
        let by =
            input.step_direction(Button::Left, Button::Right) - input.mouse.wheel.clamp(-1.0, 1.0) as isize;
        self.first = match input.mouse.over.map(|hotspot| hotspot.target) {
            Some(Target::Item(leg)) if input.mouse.clicked => leg.saturating_sub(tiles(size) / 2),
            _ => self.shown(size).start.saturating_add_signed(by),
        };
        let shown = self.shown(size);
        for (_, picture) in self.pictures.iter_mut().enumerate().filter(|(leg, _)| !shown.contains(leg)) {
            picture.iter_mut().for_each(WorldPicture::forget);
        }
        let actions = [
            (Button::Confirm, PageAction::Begin(None), Sound::MenuConfirm),
            (Button::Alternate, PageAction::Begin(Some(voyage.seed)), Sound::MenuConfirm),
            (Button::Back, PageAction::StartPage, Sound::MenuBack),
        ];
        let (_, action, sound) =
            actions.into_iter().find(|(button, ..)| input.pressed(*button) && self.age > GUARD_S)?;
        sounds.push(sound);
        Some(action)
    }

    pub fn draw(&self, ui: &mut Ui, voyage: &Voyage, kept: &Voyages) {
        let title =
            if voyage.ending() == Some(VoyageEnding::OutOfFuel) { "Out of fuel" } else { "Voyage over" };
        let page = ui.page(title, PAGE);
        let figures = [("SCORE", thousands(voyage.score())), ("LEGS", voyage.legs.len().to_string())];
        marks::draw_figures(ui, Rect::new(page.x, page.y - 60.0, page.w, 48.0), &figures);
        let shown = self.shown(ui.size);
        let tile = |leg: usize| Block::growing(move |ui, area| self.draw_tile(ui, area, leg, voyage));
        let strip = Stack::row().gap(10.0).with_all((shown.start..).take(tiles(ui.size)).map(tile));
        Stack::column()
            .gap(10.0)
            .with(Block::new(26.0, |ui, area| {
                let (standing, color) = self.standing(voyage, kept);
                ui.text(&standing, vec2(area.x, area.center().y), TextStyle::STRONG.sized(18.0).color(color));
                let seed = format!("voyage no. {}", voyage.seed);
                ui.text(&seed, vec2(area.right(), area.center().y), TextStyle::SMALL.right());
            }))
            .with(Block::growing(|ui, area| {
                chart::draw(ui, area, voyage, shown);
                let style = TextStyle::SMALL.right().color(Color::SAFE);
                ui.text(&words::upgrades(voyage.craft()), vec2(area.right() - 16.0, area.y + 17.0), style);
            }))
            .with(Block::new((0.34 * page.h).round(), |ui, area| strip.draw(ui, area)))
            .with(Block::new(50.0, |ui, area| {
                ui.prompt(Hint(&[Button::Confirm], "One more voyage"), area.center())
            }))
            .draw(ui, page);
        ui.hints(&[
            Hint(&[Button::Left, Button::Right], "look back"),
            Hint(&[Button::Alternate], "same voyage again"),
            Hint(&[Button::Back], "best ten"),
        ]);
    }

    fn standing(&self, voyage: &Voyage, kept: &Voyages) -> (String, Color) {
        let short = kept.best.first().map(|best| thousands(best.score.saturating_sub(voyage.score())));
        match (self.rank, short) {
            (Some(0), _) => ("Your best voyage yet!".into(), Color::ATTENTION),
            (Some(rank), Some(short)) => {
                (format!("Number {} of your ten, {short} short of the top.", rank + 1), Color::TEXT)
            }
            (None, Some(short)) => (format!("{short} short of your best."), Color::TEXT),
            (_, None) => ("Land one leg, and you are on the board.".into(), Color::TEXT),
        }
    }

    fn draw_tile(&self, ui: &mut Ui, area: Rect, index: usize, voyage: &Voyage) {
        let Some((card, _)) = voyage.cards().nth(index) else { return };
        ui.panel(area, 0.8);
        if let Some(Some(picture)) = self.pictures.get(index) {
            picture.draw(ui, Rect { h: area.h - CAPTION_HEIGHT - 4.0, ..inset(area, 4.0) });
        }
        let (at, width) = (vec2(area.x + 10.0, area.bottom() - 36.0), area.w - 20.0);
        let name = format!("{}  {}", index + 1, card.site.name());
        ui.text_within(&name, at, width, TextStyle::STRONG.sized(15.0));
        let below = at + vec2(0.0, 20.0);
        let Some(leg) = voyage.legs.get(index) else {
            ui.text("Lost here", below, TextStyle::SMALL.color(Color::UNSAFE));
            return;
        };
        let style = TextStyle::SMALL.sized(13.0);
        ui.text(&words::reward(card.reward), below, style.color(marks::reward_color(card.reward)));
        ui.text(&thousands(leg.score), below + vec2(width, 0.0), style.right());
    }
}

/// How many pictures fit across.
fn tiles(size: Vec2) -> usize {
    (size.x.min(PAGE.x) / TILE_WIDTH) as usize
}
