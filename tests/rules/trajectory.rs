use hoverslam::trajectory::{Air, Ball, trajectory};

#[test]
fn a_step_is_right_in_all_four_quadrants() {
    for (right, up) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)] {
        let angle = f64::atan2(80.0 * up, 60.0 * right).to_degrees();
        let next = trajectory(0.5, Ball::new(1.0, 2.0, 100.0, angle), Air::VACUUM.with_drag(0.2));
        let (vx, vy) = (54.0 * right, 72.0 * up - 16.0);
        let expected = [1.0 + 30.0 * right, 2.0 + 40.0 * up, vx.hypot(vy), vy.atan2(vx).to_degrees()];
        for (got, expected) in [next.x, next.y, next.speed, next.angle].into_iter().zip(expected) {
            assert!((got - expected).abs() < 1e-9, "{angle}°: {next:?}");
        }
    }
}

#[test]
fn the_range_converges_on_the_textbook_as_the_step_shrinks() {
    for angle in [20.0_f64, 45.0, 70.0] {
        let textbook = 100.0 * 100.0 * (2.0 * angle).to_radians().sin() / 32.0;
        for dt in [0.1, 0.01, 0.001, 0.0001] {
            let mut ball = Ball::new(0.0, 0.0, 100.0, angle);
            while ball.y >= 0.0 {
                ball = trajectory(dt, ball, Air::VACUUM);
            }
            // The method lands one step late, and the first point below ground is up to one more.
            assert!((0.0..=200.0 * dt).contains(&(ball.x - textbook)), "{angle}°, dt {dt}: {}", ball.x);
        }
    }
}

#[test]
fn a_fall_through_air_settles_at_terminal_speed_without_drifting() {
    let air = Air::VACUUM.with_drag(0.2);
    let ball = (0..2000).fold(Ball::new(0.0, 0.0, 50.0, 450.0), |ball, _| trajectory(0.1, ball, air));
    assert_eq!((ball.x, ball.angle), (0.0, -90.0));
    assert!((ball.speed - 160.0).abs() < 1e-6);
}
