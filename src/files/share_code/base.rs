//! Base configs. A share code names one of these, and stores only the values that differ from it.
//!
//! A code must open as the same flight for ever, so the bases are frozen copies and not the current missions or
//! defaults. They are the lines of `assets/code-bases.txt`, which is append-only. Each line has a name, and then a JSON
//! object of the values that differ from the first line's. The first 43 lines come from version 0.2.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::config::{Config, KEYS_LEFT_OUT_OF_REPLAYS};
use crate::modes::mission::{DAILY, Date};
use crate::random::{Random, Stream};

const DEFAULTS: &str = "defaults";
/// The defaults and the 42 missions that `hs1.` codes name.
const LINES_OF_VERSION_0_2: usize = 43;

/// Config values by dotted key, as `--set` spells them.
pub(super) type Values = Map<String, Value>;

/// Names a base. A code stores the index of the variant, so the variants must never be reordered.
#[derive(Serialize, Deserialize)]
pub(super) enum Base {
    Defaults,
    /// The mission that had this id in version 0.2. Only `hs1.` codes use this variant.
    FirstMission(String),
    /// Version 0.2's daily flight for a date, given in days since 1970.
    Daily(u32),
    /// The line with this CRC-32. Unlike a line number, a checksum cannot match the wrong line in another release.
    Line(u32),
}

/// The text of a list of bases. This is [`Self::BUILT_IN`], except in the command that adds to the list.
#[derive(Clone, Copy)]
pub(crate) struct Bases<'a>(pub &'a str);

impl<'a> Bases<'a> {
    pub const BUILT_IN: Bases<'static> = Bases(include_str!("../../../assets/code-bases.txt"));

    /// Returns the list with a line appended for this mission, unless it already has an equivalent line.
    pub fn with(self, id: &str, config: &Config) -> String {
        let wanted = values(&config.for_replay());
        let is_listed = |line: &str| name_of(line) == id && for_replay(self.values_of(line)) == wanted;
        if self.0.lines().any(is_listed) {
            return self.0.into();
        }
        format!("{}{id} {}\n", self.0, json!(differences(&self.defaults(), &wanted)))
    }

    /// One of version 0.2's missions, with its seed.
    pub fn first_mission(self, id: &str) -> Option<Config> {
        Config::deserialize(Value::Object(self.values_of(self.line_of_version_0_2(id)?))).ok()
    }

    /// The bases that `config` may have been derived from. `id` is the id of its mission, if that is known.
    pub(super) fn candidates_for(self, config: &Config, id: Option<&str>) -> impl Iterator<Item = Base> {
        let name = config.mission.name.as_ref().map(|name| format!("\"mission.name\":{}", json!(name)));
        let is_like = move |line: &&str| {
            Some(name_of(line)) == id || name.as_ref().is_some_and(|name| line.contains(name))
        };
        let lines = self.0.lines().filter(is_like).map(|line| Base::Line(crc32fast::hash(line.as_bytes())));
        let daily = Date::of_daily(config).map(|date| Base::Daily(date.days()));
        [Base::Defaults].into_iter().chain(daily).chain(lines)
    }

    /// Returns a base's mission id and values, or `None` if this release does not have that base.
    pub(super) fn find(self, base: &Base) -> Option<(Option<&'a str>, Values)> {
        let line = match base {
            Base::Defaults => return Some((None, self.defaults())),
            Base::Daily(days) => {
                return Some((Some(DAILY), with_changes(self.defaults(), daily_of_version_0_2(*days))));
            }
            Base::FirstMission(id) => self.line_of_version_0_2(id)?,
            Base::Line(sum) => self.0.lines().find(|line| crc32fast::hash(line.as_bytes()) == *sum)?,
        };
        Some((Some(name_of(line)), for_replay(self.values_of(line))))
    }

    fn line_of_version_0_2(self, id: &str) -> Option<&'a str> {
        self.0.lines().take(LINES_OF_VERSION_0_2).find(|line| name_of(line) == id && id != DEFAULTS)
    }

    fn defaults(self) -> Values {
        parse(self.0.lines().next().unwrap_or_default())
    }

    fn values_of(self, line: &str) -> Values {
        with_changes(self.defaults(), parse(line))
    }
}

fn name_of(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

fn parse(line: &str) -> Values {
    serde_json::from_str(&line[name_of(line).len()..])
        .expect("the game writes each line, and a test reads them all")
}

fn for_replay(mut values: Values) -> Values {
    values.retain(|key, _| !KEYS_LEFT_OUT_OF_REPLAYS.contains(&key.as_str()));
    values
}

/// Flattens a config into dotted keys and values. Keys that are not set are left out.
pub(super) fn values(config: &Config) -> Values {
    let mut whole = json!(config);
    let mut take = |key: &str| whole.pointer_mut(&format!("/{}", key.replace('.', "/"))).map(Value::take);
    Config::all_keys().filter_map(|key| Some((key.into(), take(key)?))).collect()
}

/// The changes that turn `base` into `wanted`. A key that must be removed has the value `null`.
pub(super) fn differences(base: &Values, wanted: &Values) -> Values {
    let differing = base.keys().chain(wanted.keys()).filter(|&key| base.get(key) != wanted.get(key));
    differing.map(|key| (key.clone(), wanted.get(key).cloned().unwrap_or_default())).collect()
}

pub(super) fn with_changes(mut base: Values, changes: Values) -> Values {
    base.extend(changes);
    base.retain(|_, value| !value.is_null());
    base
}

/// A frozen copy of version 0.2's generator for the daily flight. Old codes depend on it, so it must never change.
fn daily_of_version_0_2(days: u32) -> Values {
    let date = Date::from_days(days);
    let mut random = Random::new(date.days().into(), Stream::Daily);
    let ranges = [(0, 3), (1, 3), (-12, 12), (0, 6), (1, 5), (100, 130), (2, 8), (40, 110)];
    let [sky, steering, wind, gusts, waves, length, speed, land_height] =
        ranges.map(|(low, high)| libm::floor(random.between(low.into(), f64::from(high + 1))));
    let (steering, by) = if steering == 1.0 { ("tilt", "Tilt steering") } else { ("thrusters", "Thrusters") };
    let briefing =
        format!("{date}, the same for everyone. {by}, {} m/s of wind and {waves} m waves.", wind.abs());
    let numbers = [
        ("terrain.land_height", land_height),
        ("sea.wave_height", waves),
        ("sea.wave_period", 9.0),
        ("wind.speed", wind),
        ("wind.gusts", gusts),
        ("boat.length", length),
        ("boat.speed", speed),
        ("rocket.fuel", 9000.0),
    ];
    let words = [
        ("mission.name", "Daily flight"),
        ("mission.briefing", &briefing),
        ("look.sky", ["dawn", "day", "dusk", "night"][sky as usize]),
        ("rocket.steering", steering),
    ];
    let numbers = numbers.into_iter().map(|(key, number)| (key.into(), json!(number)));
    numbers.chain(words.map(|(key, word)| (key.into(), json!(word)))).collect()
}
