//! What a session starts from.

use std::path::PathBuf;
use std::sync::Arc;

use crate::config::{Constants, ValueForm};
use crate::editor::Owner;
use crate::editor::document::Revision;
use crate::modes::mission::Mission;

/// What the editor opens.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    New,
    /// A file. If it does not exist yet, the editor starts a new mission that will be saved there.
    File(PathBuf),
    /// One of the player's missions, by its id.
    Own(String),
    /// A new mission that starts as this text.
    CopyOf(String),
}

impl Origin {
    /// A built-in mission is copied, and the player's own is edited in place.
    pub fn of_mission(id: &str, mission: Option<&Mission>) -> Self {
        let Some(Mission { config, fixed_seed, .. }) = mission.filter(|mission| mission.is_built_in) else {
            return Self::Own(id.into());
        };
        let seeded =
            || config.with(fixed_seed.map(|seed| format!("mission.seed={seed}"))).unwrap_or(config.clone());
        Self::CopyOf(Mission::built_in_file(id).map_or_else(|| seeded().to_toml(), String::from))
    }
}

pub(super) fn renamed_as_copy(original: &Arc<Revision>) -> Arc<Revision> {
    let mut copy = Constants::clone(&original.constants);
    let fits = |name: &String| {
        let field = Owner::Config.fields().find(|field| field.declared.name == "mission.name");
        field.is_some_and(
            |field| matches!(field.declared.form, ValueForm::Text { most } if name.chars().count() <= most),
        )
    };
    copy.mission.name =
        copy.mission.name.map(|name| Some(format!("{name} copy")).filter(fits).unwrap_or(name));
    original.followed_by(Arc::new(copy))
}
