//! Shows the terrain columns under the rocket. Each is one metre wide, which is too narrow to label in the
//! world, so a chart enlarges them.

use super::{OUTLINE, PANEL_OPACITY};
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::ui::{Ui, inset};
use crate::app::view::{Camera, place};
use crate::flight::collision::Scene;
use crate::flight::{Material, Outcome, Verdict};
use crate::geometry::point;

const HEIGHTS: TextStyle = TextStyle::SMALL.sized(12.0).color(Color::TEXT).centred();
/// How far the chart extends below the lowest surface, and at least how far above the highest, in metres.
const BELOW_M: f64 = 1.5;
const ABOVE_M: f64 = 4.0;

pub(super) struct Columns {
    all: Vec<Column>,
    /// The column that ended the flight, or else the one with the least clearance.
    chosen: Option<Column>,
    ending: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Column {
    number: usize,
    material: Material,
    /// The heights of the surface and of the rocket's underside, in metres. The collision rule compares these two.
    surface: f64,
    underside: f64,
    /// The heights of the rocket's top in this column and of any rock or pad above it, in metres.
    top: f64,
    roof: Option<f64>,
}

impl Columns {
    pub fn under(scene: &Scene, verdict: Option<Verdict>) -> Self {
        let (world, outline) = (scene.world, scene.outline());
        let measure = |number| {
            let (x, underside, top) =
                (number as f64 + 0.5, outline.underside(number), outline.topside(number));
            let below = world.surface_below(point(x, underside), scene.time);
            let roof = world.roof_at(point(x, underside.midpoint(top)), scene.time);
            Column { number, material: below.material, surface: below.height, underside, top, roof }
        };
        let all: Vec<_> = world.columns(outline.span()).map(measure).collect();
        // If several columns touch the rocket, their materials decide which one gives the verdict.
        let touches: Vec<_> = scene.touches().chain(scene.solid_touches()).collect();
        let touched = touches.iter().map(|touch| touch.material).max();
        let counts = |column: &&Column| {
            touches.iter().any(|touch| touch.column == column.number && Some(touch.material) == touched)
        };
        let candidates = all.iter().filter(|column| touched.is_none() || counts(column));
        let chosen = candidates.min_by(|a, b| a.gap().total_cmp(&b.gap())).copied();
        Self { all, chosen, ending: verdict.map(|verdict| verdict.outcome) }
    }

    fn fatal_column(&self) -> Option<Column> {
        self.chosen.filter(|_| {
            !matches!(self.ending, None | Some(Outcome::OutOfBounds | Outcome::TimedOut | Outcome::Stranded))
        })
    }

    fn color(&self, column: &Column) -> Color {
        match column.material {
            _ if self.fatal_column() == Some(*column) => Color::UNSAFE,
            Material::Water => Color::hex(0x5aa9ff),
            Material::Ground => Color::hex(0xd9a866),
            Material::Deck => Color::SAFE,
        }
    }

    pub fn draw_in_world(&self, ui: &mut Ui, camera: &Camera) {
        for column in &self.all {
            let [foot, top] =
                [column.surface, column.underside].map(|y| camera.at(place(column.number as f64, y)));
            let (color, top) = (self.color(column), top.y.max(0.0).min(foot.y));
            let beam = color.fade(if column.number.is_multiple_of(2) { 0.24 } else { 0.12 });
            ui.rectangle(Rect::new(foot.x, top, camera.zoom, foot.y - top), beam);
            ui.gradient(Rect::new(foot.x, foot.y, camera.zoom, 8.0), color, color.fade(0.2));
            if let Some(roof) = column.roof {
                let [roof, top] = [roof, column.top].map(|y| camera.at(place(column.number as f64, y)));
                ui.rectangle(Rect::new(roof.x, roof.y, camera.zoom, (top.y - roof.y).max(0.0)), beam);
                ui.gradient(Rect::new(roof.x, roof.y - 8.0, camera.zoom, 8.0), color.fade(0.2), color);
            }
        }
        if let Some(column) = self.fatal_column() {
            let at =
                camera.at(place(column.number as f64 + 0.5, column.nearer_roof().unwrap_or(column.surface)));
            ui.ring(at, vec2(9.0, 9.0), 2.0, Color::UNSAFE);
        }
    }

    pub fn draw_chart(&self, ui: &mut Ui, area: Rect) {
        ui.panel(area, PANEL_OPACITY);
        let inside = inset(area, 14.0);
        let line = |y: f32| vec2(inside.x, y);
        let heading = TextStyle::LABEL.sized(12.0).color(OUTLINE);
        ui.text("SURFACE OF EACH COLUMN, m", line(area.y + 20.0), heading);
        self.draw_bars(ui, Rect::new(inside.x + 6.0, area.y + 34.0, inside.w - 12.0, area.h - 118.0));
        let (title, detail) = self.caption();
        let color = if self.ending.is_some() { Color::UNSAFE } else { Color::TEXT };
        let style = TextStyle::STRONG.sized(14.0).color(color);
        ui.text_within(&title, line(area.bottom() - 38.0), inside.w, style);
        ui.text_within(&detail, line(area.bottom() - 18.0), inside.w, TextStyle::SMALL.sized(13.0));
    }

