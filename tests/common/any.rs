//! Seeded generators of random configs, for the property tests.

use std::f64::consts::TAU;
use std::ops::Range;

use hoverslam::config::Config;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Makes proptest try the same cases on every run. Set `PROPTEST_CASES` to try more of them.
pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// A numeric key and its range.
pub struct Limits {
    pub key: String,
    pub low: f64,
    pub high: f64,
}

/// Reads each key's range from the comments of the default config file, so a new key is tested automatically. A unit
/// test checks those comments against the code.
pub fn limits() -> Vec<Limits> {
    let lines: Vec<_> = include_str!("../../assets/config.toml").lines().collect();
    let mut section = "";
    let mut found = Vec::new();
    for pair in lines.windows(2) {
        if pair[0].starts_with('[') {
            section = pair[0].trim_matches(['[', ']']);
        }
        let range: Vec<_> = pair[0].rsplit(". ").next().unwrap().split(' ').collect();
        if let [low, "to", high, ..] = range[..]
            && let (Ok(low), Ok(high)) = (low.parse(), high.parse())
            && let Some((name, _)) = pair[1].trim_start_matches("# ").split_once(" = ")
        {
            found.push(Limits { key: format!("{section}.{name}"), low, high });
        }
    }
    assert!(found.len() >= 36, "the ranges in assets/config.toml were not understood");
    found
}

/// Either end of the range, or a value of any order of magnitude inside it.
fn setting(Limits { key, low, high }: Limits) -> BoxedStrategy<String> {
    let inside = (low..high, 0..5).prop_map(move |(value, digits)| (value / 10f64.powi(digits)).max(low));
    let value = prop_oneof![Just(low), Just(high), inside.clone().prop_map(f64::ceil), inside];
    value.prop_map(move |value| format!("{key}={value}")).boxed()
}

/// Islands, ponds and cliffs, in a world of any width.
fn ground() -> impl Strategy<Value = String> {
    let point = (prop_oneof![0.0..1280.0, 0.0..20_000.0f64], prop_oneof![Just(0.0), 0.0..2000.0]);
    prop::collection::vec(point, 1..12).prop_map(|mut points: Vec<(f64, f64)>| {
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        format!("terrain.points={:?}", points.into_iter().map(<[f64; 2]>::from).collect::<Vec<_>>())
    })
}

/// Settings for about a quarter of the keys, leaving alone those that begin with one of `except`.
pub fn settings(except: &[&str]) -> impl Strategy<Value = Vec<String>> + use<> {
    let wanted = |limits: &Limits| !except.iter().any(|start| limits.key.starts_with(start));
    let numbers = limits().into_iter().filter(wanted).map(setting);
    let others = [ground().boxed(), Just("rocket.steering=tilt".to_owned()).boxed()];
    let each: Vec<_> = numbers.chain(others).map(|setting| prop::option::weighted(0.25, setting)).collect();
    each.prop_map(|settings| settings.into_iter().flatten().collect())
}

/// A jagged polygon that may be squashed to a sliver, and runs in either direction. Its corners go round its
/// middle in order, so it never crosses itself.
pub fn rock(x: Range<f64>, y: Range<f64>, most_radius: f64) -> impl Strategy<Value = Vec<[f64; 2]>> {
    let squash = || prop_oneof![3 => Just(1.0), 1 => Just(-1.0), 1 => 0.001..1.0];
    let radii = prop::collection::vec(0.1 * most_radius..most_radius, 3..24);
    (x, y, radii, 0.0..TAU, squash(), squash()).prop_map(|(x, y, radii, first, across, up)| {
        let corner = |(index, radius): (usize, &f64)| {
            let (sin, cos) = (first + TAU * index as f64 / radii.len() as f64).sin_cos();
            [x + across * radius * cos, y + up * radius * sin]
        };
        radii.iter().enumerate().map(corner).collect()
    })
}

/// Nothing, or a `motion` field to add to a rock or a pad. It may wait for the first gate.
fn motion(can_spin: bool) -> impl Strategy<Value = String> {
    let far = || prop_oneof![4 => -150.0..150.0, 1 => -3000.0..3000.0];
    (0..9, far(), far(), prop_oneof![1.0..20.0, Just(1.0)]).prop_map(move |(form, x, y, time)| match form {
        0 => format!(",motion={{by=[{x},{y}],period={}}}", 2.0 * time),
        1 => format!(",motion={{by=[{x},{y}],time={time}}}"),
        2 => format!(",motion={{by=[{x},{y}],time={time},after='gate-1'}}"),
        3 if can_spin => format!(",motion={{spin={},about=[{},{}]}}", x / 20.0, 640.0 + x, 300.0 + y),
        _ => String::new(),
    })
}

