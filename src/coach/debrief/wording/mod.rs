//! Puts a debrief's advice into words. No other part of the debrief writes text for the player.

mod place;
mod tip;

use super::finding::{
    Advice, AutopilotResult, DeckOffset, DryAfter, EdgeExit, Finding, Hopeless, LoadMishap, Miss, MoverHit,
    Stranded, SurfaceHit, Tip,
};
use super::fuel::Purpose;
use super::numbers::{amount, as_shown, percent};
use crate::flight::{DeckId, World};
use crate::pilot::PilotKind;
use crate::replay::FlownBy;
use place::{gap, side, up};

/// Writes the advice as one sentence: what happened, and then what to do. Only the player is called "you".
pub(super) fn sentence(advice: &Advice, flown_by: FlownBy, world: &World) -> String {
    let name = match flown_by {
        FlownBy::Alone(PilotKind::Player) | FlownBy::Practice => "you",
        FlownBy::Alone(PilotKind::Autopilot) => "the autopilot",
        FlownBy::Alone(PilotKind::Model) => "the test pilot",
        FlownBy::Alone(PilotKind::Planner) => "the fuel saver",
        FlownBy::Alone(PilotKind::Racer) => "the racer",
        FlownBy::Alone(PilotKind::Nobody | PilotKind::Outside | PilotKind::Bred) => "the pilot",
        FlownBy::Assisted => "this flight",
    };
    let is_player = matches!(flown_by, FlownBy::Alone(PilotKind::Player) | FlownBy::Practice);
    let words = Wording { name, is_player, world };
    let finding = words.finding(advice.finding);
    let ending = match advice.tip {
        None => String::new(),
        Some(Tip::CannotSteer) => format!(", and {}", words.tip(Tip::CannotSteer)),
        Some(tip) => format!(": {}", words.tip(tip)),
    };
    format!("{}{}{ending}.", finding[..1].to_uppercase(), &finding[1..])
}

struct Wording<'a> {
    /// What the sentence calls whoever flew, such as "you" or "the autopilot".
    name: &'static str,
    is_player: bool,
    world: &'a World,
}

