//! The panel's buttons, choices and swatches. `row` is the index of the row that each is in.

use toml::Value;

use super::{CHOICES, CLEAR, as_text};
use crate::app::input::Target;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::screens::editor::bar::{ButtonState, WELL, button_face};
use crate::app::screens::editor::commands::EditorCommand;
use crate::app::screens::editor::icons;
use crate::app::ui::{Block, Stack, Ui, centred, cycled};
use crate::app::view::Palette;
use crate::editor::PresetKind;

pub(super) const FIGURE: TextStyle = TextStyle::STRONG.sized(14.0);

pub(super) fn clear_button(ui: &mut Ui, row: usize, centre: Vec2) {
    let target = Target::Part { item: row, part: CLEAR };
    ui.hotspot(centred(centre, Vec2::splat(24.0)), target);
    let color = if ui.input.is_over(target) { Color::UNSAFE } else { Color::DIM };
    icons::draw(ui, EditorCommand::Remove, centre, color);
}

/// Draws a row of buttons. Each name comes with its index among the row's choices.
pub(super) fn buttons<'a>(
    ui: &mut Ui,
    row: usize,
    names: impl Iterator<Item = (usize, (&'a str, ButtonState))>,
    area: Rect,
) {
    let button = |(choice, (name, state)): (usize, (&'a str, ButtonState))| {
        Block::growing(move |ui, area| {
            let color = button_face(ui, area, Target::Part { item: row, part: CHOICES + choice }, state);
            ui.text(name, area.center(), FIGURE.sized(13.0).centred().color(color));
        })
    };
    Stack::row().gap(5.0).with_all(names.map(button)).draw(ui, area);
}

pub(super) fn draw_presets(ui: &mut Ui, kind: PresetKind, chosen: Option<usize>, row: usize, area: Rect) {
    const ACROSS: usize = 3;
    for line in 0..kind.names().len().div_ceil(ACROSS) {
        let state = |index| if chosen == Some(index) { ButtonState::Lit } else { ButtonState::Plain };
        let names = kind.names().enumerate().map(|(index, name)| (index, (name, state(index))));
        let area = Rect { y: area.y + 2.0 + 32.0 * line as f32, h: 27.0, ..area };
        buttons(ui, row, names.skip(line * ACROSS).take(ACROSS), area);
    }
}

fn word(choice: &Option<Value>) -> String {
    match choice {
        None => "not set".into(),
        Some(Value::Boolean(flag)) => if *flag { "yes" } else { "no" }.into(),
        Some(value) => as_text(value),
    }
}

/// Draws the chosen value between two arrows. A click on the left third picks the previous value, and a click
/// elsewhere picks the next.
pub(super) fn draw_choice(ui: &mut Ui, choices: &[Option<Value>], chosen: usize, row: usize, well: Rect) {
    ui.rounded(well, 5.0, WELL.mix(Color::WHITE, 0.03));
    ui.text_within(&word(&choices[chosen]), well.center(), well.w - 34.0, FIGURE.centred());
    for (way, area) in [(1, well), (-1, Rect { w: well.w / 3.0, ..well })] {
        let next = cycled(chosen, way, choices.len());
        let (target, towards) = (Target::Part { item: row, part: CHOICES + next }, vec2(way as f32, 0.0));
        ui.hotspot(area, target);
        let color = if ui.input.is_over(target) { Color::ATTENTION } else { Color::DIM };
        ui.pointer(well.center() + towards * (well.w / 2.0 - 10.0), towards, 4.5, color);
    }
}

pub(super) fn draw_skies(ui: &mut Ui, skies: &[Option<Value>], chosen: usize, row: usize, area: Rect) {
    ui.text(&word(&skies[chosen]), vec2(area.right(), area.y + 16.0), FIGURE.right());
    let across = skies.len().div_ceil(2);
    let step = area.w / across as f32;
    for (index, sky) in skies.iter().enumerate() {
        let Some(palette) = sky.clone().and_then(|sky| sky.try_into().ok()).map(Palette::of) else {
            continue;
        };
        let centre = area.point()
            + vec2(step * ((index % across) as f32 + 0.5), 42.0 + 26.0 * (index / across) as f32);
        ui.hotspot(centred(centre, Vec2::splat(step)), Target::Part { item: row, part: CHOICES + index });
        ui.oval(centre, Vec2::splat(9.5), |way| palette.sky_at(0.7 + 0.3 * way.y));
        let ground = [vec2(-8.7, 3.0), vec2(8.7, 3.0), vec2(5.5, 7.5), vec2(0.0, 9.5), vec2(-5.5, 7.5)];
        ui.polygon(&ground.map(|corner| centre + corner), palette.rock[0]);
        let (radius, color) =
            if index == chosen { (11.5, Color::ATTENTION) } else { (9.5, Color::DIM.fade(0.4)) };
        ui.ring(centre, Vec2::splat(radius), 1.5, color);
    }
}
