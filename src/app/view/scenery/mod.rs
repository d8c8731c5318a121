//! The animated world around the craft. It owns the camera and the effects, and draws the layers back to front.

mod follower;
mod picture;
mod sound;
mod surfaces;
#[cfg(test)]
mod tests;

pub(crate) use follower::{CAMERA_LAG_S, FollowedCraft, Framing, NEEDS_FILL};

use std::sync::Arc;

use super::action::{self, MovingRocks};
use super::background::Background;
use super::footing::on_deck;
use super::frame::{Camera, Frame, Palette, PointLight, RouteProgress};
use super::land::{Lamp, Land};
use super::life::{Life, Speech};
use super::particles::Particles;
use super::place;
use super::random::EffectRandom;
use super::water::Waters;
use super::weather::Weather;
use crate::app::audio::Sound;
use crate::app::paint::{Color, Rect, Vec2, bounds, catch_up, vec2};
use crate::files::{Quality, Settings};
use crate::flight::{Boat, World};
use crate::geometry::Span;
use crate::random::Noise;
use follower::CameraFollower;

/// A speed that is added to the wind for smoke and clouds, in m/s, so that they do not look frozen in still air.
const BREEZE: f32 = 0.6;

#[derive(Clone)]
pub(crate) struct Scenery {
    pub world: World,
    pub particles: Particles,
    /// The brightest flame or fire.
    pub light: PointLight,
    /// The followed craft's lamp, which shines only in caves. Its position is also the listener's, for ambient sound.
    pub lamp: Option<Lamp>,
    /// The followed craft's velocity, in m/s. It draws the specks in the air out into streaks.
    pub rush: Vec2,
    pub deck_lights: Color,
    pub progress: RouteProgress,
    /// Whether the launch tower stands on the pad.
    pub has_launch_site: bool,
    /// The strength of the camera shake, from 0 to 1. It decays by itself.
    pub shake: f32,
    /// The sounds that have been triggered and not yet taken to be played.
    pub sounds: Vec<Sound>,
    /// The time since lift-off, in seconds, and the boat's state at that time.
    pub clock: f64,
    pub boat: Boat,
    /// A camera that overrides the following camera when it is set.
    pub fixed_camera: Option<Camera>,
    follower: CameraFollower,
    palette: Palette,
    background: Arc<Background>,
    land: Arc<Land>,
    moving_rocks: Arc<MovingRocks>,
    life: Arc<Life>,
    waters: Waters,
    weather: Weather,
    noise: Noise,
    pad: Option<Span>,
    /// The time for which the scenery has been shown, in seconds. Unlike `clock`, it never jumps or rewinds.
    time: f32,
    /// How far the wind has moved the air during `time`, in metres.
    air_travel: f32,
    reduced_motion: bool,
}

impl Scenery {
    pub fn new(world: &World) -> Self {
        let config = world.config();
        let (palette, mut random) = (Palette::of(config.look.sky), EffectRandom::new(world.seed()));
        Self {
            world: world.clone(),
            light: PointLight::default(),
            lamp: None,
            rush: Vec2::ZERO,
            deck_lights: Color::SAFE,
            progress: RouteProgress::default(),
            has_launch_site: world.has_boost(),
            shake: 0.0,
            sounds: Vec::new(),
            clock: 0.0,
            boat: world.boat(0.0),
            fixed_camera: None,
            follower: CameraFollower::new(world),
            palette,
            background: Arc::new(Background::new(&palette, Waters::of(world), &mut random)),
            land: Land::of(world),
            moving_rocks: Arc::new(MovingRocks::of(world)),
            life: Arc::new(Life::of(world)),
            waters: Waters::of(world),
            weather: Weather::new(&mut random),
            noise: random.noise(),
            particles: Particles::new(random, palette.landscape),
            pad: world.launch_site(),
            time: 0.0,
            air_travel: 0.0,
            reduced_motion: false,
        }
    }

    /// Advances the effects by `dt` seconds, and sets the flight's time to `clock`.
    pub fn update(&mut self, clock: f64, boat: Boat, settings: &Settings, dt: f32) {
        (self.clock, self.boat, self.reduced_motion) = (clock, boat, settings.reduced_motion);
        self.particles.detail = match settings.quality {
            Quality::Low => 0.35,
            Quality::Medium => 0.65,
            Quality::High => 1.0,
        };
        let wind = self.wind() + BREEZE;
        self.light.strength = 0.0;
        self.time += dt;
        self.air_travel += wind * dt;
        self.shake *= 1.0 - catch_up(dt, 0.3);
        if self.palette.is_rainy() && self.weather.update_storm(&mut self.particles.random, dt) {
            self.sounds.push(Sound::Thunder);
        }

        self.leave_wake(dt);
        action::trail_fire(&mut self.particles, &self.world, clock, dt);
        self.particles.update(&self.world, clock, wind, dt);
    }

