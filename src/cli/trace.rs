//! The `--trace` file: one CSV row after each tick.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::flight::{Flight, Rocket};

pub(super) struct Trace(BufWriter<File>);

impl Trace {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "tick,phase,x,y,vx,vy,tilt,fuel,throttle,steer,boat_x,boat_y,burn_in")?;
        Ok(Self(file))
    }

    /// `phase` is that of the tick just flown, so the hand-over is the last `boost` row.
    pub fn row(&mut self, flight: &Flight) -> io::Result<()> {
        let phase = if flight.landing_tick() == 0 { "boost" } else { "landing" };
        let Rocket { x, y, vx, vy, tilt, fuel, throttle, steer, .. } = flight.rocket();
        let (tick, boat) = (flight.tick(), flight.boat());
        writeln!(
            self.0,
            "{tick},{phase},{x},{y},{vx},{vy},{tilt},{fuel},{throttle},{steer},{},{},",
            boat.x, boat.y
        )
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}
