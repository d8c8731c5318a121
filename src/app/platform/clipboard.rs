//! The system's clipboard. Using it can block on other programs, so only background jobs do.
//!
//! miniquad's own clipboard is not used, because on X11 it blocks the window, loses key releases and does not tell
//! other programs which formats it offers.

use std::sync::{Arc, Mutex, PoisonError};

/// A handle to a clipboard. Clones of the handle share the same clipboard.
#[derive(Clone)]
pub(in crate::app) struct Clipboard(Arc<Mutex<Backing>>);

enum Backing {
    /// The system's clipboard is opened on first use and then kept open, because on X11 the program that copied a text
    /// has to keep serving it.
    System(Option<arboard::Clipboard>),
    Private(String),
}

impl Clipboard {
    pub fn of_the_system() -> Self {
        Self(Arc::new(Mutex::new(Backing::System(None))))
    }

    /// An in-memory clipboard for scripted games, which must not touch the player's real one.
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

    /// Returns the clipboard's text, or an empty string if it holds none.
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
