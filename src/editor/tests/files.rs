//! Saving, drafts, and saves from other programs.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{CAVE, set};
use crate::editor::{DiskResult, Origin, Owner, SaveAs, Session};
use crate::files::Folders;

struct Desk {
    folders: Folders,
    file: PathBuf,
    _home: TempDir,
}

impl Desk {
    fn with(text: &str) -> (Self, Session) {
        let home = TempDir::new().unwrap();
        let desk = Self {
            folders: Folders::under(home.path().into()),
            file: home.path().join("a.toml"),
            _home: home,
        };
        fs::write(&desk.file, text).unwrap();
        let session = desk.open();
        (desk, session)
    }

    fn open(&self) -> Session {
        Session::open(Origin::File(self.file.clone()), &self.folders)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }

    /// Gives the reason for a failure.
    fn save(&self, session: &mut Session, target: SaveAs) -> Option<String> {
        let news = session.save_task(target, &self.folders)();
        let failure = if let DiskResult::NotSaved(reason) = &news { Some(reason.clone()) } else { None };
        session.take_result(news);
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
    let (desk, mut session) = Desk::with("world.gravity = 3");
    assert!(session.is_saved() && !session.document.can_undo());
    desk.save_from_elsewhere(&mut session, "world.gravity = 4");
    assert!(gravity(&session) == 4.0 && session.is_saved());
    session.document.undo();
    assert!(gravity(&session) == 3.0 && session.has_changes());
}

#[test]
fn if_both_changed_neither_is_lost_without_an_answer() {
    let (desk, mut session) = Desk::with("world.gravity = 3");
    set_gravity(&mut session, 5.0);
    // The save comes before the watch has noticed.
    fs::write(&desk.file, "world.gravity = 4").unwrap();
    desk.save(&mut session, SaveAs::Itself);
    assert!(session.has_conflict() && gravity(&session) == 5.0 && desk.text() == "world.gravity = 4");

    session.take_theirs();
    assert!(gravity(&session) == 4.0 && session.is_saved());
    session.document.undo();
    desk.save_from_elsewhere(&mut session, "world.gravity = 6");
    session.keep_mine();
    desk.save(&mut session, SaveAs::Itself);
    assert!(session.is_saved() && desk.text() == "world.gravity = 5");
}

#[test]
fn a_file_that_does_not_parse_is_never_written_over() {
    for broken in ["world.gravity = ", "world.gravty = 3", "world.gravity = -3", "version = 2"] {
        let (desk, mut session) = Desk::with(broken);
        assert!(!session.is_open() && session.broken().unwrap().contains("a.toml:1"));
        assert!(desk.save(&mut session, SaveAs::Itself).is_some() && desk.text() == broken);

        desk.save_from_elsewhere(&mut session, "world.gravity = 4");
        assert!(session.is_saved() && gravity(&session) == 4.0 && !session.document.can_undo());
        set_gravity(&mut session, 5.0);
        desk.save_from_elsewhere(&mut session, broken);
        assert!(desk.save(&mut session, SaveAs::Itself).is_some() && desk.text() == broken);
        assert!(session.is_open() && gravity(&session) == 5.0);
    }
}

#[test]
fn a_failed_save_says_so_and_keeps_the_work() {
    let (desk, mut session) = Desk::with(CAVE);
    set_gravity(&mut session, 2.0);
    let mut mode = fs::metadata(&desk.file).unwrap().permissions();
    mode.set_readonly(true);
    fs::set_permissions(&desk.file, mode).unwrap();
    assert!(desk.save(&mut session, SaveAs::Itself).unwrap().contains("read-only") && session.has_changes());
    assert_eq!(desk.save(&mut session, SaveAs::NewMission), None);
    assert!(session.is_saved() && session.path().unwrap().ends_with("missions/under-the-ice.toml"));
}

#[test]
fn what_the_rules_refuse_is_not_saved_but_is_kept_as_a_draft() {
    let (desk, mut session) = Desk::with(CAVE);
    session.document.make(set(Owner::Pad(0), "y", 50.0));
    session.draft_task().unwrap()().unwrap();
    assert!(desk.save(&mut session, SaveAs::Itself).unwrap().contains("buried") && desk.text() == CAVE);
    let (offer, text) =
        (|| desk.open().find_offer(&desk.folders, &mut Vec::new()), session.document.text().to_owned());
    assert!(offer().is_none(), "a second editor is not offered the live draft of the first");
    drop(session);
    assert_eq!(offer().unwrap().restore(&desk.folders).document.text(), text);
}

#[test]
fn a_draft_is_offered_until_its_work_is_saved() {
    let (desk, mut killed) = Desk::with("world.gravity = 3");
    set_gravity(&mut killed, 5.0);
    drop(killed);
    let offer = |origin| Session::open(origin, &desk.folders).find_offer(&desk.folders, &mut Vec::new());
    assert!(offer(Origin::File(desk.file.with_file_name("b.toml"))).is_none());
    assert!(!offer(Origin::File(desk.file.clone())).unwrap().restore(&desk.folders).has_conflict());

    fs::write(&desk.file, "world.gravity = 4").unwrap();
    let mut session = offer(Origin::New).unwrap().restore(&desk.folders);
    assert!(session.has_conflict() && gravity(&session) == 5.0);
    session.keep_mine();
    desk.save(&mut session, SaveAs::Itself);
    session.draft_task().unwrap()().unwrap();
    assert!(desk.text() == "world.gravity = 5" && offer(Origin::New).is_none());
}

#[test]
fn a_new_mission_gets_a_safe_name_that_no_other_has() {
    let (desk, _) = Desk::with("");
    for (name, file) in
        [("../A b", "a-b"), ("a/B", "a-b-2"), ("Storm", "storm-2"), ("?", "mission"), ("NUL", "nul-mission")]
    {
        let mut session = Session::new(&desk.folders);
        session.document.make(set(Owner::Config, "mission.name", name));
        desk.save(&mut session, SaveAs::Itself);
        assert!(session.path().unwrap().ends_with(format!("missions/{file}.toml")), "{:?}", session.path());
    }
}
