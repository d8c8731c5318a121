//! Watches files on a background thread, and reads them again when they change.
//!
//! The thread polls the files by name, so it does not matter how a text editor saves them or whether they exist yet.

use std::fs::{self, Permissions};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

const POLL_INTERVAL: Duration = Duration::from_millis(120);
/// The thread sleeps at least this many times as long as a poll took, up to [`MAX_POLL_INTERVAL`]. This limits its CPU
/// use when there are thousands of files.
const SLEEP_TO_POLL_RATIO: u32 = 10;
const MAX_POLL_INTERVAL: Duration = Duration::from_secs(1);

/// A handle to a thread that watches files. The thread ends when the handle is dropped.
pub(crate) struct Watch<T>(Arc<Mutex<Option<thread::Result<T>>>>);

/// The metadata that is compared to detect a change to a file.
#[derive(Clone, PartialEq)]
struct Stamp {
    path: PathBuf,
    times: [Option<SystemTime>; 2],
    bytes: u64,
    permissions: Permissions,
}

impl<T: Send + 'static> Watch<T> {
    /// Starts watching, and calls `read` after each later change to the paths that `files` returns.
    pub fn start(
        files: impl Fn() -> Vec<PathBuf> + Send + 'static,
        read: impl Fn() -> T + Send + 'static,
    ) -> Self {
        let stamps = poll(&files);
        Self::spawn(Some(stamps), files, read)
    }

    /// Like [`Self::start`], but also calls `read` once at the start, and touches no file on the caller's thread.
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
                let seen = Some(poll(&files));
                let interval =
                    POLL_INTERVAL.max(began.elapsed() * SLEEP_TO_POLL_RATIO).min(MAX_POLL_INTERVAL);
                // Wait until two polls in a row agree, so that a file is not read in the middle of a save.
                if last_read.is_none() || (seen == last_seen && seen != last_read) {
                    last_read = seen.clone();
                    let news = panic::catch_unwind(AssertUnwindSafe(&read));
                    *slot.lock().expect("nothing panics while it is held") = Some(news);
                }
                last_seen = seen;
                thread::sleep(interval);
            }
        });
        watch
    }

    /// Takes the newest result of `read`, or its panic, if there is one that has not been taken. Never blocks.
    pub fn take_update(&self) -> Option<thread::Result<T>> {
        self.0.try_lock().ok()?.take()
    }
}

fn poll(files: impl Fn() -> Vec<PathBuf>) -> Vec<Stamp> {
    files().into_iter().filter_map(Stamp::of).collect()
}

impl Stamp {
    /// Returns `None` for anything but an ordinary file. A pipe, for example, cannot be read a second time.
    fn of(path: PathBuf) -> Option<Self> {
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let times = [file.created().ok(), file.modified().ok()];
        Some(Self { path, times, bytes: file.len(), permissions: file.permissions() })
    }
}
