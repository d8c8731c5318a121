//! What a mission's stars need, in a few words each.

use crate::app::ui::{capitalised, counted, thousands};
use crate::config::{BOAT_NAME, Config, StarConfig};

pub(super) fn of(config: &Config) -> [String; 3] {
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
            of(&Config::default().with(pairs).unwrap()),
            ["Make both stops", "Finish in 40 s, keep 1,200 kg of fuel", "Go easy on the fuel"]
        );
    }
}
