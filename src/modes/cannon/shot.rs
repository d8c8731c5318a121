//! One ball, from the cannon to whatever stops it.

use super::Aim;
use super::field::{ball_at, feet, first_hit, pivot, place};
use super::trajectory::{Air, Ball, trajectory};
use crate::flight::{Material, TICK_S, World, seconds};
use crate::geometry::Point;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shot {
    pub aim: Aim,
    pub air: Air,
    /// The ball now, or at its impact. Its position is in feet from the cannon and above the calm sea.
    pub ball: Ball,
    /// The ball's path in world coordinates: the pivot, then a point for each tick. The last point is the ball.
    pub arc: Vec<Point>,
    pub impact: Option<Impact>,
    /// In practice mode, the same shot with air resistance switched the other way, already flown to its end.
    pub twin: Option<Box<Shot>>,
    fired_tick: u32,
}

/// How a shot ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Impact {
    /// What the ball struck. `Deck` is a hit, and `None` means that the ball flew out past the right edge.
    pub struck: Option<Material>,
    /// The point of impact, in world coordinates.
    pub at: Point,
    /// How far beyond the boat's middle the ball came down, in feet. It is negative for a shot that fell short.
    pub long: f64,
}

impl Impact {
    pub fn is_hit(&self) -> bool {
        self.struck == Some(Material::Deck)
    }
}

impl Shot {
    pub(super) fn fire(world: &World, tick: u32, aim: Aim, air: Air) -> Self {
        let start = pivot(world);
        let ball = ball_at(world, start, aim.speed, aim.angle);
        Self { aim, air, ball, arc: vec![start], impact: None, twin: None, fired_tick: tick }
    }

    /// Flies one tick, and gives the impact if there is one.
    pub(super) fn step(&mut self, world: &World) -> Option<Impact> {
        let time = seconds(self.fired_tick.saturating_add(self.arc.len() as u32));
        let from = place(world, &self.ball);
        self.ball = trajectory(TICK_S, self.ball, self.air);
        let mut to = place(world, &self.ball);
        let long = |x: f64| feet(x - world.boat(time).x);
        if let Some((at, material)) = first_hit(world, from, to, time) {
            to = at;
            self.ball = ball_at(world, at, self.ball.speed, self.ball.angle);
            self.impact = Some(Impact { struck: Some(material), at, long: long(at.x) });
        } else if to.x >= world.span().right {
            self.impact = Some(Impact { struck: None, at: to, long: long(self.far_splash(world).x) });
        }
        self.arc.push(to);
        self.impact
    }

    /// Flies the shot to its end. It always has one, because gravity is never 0.
    pub(super) fn flown(mut self, world: &World) -> Self {
        while self.step(world).is_none() {}
        self
    }

    /// Where a ball that has left the world would come down. It is computed at once, so that the player need not wait.
    fn far_splash(&self, world: &World) -> Point {
        let mut ball = self.ball;
        while ball.y > 0.0 {
            ball = trajectory(TICK_S, ball, self.air);
        }
        place(world, &ball)
    }
}