impl Wording<'_> {
    fn finding(&self, finding: Finding) -> String {
        use Finding::*;
        let you = self.name;
        let [it, you_were, your] = if self.is_player {
            ["you", "you were", "your"]
        } else {
            ["the rocket", "the rocket was", "the"]
        };
        match finding {
            Landed { deck, stops, descent, fuel, rival } => {
                let done = match stops {
                    1 => format!("landed on {} at {} m/s", self.deck(deck), as_shown(descent)),
                    2 => "made both stops".into(),
                    _ => format!("made all {stops} stops"),
                };
                let compared = match rival {
                    AutopilotResult::Uses { fuel } => format!("; the autopilot uses {} kg", amount(fuel)),
                    AutopilotResult::CannotLand => "; the autopilot cannot land this one".into(),
                    AutopilotResult::Unknown => String::new(),
                };
                format!("{you} {done} and used {} kg of fuel{compared}", amount(fuel))
            }
            FuelWasted { extra, purpose } => format!(
                "{you} used {} kg more fuel than the autopilot, mostly on {}",
                amount(extra),
                spent_on(purpose)
            ),
            StartedTouching { x, y } => {
                format!("the flight was over as it began: x = {x:.0}, y = {y:.0} is not in open air")
            }
            LostFromStart { why, height } => {
                format!("it was lost from the start: {}", hopeless(why, up(height)))
            }
            RanDry { height, after } => format!("the tank ran dry {}{}", up(height), self.dry_after(after)),
            RanDryOnTheWay { purpose, spent } => {
                format!("the tank ran dry, with {} kg spent on {}", amount(spent), spent_on(purpose))
            }
            CutLastIgnition { height } => format!("{you} cut the engine {}, with no starts left", up(height)),
            StoppedTooHigh { height } => {
                format!("{you} braked to a stop {}, and this engine is too strong to hover", up(height))
            }
            LitTooEarly { seconds } => {
                format!("{you} lit the engine {} s too early, and it is too strong to hover", amount(seconds))
            }
            DeckRose { rise, descent } => format!(
                "the deck rose {} m/s to meet {it}, so the hit was {} m/s",
                amount(rise),
                as_shown(descent)
            ),
            TooFast { descent, limit } => {
                format!("{you} came down at {} m/s, and the limit is {limit}", as_shown(descent))
            }
            TooFastAndLeaning { descent, lean } => {
                format!("{you} came down at {} m/s leaning {}°", as_shown(descent), as_shown(lean))
            }
            NeverLit { needed_at } => format!("{you} never lit the engine: start braking {}", up(needed_at)),
            NeverLitAndLeaned { lean } => format!("{you} never lit the engine, and leaned {lean:.0}°"),
            LeanedWhileBraking { lean } => {
                format!("{you} leaned {lean:.0}° when the engine was needed to brake")
            }
            LeanWeakenedBraking { lean } => format!("leaning {lean:.0}° took too much from the braking"),
            LetGo { height, needed_at } => {
                format!("{you} let go of the thrust {}, but had to burn again {}", up(height), up(needed_at))
            }
            LeftIdling { needed_at } => {
                format!("{you} left the engine idling: full thrust was needed {}", up(needed_at))
            }
            BrakedLate { seconds, was_idling, then_eased } => {
                let acted = if was_idling { "throttled up" } else { "lit the engine" };
                let then = if then_eased { ", and then did not hold full thrust" } else { "" };
                format!("{you} {acted} {} s too late{then}", amount(seconds))
            }
            TooLittleThrust { needed_at, throttle } => format!(
                "full thrust was needed from {}, and {you} gave only {}%",
                up(needed_at),
                percent(throttle)
            ),
            HitPadFromBelow(DeckOffset { deck, height, is_in_line, .. }) => {
                let part = if is_in_line { "underside" } else { "edge" };
                format!("{you} hit the {part} of {} from {} m below its top", self.deck(deck), amount(height))
            }
            HitHull { depth } => format!("{you} hit the hull {} m below the deck", amount(depth)),
            SlidOnDeck { drift } => format!("{you} slid {} m/s across the deck", as_shown(drift)),
            Drifting { drift, limit } => format!(
                "{you_were} still drifting {} m/s to the {}; the limit is {limit}",
                as_shown(drift),
                side(drift)
            ),
            DeckRolled { roll, tilt } => {
                format!("the deck had rolled {}°, which put {it} {}° off it", amount(roll), as_shown(tilt))
            }
            Leaning { tilt, limit } => format!(
                "{you_were} still leaning {}° to the {}; the limit is {limit}°",
                as_shown(tilt),
                side(tilt)
            ),
            FootOffDeck { offset, overhang } => {
                format!("{your} {} foot was {} m past the end of the deck", side(offset), amount(overhang))
            }
            WaveReached(place) => format!("a wave reached {it} {} m from the middle of the deck", gap(place)),
            Missed { place, on_land, how } => format!(
                "{you} {} {}",
                if on_land { "hit the land" } else { "came down" },
                self.miss(place, how)
            ),
            LeftBehind(place) => format!(
                "the boat sailed out from under {it}, {} m to the {}",
                gap(place),
                side(-place.offset)
            ),
            Overshot { place, speed } => {
                let deck = if place.deck == DeckId::Boat { "boat" } else { "pad" };
                format!("{you} crossed the {deck} at {} m/s and overshot by {} m", amount(speed), gap(place))
            }
            FellShort(place) => format!("{you} fell {} m short of {}", gap(place), self.middle(place.deck)),
            HitRoof { speed } => format!("{you} hit the roof at {} m/s", as_shown(speed)),
            HitWall { speed, side: towards, is_rock } => {
                let wall = if is_rock { "a rock" } else { "the wall" };
                let speed = speed.map(|speed| format!(" at {} m/s", as_shown(speed))).unwrap_or_default();
                format!("{you} clipped {wall} on the {}{speed}", side(towards))
            }
            HitFloor { speed, floor } => {
                let hit = match floor {
                    SurfaceHit::Water => "met the water",
                    SurfaceHit::Ground => "hit the ground",
                    SurfaceHit::Rock => "hit a rock",
                };
                format!("{you} {hit} at {} m/s", as_shown(speed))
            }
            HitMover(MoverHit::Shuttle) => format!("a moving rock caught {it}"),
            HitMover(MoverHit::Wheel) => format!("the wheel caught {it}"),
            HitMover(MoverHit::ShutDoor) => "the door was still shut".into(),
            HitMover(MoverHit::OpeningDoor) => "the door was still opening".into(),
            HitMover(MoverHit::ShuttingDoor) => "the door was shutting".into(),
            HitMover(MoverHit::DoorHadShut) => "the door had shut".into(),
            OutOfBounds { x, y } => format!("{you} went out of bounds at x = {x:.0}, y = {y:.0}"),
            LeftByEdge { side: outward, how, place } => {
                let edge = side(outward);
                let left = match how {
                    EdgeExit::Blown { drift } => {
                        format!("the wind carried {it} off the {edge} edge, drifting {} m/s", as_shown(drift))
                    }
                    EdgeExit::Flew { drift } => {
                        format!("{you} flew off the {edge} edge, drifting {} m/s", as_shown(drift))
                    }
                    EdgeExit::Brushed => format!("{you} brushed the {edge} edge"),
                };
                let away = place.map(|place| format!(", {} m from {}", gap(place), self.middle(place.deck)));
                left + &away.unwrap_or_default()
            }
            Crushed => format!("{you_were} crushed, which no hull survives"),
            LostLoad(mishap) => lost_load(mishap),
            HoveredUntilTimeout { height, seconds } => {
                format!("time ran out {}, after {} s of hovering", up(height), amount(seconds))
            }
            TimedOut { limit, place } => {
                format!("time ran out after {limit} s, with the rocket {}", self.place(place))
            }
            TimedOutOnTheWay { standing_on, target } => {
                let limit = amount(self.world.config().world.time_limit);
                match standing_on {
                    Some(deck) => format!("time ran out after {limit} s, standing on {}", self.deck(deck)),
                    None => format!("time ran out after {limit} s, on the way to {}", self.deck(target)),
                }
            }
            CannotLeave { deck, why } => {
                format!("the rocket is stranded on {}: {}", self.deck(deck), self.stranded(why))
            }
        }
    }

    fn dry_after(&self, after: DryAfter) -> String {
        match after {
            DryAfter::Time(purpose, spent) => {
                format!(", after {} s of {}", amount(spent.seconds), spent_on(purpose))
            }
            DryAfter::Fuel(purpose, spent) => {
                format!(", with {} kg spent on {}", amount(spent.kg), spent_on(purpose))
            }
            DryAfter::EarlyBurn { seconds } => format!(
                ": {} lit the engine {} s too early, and braking late saves fuel",
                self.name,
                amount(seconds)
            ),
            DryAfter::Braking { descent } => {
                format!(", with the rocket still falling at {} m/s", amount(descent))
            }
        }
    }

    fn miss(&self, place: DeckOffset, how: Miss) -> String {
        let (beside, depth) = (self.beside(place), amount(place.height));
        match how {
            Miss::Plain => beside,
            Miss::TooLow if place.is_in_line => format!("{depth} m under {}", self.deck(place.deck)),
            Miss::TooLow => format!("{beside}, {depth} m below it"),
            Miss::NoSteering => format!("{beside} without steering"),
            Miss::NoSteeringOrBraking => format!("{beside} without steering or braking"),
            Miss::DriftingAway { drift } => format!("{beside}, drifting away at {} m/s", as_shown(drift)),
        }
    }

    fn stranded(&self, why: Stranded) -> String {
        match why {
            Stranded::NoFuel { target, distance } => {
                format!("the tank is empty, {} m from {}", amount(distance), self.deck(target))
            }
            Stranded::NoIgnition { target, distance } => {
                format!("the engine cannot be lit, {} m from {}", amount(distance), self.deck(target))
            }
            Stranded::HeavyCargo { cargo } => {
                format!("with {} kg of cargo it is too heavy to lift, even on an empty tank", amount(cargo))
            }
            Stranded::WeakEngine { mass } => {
                format!("the engine is too weak to lift its {} kg", amount(mass))
            }
        }
    }
}

