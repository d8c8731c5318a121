//! The world of a leg, as an ordinary config. It is the same for a site on every machine.

mod canyon;
mod cave;
mod coast;
mod craters;
mod draft;
mod ground;

use toml::{Table, Value, toml};

use super::craft::{Craft, SIZE_M};
use super::site::{Hazard, Layout, Place, Site};
use crate::config::{Config, ConfigError, Layer, Sky};
use draft::Draft;

/// The mass that the engine is set for: the new craft with its tank half full, kg.
const RATED_MASS_KG: f64 = 2300.0;
const CARGO_KG: f64 = 500.0;
const TIME_LIMIT_S: f64 = 600.0;
/// The sky that is shown over the highest ground, m.
const SKY_M: f64 = 100.0;
/// A start in mid-air has this long before a free fall would touch anything, where there is no roof, s.
const FALL_S: f64 = 4.0;

/// m/s².
fn gravity(sky: Sky) -> f64 {
    match sky {
        Sky::Moon => 1.62,
        Sky::Mars => 3.71,
        Sky::Europa => 1.31,
        Sky::Titan => 1.35,
        _ => 9.81,
    }
}

/// 1/s.
fn drag(sky: Sky) -> f64 {
    match sky {
        Sky::Moon | Sky::Europa => 0.0,
        Sky::Mars => 0.03,
        Sky::Titan => 0.1,
        _ => 0.06,
    }
}

impl Site {
    /// The flight to this site, for a craft with so much fuel. An error means that the shapes do not fit together.
    pub fn config(&self, craft: Craft, fuel: f64) -> Result<Config, ConfigError> {
        let mut draft = Draft::new(self);
        let lay_out = match self.layout {
            Layout::OpenSea => coast::open_sea,
            Layout::Cove => coast::cove,
            Layout::SeaStack => coast::sea_stack,
            Layout::Rig => coast::rig,
            Layout::SeaCave => coast::sea_cave,
            Layout::CraterField => craters::crater_field,
            Layout::Basin => craters::basin,
            Layout::Summit => craters::summit,
            Layout::IceField => craters::ice_field,
            Layout::Gorge => canyon::gorge,
            Layout::Ledge => canyon::ledge,
            Layout::Butte => canyon::butte,
            Layout::Hoodoos => canyon::hoodoos,
            Layout::Tunnel => |draft: &mut Draft| cave::tunnel(draft, Sky::Europa),
            Layout::LavaTube => |draft: &mut Draft| cave::tunnel(draft, Sky::Moon),
            Layout::Cavern => |draft: &mut Draft| cave::tunnel(draft, Sky::Mars),
            Layout::Switchback => cave::switchback,
            Layout::HiddenLake => cave::hidden_lake,
            Layout::WayOut => cave::way_out,
        };
        lay_out(&mut draft);
        // A coast's far hills are drawn on the left, so its land stays there.
        let is_mirrored = self.layout.place() != Place::Coast && draft.random.chance(0.5);
        let mirror = Mirror(is_mirrored.then(|| draft.ground.width()));
        let start = start(&draft, mirror);
        let mut table = weather(&mut draft);
        table.extend(shapes(&draft, mirror, start.is_none()));
        table.extend(rocket(&draft, craft, fuel));
        let (name, briefing, home) = (self.name(), self.briefing(), Draft::HOME);
        table.insert("start".into(), start.unwrap_or(toml! { on = home }).into());
        table.insert("mission".into(), toml! { name = name briefing = briefing }.into());
        Config::resolve([Layer::from_table("a voyage's leg", &table)?])
    }
}

/// The width of a world that is turned left for right.
#[derive(Clone, Copy)]
struct Mirror(Option<f64>);

impl Mirror {
    fn x(self, x: f64) -> f64 {
        tenths(self.0.map_or(x, |width| width - x))
    }

    fn vx(self, vx: f64) -> f64 {
        tenths(if self.0.is_some() { -vx } else { vx })
    }

    fn points(self, points: impl Iterator<Item = [f64; 2]>) -> Vec<Vec<f64>> {
        let mut points: Vec<_> = points.map(|[x, y]| vec![self.x(x), tenths(y)]).collect();
        if self.0.is_some() {
            points.reverse();
        }
        points
    }
}

/// Round values keep a saved leg short.
fn tenths(value: f64) -> f64 {
    libm::round(10.0 * value) / 10.0 + 0.0
}

fn weather(draft: &mut Draft) -> Table {
    let has_wind = drag(draft.sky) > 0.0;
    let strength = if has_wind { draft.graded(2.0, 7.0) * draft.factor(Hazard::Gale, 2.4) } else { 0.0 };
    let strength = if draft.sky == Sky::Titan { strength / 3.0 } else { strength };
    let (speed, gusts) =
        (tenths(strength * draft.between(0.6, 1.0) * draft.random.sign()), tenths(0.6 * strength));
    let waves = match draft.site.layout.place() {
        Place::Coast => tenths(draft.graded(0.6, 1.8) * draft.factor(Hazard::Swell, 2.0)),
        _ => 0.5,
    };
    toml! {
        wind = { speed = speed, gusts = gusts }
        sea = { wave_height = waves, wave_period = 8 }
    }
}

