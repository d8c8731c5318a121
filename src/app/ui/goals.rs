//! What a mission's stars need, in a few words each.

use super::{Block, Ui, capitalised, counted, thousands};
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::config::{BOAT_NAME, Config, StarConfig};

pub(crate) const GOAL_STYLE: TextStyle = TextStyle::BODY.sized(15.0);

impl Ui<'_> {
    /// The room for the mark to the left of a goal's words, in points.
    pub const GOAL_INDENT: f32 = 26.0;

    /// Writes a goal to the right of its mark, in smaller letters if it would not fit.
    pub fn goal_words(&mut self, area: Rect, goal: &str, color: Color) {
        let room = area.w - Self::GOAL_INDENT;
        let size =
            (GOAL_STYLE.size * room / self.measure(goal, GOAL_STYLE)).floor().clamp(12.0, GOAL_STYLE.size);
        self.text_within(
            goal,
            vec2(area.x + Self::GOAL_INDENT, area.center().y),
            room,
            GOAL_STYLE.sized(size).color(color),
        );
    }
}

impl Block<'_> {
    /// A star, which is lit if it has been earned, and what it needs.
    pub fn goal(length: f32, goal: String, is_earned: bool) -> Self {
        Self::new(length, move |ui, area| {
            ui.star(vec2(area.x + 9.0, area.center().y - 1.0), 8.5, is_earned);
            ui.goal_words(area, &goal, if is_earned { Color::TEXT } else { Color::hex(0xc9cee6) });
        })
    }
}

pub(crate) fn star_goals(config: &Config) -> [String; 3] {
    let own = |star: &Option<StarConfig>, usual: &str| star.as_ref().map_or(usual.into(), words);
    [
        landing(config),
        own(&config.mission.second_star, "Touch down softly, in the middle"),
        own(&config.mission.third_star, "Go easy on the fuel"),
    ]
}

fn landing(config: &Config) -> String {
    match &config.landing.route[..] {
        [] if config.pads.is_empty() => "Land on the deck".into(),
        [] => "Land in one piece".into(),
        [only] => format!("Land on {}", deck(only)),
        _ if !config.loads.is_empty() => {
            format!("Deliver the {}", if config.loads.len() > 1 { "loads" } else { "load" })
        }
        _ if !config.gates.is_empty() => "Finish the course".into(),
        [_, _] => "Make both stops".into(),
        stops => format!("Make all {} stops", stops.len()),
    }
}

fn deck(name: &str) -> String {
    if name == BOAT_NAME { "the boat".into() } else { format!("the {name} pad") }
}

fn words(star: &StarConfig) -> String {
    let phrases = [
        star.deck.as_ref().map(|name| format!("land on {}", deck(name))),
        star.max_time.map(|most| format!("finish in {most} s")),
        star.min_fuel_left.map(|least| format!("keep {} kg of fuel", thousands(least.ceil()))),
        star.max_descent.map(|most| format!("touch down under {most} m/s")),
        star.max_drift.map(|most| format!("drift under {most} m/s")),
        star.max_offset.map(|most| format!("land within {most} m of the middle")),
        star.min_gates.map(|least| format!("fly through {}", counted(least as usize, "ring"))),
        star.max_bumps.map(|most| {
            if most == 0 {
                "hit nothing".into()
            } else {
                format!("keep to {}", counted(most as usize, "bump"))
            }
        }),
        star.within_par.map(|_| "go easy on the fuel".into()),
    ];
    capitalised(&phrases.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_goal_is_said_from_the_mission_s_file() {
        let pairs = [
            "pads=[{name='rig',x=900,width=60}]",
            "landing.route=['rig','boat']",
            "mission.second_star={max_time=40,min_fuel_left=1200}",
        ];
        assert_eq!(
            star_goals(&Config::default().with(pairs).unwrap()),
            ["Make both stops", "Finish in 40 s, keep 1,200 kg of fuel", "Go easy on the fuel"]
        );
    }
}
