//! The thread that reads and writes the player's files, so that no frame waits for a disk.
//!
//! Tasks run in order, so a task that reads a file sees everything that earlier tasks wrote.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::app::job::{Job, catch_panic};
use crate::files::{Folders, RecordStore, Records, SettingsStore, VoyageStore};

/// Failed saves are retried whenever the thread has been idle for this long.
const RETRY_EVERY: Duration = Duration::from_secs(3);

type Task = Box<dyn FnOnce(&mut Files) + Send>;

/// The player's files, which the disk thread lends to each task.
pub(crate) struct Files {
    pub folders: Folders,
    pub record_store: RecordStore,
    pub voyage_store: VoyageStore,
    pub settings_store: SettingsStore,
    /// Warnings to show to the player.
    pub warnings: Vec<String>,
    /// An error that ends the game.
    pub failure: Option<io::Error>,
}

impl Files {
    /// Retries every failed write, and returns a message for each one that still fails.
    pub fn save_unsaved(&mut self) -> Vec<String> {
        let Self { record_store, voyage_store, settings_store, warnings, .. } = self;
        let mut failures = record_store.retry(warnings);
        failures.extend(voyage_store.retry(warnings));
        failures.extend(settings_store.retry(warnings));
        failures
    }
}

/// What the disk thread reports after each task.
pub(crate) struct Finished {
    pub records: Records,
    pub warnings: Vec<String>,
    pub failure: Option<io::Error>,
}

/// The handle to the disk thread. Dropping the handle waits for the remaining tasks.
pub(crate) struct Disk {
    worker: Option<(Sender<Task>, JoinHandle<()>)>,
    finished: Receiver<Finished>,
    unfinished: usize,
}

impl Disk {
    pub fn start(folders: Folders, record_store: RecordStore, settings_store: SettingsStore) -> Self {
        let ((tasks, queue), (report, finished)) = (mpsc::channel::<Task>(), mpsc::channel());
        let thread = thread::spawn(move || {
            let voyage_store = VoyageStore::new(&folders);
            let mut files = Files {
                folders,
                record_store,
                voyage_store,
                settings_store,
                warnings: Vec::new(),
                failure: None,
            };
            loop {
                match queue.recv_timeout(RETRY_EVERY) {
                    Ok(task) => task(&mut files),
                    Err(idle_or_closed) => {
                        files.save_unsaved();
                        match idle_or_closed {
                            RecvTimeoutError::Timeout => continue,
                            RecvTimeoutError::Disconnected => return,
                        }
                    }
                }
                let (records, warnings) = (files.record_store.records().clone(), files.warnings.split_off(0));
                // The receiver outlives this thread.
                let _ = report.send(Finished { records, warnings, failure: files.failure.take() });
            }
        });
        Self { worker: Some((tasks, thread)), finished, unfinished: 0 }
    }

    /// Queues a task for the disk thread. The task runs even if the returned job is dropped.
    pub fn queue<T: Send + 'static>(
        &mut self,
        task: impl FnOnce(&mut Files) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        let run = move |files: &mut Files| {
            if let Err(mpsc::SendError(Err(unheard))) = sender.send(catch_panic(|| task(files))) {
                files.warnings.push(unheard.to_string());
            }
        };
        let is_queued = self.worker.as_ref().is_some_and(|(tasks, _)| tasks.send(Box::new(run)).is_ok());
        self.unfinished += usize::from(is_queued);
        Job::awaiting(receiver)
    }

    /// The report of the next finished task. With `wait`, this blocks, and is `None` only once every task is done.
    pub fn next_finished(&mut self, wait: bool) -> Option<Finished> {
        let waits = wait && self.unfinished > 0;
        let finished = if waits { self.finished.recv().ok() } else { self.finished.try_recv().ok() }?;
        self.unfinished -= 1;
        Some(finished)
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        if let Some((tasks, thread)) = self.worker.take() {
            drop(tasks);
            // Each task's panic is caught, so there is none to pass on.
            let _ = thread.join();
        }
    }
}
