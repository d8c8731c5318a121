//! What the panel lists for the selection.

use super::rows::{GENERATOR_KEYS, PanelAction, PanelRow, keys};
use crate::app::screens::editor::commands::TURN_STEP;
use crate::config::{Constants, PropKind, ValueForm};
use crate::editor::{Edit, Field, MotionKind, Owner, Part, Transform};

fn buttons(edits: impl IntoIterator<Item = (&'static str, Edit)>) -> PanelRow {
    PanelRow::Actions(edits.into_iter().map(|(name, edit)| (name, PanelAction::Edit(edit))).collect(), None)
}

fn note(text: &'static str) -> PanelRow {
    PanelRow::Note(text.into())
}

fn fields(owner: Owner) -> impl Iterator<Item = PanelRow> {
    owner.fields().map(PanelRow::Field)
}

pub(super) fn rows(selection: &[Part], config: &Constants) -> Vec<PanelRow> {
    let (parts, remove) = (|| selection.to_vec(), ("Remove", Edit::Remove(selection.into())));
    let copy_or_remove = || buttons([("Duplicate", Edit::Duplicate(parts())), remove.clone()]);
    let transform = || {
        buttons(
            [("Mirror", Transform::Mirror), ("Turn", Transform::Rotate(TURN_STEP))]
                .map(|(name, transform)| (name, Edit::Transform(parts(), transform))),
        )
    };
    let &[part] = selection else {
        return vec![
            copy_or_remove(),
            transform(),
            note("Drag one of them to move them all, or the ring above to turn them."),
        ];
    };
    let fly = || PanelRow::Actions(vec![("Fly from here", PanelAction::FlyFrom(part))], None);
    let to_points = buttons([("Turn it into points", Edit::GroundToPoints)]);
    let item = Owner::Item(part);
    match part {
        Part::Pad(_) => {
            [copy_or_remove(), fly()].into_iter().chain(motion(part, config)).chain(fields(item)).collect()
        }
        Part::Rock(_) => [copy_or_remove(), transform()]
            .into_iter()
            .chain(motion(part, config))
            .chain(fields(item))
            .collect(),
        Part::Gate(_) => {
            [copy_or_remove(), fly(), route_button(part, config)].into_iter().chain(fields(item)).collect()
        }
        Part::Load(_) => [copy_or_remove(), fly()].into_iter().chain(fields(item)).collect(),
        Part::Current(_) => [copy_or_remove()].into_iter().chain(fields(item)).collect(),
        Part::Prop(index) => [copy_or_remove()].into_iter().chain(prop(index, config)).collect(),
        Part::GroundPoint(_) => [buttons([remove])].into_iter().chain(fields(Owner::Point(part))).collect(),
        Part::RockPoint(rock, _) => {
            let both =
                buttons([("Remove point", remove.1), ("Remove rock", Edit::Remove(vec![Part::Rock(rock)]))]);
            [both].into_iter().chain(fields(Owner::Point(part))).collect()
        }
        Part::Ground if config.terrain.points.is_some() => vec![
            note("Drag a point to move it, or the line between two to add one."),
            buttons([("Generate the land instead", Edit::GenerateGround)]),
        ],
        Part::Ground if config.terrain.heights.is_some() => {
            vec![note("This ground is a list of heights. Turn it into points to drag them."), to_points]
        }
        Part::Ground => {
            [to_points].into_iter().chain(keys(&GENERATOR_KEYS)).chain(keys(&["mission.seed"])).collect()
        }
        Part::Boat => keys(&["boat.", "look.vessel"]).collect(),
        Part::Water => keys(&["terrain.water_level", "sea."]).collect(),
        Part::Start => keys(&["start.on", "start.x", "start.y", "start.v", "start.t", "start.s"]).collect(),
        Part::Route if config.landing.route.is_empty() => {
            vec![note("With no route, landing on any deck ends the flight.")]
        }
        Part::Route => {
            let clear = buttons([("Clear the route", remove.1)]);
            [clear].into_iter().chain((0..config.landing.route.len()).map(PanelRow::Stop)).collect()
        }
    }
}

/// The button that takes a gate off the route, which makes it a pickup, or puts it back on.
fn route_button(gate: Part, config: &Constants) -> PanelRow {
    buttons([match config.landing.route.iter().position(|stop| Some(stop.as_str()) == gate.name(config)) {
        Some(stop) => ("Take it off the route", Edit::RemoveStop(stop)),
        None => ("Put it on the route", Edit::AddStop(gate)),
    }])
}

/// The buttons for each kind of motion, and the fields of the one that the part has.
fn motion(part: Part, config: &Constants) -> Vec<PanelRow> {
    let kinds = [
        ("Still", MotionKind::Still),
        ("Swings", MotionKind::ToAndFro),
        ("Once", MotionKind::Once),
        ("Spins", MotionKind::Spin),
    ];
    let (kinds, own) =
        (&kinds[..if part.rock().is_some() { 4 } else { 3 }], MotionKind::of(part.motion(config)));
    let actions =
        kinds.iter().map(|&(name, kind)| (name, PanelAction::Edit(Edit::SetMotion(part, kind)))).collect();
    let is_its_own =
        |field: &Field| field.get(config).is_some() || (own == MotionKind::Once && field.key() == "after");
    let choice = PanelRow::Actions(actions, kinds.iter().position(|&(_, kind)| kind == own));
    [choice].into_iter().chain(Owner::Motion(part).fields().filter(is_its_own).map(PanelRow::Field)).collect()
}

/// A button for each kind of prop, and the fields that this one has a use for.
fn prop(index: usize, config: &Constants) -> Vec<PanelRow> {
    const ACROSS: usize = 4;
    let (prop, mut rows) = (&config.props[index], Vec::new());
    let mut fields: Vec<_> = Owner::Item(Part::Prop(index)).fields().collect();
    fields.sort_by_key(|field| !["kind", "says"].contains(&field.key()));
    for field in fields {
        match (field.declared.form, field.key()) {
            (ValueForm::Choice(kinds), _) => rows.extend(kinds.chunks(ACROSS).map(|kinds| {
                let actions = kinds
                    .iter()
                    .map(|&kind| (kind, PanelAction::Edit(Edit::Set(field, Some(kind.into())))))
                    .collect();
                PanelRow::Actions(
                    actions,
                    kinds.iter().position(|&kind| field.get(config) == Some(kind.into())),
                )
            })),
            (_, "to") if prop.kind != PropKind::People || prop.on.is_none() => {}
            (_, "count") if !matches!(prop.kind, PropKind::People | PropKind::Birds) => {}
            _ => rows.push(PanelRow::Field(field)),
        }
    }
    rows
}
