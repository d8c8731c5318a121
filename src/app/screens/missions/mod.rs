//! The missions screen: a card for each, with a picture of its own world.

mod thumbnail;

use std::cell::RefCell;

use super::{Flying, Goto, Plan};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::job::news;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::widgets::{Cursor, Hint, Ui, inset, thousands};
use crate::config::Steering;
use crate::mission::{Date, Mission};
use crate::pilot::PilotKind;
use crate::store::{self, ConfigSource, Listing, Watch};
use thumbnail::Thumbnail;

const PAGE: Vec2 = vec2(1180.0, 900.0);
const GAP: f32 = 14.0;
const CAPTION_HEIGHT: f32 = 36.0;
const DETAIL_HEIGHT: f32 = 96.0;
/// The built-in ten, the daily, and the first of the player's own.
const CARDS_ON_A_PAGE: usize = 12;

#[derive(Default)]
pub(crate) struct Missions {
    cards: Vec<Card>,
    cursor: Cursor,
    /// The day that the cards were asked for.
    day: Option<Date>,
    watch: Option<Watch<Vec<Listing>>>,
}

struct Card {
    listing: Listing,
    /// Painted when it is first seen, and again if its size changes.
    picture: RefCell<Option<Thumbnail>>,
}

impl Missions {
    pub fn refresh(&mut self, context: &mut Context) {
        let today = context.today;
        if self.day.replace(today) != Some(today) {
            let built_in = Mission::built_in_ids().filter_map(|id| Mission::built_in(id, today));
            self.list(
                built_in.map(|mission| Listing { id: mission.id.clone(), mission: Ok(mission) }).collect(),
            );
        }
        // The player's own may be thousands, so they join the built-in ones when they have been read.
        self.watch = Some(store::watch_missions(&context.folders, today));
    }

    /// The cursor stays on its mission, if that is still there, and a card that is the same keeps its picture.
    fn list(&mut self, listings: Vec<Listing>) {
        let chosen = self.cards.get(self.cursor.0).map(|card| &card.listing.id);
        let place = listings.iter().position(|listing| Some(&listing.id) == chosen);
        self.cursor.0 = place.unwrap_or(self.cursor.0.min(listings.len() - 1));
        let mut before = std::mem::take(&mut self.cards).into_iter();
        let card = |listing: Listing| {
            let config =
                |listing: &Listing| listing.mission.as_ref().ok().map(|mission| mission.config.clone());
            let same = before.next().filter(|old| config(&old.listing) == config(&listing));
            Card { listing, picture: same.map(|old| old.picture).unwrap_or_default() }
        };
        self.cards = listings.into_iter().map(card).collect();
    }

    pub fn update(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        if self.day != Some(context.today) {
            self.refresh(context);
        }
        if let Some(listings) = self.watch.as_ref().and_then(|watch| news(watch, &mut context.notices)) {
            self.list(listings);
        }
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        let fly = self.cursor.update(input, self.cards.len(), columns(context.size), &mut context.sounds);
        if !fly && !input.pressed(Button::Alternate) {
            return None;
        }
        let mission = Some(self.cards.get(self.cursor.0)?.listing.id.clone());
        let plan = Plan::load(ConfigSource { mission, ..ConfigSource::default() }, context)?;
        let pilot = if fly { PilotKind::Player } else { PilotKind::Autopilot };
        Some(Goto::Open(Flying::new(Plan { pilot, ..plan }, context).into()))
    }

    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        let page = ui.page("Missions", PAGE);
        let records = &context.records;
        let graded = || Mission::built_in_ids().filter(|&id| id != crate::mission::DAILY);
        let stars: usize = graded().map(|id| records.mission(id).stars.count()).sum();
        let at = vec2(page.x + 190.0, page.y - 32.0);
        ui.star(at, 9.0, stars > 0);
        ui.text(
            &format!("{stars} of {}", 3 * graded().count()),
            at + vec2(16.0, 1.0),
            TextStyle::BODY.color(Color::DIM),
        );

