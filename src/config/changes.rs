//! What differs between two configs.

use toml::{Table, Value};

use super::Config;
use super::keys::KEYS;
use super::kind::brief;

impl Config {
    /// `key: old → new` for each key that differs, in the order of the defaults.
    pub(crate) fn changes_to(&self, new: &Self) -> Vec<String> {
        let (old, new) = (self.table(), new.table());
        let pairs = KEYS.iter().map(|key| (key.name, value(&old, key.name), value(&new, key.name)));
        pairs.filter(|(_, old, new)| old != new).map(|(name, old, new)| describe(name, old, new)).collect()
    }
}

fn value<'a>(table: &'a Table, name: &str) -> Option<&'a Value> {
    let (section, key) = name.split_once('.')?;
    table.get(section)?.get(key)
}

/// A list may be long, so only its length or its first change is quoted.
fn describe(name: &str, old: Option<&Value>, new: Option<&Value>) -> String {
    if let (Some(Value::Array(old)), Some(Value::Array(new))) = (old, new)
        && old.len() == new.len()
        && let Some(index) = old.iter().zip(new).position(|(old, new)| old != new)
    {
        return format!("{name}, item {}: {} → {}", index + 1, brief(&old[index]), brief(&new[index]));
    }
    let quote = |value: Option<&Value>| match value {
        None => "none".into(),
        Some(Value::Array(items)) => format!("{} items", items.len()),
        Some(value) => brief(value),
    };
    format!("{name}: {} → {}", quote(old), quote(new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_value_has_its_old_and_new() {
        let old = Config::default().with(["terrain.points=[[0,99],[200,0]]", "start.x=700"]).unwrap();
        let new =
            old.with(["world.gravity=1.62", "terrain.points=[[0,99],[210,0]]", "look.sky=day"]).unwrap();
        let point = "terrain.points, item 2: [200.0, 0.0] → [210.0, 0.0]";
        assert_eq!(
            old.changes_to(&new),
            ["world.gravity: 9.81 → 1.62", point, "look.sky: \"dusk\" → \"day\""]
        );
        assert_eq!(
            old.changes_to(&Config::default()),
            ["terrain.points: 2 items → none", "start.x: 700 → none"]
        );
        assert!(old.changes_to(&old).is_empty());
    }
}
