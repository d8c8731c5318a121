//! Turns a scripted game's picture into pixels.

use std::str::FromStr;

use crate::app::paint::{Canvas, Gpu, Vec2, vec2};

/// The allowed widths and heights, in pixels. Every driver can render to a texture of these sizes.
const SIDES: std::ops::RangeInclusive<u16> = 64..=4096;

/// The size of a picture, in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub(super) fn pixels(self) -> Vec2 {
        vec2(self.width.into(), self.height.into())
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
        let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
        size.map(|(width, height)| Self { width, height }).ok_or_else(|| {
            format!("give a width and a height from {} to {}, such as 1280x720", SIDES.start(), SIDES.end())
        })
    }
}

/// Renders a canvas, and returns its RGB pixels with the top row first.
pub(super) fn screenshot(canvas: &mut Canvas, gpu: &Gpu) -> Vec<[u8; 3]> {
    let image = gpu.render(canvas, None).pixels();
    let rows = image.get_image_data().chunks(image.width()).rev();
    rows.flatten().map(|&[red, green, blue, _]| [red, green, blue]).collect()
}
