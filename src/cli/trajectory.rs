//! `hoverslam trajectory`.

use std::io::{self, BufWriter, Write};

use super::exit::BadArguments;
use crate::physics::{advance, fall};
use crate::trajectory::{Air, Ball, trajectory};

/// The largest magnitude of any argument. Values this small cannot overflow, however many steps are taken.
const MAX_VALUE: f64 = 1e9;
/// The most steps that are printed without `--steps`.
const MAX_STEPS: u64 = 10_000_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The speed at the start, ft/s
    #[arg(long, allow_hyphen_values = true, value_parser = not_negative)]
    speed: f64,

    /// The direction at the start, in degrees: 0 is to the right and 90 is up
    #[arg(long, allow_hyphen_values = true, value_parser = signed)]
    angle: f64,

    /// Where it starts, ft to the right
    #[arg(long, allow_hyphen_values = true, value_parser = signed, default_value_t = 0.0)]
    x: f64,

    /// Where it starts, ft above the ground
    #[arg(long, allow_hyphen_values = true, value_parser = signed, default_value_t = 0.0)]
    y: f64,

    /// The length of a step, s
    #[arg(long, allow_hyphen_values = true, value_parser = positive, default_value_t = 0.1)]
    dt: f64,

    /// The rate k at which its speed decays, as v·e^(-kt), in 1/s: 0 in a vacuum, 0.1 to 0.2 in air
    #[arg(long, allow_hyphen_values = true, value_parser = not_negative, default_value_t = Air::VACUUM.drag)]
    drag: f64,

    /// The downward pull, ft/s²
    #[arg(long, allow_hyphen_values = true, value_parser = not_negative, default_value_t = Air::VACUUM.gravity)]
    gravity: f64,

    /// Take exactly N steps [default: up to the first with y below 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    steps: Option<u64>,
}

fn number_from(least: f64, text: &str) -> Result<f64, String> {
    // Adding zero turns -0.0 into 0.0.
    let number = text.trim().parse().ok().map(|number: f64| number + 0.0);
    number
        .filter(|number| (least..=MAX_VALUE).contains(number))
        .ok_or_else(|| format!("it must be a plain number from {least} to {MAX_VALUE}"))
}

fn signed(text: &str) -> Result<f64, String> {
    number_from(-MAX_VALUE, text)
}

fn not_negative(text: &str) -> Result<f64, String> {
    number_from(0.0, text)
}

fn positive(text: &str) -> Result<f64, String> {
    number_from(1.0 / MAX_VALUE, text)
}

fn count(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "it must be a whole number, 0 or more")
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let mut ball = Ball::new(args.x, args.y, args.speed, args.angle);
    let air = Air::VACUUM.with_gravity(args.gravity).with_drag(args.drag);
    check(args, ball).map_err(BadArguments)?;

    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "time,x,y,speed,angle")?;
    for step in 0_u64.. {
        // Round to 15 significant digits, the precision of `dt`, so that three steps of 0.1 print as 0.3.
        let time: f64 = format!("{:.14e}", step as f64 * args.dt).parse()?;
        writeln!(out, "{time},{},{},{},{}", ball.x, ball.y, ball.speed, ball.angle)?;
        if args.steps.map_or(step > 0 && ball.y < 0.0, |steps| step == steps) {
            break;
        }
        ball = trajectory(args.dt, ball, air);
    }
    Ok(out.flush()?)
}

/// Refuses a run that would blow up or never end, before any of it is printed.
fn check(args: &Args, ball: Ball) -> Result<(), String> {
    let Args { dt, drag, gravity, .. } = *args;
    if drag * dt >= 1.0 {
        return Err(format!(
            "--drag {drag} times --dt {dt} must be below 1, or one step's drag takes all the ball's speed \
             and more: lower one of them"
        ));
    }
    if args.steps.is_some() {
        return Ok(());
    }
    if gravity == 0.0 {
        return Err("with --gravity 0 nothing brings the ball down: give --steps".into());
    }
    let (mut y, (_, mut vy)) = (ball.y, ball.velocity());
    let comes_down = (0..MAX_STEPS).any(|_| {
        (y, vy) = (advance(y, vy, dt), fall(vy, gravity, drag, dt));
        y < 0.0
    });
    comes_down.then_some(()).ok_or_else(|| {
        format!(
            "the ball would still be up after {MAX_STEPS} steps: raise --dt or --gravity, or give --steps"
        )
    })
}
