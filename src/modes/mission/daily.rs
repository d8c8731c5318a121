//! The daily flight: a short race that is generated from the date.
//!
//! Its land is the config's own generated land, and never a list of points, so that a share code for it stays short.

use toml::{Table, Value, toml};

use super::{Date, campaign};
use crate::config::{Config, Layer};
use crate::flight::World;
use crate::random::{Random, Stream};

/// The sizes below are for a small craft, in metres. A place's `scale` multiplies them.
const MARGIN_M: f64 = 90.0;
const RUN_OUT_M: f64 = 170.0;
const SPACING_M: [f64; 2] = [120.0, 150.0];
const RING_RADIUS_M: f64 = 26.0;
/// Every other ring is higher than it need be by this much, which makes the course a slalom.
const SLALOM_M: [f64; 2] = [22.0, 42.0];
const DECK_M: f64 = 58.0;
const BLADE_M: f64 = 30.0;
const RINGS: usize = 3;
const START_SPEED_M_S: f64 = 24.0;
/// The third star allows this fraction of the second star's time.
const THIRD_STAR_FRACTION: f64 = 0.8;

struct Place {
    /// The place's name, as it is written after "over".
    name: &'static str,
    /// The campaign mission whose craft and gravity the place has.
    like: &'static str,
    skies: &'static [&'static str],
    /// The style of its land. A place with none is a sea, and its race ends on a boat.
    land: Option<&'static str>,
    scale: f64,
    /// The mean speed along the course that earns the second star, in m/s. It is about that of the model of a player.
    pace: f64,
}

/// The days take these in turn.
const PLACES: [Place; 4] = [
    Place {
        name: "the Moon",
        like: "moon-mare",
        skies: &["moon", "moon-earthlight", "moon-sunrise", "moon-far-side", "moon-eclipse"],
        land: Some("craters"),
        scale: 1.0,
        pace: 25.0,
    },
    Place {
        name: "the sea",
        like: "open-sea-freighter",
        skies: &["day", "dusk", "night", "dawn"],
        land: None,
        scale: 2.2,
        pace: 45.0,
    },
    Place {
        name: "Mars",
        like: "mars-thin-air",
        skies: &["mars", "mars-sunset", "mars-dawn", "mars-night"],
        land: Some("mesas"),
        scale: 1.1,
        pace: 21.0,
    },
    Place {
        name: "Europa",
        like: "europa-keyhole",
        skies: &["europa", "europa-aurora", "europa-sunrise", "europa-snow"],
        land: Some("ridges"),
        scale: 1.0,
        pace: 24.0,
    },
];

/// What makes a day's race more than its rings.
#[derive(Clone, Copy)]
enum Twist {
    Rotor,
    Tailwind,
    MovingDeck,
}

/// The one seed of a day's flight.
pub(super) fn seed(date: Date) -> u64 {
    u64::from(date.days()) * 100
}

