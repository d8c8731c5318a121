//! A record belongs to the flight and the stars that it was set on.

use std::fs;

use super::home;
use super::record_store::{day, land, released, reopened, resolved};
use crate::files::*;
use crate::modes::mission::ResolvedConfig;
use crate::replay::FlownBy;

const HOP: &str = "mission.seed = 1\nboat = { x = 700, speed = 0 }\nstart = { x = 690, y = 200 }\n";

fn save(folders: &Folders, id: &str, text: &str) -> ResolvedConfig {
    fs::create_dir_all(folders.missions()).unwrap();
    fs::write(folders.missions().join(format!("{id}.toml")), text).unwrap();
    resolved(folders, Some(id), &[], day(0))
}

fn standing(folders: &Folders, resolved: &ResolvedConfig) -> Record {
    reopened(folders).record_to_beat(resolved.mission.as_ref().unwrap())
}

fn fly(folders: &Folders, resolved: &ResolvedConfig) -> (crate::replay::Replay, RecordUpdate) {
    land(&mut RecordStore::open(folders).0, resolved, resolved.initial_seed().unwrap(), FlownBy::PLAYER)
}

/// Each kept best: how it is listed, its mission and its score.
fn bests(folders: &Folders) -> Vec<(KeptAs, String, u32)> {
    let kept = kept_replays(folders).into_iter().filter(|kept| kept.kept_as != KeptAs::Last);
    kept.map(|kept| (kept.kept_as, kept.replay.unwrap()))
        .map(|(kept_as, replay)| (kept_as, replay.mission.unwrap(), replay.verdict.score))
        .collect()
}

#[test]
fn a_player_s_file_cannot_touch_the_campaign_s_record_best_or_ghost() {
    let (_home, folders) = home();
    let mare = resolved(&folders, Some("moon-mare"), &[], day(0));
    let (best, _) = fly(&folders, &mare);
    let before = standing(&folders, &mare);

    // One takes the id of a landed mission, one that of an unflown one, and one is a built-in mission itself.
    let copy = crate::modes::mission::Mission::built_in_file("moon-tumble").unwrap();
    for (id, text) in [("moon-mare", HOP), ("mars-pit", &HOP.replace("690", "680")), ("moon-tumble", copy)] {
        let own = save(&folders, id, text);
        assert_eq!(standing(&folders, &own), Record::default(), "{id}");
        assert!(fly(&folders, &own).1.is_new_best, "{id}");
    }
    fs::remove_dir_all(folders.replays().join("ghosts")).unwrap();
    for _ in ["with the files", "without them"] {
        assert_eq!(
            (CampaignProgress::new(&reopened(&folders), false).stars(), standing(&folders, &mare)),
            (1, before)
        );
        assert_eq!(
            find_ghost(&folders, &mare.config, best.seed, mare.mission.as_ref()).as_ref(),
            Some(&best)
        );
        assert_eq!(bests(&folders)[0], (KeptAs::Best, "moon-mare".into(), best.verdict.score));
        _ = fs::remove_dir_all(folders.missions());
    }
}

#[test]
fn a_player_s_mission_keeps_its_record_until_its_flight_changes_and_then_gets_it_back() {
    let (_home, folders) = home();
    let first = save(&folders, "first", HOP);
    let score = fly(&folders, &first).0.verdict.score;
    let record = standing(&folders, &first);
    assert!(record.stars.landed && record.best_score == score && record.best_time.is_some());

    fs::remove_file(folders.missions().join("first.toml")).unwrap();
    let retyped =
        format!("# A comment\r\nmission.name = 'New'\r\nlook.sky = 'day'\r\n{}", HOP.replace("200", "200.0"));
    assert_eq!(standing(&folders, &save(&folders, "renamed", &retyped)), record);
    assert_eq!(bests(&folders), [(KeptAs::Best, "renamed".into(), score)]);
    let best = kept_replays(&folders).remove(1);
    assert!(find_mission_of(best.replay.as_ref().unwrap(), &folders, day(0)).is_some(), "racing it counts");

    let stars = format!("mission.third_star = {{ max_time = 5 }}\n{HOP}");
    for changed in [HOP.replace("690", "680"), HOP.replace("seed = 1", "seed = 2"), stars] {
        assert_eq!(standing(&folders, &save(&folders, "renamed", &changed)), Record::default(), "{changed}");
        assert_eq!(bests(&folders), [(KeptAs::EarlierBest, "first".into(), score)]);
    }
    fly(&folders, &save(&folders, "renamed", &HOP.replace("690", "680")));
    assert_eq!(standing(&folders, &save(&folders, "renamed", HOP)), record);
    assert!(delete_replay(&best).is_ok() && bests(&folders).len() == 1);
}

#[test]
fn a_changed_built_in_mission_keeps_its_stars_and_starts_its_best_afresh() {
    for change in ["rocket.fuel=20000", "mission.seed=77", "mission.third_star={max_time=5}"] {
        let (_home, folders) = home();
        let now = resolved(&folders, Some("drifter"), &[], day(0));
        let earlier = released(&folders, "drifter", &[change]);
        let old_best = fly(&folders, &earlier).0;
        let record = standing(&folders, &now);
        assert_eq!((record.stars.count(), record.best_score, record.best_time), (1, 0, None), "{change}");
        let old_card = (KeptAs::EarlierBest, "drifter".into(), old_best.verdict.score);
        assert_eq!(bests(&folders), std::slice::from_ref(&old_card));
        let ghost = find_ghost(&folders, &now.config, now.initial_seed().unwrap(), now.mission.as_ref());
        assert!(ghost.is_none_or(|ghost| ghost.config.has_same_flight(&now.config)), "{change}");

        let (new_best, filed) = fly(&folders, &now);
        assert!(filed.is_new_best && standing(&folders, &now).best_score == new_best.verdict.score);
        assert_eq!(bests(&folders), [(KeptAs::Best, "drifter".into(), new_best.verdict.score), old_card]);
    }
}

#[test]
fn a_mission_of_the_campaign_has_its_par_as_data_only_on_its_own_flight() {
    let (_home, folders) = home();
    let par = |pairs, other_seed: u64| {
        let resolved = resolved(&folders, Some("drifter"), pairs, day(0));
        resolved.stored_par(resolved.initial_seed().unwrap() + other_seed).is_some()
    };
    assert_eq!(
        [par(&[], 0), par(&["look.sky=day"], 0), par(&[], 1), par(&["wind.speed=17"], 0)],
        [true, true, false, false]
    );
}
