//! Advice for a flight that never reached the deck, where no rock is in the way.

use super::finding::{Advice, DeckOffset, EdgeExit, Finding, Miss, SteeringTip, Tip};
use super::history::History;
use super::obstacle::is_straight_to_a_deck;
use super::remedy::{Flaw, Remedy, SteerFix, ThrustFix, can_hover, can_steer};
use crate::config::Steering;
use crate::flight::{Approach, Boat, Flight, Outcome, seconds};

/// A sideways speed below this counts as standing still, in m/s.
const STILL_M_S: f64 = 1.0;
/// The fraction of the side thrusters' acceleration that a player can be expected to use.
const USABLE_FRACTION: f64 = 0.8;
/// A fall that ends in a braking burn lasts about this many times as long as a free fall.
const BRAKED_STRETCH: f64 = 1.25;

/// Advice for a flight that came down in the water or on open land.
pub(super) fn missed_deck(flown: &History) -> Advice {
    let (end, approach) = (&flown.end, flown.end.approach());
    let (place, on_land, side) = (DeckOffset::of(end), flown.ended_as(Outcome::HitGround), -approach.offset);
    if place.is_in_line && !on_land && !approach.is_below_pad {
        return Finding::WaveReached(place).alone();
    }
    let missed = |how| Finding::Missed { place, on_land, how };
    let (boat, leaving) = (end.target_deck(), approach.drift * approach.offset.signum());
    let correction = Correction::of(flown);

    let last_over_deck = flown.leg().iter().rfind(|flight| flight.approach().foot_room >= 0.0);
    let is_behind = is_under_way(&boat) && approach.offset * boat.vx < 0.0;
    if correction.must_climb {
        missed(Miss::TooLow).so(Tip::ClimbThenCross, correction.remedy.thrust(ThrustFix::StayUp))
    } else if is_behind
        && last_over_deck.is_some_and(|over| over.rocket().vx.abs() < over.boat().vx.abs() / 2.0)
    {
        correction.advise(Finding::LeftBehind(place), SteeringTip::MatchBoat { speed: boat.vx })
    } else if !can_steer(flown) {
        correction.advise(missed(Miss::Plain), SteeringTip::Towards { side })
    } else if !has_steered(flown) && flown.first_lit.is_none() && !correction.must_stay_up {
        missed(Miss::NoSteeringOrBraking)
            .so(Tip::SteerThenBrake { side }, correction.remedy.thrust(ThrustFix::OnCue))
    } else if !has_steered(flown) {
        correction.advise(missed(Miss::NoSteering), SteeringTip::Early { side })
    } else if leans(end) && flown.first_lit.is_none() {
        missed(Miss::Plain).so(Tip::BurnToLean, correction.remedy.thrust(ThrustFix::StayUp))
    } else if let Some(crossing) = last_crossing(flown) {
        correction
            .advise(Finding::Overshot { place, speed: crossing.approach().drift }, SteeringTip::SlowSooner)
    } else if leaving > STILL_M_S {
        correction.advise(missed(Miss::DriftingAway { drift: leaving }), SteeringTip::Towards { side })
    } else {
        let finding = if on_land { missed(Miss::Plain) } else { Finding::FellShort(place) };
        correction.advise(finding, SteeringTip::Sooner { side })
    }
}

/// What it takes to get from the start of the last leg onto the deck, besides steering.
struct Correction {
    remedy: Remedy,
    /// Whether the rocket came down too fast to land.
    must_brake: bool,
    /// Whether the rocket must stay up for longer, because steering alone would not reach the deck in time.
    must_stay_up: bool,
    /// Whether the rocket began and ended below the pad, so that it must climb first.
    must_climb: bool,
}

