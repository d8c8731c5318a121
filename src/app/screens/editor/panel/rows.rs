//! What each tab of the panel lists. The constants come from their declaration, so a new one needs nothing here.

use std::borrow::Cow;

use crate::app::screens::editor::verdict::pilot_name;
use crate::app::ui::capitalised;
use crate::coach::playability::StarFinding;
use crate::config::{Constants, RankedBy, ValueForm};
use crate::editor::{Edit, Field, Owner, Part, PresetKind};

/// The keys that have an effect only on generated land.
pub(super) const GENERATOR_KEYS: [&str; 4] =
    ["terrain.land_share", "terrain.land_height", "terrain.roughness", "terrain.style"];
/// A text field that allows more characters than this has several lines.
pub(super) const ONE_LINE: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum PanelTab {
    Selected,
    #[default]
    World,
    Craft,
    Mission,
}

pub(super) enum PanelRow {
    Heading(String),
    Note(Cow<'static, str>),
    Field(Field),
    Presets(PresetKind),
    /// A row of buttons, and the index of the one that is lit if one is.
    Actions(Vec<(&'static str, PanelAction)>, Option<usize>),
    /// The name of a pack to save the mission in, which is typed here.
    Pack,
    /// One stop of the route, by its index.
    Stop(usize),
}

#[derive(Clone)]
pub(super) enum PanelAction {
    Edit(Edit),
    FlyFrom(Part),
    SetRaceTimes,
}

impl PanelTab {
    pub const ALL: [Self; 4] = [Self::Selected, Self::World, Self::Craft, Self::Mission];

    pub fn of(key: &str) -> Self {
        match key.split('.').next() {
            _ if key == "look.craft" => Self::Craft,
            Some("rocket" | "landing" | "start") => Self::Craft,
            Some("mission" | "cannon") => Self::Mission,
            _ => Self::World,
        }
    }

    pub fn name(self, selection: &[Part], config: &Constants) -> String {
        match (self, selection) {
            (Self::Selected, [part]) if part.is_door(config) => "Door".into(),
            (Self::Selected, [part]) => capitalised(part.noun()),
            (Self::Selected, _) => "Group".into(),
            _ => format!("{self:?}"),
        }
    }
}

impl PanelRow {
    pub fn field(&self) -> Option<Field> {
        if let Self::Field(field) = *self { Some(field) } else { None }
    }

    pub fn height(&self) -> f32 {
        match self {
            Self::Heading(_) | Self::Stop(_) => 32.0,
            Self::Note(text) => 14.0 + 18.0 * text.len().div_ceil(32) as f32,
            Self::Presets(_) => 66.0,
            Self::Actions(..) => 36.0,
            Self::Pack => 58.0,
            Self::Field(field) => match field.declared.form {
                ValueForm::Number { .. } => 48.0,
                ValueForm::Text { most } if most > ONE_LINE => 144.0,
                _ if field.is_typed_text() => 58.0,
                _ if field.declared.name == "look.sky" => 86.0,
                _ => 34.0,
            },
        }
    }
}

/// Turns a key into words, such as `dry_mass` into "Dry mass".
fn in_words(key: &str) -> String {
    capitalised(&key.rsplit('.').next().unwrap_or_default().replace('_', " "))
}

pub(super) fn label(field: Field) -> String {
    match field.key() {
        "x" => "Across".into(),
        "y" => "Up".into(),
        "vx" => "Speed right".into(),
        "vy" => "Speed up".into(),
        "craft" => "Drawn as".into(),
        "on" => "Stands on".into(),
        "to" => "Goes to".into(),
        "after" => "Its switch".into(),
        key => in_words(key),
    }
}

/// The constants whose names start with one of `starts`, in that order.
pub(super) fn keys<'a>(starts: &'a [&str]) -> impl Iterator<Item = PanelRow> + 'a {
    let of =
        |start: &'a &str| Owner::Config.fields().filter(move |field| field.declared.name.starts_with(start));
    starts.iter().flat_map(of).map(PanelRow::Field)
}

/// The rows of a tab. `stars` is what is known of the mission's stars, and `is_timing` is true while a race's times are
/// being worked out.
pub(super) fn of(
    tab: PanelTab,
    config: &Constants,
    stars: Option<&[StarFinding; 3]>,
    is_timing: bool,
) -> Vec<PanelRow> {
    let mut rows = match tab {
        PanelTab::Craft => {
            [PanelRow::Presets(PresetKind::Craft)].into_iter().chain(keys(&["look.craft"])).collect()
        }
        PanelTab::Mission => {
            let stars = Owner::STARS.into_iter().zip(1..).flat_map(|(star, index): (_, usize)| {
                let heading = if let Owner::Star(key) = star { in_words(key) } else { String::new() };
                let finding =
                    PanelRow::Note(stars.map_or("Not tried yet.".into(), |stars| who_earned(&stars[index])));
                [PanelRow::Heading(heading), finding].into_iter().chain(star.fields().map(PanelRow::Field))
            });
            let race = if is_timing { "Timing the pilots…" } else { "Make it a race" };
            let race = if !is_timing && config.mission.ranked_by == Some(RankedBy::Time) {
                "Set the race's times"
            } else {
                race
            };
            let more = [
                PanelRow::Pack,
                PanelRow::Heading("Stars".into()),
                PanelRow::Actions(vec![(race, PanelAction::SetRaceTimes)], None),
            ];
            Vec::from_iter(keys(&["mission.name", "mission.briefing"]).chain(more).chain(stars))
        }
        _ => {
            let first_keys = keys(&["look.sky", "world.gravity"]);
            [PanelRow::Presets(PresetKind::World)].into_iter().chain(first_keys).collect()
        }
    };
    let (first, mut section) = (Vec::from_iter(rows.iter().filter_map(PanelRow::field)), "");
    let is_generated = config.terrain.points.is_none() && config.terrain.heights.is_none();
    let mut fields: Vec<_> =
        Owner::Config.fields().filter(|field| PanelTab::of(field.declared.name) == tab).collect();
    fields.retain(|field| {
        !first.contains(field) && (is_generated || !GENERATOR_KEYS.contains(&field.declared.name))
    });
    fields.sort_by_key(|field| field.declared.name.starts_with("cannon."));
    for field in fields {
        let own = field.declared.name.split('.').next().unwrap_or_default();
        if std::mem::replace(&mut section, own) != own {
            rows.push(PanelRow::Heading(in_words(own)));
        }
        rows.push(PanelRow::Field(field));
    }
    rows
}

/// Says who has earned a star, in one line, so that the rows below it stay where they are when that changes.
fn who_earned(star: &StarFinding) -> Cow<'static, str> {
    match star {
        StarFinding::EarnedBy(pilot) => format!("Earned by the {}.", pilot_name(*pilot)).into(),
        StarFinding::Impossible(_) => "Nobody can earn it.".into(),
        StarFinding::Unknown => "No flight has earned it yet.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    #[test]
    fn every_constant_is_on_one_tab() {
        let tabs = [PanelTab::World, PanelTab::Craft, PanelTab::Mission]
            .map(|tab| of(tab, &Config::default(), None, false));
        let listed: Vec<_> = tabs.iter().flatten().filter_map(PanelRow::field).collect();
        for field in [Owner::Config].into_iter().chain(Owner::STARS).flat_map(Owner::fields) {
            assert_eq!(listed.iter().filter(|&&other| other == field).count(), 1, "{}", field.declared.name);
        }
    }
}
