//! The row of icons that shows how many lives a voyage has left.

use crate::app::paint::{Color, Vec2, vec2};
use crate::app::ui::Ui;
use crate::modes::voyage::LIVES;

/// The distance from one icon to the next, in points.
const LIFE_PITCH: f32 = 24.0;
pub(in crate::app::screens) const LIVES_WIDTH: f32 = LIFE_PITCH * LIVES as f32;

/// Draws a little craft for each life that is left, and a cross for each crash. The row starts at `left`.
pub(in crate::app::screens) fn draw_lives(ui: &mut Ui, left: Vec2, lives: u32) {
    for life in 0..LIVES {
        let at = left + vec2((life as f32 + 0.5) * LIFE_PITCH, 0.0);
        ui.blur(at, Vec2::splat(20.0), Color::PANEL.fade(0.45));
        if life >= lives {
            ui.mark(at, false);
            continue;
        }
        let hull = [vec2(0.0, -11.0), vec2(4.2, -4.0), vec2(4.2, 5.0), vec2(-4.2, 5.0), vec2(-4.2, -4.0)];
        ui.polygon(&hull.map(|corner| at + corner), Color::TEXT);
        for side in [vec2(-1.0, 1.0), Vec2::ONE] {
            let fin = [vec2(3.5, -1.0), vec2(8.5, 9.0), vec2(3.5, 5.0)];
            ui.polygon(&fin.map(|corner| at + corner * side), Color::TEXT);
        }
        let flame = [vec2(-2.4, 6.0), vec2(2.4, 6.0), vec2(0.0, 12.0)];
        ui.polygon(&flame.map(|corner| at + corner), Color::FLAME);
        ui.disc(at - vec2(0.0, 2.5), 1.9, Color::PANEL);
    }
}