pub(super) fn layer(date: Date) -> Layer {
    let day = date.days() as usize;
    let (place, mut random) = (&PLACES[day % PLACES.len()], Random::new(day as u64, Stream::Daily));
    let twist = random.pick(&[Twist::Rotor, Twist::Tailwind, Twist::MovingDeck]);
    let mut xs = vec![MARGIN_M * place.scale];
    for _ in 0..=RINGS {
        xs.push(libm::round(xs[xs.len() - 1] + place.scale * random.between(SPACING_M[0], SPACING_M[1])));
    }
    let (finish, length) = (xs[RINGS + 1], xs[RINGS + 1] - xs[0]);
    let mut table = place.world(place.skies[day / PLACES.len() % place.skies.len()], finish, twist);

    let world = World::new(&resolve(&table), seed(date));
    let is_first_high = random.chance(0.5);
    let heights = (0..=RINGS).map(|index| {
        let is_high = index == 0 || (index % 2 == 1) == is_first_high;
        let lift = if is_high { random.between(SLALOM_M[0], SLALOM_M[1]) } else { 0.0 };
        let reach = 0.4 * SPACING_M[0] * place.scale;
        let near = &world.ground()[(xs[index] - reach) as usize..(xs[index] + reach) as usize];
        let floor = near.iter().copied().fold(world.config().terrain.water_level, f64::max);
        libm::round(floor + place.scale * (1.4 * RING_RADIUS_M + lift))
    });
    let course: Vec<_> = xs.iter().copied().zip(heights).map(<[f64; 2]>::from).collect();
    table.extend(place.course(&course, twist));

    let second = libm::round(length / place.pace);
    let what = match twist {
        Twist::Rotor => "Mind the rotor",
        Twist::Tailwind => "A tailwind will hurry you along",
        Twist::MovingDeck => "The deck will not keep still",
    };
    let briefing = format!("{date}, the same for everyone. A race over {}. {what}.", place.name);
    table.extend(toml! {
        [mission]
        name = "Daily flight"
        briefing = briefing
        ranked_by = "time"
        second_star = { max_time = second }
        third_star = { max_time = (libm::round(THIRD_STAR_FRACTION * second)) }
    });
    let deck = if place.land.is_some() { "finish" } else { "boat" };
    let route: Vec<_> = (1..=RINGS).map(ring_name).chain([deck.into()]).collect();
    section(&mut table, "landing").insert("route".into(), route.into());
    to_layer(&table)
}

impl Place {
    /// The keys for the craft, the land and the deck at `finish`.
    fn world(&self, sky: &str, finish: f64, twist: Twist) -> Table {
        let file = campaign::find(self.like).map(|(_, mission)| mission.file).unwrap_or_default();
        let mut table: Table = file.parse().expect("the built-in missions are valid");
        table.retain(|key, _| ["rocket", "landing", "look", "world"].contains(&key));
        section(&mut table, "landing").remove("route");
        section(&mut table, "look").insert("sky".into(), sky.into());
        let [width, height] = [finish + RUN_OUT_M * self.scale, 280.0 * self.scale].map(|size| size as u32);
        section(&mut table, "world").extend(toml! { width = width height = height });
        let (deck, moves) = (libm::round(DECK_M * self.scale), matches!(twist, Twist::MovingDeck));
        table.extend(match self.land {
            Some(style) => {
                let mut pad = toml! { name = "finish" x = finish width = deck };
                pad.extend(moves.then(|| ("motion".into(), toml! { by = [0, 10] period = 12 }.into())));
                toml! {
                    terrain = { style = style, land_share = 1, water_level = 0, roughness = 0.8 }
                    boat = { present = false }
                    pads = [pad]
                }
            }
            None => toml! {
                terrain = { land_share = 0.14, roughness = 0.8 }
                boat = { x = finish, length = (deck + 20.0), speed = (if moves { 6 } else { 0 }) }
            },
        });
        table
    }

    /// The keys for the start, the rings and the twist. `course` has the start and then each ring.
    fn course(&self, course: &[[f64; 2]], twist: Twist) -> Table {
        let (radius, [start_x, start_y]) = (libm::round(RING_RADIUS_M * self.scale), course[0]);
        let ring = |(number, &[x, y]): (usize, &[f64; 2])| toml! { name = (ring_name(number)) x = x y = y radius = radius };
        let rings: Vec<_> = course.iter().enumerate().skip(1).map(ring).collect();
        let mut table = toml! {
            start = { x = (libm::round(start_x)), y = start_y, vx = (libm::round(START_SPEED_M_S * self.scale)) }
            gates = rings
        };
        // The twist lies between the first two rings.
        let [x, y] = [0, 1].map(|axis| libm::round(course[1][axis].midpoint(course[2][axis])));
        let blade = libm::round(BLADE_M * self.scale);
        table.extend(match twist {
            Twist::Rotor => {
                let y = y + libm::round(0.6 * blade);
                let corners = [[-blade, -3.0], [blade, -3.0], [blade, 3.0], [-blade, 3.0]];
                let points: Vec<_> = corners.iter().map(|[dx, dy]| vec![x + dx, y + dy]).collect();
                toml! { rocks = [{ points = points, motion = { spin = 35, about = [x, y] } }] }
            }
            Twist::Tailwind => toml! {
                currents = [{ x = x, y = y, width = (7.0 * blade), height = (4.0 * blade), vx = (2.0 * blade), drag = 0.2 }]
            },
            Twist::MovingDeck => Table::new(),
        });
        table
    }
}

