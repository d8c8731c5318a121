//! A flight on show: the scenery with the rocket in it, and the camera's eye on both.

use std::ops::Range;

use super::camera::{Camera, Framing};
use super::ending::Ending;
use super::exhaust::Exhaust;
use super::place;
use super::rocket::CraftBody;
use super::scenery::Scenery;
use crate::app::audio::{Ambience, Sound};
use crate::app::paint::{Canvas, Color, Rect, Vec2, ease, mix, vec2};
use crate::flight::collision::Scene;
use crate::flight::{Approach, Events, Phase, Pose, Verdict, World};
use crate::replay::Playback;
use crate::store::{Settings, Zoom};

/// When the camera takes in the boat, so that it is in view by the hand-over, s from lift-off.
const FIND_BOAT_S: Range<f32> = 2.0..5.0;
/// How long the legs take to unfold, s.
const UNFOLD_S: f32 = 0.9;
/// The share of the tank below which the warning sounds.
const LOW_FUEL: f64 = 0.15;
/// The step in which skipped time is run through, so that it leaves its smoke, s.
const SKIP_STEP_S: f64 = 0.05;

#[derive(Clone)]
pub(crate) struct FlightView {
    pub scenery: Scenery,
    /// The rules' rocket as last shown; after the verdict, at first contact.
    pub pose: Pose,
    /// The part of the picture's width, in shares from the left, that no panel or menu covers.
    pub open: Range<f32>,
    body: CraftBody,
    exhaust: Exhaust,
    ending: Option<Ending>,
    /// The middle of the pad, if the flight starts from it.
    lift_off: Option<Vec2>,
    is_aimed: bool,
}

impl FlightView {
    pub fn new(world: &World, pose: Pose) -> Self {
        let mut scenery = Scenery::new(world);
        (scenery.clock, scenery.boat) = (pose.clock, pose.boat);
        let boosting = pose.phase == Phase::Boost;
        let body = body_of(world, &pose, if boosting { 0.0 } else { 1.0 });
        let lift_off = boosting.then_some(body.at);
        Self {
            scenery,
            pose,
            open: 0.0..1.0,
            body,
            exhaust: Exhaust::default(),
            ending: None,
            lift_off,
            is_aimed: false,
        }
    }

    /// A replay at `clock`, with the smoke that it had left by then.
    pub fn of_playback(playback: &Playback, clock: f64, settings: &Settings, size: Vec2) -> Self {
        let mut view = Self::new(playback.world(), playback.pose(0.0));
        view.update(view.pose, None, settings, size, 0.0);
        view.skip_to(clock, |clock| playback.pose(clock), settings, size);
        view
    }

    /// Shows `dt` seconds that end in `pose`. Once there is a `verdict`, the ending plays by itself.
    pub fn update(&mut self, pose: Pose, verdict: Option<Verdict>, settings: &Settings, size: Vec2, dt: f32) {
        if verdict.is_none() && self.ending.take().is_some() {
            self.scenery.deck_lights = Color::SAFE;
        }
        if let Some(ending) = &mut self.ending {
            let clock = self.scenery.clock + f64::from(dt);
            self.scenery.update(clock, self.scenery.world.boat(clock), settings, dt);
            self.exhaust.update(&mut self.scenery, &self.body, None, dt);
            ending.update(&mut self.body, &mut self.scenery, dt);
        } else {
            self.listen(&pose);
            self.scenery.update(pose.clock, pose.boat, settings, dt);
            let unfolding = pose.phase == Phase::Landing;
            let legs = if unfolding { (self.body.legs + dt / UNFOLD_S).min(1.0) } else { 0.0 };
            (self.pose, self.body) = (pose, body_of(&self.scenery.world, &pose, legs));
            self.exhaust.update(&mut self.scenery, &self.body, Some(&pose), dt);
            self.ending = verdict.map(|verdict| Ending::begin(&verdict, &mut self.body, &mut self.scenery));
        }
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
        let mut now = self.pose.clock.max(clock - 20.0).min(clock);
        while now < clock {
            now = (now + SKIP_STEP_S).min(clock);
            self.update(pose_at(now), None, settings, size, SKIP_STEP_S as f32);
        }
        self.scenery.sounds.clear();
    }

    fn listen(&mut self, pose: &Pose) {
        let events = Events::of_engine(&self.pose.rocket, &pose.rocket);
        let heard = [(events.ignited, Sound::Ignition), (events.ran_dry, Sound::Flameout)];
        self.scenery
            .sounds
            .extend(heard.into_iter().filter(|(happened, _)| *happened).map(|(_, sound)| sound));
    }

