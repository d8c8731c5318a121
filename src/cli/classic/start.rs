//! The starting values, from the flags or from the questions that `--setup` asks.

use anyhow::bail;

use super::console::Console;
use super::report::aside;
use crate::cli::exit::BadArguments;
use crate::modes::classic::{LONGEST_COAST_TURNS, Quantity, SpaceCraft};

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Start")]
pub(super) struct StartArgs {
    /// The craft without its fuel
    #[arg(long, value_name = "KG", allow_hyphen_values = true, default_value_t = SpaceCraft::default().mass())]
    #[arg(value_parser = |text: &str| Quantity::MASS.parse(text))]
    mass: f64,

    /// The fuel in the tank
    #[arg(long, value_name = "KG", allow_hyphen_values = true, default_value_t = SpaceCraft::default().fuel())]
    #[arg(value_parser = |text: &str| Quantity::FUEL.parse(text))]
    fuel: f64,

    /// The height above the ground
    #[arg(long, value_name = "M", allow_hyphen_values = true, default_value_t = SpaceCraft::default().altitude())]
    #[arg(value_parser = |text: &str| Quantity::ALTITUDE.parse(text))]
    altitude: f64,

    /// Negative is down
    #[arg(long, value_name = "M/S", allow_hyphen_values = true, default_value_t = SpaceCraft::default().velocity())]
    #[arg(value_parser = |text: &str| Quantity::VELOCITY.parse(text))]
    velocity: f64,

    /// What the velocity loses each turn; the Moon takes 1.62
    #[arg(long, value_name = "M/S²", allow_hyphen_values = true, default_value_t = SpaceCraft::default().gravity())]
    #[arg(value_parser = |text: &str| Quantity::GRAVITY.parse(text))]
    gravity: f64,
}

impl StartArgs {
    pub fn craft(self) -> anyhow::Result<SpaceCraft> {
        let Self { mass, fuel, altitude, velocity, gravity } = self;
        let craft = SpaceCraft::new(altitude, velocity, mass, fuel)?.with_gravity(gravity)?;
        if craft.is_adrift() {
            bail!(BadArguments(format!(
                "the game would never end: with this gravity, altitude and velocity the craft does not come \
                 down in {LONGEST_COAST_TURNS} turns; give it more gravity, or a velocity below 0"
            )));
        }
        Ok(craft)
    }

    /// Asks for each value, with the current one as the default, and starts again if the game could never end.
    pub fn ask(mut self, console: &mut Console) -> anyhow::Result<SpaceCraft> {
        console.say("Type each value, or press Enter to keep it. A negative velocity is down.")?;
        loop {
            for (quantity, value) in [
                (Quantity::MASS, &mut self.mass),
                (Quantity::FUEL, &mut self.fuel),
                (Quantity::ALTITUDE, &mut self.altitude),
                (Quantity::VELOCITY, &mut self.velocity),
                (Quantity::GRAVITY, &mut self.gravity),
            ] {
                *value = ask_for(quantity, *value, console)?;
            }
            match self.craft() {
                Ok(craft) => return console.say("").map(|()| craft),
                Err(problem) => console.say(&aside(&format!("Once more, because {problem}.")))?,
            }
        }
    }
}

fn ask_for(quantity: Quantity, offered: f64, console: &mut Console) -> anyhow::Result<f64> {
    let Quantity { name, unit, .. } = quantity;
    loop {
        let Some(answer) = console.ask(&format!("  {name} in {unit} [{offered}]: "))? else {
            bail!("the input ended before the {name} was given");
        };
        match if answer.is_empty() { Ok(offered) } else { quantity.parse(&answer) } {
            Ok(value) => return Ok(value),
            Err(problem) => console.say(&aside(&format!("Once more: {problem}.")))?,
        }
    }
}
