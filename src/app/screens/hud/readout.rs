//! The readout of speeds and tilt that rides beside the rocket as it comes in to land.

use super::{Measure, MeasureKind};
use crate::app::paint::{Color, TextStyle, Vec2, ease, mix, vec2};
use crate::app::ui::{Block, PanelId, Stack, Ui, centred};
use crate::app::view::{FlightView, place};
use crate::flight::Phase;

const READOUT_WIDTH: f32 = 136.0;
const MARK_WIDTH: f32 = 18.0;
const READOUT_LINE: f32 = 21.0;
/// The readout fades in between these distances from the deck, in spans of the craft. A craft that is falling fast counts
/// as nearer, by the way that it falls in `WARNING_S` seconds.
const SHOWN_WITHIN: [f32; 2] = [5.0, 4.0];
const WARNING_S: f64 = 3.0;

/// Draws the readout, and a marker if the rocket is above the window or too small to see.
pub(crate) fn draw_readout(ui: &mut Ui, view: &FlightView) {
    let camera = view.camera(ui.size);
    if view.craft.pose.phase == Phase::Boost || view.craft.pose.rocket.standing.is_some() {
        return;
    }
    let (rocket, size) = (&view.craft.pose.rocket, &view.scenery.world.config().rocket);
    let mut at = camera.at(place(rocket.x, rocket.y));
    let mut reach =
        (0.5 * size.width + 0.4 * size.height * rocket.tilt.to_radians().sin().abs()) as f32 * camera.zoom;
    if at.y < -0.4 * size.height as f32 * camera.zoom {
        at.x = at.x.clamp(14.0, ui.size.x - 14.0);
        ui.edged_pointer(vec2(at.x, 14.0), -Vec2::Y, 11.0, Color::ATTENTION);
        reach = 12.0;
    } else if size.height as f32 * camera.zoom < 16.0 {
        reach = 12.0;
        ui.ring(at, Vec2::splat(reach), 1.2, Color::TEXT.fade(0.7));
    }
    // The numbers that matter are the load's while it is being set down, so they move over to it as it gets near.
    if let Some(load) = view.load_area(ui.size).filter(|_| view.load_to_set_down().is_some()) {
        at = at.lerp(load.center(), view.approach_fraction());
    }
    let approach = view.approach();
    let soon = place(
        (-approach.foot_room).max(0.0),
        (approach.height - WARNING_S * approach.descent.max(0.0)).max(0.0),
    );
    let distance = if approach.height < 0.0 { view.distance_to_deck() } else { soon.length() };
    let opacity = ease(SHOWN_WITHIN[0], SHOWN_WITHIN[1], distance / view.craft.body.span());
    let is_landing = view.craft.pose.target.is_deck();
    ui.faded(if is_landing { opacity } else { 0.0 }, |ui| draw_measures(ui, view, at, reach));
}

/// Draws the measures. On the final approach, each gets a mark that says whether it would be safe to touch
/// down now. Higher up they get no mark, because a fast fall is no fault there.
fn draw_measures(ui: &mut Ui, view: &FlightView, rocket: Vec2, reach: f32) {
    let judged = view.approach_fraction();
    let line = |measure: Measure| {
        let is_place = measure.kind == MeasureKind::Offset;
        Block::new(READOUT_LINE * if is_place { judged } else { 1.0 }, move |ui, area| {
            let style =
                TextStyle::STRONG.sized(15.0).color(Color::TEXT.mix(Color::safe_if(measure.safe), judged));
            ui.faded(if is_place { ease(0.8, 1.0, judged) } else { 1.0 }, |ui| {
                ui.faded(ease(0.5, 1.0, judged), |ui| ui.mark(vec2(area.x, area.center().y), measure.safe));
                let at = vec2(area.x + mix(-4.0, MARK_WIDTH - 4.0, judged), area.center().y);
                ui.text(&measure.brief(), at, style);
            });
        })
    };
    let mut measures = Measure::all(&view.approach(), view.scenery.world.config());
    // With a load on the line the numbers are the load's, and a ball has no tilt.
    measures.retain(|measure| measure.kind != MeasureKind::Tilt || view.craft.pose.action.load.is_none());
    let column = Stack::column().padding(16.0, 5.0).with_all(measures.into_iter().map(line));
    let size = vec2(READOUT_WIDTH - (1.0 - judged) * MARK_WIDTH, column.length());
    // Near the window's right edge, the readout slides over the top of the rocket to its other side.
    let crossing = ease(ui.size.x - size.x - reach - 110.0, ui.size.x - size.x - reach - 26.0, rocket.x);
    let (lift, side) = (std::f32::consts::PI * crossing).sin_cos();
    let (across, up) = (reach + 18.0 + size.x / 2.0, 0.6 * reach);
    let usual = vec2(side * across, -lift * (2.0 * reach + size.y) - up);
    let others = [0.0, 0.8, -0.8, 1.6].map(|down| [across, -across].map(|x| vec2(x, down * size.y - up)));
    let offsets = [usual].into_iter().chain(others.into_iter().flatten());
    let places: Vec<_> =
        offsets.map(|offset| ui.clamped_to_window(centred(rocket + offset, size), 6.0)).collect();
    if let Some(spot) = ui.place_off_the_path(PanelId::Readout, &places) {
        spot.draw(ui, |ui, area| {
            ui.rounded(area, 9.0, Color::PANEL.fade(0.82));
            column.draw(ui, area);
        });
    }
}
