//! Gamepads, read once a frame. Every pad that is plugged in works at the same time.

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod driver;
mod pads;
#[cfg(test)]
mod tests;

pub(in crate::app) use pads::{PadFrame, PadSettings};
use pads::{Pads, next_frame};

pub(in crate::app) struct Gamepads {
    driver: driver::Driver,
    pads: Pads,
}

impl Gamepads {
    pub fn new() -> Self {
        Self { driver: driver::Driver::open(), pads: Pads::new() }
    }

    pub fn poll(&mut self, settings: &PadSettings) -> PadFrame {
        next_frame(&mut self.pads, self.driver.readings(), settings)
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
