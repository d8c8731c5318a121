//! Reads settings that may have been edited by hand. An invalid value falls back to its default, and the rest are kept.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Table, Value};

use super::{Action, Level, Settings};
use crate::config::check_toml_size;
use crate::file_format::FormatError;

const MUSIC_VOLUME: &str = "music_volume";
pub(super) const KEYS: &str = "keys";
/// The size limits for repairing invalid TOML. A larger text is unlikely to be a settings file with a typo in it.
const MAX_REPAIRED_BYTES: usize = 16_000;
const MAX_REPAIRED_LINES: usize = 200;
/// The most lines that one setting, such as a list of keys, may span in a file that is being repaired.
const MAX_LINES_PER_SETTING: usize = 12;
/// The most keys that the file may list for one action. This is more than a keyboard has.
const MAX_KEYS_IN_FILE: usize = 200;

/// Parses TOML, commenting out any invalid lines, and returns the repaired text and its table. Fails if the text is
/// invalid and no setting can be recovered from it.
pub(super) fn parse_leniently(text: &str, faults: &mut Vec<String>) -> Result<(String, Table), FormatError> {
    check_toml_size(text).map_err(FormatError::damaged)?;
    let cause = match text.parse() {
        Ok(table) => return Ok((text.into(), table)),
        Err::<_, toml::de::Error>(cause) => cause,
    };
    let is_short = text.len() <= MAX_REPAIRED_BYTES && text.lines().count() <= MAX_REPAIRED_LINES;
    let lines: Vec<_> = text.split_inclusive('\n').filter(|_| is_short).collect();
    let (mut repaired, mut table, mut done) = (String::new(), Table::new(), 0);
    while done < lines.len() {
        let with = |count: usize| repaired.clone() + &lines[done..done + count].concat();
        let mut counts = 1..=MAX_LINES_PER_SETTING.min(lines.len() - done);
        if let Some((count, read)) = counts.find_map(|count| Some((count, with(count).parse().ok()?))) {
            (repaired, table, done) = (with(count), read, done + count);
        } else {
            let line = lines[done].trim_end();
            faults.push(format!(
                "line {}, `{}`, which is not valid TOML",
                done + 1,
                FormatError::one_line(line)
            ));
            repaired += &format!("# {}{}", line.replace(char::is_control, " "), &lines[done][line.len()..]);
            done += 1;
        }
    }
    if table.is_empty() {
        let before = text.bytes().take(cause.span().map_or(0, |span| span.start));
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        return Err(FormatError::damaged(format!("line {line} is not valid TOML: {}", cause.message())));
    }
    Ok((repaired, table))
}

/// Builds settings from the valid values in the table. Each invalid value adds a message to `faults`.
pub(super) fn settings_from(table: Table, faults: &mut Vec<String>) -> Settings {
    let mut good = Table::new();
    for (name, value) in table {
        let value = match normalised(value) {
            Value::Table(keys) if name == KEYS => good_bindings(keys, faults).into(),
            Value::Table(table) => {
                Table::from_iter(table.into_iter().map(|(key, value)| (key, normalised(value)))).into()
            }
            other => other,
        };
        match check(&name, &value) {
            Ok(()) => drop(good.insert(name, value)),
            Err(cause) => faults.push(FormatError::one_line(format!("{name} = {value}: {cause}"))),
        }
    }
    let has_music_volume = good.contains_key(MUSIC_VOLUME);
    let settings = Settings::deserialize(good).unwrap_or_default();
    // Version 1 had a single volume. A player who set it to 0 does not want music either.
    let is_muted = settings.volume == 0 && !has_music_volume;
    if is_muted { Settings { music_volume: 0, ..settings } } else { settings }
}

/// Checks one setting on its own, and returns what is wrong with it.
fn check(name: &str, value: &Value) -> Result<(), String> {
    if let Some((least, most)) = Level::named(name).map(|level| level.range().into_inner())
        && !value.as_integer().is_some_and(|level| (least.into()..=most.into()).contains(&level))
    {
        return Err(format!("it must be a whole number from {least} to {most}"));
    }
    let alone = Table::from_iter([(name.into(), value.clone())]);
    Settings::deserialize(alone).map(drop).map_err(|cause| cause.message().into())
}

/// Keeps the largest set of actions whose keys do not conflict. When two conflict, the earlier one keeps its keys.
fn good_bindings(keys: Table, faults: &mut Vec<String>) -> Table {
    let mut given = Vec::new();
    for (action, value) in keys {
        let alone = Table::from_iter([(action.clone(), value.clone())]);
        match BTreeMap::<Action, Vec<String>>::deserialize(alone) {
            Ok(lists) if lists.values().all(|keys| keys.len() <= MAX_KEYS_IN_FILE) => {
                given.push((action, value))
            }
            Ok(_) => faults.push(format!("keys.{action} has over {MAX_KEYS_IN_FILE} keys")),
            Err(cause) => {
                faults.push(FormatError::one_line(format!("keys.{action} = {value}: {}", cause.message())))
            }
        }
    }
    // Some bindings are valid only together, as when two actions swap keys. There are few actions, so try every subset.
    // Each bit of `choice` selects one action.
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

/// Normalises a value, so that `"High"` is read as `"high"` and `50.0` as `50`.
pub(super) fn normalised(value: Value) -> Value {
    match value {
        Value::String(word) => word.to_lowercase().into(),
        Value::Float(number) if number.fract() == 0.0 => (number as i64).into(),
        other => other,
    }
}
