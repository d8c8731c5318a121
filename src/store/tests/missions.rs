use std::time::Duration;
use std::{fs, thread};

use super::home;
use super::record_store::day;
use crate::store::watch_missions;

#[test]
fn a_watch_lists_the_missions_by_itself_and_again_after_a_save() {
    let (_home, folders) = home();
    let watch = watch_missions(&folders, day(0));
    let last_id = || {
        let mut looks = (0..6000).inspect(|_| thread::sleep(Duration::from_millis(10)));
        looks.find_map(|_| watch.news()).unwrap().unwrap().pop().unwrap().id
    };
    assert_eq!(last_id(), "daily");
    fs::create_dir(folders.missions()).unwrap();
    fs::write(folders.missions().join("mine.toml"), "").unwrap();
    assert_eq!(last_id(), "mine");
}