        let columns = columns(ui.size);
        let cell = (page.size() - vec2(0.0, DETAIL_HEIGHT + GAP) + GAP)
            / vec2(columns as f32, (CARDS_ON_A_PAGE / columns) as f32);
        let cell = cell.floor();
        for (place, index) in ui.pages(page, self.cursor, self.cards.len(), CARDS_ON_A_PAGE).enumerate() {
            let corner =
                (page.point() + cell * vec2((place % columns) as f32, (place / columns) as f32)).round();
            self.draw_card(ui, Rect::new(corner.x, corner.y, cell.x - GAP, cell.y - GAP), index, context);
        }
        if let Some(card) = self.cards.get(self.cursor.0) {
            let area = Rect::new(page.x, page.bottom() - DETAIL_HEIGHT, page.w, DETAIL_HEIGHT);
            draw_detail(ui, area, &card.listing, context);
        }
        ui.hints(&[
            Hint(&[Button::Left, Button::Right, Button::Up, Button::Down], "choose"),
            Hint(&[Button::Confirm], "fly"),
            Hint(&[Button::Alternate], "watch the autopilot"),
            Hint(&[Button::Back], "back"),
        ]);
    }

    fn draw_card(&self, ui: &mut Ui, area: Rect, index: usize, context: &Context) {
        let card = &self.cards[index];
        ui.slot(area, index, self.cursor);
        let frame = inset(area, 4.0);
        let frame = Rect { h: area.h - CAPTION_HEIGHT - 4.0, ..frame };
        let caption = vec2(area.x + 12.0, area.bottom() - CAPTION_HEIGHT / 2.0);
        let style =
            TextStyle::STRONG.color(if index == self.cursor.0 { Color::ATTENTION } else { Color::TEXT });
        let Ok(mission) = &card.listing.mission else {
            ui.mark(frame.center() - vec2(0.0, 12.0), false);
            ui.text("This file has an error", frame.center() + vec2(0.0, 12.0), TextStyle::SMALL.centred());
            ui.text_within(&card.listing.id, caption, area.w - 24.0, style);
            return;
        };
        let mut picture = card.picture.borrow_mut();
        picture.take_if(|picture| !picture.fits(frame.size(), ui.scale));
        picture.get_or_insert_with(|| Thumbnail::paint(ui, mission, frame.size())).draw(ui, frame);
        let radius = if area.w < 200.0 { 6.5 } else { 8.0 };
        ui.text_within(mission.name(), caption, area.w - 7.0 * radius - 26.0, style);
        let stars = context.records.standing(mission).stars.count();
        ui.stars(vec2(area.right() - 11.0, caption.y), radius, stars);
    }
}

fn columns(size: Vec2) -> usize {
    if size.y > size.x { 3 } else { 4 }
}

fn draw_detail(ui: &mut Ui, area: Rect, listing: &Listing, context: &Context) {
    ui.panel(area, 0.8);
    let (left, top) = (area.x + 20.0, area.y + 26.0);
    let mission = match &listing.mission {
        Ok(mission) => mission,
        Err(error) => {
            let style = TextStyle::BODY.sized(14.0).color(Color::UNSAFE);
            return ui.paragraph_within(&error.to_string(), inset(area, 14.0), style);
        }
    };
    let record = context.records.standing(mission);
    let or_dash = |figure: Option<String>| figure.unwrap_or("–".into());
    let flown = record.landings.saturating_add(record.crashes);
    let figures = [
        ("LANDED", or_dash((flown > 0).then(|| format!("{} of {flown}", record.landings)))),
        ("LAST PAR", or_dash(record.par_fuel.map(|par| format!("{} kg", thousands(par))))),
        ("BEST", or_dash((record.best_score > 0).then(|| thousands(record.best_score)))),
    ];
    let mut right = area.right() - 20.0;
    for (name, figure) in &figures {
        let style = TextStyle::HEADING.sized(19.0).right();
        ui.text(name, vec2(right, area.y + 34.0), TextStyle::LABEL.right());
        right -= ui.text(figure, vec2(right, area.y + 60.0), style).max(62.0) + 0.025 * area.w;
    }
    let width = ui.text_within(mission.name(), vec2(left, top), right - left - 130.0, TextStyle::HEADING);
    let steering =
        if mission.config.rocket.steering == Steering::Tilt { "TILT STEERING" } else { "THRUSTERS" };
    ui.text(steering, vec2(left + width + 14.0, top + 3.0), TextStyle::LABEL);
    let briefing = Rect::new(left, top + 17.0, right - left, 44.0);
    ui.paragraph_within(mission.briefing(), briefing, TextStyle::BODY.sized(15.0).color(Color::DIM));
}
