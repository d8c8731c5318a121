//! Preset craft and worlds. The engine is scaled to the gravity, so a craft keeps its thrust-to-weight ratio and its
//! hover time on every world.

use std::sync::LazyLock;

use serde::Deserialize;
use toml::{Table, Value};

use super::{Owner, significant};
use crate::config::{Constants, ValueForm};

/// The keys that are scaled in proportion to gravity.
const ENGINE_KEYS: [&str; 3] = ["rocket.thrust", "rocket.side_thrust", "rocket.exhaust_speed"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PresetKind {
    Craft,
    World,
}

#[derive(Deserialize)]
struct Presets {
    craft: Vec<Preset>,
    world: Vec<Preset>,
}

#[derive(Deserialize)]
struct Preset {
    name: String,
    /// The gravity of a world, or the gravity that a craft is designed for, in m/s².
    gravity: f64,
    #[serde(flatten)]
    sections: Table,
}

static PRESETS: LazyLock<Presets> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/editor/presets.toml")).expect("the embedded presets are valid")
});

impl PresetKind {
    fn all(self) -> &'static [Preset] {
        if self == Self::Craft { &PRESETS.craft } else { &PRESETS.world }
    }

    pub fn names(self) -> impl ExactSizeIterator<Item = &'static str> {
        self.all().iter().map(|preset| preset.name.as_str())
    }

    /// The index of the preset that a config matches, judged by gravity for a world and by dry mass for a craft.
    pub fn chosen(self, config: &Constants) -> Option<usize> {
        let is_like = |preset: &Preset| match self {
            Self::World => preset.gravity == config.world.gravity,
            Self::Craft => {
                preset.sections["rocket"]["dry_mass"].as_integer() == Some(config.rocket.dry_mass as i64)
            }
        };
        self.all().iter().position(is_like)
    }

    pub(super) fn apply(self, index: usize, config: &mut Constants) {
        let Some(preset) = self.all().get(index) else { return };
        for (section, keys) in &preset.sections {
            for (key, value) in keys.as_table().into_iter().flatten() {
                config.set(&format!("{section}.{key}"), Some(value.clone()));
            }
        }
        let built_for = match self {
            Self::Craft => preset.gravity,
            Self::World => std::mem::replace(&mut config.world.gravity, preset.gravity),
        };
        let ratio = config.world.gravity / built_for;
        for field in Owner::Config.fields().filter(|field| ENGINE_KEYS.contains(&field.declared.name)) {
            if let (Some(Value::Float(value)), ValueForm::Number { low, high, .. }) =
                (field.get(config), field.declared.form)
                && ratio.is_normal()
                && ratio != 1.0
            {
                config.set(field.declared.name, Some(significant(value * ratio, 3).clamp(low, high).into()));
            }
        }
    }
}
