//! A letter as curves, and as pixels.

use ab_glyph::{Font, FontRef, GlyphId, Outline, OutlinedGlyph, PxScaleFactor};

/// It borrows nothing from its font's file.
#[derive(Clone, Debug)]
pub(in crate::app::paint) struct Shape {
    /// How far it moves the pen, as a fraction of the size.
    pub advance: f32,
    /// A space has none.
    pub(super) outline: Option<Outline>,
    units_per_em: f32,
}

impl Shape {
    pub(super) fn of(font: &FontRef, glyph: GlyphId) -> Option<Self> {
        let units_per_em = font.units_per_em()?;
        let advance = font.h_advance_unscaled(glyph) / units_per_em;
        Some(Self { advance, outline: font.outline(glyph), units_per_em })
    }

    /// Ready to be rasterised at a size in pixels, with the pen at the origin.
    pub fn at_size(self, pixels: f32) -> Option<OutlinedGlyph> {
        let scale = pixels / self.units_per_em;
        let scale = PxScaleFactor { horizontal: scale, vertical: scale };
        Some(OutlinedGlyph::new(GlyphId(0).with_scale(pixels), self.outline?, scale))
    }
}
