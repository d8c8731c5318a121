//! The bar of tabs: each chapter's emblem and stars, and the player's own missions.

use super::layout::CampaignLayout;
use crate::app::input::Target;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Ui, centred, inset};
use crate::app::view::draw_emblem;
use crate::files::CampaignProgress;
use crate::modes::mission::Chapter;

const HEADING_WIDTH: f32 = 190.0;
const MAX_TAB_WIDTH: f32 = 200.0;
const BAR: Color = Color::hex(0x0d1229);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CampaignTab {
    Chapter(Chapter),
    Own,
}

impl CampaignTab {
    pub const COUNT: usize = Chapter::ALL.len() + 1;
    pub const ALL: [Self; Self::COUNT] = {
        let [a, b, c, d, e] = Chapter::ALL;
        [Self::Chapter(a), Self::Chapter(b), Self::Chapter(c), Self::Chapter(d), Self::Chapter(e), Self::Own]
    };

    pub fn index(self) -> usize {
        match self {
            Self::Chapter(chapter) => chapter as usize,
            Self::Own => Self::COUNT - 1,
        }
    }
}

pub(super) fn draw(
    ui: &mut Ui,
    layout: &CampaignLayout,
    progress: &CampaignProgress,
    chosen: CampaignTab,
    own_count: usize,
) {
    let bar = layout.bar;
    ui.gradient(bar, BAR, BAR.fade(0.94));
    ui.line(vec2(0.0, bar.h), vec2(bar.w, bar.h), 1.0, Color::DIM.fade(0.2));
    let left = if layout.is_roomy { HEADING_WIDTH } else { 4.0 };
    if layout.is_roomy {
        ui.text("Campaign", vec2(26.0, 32.0), TextStyle::TITLE.sized(27.0));
        ui.star(vec2(35.0, 62.0), 8.5, true);
        let total = format!("{} of {}", progress.stars(), 3 * progress.entries().len());
        ui.text(&total, vec2(51.0, 63.0), TextStyle::BODY.color(Color::DIM));
    }
    let width = ((bar.w - left - 4.0) / CampaignTab::COUNT as f32).min(MAX_TAB_WIDTH).floor();
    for (index, tab) in CampaignTab::ALL.into_iter().enumerate() {
        let padding = if layout.is_roomy { 7.0 } else { 3.0 };
        let area = inset(Rect::new(left + index as f32 * width, 0.0, width, bar.h), padding);
        let target = Target::Part { item: 0, part: index };
        ui.hotspot(area, target);
        if tab == chosen {
            ui.rounded(area, 10.0, Color::hex(0x1c2449));
            ui.rounded_outline(area, 10.0, 2.0, Color::ATTENTION);
            ui.pointer(vec2(area.center().x, bar.h + 3.0), Vec2::Y, 9.0, BAR);
        } else if ui.input.is_over(target) {
            ui.rounded(area, 10.0, Color::hex(0x161c3c));
        }
        let label = match tab {
            CampaignTab::Chapter(chapter) => Label::of(chapter, progress),
            CampaignTab::Own => {
                Label { name: "Yours", figure: own_count.to_string(), star: None, is_open: true }
            }
        };
        label.draw(ui, area, tab, tab == chosen, layout.is_roomy);
    }
}

struct Label {
    name: &'static str,
    figure: String,
    /// Whether the star before the number is filled, or `None` for a tab that shows no star.
    star: Option<bool>,
    is_open: bool,
}

impl Label {
    fn of(chapter: Chapter, progress: &CampaignProgress) -> Self {
        let is_open = progress.is_open(chapter);
        let stars: usize = progress.entries_in(chapter).map(|entry| entry.record.stars.count()).sum();
        let figure = match is_open {
            true => format!("{stars} of {}", 3 * chapter.ids().count()),
            false => format!("{} more", progress.stars_short_of(chapter)),
        };
        Self { name: chapter.name(), figure, star: Some(is_open && stars > 0), is_open }
    }

    fn draw(&self, ui: &mut Ui, area: Rect, tab: CampaignTab, is_chosen: bool, is_roomy: bool) {
        let (radius, gap, size) = if is_roomy { (27.0, 10.0, 18.0) } else { (16.0, 6.0, 15.0) };
        let centre = vec2(area.x + gap + radius, area.center().y);
        match tab {
            CampaignTab::Chapter(chapter) => {
                draw_emblem(ui, chapter, centre, radius, if self.is_open { 1.0 } else { 0.36 })
            }
            CampaignTab::Own => draw_own_emblem(ui, centre, radius),
        }
        ui.ring(centre, Vec2::splat(radius), 1.0, Color::DIM.fade(0.35));
        if !self.is_open {
            draw_lock(ui, centre, 0.3 * radius);
        }
        let color = match (is_chosen, self.is_open) {
            (true, _) => Color::ATTENTION,
            (_, true) => Color::TEXT,
            _ => Color::DIM,
        };
        let mut at = centre + vec2(radius + gap, 0.68 * size);
        ui.text(self.name, at - vec2(0.0, 1.28 * size), TextStyle::STRONG.sized(size).color(color));
        if let Some(is_filled) = self.star {
            ui.star(at + vec2(5.5, -0.5), 6.0, is_filled);
            at.x += 16.0;
        }
        ui.text(&self.figure, at, TextStyle::SMALL.sized(if is_roomy { 14.0 } else { 12.0 }));
    }
}

/// Draws a padlock whose body is twice `size` wide.
pub(super) fn draw_lock(ui: &mut Ui, centre: Vec2, size: f32) {
    ui.ring(centre - vec2(0.0, 0.45 * size), vec2(0.62, 0.8) * size, 0.3 * size, Color::TEXT);
    let body = centred(centre + vec2(0.0, 0.45 * size), vec2(2.0, 1.55) * size);
    ui.rectangle(body, Color::TEXT);
    ui.disc(body.center(), 0.26 * size, BAR);
}

/// Draws the emblem of the player's own missions, which is a line of ground with the editor's handles on it.
fn draw_own_emblem(ui: &mut Ui, centre: Vec2, radius: f32) {
    ui.disc(centre, radius, Color::hex(0x21407c));
    let points = [vec2(-0.66, 0.26), vec2(-0.28, -0.4), vec2(0.08, 0.3), vec2(0.64, 0.3)]
        .map(|at| centre + at * radius);
    ui.path(&points[..3], 1.6, Color::TEXT);
    ui.line(points[2], points[3], 2.6, Color::SAFE);
    points.into_iter().for_each(|point| ui.disc(point, 0.11 * radius, Color::TEXT));
}
