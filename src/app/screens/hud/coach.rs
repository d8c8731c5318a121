//! The coach in flight: the coasting path, where the boat will be, and the burn cue.

use crate::app::audio::Sound;
use crate::app::paint::{Color, TextStyle, Vec2, ease, vec2};
use crate::app::screens::hud;
use crate::app::ui::{PanelId, Ui, centred};
use crate::app::view::{Camera, FlightView, place};
use crate::coach::{Arrival, Cue, Forecast, Forecaster, HOLD_LEAD_S, PathPoint};
use crate::files::Settings;
use crate::flight::Flight;
use crate::geometry::Point;

/// The countdown beeps at these times before the burn band begins, in seconds.
const TICKS_AT_S: [f64; 3] = [1.5, 1.0, 0.5];
/// The time between two dots of the path, in seconds.
const DOT_S: f32 = 0.25;
/// Panels keep off this many seconds of the path.
const CLEAR_PATH_S: f32 = 4.0;
/// The player is told to stand up straight within this many seconds of hitting something.
const LEANING_WARNING_S: f32 = 3.0;
/// A craft that leans by less than this, in degrees, is not told to lean less.
const SLIGHT_LEAN: f64 = 20.0;
/// The gap between the craft's side and each half of the burn band, and the width of a half, in points.
const BAND_GAP: f32 = 5.0;
const BAND_WIDTH: f32 = 18.0;

#[derive(Default)]
pub(crate) struct Coach {
    forecaster: Forecaster,
    forecast: Forecast,
    has_shown: bool,
}

impl Coach {
    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    /// Whether the path or the cue was on at any time after the hand-over.
    pub fn has_shown(&self) -> bool {
        self.has_shown
    }

    pub fn update(&mut self, flight: &Flight, is_heard: bool, settings: &Settings, sounds: &mut Vec<Sound>) {
        let Settings { show_path, show_burn_cue, .. } = *settings;
        self.has_shown |= (show_path || show_burn_cue) && flight.landing_tick() > 0;
        let before = self.forecast.cue;
        self.forecast.clone_from(self.forecaster.update(flight));
        if let (Cue::In { seconds: before, .. }, Cue::In { seconds: now, .. }) = (before, self.forecast.cue)
            && is_heard
            && show_burn_cue
            && settings.cue_sound
        {
            let passes = |early: f64| now <= HOLD_LEAD_S + early && HOLD_LEAD_S + early < before;
            if passes(0.0) {
                sounds.push(Sound::CueNow);
            } else if TICKS_AT_S.into_iter().any(passes) {
                sounds.push(Sound::CueTick);
            }
        }
    }

    /// Keeps panels off the first seconds of the coasting path and its end, whether or not it is drawn.
    pub fn mark_path(&self, ui: &mut Ui, view: &FlightView) {
        let camera = view.camera(ui.size);
        let dots = self.forecast.path.iter().take((CLEAR_PATH_S / DOT_S) as usize);
        let dots = dots.chain(self.forecast.path.last());
        ui.set_path(dots.map(|dot| camera.at(place(dot.x, dot.y))));
    }

    /// Draws the dots of the coasting path, the place where it ends, and the burn band.
    pub fn draw_path(&self, ui: &mut Ui, view: &FlightView, settings: &Settings) {
        let camera = view.camera(ui.size);
        let at = |point: Point| camera.at(place(point.x, point.y));
        let rocket = camera.at(place(view.craft.pose.rocket.x, view.craft.pose.rocket.y));
        let size = &view.scenery.world.config().rocket;
        let half = place(size.width, size.height) * camera.zoom / 2.0;
        if settings.show_path {
            let mut last = rocket;
            for (index, dot) in self.forecast.path.iter().map(|&point| at(point)).enumerate() {
                // In a slow fall the dots would run together, so every second dot fades out, and then every
                // second one of those that remain. They are counted from the path's end, which does not move.
                let one_in = (1 << (self.forecast.path.len() - index).trailing_zeros()) as f32;
                let opacity = ease(half.y, 1.5 * half.y, dot.distance(rocket))
                    * ease(5.0, 7.0, one_in * dot.distance(last));
                if opacity > 0.0 && camera.sees(dot, 4.0) {
                    // A dark rim keeps the dot visible against a bright sky.
                    ui.disc(dot, 3.0, Color::PANEL.fade(0.7 * opacity));
                    ui.disc(dot, 1.8, Color::TEXT.fade(opacity));
                }
                last = dot;
            }
            for dot in self.forecast.load_path.iter().map(|&point| at(point)) {
                ui.disc(dot, 3.2, Color::PANEL.fade(0.7));
                ui.disc(dot, 2.0, Color::FLAME);
            }
            if let Some(arrival) = &self.forecast.arrival {
                draw_arrival(ui, arrival, &camera, half);
            }
        }
        match self.forecast.cue {
            _ if !settings.show_burn_cue => {}
            Cue::Burning { next: Some(mark) } => {
                ui.faded(0.5, |ui| self.draw_band(ui, mark, &camera, rocket, half.x))
            }
            Cue::In { seconds, at } => self.draw_band(ui, PathPoint { seconds, at }, &camera, rocket, half.x),
            _ => {}
        }
    }

