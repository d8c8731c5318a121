//! In worlds with pads, rocks and stops, the coach either says what is true or says nothing.

use super::*;

const PAD: &str = "pads=[{name='rig',x=500,y=200,width=60}] start.x=500";
const ROOF: &str = "rocks=[{points=[[400,650],[600,650],[600,700],[400,700]]}]";

#[test]
fn the_path_ends_on_a_pad_and_the_cue_is_for_it() {
    let mut flight = Flight::new(&drop_with(PAD), 1);
    let Forecast { arrival: Some(arrival), cue: Cue::In { seconds, .. }, .. } = Forecast::of(&flight) else {
        panic!("a fall onto a pad has an arrival and a cue");
    };
    assert!((arrival.at.y - 224.0).abs() < 1.0 && (arrival.boat.x, arrival.boat.y) == (500.0, 200.0));
    assert!((seconds - closed_form_ignition(364.0)).abs() < 0.06);
    hold(&mut flight, Controls::NONE, 9999);
    assert!((flight.time() - arrival.seconds).abs() < 0.01);
}

#[test]
fn the_path_of_a_fast_small_rocket_ends_on_a_thin_rock() {
    let thin =
        "rocks=[{points=[[400,400],[600,400],[600,400.01]]}] start.x=500 rocket.width=1 rocket.height=1";
    for speed in [300, 640, 1000] {
        let arrival = Forecast::of(&Flight::new(&drop_with(&format!("{thin} start.vy=-{speed}")), 1)).arrival;
        assert!((arrival.unwrap().at.y - 400.0).abs() < 10.0, "{speed}");
    }
}

#[test]
fn a_roof_leaves_the_cue_as_it_is_and_there_is_none_on_a_deck() {
    let cue = |settings: &str| Forecast::of(&Flight::new(&drop_with(settings), 1)).cue;
    assert!(matches!(cue(PAD), Cue::In { .. }) && cue(&format!("{PAD} {ROOF}")) == cue(PAD));
    assert_eq!(cue(&format!("{PAD} {ROOF} start.vy=60")), Cue::None);
    let standing = Flight::new(&config("pads=[{x=500,width=60}] start.on=pad-1"), 1);
    assert_eq!(Forecast::of(&standing), Forecast::default());
}

#[test]
fn advice_names_what_was_hit_and_the_pad() {
    let (none, full) = (Controls::NONE, full_thrust());
    for (settings, controls, expected) in [
        (ROOF, full, "You hit the roof at 37.8 m/s: let go of the thrust sooner."),
        ("start.x=400", none, "You came down 100 m left of the middle of \"rig\" without steering"),
        ("start.y=150", full, "You hit the underside of pad \"rig\" from 49 m below its top"),
        ("start.y=200 start.x=459 start.vx=5", none, "You hit the edge of pad \"rig\" from"),
        ("start.y=225", none, "You landed on pad \"rig\" at 4.5 m/s and used 0 kg of fuel"),
        ("start.y=400", none, "You never lit the engine: start braking"),
        (
            "start.y=225 landing.route=['rig','boat'] rocket.fuel=0",
            none,
            "The rocket is stranded on pad \"rig\": the tank is empty, 329 m from the boat.",
        ),
        (
            "start.y=225 landing.route=['rig','boat'] world.time_limit=3",
            none,
            "Time ran out after 3 s, standing on pad \"rig\".",
        ),
        ("start.vx=-300 landing.route=['rig']", none, "m from the middle of \"rig\": turn back sooner."),
    ] {
        let advice = advice(&format!("{PAD} {settings}"), controls);
        assert!(advice.contains(expected), "{settings}: {advice}");
    }
}

#[test]
fn a_route_s_fuel_adds_up_across_a_refuelling() {
    let route = config("pads=[{x=500,width=60,fuel=8000,cargo=3000,bonus=3}] landing.route=['pad-1','boat']");
    let mut pilot = Autopilot::new(&Flight::new(&route, 1));
    let replay = record(&route, 1, |flight| pilot.controls(flight));
    let debrief = debrief_of(&replay);
    assert!(debrief.advice.starts_with("You made both stops and used"), "{}", debrief.advice);
    assert!((debrief.fuel.total() - replay.verdict.fuel_used).abs() < 1e-6);
    let score = replay.flight_at(u32::MAX).score();
    assert_eq!((score.total(), score.landing), (replay.verdict.score, 500));
    assert!(score.bonus > 1000);
}
