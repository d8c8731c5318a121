//! The panel of readouts in the top left corner.

use super::Measure;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::view::{FlightView, place};
use crate::app::widgets::{MARGIN, Ui, speed, thousands};
use crate::flight::Phase;

const WIDTH: f32 = 236.0;
const ROW_HEIGHT: f32 = 29.0;

struct Row {
    name: String,
    value: String,
    unit: &'static str,
    color: Color,
    sign: Sign,
}

enum Sign {
    None,
    Safe(bool),
    /// Positive points right.
    Arrow(f32),
}

pub(crate) fn draw_panel(ui: &mut Ui, view: &FlightView) {
    let rows = rows(view);
    let area = Rect::new(MARGIN, MARGIN, WIDTH, rows.len() as f32 * ROW_HEIGHT + 36.0);
    // It gives way to a rocket that passes behind it.
    let rocket = view.camera(ui.size).at(place(view.pose.rocket.x, view.pose.rocket.y));
    let apart = (rocket - vec2(area.right(), area.bottom())).max_element();
    ui.faded(0.3 + 0.7 * ease(0.0, 60.0, apart), |ui| {
        ui.panel(area, 0.72);
        for (number, row) in rows.iter().enumerate() {
            let left = vec2(area.x + 16.0, area.y + 24.0 + number as f32 * ROW_HEIGHT);
            ui.text(&row.name, left + vec2(0.0, 2.5), TextStyle::LABEL);
            let right = left + vec2(WIDTH - 66.0, 0.0);
            let width = ui.text(&row.value, right, TextStyle::HEADING.right().color(row.color));
            ui.text(row.unit, right + vec2(7.0, 2.5), TextStyle::SMALL.sized(13.0));
            let sign_at = right - vec2(width.max(54.0) + 14.0, 0.0);
            match row.sign {
                Sign::None => {}
                Sign::Safe(safe) => ui.mark(sign_at, safe),
                Sign::Arrow(way) => ui.pointer(sign_at, Vec2::X * way.signum(), 7.0, Color::ATTENTION),
            }
        }
        let share = view.pose.rocket.fuel / view.scenery.world.config().rocket.fuel;
        let color = if view.is_low_on_fuel() { Color::UNSAFE } else { Color::ATTENTION };
        ui.gauge(Rect::new(area.x + 16.0, area.bottom() - 21.0, WIDTH - 32.0, 6.0), share as f32, color);
    });
}

fn rows(view: &FlightView) -> Vec<Row> {
    let (config, rocket, approach) = (view.scenery.world.config(), &view.pose.rocket, view.approach());
    let plain = |name: &str, value, unit| Row {
        name: name.into(),
        value,
        unit,
        color: Color::TEXT,
        sign: Sign::None,
    };
    let mut rows = vec![plain("HEIGHT", thousands(approach.height), "m")];

    let mut measures = Measure::all(&approach, config);
    measures.pop();
    rows.extend(measures.iter().map(|measure| {
        let name = if measure.way == "up" { "CLIMB".into() } else { measure.name.to_uppercase() };
        let row = plain(&name, speed(measure.value), measure.unit.trim());
        match view.pose.phase {
            Phase::Boost => row,
            Phase::Landing => {
                Row { color: Color::safe_if(measure.safe), sign: Sign::Safe(measure.safe), ..row }
            }
        }
    }));
    if config.wind.speed != 0.0 || config.wind.gusts != 0.0 {
        let wind = view.scenery.wind();
        rows.push(Row { sign: Sign::Arrow(wind), ..plain("WIND", thousands(wind.abs()), "m/s") });
    }
    rows.extend(rocket.ignitions_left.map(|left| plain("IGNITIONS", left.to_string(), "left")));
    rows.push(match rocket.fuel {
        0.0 => Row { color: Color::UNSAFE, ..plain("FUEL", "EMPTY".into(), "") },
        fuel if view.is_low_on_fuel() => {
            Row { color: Color::UNSAFE, ..plain("LOW FUEL", thousands(fuel.ceil()), "kg") }
        }
        fuel => plain("FUEL", thousands(fuel), "kg"),
    });
    rows
}
