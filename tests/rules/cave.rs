//! Seeded worlds to fly through: a maze of tunnels and shafts in solid rock, with a route of pads in it.

use std::fmt::Write;

use hoverslam::config::Config;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::support::parse_config;

struct Dice(Pcg32);

impl Dice {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / 2_f64.powi(32)
    }

    fn below(&mut self, count: usize) -> usize {
        self.between(0.0, count as f64) as usize
    }

    fn chance(&mut self, chance: f64) -> bool {
        self.between(0.0, 1.0) < chance
    }
}

/// A column and a row of the maze. Row 0 lies on the ground.
type Cell = [usize; 2];

/// Chambers on an uneven grid, with the walls taken out along a random tree.
struct Maze {
    /// The positions of the walls' centre lines, in metres.
    xs: Vec<f64>,
    ys: Vec<f64>,
    /// The pairs of chambers that are joined, the lesser first.
    doors: Vec<[Cell; 2]>,
    /// Half a wall's thickness, and the furthest that its face juts out, in metres.
    wall: f64,
    jut: f64,
}

impl Maze {
    /// `size` is the craft's longer side. A passage is 2.4 to 8 times as wide.
    fn new(dice: &mut Dice, size: f64) -> Self {
        let (columns, rows) = (3 + dice.below(3), 2 + dice.below(2));
        let (wall, jut) = (size * dice.between(0.3, 1.0), size * 0.55);
        let mut lines = |count: usize| {
            let mut lines = vec![20.0];
            (0..count)
                .for_each(|index| lines.push(lines[index] + 2.0 * wall + size * dice.between(3.5, 8.0)));
            lines
        };
        let (xs, ys) = (lines(columns), lines(rows));
        let (mut trail, mut seen, mut doors) = (vec![[0_usize, 0]], vec![[0, 0]], Vec::new());
        while let Some(&[x, y]) = trail.last() {
            let mut next = vec![[x + 1, y], [x, y + 1], [x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]];
            next.retain(|cell| cell[0] < columns && cell[1] < rows && !seen.contains(cell));
            if next.is_empty() {
                trail.pop();
                continue;
            }
            let cell = next[dice.below(next.len())];
            doors.push([cell.min([x, y]), cell.max([x, y])]);
            seen.push(cell);
            trail.push(cell);
        }
        Self { xs, ys, doors, wall, jut }
    }

    fn cells(&self) -> Vec<Cell> {
        (0..self.xs.len() - 1).flat_map(|x| (0..self.ys.len() - 1).map(move |y| [x, y])).collect()
    }

    /// Every wall but the floor, as a jagged polygon. Some of the roof is left open to the sky.
    fn rocks(&self, dice: &mut Dice) -> Vec<Vec<[f64; 2]>> {
        let mut rocks = Vec::new();
        for [x, y] in self.cells() {
            let ([left, right], [bottom, top]) = ([self.xs[x], self.xs[x + 1]], [self.ys[y], self.ys[y + 1]]);
            if !self.doors.contains(&[[x, y], [x, y + 1]]) && (y + 2 < self.ys.len() || dice.chance(0.85)) {
                rocks.push(self.slab(dice, left, right, top));
            }
            let is_walled = !self.doors.contains(&[[x, y], [x + 1, y]]);
            for side in [(x == 0).then_some(left), is_walled.then_some(right)].into_iter().flatten() {
                rocks.push(self.slab(dice, bottom, top, side).into_iter().map(|[y, x]| [x, y]).collect());
            }
        }
        rocks
    }

    fn slab(&self, dice: &mut Dice, from: f64, to: f64, level: f64) -> Vec<[f64; 2]> {
        let along = |step: u32| from - self.wall + (to - from + 2.0 * self.wall) * f64::from(step) / 5.0;
        let faces = (0..=5).map(|step| (step, -1.0)).chain((0..=5).rev().map(|step| (step, 1.0)));
        faces
            .map(|(step, side)| [along(step), level + side * (self.wall + dice.between(0.0, self.jut))])
            .collect()
    }

    fn middle(&self, [x, y]: Cell) -> [f64; 2] {
        [self.xs[x].midpoint(self.xs[x + 1]), self.ys[y].midpoint(self.ys[y + 1])]
    }
}

