//! The camera, through whole flights.

use anyhow::Result;
use rayon::prelude::*;

use super::PIXELS;
use crate::app::paint::{Rect, Vec2, vec2};
use crate::app::studio::scenes::route::ice_cave;
use crate::app::studio::scenes::steps::SEED;
use crate::app::studio::scripted_game::ScriptedGame;
use crate::app::view::Camera;
use crate::config::MAX_MOVERS;
use crate::files::share_code;
use crate::flight::{Flight, Layers, Phase, When};
use crate::geometry::{BoundingBox, point};
use crate::modes::mission::Mission;
use crate::pilot::{Pilot, PlayerModel};

/// The top speed and acceleration at which the camera may move the scenery, in picture widths per second and per
/// second squared.
const MAX_SPEED: f32 = 1.5;
const MAX_ACCELERATION: f32 = 8.0;
/// Something counts as shown if it is this many points inside the picture.
const WELL_INSIDE: f32 = 20.0;
/// Something counts as a danger if the craft would reach it within this many seconds.
const DANGER_S: f64 = 3.0;
/// The least time for which a moving rock must be seen before it comes close, in seconds.
const WARNING_S: f64 = 1.0;

#[test]
#[ignore = "long sweep"]
fn sweep_the_camera_never_jumps_and_keeps_the_rocket_and_the_boat_in_the_picture() -> Result<()> {
    let flights = [(None, "Tab"), (None, ""), (Some("storm"), "Tab"), (Some("cliffs"), "Tab")];
    for pixels in [PIXELS, vec2(640.0, 480.0), vec2(700.0, 1200.0)] {
        for (mission, keys) in flights {
            let mut game = ScriptedGame::new(pixels)?;
            game.play(mission, SEED, "")?.tap(keys)?;
            watch(&mut game, &format!("{mission:?} with {keys:?} at {pixels}"))?;
        }
    }
    Ok(())
}

#[test]
#[ignore = "long sweep"]
fn sweep_a_travelling_camera_never_jumps_and_keeps_the_craft_in_the_picture_and_readable() -> Result<()> {
    watch(ice_cave(&mut ScriptedGame::new(PIXELS)?)?, "ice-cave")?;
    let mut tall = ScriptedGame::new(vec2(700.0, 1200.0))?;
    watch(tall.play_example("apollo", "start.y=280 start.vx=40")?, "a fall on the Moon").map(drop)
}

/// `docs/developing/pictures.md` has the figures, which this prints.
#[test]
#[ignore = "long sweep"]
fn sweep_every_mission_shows_something_to_fly_by_and_what_the_craft_is_about_to_hit() -> Result<()> {
    let watch_both = |mission: &Mission| {
        let best = share_code::best_flight(mission).unwrap();
        let model = PlayerModel::new(&Flight::new(&mission.config, best.seed));
        let pilots: [(&str, Box<dyn Pilot>); 2] =
            [("racer", Box::new(best.inputs)), ("model", Box::new(model))];
        let flights = pilots.into_iter().map(|(name, pilot)| {
            let game = &mut ScriptedGame::new(PIXELS)?;
            game.play(Some(&mission.id), best.seed, "")?.pilot = Some(pilot);
            let case = format!("the {name} in {}", mission.id);
            Ok((watch(game, &case)?, case))
        });
        flights.collect::<Result<Vec<_>>>()
    };
    let missions: Vec<_> = Mission::campaign().collect();
    let flights = missions.par_iter().map(watch_both).collect::<Result<Vec<_>>>()?.concat();
    for (sights, case) in
        flights.iter().filter(|(sights, _)| sights.empty + sights.unseen_dangers + sights.surprises > 0)
    {
        println!("{case}: {sights:?}");
    }
    let total =
        |count: fn(&Sights) -> u32| f64::from(flights.iter().map(|(sights, _)| count(sights)).sum::<u32>());
    let shown = 100.0 * (1.0 - total(|sights| sights.empty) / total(|sights| sights.frames));
    let warned = 100.0 * (1.0 - total(|sights| sights.unseen_dangers) / total(|sights| sights.dangers));
    println!("{shown:.2}% of frames show something real, and {warned:.2}% of dangers are in the picture");
    assert!(shown >= 99.0 && warned >= 99.0);
    assert_eq!(total(|sights| sights.surprises), 0.0, "something that moves came close before it was seen");
    Ok(())
}

