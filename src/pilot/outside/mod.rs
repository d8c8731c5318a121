//! Another program at the controls. `docs/pilots.md` has the protocol.
//!
//! A thread does all the talking, so nothing that the program does can block the game.

mod process;
mod protocol;

use std::io;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use process::CommandLine;

use crate::flight::{Controls, Flight, Phase, Verdict};
use process::Process;
use protocol::{Breach, Message};

/// Ticks for which an answer holds.
const TICKS_PER_STATE: u32 = 4;
/// How long the program may take over an answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a frame waits for an answer that it has just asked for, so that a quick pilot flies with no stutter.
const FRAME_WAIT: Duration = Duration::from_millis(2);
/// How long the program has to exit by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(2);

/// Why the program cannot fly. By the time this is seen, it has been stopped.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PilotError {
    #[error("cannot start the pilot `{0}`: {1}")]
    Start(String, io::Error),
    #[error("the pilot exited before the run was over ({0})")]
    Exited(ExitStatus),
    #[error("the pilot closed its stdin or stdout before the run was over, and was stopped")]
    HungUp,
    #[error(
        "the pilot answered nonsense, and was stopped: {0}. An answer is one line such as \
         {{\"throttle\":1,\"steer\":-0.5}}; print anything else to stderr"
    )]
    Nonsense(String),
    #[error(
        "the pilot was silent for {} s, and was stopped. It must read every line, answer each `state` with \
         one line, and flush its stdout",
        PATIENCE.as_secs()
    )]
    Silent,
}

/// One running program, for any number of flights. Dropping this stops it.
pub(crate) struct OutsidePilot {
    /// `None` once the program's input is closed.
    messages: Option<Sender<Message>>,
    answers: Receiver<Result<Controls, Breach>>,
    process: Process,
    /// The landing tick of this flight's last `state`.
    asked_at: Option<u32>,
    /// States not yet answered. Only the last one counts: the others are from abandoned flights.
    owed: usize,
    waiting_since: Instant,
    held: Controls,
}

impl OutsidePilot {
    pub fn launch(command: &CommandLine) -> Result<Self, PilotError> {
        let cannot_start = |cause| PilotError::Start(command.to_string(), cause);
        let (process, input, output) = Process::spawn(command).map_err(cannot_start)?;
        let (messages, to_send) = mpsc::channel();
        let (received, answers) = mpsc::channel();
        let pilot = Self {
            messages: Some(messages),
            answers,
            process,
            asked_at: None,
            owed: 0,
            waiting_since: Instant::now(),
            held: Controls::NONE,
        };
        thread::Builder::new()
            .spawn(move || protocol::converse(input, output, &to_send, &received))
            .map_err(cannot_start)?;
        Ok(pilot)
    }

    /// Announces a flight. The one before need not have ended.
    pub fn start(&mut self, flight: &Flight) {
        (self.asked_at, self.held) = (None, Controls::NONE);
        self.send(Message::Start(flight.clone()));
    }

    /// The controls for the next tick, however long they take.
    pub fn controls(&mut self, flight: &Flight) -> Result<Controls, PilotError> {
        self.ask_if_due(flight);
        while !self.is_answered(PATIENCE)? {}
        Ok(self.held)
    }

    /// The same for a window: `None` means that there is no answer yet, so do not tick, and poll again next frame.
    pub fn poll(&mut self, flight: &Flight) -> Result<Option<Controls>, PilotError> {
        if flight.phase() == Phase::Boost {
            return Ok(Some(Controls::NONE));
        }
        let wait = if self.ask_if_due(flight) { FRAME_WAIT } else { Duration::ZERO };
        Ok(self.is_answered(wait)?.then_some(self.held))
    }

    /// Tells the program how the flight ended.
    pub fn end(&mut self, verdict: Verdict) {
        self.send(Message::End(verdict));
    }

    /// Ends the run, and reports a program that was gone before the last message reached it.
    pub fn finish(mut self) -> Result<(), PilotError> {
        self.messages = None;
        match self.answers.recv_timeout(GRACE) {
            Ok(Err(breach)) => Err(self.stop_for(breach)),
            _ => Ok(()),
        }
    }

    fn send(&self, message: Message) {
        if let Some(messages) = &self.messages {
            // The thread outlives this sender, and reports any trouble among the answers.
            let _ = messages.send(message);
        }
    }

    fn ask_if_due(&mut self, flight: &Flight) -> bool {
        let tick = flight.landing_tick();
        let is_flying = flight.phase() == Phase::Landing && flight.verdict().is_none();
        let is_due = is_flying && tick.is_multiple_of(TICKS_PER_STATE) && self.asked_at != Some(tick);
        if is_due {
            if self.owed == 0 {
                self.waiting_since = Instant::now();
            }
            (self.asked_at, self.owed) = (Some(tick), self.owed + 1);
            self.send(Message::State(flight.clone()));
        }
        is_due
    }

    fn is_answered(&mut self, wait: Duration) -> Result<bool, PilotError> {
        while self.owed > 0 {
            let patience_left = PATIENCE.saturating_sub(self.waiting_since.elapsed());
            match self.answers.recv_timeout(wait.min(patience_left)) {
                Ok(Ok(controls)) => {
                    (self.held, self.owed, self.waiting_since) = (controls, self.owed - 1, Instant::now());
                }
                Ok(Err(breach)) => return Err(self.stop_for(breach)),
                Err(RecvTimeoutError::Disconnected) => return Err(self.stop_for(Breach::HungUp)),
                Err(RecvTimeoutError::Timeout) if wait < patience_left => return Ok(false),
                Err(RecvTimeoutError::Timeout) => {
                    return Err(self
                        .process
                        .stop(Duration::ZERO)
                        .map_or(PilotError::Silent, PilotError::Exited));
                }
            }
        }
        Ok(true)
    }

    fn stop_for(&mut self, breach: Breach) -> PilotError {
        match breach {
            Breach::HungUp => self.process.stop(GRACE).map_or(PilotError::HungUp, PilotError::Exited),
            Breach::Nonsense(what) => {
                self.process.stop(Duration::ZERO);
                PilotError::Nonsense(what)
            }
        }
    }
}

impl Drop for OutsidePilot {
    fn drop(&mut self) {
        self.messages = None;
        self.process.stop(GRACE);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::config::Config;

    /// Slowly answers with full left on seed 1, and otherwise with full right.
    const SLOW_PILOT: &str = r#"sh -c 'while read -r line; do case $line in
        *start*seed\":1,*) steer=-1;; *type\":\"start*) steer=1;;
        *state*) sleep 0.05; echo "{\"steer\":$steer}";; esac; done'"#;

    #[test]
    fn polling_gives_the_same_flight_as_waiting_even_after_an_abandoned_one() {
        let config = Config::default().with(["start.y=500", "world.time_limit=0.1"]).unwrap();
        let mut pilot = OutsidePilot::launch(&SLOW_PILOT.parse().unwrap()).unwrap();
        let abandoned = Flight::new(&config, 1);
        pilot.start(&abandoned);
        assert_eq!(pilot.poll(&abandoned).unwrap(), None);

        let mut polled = Flight::new(&config, 2);
        pilot.start(&polled);
        while polled.verdict().is_none() {
            if let Some(controls) = pilot.poll(&polled).unwrap() {
                assert_eq!(controls.steer(), 1.0);
                polled.step(controls);
            }
        }
        let mut awaited = Flight::new(&config, 2);
        pilot.start(&awaited);
        while !awaited.step(pilot.controls(&awaited).unwrap()).ended {}
        assert_eq!(polled.verdict(), awaited.verdict());
    }
}