/// A leg that starts in mid-air has no pad to start from, since any deck would end it.
fn shapes(draft: &Draft, mirror: Mirror, has_home: bool) -> Table {
    let pads = draft.pads.iter().filter(|pad| has_home || pad.name != Draft::HOME).map(|pad| {
        let (name, x, width, bonus) = (pad.name, mirror.x(pad.x), tenths(pad.width), pad.bonus);
        let mut table = toml! { name = name x = x width = width bonus = bonus };
        table.extend(pad.y.map(|y| ("y".into(), tenths(y).into())));
        table
    });
    let rocks = draft.rocks.iter().map(|rock| toml! { points = (mirror.points(rock.iter().copied())) });
    let currents = draft.currents.iter().map(|current| {
        let ([x, y], [width, height], [vx, vy]) =
            (current.middle, current.size.map(tenths), current.velocity);
        toml! {
            x = (mirror.x(x)) y = (tenths(y)) width = width height = height
            vx = (mirror.vx(vx)) vy = (tenths(vy)) drag = (current.drag) period = (tenths(current.period))
        }
    });
    let boat = draft.boat.as_ref().map_or(toml! { present = false }, |boat| {
        toml! { x = (mirror.x(draft.goal_x)) length = (tenths(boat.length)) speed = (mirror.vx(boat.speed)) deck_height = 2.5 }
    });
    let mut look = toml! { craft = "hopper" };
    look.extend(Value::try_from(draft.sky).ok().map(|sky| ("sky".into(), sky)));
    look.extend(
        draft.boat.as_ref().and_then(|boat| Some(("vessel".into(), Value::try_from(boat.vessel).ok()?))),
    );
    let (width, points) = (draft.ground.width(), mirror.points(draft.ground.points()));
    let height = libm::round(draft.ground.top(0.0, width) + SKY_M);
    toml! {
        world = { width = (width as u32), height = height, gravity = (gravity(draft.sky)), time_limit = TIME_LIMIT_S }
        terrain = { water_level = (draft.water_level), points = points }
        boat = boat
        look = look
        pads = (pads.collect::<Vec<_>>())
        rocks = (rocks.collect::<Vec<_>>())
        currents = (currents.collect::<Vec<_>>())
    }
}

/// The engine is set for each world's gravity, so that one craft handles well on them all.
fn rocket(draft: &Draft, craft: Craft, fuel: f64) -> Table {
    let (site, gravity) = (draft.site, gravity(draft.sky));
    let thrust = libm::round(RATED_MASS_KG * (1.85 * gravity + 2.6) * craft.thrust());
    let side_thrust = libm::round(RATED_MASS_KG * (0.36 * gravity + 1.9) * craft.side_thrust());
    let dry_mass = craft.dry_mass() + if site.has(Hazard::Cargo) { CARGO_KG } else { 0.0 };
    let (steering, side_thrust) =
        if site.has(Hazard::Tilt) { ("tilt", side_thrust / 10.0) } else { ("thrusters", side_thrust) };
    toml! {
        rocket = {
            width = SIZE_M, height = SIZE_M, dry_mass = dry_mass, fuel = fuel, thrust = thrust,
            side_thrust = side_thrust, exhaust_speed = (libm::round(craft.exhaust_speed())),
            drag = (drag(draft.sky)), steering = steering
        }
        landing = { max_descent = (craft.max_descent()), max_drift = (craft.max_drift()) }
    }
}

/// `None` for a leg that starts on its pad.
fn start(draft: &Draft, mirror: Mirror) -> Option<Table> {
    let is_fast = draft.site.has(Hazard::FastArrival);
    if draft.site.way >= 1.0 && !is_fast {
        return None;
    }
    let x = draft.along(1.0 - draft.site.way);
    let floor = |from: f64, to: f64| draft.ground.top(from, to).max(draft.water_level);
    let is_under_a_roof = draft.site.layout.place() == Place::Cave;
    let y = match draft.rock_near(x, 2.0 * SIZE_M) {
        Some([roof, _]) if is_under_a_roof => floor(x - SIZE_M, x + SIZE_M).midpoint(roof),
        rock => {
            let top =
                floor(x - 2.0 * SIZE_M, x).max(floor(x, draft.goal_x)).max(rock.map_or(0.0, |[_, top]| top));
            top + 2.0 * SIZE_M + gravity(draft.sky) * FALL_S * FALL_S / 2.0
        }
    };
    let speed = if is_fast { draft.graded(17.0, 26.0) * draft.site.way.sqrt() } else { 3.0 };
    let vx = mirror.vx(speed * (draft.goal_x - draft.home_x).signum());
    Some(toml! { x = (mirror.x(x)) y = (tenths(y)) vx = vx })
}
