//! An editing session, which ties a document to its file: opening, saving, drafts, and changes by other programs.
//!
//! Disk access is returned as tasks for another thread to run. The tasks must run in order.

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
    /// The file that is being edited, or `None` until a new mission is saved.
    path: Option<PathBuf>,
    /// What the file held when it was last read or written.
    on_disk: Option<Arc<Revision>>,
    /// The revision that counts as unchanged, so that the player can leave without being asked to save.
    clean: Option<Arc<Revision>>,
    /// The error from reading the file, if it could not be read. Such a file is never overwritten.
    broken: Option<String>,
    /// Whether the file changed while there was unsaved work, and the player has yet to choose which to keep.
    has_conflict: bool,
    draft_slot: DraftSlot,
    /// The revision that was last sent to the draft, or `None` if there is no draft.
    drafted: Option<Arc<Revision>>,
    /// Whether the draft must be rewritten because the file text that it is based on has changed.
    is_draft_stale: bool,
    /// The newest revision that is queued as a draft. Tasks for older revisions check this and skip their write.
    next_draft: Arc<Mutex<Option<Arc<Revision>>>>,
}

/// The result of a task that reads or saves the file.
pub(crate) enum DiskResult {
    /// The file was read. `Ok(None)` means that it does not exist.
    Read(Result<Option<Arc<Revision>>, String>),
    Saved(PathBuf, Arc<Revision>),
    NotSaved(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SaveAs {
    Itself,
    NewMission,
    /// A new mission at the end of the pack that has this name. The pack is made if there is none.
    InPack(String),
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
    /// Starts a new mission, without touching the disk.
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
            is_draft_stale: false,
            next_draft: Arc::default(),
        }
    }

    /// Opens a session. This may read the disk.
    pub fn open(origin: Origin, folders: &Folders) -> Self {
        let mut session = Self::new(folders);
        match origin {
            Origin::New => {}
            Origin::Own(id) => {
                let origin = files::mission_path(folders, &id).map_or(Origin::New, Origin::File);
                return Self::open(origin, folders);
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

    /// Whether there is anything to edit. There is not if the file has never been read successfully.
    pub fn is_open(&self) -> bool {
        self.broken.is_none() || self.on_disk.is_some() || self.has_changes()
    }

    pub fn has_conflict(&self) -> bool {
        self.has_conflict
    }

    /// Resolves a conflict in favour of the unsaved work. The next save overwrites the other program's changes.
    pub fn keep_mine(&mut self) {
        (self.has_conflict, self.is_draft_stale) = (false, true);
    }

    /// Resolves a conflict by loading the file's version, as a step that can be undone.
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

    /// Returns a task that saves the document. If the file has changed since it was last read, the task returns the new
    /// contents and does not overwrite them.
    pub fn save_task(&self, target: SaveAs, folders: &Folders) -> impl FnOnce() -> DiskResult + Send + use<> {
        let (revision, name, folders) = (Arc::clone(self.document.revision()), self.name(), folders.clone());
        let (path, known) = (self.path.clone().filter(|_| target == SaveAs::Itself), self.on_disk.clone());
        let save = move || {
            Review::config_of(&revision.constants)?;
            let text = revision.text().map_err(|error| error.to_string())?;
            // The values are valid, but the text could still be too large to load again.
            Layer::from_bytes(&name, text.as_bytes()).map_err(|error| error.to_string())?;
            let Some(path) = path else {
                let added = match &target {
                    SaveAs::InPack(pack) => files::add_to_pack(&folders, pack, &name, text),
                    SaveAs::Itself | SaveAs::NewMission => files::add_mission(&folders, &name, text),
                };
                let path = added.map_err(|error| error.to_string())?;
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
                (self.broken, self.has_conflict, self.is_draft_stale) = (None, false, true);
            }
            DiskResult::NotSaved(_) => {}
        }
    }

    /// Marks the unsaved work as abandoned, so that the next draft task deletes its draft.
    pub fn abandon(&mut self) {
        self.clean = Some(Arc::clone(self.document.revision()));
    }
}
