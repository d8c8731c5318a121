//! Lets a script play the cannon game through its keys.

use anyhow::{Context, Result, bail};

use super::ScriptedGame;
use crate::app::screens::Cannon;
use crate::modes::cannon::{CannonGame, RoundState};

/// The most times that the aim is corrected. It can take several, because the boat moves while the keys are pressed.
const MAX_CORRECTIONS: usize = 20;

impl ScriptedGame {
    pub fn cannon(&self) -> Result<&CannonGame> {
        self.screen::<Cannon>().map(Cannon::game).context("the cannon is not on the screen")
    }

    /// Aims the cannon for a hit. This assumes the default steps of one degree and 2 ft/s.
    pub fn aim_for_a_hit(&mut self) -> Result<&mut Self> {
        for _ in 0..MAX_CORRECTIONS {
            let (now, wanted) =
                (self.cannon()?.aim(), self.cannon()?.aim_for_a_hit().context("no shot hits")?);
            if now == wanted {
                return Ok(self);
            }
            let steps = [
                (wanted.angle - now.angle, "Down ", "Up "),
                ((wanted.speed - now.speed) / 2.0, "Left ", "Right "),
            ];
            for (count, less, more) in steps {
                self.tap(&if count < 0.0 { less } else { more }.repeat(count.abs().round() as usize))?;
            }
        }
        bail!("the aim does not settle")
    }

    /// Fires, and waits for the ball to come down.
    pub fn shoot(&mut self) -> Result<&mut Self> {
        self.tap("Space")?;
        while self.cannon()?.state() == RoundState::Flying {
            self.frame()?;
        }
        Ok(self)
    }
}
