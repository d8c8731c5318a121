//! The sound device, on a thread of its own. Only this folder names a sound library.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "miniaudio.rs")]
mod backend;
#[cfg(any(windows, target_os = "macos", test))]
mod converter;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::link::MixerLink;

/// How often the device is checked, and opened again if it is lost or missing.
const RETRY_PAUSE: Duration = Duration::from_secs(2);

/// Keeps the device open until it is dropped.
pub(super) struct Speakers {
    _stop: mpsc::Sender<()>,
}

impl Speakers {
    /// Opens the device in the background, because a sound server can take seconds to answer.
    pub(super) fn open(link: Arc<MixerLink>) -> Option<Self> {
        let (stop, shutdown) = mpsc::channel();
        thread::Builder::new().name("sound".into()).spawn(move || play(&link, &shutdown)).ok()?;
        Some(Self { _stop: stop })
    }
}

/// Plays until `shutdown` is disconnected. The stream ends when a sound server restarts, or on Windows when headphones
/// are plugged in, and it is then opened again.
fn play(link: &Arc<MixerLink>, shutdown: &Receiver<()>) {
    let driver = backend::Driver::load();
    let mut stream = driver.open(link);
    while shutdown.recv_timeout(RETRY_PAUSE) == Err(RecvTimeoutError::Timeout) {
        if !stream.as_ref().is_some_and(backend::Stream::is_playing) {
            drop(stream);
            stream = driver.open(link);
        }
    }
}