/// Counts of the frames of a landing phase.
#[derive(Clone, Copy, Debug, Default)]
struct Sights {
    frames: u32,
    /// The frames with neither the target nor anything that can be hit well inside the picture.
    empty: u32,
    /// The frames in which the craft, flying straight on, would hit something within `DANGER_S`, and those of them in
    /// which that place is out of the picture.
    dangers: u32,
    unseen_dangers: u32,
    /// The frames in which a moving rock was within a craft's size of the craft, before it had been in the picture for
    /// `WARNING_S`.
    surprises: u32,
}

impl Sights {
    /// `first_seen` has the time at which each mover came into the picture, once it has.
    fn count(&mut self, flight: &Flight, camera: &Camera, first_seen: &mut [Option<f64>]) {
        let corners =
            [Vec2::splat(WELL_INSIDE), camera.size - WELL_INSIDE].map(|corner| camera.place(corner));
        let seen = BoundingBox::of(corners.map(|corner| point(corner.x.into(), corner.y.into())));
        let (rocket, clock) = (flight.rocket(), flight.clock());
        let obstacles = flight.world().obstacles(When::At(clock)).without(Layers::EDGES);
        let (target, spot) =
            (flight.world().deck(flight.target(), clock), |at| BoundingBox::of([at]).grown(0.5));
        self.frames += 1;
        self.empty += u32::from(!obstacles.overlaps(seen) && !seen.meets(spot(point(target.x, target.y))));

        let size = &flight.config().rocket;
        let close = BoundingBox::of([rocket.centre()]).grown(1.5 * size.width.max(size.height));
        for ((mover, placement), first_seen) in flight.world().movers(clock).zip(first_seen) {
            *first_seen = first_seen.or(mover.meets(placement, seen).then_some(clock));
            let is_known = first_seen.is_some_and(|then| clock - then >= WARNING_S);
            self.surprises += u32::from(mover.pad.is_none() && !is_known && mover.meets(placement, close));
        }

        let ahead = |step: u32| {
            spot(rocket.centre() + point(rocket.vx, rocket.vy) * (DANGER_S * f64::from(step) / 30.0))
        };
        if let Some(hit) = (1..=30).map(ahead).find(|&place| obstacles.overlaps(place)) {
            self.dangers += 1;
            self.unseen_dangers += u32::from(!seen.meets(hit));
        }
    }
}

fn watch(game: &mut ScriptedGame, case: &str) -> Result<Sights> {
    let (mut sights, mut first_seen) = (Sights::default(), [None; MAX_MOVERS]);
    let size = game.game.context.size;
    let picture = Rect::new(0.0, 0.0, size.x, size.y);
    let (mut before, mut speeds) = (game.flying()?.view().camera(size), [Vec2::ZERO; 2]);
    let mut since_end = 0.0;
    while since_end < 3.0 {
        game.frame()?;
        let (flight, camera) = (game.flight(), game.flying()?.view().camera(size));
        let case = format!("{case}, {:.2} s from lift-off and {since_end} s from the end", flight.clock());
        for (corner, was) in [Vec2::ZERO, size].into_iter().zip(&mut speeds) {
            let speed = (camera.at(before.place(corner)) - corner) / size.max_element() / game.frame_s;
            assert!(speed.length() < MAX_SPEED, "a jump of {speed}: {case}");
            assert!(
                speed.distance(*was) / game.frame_s < MAX_ACCELERATION,
                "a jerk from {was} to {speed}: {case}"
            );
            *was = speed;
        }
        before = camera;
        if flight.verdict().is_some() {
            since_end += game.frame_s;
            continue;
        }
        let (rocket, boat) = (flight.rocket(), flight.boat());
        let sees = |x: f64, y: f64| picture.contains(camera.at(vec2(x as f32, y as f32)));
        assert!(sees(rocket.x, rocket.y), "no rocket: {case}");
        if flight.phase() == Phase::Landing {
            sights.count(flight, &camera, &mut first_seen);
        }
        if game.flying()?.view().scenery.camera_travels() {
            let span = game.flying()?.view().craft.body.span() * camera.zoom;
            let least = 27.9 / 720.0 * size.y.min(0.75 * size.x);
            assert!(span >= least, "a craft of {span} points: {case}");
        } else {
            assert!(flight.phase() == Phase::Boost || sees(boat.x, boat.y), "no boat: {case}");
        }
    }
    Ok(sights)
}
