//! The game's icon: the rocket on its flame, against the dusk.

use macroquad::miniquad::conf::Icon;

use crate::app::paint::{Color, Vec2, vec2};
use crate::app::view::Palette;
use crate::config::Sky;

/// The number of samples along each side of a pixel, for antialiasing.
const SAMPLES: usize = 3;

pub(in crate::app) fn icon() -> Icon {
    let mut icon = Icon { small: [0; _], medium: [0; _], big: [0; _] };
    for bytes in [&mut icon.small[..], &mut icon.medium, &mut icon.big] {
        paint(bytes);
    }
    icon
}

/// Fills a square of RGBA pixels.
pub(in crate::app) fn paint(bytes: &mut [u8]) {
    let (side, dusk) = ((bytes.len() / 4).isqrt(), Palette::of(Sky::Dusk));
    for (index, pixel) in bytes.chunks_exact_mut(4).enumerate() {
        let samples = (0..SAMPLES * SAMPLES).map(|sample| {
            let (x, y) =
                (index % side * SAMPLES + sample % SAMPLES, index / side * SAMPLES + sample / SAMPLES);
            color_at((vec2(x as f32, y as f32) + 0.5) / (side * SAMPLES) as f32, &dusk)
        });
        let sum = samples.fold(Color::CLEAR, |sum, color| sum + color);
        pixel.copy_from_slice(&sum.fade(1.0 / (SAMPLES * SAMPLES) as f32).bytes());
    }
}

/// The icon's colour at a position whose coordinates run from 0 to 1, rightwards and downwards.
fn color_at(at: Vec2, dusk: &Palette) -> Color {
    let (off_axis, down) = ((at.x - 0.5).abs(), at.y);
    let flame = 0.085 * (0.86 - down) / 0.26;
    match down {
        _ if ((at - 0.5).abs() - 0.32).max(Vec2::ZERO).length() > 0.18 => Color::CLEAR,
        0.1..0.2 if off_axis < 0.07 => dusk.shaded,
        0.2..0.6 if off_axis < 0.07 => Color::TEXT,
        0.46..0.68 if (off_axis - 0.06 - 0.7 * (down - 0.46)).abs() < 0.028 => Color::TEXT,
        0.6..0.86 if off_axis < flame => Color::FLAME_INNER.mix(Color::WHITE, 1.0 - off_axis / flame),
        0.83..0.9 if off_axis < 0.3 => Color::PANEL,
        0.88.. => dusk.shallows,
        _ => dusk.sky_at(0.15 + 0.85 * down),
    }
}