/// A cave with one to three stops and fuel to spare. Even seeds steer by thrusters, and odd ones by tilt.
pub fn cave(seed: u64) -> Config {
    let dice = &mut Dice(Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), 13));
    let width = dice.between(4.0, 18.0);
    let height = width * dice.between(0.7, 2.0);
    let size = width.max(height);
    let maze = Maze::new(dice, size);
    let (gravity, dry) = (dice.between(1.2, 9.81), 1000.0);
    let (fuel, most_cargo) = (600.0, dice.between(0.0, 600.0));
    let weight = (dry + fuel + most_cargo) * gravity;
    let drag = if dice.chance(0.5) { 0.0 } else { dice.between(0.01, 0.1) };

    let mut text = format!(
        "world = {{ width = {}, gravity = {gravity}, time_limit = 900 }}
        terrain = {{ water_level = 0, points = [[0, 20], [10, 20]] }}
        boat = {{ present = false }}
        wind = {{ speed = {}, gusts = {} }}
        start = {{ on = 'pad-1' }}
        [rocket]
        width = {width}\nheight = {height}\ndry_mass = {dry}\nfuel = {fuel}\ndrag = {drag}
        steering = '{}'\nthrust = {}\nside_thrust = {}\nexhaust_speed = {}\nturn_rate = {}\nturn_accel = {}\n",
        (maze.xs[maze.xs.len() - 1] + 20.0) as u32,
        dice.between(-1.0, 1.0) * gravity,
        dice.between(0.0, 0.5) * gravity,
        ["thrusters", "tilt"][seed as usize % 2],
        weight * dice.between(1.3, 3.5),
        weight * dice.between(0.25, 1.0),
        // This exhaust speed makes the fuel last for ten minutes of hovering.
        gravity * 2000.0,
        dice.between(25.0, 90.0),
        dice.between(40.0, 250.0),
    );

    // A pad lies over a chamber's floor, or juts from its wall as a ledge.
    let mut floored = maze.cells();
    floored.retain(|&[x, y]| y == 0 || !maze.doors.contains(&[[x, y - 1], [x, y]]));
    let stops = 1 + dice.below(3.min(floored.len() - 1));
    let route: Vec<_> = (0..stops).map(|stop| format!("pad-{}", stop + 2)).collect();
    let (descent, drift) = (dice.between(3.0, 8.0), dice.between(2.0, 5.0));
    writeln!(text, "[landing]\nroute = {route:?}\nmax_descent = {descent}\nmax_drift = {drift}").unwrap();
    for _ in 0..=stops {
        let cell @ [x, y] = floored.swap_remove(dice.below(floored.len()));
        let clear = maze.xs[x + 1] - maze.xs[x] - 2.0 * (maze.wall + maze.jut);
        let length = (width * dice.between(1.8, 4.0)).min(clear);
        let middle = maze.middle(cell)[0] + dice.between(-0.5, 0.5) * (clear - length);
        let top = maze.ys[y] + maze.wall + maze.jut + 1.0;
        let cargo = most_cargo * dice.between(-0.15, 1.0 / stops as f64);
        writeln!(text, "[[pads]]\nx = {middle}\ny = {top}\nwidth = {length}\ncargo = {cargo}").unwrap();
    }
    for points in maze.rocks(dice) {
        writeln!(text, "[[rocks]]\npoints = {points:?}").unwrap();
    }
    // A current pushes a still craft by up to 30% of its weight across, and 25% of it down or 70% up.
    for _ in 0..dice.below(4) {
        let [x, y] = maze.middle(maze.cells()[dice.below(maze.cells().len())]);
        let (grip, period) =
            (dice.between(0.1, 0.4), if dice.chance(0.5) { dice.between(4.0, 12.0) } else { 0.0 });
        let [vx, vy] =
            [dice.between(-0.3, 0.3), dice.between(-0.25, 0.7)].map(|fraction| fraction * gravity / grip);
        let [wide, high] = [dice.between(2.0, 5.0) * size, dice.between(3.0, 8.0) * size];
        writeln!(text, "[[currents]]\nx = {x}\ny = {y}\nwidth = {wide}\nheight = {high}").unwrap();
        writeln!(text, "vx = {vx}\nvy = {vy}\ndrag = {grip}\nperiod = {period}").unwrap();
    }
    parse_config(&text)
}
