//! Advice for a flight that ended on something that moves, or by losing its load.

use super::finding::{Advice, Finding, LoadMishap, MoverHit, Tip};
use crate::config::Motion;
use crate::flight::{Flight, LoadLoss, Mover, Placement};
use crate::geometry::BoundingBox;

/// A rocket this near to a mover at the end has hit it, in metres.
const TOUCH_M: f64 = 0.6;
/// A door that shut less than this many seconds ago is still called a door, and not a wall.
const JUST_SHUT_S: f64 = 20.0;
/// A surface is a floor if its normal points at least this far up.
const FLOOR_NORMAL: f64 = 0.7;

/// Advice for a rocket that has met a moving rock, if it has.
pub(super) fn hit_mover(end: &Flight) -> Option<Advice> {
    let (world, body) = (end.world(), end.scene().outline().bounds().grown(TOUCH_M));
    let mut movers = world.movers(end.clock()).zip(world.mover_starts());
    let ((mover, _), &start) =
        movers.find(|((mover, placement), _)| mover.pad.is_none() && mover.meets(*placement, body))?;
    let (what, tip) = match mover.motion {
        Motion::ToAndFro { .. } => (MoverHit::Shuttle, Tip::GoAsItLeaves),
        Motion::Spin { .. } => (MoverHit::Wheel, Tip::FollowTheGap),
        Motion::Once { time, .. } => door(mover, end.clock() - start, time, body)?,
    };
    Some(Finding::HitMover(what).with(tip))
}

/// What a thing that moves once was doing, `elapsed` seconds into a motion that takes `whole_s`.
fn door(mover: &Mover, elapsed: f64, whole_s: f64, body: BoundingBox) -> Option<(MoverHit, Tip)> {
    let [was_here, ends_here] =
        [Placement::HOME, mover.at(whole_s)].map(|placement| mover.meets(placement, body));
    Some(match (was_here, ends_here) {
        (true, true) => return None,
        (true, false) if elapsed < 0.0 => (MoverHit::ShutDoor, Tip::OpenItWith(mover.trigger?)),
        (true, false) => (MoverHit::OpeningDoor, Tip::LetItOpen),
        (false, _) if elapsed < whole_s => (MoverHit::ShuttingDoor, Tip::GetThereSooner),
        (false, _) if elapsed < whole_s + JUST_SHUT_S => (MoverHit::DoorHadShut, Tip::GetThereSooner),
        (false, _) => return None,
    })
}

pub(super) fn lost_load(end: &Flight, why: LoadLoss) -> Advice {
    let up = end.action().fatal_bump.map_or(0.0, |bump| bump.normal.y);
    let (mishap, tip) = match why {
        LoadLoss::Smashed(speed) if up >= FLOOR_NORMAL => {
            (LoadMishap::CameDown { speed }, Tip::LowerItGently)
        }
        LoadLoss::Smashed(speed) if up <= -FLOOR_NORMAL => {
            (LoadMishap::HitRoof { speed }, Tip::SteadyTheLoad)
        }
        LoadLoss::Smashed(speed) => (LoadMishap::HitWall { speed }, Tip::SteadyTheLoad),
        LoadLoss::Crushed => (LoadMishap::Caught, Tip::WaitForAGap),
        LoadLoss::Sunk => (LoadMishap::Sunk, Tip::StayHigher),
        LoadLoss::PastAnEdge => (LoadMishap::PastAnEdge, Tip::TurnBack { seconds: None }),
    };
    Finding::LostLoad(mishap).with(tip)
}
