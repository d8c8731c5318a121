//! Draws a chapter's missions as stops on a path that winds away across its landscape.

use super::MissionCard;
use super::layout::CampaignLayout;
use crate::app::input::Target;
use crate::app::paint::{Color, TextStyle, Vec2, mix, vec2};
use crate::app::ui::{Ui, centred};
use crate::files::CampaignEntry;
use crate::modes::mission::Chapter;

const RADIUS: f32 = 16.0;
const CHOSEN_RADIUS: f32 = 21.0;
const LABEL_HEIGHT: f32 = 40.0;
/// The greatest height of the farthest stop above the nearest, and the room left above it for the craft, in points.
const MAX_DEPTH: f32 = 380.0;
const HEADROOM: f32 = 120.0;
/// Half the width of the widest label, in points.
const SIDE_ROOM: f32 = 62.0;
const STEPS_BETWEEN_STOPS: usize = 28;
const DOT_GAP: f32 = 11.0;
const TRAVELLED: Color = Color::hex(0xfff1d0);

/// The points that a chapter's path passes through, as percentages of the way across the map and into the distance.
fn waypoints(chapter: Chapter) -> &'static [[u8; 2]] {
    match chapter {
        Chapter::Coast => {
            &[[8, 6], [40, 2], [68, 10], [98, 30], [80, 56], [54, 46], [22, 52], [4, 84], [38, 92], [68, 100]]
        }
        Chapter::Moon => &[[14, 8], [44, 2], [80, 10], [96, 48], [60, 50], [14, 60], [38, 94], [80, 100]],
        Chapter::Mars => &[[16, 6], [46, 0], [90, 10], [76, 52], [36, 46], [4, 70], [46, 96], [88, 100]],
        Chapter::Europa => &[[16, 4], [44, 10], [84, 4], [96, 52], [64, 56], [22, 54], [42, 98], [82, 100]],
        Chapter::OpenSea => &[[18, 8], [50, 6], [96, 30], [70, 54], [34, 50], [4, 74], [48, 96], [88, 100]],
    }
}

/// Spreads `count` stops evenly along the waypoints, so that a chapter may have any number of missions.
fn spread(waypoints: &[[u8; 2]], index: usize, count: usize) -> Vec2 {
    let last = waypoints.len() - 1;
    let waypoint = |index: usize| Vec2::from(waypoints[index.min(last)].map(f32::from)) / 100.0;
    let along = (index * last) as f32 / count.saturating_sub(1).max(1) as f32;
    waypoint(along as usize).lerp(waypoint(along as usize + 1), along.fract())
}

fn place(layout: &CampaignLayout, chapter: Chapter, index: usize) -> Vec2 {
    let map = layout.map;
    let Vec2 { x: across, y: away } = spread(waypoints(chapter), index, chapter.ids().count());
    let nearest = map.bottom() - CHOSEN_RADIUS - LABEL_HEIGHT - 12.0;
    let depth = (nearest - map.y - HEADROOM * layout.scale).min(MAX_DEPTH.min(0.54 * map.h).max(280.0));
    vec2(mix(map.x + SIDE_ROOM, map.right() - SIDE_ROOM, across), nearest - depth * away).round()
}

/// The screen position of the craft's feet while it hovers over a stop.
pub(super) fn hover_point(layout: &CampaignLayout, chapter: Chapter, index: usize) -> Vec2 {
    place(layout, chapter, index) - vec2(0.0, CHOSEN_RADIUS + 22.0 * layout.scale)
}

/// A Catmull-Rom curve from one stop to the next.
fn leg(layout: &CampaignLayout, chapter: Chapter, from: usize) -> Vec<Vec2> {
    let [a, b, c, d] =
        [from.saturating_sub(1), from, from + 1, from + 2].map(|index| place(layout, chapter, index));
    let point = |step: usize| {
        let t = step as f32 / STEPS_BETWEEN_STOPS as f32;
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    };
    (0..=STEPS_BETWEEN_STOPS).map(point).collect()
}

