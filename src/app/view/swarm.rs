//! Many craft on one flight. The best has the whole show; the others are drawn cheaply, with a trail and a brief end.

use std::collections::VecDeque;

use super::craft::body_of;
use super::fleet::CraftBody;
use super::flight::FlightView;
use super::frame::Frame;
use super::place;
use super::scenery::Scenery;
use crate::app::paint::{Canvas, Color, Rect, Vec2, bounds, ease, vec2};
use crate::files::Settings;
use crate::flight::{DeckId, Event, Outcome, Pose, Verdict, World};

/// A trail has a point for each span of the flight's time, s, and this many at full detail.
const TRAIL_STEP_S: f64 = 0.3;
const TRAIL_POINTS: usize = 14;
/// How long the flash of a crash lasts, s.
const FLASH_S: f32 = 0.6;
/// Crashes throw up no more bursts than this in a second, so that there are particles left for the best.
const BURSTS_PER_S: f32 = 9.0;
/// The camera leaves out this fraction of the craft on each side, so that strays do not hold it back.
const STRAYS: f32 = 0.12;
/// From the best to the worst.
const COLORS: [Color; 2] = [Color::hex(0x6ab4ea), Color::hex(0x8478f0)];

pub(crate) struct SwarmView {
    pub best: FlightView,
    /// The first is the best, of which only the trail is drawn from here.
    members: Vec<Member>,
    /// How many bursts may be thrown now.
    bursts: f32,
}

/// One craft at the moment that is shown.
#[derive(Clone, Copy)]
pub(crate) struct SwarmPose {
    pub pose: Pose,
    /// A flight that is over with no verdict was given up.
    pub is_over: bool,
    pub verdict: Option<Verdict>,
}

struct Member {
    body: CraftBody,
    throttle: f32,
    /// Newest first, and the clock at the newest.
    trail: VecDeque<Vec2>,
    trail_clock: f64,
    end: Option<End>,
    since_end: f32,
}

#[derive(Clone, Copy)]
enum End {
    /// With its place from the middle of the deck, m.
    Landed(DeckId, Vec2),
    /// With the place of its feet, and whether that is in the water.
    Crashed(Vec2, bool),
    Lost,
}

impl SwarmView {
    pub fn new(world: &World, pose: Pose) -> Self {
        Self { best: FlightView::new(world, pose), members: Vec::new(), bursts: 0.0 }
    }

    /// Clears the sky for `count` craft that all start in `pose`.
    pub fn restart(&mut self, pose: Pose, count: usize) {
        self.best.restart(pose);
        let body = body_of(&self.best.scenery.world, &pose, 1.0);
        let member = || Member {
            body,
            throttle: 0.0,
            trail: VecDeque::new(),
            trail_clock: f64::MIN,
            end: None,
            since_end: 0.0,
        };
        self.members = std::iter::repeat_with(member).take(count).collect();
    }

    /// Shows `dt` real seconds, however much of the flight they hold. The best craft comes first in `poses`, and
    /// the `events` are its own.
    pub fn update(
        &mut self,
        poses: &[SwarmPose],
        events: &[Event],
        settings: &Settings,
        size: Vec2,
        dt: f32,
    ) {
        let Some(best) = poses.first() else { return };
        self.best.crowd = self.crowd();
        self.best.react(events);
        self.best.update(best.pose, best.verdict, settings, size, dt);
        self.bursts = (self.bursts + BURSTS_PER_S * dt).min(3.0);
        let scenery = &mut self.best.scenery;
        for (member, swarm_pose) in self.members.iter_mut().zip(poses) {
            if member.end.is_some() {
                member.since_end += dt;
            } else if member.follow(swarm_pose, scenery) && self.bursts >= 1.0 {
                self.bursts -= 1.0;
                member.burst(scenery);
            }
            if let Some(End::Landed(deck, offset)) = member.end {
                let deck = scenery.deck(deck);
                let x = deck.x + f64::from(offset.x);
                member.body.at = place(x, deck.deck_y(x)) + vec2(0.0, offset.y);
                member.body.tilt = (deck.tilt() as f32).to_radians();
            }
        }
    }

