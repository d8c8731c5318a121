//! The strip that shows a route: the stops that are made, the next, and those to come.

use std::ops::Range;

use super::deck_title;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, MARGIN, PanelId, Stack, Ui};
use crate::app::view::FlightView;

/// The most stops on the strip. A longer route shows only the stops around the next one.
const MAX_SHOWN: usize = 4;
const WIDEST: f32 = 400.0;
const HEIGHT: f32 = 60.0;
const RADIUS: f32 = 10.0;
const NAME: TextStyle = TextStyle::STRONG.sized(14.0).centred();

pub(crate) fn draw_route(ui: &mut Ui, view: &FlightView) {
    let (world, made) = (&view.scenery.world, view.craft.pose.stops_made);
    let route = world.route();
    if route.len() < 2 {
        return;
    }
    let shown = stops_shown(made, route.len());
    let names: Vec<_> = route[shown.clone()].iter().map(|&deck| deck_title(world, deck)).collect();
    let widest = names.iter().map(|name| ui.measure(name, NAME)).fold(60.0, f32::max);
    let pitch = (widest + 22.0).min(WIDEST / names.len() as f32);
    let last = shown.end - 1;
    let stop = |(index, name): (usize, String)| {
        Block::new(pitch, move |ui, cell| draw_stop(ui, cell, &name, index, made, index == last))
    };
    let row = Stack::row().padding(6.0, 0.0).with_all(shown.zip(names).map(stop));
    let home = Rect::new(((ui.size.x - row.length()) / 2.0).max(266.0), MARGIN, row.length(), HEIGHT);
    if let Some(spot) = ui.place_near(PanelId::Route, home) {
        spot.draw(ui, |ui, area| row.draw_on_panel(ui, area, 0.72));
    }
}

fn stops_shown(made: usize, count: usize) -> Range<usize> {
    let first = made.saturating_sub(1).min(count.saturating_sub(MAX_SHOWN));
    first..count.min(first + MAX_SHOWN)
}

fn draw_stop(ui: &mut Ui, cell: Rect, name: &str, index: usize, made: usize, is_last: bool) {
    let at = vec2(cell.center().x, cell.y + 20.0);
    let color = match index.cmp(&made) {
        std::cmp::Ordering::Less => Color::SAFE,
        std::cmp::Ordering::Equal => Color::ATTENTION,
        std::cmp::Ordering::Greater => Color::DIM,
    };
    if !is_last {
        let link = if index < made { Color::SAFE } else { Color::DIM.fade(0.4) };
        ui.line(at + vec2(RADIUS + 4.0, 0.0), at + vec2(cell.w - RADIUS - 4.0, 0.0), 1.6, link);
    }
    ui.ring(at, Vec2::splat(RADIUS), 1.6, color);
    if index < made {
        ui.mark(at, true);
    } else {
        ui.text(&(index + 1).to_string(), at, NAME.sized(12.0).color(color));
    }
    ui.text_within(name, at + vec2(0.0, 25.0), cell.w - 8.0, NAME.color(color));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_stop_is_always_on_the_strip() {
        assert_eq!(
            [(0, 2), (0, 100), (7, 100), (100, 100)].map(|(made, count)| stops_shown(made, count)),
            [0..2, 0..4, 6..10, 96..100]
        );
    }
}
