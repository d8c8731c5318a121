//! Work that takes longer than a frame may.

use std::thread::{self, JoinHandle};

/// Dropping it abandons the work, and waits for nothing.
pub(super) struct Job<T> {
    thread: Option<JoinHandle<T>>,
    result: Option<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self { thread: Some(thread::spawn(work)), result: None }
    }

    /// Collects the result if it is ready, or, if `patient`, once it is.
    pub fn poll(&mut self, patient: bool) {
        if let Some(thread) = self.thread.take_if(|thread| patient || thread.is_finished()) {
            self.result = thread.join().ok();
        }
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }
}
