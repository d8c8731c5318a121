//! Seeded sources of chance for the property tests.

use hoverslam::config::Config;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run. `PROPTEST_CASES` asks for more of them.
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

/// Read from the comments of the default file, which a unit test holds to the code. So a new key is tested too.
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

/// A valid config: each setting is taken if it fits with those before it.
pub fn config_from(settings: &[String]) -> Config {
    settings.iter().fold(Config::default(), |config, setting| config.with([setting]).unwrap_or(config))
}
