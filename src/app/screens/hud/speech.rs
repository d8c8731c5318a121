//! The words in the world: the text of its signs, and what its people say.

use crate::app::paint::{Color, TextStyle, Vec2, vec2};
use crate::app::ui::{Stack, Ui, centred};
use crate::app::view::{FlightView, Speech};

/// The widest that a line of text is before it wraps, in points.
const MAX_WIDTH: f32 = 210.0;
const PADDING: Vec2 = vec2(9.0, 4.0);
/// The height of the tail of a speech bubble, in points.
const TAIL: f32 = 7.0;
const SIGN_PAINT: Color = Color::hex(0xe6c878);

pub(crate) fn draw_speeches(ui: &mut Ui, view: &FlightView) {
    let (style, craft) =
        (TextStyle::STRONG.sized(13.0).centred().color(Color::PANEL), view.rocket_area(ui.size));
    for Speech { text, at, is_sign, opacity } in view.scenery.speeches(ui.size) {
        if !ui.area().contains(at) {
            continue;
        }
        let (lines, width) = Stack::of_lines(ui, ui.even_lines(text, MAX_WIDTH, style), style);
        let lines = lines.padding(0.0, PADDING.y);
        let size = vec2(width.ceil() + 2.0 * PADDING.x, lines.length());
        let mut area = centred(at - vec2(0.0, size.y / 2.0 + if is_sign { 0.0 } else { TAIL }), size);
        if !is_sign {
            // People stand right by the craft, so their bubble reaches away from it.
            let (left, right) = (craft.x - size.x - 12.0, craft.right() + 12.0);
            area.x = if at.x > craft.center().x { area.x.max(right) } else { area.x.min(left) };
        }
        let paint = if is_sign { SIGN_PAINT } else { Color::TEXT };
        ui.faded(opacity, |ui| {
            ui.draw_if_clear(area, 6.0, |ui| {
                ui.rounded(area, if is_sign { 3.0 } else { 9.0 }, paint);
                if !is_sign {
                    let root = vec2(
                        at.x.clamp(area.x + 15.0, area.right().max(area.x + 30.0) - 15.0),
                        area.bottom() - 1.0,
                    );
                    let tip = root + vec2((at.x - root.x).clamp(-12.0, 12.0), TAIL + 1.0);
                    ui.polygon(&[root - vec2(5.0, 0.0), root + vec2(5.0, 0.0), tip], paint);
                }
                lines.draw(ui, area);
            });
        });
    }
}
