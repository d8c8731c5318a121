//! Props stand where they should, and react to the craft.

use super::people::{Doing, people};
use super::*;
use crate::app::view::frame::{PointLight, RouteProgress};
use crate::app::view::scenery::Scenery;
use crate::config::Config;
use crate::flight::Flight;

const SIZE: Vec2 = vec2(1280.0, 720.0);
const HUT: Vec2 = vec2(300.0, 100.0);

fn scenery(props: &str) -> Scenery {
    let world = [
        "terrain.points=[[0,99],[600,99],[640,0],[1280,0]]",
        "pads=[{name='hut',x=300,y=100,width=60}]",
        "rocks=[{points=[[400,200],[500,200],[500,220],[400,220]]}]",
        "landing.route=['hut','boat']",
        &format!("props=[{props}]"),
    ];
    Scenery::new(Flight::new(&Config::default().with(world).unwrap(), 1).world())
}

#[test]
fn a_prop_stands_on_the_ground_a_pad_or_the_rock_below_its_height_and_rides_the_boat() {
    let mut scenery = scenery(
        "{kind='rover',x=450},{kind='rover',x=450,y=400},{kind='probe',x=310},{kind='base',on='hut',x=-80},\
         {kind='people',on='boat',x=0}",
    );
    scenery.boat = scenery.world.boat(9.0);
    let frame = scenery.frame(SIZE);
    let feet: Vec<_> = Life::of(&scenery.world).0.iter().map(|prop| prop.home.place(&frame)).collect();
    assert_eq!(feet[..4], [vec2(450.0, 99.0), vec2(450.0, 220.0), vec2(310.0, 100.0), vec2(220.0, 99.0)]);
    assert_eq!(feet[4], on_deck(&scenery.world.boat(9.0), 0.0));
}

#[test]
fn people_wave_duck_run_aboard_ride_and_cheer() {
    let mut scenery = scenery("{kind='people',on='hut',to='boat',count=1,says='At last!'}");
    let life = Life::of(&scenery.world);
    let mut watch = |progress: RouteProgress, flame: f32| {
        let light = PointLight { at: progress.craft.unwrap(), strength: flame, ..PointLight::default() };
        (scenery.progress, scenery.light) = (progress, light);
        let frame = scenery.frame(SIZE);
        (people(&frame, &life.0[0]).next().unwrap().doing, life.speeches(&frame).len())
    };
    let over =
        |height: f32| RouteProgress { craft: Some(HUT + Vec2::Y * height), ..RouteProgress::default() };
    let stopped = |stops_made, deck, since| RouteProgress {
        stops_made,
        last_touchdown: Some((deck, since)),
        ..over(24.0)
    };
    assert_eq!(watch(over(2000.0), 1.0), (Doing::Standing, 0));
    assert_eq!(watch(over(300.0), 1.0), (Doing::Waving, 0));
    assert_eq!(watch(over(40.0), 1.0), (Doing::Ducking, 0));
    assert_eq!(watch(stopped(1, DeckId::Pad(0), 0.4), 0.0), (Doing::Running, 1));
    assert_eq!(watch(stopped(1, DeckId::Pad(0), 9.0), 1.0), (Doing::Riding, 0));
    assert_eq!(
        watch(RouteProgress { fate: Fate::Landed, ..stopped(2, DeckId::Boat, 2.0) }, 0.0),
        (Doing::Cheering, 0)
    );
}

#[test]
fn birds_give_way_to_the_craft() {
    let mut scenery = scenery("{kind='birds',x=800,y=300}");
    let (life, home) = (Life::of(&scenery.world), vec2(800.0, 300.0));
    let undisturbed = animals::bird(&scenery.frame(SIZE), &life.0[0], home, 0);
    let craft = undisturbed + Vec2::X;
    scenery.progress.craft = Some(craft);
    assert!(animals::bird(&scenery.frame(SIZE), &life.0[0], home, 0).distance(craft) > 2.0 * 48.0);
}

#[test]
fn a_world_with_no_props_gets_a_base_and_a_crew() {
    let kinds: Vec<_> = Life::of(&scenery("").world).0.iter().map(|prop| prop.config.kind).collect();
    assert!(kinds.contains(&PropKind::People), "{kinds:?}");
    let dry = Config::default().with([
        "terrain.points=[[0,99],[1280,99]]",
        "boat.present=false",
        "pads=[{x=300,width=60}]",
    ]);
    let kinds: Vec<_> =
        Life::of(Flight::new(&dry.unwrap(), 1).world()).0.iter().map(|prop| prop.config.kind).collect();
    assert_eq!(kinds, [PropKind::Base, PropKind::People]);
}
