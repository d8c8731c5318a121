//! Writes a compact GIF, by using a palette for each shot and an ordered dither, and by storing only the pixels that
//! change.

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use macroquad::math::Vec3;

use super::palette::{Palette, Rgb, point};
use super::screenshot::Size;

/// The transparent index, which leaves a pixel as it was. The palette uses all the indices below it.
const UNCHANGED: u8 = 255;
/// In each frame, a pixel accumulates any error beyond `ERROR_TOLERANCE`, and it is repainted when the total reaches
/// `REPAINT_ERROR`. A large change therefore shows at once, and a small one soon after. Both are in 8-bit colour
/// levels.
const ERROR_TOLERANCE: f32 = 4.0;
const REPAINT_ERROR: f32 = 12.0;
/// The range of the dither, in 8-bit colour levels.
const DITHER: f32 = 6.0;
const BAYER: [[f32; 2]; 2] = [[-0.5, 0.17], [0.5, -0.17]];

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    size: Size,
    shown: Vec<Shown>,
}

#[derive(Clone)]
struct Shown {
    /// What the pixel was meant to be when it was last painted.
    color: Vec3,
    error: f32,
}

const UNPAINTED: Shown = Shown { color: Vec3::ZERO, error: f32::INFINITY };

impl GifWriter {
    /// The most colours that a palette may have.
    pub const COLORS: usize = UNCHANGED as usize;

    pub fn new(size: Size) -> Result<Self> {
        let mut encoder = Encoder::new(Vec::new(), size.width, size.height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNPAINTED; usize::from(size.width) * usize::from(size.height)];
        Ok(Self { encoder, size, shown })
    }

    /// Starts a new shot, so that the next frame repaints every pixel.
    pub fn cut(&mut self) {
        self.shown.fill(UNPAINTED);
    }

    /// Adds a frame that is shown for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &[Rgb], palette: &Palette, delay: u16) -> Result<()> {
        let width = usize::from(self.size.width);
        let paint = |(at, (&wanted, shown)): (usize, (&Rgb, &mut Shown))| {
            let color = point(wanted);
            shown.error =
                (shown.error + (color - shown.color).abs().max_element() - ERROR_TOLERANCE).max(0.0);
            if shown.error < REPAINT_ERROR {
                return UNCHANGED;
            }
            *shown = Shown { color, error: 0.0 };
            palette.nearest(color + DITHER * BAYER[at / width % 2][at % width % 2]) as u8
        };
        let indices: Vec<_> = pixels.iter().zip(&mut self.shown).enumerate().map(paint).collect();
        let Size { width, height } = self.size;
        // Pad the palette with one more entry, so that `UNCHANGED` is a valid index.
        let colors = [palette.bytes(), vec![0; 3]].concat();
        let frame = Frame::from_palette_pixels(width, height, indices, colors, Some(UNCHANGED));
        Ok(self.encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}
