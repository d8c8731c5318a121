//! `hoverslam classic`.

mod console;
mod picture;
mod report;
mod start;
mod turn;

use std::io::{self, Write};

use anyhow::bail;

use crate::modes::classic::{BURN_KG, SpaceCraft, Status, hint, measured_hint};
use console::Console;
use report::Report;
use start::StartArgs;
use turn::Turn;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Ask for the starting values, offering those of the flags
    #[arg(long)]
    setup: bool,

    /// Ask how many kg to burn, in place of yes or no
    #[arg(long)]
    variable_burn: bool,

    /// Count the fuel in the tank towards the mass that thrust must push
    #[arg(long)]
    count_fuel_mass: bool,

    /// Print one JSON line for each turn, and send everything else to stderr
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    start: StartArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let mut console = if args.json { Console::on_stderr() } else { Console::on_stdout() };
    let start = if args.setup { args.start.ask(&mut console)? } else { args.start.craft()? };
    let start = start.counting_fuel_mass(args.count_fuel_mass);
    let report = Report::new(start, args.variable_burn, args.count_fuel_mass, console.is_terminal());
    console.say(&report.introduction())?;

    let mut turn = Turn::first(start);
    while turn.status == Status::InFlight && !turn.craft.is_adrift() {
        let row = report.row(&turn);
        let kg = if turn.craft.fuel() > 0.0 {
            ask_for_burn(&mut console, &report, &turn, args)?
        } else {
            console.say(&format!("{row}{}", report::tank_note(&turn)))?;
            0.0
        };
        turn = turn.next(kg);
        if args.json {
            writeln!(io::stdout(), "{}", turn.json())?;
        }
    }
    console.say(report.row(&turn).trim_end())?;
    console.say(&report.ending(&turn))
}

/// Prints the turn's row with a prompt, and repeats it until the answer is valid. Returns the kilograms to burn.
fn ask_for_burn(console: &mut Console, report: &Report, turn: &Turn, args: &Args) -> anyhow::Result<f64> {
    let (question, choices) = if args.variable_burn {
        ("Burn (kg)?", "Type the kg to burn, such as 0 or 12.5, or ? for a hint.")
    } else {
        ("Thrust? (y/n)", "Type y to thrust, n to fall, or ? for a hint.")
    };
    loop {
        let Some(answer) = console.ask(&format!("{}{question} ", report.row(turn)))? else {
            bail!("the input ended on turn {}, with the craft still in flight", turn.number + 1);
        };
        if let Some(kg) = if args.variable_burn { amount(&answer) } else { yes_or_no(&answer) } {
            return Ok(kg);
        }
        let reply = if answer == "?" { advice(&turn.craft, args) } else { choices.into() };
        console.say(&report::aside(&reply))?;
    }
}

fn yes_or_no(answer: &str) -> Option<f64> {
    match answer.to_ascii_lowercase().as_str() {
        "y" | "yes" => Some(BURN_KG),
        "n" | "no" => Some(0.0),
        _ => None,
    }
}

fn amount(answer: &str) -> Option<f64> {
    answer.parse().ok().filter(|kg: &f64| kg.is_finite() && *kg >= 0.0)
}

fn advice(craft: &SpaceCraft, args: &Args) -> String {
    let search = if args.variable_burn { measured_hint } else { hint };
    report::advice(search(craft), args.variable_burn)
}