    fn leave_wake(&mut self, dt: f32) {
        let boat = self.boat;
        let wake = (boat.vx.abs() as f32).min(12.0) + 2.0 * boat.vy.abs() as f32;
        let size = (0.25 * boat.length as f32).min(30.0);
        for end in [-1.0, 1.0].into_iter().filter(|_| self.world.has_boat()) {
            self.particles.foam(on_deck(&boat, end), (0.6 + wake) * dt, size);
        }
    }

    /// Moves the sun or planet. `at` is in fractions of the picture's width and of the sky's height above the horizon.
    pub fn place_orb(&mut self, at: [f32; 2]) {
        self.palette.orb_at = at;
    }

    /// Offers a light for this frame. The brightest is kept.
    pub fn offer_light(&mut self, light: PointLight) {
        if light.strength >= self.light.strength {
            self.light = light;
        }
    }

    /// Whether the camera travels with the craft, so that the target may be out of the picture.
    pub fn camera_travels(&self) -> bool {
        self.follower.travels
    }

    /// Keeps the water line at least `points` above the bottom of the picture, for controls that lie there.
    pub fn leave_room_below(&mut self, points: f32) {
        self.follower.min_bottom_margin = points;
    }

    /// The bounding box of the boat's hull and cabins in the picture.
    pub fn boat_area(&self, size: Vec2) -> Rect {
        let camera = self.steady_camera(size);
        let [left, right] = [-1.0, 1.0].map(|end| on_deck(&self.boat, end));
        let water = vec2(left.x, self.water(self.boat.x as f32));
        let cabin = vec2(0.0, (0.06 * self.boat.length as f32).min(8.0));
        bounds([left + cabin, right + cabin, water].map(|place| camera.at(place)))
    }

    /// Moves the camera towards `framing` for `dt` seconds. An infinite `dt` cuts straight there.
    pub fn aim_camera(&mut self, framing: Framing, size: Vec2, dt: f32) {
        self.follower.follow(framing, size, dt);
    }

    /// Sets the camera directly, centred on `middle` at `zoom` points per metre, for when the player pans and zooms.
    pub fn hold_camera(&mut self, middle: Vec2, zoom: f32, size: Vec2) {
        self.follower.hold(middle, zoom, size);
    }

    /// Paints the land for this zoom in advance, so that the first frame does not stall.
    pub fn prepare_for(&self, zoom: f32) {
        self.land.prepare_for(&self.world, zoom);
    }

    /// Continues the animation time of the scenery that this one replaces, so that the clouds do not jump.
    pub fn carry_on_from(&mut self, earlier: &Self) {
        (self.time, self.air_travel) = (earlier.time, earlier.air_travel);
    }

    pub fn camera(&self, size: Vec2) -> Camera {
        let tremor = |start: f64| self.noise.at(start + 34.0 * f64::from(self.time)) as f32;
        let shake = if self.reduced_motion { 0.0 } else { 11.0 * self.shake.min(1.0) };
        self.fixed_camera
            .unwrap_or_else(|| self.follower.camera(size, vec2(tremor(0.0), tremor(50.0)) * shake))
    }

    /// The camera without its shake, for things that must stay readable.
    pub fn steady_camera(&self, size: Vec2) -> Camera {
        self.fixed_camera.unwrap_or_else(|| self.follower.camera(size, Vec2::ZERO))
    }

    /// The signs that can be read and the lines that are being said, for the HUD to write.
    pub fn speeches(&self, size: Vec2) -> Vec<Speech<'_>> {
        self.life.speeches(&self.frame(size))
    }

    pub fn has_air(&self) -> bool {
        self.palette.landscape.has_air()
    }

    pub fn wind(&self) -> f32 {
        self.world.wind(self.clock) as f32
    }

    pub fn water(&self, x: f32) -> f32 {
        self.world.water(x.into(), self.clock) as f32
    }

    pub fn frame(&self, size: Vec2) -> Frame<'_> {
        let lightning =
            if self.palette.is_rainy() && !self.reduced_motion { self.weather.lightning() } else { 0.0 };
        let pad_x = self.pad.map_or(0.0, Span::middle);
        Frame {
            world: &self.world,
            camera: self.camera(size),
            palette: self.palette,
            clock: self.clock,
            boat: self.boat,
            time: self.time,
            wind: self.wind(),
            air_travel: self.air_travel,
            light: self.light,
            flash: Color::hex(0xdfe8ff).fade(lightning),
            deck_lights: self.deck_lights,
            progress: self.progress,
            detail: self.particles.detail,
            noise: &self.noise,
            pad: place(pad_x, self.world.ground()[pad_x as usize]),
            launch_pad: self
                .pad
                .filter(|pad| self.has_launch_site && pad.length() >= self.world.config().rocket.width),
        }
    }
}
