//! Another flight on the same seed, shown at the same moment. It fades away after its own end.

use crate::app::paint::{Color, TextStyle, Vec2, ease, vec2};
use crate::app::ui::{Ui, pilot_name};
use crate::app::view::{CraftView, FlightView, place};
use crate::files::share_code::is_best_flight;
use crate::flight::Pose;
use crate::pilot::PilotKind;
use crate::replay::{FlownBy, Playback};

pub(crate) struct Ghost {
    pub playback: Playback,
    pub color: Color,
    pub name: &'static str,
    /// Whether it is the player's own earlier flight.
    pub is_own: bool,
}

/// How a ghost looks in one frame.
struct Appearance {
    pose: Pose,
    opacity: f32,
    /// The ghost's name is drawn above this point. The name fades when the ghost is near the rocket.
    top: Vec2,
    name_opacity: f32,
}

impl Ghost {
    /// The ghost of another person's flight, or of a pilot's.
    pub fn rival(playback: Playback) -> Self {
        let name = match playback.replay().flown_by {
            _ if is_best_flight(playback.replay()) => "the best flight",
            FlownBy::Alone(pilot @ (PilotKind::Planner | PilotKind::Autopilot | PilotKind::Bred)) => {
                pilot_name(pilot)
            }
            _ => "the ghost",
        };
        Self { playback, color: Color::hex(0x9fd8ff), name, is_own: false }
    }

    pub fn own(playback: Playback) -> Self {
        Self { name: "your ghost", is_own: true, ..Self::rival(playback) }
    }

    pub(super) fn craft(&self, view: &FlightView, size: Vec2) -> CraftView {
        let Appearance { pose, opacity, .. } = self.appearance(view, size);
        CraftView::ghost(&view.scenery.world, pose, self.color.fade(opacity))
    }

    pub fn draw_name(&self, ui: &mut Ui, view: &FlightView) {
        let Appearance { top, name_opacity, .. } = self.appearance(view, ui.size);
        let style = TextStyle::SMALL.sized(13.0).color(self.color);
        ui.faded(name_opacity, |ui| ui.label(self.name, top - vec2(0.0, 14.0), style));
    }

    fn appearance(&self, view: &FlightView, size: Vec2) -> Appearance {
        let (clock, camera) = (view.scenery.clock, view.camera(size));
        let pose = self.playback.pose(clock);
        let [at, own] =
            [&pose.rocket, &view.craft.pose.rocket].map(|rocket| camera.at(place(rocket.x, rocket.y)));
        let height = view.scenery.world.config().rocket.height as f32 * camera.zoom;
        let lingering = ease(1.6, 0.6, (clock - self.playback.duration()) as f32);
        let opacity = lingering * ease(0.0, 0.2 * height, at.distance(own));
        let name_opacity = opacity * ease(0.4 * height, height, at.distance(own));
        Appearance { pose, opacity, top: at - vec2(0.0, 0.5 * height), name_opacity }
    }
}
