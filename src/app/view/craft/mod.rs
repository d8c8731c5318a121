//! One craft in the scenery: its body, its exhaust and its ending. The scenery draws any number of them.

mod damage;
mod ending;
mod exhaust;
mod flame;
mod legs;
mod sling;
mod stops;
mod trail;

pub(crate) use ending::EndingAnimation;

use super::fleet::{CraftBody, Design};
use super::frame::{Fate, Frame, Landscape, RouteProgress};
use super::place;
use super::scenery::Scenery;
use crate::app::paint::{Canvas, Color, Vec2};
use crate::flight::{Event, Phase, Pose, Verdict, World};
use damage::Damage;
use exhaust::Exhaust;
use sling::Sling;
use stops::StopEffects;
use trail::Trail;

/// How long the legs take to unfold, in seconds.
const UNFOLD_S: f32 = 0.9;

#[derive(Clone)]
pub(crate) struct CraftView {
    /// The pose that was last shown. After the verdict, it stays at the moment of first contact.
    pub pose: Pose,
    pub body: CraftBody,
    pub exhaust: Exhaust,
    pub ending: Option<EndingAnimation>,
    stops: StopEffects,
    damage: Damage,
    sling: Sling,
    trail: Trail,
    /// When this is set, the craft is a ghost and is drawn only as an outline in this colour.
    ghost_color: Option<Color>,
}

impl CraftView {
    pub fn new(world: &World, pose: Pose) -> Self {
        let body = body_of(world, &pose, if pose.phase == Phase::Boost { 0.0 } else { 1.0 });
        let stops = StopEffects::new(world, &pose);
        Self {
            pose,
            body,
            exhaust: Exhaust::default(),
            ending: None,
            stops,
            damage: Damage::after(pose.action.bumps, &body),
            sling: Sling::new(world, &pose),
            trail: Trail::default(),
            ghost_color: None,
        }
    }

    /// Creates a ghost. A ghost leaves no smoke, so it never needs to be updated.
    pub fn ghost(world: &World, pose: Pose, color: Color) -> Self {
        Self { ghost_color: Some(color), ..Self::new(world, pose) }
    }

    pub fn react(&mut self, event: Event, scenery: &mut Scenery) {
        self.stops.react(event, &self.body, scenery);
        self.sling.react(event, scenery);
        match event {
            Event::Bumped(bump) => self.damage.take(&bump, &mut self.body, scenery),
            Event::TouchedDown(touchdown) => scenery.progress.last_touchdown = Some((touchdown.deck, 0.0)),
            Event::PassedGate(index) => scenery.progress.last_gate = Some((index, 0.0)),
            _ => {}
        }
    }

    /// Makes the legs and the cargo match the pose, after a skip in time whose events were not shown.
    pub fn catch_up(&mut self, world: &World) {
        self.stops = StopEffects::new(world, &self.pose);
        self.damage = Damage::after(self.pose.action.bumps, &self.body);
    }

    /// The centre and radius of the load that the craft carries, in metres.
    pub fn load(&self) -> Option<(Vec2, f32)> {
        self.sling.place()
    }

    /// Whether the wreck is on fire.
    pub fn is_burning(&self) -> bool {
        self.ending.as_ref().is_some_and(EndingAnimation::is_burning)
    }

