//! Shows a cannon game: the scenery, the gun, the ball and its impact.

mod gun;

pub(crate) use gun::BARREL_M;

use super::footing::on_deck;
use super::frame::{Camera, PointLight};
use super::particles::{Particle, ParticleKind};
use super::place;
use super::scenery::{Framing, Scenery};
use crate::app::audio::{Ambience, Sound};
use crate::app::paint::{Canvas, Color, Rect, Sprite, Vec2, catch_up, ease, mix, vec2};
use crate::files::{Settings, Zoom};
use crate::flight::{Material, TICK_S};
use crate::modes::cannon::{CannonGame, Impact, Mode};
use gun::{BALL_M, Gun, sphere};

/// The size of a splash or an explosion, in metres.
const BURST_M: f32 = 20.0;
/// How long the muzzle flash lasts, in seconds.
const FLASH_S: f32 = 0.22;
/// How long a fire burns in practice mode, in seconds.
const PRACTICE_FIRE_S: f32 = 5.0;

pub(crate) struct CannonView {
    pub scenery: Scenery,
    /// The ball's interpolated position while it is in flight, in metres.
    pub ball: Option<Vec2>,
    gun: Gun,
    fire: Option<Fire>,
}

#[derive(Clone, Copy)]
struct Fire {
    /// The fire's position, from -1 at the deck's left end to 1 at its right.
    along: f32,
    age: f32,
}

impl CannonView {
    pub fn new(game: &CannonGame) -> Self {
        let mut scenery = Scenery::new(game.world());
        scenery.has_launch_site = false;
        let pivot = place(game.pivot().x, game.pivot().y);
        let gun = Gun { pivot, angle: game.aim().angle.to_radians() as f32, since_fired: f32::INFINITY };
        Self { scenery, ball: None, gun, fire: None }
    }

    /// Advances by `dt` seconds, to a moment that is `fraction` of the way through the game's last tick.
    pub fn update(&mut self, game: &CannonGame, fraction: f64, settings: &Settings, dt: f32) {
        let clock = (game.clock() - (1.0 - fraction) * TICK_S).max(0.0);
        self.scenery.update(clock, game.world().boat(clock), settings, dt);
        self.gun.angle = mix(self.gun.angle, game.aim().angle.to_radians() as f32, catch_up(dt, 0.04));
        self.gun.since_fired += dt;
        let flying = game.shots().last().filter(|shot| shot.impact.is_none());
        self.ball = flying
            .and_then(|shot| shot.arc.last_chunk())
            .map(|[before, now]| place(before.x, before.y).lerp(place(now.x, now.y), fraction as f32));

        self.fire = self.fire.filter(|fire| game.mode() == Mode::Rounds || fire.age < PRACTICE_FIRE_S);
        self.scenery.deck_lights = Color::safe_if(self.fire.is_none());
        self.scenery.offer_light(PointLight {
            at: self.muzzle(),
            reach: BURST_M,
            strength: 1.6 * self.flash(),
            color: PointLight::FIRE,
        });
        if let Some(fire) = &mut self.fire {
            fire.age += dt;
            fire.burn(&mut self.scenery, dt);
        }
    }

    /// Zooms in on a burning boat, within the `open` part of the picture. With no fire or no `open` part, the camera
    /// shows the whole world.
    pub fn frame(&mut self, open: Option<Rect>, settings: &Settings, size: Vec2, dt: f32) {
        let deck = self.scenery.boat.deck();
        let subjects = Rect::new(deck.left as f32, self.scenery.boat.y as f32, deck.length() as f32, BURST_M);
        let framing = match open.filter(|_| self.fire.is_some() && settings.zoom != Zoom::Off) {
            Some(open) => Framing::of(subjects, 0.2 / BURST_M, open),
            None => Framing::WIDE,
        };
        self.scenery.aim_camera(framing, size, dt);
    }

    /// Starts the bang, the flash and the smoke of a shot fired at `angle` degrees.
    pub fn discharge(&mut self, angle: f64) {
        (self.gun.angle, self.gun.since_fired) = (angle.to_radians() as f32, 0.0);
        let (at, axis) = (self.muzzle(), Vec2::from_angle(self.gun.angle));
        let jets = [
            (ParticleKind::Steam, 26.0, 34.0, [1.6, 8.0], 3.6),
            (ParticleKind::Fire, 14.0, 60.0, [1.6, 4.5], 0.35),
            (ParticleKind::Spark(Color::FLAME_INNER), 26.0, 70.0, [0.3, 0.15], 1.0),
        ];
        for (kind, count, speed, radius, life) in jets {
            self.scenery.particles.emit(count, |random| Particle {
                kind,
                at,
                velocity: (axis + random.within(0.3)) * random.between(0.08, 1.0) * speed,
                radius,
                life: random.between(0.55, 1.0) * life,
                opacity: 0.8,
            });
        }
        self.scenery.sounds.push(Sound::Cannon);
        self.scenery.shake = 0.45;
    }

