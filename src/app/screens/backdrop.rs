//! The scene behind the menus, in which the autopilot flies one flight after another, each under a different sky.

use super::parts::{LiveFlight, RunningFlight};
use crate::app::audio::Ambience;
use crate::app::context::Context;
use crate::app::paint::{Color, Rect, Region, ease};
use crate::app::ui::Ui;
use crate::app::view::FlightView;
use crate::config::Config;
use crate::flight::{Event, Flight};
use crate::pilot::PilotKind;

/// The config overrides for the scene. The land is wide, so that the launch pad is to the right of the title.
const SCENE: [&str; 4] =
    ["terrain.land_share=0.46", "rocket.steering=tilt", "sea.wave_height=2", "wind.speed=2"];
const SKIES: [&str; 4] = ["dusk", "night", "dawn", "day"];
/// How long a finished flight stays on the screen, and how long the fade to the next one takes, in seconds.
const LINGER_S: f32 = 6.0;
const FADE_S: f32 = 0.7;
/// The title's menu covers this fraction of the window's width, so the camera keeps the rocket to the right of it.
const MENU_FRACTION: f32 = 0.36;

pub(crate) struct Backdrop {
    live: LiveFlight,
    view: FlightView,
    flights: usize,
    since_start: f32,
    since_end: f32,
}

impl Backdrop {
    pub fn new(context: &mut Context) -> Self {
        Self::nth(0, context)
    }

    fn nth(flights: usize, context: &mut Context) -> Self {
        let sky = format!("look.sky={}", SKIES[flights % SKIES.len()]);
        let config = Config::default().with(SCENE.into_iter().chain([&*sky]));
        let config = config.expect("these values are in range");
        let live = LiveFlight::new(Flight::new(&config, context.fresh_seed()), PilotKind::Autopilot);
        let mut view = live.view();
        view.open = Rect::new(MENU_FRACTION, 0.0, 1.0 - MENU_FRACTION, 1.0);
        live.show_on(&mut view, &context.settings, context.size, 0.0);
        Self { live, view, flights, since_start: if flights == 0 { FADE_S } else { 0.0 }, since_end: 0.0 }
    }

    pub fn update(&mut self, context: &mut Context, dt: f32) {
        self.since_start += dt;
        self.since_end += if self.live.flight().verdict().is_some() { dt } else { 0.0 };
        if self.since_end > LINGER_S {
            *self = Self::nth(self.flights + 1, context);
        }
        self.live.run_for(dt);
    }

    pub fn draw(&self, ui: &mut Ui) {
        self.view.draw(ui, &[]);
        let rocket = self.view.rocket_area(ui.size);
        ui.note(rocket, || Region::Rocket);
        ui.keep_clear(rocket);
        ui.veil(Color::PANEL, ease(FADE_S, 0.0, self.since_start.min(LINGER_S - self.since_end)));
    }

    /// The sound of the scene: the sea and the wind, with the engine turned down as if it were far away.
    pub fn ambience(&self) -> Ambience {
        Ambience {
            engine: 0.12 * self.view.craft.pose.rocket.throttle as f32 * f32::from(self.since_end == 0.0),
            ..self.view.scenery.ambience()
        }
    }
}

impl RunningFlight for Backdrop {
    fn live(&mut self) -> &mut LiveFlight {
        &mut self.live
    }

    fn react(&mut self, events: &[Event], context: &mut Context) {
        let dt = self.live.end_frame();
        self.view.react(events);
        self.live.show_on(&mut self.view, &context.settings, context.size, dt);
        self.view.scenery.sounds.clear();
    }
}
