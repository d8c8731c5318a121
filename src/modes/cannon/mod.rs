//! The cannon game's rules: a gun on the cliff, a boat at sea, and a few shots to hit it with.

mod aim;
mod field;
mod round;
mod search;
mod shot;
#[cfg(test)]
mod tests;
pub mod trajectory;

use std::iter::successors;
use std::sync::Arc;

pub(crate) use aim::Aim;
pub(crate) use field::{CARRIAGE_M, metres};
pub(crate) use round::Round;
pub(crate) use shot::{Impact, Shot};

use crate::config::{CannonConfig, Config};
use crate::flight::{TICK_S, World, seconds};
use crate::geometry::Point;
use trajectory::{Air, trajectory};

const HIT_POINTS: u32 = 500;
const POINTS_PER_SPARE_SHOT: u32 = 100;
/// The bonus for a hit in the middle of the boat. It falls to nothing at either end.
const CENTRE_POINTS: f64 = 200.0;
/// The number of past shots that practice mode keeps.
const PRACTICE_ARCS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The four rounds in turn, for a score.
    Rounds,
    /// Any round, with unlimited shots, no score, and air that can be switched.
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundState {
    Aiming,
    /// A ball is in the air. The aim can be changed, but the cannon cannot fire.
    Flying,
    /// The boat was hit, and [`CannonGame::next_round`] starts the next round.
    RoundWon,
    /// The last round's boat was hit.
    Won,
    /// A round's last shot missed.
    Lost,
}

/// One game. The same config, seed and calls give the same game.
#[derive(Clone, Debug)]
pub(crate) struct CannonGame {
    cannon: CannonConfig,
    seed: u64,
    mode: Mode,
    round: Round,
    world: Arc<World>,
    /// The number of ticks since the round began.
    tick: u32,
    aim: Aim,
    has_air: bool,
    shots: Vec<Shot>,
    score: u32,
}

impl CannonGame {
    /// Starts a game at the first round. Only the `[cannon]` section of the config is used.
    pub fn new(config: &Config, seed: u64, mode: Mode) -> Self {
        Self::starting(Round::Moored, config.cannon.clone(), seed, mode)
    }

    fn starting(round: Round, cannon: CannonConfig, seed: u64, mode: Mode) -> Self {
        let (world, aim) = (Arc::new(round.world(&cannon, seed)), Aim::initial(&cannon));
        let has_air = round == Round::ThickAir;
        Self { cannon, seed, mode, round, world, tick: 0, aim, has_air, shots: Vec::new(), score: 0 }
    }

    /// Runs one tick, and gives the impact if the ball came down in it. The sea moves in every state.
    pub fn step(&mut self) -> Option<Impact> {
        self.tick = self.tick.saturating_add(1);
        let impact = self.shots.last_mut().filter(|shot| shot.impact.is_none())?.step(&self.world)?;
        if let Some(spare) = self.shots_left().filter(|_| impact.is_hit()) {
            let off_centre = impact.long.abs() / field::feet(self.cannon.boat_length / 2.0);
            let centring = (CENTRE_POINTS * (1.0 - off_centre)).round() as u32;
            self.score += HIT_POINTS + POINTS_PER_SPARE_SHOT * spare + centring;
        }
        Some(impact)
    }

    /// Aims the cannon as near to `aim` as its limits allow. This is for aiming with a mouse or a stick.
    pub fn set_aim(&mut self, aim: Aim) {
        self.aim = aim.clamped(&self.cannon);
    }

    /// Changes the aim by some presses of the keys; positive is higher and faster.
    pub fn step_direction(&mut self, angle_steps: i32, speed_steps: i32) {
        self.aim = self.aim.nudged(angle_steps, speed_steps, &self.cannon);
    }

    /// Fires if the state is [`RoundState::Aiming`], and says whether it did.
    pub fn fire(&mut self) -> bool {
        if self.state() != RoundState::Aiming {
            return false;
        }
        let mut shot = self.shot(self.has_air);
        if self.mode == Mode::Practice {
            shot.twin = Some(Box::new(self.shot(!self.has_air).flown(&self.world)));
            if self.shots.len() == PRACTICE_ARCS {
                self.shots.remove(0);
            }
        }
        self.shots.push(shot);
        true
    }

    fn shot(&self, has_air: bool) -> Shot {
        Shot::fire(&self.world, self.tick, self.aim, self.air(has_air))
    }

    fn air(&self, has_air: bool) -> Air {
        Air { gravity: self.cannon.gravity, drag: if has_air { self.cannon.drag } else { 0.0 } }
    }

    /// The world position at each tick of a ball fired now with `aim`, if nothing stopped it. It starts at the pivot.
    pub fn free_arc(&self, aim: Aim) -> impl Iterator<Item = Point> {
        let fired = Shot::fire(&self.world, self.tick, aim, self.air(self.has_air));
        let balls = successors(Some(fired.ball), move |&ball| Some(trajectory(TICK_S, ball, fired.air)));
        balls.map(|ball| field::place(&self.world, &ball))
    }

    /// Starts the next round after [`RoundState::RoundWon`], keeping the aim. In practice mode this works at any time,
    /// and the first round follows the last.
    pub fn next_round(&mut self) {
        if self.mode == Mode::Practice || self.state() == RoundState::RoundWon {
            let round = self.round.next().unwrap_or(Round::Moored);
            let fresh = Self::starting(round, self.cannon.clone(), self.seed, self.mode);
            *self = Self { aim: self.aim, score: self.score, ..fresh };
        }
    }

    /// In practice mode, switches air resistance on or off for later shots.
    pub fn switch_air(&mut self) {
        self.has_air ^= self.mode == Mode::Practice;
    }

    pub fn state(&self) -> RoundState {
        let Some(shot) = self.shots.last() else { return RoundState::Aiming };
        match shot.impact {
            None => RoundState::Flying,
            Some(_) if self.mode == Mode::Practice => RoundState::Aiming,
            Some(impact) if impact.is_hit() => {
                self.round.next().map_or(RoundState::Won, |_| RoundState::RoundWon)
            }
            Some(_) if self.shots_left() == Some(0) => RoundState::Lost,
            Some(_) => RoundState::Aiming,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn round(&self) -> Round {
        self.round
    }

    /// This round's coast, sea, boat and sky. Its config is the round's own, not the player's.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The seconds since the round began. This is the time to pass to the methods of [`World`].
    pub fn clock(&self) -> f64 {
        seconds(self.tick)
    }

    /// The point that the barrel turns about, in world coordinates. Every arc starts there.
    pub fn pivot(&self) -> Point {
        field::pivot(&self.world)
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// Whether the next shot meets air resistance.
    pub fn has_air(&self) -> bool {
        self.has_air
    }

    /// This round's shots, oldest first. Only the last can be in the air.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The shots left in this round. `None` in practice mode, where they are unlimited.
    pub fn shots_left(&self) -> Option<u32> {
        (self.mode == Mode::Rounds).then(|| self.cannon.shots - self.shots.len() as u32)
    }

    pub fn score(&self) -> u32 {
        self.score
    }
}
