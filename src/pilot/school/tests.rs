use super::*;
use crate::budget::Budget;
use crate::config::Config;
use crate::flight::Flight;
use crate::pilot;
use crate::pilot::learning::Episode;

fn test_flight(config: &Config, seed: u64, network: &Network) -> TestFlight {
    TestFlight::new(Episode::new(config, seed)).flown_by(network, &Budget::unlimited()).unwrap()
}

fn breeder(pairs: &[&str]) -> Breeder {
    Breeder::new(&Config::default().with(pairs).unwrap(), None, 1, Some(1)).unwrap()
}

#[test]
fn random_pupils_crash_and_their_heirs_land() {
    let mut breeder = breeder(&["start.y=200", "start.x=700", "boat.x=760"]);
    let breeding = BreedingSettings { population: 30, ..BreedingSettings::DEFAULT };
    let run: Vec<_> = (0..12).map(|_| breeder.next(breeding, &|| true).unwrap()).collect();
    assert!(run[0].landed < 0.1 && run[11].landed > 0.3, "{} to {}", run[0].landed, run[11].landed);
    assert!(run.is_sorted_by_key(|generation| generation.champion.landed));
    assert!(breeder.next(breeding, &|| false).is_none());
}

#[test]
fn a_champion_flies_from_its_file_as_it_did_in_school() {
    let champion = Champion::from_json(include_str!("../../../tests/samples/champion-1.json")).unwrap();
    assert_eq!(Champion::from_json(&champion.to_json()).as_ref(), Ok(&champion));
    let config = Config::default();
    let test = test_flight(&config, 3, &champion.network);
    let verdict = pilot::fly(&mut Flight::new(&config, 3), &mut *champion.network.pilot());
    assert_eq!(test.flight().verdict(), Some(verdict));
    // Saved champions depend on the features and the network. If this score changes, raise the file's version.
    assert_eq!(verdict.score, 1764);
}

#[test]
fn a_pupil_that_will_not_leave_the_deck_is_given_up() {
    let config = Config::default().with(["pads=[{x=600,width=60}]", "start.on=boat"]).unwrap();
    let test = test_flight(&config, 1, &Network([0.0; network::WEIGHTS]));
    assert!(test.flight().time() < 4.0 && test.reward < -300.0 && !test.has_landed());
}

#[test]
fn a_class_that_starts_on_a_deck_learns_to_leave_it() {
    let pairs = ["pads=[{x=600,width=60}]", "start.on=boat"];
    let (mut breeder, breeding) =
        (breeder(&pairs), BreedingSettings { population: 20, ..BreedingSettings::DEFAULT });
    let run = (0..8).map(|_| breeder.next(breeding, &|| true).unwrap());
    let network = run.last().unwrap().champion.network;
    let test = test_flight(&Config::default().with(pairs).unwrap(), 1, &network);
    assert!(test.flight().rocket().standing.is_none());
}
