//! Waits on miniquad's own connection to the X server, which miniquad does not offer. OpenGL knows which it is.

use std::ffi::{c_int, c_ulong, c_void};
use std::time::{Duration, Instant};

use libloading::Library;

/// The type of X's extension events. miniquad asks for one at every move of the mouse, in whatever window.
const GENERIC_EVENT: c_int = 35;

type XDisplay = *mut c_void;
/// Xlib's `XEvent`, which is a union of this size.
type XEvent = [c_ulong; 24];

pub(super) struct EventQueue {
    /// The id of the window's OpenGL surface.
    pub drawable: u32,
    display: XDisplay,
    socket: c_int,
    pending: unsafe extern "C" fn(XDisplay) -> c_int,
    take_typed: unsafe extern "C" fn(XDisplay, c_int, *mut XEvent) -> c_int,
    _xlib: Library,
}

impl EventQueue {
    /// Returns `None` if this thread's window does not draw through GLX.
    pub fn of_this_thread() -> Option<Self> {
        // SAFETY: miniquad has loaded both libraries, and the types are those of `glx.h` and `Xlib.h`.
        unsafe {
            let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
            let display = gl.get::<unsafe extern "C" fn() -> XDisplay>("glXGetCurrentDisplay").ok()?();
            if display.is_null() {
                return None;
            }
            Some(Self {
                drawable: gl.get::<unsafe extern "C" fn() -> c_ulong>("glXGetCurrentDrawable").ok()?() as u32,
                display,
                socket: xlib.get::<unsafe extern "C" fn(XDisplay) -> c_int>("XConnectionNumber").ok()?(
                    display,
                ),
                pending: *xlib.get("XPending").ok()?,
                take_typed: *xlib.get("XCheckTypedEvent").ok()?,
                _xlib: xlib,
            })
        }
    }

    /// Waits for at most `time`, and returns whether the window has an event.
    pub fn wait(&self, time: Duration) -> bool {
        let began = Instant::now();
        while !self.has_event() {
            let Some(left) = time.checked_sub(began.elapsed()) else { return false };
            let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: the one entry that the call is told of is there.
            unsafe { libc::poll(&raw mut socket, 1, left.as_millis() as c_int + 1) };
        }
        true
    }

    fn has_event(&self) -> bool {
        let mut unused: XEvent = [0; _];
        // SAFETY: this is the window's thread, and the display stays open for as long as the window does.
        unsafe {
            while (self.take_typed)(self.display, GENERIC_EVENT, &raw mut unused) != 0 {}
            (self.pending)(self.display) > 0
        }
    }
}
