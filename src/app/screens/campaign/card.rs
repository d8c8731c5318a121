//! The chosen mission's card: its picture, its briefing, what its stars need, and the button that flies it.

use super::{Content, MissionCard, tabs};
use crate::app::input::{Button, Target};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Figure, Stack, Ui, counted, inset, star_goals};
use crate::files::Record;
use crate::modes::mission::Mission;

const PADDING: f32 = 18.0;
const BUTTON_HEIGHT: f32 = 42.0;

/// The player's progress in one mission.
pub(super) struct MissionProgress {
    /// The mission's position in its tab, counted from 1.
    pub number: usize,
    pub record: Record,
    /// How many more stars the player needs to unlock the mission's chapter.
    pub stars_short: usize,
}

pub(super) fn draw(ui: &mut Ui, area: Rect, card: &MissionCard, progress: &MissionProgress) {
    ui.panel(area, 0.93);
    let Content { mission, picture, .. } = match &card.content {
        Ok(content) => content,
        Err(error) => {
            let style = TextStyle::BODY.sized(14.0).color(Color::UNSAFE);
            return ui.paragraph_within(&error.to_string(), inset(area, PADDING), style);
        }
    };
    let is_short = area.h < 500.0;
    let briefing = TextStyle::BODY.sized(if is_short { 13.0 } else { 15.0 }).color(Color::hex(0xd5d8ea));
    let Record { stars, ace, .. } = progress.record;
    let row = if is_short { 22.0 } else { 27.0 };
    let words = Stack::column()
        .padding(PADDING, if is_short { 10.0 } else { 14.0 })
        .with(Block::new(18.0, |ui, area| draw_heading(ui, area, mission, progress)))
        .with(Block::line(36.0, mission.name(), TextStyle::TITLE.sized(if is_short { 22.0 } else { 26.0 })))
        // The briefing always gets three lines, so that the picture is the same size for every mission.
        .with(Block::new(3.0 * briefing.line_height() + 10.0, move |ui, area| {
            ui.paragraph_within(mission.briefing(), area, briefing);
        }))
        .with_all(
            star_goals(&mission.config)
                .into_iter()
                .zip(stars.each())
                .map(|(goal, is_earned)| Block::goal(row, goal, is_earned)),
        )
        .with(Block::new(row, move |ui, area| {
            ui.ace(vec2(area.x + 9.0, area.center().y - 1.0), 8.5, ace);
            ui.goal_words(
                area,
                "Ace: all three at once, coach off",
                if ace { Color::TEXT } else { Color::DIM },
            );
        }))
        .with(Block::space(10.0))
        .with(Block::new(BUTTON_HEIGHT, |ui, area| draw_button(ui, area, progress.stars_short)));
    let height = words.length();
    let split = area.bottom() - height;
    picture.draw(ui, Rect { h: (split - area.y - 6.0).round(), ..inset(area, 6.0) });
    words.draw(ui, Rect { y: split, h: height, ..area });
}

fn draw_heading(ui: &mut Ui, area: Rect, mission: &Mission, progress: &MissionProgress) {
    let heading = match mission.chapter {
        Some(chapter) => format!("{} {}", chapter.name().to_uppercase(), progress.number),
        None if mission.pack().is_some() => format!("MISSION {}", progress.number),
        None => "YOUR MISSION".into(),
    };
    ui.text(&heading, vec2(area.x, area.center().y), TextStyle::LABEL);
    if let Some(best) = Figure::best(&progress.record, &mission.config) {
        let best = format!("Best {best}");
        ui.text(&best, vec2(area.right(), area.center().y), TextStyle::STRONG.sized(14.0).right());
    }
}

fn draw_button(ui: &mut Ui, area: Rect, stars_short: usize) {
    let at = vec2(area.x + 16.0, area.center().y);
    if stars_short > 0 {
        ui.rounded_outline(area, 9.0, 1.0, Color::DIM.fade(0.4));
        tabs::draw_lock(ui, at + vec2(6.0, -1.0), 6.5);
        let words = format!("Earn {}", counted(stars_short, "more star"));
        ui.text(&words, at + vec2(24.0, 0.0), TextStyle::STRONG);
        return;
    }
    let (target, input) = (Target::Button(Button::Confirm), ui.input);
    ui.hotspot(area, target);
    ui.rounded(area, 9.0, Color::ATTENTION.mix(Color::WHITE, if input.is_over(target) { 0.25 } else { 0.0 }));
    ui.text("Fly", at, TextStyle::STRONG.sized(19.0).color(Color::PANEL));
    if let Some(label) = input.label(Button::Confirm) {
        let left = area.right() - ui.cap_width(label) - 12.0;
        ui.cap(label, vec2(left, at.y), false);
    }
}

/// Draws a mission's three stars, and its ace if the player has earned that.
pub(super) fn draw_marks(ui: &mut Ui, centre: Vec2, record: &Record) {
    const GAP: f32 = 14.5;
    let first = centre - vec2(if record.ace { 1.5 } else { 1.0 } * GAP, 0.0);
    for number in 0..3 {
        ui.star(first + vec2(number as f32 * GAP, 0.0), 6.2, number < record.stars.count());
    }
    if record.ace {
        ui.ace(first + vec2(3.0 * GAP, 0.0), 6.2, true);
    }
}
