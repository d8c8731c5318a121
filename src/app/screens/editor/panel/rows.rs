//! What each tab of the panel lists. The constants come from their declaration, so a new one needs nothing here.

use crate::app::ui::capitalised;
use crate::config::{Constants, ValueForm};
use crate::editor::{Edit, Field, Owner, Part, PresetKind};

/// The keys that have an effect only on generated land.
const GENERATOR_KEYS: [&str; 4] =
    ["terrain.land_share", "terrain.land_height", "terrain.roughness", "terrain.style"];
/// A text field that allows more characters than this is four lines high.
const ONE_LINE: usize = 60;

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
    Note(&'static str),
    Field(Field),
    Presets(PresetKind),
    Actions(Vec<(&'static str, Edit)>),
    /// One stop of the route, by its index.
    Stop(usize),
}

impl PanelTab {
    pub const ALL: [Self; 4] = [Self::Selected, Self::World, Self::Craft, Self::Mission];

    fn of(key: &str) -> Self {
        match key.split('.').next() {
            _ if key == "look.craft" => Self::Craft,
            Some("rocket" | "landing" | "start") => Self::Craft,
            Some("mission" | "cannon") => Self::Mission,
            _ => Self::World,
        }
    }

    pub fn name(self, selected: Option<Part>) -> &'static str {
        match (self, selected) {
            (Self::World, _) => "World",
            (Self::Craft, _) => "Craft",
            (Self::Mission, _) => "Mission",
            (_, Some(Part::Ground)) => "Ground",
            (_, Some(Part::GroundPoint(_) | Part::RockPoint(..))) => "Point",
            (_, Some(Part::Rock(_))) => "Rock",
            (_, Some(Part::Pad(_))) => "Pad",
            (_, Some(Part::Current(_))) => "Wind",
            (_, Some(Part::Boat)) => "Boat",
            (_, Some(Part::Water)) => "Water",
            (_, Some(Part::Start)) => "Start",
            (_, Some(Part::Route)) => "Route",
            (_, None) => "Shape",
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
            Self::Note(_) | Self::Presets(_) => 66.0,
            Self::Actions(_) => 40.0,
            Self::Field(field) => match field.declared.form {
                ValueForm::Number { .. } => 48.0,
                ValueForm::Text { most } if most > ONE_LINE => 106.0,
                ValueForm::Text { .. } => 58.0,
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
        key => in_words(key),
    }
}

/// The constants whose names start with one of `starts`, in that order.
fn keys<'a>(starts: &'a [&str]) -> impl Iterator<Item = PanelRow> + 'a {
    let of =
        |start: &'a &str| Owner::Config.fields().filter(move |field| field.declared.name.starts_with(start));
    starts.iter().flat_map(of).map(PanelRow::Field)
}

pub(super) fn of(tab: PanelTab, selected: Option<Part>, config: &Constants) -> Vec<PanelRow> {
    let mut rows = match (tab, selected) {
        (PanelTab::Selected, Some(part)) => return of_part(part, config),
        (PanelTab::Craft, _) => {
            [PanelRow::Presets(PresetKind::Craft)].into_iter().chain(keys(&["look.craft"])).collect()
        }
        (PanelTab::Mission, _) => {
            let stars = Owner::STARS.into_iter().flat_map(|star| {
                let heading = if let Owner::Star(key) = star { in_words(key) } else { String::new() };
                [PanelRow::Heading(heading)].into_iter().chain(star.fields().map(PanelRow::Field))
            });
            Vec::from_iter(keys(&["mission.name", "mission.briefing"]).chain(stars))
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

fn of_part(part: Part, config: &Constants) -> Vec<PanelRow> {
    let (copy, remove) = (("Duplicate", Edit::Duplicate(part)), ("Remove", Edit::Remove(part)));
    let item = |owner: Owner, actions| {
        [PanelRow::Actions(actions)].into_iter().chain(owner.fields().map(PanelRow::Field)).collect()
    };
    let generate = PanelRow::Actions(vec![("Generate the land instead", Edit::GenerateGround)]);
    let to_points = PanelRow::Actions(vec![("Turn it into points", Edit::GroundToPoints)]);
    match part {
        Part::Pad(index) => item(Owner::Pad(index), vec![copy, remove]),
        Part::Current(index) => item(Owner::Current(index), vec![copy, remove]),
        Part::GroundPoint(_) => item(Owner::Point(part), vec![remove]),
        Part::RockPoint(rock, _) => item(
            Owner::Point(part),
            vec![("Remove point", remove.1), ("Remove rock", Edit::Remove(Part::Rock(rock)))],
        ),
        Part::Rock(_) => {
            vec![
                PanelRow::Actions(vec![copy, remove]),
                PanelRow::Note("With Select, drag a corner to move it, or a side to add a corner."),
            ]
        }
        Part::Ground if config.terrain.points.is_some() => {
            vec![PanelRow::Note("Drag a point to move it, or the line between two to add one."), generate]
        }
        Part::Ground if config.terrain.heights.is_some() => {
            vec![
                PanelRow::Note("This ground is a list of heights. Turn it into points to drag them."),
                to_points,
            ]
        }
        Part::Ground => {
            [to_points].into_iter().chain(keys(&GENERATOR_KEYS)).chain(keys(&["mission.seed"])).collect()
        }
        Part::Boat => keys(&["boat.", "look.vessel"]).collect(),
        Part::Water => keys(&["terrain.water_level", "sea."]).collect(),
        Part::Start => keys(&["start.on", "start.x", "start.y", "start.v", "start.t", "start.s"]).collect(),
        Part::Route if config.landing.route.is_empty() => {
            vec![PanelRow::Note("With no route, landing on any deck ends the flight.")]
        }
        Part::Route => {
            let clear = PanelRow::Actions(vec![("Clear the route", remove.1)]);
            [clear].into_iter().chain((0..config.landing.route.len()).map(PanelRow::Stop)).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    #[test]
    fn every_constant_is_on_one_tab() {
        let tabs = [PanelTab::World, PanelTab::Craft, PanelTab::Mission]
            .map(|tab| of(tab, None, &Config::default()));
        let listed: Vec<_> = tabs.iter().flatten().filter_map(PanelRow::field).collect();
        for field in [Owner::Config].into_iter().chain(Owner::STARS).flat_map(Owner::fields) {
            assert_eq!(listed.iter().filter(|&&other| other == field).count(), 1, "{}", field.declared.name);
        }
    }
}
