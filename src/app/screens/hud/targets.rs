//! Signs for the decks: a marker on the target, a pointer to it from the picture's edge, and each pad's name or worth.

use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, nearest_on, vec2};
use crate::app::ui::{PanelId, Ui, capitalised, centred, thousands};
use crate::app::view::{FlightView, place};
use crate::flight::{DeckId, World};

const MARKER: TextStyle = TextStyle::STRONG.sized(14.0);
/// The distance from the window's edge to the pointer, and the room kept at the bottom for the keys and a
/// time bar, in points.
const EDGE_INSET: f32 = 22.0;
const FOOTER: f32 = 66.0;
/// The pointer skips corners of the detour that are nearer than this, in multiples of the craft's size.
const AHEAD_SIZES: f32 = 3.0;
const MAX_NAME_CHARACTERS: usize = 16;

/// A deck's name as the screen writes it: with a capital, and not too long.
pub(crate) fn deck_title(world: &World, deck: DeckId) -> String {
    let mut rest = world.deck_name(deck).chars();
    let title = capitalised(&rest.by_ref().take(MAX_NAME_CHARACTERS).collect::<String>());
    if rest.next().is_some() { title + "…" } else { title }
}

/// Whether the target is on the screen. Only a camera that travels with the rocket can lose sight of it.
pub(super) fn is_in_sight(ui: &Ui, view: &FlightView) -> bool {
    let area = view.deck_area(view.craft.pose.target, ui.size);
    let is_across = area.right() > EDGE_INSET && area.x < ui.size.x - EDGE_INSET;
    !view.scenery.camera_travels() || (is_across && area.y > 0.0 && area.bottom() < ui.hints_area().y)
}

/// The marker shows while the deck is small on the screen or is one of several, and fades on the final approach.
fn marker_opacity(view: &FlightView, size: Vec2) -> f32 {
    if view.scenery.camera_travels() {
        1.0 - view.approach_fraction()
    } else {
        ease(0.35, 0.05, view.camera(size).closeness)
    }
}

/// How far a label must rise to clear the target's marker, in points. The label extends `reach` each side of `centre`.
pub(crate) fn lift_over_target_marker(ui: &Ui, view: &FlightView, centre: Vec2, reach: f32) -> f32 {
    let deck = view.target_deck();
    let from_deck = centre - view.camera(ui.size).at(place(deck.x, deck.y));
    let nearness = ease(80.0, 50.0, from_deck.x.abs() - reach) * ease(60.0, 20.0, from_deck.y);
    (from_deck.y + 86.0).max(0.0) * nearness * marker_opacity(view, ui.size)
}

pub(crate) fn draw_target_marker(ui: &mut Ui, view: &FlightView) {
    match is_in_sight(ui, view) {
        false => draw_at_edge(ui, view),
        true if view.craft.pose.target.is_deck() => draw_over_target(ui, view),
        // A gate or a load marks itself.
        true => {}
    }
}

/// Draws the marker above the target. It fades as the rocket comes down to it.
fn draw_over_target(ui: &mut Ui, view: &FlightView) {
    let (camera, world, target) = (view.camera(ui.size), &view.scenery.world, view.craft.pose.target);
    let deck = view.target_deck();
    let at = camera.at(place(deck.x, deck.y)) - vec2(0.0, 46.0 + 2.0 * (3.0 * ui.time).sin());
    let apart = at.distance(view.rocket_area(ui.size).center());
    let sails = target == DeckId::Boat && world.deck_range(target).speed > 0.0;
    let label = match target {
        DeckId::Boat if sails => format!("{} m/s", thousands(deck.vx.abs())),
        DeckId::Boat => "moored".into(),
        pad => deck_title(world, pad),
    };
    let pill = centred(at - vec2(0.0, 8.0), ui.pill_size(&label, MARKER));
    ui.faded(marker_opacity(view, ui.size) * ease(70.0, 150.0, apart), |ui| {
        ui.edged_pointer(at + vec2(0.0, 14.0), Vec2::Y, 8.0, Color::SAFE);
        ui.draw_if_clear(pill, 6.0, |ui| {
            ui.pill(&label, pill.center(), MARKER);
            if sails {
                let heading = Vec2::X * deck.vx.signum() as f32;
                ui.edged_pointer(pill.center() + heading * (pill.w / 2.0 + 9.0), heading, 6.0, Color::TEXT);
            }
        });
    });
}

