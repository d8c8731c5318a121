//! Saving, drafts, and saves from other programs.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{CAVE, set};
use crate::editor::{DiskResult, Origin, Owner, SaveAs, Session};
use crate::files::Folders;

/// A mission file in a temporary home folder.
struct TestFile {
    folders: Folders,
    file: PathBuf,
    _home: TempDir,
}

impl TestFile {
    fn with(text: &str) -> (Self, Session) {
        let home = TempDir::new().unwrap();
        let (folders, file) = (Folders::under(home.path().into()), home.path().join("a.toml"));
        let disk = Self { folders, file, _home: home };
        fs::write(&disk.file, text).unwrap();
        let session = disk.open();
        (disk, session)
    }

    fn open(&self) -> Session {
        Session::open(Origin::File(self.file.clone()), &self.folders)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }

    /// Saves the session, and returns the reason if that fails.
    fn save(&self, session: &mut Session, target: SaveAs) -> Option<String> {
        let result = session.save_task(target, &self.folders)();
        let failure = if let DiskResult::NotSaved(reason) = &result { Some(reason.clone()) } else { None };
        session.take_result(result);
        failure
    }

    fn save_from_elsewhere(&self, session: &mut Session, text: &str) {
        fs::write(&self.file, text).unwrap();
        session.take_result(session.read_task().unwrap()());
    }
}

fn set_gravity(session: &mut Session, gravity: f64) {
    session.document.make(set(Owner::Config, "world.gravity", gravity));
    session.draft_task().unwrap()().unwrap();
}

fn gravity(session: &Session) -> f64 {
    session.document.shown().world.gravity
}

#[test]
fn a_save_from_elsewhere_shows_and_can_be_undone() {
    let (disk, mut session) = TestFile::with("world.gravity = 3");
    assert!(session.is_saved() && !session.document.can_undo());
    disk.save_from_elsewhere(&mut session, "world.gravity = 4");
    assert!(gravity(&session) == 4.0 && session.is_saved());
    session.document.undo();
    assert!(gravity(&session) == 3.0 && session.has_changes());
}

#[test]
fn if_both_changed_neither_is_lost_without_an_answer() {
    let (disk, mut session) = TestFile::with("world.gravity = 3");
    set_gravity(&mut session, 5.0);
    // The editor saves before its file watcher has noticed the other program's change.
    fs::write(&disk.file, "world.gravity = 4").unwrap();
    disk.save(&mut session, SaveAs::Itself);
    assert!(session.has_conflict() && gravity(&session) == 5.0 && disk.text() == "world.gravity = 4");

    session.take_theirs();
    assert!(gravity(&session) == 4.0 && session.is_saved());
    session.document.undo();
    disk.save_from_elsewhere(&mut session, "world.gravity = 6");
    session.keep_mine();
    disk.save(&mut session, SaveAs::Itself);
    assert!(session.is_saved() && disk.text() == "world.gravity = 5");
}

#[test]
fn a_file_that_does_not_parse_is_never_written_over() {
    for broken in ["world.gravity = ", "world.gravty = 3", "world.gravity = -3", "version = 2"] {
        let (disk, mut session) = TestFile::with(broken);
        assert!(!session.is_open() && session.broken().unwrap().contains("a.toml:1"));
        assert!(disk.save(&mut session, SaveAs::Itself).is_some() && disk.text() == broken);

        disk.save_from_elsewhere(&mut session, "world.gravity = 4");
        assert!(session.is_saved() && gravity(&session) == 4.0 && !session.document.can_undo());
        set_gravity(&mut session, 5.0);
        disk.save_from_elsewhere(&mut session, broken);
        assert!(disk.save(&mut session, SaveAs::Itself).is_some() && disk.text() == broken);
        assert!(session.is_open() && gravity(&session) == 5.0);
    }
}

#[test]
fn a_failed_save_says_so_and_keeps_the_work() {
    let (disk, mut session) = TestFile::with(CAVE);
    set_gravity(&mut session, 2.0);
    let mut mode = fs::metadata(&disk.file).unwrap().permissions();
    mode.set_readonly(true);
    fs::set_permissions(&disk.file, mode).unwrap();
    assert!(disk.save(&mut session, SaveAs::Itself).unwrap().contains("read-only") && session.has_changes());
    assert_eq!(disk.save(&mut session, SaveAs::NewMission), None);
    assert!(session.is_saved() && session.path().unwrap().ends_with("missions/under-the-ice.toml"));
}

#[test]
fn what_the_rules_refuse_is_not_saved_but_is_kept_as_a_draft() {
    let (disk, mut session) = TestFile::with(CAVE);
    session.document.make(set(Owner::Item(crate::editor::Part::Pad(0)), "y", 50.0));
    session.draft_task().unwrap()().unwrap();
    assert!(disk.save(&mut session, SaveAs::Itself).unwrap().contains("buried") && disk.text() == CAVE);
    let (offer, text) =
        (|| disk.open().find_offer(&disk.folders, &mut Vec::new()), session.document.text().to_owned());
    assert!(offer().is_none(), "a second editor is not offered the live draft of the first");
    drop(session);
    assert_eq!(offer().unwrap().restore(&disk.folders).document.text(), text);
}

#[test]
fn a_draft_is_offered_until_its_work_is_saved() {
    let (disk, mut killed) = TestFile::with("world.gravity = 3");
    set_gravity(&mut killed, 5.0);
    drop(killed);
    let offer = |origin| Session::open(origin, &disk.folders).find_offer(&disk.folders, &mut Vec::new());
    assert!(offer(Origin::File(disk.file.with_file_name("b.toml"))).is_none());
    assert!(!offer(Origin::File(disk.file.clone())).unwrap().restore(&disk.folders).has_conflict());

    fs::write(&disk.file, "world.gravity = 4").unwrap();
    let mut session = offer(Origin::New).unwrap().restore(&disk.folders);
    assert!(session.has_conflict() && gravity(&session) == 5.0);
    session.keep_mine();
    disk.save(&mut session, SaveAs::Itself);
    session.draft_task().unwrap()().unwrap();
    assert!(disk.text() == "world.gravity = 5" && offer(Origin::New).is_none());
}

#[test]
fn a_new_mission_gets_a_safe_name_that_no_other_has() {
    let (disk, _) = TestFile::with("");
    for (name, file) in
        [("../A b", "a-b"), ("a/B", "a-b-2"), ("Storm", "storm-2"), ("?", "mission"), ("NUL", "nul-mission")]
    {
        let mut session = Session::new(&disk.folders);
        session.document.make(set(Owner::Config, "mission.name", name));
        disk.save(&mut session, SaveAs::Itself);
        assert!(session.path().unwrap().ends_with(format!("missions/{file}.toml")), "{:?}", session.path());
    }
}