/// A route through a gate or with a load. It is several settings, a line each, which only fit together.
fn errands() -> impl Strategy<Value = String> {
    let load = (100.0..1200.0, 100.0..600.0, 0.5..30.0, prop_oneof![1.0..9000.0, Just(1e8)], 5.0..900.0);
    (load, prop::sample::select(&["boat", "pad-1"][..]), 0..3).prop_map(
        |((x, y, size, mass, line), to, form)| {
            let loads = format!("loads=[{{x={x},y={y},size={size},mass={mass},line={line},to='{to}'}}]");
            match form {
                0 => format!("landing.route=['gate-1','{to}']"),
                1 => format!("{loads}\nlanding.route=['load-1','{to}']"),
                _ => format!("{loads}\nlanding.route=['load-1','gate-1','{to}','boat']"),
            }
        },
    )
}

/// Some pads, rocks, currents, gates and loads, with a route, a deck to start on, a style of land, a hull or no boat.
pub fn furnishings() -> impl Strategy<Value = Vec<String>> {
    let list = |key: &'static str| move |items: Vec<String>| format!("{key}=[{}]", items.join(","));
    let size = || prop_oneof![Just(1.0), 20.0..120.0, 20.0..120.0];
    let load = || prop_oneof![Just(0.0), 0.0..9000.0, 0.0..9000.0, Just(1e8)];
    let pad = (60.0..1220.0, size(), prop::option::of(200.0..500.0), load(), load(), -1..3i32, motion(false))
        .prop_map(|(x, width, y, fuel, cargo, sign, motion)| {
            let (y, cargo) = (y.map_or(String::new(), |y| format!(",y={y}")), cargo * f64::from(sign.min(1)));
            format!("{{x={x},width={width},fuel={fuel},cargo={cargo},bonus=10{y}{motion}}}")
        });
    let rock =
        prop_oneof![9 => rock(0.0..1280.0, 0.0..700.0, 120.0), 1 => rock(0.0..1.0, 0.0..1.0, 99_000.0)];
    let speed = || prop_oneof![-30.0..30.0, -1000.0..1000.0];
    let current = (
        (0.0..1280.0, 0.0..700.0, 1.0..2000.0),
        speed(),
        speed(),
        prop_oneof![0.0..1.0, Just(100.0)],
        prop_oneof![Just(0.0), Just(1e-300), 0.0..20.0],
    )
        .prop_map(|((x, y, side), vx, vy, drag, period)| {
            format!(
                "{{x={x},y={y},width={side},height={side},vx={vx},vy={vy},drag={drag},period={period:e}}}"
            )
        });
    let deck =
        || prop::sample::select(&["'boat'", "'pad-1'", "'pad-1'", "'pad-2'"][..]).prop_map(String::from);
    let style = prop::sample::select(&["craters", "mesas", "ridges"][..]);
    let gate = (0.0..1280.0, 0.0..700.0, 1.0..400.0, load())
        .prop_map(|(x, y, radius, fuel)| format!("{{x={x},y={y},radius={radius},fuel={fuel}}}"));
    let each = [
        prop::collection::vec(gate, 1..4).prop_map(list("gates")).boxed(),
        prop_oneof![1.0..60.0, Just(1e4)].prop_map(|hull| format!("rocket.hull={hull}")).boxed(),
        prop::collection::vec(pad, 1..5).prop_map(list("pads")).boxed(),
        Just("boat.present=false".to_owned()).boxed(),
        prop::collection::vec(
            (rock, motion(true)).prop_map(|(points, motion)| format!("{{points={points:?}{motion}}}")),
            1..5,
        )
        .prop_map(list("rocks"))
        .boxed(),
        prop::collection::vec(current, 1..4).prop_map(list("currents")).boxed(),
        prop::collection::vec(deck(), 1..5).prop_map(list("landing.route")).boxed(),
        deck().prop_map(|deck| format!("start.on={deck}")).boxed(),
        style.prop_map(|style| format!("terrain.style={style}")).boxed(),
        errands().boxed(),
    ];
    let chances = [0.7, 0.4, 0.9, 0.3, 0.4, 0.4, 0.6, 0.5, 0.5, 0.4];
    let each: Vec<_> =
        chances.into_iter().zip(each).map(|(chance, one)| prop::option::weighted(chance, one)).collect();
    each.prop_map(|settings| settings.into_iter().flatten().collect())
}

/// Builds a valid config by applying the settings in order, and skipping any that conflicts with the earlier ones.
pub fn config_from(settings: &[String]) -> Config {
    settings.iter().fold(Config::default(), |config, setting| config.with(setting.lines()).unwrap_or(config))
}
