//! What a debrief concludes, as data: what happened, and what to do about it. `wording` puts it into a sentence.
//!
//! Heights and distances are in m, speeds in m/s, angles in degrees, times in s and fuel in kg. A sideways value is
//! positive to the right, and a height is measured from the target.

use super::fuel::{Purpose, Spent};
use super::remedy::Remedy;
use crate::flight::{Approach, DeckId, Flight};

#[derive(Clone, Copy, Debug)]
pub(super) struct Advice {
    pub finding: Finding,
    /// What to do about it. `None` if the finding already says what to do, or if nothing can be done.
    pub tip: Option<Tip>,
    pub remedy: Option<Remedy>,
}

/// The rocket's position relative to a deck.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeckOffset {
    pub deck: DeckId,
    pub offset: f64,
    pub height: f64,
    /// Whether both feet were between the deck's ends.
    pub is_in_line: bool,
}

/// What happened. `needed_at` is the height at which full thrust had to begin. `LeftByEdge` has a `place` only if it is
/// not known when the pilot should have turned back.
#[derive(Clone, Copy, Debug)]
pub(super) enum Finding {
    // The flight landed.
    Landed { deck: DeckId, stops: usize, descent: f64, fuel: f64, rival: AutopilotResult },
    FuelWasted { extra: f64, purpose: Purpose },

    // Nobody could have landed it.
    StartedTouching { x: f64, y: f64 },
    LostFromStart { why: Hopeless, height: f64 },

    // The engine gave out.
    RanDry { height: f64, after: DryAfter },
    RanDryOnTheWay { purpose: Purpose, spent: f64 },
    CutLastIgnition { height: f64 },
    StoppedTooHigh { height: f64 },
    LitTooEarly { seconds: f64 },

    // The rocket came down on the deck too fast.
    DeckRose { rise: f64, descent: f64 },
    TooFast { descent: f64, limit: f64 },
    TooFastAndLeaning { descent: f64, lean: f64 },
    NeverLit { needed_at: f64 },
    NeverLitAndLeaned { lean: f64 },
    LeanedWhileBraking { lean: f64 },
    LeanWeakenedBraking { lean: f64 },
    LetGo { height: f64, needed_at: f64 },
    LeftIdling { needed_at: f64 },
    BrakedLate { seconds: f64, was_idling: bool, then_eased: bool },
    TooLittleThrust { needed_at: f64, throttle: f64 },

    // The rocket touched the deck unsafely in another way.
    HitPadFromBelow(DeckOffset),
    HitHull { depth: f64 },
    SlidOnDeck { drift: f64 },
    Drifting { drift: f64, limit: f64 },
    DeckRolled { roll: f64, tilt: f64 },
    Leaning { tilt: f64, limit: f64 },
    FootOffDeck { offset: f64, overhang: f64 },

    // The rocket never reached the deck.
    WaveReached(DeckOffset),
    Missed { place: DeckOffset, on_land: bool, how: Miss },
    LeftBehind(DeckOffset),
    Overshot { place: DeckOffset, speed: f64 },
    FellShort(DeckOffset),
    HitRoof { speed: f64 },
    HitWall { speed: Option<f64>, side: f64, is_rock: bool },
    HitFloor { speed: f64, floor: SurfaceHit },
    HitMover(MoverHit),
    OutOfBounds { x: f64, y: f64 },
    LeftByEdge { side: f64, how: EdgeExit, place: Option<DeckOffset> },

    // The flight could not go on.
    Crushed,
    LostLoad(LoadMishap),

    HoveredUntilTimeout { height: f64, seconds: f64 },
    TimedOut { limit: f64, place: DeckOffset },
    TimedOutOnTheWay { standing_on: Option<DeckId>, target: DeckId },
    CannotLeave { deck: DeckId, why: Stranded },
}

/// How the autopilot does on the same flight.
#[derive(Clone, Copy, Debug)]
pub(super) enum AutopilotResult {
    Uses { fuel: f64 },
    CannotLand,
    Unknown,
}

/// Why a flight could not be landed from its start.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hopeless {
    FallingTooFast { speed: f64 },
    WeakEngine,
    TooLittleFuel { fuel: f64 },
    NoIgnition,
}

