//! Saves unsaved work as a draft, and offers to restore it in a later session.

use std::sync::Arc;

use super::{Origin, Session, text_of};
use crate::editor::document::Revision;
use crate::files::{self, Draft, DraftSlot, Folders};

/// Work that an earlier session did not save.
pub(crate) struct DraftOffer {
    slot: DraftSlot,
    draft: Draft,
    revision: Arc<Revision>,
}

impl Session {
    /// Finds the newest draft of this session's file, or of any file if the session has none. Reads the disk.
    pub fn find_offer(&self, folders: &Folders, warnings: &mut Vec<String>) -> Option<DraftOffer> {
        let drafts = files::drafts(folders, warnings).into_iter();
        drafts.filter(|(_, draft)| self.path.is_none() || draft.file == self.path).find_map(
            |(slot, draft)| {
                let revision = Revision::read("a draft", draft.text.clone());
                let revision = revision.inspect_err(|error| warnings.push(error.to_string())).ok()?;
                Some(DraftOffer { slot, draft, revision })
            },
        )
    }

    /// Returns a task that updates the draft, or deletes it if nothing is unsaved. Returns `None` if it is up to date.
    pub fn draft_task(&mut self) -> Option<impl FnOnce() -> Result<(), String> + Send + use<>> {
        let wanted = self.has_changes().then(|| Arc::clone(self.document.revision()));
        let is_old = std::mem::take(&mut self.is_draft_stale);
        if !is_old && wanted.as_ref().map(Arc::as_ptr) == self.drafted.as_ref().map(Arc::as_ptr) {
            return None;
        }
        self.drafted = wanted.clone();
        *self.next_draft.lock().ok()? = wanted.clone();
        let (next, slot) = (Arc::clone(&self.next_draft), self.draft_slot.clone());
        let (path, base) = (self.path.clone(), self.on_disk.clone().filter(|_| !self.has_conflict));
        Some(move || {
            let Some(revision) = wanted else { return slot.clear().map_err(|error| error.to_string()) };
            // Each revision's text is generated from the previous one's, so generate it even if this task is out of
            // date.
            let text = revision.text().map_err(|error| error.to_string())?;
            let is_newest =
                next.lock().is_ok_and(|next| next.as_ref().is_some_and(|next| Arc::ptr_eq(next, &revision)));
            let draft = || Draft::new(path, text_of(base.as_ref()), text.into());
            if is_newest { slot.write(&draft()).map_err(|error| error.to_string()) } else { Ok(()) }
        })
    }
}

impl DraftOffer {
    pub fn name(&self) -> &str {
        self.revision.constants.mission.title().unwrap_or("a mission")
    }

    /// Opens the draft's file, and applies the draft as a step that can be undone. Reads the disk.
    pub fn restore(self, folders: &Folders) -> Session {
        let mut session = Session::open(self.draft.file.clone().map_or(Origin::New, Origin::File), folders);
        let saved = text_of(session.on_disk.as_ref());
        if saved != Some(&self.draft.text) {
            session.has_conflict = saved.is_some() && !self.draft.is_based_on(saved);
            session.document.push(Arc::clone(&self.revision));
        }
        Session { draft_slot: self.slot, drafted: Some(self.revision), ..session }
    }

    /// Deletes the draft from the disk.
    pub fn discard(self) -> Result<(), String> {
        self.slot.clear().map_err(|error| error.to_string())
    }
}
