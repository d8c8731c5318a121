//! Parts that several screens share. Nothing here depends on a screen.

mod deletion;
mod detour;
mod hands;
mod help;
mod live_flight;
mod pause_menu;
mod pilot_thread;
mod start_wait;
mod typing;
mod world_picture;

pub(crate) use deletion::{DeleteAnswer, Deletion};
pub(crate) use detour::DetourFinder;
pub(crate) use hands::{Assists, POINTER_REACH};
pub(crate) use help::Prize;
pub(crate) use live_flight::LiveFlight;
pub(in crate::app) use live_flight::RunningFlight;
pub(crate) use pause_menu::{PauseMenu, asks_to_pause};
pub(crate) use start_wait::{RETRY_LEAD_S, StartWait};
pub(in crate::app) use typing::type_into;
pub(crate) use world_picture::WorldPicture;
