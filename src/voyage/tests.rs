use super::site::Hazard;
use super::*;
use crate::pilot::{self, Autopilot};
#[test]
fn probe() {
    let n: u64 = std::env::var("N").unwrap().parse().unwrap();
    for place in Place::ALL {
        for &layout in place.layouts() {
            let mut line = format!("{:12}", format!("{layout:?}"));
            for (severity, hz) in [(0.0, 0), (0.6, 0), (0.6, 2), (0.9, 0)] {
                let (mut ok, mut bad, mut model, mut fuel, mut mfuel, mut time, mut work, mut q) =
                    (0, 0, 0, 0.0, 0.0, 0.0, 0, 0);
                for seed in 0..n {
                    let mut hazards: Vec<Hazard> = layout.hazards().to_vec();
                    crate::random::Random::new(seed, crate::random::Stream::Land).shuffle(&mut hazards);
                    hazards.truncate(hz);
                    let site = Site { layout, seed: seed + 100 * layout as u64, severity, way: 1.0, hazards };
                    let config = match site.config(Craft::default(), 500.0) {
                        Ok(c) => c,
                        Err(e) => {
                            if bad == 0 {
                                println!("{e}");
                            }
                            bad += 1;
                            continue;
                        }
                    };
                    if seed < 1 {
                        std::fs::write(
                            format!("/tmp/voyage/w/{layout:?}-{severity}-{hz}.toml"),
                            config.to_toml(),
                        )
                        .unwrap();
                    }
                    let mut f = Flight::new(&config, seed);
                    let mut p = Autopilot::on_keys(&f);
                    let v = pilot::fly(&mut f, &mut p);
                    if v.outcome != Outcome::Landed {
                        continue;
                    }
                    ok += 1;
                    fuel += v.fuel_used;
                    time += v.time;
                    work = work.max(p.work());
                    let mut f = Flight::new(&config, seed);
                    let mut p = PlayerModel::new(&f);
                    let v = pilot::fly(&mut f, &mut p);
                    if v.outcome == Outcome::Landed {
                        model += 1;
                        mfuel += v.fuel_used;
                        q += f.score().softness + f.score().centring;
                    }
                }
                let k = f64::from(ok.max(1));
                line += &format!(
                    "| ok{ok:2} m{model:2} {:3.0}/{:3.0}kg {:2.0}s w{:4} q{:3}",
                    fuel / k,
                    mfuel / f64::from(model.max(1)),
                    time / k,
                    work / 1000,
                    q / model.max(1)
                );
            }
            println!("{line}");
        }
    }
}