    /// Where most of them are, m.
    fn crowd(&self) -> Option<Rect> {
        let seen = || self.members.iter().filter(|member| !matches!(member.end, Some(End::Lost)));
        let [xs, ys] = [0, 1].map(|axis| {
            let mut places: Vec<_> = seen().map(|member| member.body.at[axis]).collect();
            places.sort_by(f32::total_cmp);
            let strays = (STRAYS * places.len() as f32) as usize;
            places.get(strays).copied().zip(places.iter().rev().nth(strays).copied())
        });
        let ((left, right), (bottom, top)) = xs.zip(ys)?;
        Some(bounds([vec2(left, bottom), vec2(right, top)]))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.best.scenery.draw(canvas, |canvas, frame| {
            let Some((best, others)) = self.members.split_first() else { return };
            // A crowd adds up to about the same brightness, whatever its number.
            let strength = (5.0 / (others.len() as f32).sqrt()).min(0.9);
            for (rank, member) in others.iter().enumerate().rev() {
                let color = COLORS[0].mix(COLORS[1], rank as f32 / others.len() as f32).fade(strength);
                member.draw_trail(canvas, frame, 1.0, color.fade(0.7));
                member.draw(canvas, frame, color);
            }
            best.draw_trail(canvas, frame, 3.0, Color::ATTENTION);
            let reach = 1.3 * best.body.span() * frame.camera.zoom + 12.0;
            let halo = Color::ATTENTION.light(0.55 * ease(FLASH_S, 0.0, best.since_end));
            canvas.glow(frame.camera.at(best.body.at), reach, halo);
            self.best.craft.draw(canvas, frame);
        });
    }
}

impl Member {
    /// True if it has just ended.
    fn follow(&mut self, swarm_pose: &SwarmPose, scenery: &Scenery) -> bool {
        let pose = &swarm_pose.pose;
        (self.body, self.throttle) = (body_of(&scenery.world, pose, 1.0), pose.rocket.throttle as f32);
        if pose.clock >= self.trail_clock + TRAIL_STEP_S {
            self.trail.truncate(TRAIL_POINTS - 1);
            self.trail.push_front(self.body.at);
            self.trail_clock = pose.clock;
        }
        let feet = self.body.point(0.0, -0.5);
        self.end = swarm_pose.is_over.then(|| match swarm_pose.verdict.map(|verdict| verdict.outcome) {
            Some(Outcome::Landed) => {
                let across = (pose.rocket.x - scenery.world.deck(pose.target, pose.clock).x) as f32;
                End::Landed(pose.target, vec2(across, self.body.size.y / 2.0))
            }
            Some(Outcome::HitWater) => End::Crashed(feet, true),
            Some(Outcome::CrashedOnDeck | Outcome::HitGround) => End::Crashed(feet, false),
            _ => End::Lost,
        });
        swarm_pose.is_over
    }

    fn burst(&self, scenery: &mut Scenery) {
        match self.end {
            Some(End::Crashed(at, true)) => scenery.particles.splash(at, 0.45 * self.body.span(), 0.7),
            Some(End::Crashed(at, false)) => {
                scenery.particles.sparks(at, 40.0, 1.6 * self.body.span(), Color::FLAME_INNER)
            }
            _ => {}
        }
    }

    fn draw_trail(&self, canvas: &mut Canvas, frame: &Frame, width: f32, color: Color) {
        // Less detail leaves out every other point, and keeps the length.
        let stride = if frame.detail < 0.5 { 2 } else { 1 };
        let (count, left) = (1 + self.trail.len() / stride, ease(FLASH_S, 0.0, self.since_end));
        if count > 1 && left > 0.0 {
            canvas.stroke(count, width, |index| {
                let at = if index == 0 { self.body.at } else { self.trail[index * stride - 1] };
                (frame.camera.at(at), color.fade(left * (1.0 - index as f32 / (count - 1) as f32)))
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame, color: Color) {
        let (span, left) = (self.body.span() * frame.camera.zoom, ease(FLASH_S, 0.0, self.since_end));
        match self.end {
            _ if !frame.camera.sees(frame.camera.at(self.body.at), 2.0 * span) => {}
            None => self.body.draw_silhouette(canvas, frame, self.throttle, color),
            Some(End::Landed(..)) => {
                self.body.draw_silhouette(canvas, frame, 0.0, Color::SAFE.fade(0.3 + 0.5 * left))
            }
            Some(_) if left == 0.0 => {}
            Some(End::Lost) => self.body.draw_silhouette(canvas, frame, 0.0, color.fade(left)),
            Some(End::Crashed(at, is_wet)) => {
                let (at, tint) = (frame.camera.at(at), if is_wet { COLORS[0] } else { Color::FLAME });
                canvas.glow(at, span * (1.0 - 0.5 * left), tint.light(0.8 * left));
                self.body.draw_silhouette(canvas, frame, 0.0, Color::UNSAFE.fade(0.7 * left * left));
            }
        }
    }
}
