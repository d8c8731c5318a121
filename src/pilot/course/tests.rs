use super::*;
use crate::budget::Budget;
use crate::config::Config;
use crate::flight::Flight;
use crate::flight::collision::is_simulation_over;
use crate::geometry::{between, distance};

const SMALL: [&str; 6] = [
    "rocket.width=8",
    "rocket.height=8",
    "boat.present=false",
    "terrain.water_level=0",
    "terrain.points=[[0,20],[600,20]]",
    "start.on='a'",
];

fn flight(pairs: &[&str]) -> Flight {
    Flight::new(&Config::default().with(SMALL.iter().chain(pairs).copied()).unwrap(), 1)
}

/// Finds a course, and asserts at every half metre of it that the flight would not end there.
fn checked_course(flight: &Flight) -> Option<Vec<Point>> {
    let course = find(flight.world(), flight.rocket(), flight.target(), 0.0, &Budget::unlimited())?;
    for pair in course[1..].windows(2) {
        let steps = (2.0 * distance(pair[0], pair[1])) as u32 + 1;
        for step in 0..=steps {
            let Point { x, y } = between(pair[0], pair[1], f64::from(step) / f64::from(steps));
            let mut scene = flight.scene();
            scene.rocket = Rocket { x, y, standing: None, ..scene.rocket };
            assert!(!is_simulation_over(&scene), "at {x}, {y}");
        }
    }
    let (end, deck) = (course[course.len() - 1], flight.target_deck());
    assert!(end.x == deck.x && (4.0..20.0).contains(&(end.y - deck.y)), "{end:?}");
    Some(course)
}

#[test]
fn enters_a_cave_from_behind_unless_it_is_sealed() {
    let pads = "pads=[{name='a',x=60,width=30},{name='b',x=300,width=30}]";
    let cave = |mouth: u32| {
        let points =
            format!("[240,0],[250,0],[250,70],[400,70],[400,{mouth}],[410,{mouth}],[410,80],[240,80]");
        checked_course(&flight(&[pads, &format!("rocks=[{{points=[{points}]}}]")]))
    };
    assert!(cave(34).unwrap().iter().any(|point| point.x > 410.0));
    assert_eq!(cave(27), None);
}

#[test]
fn finds_a_narrow_gap_at_the_far_end_of_the_widest_world() {
    let course = checked_course(&flight(&[
        "world.width=100000",
        "pads=[{name='a',x=60,width=30},{name='b',x=99900,width=30}]",
        "rocks=[{points=[[99700,40],[99720,40],[99720,90],[100000,90],[100000,99],[99700,99]]}]",
    ]));
    let length: f64 = course.unwrap().windows(2).map(|pair| distance(pair[0], pair[1])).sum();
    assert!(length < 105_000.0, "{length}");
}

#[test]
fn threads_two_hundred_rocks() {
    let rocks = (0..200).map(|index| {
        let (x, y) = (120 + index / 10 * 45, 20 + index % 10 * 45 + index / 10 % 2 * 22);
        format!("{{points=[[{x},{y}],[{},{y}],[{},{}]]}}", x + 20, x + 10, y + 20)
    });
    let rocks = format!("rocks=[{}]", rocks.collect::<Vec<_>>().join(","));
    let pads = "pads=[{name='a',x=60,width=30},{name='b',x=1100,width=30}]";
    assert!(checked_course(&flight(&[pads, &rocks])).is_some());
}
