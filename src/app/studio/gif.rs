//! Makes a small GIF of smooth pictures: a palette for each shot, an ordered dither, and only what changes in each frame.

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use macroquad::math::Vec3;

use super::palette::{Palette, Rgb, point};
use super::screenshot::Size;

/// The index that leaves a pixel as it was. The palette takes all those below it.
const UNCHANGED: u8 = 255;
/// A pixel that is wrong by more than the first runs up a debt in each frame, and is painted again when that
/// passes the second. So a large change shows at once, and a small one soon. In levels of a channel.
const UNSEEN: f32 = 4.0;
const MOST_DEBT: f32 = 12.0;
/// The span of the dither, in levels.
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
    debt: f32,
}

const UNPAINTED: Shown = Shown { color: Vec3::ZERO, debt: f32::INFINITY };

impl GifWriter {
    /// The most that a palette may have.
    pub const COLORS: usize = UNCHANGED as usize;

    pub fn new(size: Size) -> Result<Self> {
        let mut encoder = Encoder::new(Vec::new(), size.width, size.height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNPAINTED; usize::from(size.width) * usize::from(size.height)];
        Ok(Self { encoder, size, shown })
    }

    /// Has the next frame paint every pixel.
    pub fn cut(&mut self) {
        self.shown.fill(UNPAINTED);
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, pixels: &[Rgb], palette: &Palette, delay: u16) -> Result<()> {
        let width = usize::from(self.size.width);
        let paint = |(at, (&wanted, shown)): (usize, (&Rgb, &mut Shown))| {
            let color = point(wanted);
            shown.debt = (shown.debt + (color - shown.color).abs().max_element() - UNSEEN).max(0.0);
            if shown.debt < MOST_DEBT {
                return UNCHANGED;
            }
            *shown = Shown { color, debt: 0.0 };
            palette.nearest(color + DITHER * BAYER[at / width % 2][at % width % 2]) as u8
        };
        let indices: Vec<_> = pixels.iter().zip(&mut self.shown).enumerate().map(paint).collect();
        let Size { width, height } = self.size;
        // The palette is given its last entry, so that `UNCHANGED` is among its indices.
        let colors = [palette.bytes(), vec![0; 3]].concat();
        let frame = Frame::from_palette_pixels(width, height, indices, colors, Some(UNCHANGED));
        Ok(self.encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}
