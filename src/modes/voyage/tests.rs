//! The rules of a voyage. The sweeps print the figures that `docs/playing/voyage.md` quotes.

use std::collections::BTreeSet;

use cpu_time::ThreadTime;
use rayon::prelude::*;

use super::*;
use crate::budget::Budget;
use crate::flight::Controls;
use crate::pilot::{self, Landing, PilotKind};

/// Starts a voyage and chooses its first card.
fn under_way(seed: u64) -> Voyage {
    let mut voyage = Voyage::new(seed);
    voyage.choose(voyage.deal(&Budget::unlimited()).remove(0));
    voyage
}

fn fly(voyage: &mut Voyage, kind: PilotKind) {
    let Ok(()) = voyage.advance(|_, _| 0, flown_by(kind));
}

fn crash(voyage: &mut Voyage) {
    let mut flight = voyage.underway().unwrap().flight();
    pilot::fly(&mut flight, &mut |_: &Flight| Controls::new(1.0, 1.0));
    voyage.settle(&flight);
}

/// Returns a voyage whose first leg the autopilot has landed.
pub(crate) fn landed_once(seed: u64) -> Voyage {
    let mut voyage = under_way(seed);
    fly(&mut voyage, PilotKind::Autopilot);
    voyage
}

#[track_caller]
fn assert_landable(voyage: &Voyage, offer: &Offer) {
    let (rocket, craft) = (&offer.config.rocket, voyage.craft());
    assert_eq!((rocket.fuel, offer.config.landing.max_descent), (voyage.fuel, craft.max_descent()));
    assert_eq!(rocket.hull, HULL_M_S - voyage.dents);
    let flight = Flight::new(&offer.config, offer.card.site.seed);
    let lands = |player| Landing::by_model(&flight, player, &Budget::unlimited()).is_some();
    assert!((0..2).any(lands), "{:?}", offer.card);
}

#[test]
fn three_cards_differ_in_place_risk_and_reward_and_each_can_be_landed() {
    for voyage in [Voyage::new(1), landed_once(2), Voyage::new(u64::MAX)] {
        let offers = voyage.deal(&Budget::unlimited());
        assert!(offers.iter().map(|offer| offer.card.risk).eq(Risk::ALL));
        for (index, offer) in offers.iter().enumerate() {
            assert_landable(&voyage, offer);
            for Offer { card: other, .. } in &offers[..index] {
                assert_ne!(other.site.layout.place(), offer.card.site.layout.place());
                assert_ne!(std::mem::discriminant(&other.reward), std::mem::discriminant(&offer.card.reward));
            }
        }
    }
}

#[test]
fn little_fuel_gives_shorter_legs_and_none_ends_the_voyage() {
    let low = Voyage { fuel: 45.0, ..Voyage::new(1) };
    let offers = low.deal(&Budget::unlimited());
    assert!(offers.iter().any(|offer| offer.card.site.distance_share < 1.0));
    offers.iter().for_each(|offer| assert_landable(&low, offer));

    let mut dry = Voyage { fuel: 3.0, ..Voyage::new(1) };
    fly(&mut dry, PilotKind::Autopilot);
    assert_eq!(dry.ending(), Some(VoyageEnding::OutOfFuel));
}

#[test]
fn a_crash_gives_the_same_leg_with_the_same_fuel_and_the_third_ends_it() {
    let mut voyage = under_way(3);
    let (offer, fuel) = (voyage.underway().unwrap().offer.clone(), voyage.fuel);
    for lives in [2, 1] {
        crash(&mut voyage);
        assert_eq!((voyage.lives(), voyage.fuel, &voyage.underway().unwrap().offer), (lives, fuel, &offer));
    }
    fly(&mut voyage, PilotKind::Autopilot);
    assert_eq!((voyage.legs.len(), voyage.lives()), (1, 1));
    voyage.choose(voyage.deal(&Budget::unlimited()).remove(0));
    crash(&mut voyage);
    assert_eq!(voyage.ending(), Some(VoyageEnding::Crashes));
    assert_eq!((voyage.lives(), voyage.cards().count()), (0, 2));
}

#[test]
fn a_better_landing_earns_more_fuel() {
    let mut legs = [PilotKind::Autopilot, PilotKind::Model].map(|kind| {
        let mut voyage = under_way(4);
        fly(&mut voyage, kind);
        voyage.legs.remove(0)
    });
    legs.sort_by(|a, b| a.quality.total_cmp(&b.quality));
    assert!(legs[0].fuel_earned < legs[1].fuel_earned, "{legs:?}");
    assert!(legs[1].fuel_earned <= legs[1].card.most_earned, "{legs:?}");
}

