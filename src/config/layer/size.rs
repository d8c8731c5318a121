//! Measures TOML text before it is built into tables, which take hundreds of bytes for each key and value.
//!
//! Only `terrain.points` can validly have more values than are safe to build at once. Its text is therefore cut into
//! pieces, which are read one after another.

use std::borrow::Cow;
use std::ops::Range;

use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Source};

/// The most keys in a text, counting each part of a dotted key. The largest valid config has about 3,000.
const MAX_KEYS: usize = 5_000;
/// The most lists and single values in one piece. The largest valid config has about 21,000 and 125,000.
const MAX_LISTS: usize = 25_000;
const MAX_VALUES: usize = 150_000;
const POINTS_PER_PIECE: usize = 10_000;
/// The deepest nesting. It matches the limit of the TOML library, which reports anything deeper as an error.
const MAX_DEPTH: u32 = 80;
/// The library reports only the first syntax error, so it is given no more than this much of the text after one.
const BYTES_AFTER_AN_ERROR: usize = 1_000;

/// A text has too many keys, lists or values. `offset` is the byte at which it passes the limit.
#[derive(Debug, thiserror::Error)]
#[error("too large: it has over {most} {what}")]
pub(crate) struct TooLarge {
    pub(super) offset: usize,
    most: usize,
    what: &'static str,
}

/// A text, and where its `terrain.points` are cut.
pub(super) struct Pieces<'a> {
    text: &'a str,
    /// The byte at which each piece after the first begins, and then the end of the list.
    cuts: Vec<usize>,
}

impl<'a> Pieces<'a> {
    pub fn of(text: &'a str) -> Result<Self, TooLarge> {
        let mut count = Count { text, points_per_piece: POINTS_PER_PIECE, ..Count::default() };
        let end =
            count.run().map_or(text.len(), |error| text.floor_char_boundary(error + BYTES_AFTER_AN_ERROR));
        match count.refusal {
            Some(refusal) if refusal.offset < end => Err(refusal),
            _ if end < text.len() => Self::of(&text[..end]),
            _ => Ok(Self { text, cuts: count.cuts }),
        }
    }

    /// The text with only the first piece of its points. Line breaks are kept, so that line numbers stay correct.
    pub fn document(&self) -> Cow<'a, str> {
        let [first, .., last] = self.cuts[..] else { return self.text.into() };
        let breaks = "\n".repeat(self.text[first..last].matches('\n').count());
        [&self.text[..first], &breaks, &self.text[last..]].concat().into()
    }

    /// The bytes of each later piece, which holds whole points and the commas after them.
    pub fn later_points(&self) -> impl Iterator<Item = Range<usize>> {
        self.cuts.windows(2).map(|pair| pair[0]..pair[1])
    }
}

/// Checks that the whole text is small enough to be built into tables at once.
pub(crate) fn check_toml_size(text: &str) -> Result<(), TooLarge> {
    let mut count = Count { text, points_per_piece: usize::MAX, ..Count::default() };
    count.run();
    count.refusal.map_or(Ok(()), Err)
}

#[derive(Default)]
struct Count<'a> {
    text: &'a str,
    points_per_piece: usize,
    keys: usize,
    /// The counts of the first piece, which is the document, and of the later piece that is being read.
    pieces: [PieceCount; 2],
    /// The first key of the last table header, the first key of this line, and the last key.
    section: Option<&'a str>,
    first_key: Option<&'a str>,
    last_key: &'a str,
    /// How many lists are open.
    depth: usize,
    /// How many points have begun, while `terrain.points` is being read.
    points: Option<usize>,
    cuts: Vec<usize>,
    refusal: Option<TooLarge>,
}

#[derive(Clone, Copy, Default)]
struct PieceCount {
    lists: usize,
    values: usize,
}

