//! Checks the debriefs of many flights by careless pilots, on every mission of the Coast.

use super::*;

#[test]
fn every_debrief_has_one_sentence_with_a_number_and_every_rescue_lands() {
    check_debriefs(&["first-hop", "storm", "hoverslam"]);
}

#[test]
#[ignore = "long sweep"]
fn sweep_every_debrief_has_one_sentence_with_a_number_and_every_rescue_lands() {
    check_debriefs(&Chapter::Coast.ids().collect::<Vec<_>>());
}

fn check_debriefs(ids: &[&str]) {
    let (mut crashes, mut rescues) = (0, 0);
    for (seed, id) in (1..).zip(ids) {
        let config = mission(id);
        let start = Flight::new(&config, seed);
        for name in &careless::KINDS[..8] {
            let mut pilot = careless::pilot(name, &start);
            let replay = record(&config, seed, |flight| pilot.controls(flight));
            let debrief = debrief_of(&replay);
            let (advice, plot) = (&debrief.advice, &debrief.plot);
            assert!(advice.contains(|c: char| c.is_ascii_digit()) && advice.ends_with('.'), "{advice}");
            assert!(advice.len() <= 115 && !advice.contains(". ") && !advice.contains("NaN"), "{advice}");
            assert!((debrief.fuel.total() - replay.verdict.fuel_used).abs() < 1e-6, "{id} {name}");
            for line in [&plot.player, &plot.autopilot, &plot.boundary] {
                assert!(line.len() <= 200 && line.iter().all(|at| (at.height + at.descent).is_finite()));
            }

            crashes += u32::from(replay.verdict.outcome != Outcome::Landed);
            let Some(last) = debrief.last_chance else { continue };
            rescues += 1;
            assert_eq!(last.rescue.verify().0.verdict.outcome, Outcome::Landed, "{id} {name}");
            assert!((0..last.parting_tick).all(|tick| last.rescue.inputs.at(tick) == replay.inputs.at(tick)));
            for (controls, _) in last.rescue.inputs.runs() {
                let is_keyed =
                    [0.0, 0.001, 1.0].contains(&controls.throttle()) && controls.steer() % 1.0 == 0.0;
                assert!(is_keyed, "{id} {name}: {controls:?}");
            }
        }
    }
    assert!(crashes as usize >= 5 * ids.len(), "only {crashes} crashes");
    assert_eq!(rescues, crashes);
}
