//! The kept replays, each with its picture: the last flight, and each mission's best.

use super::parts::{DeleteAnswer, Deletion, WorldPicture};
use super::{Goto, Screen, ScreenName, Status, Viewer};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::job::{Job, Jobs};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Cursor, Hint, Ui, figure_or_ending, flight_facts, flight_name, inset};
use crate::files::{self, KeptAs, KeptReplay};

const PAGE: Vec2 = vec2(1180.0, 680.0);
const GAP: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 54.0;
const DETAIL_HEIGHT: f32 = 46.0;
const ROWS: usize = 2;

#[derive(Default)]
pub(crate) struct Replays {
    cards: Vec<ReplayCard>,
    reading: Job<Vec<KeptReplay>>,
    cursor: Cursor,
    deletion: Option<Deletion>,
}

struct ReplayCard {
    kept: KeptReplay,
    picture: Option<WorldPicture>,
}

impl Replays {
    /// Takes the list of replays once it has been read. The cursor stays on its file, and unchanged replays
    /// keep their pictures.
    fn collect(&mut self, jobs: &mut Jobs) {
        jobs.poll(&mut self.reading);
        let Some(all) = self.reading.take() else { return };
        let chosen = self.cards.get(self.cursor.0).map(|card| &card.kept.path);
        let place = all.iter().position(|kept| Some(&kept.path) == chosen);
        self.cursor.0 = place.unwrap_or(self.cursor.0.min(all.len().saturating_sub(1)));
        let mut before = std::mem::take(&mut self.cards);
        let card = |kept: KeptReplay| {
            let same = before.iter_mut().find(|old| old.kept == kept).and_then(|old| old.picture.take());
            let picture = same.or_else(|| Some(WorldPicture::of_replay(kept.replay.as_ref().ok()?, jobs)));
            ReplayCard { kept, picture }
        };
        self.cards = all.into_iter().map(card).collect();
    }

    fn forget_other_pages(&mut self, per_page: usize) {
        let page = self.cursor.0 / per_page;
        let others = self.cards.iter_mut().enumerate().filter(|(index, _)| index / per_page != page);
        others.filter_map(|(_, card)| card.picture.as_mut()).for_each(WorldPicture::forget);
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, index: usize) {
        let ReplayCard { kept, picture } = &self.cards[index];
        ui.slot(area, index, self.cursor);
        let frame = Rect { h: area.h - CAPTION_HEIGHT - 4.0, ..inset(area, 4.0) };
        let (first, second) =
            (vec2(area.x + 12.0, frame.bottom() + 17.0), vec2(area.x + 12.0, frame.bottom() + 38.0));
        let style =
            TextStyle::STRONG.color(if index == self.cursor.0 { Color::ATTENTION } else { Color::TEXT });
        let label = match kept.kept_as {
            KeptAs::Last => "LAST FLIGHT",
            KeptAs::Best => "BEST",
            KeptAs::EarlierBest => "EARLIER VERSION",
        };
        ui.text(label, second, TextStyle::LABEL);
        let (Ok(replay), Some(picture)) = (&kept.replay, picture) else {
            ui.mark(frame.center(), false);
            ui.text("Cannot be opened", first, style);
            return;
        };
        picture.draw(ui, frame);
        ui.text_within(flight_name(replay), first, area.w - 24.0, style);
        let (words, color) = figure_or_ending(replay);
        let size = if replay.verdict.score > 0 { 17.0 } else { 13.0 };
        let score_style = TextStyle::STRONG.sized(size).right().color(color);
        ui.text(&words, vec2(area.right() - 12.0, second.y), score_style);
    }
}

