//! The living world around whatever is flying: it holds the camera and the effects, and draws back to front.

use std::sync::Arc;

use super::background::Background;
use super::camera::Camera;
use super::far::FarScenery;
use super::follower::{CameraFollower, Framing};
use super::lamp::{Lamp, Lighting};
use super::land::Land;
use super::palette::{Landscape, Palette};
use super::particles::{Layer, Particles};
use super::progress::Progress;
use super::random::EffectRandom;
use super::sea::Waters;
use super::sky::SkyLayer;
use super::space::Space;
use super::weather::Weather;
use super::{boat, currents, lake, launch_site, place, sea};
use crate::app::audio::{Ambience, Sound};
use crate::app::paint::{Canvas, Color, Rect, Shader, Vec2, bounds, catch_up, ease, mix, vec2};
use crate::config::Span;
use crate::flight::{Boat, Material, World};
use crate::random::Noise;
use crate::store::{Quality, Settings};

/// Smoke and clouds drift at this even in still air, or the world would look frozen, m/s.
const BREEZE: f32 = 0.6;

#[derive(Clone)]
pub(crate) struct Scenery {
    pub world: World,
    pub particles: Particles,
    /// The brightest flame or fire.
    pub light: PointLight,
    /// On the craft that is followed. It shines only in caves, and is also where the world is heard from.
    pub lamp: Option<Lamp>,
    pub deck_lights: Color,
    pub progress: Progress,
    /// Whether the launch tower stands on the pad.
    pub has_launch_site: bool,
    /// From 0 to 1; it dies away by itself.
    pub shake: f32,
    /// What has been heard since these were last taken.
    pub sounds: Vec<Sound>,
    /// Seconds from lift-off, and the boat then.
    pub clock: f64,
    pub boat: Boat,
    follower: CameraFollower,
    palette: Palette,
    sky: SkyLayer,
    space: Option<Arc<Space>>,
    background: Background,
    far: Option<Arc<FarScenery>>,
    land: Arc<Land>,
    waters: Waters,
    weather: Weather,
    texture: Noise,
    pad: Option<Span>,
    /// Seconds on show. Unlike the clock, it never jumps or runs back.
    time: f32,
    /// How far the air has moved in that time, m.
    air_travel: f32,
    reduced_motion: bool,
}

/// A light that falls on what is near it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PointLight {
    pub at: Vec2,
    /// The distance at which half of it arrives, m.
    pub reach: f32,
    pub strength: f32,
    pub color: Color,
}

impl Default for PointLight {
    fn default() -> Self {
        Self { at: Vec2::ZERO, reach: 0.0, strength: 0.0, color: Self::FIRE }
    }
}

impl PointLight {
    pub const FIRE: Color = Color::hex(0xffa04a);

    pub fn on(&self, place: Vec2) -> Color {
        let far = place.distance_squared(self.at) / (self.reach * self.reach).max(1e-6);
        self.color.light(self.strength / (1.0 + far * far.sqrt()))
    }

    /// For pale things, which added light would only bleach: they take its colour.
    pub fn tint(&self, color: Color, place: Vec2) -> Color {
        let far = place.distance_squared(self.at) / (self.reach * self.reach).max(1e-6);
        color.mix(self.color.mix(Color::WHITE, 0.3), (0.9 * self.strength / (1.0 + far)).min(1.0))
    }
}

/// All that the parts of the picture need to know about one frame.
pub(crate) struct Frame<'a> {
    pub world: &'a World,
    pub camera: Camera,
    pub palette: Palette,
    pub clock: f64,
    pub boat: Boat,
    pub time: f32,
    pub wind: f32,
    pub air_travel: f32,
    pub light: PointLight,
    /// Lightning.
    pub flash: Color,
    pub deck_lights: Color,
    pub progress: Progress,
    /// From 0 to 1, by the graphics quality.
    pub detail: f32,
    pub texture: &'a Noise,
    /// The middle of the pad, and its extent if it is to be built on.
    pub pad: Vec2,
    pub launch_pad: Option<Span>,
}

