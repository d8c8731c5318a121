//! The lines that go to an outside pilot, and the ones that come back.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{Receiver, SyncSender};

use serde::Serialize;
use serde_json::Value;

use crate::config::{Config, nearest, shorten};
use crate::flight::{Controls, Flight, FlightLine};
use crate::pilot::Observation;

/// The longest answer, in bytes.
const MAX_ANSWER_BYTES: usize = 65_536;
const ANSWER_KEYS: [&str; 2] = ["throttle", "steer"];

pub(super) enum Message {
    Start(Box<Flight>),
    State(Box<Observation>),
    End { line: FlightLine, miss: f64 },
}

/// What comes back from the program.
#[derive(Debug, PartialEq)]
pub(super) enum Reply {
    Answer(Controls),
    /// A JSON object with neither `throttle` nor `steer`, only the pilot's own fields. If an answer is due, this counts
    /// as one with nothing pressed.
    Note,
    /// A line that is not a valid answer. The text quotes the line and gives the reason.
    Nonsense(String),
    StdoutClosed,
    /// A message could not be written to the program.
    StdinClosed,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum WireLine<'a> {
    Start {
        seed: u64,
        config: Config,
        ground: &'a [f64],
    },
    State(&'a Observation),
    End {
        #[serde(flatten)]
        line: &'a FlightLine,
        miss: f64,
    },
}

impl Message {
    fn line(&self) -> WireLine<'_> {
        match self {
            Self::Start(flight) => {
                let world = flight.world();
                let config = world.config().with_pad_heights(world.pads().iter().map(|pad| pad.y));
                WireLine::Start { seed: world.seed(), config, ground: world.ground() }
            }
            Self::State(observation) => WireLine::State(observation),
            Self::End { line, miss } => WireLine::End { line, miss: *miss },
        }
    }

    fn write(&self, input: &mut impl Write) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(&self.line())?;
        bytes.push(b'\n');
        input.write_all(&bytes)
    }
}

/// Writes each message to the program, and closes its stdin when the channel closes.
pub(super) fn write_messages(
    mut stdin: impl Write,
    messages: &Receiver<Message>,
    replies: &SyncSender<Reply>,
) {
    if messages.iter().try_for_each(|message| message.write(&mut stdin)).is_err() {
        // This fails only if the run is already over.
        let _ = replies.send(Reply::StdinClosed);
    }
}

/// Forwards every line that the program prints, whether or not it was asked for. `replies` is bounded, so a program
/// that floods its output fills only its own pipe.
pub(super) fn read_replies(stdout: impl Read, replies: &SyncSender<Reply>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let reply = read_reply(&mut stdout);
        let is_last = reply == Reply::StdoutClosed;
        if replies.send(reply).is_err() || is_last {
            return;
        }
    }
}

fn read_reply(stdout: &mut impl BufRead) -> Reply {
    let mut line = Vec::new();
    match stdout.take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => Reply::StdoutClosed,
        Ok(length) if length > MAX_ANSWER_BYTES => {
            Reply::Nonsense(format!("its line is longer than {MAX_ANSWER_BYTES} bytes"))
        }
        Ok(_) => {
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches('\u{feff}').trim();
            parse_answer(text).unwrap_or_else(|why| Reply::Nonsense(format!("`{}` {why}", shorten(text))))
        }
    }
}

fn parse_answer(text: &str) -> Result<Reply, String> {
    let Ok(Value::Object(fields)) = serde_json::from_str(text) else {
        return Err("is not a JSON object".into());
    };
    // Unknown fields are ignored, unless one looks like a misspelling of a control that is missing.
    let mut numbers = fields.iter().filter(|(_, value)| value.is_number());
    let misnamed = numbers
        .find_map(|(typed, _)| nearest(typed, ANSWER_KEYS).filter(|&meant| !fields.contains_key(meant)));
    if let Some(meant) = misnamed {
        return Err(format!("has no {meant} (did you mean \"{meant}\"?)"));
    }
    if !fields.is_empty() && !ANSWER_KEYS.iter().any(|&key| fields.contains_key(key)) {
        return Ok(Reply::Note);
    }
    let number = |name: &str| {
        fields.get(name).map_or(Some(0.0), Value::as_f64).ok_or(format!("has a {name} that is not a number"))
    };
    Ok(Reply::Answer(Controls::new(number("throttle")?, number("steer")?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_clamped_and_a_missing_number_is_zero() {
        for (line, throttle, steer) in [
            ("{}\n", 0.0, 0.0),
            ("{\"throttle\":1,\"thrust\":845000}", 1.0, 0.0),
            ("\u{feff}{\"throttle\": 7, \"steer\": -2e9}\r\n", 1.0, -1.0),
            ("{\"steer\":0.5,\"note\":\"hi\"}", 0.0, 0.5),
        ] {
            assert_eq!(read_reply(&mut line.as_bytes()), Reply::Answer(Controls::new(throttle, steer)));
        }
    }

    #[test]
    fn anything_else_is_nonsense() {
        let deep = "[".repeat(10_000);
        for line in
            ["\n", "go", "[1,0]", "{\"steer\":NaN}", "{\"steer\":null}", "{\"throttle\":\"1\"}", &deep]
        {
            assert!(matches!(read_reply(&mut line.as_bytes()), Reply::Nonsense(_)), "{line}");
        }
        assert!(matches!(read_reply(&mut BufReader::new(io::repeat(b' '))), Reply::Nonsense(_)));
    }
}
