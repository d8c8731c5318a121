use super::*;
use crate::config::Config;

/// This program answers slowly, with full left on seed 1, and otherwise with full right.
const SLOW_PILOT: &str = r#"sh -c 'while read -r line; do case $line in
        *start*seed\":1,*) steer=-1;; *type\":\"start*) steer=1;;
        *state*) sleep 0.05; echo "{\"steer\":$steer}";; esac; done'"#;

#[test]
fn polling_gives_the_same_flight_as_waiting_even_after_an_abandoned_one() {
    let config = Config::default().with(["start.y=500", "world.time_limit=0.1"]).unwrap();
    let mut pilot = OutsidePilot::launch(&SLOW_PILOT.parse().unwrap()).unwrap();
    let abandoned = Flight::new(&config, 1);
    pilot.start(&abandoned);
    assert_eq!(pilot.poll(&abandoned).unwrap(), None);

    let mut polled = Flight::new(&config, 2);
    pilot.start(&polled);
    while polled.verdict().is_none() {
        if let Some(controls) = pilot.poll(&polled).unwrap() {
            assert_eq!(controls.steer(), 1.0);
            polled.step(controls);
        }
    }
    let mut awaited = Flight::new(&config, 2);
    pilot.start(&awaited);
    while !awaited.step(pilot.controls(&awaited).unwrap()).ended {}
    assert_eq!(polled.verdict(), awaited.verdict());
}
