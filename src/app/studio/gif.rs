//! Makes a small GIF of smooth pictures: one palette, an ordered dither, and only what changes in each frame.

use std::collections::BTreeMap;

use anyhow::Result;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::lens::Size;

type Rgb = [u8; 3];

/// The index that leaves a pixel as it was. The palette takes all those below it.
const UNCHANGED: u8 = 255;
/// A pixel is painted again once it is this far from what it should be, in levels of any channel.
const TOLERANCE: u8 = 12;
/// The span of the dither, in levels.
const DITHER: f32 = 7.0;
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// How often each colour is seen.
#[derive(Default)]
pub(super) struct Census(BTreeMap<Rgb, u32>);

impl Census {
    pub fn count(&mut self, pixels: &[Rgb]) {
        for pixel in pixels {
            *self.0.entry(pixel.map(|level| level & !3 | 2)).or_default() += 1;
        }
    }

    /// Common colours count for less than their number, or the sky would leave none for the lights and text.
    fn palette(&self) -> NeuQuant {
        let samples = self.0.iter().flat_map(|(&[red, green, blue], &count)| {
            std::iter::repeat_n([red, green, blue, 255], f64::from(count).powf(0.7) as usize)
        });
        NeuQuant::new(1, UNCHANGED.into(), &samples.flatten().collect::<Vec<_>>())
    }
}

pub(super) struct Reel {
    encoder: Encoder<Vec<u8>>,
    palette: NeuQuant,
    size: Size,
    /// What each pixel was meant to be when it was last painted.
    shown: Vec<Option<Rgb>>,
}

impl Reel {
    pub fn new(size: Size, census: &Census) -> Result<Self> {
        let palette = census.palette();
        let mut encoder = Encoder::new(Vec::new(), size.width, size.height, &palette.color_map_rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            palette,
            size,
            shown: vec![None; usize::from(size.width) * usize::from(size.height)],
        })
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, pixels: &[Rgb], delay: u16) -> Result<()> {
        let width = usize::from(self.size.width);
        let paint = |(at, (&wanted, shown)): (usize, (&Rgb, &mut Option<Rgb>))| {
            let is_near = |old: Rgb| (0..3).all(|channel| old[channel].abs_diff(wanted[channel]) < TOLERANCE);
            if shown.is_some_and(is_near) {
                return UNCHANGED;
            }
            *shown = Some(wanted);
            let nudge = DITHER * (f32::from(BAYER[at / width % 4][at % width % 4]) / 15.0 - 0.5);
            let [red, green, blue] = wanted.map(|level| (f32::from(level) + nudge).round() as u8);
            self.palette.index_of(&[red, green, blue, 255]) as u8
        };
        let indices = pixels.iter().zip(&mut self.shown).enumerate().map(paint).collect();
        self.write(self.size, indices, delay)
    }

    /// Holds the last picture for `delay` more.
    pub fn finish(mut self, delay: u16) -> Result<Vec<u8>> {
        self.write(Size { width: 1, height: 1 }, vec![UNCHANGED], delay)?;
        Ok(self.encoder.into_inner()?)
    }

    fn write(&mut self, size: Size, indices: Vec<u8>, delay: u16) -> Result<()> {
        let frame = Frame::from_indexed_pixels(size.width, size.height, indices, Some(UNCHANGED));
        Ok(self.encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?)
    }
}
