//! Joins the way down to the way across, and decides when the engine lights.

use super::attitude::{steer_to, turn_time, turn_within};
use super::crossing::{Crossing, Tolerance};
use super::descent::{Descent, FAR_S};
use super::obstacles::{braking_for_edge, land_under};
use super::sight::Sight;
use crate::config::{Constants, Span, Steering};
use crate::flight::{Rocket, TICK_S};

const CRUISE_LEAN_DEG: f64 = 35.0;
const CRUISE_LEAN_TAN: f64 = 0.7;
const MOST_LEAN_TAN: f64 = 1.7;

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct Style {
    pub braking_share: f64,
    pub hardest: f64,
    pub softest: f64,
    pub reaction: f64,
}

impl Style {
    pub const EXACT: Self = Self { braking_share: 0.93, hardest: 0.98, softest: 0.35, reaction: 0.0 };
    pub const KEYED: Self = Self { braking_share: 0.85, hardest: 0.6, softest: 0.45, reaction: 0.05 };
}

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) enum Side {
    Push(f64),
    Lean(f64),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct Command {
    pub throttle: f64,
    pub side: Side,
    pub ticks: u32,
}

impl Default for Command {
    fn default() -> Self {
        Self { throttle: 0.0, side: Side::Push(0.0), ticks: 0 }
    }
}

impl Command {
    pub fn steer(&self, rocket: &Rocket, config: &Constants) -> f64 {
        match self.side {
            Side::Push(push) => push,
            Side::Lean(lean) => steer_to(lean, rocket, &config.rocket),
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::pilot) struct Guidance {
    style: Style,
    lag: f64,
    burning: bool,
    crossed_at: Option<f64>,
    touchdown_at: f64,
}

impl Guidance {
    pub fn new(config: &Constants, style: Style) -> Self {
        let lag = match config.rocket.steering {
            Steering::Thrusters => 0.0,
            Steering::Tilt => turn_time(CRUISE_LEAN_DEG, &config.rocket),
        };
        Self { style, lag, burning: false, crossed_at: None, touchdown_at: 0.0 }
    }

    pub fn plan(&mut self, sight: &Sight) -> Command {
        let (config, rocket, now) = (sight.config(), &sight.rocket, sight.clock);
        let (spec, limits, style) = (&config.rocket, &config.landing, self.style);
        let tilts = spec.steering == Steering::Tilt;
        let (gravity, drag) = (config.world.gravity, spec.drag);
        let mass = spec.dry_mass + rocket.fuel;
        let full = (spec.thrust / mass).max(1e-6);
        let (sin, cos) = rocket.axis();

        let ahead = (self.touchdown_at - now).max(0.0);
        let boat = sight.boat_in(ahead);
        let room = ((config.boat.length - spec.width) / 2.0).max(0.0);
        let offset =
            if ahead < 2.0 { (rocket.x + rocket.vx * ahead - boat.x).clamp(-room, room) } else { 0.0 };
        let end_lean = sin.clamp(-limits.max_tilt.to_radians(), limits.max_tilt.to_radians());
        let feet = rocket.y - spec.height / 2.0 - (end_lean + boat.slope).abs() * spec.width / 2.0;
        let deck_vy = boat.vy + boat.slope_rate * offset;
        let mut down = Descent {
            height: feet - boat.deck_y(boat.x + offset),
            speed: -rocket.vy,
            end_speed: style.hardest * limits.max_descent - deck_vy,
            gravity,
            drag,
        };
        let hardest = down;
        let spare = (full - gravity).max(0.02 * full);
        let burn = (down.ignition_speed(spare) - down.end_speed).max(0.0) / spare * full;
        let spent = (spec.fuel - rocket.fuel) * spec.exhaust_speed / mass;
        let left = rocket.fuel * spec.exhaust_speed / (spec.dry_mass + rocket.fuel / 2.0);
        let budget = (0.06 * (spent + burn)).min(0.3 * (left - burn)).max(0.0);
        down.end_speed -= (budget * spare / full).min((style.hardest - style.softest) * limits.max_descent);
        let mean_full = full * (1.0 + (burn.min(left) / spec.exhaust_speed / 3.0).min(0.3));
        let least = spec.min_throttle * mean_full;
        let planned = (gravity + style.braking_share * (mean_full - gravity))
            .max((least + mean_full) / 2.0)
            .min(mean_full);
        let braking = (planned - gravity).max(0.01 * full);
        let lit = rocket.throttle > 0.0;
        let last_light = rocket.ignitions_left.is_some_and(|left| left <= u32::from(!lit));
        let committed = last_light && least > gravity;

        // Sideways authority.
        let wind_push = drag * (sight.wind - rocket.vx);
        let trim = (drag * (sight.wind - boat.vx)).abs();
        let authority_at = |lift: f64| {
            let most = if tilts {
                let lift = lift.max(gravity).min(planned);
                (lift * CRUISE_LEAN_TAN + trim * 0.7)
                    .min((full * full - lift * lift).max(0.01 * full * full).sqrt())
            } else {
                spec.side_thrust / mass
            };
            (most - trim).max(0.2 * most).max(1e-6)
        };
        let cruise_authority = authority_at(gravity);

        // Obstacles.
        let reach = spec.width / 2.0 + if tilts { spec.height / 4.0 } else { 0.0 };
        let stop =
            rocket.x + rocket.vx * (self.lag / 2.0 + rocket.vx.abs() / (2.0 * authority_at(down.lift())));
        let here = Span::around(rocket.x, reach + spec.width / 4.0);
        let path = here.union(Span::around(boat.x, 0.0));
        let path = if ahead > 2.0 { path.union(Span::around(stop, reach)) } else { path };
        let over_deck = (rocket.x + rocket.vx * ahead - boat.x).abs() <= room && ahead < 2.0;
        let land = if over_deck { None } else { land_under(path, sight) };
        let hull = (!over_deck
            && (down.height < 0.0
                || (ahead > 2.0
                    && feet < sight.sea_ceiling()
                    && (rocket.x - sight.way_in(0.0).0).abs() > room)))
            .then(|| sight.sea_ceiling());
        let floor = land.or(hull);
        let mut walled = false;
        if let Some(floor) = floor
            && !committed
        {
            walled = feet < floor && (land.is_some() || down.height < 0.0);
            down.height = feet - floor - spec.width;
            down.end_speed = 0.0;
        }

        let steady = down.burn_time();
        let ticks = (steady / TICK_S / 16.0).clamp(1.0, 12.0) as u32;
        let ticks = if floor.is_some() { 12 } else { ticks };
        let step = f64::from(ticks) * TICK_S;
        let slowest = if committed { least + 0.25 * (mean_full - least) } else { 0.0 };
        let natural =
            if self.burning && (committed || down.speed > down.end_speed && down.lift() > 0.8 * planned) {
                steady
            } else {
                down.least_time(braking)
            };

        // When the crossing ends.
        let settle = 0.5 + self.lag + 2.0 * style.reaction;
        let strict = Tolerance { offset: 0.1 * room, drift: 0.1 * limits.max_drift };
        let lax = Tolerance { offset: 0.8 * room, drift: 0.8 * limits.max_drift };
        let authority_for = |time: f64| authority_at(gravity + (down.speed - down.end_speed) / time.max(0.1));
        let comfortable = |time: f64| {
            Crossing::arriving_in(time, sight).is_within(0.9 * authority_for(time), settle, strict)
        };
        let pushed = if tilts { rocket.throttle * full * sin * self.lag * sin.abs().min(0.6) } else { 0.0 };
        let possible = |time: f64| {
            Crossing::arriving_in(time, sight).faster_by(pushed).is_within(
                1.4 * authority_for(time),
                self.lag / 2.0,
                lax,
            )
        };
        let soonest = |from: f64| {
            let mut time = from;
            while time < FAR_S && !comfortable(time) {
                time += 0.1 + 0.04 * time;
            }
            time
        };
        let edge = braking_for_edge(sight, reach + spec.width / 2.0, self.lag);
        let near_edge = edge > 0.6 * cruise_authority && !over_deck;
        let waits = tilts && !self.burning;
        let to_go = match self.crossed_at.map(|at| at - now) {
            _ if waits => 0.0,
            Some(time) if !walled && possible(time.max(if floor.is_some() { 0.0 } else { natural })) => time,
            Some(time) if !walled => soonest(time.max(natural.min(2.0))),
            _ if floor.is_some() => soonest(0.0),
            _ if natural < 3.0 && possible(natural) => 0.0,
            _ => soonest(natural),
        };
        self.crossed_at = (!waits).then_some(now + to_go);

        // The engine.
        let calls_for_burn = |wait: f64| {
            let then = down.after_falling(wait);
            let lift = then.lift();
            let too_fast = then.speed > then.end_speed && lift >= planned;
            let too_soon = if tilts && to_go <= 0.0 {
                let time = then.burn_time();
                let calm = Tolerance { offset: 0.3 * room, drift: 0.3 * limits.max_drift };
                near_edge
                    || !Crossing::arriving_in(time + wait, sight).is_within(
                        0.9 * authority_for(time),
                        settle + wait,
                        calm,
                    ) && (time > 1.5 || !possible(time))
            } else {
                (tilts || to_go > natural + 0.2)
                    && then.speed > then.speed_to_last(to_go - wait)
                    && to_go > wait
            };
            too_fast || (floor.is_some() && then.height < 0.0) || (too_soon && lift >= slowest)
        };
        if !self.burning {
            self.burning = calls_for_burn(step + style.reaction) || (lit && committed);
        } else if !committed {
            let pause = if least > gravity { 0.4 } else { 1.5 };
            let crossing = tilts && (to_go > settle || near_edge);
            self.burning = (crossing && least < gravity) || calls_for_burn(pause) || calls_for_burn(0.0);
        }
        let mut lift = 0.0;
        if self.burning {
            lift = down.lift();
            if floor.is_some() && down.height < spec.width / 2.0 {
                let climb = (2.0 * 0.5 * gravity * (-down.height).max(0.0)).sqrt().min(-down.height);
                lift = gravity + (down.speed + climb) / 0.4;
            } else if !committed {
                let curve = (down.end_speed * down.end_speed + 2.0 * braking * down.height.max(0.0)).sqrt();
                let timed = if to_go > 0.3 { down.speed_to_last(to_go) } else { f64::INFINITY };
                if down.speed > timed {
                    lift = lift.max(
                        gravity - drag * down.speed
                            + (timed - down.end_speed) / to_go
                            + (down.speed - timed) / 0.5,
                    );
                } else if steady > to_go + 1.0 {
                    let eased = lift
                        - ((timed.min(curve) - down.speed) / 1.0).max(0.0)
                            * ((steady - to_go - 1.0) / 2.0).min(1.0);
                    lift = eased.max(if tilts { 0.6 } else { 0.3 } * gravity).min(lift.max(0.3 * gravity));
                }
            }
        }
        let arrival = if committed { natural } else { natural.max(to_go) };
        let arrival =
            if self.burning && steady < arrival + 1.0 && steady > arrival { steady } else { arrival };
        self.touchdown_at = now + if floor.is_some() { arrival.max(2.5) } else { arrival };

        // The push across.
        let shortest = 1.2 + 1.5 * self.lag + 4.0 * style.reaction;
        let horizon = if waits {
            steady
        } else if floor.is_some() {
            to_go
        } else {
            arrival
        };
        let horizon = (horizon - settle).max(shortest);
        let mut across = if walled {
            -rocket.vx / shortest * 3.0
        } else {
            Crossing::arriving_in(horizon, sight).acceleration()
        };
        if near_edge && across * rocket.vx.signum() > -edge {
            across = -edge * 1.2 * rocket.vx.signum();
        }
        let across = across - wind_push;

        let side;
        let mut throttle = lift / mean_full;
        if tilts {
            let upward =
                if self.burning { lift } else { down.lift() }.max(0.5 * gravity).max(least * 0.9).min(full);
            let vital = if floor.is_some() {
                lift
            } else {
                Descent { end_speed: (hardest.end_speed + down.end_speed) / 2.0, ..hardest }.lift()
            }
            .clamp(0.0, mean_full);
            let most =
                (mean_full * mean_full - vital * vital).sqrt().max(0.08 * full).min(MOST_LEAN_TAN * upward);
            let lean = libm::atan2(across.clamp(-most, most), upward).to_degrees();
            let deck_tilt = -boat.slope.to_degrees();
            let time = if floor.is_some() { FAR_S } else { arrival.min(steady) };
            let allowed = 0.6 * limits.max_tilt + 0.8 * turn_within((time - 0.15).max(0.0), spec);
            side = Side::Lean(lean.clamp(deck_tilt - allowed, deck_tilt + allowed));
            throttle = if cos > 0.1 { throttle / cos.max(0.4) } else { 0.0 };
        } else {
            side = Side::Push(across * mass / spec.side_thrust.max(1e-6));
        }
        let drops = committed
            && down.lift() < 0.9 * least
            && hardest.speed.powi(2) + 2.0 * gravity * hardest.height < hardest.end_speed.powi(2);
        let keeps_lit = (self.burning && cos > 0.1 || lit && last_light) && !drops;
        let throttle = if keeps_lit { throttle.clamp(1e-3, 1.0) } else { 0.0 };
        Command { throttle, side, ticks }
    }
}
