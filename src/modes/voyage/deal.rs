//! Deals the cards between two legs. The model of a player lands each card's leg, on keys, before it is offered.

use super::Voyage;
use super::cards::{Card, Offer, Reward, Risk};
use super::craft::{CraftState, HULL_M_S, Upgrade};
use super::site::{Destination, Site, SiteLayout};
use crate::budget::Budget;
use crate::config::Config;
use crate::flight::Flight;
use crate::pilot::Landing;
use crate::random::{Random, Stream};

/// The fractions of a leg's full distance that are tried in turn. When fuel is short, a leg starts nearer its goal.
const DISTANCE_FRACTIONS: [f64; 3] = [1.0, 0.55, 0.25];
/// A leg must be landed within this many seconds.
const MAX_LEG_S: f64 = 55.0;
/// The most [work](crate::flight::work) that the test flights of one card may take.
const CARD_WORK: u64 = 6_000_000;
/// With less fuel than this, in kg, a craft could only fall on its deck, so no card is dealt.
const LEAST_FUEL_KG: f64 = 10.0;
/// The number of modelled players that may try a leg.
const TEST_PILOTS: u64 = 2;
/// A repair is offered in place of points once the hull has lost this fraction.
const DENTED_FRACTION: f64 = 0.4;

/// The severity rises exponentially towards 1, and gets 63% of the way there in this many legs.
const SEVERITY_RISE_LEGS: f64 = 9.0;
/// Each step up in risk makes a leg as severe as one that comes this many legs later.
const LEGS_PER_RISK: f64 = 3.5;
/// For each risk, a perfect landing on the first leg earns this multiple of the fuel that the test flight burnt. A higher
/// risk earns less, so that it costs even a pilot who never crashes.
const FIRST_EARNINGS: [f64; 3] = [0.9, 0.8, 0.7];
/// All the fuel that is given shrinks by this factor with each leg. The total is finite, so every voyage ends.
const SCARCITY: f64 = 0.92;

impl Voyage {
    /// Deals three cards, from the lowest risk to the highest. Each has a different kind of destination and a different
    /// kind of reward. A card is left out if there is too little fuel for it.
    pub fn deal(&self, budget: &Budget) -> Vec<Offer> {
        if self.fuel < LEAST_FUEL_KG {
            return Vec::new();
        }
        let leg_seed = Random::new(self.seed, Stream::VoyageCards).seed() << 32 | self.legs.len() as u64;
        let mut random = Random::new(leg_seed, Stream::VoyageCards);
        let (mut places, mut kinds) = (Destination::ALL, [0, 1, 2]);
        random.shuffle(&mut places);
        random.shuffle(&mut kinds);
        let offer = |risk: Risk| {
            let mut random = Random::new(random.seed(), Stream::VoyageCards);
            let reward = self.rewards(risk, &mut random)[kinds[risk as usize]];
            // The fourth kind of destination is the fallback for one that is out of reach.
            let budget = budget.part(CARD_WORK);
            [places[risk as usize], places[3]]
                .into_iter()
                .find_map(|place| self.find_leg(place, risk, reward, &mut random, &budget))
        };
        Risk::ALL.into_iter().filter_map(offer).collect()
    }

    fn scarcity(&self) -> f64 {
        libm::pow(SCARCITY, self.legs.len() as f64)
    }

    /// Draws one reward of each kind: fuel, points or a repair, and an upgrade. A risky card's upgrade is a gadget, for
    /// as long as the craft lacks one.
    fn rewards(&self, risk: Risk, random: &mut Random) -> [Reward; 3] {
        let (step, craft) = (risk as u32, self.craft());
        let fuel = round_to(10.0, f64::from(40 + 25 * step) * self.scarcity());
        let points = round_to(50.0, f64::from(700 + 300 * step) * (1.0 + self.legs.len() as f64 / 10.0));
        let levels = |part: Upgrade| if part.is_gadget() { 1 } else { step + 1 };
        let fits = |&part: &Upgrade| craft.level(part) + levels(part) <= part.top_level();
        let (gadgets, others): (Vec<_>, _) =
            Upgrade::ALL.into_iter().filter(fits).partition(|part| part.is_gadget());
        let parts = if risk == Risk::Low || gadgets.is_empty() { others } else { gadgets };
        let upgrade = match parts.is_empty() {
            true => Reward::Points(points),
            false => {
                let part = random.pick(&parts);
                Reward::Upgrade { part, levels: levels(part) }
            }
        };
        let is_dented = self.dents >= DENTED_FRACTION * HULL_M_S;
        [Reward::Fuel(fuel), if is_dented { Reward::Repair } else { Reward::Points(points) }, upgrade]
    }

    /// Finds the first leg that leaves fuel to spare, or else the cheapest that can be landed at all.
    fn find_leg(
        &self,
        place: Destination,
        risk: Risk,
        reward: Reward,
        random: &mut Random,
        budget: &Budget,
    ) -> Option<Offer> {
        let (craft, mut best) = (self.craft(), None::<Offer>);
        for fraction in DISTANCE_FRACTIONS {
            let site = self.site(place, risk, fraction, random);
            let Some((config, burnt)) = test_fly(&site, self.craft_state(), budget) else { continue };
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

    /// The layout that this leg has for a kind of destination. Each kind's layouts are shuffled once for the voyage and
    /// then dealt in turn, so none is on a card again until all the others have had their chance.
    fn layout(&self, place: Destination) -> SiteLayout {
        let mut layouts = place.layouts().to_vec();
        Random::new(self.seed ^ place as u64, Stream::VoyageCards).shuffle(&mut layouts);
        layouts[self.legs.len() % layouts.len()]
    }

    fn site(&self, place: Destination, risk: Risk, fraction: f64, random: &mut Random) -> Site {
        let layout = self.layout(place);
        let mut hazards = layout.hazards().to_vec();
        hazards.retain(|hazard| fraction == 1.0 || !hazard.is_on_the_way());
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

/// Returns the leg's config and the fuel that the model burnt on it in kg, if the model lands it.
fn test_fly(site: &Site, craft: CraftState, budget: &Budget) -> Option<(Config, f64)> {
    let config = site.config(craft).ok()?;
    let flight = Flight::new(&config, site.seed);
    let landings = (0..TEST_PILOTS).filter_map(|player| Landing::by_model(&flight, player, budget));
    let verdict = landings.map(|landing| landing.plan.verdict()).find(|verdict| verdict.time <= MAX_LEG_S)?;
    Some((config, verdict.fuel_used))
}

fn round_to(step: f64, value: f64) -> u32 {
    (step * libm::round(value / step)) as u32
}
