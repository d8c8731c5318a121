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
    _hang_up: mpsc::Sender<()>,
}

impl Speakers {
    /// Returns at once: a sound server can take seconds to answer.
    pub(super) fn open(link: Arc<MixerLink>) -> Option<Self> {
        let (hang_up, hung_up) = mpsc::channel();
        thread::Builder::new().name("sound".into()).spawn(move || backend::play(link, &hung_up)).ok()?;
        Some(Self { _hang_up: hang_up })
    }
}
