//! Reads files again when they are saved, on a thread of its own.
//!
//! It looks at the files by name, so it does not matter how an editor saves, or whether they exist yet.

use std::fs::{self, Permissions};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const LOOK_EVERY: Duration = Duration::from_millis(120);
/// With thousands of files, the thread rests this many times as long as a look takes.
const REST_PER_LOOK: u32 = 10;
const LONGEST_REST: Duration = Duration::from_secs(1);

/// The thread ends when this is dropped.
pub(crate) struct Watch<T>(Arc<Mutex<Option<thread::Result<T>>>>);

#[derive(Clone, PartialEq)]
struct Stamp {
    path: PathBuf,
    times: [Option<SystemTime>; 2],
    bytes: u64,
    permissions: Permissions,
}

impl<T: Send + 'static> Watch<T> {
    /// Calls `read` after each change among `files`, from now on.
    pub fn start(
        files: impl Fn() -> Vec<PathBuf> + Send + 'static,
        read: impl Fn() -> T + Send + 'static,
    ) -> Self {
        let stamps = look(&files);
        Self::spawn(Some(stamps), files, read)
    }

    /// The same, but it also calls `read` at the start, and touches no file on the caller's thread.
    pub fn start_with_reading(
        files: impl Fn() -> Vec<PathBuf> + Send + 'static,
        read: impl Fn() -> T + Send + 'static,
    ) -> Self {
        Self::spawn(None, files, read)
    }

    fn spawn(
        mut last_read: Option<Vec<Stamp>>,
        files: impl Fn() -> Vec<PathBuf> + Send + 'static,
        read: impl Fn() -> T + Send + 'static,
    ) -> Self {
        let watch = Self(Arc::default());
        let slot = Arc::downgrade(&watch.0);
        thread::spawn(move || {
            let mut last_seen = last_read.clone();
            while let Some(slot) = slot.upgrade() {
                let began = Instant::now();
                let seen = Some(look(&files));
                let rest = LOOK_EVERY.max(began.elapsed() * REST_PER_LOOK).min(LONGEST_REST);
                // Two looks must agree, so that a file is not read in the middle of a save.
                if last_read.is_none() || (seen == last_seen && seen != last_read) {
                    last_read = seen.clone();
                    let news = panic::catch_unwind(AssertUnwindSafe(&read));
                    *slot.lock().expect("nothing panics while it is held") = Some(news);
                }
                last_seen = seen;
                thread::sleep(rest);
            }
        });
        watch
    }

    /// The newest reading, or the panic that ended it, once. It never waits.
    pub fn news(&self) -> Option<thread::Result<T>> {
        self.0.try_lock().ok()?.take()
    }
}

fn look(files: impl Fn() -> Vec<PathBuf>) -> Vec<Stamp> {
    files().into_iter().filter_map(Stamp::of).collect()
}

impl Stamp {
    /// A pipe has none, as it cannot be read twice.
    fn of(path: PathBuf) -> Option<Self> {
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let times = [file.created().ok(), file.modified().ok()];
        Some(Self { path, times, bytes: file.len(), permissions: file.permissions() })
    }
}