    pub fn strike(&mut self, impact: &Impact) {
        let (scenery, at) = (&mut self.scenery, place(impact.at.x, impact.at.y));
        match impact.struck {
            Some(Material::Water) => {
                scenery.particles.splash(at, BURST_M, 1.0);
                scenery.sounds.push(Sound::Splash);
            }
            Some(Material::Deck) => {
                let along = (impact.at.x - scenery.boat.x) / (scenery.boat.deck().length() / 2.0);
                self.fire = Some(Fire { along: along.clamp(-0.85, 0.85) as f32, age: 0.0 });
                scenery.particles.explosion(at, Vec2::ZERO, BURST_M);
                scenery.sounds.push(Sound::Explosion);
                scenery.shake = 1.0;
            }
            Some(_) => {
                scenery.particles.explosion(at, Vec2::ZERO, 0.45 * BURST_M);
                scenery.sounds.push(Sound::Clang);
                scenery.shake = 0.3;
            }
            None => {}
        }
    }

    pub fn since_fired(&self) -> f32 {
        self.gun.since_fired
    }

    pub fn camera(&self, size: Vec2) -> Camera {
        self.scenery.steady_camera(size)
    }

    pub fn ambience(&self) -> Ambience {
        Ambience { fire: f32::from(self.fire.is_some()), ..self.scenery.ambience() }
    }

    /// Draws the game. The `arcs` callback draws behind the gun and the ball.
    pub fn draw(&self, canvas: &mut Canvas, arcs: impl FnOnce(&mut Canvas, &Camera)) {
        self.scenery.draw(canvas, |canvas, frame| {
            let camera = &frame.camera;
            arcs(canvas, camera);
            if let Some(ball) = self.ball.filter(|ball| ball.distance(self.gun.pivot) > BARREL_M - BALL_M) {
                // The ball is drawn red-hot, so that it shows against any sky.
                let radius = (BALL_M * camera.zoom).max(3.5);
                canvas.glow(camera.at(ball), 6.0 * radius, Color::FLAME.light(0.8));
                canvas.disc(camera.at(ball), radius + 1.2, Color::FLAME_INNER);
                sphere(canvas, camera.at(ball), radius, Color::hex(0x5a2f2a));
            }
            self.gun.draw(canvas, frame);
            let light = frame.light;
            let glow = Color::FLAME.light(0.6 * light.strength);
            canvas.glow(camera.at(light.at), 2.0 * light.reach * camera.zoom, glow);
            let facing = Vec2::from_angle(-self.gun.angle);
            for (radii, color) in [(vec2(15.0, 5.0), Color::FLAME_INNER), (vec2(8.0, 2.6), Color::WHITE)] {
                let centre = camera.at(self.muzzle()) + facing * 0.6 * radii.x * camera.zoom;
                canvas.turned(Sprite::Blur, centre, radii * camera.zoom, facing, color.fade(self.flash()));
            }
        });
    }

    fn muzzle(&self) -> Vec2 {
        self.gun.pivot + Vec2::from_angle(self.gun.angle) * BARREL_M
    }

    fn flash(&self) -> f32 {
        ease(FLASH_S, 0.0, self.gun.since_fired)
    }
}

impl Fire {
    /// Emits `dt` seconds of fire, which starts where the ball struck and spreads along the deck.
    fn burn(self, scenery: &mut Scenery, dt: f32) {
        let (boat, spread) = (scenery.boat, ease(0.5, 3.0, self.age));
        let base_velocity = vec2(boat.vx as f32, 0.0);
        let at = on_deck(&boat, self.along);
        scenery.particles.burn(at, base_velocity, BURST_M, dt);
        let further = on_deck(&boat, self.along - 0.55 * spread * self.along.signum());
        scenery.particles.burn(further, base_velocity, 0.6 * BURST_M, spread * dt);
        let strength = 0.6 + 0.08 * (13.0 * self.age).sin() + ease(1.2, 0.0, self.age);
        scenery.offer_light(PointLight { at, reach: 0.7 * BURST_M, strength, color: PointLight::FIRE });
    }
}
