//! The system's clipboard. It waits for other programs, so only jobs use it.
//!
//! miniquad has one too, but on X11 that blocks the window, loses key releases, and offers other programs no formats.

use std::sync::{Arc, Mutex, PoisonError};

/// Its clones are the same clipboard.
#[derive(Clone)]
pub(in crate::app) struct Clipboard(Arc<Mutex<Backing>>);

enum Backing {
    /// Opened at its first use, and then kept: on X11 the program that copied a text goes on serving it.
    System(Option<arboard::Clipboard>),
    Private(String),
}

impl Clipboard {
    pub fn of_the_system() -> Self {
        Self(Arc::new(Mutex::new(Backing::System(None))))
    }

    /// For a scripted game, which must leave the player's own alone.
    pub fn private() -> Self {
        Self(Arc::new(Mutex::new(Backing::Private(String::new()))))
    }

    pub fn set(&self, text: String) -> Result<(), arboard::Error> {
        match &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Backing::System(system) => opened(system)?.set_text(text)?,
            Backing::Private(held) => *held = text,
        }
        Ok(())
    }

    /// Empty if it holds no text.
    pub fn get(&self) -> Result<String, arboard::Error> {
        match &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Backing::System(system) => match opened(system)?.get_text() {
                Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
                text => text,
            },
            Backing::Private(held) => Ok(held.clone()),
        }
    }
}

fn opened(system: &mut Option<arboard::Clipboard>) -> Result<&mut arboard::Clipboard, arboard::Error> {
    let clipboard = system.take().map_or_else(arboard::Clipboard::new, Ok)?;
    Ok(system.insert(clipboard))
}
