//! Deals the cards between two legs. Each card's leg is landed on keys before it is offered: by the autopilot, or else
//! by the racer.

use super::Voyage;
use super::cards::{Card, Offer, Reward, Risk};
use super::craft::{TOP_LEVEL, Upgrade, Upgrades};
use super::site::{Destination, Site, SiteLayout};
use crate::budget::Budget;
use crate::config::Config;
use crate::flight::Flight;
use crate::pilot::{Autopilot, Landing, PilotKind};
use crate::random::{Random, Stream};

/// The fractions of a leg's full distance that are tried in turn. When fuel is short, a leg starts nearer its goal.
const DISTANCE_FRACTIONS: [f64; 3] = [1.0, 0.55, 0.25];
/// A leg must be landed within this many seconds.
const MAX_LEG_S: f64 = 90.0;
/// The most [work](crate::flight::work) that the autopilot may spend on one card, and the most that the racer may.
const AUTOPILOT_WORK: u64 = 1_700_000;
const RACER_WORK: u64 = 8_000_000;
/// More fuel than any leg burns, in kg.
const PLENTY_KG: f64 = 350.0;
/// A layout is not dealt again for this many legs.
const NO_REPEAT_LEGS: usize = 4;

/// The severity rises exponentially towards 1, and gets 63% of the way there in this many legs.
const SEVERITY_RISE_LEGS: f64 = 9.0;
/// Each step up in risk makes a leg as severe as one that comes this many legs later.
const LEGS_PER_RISK: f64 = 3.5;
/// For each risk, a perfect landing on the first leg earns this multiple of the fuel that the test flight burnt. A higher
/// risk earns less, so that it costs even a pilot who never crashes.
const FIRST_EARNINGS: [f64; 3] = [1.2, 1.0, 0.8];
/// All the fuel that is given shrinks by this factor with each leg. The total is finite, so every voyage ends.
const SCARCITY: f64 = 0.92;

impl Voyage {
    /// Deals three cards, from the lowest risk to the highest. Each has a different kind of destination and a different
    /// kind of reward. A card is left out if there is too little fuel for it.
    pub fn deal(&self, budget: &Budget) -> Vec<Offer> {
        let leg_seed = Random::new(self.seed, Stream::VoyageCards).seed() << 32 | self.legs.len() as u64;
        let mut random = Random::new(leg_seed, Stream::VoyageCards);
        let (mut places, mut kinds) = (Destination::ALL, [0, 1, 2]);
        random.shuffle(&mut places);
        random.shuffle(&mut kinds);
        let offer = |risk: Risk| {
            let mut random = Random::new(random.seed(), Stream::VoyageCards);
            let reward = self.rewards(risk, &mut random)[kinds[risk as usize]];
            // The fourth kind of destination is the fallback for one that is out of reach.
            let budget =
                TestBudgets { autopilot: budget.part(AUTOPILOT_WORK), racer: budget.part(RACER_WORK) };
            [places[risk as usize], places[3]]
                .into_iter()
                .find_map(|place| self.find_leg(place, risk, reward, &mut random, &budget))
        };
        Risk::ALL.into_iter().filter_map(offer).collect()
    }

    fn scarcity(&self) -> f64 {
        libm::pow(SCARCITY, self.legs.len() as f64)
    }

    /// Draws one reward of each kind: fuel, points and an upgrade.
    fn rewards(&self, risk: Risk, random: &mut Random) -> [Reward; 3] {
        let (step, craft) = (risk as u32, self.craft());
        let fuel = round_to(10.0, f64::from(60 + 35 * step) * self.scarcity());
        let points = round_to(50.0, f64::from(700 + 300 * step) * (1.0 + self.legs.len() as f64 / 10.0));
        let levels = step + 1;
        let parts: Vec<_> =
            Upgrade::ALL.into_iter().filter(|&part| craft.level(part) + levels <= TOP_LEVEL).collect();
        let upgrade = (!parts.is_empty()).then(|| Reward::Upgrade { part: random.pick(&parts), levels });
        [Reward::Fuel(fuel), Reward::Points(points), upgrade.unwrap_or(Reward::Points(points))]
    }

