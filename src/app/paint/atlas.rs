//! The texture atlas. It holds the sprites, and each letter at the exact pixel size at which it is shown.

use std::collections::HashMap;

use ab_glyph::OutlinedGlyph;
use macroquad::math::{Rect, Vec2, vec2};

use super::fonts::{Fonts, Letter};
use super::patch::Patch;
use super::sprites::{self, SPRITE_ROWS};

pub(super) const WIDTH: usize = 2048;
pub(super) const HEIGHT: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SizedLetter {
    pub letter: Letter,
    /// The font size, in quarters of a pixel.
    pub quarters: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// The glyph's bounds relative to the pen position on the baseline, in pixels.
    pub area: Rect,
    pub uv: Rect,
}

pub(super) struct Atlas {
    /// The glyphs rasterised so far. The value is `None` for a letter with nothing to draw.
    glyphs: HashMap<SizedLetter, Option<Glyph>>,
    pub patches: Vec<Patch>,
    /// Letters are packed in rows. The next one goes at `left` and `top`, and the next row starts at `next_row`.
    left: usize,
    top: usize,
    next_row: usize,
    full: bool,
}

impl Atlas {
    /// The texture coordinates of a plain white texel, which solid shapes use.
    pub const SOLID: Vec2 = vec2(4.0 / WIDTH as f32, 4.0 / HEIGHT as f32);

    /// What the texture holds from the start.
    pub fn fixed_patches() -> Vec<Patch> {
        let mut patches = sprites::bake();
        patches.push(Patch::new([0, 0, 8, 8], |_, _| [255; 2]));
        patches
    }

    pub fn new() -> Self {
        let (top, next_row) = (SPRITE_ROWS, SPRITE_ROWS);
        Self { glyphs: HashMap::new(), patches: Vec::new(), left: 0, top, next_row, full: false }
    }

    pub fn uv(place: [usize; 4]) -> Rect {
        let [left, top, width, height] = place.map(|pixels| pixels as f32);
        Rect::new(left / WIDTH as f32, top / HEIGHT as f32, width / WIDTH as f32, height / HEIGHT as f32)
    }

    /// Clears the letters if they fill the texture or are `outdated`. Call this only between frames.
    pub fn make_room(&mut self, outdated: bool) {
        if self.full || outdated {
            self.glyphs.clear();
            (self.left, self.top, self.next_row, self.full) = (0, SPRITE_ROWS, SPRITE_ROWS, false);
        }
    }

    /// Finds or rasterises a glyph. Returns `None` for a space, for a letter whose font is still being searched for,
    /// and for one that does not fit in the texture in this frame.
    pub fn glyph(&mut self, sized: SizedLetter, fonts: &Fonts) -> Option<Glyph> {
        if let Some(&glyph) = self.glyphs.get(&sized) {
            return glyph;
        }
        let outlined = fonts.shape(sized.letter)?.at_size(sized.quarters as f32 / 4.0);
        let glyph = outlined.and_then(|outlined| self.rasterise(&outlined));
        *self.glyphs.entry(sized).or_insert(glyph)
    }

    fn rasterise(&mut self, outlined: &OutlinedGlyph) -> Option<Glyph> {
        // A clear border keeps neighbours, and letters that were here before, from bleeding in.
        let ink = outlined.px_bounds();
        let area = Rect::new(ink.min.x - 1.0, ink.min.y - 1.0, ink.width() + 2.0, ink.height() + 2.0);
        let (width, height) = (area.w as usize, area.h as usize);
        let place = self.allocate(width, height)?;
        let mut coverage = vec![0.0; width * height];
        outlined.draw(|x, y, covered| coverage[(y as usize + 1) * width + x as usize + 1] = covered);
        // Light text on a dark background looks thin unless its edge pixels are made more opaque.
        self.patches.push(Patch::new(place, |x, y| [(coverage[y * width + x].powf(0.8) * 255.0) as u8; 2]));
        Some(Glyph { area, uv: Self::uv(place) })
    }

    fn allocate(&mut self, width: usize, height: usize) -> Option<[usize; 4]> {
        // A letter this large can never fit. Marking the atlas as full would only clear the other letters in every
        // frame.
        if width > WIDTH || height > HEIGHT - SPRITE_ROWS {
            return None;
        }
        if self.left + width > WIDTH {
            (self.left, self.top) = (0, self.next_row);
        }
        if self.top + height > HEIGHT {
            self.full = true;
            return None;
        }
        let place = [self.left, self.top, width, height];
        self.left += width;
        self.next_row = self.next_row.max(self.top + height);
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_texture_is_cleared_for_the_next_frame_and_a_giant_letter_does_not_fill_it() {
        let (mut atlas, fonts) = (Atlas::new(), Fonts::default());
        let w =
            |pixels: u32| SizedLetter { letter: Letter { character: 'W', bold: true }, quarters: 4 * pixels };
        assert!(atlas.glyph(w(9000), &fonts).is_none() && !atlas.full);
        let left_out = (400..500).find(|&pixels| atlas.glyph(w(pixels), &fonts).is_none()).unwrap();
        atlas.make_room(false);
        assert!(atlas.glyph(w(left_out), &fonts).is_some());
    }
}
