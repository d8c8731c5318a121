//! Another program at the controls. `docs/programming/pilots.md` has the protocol.
//!
//! One thread writes to the program and another reads from it, so nothing that the program does can block the game.

mod error;
mod process;
mod protocol;
#[cfg(all(test, unix))]
mod tests;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use error::PilotError;
pub(crate) use process::CommandLine;

use super::Observation;
use crate::flight::{Controls, Flight, FlightLine, Phase};
use process::Process;
use protocol::{Message, Reply};

/// The number of ticks for which each answer's controls are held.
const TICKS_PER_STATE: u32 = 4;
/// How long a frame waits for an answer that it has just asked for, so that a quick pilot flies with no stutter.
const FRAME_WAIT: Duration = Duration::from_millis(2);
/// How long the program has to exit by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(2);
/// After a flight, the game watches for an extra line for this many times the program's usual answer time.
const ANSWERS_TO_SETTLE: u32 = 4;
/// How many lines are read ahead of the game.
const READ_AHEAD: usize = 16;

/// One running program, for any number of flights. Dropping this stops it.
pub(crate) struct OutsidePilot {
    /// The channel to the writer thread, or `None` once the program's input is closed.
    messages: Option<Sender<Message>>,
    replies: Receiver<Reply>,
    process: Process,
    timeout: Duration,
    /// The landing tick of this flight's last `state`.
    asked_at: Option<u32>,
    /// The number of `state` lines not yet answered. Only the last answer counts: the others belong to abandoned
    /// flights.
    unanswered: usize,
    waiting_since: Instant,
    /// A running mean of how long an answer takes.
    answer_time: Duration,
    held: Controls,
}

impl OutsidePilot {
    /// How long the program may take over an answer, unless [`Self::with_timeout`] says otherwise.
    pub const TIMEOUT: Duration = Duration::from_secs(10);

    pub fn launch(command: &CommandLine) -> Result<Self, PilotError> {
        let cannot_start = |cause| PilotError::Start(command.to_string(), cause);
        let (process, stdin, stdout) = Process::spawn(command).map_err(cannot_start)?;
        let (messages, to_write) = mpsc::channel();
        let (from_reader, replies) = mpsc::sync_channel(READ_AHEAD);
        let from_writer = from_reader.clone();
        let pilot = Self {
            messages: Some(messages),
            replies,
            process,
            timeout: Self::TIMEOUT,
            asked_at: None,
            unanswered: 0,
            waiting_since: Instant::now(),
            answer_time: Duration::ZERO,
            held: Controls::NONE,
        };
        thread::Builder::new()
            .spawn(move || protocol::write_messages(stdin, &to_write, &from_writer))
            .and_then(|_| thread::Builder::new().spawn(move || protocol::read_replies(stdout, &from_reader)))
            .map_err(cannot_start)?;
        Ok(pilot)
    }