/// The place that the pointer points at: the target, or the next corner of the detour if rocks are in the way.
fn pointer_goal(view: &FlightView, window: Vec2) -> Vec2 {
    let (deck, rocket, size) =
        (view.target_deck(), view.craft.pose.rocket, &view.scenery.world.config().rocket);
    let (here, ahead) = (place(rocket.x, rocket.y), AHEAD_SIZES * size.width.max(size.height) as f32);
    // A corner that is well inside the picture would swing the pointer about as the craft passes it.
    next_corner(&view.detour, here, ahead.max(0.3 * window.x / view.camera(window).zoom))
        .unwrap_or(place(deck.x, deck.y))
}

/// The first corner of a detour that is still to come and is more than `ahead` metres away. The detour was found a
/// moment ago, so a fast craft may have left its first corners far behind.
fn next_corner(detour: &[Vec2], here: Vec2, ahead: f32) -> Option<Vec2> {
    let distance = |leg: &[Vec2]| here.distance(nearest_on([leg[0], leg[1]], here));
    let (nearest, _) = detour.windows(2).map(distance).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
    detour[nearest + 1..].iter().copied().find(|corner| corner.distance(here) > ahead)
}

/// Draws the pointer where the line from the rocket to the target leaves the window. It slides back along
/// that line if it needs room.
fn draw_at_edge(ui: &mut Ui, view: &FlightView) {
    let (camera, deck, rocket) = (view.camera(ui.size), view.target_deck(), view.craft.pose.rocket);
    let (low, high) = (Vec2::splat(EDGE_INSET), ui.size - vec2(EDGE_INSET, FOOTER));
    let from = camera.at(place(rocket.x, rocket.y)).min(high).max(low);
    let way = (camera.at(pointer_goal(view, ui.size)) - from).normalize_or(Vec2::Y);
    let reach = (Vec2::select(way.cmpgt(Vec2::ZERO), high - from, from - low)
        / way.abs().max(Vec2::splat(1e-4)))
    .min_element();

    let distance = place(deck.x - rocket.x, deck.y - rocket.y).length();
    let label =
        format!("{}  {} m", deck_title(&view.scenery.world, view.craft.pose.target), thousands(distance));
    let size = ui.pill_size(&label, MARKER);
    // The arrow is drawn outside the label's rim, so add room for it on every side.
    let whole = size + 46.0;
    let at = |back: f32| {
        ui.clamped_to_window(
            centred((from + way * (reach - back)).min(high - whole / 2.0 + 14.0), whole),
            4.0,
        )
    };
    let along_the_line = (0..9).map(|step| at(40.0 * step as f32));
    // A briefing can cover the whole line, and then the pointer goes beside the craft.
    let beside = [1.0, -1.0].map(|side| centred(from + vec2(side * (whole.x / 2.0 + 50.0), -30.0), whole));
    let places: Vec<Rect> = along_the_line.chain(beside).collect();
    if let Some(spot) = ui.place(PanelId::Target, &places) {
        spot.draw(ui, |ui, area| {
            ui.pill(&label, area.center(), MARKER.color(Color::SAFE));
            let rim = ((size / 2.0 + 13.0) / way.abs().max(Vec2::splat(1e-4))).min_element();
            ui.arrow(area.center() + way * rim, way, Color::SAFE);
        });
    }
}

/// Draws each pad's score multiplier under it, unless no pad has a bonus.
pub(crate) fn draw_deck_labels(ui: &mut Ui, view: &FlightView) {
    let pads = view.scenery.world.pads();
    let has_choice = view.scenery.world.route().is_empty() && pads.iter().any(|pad| pad.bonus != 1.0);
    for (index, pad) in pads.iter().enumerate().filter(|(_, pad)| has_choice || pad.bonus != 1.0) {
        let area = view.deck_area(DeckId::Pad(index), ui.size);
        let style = TextStyle::STRONG.color(Color::ATTENTION);
        ui.label(&format!("×{}", pad.bonus), vec2(area.center().x, area.bottom() + 28.0), style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_never_points_back_at_a_corner_that_has_been_passed() {
        let detour = [vec2(0.0, 0.0), vec2(10.0, 0.0), vec2(100.0, 0.0), vec2(100.0, 90.0)];
        let next = |x| next_corner(&detour, vec2(x, 3.0), 20.0);
        assert_eq!([next(0.0), next(60.0), next(90.0)], [2, 2, 3].map(|index| Some(detour[index])));
    }
}
