//! What is shown after the verdict. It settles, topples, bursts or sinks; none of it is the rules.

use super::boat::on_deck;
use super::debris::Piece;
use super::place;
use super::rocket::CraftBody;
use super::scenery::{Frame, PointLight, Scenery};
use crate::app::audio::Sound;
use crate::app::paint::{Canvas, Color, Vec2, catch_up, ease, mix, vec2};
use crate::flight::{Fault, Material, Outcome, Verdict};

/// What pulls wreckage down, for each metre of the rocket's height, m/s². It is chosen to look right at any size.
const FALL_PER_METRE: f32 = 0.55;
/// When each rocket of the celebration bursts, s, and its colour.
const FIREWORKS: [(f32, Color); 4] =
    [(0.7, Color::SAFE), (1.15, Color::ATTENTION), (1.5, Color::hex(0xff8fb8)), (2.1, Color::SAFE)];

#[derive(Clone, Debug)]
pub(super) struct Ending {
    act: Act,
    /// Seconds in this act.
    age: f32,
}

#[derive(Clone, Debug)]
enum Act {
    /// On its feet, `along` the deck.
    Standing {
        along: f32,
        jolt: f32,
    },
    /// Going over, about the foot on `side`, which stays `along` the deck.
    Toppling {
        along: f32,
        side: f32,
        spin: f32,
    },
    /// In the air. What has gone `overboard` passes the boat by.
    Falling {
        velocity: Vec2,
        spin: f32,
        overboard: bool,
    },
    Sinking {
        velocity: Vec2,
        spin: f32,
    },
    /// In pieces, around a fire that may be `along` the deck.
    Burst {
        pieces: Vec<Piece>,
        along: Option<f32>,
    },
}

impl Ending {
    pub fn begin(verdict: &Verdict, body: &mut CraftBody, scenery: &mut Scenery) -> Self {
        let velocity = place(verdict.vx, verdict.vy);
        let feet = body.point(0.0, -0.5);
        let along = along_deck(scenery, feet.x);
        let has = |fault| verdict.faults.contains(fault);
        let act = match verdict.outcome {
            Outcome::Landed => {
                let jolt = (verdict.descent / scenery.world.config().landing.max_descent.max(0.1))
                    .clamp(0.2, 1.0) as f32;
                scenery.sounds.extend([Sound::Touchdown, Sound::Landed]);
                scenery.shake = 0.4 * jolt;
                scenery.particles.sparks(feet, 24.0 * jolt, 0.6 * body.size.y, Color::FLAME_INNER);
                Act::Standing { along, jolt }
            }
            Outcome::CrashedOnDeck if !has(Fault::TooFast) && verdict.drift < 30.0 => {
                scenery.sounds.push(Sound::Clang);
                scenery.shake = 0.5;
                scenery.particles.sparks(feet, 50.0, body.size.y, Color::FLAME_INNER);
                let sliding = velocity.x - scenery.boat.vx as f32;
                let side = if has(Fault::OffEdge) {
                    along
                } else if has(Fault::Tilted) {
                    body.tilt
                } else {
                    sliding
                }
                .signum();
                let foot = along_deck(scenery, body.point(0.5 * side, -0.5).x);
                if has(Fault::OffEdge) {
                    let velocity =
                        vec2(scenery.boat.vx as f32 + 0.12 * side * body.size.y, 0.1 * body.size.y);
                    Act::Falling { velocity, spin: 0.9 * side, overboard: true }
                } else {
                    Act::Toppling { along: foot, side, spin: 0.45 * side }
                }
            }
            Outcome::CrashedOnDeck | Outcome::HitGround => burst(body, velocity, scenery),
            Outcome::HitWater => plunge(body, velocity, 0.0, scenery),
            Outcome::OutOfBounds | Outcome::TimedOut => {
                Act::Falling { velocity, spin: 0.15 * velocity.x.signum(), overboard: false }
            }
        };
        if verdict.outcome != Outcome::Landed {
            scenery.deck_lights = Color::UNSAFE;
        }
        Self { act, age: 0.0 }
    }

