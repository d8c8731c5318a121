//! A document and its file: opening, saving, drafts, and saves from other programs.
//!
//! Whatever touches a disk is handed out as a task, for another thread to run. The tasks must run in order.

mod draft;
mod origin;

use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex};

pub(crate) use draft::DraftOffer;
pub(crate) use origin::Origin;

use super::document::Revision;
use super::{Document, Review};
use crate::config::{Layer, shorten};
use crate::files::{self, DraftSlot, Folders};
use origin::renamed_as_copy;

const NEW_MISSION: &str = include_str!("../../../assets/editor/new.toml");

pub(crate) struct Session {
    pub document: Document,
    /// `None` until a new mission is saved.
    path: Option<PathBuf>,
    /// What the file held when it was last read or written.
    on_disk: Option<Arc<Revision>>,
    /// The state that can be left without asking.
    clean: Option<Arc<Revision>>,
    /// Why the file cannot be read. It is not written over meanwhile.
    broken: Option<String>,
    /// The file has changed under unsaved work, and the player has yet to choose.
    has_conflict: bool,
    draft_slot: DraftSlot,
    /// The state that the draft was last brought up to; `None` if there is no draft.
    drafted: Option<Arc<Revision>>,
    /// The file has changed since the draft was written.
    is_draft_base_old: bool,
    /// Only the newest of the drafts that are waiting for the disk is written.
    next_draft: Arc<Mutex<Option<Arc<Revision>>>>,
}

