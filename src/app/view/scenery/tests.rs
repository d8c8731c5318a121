//! Every world can be drawn, and sounds like what it is.

use super::*;
use crate::app::paint::Canvas;
use crate::config::{Config, SKY_NAMES};
use crate::flight::Flight;

/// A roof, a needle, and currents that are vast, tiny and still.
const CAVE: &str = "rocks=[{points=[[300,150],[900,150],[900,260],[300,260]]},{points=[[0,400],[1280,400.01],[0,400.02]]}] \
    currents=[{x=600,y=100,width=9000,height=9000,vx=-30,vy=4,period=1},{x=500,y=100,width=1,height=40,vy=-9,period=2},\
    {x=700,y=100,width=20,height=20,drag=1}] start.x=600 start.y=110";
/// Every kind of prop and every material, some of them outside the world.
const LIVELY: &str = "props=[{kind='people',on='boat',count=8},{kind='rover',x=-500},{kind='probe',x=99999},\
    {kind='ship',x=100,size=5},{kind='base',x=700},{kind='beacon',x=0},{kind='wreck',x=200,y=0},{kind='whale',x=800},\
    {kind='sign',x=50,says='Hi'},{kind='birds',x=600,y=110}] start.x=600 start.y=110 \
    rocks=[{points=[[300,250],[400,250],[400,260]],material='steel'},{points=[[500,250],[600,250],[600,250.01]],material='ice'},\
    {points=[[700,250],[800,250],[800,300]],material='stone',motion={spin=9,about=[750,260]}}]";
const DRY: &str = "terrain.points=[[0,70],[1280,70]] boat.present=false pads=[{x=200,width=40}]";

fn scenery(sky: &str, pairs: &str) -> Scenery {
    let sky = format!("look.sky={sky}");
    let config = Config::default().with(pairs.split_whitespace().chain([sky.as_str()])).unwrap();
    let mut scenery = Scenery::new(Flight::new(&config, 1).world());
    scenery.lamp = Some(Lamp::advance(None, vec2(600.0, 110.0), Vec2::ZERO, true, 0.0));
    scenery
}

#[test]
fn every_vertex_is_finite_in_any_window() {
    let mut canvas = Canvas::new();
    for (sky, pairs) in
        SKY_NAMES.iter().zip([CAVE, LIVELY, DRY, "world.width=20000"].into_iter().cycle()).chain(
            ["dusk", "moon", "mars", "europa"]
                .iter()
                .flat_map(|sky| [CAVE, LIVELY].map(|pairs| (sky, pairs))),
        )
    {
        let mut scenery = scenery(sky, pairs);
        for (clock, size) in [
            (0.2, vec2(1280.0, 720.0)),
            (1.7, vec2(1.0, 1.0)),
            (0.9, vec2(5000.0, 200.0)),
            (3.0, vec2(200.0, 3000.0)),
        ] {
            scenery.update(clock, scenery.world.boat(clock), &Settings::default(), 0.01);
            scenery.aim_camera(Framing::WIDE, size, f32::INFINITY);
            canvas.begin(size, 1.0);
            scenery.draw(&mut canvas, |_, _| {});
            assert!(canvas.numbers().all(f32::is_finite), "{sky} at {size} with {pairs}");
        }
    }
}

#[test]
fn wind_and_surf_are_heard_only_where_there_is_air_and_sea() {
    let heard = |sky, pairs| {
        let ambience = scenery(sky, pairs).ambience();
        [ambience.wind + ambience.dust, ambience.sea, ambience.cabin, ambience.cave].map(|level| level > 0.0)
    };
    assert_eq!(heard("dusk", ""), [true, true, false, false]);
    assert_eq!(heard("dusk", DRY), [true, false, false, false]);
    assert_eq!(heard("mars", DRY), [true, false, false, false]);
    assert_eq!(heard("moon", ""), [false, false, true, false]);
    assert_eq!(heard("europa", CAVE), [false, false, true, true]);
}
