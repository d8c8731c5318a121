//! Teaches each new thing once, in the flight where the player first meets it.

use std::collections::BTreeSet;

use crate::app::context::Disk;
use crate::app::input::Button;
use crate::app::ui::Hint;
use crate::config::{CurrentConfig, Steering};
use crate::files::{Action, Lesson, Records};
use crate::flight::{Flight, Phase};

/// All the lessons, with the most urgent first.
const LESSONS: [Lesson; 11] = {
    use Lesson::*;
    [Cargo, LiftOff, Mouse, HoldHeight, Load, Hull, Ignitions, Tilt, Current, Refuelling, Bonus]
};
/// A lesson counts as taught once it has been shown for this long, in seconds.
const TAUGHT_S: f32 = 2.5;
/// How long a lesson is shown if another one is waiting, and how long if none is, in seconds.
const MIN_S: f32 = 5.0;
const MAX_S: f32 = 8.0;
/// A current is near if it is within `NEAR_M` metres, or within the distance that the rocket flies in `NEAR_S` seconds.
const NEAR_M: f64 = 40.0;
const NEAR_S: f64 = 4.0;

#[derive(Default)]
pub(super) struct Lessons {
    showing: Option<Lesson>,
    age: f32,
    /// The lessons taught in this flight. The records get them a little later, from the disk thread.
    taught: BTreeSet<Lesson>,
}

impl Lessons {
    pub fn showing(&self) -> Option<Lesson> {
        self.showing
    }

    /// Chooses the lesson to show. This is called in each frame that the player flies. `controls` are the lessons
    /// about the controls that they are using.
    pub fn update(
        &mut self,
        flight: &Flight,
        controls: &[Lesson],
        disk: &mut Disk,
        records: &Records,
        dt: f32,
    ) {
        self.age += dt;
        let has_lifted = self.showing == Some(Lesson::LiftOff) && flight.rocket().standing.is_none();
        if let Some(lesson) = self.showing.filter(|_| has_lifted || self.age >= TAUGHT_S)
            && self.taught.insert(lesson)
        {
            disk.queue(move |files| files.warnings.extend(files.record_store.record_lesson(lesson)));
        }
        let is_new = |lesson: &Lesson| !self.taught.contains(lesson) && !records.taught.contains(lesson);
        let due = LESSONS.into_iter().filter(is_new).find(|&lesson| applies(lesson, flight, controls));
        let is_over = match self.showing {
            None => true,
            Some(Lesson::LiftOff) => has_lifted,
            Some(_) => self.age >= if due.is_some() { MIN_S } else { MAX_S },
        };
        if is_over {
            (self.showing, self.age) = (due, 0.0);
        }
    }
}

/// Whether the flight has reached the situation that the lesson explains.
fn applies(lesson: Lesson, flight: &Flight, controls: &[Lesson]) -> bool {
    let (rocket, config, world) = (flight.rocket(), flight.config(), flight.world());
    let is_flying = flight.phase() == Phase::Landing && rocket.standing.is_none();
    match lesson {
        Lesson::LiftOff => rocket.standing.is_some(),
        Lesson::Mouse | Lesson::HoldHeight => is_flying && controls.contains(&lesson),
        Lesson::Cargo => rocket.cargo > 0.0 && super::stop::passengers(flight) == 0,
        Lesson::Hull => flight.action().bumps > 0,
        Lesson::Load => flight.load().is_some(),
        Lesson::Tilt => is_flying && config.rocket.steering == Steering::Tilt,
        Lesson::Ignitions => is_flying && rocket.ignitions_left.is_some(),
        Lesson::Current => is_flying && config.currents.iter().any(|current| is_near(current, flight)),
        Lesson::Refuelling => {
            is_flying && world.has_stops() && world.pad(flight.target()).is_some_and(|pad| pad.fuel > 0.0)
        }
        Lesson::Bonus => {
            is_flying && world.route().is_empty() && world.pads().iter().any(|pad| pad.bonus > 1.0)
        }
    }
}

fn is_near(current: &CurrentConfig, flight: &Flight) -> bool {
    let rocket = flight.rocket();
    let across = ((rocket.x - current.x).abs() - current.width / 2.0).max(0.0);
    let up = ((rocket.y - current.y).abs() - current.height / 2.0).max(0.0);
    across.hypot(up) < NEAR_M.max(NEAR_S * rocket.vx.hypot(rocket.vy))
}

/// A lesson's heading, with the keys that it explains, and its text.
pub(super) fn words(lesson: Lesson) -> (Hint<'static>, &'static str) {
    match lesson {
        Lesson::LiftOff => (
            Hint(&[Button::Bound(Action::Thrust)], "Hold to lift off"),
            "Climb clear of the pad first, then steer.",
        ),
        Lesson::Tilt => (
            Hint(&[Button::Bound(Action::Left), Button::Bound(Action::Right)], "Lean to steer"),
            "The engine pushes the way you lean. Stand up straight to land.",
        ),
        Lesson::Ignitions => (
            Hint(&[Button::Bound(Action::Cut)], "Cuts the engine"),
            "Once lit, it stays lit. Watch how many starts you have left.",
        ),
        Lesson::Mouse => (
            Hint(&[], "Flying with the mouse"),
            "Point left or right of the craft to steer. A right click pauses.",
        ),
        Lesson::HoldHeight => (
            Hint(&[Button::Bound(Action::HoldHeight)], "Holds your height"),
            "Thrust to climb, and cut to sink gently. Press it again to let go.",
        ),
        Lesson::Hull => (Hint(&[], "The hull took that one"), "The harder you hit, the more of it you lose."),
        Lesson::Load => {
            (Hint(&[], "Hooked!"), "It swings, so start and stop gently. Lower it onto the lit deck.")
        }
        Lesson::Cargo => (Hint(&[], "Cargo is heavy"), "You will climb more slowly, so brake sooner."),
        Lesson::Current => {
            (Hint(&[], "Moving air ahead"), "It pushes you the way it blows. Ride it, or go round.")
        }
        Lesson::Refuelling => (Hint(&[], "Fuel ahead"), "The next pad tops up your tank, but only once."),
        Lesson::Bonus => (Hint(&[], "Pick your pad"), "The number under a pad multiplies your score."),
    }
}
