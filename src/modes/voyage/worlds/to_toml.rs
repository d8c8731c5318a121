//! Converts a world that has been laid out into the keys of a config.

use toml::{Table, Value, toml};

use super::builder::{WorldBuilder, drag, gravity};
use crate::config::Sky;
use crate::geometry::Point;
use crate::modes::voyage::craft::{CraftState, SIZE_M, Upgrade};
use crate::modes::voyage::site::{Destination, Hazard};

/// The mass that the engine's thrust is sized for, in kg: a craft with no upgrades and its tank half full.
const RATED_MASS_KG: f64 = 2300.0;
const CARGO_KG: f64 = 500.0;
/// The drag of a craft with air brakes, in 1/s.
const AIR_BRAKES_DRAG: f64 = 0.3;
/// The spin of a craft with no upgrades in °/s, and how fast it is reached in °/s².
const TURN_RATE: f64 = 130.0;
const TURN_ACCEL: f64 = 600.0;
const TIME_LIMIT_S: f64 = 600.0;
/// The height of the sky that is shown above the highest ground, in metres.
const SKY_M: f64 = 100.0;
/// Where there is no roof, a start in mid-air is high enough for this many seconds of free fall.
const FALL_S: f64 = 4.0;

/// The config's keys for this world and this craft.
pub(super) fn table(mut world: WorldBuilder, craft: CraftState) -> Table {
    // A coast's far hills are drawn on the left, so its land stays there.
    let is_mirrored = world.site.layout.place() != Destination::Coast && world.random.chance(0.5);
    let mirror = Mirror(is_mirrored.then(|| world.ground.width()));
    let start = start(&world, mirror);
    let mut table = weather(&mut world);
    table.extend(shapes(&world, mirror, start.is_none()));
    table.extend(rocket(&world, craft));
    table.extend(pickups_and_loads(&world, mirror));
    let (name, briefing, home) = (world.site.name(), world.site.briefing(), WorldBuilder::HOME);
    table.insert("start".into(), start.unwrap_or(toml! { on = home }).into());
    table.insert("mission".into(), toml! { name = name briefing = briefing }.into());
    table
}

/// Flips a world from left to right. It holds the world's width, or `None` if the world is not flipped.
#[derive(Clone, Copy)]
struct Mirror(Option<f64>);

impl Mirror {
    fn x(self, x: f64) -> f64 {
        tenths(self.0.map_or(x, |width| width - x))
    }

    fn vx(self, vx: f64) -> f64 {
        tenths(if self.0.is_some() { -vx } else { vx })
    }

    fn points(self, points: impl Iterator<Item = Point>) -> Vec<Vec<f64>> {
        let mut points: Vec<_> = points.map(|Point { x, y }| vec![self.x(x), tenths(y)]).collect();
        if self.0.is_some() {
            points.reverse();
        }
        points
    }
}

/// Rounds to one decimal place, which keeps a saved leg short. Adding zero turns -0.0 into 0.0.
fn tenths(value: f64) -> f64 {
    libm::round(10.0 * value) / 10.0 + 0.0
}

fn weather(world: &mut WorldBuilder) -> Table {
    let has_wind = drag(world.sky) > 0.0;
    let strength = if has_wind { world.graded(2.0, 7.0) * world.factor(Hazard::Gale, 2.4) } else { 0.0 };
    let strength = if world.sky == Sky::Titan { strength / 3.0 } else { strength };
    let (speed, gusts) =
        (tenths(strength * world.between(0.6, 1.0) * world.random.sign()), tenths(0.6 * strength));
    let waves = match world.site.layout.place() {
        Destination::Coast => tenths(world.graded(0.6, 1.8) * world.factor(Hazard::Swell, 2.0)),
        _ => 0.5,
    };
    toml! {
        wind = { speed = speed, gusts = gusts }
        sea = { wave_height = waves, wave_period = 8 }
    }
}

/// The keys for the land, the decks and the currents. A leg that starts in mid-air has no home pad, since landing on
/// any deck would end the leg.
fn shapes(world: &WorldBuilder, mirror: Mirror, has_home: bool) -> Table {
    let pads = world.pads.iter().filter(|pad| has_home || pad.name != WorldBuilder::HOME).map(|pad| {
        let (name, x, width, bonus) = (pad.name, mirror.x(pad.x), tenths(pad.width), pad.bonus);
        let mut table = toml! { name = name x = x width = width bonus = bonus };
        table.extend(pad.y.map(|y| ("y".into(), tenths(y).into())));
        if world.site.has(Hazard::MovingDeck) && name != WorldBuilder::HOME {
            table.extend(toml! { motion = { by = [0, 14], period = (tenths(world.graded(11.0, 8.0))) } });
        }
        table
    });
    let rocks = world.rocks.iter().map(|rock| toml! { points = (mirror.points(rock.iter().copied())) });
    let machines = world.machines.iter().map(|machine| {
        let (area, by, switch) = (machine.area, vec![0.0, tenths(-machine.drop)], WorldBuilder::SWITCH);
        let motion = match machine.period {
            Some(period) => toml! { by = by period = (tenths(period)) },
            None => toml! { by = by time = 1.5 after = switch },
        };
        toml! { points = (mirror.points(area.corners().into_iter())) motion = motion }
    });
    let currents = world.currents.iter().map(|current| {
        let [[x, y], [width, height], [vx, vy]] =
            [current.middle, current.size.map(tenths), current.velocity].map(Point::into);
        toml! {
            x = (mirror.x(x)) y = (tenths(y)) width = width height = height
            vx = (mirror.vx(vx)) vy = (tenths(vy)) drag = (current.drag) period = (tenths(current.period))
        }
    });
    let boat = world.boat.as_ref().map_or(toml! { present = false }, |boat| {
        toml! { x = (mirror.x(world.goal_x)) length = (tenths(boat.length)) speed = (mirror.vx(boat.speed)) deck_height = 2.5 }
    });
    let mut look = toml! { craft = "hopper" };
    look.extend(Value::try_from(sky_shown(world)).ok().map(|sky| ("sky".into(), sky)));
    look.extend(
        world.boat.as_ref().and_then(|boat| Some(("vessel".into(), Value::try_from(boat.vessel).ok()?))),
    );
    let (width, points) = (world.ground.width(), mirror.points(world.ground.points()));
    let height = libm::round(world.ground.top(0.0, width) + SKY_M);
    toml! {
        world = { width = (width as u32), height = height, gravity = (gravity(world.sky)), time_limit = TIME_LIMIT_S }
        terrain = { water_level = (world.water_level), points = points }
        boat = boat
        look = look
        pads = (pads.collect::<Vec<_>>())
        rocks = (rocks.chain(machines).collect::<Vec<_>>())
        currents = (currents.collect::<Vec<_>>())
    }
}