#[test]
fn each_reward_is_paid_on_landing_and_a_change_to_the_craft_lasts() {
    let mut start = Voyage { fuel: 300.0, ..Voyage::new(5) };
    start.choose(start.deal(&Budget::unlimited()).remove(0));
    let Ok(landing) = flown_by(PilotKind::Autopilot)(start.underway().unwrap());
    let after = |reward: Reward| {
        let mut voyage = start.clone();
        if let VoyageStage::Flying(underway) = &mut voyage.stage {
            underway.offer.card.reward = reward;
        }
        voyage.settle(&landing);
        voyage
    };
    let next = |part: Upgrade| {
        let voyage = after(Reward::Upgrade { part, levels: 2 });
        voyage.legs[0].card.site.config(voyage.craft_state()).unwrap()
    };
    let (plain, usual) = (after(Reward::Points(0)), &start.underway().unwrap().offer.config);
    assert_eq!(after(Reward::Points(900)).score(), plain.score() + 900);
    assert_eq!(after(Reward::Fuel(50)).fuel, plain.fuel + 50.0);
    assert_eq!(after(Reward::Fuel(5000)).fuel, plain.craft().tank());
    assert!(next(Upgrade::Legs).landing.max_descent > usual.landing.max_descent);
    assert!(next(Upgrade::Tank).rocket.fuel > plain.fuel);
    assert!(next(Upgrade::Jets).rocket.turn_rate > usual.rocket.turn_rate);
    assert!(next(Upgrade::Skids).landing.max_drift > 3.0 * usual.landing.max_drift);
    assert!(next(Upgrade::AirBrakes).rocket.drag > usual.rocket.drag);
    assert_ne!(next(Upgrade::Gyro).rocket.steering, usual.rocket.steering);
    assert_eq!(next(Upgrade::Scoop).gates[0].fuel, 2.0 * usual.gates[0].fuel);
    let (strong, lean, usual) = (&next(Upgrade::Engine).rocket, &next(Upgrade::Nozzle).rocket, &usual.rocket);
    assert!(strong.thrust > usual.thrust && strong.exhaust_speed < usual.exhaust_speed);
    assert!(lean.thrust < usual.thrust && lean.exhaust_speed > usual.exhaust_speed);
}

#[test]
fn dents_are_carried_to_the_next_leg_until_they_are_mended() {
    let mut start = Voyage { dents: 7.0, ..Voyage::new(5) };
    start.choose(start.deal(&Budget::unlimited()).remove(0));
    let VoyageStage::Flying(underway) = &mut start.stage else { unreachable!() };
    // The craft falls on a pad too hard, bounces, and then lands.
    let pad = ["pads=[{x=60,y=400,width=100}]", "wind={speed=0,gusts=0}", "world.gravity=2", "rocket.drag=0"];
    let fall = ["start={x=60,y=404.6,vy=-10}", "rocket={width=9,height=9,hull=13}", "landing.max_descent=7"];
    underway.offer.config = crate::config::Config::default().with(pad.into_iter().chain(fall)).unwrap();
    let mut landing = underway.start();
    assert_eq!(pilot::fly(&mut landing, &mut |_: &Flight| Controls::NONE).outcome, Outcome::Landed);
    let after = |reward: Reward| {
        let mut voyage = start.clone();
        if let VoyageStage::Flying(underway) = &mut voyage.stage {
            underway.offer.card.reward = reward;
        }
        voyage.settle(&landing);
        voyage
    };
    let dented = after(Reward::Points(0));
    let offers = dented.deal(&Budget::unlimited());
    assert_eq!((dented.dents, offers[0].config.rocket.hull), (17.0, 3.0));
    assert!(offers.iter().any(|offer| offer.card.reward == Reward::Repair));
    assert_eq!(after(Reward::Repair).dents, 0.0);
    assert_eq!(after(Reward::Upgrade { part: Upgrade::Bumpers, levels: 1 }).dents, 0.0);
}

#[test]
fn a_first_leg_costs_fuel_and_the_second_deal_has_other_places() {
    for seed in 0..4 {
        let layouts = |voyage: &Voyage| {
            voyage
                .deal(&Budget::unlimited())
                .into_iter()
                .map(|offer| offer.card.site.layout)
                .collect::<Vec<_>>()
        };
        let (first, voyage) = (layouts(&Voyage::new(seed)), landed_once(seed));
        assert!(layouts(&voyage).iter().all(|layout| !first.contains(layout)));
        let Card { most_earned, fuel_needed, .. } = voyage.legs[0].card;
        assert!(most_earned < fuel_needed, "{most_earned} of {fuel_needed}");
    }
}

fn every_site(severity: f64, seeds: std::ops::Range<u64>) -> impl Iterator<Item = Site> {
    let layouts = Destination::ALL.into_iter().flat_map(Destination::layouts);
    layouts.flat_map(move |&layout| {
        seeds.clone().map(move |seed| {
            let possible = layout.hazards().iter().copied().cycle();
            let hazards = possible.skip(seed as usize).take(seed as usize % 3).collect();
            Site { layout, seed, severity, distance_share: 1.0, hazards }
        })
    })
}

