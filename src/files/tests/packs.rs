//! Packs on the disk and in codes.

use std::fs;

use crate::budget::Budget;
use crate::config::Config;
use crate::files::share_code::{self, CodeError, DecodedCode, Pack, PackMission};
use crate::files::{
    Folders, add_to_pack, find_mission, keep_pack, list_own_missions, next_in_pack, read_shared, today,
};

fn pack(name: &str, stems: &[&str]) -> Pack {
    let mission = |(seed, stem): (u32, &&str)| PackMission {
        stem: (*stem).into(),
        config: Config::default().with([format!("mission.seed={seed}")]).unwrap(),
    };
    Pack { name: name.into(), missions: (1..).zip(stems).map(mission).collect() }
}

fn home() -> (tempfile::TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path().into());
    (home, folders)
}

#[test]
fn a_kept_pack_reads_back_as_it_was_sent_and_is_never_written_over() {
    let ((_home, folders), sent) = (home(), pack("Deep caves", &["1-in", "2-down", "10-out"]));
    let opened = share_code::open(&share_code::of_pack(&sent).unwrap(), &Budget::unlimited());
    assert_eq!(opened, Ok(DecodedCode::Pack(sent.clone())));
    let ids = keep_pack(&folders, &sent).unwrap();
    assert_eq!(ids, ["Deep caves/1-in", "Deep caves/2-down", "Deep caves/10-out"]);
    assert_eq!(keep_pack(&folders, &sent).unwrap(), ids);
    assert_eq!(keep_pack(&folders, &pack("DEEP CAVES", &["1-in"])).unwrap(), ["DEEP CAVES 2/1-in"]);
    let read = read_shared(&folders.missions().join("Deep caves"), &Budget::unlimited());
    assert_eq!(read.unwrap(), DecodedCode::Pack(sent));
    assert_eq!(fs::read_dir(folders.missions()).unwrap().count(), 2);
}

#[test]
fn a_sender_s_names_stay_inside_the_pack_s_folder_and_keep_their_order() {
    let (home, folders) = home();
    let ids = keep_pack(&folders, &pack("../..", &["../../config", "z", "NUL", "a", "A", ""])).unwrap();
    assert_eq!(
        ids,
        ["1-config", "2-z", "3-NUL mission", "4-a", "5-A", "6-mission"].map(|stem| format!("pack/{stem}"))
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_pack_s_missions_are_found_by_id_and_the_next_passes_over_a_broken_one() {
    let (_home, folders) = home();
    keep_pack(&folders, &pack("Caves", &["1", "2", "first-hop"])).unwrap();
    keep_pack(&folders, &pack("More", &["1"])).unwrap();
    fs::write(folders.missions().join("Caves/2.toml"), "oops").unwrap();
    assert_eq!(find_mission(&folders, "caves\\FIRST-HOP", today()).unwrap().pack(), Some("Caves"));
    assert!(
        find_mission(&folders, "Cavs/1", today()).unwrap_err().to_string().contains("did you mean Caves/1?")
    );
    assert_eq!(
        ["Caves/1", "Caves/first-hop"].map(|id| next_in_pack(&folders, id)),
        [Some("Caves/first-hop".into()), None]
    );
    assert_eq!(list_own_missions(&folders).iter().filter(|listing| listing.mission.is_ok()).count(), 3);
    assert!(
        read_shared(&folders.missions().join("Caves"), &Budget::unlimited())
            .unwrap_err()
            .to_string()
            .contains("2.toml")
    );
}

#[test]
fn a_pack_past_the_limit_makes_no_code() {
    assert!(matches!(share_code::of_pack(&pack("Long", &["a"; 101])), Err(CodeError::TooLarge(_))));
}

#[test]
fn a_mission_that_is_added_to_a_pack_comes_last_whatever_the_others_are_called() {
    for others in [["2-b", "10-a"], ["cave", "intro"], ["1-a", "zed"]] {
        let (_home, folders) = home();
        let folder = folders.missions().join("mine");
        fs::create_dir_all(&folder).unwrap();
        others.iter().for_each(|stem| fs::write(folder.join(format!("{stem}.toml")), "").unwrap());
        let added = add_to_pack(&folders, "mine", "A new one", "").unwrap();
        assert_eq!(
            list_own_missions(&folders).pop().unwrap().id,
            format!("mine/{}", added.file_stem().unwrap().display()),
            "{others:?}"
        );
    }
}
