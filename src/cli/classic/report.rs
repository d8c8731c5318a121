//! The text that the game prints: the introduction, the table, the hints and the ending.

use anstyle::{AnsiColor, Style};

use super::picture;
use super::turn::Turn;
use crate::modes::classic::{
    BURN_KG, BurnPlan, LONGEST_COAST_TURNS, LandingHint, SAFE_SPEED, SpaceCraft, Status,
};

const TITLE: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();
const WARNING: Style = AnsiColor::Yellow.on_default();
const ASIDE: Style = AnsiColor::Cyan.on_default();
/// The fraction of the tank at which the fuel changes colour.
const LOW_FUEL: f64 = 0.2;

pub(super) struct Report {
    start: SpaceCraft,
    variable_burn: bool,
    /// The number of decimals to print, which is 0 if the game's numbers always stay whole.
    decimals: usize,
    /// The width of a column of numbers, in characters.
    width: usize,
    /// The altitude at the top of the picture in metres, or `None` if there is no picture.
    ceiling: Option<f64>,
}

impl Report {
    pub fn new(start: SpaceCraft, variable_burn: bool, counts_fuel_mass: bool, has_picture: bool) -> Self {
        let burnt_one_kg = Turn::first(start).next(1.0).craft;
        let values =
            [start.altitude(), start.velocity(), start.fuel(), start.gravity(), burnt_one_kg.velocity()];
        let stays_whole =
            !variable_burn && !counts_fuel_mass && values.iter().all(|value| value.fract() == 0.0);
        let decimals = if stays_whole { 0 } else { 2 };
        let rise =
            if start.velocity() > 0.0 { start.velocity().powi(2) / (2.0 * start.gravity()) } else { 0.0 };
        let ceiling = 1.2 * (start.altitude() + rise).max(SAFE_SPEED);
        let largest = ceiling.max(start.fuel()).max(start.velocity().abs());
        let width = format!("-{largest:.decimals$}").len().max("Altitude".len()) + 2;
        Self { start, variable_burn, decimals, width, ceiling: has_picture.then_some(ceiling) }
    }

    /// Two lines of instructions, followed by the table's header.
    pub fn introduction(&self) -> String {
        let how = if self.variable_burn {
            "Each second, type how many kg of fuel to burn.".into()
        } else {
            format!("Each second, y burns {BURN_KG} kg of fuel and n lets it fall.")
        };
        let width = self.width;
        let sky = if self.ceiling.is_some() { format!("  {}", picture::HEADING) } else { String::new() };
        format!(
            "{TITLE}Classic lander.{TITLE:#} Bring the craft down to the ground at {SAFE_SPEED} m/s or less.\n\
             {how} Type ? for a hint.\n\n\
             {TITLE}Turn{:>width$}{:>width$}{:>width$}{TITLE:#}\n\
             {:4}{:>width$}{:>width$}{:>width$}{sky}",
            "Altitude", "Velocity", "Fuel", "", "m", "m/s", "kg"
        )
    }

    /// One row of the table. It ends with spaces, so that a prompt can follow on the same line.
    pub fn row(&self, turn: &Turn) -> String {
        let Self { width, decimals, .. } = *self;
        let (altitude, velocity, fuel) = (turn.craft.altitude(), turn.craft.velocity(), turn.craft.fuel());
        let colour = if velocity < -SAFE_SPEED { BAD } else { GOOD };
        let tank = if fuel <= LOW_FUEL * self.start.fuel() { WARNING } else { Style::new() };
        let sky = self.ceiling.map(|ceiling| picture::strip(turn, ceiling) + "  ").unwrap_or_default();
        // A number that outgrows its column still has a space before it.
        let width = width - 1;
        format!(
            "{:4} {altitude:width$.decimals$} {colour}{velocity:width$.decimals$}{colour:#} \
             {tank}{fuel:width$.decimals$}{tank:#}  {sky}",
            turn.number
        )
    }

    pub fn ending(&self, turn: &Turn) -> String {
        let speed = turn.craft.velocity().abs();
        let when = format!("on turn {}, with {} kg of fuel left", turn.number, rounded(turn.craft.fuel()));
        let (style, words) = match turn.status {
            Status::Landed => (GOOD, format!("Landed at {} m/s {when}.", rounded(speed))),
            Status::Crashed => {
                // Rounding must not make a crash look safe.
                let speed = if rounded(speed) > SAFE_SPEED { rounded(speed) } else { speed };
                (BAD, format!("Crashed at {speed} m/s {when}. The limit is {SAFE_SPEED} m/s."))
            }
            Status::InFlight => (
                WARNING,
                format!(
                    "Adrift {when}.\nThe craft would not come down in {LONGEST_COAST_TURNS} turns, so the game is over."
                ),
            ),
        };
        let scene = if self.ceiling.is_some() { picture::scene(turn.status) } else { "" };
        let gap = if scene.is_empty() { "\n" } else { "\n\n" };
        format!("{style}{scene}{gap}{words}{style:#}")
    }
}

/// The note that replaces the prompt when the tank is empty. It is shown only on the first such turn.
pub(super) fn tank_note(turn: &Turn) -> String {
    if turn.burnt > 0.0 || turn.number == 0 {
        format!("{WARNING}No fuel left.{WARNING:#}")
    } else {
        String::new()
    }
}

/// Formats a remark that is printed between two rows of the table.
pub(super) fn aside(text: &str) -> String {
    format!("  {ASIDE}{text}{ASIDE:#}")
}

pub(super) fn advice(hint: LandingHint, variable_burn: bool) -> String {
    match hint {
        LandingHint::Possible(BurnPlan { next_burn, fuel, turns }) => {
            let answer = match (variable_burn, next_burn > 0.0) {
                (true, _) => format!("burn {next_burn} kg"),
                (false, true) => "thrust (y)".into(),
                (false, false) => "fall (n)".into(),
            };
            let plural = if turns == 1 { "" } else { "s" };
            format!(
                "Hint: {answer}. A safe landing is possible, with {} kg in {turns} turn{plural}.",
                rounded(fuel)
            )
        }
        LandingHint::Impossible => "Hint: no safe landing is possible from here.".into(),
        LandingHint::Unknown => "Hint: the search found no safe landing, but could not rule one out.".into(),
    }
}

/// Rounds to two decimals.
fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
