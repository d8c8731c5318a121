//! What `config check` says of a config's stars, of keys that do nothing, and of how to cure it.

use serde_json::json;

use crate::support::{Home, assert_mentions, json_lines, stderr};

fn warnings(config: &str) -> String {
    stderr(&Home::with_file("config.toml", config).command("config check").assert().success())
}

#[test]
fn each_star_is_earned_impossible_or_unknown() {
    for (stars, expected) in [
        (
            "second_star = { max_time = 1 }\nthird_star = { min_fuel_left = 99999 }",
            ["earned", "impossible", "impossible"],
        ),
        (
            "second_star = { max_time = 13.5 }\nthird_star = { max_descent = 3 }",
            ["earned", "earned", "earned"],
        ),
    ] {
        let home = Home::with_file("config.toml", format!("[mission]\nname = 'x'\n{stars}"));
        assert_eq!(json_lines(&home.output("config check --json"))[0]["stars"], json!(expected), "{stars}");
    }
    let said = warnings("[mission]\nthird_star = { min_fuel_left = 99999 }");
    assert_mentions(
        &said,
        &["the third star is impossible: it needs 99999 kg left, and the tank holds 8000"],
    );
}

#[test]
fn keys_that_do_nothing_are_named() {
    let said = warnings(
        "rocket.drag = 0\nwind.speed = 30\nstart.tilt = 40\npads = [{ x = 100, width = 50, cargo = 5000 }]",
    );
    assert_mentions(
        &said,
        &["the wind does nothing", "start.tilt does nothing", "cargo of pad \"pad-1\" is never taken on"],
    );
    assert_mentions(&warnings("rocket.turn_rate = 99"), &["rocket.turn_rate does nothing"]);
    assert_eq!(warnings(""), "");
}

#[test]
fn ground_that_is_out_of_the_world_is_named() {
    for (points, expected) in [
        ("[[0, -2500], [600, -2700], [1280, -2400]]", "all the ground is under water"),
        ("[[0, 2500], [600, 2300], [1280, 2600]]", "all the ground is above world.height"),
    ] {
        let ground = format!("terrain = {{ water_level = 0, points = {points} }}");
        assert_mentions(
            &warnings(&format!("boat.present = false\n{ground}\npads = [{{ x = 600, width = 60 }}]")),
            &[expected],
        );
    }
}

#[test]
fn a_booster_that_cannot_hover_is_not_cured_by_calling_a_crash_a_landing() {
    let booster = "world = { width = 3000, height = 2500 }\nboat = { length = 91, speed = 0, x = 1500 }\n\
        landing = { max_descent = 6, max_drift = 2 }\nstart = { x = 1450, y = 2200, vy = -250 }\n[rocket]\n\
        width = 18\nheight = 41.2\ndry_mass = 25600\nfuel = 5000\nthrust = 845000\nexhaust_speed = 2766\n\
        min_throttle = 0.57\nignitions = 1\nsteering = 'tilt'\ndrag = 0.039";
    let report = Home::with_file("config.toml", booster).output("config check");
    assert_mentions(&report, &["hover time          cannot hover", "With rocket.min_throttle=0,"]);
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_route_that_runs_dry_is_told_to_carry_more_fuel() {
    let home = Home::with_file("config.toml", include_str!("../../examples/mars-route.toml"));
    let line = &json_lines(&home.output("config check --json --set rocket.fuel=450"))[0];
    assert_eq!(line["cure"], "rocket.fuel=900", "{line}");
}

#[test]
fn a_number_with_a_unit_is_not_told_to_take_quotes() {
    let said = Home::with_file("config.toml", "[rocket]\nthrust = 845 kN").failure(2, "config check");
    assert!(
        said.contains("config.toml:2") && said.contains("unit") && !said.contains("must be quoted"),
        "{said}"
    );
}
