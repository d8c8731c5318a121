//! The racer on the missions of version 0.2, which are kept for old codes and so never change.

use crate::config::Config;
use crate::files::share_code::Bases;
use crate::flight::Flight;
use crate::pilot::racer::{Options, plan};

/// Each mission's time to beat on its own seed, in seconds: the better of version 0.2's autopilot, and a plain beam
/// search that was 600 flights wide and was ranked by a map of distances.
#[rustfmt::skip]
const TIMES_TO_BEAT: [(&str, f64); 42] = [
    ("first-hop", 14.9), ("drifter", 21.0), ("crosswind", 20.2), ("swell", 19.1), ("fumes", 17.1),
    ("cliffs", 18.3), ("night", 20.6), ("storm", 16.8), ("titan", 34.9), ("hoverslam", 10.8), ("moon-mare", 22.5),
    ("moon-three-pads", 17.1), ("moon-tycho", 56.8), ("moon-wall", 27.5), ("moon-tumble", 26.9),
    ("moon-rescue", 59.5), ("moon-eagle", 32.7), ("moon-lava-tube", 60.4), ("mars-thin-air", 17.9),
    ("mars-ledges", 24.3), ("mars-devils", 53.0), ("mars-pit", 50.7), ("mars-olympus", 30.4),
    ("mars-hoodoos", 82.3), ("mars-storm", 70.7), ("europa-keyhole", 15.6), ("mars-labyrinth", 73.2),
    ("europa-nautilus", 59.4), ("europa-lake", 61.6), ("europa-geyser", 39.0), ("europa-blades", 74.4),
    ("europa-hiccups", 76.4), ("europa-undertow", 57.3), ("open-sea-freighter", 21.5), ("open-sea-needles", 13.7),
    ("open-sea-shear", 16.5), ("europa-keystone", 97.8), ("open-sea-flip", 10.5), ("open-sea-errand", 57.1),
    ("open-sea-submarine", 22.5), ("open-sea-gale", 67.7), ("open-sea-finale", 71.0),
];

fn mission(id: &str) -> Config {
    Bases::BUILT_IN.first_mission(id).unwrap()
}

fn raced_s(config: &Config) -> Option<f64> {
    let flight = Flight::new(config, config.mission.seed.unwrap());
    plan(&flight, &Options::default().threads(1).budget(Options::QUICK_BUDGET))
        .map(|plan| plan.verdict().time)
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_tenth_of_the_budget_beats_the_times_of_every_mission() {
    let mut total_s = 0.0;
    for (id, to_beat) in TIMES_TO_BEAT {
        let time = raced_s(&mission(id)).expect(id);
        assert!(time <= 1.1 * to_beat, "{id}: {time} s against {to_beat}");
        total_s += time;
    }
    let fraction = total_s / TIMES_TO_BEAT.iter().map(|(_, time)| time).sum::<f64>();
    println!("the racer takes {fraction:.3} of the times to beat");
    assert!(fraction <= 0.85, "{fraction}");
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_livelier_craft_is_quicker() {
    let usual = mission("moon-lava-tube");
    let thrust = format!("rocket.thrust={}", 2.5 * usual.rocket.thrust);
    let lively = usual.with([&*thrust, "rocket.turn_rate=180", "rocket.turn_accel=720"]).unwrap();
    let [usual_s, lively_s] = [usual, lively].map(|config| raced_s(&config).unwrap());
    assert!(lively_s <= 34.0 && lively_s < 0.8 * usual_s, "{lively_s} s against {usual_s}");
}