    /// Sets how long the program may take over an answer. A timeout of zero waits for ever.
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.timeout = if timeout.is_zero() { Duration::MAX } else { timeout };
        self
    }

    /// Tells the program that a flight starts. The previous flight need not have ended.
    pub fn start(&mut self, flight: &Flight) {
        (self.asked_at, self.held) = (None, Controls::NONE);
        self.send(Message::Start(Box::new(flight.clone())));
    }

    /// Returns the controls for the next tick, blocking until the program answers or times out.
    pub fn controls(&mut self, flight: &Flight) -> Result<Controls, PilotError> {
        self.ask_if_due(flight)?;
        while !self.is_answered(self.timeout)? {}
        Ok(self.held)
    }

    /// Like [`Self::controls`], but for the window, which must not block. `None` means that there is no answer yet: do
    /// not tick, and poll again next frame.
    pub fn poll(&mut self, flight: &Flight) -> Result<Option<Controls>, PilotError> {
        if flight.phase() == Phase::Boost {
            return Ok(Some(Controls::NONE));
        }
        let wait = if self.ask_if_due(flight)? { FRAME_WAIT } else { Duration::ZERO };
        Ok(self.is_answered(wait)?.then_some(self.held))
    }

    /// Tells the program how the flight ended, if it has.
    pub fn end(&mut self, flight: &Flight) {
        if let Some(verdict) = flight.verdict() {
            self.send(Message::End { line: FlightLine::new(flight, verdict), miss: flight.miss() });
        }
    }

    /// Waits briefly between two flights, to catch a program that has printed one line too many and so still has an
    /// answer on the way.
    pub fn settle(&mut self) -> Result<(), PilotError> {
        self.expect_silence(self.settling_time().min(GRACE))
    }

    /// Ends the run. This closes the program's input and reads all its remaining output, so an extra answer is found
    /// however late it came. A final line that is not an answer is ignored.
    pub fn finish(mut self) -> Result<(), PilotError> {
        self.messages = None;
        let deadline = Instant::now() + GRACE + self.settling_time();
        while let Some(reply) = self.reply_before(deadline) {
            match reply {
                Reply::Answer(_) | Reply::Note if self.unanswered > 0 => self.unanswered -= 1,
                Reply::Nonsense(_) | Reply::Note if self.unanswered == 0 => {}
                Reply::StdoutClosed if self.unanswered == 0 => {}
                unexpected => return Err(self.stop_for(unexpected)),
            }
        }
        Ok(())
    }

    fn settling_time(&self) -> Duration {
        self.answer_time * ANSWERS_TO_SETTLE
    }

    fn send(&self, message: Message) {
        if let Some(messages) = &self.messages {
            // If the writer thread has stopped, it has already reported why on the reply channel.
            let _ = messages.send(message);
        }
    }

    fn reply_before(&self, deadline: Instant) -> Option<Reply> {
        self.replies.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
    }

    fn expect_silence(&mut self, wait: Duration) -> Result<(), PilotError> {
        self.replies.recv_timeout(wait).map_or(Ok(()), |reply| Err(self.stop_for(reply)))
    }

    fn ask_if_due(&mut self, flight: &Flight) -> Result<bool, PilotError> {
        let tick = flight.landing_tick();
        let is_flying = flight.phase() == Phase::Landing && flight.verdict().is_none();
        let is_due = is_flying && tick.is_multiple_of(TICKS_PER_STATE) && self.asked_at != Some(tick);
        if is_due {
            if self.unanswered == 0 {
                self.expect_silence(Duration::ZERO)?;
                self.waiting_since = Instant::now();
            }
            (self.asked_at, self.unanswered) = (Some(tick), self.unanswered + 1);
            self.send(Message::State(Box::new(Observation::of(flight))));
        }
        Ok(is_due)
    }

    fn is_answered(&mut self, wait: Duration) -> Result<bool, PilotError> {
        while self.unanswered > 0 {
            let time_left = self.timeout.saturating_sub(self.waiting_since.elapsed());
            match self.replies.recv_timeout(wait.min(time_left)) {
                Ok(reply @ (Reply::Answer(_) | Reply::Note)) => {
                    let controls =
                        if let Reply::Answer(controls) = reply { controls } else { Controls::NONE };
                    self.answer_time = (self.answer_time * 3 + self.waiting_since.elapsed()) / 4;
                    (self.held, self.waiting_since) = (controls, Instant::now());
                    self.unanswered -= 1;
                }
                Ok(other) => return Err(self.stop_for(other)),
                Err(RecvTimeoutError::Disconnected) => return Err(self.stop_for(Reply::StdoutClosed)),
                Err(RecvTimeoutError::Timeout) if wait < time_left => return Ok(false),
                Err(RecvTimeoutError::Timeout) => {
                    let status = self.process.stop(Duration::ZERO);
                    return Err(status.map_or(PilotError::Silent(self.timeout), PilotError::Exited));
                }
            }
        }
        Ok(true)
    }

    fn stop_for(&mut self, unexpected: Reply) -> PilotError {
        let has_hung_up = matches!(unexpected, Reply::StdinClosed | Reply::StdoutClosed);
        let status = self.process.stop(if has_hung_up { GRACE } else { Duration::ZERO });
        let hung_up = status.map_or(PilotError::HungUp, PilotError::Exited);
        match unexpected {
            Reply::Answer(_) | Reply::Note => PilotError::ExtraLine,
            Reply::Nonsense(what) => PilotError::Nonsense(what),
            Reply::StdoutClosed => hung_up,
            // Read the program's last line too, so that the error does not depend on which thread was quicker.
            Reply::StdinClosed => match self.reply_before(Instant::now() + GRACE) {
                Some(Reply::Nonsense(what)) => PilotError::Nonsense(what),
                _ => hung_up,
            },
        }
    }
}

impl Drop for OutsidePilot {
    fn drop(&mut self) {
        self.messages = None;
        self.process.stop(GRACE);
    }
}
