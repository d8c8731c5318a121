//! Shows many craft flying at once. The best has the full effects. The others are cheap silhouettes, each with a trail
//! and a brief ending.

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

/// The flight time between the points of a trail, in seconds, and the number of points.
const TRAIL_STEP_S: f64 = 0.3;
const TRAIL_POINTS: usize = 14;
/// How long the flash of a crash lasts, in seconds.
const FLASH_S: f32 = 0.6;
/// The most particle bursts per second from crashes, so that there are particles left for the best craft.
const BURSTS_PER_S: f32 = 9.0;
/// The camera ignores this fraction of the craft on each side, so that outliers do not keep it zoomed out.
const STRAYS: f32 = 0.12;
/// The colours of the best and the worst craft. The others are blended by rank.
const COLORS: [Color; 2] = [Color::hex(0x6ab4ea), Color::hex(0x8478f0)];

pub(crate) struct SwarmView {
    pub best: FlightView,
    /// Every craft, best first. The first is used only for its trail and halo, as `best` draws that craft.
    members: Vec<Member>,
    /// The number of bursts that may be emitted now. It refills at `BURSTS_PER_S`.
    bursts: f32,
}

/// One craft at the moment that is shown.
#[derive(Clone, Copy)]
pub(crate) struct SwarmPose {
    pub pose: Pose,
    /// Whether the flight has ended. One that is over with no verdict was abandoned.
    pub is_over: bool,
    pub verdict: Option<Verdict>,
}

struct Member {
    body: CraftBody,
    throttle: f32,
    /// Past positions, newest first, and the clock when the newest was recorded.
    trail: VecDeque<Vec2>,
    trail_clock: f64,
    end: Option<End>,
    since_end: f32,
}

#[derive(Clone, Copy)]
enum End {
    /// The craft has landed on this deck, at this offset from the deck's middle, in metres.
    Landed(DeckId, Vec2),
    /// The craft has crashed with its feet at this position. The flag is true if it hit water.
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

    /// Advances by `dt` real seconds, however much flight time they cover. The best craft comes first in `poses`, and
    /// the `events` are that craft's.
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

    /// Returns a box around most of the craft, in metres.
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
            // Each craft is fainter in a larger crowd, so that the total brightness stays about the same.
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
    /// Moves to the given pose, and returns whether the flight has just ended.
    fn follow(&mut self, swarm_pose: &SwarmPose, scenery: &Scenery) -> bool {
        let pose = &swarm_pose.pose;
        (self.body, self.throttle) = (body_of(&scenery.world, pose, 1.0), pose.rocket.throttle as f32);
        if pose.clock >= self.trail_clock + TRAIL_STEP_S {
            self.trail.truncate(TRAIL_POINTS - 1);
            self.trail.push_front(self.body.at);
            self.trail_clock = pose.clock;
        }
        let feet = self.body.feet();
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
        // Low detail skips every other point, which keeps the trail's length.
        let stride = frame.stride();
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
