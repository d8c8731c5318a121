//! Runs work that is too slow for one frame on another thread.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::ui::Notices;
use crate::budget::Budget;
use crate::files::Watch;

/// A handle to work on another thread. Dropping the handle discards the result and asks the work to stop, without
/// waiting.
pub(crate) struct Job<T> {
    /// The channel that the result arrives on. It is `None` once the work has finished or panicked.
    pending: Option<Receiver<Result<T, Panicked>>>,
    result: Option<T>,
    stop: Arc<AtomicBool>,
}

#[derive(Debug, thiserror::Error)]
#[error("Something went wrong in the game, which is not your doing: {0}")]
pub(crate) struct Panicked(String);

impl<T: Send + 'static> Job<T> {
    /// Runs `work` on its own thread. Its budget is unlimited, but reads as spent once the job is stopped or dropped.
    pub fn start(work: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let job = Self::awaiting(receiver);
        let stop = Arc::clone(&job.stop);
        thread::spawn(move || {
            let is_wanted = || !stop.load(Ordering::Relaxed);
            sender.send(catch_panic(|| work(&Budget::new(u64::MAX, &is_wanted))))
        });
        job
    }

    pub fn awaiting(receiver: Receiver<Result<T, Panicked>>) -> Self {
        Self { pending: Some(receiver), result: None, stop: Arc::default() }
    }

    /// Collects the result if it is ready. With `wait`, this blocks until it is. A panic is returned only once.
    pub fn poll(&mut self, wait: bool) -> Result<(), Panicked> {
        self.poll_for(if wait { Duration::MAX } else { Duration::ZERO })
    }

    /// Like [`Self::poll`], but waits for at most `timeout`.
    pub fn poll_for(&mut self, timeout: Duration) -> Result<(), Panicked> {
        if let Some(ended) = self.pending.as_ref().and_then(|pending| pending.recv_timeout(timeout).ok()) {
            self.pending = None;
            self.result = Some(ended?);
        }
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.pending.is_some()
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    pub fn take(&mut self) -> Option<T> {
        self.result.take()
    }
}

impl<T> Job<T> {
    /// Asks the work to stop. The job counts as running until the work notices and returns.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

impl<T> Default for Job<T> {
    /// A job that was never started.
    fn default() -> Self {
        Self { pending: None, result: None, stop: Arc::default() }
    }
}

/// Polls jobs for the screens, and keeps their panics to be shown as notices.
#[derive(Default)]
pub(crate) struct Jobs {
    /// Whether every poll waits for its job to end, so that a script sees the same frames each time.
    pub always_waits: bool,
    panics: Vec<Panicked>,
}

impl Jobs {
    /// Collects a job's result if it is ready.
    pub fn poll<T: Send + 'static>(&mut self, job: &mut Job<T>) {
        self.panics.extend(job.poll(self.always_waits).err());
    }

    /// How long a frame may wait for work that is usually quick, and without which the frame would look wrong.
    pub fn short_timeout(&self) -> Duration {
        if self.always_waits { Duration::MAX } else { Duration::from_millis(2) }
    }

    /// Collects a job's result, and waits a moment for it if it is not ready.
    pub fn poll_briefly<T: Send + 'static>(&mut self, job: &mut Job<T>) {
        self.panics.extend(job.poll_for(self.short_timeout()).err());
    }

    pub fn report_panics(&mut self, notices: &mut Notices) {
        notices.warn_all(self.panics.drain(..).map(|panicked| panicked.to_string()));
    }
}

/// Returns what a file watch has read since the last call. A panic during the reading becomes a notice.
pub(super) fn poll_watch<T: Send + 'static>(watch: &Watch<T>, notices: &mut Notices) -> Option<T> {
    watch.take_update()?.map_err(|payload| notices.warn(Panicked(panic_message(&*payload)).to_string())).ok()
}

pub(super) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| Panicked(panic_message(&*payload)))
}

/// The message of a panic, joined into one line.
pub(super) fn panic_message(payload: &(dyn Any + Send)) -> String {
    let text =
        payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
    text.unwrap_or("no reason was given").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, receiver) = mpsc::channel();
        drop(Job::start(move |budget| {
            while !budget.is_spent() {
                budget.spend(1);
            }
            sender.send(())
        }));
        assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Ok(()));
    }

    #[test]
    fn a_panic_is_reported_once_with_its_reason() {
        let mut job = Job::<u32>::start(|_| panic!("no save\nfor seed {}", 7));
        assert!(job.poll(true).unwrap_err().to_string().ends_with(": no save for seed 7"));
        assert!(job.poll(true).is_ok() && !job.is_running() && job.result().is_none());
    }
}
