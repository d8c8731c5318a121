//! The player's own missions as pages of pictures, under a row that names their packs.

use super::Shelf;
use super::layout::CampaignLayout;
use super::tabs::CampaignTab;
use crate::app::input::Target;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Cursor, Ui, inset};
use crate::files::Records;

const MIN_CELL: f32 = 220.0;
const GAP: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 34.0;
/// The height that is kept free for the page number, in points.
const FOOT: f32 = 22.0;
/// The size of a pack's button, in points.
const PACK_SIZE: Vec2 = vec2(190.0, 38.0);

pub(super) fn draw(ui: &mut Ui, layout: &CampaignLayout, shelves: &[Shelf], shown: usize, records: &Records) {
    let (Shelf { cards, chosen, .. }, mut room) = (&shelves[shown], layout.map);
    let chosen = *chosen;
    if shelves.iter().any(|shelf| shelf.pack.is_some()) {
        draw_packs(ui, Rect { h: PACK_SIZE.y, ..room }, shelves, shown, records);
        room = Rect { y: room.y + PACK_SIZE.y + GAP, h: room.h - PACK_SIZE.y - GAP, ..room };
    }
    if cards.is_empty() {
        let middle = ui.size / 2.0;
        ui.text("No missions of your own yet", middle - vec2(0.0, 16.0), TextStyle::HEADING.centred());
        let how = "Draw one in the editor, or paste a friend's code.";
        ui.text(how, middle + vec2(0.0, 18.0), TextStyle::BODY.color(Color::DIM).centred());
        return;
    }
    let page = Rect { h: room.h - FOOT, ..room };
    let grid = ((page.size() + GAP) / vec2(MIN_CELL + GAP, 0.75 * MIN_CELL))
        .floor()
        .clamp(vec2(1.0, 1.0), vec2(3.0, 3.0));
    let (cell, columns) = (((page.size() + GAP) / grid).floor(), grid.x as usize);
    let under = Rect { y: page.bottom() + 31.0 + FOOT / 2.0, ..page };
    for (place, index) in ui.pages(under, Cursor(chosen), cards.len(), columns * grid.y as usize).enumerate()
    {
        let corner = page.point() + cell * vec2((place % columns) as f32, (place / columns) as f32);
        let area = Rect::new(corner.x, corner.y, cell.x - GAP, cell.y - GAP);
        ui.slot(area, index, Cursor(chosen));
        let (card, frame) = (&cards[index], Rect { h: area.h - CAPTION_HEIGHT - 4.0, ..inset(area, 4.0) });
        match &card.content {
            Ok(content) => content.small_picture.draw(ui, frame),
            Err(_) => {
                ui.mark(frame.center() - vec2(0.0, 12.0), false);
                let below = frame.center() + vec2(0.0, 12.0);
                ui.text("This file has an error", below, TextStyle::SMALL.centred());
            }
        }
        let caption = vec2(area.x + 12.0, area.bottom() - CAPTION_HEIGHT / 2.0);
        let style = TextStyle::STRONG.color(if index == chosen { Color::ATTENTION } else { Color::TEXT });
        ui.text_within(card.name(), caption, area.w - 90.0, style);
        if let Some(mission) = card.mission() {
            super::card::draw_marks(
                ui,
                vec2(area.right() - 40.0, caption.y),
                &records.record_to_beat(mission),
            );
        }
    }
}

/// Draws a button for each pack, with its stars. If they do not all fit, those on each side of the shown one do.
fn draw_packs(ui: &mut Ui, row: Rect, shelves: &[Shelf], shown: usize, records: &Records) {
    let count = (((row.w + GAP) / (0.75 * PACK_SIZE.x + GAP)) as usize).clamp(1, shelves.len());
    let (first, step) = (
        shown.saturating_sub(count / 2).min(shelves.len() - count),
        ((row.w + GAP) / count as f32).min(PACK_SIZE.x + GAP),
    );
    for (index, shelf) in shelves.iter().enumerate().skip(first).take(count) {
        let area = Rect { x: row.x + (index - first) as f32 * step, w: step - GAP, ..row };
        let target = Target::Part { item: 0, part: CampaignTab::Own.index() + index };
        ui.hotspot(area, target);
        let glow = if ui.input.is_over(target) { 0.08 } else { 0.0 };
        ui.rounded(area, 10.0, Color::hex(0x1c2449).mix(Color::WHITE, glow));
        let color = if index == shown { Color::ATTENTION } else { Color::TEXT };
        if index == shown {
            ui.rounded_outline(area, 10.0, 2.0, color);
        }
        let stars: usize = shelf
            .cards
            .iter()
            .filter_map(|card| card.mission())
            .map(|mission| records.record_to_beat(mission).stars.count())
            .sum();
        let at = vec2(area.right() - 12.0, area.center().y);
        let taken = ui.text(&stars.to_string(), at, TextStyle::SMALL.right());
        ui.star(at - vec2(taken + 10.0, 0.5), 6.0, stars > 0);
        let name = shelf.pack.as_deref().unwrap_or("Not in a pack");
        ui.text_within(
            name,
            vec2(area.x + 12.0, at.y),
            area.w - taken - 48.0,
            TextStyle::STRONG.sized(14.0).color(color),
        );
    }
}
