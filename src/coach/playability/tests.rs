use super::*;
use crate::flight::{Controls, Outcome};
use crate::pilot::{Autopilot, Pilot, fly};
use crate::random::{Random, Stream};

fn assess(pairs: &str) -> Playability {
    Playability::assess(&config(pairs), 1, None, &Budget::unlimited(), |_| {})
}

#[test]
fn the_figures_follow_the_rocket_equation() {
    let figures = |pairs, fuel| Performance::of(&config(pairs), fuel).rows().map(|(_, value)| value);
    assert_eq!(figures("", 8000.0), ["2.87", "859 m/s", "87.6 s"]);
    assert_eq!(figures("", 0.0), ["3.92", "0 m/s", "0.0 s"]);
    assert_eq!(figures("world.gravity=0", 8000.0), ["no weight", "859 m/s", "no limit"]);
    assert_eq!(figures("rocket.thrust=264870", 8000.0), ["0.90", "859 m/s", "cannot hover"]);
}

fn config(pairs: &str) -> Config {
    Config::default().with(pairs.split_whitespace()).unwrap()
}

fn proof(pairs: &str) -> Option<String> {
    proof::find(&config(pairs), 1..=5, &Budget::unlimited()).map(|proof| proof.to_string())
}

/// Returns the settings for a pad in a rock chamber whose opening is `door` metres high.
fn chamber(door: f64) -> String {
    let lintel = 100.0 + door;
    format!(
        "terrain.points=[[0,100],[1280,100]] boat.present=false pads=[{{x=700,width=80}}] start.x=300 \
         rocks=[{{points=[[500,{lintel}],[560,{lintel}],[560,300],[850,300],[850,90],[900,90],[900,340],[500,340]]}}]"
    )
}

#[test]
fn each_proof_gives_its_figures() {
    let route = "pads=[{x=500,width=60,cargo=70000}] landing.route=['pad-1','boat']";
    for (pairs, words) in [
        ("rocket.thrust=264870 start.vy=-60", "thrust is 0.9 of weight, so it comes down at"),
        ("rocket.fuel=0", "the tank is empty, so it comes down at"),
        ("rocket.fuel=200", "the tank runs dry after 25 m/s of delta-v"),
        ("rocket.ignitions=0", "never be lit"),
        ("boat.length=10", "the feet span 18 m and the boat only 10 m"),
        ("start.y=10 start.x=100", "starts on the surface"),
        ("start.y=200 start.vy=-150", "too low and fast"),
        ("world.time_limit=2", "time runs out after 2 s"),
        ("world.gravity=0 world.time_limit=5", "no gravity"),
        ("rocket.side_thrust=0 start.x=400 boat.x=1100 boat.speed=0", "cannot steer"),
        ("start.x=1200 start.vx=200", "leave the world within 0.5 s"),
        (route, "on \"pad-1\" the rocket weighs 902520 N"),
        (&format!("{route} start.on=boat rocket.fuel=0"), "the tank is empty, so the rocket cannot leave"),
        (
            "pads=[{x=500,width=60}] boat.present=false rocket.width=61",
            "the feet span 61 m and \"pad-1\" only 60 m",
        ),
        (&chamber(30.0), "rock seals off the way to \"pad-1\""),
    ] {
        assert!(proof(pairs).is_some_and(|proof| proof.contains(words)), "{pairs}: {:?}", proof(pairs));
    }
}

#[test]
fn what_might_be_landed_has_no_proof() {
    for pairs in [
        "rocket.thrust=290000",
        "rocket.fuel=0 rocket.drag=2 start.x=800 boat.x=800 boat.speed=0",
        "rocket.fuel=0 currents=[{x=640,y=100,width=900,height=300,vy=5,drag=1}]",
        "rocket.fuel=0 start.x=800 start.y=300 start.spread=210 boat.x=800",
        "start.y=200 start.vy=-150 start.speed_spread=120",
        "rocket.side_thrust=0 start.x=700 boat.x=1100",
        "boat.length=17 rocket.steering=tilt landing.max_tilt=40",
        &chamber(49.0),
    ] {
        assert_eq!(proof(pairs), None, "{pairs}");
    }
}

/// Makes a random short flight that is close to impossible, with a mix of the settings that might help a rocket.
fn marginal_config(seed: u64) -> Config {
    let mut random = Random::new(seed, Stream::Player);
    let mut pairs = vec!["start.x=800 boat.x=800".to_owned()];
    for (key, chance, low, high) in [
        ("start.y", 1.0, 90.0, 250.0),
        ("start.vy", 0.8, -70.0, 10.0),
        ("start.vx", 0.3, -15.0, 15.0),
        ("start.spread", 0.2, 0.0, 40.0),
        ("start.speed_spread", 0.2, 0.0, 20.0),
        ("rocket.fuel", 0.6, 0.0, 900.0),
        ("rocket.thrust", 0.4, 150e3, 500e3),
        ("rocket.side_thrust", 0.2, 0.0, 1e3),
        ("rocket.drag", 0.4, 0.0, 0.8),
        ("sea.wave_height", 0.4, 0.0, 12.0),
        ("wind.speed", 0.3, -10.0, 10.0),
        ("world.gravity", 0.4, 0.0, 10.0),
        ("world.time_limit", 0.3, 1.0, 8.0),
        ("landing.max_descent", 0.4, 5.0, 40.0),
    ] {
        let value = random.between(low, high);
        pairs.extend((random.between(0.0, 1.0) < chance).then(|| format!("{key}={value}")));
    }
    let extras = [
        "rocket.steering=tilt",
        "pads=[{x=800,y=75,width=200}] boat.x=1100",
        "currents=[{x=800,y=90,width=300,height=99,vy=9,drag=1}]",
    ];
    pairs.extend(extras.into_iter().filter(|_| random.between(0.0, 1.0) < 0.2).map(String::from));
    config(&pairs.join(" "))
}