    /// Draws two bars for each column: the surface from below, and the rocket's underside from above.
    fn draw_bars(&self, ui: &mut Ui, plot: Rect) {
        let surfaces = || self.all.iter().map(|column| column.surface);
        let low = surfaces().fold(f64::INFINITY, f64::min) - BELOW_M;
        let top = surfaces().fold(f64::NEG_INFINITY, f64::max);
        let high = top + ABOVE_M.max(0.5 * (top - low));
        let y = |height: f64| plot.bottom() - plot.h * ((height - low) / (high - low)).clamp(0.0, 1.0) as f32;
        let pitch = plot.w / self.all.len() as f32;
        let width = (pitch - 1.0).max(0.8 * pitch);
        // The labels alternate between two rows, and some are left out if they would still overlap.
        let every =
            ((ui.measure(&format!("{top:.1}"), HEIGHTS) + 12.0) / (2.0 * pitch)).ceil().max(1.0) as usize;
        for (index, column) in self.all.iter().enumerate() {
            let (left, color) = (plot.x + index as f32 * pitch, self.color(column));
            let (surface, underside) = (y(column.surface), y(column.underside));
            ui.gradient(Rect::new(left, surface, width, plot.bottom() - surface), color, color.fade(0.45));
            let hull = Rect::new(left, plot.y, width, underside - plot.y);
            ui.gradient(hull, OUTLINE.fade(0.1), OUTLINE.fade(0.6));
            if self.chosen == Some(*column) {
                ui.pointer(vec2(left + width / 2.0, surface - 7.0), vec2(0.0, 1.0), 6.0, Color::TEXT);
            }
            if index.is_multiple_of(every) {
                let at = vec2(left + width / 2.0, plot.bottom() + 10.0 + 14.0 * (index / every % 2) as f32);
                ui.text(&format!("{:.1}", column.surface), at, HEIGHTS);
            }
        }
    }

    fn caption(&self) -> (String, String) {
        let Some(column) = self.chosen else { return ("Past the world's edge".into(), String::new()) };
        let title = match self.ending {
            None => format!("Nearest: column {}", column.number),
            Some(Outcome::OutOfBounds) => "Ended by the world's edge".into(),
            Some(Outcome::TimedOut) => "Ended by the time limit".into(),
            Some(Outcome::Stranded) => "Ended with no way to lift off".into(),
            Some(_) => format!("Ended by column {}", column.number),
        };
        if let Some(roof) = column.nearer_roof() {
            return (title, format!("roof {roof:.2}, top {:.2}", column.top));
        }
        let material = match column.material {
            Material::Water => "water",
            Material::Ground => "ground",
            Material::Deck => "deck",
        };
        (title, format!("{material} {:.2}, underside {:.2}", column.surface, column.underside))
    }
}

impl Column {
    fn gap(&self) -> f64 {
        self.nearer_roof().map_or(self.underside - self.surface, |roof| roof - self.top)
    }

    /// The height of the roof, if the rocket is nearer to it than to the surface below.
    fn nearer_roof(&self) -> Option<f64> {
        self.roof.filter(|roof| roof - self.top < self.underside - self.surface)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::flight::{Controls, Flight};

    #[test]
    fn a_roof_and_a_pad_are_named_with_their_heights() {
        for (pairs, detail) in [
            (
                ["rocks=[{points=[[300,400],[500,400],[500,420],[300,420]]}]", "start.vy=60"],
                "roof 400.00, top 400.00",
            ),
            (["pads=[{x=400,y=200,width=60}]", "start.vy=0"], "deck 200.00, underside 200.00"),
        ] {
            let config =
                Config::default().with(pairs.into_iter().chain(["start.x=400", "start.y=300"])).unwrap();
            let mut flight = Flight::new(&config, 1);
            let verdict = crate::pilot::fly(&mut flight, &mut |_: &Flight| Controls::NONE);
            assert_eq!(Columns::under(&flight.scene(), Some(verdict)).caption().1, detail);
        }
    }

    #[test]
    fn the_column_that_ended_the_flight_is_the_spike_that_it_fell_on() {
        let spike = "terrain.points=[[0,0],[402,0],[403,150],[404,150],[405,0]]";
        let config = Config::default().with([spike, "start.x=400", "start.y=300", "boat.x=900"]).unwrap();
        let mut flight = Flight::new(&config, 1);
        assert_eq!(Columns::under(&flight.scene(), None).fatal_column(), None);
        let verdict = crate::pilot::fly(&mut flight, &mut |_: &Flight| Controls::NONE);
        let columns = Columns::under(&flight.scene(), Some(verdict));
        assert!(columns.all.iter().map(|column| column.number).eq(391..409));
        assert_eq!(
            columns.caption(),
            ("Ended by column 403".into(), "ground 150.00, underside 150.00".into())
        );
    }
}