/// What a task found or did.
pub(crate) enum DiskResult {
    /// `None` if there is no file.
    Read(Result<Option<Arc<Revision>>, String>),
    Saved(PathBuf, Arc<Revision>),
    NotSaved(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SaveAs {
    Itself,
    NewMission,
}

fn read(path: &Path) -> Result<Option<Arc<Revision>>, String> {
    let text = files::read_mission_text(path).map_err(|error| error.to_string())?;
    text.map(|text| Revision::read(&path.display().to_string(), text))
        .transpose()
        .map_err(|error| error.to_string())
}

fn text_of(revision: Option<&Arc<Revision>>) -> Option<&str> {
    revision?.text().ok()
}

impl Session {
    /// A new mission. It touches no disk.
    pub fn new(folders: &Folders) -> Self {
        let first =
            Revision::read("a new mission", NEW_MISSION.into()).expect("the embedded mission is valid");
        Self {
            document: Document::new(Arc::clone(&first)),
            path: None,
            on_disk: None,
            clean: Some(first),
            broken: None,
            has_conflict: false,
            draft_slot: DraftSlot::new(folders),
            drafted: None,
            is_draft_base_old: false,
            next_draft: Arc::default(),
        }
    }

    /// It reads the disk.
    pub fn open(origin: Origin, folders: &Folders) -> Self {
        let mut session = Self::new(folders);
        match origin {
            Origin::New => {}
            Origin::Own(id) => {
                return Self::open(
                    files::mission_path(folders, &id).map_or(Origin::New, Origin::File),
                    folders,
                );
            }
            Origin::File(path) => {
                let path = files::real_path(&path).or_else(|_| path::absolute(&path)).unwrap_or(path);
                session.take_result(DiskResult::Read(read(&path)));
                session.path = Some(path);
            }
            Origin::CopyOf(text) => match Revision::read("the mission", text) {
                Ok(original) => session.start_from(renamed_as_copy(&original)),
                Err(error) => session.broken = Some(error.to_string()),
            },
        }
        session
    }

    fn start_from(&mut self, first: Arc<Revision>) {
        (self.document, self.clean) = (Document::new(Arc::clone(&first)), Some(first));
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The mission's name, or else its file's.
    pub fn name(&self) -> String {
        let stem = || Some(shorten(&self.path()?.file_stem()?.to_string_lossy()));
        self.document.shown().mission.title().map(String::from).or_else(stem).unwrap_or("Mission".into())
    }

    pub fn has_changes(&self) -> bool {
        self.clean.as_ref().is_none_or(|clean| !Arc::ptr_eq(clean, self.document.revision()))
    }

    pub fn is_saved(&self) -> bool {
        self.on_disk.is_some() && !self.has_changes() && self.broken.is_none()
    }

    pub fn broken(&self) -> Option<&str> {
        self.broken.as_deref()
    }

    /// Whether there is anything to edit. A file that has never been read has nothing.
    pub fn is_open(&self) -> bool {
        self.broken.is_none() || self.on_disk.is_some() || self.has_changes()
    }

    pub fn has_conflict(&self) -> bool {
        self.has_conflict
    }

    /// Ends a conflict. The next save writes over the other program's.
    pub fn keep_mine(&mut self) {
        (self.has_conflict, self.is_draft_base_old) = (false, true);
    }

    /// Ends a conflict, with a step that can be undone.
    pub fn take_theirs(&mut self) {
        self.has_conflict = false;
        self.on_disk.iter().for_each(|theirs| self.document.push(Arc::clone(theirs)));
    }

    pub fn read_task(&self) -> Option<impl FnOnce() -> DiskResult + Send + use<>> {
        let (path, known) = (self.path.clone()?, self.on_disk.clone());
        Some(move || match read(&path) {
            Ok(found) if text_of(found.as_ref()) == text_of(known.as_ref()) => DiskResult::Read(Ok(known)),
            other => DiskResult::Read(other),
        })
    }

    /// It writes over nothing but the text that was last read.
    pub fn save_task(&self, target: SaveAs, folders: &Folders) -> impl FnOnce() -> DiskResult + Send + use<> {
        let (revision, name, folders) = (Arc::clone(self.document.revision()), self.name(), folders.clone());
        let (path, known) = (self.path.clone().filter(|_| target == SaveAs::Itself), self.on_disk.clone());
        let save = move || {
            Review::config_of(&revision.constants)?;
            let text = revision.text().map_err(|error| error.to_string())?;
            // Only the text can be too large.
            Layer::from_bytes(&name, text.as_bytes()).map_err(|error| error.to_string())?;
            let Some(path) = path else {
                let path = files::add_mission(&folders, &name, text).map_err(|error| error.to_string())?;
                return Ok(DiskResult::Saved(files::real_path(&path).unwrap_or(path), revision));
            };
            let found = read(&path)?;
            if found.is_some() && text_of(found.as_ref()) != text_of(known.as_ref()) {
                return Ok(DiskResult::Read(Ok(found)));
            }
            files::write_mission(&path, text).map_err(|error| error.to_string())?;
            Ok(DiskResult::Saved(path, revision))
        };
        || save().unwrap_or_else(DiskResult::NotSaved)
    }

    pub fn take_result(&mut self, result: DiskResult) {
        match result {
            DiskResult::Read(Err(error)) => self.broken = Some(error),
            DiskResult::Read(Ok(found)) => {
                let is_first = self.path.is_none() || !self.is_open();
                self.broken = None;
                if found.as_ref().map(Arc::as_ptr) == self.on_disk.as_ref().map(Arc::as_ptr) {
                    return;
                }
                self.has_conflict = found.is_some() && self.has_changes();
                match found.clone().filter(|_| !self.has_conflict) {
                    Some(theirs) if is_first => self.start_from(theirs),
                    Some(theirs) => self.document.push(theirs),
                    None => {}
                }
                (self.on_disk, self.clean) = (found.clone(), found);
            }
            DiskResult::Saved(path, revision) => {
                (self.path, self.on_disk, self.clean) =
                    (Some(path), Some(Arc::clone(&revision)), Some(revision));
                (self.broken, self.has_conflict, self.is_draft_base_old) = (None, false, true);
            }
            DiskResult::NotSaved(_) => {}
        }
    }

    /// The player leaves without saving, so that there is no more need of a draft.
    pub fn abandon(&mut self) {
        self.clean = Some(Arc::clone(self.document.revision()));
    }
}
