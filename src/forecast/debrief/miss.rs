//! Advice for a flight that never reached the deck, where no rock is in the way.

use super::history::History;
use super::places::{deck_name, middle};
use super::remedy::{Advice, Flaw, Remedy, SteerFix, ThrustFix, can_hover, can_steer};
use super::wording::{PilotWords, amount, as_shown, side};
use crate::config::Steering;
use crate::flight::{Approach, Boat, DeckId, Flight, Outcome, seconds};

/// Slower than this along the deck is not going anywhere, m/s.
const STILL_M_S: f64 = 1.0;
/// The share of the side thrusters' push that a player's crossing can count on.
const USABLE_SHARE: f64 = 0.8;
/// How much longer a fall lasts with a burn at its end.
const BRAKED_STRETCH: f64 = 1.25;

/// For a flight that came down in the water or on open land.
pub(super) fn beside(who: PilotWords, flown: &History) -> Advice {
    let PilotWords { subject, object, .. } = who;
    let (end, approach) = (&flown.end, flown.end.approach());
    let (gap, beside, towards) = (gap(end), side(approach.offset), side(-approach.offset));
    let on_land = flown.has(Outcome::HitGround);
    if approach.foot_room >= 0.0 && !on_land && !approach.is_below_pad {
        return Advice::fact(format!("A wave reached {object} {gap} m from the middle of the deck"));
    }
    let verb = if on_land { "hit the land" } else { "came down" };
    let missed = format!("{subject} {verb} {gap} m {beside} of {}", middle(end));
    let (boat, leaving) = (end.target_deck(), approach.drift * approach.offset.signum());
    let steer = format!("{} {towards}", if leans(end) { "lean" } else { "steer" });
    let correction = Correction::of(flown);

    let last_over_deck = flown.leg().iter().rfind(|flight| flight.approach().foot_room >= 0.0);
    let is_behind = is_under_way(&boat) && approach.offset * boat.vx < 0.0;
    if correction.must_climb {
        let depth = amount(approach.height);
        let fact = match approach.foot_room >= 0.0 {
            true => format!("{subject} {verb} {depth} m under {}", deck_name(end, end.target())),
            false => format!("{missed}, {depth} m below it"),
        };
        Advice::fact(fact).so("climb above it, then cross", correction.remedy.burn(ThrustFix::StayUp))
    } else if is_behind
        && last_over_deck.is_some_and(|over| over.rocket().vx.abs() < over.boat().vx.abs() / 2.0)
    {
        let fact = format!("The boat sailed out from under {object}, {gap} m to the {towards}");
        correction.advise(fact, format!("match its {} m/s", amount(boat.vx)))
    } else if !can_steer(flown) {
        correction.advise(missed, steer)
    } else if !has_steered(flown) && flown.first_lit.is_none() && !correction.must_stay_up {
        Advice::fact(format!("{missed} without steering or braking"))
            .so(format!("{steer}, then brake"), correction.remedy.burn(ThrustFix::OnCue))
    } else if !has_steered(flown) {
        correction.advise(format!("{missed} without steering"), format!("{steer} early"))
    } else if leans(end) && flown.first_lit.is_none() {
        let fix = "leaning moves the rocket only while the engine burns";
        Advice::fact(missed).so(fix, correction.remedy.burn(ThrustFix::StayUp))
    } else if let Some(crossing) = last_crossing(flown) {
        let (speed, deck) =
            (amount(crossing.approach().drift), if end.target() == DeckId::Boat { "boat" } else { "pad" });
        let fact = format!("{subject} crossed the {deck} at {speed} m/s and overshot by {gap} m");
        correction.advise(fact, "slow the drift sooner".into())
    } else if leaving > STILL_M_S {
        correction.advise(format!("{missed}, drifting away at {} m/s", as_shown(leaving)), steer)
    } else {
        let fact = if on_land { missed } else { format!("{subject} fell {gap} m short of {}", middle(end)) };
        correction.advise(fact, format!("{steer} sooner"))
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
        let push = USABLE_SHARE * config.rocket.side_thrust / start.rocket().mass(config);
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

    fn advise(&self, fact: String, steer: String) -> Advice {
        let (fix, remedy) = match (self.must_brake, self.must_stay_up) {
            (true, true) => (format!("brake, stay up and {steer}"), self.remedy.burn(ThrustFix::StayUp)),
            (false, true) => (format!("stay up and {steer}"), self.remedy.burn(ThrustFix::StayUp)),
            (true, false) => (format!("{steer}, and brake"), self.remedy.burn(ThrustFix::OnCue)),
            (false, false) => (steer, self.remedy),
        };
        Advice::fact(fact).so(fix, remedy)
    }
}

pub(super) fn edge(who: PilotWords, flown: &History, last_tick: Option<u32>) -> Advice {
    let PilotWords { subject, object, .. } = who;
    let (end, rocket) = (&flown.end, flown.end.rocket());
    if !end.scene().is_past_an_edge() {
        return Advice::fact(format!(
            "{subject} went out of bounds at x = {:.0}, y = {:.0}",
            rocket.x, rocket.y
        ));
    }
    let drift = as_shown(end.approach().drift);
    let outward = (rocket.x - end.world().span().middle()).signum();
    let edge = side(outward);
    let (speed, wind) = (rocket.vx * outward, end.wind() * outward);
    let is_blown = !has_steered(flown) && wind >= speed && flown.leg_start().rocket().vx * outward < speed;
    let left = match speed > STILL_M_S {
        true if is_blown => format!("The wind carried {object} off the {edge} edge, drifting {drift} m/s"),
        true => format!("{subject} flew off the {edge} edge, drifting {drift} m/s"),
        false => format!("{subject} brushed the {edge} edge"),
    };
    let clear = SteerFix::KeepClear { x: rocket.x - outward * end.config().rocket.height, side: -outward };
    let remedy = Remedy::of(Flaw::LeftTheWorld, flown).aim(clear);
    match last_tick {
        Some(tick) => {
            let sooner = amount(seconds(end.landing_tick() - tick));
            Advice::fact(left).so(format!("turn back {sooner} s sooner"), Remedy { from: tick, ..remedy })
        }
        None => Advice::fact(format!("{left}, {} m from {}", gap(end), middle(end)))
            .so("turn back sooner", remedy),
    }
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

/// From the middle of the deck, as the readout "off centre" has it, m.
fn gap(flight: &Flight) -> String {
    as_shown(flight.approach().offset)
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
