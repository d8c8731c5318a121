//! The small things that a voyage's pages share: icons for rewards, labelled numbers and the colours of places.

use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::Ui;
use crate::modes::voyage::{Destination, Reward};

pub(super) fn place_color(place: Destination) -> Color {
    Color::hex(match place {
        Destination::Coast => 0x4fc9b4,
        Destination::Craters => 0xc3c5dc,
        Destination::Canyon => 0xe8894f,
        Destination::Cave => 0x5b9cf5,
    })
}

pub(super) fn reward_color(reward: Reward) -> Color {
    match reward {
        Reward::Fuel(_) => Color::hex(0xffa45c),
        Reward::Points(_) => Color::ATTENTION,
        Reward::Repair => Color::hex(0x7fc4ff),
        Reward::Upgrade { .. } => Color::SAFE,
    }
}

/// Draws a reward's icon, about 20 points high: a drop, a star, a cross or two chevrons.
pub(super) fn draw_reward(ui: &mut Ui, at: Vec2, reward: Reward) {
    let color = reward_color(reward);
    match reward {
        Reward::Fuel(_) => {
            ui.disc(at + vec2(0.0, 3.5), 7.0, color);
            ui.polygon(&[vec2(0.0, -11.0), vec2(6.1, 0.1), vec2(-6.1, 0.1)].map(|corner| at + corner), color);
        }
        Reward::Points(_) => ui.star(at, 10.0, true),
        Reward::Repair => {
            for way in [Vec2::X, Vec2::Y] {
                ui.path(&[at - 8.0 * way, at + 8.0 * way], 5.0, color);
            }
        }
        Reward::Upgrade { .. } => {
            for y in [-4.0, 4.0] {
                let chevron = [vec2(-8.0, y + 4.0), vec2(0.0, y - 4.0), vec2(8.0, y + 4.0)];
                ui.path(&chevron.map(|corner| at + corner), 3.0, color);
            }
        }
    }
}

/// Draws labelled numbers leftward from the right edge of `area`, and returns the x at which they end.
pub(super) fn draw_figures(ui: &mut Ui, area: Rect, figures: &[(&str, String)]) -> f32 {
    let mut right = area.right();
    for (name, figure) in figures {
        let label = ui.text(name, vec2(right, area.center().y - 14.0), TextStyle::LABEL.right());
        let width = ui.text(figure, vec2(right, area.center().y + 8.0), TextStyle::HEADING.right());
        right -= width.max(label) + 28.0;
    }
    right
}
