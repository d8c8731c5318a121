//! The player's own missions, as pages of pictures.

use super::MissionCard;
use super::layout::CampaignLayout;
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::ui::{Cursor, Ui, inset};
use crate::files::Records;

const MIN_CELL: f32 = 220.0;
const GAP: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 34.0;
/// The height that is kept free for the page number, in points.
const FOOT: f32 = 22.0;

pub(super) fn draw(
    ui: &mut Ui,
    layout: &CampaignLayout,
    cards: &[MissionCard],
    chosen: usize,
    records: &Records,
) {
    if cards.is_empty() {
        let middle = ui.size / 2.0;
        ui.text("No missions of your own yet", middle - vec2(0.0, 16.0), TextStyle::HEADING.centred());
        let how = "Draw one in the editor, or paste a friend's code.";
        ui.text(how, middle + vec2(0.0, 18.0), TextStyle::BODY.color(Color::DIM).centred());
        return;
    }
    let page = Rect { h: layout.map.h - FOOT, ..layout.map };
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
