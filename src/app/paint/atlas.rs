//! The one texture: the sprites, and each letter at the very size in pixels at which it is shown.

use std::collections::HashMap;

use fontdue::{Font, FontSettings, Metrics};
use macroquad::math::{Rect, Vec2, vec2};

use super::sprites::{self, SPRITE_ROWS};

pub(super) const WIDTH: usize = 2048;
pub(super) const HEIGHT: usize = 1024;

const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/B612-Regular.otf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/B612-Bold.otf");

/// Pixels that are yet to be copied into the texture.
pub(super) struct Patch {
    /// Left, top, width and height.
    pub place: [usize; 4],
    pub rgba: Vec<u8>,
}

impl Patch {
    /// `texel` gives the premultiplied grey and the opacity.
    pub fn new(place: [usize; 4], texel: impl Fn(usize, usize) -> [u8; 2]) -> Self {
        let [_, _, width, height] = place;
        let texels = (0..width * height).map(|index| texel(index % width, index / width));
        Self { place, rgba: texels.flat_map(|[grey, opacity]| [grey, grey, grey, opacity]).collect() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Letter {
    pub character: char,
    pub bold: bool,
    /// Its size in quarters of a pixel.
    pub quarters: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// From the pen on the baseline, in pixels.
    pub area: Rect,
    pub uv: Rect,
}

pub(super) struct Atlas {
    fonts: [Font; 2],
    glyphs: HashMap<Letter, Glyph>,
    pub patches: Vec<Patch>,
    /// Letters are packed in rows: where the next goes, and where the next row starts.
    left: usize,
    top: usize,
    next_row: usize,
    full: bool,
}

impl Atlas {
    /// A place that is plain white, for shapes.
    pub const SOLID: Vec2 = vec2(4.0 / WIDTH as f32, 4.0 / HEIGHT as f32);

    pub fn new() -> Self {
        let font =
            |bytes| Font::from_bytes(bytes, FontSettings::default()).expect("the embedded fonts are valid");
        let mut patches = sprites::bake();
        patches.push(Patch::new([0, 0, 8, 8], |_, _| [255; 2]));
        let (top, next_row) = (SPRITE_ROWS, SPRITE_ROWS);
        Self {
            fonts: [REGULAR, BOLD].map(font),
            glyphs: HashMap::new(),
            patches,
            left: 0,
            top,
            next_row,
            full: false,
        }
    }

    pub fn uv(place: [usize; 4]) -> Rect {
        let [left, top, width, height] = place.map(|pixels| pixels as f32);
        Rect::new(left / WIDTH as f32, top / HEIGHT as f32, width / WIDTH as f32, height / HEIGHT as f32)
    }

    /// Forgets the letters, between frames, if they fill the texture or are `outdated`.
    pub fn make_room(&mut self, outdated: bool) {
        if self.full || outdated {
            self.glyphs.clear();
            (self.left, self.top, self.next_row, self.full) = (0, SPRITE_ROWS, SPRITE_ROWS, false);
        }
    }

    /// How far a letter moves the pen, as a share of its size.
    pub fn advance(&self, character: char, bold: bool) -> f32 {
        self.fonts[usize::from(bold)].metrics(character, 1.0).advance_width
    }

    /// `None` for the rest of a frame in which the texture fills up.
    pub fn glyph(&mut self, letter: Letter) -> Option<Glyph> {
        if let Some(glyph) = self.glyphs.get(&letter) {
            return Some(*glyph);
        }
        let font = &self.fonts[usize::from(letter.bold)];
        let (Metrics { width, height, xmin, ymin, .. }, coverage) =
            font.rasterize(letter.character, letter.quarters as f32 / 4.0);
        // A clear border keeps neighbours, and letters that were here before, from bleeding in.
        let (outer_width, outer_height) = (width + 2, height + 2);
        if self.left + outer_width > WIDTH {
            (self.left, self.top) = (0, self.next_row);
        }
        if self.top + outer_height > HEIGHT || outer_width > WIDTH {
            self.full = true;
            return None;
        }
        let place = [self.left, self.top, outer_width, outer_height];
        self.left += outer_width;
        self.next_row = self.next_row.max(self.top + outer_height);
        self.patches.push(Patch::new(place, |x, y| {
            let inside = (1..=width).contains(&x) && (1..=height).contains(&y);
            // Light text on a dark ground looks thin unless its edges are lifted.
            let covered = if inside { f32::from(coverage[(y - 1) * width + x - 1]) / 255.0 } else { 0.0 };
            [(covered.powf(0.8) * 255.0) as u8; 2]
        }));
        let corner = vec2(xmin as f32 - 1.0, -(ymin as f32) - height as f32 - 1.0);
        let area = Rect::new(corner.x, corner.y, outer_width as f32, outer_height as f32);
        let glyph = Glyph { area, uv: Self::uv(place) };
        self.glyphs.insert(letter, glyph);
        Some(glyph)
    }
}
