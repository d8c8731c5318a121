//! Searches the yes-or-no game for the safe landing that uses least fuel.
//!
//! The velocity after a turn depends only on how many burns came before, not on when. So the number of
//! burns fixes the few turns on which a touchdown would be slow enough, and all that is left to search is
//! the order of the burns. Burning early gives the highest path and burning late the lowest, which cuts
//! off nearly every branch. Every plan is flown on a real [`SpaceCraft`].

mod measured;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::{BURN_KG, LONGEST_COAST_TURNS, NEWTONS_PER_KG, SAFE_SPEED, SpaceCraft, Status};
use crate::physics::thrust_gain;
pub(crate) use measured::measured_hint;

/// The most turns that one search simulates. This bounds its time and its memory for any start.
const BUDGET_TURNS: u32 = 5_000_000;
/// A tolerance, in m or m/s, so that rounding does not rule out a touchdown that is exactly at a limit.
const SLACK: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LandingHint {
    Possible(BurnPlan),
    Impossible,
    /// The search ended with neither a landing nor a proof that there is none.
    Unknown,
}

/// A safe landing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BurnPlan {
    /// The fuel to burn this turn, in kg.
    pub next_burn: f64,
    /// The fuel that the whole plan burns, in kg.
    pub fuel: f64,
    pub turns: u32,
}

pub(crate) fn hint(craft: &SpaceCraft) -> LandingHint {
    match (LandingSearch { start: *craft, budget: BUDGET_TURNS }).fewest_burns() {
        Ok(Some(plan)) => LandingHint::Possible(plan),
        Ok(None) => LandingHint::Impossible,
        Err(OutOfBudget) => LandingHint::Unknown,
    }
}

struct OutOfBudget;

struct LandingSearch {
    start: SpaceCraft,
    budget: u32,
}

/// A craft part of the way through a plan, with the burns and the turns that are still to come.
#[derive(Clone, Copy)]
struct Branch {
    craft: SpaceCraft,
    burns: u32,
    turns: u32,
    first_burn: Option<f64>,
}

impl LandingSearch {
    fn turn(&mut self, craft: &mut SpaceCraft, burns: bool) -> Result<Status, OutOfBudget> {
        self.budget = self.budget.checked_sub(1).ok_or(OutOfBudget)?;
        Ok(craft.turn(if burns { BURN_KG } else { 0.0 }))
    }

    fn fewest_burns(&mut self) -> Result<Option<BurnPlan>, OutOfBudget> {
        let (start, gravity) = (self.start, self.start.gravity);
        // Nothing comes down sooner than a craft that never burns.
        let (mut faller, mut soonest) = (start, 1);
        while self.turn(&mut faller, false)? == Status::InFlight {
            soonest += 1;
        }

        let (mut burner, mut burner_status) = (start, Status::InFlight);
        for burns in 0.. {
            let without_gravity = burner.velocity + gravity * f64::from(burns);
            if gravity == 0.0 && without_gravity >= 0.0 {
                break;
            }
            let velocity_after = |turns: u32| without_gravity - gravity * f64::from(turns);
            let first_descent = if without_gravity > 0.0 { without_gravity / gravity } else { 0.0 };
            for turns in (first_descent as u32).max(soonest).max(burns)..=u32::MAX {
                if velocity_after(turns) < -SAFE_SPEED - SLACK {
                    break;
                }
                if f64::from(turns) > LONGEST_COAST_TURNS {
                    return Err(OutOfBudget);
                }
                let root = Branch { craft: start, burns, turns, first_burn: None };
                if !self.can_stay_up(root)? {
                    break;
                }
                if let Some(plan) = self.order_burns(root)? {
                    return Ok(Some(plan));
                }
            }
            if burner.fuel == 0.0 || burner_status != Status::InFlight {
                break;
            }
            burner_status = self.turn(&mut burner, true)?;
        }
        Ok(None)
    }

    /// Searches the possible orders of the burns depth first, trying to coast before trying to burn.
    fn order_burns(&mut self, root: Branch) -> Result<Option<BurnPlan>, OutOfBudget> {
        let mut seen = HashSet::new();
        let mut open = vec![root];
        while let Some(branch) = open.pop() {
            let is_new = seen.insert((branch.burns, branch.turns, branch.craft.altitude.to_bits()));
            if !(is_new && self.can_come_down(branch)? && self.can_stay_up(branch)?) {
                continue;
            }
            for (burns, allowed) in [(true, branch.burns > 0), (false, branch.burns < branch.turns)] {
                if !allowed {
                    continue;
                }
                let mut craft = branch.craft;
                let next_burn = branch.first_burn.unwrap_or(if burns { BURN_KG } else { 0.0 });
                let (burns_left, turns) = (branch.burns - u32::from(burns), branch.turns - 1);
                match self.turn(&mut craft, burns)? {
                    Status::Landed => {
                        let fuel = self.start.fuel - craft.fuel;
                        return Ok(Some(BurnPlan { next_burn, fuel, turns: root.turns - turns }));
                    }
                    Status::InFlight if turns > 0 => {
                        open.push(Branch { craft, burns: burns_left, turns, first_burn: Some(next_burn) });
                    }
                    _ => {}
                }
            }
        }
        Ok(None)
    }

    /// Whether the highest path, which burns first, is still in flight before the last turn.
    fn can_stay_up(&mut self, mut branch: Branch) -> Result<bool, OutOfBudget> {
        for turn in 1..branch.turns {
            if self.turn(&mut branch.craft, turn <= branch.burns)? != Status::InFlight {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the lowest path, which burns last, is down after the last turn, and some path could touch down on
    /// exactly that turn.
    fn can_come_down(&mut self, mut branch: Branch) -> Result<bool, OutOfBudget> {
        let SpaceCraft { mass, fuel, counts_fuel_mass, .. } = branch.craft;
        let burns_are_alike = !counts_fuel_mass && fuel >= BURN_KG * f64::from(branch.burns);
        for turns_to_go in (0..branch.turns).rev() {
            self.turn(&mut branch.craft, turns_to_go < branch.burns)?;
        }
        // If every burn gives the same change of speed, moving one a turn earlier always raises the end of the path by
        // the same step. The last move must be longer than the least depth below ground that such steps can leave.
        let (depth, last_move) = (-branch.craft.altitude, -branch.craft.velocity);
        let step = thrust_gain(BURN_KG, NEWTONS_PER_KG, mass);
        let steps_over_the_ground = burns_are_alike && (depth + SLACK) % step > last_move + 2.0 * SLACK;
        Ok(depth >= 0.0 && !steps_over_the_ground)
    }
}
