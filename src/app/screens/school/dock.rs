//! The row of controls along the bottom of the flight school.

use crate::app::input::{Button, Target};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Cursor, Hint, MARGIN, Stack, Ui, centred};
use crate::files::Action;

/// The height that the dock and the row of keys take at the bottom of the window, in points.
pub(super) const FOOTER: f32 = 42.0 + HEIGHT;
const HEIGHT: f32 = 46.0;
const MAX_WIDTH: f32 = 900.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum DockControl {
    Mission,
    Population,
    Mutation,
    Speed,
    Skip,
    Race,
    Save,
}

impl DockControl {
    pub const ALL: [Self; 7] =
        [Self::Mission, Self::Population, Self::Mutation, Self::Speed, Self::Skip, Self::Race, Self::Save];

    /// Whether the control has a value to change. The other controls are buttons.
    pub fn is_dial(self) -> bool {
        !matches!(self, Self::Skip | Self::Race | Self::Save)
    }

    fn caption(self) -> &'static str {
        match self {
            Self::Mission => "Mission",
            Self::Population => "Population",
            Self::Mutation => "Mutation",
            Self::Speed => "Speed",
            Self::Skip => "Skip ahead",
            Self::Race => "Race",
            Self::Save => "Save",
        }
    }
}

pub(super) fn area(ui: &Ui) -> Rect {
    let size = vec2((ui.size.x - MARGIN).min(MAX_WIDTH), HEIGHT);
    centred(vec2(ui.size.x / 2.0, ui.size.y - FOOTER + HEIGHT / 2.0), size)
}

/// Draws the dock. `value` gives each control's second line: a dial's value, or what a button acts on.
pub(super) fn draw(ui: &mut Ui, cursor: Cursor, value: impl Fn(DockControl) -> String) {
    let cells = DockControl::ALL.into_iter().enumerate().map(|(index, control)| {
        let value = value(control);
        let draw = move |ui: &mut Ui, area: Rect| draw_cell(ui, area, index, cursor, &value);
        match control {
            DockControl::Mission => Block::growing(draw),
            DockControl::Speed => Block::new(76.0, draw),
            DockControl::Mutation => Block::new(92.0, draw),
            _ => Block::new(102.0, draw),
        }
    });
    let area = area(ui);
    let act = match DockControl::ALL[cursor.0].is_dial() {
        true => Hint(&[Button::Up, Button::Down], "change"),
        false => Hint::SELECT,
    };
    ui.hints(&[
        Hint::CHOOSE_ACROSS,
        act,
        Hint(&[Button::Alternate], "skip ahead"),
        Hint(&[Button::Bound(Action::Retry)], "start over"),
        Hint::BACK,
    ]);
    Stack::row().gap(5.0).with_all(cells).draw(ui, area);
}

fn draw_cell(ui: &mut Ui, area: Rect, index: usize, cursor: Cursor, value: &str) {
    let (control, is_focused) = (DockControl::ALL[index], index == cursor.0);
    ui.slot(area, index, cursor);
    let strong = TextStyle::STRONG.sized(15.0).color(if is_focused { Color::ATTENTION } else { Color::TEXT });
    let small = TextStyle::SMALL.sized(12.0);
    let (upper, lower) = if control.is_dial() { (small, strong) } else { (strong, small) };
    let room = area.w - if control.is_dial() { 30.0 } else { 14.0 };
    ui.text_within(control.caption(), vec2(area.x + 9.0, area.y + 14.0), room, upper);
    ui.text_within(value, vec2(area.x + 9.0, area.y + 32.0), room, lower);
    for (button, way) in
        [(Button::Up, -Vec2::Y), (Button::Down, Vec2::Y)].into_iter().filter(|_| control.is_dial())
    {
        let at = vec2(area.right() - 13.0, area.center().y) + 10.0 * way;
        ui.pointer(at, way, 4.5, if is_focused { Color::ATTENTION } else { Color::DIM.fade(0.6) });
        // Only the focused cell's arrows need hotspots, because the mouse focuses a cell before it reaches them.
        if is_focused {
            ui.hotspot(centred(at, vec2(24.0, 20.0)), Target::Button(button));
        }
    }
}
