//! Gamepads, read once a frame. Every pad that is plugged in works at the same time.

mod button;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod driver;
mod pads;
#[cfg(test)]
mod tests;

pub(super) use button::PadButton;
pub(super) use pads::PadFrame;
use pads::{Pads, next_frame};

pub(super) struct Gamepads {
    driver: driver::Driver,
    pads: Pads,
}

impl Gamepads {
    pub(super) fn new() -> Self {
        Self { driver: driver::Driver::open(), pads: Pads::new() }
    }

    pub(super) fn poll(&mut self) -> PadFrame {
        next_frame(&mut self.pads, self.driver.readings())
    }
}

/// Linux without the `gamepad` feature sees no pads.
#[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
mod driver {
    pub(super) struct Driver;

    impl Driver {
        pub(super) fn open() -> Self {
            Self
        }

        pub(super) fn readings(&mut self) -> impl Iterator<Item = super::pads::Reading> {
            std::iter::empty()
        }
    }
}