    /// Draws the burn cue in words, beside its band or beside the rocket.
    pub fn draw_cue(&self, ui: &mut Ui, view: &FlightView, settings: &Settings) {
        let rocket = Point { x: view.craft.pose.rocket.x, y: view.craft.pose.rocket.y };
        let warn = |words: &str| (words.to_owned(), rocket, Color::UNSAFE);
        let (words, near, color) = match self.forecast.cue {
            _ if super::edges::is_heading_out(view) => warn("Edge! Turn back"),
            _ if !settings.show_burn_cue => return,
            Cue::None | Cue::Burning { .. } => return,
            Cue::In { seconds, at } if seconds > HOLD_LEAD_S => {
                (format!("BURN in {:.1} s", (seconds * 10.0).floor() / 10.0), at, Color::ATTENTION)
            }
            Cue::In { at, .. } => ("BURN NOW".into(), at, Color::WHITE),
            // Leaning hard is how a craft is flown quickly, so it is pointed out only when the ground is near.
            Cue::Leaning if self.forecast.path.len() as f32 * DOT_S > LEANING_WARNING_S => return,
            Cue::Leaning if view.craft.pose.rocket.tilt.abs() < SLIGHT_LEAN => return,
            Cue::TooLate => warn("Too fast to stop"),
            Cue::Leaning => warn("Falling! Lean less"),
            Cue::NoFuel => warn("Not enough fuel to stop"),
            Cue::TooEarly => warn("Too early, and too strong to hover"),
            Cue::NoIgnition => warn("No starts left"),
        };
        let (camera, style) = (view.camera(ui.size), TextStyle::STRONG.color(color));
        let (near, size) = (camera.at(place(near.x, near.y)), ui.pill_size(&words, style));
        let across = view.rocket_area(ui.size).w / 2.0 + BAND_GAP + BAND_WIDTH + 6.0 + size.x / 2.0 + 1.6;
        // The cue goes on the left if there is room, because the rocket's readout is on the right.
        let places = [0.0, -50.0, 70.0, -100.0].map(|down| {
            [-across, across].map(|x| {
                let centre = near + vec2(x, down);
                let lift = hud::lift_over_target_marker(ui, view, centre, size.x / 2.0);
                ui.clamped_to_window(centred(centre - vec2(0.0, lift), size), 6.0)
            })
        });
        if let Some(spot) = ui.place_off_the_path(PanelId::Cue, places.as_flattened()) {
            spot.draw(ui, |ui, area| _ = ui.pill(&words, area.center(), style));
        }
    }

    /// Draws a line at the last moment to burn, and a band before it in which the player should press the key. The
    /// line has a gap that the craft, which reaches `half_width` points to each side, passes through.
    fn draw_band(&self, ui: &mut Ui, mark: PathPoint, camera: &Camera, rocket: Vec2, half_width: f32) {
        let last = camera.at(place(mark.at.x, mark.at.y));
        let dot =
            |index: usize| self.forecast.path.get(index).map_or(last, |dot| camera.at(place(dot.x, dot.y)));
        let dots = (mark.seconds as f32 / DOT_S) as usize;
        let opens = match dots.checked_sub(3) {
            Some(earlier) if dots < self.forecast.path.len() => {
                last + (dot(earlier) - dot(dots)) * HOLD_LEAD_S as f32 / (3.0 * DOT_S)
            }
            _ => rocket,
        };
        let strength = if mark.seconds > HOLD_LEAD_S { 1.0 } else { 1.8 };
        for side in [Vec2::NEG_X, Vec2::X] {
            let [inner, outer] = [BAND_GAP, BAND_GAP + BAND_WIDTH].map(|out| side * (half_width + out));
            let corners =
                [(opens + inner, 0.1), (opens + outer, 0.1), (last + outer, 0.4), (last + inner, 0.4)];
            ui.shaded(4, |index| (corners[index].0, Color::ATTENTION.fade(corners[index].1 * strength)));
            // The line has a dark edge, or it would vanish against an amber sky.
            ui.line(last + inner - side, last + outer + side, 6.0, Color::PANEL.fade(0.85));
            ui.line(last + inner, last + outer, 3.4, Color::ATTENTION);
        }
    }
}

/// Draws where the deck and the rocket's feet will be at the end of the coasting path.
fn draw_arrival(ui: &mut Ui, arrival: &Arrival, camera: &Camera, half: Vec2) {
    let (boat, deck) = (&arrival.boat, arrival.boat.deck());
    let [left, right] = [deck.left, deck.right].map(|x| camera.at(place(x, boat.deck_y(x))));
    let feet = camera.at(place(arrival.at.x, arrival.at.y)) + vec2(0.0, half.y);
    let on_deck = feet.x - half.x >= left.x
        && feet.x + half.x <= right.x
        && (feet.y - left.y.midpoint(right.y)).abs() < half.y + (left.y - right.y).abs();
    ui.faded(ease(0.3, 1.2, arrival.seconds as f32), |ui| {
        for (end, inward) in [(left, 1.0), (right, -1.0)] {
            let bracket =
                [vec2(7.0 * inward, -13.0), vec2(0.0, -13.0), vec2(0.0, 3.0), vec2(7.0 * inward, 3.0)];
            let bracket = bracket.map(|point| end + point);
            ui.path(&bracket, 4.2, Color::PANEL.fade(0.8));
            ui.path(&bracket, 1.6, Color::SAFE);
        }
        // The player can still correct a path that misses the deck, so a miss gets no cross.
        let color = if on_deck { Color::SAFE } else { Color::TEXT };
        for (width, color) in [(5.2, Color::PANEL.fade(0.8)), (2.5, color)] {
            ui.line(feet - vec2(half.x, 1.5), feet + vec2(half.x, -1.5), width, color);
        }
        if on_deck {
            ui.disc(feet - vec2(0.0, 20.0), 9.0, Color::PANEL.fade(0.75));
            ui.mark(feet - vec2(0.0, 20.0), true);
        }
    });
}