/// Draws the path. The stretch after a mission is solid if the player has landed that mission, and dotted if not.
pub(super) fn draw_line(
    ui: &mut Ui,
    layout: &CampaignLayout,
    chapter: Chapter,
    stops: &[(&CampaignEntry, &MissionCard)],
) {
    for (from, (entry, _)) in stops.iter().enumerate().take(stops.len().saturating_sub(1)) {
        let points = leg(layout, chapter, from);
        if entry.record.stars.landed {
            ui.path(&points, 6.0, Color::PANEL.fade(0.35));
            ui.path(&points, 2.6, TRAVELLED);
            continue;
        }
        let mut along = 0.0;
        for pair in points.windows(2) {
            let length = pair[0].distance(pair[1]);
            while along < length {
                let at = pair[0].lerp(pair[1], along / length);
                ui.disc(at, 3.0, Color::PANEL.fade(0.45));
                ui.disc(at, 1.7, TRAVELLED.fade(0.85));
                along += DOT_GAP;
            }
            along -= length;
        }
    }
}

pub(super) fn draw_stops(
    ui: &mut Ui,
    layout: &CampaignLayout,
    chapter: Chapter,
    stops: &[(&CampaignEntry, &MissionCard)],
    chosen: usize,
) {
    for (index, (entry, card)) in stops.iter().enumerate() {
        let (at, is_chosen) = (place(layout, chapter, index), index == chosen);
        let radius = layout.scale.max(0.85) * if is_chosen { CHOSEN_RADIUS } else { RADIUS };
        let (fill, ink) = match (is_chosen, entry.record.stars.landed) {
            (true, _) => (Color::ATTENTION, Color::PANEL),
            (_, true) => (TRAVELLED, Color::PANEL),
            _ => (Color::PANEL, Color::TEXT),
        };
        ui.blur(at + vec2(0.0, 0.6 * radius), vec2(2.0, 1.1) * radius, Color::PANEL.fade(0.5));
        if is_chosen || ui.input.is_over(Target::Item(index)) {
            ui.ring(at, Vec2::splat(radius + 5.0), 1.6, Color::ATTENTION.fade(0.8));
        }
        ui.disc(at, radius, fill);
        let rim = if entry.record.stars.landed || is_chosen { Color::PANEL } else { TRAVELLED };
        ui.ring(at, Vec2::splat(radius), 1.5, rim);
        ui.text(&(index + 1).to_string(), at, TextStyle::STRONG.sized(radius).color(ink).centred());

        let name = card.name();
        let color = if is_chosen { Color::ATTENTION } else { Color::TEXT };
        let style = TextStyle::STRONG.sized(if layout.is_roomy { 14.0 } else { 12.0 }).color(color).centred();
        let size = vec2((ui.measure(name, style) + 18.0).max(70.0), LABEL_HEIGHT);
        let label = centred(at + vec2(0.0, radius + 7.0 + LABEL_HEIGHT / 2.0), size);
        ui.rounded(label, 8.0, Color::PANEL.fade(0.84));
        ui.text(name, vec2(at.x, label.y + 13.0), style);
        super::card::draw_marks(ui, vec2(at.x, label.y + 29.0), &entry.record);
        ui.hotspot(label.combine_with(centred(at, Vec2::splat(2.0 * radius))), Target::Item(index));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mission_has_a_stop_of_its_own_however_many_there_are() {
        let waypoints = [[0, 0], [100, 0], [100, 100]];
        let stops = |count| (0..count).map(|index| spread(&waypoints, index, count)).collect::<Vec<_>>();
        assert_eq!(stops(3), [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0)]);
        assert_eq!(stops(5)[1..4], [vec2(0.5, 0.0), vec2(1.0, 0.0), vec2(1.0, 0.5)]);
        assert_eq!(stops(1), [Vec2::ZERO]);
    }
}
