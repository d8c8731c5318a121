use std::time::Duration;
use std::{fs, thread};

use super::home;
use super::record_store::day;
use crate::mission::{Chapter, Stars};
use crate::store::{Progress, Record, Records, find_mission, list_missions, watch_own_missions};

#[test]
fn a_watch_lists_the_missions_by_itself_and_again_after_a_save() {
    let (_home, folders) = home();
    let watch = watch_own_missions(&folders);
    let last_id = || {
        let mut looks = (0..6000).inspect(|_| thread::sleep(Duration::from_millis(10)));
        looks.find_map(|_| watch.news()).unwrap().unwrap().pop().map(|listing| listing.id)
    };
    assert_eq!(last_id(), None);
    fs::create_dir(folders.missions()).unwrap();
    fs::write(folders.missions().join("mine.toml"), "").unwrap();
    assert_eq!(last_id().as_deref(), Some("mine"));
}

#[test]
fn a_file_that_has_a_later_chapter_s_id_keeps_it_and_its_record() {
    let (_home, folders) = home();
    let id = Chapter::Moon.ids().next().unwrap();
    fs::create_dir(folders.missions()).unwrap();
    let file = folders.missions().join(format!("{id}.toml"));
    fs::write(&file, "mission.name = 'Mine'").unwrap();
    assert_eq!(find_mission(&folders, &id.to_uppercase(), day(0)).unwrap().name(), "Mine");

    let displaced = format!("campaign.{id}");
    let records = landed([id, &displaced]);
    let progress = Progress::new(&landed([id]), &folders, false);
    let entry = progress.entries_in(Chapter::Moon).next().unwrap();
    assert_eq!((&entry.id, progress.stars()), (&displaced, 0));
    assert_eq!(find_mission(&folders, &entry.id, day(0)).unwrap().chapter, Some(Chapter::Moon));
    let listings = list_missions(&folders, day(0));
    assert!(listings.iter().all(|listing| listing.mission.is_ok()));
    assert_eq!(listings.iter().filter(|listing| listing.id == id).count(), 1);
    assert_eq!(Progress::new(&records, &folders, false).stars(), 1);

    fs::remove_file(file).unwrap();
    assert_eq!(Progress::new(&landed([&*displaced]), &folders, false).stars(), 1);
}

/// One star on each.
fn landed<'a>(ids: impl IntoIterator<Item = &'a str>) -> Records {
    let record = Record { stars: Stars { landed: true, ..Stars::default() }, ..Record::default() };
    let mut records = Records::default();
    records.missions.extend(ids.into_iter().map(|id| (id.into(), record)));
    records
}

#[test]
fn one_plain_landing_after_another_leads_through_the_whole_campaign() {
    let (_home, folders) = home();
    let ids: Vec<_> = Chapter::ALL.into_iter().flat_map(Chapter::ids).collect();
    for (count, id) in ids.iter().enumerate() {
        let progress = Progress::new(&landed(ids[..count].iter().copied()), &folders, false);
        assert_eq!(progress.next().id, *id);
        assert_eq!(progress.after(id).map(|entry| &*entry.id), ids.get(count + 1).copied());
    }
    assert_eq!(Progress::new(&landed(ids.clone()), &folders, false).next().id, ids[0], "for its other stars");
}

#[test]
fn stars_or_the_setting_open_a_chapter() {
    let (_home, folders) = home();
    let after =
        |count, is_all_open| Progress::new(&landed(Chapter::Coast.ids().take(count)), &folders, is_all_open);
    assert_eq!([0, 5, 6].map(|count| after(count, false).stars_short_of(Chapter::Moon)), [6, 1, 0]);
    assert!(!after(10, false).is_open(Chapter::Mars) && after(0, true).is_open(Chapter::OpenSea));
    // With the next chapter shut, it goes back for what was skipped.
    assert_eq!(Progress::new(&landed(["hoverslam"]), &folders, false).next().id, "first-hop");
}
