//! Flights as they were released. Replays, par and the daily seeds all depend on these staying the same.

use hoverslam::config::{Config, Layer};
use hoverslam::flight::{Controls, Flight};
use hoverslam::pilot::{Autopilot, Pilot, PlayerModel};

use crate::case::config;

const CHANGED: &str =
    "a rule, a default or a pilot changed: released replays, par and daily seeds may differ";

/// Flies to the end, and folds every tick and the verdict into an FNV-1a hash.
fn hash(mut flight: Flight, mut pilot: impl Pilot) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |numbers: &[f64]| {
        for byte in numbers.iter().flat_map(|number| number.to_le_bytes()) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    };
    loop {
        flight.step(pilot.controls(&flight));
        let (rocket, boat) = (flight.rocket(), flight.boat());
        add(&[rocket.x, rocket.y, rocket.vx, rocket.vy, rocket.tilt, rocket.fuel, boat.x, boat.y]);
        if let Some(end) = flight.verdict() {
            add(&[end.time, end.descent, end.drift, end.fuel_used, end.score.into()]);
            return hash;
        }
    }
}

/// One hash for the landing phases of seeds 1 to 5.
fn hash_of_seeds<P: Pilot>(config: &Config, pilot: impl Fn(&Flight) -> P) -> u64 {
    (1..=5).fold(0, |all: u64, seed| {
        let mut flight = Flight::new(config, seed);
        flight.skip_boost();
        let pilot = pilot(&flight);
        all.rotate_left(7) ^ hash(flight, pilot)
    })
}

/// Works every control in turn, whatever the rocket does.
fn script(flight: &Flight) -> Controls {
    let beat = flight.landing_tick() / 40;
    Controls::new(f64::from(beat % 3) * 0.2, [1.0, -1.0, -1.0, 1.0][beat as usize % 4])
}

#[test]
fn each_steering_flies_as_released() {
    // The script from lift-off, the autopilot, the autopilot on keys, and the model of a player.
    let released = [
        (
            "thrusters",
            [0xb6ec_b768_2d53_8096, 0x57ca_3754_be29_9098, 0xb85e_61ae_d4c7_88a4, 0xf402_78b1_73d0_7d41],
        ),
        (
            "tilt",
            [0x2b86_af45_9921_dc95, 0xc6d4_b76c_661c_1227, 0x9a13_962d_a567_d98d, 0x289a_2035_8955_599e],
        ),
    ];
    for (steering, hashes) in released {
        let config =
            config(&format!("rocket.steering={steering} wind.speed=-6 wind.gusts=8 sea.wave_height=3"));
        let flown = [
            hash(Flight::new(&config, 7), script),
            hash_of_seeds(&config, Autopilot::new),
            hash_of_seeds(&config, Autopilot::on_keys),
            hash_of_seeds(&config, PlayerModel::new),
        ];
        assert_eq!(flown, hashes, "{steering}: {CHANGED}");
    }
}

#[test]
fn each_mission_flies_as_released() {
    // The autopilot, and the model of a player.
    let released = [
        ("first-hop", [0xbb51_f204_9b72_be6e, 0xdc43_7daf_7d31_8f09]),
        ("drifter", [0xbdf8_8267_bb90_056e, 0xb0dd_e8c4_8c5e_519c]),
        ("crosswind", [0x6afb_d89e_1c2d_ded7, 0x1496_274a_2fbb_2b86]),
        ("swell", [0xb357_7841_af9e_ee93, 0x7b96_5fb1_0e2f_4464]),
        ("cliffs", [0xf17b_811b_f969_9515, 0xca7c_9368_e118_d8c1]),
        ("fumes", [0xaa6c_db3e_d86b_7c1f, 0xc530_7fa0_8b01_beca]),
        ("night", [0x8b3f_1bd2_89c6_f9bb, 0xae6b_9481_fa06_6300]),
        ("storm", [0x6e31_a222_dd47_9987, 0xc992_2c6c_593a_29e5]),
        ("titan", [0x8c6d_d356_690a_49a6, 0x55d4_62f5_23a2_4e7a]),
        ("hoverslam", [0x9997_1ebb_39c2_9ff9, 0xa3bd_f745_edc6_4af4]),
    ];
    for (id, hashes) in released {
        let file = format!("{}/assets/missions/{id}.toml", env!("CARGO_MANIFEST_DIR"));
        let config = Config::resolve([Layer::read(file.as_ref()).unwrap()]).unwrap();
        let flown = [hash_of_seeds(&config, Autopilot::new), hash_of_seeds(&config, PlayerModel::new)];
        assert_eq!(flown, hashes, "{id}: {CHANGED}");
    }
}
