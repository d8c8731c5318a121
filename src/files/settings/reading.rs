//! Reads settings that a person may have typed. A bad value costs only that value, which falls back to its default.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Table, Value};

use super::{Action, FULL_VOLUME, Settings};
use crate::config::check_toml_size;
use crate::file_format::FormatError;

const MUSIC_VOLUME: &str = "music_volume";
pub(super) const KEYS: &str = "keys";
/// A longer text that is not TOML is no settings file with a slip in it.
const MOST_MENDED_BYTES: usize = 16_000;
const MOST_MENDED_LINES: usize = 200;
/// One setting, such as a list of keys, takes at most this many lines.
const MOST_LINES_A_SETTING: usize = 12;
/// An action has at most this many keys, which is more than a keyboard has.
const MOST_KEYS_READ: usize = 200;

/// The text with each line that is not TOML turned into a comment, and the table that it then holds.
/// It fails if that would leave nothing.
pub(super) fn parse_leniently(text: &str, faults: &mut Vec<String>) -> Result<(String, Table), FormatError> {
    check_toml_size(text).map_err(FormatError::damaged)?;
    let cause = match text.parse() {
        Ok(table) => return Ok((text.into(), table)),
        Err::<_, toml::de::Error>(cause) => cause,
    };
    let is_short = text.len() <= MOST_MENDED_BYTES && text.lines().count() <= MOST_MENDED_LINES;
    let lines: Vec<_> = text.split_inclusive('\n').filter(|_| is_short).collect();
    let (mut mended, mut table, mut done) = (String::new(), Table::new(), 0);
    while done < lines.len() {
        let with = |count: usize| mended.clone() + &lines[done..done + count].concat();
        let mut counts = 1..=MOST_LINES_A_SETTING.min(lines.len() - done);
        if let Some((count, read)) = counts.find_map(|count| Some((count, with(count).parse().ok()?))) {
            (mended, table, done) = (with(count), read, done + count);
        } else {
            let line = lines[done].trim_end();
            faults.push(format!(
                "line {}, `{}`, which is not valid TOML",
                done + 1,
                FormatError::one_line(line)
            ));
            mended += &format!("# {}{}", line.replace(char::is_control, " "), &lines[done][line.len()..]);
            done += 1;
        }
    }
    if table.is_empty() {
        let before = text.bytes().take(cause.span().map_or(0, |span| span.start));
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        return Err(FormatError::damaged(format!("line {line} is not valid TOML: {}", cause.message())));
    }
    Ok((mended, table))
}

/// The settings of every good value in the table. Each bad one adds a fault.
pub(super) fn settings_from(table: Table, faults: &mut Vec<String>) -> Settings {
    let mut good = Table::new();
    for (name, value) in table {
        let value = match standard_spelling(value) {
            Value::Table(keys) if name == KEYS => good_bindings(keys, faults).into(),
            other => other,
        };
        match check(&name, &value) {
            Ok(()) => drop(good.insert(name, value)),
            Err(cause) => faults.push(FormatError::one_line(format!("{name} = {value}: {cause}"))),
        }
    }
    let has_music_volume = good.contains_key(MUSIC_VOLUME);
    let settings = Settings::deserialize(good).unwrap_or_default();
    // Version 1 has one volume, and whoever turned that off wants no music either.
    let is_muted = settings.volume == 0 && !has_music_volume;
    if is_muted { Settings { music_volume: 0, ..settings } } else { settings }
}

/// What is wrong with one value, if anything is.
fn check(name: &str, value: &Value) -> Result<(), String> {
    let is_volume = value.as_integer().is_some_and(|volume| (0..=FULL_VOLUME.into()).contains(&volume));
    if ["volume", MUSIC_VOLUME].contains(&name) && !is_volume {
        return Err(format!("it must be a whole number from 0 to {FULL_VOLUME}"));
    }
    let alone = Table::from_iter([(name.into(), value.clone())]);
    Settings::deserialize(alone).map(drop).map_err(|cause| cause.message().into())
}

/// The most actions whose keys fit together. Where two clash, the earlier keeps its keys.
fn good_bindings(keys: Table, faults: &mut Vec<String>) -> Table {
    let mut given = Vec::new();
    for (action, value) in keys {
        let alone = Table::from_iter([(action.clone(), value.clone())]);
        match BTreeMap::<Action, Vec<String>>::deserialize(alone) {
            Ok(lists) if lists.values().all(|keys| keys.len() <= MOST_KEYS_READ) => {
                given.push((action, value))
            }
            Ok(_) => faults.push(format!("keys.{action} has over {MOST_KEYS_READ} keys")),
            Err(cause) => {
                faults.push(FormatError::one_line(format!("keys.{action} = {value}: {}", cause.message())))
            }
        }
    }
    // An action's keys can be right only beside another's, as when two swap. There are few, so each choice is tried.
    let chosen = |choice: usize| -> Table {
        given
            .iter()
            .rev()
            .enumerate()
            .filter(|(bit, _)| choice >> bit & 1 == 1)
            .map(|(_, pair)| pair.clone())
            .collect()
    };
    let everything = (1 << given.len()) - 1;
    let Err(cause) = check(KEYS, &chosen(everything).into()) else { return chosen(everything) };
    let fitting = (0..everything).filter(|&choice| check(KEYS, &chosen(choice).into()).is_ok());
    let good = chosen(fitting.max_by_key(|choice| choice.count_ones()).unwrap_or(0));
    let bad = given.iter().filter(|(action, _)| !good.contains_key(action));
    faults.extend(
        bad.map(|(action, value)| FormatError::one_line(format!("keys.{action} = {value}: {cause}"))),
    );
    good
}

/// `"High"` is as good as `"high"`, and `50.0` as `50`.
pub(super) fn standard_spelling(value: Value) -> Value {
    match value {
        Value::String(word) => word.to_lowercase().into(),
        Value::Float(number) if number.fract() == 0.0 => (number as i64).into(),
        other => other,
    }
}
