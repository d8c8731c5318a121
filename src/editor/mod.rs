//! The editor's model: a config and its text, the edits that change them, and the file that they are saved in. This
//! module does not use the window. `docs/making/editor.md` describes the editor.

mod brush;
mod clipping;
mod decks;
mod document;
mod edit;
mod field;
mod ground;
mod handle;
mod motion;
mod names;
mod numbers;
mod outline;
mod part;
mod placements;
mod practice;
mod presets;
mod removal;
mod review;
mod route;
mod scale;
mod session;
#[cfg(test)]
mod tests;
mod things;
mod transform;

pub(crate) use brush::Brush;
pub(crate) use clipping::Clipping;
pub(crate) use document::Document;
pub(crate) use edit::Edit;
pub(crate) use field::{Field, Owner};
pub(crate) use handle::Handle;
pub(crate) use motion::{MotionKind, Switch};
use numbers::{round_speed, significant, tidy};
pub(crate) use outline::rock_from_stroke;
pub(crate) use part::Part;
pub(crate) use placements::Placements;
pub(crate) use practice::PracticeStart;
pub(crate) use presets::PresetKind;
pub(crate) use review::{Problem, Review};
pub(crate) use route::line as route_line;
pub(crate) use session::{DiskResult, DraftOffer, Origin, SaveAs, Session};
pub(crate) use transform::{Transform, parts_within};