impl Scenery {
    pub fn new(world: &World) -> Self {
        let config = world.config();
        let (palette, mut random) = (Palette::of(config.look.sky), EffectRandom::new(world.seed()));
        Self {
            world: world.clone(),
            light: PointLight::default(),
            lamp: None,
            deck_lights: Color::SAFE,
            progress: Progress::default(),
            has_launch_site: world.has_boost(),
            shake: 0.0,
            sounds: Vec::new(),
            clock: 0.0,
            boat: world.boat(0.0),
            follower: CameraFollower::new(world),
            palette,
            sky: SkyLayer::new(&palette, &mut random),
            background: Background::new(&mut random),
            space: Space::new(palette.orb, &mut random).map(Arc::new),
            far: FarScenery::new(palette.landscape, &mut random).map(Arc::new),
            land: Land::of(world),
            waters: Waters::of(world),
            weather: Weather::new(&mut random),
            texture: random.noise(),
            particles: Particles::new(random, palette.landscape),
            pad: world.terrain.pad(config.terrain.water_level),
            time: 0.0,
            air_travel: 0.0,
            reduced_motion: false,
        }
    }

    /// Lets `dt` seconds go by, up to `clock`.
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
        if self.palette.stormy && self.weather.brew(&mut self.particles.random, dt) {
            self.sounds.push(Sound::Thunder);
        }

