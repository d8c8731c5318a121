use std::thread;
use std::time::Duration;

use super::record_store::day;
use super::*;
use crate::files::{CampaignProgress, Record, Records, find_mission, list_missions, watch_own_missions};
use crate::modes::mission::{Chapter, Stars};

#[test]
fn a_watch_lists_the_missions_by_itself_and_again_after_a_save() {
    let (_home, folders) = home();
    let watch = watch_own_missions(&folders);
    let last_id = || {
        let mut looks = (0..6000).inspect(|_| thread::sleep(Duration::from_millis(10)));
        looks.find_map(|_| watch.take_update()).unwrap().unwrap().pop().map(|listing| listing.id)
    };
    assert_eq!(last_id(), None);
    add_own_mission(&folders, "mine", "");
    assert_eq!(last_id().as_deref(), Some("mine"));
}

#[test]
fn a_file_that_has_a_later_chapter_s_id_keeps_it_on_the_command_line() {
    let (_home, folders) = home();
    let id = Chapter::Moon.ids().next().unwrap();
    add_own_mission(&folders, id, "mission.name = 'Mine'");
    assert_eq!(find_mission(&folders, &id.to_uppercase(), day(0)).unwrap().name(), "Mine");

    let displaced = format!("campaign.{id}");
    assert_eq!(find_mission(&folders, &displaced, day(0)).unwrap().chapter, Some(Chapter::Moon));
    let listings = list_missions(&folders, day(0));
    assert!(listings.iter().all(|listing| listing.mission.is_ok()));
    assert_eq!([id, &displaced].map(|id| listings.iter().filter(|listing| listing.id == id).count()), [1, 1]);
}

#[test]
fn a_mission_with_a_blank_name_goes_by_its_id() {
    let (_home, folders) = home();
    for blank in ["", "  ", "\u{200b}"] {
        add_own_mission(&folders, "mine", &format!("mission.name = '{blank}'"));
        assert_eq!(find_mission(&folders, "mine", day(0)).unwrap().name(), "mine");
    }
}

/// Returns records in which each of these missions has one star.
fn landed<'a>(ids: impl IntoIterator<Item = &'a str>) -> Records {
    let record = Record { stars: Stars { landed: true, ..Stars::default() }, ..Record::default() };
    let mut records = Records::default();
    records.missions.extend(ids.into_iter().map(|id| (id.into(), record)));
    records
}

#[test]
fn one_plain_landing_after_another_leads_through_the_whole_campaign() {
    let ids: Vec<_> = Chapter::ALL.into_iter().flat_map(Chapter::ids).collect();
    for (count, id) in ids.iter().enumerate() {
        let progress = CampaignProgress::new(&landed(ids[..count].iter().copied()), false);
        assert_eq!(progress.next().id, *id);
        assert_eq!(progress.after(id).map(|entry| entry.id), ids.get(count + 1).copied());
    }
    assert_eq!(CampaignProgress::new(&landed(ids.clone()), false).next().id, ids[0], "for its other stars");
}

#[test]
fn stars_or_the_setting_open_a_chapter() {
    let after =
        |count, is_all_open| CampaignProgress::new(&landed(Chapter::Coast.ids().take(count)), is_all_open);
    assert_eq!([0, 5, 6].map(|count| after(count, false).stars_short_of(Chapter::Moon)), [6, 1, 0]);
    assert!(!after(10, false).is_open(Chapter::Mars) && after(0, true).is_open(Chapter::OpenSea));
    // While the next chapter is locked, the campaign suggests a mission that was skipped.
    assert_eq!(CampaignProgress::new(&landed(["hoverslam"]), false).next().id, "first-hop");
}
