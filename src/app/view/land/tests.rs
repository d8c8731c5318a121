//! The painted land must match the polygons that it is made from.

use super::*;
use crate::app::paint::vec2;
use crate::flight::Flight;
use crate::modes::mission::Mission;

/// A pillar that stands in the ground, a clockwise beam that overlaps it, and a sliver in the sky.
const RUIN: [&str; 3] = [
    "rocks=[{points=[[100,20],[140,20],[140,150],[100,150]]},\
     {points=[[120,120],[120,160],[400,160],[400,90],[380,90],[380,120]]},\
     {points=[[500,200],[600,230],[600,230.4]]}]",
    "terrain.points=[[0,80],[700,80],[720,0],[1280,0]]",
    "look.sky=europa",
];

fn ruin() -> Land {
    Land::new(Flight::new(&Config::default().with(RUIN).unwrap(), 1).world())
}

fn is_rock(at: Vec2) -> bool {
    let within = |left, right, bottom, top| (left..right).contains(&at.x) && (bottom..top).contains(&at.y);
    at.y < 80.0
        || within(100.0, 140.0, 20.0, 150.0)
        || within(120.0, 400.0, 120.0, 160.0)
        || within(380.0, 400.0, 90.0, 120.0)
}

fn is_painted(mesh: &CachedMesh, at: Vec2) -> bool {
    mesh.triangles().any(|[a, b, c]| {
        let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(at - from));
        (sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0)) && sides != [0.0; 3]
    })
}

#[test]
fn the_crust_runs_only_between_rock_and_air() {
    let land = ruin();
    let near = |edge: &[Vec2; 2]| edge.iter().all(|at| (0.0..450.0).contains(&at.x));
    let crust: Vec<_> = land.surface.rings.iter().flat_map(|ring| edges(ring)).filter(near).collect();
    for &edge in &crust {
        let (middle, out) = (edge[0].midpoint(edge[1]), 0.1 * surface::outward(edge));
        assert!(is_rock(middle - out) && !is_rock(middle + out), "there is a crust at {middle}");
    }
    let length: f32 = crust.iter().map(|[from, to]| from.distance(*to)).sum();
    assert!((length - 1190.0).abs() < 2.0 * land.surface.step, "the crust is {length} m long");
}

#[test]
fn the_body_fills_the_rock_and_nothing_else() {
    let land = ruin();
    for step in 0..1500 {
        let at = vec2(80.13 + (step % 50) as f32 * 6.9, 60.27 + (step / 50) as f32 * 3.7);
        assert_eq!(is_painted(&land.finest.body, at), is_rock(at), "at {at}");
    }
    assert!(is_painted(&land.finest.body, vec2(590.0, 227.2)), "the sliver is lost");
}

#[test]
fn it_is_dark_only_under_a_roof() {
    let land = ruin();
    assert!(land.darkness(vec2(250.0, 100.0)) > 0.8);
    for open in [vec2(250.0, 165.0), vec2(50.0, 85.0), vec2(550.0, 90.0)] {
        assert!(land.darkness(open) < 0.1, "at {open}");
    }
}

#[test]
fn a_ray_stops_at_the_first_rock() {
    let land = ruin();
    assert!((land.raycast(vec2(250.0, 100.0), Vec2::X, 500.0) - 130.0).abs() < 0.01);
    assert_eq!(land.raycast(vec2(250.0, 100.0), Vec2::X, 100.0), 100.0);
}

#[test]
fn the_distance_is_left_out_only_where_the_cave_hides_it() {
    let land = ruin();
    let opening = |view| land.openings.as_ref().unwrap().around(&land.context.cover, view);
    assert_eq!(opening(Rect::new(200.0, 60.0, 60.0, 50.0)), None);
    let open = opening(Rect::new(-5000.0, 0.0, 5300.0, 3000.0)).unwrap();
    assert!(open.contains(vec2(-4999.0, 81.0)) && open.contains(vec2(299.0, 2999.0)) && open.y > 40.0);
}

#[test]
fn tangled_rocks_are_painted_flat_where_they_are_and_no_mission_s_are_tangled() {
    let teeth: String = (0..9900)
        .map(|tooth| format!("[{},{}],", 150 + tooth % 2 * 400, 300.0 + f64::from(tooth) / 10.0))
        .collect();
    let comb = format!("rocks=[{{points=[[100,300],{teeth}[100,1300]]}}]");
    let flight = Flight::new(&Config::default().with([&*comb, "start.x=900"]).unwrap(), 1);
    assert!(LandShapes::of(flight.world(), TOLERANCE_M).is_tangled);
    let body = Land::new(flight.world()).finest.body;
    assert!(is_painted(&body, vec2(120.0, 400.0)) && !is_painted(&body, vec2(600.0, 400.0)));

    for mission in Mission::campaign() {
        let flight = Flight::new(&mission.config, 1);
        assert!(!LandShapes::of(flight.world(), TOLERANCE_M).is_tangled, "{}", mission.id);
    }
}
