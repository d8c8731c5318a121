//! Where the parts of the campaign screen go, in a window of any shape.

use crate::app::paint::{Rect, Vec2};
use crate::app::ui::MARGIN;
use crate::app::view::ChapterView;

/// In a window narrower than this, in points, the heading beside the tabs is left out.
const ROOMY_WIDTH: f32 = 1180.0;
const HINTS_HEIGHT: f32 = 52.0;
const MAX_CARD_HEIGHT: f32 = 560.0;
const MAX_MAP_WIDTH: f32 = 1300.0;

pub(super) struct CampaignLayout {
    pub bar: Rect,
    pub card: Rect,
    /// The area that is left for the map beside the bar, the card and the hints.
    pub map: Rect,
    pub is_roomy: bool,
    /// The scale of the things on the map, which is 1 in a 720p window.
    pub scale: f32,
}

impl CampaignLayout {
    pub fn new(size: Vec2) -> Self {
        let is_roomy = size.x >= ROOMY_WIDTH && size.y >= 660.0;
        let bar = Rect::new(0.0, 0.0, size.x, if is_roomy { 88.0 } else { 64.0 });
        let gap = if is_roomy { MARGIN } else { 10.0 };
        let room = Rect::new(gap, bar.h + gap, size.x - 2.0 * gap, size.y - bar.h - gap - HINTS_HEIGHT);
        let (width, height) = (if is_roomy { 340.0 } else { 300.0 }, room.h.min(MAX_CARD_HEIGHT));
        let (card, map) = if room.h > 1.3 * room.w {
            let card = Rect::new(room.center().x - 210.0, room.y, 420.0, height);
            (card, Rect { y: card.bottom() + gap, h: room.h - height - gap, ..room })
        } else {
            let map = Rect { w: (room.w - width - gap).min(MAX_MAP_WIDTH), ..room };
            (Rect::new(map.right() + gap, room.y, width, height), map)
        };
        Self { bar, card, map, is_roomy, scale: ChapterView::scale(size) }
    }
}