impl Correction {
    fn of(flown: &History) -> Self {
        let (start, end, config) = (flown.leg_start(), &flown.end, flown.end.config());
        let from = Approach::to(&start.scene(), end.target());
        let must_brake = -end.rocket().vy > config.landing.max_descent;
        let push = USABLE_FRACTION * config.rocket.side_thrust / start.rocket().mass(config);
        // Estimate the time to reach the deck by accelerating and then braking. `beyond` is how far the deck lies past
        // the point where the rocket would stop if it braked its drift at once.
        let closing = -from.drift * from.offset.signum();
        let beyond = from.offset.abs() - closing * closing.abs() / (2.0 * push);
        let needed = match beyond >= 0.0 {
            true => {
                2.0 * ((from.offset.abs() + closing * closing / (2.0 * push)) / push).sqrt() - closing / push
            }
            false => closing / push + 2.0 * (-beyond / push).sqrt(),
        };
        let stretch = if flown.first_lit.is_none() { BRAKED_STRETCH } else { 1.0 };
        let is_slow = leans(end)
            || needed > stretch * (end.time() - start.time())
            || flown.ended_as(Outcome::HitGround);
        let flaw = if must_brake { Flaw::MissedAndTooFast } else { Flaw::Missed };
        Self {
            remedy: Remedy::of(flaw, flown).steer(SteerFix::ForTheDeck),
            must_brake,
            must_stay_up: is_slow && can_hover(flown),
            must_climb: from.is_below_pad && end.approach().is_below_pad && can_hover(flown),
        }
    }

    fn advise(&self, finding: Finding, steering: SteeringTip) -> Advice {
        let Self { remedy, must_brake, must_stay_up, .. } = *self;
        let thrust =
            if must_stay_up { Some(ThrustFix::StayUp) } else { must_brake.then_some(ThrustFix::OnCue) };
        finding.so(Tip::Cross { steering, must_brake, must_stay_up }, Remedy { thrust, ..remedy })
    }
}

/// Advice for a flight that went out of bounds.
pub(super) fn left_world(flown: &History, last_tick: Option<u32>) -> Advice {
    let (end, rocket) = (&flown.end, flown.end.rocket());
    if !end.scene().is_past_an_edge() {
        return Finding::OutOfBounds { x: rocket.x, y: rocket.y }.alone();
    }
    let drift = end.approach().drift;
    let outward = (rocket.x - end.world().span().middle()).signum();
    let (speed, wind) = (rocket.vx * outward, end.wind() * outward);
    let is_blown = !has_steered(flown) && wind >= speed && flown.leg_start().rocket().vx * outward < speed;
    let how = match speed > STILL_M_S {
        true if is_blown => EdgeExit::Blown { drift },
        true => EdgeExit::Flew { drift },
        false => EdgeExit::Brushed,
    };
    let clear = SteerFix::KeepClear { x: rocket.x - outward * end.config().rocket.height, side: -outward };
    let remedy = Remedy::of(Flaw::LeftTheWorld, flown).steer(clear);
    let tip = Tip::TurnBack { seconds: last_tick.map(|tick| seconds(end.landing_tick() - tick)) };
    Finding::LeftByEdge {
        side: outward,
        how,
        place: (last_tick.is_none() && is_straight_to_a_deck(end)).then(|| DeckOffset::of(end)),
    }
    .so(tip, Remedy { from: last_tick.unwrap_or(remedy.from), ..remedy })
}

/// Whether the boat has a speed to match. A moored boat has none, nor has one that is nearly still as it turns.
pub(super) fn is_under_way(boat: &Boat) -> bool {
    boat.vx.abs() >= STILL_M_S
}

fn leans(flight: &Flight) -> bool {
    flight.config().rocket.steering == Steering::Tilt
}

/// Whether the pilot steered at all on the last leg.
fn has_steered(flown: &History) -> bool {
    (flown.leg_start().landing_tick()..flown.end.landing_tick())
        .any(|tick| flown.inputs.at(tick).steer() != 0.0)
}

/// The flight when the rocket last passed over the middle of the deck, if it had come from beyond the other end.
fn last_crossing(flown: &History) -> Option<&Flight> {
    let (side, leg) = (flown.end.approach().offset.signum(), flown.leg());
    let is_across = |flight: &Flight| {
        flight.target() == flown.end.target() && (flight.rocket().x - flight.target_deck().x) * side < 0.0
    };
    let last = leg.iter().rposition(is_across)?;
    let came_over = |flight: &Flight| is_across(flight) && flight.approach().foot_room < 0.0;
    let has_crossed = leg.get(last + 1).is_none_or(|next| next.target() == flown.end.target());
    (has_crossed && leg[..=last].iter().any(came_over)).then(|| &leg[last])
}
