//! Advice for a crash on a deck.

use super::history::History;
use super::remedy::{Advice, Flaw, Remedy, SteerFix, ThrustFix, can_hover};
use super::wording::{PilotWords, amount, as_shown, side};
use super::{braking, miss, places};
use crate::flight::{Approach, Fault, Verdict};
use crate::geometry::Point;

/// How long before the touch a drift or a lean is to be taken off, s.
const LAST_S: u32 = 6;

pub(super) fn crashed(who: PilotWords, flown: &History, verdict: &Verdict) -> Advice {
    let PilotWords { subject, object, was, whose, .. } = who;
    let (end, faults) = (&flown.end, verdict.faults);
    let (id, limits) = (flown.last_deck(), &end.config().landing);
    let (approach, deck) = (Approach::to(&end.scene(), id), end.world().deck(id, end.clock()));
    if approach.is_below_pad {
        places::under_pad(who, flown, id, &approach)
    } else if faults.contains(Fault::OffEdge) && (approach.height < -1.0 || approach.foot_room >= 0.0) {
        let fact =
            Advice::fact(format!("{subject} hit the hull {} m below the deck", amount(approach.height)));
        let remedy =
            Remedy::of(Flaw::Struck(Point { x: verdict.x, y: verdict.y }), flown).aim(SteerFix::ForTheDeck);
        match can_hover(flown) {
            true => fact.so("stay above it until both feet are over it", remedy.burn(ThrustFix::StayUp)),
            false => fact.so("steer for its middle sooner", remedy),
        }
    } else if faults.contains(Fault::TooFast) {
        braking::too_fast(who, flown, verdict)
    } else if faults.contains(Fault::Sideways) {
        let (drift, way) = (as_shown(approach.drift), side(approach.drift));
        let remedy = Remedy::of(Flaw::Drifting, flown).in_last(LAST_S, flown).aim(SteerFix::MatchTheDeck);
        if verdict.vx.abs() <= limits.max_drift && miss::is_under_way(&deck) {
            Advice::fact(format!("{subject} slid {drift} m/s across the deck"))
                .so(format!("match the boat's {} m/s to the {}", amount(deck.vx), side(deck.vx)), remedy)
        } else {
            let limit = limits.max_drift;
            Advice::fact(format!("{was} still drifting {drift} m/s to the {way}; the limit is {limit}"))
                .implying(remedy)
        }
    } else if faults.contains(Fault::Tilted) {
        let (tilt, way) = (as_shown(approach.tilt), side(approach.tilt));
        let remedy = Remedy::of(Flaw::Leaning, flown).in_last(LAST_S, flown).aim(SteerFix::Upright);
        if verdict.tilt.abs() <= limits.max_tilt {
            let roll = amount(deck.tilt());
            let fact =
                Advice::fact(format!("The deck had rolled {roll}°, which put {object} {tilt}° off it"));
            match can_hover(flown) {
                true => fact.so(
                    "stay upright, and wait for it to come level",
                    remedy.burn(ThrustFix::WaitForLevelDeck),
                ),
                false => fact.so("lean with it", remedy),
            }
        } else {
            let limit = limits.max_tilt;
            Advice::fact(format!("{was} still leaning {tilt}° to the {way}; the limit is {limit}°"))
                .implying(remedy)
        }
    } else {
        let (over, foot) = (amount(approach.foot_room), side(approach.offset));
        Advice::fact(format!("{whose} {foot} foot was {over} m past the end of the deck"))
            .so("aim for the middle", Remedy::of(Flaw::Missed, flown).aim(SteerFix::ForTheDeck))
    }
}
