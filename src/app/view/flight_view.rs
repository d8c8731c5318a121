//! A flight on show: the scenery, the craft that the camera follows, and what the camera keeps in the picture.

use std::ops::Range;

use super::camera::Camera;
use super::craft::CraftView;
use super::ending::Ending;
use super::follower::{Followed, Framing};
use super::lamp::Lamp;
use super::place;
use super::scenery::Scenery;
use crate::app::audio::Ambience;
use crate::app::paint::{Canvas, Rect, Vec2, bounds, ease, mix, vec2};
use crate::flight::collision::Scene;
use crate::flight::{Approach, Phase, Pose, Verdict, World};
use crate::replay::Playback;
use crate::store::{Settings, Zoom};

/// When the camera takes in the boat, so that it is in view by the hand-over, s from lift-off.
const FIND_BOAT_S: Range<f32> = 2.0..5.0;
/// A wreck within this many lengths of the boat is shown together with it.
const NEAR_BOAT: f64 = 1.85;
/// A travelling camera shows the craft at least this tall, as a share of the picture's height: 52 points of 720.
const LEAST_CRAFT_HEIGHT: f32 = 0.072;
/// It closes in this much less than on the coast, as there is more around the craft to see.
const TRAVELLING_CLOSENESS: f32 = 0.6;
/// The share of the tank below which the warning sounds.
const LOW_FUEL: f64 = 0.15;
/// The step in which skipped time is run through, so that it leaves its smoke, s.
const SKIP_STEP_S: f64 = 0.05;

#[derive(Clone)]
pub(crate) struct FlightView {
    pub scenery: Scenery,
    pub craft: CraftView,
    /// The part of the picture that no panel or menu covers, in shares of its size.
    pub open: Rect,
    /// The middle of the pad, if the flight starts from it.
    lift_off: Option<Vec2>,
    is_aimed: bool,
}

impl FlightView {
    pub fn new(world: &World, pose: Pose) -> Self {
        let mut scenery = Scenery::new(world);
        (scenery.clock, scenery.boat) = (pose.clock, pose.boat);
        let craft = CraftView::new(world, pose);
        let lift_off = (pose.phase == Phase::Boost).then_some(craft.body.at);
        Self { scenery, craft, open: Framing::ALL_OPEN, lift_off, is_aimed: false }
    }

    /// A replay at `clock`, with the smoke that it had left by then.
    pub fn of_playback(playback: &Playback, clock: f64, settings: &Settings, size: Vec2) -> Self {
        let mut view = Self::new(playback.world(), playback.pose(0.0));
        view.update(view.craft.pose, None, settings, size, 0.0);
        view.skip_to(clock, |clock| playback.pose(clock), settings, size);
        view
    }

    /// Shows `dt` seconds that end in `pose`. Once there is a `verdict`, the ending plays by itself.
    pub fn update(&mut self, pose: Pose, verdict: Option<Verdict>, settings: &Settings, size: Vec2, dt: f32) {
        // The sea goes on after the flight's own clock has stopped.
        if verdict.is_some() && self.craft.ending.is_some() {
            let clock = self.scenery.clock + f64::from(dt);
            self.scenery.update(clock, self.scenery.world.boat(clock), settings, dt);
        } else {
            self.scenery.update(pose.clock, pose.boat, settings, dt);
        }
        self.craft.update(&mut self.scenery, pose, verdict, dt);
        let (velocity, is_lit) = (place(pose.rocket.vx, pose.rocket.vy), self.craft.ending.is_none());
        self.scenery.lamp = Some(Lamp::carried(self.scenery.lamp, self.craft.body.at, velocity, is_lit, dt));
        let dt = if self.is_aimed { dt } else { f32::INFINITY };
        self.scenery.aim(self.framing(settings), size, dt);
        self.is_aimed = true;
    }

    /// Runs unseen and unheard from the present pose up to `clock`, taking each pose from `pose_at`.
    pub fn skip_to(
        &mut self,
        clock: f64,
        mut pose_at: impl FnMut(f64) -> Pose,
        settings: &Settings,
        size: Vec2,
    ) {
        // Smoke older than this has gone anyway.
        let mut now = self.craft.pose.clock.max(clock - 20.0).min(clock);
        while now < clock {
            now = (now + SKIP_STEP_S).min(clock);
            self.update(pose_at(now), None, settings, size, SKIP_STEP_S as f32);
        }
        self.scenery.sounds.clear();
    }

    fn framing(&self, settings: &Settings) -> Framing {
        let (body, boat) = (&self.craft.body, &self.scenery.boat);
        let closest = match settings.zoom {
            Zoom::Off => return Framing::WIDE,
            Zoom::Gentle => 0.15,
            Zoom::Close => 0.28,
        } / body.size.y.max(body.size.x);

        let rocket = around(body.at, Vec2::splat(0.6 * body.size.max_element()));
        let deck = around(place(boat.x, boat.y), vec2(0.58 * boat.length as f32, 0.0));
        if self.scenery.camera_travels() {
            return self.travelling_framing(rocket, deck, closest);
        }
        // Looking a moment ahead keeps a rocket that is leaving inside a picture that lags.
        let leaving = place(self.craft.pose.rocket.vx, self.craft.pose.rocket.vy.max(0.0));
        let path = rocket.combine_with(rocket.offset(0.7 * leaving));
        let subjects = match self.lift_off {
            _ if self.craft.ending.is_some() => {
                let wreck = around(self.rocket_centre(), vec2(0.9, 1.2) * body.size.y);
                if self.is_near_boat() { wreck.combine_with(deck) } else { wreck }
            }
            Some(pad) if self.craft.pose.phase == Phase::Boost => {
                let climb = path.combine_with(around(pad, body.size));
                let not_yet = ease(FIND_BOAT_S.end, FIND_BOAT_S.start, self.craft.pose.clock as f32);
                climb.combine_with(deck.offset(not_yet * (climb.center() - deck.center())))
            }
            _ => path.combine_with(deck),
        };
        Framing { subjects, closest, open: self.open, craft: None }
    }

