//! Constants that are being edited: each value is in range, but the shapes may be ones that the rules refuse.

use toml::{Table, Value};

use super::changes::lookup;
use super::keys::KEYS;
use super::kind::Kind;
use super::kind::list::{FieldDefault, ROCKS};
use super::{
    Config, ConfigConflict, ConfigError, Constants, ItemFault, Layer, check_toml_size, consistency, stack,
};

/// Why some constants are not a valid config.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InvalidConfig {
    /// A value is out of range, or a list has a bad item, whose index is given.
    Value {
        key: &'static str,
        item: Option<usize>,
        fault: ItemFault,
    },
    Conflict(ConfigConflict),
}

impl Constants {
    /// Reads a file over the defaults as usual, except that a rock may cross itself and the values may conflict.
    pub(crate) fn read_unchecked(source: &str, text: &str) -> Result<Self, ConfigError> {
        let unchecked = || {
            check_toml_size(text).ok()?;
            let mut table: Table = text.parse().ok()?;
            let rocks = table.remove("rocks").unwrap_or(Value::Array(Vec::new()));
            let validate = |(index, rock)| ROCKS.validate_item(index, rock).ok()?.try_into().ok();
            let rocks =
                rocks.as_array().filter(|rocks| rocks.len() <= ROCKS.most)?.iter().enumerate().map(validate);
            let rest = stack::overlay([Layer::from_table(source, &table).ok()?]).ok()?;
            Some(Self { rocks: rocks.collect::<Option<_>>()?, ..rest })
        };
        // On failure, run the usual reader, which gives a proper message and line number.
        unchecked().map_or_else(|| stack::resolve([Layer::parse(source, text)?]), Ok)
    }

    /// Edits `text`, which loads as `self`, with the smallest changes that make it load as `wanted`.
    #[cfg(feature = "cli")]
    pub(crate) fn rewrite(&self, text: &str, wanted: &Self) -> Result<String, ConfigError> {
        const SOURCE: &str = "the edited text";
        check_toml_size(text).map_err(|cause| ConfigError::new(SOURCE, cause.to_string()))?;
        let counts = |it: &Self| [it.pads.len(), it.currents.len(), it.gates.len(), it.loads.len()];
        let adds_items = counts(wanted).into_iter().zip(counts(self)).any(|(new, old)| new > old);
        let table = if adds_items { Self::short_table } else { Self::table };
        let (goal, mut text, mut present) = (table(wanted), text.to_owned(), self.clone());
        // A second pass may be needed, because an edit can change a value that the file leaves out. For example, a
        // pad's default name depends on its place in the list.
        for _ in 0..2 {
            let edited = super::edit_toml(&text, &table(&present), &goal);
            text = edited.map_err(|cause| ConfigError::new(SOURCE, cause.message().into()))?;
            present = Self::read_unchecked(SOURCE, &text)?;
            if present == *wanted {
                return Ok(text);
            }
        }
        Err(ConfigError::new(SOURCE, "it would not load as what is shown".into()))
    }

    /// The values as a table, without the fields of list items that have their default values.
    fn short_table(&self) -> Table {
        let mut table = self.table();
        for key in KEYS {
            let (Kind::List(list), Some(Value::Array(items))) = (&key.kind, table.get_mut(key.name)) else {
                continue;
            };
            let is_usual = |name: &str, value: &Value| {
                let default = list.fields.iter().find(|field| field.name == name).map(|field| &field.default);
                matches!(default, Some(&FieldDefault::Number(usual)) if value.as_float() == Some(usual))
            };
            for item in items.iter_mut().filter_map(Value::as_table_mut) {
                item.retain(|name, value| !is_usual(name, value));
            }
        }
        table
    }

    /// Runs every check that a config file gets, and returns the valid config.
    pub(crate) fn check(&self) -> Result<Config, InvalidConfig> {
        let table = self.table();
        for key in KEYS {
            let Some(value) = lookup(&table, key.name) else { continue };
            let refusal = |item, fault| InvalidConfig::Value { key: key.name, item, fault };
            match &key.kind {
                Kind::List(list) => list.validate(value).map_err(|bad| refusal(bad.item, bad.fault)),
                kind => kind.validate(value).map_err(|expected| refusal(None, ItemFault::BadValue(expected))),
            }?;
        }
        consistency::check(self).map_err(InvalidConfig::Conflict)?;
        Ok(Config::of(self.clone()))
    }
}
