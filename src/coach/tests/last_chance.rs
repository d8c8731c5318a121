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

/// Crashes a flight by holding `controls` from `after_s` seconds into the autopilot's flight.
fn crash_after(config: &Config, after_s: f64, controls: Controls) -> Replay {
    let seed = config.mission.seed.unwrap_or(1);
    let mut autopilot = Autopilot::new(&Flight::new(config, seed));
    record(config, seed, |flight| if flight.time() < after_s { autopilot.controls(flight) } else { controls })
}

fn assert_has_a_last_chance(crash: &Replay, case: &str) {
    assert_ne!(crash.verdict.outcome, Outcome::Landed, "{case}");
    let last = debrief_of(crash).last_chance.expect(case);
    assert_eq!((last.rescue.verdict.outcome, last.rescue.verify().1), (Outcome::Landed, Ok(())), "{case}");
}

#[test]
#[ignore = "long sweep"]
fn sweep_every_crash_in_a_long_cave_has_a_last_chance() {
    for after_s in [5.0, 30.0, 55.0, 80.0, 105.0, 130.0] {
        for controls in [full_thrust(), Controls::new(0.3, -1.0)] {
            let crash = crash_after(&sample("ice-maze"), after_s, controls);
            assert_has_a_last_chance(&crash, &format!("{controls:?} after {after_s} s"));
        }
    }
    assert_has_a_last_chance(&crash_after(&sample("geyser"), 0.0, Controls::NONE), "standing still");
}

#[test]
fn a_crash_on_the_way_to_a_gate_has_a_last_chance() {
    let crash = fallen("gates=[{x=740,y=400,radius=40}] landing.route=['gate-1','boat']");
    assert_has_a_last_chance(&crash, "a fall past a gate");
}
