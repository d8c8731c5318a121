//! The editor's model: a config and its text, the edits that change them, and the file that they are saved in. This
//! module does not use the window. `docs/making/editor.md` describes the editor.

mod decks;
mod document;
mod edit;
mod field;
mod ground;
mod handle;
mod numbers;
mod outline;
mod part;
mod part_edits;
mod placements;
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
use numbers::{round_speed, significant, tidy};
pub(crate) use outline::rock_from_stroke;
pub(crate) use part::Part;
pub(crate) use placements::Placements;
pub(crate) use presets::PresetKind;
pub(crate) use review::{Problem, Review};
pub(crate) use session::{DiskResult, DraftOffer, Origin, SaveAs, Session};
