//! Puts into words what the player should do next time.

use super::Wording;
use super::place::{side, up};
use crate::coach::debrief::finding::{SteeringTip, Tip};
use crate::coach::debrief::fuel::Purpose;
use crate::coach::debrief::numbers::amount;
use crate::config::Steering;
use crate::flight::DeckId;

impl Wording<'_> {
    pub(super) fn tip(&self, tip: Tip) -> String {
        let verb = if self.world.config().rocket.steering == Steering::Tilt { "lean" } else { "steer" };
        let steer = |towards: f64| format!("{verb} {}", side(towards));
        String::from(match tip {
            Tip::SaveFuel(Purpose::Braking) => "burn later and harder",
            Tip::SaveFuel(Purpose::Hovering) => "keep coming down",
            Tip::SaveFuel(Purpose::Climbing) => "let go before it rises",
            Tip::SaveFuel(Purpose::Steering) => "steer early, then let go",
            Tip::StayLow => "nothing here is that high, so stay low",
            Tip::FallThenBrakeLate => "let it fall, then brake late",
            Tip::KeepItLit => "keep it lit down to the deck",
            Tip::EaseOffSooner => "ease off sooner",
            Tip::WaitLonger => "wait longer",
            Tip::WatchTheWaves => "watch the waves",
            Tip::BrakeSooner => "brake sooner",
            Tip::BrakeUpright => "the engine brakes best upright",
            Tip::StraightenFirst => "straighten up first",
            Tip::GoRoundPad => "go round it, and come down from above",
            Tip::ClimbAbovePad => "climb above it before moving over it",
            Tip::StayAboveDeck => "stay above it until both feet are over it",
            Tip::SteerSoonerForMiddle => "steer for its middle sooner",
            Tip::WaitForLevelDeck => "stay upright, and wait for it to come level",
            Tip::LeanWithDeck => "lean with it",
            Tip::AimForMiddle => "aim for the middle",
            Tip::ClimbThenCross => "climb above it, then cross",
            Tip::BurnToLean => "leaning moves the rocket only while the engine burns",
            Tip::LetGoSooner => "let go of the thrust sooner",
            Tip::FlyLower => "fly lower there",
            Tip::StayHigher => "stay higher",
            Tip::TurnBack { seconds: None } => "turn back sooner",
            Tip::GoAsItLeaves => "wait for it, and go as it moves away",
            Tip::FollowTheGap => "follow a gap round, the way that it turns",
            Tip::LetItOpen => "give it a moment",
            Tip::GetThereSooner => "get there sooner",
            Tip::WaitForAGap => "wait for a gap, then go straight through",
            Tip::LowerItGently => "fly higher, and lower it gently",
            Tip::SteadyTheLoad => "slow down sooner, and let it settle",
            Tip::KeepMoving => "keep moving",
            Tip::OpenItWith(switch) => {
                let verb = match switch {
                    DeckId::Gate(_) => "fly through",
                    DeckId::Load(_) => "hook",
                    DeckId::Boat | DeckId::Pad(_) => "land on",
                };
                return format!("{verb} {} first", self.deck(switch));
            }
            Tip::LiftOff => "hold thrust to lift off",
            Tip::CannotSteer => "this rocket cannot steer",
            Tip::StayUprightAndBurn { height } => {
                return format!("stay upright, and burn from {}", up(height));
            }
            Tip::MatchBoat { speed } => {
                return format!("match the boat's {} m/s to the {}", amount(speed), side(speed));
            }
            Tip::SteerThenBrake { side } => return format!("{}, then brake", steer(side)),
            Tip::CrossHigher { climb } => {
                return format!("cross more than {} m higher", amount(climb.ceil()));
            }
            Tip::KeepAway { side: away } => return format!("keep further {}", side(away)),
            Tip::TurnBack { seconds: Some(seconds) } => {
                return format!("turn back {} s sooner", amount(seconds));
            }
            Tip::Cross { steering, must_brake, must_stay_up } => {
                let steering = match steering {
                    SteeringTip::Towards { side } => steer(side),
                    SteeringTip::Early { side } => format!("{} early", steer(side)),
                    SteeringTip::Sooner { side } => format!("{} sooner", steer(side)),
                    SteeringTip::MatchBoat { speed } => format!("match its {} m/s", amount(speed)),
                    SteeringTip::SlowSooner => "slow the drift sooner".into(),
                };
                return match (must_brake, must_stay_up) {
                    (true, true) => format!("brake, stay up and {steering}"),
                    (false, true) => format!("stay up and {steering}"),
                    (true, false) => format!("{steering}, and brake"),
                    (false, false) => steering,
                };
            }
        })
    }
}
