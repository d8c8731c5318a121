//! The daily flight's card: today's best, the streak, the last weeks and the time to the next flight.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Stack, Ui, counted, stopwatch, thousands};
use crate::files::Records;
use crate::modes::mission::Date;

pub(super) const CARD: Vec2 = vec2(300.0, 190.0);
const WEEKS: u32 = 4;
const DAYS: u32 = 7 * WEEKS;
/// The gap between two days' bars, and the extra gap between two weeks, in points.
const DAY_GAP: f32 = 3.0;
const WEEK_GAP: f32 = 5.0;

pub(super) fn draw_card(ui: &mut Ui, area: Rect, is_chosen: bool, context: &Context) {
    let (records, today) = (&context.records, context.today);
    let streak = records.daily_streak(today);
    let heading = Block::new(22.0, |ui, row| {
        let color = if is_chosen { Color::ATTENTION } else { Color::TEXT };
        ui.text("Daily flight", vec2(row.x, row.center().y), TextStyle::STRONG.sized(18.0).color(color));
        let left = format!("next in {}", hours_and_minutes(Date::until_midnight((context.calendar)())));
        ui.text(&left, vec2(row.right(), row.center().y + 1.0), TextStyle::SMALL.sized(13.0).right());
    });
    let figures = Block::new(70.0, |ui, row| {
        let best = match records.daily_result(today) {
            None => ("Not flown yet".into(), false),
            Some(0) => ("No landing yet".into(), false),
            Some(score) => (records.daily_time(today).map_or_else(|| thousands(score), stopwatch), true),
        };
        let days = counted(streak as usize, "day");
        let streak = match streak {
            0 if records.has_landed_a_daily() => ("Start again".into(), false),
            0 => ("None yet".into(), false),
            _ => (days, true),
        };
        for (label, (words, is_figure), x) in
            [("TODAY'S BEST", best, row.x), ("STREAK", streak, row.x + 152.0)]
        {
            ui.text(label, vec2(x, row.y + 18.0), TextStyle::LABEL);
            let style = if is_figure { TextStyle::HEADING } else { TextStyle::BODY };
            ui.text(&words, vec2(x, row.y + 42.0), style);
        }
    });
    let axis = Block::new(20.0, |ui, row| {
        let (y, style) = (row.bottom() - 6.0, TextStyle::SMALL.sized(12.0));
        ui.text(&format!("{WEEKS} weeks ago"), vec2(row.x, y), style);
        ui.text("today", vec2(row.right(), y), style.right());
    });
    let weeks = Block::growing(|ui, area| draw_weeks(ui, area, &context.records, context.today));
    let column = Stack::column().padding(18.0, 15.0).with_all([heading, figures, weeks, axis]);
    column.draw_on_panel(ui, area, 0.86);
    if is_chosen {
        ui.rounded_outline(area, 11.0, 2.0, Color::ATTENTION);
    }
}

/// Draws a bar for each day with a landing. A day with only crashes gets a stub.
fn draw_weeks(ui: &mut Ui, area: Rect, records: &Records, today: Date) {
    let result = |day: u32| {
        let days = today.days().checked_sub(DAYS - 1 - day)?;
        records.daily_result(Date::from_days(days))
    };
    let pitch = (area.w + DAY_GAP - (WEEKS - 1) as f32 * WEEK_GAP) / DAYS as f32;
    for day in 0..DAYS {
        let x = area.x + day as f32 * pitch + (day / 7) as f32 * WEEK_GAP;
        let bar = |height: f32| Rect::new(x, area.bottom() - height, pitch - DAY_GAP, height);
        let color = if day == DAYS - 1 { Color::ATTENTION } else { Color::SAFE };
        ui.rounded(bar(area.h), 2.0, if day == DAYS - 1 { color.fade(0.25) } else { Color::DIM.fade(0.12) });
        match result(day) {
            None => {}
            Some(0) => ui.rounded(bar(4.0), 2.0, Color::UNSAFE),
            Some(_) => ui.rounded(bar(area.h), 2.0, color),
        }
    }
}

/// Formats a time, rounded up to the minute so that it never says 0 while there is time left.
fn hours_and_minutes(time: Duration) -> String {
    let minutes = time.as_secs().div_ceil(60);
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}