#[test]
#[ignore = "long sweep"]
fn sweep_nothing_that_a_pilot_lands_has_a_proof() {
    let (mut proved, mut landed) = (0, 0);
    for seed in 0..400 {
        let config = marginal_config(seed);
        let start = Flight::new(&config, seed);
        let lands = |pilot: &mut dyn Pilot| fly(&mut start.clone(), pilot).outcome == Outcome::Landed;
        let brakes_from = |time: f64| {
            lands(&mut |flight: &Flight| {
                let is_fast = flight.approach().descent > 0.9 * config.landing.max_descent;
                Controls::new(f64::from(flight.time() >= time && is_fast), 0.0)
            })
        };
        let proof = proof::find(&config, [seed].into_iter(), &Budget::unlimited());
        let is_landed = lands(&mut Autopilot::new(&start))
            || (proof.is_some() && (0..12).any(|step| brakes_from(f64::from(step) / 3.0)));
        assert!(!(is_landed && proof.is_some()), "{seed}: {proof:?}");
        (proved, landed) = (proved + u32::from(proof.is_some()), landed + u32::from(is_landed));
    }
    assert!(proved > 60 && landed > 60, "{proved} proved and {landed} landed");
}

#[test]
#[ignore = "long sweep"]
fn sweep_nothing_that_the_planner_lands_has_a_proof() {
    let options = planner::Options::default().threads(1).budget(planner::Options::QUICK_BUDGET / 20);
    let mut landed = 0;
    for seed in 1000..1200 {
        let config = marginal_config(seed);
        let proof = proof::find(&config, [seed].into_iter(), &Budget::unlimited());
        // A few configs with no proof are planned too, to show that this budget is enough for a landing.
        if (proof.is_some() || seed % 10 == 0)
            && planner::plan(&Flight::new(&config, seed), &options).is_some()
        {
            assert_eq!(proof, None, "{seed}");
            landed += 1;
        }
    }
    assert!(landed >= 5, "{landed}");
}

#[test]
fn a_fix_is_one_that_works() {
    for pairs in
        ["rocket.thrust=264870 start.vy=-60", "rocket.fuel=200", "world.time_limit=2", "boat.length=10"]
    {
        let report = assess(pairs);
        let fixed = config(pairs).with([report.fix().unwrap()]).unwrap();
        let lands = |&seed: &u64| {
            let mut flight = Flight::new(&fixed, seed);
            let mut pilot = Autopilot::new(&flight);
            fly(&mut flight, &mut pilot).outcome == Outcome::Landed
        };
        assert!(report.grade.name() == "unplayable", "{}", report.conclusion());
        assert!((501..=520).filter(lands).count() >= 8, "{}", report.conclusion());
    }
    assert_eq!(assess("rocket.fuel=0 rocket.thrust=0").fix(), None);
}

#[test]
fn what_only_the_autopilot_lands_is_hard() {
    let conclusion = assess("landing.max_drift=0.5").conclusion();
    assert!(conclusion.starts_with("Hard") && conclusion.contains("landing.max_drift"), "{conclusion}");
}

#[test]
#[ignore = "long sweep"]
fn sweep_endless_flights_are_cut_short() {
    let report = assess("world.gravity=0 world.time_limit=3600 world.width=100000 start.y=5000");
    assert!(
        [&report.autopilot, &report.model].iter().all(|trial| (1..trial::SEEDS / 4).contains(&trial.flown()))
    );
    assert!(report.conclusion().contains("Cut short"));
}

#[test]
#[ignore = "long sweep"]
fn sweep_searches_for_a_course_that_is_not_there_count_as_work() {
    let wall = "rocks=[{points=[[600,0],[640,0],[640,5000],[600,5000]]}] start.x=400 start.y=100 boat.x=900 \
                boat.speed=0 rocket.width=2 rocket.height=2 world.time_limit=1";
    for pilot in [TestPilot::Autopilot, TestPilot::Model] {
        // Without the searches for a course, the budget would cover all 200 flights twice over.
        let flown = Trial::fly(&config(wall), pilot, 1, &Budget::of(pilot.most_work() / 5), |_| true).flown();
        assert!((1..trial::SEEDS).contains(&flown), "{flown}");
    }
}

#[test]
fn a_cancelled_assessment_flies_nothing() {
    let cancelled = Budget::new(u64::MAX, &|| false);
    assert_eq!(Playability::assess(&Config::default(), 1, None, &cancelled, |_| {}).grade, Grade::Unknown);
}

#[test]
fn a_roofed_pad_is_flown_to_and_a_sealed_one_is_proved_so() {
    let few_seeds = |door: f64| {
        let config = config(&chamber(door));
        Trial::fly(&config, TestPilot::Autopilot, 1, &Budget::unlimited(), |trial| trial.flown() < 2).landed
    };
    assert_eq!([few_seeds(130.0), few_seeds(30.0)], [2, 0]);
    assert_eq!(assess("pads=[{x=700,width=110}] boat.present=false").conclusion(), "Playable.");
}

#[test]
#[ignore = "long sweep"]
fn sweep_what_only_the_planner_lands_is_hard() {
    let drop =
        "start.x=600 start.y=388 boat.x=800 boat.speed=0 sea.wave_height=0 rocket.drag=0 rocket.fuel=1050";
    let conclusion = assess(drop).conclusion();
    assert!(conclusion.starts_with("Hard: only the planner lands it"), "{conclusion}");
}
