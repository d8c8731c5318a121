//! The `--trace` file: one CSV row after each tick.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::flight::{Flight, Rocket};
use crate::forecast::{Cue, Forecast};

pub(super) struct Trace {
    file: BufWriter<File>,
    path: PathBuf,
}

impl Trace {
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let mut file = BufWriter::new(File::create(path).map_err(failure(path))?);
        writeln!(file, "tick,phase,x,y,vx,vy,tilt,fuel,throttle,steer,boat_x,boat_y,burn_in")
            .map_err(failure(path))?;
        Ok(Self { file, path: path.into() })
    }

    /// `phase` is that of the tick just flown, so the hand-over is the last `boost` row.
    pub fn row(&mut self, flight: &Flight) -> anyhow::Result<()> {
        let phase = if flight.landing_tick() == 0 { "boost" } else { "landing" };
        let Rocket { x, y, vx, vy, tilt, fuel, throttle, steer, .. } = flight.rocket();
        let (tick, boat) = (flight.tick(), flight.boat());
        let burn_in = match Forecast::of(flight).cue {
            Cue::In { seconds, .. } => seconds.to_string(),
            _ => String::new(),
        };
        writeln!(
            self.file,
            "{tick},{phase},{x},{y},{vx},{vy},{tilt},{fuel},{throttle},{steer},{},{},{burn_in}",
            boat.x, boat.y
        )
        .map_err(failure(&self.path))
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        self.file.flush().map_err(failure(&self.path))
    }
}

/// Names the file, unless it is a pipe that has closed: that ends the command quietly.
fn failure(path: &Path) -> impl Fn(io::Error) -> anyhow::Error {
    move |cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => cause.into(),
        _ => anyhow::Error::from(cause).context(format!("cannot write the trace to {}", path.display())),
    }
}
