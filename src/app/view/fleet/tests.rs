use crate::app::paint::{Canvas, Vec2, vec2};
use crate::app::view::FlightView;
use crate::app::view::craft::CraftView;
use crate::app::view::scenery::Scenery;
use crate::config::Config;
use crate::files::Settings;
use crate::flight::{Controls, Flight, Pose, TICK_S};

/// Returns the opaque vertices of a craft's picture, measured from the point between its feet in hundredths of its
/// width and height.
fn solid_points(craft: &str, width: u32, height: u32) -> Vec<Vec2> {
    let pairs =
        format!("look.craft={craft} rocket.width={width} rocket.height={height} start.x=640 start.y=400");
    let flight = Flight::new(&Config::default().with(pairs.split(' ').map(String::from)).unwrap(), 1);
    let (scenery, body) =
        (Scenery::new(flight.world()), CraftView::new(flight.world(), Pose::of(&flight)).body);
    // The picture is very large, so that the soft edges are thin compared with the craft.
    let (size, mut canvas) = (vec2(64_000.0, 36_000.0), Canvas::new());
    canvas.begin(size, 1.0);
    let frame = scenery.frame(size);
    body.draw(&mut canvas, &frame);
    let numbers: Vec<_> = canvas.numbers().collect();
    assert!(numbers.iter().all(|number| number.is_finite()));
    let spot = |vertex: &[f32]| {
        (frame.camera.place(vec2(vertex[0], vertex[1])) - body.at) / body.size + vec2(0.0, 0.5)
    };
    numbers.chunks(8).filter(|vertex| vertex[7] > 0.9).map(|vertex| 100.0 * spot(vertex)).collect()
}

#[test]
fn each_craft_fills_its_outline_and_stays_within_it_at_any_size() {
    for craft in ["booster", "lander", "hauler", "hopper", "ship"] {
        for (width, height) in [(9, 7), (14, 10), (16, 48)] {
            let points = solid_points(craft, width, height);
            let outside = |at: &Vec2| (at.x.abs() - (50.0 - at.y / 3.0)).max(-at.y).max(at.y - 100.0);
            let worst = points.iter().max_by(|a, b| outside(a).total_cmp(&outside(b))).unwrap();
            assert!(outside(worst) < 5.0, "{craft} {width}x{height} sticks out at {worst}");
            assert!(points.iter().any(|at| at.y > 98.0), "{craft} {width}x{height} is short of the top");
            for corner in [vec2(-50.0, 0.0), vec2(50.0, 0.0)] {
                let gap = points.iter().map(|at| at.distance(corner)).fold(f32::MAX, f32::min);
                assert!(gap < 6.0, "{craft} {width}x{height} is {gap} short of {corner}");
            }
        }
    }
}

#[test]
fn every_vertex_is_finite_from_a_stop_to_a_crash_at_extreme_sizes() {
    let looks = [
        ("lander", "moon", "barge"),
        ("hauler", "mars", "freighter"),
        ("hopper", "europa", "submarine"),
        ("ship", "day", "barge"),
    ];
    for ((craft, sky, vessel), (width, height)) in
        looks.into_iter().zip([(1, 1), (60, 1), (1, 200), (60, 200)])
    {
        let pairs = format!(
            "look.craft={craft} look.sky={sky} look.vessel={vessel} rocket.width={width} rocket.height={height} \
             pads=[{{x=640,y=80,width=70,fuel=9,cargo=9}},{{x=700,y=400,width=1}}] boat.x=900 \
             landing.route=[\"pad-1\",\"boat\"] start.x=640 start.y={}",
            81 + height / 2
        );
        let mut flight = Flight::new(&Config::default().with(pairs.split(' ').map(String::from)).unwrap(), 1);
        let (size, settings, mut canvas) = (vec2(1280.0, 720.0), Settings::default(), Canvas::new());
        let mut view = FlightView::new(flight.world(), Pose::of(&flight));
        for tick in 0..2400 {
            flight.step(if (240..480).contains(&tick) { Controls::new(1.0, 0.0) } else { Controls::NONE });
            view.update(Pose::of(&flight), flight.verdict(), &settings, size, TICK_S as f32);
            if tick % 50 == 0 {
                canvas.begin(size, 1.0);
                view.draw(&mut canvas, &[]);
                assert!(canvas.numbers().all(f32::is_finite), "{craft} at tick {tick}");
            }
        }
        assert_eq!((view.craft.pose.stops_made, view.craft.ending.is_some()), (1, true), "{craft}");
    }
}
