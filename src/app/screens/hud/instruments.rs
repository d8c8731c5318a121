//! The panel in the top left corner, with fuel, hull, height, wind and the route. The speeds are in the readout beside
//! the rocket.

use super::{CORNER_MARGIN, PANEL_OPACITY, deck_title};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Stack, Ui, thousands};
use crate::app::view::FlightView;

const WIDTH: f32 = 226.0;
/// The number of pieces in the hull's gauge.
const HULL_PIECES: u32 = 5;
const ROW_HEIGHT: f32 = 22.0;
/// The room that a row's label takes, in points.
const LABEL_WIDTH: f32 = 50.0;
const VALUE: TextStyle = TextStyle::STRONG.sized(15.0).right();

struct InstrumentRow {
    name: String,
    value: String,
    color: Color,
    /// The direction of an arrow beside the value, where positive points right.
    arrow: Option<f32>,
}

pub(crate) fn draw_instruments(ui: &mut Ui, view: &FlightView) {
    let has_hull = view.scenery.world.config().rocket.hull > 0.0;
    let column = Stack::column()
        .padding(13.0, 7.0)
        .with(Block::new(ROW_HEIGHT, |ui, area| draw_fuel(ui, area, view)))
        .with_all(has_hull.then(|| Block::new(ROW_HEIGHT, |ui, area| draw_hull(ui, area, view))))
        .with_all(
            rows(view).into_iter().map(|row| Block::new(ROW_HEIGHT, move |ui, area| row.draw(ui, area))),
        );
    let home = Rect::new(CORNER_MARGIN, CORNER_MARGIN, WIDTH, column.length());
    ui.pin(home, |ui| column.draw_on_panel(ui, home, PANEL_OPACITY));
}

fn draw_fuel(ui: &mut Ui, area: Rect, view: &FlightView) {
    let (is_low, y) = (view.is_low_on_fuel(), area.center().y);
    let (label, value) = match view.shown_fuel {
        0.0 => ("FUEL", "EMPTY".into()),
        fuel if is_low => ("LOW", format!("{} kg", thousands(fuel.ceil()))),
        fuel => ("FUEL", format!("{} kg", thousands(fuel))),
    };
    let [dim, bright, bar] =
        if is_low { [Color::UNSAFE; 3] } else { [Color::DIM, Color::TEXT, Color::ATTENTION] };
    ui.text(label, vec2(area.x, y), TextStyle::LABEL.color(dim));
    ui.text(&value, vec2(area.right(), y), VALUE.color(bright));
    // The bar leaves room for the figure of a full tank, so that its length never changes.
    let figure = ui.measure(&format!("{} kg", thousands(view.tank)), VALUE).max(ui.measure("EMPTY", VALUE));
    let gauge = Rect::new(area.x + LABEL_WIDTH, y - 4.0, area.w - LABEL_WIDTH - figure - 8.0, 8.0);
    ui.gauge(gauge, (view.shown_fuel / view.tank) as f32, bar);
}

/// Draws the hull as a row of plates. What a bump has just taken shows red, and then drops out.
fn draw_hull(ui: &mut Ui, area: Rect, view: &FlightView) {
    let (whole, left) = (view.scenery.world.config().rocket.hull, view.craft.pose.action.shown_hull());
    // A bump costs at least 1 m/s, so with less than that the next touch is the last.
    let (is_spent, y) = (left < 1.0, area.center().y);
    ui.text(
        "HULL",
        vec2(area.x, y),
        if is_spent { TextStyle::LABEL.color(Color::UNSAFE) } else { TextStyle::LABEL },
    );
    let (start, pitch) = (area.x + LABEL_WIDTH, (area.w - LABEL_WIDTH + 4.0) / HULL_PIECES as f32);
    for piece in (0..HULL_PIECES).map(|piece| piece as f32) {
        let plate = Rect::new(start + piece * pitch, y - 4.5, pitch - 4.0, 9.0);
        let filled =
            |hull: f64| ((hull / whole) as f32 * HULL_PIECES as f32 - piece).clamp(0.0, 1.0) * plate.w;
        let (kept, shown) = (filled(left), filled(view.shown_hull));
        ui.rounded(plate, 2.0, Color::TEXT.fade(0.14));
        if kept > 0.0 {
            ui.rounded(
                Rect { w: kept, ..plate },
                kept.min(4.0) / 2.0,
                if is_spent { Color::UNSAFE } else { Color::TEXT },
            );
        }
        if shown > kept + 0.5 {
            ui.rectangle(Rect { x: plate.x + kept, w: shown - kept, ..plate }, Color::UNSAFE);
        }
    }
}

impl InstrumentRow {
    fn draw(&self, ui: &mut Ui, area: Rect) {
        let right = vec2(area.right(), area.center().y);
        let label = ui.text(&self.name, vec2(area.x, right.y), TextStyle::LABEL);
        let width = ui.text_within(&self.value, right, area.w - label - 6.0, VALUE.color(self.color));
        if let Some(way) = self.arrow {
            ui.pointer(
                right - vec2(width.max(54.0) + 12.0, 0.0),
                Vec2::X * way.signum(),
                6.0,
                Color::ATTENTION,
            );
        }
    }
}

fn rows(view: &FlightView) -> Vec<InstrumentRow> {
    let (world, pose) = (&view.scenery.world, &view.craft.pose);
    let (config, rocket, stops) = (world.config(), &pose.rocket, world.route().len());
    let plain =
        |name: &str, value| InstrumentRow { name: name.into(), value, color: Color::TEXT, arrow: None };
    let mut rows = vec![plain("HEIGHT", format!("{} m", thousands(height(view))))];
    if config.wind.speed != 0.0 || config.wind.gusts != 0.0 {
        let wind = view.scenery.wind();
        rows.push(InstrumentRow {
            arrow: Some(wind),
            ..plain("WIND", format!("{} m/s", thousands(wind.abs())))
        });
    }
    rows.extend(rocket.ignitions_left.map(|left| plain("STARTS", format!("{left} left"))));
    rows.extend((rocket.cargo > 0.0).then(|| plain("CARGO", format!("{} kg", thousands(rocket.cargo)))));
    if stops > 1 && pose.stops_made < stops {
        let next = plain(&format!("{} OF {stops}", pose.stops_made + 1), deck_title(world, pose.target));
        rows.push(InstrumentRow { color: Color::SAFE, ..next });
    }
    rows
}

/// The rocket's height in metres. On a plain coast it is measured from the boat's deck. With pads or rocks
/// the target may be far above or below, so it is measured from the surface under the rocket.
fn height(view: &FlightView) -> f64 {
    let (world, pose) = (&view.scenery.world, &view.craft.pose);
    if world.pads().is_empty()
        && world.config().rocks.is_empty()
        && pose.target.is_deck()
        && pose.action.load.is_none()
    {
        return view.approach().height;
    }
    let below = world.surface_below(pose.rocket.centre(), pose.clock);
    (pose.scene(world).outline().bottom() - below.height).max(0.0)
}
