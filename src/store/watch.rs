//! Reads files again when they are saved, on a thread of its own.
//!
//! It looks at the files by name, so it does not matter how an editor saves, or whether they exist yet.

use std::fs::{self, Permissions};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, SystemTime};

const LOOK_EVERY: Duration = Duration::from_millis(120);

/// The thread ends when this is dropped.
pub(crate) struct Watch<T>(Arc<Mutex<Option<T>>>);

#[derive(Clone, PartialEq)]
struct Stamp {
    path: PathBuf,
    times: [Option<SystemTime>; 2],
    bytes: u64,
    permissions: Permissions,
}

impl<T: Send + 'static> Watch<T> {
    /// Calls `read` after each change among `files`, from now on.
    pub(super) fn start(
        files: impl Fn() -> Vec<PathBuf> + Send + 'static,
        read: impl Fn() -> T + Send + 'static,
    ) -> Self {
        let look = move || files().into_iter().filter_map(Stamp::of).collect::<Vec<_>>();
        let watch = Self(Arc::default());
        let (slot, mut last_read) = (Arc::downgrade(&watch.0), look());
        thread::spawn(move || {
            let mut last_seen = last_read.clone();
            while let Some(slot) = slot.upgrade() {
                thread::sleep(LOOK_EVERY);
                let seen = look();
                // Two looks must agree, so that a file is not read in the middle of a save.
                if seen == last_seen && seen != last_read {
                    last_read = seen.clone();
                    let news = read();
                    *slot.lock().expect("nothing panics while it is held") = Some(news);
                }
                last_seen = seen;
            }
        });
        watch
    }

    /// The newest reading, once. It never waits.
    pub fn news(&self) -> Option<T> {
        self.0.try_lock().ok()?.take()
    }
}

impl Stamp {
    /// A pipe has none, as it cannot be read twice.
    fn of(path: PathBuf) -> Option<Self> {
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let times = [file.created().ok(), file.modified().ok()];
        Some(Self { path, times, bytes: file.len(), permissions: file.permissions() })
    }
}
