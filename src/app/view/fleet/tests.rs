use crate::app::paint::{Canvas, Vec2, vec2};
use crate::app::view::craft::CraftView;
use crate::app::view::scenery::Scenery;
use crate::config::Config;
use crate::flight::{Flight, Pose};

/// The solid points of a craft's picture, in hundredths of its width and height from between its feet.
fn solid_points(craft: &str, width: u32, height: u32) -> Vec<Vec2> {
    let pairs =
        format!("look.craft={craft} rocket.width={width} rocket.height={height} start.x=640 start.y=400");
    let flight = Flight::new(&Config::default().with(pairs.split(' ').map(String::from)).unwrap(), 1);
    let (scenery, body) =
        (Scenery::new(flight.world()), CraftView::new(flight.world(), Pose::of(&flight)).body);
    // So large a picture that the soft edges are thin.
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
            for corner in [vec2(-50.0, 0.0), vec2(50.0, 0.0), vec2(0.0, 100.0)] {
                let gap = points.iter().map(|at| at.distance(corner)).fold(f32::MAX, f32::min);
                assert!(gap < 6.0, "{craft} {width}x{height} is {gap} short of {corner}");
            }
        }
    }
}
