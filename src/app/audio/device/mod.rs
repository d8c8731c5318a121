//! The sound device, on a thread of its own. Only this folder names a sound library.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "miniaudio.rs")]
mod backend;
#[cfg(any(windows, target_os = "macos", test))]
mod converter;

use std::sync::{Arc, mpsc};
use std::thread;

use super::link::MixerLink;

/// Keeps the device open until it is dropped.
pub(super) struct Speakers {
    _stop: mpsc::Sender<()>,
}

impl Speakers {
    /// Opens the device in the background, because a sound server can take seconds to answer.
    pub(super) fn open(link: Arc<MixerLink>) -> Option<Self> {
        let (stop, shutdown) = mpsc::channel();
        thread::Builder::new().name("sound".into()).spawn(move || backend::play(link, &shutdown)).ok()?;
        Some(Self { _stop: stop })
    }
}
