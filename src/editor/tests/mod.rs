//! Tests the editor's model without a screen.

mod brush;
mod edits;
mod files;
mod properties;
mod things;

use toml::Value;

use super::document::Revision;
use super::{Document, Edit, Field, Owner, Part, Placements, Review};
use crate::config::{Config, Constants, Layer};

const CAVE: &str = include_str!("../../../examples/ice-cave.toml");
const NEW: &str = include_str!("../../../assets/editor/new.toml");
const MINE: &str = include_str!("../../../examples/core-run.toml");

fn open(text: &str) -> Document {
    Document::new(Revision::read("a test", text.into()).unwrap())
}

fn load(text: &str) -> Option<Config> {
    Layer::parse("a test", text).and_then(|layer| Config::resolve([layer])).ok()
}

fn layout_of(config: &Constants) -> Option<Placements> {
    Review::of(config).flight.as_ref().map(Placements::of)
}

fn set(owner: Owner, name: &str, value: impl Into<Value>) -> Edit {
    let field: Field = owner.fields().find(|field| field.declared.name == name).unwrap();
    Edit::Set(field, Some(value.into()))
}

impl Document {
    fn text(&self) -> &str {
        self.revision().text().unwrap()
    }

    fn try_edit(&mut self, edit: &Edit, layout: &Placements) -> Result<Vec<Part>, String> {
        let mut config = Constants::clone(self.shown());
        let part = edit.apply(&mut config, layout)?;
        self.preview(config);
        self.commit();
        Ok(part)
    }

    /// Makes an edit that must succeed.
    #[track_caller]
    fn make(&mut self, edit: Edit) -> &mut Self {
        self.try_edit(&edit, &layout_of(self.shown()).unwrap()).unwrap();
        self
    }
}
