//! The flags that several commands share.

mod flight;
pub mod output_files;
mod pilot;

pub use flight::{FlightArgs, load_config};
pub use pilot::PilotArgs;
