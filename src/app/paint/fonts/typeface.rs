//! B612, which is built in, and its kerning.

use std::sync::{LazyLock, OnceLock};

use ab_glyph::FontRef;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId};

use super::Shape;

pub(super) const REGULAR: &[u8] = include_bytes!("../../../../assets/fonts/B612-Regular.otf");
pub(super) const BOLD: &[u8] = include_bytes!("../../../../assets/fonts/B612-Bold.otf");

/// The box that stands for a letter that no font has.
pub(super) const MISSING: GlyphId = GlyphId(0);

/// One weight of B612. Text is measured several times a frame, so the font's tables are cached in plain lists.
pub(super) struct Typeface {
    face: Face<'static>,
    outlines: FontRef<'static>,
    ascii: [Option<GlyphId>; 128],
    /// The advance of each glyph, as a fraction of the font size.
    advances: Vec<f32>,
    /// The kerning, indexed by the left glyph and then the right. Each row is read when it is first needed.
    kerning: Vec<OnceLock<Vec<f32>>>,
}

impl Typeface {
    pub fn get(bold: bool) -> &'static Self {
        static WEIGHTS: LazyLock<[Typeface; 2]> = LazyLock::new(|| [REGULAR, BOLD].map(Typeface::parse));
        &WEIGHTS[usize::from(bold)]
    }

    fn parse(bytes: &'static [u8]) -> Self {
        let face = Face::parse(bytes, 0).expect("the embedded fonts are valid");
        let advance = |glyph| f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        Self {
            outlines: FontRef::try_from_slice(bytes).expect("the embedded fonts are valid"),
            ascii: std::array::from_fn(|code| face.glyph_index(char::from(code as u8))),
            advances: glyphs(&face).map(|glyph| advance(glyph) / f32::from(face.units_per_em())).collect(),
            kerning: glyphs(&face).map(|_| OnceLock::new()).collect(),
            face,
        }
    }

    pub fn glyph(&self, character: char) -> Option<GlyphId> {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| self.face.glyph_index(character))
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.advances[usize::from(glyph.0)]
    }

    /// The extra room between two glyphs, as a fraction of the size. Most often it is 0 or less.
    pub fn kerning(&self, left: GlyphId, right: GlyphId) -> f32 {
        let row = self.kerning[usize::from(left.0)].get_or_init(|| self.read_kerning(left));
        row.get(usize::from(right.0)).copied().unwrap_or(0.0)
    }

    pub fn shape(&self, glyph: GlyphId) -> Option<Shape> {
        Shape::of(&self.outlines, ab_glyph::GlyphId(glyph.0))
    }

    /// The kerning between `left` and every glyph, or an empty list if it begins no pair. B612's GPOS table holds only
    /// these pairs.
    fn read_kerning(&self, left: GlyphId) -> Vec<f32> {
        let lookups = self.face.tables().gpos.into_iter().flat_map(|gpos| gpos.lookups);
        let tables: Vec<_> = (lookups.flat_map(|lookup| lookup.subtables.into_iter()))
            .filter_map(|table| match table {
                PositioningSubtable::Pair(pairs) if pairs.coverage().contains(left) => Some(pairs),
                _ => None,
            })
            .collect();
        if tables.is_empty() {
            return Vec::new();
        }
        let units = |right| tables.iter().find_map(|pairs| adjustment(pairs, left, right)).unwrap_or(0);
        let em = f32::from(self.face.units_per_em());
        glyphs(&self.face).map(|right| f32::from(units(right)) / em).collect()
    }
}

fn glyphs(face: &Face) -> impl Iterator<Item = GlyphId> + use<> {
    (0..face.number_of_glyphs()).map(GlyphId)
}

/// The kerning of a pair of glyphs, in font units.
fn adjustment(pairs: &PairAdjustment, left: GlyphId, right: GlyphId) -> Option<i16> {
    let (of_left, _) = match pairs {
        PairAdjustment::Format1 { coverage, sets } => sets.get(coverage.get(left)?)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => {
            matrix.get((classes.0.get(left), classes.1.get(right)))?
        }
    };
    Some(of_left.x_advance)
}
