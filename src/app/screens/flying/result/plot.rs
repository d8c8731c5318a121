//! The debrief's charts: descent against height after a crash, and where the fuel or the time went after a landing.

use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::screens::flying::race::Section;
use crate::app::ui::{Ui, thousands};
use crate::coach::{Debrief, FuelUse, PlotPoint};

const AXIS: TextStyle = TextStyle::SMALL.sized(12.0);
const AUTOPILOT: Color = Color::hex(0x8fb8ff);

/// Rounds `value` up to 1, 1.5, 2, 3, 4, 5, 6, 8 or 10 times a power of ten, for the end of an axis.
fn round_up(value: f64) -> f64 {
    let power = 10f64.powf(value.max(1.0).log10().floor());
    let tops = [1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0].map(|step| step * power);
    tops.into_iter().find(|&top| top >= value).unwrap_or(10.0 * power)
}

pub(super) fn draw_descent(ui: &mut Ui, area: Rect, debrief: &Debrief) {
    let plot = &debrief.plot;
    let flown = || plot.player.iter().chain(&plot.autopilot);
    let highest = round_up(flown().map(|point| point.height).fold(10.0, f64::max));
    let fastest = round_up(1.3 * flown().map(|point| point.descent).fold(10.0, f64::max));
    let chart = Rect::new(area.x + 34.0, area.y + 32.0, area.w - 38.0, area.h - 52.0);
    // Height falls from left to right, so the line runs the way that the flight did.
    let at = |point: &PlotPoint| {
        let fraction = vec2((point.height / highest) as f32, (point.descent / fastest) as f32);
        chart.point() + (1.0 - fraction.clamp(Vec2::ZERO, Vec2::ONE)) * chart.size()
    };
    let line = |points: &[PlotPoint]| {
        let mut line: Vec<_> = points.iter().map(at).collect();
        line.dedup_by(|next, kept| next.distance(*kept) < 1.5);
        line
    };

    ui.text("Fall speed, m/s", area.point() + vec2(0.0, 12.0), TextStyle::SMALL);
    let mut right = area.right();
    let lines =
        [("autopilot", AUTOPILOT, &plot.autopilot, 1.4), ("this flight", Color::TEXT, &plot.player, 2.4)];
    for (name, color, ..) in lines.iter().filter(|line| !line.2.is_empty()) {
        right -= ui.text(name, vec2(right, area.y + 12.0), TextStyle::SMALL.right().color(*color)) + 6.0;
        ui.line(vec2(right - 14.0, area.y + 13.0), vec2(right, area.y + 13.0), 2.0, *color);
        right -= 28.0;
    }
    let warning = TextStyle::SMALL.right().color(Color::UNSAFE);
    right -= ui.text("too fast to stop", vec2(right, area.y + 12.0), warning);
    ui.rounded(Rect::new(right - 18.0, area.y + 7.0, 12.0, 12.0), 2.0, Color::UNSAFE.fade(0.4));
    for step in 0..3 {
        let fraction = step as f32 / 2.0;
        let (x, y) =
            (chart.right() - fraction * chart.w, (chart.bottom() - fraction * chart.h).round() + 0.5);
        let rule = Color::DIM.fade(if step == 0 { 0.5 } else { 0.14 });
        ui.line(vec2(chart.x, y), vec2(chart.right(), y), 1.0, rule);
        ui.text(&format!("{}", f64::from(fraction) * fastest), vec2(chart.x - 8.0, y), AXIS.right());
        let style = [AXIS.right(), AXIS.centred(), AXIS][step];
        ui.text(&format!("{} m up", f64::from(fraction) * highest), vec2(x, chart.bottom() + 13.0), style);
    }

    let mut boundary = line(&plot.boundary);
    if let [.., before, last] = boundary[..]
        && before.x > last.x
    {
        let y = (last.y + (last.x - chart.x) * (last.y - before.y) / (before.x - last.x)).max(chart.y);
        boundary.push(vec2(chart.x, y));
    }
    ui.grid(boundary.len(), 2, |index, row| {
        let point = boundary[index];
        [(vec2(point.x, chart.y), Color::UNSAFE.fade(0.2)), (point, Color::UNSAFE.fade(0.2))][row]
    });
    let inside = boundary.iter().take_while(|point| point.y > chart.y).count();
    ui.path(&boundary[..boundary.len().min(inside + 1)], 1.2, Color::UNSAFE.fade(0.8));

    for (_, color, points, width) in lines {
        ui.path(&line(points), width, color);
    }
    let style = TextStyle::STRONG.sized(13.0).color(Color::ATTENTION);
    match plot.last_chance.as_ref().map(at).zip(debrief.last_chance.as_ref()) {
        Some((point, chance)) => {
            let label = format!("last chance, at {:.1} s", chance.time);
            let reach = ui.measure(&label, style) / 2.0 + 12.0;
            // The label goes up and to the left of the point, where neither flight's line runs.
            let centre = (point - vec2(0.8 * reach, 26.0)).max(chart.point() + vec2(reach, 12.0));
            ui.pill(&label, centre, style);
            ui.disc(point, 5.0, Color::ATTENTION);
        }
        None => {
            let centre = vec2(chart.center().x, chart.bottom() - 22.0);
            ui.pill("The coach found no way to land this one", centre, style);
        }
    }
}

