//! The editor's model: a config and its text, the edits that change them, and the file that they are saved in.
//! It knows no window. `docs/making/editor.md` explains it.

mod decks;
mod document;
mod edit;
mod field;
mod ground;
mod handle;
mod layout;
mod outline;
mod part;
mod presets;
mod review;
mod scale;
mod session;
#[cfg(test)]
mod tests;

pub(crate) use document::Document;
pub(crate) use edit::Edit;
pub(crate) use field::{Field, Owner};
pub(crate) use handle::Handle;
pub(crate) use layout::Layout;
pub(crate) use outline::{nearest_on_side, rock_from_stroke};
pub(crate) use part::Part;
pub(crate) use presets::PresetKind;
pub(crate) use review::{Fault, Review};
pub(crate) use session::{News, Offer, Origin, SaveAs, Session};

/// A place in the world, m.
pub(crate) type Point = [f64; 2];

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Without the stray digits that adding decimals leaves, and within the range of a coordinate.
fn tidy(metres: f64) -> f64 {
    let most = crate::config::Constants::MAX_COORDINATE;
    ((metres * 1e6).round() / 1e6).clamp(-most, most) + 0.0
}

/// To so many significant digits.
fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}