    /// Advances by `dt` seconds to `pose`. Update `scenery` by the same time first. Once there is a `verdict`, the
    /// ending plays by itself and `pose` is ignored.
    pub fn update(&mut self, scenery: &mut Scenery, pose: Pose, verdict: Option<Verdict>, dt: f32) {
        scenery.particles.gravity = gravity_per_metre(scenery.particles.landscape) * self.body.span();
        if verdict.is_none() && self.ending.take().is_some() {
            scenery.deck_lights = Color::SAFE;
        }
        self.stops.update(dt);
        self.damage.update(dt);
        let last_gate = scenery.progress.last_gate.map(|(gate, since)| (gate, since + dt));
        let last_touchdown = scenery.progress.last_touchdown.map(|(deck, since)| (deck, since + dt));
        (scenery.progress.last_gate, scenery.progress.last_touchdown) = (last_gate, last_touchdown);
        if let Some(ending) = &mut self.ending {
            self.body.flex = self.stops.flex(&self.body, self.body.flex, dt);
            scenery.progress.fate = if ending.has_landed { Fate::Landed } else { Fate::Lost };
            (scenery.progress.craft, scenery.progress.seats) = (Some(self.body.at), self.body.seats());
            scenery.progress.is_loading = self.stops.is_loading();
            self.exhaust.update(scenery, &self.body, None, dt);
            self.sling.fall(scenery, dt);
            self.trail.update(&self.body, Vec2::ZERO, dt);
            return ending.update(&mut self.body, scenery, dt);
        }
        let legs = if pose.phase == Phase::Landing { (self.body.legs + dt / UNFOLD_S).min(1.0) } else { 0.0 };
        let body = body_of(&scenery.world, &pose, legs);
        let flex = self.stops.flex(&body, self.body.flex, dt);
        (self.pose, self.body) = (pose, CraftBody { flex, ..body });
        scenery.progress = RouteProgress {
            target: Some(pose.target),
            standing: pose.rocket.standing,
            stops_made: pose.stops_made,
            is_loading: self.stops.is_loading(),
            action: Some(pose.action),
            last_gate,
            last_touchdown,
            craft: Some(self.body.at),
            seats: self.body.seats(),
            fate: Fate::Flying,
        };
        self.trail.update(&self.body, place(pose.rocket.vx, pose.rocket.vy), dt);
        self.sling.follow(&scenery.world, &pose, dt);
        if verdict.is_some() {
            self.sling.release(pose.action.load_loss, scenery);
        }
        self.exhaust.update(scenery, &self.body, Some(&pose), dt);
        self.ending = verdict.map(|verdict| EndingAnimation::begin(&verdict, &mut self.body, scenery));
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        self.sling.draw(canvas, frame, &self.body, self.ghost_color);
        if let Some(color) = self.ghost_color {
            return self.body.draw_ghost(canvas, frame, self.pose.rocket.throttle as f32, color);
        }
        self.trail.draw(canvas, frame, &self.body);
        self.exhaust.draw(canvas, frame, &self.body);
        self.stops.draw_hose(canvas, frame, &self.body);
        match &self.ending {
            Some(ending) => ending.draw(canvas, frame, &self.body),
            None => self.body.draw(canvas, frame),
        }
        if !self.ending.as_ref().is_some_and(EndingAnimation::is_in_pieces) {
            self.damage.draw(canvas, frame, &self.body);
            self.stops.draw_cargo(canvas, frame, &self.body);
        }
    }
}

/// The gravity on sparks and wreckage, in m/s² per metre of the craft's span. It scales with the craft so that a crash
/// looks right at any size.
fn gravity_per_metre(landscape: Landscape) -> f32 {
    match landscape {
        Landscape::Coast => 0.55,
        Landscape::Mars => 0.4,
        Landscape::Moon | Landscape::Ice => 0.22,
    }
}

pub(super) fn body_of(world: &World, pose: &Pose, legs: f32) -> CraftBody {
    let (rocket, size) = (&pose.rocket, &world.config().rocket);
    let tilt = (rocket.tilt as f32).to_radians();
    CraftBody {
        at: place(rocket.x, rocket.y),
        tilt,
        size: place(size.width, size.height),
        legs,
        flex: 0.0,
        design: Design::of(world.config().look.craft.unwrap_or_default()),
        is_powered: true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::paint::vec2;
    use crate::config::Config;
    use crate::files::Settings;
    use crate::flight::{Controls, Flight};

    /// Each flight starts at its own height, and holds its own throttle for three seconds.
    fn show(starts: &[(f64, f64)]) -> (Scenery, Vec<CraftView>) {
        let config = |y: f64| Config::default().with(["start.x=150".into(), format!("start.y={y}")]).unwrap();
        let world = Flight::new(&config(500.0), 1).world().clone();
        let mut flights: Vec<_> = starts.iter().map(|&(y, _)| Flight::new(&config(y), 1)).collect();
        let mut craft: Vec<_> =
            flights.iter().map(|flight| CraftView::new(&world, Pose::of(flight))).collect();
        let mut scenery = Scenery::new(&world);
        for tick in 1..=360 {
            let clock = crate::flight::seconds(tick);
            scenery.update(clock, world.boat(clock), &Settings::default(), 1.0 / 120.0);
            for ((flight, craft), &(_, throttle)) in flights.iter_mut().zip(&mut craft).zip(starts) {
                flight.step(Controls::new(throttle, 0.0));
                craft.update(&mut scenery, Pose::of(flight), flight.verdict(), 1.0 / 120.0);
            }
        }
        (scenery, craft)
    }

    #[test]
    fn one_scenery_shows_any_number_of_craft_each_with_its_own_ending() {
        let (scenery, craft) = show(&[(400.0, 1.0), (170.0, 0.0), (600.0, 0.0)]);
        assert!(craft.iter().map(|craft| craft.ending.is_some()).eq([false, true, false]));
        let vertices = [0, 1, 2, 3].map(|count| {
            let mut canvas = Canvas::new();
            canvas.begin(vec2(1280.0, 720.0), 1.0);
            scenery.draw(&mut canvas, |canvas, frame| {
                craft[..count].iter().for_each(|one| one.draw(canvas, frame))
            });
            canvas.numbers().count()
        });
        assert!(vertices[0] > 0 && vertices.is_sorted_by(|a, b| a < b), "{vertices:?}");
    }

    #[test]
    fn the_brightest_flame_lights_the_scenery_whichever_craft_has_it() {
        for starts in [[(400.0, 1.0), (600.0, 0.0)], [(600.0, 0.0), (400.0, 1.0)]] {
            assert!(show(&starts).0.light.strength > 0.9);
        }
    }
}
