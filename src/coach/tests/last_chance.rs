use super::*;

#[test]
fn in_a_vertical_drop_the_last_chance_is_within_a_quarter_second_of_the_closed_form() {
    for steering in ["thrusters", "tilt"] {
        for height in [20.0, 150.0, 500.0, 2000.0] {
            let settings = format!("start.y={} rocket.steering={steering}", 88.0 + height);
            let debrief = debrief_of(&fallen(&settings));
            let last = debrief.last_chance.unwrap();
            let early_by = closed_form_ignition(height) - last.time;
            assert!((-0.01..0.05).contains(&early_by), "{early_by} from {height} m");
            assert_eq!(last.rescue.verify(), (last.rescue.line(), Ok(())));
            assert_eq!(last.rescue.verdict.outcome, Outcome::Landed);
            assert_eq!(debrief.take_over_tick, last.landing_tick.saturating_sub(360));
        }
    }
}

#[test]
fn a_lost_cause_has_no_last_chance() {
    let debrief = debrief_of(&flown("start.vy=-300", |_| full_thrust()));
    assert_eq!((debrief.last_chance, debrief.take_over_tick, debrief.plot.last_chance), (None, 0, None));
    assert!(debrief.plot.autopilot.is_empty() && debrief.autopilot_fuel.is_none());
}

#[test]
fn in_the_plot_a_drop_crosses_the_boundary_at_the_last_chance() {
    let replay = fallen("");
    let plot = debrief_of(&replay).plot;
    let last = plot.last_chance.unwrap();
    let above = plot.boundary.partition_point(|point| point.height < last.height);
    let (low, high) = (plot.boundary[above - 1], plot.boundary[above]);
    let fraction = (last.height - low.height) / (high.height - low.height);
    assert!((crate::physics::lerp(low.descent, high.descent, fraction) - last.descent).abs() < 1.0);

    assert_eq!((plot.boundary[0].height, plot.boundary[0].descent), (0.0, 10.0));
    assert_eq!((plot.player[0].height, plot.boundary.last().unwrap().height), (500.0, 500.0));
    assert_eq!(plot.player.last().unwrap().descent, replay.verdict.descent);
    assert!(plot.autopilot.last().unwrap().descent <= 10.0);
}

#[test]
fn odd_configs_are_debriefed() {
    for settings in [
        "world.gravity=0 world.time_limit=20",
        "world.gravity=300",
        "world.time_limit=0.001",
        "rocket.thrust=0 rocket.side_thrust=0",
        "rocket.thrust=1e10 rocket.dry_mass=1",
        "rocket.fuel=0",
        "rocket.drag=100 world.time_limit=20",
        "rocket.ignitions=0",
        "rocket.steering=tilt rocket.turn_rate=0 start.tilt=180",
        "landing.max_descent=0 landing.max_drift=0",
        "boat.deck_height=1000",
        "boat.length=1",
        "start.x=-50",
        "start.y=0",
    ] {
        for controls in [Controls::NONE, Controls::new(0.5, 0.3)] {
            let advice = advice(settings, controls);
            assert!(advice.contains(|c: char| c.is_ascii_digit()), "{settings}: {advice}");
            assert!(!advice.contains("NaN") && !advice.contains("inf"), "{settings}: {advice}");
        }
    }
}
