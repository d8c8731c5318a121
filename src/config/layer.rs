//! One source of settings, read and checked key by key.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml::{Table, Value};

use super::error::{ConfigError, Place};
use super::keys::{KEYS, Key};
use super::kind::{Kind, brief, shorten};
use super::unknown::{is_section, unknown_key};

/// The largest config file, in bytes: room for the heights of the widest world.
const MAX_FILE_BYTES: u64 = 4_000_000;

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
    /// Where an item of its list was written.
    pub fn place_of(&self, item: usize) -> Place {
        place_in(&self.place, &self.items, Some(item), None)
    }
}

fn place_in(list: &Place, items: &[ItemLines], item: Option<usize>, field: Option<&str>) -> Place {
    let Some(lines) = item.and_then(|item| items.get(item)) else { return list.clone() };
    let own = lines.fields.iter().find(|(name, _)| Some(name.as_str()) == field);
    list.on_line(own.map_or(lines.first, |&(_, line)| line))
}

/// The lines of a list's items, as far as a message could name one.
fn item_lines(list: &DeValue, text: &str) -> Vec<ItemLines> {
    const MOST_ITEMS: usize = 256;
    let Some(items) = list.as_array() else { return Vec::new() };
    let breaks: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line = |offset: usize| 1 + breaks.partition_point(|&at| at < offset);
    let lines = items.iter().take(MOST_ITEMS).map(|item| {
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

    /// The bytes of a file. Messages call it `source`.
    pub(crate) fn from_bytes(source: &str, bytes: &[u8]) -> Result<Self, ConfigError> {
        Self::parse(source, as_text(&Place::whole(source), bytes)?)
    }

    /// Reads TOML text. Messages call it `source`.
    pub fn parse(source: &str, text: &str) -> Result<Self, ConfigError> {
        let file = Place::whole(source);
        let table = DeTable::parse(text).map_err(|cause| syntax_error(&file, text, &cause))?;
        let mut layer = Self::default();
        layer.gather("", table.get_ref(), &file, text)?;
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

    fn gather(&mut self, prefix: &str, table: &DeTable, file: &Place, text: &str) -> Result<(), ConfigError> {
        for (name, value) in table {
            let place = file.at(text.as_bytes(), name.span().start);
            let name = format!("{prefix}{}", name.get_ref());
            match value.get_ref().as_table() {
                Some(section) if is_section(&name) => {
                    self.gather(&format!("{name}."), section, file, text)?;
                }
                _ => {
                    let items = item_lines(value.get_ref(), text);
                    let value = Value::deserialize(ValueDeserializer::from(value.clone()))
                        .map_err(|cause| syntax_error(file, text, &cause))?;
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
            Kind::List(list) => list
                .admit(value)
                .map_err(|bad| place_in(place, &items, bad.item, bad.field.as_deref()).error(bad.problem))?,
            kind => kind
                .admit(value)
                .map_err(|right| place.error(format!("{name} = {}: {right}", brief(value))))?,
        };
        self.settings.push(Setting { key, value, place: place.clone(), items });
        Ok(())
    }
}

/// The text of a config file.
pub(crate) fn read_text(path: &Path) -> Result<String, ConfigError> {
    let file = Place::whole(&path.display().to_string());
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|opened| opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| file.error(format!("cannot read this config file: {cause}")))?;
    Ok(as_text(&file, &bytes)?.into())
}

fn as_text<'a>(file: &Place, bytes: &'a [u8]) -> Result<&'a str, ConfigError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let megabytes = MAX_FILE_BYTES / 1_000_000;
        return Err(file.error(format!("too large: a config file is at most {megabytes} MB")));
    }
    str::from_utf8(bytes).map_err(|cause| {
        file.at(bytes, cause.valid_up_to())
            .error("not UTF-8 text: a config file is TOML, saved with the UTF-8 encoding")
    })
}

fn syntax_error(file: &Place, text: &str, cause: &toml::de::Error) -> ConfigError {
    let Some(span) = cause.span() else {
        return file.error(format!("not valid TOML: {}", cause.message()));
    };
    let place = file.at(text.as_bytes(), span.start);
    let line = text.lines().nth(place.line.unwrap_or(1) - 1).unwrap_or_default().trim();
    let hint = typing_hint(line).map(|hint| format!("; {hint}")).unwrap_or_default();
    place.error(format!("`{}` is not valid TOML: {}{hint}", shorten(line), cause.message().trim()))
}

/// The likely cause, for the slips that a parser's own words do not explain.
fn typing_hint(line: &str) -> Option<&'static str> {
    let code = line.split('#').next().unwrap_or_default();
    let comma_in_number = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
    let is_bare_word = |value: &str| !value.is_empty() && value.chars().all(|c| c.is_ascii_alphabetic());
    if line.contains('\0') {
        Some("save the file as UTF-8 text")
    } else if line.contains('\r') {
        Some("lines must end with LF or CRLF, not CR alone")
    } else if code.contains(['“', '”', '‘', '’']) {
        Some("use straight quotes (\"), not curly ones")
    } else if code.contains(['−', '–']) {
        Some("use a plain hyphen (-) as the minus sign")
    } else if code.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        Some("it has a non-breaking space; use an ordinary one")
    } else if !code.contains('[') && code.as_bytes().windows(3).any(comma_in_number) {
        Some("a number takes a decimal point and no comma, like 9.81 or 22000")
    } else if code.split_once('=').is_some_and(|(_, value)| is_bare_word(value.trim())) {
        Some("in a file, a word goes in quotes, like \"tilt\"")
    } else if code.starts_with("```") {
        Some("leave out the Markdown fence")
    } else {
        None
    }
}