fn hopeless(why: Hopeless, up: String) -> String {
    match why {
        Hopeless::FallingTooFast { speed } => {
            format!("full thrust cannot stop a fall of {} m/s from {up}", amount(speed))
        }
        Hopeless::WeakEngine => format!("the engine is too weak to brake a fall from {up}"),
        Hopeless::TooLittleFuel { fuel } => {
            format!("{} kg of fuel cannot brake a fall from {up}", amount(fuel))
        }
        Hopeless::NoIgnition => format!("the rocket was {up} with an engine that cannot be lit"),
    }
}

fn spent_on(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Braking => "braking",
        Purpose::Hovering => "hovering",
        Purpose::Climbing => "climbing",
        Purpose::Steering => "steering",
    }
}

fn lost_load(mishap: LoadMishap) -> String {
    match mishap {
        LoadMishap::CameDown { speed } => format!("the load came down at {} m/s", as_shown(speed)),
        LoadMishap::HitWall { speed } => format!("the load swung into the wall at {} m/s", as_shown(speed)),
        LoadMishap::HitRoof { speed } => {
            format!("the load swung up into the roof at {} m/s", as_shown(speed))
        }
        LoadMishap::Caught => "the load was caught, and could not follow".into(),
        LoadMishap::Sunk => "the load touched the water".into(),
        LoadMishap::PastAnEdge => "the load swung past the edge of the world".into(),
    }
}