    fn travelling_framing(&self, rocket: Rect, deck: Rect, closest: f32) -> Framing {
        let (body, pose) = (&self.craft.body, &self.craft.pose);
        if self.craft.ending.is_some() {
            let wreck = around(self.rocket_centre(), 1.3 * Vec2::splat(body.size.max_element()));
            let subjects = if self.is_near_boat() { wreck.combine_with(deck) } else { wreck };
            return Framing {
                subjects,
                closest: TRAVELLING_CLOSENESS * closest,
                open: self.open,
                craft: None,
            };
        }
        let farthest = LEAST_CRAFT_HEIGHT / body.size.y.max(0.5 * body.size.x);
        let craft = Followed { at: body.at, velocity: place(pose.rocket.vx, pose.rocket.vy), farthest };
        let closest = (TRAVELLING_CLOSENESS * closest).max(farthest);
        Framing { subjects: rocket.combine_with(deck), closest, open: self.open, craft: Some(craft) }
    }

    /// A wreck that sinks is watched from the surface.
    fn rocket_centre(&self) -> Vec2 {
        let at = self.craft.body.at;
        vec2(at.x, at.y.max(self.scenery.water(at.x)))
    }

    /// Closes right in on the rocket and what is under it, for a small still picture.
    pub fn frame_for_thumbnail(&mut self, size: Vec2) {
        let (at, reach) = (self.craft.body.at, 0.4 * self.craft.body.size.y);
        let toward_deck = if self.craft.pose.phase == Phase::Boost {
            0.0
        } else {
            0.5 * (self.scenery.boat.x as f32 - at.x)
        };
        let top = mix(self.scenery.water(at.x), at.y + reach, 0.86);
        let (subjects, closest) = match self.scenery.camera_travels() {
            true => (around(at - vec2(0.0, reach), Vec2::splat(reach)), 0.3),
            false => (Rect::new(at.x + toward_deck - reach, top - reach, 2.0 * reach, reach), 0.45),
        };
        self.scenery.shake = 0.0;
        self.scenery.aim(
            Framing {
                subjects,
                closest: closest / self.craft.body.size.y,
                open: Framing::ALL_OPEN,
                craft: None,
            },
            size,
            f32::INFINITY,
        );
    }

    /// The rocket that is shown, measured against the deck.
    pub fn approach(&self) -> Approach {
        Approach::of(&self.craft.pose.scene(&self.scenery.world))
    }

    pub fn camera(&self, size: Vec2) -> Camera {
        self.scenery.steady_camera(size)
    }

    pub fn ambience(&self, size: Vec2) -> Ambience {
        let (rocket, flying) = (&self.craft.pose.rocket, self.craft.ending.is_none());
        let around = self.scenery.ambience();
        let rush = if flying && self.scenery.has_air() {
            ease(10.0, 110.0, place(rocket.vx, rocket.vy).length())
        } else {
            0.0
        };
        Ambience {
            engine: self.craft.exhaust.flame.level,
            thrusters: self.craft.exhaust.steer.abs(),
            wind: mix(around.wind, 1.0, rush),
            fire: f32::from(self.craft.ending.as_ref().is_some_and(Ending::is_burning)),
            pan: (self.camera(size).at(self.craft.body.at).x / size.x - 0.5).clamp(-0.5, 0.5),
            low_fuel: flying && rocket.fuel > 0.0 && self.is_low_on_fuel(),
            ..around
        }
    }

    pub fn is_being_flown(&self) -> bool {
        self.craft.pose.phase == Phase::Landing && self.craft.ending.is_none()
    }

    pub fn is_low_on_fuel(&self) -> bool {
        self.craft.pose.rocket.fuel <= LOW_FUEL * self.scenery.world.config().rocket.fuel
    }

    /// The `others` are drawn behind the followed craft.
    pub fn draw(&self, canvas: &mut Canvas, others: &[CraftView]) {
        self.scenery.draw(canvas, |canvas, frame| {
            others.iter().chain([&self.craft]).for_each(|craft| craft.draw(canvas, frame));
        });
    }

    /// Where the rocket is in the picture, less what has sunk.
    pub fn rocket_area(&self, size: Vec2) -> Rect {
        let camera = self.camera(size);
        let surface = vec2(f32::MIN, self.scenery.water(self.craft.body.at.x));
        let floor = if self.craft.ending.is_some() { surface } else { Vec2::MIN };
        bounds(self.craft.body.corners().map(|corner| camera.at(corner.max(floor))))
    }

    /// Where the boat is in the picture, unless the flight has ended so far from it that the camera has left it.
    pub fn boat_area(&self, size: Vec2) -> Option<Rect> {
        (self.craft.ending.is_none() || self.is_near_boat()).then(|| self.scenery.boat_area(size))
    }

    fn is_near_boat(&self) -> bool {
        let boat = &self.scenery.boat;
        (f64::from(self.craft.body.at.x) - boat.x).abs() < NEAR_BOAT * boat.length
    }
}

fn around(centre: Vec2, reach: Vec2) -> Rect {
    Rect::new(centre.x - reach.x, centre.y - reach.y, 2.0 * reach.x, 2.0 * reach.y)
}
