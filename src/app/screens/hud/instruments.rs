//! The panel in the top left corner, with height, wind, cargo, fuel and hull. The speeds are in the readout beside
//! the rocket.

use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, MARGIN, PanelId, Stack, Ui, thousands};
use crate::app::view::FlightView;
use crate::flight::Phase;

const WIDTH: f32 = 236.0;
const OPACITY: f32 = 0.72;
/// The number of pieces in the hull's gauge.
const HULL_PIECES: u32 = 5;
const ROW_HEIGHT: f32 = 29.0;

struct InstrumentRow {
    name: String,
    value: String,
    unit: &'static str,
    color: Color,
    /// The direction of an arrow beside the value, where positive points right.
    arrow: Option<f32>,
}

pub(crate) fn draw_instruments(ui: &mut Ui, view: &FlightView) {
    let fraction = view.shown_fuel / view.scenery.world.config().rocket.fuel;
    let color = if view.is_low_on_fuel() { Color::UNSAFE } else { Color::ATTENTION };
    let column = Stack::column()
        .padding(16.0, 9.5)
        .with_all(
            rows(view).into_iter().map(|row| Block::new(ROW_HEIGHT, move |ui, area| row.draw(ui, area))),
        )
        .with(Block::new(17.0, |ui, area| {
            ui.gauge(Rect { y: area.y + 5.5, h: 6.0, ..area }, fraction as f32, color)
        }))
        .with_all(
            (view.scenery.world.config().rocket.hull > 0.0)
                .then(|| Block::new(ROW_HEIGHT, |ui, area| draw_hull(ui, area, view))),
        );
    let home = Rect::new(MARGIN, MARGIN, WIDTH, column.length());
    if view.craft.pose.phase == Phase::Boost {
        // The panel is not needed during the boost, so it fades when the rocket passes instead of moving aside.
        ui.draw_if_clear(home, 40.0, |ui| column.draw_on_panel(ui, home, OPACITY));
        ui.keep_clear(home);
    } else if let Some(spot) = ui.place_near(PanelId::Instruments, home) {
        spot.draw(ui, |ui, area| column.draw_on_panel(ui, area, OPACITY));
    }
}

/// Draws the hull as a row of plates. What a bump has just taken shows red, and then drops out.
fn draw_hull(ui: &mut Ui, area: Rect, view: &FlightView) {
    let (whole, left) = (view.scenery.world.config().rocket.hull, view.craft.pose.action.shown_hull());
    // A bump costs at least 1 m/s, so with less than that the next touch is the last.
    let (is_spent, y) = (left < 1.0, area.center().y);
    ui.text(
        "HULL",
        vec2(area.x, y + 2.5),
        if is_spent { TextStyle::LABEL.color(Color::UNSAFE) } else { TextStyle::LABEL },
    );
    let (start, pitch) = (area.x + 52.0, (area.w - 48.0) / HULL_PIECES as f32);
    for piece in (0..HULL_PIECES).map(|piece| piece as f32) {
        let plate = Rect::new(start + piece * pitch, y - 3.0, pitch - 4.0, 10.0);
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
        let (y, right) = (area.center().y, area.right() - 34.0);
        ui.text(&self.name, vec2(area.x, y + 2.5), TextStyle::LABEL);
        let width = ui.text(&self.value, vec2(right, y), TextStyle::HEADING.right().color(self.color));
        ui.text(self.unit, vec2(right + 7.0, y + 2.5), TextStyle::SMALL.sized(13.0));
        let sign_at = vec2(right - width.max(54.0) - 14.0, y);
        if let Some(way) = self.arrow {
            ui.pointer(sign_at, Vec2::X * way.signum(), 7.0, Color::ATTENTION);
        }
    }
}

fn rows(view: &FlightView) -> Vec<InstrumentRow> {
    let (config, rocket) = (view.scenery.world.config(), &view.craft.pose.rocket);
    let plain = |name: &str, value, unit| InstrumentRow {
        name: name.into(),
        value,
        unit,
        color: Color::TEXT,
        arrow: None,
    };
    let mut rows = vec![plain("HEIGHT", thousands(height(view)), "m")];
    if config.wind.speed != 0.0 || config.wind.gusts != 0.0 {
        let wind = view.scenery.wind();
        rows.push(InstrumentRow { arrow: Some(wind), ..plain("WIND", thousands(wind.abs()), "m/s") });
    }
    rows.extend(rocket.ignitions_left.map(|left| plain("STARTS", left.to_string(), "left")));
    rows.extend((rocket.cargo > 0.0).then(|| plain("CARGO", thousands(rocket.cargo), "kg")));
    rows.push(match view.shown_fuel {
        0.0 => InstrumentRow { color: Color::UNSAFE, ..plain("FUEL", "EMPTY".into(), "") },
        fuel if view.is_low_on_fuel() => {
            InstrumentRow { color: Color::UNSAFE, ..plain("LOW FUEL", thousands(fuel.ceil()), "kg") }
        }
        fuel => plain("FUEL", thousands(fuel), "kg"),
    });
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
