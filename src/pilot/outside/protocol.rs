//! The lines that go to an outside pilot, and the ones that come back.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{Receiver, Sender};

use serde::Serialize;
use serde_json::Value;

use crate::config::{Config, shorten};
use crate::flight::{Controls, Flight, Rocket, Verdict};

/// The longest answer, in bytes.
const MAX_ANSWER_BYTES: usize = 65_536;

pub(super) enum Message {
    Start(Flight),
    State(Flight),
    End(Verdict),
}

/// A way of breaking the protocol.
#[derive(Debug, PartialEq)]
pub(super) enum Breach {
    HungUp,
    Nonsense(String),
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Line<'a> {
    Start { seed: u64, config: &'a Config, ground: &'a [f64] },
    State { time: f64, rocket: RocketState, boat: Motion, wind: f64 },
    End(&'a Verdict),
}

#[derive(Serialize)]
struct Motion {
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    tilt: f64,
}

#[derive(Serialize)]
struct RocketState {
    #[serde(flatten)]
    motion: Motion,
    spin: f64,
    fuel: f64,
}

impl Message {
    fn line(&self) -> Line<'_> {
        match self {
            Self::Start(flight) => {
                let world = flight.world();
                Line::Start { seed: world.seed(), config: world.config(), ground: world.ground() }
            }
            Self::State(flight) => {
                let Rocket { x, y, vx, vy, tilt, spin, fuel, .. } = *flight.rocket();
                let boat = flight.boat();
                Line::State {
                    time: flight.time(),
                    rocket: RocketState { motion: Motion { x, y, vx, vy, tilt }, spin, fuel },
                    boat: Motion { x: boat.x, y: boat.y, vx: boat.vx, vy: boat.vy, tilt: boat.tilt() },
                    wind: flight.wind(),
                }
            }
            Self::End(verdict) => Line::End(verdict),
        }
    }

    fn write(&self, input: &mut impl Write) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(&self.line())?;
        bytes.push(b'\n');
        input.write_all(&bytes)
    }
}

/// Sends each message and passes on each answer, up to the first breach. It reads only what it has asked
/// for, so a program that floods its output fills nothing but its own pipe.
pub(super) fn converse(
    mut input: impl Write,
    output: impl Read,
    messages: &Receiver<Message>,
    answers: &Sender<Result<Controls, Breach>>,
) {
    let mut output = BufReader::new(output);
    for message in messages {
        let answer = match message.write(&mut input) {
            Ok(()) if matches!(message, Message::State(_)) => read_answer(&mut output),
            Ok(()) => continue,
            // Its last words count, so that the report does not depend on how soon after them it exited.
            Err(_) => read_answer(&mut output).and(Err(Breach::HungUp)),
        };
        let is_breach = answer.is_err();
        if answers.send(answer).is_err() || is_breach {
            // The pipes stay open until the program is stopped, or it would add a complaint of its own.
            messages.iter().for_each(drop);
            return;
        }
    }
    drop(input);
    // Anything that it prints as it leaves is let through, for the same reason.
    let _ = io::copy(&mut output.take(MAX_ANSWER_BYTES as u64), &mut io::sink());
}

fn read_answer(output: &mut impl BufRead) -> Result<Controls, Breach> {
    let mut line = Vec::new();
    match output.take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => Err(Breach::HungUp),
        Ok(length) if length > MAX_ANSWER_BYTES => {
            Err(Breach::Nonsense(format!("its line is longer than {MAX_ANSWER_BYTES} bytes")))
        }
        Ok(_) => {
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches('\u{feff}').trim();
            parse_answer(text).map_err(|why| Breach::Nonsense(format!("`{}` {why}", shorten(text))))
        }
    }
}

fn parse_answer(text: &str) -> Result<Controls, String> {
    let Ok(Value::Object(fields)) = serde_json::from_str(text) else {
        return Err("is not a JSON object".into());
    };
    let number = |name: &str| {
        fields.get(name).map_or(Some(0.0), Value::as_f64).ok_or(format!("has a {name} that is not a number"))
    };
    Ok(Controls::new(number("throttle")?, number("steer")?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_clamped_and_a_missing_number_is_zero() {
        for (line, throttle, steer) in [
            ("{}\n", 0.0, 0.0),
            ("\u{feff}{\"throttle\": 7, \"steer\": -2e9}\r\n", 1.0, -1.0),
            ("{\"steer\":0.5,\"note\":\"hi\"}", 0.0, 0.5),
        ] {
            assert_eq!(read_answer(&mut line.as_bytes()), Ok(Controls::new(throttle, steer)));
        }
    }

    #[test]
    fn anything_else_is_nonsense() {
        let deep = "[".repeat(10_000);
        for line in
            ["\n", "go", "[1,0]", "{\"steer\":NaN}", "{\"steer\":null}", "{\"throttle\":\"1\"}", &deep]
        {
            assert!(matches!(read_answer(&mut line.as_bytes()), Err(Breach::Nonsense(_))), "{line}");
        }
        assert!(matches!(read_answer(&mut BufReader::new(io::repeat(b' '))), Err(Breach::Nonsense(_))));
    }
}
