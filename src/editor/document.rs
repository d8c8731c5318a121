//! The config that is being edited, with its undo history.

use std::sync::{Arc, LazyLock};

use crate::config::{ConfigError, Constants};

type Text = Result<String, ConfigError>;

/// One state in the undo history. Its TOML text is generated on first use, so that an edit never waits for a parse.
pub(crate) struct Revision {
    pub constants: Arc<Constants>,
    text: LazyLock<Text, Box<dyn FnOnce() -> Text + Send>>,
}

impl Revision {
    /// Parses a revision from TOML. `source` names the text in error messages.
    pub fn read(source: &str, text: String) -> Result<Arc<Self>, ConfigError> {
        let constants = Arc::new(Constants::read_unchecked(source, &text)?);
        Ok(Arc::new(Self { constants, text: LazyLock::new(Box::new(|| Ok(text))) }))
    }

    pub(super) fn followed_by(self: &Arc<Self>, constants: Arc<Constants>) -> Arc<Self> {
        let (before, wanted) = (Arc::clone(self), Arc::clone(&constants));
        let write = move || before.constants.rewrite(before.text()?, &wanted);
        Arc::new(Self { constants, text: LazyLock::new(Box::new(write)) })
    }

    /// The revision's TOML text. For a large file, the first call takes too long to be made during a frame.
    pub fn text(&self) -> Result<&str, ConfigError> {
        self.text.as_deref().map_err(Clone::clone)
    }
}

pub(crate) struct Document {
    past: Vec<Arc<Revision>>,
    present: Arc<Revision>,
    /// The revisions that were undone, with the most recently undone last.
    future: Vec<Arc<Revision>>,
    /// The present revision as changed by a drag that is still in progress.
    preview: Option<Arc<Constants>>,
}

impl Document {
    pub fn new(first: Arc<Revision>) -> Self {
        Self { past: Vec::new(), present: first, future: Vec::new(), preview: None }
    }

    pub fn revision(&self) -> &Arc<Revision> {
        &self.present
    }

    pub fn shown(&self) -> &Arc<Constants> {
        self.preview.as_ref().unwrap_or(&self.present.constants)
    }

    /// Shows a change without adding it to the undo history.
    pub fn preview(&mut self, constants: Constants) {
        if constants != **self.shown() {
            self.preview = Some(Arc::new(constants));
        }
    }

    pub fn drop_preview(&mut self) {
        self.preview = None;
    }

    /// Adds the preview to the undo history as one step, unless it changes nothing.
    pub fn commit(&mut self) {
        if let Some(constants) = self.preview.take().filter(|preview| *preview != self.present.constants) {
            self.push(self.present.followed_by(constants));
        }
    }

    pub fn push(&mut self, revision: Arc<Revision>) {
        self.past.push(std::mem::replace(&mut self.present, revision));
        (self.future, self.preview) = (Vec::new(), None);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.preview = None;
        self.future.extend(self.past.pop().map(|before| std::mem::replace(&mut self.present, before)));
    }

    pub fn redo(&mut self) {
        self.preview = None;
        self.past.extend(self.future.pop().map(|after| std::mem::replace(&mut self.present, after)));
    }
}
