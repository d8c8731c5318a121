//! The art of the campaign screen.

mod chapter;
mod emblems;
mod far;

pub(crate) use chapter::ChapterView;
pub(crate) use emblems::draw_emblem;