    fn framing(&self, settings: &Settings) -> Framing {
        let (body, boat) = (&self.body, &self.scenery.boat);
        let closest = match settings.zoom {
            Zoom::Off => return Framing::WIDE,
            Zoom::Gentle => 0.15,
            Zoom::Close => 0.28,
        } / body.size.y.max(body.size.x);
        let around = |centre: Vec2, reach: Vec2| {
            Rect::new(centre.x - reach.x, centre.y - reach.y, 2.0 * reach.x, 2.0 * reach.y)
        };
        let rocket = around(body.at, Vec2::splat(0.6 * body.size.max_element()));
        let deck = around(place(boat.x, boat.y), vec2(0.58 * boat.length as f32, 0.0));
        // Looking a moment ahead keeps a rocket that is leaving inside a picture that lags.
        let leaving = place(self.pose.rocket.vx, self.pose.rocket.vy.max(0.0));
        let path = rocket.combine_with(rocket.offset(0.7 * leaving));
        let subjects = match self.lift_off {
            _ if self.ending.is_some() => {
                let water = self.scenery.water(body.at.x);
                let wreck = around(body.at.max(vec2(f32::MIN, water)), vec2(0.9, 1.2) * body.size.y);
                if (body.at.x - deck.center().x).abs() < 1.6 * deck.w {
                    wreck.combine_with(deck)
                } else {
                    wreck
                }
            }
            Some(pad) if self.pose.phase == Phase::Boost => {
                let climb = path.combine_with(around(pad, body.size));
                let not_yet = ease(FIND_BOAT_S.end, FIND_BOAT_S.start, self.pose.clock as f32);
                climb.combine_with(deck.offset(not_yet * (climb.center() - deck.center())))
            }
            _ => path.combine_with(deck),
        };
        Framing { subjects, closest, open: self.open.clone() }
    }

    /// Closes right in on the rocket and what is under it, for a small still picture.
    pub fn pose_for_portrait(&mut self, size: Vec2) {
        let (at, reach) = (self.body.at, 0.4 * self.body.size.y);
        let toward_deck =
            if self.pose.phase == Phase::Boost { 0.0 } else { 0.5 * (self.scenery.boat.x as f32 - at.x) };
        let top = mix(self.scenery.water(at.x), at.y + reach, 0.86);
        let subjects = Rect::new(at.x + toward_deck - reach, top - reach, 2.0 * reach, reach);
        self.scenery.shake = 0.0;
        self.scenery.aim(
            Framing { subjects, closest: 0.45 / self.body.size.y, open: 0.0..1.0 },
            size,
            f32::INFINITY,
        );
    }

    /// The rocket that is shown, measured against the deck.
    pub fn approach(&self) -> Approach {
        let Pose { clock, phase, rocket, .. } = self.pose;
        Approach::of(&Scene { world: &self.scenery.world, time: clock, phase, rocket })
    }

    pub fn camera(&self, size: Vec2) -> Camera {
        self.scenery.steady_camera(size)
    }

    pub fn ambience(&self, size: Vec2) -> Ambience {
        let (rocket, flying) = (&self.pose.rocket, self.ending.is_none());
        let around = self.scenery.ambience();
        let rush = if flying { ease(10.0, 110.0, place(rocket.vx, rocket.vy).length()) } else { 0.0 };
        Ambience {
            engine: self.exhaust.flame.level,
            thrusters: self.exhaust.steer.abs(),
            wind: mix(around.wind, 1.0, rush),
            fire: f32::from(self.ending.as_ref().is_some_and(Ending::is_burning)),
            pan: (self.camera(size).at(self.body.at).x / size.x - 0.5).clamp(-0.5, 0.5),
            low_fuel: flying && rocket.fuel > 0.0 && self.is_low_on_fuel(),
            ..around
        }
    }

    pub fn is_low_on_fuel(&self) -> bool {
        self.pose.rocket.fuel <= LOW_FUEL * self.scenery.world.config().rocket.fuel
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, |canvas, frame| {
            self.exhaust.draw(canvas, frame, &self.body);
            match &self.ending {
                Some(ending) => ending.draw(canvas, frame, &self.body),
                None => self.body.draw(canvas, frame),
            }
        });
    }

    /// Another flight's rocket, as an outline of light.
    pub fn draw_ghost(&self, canvas: &mut Canvas, pose: &Pose, color: Color) {
        let frame = self.scenery.frame(canvas.size);
        let body = body_of(frame.world, pose, 1.0);
        body.draw_ghost(canvas, &frame, color);
        let length = 0.6 * pose.rocket.throttle as f32;
        let flame = [(-0.12, -0.46), (0.12, -0.46), (0.0, -0.46 - length)];
        canvas.shaded(3, |index| {
            (frame.camera.at(body.point(flame[index].0, flame[index].1)), color.fade(0.8 * length))
        });
    }
}

fn body_of(world: &World, pose: &Pose, legs: f32) -> CraftBody {
    let (rocket, size) = (&pose.rocket, &world.config().rocket);
    let tilt = (rocket.tilt as f32).to_radians();
    CraftBody { at: place(rocket.x, rocket.y), tilt, size: place(size.width, size.height), legs, flex: 0.0 }
}
