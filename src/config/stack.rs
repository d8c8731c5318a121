//! Lays the layers over one another and checks that the result fits together.

use std::sync::LazyLock;

use toml::{Table, Value};

use super::error::{ConfigError, Place};
use super::keys::{Constants, KEYS};
use super::kind::Kind;
use super::layer::{Layer, Setting};
use super::quote::brief;
use super::{DEFAULTS, DEFAULTS_SOURCE, consistency};

const HEIGHTS: &str = "terrain.heights";
const POINTS: &str = "terrain.points";
const WIDTH: &str = "world.width";

/// Parsed once, since listing the missions resolves a config for each file.
static DEFAULT_LAYER: LazyLock<Layer> =
    LazyLock::new(|| Layer::parse(DEFAULTS_SOURCE, DEFAULTS).expect("the embedded defaults are valid"));

/// The settings that are still in force, oldest first.
struct SettingStack(Vec<Setting>);

/// Merges the layers over the defaults, without checking that the values fit together.
pub(super) fn overlay(layers: impl IntoIterator<Item = Layer>) -> Result<Constants, ConfigError> {
    Ok(stack(layers)?.1)
}

fn stack(layers: impl IntoIterator<Item = Layer>) -> Result<(SettingStack, Constants), ConfigError> {
    let mut stack = SettingStack(DEFAULT_LAYER.settings.clone());
    for layer in layers {
        stack.push(layer)?;
    }
    let mut constants: Constants =
        stack.table().try_into().map_err(|cause| Place::whole(DEFAULTS_SOURCE).error(cause.message()))?;
    if let Some(heights) = &constants.terrain.heights {
        let columns = heights.len() as u32;
        if columns != constants.world.width && stack.given(WIDTH).is_some() {
            let problem =
                format!("the {columns} heights set the width: leave {WIDTH} out, or make it {columns}");
            return Err(stack.blame(&[WIDTH, HEIGHTS], &problem));
        }
        constants.world.width = columns;
    }
    Ok((stack, constants))
}

/// Merges the layers over the defaults and checks the result. An error points at the setting that is likeliest to
/// blame.
pub(super) fn resolve(layers: impl IntoIterator<Item = Layer>) -> Result<Constants, ConfigError> {
    let (stack, constants) = stack(layers)?;
    if let Err(conflict) = consistency::check(&constants) {
        let (keys, mut problem) = (conflict.keys(), conflict.to_string());
        if let Some((item, list)) = conflict.item().zip(stack.find(keys[0])) {
            return Err(list.place_of(item).error(match list.key.kind {
                Kind::List(items) => items.about(item, &problem),
                _ => format!("{}, {problem}", list.key.name),
            }));
        }
        if let Some(cut_off) = constants.ground_cut_off().filter(|_| keys.contains(&POINTS)) {
            problem = format!("{cut_off}. As it is, {problem}");
        }
        return Err(stack.blame(&keys, &problem));
    }
    Ok(constants)
}

impl SettingStack {
    fn push(&mut self, layer: Layer) -> Result<(), ConfigError> {
        let shapes_ground = |setting: &Setting| [HEIGHTS, POINTS].contains(&setting.key.name);
        if let Some(second) = layer.settings.iter().filter(|setting| shapes_ground(setting)).nth(1) {
            return Err(second
                .place
                .error(format!("{HEIGHTS} and {POINTS} both shape the ground: keep one")));
        }
        for new in layer.settings {
            self.0.retain(|old| old.key.name != new.key.name && !(shapes_ground(old) && shapes_ground(&new)));
            self.0.push(new);
        }
        Ok(())
    }

    fn table(&self) -> Table {
        let mut table = Table::new();
        for key in KEYS {
            let value = self.find(key.name).map(|setting| setting.value.clone());
            match key.name.split_once('.') {
                None => table.extend(value.map(|value| (key.name.into(), value))),
                Some((section, name)) => {
                    if let Value::Table(section) = table.entry(section).or_insert(Table::new().into()) {
                        section.extend(value.map(|value| (name.into(), value)));
                    }
                }
            }
        }
        table
    }

    fn find(&self, name: &str) -> Option<&Setting> {
        self.0.iter().find(|setting| setting.key.name == name)
    }

    /// The setting, if someone wrote it and it is not just the default.
    fn given(&self, name: &str) -> Option<&Setting> {
        self.find(name).filter(|setting| &*setting.place.source != DEFAULTS_SOURCE)
    }

    /// An error that quotes each of the `suspects` that someone set, and points at where the first of them was written.
    fn blame(&self, suspects: &[&str], problem: &str) -> ConfigError {
        let given: Vec<_> = suspects.iter().filter_map(|name| self.given(name)).collect();
        let place = given.first().map_or(Place::whole(DEFAULTS_SOURCE), |first| first.place.clone());
        let quote = |setting: &&Setting| {
            let elsewhere = (setting.place != place).then(|| format!(" ({})", setting.place));
            format!("{} = {}{}", setting.key.name, brief(&setting.value), elsewhere.unwrap_or_default())
        };
        let quotes: Vec<_> = given.iter().map(quote).collect();
        if quotes.is_empty() {
            return place.error(problem);
        }
        place.error(format!("{}: {problem}", quotes.join(", ")))
    }
}
