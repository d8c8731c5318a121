use hoverslam::classic::{SpaceCraft, Status};

#[test]
fn thrust_gravity_and_the_move_each_change_only_their_own_values() {
    let mut craft = SpaceCraft::new(500.0, 0.0, 1000.0, 500.0).unwrap();
    let values = |craft: &SpaceCraft| [craft.altitude(), craft.velocity(), craft.mass(), craft.fuel()];
    assert_eq!(craft, SpaceCraft::default());
    craft.apply_thrust();
    assert_eq!(values(&craft), [500.0, 20.0, 1000.0, 490.0]);
    craft.apply_gravity();
    assert_eq!(values(&craft), [500.0, 10.0, 1000.0, 490.0]);
    assert_eq!(craft.advance(), Status::InFlight);
    assert_eq!(values(&craft), [510.0, 10.0, 1000.0, 490.0]);
}

#[test]
fn the_ground_and_the_speed_limit_are_both_inclusive() {
    let code = |altitude, velocity| SpaceCraft::new(altitude, velocity, 1.0, 0.0).unwrap().advance().code();
    assert_eq!([code(10.001, -10.0), code(10.0, -10.0), code(10.0, -10.001)], [0, 1, 2]);
}

#[test]
fn a_burn_takes_no_more_than_is_left_and_never_gives_fuel_back() {
    let mut craft = SpaceCraft::new(500.0, 0.0, 1000.0, 4.0).unwrap();
    craft.apply_burn(-5.0);
    craft.apply_burn(f64::NAN);
    assert_eq!((craft.velocity(), craft.fuel()), (0.0, 4.0));
    craft.apply_thrust();
    craft.apply_thrust();
    assert_eq!((craft.velocity(), craft.fuel()), (8.0, 0.0));
}

#[test]
fn counted_fuel_is_the_fuel_before_the_burn() {
    let mut craft = SpaceCraft::new(500.0, 0.0, 1000.0, 1000.0).unwrap().counting_fuel_mass(true);
    craft.apply_thrust();
    assert_eq!(craft.velocity(), 10.0);
}

#[test]
fn an_impossible_craft_is_refused_by_name() {
    for (craft, name) in [
        (SpaceCraft::new(-1.0, 0.0, 1.0, 0.0), "altitude"),
        (SpaceCraft::new(1.0, f64::NAN, 1.0, 0.0), "velocity"),
        (SpaceCraft::new(1.0, 0.0, 0.0, 0.0), "mass"),
        (SpaceCraft::new(1.0, 0.0, 1.0, f64::INFINITY), "fuel"),
        (SpaceCraft::default().with_gravity(-10.0), "gravity"),
    ] {
        assert!(craft.unwrap_err().to_string().contains(name));
    }
}