impl Screen for Replays {
    fn update(&mut self, input: &Input, context: &mut Context, _dt: f32) -> Option<Goto> {
        self.collect(&mut context.jobs);
        if let Some(deletion) = &mut self.deletion {
            if deletion.update(input, &mut context.disk, &mut context.sounds)? == DeleteAnswer::Delete {
                self.refresh(context);
            }
            self.deletion = None;
            return None;
        }
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        let watch = self.cursor.update(input, self.cards.len(), columns(context.size), &mut context.sounds);
        self.forget_other_pages(ROWS * columns(context.size));
        let kept = &self.cards.get(self.cursor.0)?.kept;
        if input.pressed(Button::Remove) {
            self.deletion = Some(Deletion::new(kept.clone()));
        }
        let (race, share) =
            (input.pressed(Button::Race) || input.pressed(Button::Alternate), input.pressed(Button::Share));
        match &kept.replay {
            Err(error) if watch || race || share => context.notices.warn(error.clone()),
            Ok(replay) if watch => {
                return Some(Goto::open(Viewer::new(replay.clone(), context).kept_as(kept.clone())));
            }
            Ok(replay) if race => {
                return Some(Goto::race(replay.clone(), context));
            }
            Ok(replay) if share => context.share_flight(replay, None),
            _ => {}
        }
        None
    }

    fn draw(&self, ui: &mut Ui, _context: &Context) {
        let page = ui.page("Replays", PAGE);
        let (paste, back) = (Hint(&[Button::Paste], "open a code"), Hint::BACK);
        let Some(chosen) = self.cards.get(self.cursor.0) else {
            if !self.reading.is_running() {
                let words = "Nothing here yet. Your last flight and your best landing on each mission are kept \
                    for you. If a friend has sent you a code, copy it and paste it here.";
                let at = page.point() + vec2(0.0, 16.0);
                ui.paragraph(words, at, page.w.min(640.0), TextStyle::BODY.color(Color::DIM));
            }
            return ui.hints(&[paste, back]);
        };
        let columns = columns(ui.size);
        let room = page.size() - vec2(0.0, DETAIL_HEIGHT + GAP);
        let cell = ((room + GAP) / vec2(columns as f32, ROWS as f32)).floor();
        for (place, index) in ui.pages(page, self.cursor, self.cards.len(), ROWS * columns).enumerate() {
            let corner =
                (page.point() + cell * vec2((place % columns) as f32, (place / columns) as f32)).round();
            self.draw_card(ui, Rect::new(corner.x, corner.y, cell.x - GAP, cell.y - GAP), index);
        }
        draw_detail(ui, Rect { y: page.bottom() - DETAIL_HEIGHT, h: DETAIL_HEIGHT, ..page }, &chosen.kept);
        let race: &[_] =
            if ui.input.label(Button::Race).is_some() { &[Button::Race] } else { &[Button::Alternate] };
        ui.hints(&[
            Hint(&[Button::Confirm], "watch"),
            Hint(race, "race"),
            Hint(&[Button::Share], "share"),
            Hint(&[Button::Remove], "delete"),
            paste,
            back,
        ]);
        self.deletion.iter().for_each(|deletion| deletion.draw(ui));
    }

    fn status(&self, _size: Vec2) -> Status {
        Status::menu(ScreenName::Replays, Button::MENU_AND_ALTERNATE)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.reading = context.disk.queue(|files| files::kept_replays(&files.folders));
        self.collect(&mut context.jobs);
    }
}

fn columns(size: Vec2) -> usize {
    if size.x < 1100.0 { 3 } else { 4 }
}

fn draw_detail(ui: &mut Ui, area: Rect, kept: &KeptReplay) {
    ui.panel(area, 0.8);
    let style = TextStyle::BODY.sized(15.0);
    let (words, style) = match &kept.replay {
        Ok(replay) => (flight_facts(replay), style),
        Err(error) => (error.clone(), style.sized(13.0).color(Color::UNSAFE)),
    };
    let room = Rect { x: area.x + 16.0, w: area.w - 32.0, ..inset(area, 4.0) };
    match ui.measure(&words, style) <= room.w {
        true => _ = ui.text(&words, vec2(room.x, room.center().y), style),
        false => ui.paragraph_within(&words, room, style),
    }
}
