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

/// The fuel that one thrust burns, in kg.
pub const BURN_KG: f64 = 10.0;
/// The fastest safe touchdown, in m/s.
pub const SAFE_SPEED: f64 = 10.0;
/// The force that each kilogram of fuel gives for one turn, in newtons.
const NEWTONS_PER_KG: f64 = 2000.0;
/// The default gravity, in m/s².
const GRAVITY: f64 = 10.0;
const TURN_S: f64 = 1.0;
/// A craft that would coast for longer than this is never coming down, as far as a player can tell.
pub(crate) const LONGEST_COAST_TURNS: f64 = 100_000.0;

/// The state of the craft after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The craft is above altitude 0.
    InFlight = 0,
    /// The craft is at or below altitude 0, moving at [`SAFE_SPEED`] or less.
    Landed = 1,
    /// The craft is at or below altitude 0, moving faster than [`SAFE_SPEED`].
    Crashed = 2,
}

impl Status {
    /// The status as a number: 0 in flight, 1 landed and 2 crashed.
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
            altitude: Quantity::ALTITUDE.validate(altitude)?,
            velocity: Quantity::VELOCITY.validate(velocity)?,
            mass: Quantity::MASS.validate(mass)?,
            fuel: Quantity::FUEL.validate(fuel)?,
            ..Self::default()
        })
    }

    /// Returns the same craft with another gravity, in m/s². The default is 10.
    ///
    /// # Errors
    ///
    /// If the gravity is negative, beyond a billion or NaN.
    pub fn with_gravity(self, gravity: f64) -> Result<Self, OutOfRange> {
        Ok(Self { gravity: Quantity::GRAVITY.validate(gravity)?, ..self })
    }

    /// Returns the same craft, with or without the fuel in its tank counting towards the mass that thrust must push.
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

    /// Applies one second of gravity to the velocity.
    pub fn apply_gravity(&mut self) {
        self.velocity = fall(self.velocity, self.gravity, 0.0, TURN_S);
    }

    /// Moves the craft for one second at its velocity, and returns its status.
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

    /// Plays a whole turn: burns `kg`, applies gravity and moves.
    pub fn turn(&mut self, kg: f64) -> Status {
        self.apply_burn(kg);
        self.apply_gravity();
        self.advance()
    }

    /// The altitude, in metres. The last move can take it below 0.
    pub fn altitude(&self) -> f64 {
        self.altitude
    }

    /// The vertical velocity, in m/s. Negative is down.
    pub fn velocity(&self) -> f64 {
        self.velocity
    }

    /// The mass without fuel, in kg.
    pub fn mass(&self) -> f64 {
        self.mass
    }

    /// The fuel that is left, in kg.
    pub fn fuel(&self) -> f64 {
        self.fuel
    }

    /// The acceleration of gravity, in m/s².
    pub fn gravity(&self) -> f64 {
        self.gravity
    }

    fn pushed_mass(&self) -> f64 {
        if self.counts_fuel_mass { self.mass + self.fuel } else { self.mass }
    }

    /// Whether the craft would still be in flight after [`LONGEST_COAST_TURNS`] with no thrust.
    pub(crate) fn is_adrift(&self) -> bool {
        let turns = LONGEST_COAST_TURNS;
        let altitude_after = |n: f64| self.altitude + self.velocity * n - self.gravity * n * (n + 1.0) / 2.0;
        altitude_after(1.0) > 0.0 && altitude_after(turns) > 0.0
    }
}
