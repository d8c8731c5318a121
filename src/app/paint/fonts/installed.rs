//! Finds a letter among the installed fonts. This reads the disk, so it runs on its own thread.

use ab_glyph::{Font, FontRef, VariableFont};
use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};

use super::{Letter, Shape};

/// The usual sans-serif families of Linux, Windows and macOS. The ones that look most like B612 come first.
const PREFERRED: [&str; 8] = [
    "Noto Sans",
    "Segoe UI",
    "Lucida Grande",
    "DejaVu Sans",
    "Noto Sans CJK SC",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "WenQuanYi Micro Hei",
];

pub(super) struct InstalledFonts {
    database: Database,
    /// The faces in the order to try them, for regular text and for bold.
    orders: [Vec<ID>; 2],
}

impl InstalledFonts {
    pub fn list() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self::of(database)
    }

    fn of(database: Database) -> Self {
        let orders = [false, true].map(|bold| {
            // Skip hidden fonts, because `.LastResort` on macOS has a placeholder for every letter.
            let mut faces: Vec<_> = database.faces().filter(|face| !family(face).starts_with('.')).collect();
            faces.sort_by_key(|face| rank(face, weight(bold)));
            faces.iter().map(|face| face.id).collect()
        });
        Self { database, orders }
    }

    /// Returns the letter from the best font that has it. Each font file is memory-mapped only while it is checked.
    pub fn find(&self, letter: Letter) -> Option<Shape> {
        let look = |&face| self.database.with_face_data(face, |file, index| read(file, index, letter))?;
        self.orders[usize::from(letter.bold)].iter().find_map(look)
    }
}

fn weight(bold: bool) -> Weight {
    if bold { Weight::BOLD } else { Weight::NORMAL }
}

fn family(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

/// The sort key for a face. The best face has the lowest key.
fn rank(face: &FaceInfo, wanted: Weight) -> impl Ord {
    let is_plain = face.style == Style::Normal && face.stretch == Stretch::Normal && !face.monospaced;
    let preference = PREFERRED.iter().position(|&name| name == family(face)).unwrap_or(PREFERRED.len());
    let is_sans = family(face).contains("Sans");
    (!is_plain, preference, !is_sans, face.weight.0.abs_diff(wanted.0), &face.post_script_name)
}

fn read(file: &[u8], index: u32, letter: Letter) -> Option<Shape> {
    let mut font = FontRef::try_from_slice_and_index(file, index).ok()?;
    let glyph = Some(font.glyph_id(letter.character)).filter(|glyph| glyph.0 != 0)?;
    font.set_variation(b"wght", weight(letter.bold).0.into());
    // A damaged or bitmap font can list a letter but have no outline for it. Only spaces and joiners may lack one.
    let is_blank = |shape: &Shape| {
        letter.character.is_whitespace() || (shape.advance == 0.0 && !letter.character.is_alphanumeric())
    };
    Shape::of(&font, glyph).filter(|shape| shape.outline.is_some() || is_blank(shape))
}

#[cfg(test)]
mod tests {
    use super::super::typeface::{BOLD, REGULAR, Typeface};
    use super::*;

    fn curves(shape: Option<Shape>) -> Option<String> {
        Some(format!("{:?}", shape?.outline?.curves))
    }

    #[test]
    fn a_letter_comes_from_the_nearest_weight_and_a_broken_font_is_passed_over() {
        let mut database = Database::new();
        for file in [&REGULAR[..3000], BOLD, REGULAR] {
            database.load_font_data(file.into());
        }
        let fonts = InstalledFonts::of(database);
        for bold in [false, true] {
            let (found, typeface) = (fonts.find(Letter { character: 'é', bold }), Typeface::get(bold));
            assert_eq!(curves(found).unwrap(), curves(typeface.shape(typeface.glyph('é').unwrap())).unwrap());
            assert!(fonts.find(Letter { character: 'Ж', bold }).is_none());
        }
        assert!(InstalledFonts::of(Database::new()).find(Letter { character: 'é', bold: true }).is_none());
    }

    #[test]
    #[ignore = "needs installed fonts with Cyrillic and Chinese letters"]
    fn the_installed_fonts_have_what_b612_lacks() {
        let fonts = InstalledFonts::list();
        for (character, bold) in "ЖёŁźİğ月着".chars().zip([false, true].into_iter().cycle()) {
            assert!(curves(fonts.find(Letter { character, bold })).is_some(), "{character}");
        }
    }
}