    pub fn update(&mut self, body: &mut CraftBody, scenery: &mut Scenery, dt: f32) {
        let (before, height) = (self.age, body.size.y);
        self.age += dt;
        let fall = FALL_PER_METRE * height;
        let deck_tilt = (scenery.boat.tilt() as f32).to_radians();
        let next = match &mut self.act {
            Act::Standing { along, jolt } => {
                body.tilt = mix(body.tilt, deck_tilt, catch_up(dt, 0.12));
                body.flex = *jolt * 0.05 * (-3.2 * self.age).exp() * (11.0 * self.age).sin()
                    + 0.008 * ease(0.0, 0.4, self.age);
                body.at = on_deck(&scenery.boat, *along) + body.axis() * height / 2.0;
                for (number, (time, color)) in FIREWORKS.into_iter().enumerate() {
                    if before < time && time <= self.age {
                        let end = on_deck(&scenery.boat, if number % 2 == 0 { -0.8 } else { 0.8 });
                        scenery.particles.firework(
                            end + vec2(0.0, (1.1 + 0.12 * number as f32) * height),
                            height,
                            color,
                        );
                    }
                }
                None
            }
            Act::Toppling { along, side, spin } => {
                *spin += *side * (0.5 + 2.2 * (body.tilt - deck_tilt).abs()) * dt;
                body.tilt += *spin * dt;
                body.at += on_deck(&scenery.boat, *along) - body.point(0.5 * *side, -0.5);
                let velocity = vec2(scenery.boat.vx as f32, 0.0) - body.axis().perp() * *spin * height / 2.0;
                let overboard = along_deck(scenery, body.at.x).abs() > 1.0;
                ((body.tilt - deck_tilt).abs() > 1.25).then_some(Act::Falling {
                    velocity,
                    spin: *spin,
                    overboard,
                })
            }
            Act::Falling { velocity, spin, overboard } => {
                velocity.y -= fall * dt;
                body.at += *velocity * dt;
                body.tilt += *spin * dt;
                let struck = |corner: Vec2| match scenery.surface(corner.x) {
                    (_, Material::Deck) if *overboard => {
                        (corner.y < scenery.water(corner.x)).then_some(Material::Water)
                    }
                    (surface, material) => (corner.y < surface - 0.03 * height).then_some(material),
                };
                match body.corners().into_iter().filter_map(struck).max() {
                    Some(Material::Water) => Some(plunge(body, *velocity, *spin, scenery)),
                    Some(_) => Some(burst(body, *velocity, scenery)),
                    None => None,
                }
            }
            Act::Sinking { velocity, spin } => {
                *velocity = velocity.lerp(vec2(0.0, -0.11 * height), catch_up(dt, 0.3));
                *spin = mix(*spin, 0.13 * spin.signum(), catch_up(dt, 0.9));
                body.at += *velocity * dt;
                body.tilt += *spin * dt;
                let (surface, fizz) =
                    (vec2(body.at.x, scenery.water(body.at.x)), ease(12.0, 4.0, self.age) * dt);
                scenery.particles.bubbles(
                    body.at.min(surface - vec2(0.0, 0.2 * height)),
                    16.0 * fizz,
                    height,
                );
                scenery.particles.foam(surface, 7.0 * fizz, 0.6 * height);
                None
            }
            Act::Burst { pieces, along } => {
                pieces.iter_mut().for_each(|piece| piece.update(scenery, fall, dt));
                body.at = along.map_or(body.at, |along| on_deck(&scenery.boat, along));
                let carried = vec2(along.map_or(0.0, |_| scenery.boat.vx as f32), 0.0);
                scenery.particles.burn(body.at, carried, height, dt);
                let flash = ease(1.4, 0.0, self.age);
                let strength = 0.55 + 0.08 * (17.0 * self.age).sin() * (7.3 * self.age).cos() + flash;
                scenery.shine(PointLight {
                    at: body.at,
                    reach: mix(0.5, 1.1, flash) * height,
                    strength,
                    color: PointLight::FIRE,
                });
                None
            }
        };
        if let Some(act) = next {
            *self = Self { act, age: 0.0 };
        }
    }

    pub fn is_burning(&self) -> bool {
        matches!(self.act, Act::Burst { .. })
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        let Act::Burst { pieces, .. } = &self.act else { return body.draw(canvas, frame) };
        let (at, height) = (frame.camera.at(body.at), body.size.y * frame.camera.zoom);
        canvas.glow(
            at,
            1.8 * frame.light.reach * frame.camera.zoom,
            Color::FLAME.light(0.7 * frame.light.strength),
        );
        if self.age < 0.5 {
            let spread = (self.age / 0.5).sqrt();
            canvas.ring(
                at,
                Vec2::splat(1.9 * height * spread),
                0.04 * height,
                Color::WHITE.light(0.3 * (1.0 - spread)),
            );
        }
        pieces.iter().for_each(|piece| piece.draw(canvas, frame));
    }
}

/// From -1 at the deck's left end to 1 at its right.
fn along_deck(scenery: &Scenery, x: f32) -> f32 {
    (x - scenery.boat.x as f32) / (scenery.boat.deck().length() as f32 / 2.0)
}

fn burst(body: &mut CraftBody, velocity: Vec2, scenery: &mut Scenery) -> Act {
    let clearance = |corner: &Vec2| corner.y - scenery.surface(corner.x).0;
    let corners = body.corners();
    let lowest = corners.into_iter().min_by(|a, b| clearance(a).total_cmp(&clearance(b))).unwrap_or(body.at);
    let (_, material) = scenery.surface(lowest.x);
    let along = (material == Material::Deck).then(|| along_deck(scenery, body.at.x).clamp(-0.95, 0.95));
    let carried = vec2((0.3 * velocity.x).clamp(-0.4 * body.size.y, 0.4 * body.size.y), 0.0);
    scenery.particles.explosion(lowest.lerp(body.at, 0.5), carried, body.size.y);
    scenery.sounds.push(Sound::Explosion);
    scenery.shake = 1.0;
    let pieces = Piece::scatter(body, carried, scenery);
    body.at = lowest;
    Act::Burst { pieces, along }
}

fn plunge(body: &CraftBody, velocity: Vec2, spin: f32, scenery: &mut Scenery) -> Act {
    let force = ease(0.0, 1.4 * body.size.y, velocity.length());
    scenery.particles.splash(vec2(body.at.x, scenery.water(body.at.x)), body.size.y, force);
    scenery.sounds.push(Sound::Splash);
    scenery.shake = mix(0.2, 0.7, force);
    let spin = if spin == 0.0 { 0.3 * velocity.x.signum() } else { spin };
    Act::Sinking { velocity: velocity.clamp_length_max(1.2 * body.size.y), spin }
}
