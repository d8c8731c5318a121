//! The advice names what was really hit, asks only for what can be done, and matches the rescue flight.

use super::*;
use crate::flight::seconds;

const CANYON: &str = "terrain.points=[[0,400],[700,400],[720,0],[880,0],[900,400],[1280,400]]";

#[test]
fn a_wall_a_roof_and_a_rock_are_named() {
    let spire = "rocks=[{points=[[880,0],[900,0],[900,700],[880,700]]}] start.vx=15";
    let slab = "rocks=[{points=[[700,300],[900,300],[900,320],[700,320]]}]";
    let [right, left] = [10, -10].map(|vx| format!("{CANYON} start.vx={vx}"));
    let (under_slab, none, full) = (format!("{slab} start.y=200"), Controls::NONE, full_thrust());
    for (settings, controls, start, end) in [
        (&*right, none, "You clipped the wall on the right", "m/s: keep further left."),
        (&left, none, "You clipped the wall on the left", "m/s: keep further right."),
        (spire, none, "You clipped a rock on the right", "keep further left."),
        (slab, none, "You hit a rock at", "m/s: stay higher."),
        (&under_slab, full, "You hit the roof at", "m/s: let go of the thrust sooner."),
    ] {
        let advice = advice(settings, controls);
        assert!(advice.starts_with(start) && advice.ends_with(end), "{settings}: {advice}");
    }
}

#[test]
fn a_rocket_that_cannot_steer_is_not_told_to() {
    for means in ["rocket.side_thrust=0", "rocket.steering=tilt rocket.turn_rate=0"] {
        for place in
            ["start.x=600", "start.x=100", "start.y=89 start.vx=9", "start.y=89 start.x=849", "start.vx=90"]
        {
            for steer in [0.0, 1.0] {
                let advice = advice(&format!("{means} {place}"), Controls::new(0.0, steer));
                assert!(advice.ends_with(", and this rocket cannot steer."), "{advice}");
                assert!(!advice.contains(':'), "{advice}");
            }
        }
    }
}

#[test]
fn a_fast_fall_beside_the_boat_is_told_to_brake_too() {
    let wrong_way = |flight: &Flight| Controls::new(0.0, -f64::from(flight.time() < 3.0));
    let advice = debrief_of(&record(&Config::default(), 19634, wrong_way)).advice;
    assert!(advice.contains("steer right") && advice.contains("brake"), "{advice}");
}

#[test]
fn the_rescue_that_is_shown_steers_and_then_burns_as_advised() {
    let debrief = debrief_of(&record(&Config::default(), 19634, |_| Controls::NONE));
    assert!(debrief.advice.ends_with("steer right, then brake."), "{}", debrief.advice);
    let last = debrief.last_chance.unwrap();
    let first =
        |condition: fn(Controls) -> bool| (0..).find(|&tick| condition(last.rescue.inputs.at(tick))).unwrap();
    let (steers, burns) =
        (first(|controls| controls.steer() > 0.0), first(|controls| controls.throttle() > 0.0));
    assert!(steers == last.parting_tick, "{steers} {burns}");
    assert!(seconds(steers) + 0.5 <= seconds(burns).min(last.time), "{steers} {burns}");
    let mut flight = last.rescue.flight_at(0);
    while flight.verdict().is_none() {
        assert!(flight.approach().height > 20.0 || flight.approach().foot_room >= 0.0, "{}", flight.time());
        flight.step(last.rescue.inputs.at(flight.landing_tick()));
    }
    assert_eq!(last.rescue.verdict.outcome, Outcome::Landed);
}

#[test]
fn a_late_burn_is_shown_with_time_to_spare() {
    let last = debrief_of(&fallen("")).last_chance.unwrap();
    assert_eq!(last.rescue.inputs.at(last.parting_tick), full_thrust());
    assert!((closed_form_ignition(500.0) - seconds(last.parting_tick) - 0.5).abs() < 0.1);
}

#[test]
fn the_last_chance_reaches_back_across_a_stop() {
    // The pilot burns its fuel away in a hover before the first stop, and is left with too little for the second leg.
    let route = config(
        "start.x=500 start.y=140 pads=[{x=500,width=60}] landing.route=['pad-1','boat'] boat.x=1000 rocket.fuel=4000",
    );
    let mut pilot = None;
    let replay = record(&route, 1, |flight| match pilot.is_none() && flight.rocket().fuel > 700.0 {
        true => Controls::new(f64::from(flight.rocket().vy < 0.0), 0.0),
        false => pilot.get_or_insert_with(|| Autopilot::new(flight)).controls(flight),
    });
    assert_eq!(replay.line().stops, ["pad-1"]);
    let debrief = debrief_of(&replay);
    let last = debrief.last_chance.unwrap();
    assert!(replay.flight_at(last.landing_tick).stops().is_empty());
    assert!(debrief.take_over_tick < last.landing_tick);
    assert_eq!(last.rescue.verify().0.stops, ["pad-1", "boat"]);
}
