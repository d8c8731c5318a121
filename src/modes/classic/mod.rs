//! The turn-based lander. Each turn is one second: thrust if you wish, then gravity, then the move.
//!
//! ```
//! use hoverslam::classic::{SpaceCraft, Status};
//!
//! let mut craft = SpaceCraft::new(500.0, 0.0, 1000.0, 500.0)?;
//! let mut status = Status::InFlight;
//! for answer in "nnnnnnnyyyyyyyn".chars() {
//!     if answer == 'y' {
//!         craft.apply_thrust();
//!     }
//!     craft.apply_gravity();
//!     status = craft.advance();
//! }
//! assert_eq!((status, craft.velocity(), craft.fuel()), (Status::Landed, -10.0, 430.0));
//! # Ok::<(), hoverslam::classic::OutOfRange>(())
//! ```

mod hint;
mod quantity;

pub(crate) use hint::{BurnPlan, LandingHint, hint, measured_hint};
pub use quantity::OutOfRange;
pub(crate) use quantity::Quantity;

use crate::physics::{advance, burn, fall, thrust_gain};

/// What one thrust burns, kg.
pub const BURN_KG: f64 = 10.0;
/// The fastest safe touchdown, m/s.
pub const SAFE_SPEED: f64 = 10.0;
/// The force that each kilogram burnt gives for a turn, N.
const NEWTONS_PER_KG: f64 = 2000.0;
/// m/s².
const GRAVITY: f64 = 10.0;
const TURN_S: f64 = 1.0;
/// A craft that would coast for longer than this is never coming down, as far as a player can tell.
pub(crate) const LONGEST_COAST_TURNS: f64 = 100_000.0;

/// How things stand after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Above altitude 0.
    InFlight = 0,
    /// At or below altitude 0, at [`SAFE_SPEED`] or less.
    Landed = 1,
    /// At or below altitude 0, faster than [`SAFE_SPEED`].
    Crashed = 2,
}

impl Status {
    /// 0 in flight, 1 landed, 2 crashed.
    pub fn code(self) -> u8 {
        self as u8
    }
}

/// A craft that moves straight up and down. The default is 1,000 kg with 500 kg of fuel, at rest 500 m up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpaceCraft {
    altitude: f64,
    velocity: f64,
    mass: f64,
    fuel: f64,
    gravity: f64,
    counts_fuel_mass: bool,
}

impl Default for SpaceCraft {
    fn default() -> Self {
        Self {
            altitude: 500.0,
            velocity: 0.0,
            mass: 1000.0,
            fuel: 500.0,
            gravity: GRAVITY,
            counts_fuel_mass: false,
        }
    }
}

impl SpaceCraft {
    /// A craft at `altitude` (m) with `velocity` (m/s, negative is down), of `mass` (kg) without its `fuel` (kg).
    ///
    /// # Errors
    ///
    /// If the altitude or the fuel is negative, the mass is under a gram, or a value is beyond a billion or NaN.
    pub fn new(altitude: f64, velocity: f64, mass: f64, fuel: f64) -> Result<Self, OutOfRange> {
        Ok(Self {
            altitude: Quantity::ALTITUDE.admit(altitude)?,
            velocity: Quantity::VELOCITY.admit(velocity)?,
            mass: Quantity::MASS.admit(mass)?,
            fuel: Quantity::FUEL.admit(fuel)?,
            ..Self::default()
        })
    }

    /// The same craft under another gravity than 10 m/s².
    ///
    /// # Errors
    ///
    /// If the gravity is negative, beyond a billion or NaN.
    pub fn with_gravity(self, gravity: f64) -> Result<Self, OutOfRange> {
        Ok(Self { gravity: Quantity::GRAVITY.admit(gravity)?, ..self })
    }

    /// The same craft, with or without the fuel in its tank counting towards the mass that thrust must push.
    #[must_use]
    pub fn counting_fuel_mass(self, counts: bool) -> Self {
        Self { counts_fuel_mass: counts, ..self }
    }

    /// Burns [`BURN_KG`], or what is left.
    pub fn apply_thrust(&mut self) {
        self.apply_burn(BURN_KG);
    }

    /// Burns `kg`, or what is left; less than 0 burns nothing. Each kilogram gives 2,000 N.
    pub fn apply_burn(&mut self, kg: f64) {
        let burnt = burn(kg.max(0.0), self.fuel);
        self.velocity += thrust_gain(burnt, NEWTONS_PER_KG, self.pushed_mass());
        self.fuel -= burnt;
    }

    /// Takes a second of gravity from the velocity.
    pub fn apply_gravity(&mut self) {
        self.velocity = fall(self.velocity, self.gravity, 0.0, TURN_S);
    }

    /// The move: changes the altitude by the velocity, and says how things stand.
    pub fn advance(&mut self) -> Status {
        self.altitude = advance(self.altitude, self.velocity, TURN_S);
        if self.altitude > 0.0 {
            Status::InFlight
        } else if self.velocity.abs() > SAFE_SPEED {
            Status::Crashed
        } else {
            Status::Landed
        }
    }

    /// A whole turn: burns `kg`, applies gravity and moves.
    pub fn turn(&mut self, kg: f64) -> Status {
        self.apply_burn(kg);
        self.apply_gravity();
        self.advance()
    }

    /// m. The last move can take it below 0.
    pub fn altitude(&self) -> f64 {
        self.altitude
    }

    /// m/s; negative is down.
    pub fn velocity(&self) -> f64 {
        self.velocity
    }

    /// Without fuel, kg.
    pub fn mass(&self) -> f64 {
        self.mass
    }

    /// kg.
    pub fn fuel(&self) -> f64 {
        self.fuel
    }

    /// m/s².
    pub fn gravity(&self) -> f64 {
        self.gravity
    }

    fn pushed_mass(&self) -> f64 {
        if self.counts_fuel_mass { self.mass + self.fuel } else { self.mass }
    }

    /// Whether it would still be up after [`LONGEST_COAST_TURNS`] with no thrust.
    pub(crate) fn is_adrift(&self) -> bool {
        let turns = LONGEST_COAST_TURNS;
        let altitude_after = |n: f64| self.altitude + self.velocity * n - self.gravity * n * (n + 1.0) / 2.0;
        altitude_after(1.0) > 0.0 && altitude_after(turns) > 0.0
    }
}