fn ring_name(number: usize) -> String {
    format!("ring {number}")
}

fn section<'a>(table: &'a mut Table, name: &str) -> &'a mut Table {
    table.get_mut(name).and_then(Value::as_table_mut).expect("each place's mission has this section")
}

fn to_layer(table: &Table) -> Layer {
    Layer::from_table("mission daily", table).expect("the daily flight's values are in range")
}

fn resolve(table: &Table) -> Config {
    Config::resolve([to_layer(table)]).expect("the daily flight's values fit together")
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::budget::Budget;
    use crate::config::RankedBy;
    use crate::flight::Flight;
    use crate::modes::mission::{DAILY, Goals, Mission};
    use crate::pilot::{self, Landing, racer};

    /// 2026-12-31.
    const FIRST_DAY: u32 = 20_818;

    fn daily(day: u32) -> Mission {
        Mission::built_in(DAILY, Date::from_days(FIRST_DAY + day)).unwrap()
    }

    fn start(mission: &Mission) -> Flight {
        Flight::new(&mission.config, mission.fixed_seed.unwrap())
    }

    #[test]
    fn each_day_is_a_race_in_another_place_and_says_its_date() {
        for day in (0..400).chain([u32::MAX - FIRST_DAY - 1]) {
            let Mission { config, date, .. } = daily(day);
            assert_eq!((config.ranked_by(), Date::of_daily(&config)), (RankedBy::Time, date));
            assert_eq!(config.warnings(), [""; 0]);
            assert!(day >= 400 || config.look.sky != daily(day + 1).config.look.sky);
        }
    }

    /// Returns the median time of the first three modelled players that land.
    fn model_time(day: u32) -> f64 {
        let flight = start(&daily(day));
        let landings = (0..8).filter_map(|player| Landing::by_model(&flight, player, &Budget::unlimited()));
        let mut times: Vec<_> = landings.take(3).map(|landing| landing.plan.verdict().time).collect();
        assert_eq!(times.len(), 3, "day {day} is seldom landed");
        times.sort_by(f64::total_cmp);
        times[1]
    }

    #[test]
    fn the_model_lands_the_first_days() {
        let times: Vec<_> = (0..15).map(model_time).collect();
        assert!(times.iter().filter(|&&time| time > 45.0).count() <= 1, "{times:.0?}");
    }

    #[test]
    #[ignore = "long sweep"]
    fn sweep_of_two_years_of_daily_flights() {
        let times: Vec<_> = (0..730).into_par_iter().map(model_time).collect();
        let mut medians = Vec::new();
        for (place, name) in (0..PLACES.len()).map(|day| (day, daily(day as u32).briefing().to_owned())) {
            let over_star = |day: usize| {
                times[day] / daily(day as u32).config.mission.second_star.as_ref().unwrap().max_time.unwrap()
            };
            let mut ratios: Vec<_> = (place..times.len()).step_by(PLACES.len()).map(over_star).collect();
            ratios.sort_by(f64::total_cmp);
            let median = ratios[ratios.len() / 2];
            println!("{name} The model takes {median:.2} of the second star's time.");
            medians.push(median);
        }
        assert!(medians.iter().all(|median| (0.9..1.1).contains(median)));
        assert!(times.iter().filter(|&&time| time > 45.0).count() < times.len() / 20);

        (0..8).into_par_iter().map(daily).for_each(|mission| {
            let (mut flight, options) = (start(&mission), racer::Options::default());
            let mut plan = racer::plan(&flight, &options.threads(1)).unwrap();
            pilot::fly(&mut flight, &mut plan);
            assert_eq!(Goals::new(&mission.config, None).stars(&flight).count(), 3, "{}", mission.briefing());
        });
    }
}
