//! The `--trace` file: one CSV row after each tick.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::coach::{Cue, CueTracker};
use crate::flight::{Flight, Rocket};

const HEADER: &str = "tick,phase,x,y,vx,vy,tilt,fuel,throttle,steer,boat_x,boat_y,burn_in,\
                      time,wind,spin,boat_vx,boat_vy,boat_tilt,standing,cargo,hull,load_x,load_y";
const BUFFER_BYTES: usize = 1 << 16;

pub(super) struct Trace {
    file: BufWriter<File>,
    path: PathBuf,
    cues: CueTracker,
}

impl Trace {
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let mut file = BufWriter::with_capacity(BUFFER_BYTES, File::create(path).map_err(failure(path))?);
        writeln!(file, "{HEADER}").map_err(failure(path))?;
        Ok(Self { file, path: path.into(), cues: CueTracker::default() })
    }

    /// Writes one row. Its `phase` is that of the tick just flown, so the hand-over is the last `boost` row.
    pub fn row(&mut self, flight: &Flight) -> anyhow::Result<()> {
        self.write_row(flight).map_err(failure(&self.path))
    }

    fn write_row(&mut self, flight: &Flight) -> io::Result<()> {
        let phase = if flight.landing_tick() == 0 { "boost" } else { "landing" };
        let (Rocket { x, y, vx, vy, tilt, spin, fuel, throttle, steer, standing, cargo, .. }, boat) =
            (*flight.rocket(), flight.boat());
        let burn_in = match self.cues.cue(flight) {
            Cue::In { seconds, .. } => Some(seconds),
            _ => None,
        };
        let before = [x, y, vx, vy, tilt, fuel, throttle, steer, boat.x, boat.y].map(Some);
        let standing = f64::from(u8::from(standing.is_some()));
        let after =
            [flight.time(), flight.wind(), spin, boat.vx, boat.vy, boat.tilt(), standing, cargo].map(Some);
        let action =
            [Some(flight.hull()), flight.load().map(|load| load.x), flight.load().map(|load| load.y)];
        write!(self.file, "{},{phase}", flight.tick())?;
        for field in before.into_iter().chain([burn_in]).chain(after).chain(action) {
            self.file.write_all(b",")?;
            if let Some(number) = field {
                write_number(&mut self.file, number)?;
            }
        }
        self.file.write_all(b"\n")
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        self.file.flush().map_err(failure(&self.path))
    }
}

/// Writes a number as `{}` does: in the fewest digits that read back exactly, with no exponent.
fn write_number(out: &mut impl Write, number: f64) -> io::Result<()> {
    // The JSON writer is several times faster, and gives the same text for non-integers in this range.
    if number.fract() != 0.0 && (1e-4..1e12).contains(&number.abs()) {
        Ok(serde_json::to_writer(out, &number)?)
    } else {
        write!(out, "{number}")
    }
}

/// Adds the file's name to an error. A broken pipe is passed on as it is, so that the command ends quietly.
fn failure(path: &Path) -> impl Fn(io::Error) -> anyhow::Error {
    move |cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => cause.into(),
        _ => anyhow::Error::from(cause).context(format!("cannot write the trace to {}", path.display())),
    }
}
