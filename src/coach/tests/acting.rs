//! Checks the advice by acting on it: the same careless pilot flies again, corrected by an `AdviceFollower`.

use std::collections::BTreeMap;

use super::pupil::AdviceFollower;
use super::*;
use crate::coach::{Flaw, Remedy};
use crate::flight::Approach;

/// The second flight may last this many seconds longer than the first did.
const AFTERWARDS_S: f64 = 90.0;

/// Returns whether the second flight, `end`, avoids the flaw of `crash`. A landing or a further stop always does.
fn avoids_flaw(flaw: Flaw, crash: &Flight, end: &Flight, engine_was_spent: bool) -> bool {
    let outcome = end.verdict().map(|verdict| verdict.outcome);
    if outcome == Some(Outcome::Landed) || end.stops().len() > crash.stops().len() {
        return true;
    }
    let (config, approach) =
        (end.config(), Approach::to(&end.scene(), end.ended_on().unwrap_or(end.target())));
    let came_down = matches!(outcome, Some(Outcome::CrashedOnDeck | Outcome::HitWater | Outcome::HitGround));
    let is_gentle = came_down && end.verdict().unwrap().descent <= config.landing.max_descent;
    let is_on_deck =
        outcome == Some(Outcome::CrashedOnDeck) && approach.foot_room >= 0.0 && !approach.is_below_pad;
    match flaw {
        Flaw::TooFast => is_gentle,
        Flaw::Drifting => came_down && approach.drift.abs() <= config.landing.max_drift,
        Flaw::Leaning => came_down && approach.tilt.abs() <= config.landing.max_tilt,
        Flaw::Missed => is_on_deck,
        Flaw::MissedAndTooFast => is_on_deck && is_gentle,
        Flaw::Struck(at) => {
            let distance = libm::hypot(end.rocket().x - at.x, end.rocket().y - at.y);
            let is_elsewhere = distance > 2.0 * config.craft_size();
            is_on_deck || (end.time() > crash.time() && (is_elsewhere || !came_down))
        }
        Flaw::LeftTheWorld => outcome != Some(Outcome::OutOfBounds),
        Flaw::EngineSpent => !engine_was_spent,
        Flaw::OutOfTime => outcome.is_some_and(|outcome| outcome != Outcome::TimedOut),
        Flaw::NeverLeft => false,
    }
}

fn helps(remedy: Remedy, kind: &str, replay: &Replay) -> bool {
    let (crash, mut flight) = (replay.flight_at(u32::MAX), Flight::new(&replay.config, replay.seed));
    let (mut pilot, mut follower) = (careless::pilot(kind, &flight), AdviceFollower::new(remedy, &crash));
    flight.skip_boost();
    let mut engine_was_spent = false;
    while flight.verdict().is_none()
        && flight.time() < crash.time() + AFTERWARDS_S
        && flight.stops().len() <= crash.stops().len()
    {
        if remedy.flaw == Flaw::NeverLeft
            && flight.landing_tick() > remedy.from
            && flight.rocket().resting_on().is_none()
        {
            return true;
        }
        engine_was_spent |= !flight.rocket().can_burn();
        let own = pilot.controls(&flight);
        flight.step(follower.controls(&flight, own));
    }
    avoids_flaw(remedy.flaw, &crash, &flight, engine_was_spent)
}

#[derive(Debug, Default)]
struct Tally {
    crashes: u32,
    /// For each flaw, this counts how often the remedy removed it and how often the advice named it.
    flaws: BTreeMap<String, [u32; 2]>,
}

impl Tally {
    fn add(&mut self, world: &str, config: &Config, seed: u64, kind: &str) {
        let mut pilot = careless::pilot(kind, &Flight::new(config, seed));
        let replay = record(config, seed, |flight| pilot.controls(flight));
        if replay.verdict.outcome == Outcome::Landed {
            return;
        }
        let Debrief { advice, remedy, .. } = debrief_of(&replay);
        assert!(advice.chars().count() <= 115 && !advice.contains(". "), "{world} {kind}: {advice}");
        assert!(config.has_boat() || !advice.contains("boat"), "{world} {kind}: {advice}");
        self.crashes += 1;
        let Some(remedy) = remedy else { return println!("no remedy, {world} {seed} {kind}: {advice}") };
        let has_helped = helps(remedy, kind, &replay);
        if !has_helped {
            println!("no help, {world} {seed} {kind}: {advice}");
        }
        let name: String = format!("{:?}", remedy.flaw).chars().take_while(|&letter| letter != '(').collect();
        let counts = self.flaws.entry(name).or_default();
        *counts = [counts[0] + u32::from(has_helped), counts[1] + 1];
    }

    fn total(&self) -> [u32; 2] {
        [0, 1].map(|index| self.flaws.values().map(|counts| counts[index]).sum())
    }
}

#[test]
fn doing_what_the_advice_says_mends_the_plainest_crashes() {
    let mut tally = Tally::default();
    for kind in ["idle", "held", "timid"] {
        tally.add("default", &Config::default(), 19634, kind);
    }
    assert_eq!(tally.total(), [3, 3], "{tally:?}");
}

#[test]
fn half_of_a_remedy_does_not_pass() {
    let replay = record(&Config::default(), 19634, |_| Controls::NONE);
    let remedy = debrief_of(&replay).remedy.unwrap();
    for half in [Remedy { thrust: None, ..remedy }, Remedy { steer: None, ..remedy }] {
        assert!(!helps(half, "idle", &replay), "{half:?}");
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_doing_what_the_advice_says_makes_the_named_fault_go_away() {
    let coasts =
        "first-hop drifter crosswind swell cliffs fumes tilt-in-a-swell storm thick-air one-ignition";
    let missions = coasts.split(' ').map(|name| (name, sample(name)));
    let names = ["apollo", "ice-cave", "mars-route"];
    let examples = names.map(|name| (name, example(name)));
    let mut tally = Tally::default();
    for (seed, (world, config)) in (1..).zip(missions.chain(examples)) {
        careless::KINDS.into_iter().for_each(|kind| tally.add(world, &config, seed, kind));
    }
    // The first four kinds of pilot fly much the same on every seed, so only the others fly more seeds.
    for (world, seed) in names.into_iter().flat_map(|name| [(name, 41), (name, 42)]) {
        careless::KINDS[4..].iter().for_each(|kind| tally.add(world, &example(world), seed, kind));
    }
    let [helped, advised] = tally.total();
    println!("{helped} of {advised} remedies helped: {tally:?}");
    assert!(helped * 100 >= advised * 85 && advised * 100 >= tally.crashes * 85);
}