/// One of the skies of the world's place. The site's seed picks it, so that it takes nothing from the random stream.
fn sky_shown(world: &WorldBuilder) -> Sky {
    use Sky::*;
    let skies = match world.sky {
        Moon => [Moon, MoonSunrise, MoonEarthlight, MoonEclipse, MoonFarSide],
        Mars if world.site.has(Hazard::Gale) => return MarsStorm,
        Mars => [Mars, MarsDawn, MarsSunset, MarsNight, Mars],
        Europa => [Europa, EuropaSunrise, EuropaGlow, EuropaAurora, EuropaSnow],
        coast => return coast,
    };
    skies[(world.site.seed % skies.len() as u64) as usize]
}

/// The keys for the craft. Its engine is sized for each world's gravity, so that it handles well on them all.
fn rocket(world: &WorldBuilder, CraftState { upgrades: craft, fuel, hull }: CraftState) -> Table {
    let (site, gravity) = (world.site, gravity(world.sky));
    let thrust = libm::round(RATED_MASS_KG * (1.5 * gravity + 9.0) * craft.thrust());
    let dry_mass = craft.dry_mass() + if site.has(Hazard::Cargo) { CARGO_KG } else { 0.0 };
    let (steering, side_thrust) = match craft.has(Upgrade::Gyro) {
        true => ("thrusters", libm::round(RATED_MASS_KG * (0.3 * gravity + 6.0) * craft.steering())),
        false => ("tilt", 500.0),
    };
    let drag = if craft.has(Upgrade::AirBrakes) { AIR_BRAKES_DRAG } else { drag(world.sky) };
    let [turn_rate, turn_accel] =
        [TURN_RATE * craft.steering().sqrt(), TURN_ACCEL * craft.steering()].map(libm::round);
    let mut landing = toml! { max_descent = (craft.max_descent()) max_drift = (craft.max_drift()) max_tilt = (craft.max_tilt()) };
    landing.extend(delivery_deck(world).map(|deck| ("route".into(), vec!["crate", deck].into())));
    toml! {
        rocket = {
            width = SIZE_M, height = SIZE_M, dry_mass = dry_mass, fuel = fuel, thrust = thrust,
            side_thrust = side_thrust, exhaust_speed = (libm::round(craft.exhaust_speed())), hull = hull,
            drag = drag, steering = steering, turn_rate = turn_rate, turn_accel = turn_accel
        }
        landing = landing
    }
}

/// The deck that the leg's load must be set down on, if it has a load.
fn delivery_deck(world: &WorldBuilder) -> Option<&'static str> {
    world.pads.last().map(|pad| pad.name).filter(|_| world.site.has(Hazard::Sling))
}

fn pickups_and_loads(world: &WorldBuilder, mirror: Mirror) -> Table {
    let gates = world.pickups.iter().map(|pickup| {
        let (name, x, y) = (pickup.name, mirror.x(pickup.at.x), tenths(pickup.at.y));
        toml! { name = name x = x y = y radius = (pickup.radius) fuel = (pickup.fuel) }
    });
    let load = delivery_deck(world)
        .map(|deck| toml! { name = "crate" x = (mirror.x(world.along(0.4))) size = 5 mass = 400 line = 20 to = deck });
    toml! {
        gates = (gates.collect::<Vec<_>>())
        loads = (load.into_iter().collect::<Vec<_>>())
    }
}

/// The keys for a start in mid-air. `None` for a leg that starts on its pad.
fn start(world: &WorldBuilder, mirror: Mirror) -> Option<Table> {
    let is_fast = world.site.has(Hazard::FastArrival);
    if world.site.distance_share >= 1.0 && !is_fast {
        return None;
    }
    let x = world.along(1.0 - world.site.distance_share);
    let floor = |from: f64, to: f64| world.ground.top(from, to).max(world.water_level);
    let is_under_a_roof = world.site.layout.place() == Destination::Cave;
    let y = match world.rock_near(x, 2.0 * SIZE_M) {
        Some([roof, _]) if is_under_a_roof => floor(x - SIZE_M, x + SIZE_M).midpoint(roof),
        rock => {
            let top =
                floor(x - 2.0 * SIZE_M, x).max(floor(x, world.goal_x)).max(rock.map_or(0.0, |[_, top]| top));
            top + 2.0 * SIZE_M + gravity(world.sky) * FALL_S * FALL_S / 2.0
        }
    };
    let speed = if is_fast { world.graded(34.0, 48.0) * world.site.distance_share.sqrt() } else { 8.0 };
    let vx = mirror.vx(speed * (world.goal_x - world.home_x).signum());
    Some(toml! { x = (mirror.x(x)) y = (tenths(y)) vx = vx })
}