/// What the fuel had been spent on when the tank ran dry.
#[derive(Clone, Copy, Debug)]
pub(super) enum DryAfter {
    Time(Purpose, Spent),
    Fuel(Purpose, Spent),
    EarlyBurn { seconds: f64 },
    Braking { descent: f64 },
}

/// A further detail of how the rocket missed the deck.
#[derive(Clone, Copy, Debug)]
pub(super) enum Miss {
    Plain,
    TooLow,
    NoSteering,
    NoSteeringOrBraking,
    DriftingAway { drift: f64 },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SurfaceHit {
    Water,
    Ground,
    Rock,
}

/// The moving thing that the rocket met.
#[derive(Clone, Copy, Debug)]
pub(super) enum MoverHit {
    /// A rock that goes to and fro.
    Shuttle,
    Wheel,
    ShutDoor,
    OpeningDoor,
    ShuttingDoor,
    DoorHadShut,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum LoadMishap {
    CameDown { speed: f64 },
    HitWall { speed: f64 },
    HitRoof { speed: f64 },
    Caught,
    Sunk,
    PastAnEdge,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum EdgeExit {
    Blown { drift: f64 },
    Flew { drift: f64 },
    Brushed,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Stranded {
    NoFuel { target: DeckId, distance: f64 },
    NoIgnition { target: DeckId, distance: f64 },
    HeavyCargo { cargo: f64 },
    WeakEngine { mass: f64 },
}

/// What to do differently. `Cross` combines a steering tip with what the engine must do meanwhile. `CannotSteer`
/// replaces any tip about steering if the rocket has no way to steer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tip {
    SaveFuel(Purpose),
    StayLow,
    FallThenBrakeLate,
    KeepItLit,
    EaseOffSooner,
    WaitLonger,
    WatchTheWaves,
    BrakeSooner,
    BrakeUpright,
    StayUprightAndBurn { height: f64 },
    StraightenFirst,
    GoRoundPad,
    ClimbAbovePad,
    StayAboveDeck,
    SteerSoonerForMiddle,
    MatchBoat { speed: f64 },
    WaitForLevelDeck,
    LeanWithDeck,
    AimForMiddle,
    ClimbThenCross,
    SteerThenBrake { side: f64 },
    BurnToLean,
    Cross { steering: SteeringTip, must_brake: bool, must_stay_up: bool },
    LetGoSooner,
    FlyLower,
    CrossHigher { climb: f64 },
    KeepAway { side: f64 },
    StayHigher,
    TurnBack { seconds: Option<f64> },
    GoAsItLeaves,
    FollowTheGap,
    OpenItWith(DeckId),
    LetItOpen,
    GetThereSooner,
    WaitForAGap,
    LowerItGently,
    SteadyTheLoad,
    KeepMoving,
    LiftOff,
    CannotSteer,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SteeringTip {
    Towards { side: f64 },
    Early { side: f64 },
    Sooner { side: f64 },
    MatchBoat { speed: f64 },
    SlowSooner,
}

impl DeckOffset {
    /// The rocket's position relative to the flight's target.
    pub fn of(flight: &Flight) -> Self {
        Self::from(flight, flight.target())
    }

    pub fn from(flight: &Flight, deck: DeckId) -> Self {
        let approach = Approach::to(&flight.scene(), deck);
        Self { deck, offset: approach.offset, height: approach.height, is_in_line: approach.foot_room >= 0.0 }
    }
}

impl Finding {
    /// Advice that only says what happened.
    pub fn alone(self) -> Advice {
        Advice { finding: self, tip: None, remedy: None }
    }

    /// Advice with no tip, because the finding already makes the remedy obvious.
    pub fn implying(self, remedy: Remedy) -> Advice {
        Advice { remedy: Some(remedy), ..self.alone() }
    }

    /// Advice whose tip is about timing, which no [`Remedy`] can express.
    pub fn with(self, tip: Tip) -> Advice {
        Advice { tip: Some(tip), ..self.alone() }
    }

    /// Advice that reads "this happened, so do that".
    pub fn so(self, tip: Tip, remedy: Remedy) -> Advice {
        Advice { tip: Some(tip), ..self.implying(remedy) }
    }
}
