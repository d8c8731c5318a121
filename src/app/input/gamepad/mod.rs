//! Gamepads, read once a frame. Every pad that is plugged in works at the same time.

mod button;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod driver;
mod pads;
#[cfg(test)]
mod tests;

pub(in crate::app) use button::PadButton;
pub(in crate::app) use pads::PadFrame;
use pads::{Pads, next_frame};

pub(in crate::app) struct Gamepads {
    driver: driver::Driver,
    pads: Pads,
}

impl Gamepads {
    pub(in crate::app) fn new() -> Self {
        Self { driver: driver::Driver::open(), pads: Pads::new() }
    }

    pub(in crate::app) fn poll(&mut self) -> PadFrame {
        next_frame(&mut self.pads, self.driver.readings())
    }
}

/// Linux without the `gamepad` feature sees no pads.
#[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
mod driver {
    pub(in crate::app) struct Driver;

    impl Driver {
        pub(in crate::app) fn open() -> Self {
            Self
        }

        pub(in crate::app) fn readings(&mut self) -> impl Iterator<Item = super::pads::Reading> {
            std::iter::empty()
        }
    }
}
