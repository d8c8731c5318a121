//! The whole journey in one picture: the fuel through each leg, in its place's colour, with the crashes.

use std::ops::Range;

use super::marks::place_color;
use crate::app::input::Target;
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::ui::Ui;
use crate::modes::voyage::{FIRST_FUEL_KG, Voyage};

/// The fraction of a leg's width that shows fuel being burned. The rest shows the refuelling.
const BURN_FRACTION: f32 = 0.8;
/// A short voyage is drawn with room for this many legs.
const MIN_LEGS: usize = 6;
/// The height under the plot that holds the legs' numbers, in points.
const AXIS_HEIGHT: f32 = 22.0;
const NUMBER_WIDTH: f32 = 24.0;

/// Draws the chart, and highlights the legs in `lit`, whose pictures are shown. A click on a leg hits the
/// `Target::Item` with its index.
pub(super) fn draw(ui: &mut Ui, area: Rect, voyage: &Voyage, lit: Range<usize>) {
    ui.panel(area, 0.8);
    ui.text("FUEL, LEG BY LEG", vec2(area.x + 16.0, area.y + 17.0), TextStyle::LABEL);
    let plot = Rect::new(area.x + 16.0, area.y + 34.0, area.w - 32.0, area.h - 34.0 - AXIS_HEIGHT);
    let count = voyage.cards().count();
    let pitch = plot.w / count.max(MIN_LEGS) as f32;
    let y = |fuel: f64| plot.bottom() - plot.h * (fuel / voyage.craft().tank()).clamp(0.0, 1.0) as f32;
    let mut before = FIRST_FUEL_KG;
    for (index, (card, crashes)) in voyage.cards().enumerate() {
        let left = plot.x + index as f32 * pitch;
        let (middle, color) = (left + pitch / 2.0, place_color(card.site.layout.place()));
        let is_lit = lit.contains(&index);
        ui.hotspot(Rect { x: left, w: pitch, ..area }, Target::Item(index));
        if let Some(leg) = voyage.legs.get(index) {
            let corners = [(0.0, before), (BURN_FRACTION, leg.fuel_left), (1.0, leg.fuel_after)]
                .map(|(fraction, fuel)| vec2(left + fraction * pitch, y(fuel)));
            let fill = color.fade(if is_lit { 0.55 } else { 0.28 });
            ui.grid(3, 2, |corner, row| match row {
                0 => (corners[corner], fill),
                _ => (vec2(corners[corner].x, plot.bottom()), fill.fade(0.25)),
            });
            ui.path(&corners, 2.0, color);
            before = leg.fuel_after;
        } else {
            ui.line(vec2(left, y(before)), vec2(middle, plot.bottom()), 1.5, Color::UNSAFE.fade(0.5));
        }
        for crash in 0..crashes {
            let at = vec2(middle, plot.bottom() - 10.0 - 16.0 * crash as f32);
            ui.disc(at, 8.0, Color::PANEL);
            ui.mark(at, false);
        }
        if (index + 1).is_multiple_of((NUMBER_WIDTH / pitch).ceil() as usize) {
            let style = TextStyle::LABEL.centred().color(if is_lit { Color::TEXT } else { Color::DIM });
            ui.text(&(index + 1).to_string(), vec2(middle, plot.bottom() + AXIS_HEIGHT / 2.0), style);
        }
    }
    ui.line(vec2(plot.x, plot.bottom()), vec2(plot.right(), plot.bottom()), 1.0, Color::DIM.fade(0.3));
}