    /// Finds the first leg that leaves fuel to spare, or else the cheapest that can be landed at all.
    fn find_leg(
        &self,
        place: Destination,
        risk: Risk,
        reward: Reward,
        random: &mut Random,
        budget: &TestBudgets,
    ) -> Option<Offer> {
        let (craft, mut best) = (self.craft(), None::<Offer>);
        for fraction in DISTANCE_FRACTIONS {
            let site = self.site(place, risk, fraction, random);
            // A pilot does a lot of work before it gives up on a leg with too little fuel. So fly the leg with plenty of
            // fuel first, and skip it if it burns more than the tank has.
            let anyone = [PilotKind::Autopilot, PilotKind::Racer];
            let Some(mut flown) = test_fly(&site, craft, self.fuel.max(PLENTY_KG), &anyone, budget) else {
                continue;
            };
            if self.fuel < PLENTY_KG {
                let again = || test_fly(&site, craft, self.fuel, &[flown.pilot], budget);
                let Some(again) = (flown.burnt <= self.fuel).then(again).flatten() else { continue };
                flown = again;
            }
            let TestFlight { config, burnt, .. } = flown;
            // Earnings are based on a standard craft's consumption, so the player keeps what an efficient craft saves.
            let earned =
                burnt / craft.thirst() * craft.earnings() * FIRST_EARNINGS[risk as usize] * self.scarcity();
            let (fuel_needed, most_earned) = (libm::ceil(burnt) as u32, round_to(5.0, earned));
            let offer = Offer { card: Card { site, risk, reward, fuel_needed, most_earned }, config };
            if !offer.card.is_tight(self.fuel) {
                return Some(offer);
            }
            best = best.into_iter().chain([offer]).min_by_key(|offer| offer.card.fuel_needed);
        }
        best
    }

    fn site(&self, place: Destination, risk: Risk, fraction: f64, random: &mut Random) -> Site {
        let recent = || self.legs.iter().rev().take(NO_REPEAT_LEGS).map(|leg| leg.card.site.layout);
        let is_fresh = |layout: &SiteLayout| recent().all(|flown| flown != *layout);
        let fresh: Vec<_> = place.layouts().iter().copied().filter(is_fresh).collect();
        let layout = random.pick(if fresh.is_empty() { place.layouts() } else { &fresh });
        let mut hazards = layout.hazards().to_vec();
        random.shuffle(&mut hazards);
        hazards.truncate(risk as usize);
        let legs = self.legs.len() as f64 + LEGS_PER_RISK * f64::from(risk as u32);
        Site {
            layout,
            seed: random.seed(),
            severity: 1.0 - libm::exp(-legs / SEVERITY_RISE_LEGS),
            distance_share: fraction,
            hazards,
        }
    }
}

/// The work that each pilot may still spend on a card.
struct TestBudgets<'a> {
    autopilot: Budget<'a>,
    racer: Budget<'a>,
}

struct TestFlight {
    config: Config,
    pilot: PilotKind,
    /// The fuel that the landing took, in kg.
    burnt: f64,
}

/// Flies the site on keys with each of these pilots in turn, until one lands.
fn test_fly(
    site: &Site,
    craft: Upgrades,
    fuel: f64,
    pilots: &[PilotKind],
    budgets: &TestBudgets,
) -> Option<TestFlight> {
    let config = site.config(craft, fuel).ok()?;
    let flight = Flight::new(&config, site.seed);
    let land = |&pilot: &PilotKind| match pilot {
        PilotKind::Racer => Landing::by_racer(&flight, &budgets.racer),
        _ => Landing::by_autopilot(&flight, Autopilot::on_keys(&flight), &budgets.autopilot),
    };
    let Landing { pilot, plan } =
        pilots.iter().filter_map(land).find(|landing| landing.plan.verdict().time <= MAX_LEG_S)?;
    Some(TestFlight { config, pilot, burnt: plan.verdict().fuel_used })
}

fn round_to(step: f64, value: f64) -> u32 {
    (step * libm::round(value / step)) as u32
}
