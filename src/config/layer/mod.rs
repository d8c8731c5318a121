//! One source of settings, read and checked key by key.

mod size;
mod text;
mod unknown;

use std::path::Path;

use serde::{Deserialize, Deserializer, de};
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml::{Spanned, Table, Value};

use super::error::{ConfigError, Place};
use super::keys::{KEYS, Key};
use super::kind::{GroundPoints, Kind};
use super::limits::{MAX_CURRENTS, MAX_PADS, MAX_ROCK_POINTS, MAX_ROCKS, MAX_SIDE};
use super::quote::{brief, shorten};
use size::Pieces;
pub(crate) use size::check_toml_size;
pub(crate) use text::read_text;
use text::{as_text, syntax_error};
use unknown::{is_section, unknown_key};

/// Some keys and their values, from a file, a text or a `KEY=VALUE` pair.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub(super) settings: Vec<Setting>,
}

#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub key: &'static Key,
    pub value: Value,
    pub place: Place,
    /// Where each item of a list was written, if it came from a text.
    items: Vec<ItemLines>,
}

#[derive(Clone, Debug)]
struct ItemLines {
    first: usize,
    fields: Vec<(String, usize)>,
}

impl Setting {
    /// Where an item of this setting's list was written.
    pub fn place_of(&self, item: usize) -> Place {
        place_in(&self.place, &self.items, Some(item), None)
    }

    /// Completes `terrain.points`, which so far holds only its first piece, by reading the later pieces from `text`.
    fn add_later_points(&mut self, pieces: &Pieces, text: &str) -> Result<(), ConfigError> {
        let mut points = GroundPoints::default();
        let refuse =
            |expected| self.place.error(format!("{} = {}: {expected}", self.key.name, brief(&self.value)));
        points.validate(&self.value).map_err(refuse)?;
        for piece in pieces.later_points() {
            // The added bracket takes the place of the byte before the piece, so error offsets start one byte early.
            let list = format!("[{}]", &text[piece.clone()]).parse();
            points
                .validate(&list.map_err(|cause| syntax_error(&self.place, text, piece.start - 1, &cause))?)
                .map_err(refuse)?;
        }
        self.value = points.into_value();
        Ok(())
    }
}

fn place_in(list: &Place, items: &[ItemLines], item: Option<usize>, field: Option<&str>) -> Place {
    let Some(lines) = item.and_then(|item| items.get(item)) else { return list.clone() };
    let own = lines.fields.iter().find(|(name, _)| Some(name.as_str()) == field);
    list.on_line(own.map_or(lines.first, |&(_, line)| line))
}

/// The line numbers of a list's items and of their fields, for as many items as a message could name.
fn item_lines(list: &DeValue, text: &str) -> Vec<ItemLines> {
    const MAX_ITEMS: usize = 256;
    let Some(items) = list.as_array() else { return Vec::new() };
    let breaks: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line = |offset: usize| 1 + breaks.partition_point(|&at| at < offset);
    let lines = items.iter().take(MAX_ITEMS).map(|item| {
        let fields = item.get_ref().as_table().into_iter().flatten();
        ItemLines {
            first: line(item.span().start),
            fields: fields.map(|(name, _)| (name.get_ref().to_string(), line(name.span().start))).collect(),
        }
    });
    lines.collect()
}

impl Layer {
    /// Reads a TOML file of at most 4 MB.
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        Self::parse(&path.display().to_string(), &read_text(path)?)
    }

    /// Reads the bytes of a TOML file. Error messages refer to it as `source`.
    pub(crate) fn from_bytes(source: &str, bytes: &[u8]) -> Result<Self, ConfigError> {
        Self::parse(source, as_text(&Place::whole(source), bytes)?)
    }

    /// Reads TOML text. Error messages refer to it as `source`.
    pub fn parse(source: &str, text: &str) -> Result<Self, ConfigError> {
        let file = Place::whole(source);
        let pieces = Pieces::of(text).map_err(|cause| {
            file.at(text.as_bytes(), cause.offset).error(format!(
                "{cause}; a world has at most {MAX_SIDE} heights, {MAX_PADS} pads, {MAX_CURRENTS} currents, and \
                 {MAX_ROCKS} rocks with {MAX_ROCK_POINTS} points in all"
            ))
        })?;
        let document = pieces.document();
        let table = DeTable::parse(&document).map_err(|cause| syntax_error(&file, &document, 0, &cause))?;
        let mut layer = Self::default();
        layer.gather("", table.into_inner(), &file, &document)?;
        let points = layer.settings.iter_mut().find(|setting| matches!(setting.key.kind, Kind::Points));
        points.map_or(Ok(()), |points| points.add_later_points(&pieces, text))?;
        Ok(layer)
    }

    /// Reads `KEY=VALUE`, as `--set` takes it. The value is TOML, or else a bare word.
    pub fn set(pair: &str) -> Result<Self, ConfigError> {
        let place = Place::whole("--set");
        let (name, text) = pair.split_once('=').ok_or_else(|| {
            place.error(format!("`{}` must be KEY=VALUE, such as world.gravity=1.62", shorten(pair)))
        })?;
        let value = text.trim().parse().unwrap_or_else(|_| Value::from(text.trim()));
        let mut layer = Self::default();
        layer.add(name.trim(), &value, &place, Vec::new())?;
        Ok(layer)
    }

    /// Takes values that have no lines to point at, such as those stored in a replay.
    pub(crate) fn from_table(source: &str, table: &Table) -> Result<Self, ConfigError> {
        let mut layer = Self::default();
        for (name, value) in table {
            layer.add(name, value, &Place::whole(source), Vec::new())?;
        }
        Ok(layer)
    }

    fn gather(&mut self, prefix: &str, table: DeTable, file: &Place, text: &str) -> Result<(), ConfigError> {
        for (name, value) in table {
            let place = file.at(text.as_bytes(), name.span().start);
            let name = format!("{prefix}{}", name.get_ref());
            let span = value.span();
            match value.into_inner() {
                DeValue::Table(section) if is_section(&name) => {
                    self.gather(&format!("{name}."), section, file, text)?;
                }
                value => {
                    let items = item_lines(&value, text);
                    let value = Value::deserialize(ValueDeserializer::from(Spanned::new(span, value)))
                        .map_err(|cause| syntax_error(file, text, 0, &cause))?;
                    self.add(&name, &value, &place, items)?;
                }
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        name: &str,
        value: &Value,
        place: &Place,
        items: Vec<ItemLines>,
    ) -> Result<(), ConfigError> {
        if let Some(section) = value.as_table().filter(|_| is_section(name)) {
            return section
                .iter()
                .try_for_each(|(key, value)| self.add(&format!("{name}.{key}"), value, place, Vec::new()));
        }
        let key = KEYS.iter().find(|key| key.name == name);
        let key = key.ok_or_else(|| place.error(unknown_key(name, value)))?;
        let value = match &key.kind {
            Kind::List(list) => list.validate(value).map_err(|bad| {
                place_in(place, &items, bad.item, bad.field.as_deref()).error(list.describe(&bad))
            })?,
            kind => kind
                .validate(value)
                .map_err(|expected| place.error(format!("{name} = {}: {expected}", brief(value))))?,
        };
        self.settings.push(Setting { key, value, place: place.clone(), items });
        Ok(())
    }
}

/// Reads a layer from a map with the shape of a config file. Error messages refer to it as `config`.
impl<'de> Deserialize<'de> for Layer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_table("config", &Table::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
