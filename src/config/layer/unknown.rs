//! The message for a key or a section that does not exist.

use std::collections::BTreeSet;

use toml::Value;

use crate::config::keys::KEYS;
use crate::config::kind::Kind;
use crate::config::nearest;
use crate::config::quote::{brief, shorten};

fn sections() -> impl Iterator<Item = &'static str> {
    KEYS.iter().filter_map(|key| Some(key.name.split_once('.')?.0))
}

/// The list whose name was probably meant by a singular, such as `pads` for `pad`.
fn list_meant_by(name: &str) -> Option<&'static str> {
    let lists = KEYS.iter().filter(|key| matches!(key.kind, Kind::List(_)));
    lists.map(|key| key.name).find(|list| list.strip_suffix('s') == Some(name))
}

pub(super) fn is_section(name: &str) -> bool {
    sections().any(|section| section == name)
}

pub(super) fn unknown_key(name: &str, value: &Value) -> String {
    let name = shorten(name);
    if let Some(table) = value.as_table().filter(|_| !name.contains('.')) {
        return unknown_section(&name, table);
    }
    format!("{name} = {}: {}", brief(value), advice(&name))
}

fn advice(name: &str) -> String {
    if is_section(name) {
        return format!("[{name}] is a section, which takes keys and no value");
    }
    if let Some(list) = list_meant_by(name) {
        return format!("there is no such key; did you mean {list}?");
    }
    let keys = || KEYS.iter().map(|key| key.name);
    if let Some((whole, part)) = name.rsplit_once('.').filter(|(whole, _)| keys().any(|key| key == *whole)) {
        return format!("{whole} is set as a whole, so {part} cannot be set by itself");
    }
    let is_impulse = ["isp", "impulse"].iter().any(|word| name.to_lowercase().ends_with(word));
    match nearest(name, keys()) {
        Some(meant) if is_impulse => format!(
            "there is no such key; did you mean {meant}? It is in m/s: the specific impulse in seconds times 9.81"
        ),
        Some(meant) => format!("there is no such key; did you mean {meant}?"),
        None => {
            "there is no such key; `hoverslam config init FILE` writes a file that explains them all".into()
        }
    }
}

fn unknown_section(name: &str, table: &toml::Table) -> String {
    let sections: BTreeSet<_> = sections().collect();
    if let Some(list) = list_meant_by(name) {
        return format!("[{name}] is not a section; did you mean [[{list}]]?");
    }
    let Some(meant) = nearest(name, sections.iter().copied()) else {
        return format!(
            "[{name}] is not a section; the sections are {}",
            Vec::from_iter(sections).join(", ")
        );
    };
    let example = KEYS
        .iter()
        .find(|key| table.keys().any(|inner| key.name == format!("{meant}.{inner}")))
        .map(|key| format!(", as in {}", key.name));
    format!("[{name}] is not a section; did you mean [{meant}]{}?", example.unwrap_or_default())
}
