//! Advice for a flight that never reached the deck, where no rock is in the way.

use super::finding::{Advice, DeckOffset, EdgeExit, Finding, Miss, SidewaysMiss, Tip};
use super::history::History;
use super::remedy::{Flaw, Remedy, SteerFix, ThrustFix, can_hover, can_steer};
use crate::config::Steering;
use crate::flight::{Approach, Boat, Flight, Outcome, seconds};

/// Slower than this along the deck is not going anywhere, m/s.
const STILL_M_S: f64 = 1.0;
/// The fraction of the side thrusters' push that a player's crossing can count on.
const USABLE_FRACTION: f64 = 0.8;
/// How much longer a fall lasts with a burn at its end.
const BRAKED_STRETCH: f64 = 1.25;

/// For a flight that came down in the water or on open land.
pub(super) fn beside(flown: &History) -> Advice {
    let (end, approach) = (&flown.end, flown.end.approach());
    let (place, on_land, side) = (DeckOffset::of(end), flown.has(Outcome::HitGround), -approach.offset);
    if place.is_in_line && !on_land && !approach.is_below_pad {
        return Finding::WaveReached(place).alone();
    }
    let missed = |how| Finding::Missed { place, on_land, how };
    let (boat, leaving) = (end.target_deck(), approach.drift * approach.offset.signum());
    let correction = Correction::of(flown);

    let last_over_deck = flown.leg().iter().rfind(|flight| flight.approach().foot_room >= 0.0);
    let is_behind = is_under_way(&boat) && approach.offset * boat.vx < 0.0;
    if correction.must_climb {
        missed(Miss::TooLow).so(Tip::ClimbThenCross, correction.remedy.burn(ThrustFix::StayUp))
    } else if is_behind
        && last_over_deck.is_some_and(|over| over.rocket().vx.abs() < over.boat().vx.abs() / 2.0)
    {
        correction.advise(Finding::LeftBehind(place), SidewaysMiss::MatchBoat { speed: boat.vx })
    } else if !can_steer(flown) {
        correction.advise(missed(Miss::Plain), SidewaysMiss::Towards { side })
    } else if !has_steered(flown) && flown.first_lit.is_none() && !correction.must_stay_up {
        missed(Miss::NoSteeringOrBraking)
            .so(Tip::SteerThenBrake { side }, correction.remedy.burn(ThrustFix::OnCue))
    } else if !has_steered(flown) {
        correction.advise(missed(Miss::NoSteering), SidewaysMiss::Early { side })
    } else if leans(end) && flown.first_lit.is_none() {
        missed(Miss::Plain).so(Tip::BurnToLean, correction.remedy.burn(ThrustFix::StayUp))
    } else if let Some(crossing) = last_crossing(flown) {
        correction
            .advise(Finding::Overshot { place, speed: crossing.approach().drift }, SidewaysMiss::SlowSooner)
    } else if leaving > STILL_M_S {
        correction.advise(missed(Miss::DriftingAway { drift: leaving }), SidewaysMiss::Towards { side })
    } else {
        correction.advise(
            if on_land { missed(Miss::Plain) } else { Finding::FellShort(place) },
            SidewaysMiss::Sooner { side },
        )
    }
}

/// What it takes to get from the start of the last leg onto the deck, besides steering.
struct Correction {
    remedy: Remedy,
    /// Whether it came down too fast to land.
    must_brake: bool,
    /// Steering alone would not get it there in the time that it was up.
    must_stay_up: bool,
    must_climb: bool,
}

impl Correction {
    fn of(flown: &History) -> Self {
        let (start, end, config) = (flown.leg_start(), &flown.end, flown.end.config());
        let from = Approach::to(&start.scene(), end.target());
        let must_brake = -end.rocket().vy > config.landing.max_descent;
        let push = USABLE_FRACTION * config.rocket.side_thrust / start.rocket().mass(config);
        // It speeds up towards the deck and then slows, from where its drift alone would have stopped.
        let closing = -from.drift * from.offset.signum();
        let beyond = from.offset.abs() - closing * closing.abs() / (2.0 * push);
        let needed = match beyond >= 0.0 {
            true => {
                2.0 * ((from.offset.abs() + closing * closing / (2.0 * push)) / push).sqrt() - closing / push
            }
            false => closing / push + 2.0 * (-beyond / push).sqrt(),
        };
        let stretch = if flown.first_lit.is_none() { BRAKED_STRETCH } else { 1.0 };
        let is_slow =
            leans(end) || needed > stretch * (end.time() - start.time()) || flown.has(Outcome::HitGround);
        let flaw = if must_brake { Flaw::MissedAndTooFast } else { Flaw::Missed };
        Self {
            remedy: Remedy::of(flaw, flown).aim(SteerFix::ForTheDeck),
            must_brake,
            must_stay_up: is_slow && can_hover(flown),
            must_climb: from.is_below_pad && end.approach().is_below_pad && can_hover(flown),
        }
    }

    fn advise(&self, finding: Finding, steering: SidewaysMiss) -> Advice {
        let Self { remedy, must_brake, must_stay_up, .. } = *self;
        let thrust =
            if must_stay_up { Some(ThrustFix::StayUp) } else { must_brake.then_some(ThrustFix::OnCue) };
        finding.so(Tip::Cross { steering, must_brake, must_stay_up }, Remedy { thrust, ..remedy })
    }
}

pub(super) fn edge(flown: &History, last_tick: Option<u32>) -> Advice {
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
    let remedy = Remedy::of(Flaw::LeftTheWorld, flown).aim(clear);
    let tip = Tip::TurnBack { seconds: last_tick.map(|tick| seconds(end.landing_tick() - tick)) };
    Finding::LeftByEdge { side: outward, how, place: last_tick.is_none().then(|| DeckOffset::of(end)) }
        .so(tip, Remedy { from: last_tick.unwrap_or(remedy.from), ..remedy })
}

/// A boat that is moored, or all but still in a turn, has no speed to match.
pub(super) fn is_under_way(boat: &Boat) -> bool {
    boat.vx.abs() >= STILL_M_S
}

fn leans(flight: &Flight) -> bool {
    flight.config().rocket.steering == Steering::Tilt
}

/// On its last leg.
fn has_steered(flown: &History) -> bool {
    (flown.leg_start().landing_tick()..flown.end.landing_tick())
        .any(|tick| flown.inputs.at(tick).steer() != 0.0)
}

/// When the rocket last passed over the middle of the deck, if it had come from beyond the other end.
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