impl Count<'_> {
    /// Counts the whole text, and returns the byte offset of its first syntax error, if it has one.
    fn run(&mut self) -> Option<usize> {
        let (tokens, mut error) = (Source::new(self.text).lex().into_vec(), None::<ParseError>);
        let mut note = |event| self.note(event);
        parse_document(&tokens, &mut RecursionGuard::new(&mut note, MAX_DEPTH), &mut error);
        self.end_points(self.text.len());
        Some(error?.unexpected()?.start())
    }

    fn note(&mut self, event: Event) {
        let offset = event.span().start();
        match event.kind() {
            EventKind::SimpleKey => {
                self.last_key = self.text[offset..event.span().end()].trim_matches(['"', '\'']);
                self.first_key.get_or_insert(self.last_key);
                self.keys += 1;
            }
            // A dot with no key after it is an error, and the library makes up an empty key for it.
            EventKind::KeySep if self.text[event.span().end()..].starts_with('.') => self.keys += 1,
            EventKind::StdTableClose | EventKind::ArrayTableClose => self.section = self.first_key,
            EventKind::Newline if self.depth == 0 => self.first_key = None,
            EventKind::ArrayOpen => {
                self.open_list(offset);
                self.piece().lists += 1;
            }
            EventKind::ArrayClose => {
                self.depth = self.depth.saturating_sub(1);
                if self.depth == 0 {
                    self.end_points(offset);
                }
            }
            EventKind::InlineTableOpen => self.piece().lists += 1,
            EventKind::Scalar => self.piece().values += 1,
            _ => {}
        }
        let PieceCount { lists, values } = *self.piece();
        let counts =
            [(self.keys, MAX_KEYS, "keys"), (lists, MAX_LISTS, "lists"), (values, MAX_VALUES, "values")];
        if let Some((_, most, what)) = counts.into_iter().find(|&(count, most, _)| count > most) {
            self.refusal.get_or_insert(TooLarge { offset, most, what });
        }
    }

    fn open_list(&mut self, offset: usize) {
        let is_terrain_points =
            self.section.or(self.first_key) == Some("terrain") && self.last_key == "points";
        match (self.depth, &mut self.points) {
            (0, _) if is_terrain_points && self.cuts.is_empty() => self.points = Some(0),
            (1, Some(points)) => {
                if *points > 0 && points.is_multiple_of(self.points_per_piece) {
                    self.cuts.push(offset);
                    self.pieces[1] = PieceCount::default();
                }
                *points += 1;
            }
            _ => {}
        }
        self.depth += 1;
    }

    fn piece(&mut self) -> &mut PieceCount {
        &mut self.pieces[usize::from(self.points.is_some() && !self.cuts.is_empty())]
    }

    fn end_points(&mut self, offset: usize) {
        if self.points.take().is_some() && !self.cuts.is_empty() {
            self.cuts.push(offset);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::config::{Config, Layer};

    fn read(text: &str) -> Result<Config, String> {
        Layer::parse("big", text)
            .and_then(|layer| Config::resolve([layer]))
            .map_err(|error| error.to_string())
    }

    /// Makes `per_metre` points for each metre of the default world.
    fn points(per_metre: u32) -> Vec<[f64; 2]> {
        let point = |index: u32| [f64::from(index) / f64::from(per_metre), f64::from(index * 7 % 23)];
        (0..1280 * per_metre).map(point).collect()
    }

    fn lines(points: &[[f64; 2]]) -> String {
        points.iter().map(|[x, y]| format!("[{x},{y}], # a\n")).collect()
    }

    #[test]
    fn points_that_are_read_in_pieces_are_all_there_however_their_key_is_written() {
        let points = points(20);
        for form in [
            "terrain.points = [LIST]",
            "[terrain]\n'points' = [LIST]",
            "terrain = { water_level = 60, points = [LIST] }",
        ] {
            let config = read(&form.replace("LIST", &lines(&points))).unwrap();
            assert!(config.terrain.points.as_ref() == Some(&points), "{form}");
        }
    }

    #[test]
    fn a_mistake_in_a_later_piece_or_after_the_points_is_given_its_place() {
        let list = lines(&points(20));
        for (rest, place) in [
            ("[1,2]]", "big:1: terrain.points = "),
            ("[1,2]]", "point 25601 has x = 1"),
            ("[1280,,2]]", "big:25601: `[1280,,2]]`"),
            ("]\nworld.gravity = -1", "big:25602: world.gravity"),
        ] {
            let error = read(&format!("terrain.points = [{list}{rest}")).unwrap_err();
            assert!(error.contains(place), "{error}");
        }
    }

    #[test]
    fn more_points_than_any_world_can_use_are_thinned_to_the_same_ground() {
        let points = points(160);
        let config = read(&format!("terrain.points = [{}]", lines(&points))).unwrap();
        assert!(config.terrain.points.as_ref().unwrap().len() <= 2 * 1281);
        let middles: Vec<_> = points.iter().filter(|[x, _]| x.fract() == 0.5).map(|[_, y]| *y).collect();
        assert!(config.given_ground() == Some(middles));
    }

    #[test]
    fn too_many_keys_or_values_are_refused_before_they_are_built() {
        let keys = format!("\n{}", "a.b.c.d = 1\n".repeat(6000));
        assert!(
            read(&keys).unwrap_err().starts_with("big:1252: too large: it has over 5000 keys; a world has")
        );
        for key in ["terrain.heights", "terrain.points", "rocks"] {
            let error = read(&format!("{key} = [{}]", "0,".repeat(200_001))).unwrap_err();
            assert!(error.contains("over 150000 values"), "{error}");
        }
    }
}
