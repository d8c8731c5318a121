//! The campaign screen's backdrop: a chapter's landscape seen from a height, with its craft hovering at a goal.

use super::far::{FarScenery, Seascape};
use crate::app::audio::Ambience;
use crate::app::paint::{Canvas, Shader, Vec2, vec2};
use crate::app::view::craft::CraftView;
use crate::app::view::frame::{Camera, Frame, Palette, RouteProgress};
use crate::app::view::random::EffectRandom;
use crate::app::view::scenery::Scenery;
use crate::config::{Config, Layer};
use crate::files::Settings;
use crate::flight::{Flight, Pose, Rocket};
use crate::modes::mission::Chapter;

/// The zoom, in points per metre, in a window that is 720 points high.
const ZOOM: f32 = 4.0;
/// How far down the picture the horizon is, as a fraction.
const HORIZON: f32 = 0.41;
/// The rate of the critically damped spring that pulls the craft to its goal, in 1/s.
const SPRING_RATE: f32 = 6.0;
/// How far the craft leans for its sideways speed, in degrees per point per second.
const LEAN: f32 = 0.035;
const MAX_LEAN_DEG: f32 = 24.0;

pub(crate) struct ChapterView {
    scenery: Scenery,
    seascape: Option<Seascape>,
    plain: Option<FarScenery>,
    craft: CraftView,
    /// The position of the craft's feet in the picture, in points. It is `None` until the first update.
    feet: Option<Vec2>,
    /// The craft's velocity, in points per second.
    velocity: Vec2,
}

impl ChapterView {
    pub fn new(chapter: Chapter) -> Self {
        let text = match chapter {
            Chapter::Coast => include_str!("../../../../assets/vistas/coast.toml"),
            Chapter::Moon => include_str!("../../../../assets/vistas/moon.toml"),
            Chapter::Mars => include_str!("../../../../assets/vistas/mars.toml"),
            Chapter::Europa => include_str!("../../../../assets/vistas/europa.toml"),
            Chapter::OpenSea => include_str!("../../../../assets/vistas/open-sea.toml"),
        };
        let config = Layer::parse(chapter.name(), text).and_then(|layer| Config::resolve([layer]));
        let config = config.expect("the vistas are valid");
        let flight = Flight::new(&config, config.mission.seed.unwrap_or_default());
        let craft = CraftView::new(flight.world(), Pose::of(&flight));
        let mut scenery = Scenery::new(flight.world());
        let (orb, seascape) = match chapter {
            Chapter::Coast => ([0.62, 0.2], Some(Seascape::inshore(&Palette::of(config.look.sky)))),
            Chapter::Moon => ([0.6, 0.48], None),
            Chapter::Mars => ([0.3, 0.48], None),
            Chapter::Europa => ([0.36, 0.26], None),
            Chapter::OpenSea => ([0.56, 0.2], Some(Seascape::open())),
        };
        scenery.place_orb(orb);
        let plain =
            FarScenery::new(config.look.sky.landscape(), &mut EffectRandom::new(flight.world().seed()));
        Self { scenery, seascape, plain, craft, feet: None, velocity: Vec2::ZERO }
    }

    /// The scale at which the chapter is drawn: 1 in a window of at least 1000×720 points, and less in a smaller one.
    pub fn scale(size: Vec2) -> f32 {
        (size.y / 720.0).min(size.x / 1000.0).min(1.0)
    }

    /// Advances by `dt` seconds, moving the craft's feet towards `goal`.
    pub fn update(&mut self, goal: Vec2, settings: &Settings, size: Vec2, dt: f32) {
        let camera = self.camera(size);
        let clock = self.scenery.clock + f64::from(dt);
        self.scenery.fixed_camera = Some(camera);
        self.scenery.update(clock, self.scenery.world.boat(clock), settings, dt);

        let feet = self.feet.filter(|_| !settings.reduced_motion).unwrap_or(goal);
        let (away, decay) = (feet - goal, (-SPRING_RATE * dt).exp());
        let pull = self.velocity + SPRING_RATE * away;
        self.velocity = (self.velocity - SPRING_RATE * pull * dt) * decay;
        let feet = *self.feet.insert(goal + (away + pull * dt) * decay);

        let bob = if settings.reduced_motion { 0.0 } else { 2.5 * (1.7 * clock).sin() as f32 };
        let at = camera.place(feet + vec2(0.0, bob)) + vec2(0.0, self.craft.body.size.y / 2.0);
        let rocket = Rocket {
            x: at.x.into(),
            y: at.y.into(),
            tilt: (LEAN * self.velocity.x).clamp(-MAX_LEAN_DEG, MAX_LEAN_DEG).into(),
            throttle: (0.4 + self.velocity.length() / 900.0).min(1.0).into(),
            ..self.craft.pose.rocket
        };
        let pose = Pose { clock, rocket, boat: self.scenery.boat, ..self.craft.pose };
        self.craft.update(&mut self.scenery, pose, None, dt);
        (self.scenery.progress, self.scenery.shake) = (RouteProgress::default(), 0.0);
        self.scenery.sounds.clear();
    }

    /// Returns a fixed camera that puts the world's bottom left corner at the picture's.
    fn camera(&self, size: Vec2) -> Camera {
        let config = self.scenery.world.config();
        let zoom = (ZOOM * Self::scale(size)).max(size.x / config.world.width as f32);
        Camera {
            size,
            zoom,
            closeness: 0.5,
            slide: 0.0,
            rise: 1.0,
            waterline: size.y - config.terrain.water_level as f32 * zoom,
            horizon: (HORIZON * size.y).max(size.y - 0.7 * size.x),
            anchor: Vec2::ZERO,
            anchor_at: vec2(0.0, size.y),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let distance = |canvas: &mut Canvas, frame: &Frame| {
            canvas.set_shader(Shader::Untextured);
            self.plain.iter().for_each(|plain| plain.draw(canvas, frame));
            canvas.set_shader(Shader::Atlas);
            self.seascape.iter().for_each(|sea| sea.draw(canvas, frame));
        };
        self.scenery.draw_with_background(canvas, distance, |_, _| {});
    }

    pub fn draw_craft(&self, canvas: &mut Canvas) {
        self.craft.draw(canvas, &self.scenery.frame(canvas.size));
    }

    pub fn ambience(&self) -> Ambience {
        Ambience { engine: 0.15 * self.craft.pose.rocket.throttle as f32, ..self.scenery.ambience() }
    }
}
