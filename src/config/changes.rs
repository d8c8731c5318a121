//! What differs between two configs.

use toml::{Table, Value};

use super::Config;
use super::keys::{Constants, KEYS, TerrainStyle};
use super::quote::brief;

/// The keys for a mission's seed, hints and thumbnail, which a replay has no use for.
pub(crate) const KEYS_LEFT_OUT_OF_REPLAYS: [&str; 4] =
    ["mission.seed", "mission.hints", "mission.picture_height", "mission.picture_time"];

impl Config {
    /// A line of the form `key: old → new` for each key that differs, in the order of the defaults.
    pub(crate) fn changes_to(&self, new: &Self) -> Vec<String> {
        let (old, new) = (self.table(), new.table());
        let pairs = KEYS.iter().map(|key| (key.name, lookup(&old, key.name), lookup(&new, key.name)));
        pairs.filter(|(_, old, new)| old != new).map(|(name, old, new)| describe(name, old, new)).collect()
    }

    /// Whether the same seed and controls give the same flight in both configs.
    pub(crate) fn has_same_flight(&self, other: &Self) -> bool {
        self.flight_only() == other.flight_only()
    }

    /// Whether both configs have the same flight and the same stars, so that their results can be compared.
    pub(crate) fn has_same_challenge(&self, other: &Self) -> bool {
        self.challenge_only() == other.challenge_only()
    }

    /// The values that make this config's flight differ from the default one, by key.
    pub(crate) fn flight_changes(&self) -> Table {
        let (own, default) = (self.flight_only().table(), Self::default().table());
        let changed = KEYS.iter().filter(|key| lookup(&own, key.name) != lookup(&default, key.name));
        changed.filter_map(|key| Some((key.name.into(), lookup(&own, key.name)?.clone()))).collect()
    }

    /// A config file that holds only the version and the values that differ from the defaults.
    pub(crate) fn to_brief_toml(&self) -> String {
        let (mut own, default) = (self.table(), Self::default().table());
        own.retain(|name, section| {
            let Value::Table(keys) = section else { return true };
            keys.retain(|key, given| lookup(&default, &format!("{name}.{key}")) != Some(given));
            !keys.is_empty()
        });
        own.to_string()
    }

    pub(crate) fn all_keys() -> impl Iterator<Item = &'static str> {
        KEYS.iter().map(|key| key.name)
    }

    /// This config without the [`KEYS_LEFT_OUT_OF_REPLAYS`].
    pub(crate) fn for_replay(&self) -> Self {
        let mut constants = Constants::clone(self);
        KEYS_LEFT_OUT_OF_REPLAYS.into_iter().for_each(|key| _ = constants.set(key, None));
        Self::of(constants)
    }

    /// This config with only its flight and its stars kept. Everything else is reset to the default.
    pub(crate) fn challenge_only(&self) -> Self {
        let mut constants = Constants::clone(&self.flight_only());
        constants.mission.second_star.clone_from(&self.mission.second_star);
        constants.mission.third_star.clone_from(&self.mission.third_star);
        Self::of(constants)
    }

    /// This config with the defaults in every section that does not affect a flight.
    fn flight_only(&self) -> Self {
        let Constants { cannon, look, mission, .. } = Constants::clone(&Self::default());
        let mut flown = Constants { cannon, look, mission, props: Vec::new(), ..Constants::clone(self) };
        flown.rocks.iter_mut().for_each(|rock| rock.material = None);
        flown.loads.iter_mut().for_each(|load| load.look = None);
        // These values mean the same as leaving the key out, so drop them to make such configs compare equal.
        flown.boat.present.take_if(|present| *present);
        flown.terrain.style.take_if(|style| *style == TerrainStyle::Coast);
        Self::of(flown)
    }
}

/// Looks up a key such as `world.gravity` or `pads` in a config's table.
pub(super) fn lookup<'a>(table: &'a Table, name: &str) -> Option<&'a Value> {
    match name.split_once('.') {
        Some((section, key)) => table.get(section)?.get(key),
        None => table.get(name),
    }
}

/// Describes the change to one key. A list may be long, so only its length or its first change is quoted.
fn describe(name: &str, old: Option<&Value>, new: Option<&Value>) -> String {
    if let (Some(Value::Array(old)), Some(Value::Array(new))) = (old, new)
        && old.len() == new.len()
        && let Some(index) = old.iter().zip(new).position(|(old, new)| old != new)
    {
        if let (Value::Table(old), Value::Table(new)) = (&old[index], &new[index])
            && let Some(field) = old.keys().chain(new.keys()).find(|&field| old.get(field) != new.get(field))
        {
            return describe(&format!("{name}, item {}, {field}", index + 1), old.get(field), new.get(field));
        }
        return format!("{name}, item {}: {} → {}", index + 1, brief(&old[index]), brief(&new[index]));
    }
    let quote = |value: Option<&Value>| match value {
        None => "none".into(),
        Some(Value::Array(items)) if items.len() == 1 => "1 item".into(),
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

    #[test]
    fn a_change_within_a_pad_or_a_rock_is_named() {
        let with = |pads: &str, y: u32| {
            let rocks = format!("rocks=[{{points=[[0,300],[9,300],[5,{y}]]}}]");
            Config::default().with([format!("pads=[{pads}]"), rocks]).unwrap()
        };
        let rock = "rocks, item 1, points, item 3: [5.0, 310.0] → [5.0, 320.0]";
        let old = with("{x=400,width=60}", 310);
        assert_eq!(old.changes_to(&with("{x=400,width=50}", 320)), ["pads, item 1, width: 60 → 50", rock]);
        assert_eq!(old.changes_to(&with("", 310)), ["pads: 1 item → none"]);
    }
}