/// Draws a bar for this flight and one for the autopilot's, each split by what the fuel was used for. A line
/// across both marks par.
pub(super) fn draw_fuel(ui: &mut Ui, area: Rect, debrief: &Debrief, par: Option<f64>) {
    const PURPOSES: [(&str, Color); 4] = [
        ("braking", Color::SAFE),
        ("steering", AUTOPILOT),
        ("hovering", Color::ATTENTION),
        ("climbing", Color::UNSAFE),
    ];
    let parts = |fuel: &FuelUse| [fuel.braking.kg, fuel.steering.kg, fuel.hovering.kg, fuel.climbing.kg];
    let total = |fuel: &FuelUse| parts(fuel).iter().sum::<f64>();

    let rows = [("This flight", Some(&debrief.fuel)), ("Autopilot", debrief.autopilot_fuel.as_ref())];
    let most = rows.iter().filter_map(|row| row.1.map(total)).chain(par).fold(1.0, f64::max);
    let (left, width) = (area.x + 92.0, area.w - 176.0);

    let mut key = vec2(left + 4.0, area.y + 56.0);
    for (name, color) in PURPOSES {
        ui.disc(key, 4.0, color);
        key.x += ui.text(name, key + vec2(9.0, 0.0), AXIS) + 26.0;
    }
    for (row, (name, fuel)) in rows.into_iter().enumerate() {
        let Some(fuel) = fuel else { continue };
        let (mut x, y) = (left, area.y + 12.0 + 22.0 * row as f32);
        ui.text(name, vec2(area.x, y), TextStyle::BODY.sized(15.0).color(Color::DIM));
        for (kg, (_, color)) in parts(fuel).into_iter().zip(PURPOSES) {
            let length = width * (kg / most) as f32;
            let bar = Rect::new(x, y - 5.0, if length > 2.0 { length - 1.0 } else { 0.0 }, 10.0);
            ui.rounded(bar, 2.0, color);
            x += length;
        }
        let style = TextStyle::BODY.sized(15.0).right();
        ui.text(&format!("{} kg", thousands(total(fuel))), vec2(area.right(), y), style);
    }
    if let Some(par) = par {
        let x = left + width * (par / most) as f32;
        ui.line(vec2(x, area.y + 2.0), vec2(x, area.y + 44.0), 1.5, Color::TEXT.fade(0.85));
        ui.star(vec2(x, area.y - 8.0), 7.0, true);
    }
}

/// Draws a bar for each section of a race, which stands up for time that was won and hangs down for time that was lost.
pub(super) fn draw_sections(ui: &mut Ui, area: Rect, sections: &[Section]) {
    /// A narrower column has no room for its figure and its name, in points.
    const MIN_LABELLED: f32 = 40.0;
    ui.text("WHERE THE TIME WENT", area.point() + vec2(0.0, 8.0), TextStyle::LABEL);
    let right = vec2(area.right(), area.y + 8.0);
    ui.text("seconds won, and lost", right, AXIS.right());
    let chart = Rect::new(area.x, area.y + 38.0, area.w, area.h - 76.0);
    let [won, lost] =
        [-1.0, 1.0].map(|sign| sections.iter().map(|section| sign * section.lost).fold(0.0, f64::max) as f32);
    let scale = chart.h / (won + lost).max(0.1);
    let (level, pitch) = (chart.y + won * scale, chart.w / sections.len() as f32);
    ui.line(vec2(chart.x, level), vec2(chart.right(), level), 1.0, Color::DIM.fade(0.6));
    for (index, section) in sections.iter().enumerate() {
        let (x, end) = (chart.x + (index as f32 + 0.5) * pitch, level + section.lost as f32 * scale);
        let (width, color) = ((0.6 * pitch).min(44.0), Color::safe_if(section.lost <= 0.0));
        ui.rectangle(Rect::new(x - width / 2.0, end.min(level), width, (end - level).abs()), color);
        if pitch >= MIN_LABELLED {
            let beyond = end + if section.lost > 0.0 { 10.0 } else { -10.0 };
            ui.text(&format!("{:+.2}", section.lost), vec2(x, beyond), AXIS.centred().color(color));
            ui.text_within(&section.stop, vec2(x, area.bottom() - 8.0), pitch - 4.0, AXIS.centred());
        }
    }
}
