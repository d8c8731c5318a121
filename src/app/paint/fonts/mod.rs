//! The fonts: the built-in B612, and the installed fonts for any letters that B612 lacks.

mod fallback;
mod installed;
mod typeface;

use ab_glyph::{Font, FontRef, GlyphId, Outline, OutlinedGlyph, PxScaleFactor};

use fallback::{Fallback, GlyphLookup};
use typeface::{MISSING, Typeface};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Letter {
    pub character: char,
    pub bold: bool,
}

/// How far a letter moves the pen, in fractions of the font size.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// The adjustment before the letter is drawn.
    pub kerning: f32,
    pub advance: f32,
}

/// A letter's outline and width. It owns its data, so the font's file need not stay open.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    /// How far the letter moves the pen, as a fraction of the font size.
    pub advance: f32,
    /// The letter's curves, or `None` for a space.
    outline: Option<Outline>,
    units_per_em: f32,
}

impl Shape {
    fn of(font: &FontRef, glyph: GlyphId) -> Option<Self> {
        let units_per_em = font.units_per_em()?;
        let advance = font.h_advance_unscaled(glyph) / units_per_em;
        Some(Self { advance, outline: font.outline(glyph), units_per_em })
    }

    /// Scales the outline to a font size in pixels, ready to be rasterised with the pen at the origin.
    pub fn at_size(self, pixels: f32) -> Option<OutlinedGlyph> {
        let scale = pixels / self.units_per_em;
        let scale = PxScaleFactor { horizontal: scale, vertical: scale };
        Some(OutlinedGlyph::new(GlyphId(0).with_scale(pixels), self.outline?, scale))
    }
}

/// The fonts in use. The default is B612 alone, which gives the same picture on every machine.
#[derive(Default)]
pub(super) struct Fonts {
    fallback: Option<Fallback>,
}

impl Fonts {
    pub fn with_installed() -> Self {
        Self { fallback: Some(Fallback::to_installed_fonts()) }
    }

    pub fn begin_frame(&mut self) {
        if let Some(fallback) = &mut self.fallback {
            fallback.collect();
        }
    }

    /// The spacing of each character in `text`. Only pairs of B612's own letters are kerned.
    pub fn spacings(&self, text: &str, bold: bool) -> impl Iterator<Item = Spacing> {
        let (typeface, mut previous) = (Typeface::get(bold), None);
        text.chars().map(move |character| {
            let glyph = typeface.glyph(character);
            let pair = std::mem::replace(&mut previous, glyph).zip(glyph);
            let advance = match glyph {
                Some(glyph) => typeface.advance(glyph),
                None => self.search(Letter { character, bold }, |search| match search {
                    GlyphLookup::Found(shape) => shape.advance,
                    GlyphLookup::Pending | GlyphLookup::Missing => typeface.advance(MISSING),
                }),
            };
            Spacing { kerning: pair.map_or(0.0, |(left, right)| typeface.kerning(left, right)), advance }
        })
    }

    /// The shape of a letter, or `None` while it is being searched for. A letter that no font has is drawn as a box.
    pub fn shape(&self, letter: Letter) -> Option<Shape> {
        let typeface = Typeface::get(letter.bold);
        match typeface.glyph(letter.character) {
            Some(glyph) => typeface.shape(glyph),
            None => self.search(letter, |search| match search {
                GlyphLookup::Pending => None,
                GlyphLookup::Found(shape) => Some(shape.clone()),
                GlyphLookup::Missing => typeface.shape(MISSING),
            }),
        }
    }

    fn search<T>(&self, letter: Letter, read: impl FnOnce(&GlyphLookup) -> T) -> T {
        match &self.fallback {
            Some(fallback) if !letter.character.is_control() => fallback.look_up(letter, read),
            _ => read(&GlyphLookup::Missing),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width(fonts: &Fonts, text: &str, bold: bool) -> f32 {
        fonts.spacings(text, bold).map(|spacing| spacing.kerning + spacing.advance).sum()
    }

    fn kerning(pair: &str, bold: bool) -> f32 {
        Fonts::default().spacings(pair, bold).last().unwrap().kerning
    }

    #[test]
    fn pairs_are_kerned_as_the_font_says() {
        for bold in [false, true] {
            assert_eq!(["Fa", "//", "Dt", "HH"].map(|pair| kerning(pair, bold)), [-0.05, -0.1, 0.05, 0.0]);
        }
    }

    #[test]
    fn a_readout_keeps_its_width_whatever_its_digits() {
        let fonts = Fonts::default();
        for (bold, beside) in (' '..='~').chain(['−', '°', '×']).flat_map(|c| [(false, c), (true, c)]) {
            let with = |digit| width(&fonts, &format!("{beside}{digit}{beside}"), bold);
            assert!(('1'..='9').all(|digit| with(digit) == with('0')), "beside {beside}");
        }
    }

    #[test]
    fn a_foreign_letter_is_blank_until_it_is_found_and_a_box_if_it_is_not() {
        let has_only_zhe = Fallback::new(|requests, answers| {
            let typeface = Typeface::get(false);
            for letter in requests {
                let glyph = typeface.glyph('W').filter(|_| letter.character == 'Ж');
                answers.send((letter, glyph.and_then(|glyph| typeface.shape(glyph)))).unwrap();
            }
        });
        let mut fonts = Fonts { fallback: Some(has_only_zhe) };
        let curves = |fonts: &Fonts, character| {
            fonts.shape(Letter { character, bold: false }).map(|shape| format!("{:?}", shape.outline))
        };
        assert_eq!([curves(&fonts, 'Ж'), curves(&fonts, '月')], [None, None]);
        while curves(&fonts, '月').is_none() {
            std::thread::yield_now();
            fonts.begin_frame();
        }
        assert_eq!(curves(&fonts, 'Ж'), curves(&fonts, 'W'));
        assert_eq!(width(&fonts, "Ж", false), width(&fonts, "W", false));
        assert_eq!(curves(&fonts, '月'), curves(&Fonts::default(), 'Ж'));
    }
}
