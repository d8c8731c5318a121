//! The panel that shows how the school is doing: its generation, and the curves of landings and reward.

use super::class::Class;
use super::run::BreedingRun;
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::ui::{Block, MARGIN, Stack, Ui};

const WIDTH: f32 = 264.0;
/// The curves have room for this many generations before they are squeezed.
const MIN_SPAN: usize = 20;
/// The most points in a curve. A longer history is sampled.
const MAX_POINTS: usize = 120;
/// The least range of the reward axis, so that a nearly flat curve looks flat.
const MIN_REWARD_RANGE: f32 = 250.0;
/// If no champion has landed by this generation, the panel says that the mission may be too hard.
const PATIENCE: u32 = 60;

pub(super) fn area(ui: &Ui) -> Rect {
    Rect::new(ui.size.x - MARGIN - WIDTH, MARGIN, WIDTH, (0.3 * ui.size.y).clamp(180.0, 216.0))
}

pub(super) fn draw(ui: &mut Ui, run: &BreedingRun, class: Option<&Class>) {
    let is_skipping = run.pending() > 1;
    let number = class.filter(|_| !is_skipping).map_or(run.bred().max(1), |class| class.generation);
    let tally = match class {
        Some(class) if !is_skipping => format!("{} of {} landed", class.landings(), class.size()),
        Some(_) => "Skipping ahead…".into(),
        None => "They start out knowing nothing.".into(),
    };
    let champion = match &run.champion {
        Some(champion) if champion.landed > 0.0 => {
            format!("The champion lands {:.0}%", 100.0 * champion.landed)
        }
        _ if run.bred() >= PATIENCE => "This one may be beyond them".into(),
        _ => "Only the best get to breed.".into(),
    };
    let last = if run.is_complete() && number == run.bred() { ", the last" } else { "" };
    let area = area(ui);
    Stack::column()
        .padding(14.0, 9.0)
        .with(Block::line(28.0, format!("Generation {number}{last}"), TextStyle::HEADING))
        .with(Block::line(22.0, tally, TextStyle::BODY.sized(15.0)))
        .with(Block::space(6.0))
        .with(Block::growing(|ui, area| draw_curves(ui, area, run)))
        .with(Block::new(24.0, draw_legend))
        .with(Block::line(20.0, champion, TextStyle::SMALL.sized(13.0).color(Color::TEXT)))
        .draw_on_panel(ui, area, 0.9);
}

fn draw_legend(ui: &mut Ui, area: Rect) {
    let mut at = vec2(area.x, area.center().y + 2.0);
    for (name, color) in [("landings", Color::SAFE), ("reward", Color::ATTENTION)] {
        ui.line(at, at + vec2(12.0, 0.0), 2.0, color);
        at.x += 32.0 + ui.text(name, at + vec2(17.0, 0.0), TextStyle::SMALL.sized(13.0));
    }
}

fn draw_curves(ui: &mut Ui, area: Rect, run: &BreedingRun) {
    for (fraction, opacity) in [(0.0, 0.16), (0.5, 0.16), (1.0, 0.45)] {
        let y = area.y + fraction * area.h;
        ui.line(vec2(area.x, y), vec2(area.right(), y), 1.0, Color::DIM.fade(opacity));
    }
    let history = &run.history;
    let Some(last) = history.len().checked_sub(1) else { return };
    let (count, span) = (history.len().min(MAX_POINTS), last.max(MIN_SPAN) as f32);
    let shown: Vec<_> = (0..count).map(|point| point * last / (count - 1).max(1)).collect();
    let rewards = || shown.iter().map(|&index| history[index].reward);
    let low = rewards().fold(f32::MAX, f32::min);
    let range = (rewards().fold(f32::MIN, f32::max) - low).max(MIN_REWARD_RANGE);
    let curve = |fraction: &dyn Fn(usize) -> f32| -> Vec<_> {
        let point = |&index: &usize| {
            vec2(area.x + area.w * index as f32 / span, area.bottom() - area.h * fraction(index))
        };
        shown.iter().map(point).collect()
    };
    let (landed, reward) =
        (curve(&|index| history[index].landed), curve(&|index| (history[index].reward - low) / range));
    if count > 1 {
        ui.grid(count, 2, |index, row| match row {
            0 => (landed[index], Color::SAFE.fade(0.4)),
            _ => (vec2(landed[index].x, area.bottom()), Color::SAFE.fade(0.06)),
        });
        ui.path(&reward, 1.5, Color::ATTENTION);
        ui.path(&landed, 2.0, Color::SAFE);
    }
    ui.disc(reward[count - 1], 2.5, Color::ATTENTION);
    ui.disc(landed[count - 1], 3.5, Color::SAFE);
}
