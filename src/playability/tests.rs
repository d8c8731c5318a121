use super::*;

fn assess(pairs: &str) -> Playability {
    Playability::assess(&Config::default().with(pairs.split_whitespace()).unwrap(), || true)
}

#[test]
fn the_figures_follow_the_rocket_equation() {
    let figures = |pairs: &[&str], fuel| {
        Performance::of(&Config::default().with(pairs).unwrap(), fuel).rows().map(|(_, value)| value)
    };
    assert_eq!(figures(&[], 8000.0), ["2.87", "859 m/s", "87.6 s"]);
    assert_eq!(figures(&[], 0.0), ["3.92", "0 m/s", "0.0 s"]);
    assert_eq!(figures(&["world.gravity=0"], 8000.0), ["no weight", "859 m/s", "no limit"]);
    assert_eq!(figures(&["rocket.thrust=264870"], 8000.0), ["0.90", "859 m/s", "cannot hover"]);
}

#[test]
fn each_way_of_spoiling_a_config_is_named() {
    for (pairs, cause) in [
        ("rocket.thrust=264870 start.vy=-60", "thrust is 0.9 of weight"),
        ("rocket.fuel=0", "the tank is empty"),
        ("rocket.fuel=200", "the tank runs dry"),
        ("rocket.ignitions=0", "never be lit"),
        ("boat.length=10", "the deck only 10 m"),
        ("start.y=10 start.x=100", "starts on the surface"),
        ("start.y=200 start.vy=-150", "too low and fast"),
        ("world.time_limit=2", "time runs out after 2 s"),
        ("world.gravity=0 world.time_limit=5", "no gravity"),
        ("rocket.side_thrust=0 start.x=400 boat.x=1100 boat.speed=0", "cannot steer"),
        ("wind.speed=190", "side thrusters make only 133.3 m/s"),
        ("start.x=1200 start.vx=200", "200 of 200 failed flights leave the world"),
    ] {
        let conclusion = assess(pairs).conclusion();
        assert!(conclusion.starts_with("Unplayable") && conclusion.contains(cause), "{pairs}: {conclusion}");
    }
}

#[test]
fn what_only_the_autopilot_lands_is_hard() {
    let conclusion = assess("landing.max_drift=0.5").conclusion();
    assert!(conclusion.starts_with("Hard") && conclusion.contains("landing.max_drift"), "{conclusion}");
}

#[test]
fn endless_flights_are_cut_short() {
    let report = assess("world.gravity=0 world.time_limit=3600 world.width=100000 start.y=5000");
    assert_eq!(report.landings().map(|(_, landed)| landed), ["0 of 1", "0 of 1"]);
    assert!(report.conclusion().contains("Cut short"));
}

#[test]
fn an_unwanted_answer_flies_nothing() {
    assert_eq!(Playability::assess(&Config::default(), || false).grade, Grade::Unknown);
}

#[test]
fn a_world_that_the_pilots_do_not_know_is_unplayable_only_by_proof() {
    let roofed =
        "pads=[{x=500,width=60}] rocks=[{points=[[400,200],[600,200],[500,220]]}] boat.present=false";
    let route = "pads=[{x=500,width=60,cargo=70000}] landing.route=['pad-1','boat'] world.time_limit=30";
    for (pairs, conclusion) in [
        (roofed.into(), "Not judged: the built-in pilots"),
        (format!("{roofed} rocket.width=61"), "Unplayable: the feet span 61 m and \"pad-1\" only 60 m"),
        (route.into(), "Unplayable: on \"pad-1\" the rocket weighs 902520 N"),
        (
            format!("{route} start.on=boat pads=[{{x=500,width=60}}] rocket.fuel=0"),
            "Unplayable: the tank is empty",
        ),
        ("pads=[{x=700,width=110}] boat.present=false".into(), "Playable."),
    ] {
        let found = assess(&pairs).conclusion();
        assert!(found.starts_with(conclusion), "{pairs}: {found}");
    }
}