        boat::leave_wake(self, dt);
        self.particles.update(&self.world, clock, wind, dt);
    }

    /// Offers a light for this frame. The brightest is kept.
    pub fn shine(&mut self, light: PointLight) {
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
        self.follower.least_sea = points;
    }

    /// Where the hull and what stands on it are in the picture.
    pub fn boat_area(&self, size: Vec2) -> Rect {
        let camera = self.steady_camera(size);
        let [left, right] = [-1.0, 1.0].map(|end| boat::on_deck(&self.boat, end));
        let water = vec2(left.x, self.water(self.boat.x as f32));
        let cabin = vec2(0.0, (0.06 * self.boat.length as f32).min(8.0));
        bounds([left + cabin, right + cabin, water].map(|place| camera.at(place)))
    }

    /// `dt` may be infinite, to be there at once.
    pub fn aim(&mut self, framing: Framing, size: Vec2, dt: f32) {
        self.follower.follow(framing, size, dt);
    }

    pub fn camera(&self, size: Vec2) -> Camera {
        let tremor = |start: f64| self.texture.at(start + 34.0 * f64::from(self.time)) as f32;
        let shake = if self.reduced_motion { 0.0 } else { 11.0 * self.shake.min(1.0) };
        self.follower.camera(size, vec2(tremor(0.0), tremor(50.0)) * shake)
    }

    /// The camera without its shake, for things that must stay readable.
    pub fn steady_camera(&self, size: Vec2) -> Camera {
        self.follower.camera(size, Vec2::ZERO)
    }

    pub fn has_air(&self) -> bool {
        self.palette.landscape.has_air()
    }

    pub fn wind(&self) -> f32 {
        self.world.wind(self.clock) as f32
    }

    /// The top of the world at `x`, and what it is made of.
    pub fn surface(&self, x: f32) -> (f32, Material) {
        let column = (x as usize).min(self.world.ground().len() - 1);
        let surface = self.world.surface(column, &self.boat, self.clock);
        (surface.height as f32, surface.material)
    }

    pub fn water(&self, x: f32) -> f32 {
        self.world.water(x.into(), self.clock) as f32
    }

    pub fn ambience(&self) -> Ambience {
        let waves = self.world.config().sea.wave_height as f32;
        let (landscape, ear) = (self.palette.landscape, self.lamp.map(|lamp| lamp.at));
        let cave = ear.map_or(0.0, |ear| self.land.darkness(ear));
        let outdoors = 1.0 - 0.7 * cave;
        let wind = mix(0.12, 1.0, ease(0.0, 25.0, self.wind().abs())) * outdoors;
        let only_on = |place: Landscape, level: f32| if landscape == place { level } else { 0.0 };
        Ambience {
            wind: only_on(Landscape::Coast, wind),
            sea: if self.waters == Waters::Sea { mix(0.35, 1.0, ease(0.0, 5.0, waves)) } else { 0.0 },
            rain: f32::from(self.palette.stormy) * outdoors,
            cabin: f32::from(!landscape.has_air()),
            dust: only_on(Landscape::Mars, mix(0.4, 1.0, wind) * outdoors),
            ice: only_on(Landscape::Ice, mix(0.55, 1.0, cave)),
            cave,
            current: ear
                .map_or(0.0, |ear| currents::loudness(&self.world.config().currents, ear, self.clock)),
            ..Ambience::default()
        }
    }

    /// Draws the whole picture, with `actors` in the plane of the flight.
    pub fn draw(&self, canvas: &mut Canvas, actors: impl FnOnce(&mut Canvas, &Frame)) {
        let frame = &self.frame(canvas.size);
        let lighting = &Lighting::new(frame, &self.land, self.lamp);
        self.draw_distance(canvas, frame);
        canvas.set_shader(Shader::Wash);
        self.land.draw_cave_walls(canvas, frame, lighting);
        lighting.draw_beam(canvas, frame, &self.land);
        canvas.set_shader(Shader::Atlas);
        self.land.draw_daylight(canvas, frame);
        lighting.draw_motes(canvas, frame);
        currents::draw(canvas, frame);

        launch_site::draw(canvas, frame);
        boat::draw_fittings(canvas, frame);
        self.particles.draw(canvas, frame, Layer::BehindLand);
        canvas.set_shader(Shader::Wash);
        self.land.draw(canvas, frame, lighting);
        canvas.set_shader(Shader::Atlas);
        launch_site::draw_slab(canvas, frame);
        actors(canvas, frame);
        boat::draw_hull(canvas, frame);
        self.particles.draw(canvas, frame, Layer::BeforeCraft);
        match self.waters {
            Waters::Dry => {}
            Waters::Lakes => lake::draw(canvas, frame),
            Waters::Sea => sea::draw(canvas, frame),
        }
        boat::draw_lights(canvas, frame);
        self.particles.draw(canvas, frame, Layer::OnWater);
        self.weather.draw(canvas, frame);
    }

    fn draw_distance(&self, canvas: &mut Canvas, frame: &Frame) {
        canvas.set_shader(Shader::Wash);
        SkyLayer::draw_gradient(canvas, frame);
        canvas.set_shader(Shader::Atlas);
        match &self.space {
            Some(space) => space.draw(canvas, frame),
            None => self.sky.draw(canvas, frame),
        }
        self.weather.draw_bolt(canvas, frame);
        canvas.set_shader(Shader::Wash);
        if let Some(far) = &self.far {
            return far.draw(canvas, frame);
        }
        self.background.draw_hills(canvas, frame);
        if self.waters == Waters::Dry {
            return Background::draw_lowlands(canvas, frame);
        }
        Background::draw_water(canvas, frame);
        canvas.set_shader(Shader::Atlas);
        self.background.draw_glitter(canvas, frame);
    }

    pub fn frame(&self, size: Vec2) -> Frame<'_> {
        let lightning =
            if self.palette.stormy && !self.reduced_motion { self.weather.lightning() } else { 0.0 };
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
            texture: &self.texture,
            pad: place(pad_x, self.world.ground()[pad_x as usize]),
            launch_pad: self
                .pad
                .filter(|pad| self.has_launch_site && pad.length() >= self.world.config().rocket.width),
        }
    }
}

impl Frame<'_> {
    pub fn water_level(&self) -> f32 {
        self.world.config().terrain.water_level as f32
    }

    /// 1 if the sun is well to the right of this point of the picture, and -1 if well to the left.
    pub fn sun_side(&self, x: f32) -> f32 {
        ((self.orb().x - x) / (0.12 * self.camera.size.x)).clamp(-1.0, 1.0)
    }

    /// A small light of `radius` metres, with a halo that is stronger in the dark.
    pub fn lamp(&self, canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
        let radius = (radius * self.camera.zoom).max(0.8 * self.camera.backdrop_scale().min(1.0));
        canvas.glow(at, 10.0 * radius, color.light(mix(0.35, 0.95, self.palette.darkness)));
        canvas.disc(at, radius, color + color.light(0.6));
    }
}
