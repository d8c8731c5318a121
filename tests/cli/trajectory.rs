use crate::support::Home;

fn rows(flags: &str) -> Vec<Vec<f64>> {
    let text = Home::new().output(&format!("trajectory {flags}"));
    text.lines().skip(1).map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect()).collect()
}

#[test]
fn known_flights_end_as_they_should() {
    for (flags, expected) in [
        ("--speed 100 --angle 45 --steps 1", [7.071068, 7.071068, 97.763447, 43.673767]),
        ("--speed 100 --angle 45 --steps 46", [325.269119, -5.930881, 104.166292, -47.248111]),
        ("--speed 100 --angle 45 --drag 0.15 --steps 40", [213.865546, 5.762197, 69.815396, -56.404339]),
        ("--speed 100 --angle 90 --steps 40", [0.0, 150.4, 28.0, -90.0]),
        (
            "--speed 80 --angle 135 --x 10 --y 5 --dt 0.05 --steps 60",
            [-159.705627, 33.105627, 68.955347, -145.121333],
        ),
        ("--speed 50 --angle 0 --y 100 --drag 0.2 --steps 10", [45.731798, 86.341754, 50.255908, -35.618556]),
        ("--speed 0 --angle 0 --y 100 --dt 0.5 --steps 2", [0.0, 92.0, 32.0, -90.0]),
        (
            "--speed 60 --angle -150 --y 200 --drag 0.1 --steps 5",
            [-25.466317, 182.128855, 66.306944, -138.180113],
        ),
    ] {
        let last = rows(flags).pop().unwrap();
        let is_near = last[1..].iter().zip(expected).all(|(got, right)| (got - right).abs() < 1e-6);
        assert!(is_near, "{flags}: {last:?}");
    }
}

#[test]
fn it_stops_at_the_first_step_below_ground_or_after_exactly_n() {
    let flight = rows("--speed 100 --angle 45");
    assert!(flight.len() == 47 && flight[45][2] >= 0.0 && flight[46][2] < 0.0);
    assert_eq!((flight[3][0], flight[46][0]), (0.3, 4.6));
    assert_eq!(rows("--speed 100 --angle 45 --steps 60").len(), 61);
    assert_eq!(rows("--speed 100 --angle 45 --steps 0").len(), 1);
}

#[test]
fn negative_values_are_read_and_whole_numbers_stay_whole() {
    let text = Home::new().output("trajectory --speed 8 --angle -90 --x -.5 --y -1e1 --dt 0.5");
    assert_eq!(text, "time,x,y,speed,angle\n0,-0.5,-10,8,-90\n0.5,-0.5,-14,24,-90\n");
}

#[test]
fn a_run_that_would_never_end_or_would_blow_up_is_refused() {
    for (flags, cause) in [
        ("--gravity 0", "give --steps"),
        ("--gravity 1e-30", "still be up"),
        ("--dt 1e-9", "still be up"),
        ("--drag 10", "must be below 1"),
        ("--drag 2 --dt 1 --steps 3", "must be below 1"),
        ("--drag -0.1", "--drag"),
        ("--dt 0", "--dt"),
        ("--y nan", "--y"),
        ("--steps -1", "whole number"),
    ] {
        Home::new().assert_fails(2, &format!("trajectory --speed 100 --angle 45 {flags}"), &[cause]);
    }
    assert_eq!(rows("--speed 10 --angle 0 --gravity 0 --steps 2")[2], [0.2, 2.0, 0.0, 10.0, 0.0]);
}
