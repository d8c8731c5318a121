//! A record belongs to a challenge: the flight and the star conditions that it was set under.

use super::record_store::{day, ghost_of, land, released, reopened, resolved};
use super::*;
use crate::files::*;
use crate::modes::mission::ResolvedConfig;

const HOP: &str = "mission.seed = 1\nboat = { x = 700, speed = 0 }\nstart = { x = 690, y = 200 }\n";

fn save_mission(folders: &Folders, id: &str, text: &str) -> ResolvedConfig {
    add_own_mission(folders, id, text);
    resolved(folders, Some(id), &[], day(0))
}

fn record_of(folders: &Folders, resolved: &ResolvedConfig) -> Record {
    reopened(folders).record_to_beat(resolved.mission.as_ref().unwrap())
}

fn fly(folders: &Folders, resolved: &ResolvedConfig) -> (crate::replay::Replay, RecordUpdate) {
    land(&mut RecordStore::open(folders).0, resolved, resolved.initial_seed().unwrap())
}

/// Lists each kept best flight with its category, its mission and its score.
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
    let before = record_of(&folders, &mare);

    // The first file has the id of a landed mission and the second that of an unflown one.
    // The third is an exact copy of a built-in mission.
    let copy = crate::modes::mission::Mission::built_in_file("moon-tumble").unwrap();
    for (id, text) in [("moon-mare", HOP), ("mars-pit", &HOP.replace("690", "680")), ("moon-tumble", copy)] {
        let own = save_mission(&folders, id, text);
        assert_eq!(record_of(&folders, &own), Record::default(), "{id}");
        assert!(fly(&folders, &own).1.is_new_best, "{id}");
    }
    fs::remove_dir_all(folders.replays().join("ghosts")).unwrap();
    for _ in ["with the files", "without them"] {
        assert_eq!(CampaignProgress::new(&reopened(&folders), false).stars(), 1);
        assert_eq!(record_of(&folders, &mare), before);
        assert_eq!(ghost_of(&folders, &mare, best.seed).as_ref(), Some(&best));
        assert_eq!(bests(&folders)[0], (KeptAs::Best, "moon-mare".into(), best.verdict.score));
        _ = fs::remove_dir_all(folders.missions());
    }
}

#[test]
fn a_player_s_mission_keeps_its_record_until_its_flight_changes_and_then_gets_it_back() {
    let (_home, folders) = home();
    let first = save_mission(&folders, "first", HOP);
    let score = fly(&folders, &first).0.verdict.score;
    let record = record_of(&folders, &first);
    assert!(record.stars.landed && record.best_score == score && record.best_time.is_some());

    fs::remove_file(folders.missions().join("first.toml")).unwrap();
    let retyped =
        format!("# A comment\r\nmission.name = 'New'\r\nlook.sky = 'day'\r\n{}", HOP.replace("200", "200.0"));
    assert_eq!(record_of(&folders, &save_mission(&folders, "renamed", &retyped)), record);
    assert_eq!(bests(&folders), [(KeptAs::Best, "renamed".into(), score)]);
    let best = kept_replays(&folders).remove(1);
    assert!(find_mission_of(best.replay.as_ref().unwrap(), &folders, day(0)).is_some(), "racing it counts");

    let stars = format!("mission.third_star = {{ max_time = 5 }}\n{HOP}");
    for changed in [HOP.replace("690", "680"), HOP.replace("seed = 1", "seed = 2"), stars] {
        assert_eq!(
            record_of(&folders, &save_mission(&folders, "renamed", &changed)),
            Record::default(),
            "{changed}"
        );
        assert_eq!(bests(&folders), [(KeptAs::EarlierBest, "first".into(), score)]);
    }
    fly(&folders, &save_mission(&folders, "renamed", &HOP.replace("690", "680")));
    assert_eq!(record_of(&folders, &save_mission(&folders, "renamed", HOP)), record);
    assert!(delete_replay(&best).is_ok() && bests(&folders).len() == 1);
}

#[test]
fn a_changed_built_in_mission_keeps_its_stars_and_starts_its_best_afresh() {
    for change in ["rocket.fuel=20000", "mission.seed=77", "mission.third_star={max_time=5}"] {
        let (_home, folders) = home();
        let now = resolved(&folders, Some("drifter"), &[], day(0));
        let earlier = released(&folders, "drifter", &[change]);
        let old_best = fly(&folders, &earlier).0;
        let record = record_of(&folders, &now);
        assert_eq!((record.stars.count(), record.best_score, record.best_time), (1, 0, None), "{change}");
        let old_card = (KeptAs::EarlierBest, "drifter".into(), old_best.verdict.score);
        assert_eq!(bests(&folders), std::slice::from_ref(&old_card));
        let ghost = ghost_of(&folders, &now, now.initial_seed().unwrap());
        assert!(ghost.is_none_or(|ghost| ghost.config.has_same_flight(&now.config)), "{change}");

        let (new_best, update) = fly(&folders, &now);
        assert!(update.is_new_best && record_of(&folders, &now).best_score == new_best.verdict.score);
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
    assert!(par(&[], 0) && par(&["look.sky=day"], 0));
    assert!(!par(&[], 1) && !par(&["wind.speed=17"], 0));
}
