//! Worlds with machines, gates and loads, for the tests of the racer and the model and for the racer's benchmark.

pub struct ActionWorld {
    pub name: &'static str,
    pub text: &'static str,
    /// A flight that takes longer than this has dawdled, in seconds.
    pub brisk_s: f64,
}

pub const ACTION_WORLDS: [ActionWorld; 6] = [
    ActionWorld {
        name: "far-switch",
        text: include_str!("../samples/worlds/far-switch.toml"),
        brisk_s: 45.0,
    },
    ActionWorld { name: "pistons", text: include_str!("../samples/worlds/pistons.toml"), brisk_s: 45.0 },
    ActionWorld { name: "slalom", text: include_str!("../samples/worlds/slalom.toml"), brisk_s: 45.0 },
    ActionWorld { name: "sling", text: include_str!("../samples/worlds/sling.toml"), brisk_s: 35.0 },
    ActionWorld { name: "collapse", text: include_str!("../samples/worlds/collapse.toml"), brisk_s: 35.0 },
    ActionWorld { name: "core-run", text: include_str!("../../examples/core-run.toml"), brisk_s: 55.0 },
];
