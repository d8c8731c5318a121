//! The forces on the rocket, as labelled arrows on one scale.

use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::view::{Camera, place};
use crate::app::widgets::{Ui, centred, thousands};
use crate::flight::Forces;
use crate::flight::collision::Scene;

/// The arrow of the largest force that could act now, in points.
const LONGEST: f32 = 120.0;
const LABEL: TextStyle = TextStyle::STRONG.sized(13.0);

/// The labels keep `sides` points away from the left and right edges, where the panels are.
pub(super) fn draw(ui: &mut Ui, scene: &Scene, camera: &Camera, sides: f32) {
    let (config, rocket) = (scene.world.config(), &scene.rocket);
    let Forces { weight, engine, thrusters, drag } = Forces::on(rocket, config, scene.world.wind(scene.time));
    let arrows = [
        ("engine", engine, Color::FLAME_INNER),
        ("weight", weight, Color::TEXT),
        ("thrusters", thrusters, Color::SAFE),
        ("drag", drag, Color::hex(0x9fd8ff)),
    ]
    .map(|(name, [x, y], color)| (name, place(x, -y), color));
    let largest = arrows.iter().map(|arrow| arrow.1.length()).fold(config.rocket.thrust as f32, f32::max);

    // A rocket that is out of the picture leaves its arrows at the side.
    let centre = camera.at(place(rocket.x, rocket.y)).max(Vec2::ZERO).min(ui.size);
    let clear = (0.5 * config.rocket.width as f32 * camera.zoom).min(60.0) + 8.0;
    let mut labels: Vec<Rect> = Vec::new();
    for (name, force, color) in arrows.into_iter().filter(|arrow| arrow.1.length() > 0.001 * largest) {
        let (way, tip) = (force.normalize_or_zero(), centre + force / largest * LONGEST);
        ui.line(centre, tip, 4.5, Color::PANEL.fade(0.7));
        ui.pointer(tip, way, 8.5, Color::PANEL.fade(0.7));
        ui.line(centre, tip, 2.2, color);
        ui.pointer(tip, way, 6.0, color);

        let text = format!("{name} {}", kilonewtons(force.length()));
        let size = vec2(ui.measure(&text, LABEL) + 1.3 * LABEL.size, 1.9 * LABEL.size);
        let is_left = if name == "drag" { way.x < 0.7 } else { way.x < -0.3 };
        let side = if is_left { -1.0 } else { 1.0 };
        let reach = ((tip.x - centre.x) * side + 10.0).max(clear) + size.x / 2.0;
        let margin = size / 2.0 + vec2(sides, 0.0);
        let at = vec2(centre.x + side * reach, tip.y).max(margin).min(ui.size - margin);
        let mut label = centred(at, size);
        while labels.iter().any(|placed| placed.overlaps(&label)) {
            label.y += 2.0;
        }
        ui.pill(&text, label.center(), LABEL.color(color));
        labels.push(label);
    }
}

fn kilonewtons(force: f32) -> String {
    if force < 10_000.0 {
        format!("{:.2} kN", force / 1000.0)
    } else {
        format!("{} kN", thousands(force / 1000.0))
    }
}
