//! The forces on the rocket, as labelled arrows on one scale.

use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Ui, centred, thousands};
use crate::app::view::{Camera, place};
use crate::flight::Forces;
use crate::flight::collision::Scene;

/// The length of the arrow for the largest force that could act now, in points.
const LONGEST: f32 = 120.0;
const LABEL: TextStyle = TextStyle::STRONG.sized(13.0);

/// Draws the arrows. Their labels go beside `body`, which is the rocket's rectangle on the screen.
pub(super) fn draw(ui: &mut Ui, scene: &Scene, camera: &Camera, body: Rect) {
    let (config, rocket) = (scene.world.config(), &scene.rocket);
    let Forces { weight, engine, thrusters, drag } = Forces::of(scene);
    // A label goes on the left if the x of its arrow's direction is below the last number in its row. Drag
    // has a different threshold, so that its label keeps away from the engine's.
    let arrows = [
        ("engine", engine, Color::FLAME_INNER, -0.3),
        ("weight", weight, Color::TEXT, -0.3),
        ("thrusters", thrusters, Color::SAFE, -0.3),
        ("drag", drag, Color::hex(0x9fd8ff), 0.7),
    ]
    .map(|(name, force, color, left_below)| (name, place(force.x, -force.y), color, left_below));
    let largest = arrows.iter().map(|arrow| arrow.1.length()).fold(config.rocket.thrust as f32, f32::max);

    // If the rocket is off the screen, its arrows stay at the window's edge.
    let centre = camera.at(place(rocket.x, rocket.y)).max(Vec2::ZERO).min(ui.size);
    for (name, force, color, left_below) in
        arrows.into_iter().filter(|arrow| arrow.1.length() > 0.001 * largest)
    {
        let (way, tip) = (force.normalize_or_zero(), centre + force / largest * LONGEST);
        ui.line(centre, tip, 4.5, Color::PANEL.fade(0.7));
        ui.pointer(tip, way, 8.5, Color::PANEL.fade(0.7));
        ui.line(centre, tip, 2.2, color);
        ui.pointer(tip, way, 6.0, color);

        let text = format!("{name} {}", kilonewtons(force.length()));
        let size = ui.pill_size(&text, LABEL);
        let side = if way.x < left_below { -1.0 } else { 1.0 };
        let at = |side: f32, down: f32| {
            let reach = ((tip.x - centre.x) * side + 10.0).max(body.w / 2.0 + 12.0) + size.x / 2.0;
            ui.clamped_to_window(centred(vec2(centre.x + side * reach, tip.y + down), size), 4.0)
        };
        let mut places =
            [0.0, 30.0, -30.0, 60.0, -60.0].into_iter().flat_map(|down| [at(side, down), at(-side, down)]);
        if let Some(area) = places.find(|&area| ui.distance_to_reserved(area) > 2.0) {
            ui.keep_clear(area);
            ui.pill(&text, area.center(), LABEL.color(color));
        }
    }
}

fn kilonewtons(force: f32) -> String {
    if force < 10_000.0 {
        format!("{:.2} kN", force / 1000.0)
    } else {
        format!("{} kN", thousands(force / 1000.0))
    }
}