#[test]
fn every_layout_makes_a_valid_world_that_no_other_seed_makes_and_that_narrows() {
    let mut grounds = BTreeSet::new();
    for (mild, severe) in every_site(0.0, 0..6).zip(every_site(1.0, 0..6)) {
        let [mild, severe] = [mild, severe].map(|site| site.config(CraftState::new(500.0)).unwrap());
        assert!(mild.warnings().is_empty() && severe.warnings().is_empty(), "{:?}", severe.warnings());
        assert!(grounds.insert(format!("{:?}", (mild.look.sky, &mild.terrain.points))));
        let deck = |config: &crate::config::Config| {
            config.pads.iter().find(|pad| pad.name != "start").map_or(config.boat.length, |pad| pad.width)
        };
        assert!(deck(&severe) < 0.65 * deck(&mild));
    }
}

/// A site is the same world on every machine. A change to how worlds are made changes this hash on purpose.
#[test]
fn a_site_gives_the_same_bits() {
    let worlds: Vec<_> =
        every_site(0.5, 7..8).map(|site| site.config(CraftState::new(500.0)).unwrap()).collect();
    assert_eq!(crc32fast::hash(serde_json::to_string(&worlds).unwrap().as_bytes()), 2_825_210_509);
}

/// How a card is picked from those on offer.
type Strategy = fn(&Voyage, &[Offer]) -> usize;

fn voyages(kind: PilotKind, seeds: std::ops::Range<u64>, strategy: Strategy) -> Vec<Voyage> {
    let run = |seed| Voyage::new(seed).run(strategy, flown_by(kind)).unwrap();
    seeds.into_par_iter().map(run).collect()
}

/// Returns the number of seeds to fly. Set the environment variable `VOYAGE_SEEDS` for a wider sweep.
fn seeds_or(usual: u64) -> u64 {
    std::env::var("VOYAGE_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn median_legs(voyages: &[Voyage]) -> u32 {
    median(voyages.iter().map(|voyage| voyage.legs.len() as u32))
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_how_far_the_model_and_the_autopilot_get() {
    let [model, autopilot] = [(PilotKind::Model, seeds_or(7)), (PilotKind::Autopilot, seeds_or(3))]
        .map(|(kind, count)| median_legs(&voyages(kind, 0..count, |_, _| 0)));
    println!("median legs: model {model}, autopilot {autopilot}");
    assert!((5..=22).contains(&model) && autopilot > model);
}

fn with_reward(offers: &[Offer], is_wanted: fn(&Reward) -> bool) -> usize {
    offers.iter().position(|offer| is_wanted(&offer.card.reward)).unwrap_or(0)
}

/// Each way of choosing flies the same seeds.
#[test]
#[ignore = "long sweep"]
fn sweep_finds_no_card_that_is_always_best() {
    let seeds = seeds_or(4);
    let by_risk: [(&str, Strategy); 3] = [
        ("low risk", |_, _| 0),
        ("some risk", |_, offers| 1 % offers.len()),
        ("high risk", |_, offers| offers.len() - 1),
    ];
    let by_reward: [(&str, Strategy); 3] = [
        ("fuel", |_, offers| with_reward(offers, |reward| matches!(reward, Reward::Fuel(_)))),
        ("points", |_, offers| with_reward(offers, |reward| matches!(reward, Reward::Points(_)))),
        ("upgrade", |_, offers| with_reward(offers, |reward| matches!(reward, Reward::Upgrade { .. }))),
    ];
    for strategies in [by_risk, by_reward] {
        let runs = strategies.map(|(_, strategy)| voyages(PilotKind::Model, 0..seeds, strategy));
        for ((name, _), own) in strategies.iter().zip(&runs) {
            let is_best = |seed: &usize| runs.iter().all(|other| other[*seed].score() <= own[*seed].score());
            let wins = (0..own.len()).filter(is_best).count();
            let crashed = own.iter().filter(|voyage| voyage.lives() == 0).count();
            let (legs, score) = (median_legs(own), median(own.iter().map(Voyage::score)));
            println!(
                "{name}: best on {wins} of {seeds} seeds; median {legs} legs, {score} points; {crashed} crashed out"
            );
            assert!(wins < own.len(), "{name} is always best");
        }
    }
}

/// The assertion is on counted work. The time is only printed, because it depends on the machine.
#[test]
#[ignore = "long sweep"]
fn sweep_of_the_work_of_a_deal() {
    let (mut times, mut most_work, leg) = (Vec::new(), 0, landed_once(1).legs.remove(0));
    for (seed, fuel) in (0..32).zip([550.0, 300.0, 200.0, 140.0, 100.0, 60.0, 30.0, 10.0].into_iter().cycle())
    {
        let mut voyage = Voyage { fuel, ..Voyage::new(seed) };
        voyage.legs = vec![leg.clone(); seed as usize];
        let (began, budget) = (ThreadTime::now(), Budget::unlimited());
        voyage.deal(&budget);
        times.push(began.elapsed().as_millis() as u32);
        most_work = most_work.max(budget.spent());
    }
    let most = times.iter().max().unwrap();
    println!("CPU ms a deal: median {}, most {most}; most work {most_work}", median(times.iter().copied()));
    assert!(most_work < 20_000_000);
}
