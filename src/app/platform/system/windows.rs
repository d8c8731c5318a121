//! The workarounds for Windows, where miniquad reports keys by their position but does not give their labels.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ReleaseCapture, SetCapture, ToUnicodeEx,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, SPI_GETWORKAREA, SetProcessDPIAware, SystemParametersInfoW, USER_DEFAULT_SCREEN_DPI,
    WM_DROPFILES, WM_LBUTTONDOWN, WM_LBUTTONUP, WS_OVERLAPPEDWINDOW,
};

use super::desktop::{Desktop, Monitor};
use crate::app::input::{KeyboardLayout, scan_codes};
use crate::app::paint::{Rect, Vec2, vec2};

thread_local! {
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

pub(super) struct Windows {
    keyboard: HKL,
    full_screen: bool,
    /// The position of the window's frame and the size of its client area when not full screen, in pixels.
    windowed: Rect,
}

impl Windows {
    pub fn new(points: Vec2, full_screen: bool) -> Self {
        // Without this call, Windows reports every size as if the screen had a normal density.
        // SAFETY: the function takes no arguments.
        unsafe { SetProcessDPIAware() };
        let (room, size) = (room(), monitor().fit(points));
        let corner = room.center() - size / 2.0;
        Self { keyboard: null_mut(), full_screen, windowed: Rect::new(corner.x, corner.y, size.x, size.y) }
    }

    fn place_window(&self) {
        window::set_window_size(self.windowed.w as u32, self.windowed.h as u32);
        // A monitor to the left of the main one has negative coordinates. miniquad casts these back to signed numbers.
        window::set_window_position(self.windowed.x as i32 as u32, self.windowed.y as i32 as u32);
    }
}

impl Desktop for Windows {
    fn monitor(&self) -> Option<Monitor> {
        Some(monitor())
    }

    fn window_opened(&mut self) {
        // SAFETY: this is the window's thread, where its OpenGL context is current, and `intercept` is a plain
        // function.
        unsafe { SetWindowSubclass(WindowFromDC(wglGetCurrentDC()), Some(intercept), 0, 0) };
        if !self.full_screen {
            self.place_window();
        }
    }

    /// Restores the window's size and position after full screen, because miniquad would leave it as large as the
    /// screen.
    fn set_full_screen(&mut self, full_screen: bool) {
        window::set_fullscreen(full_screen);
        if full_screen {
            let ((x, y), (width, height)) = (window::get_window_position(), window::screen_size());
            self.windowed = Rect::new(x as i32 as f32, y as i32 as f32, width, height);
        } else {
            self.place_window();
        }
        self.full_screen = full_screen;
    }

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        // SAFETY: 0 stands for this thread.
        let keyboard = unsafe { GetKeyboardLayout(0) };
        let symbols = scan_codes().filter_map(|(key, code)| Some((key, symbol(keyboard, code.into())?)));
        (std::mem::replace(&mut self.keyboard, keyboard) != keyboard).then(|| KeyboardLayout::new(symbols))
    }

    fn dropped_file(&mut self) -> Option<PathBuf> {
        DROPPED.take()
    }
}

fn monitor() -> Monitor {
    // SAFETY: the function takes no arguments.
    let dpi = unsafe { GetDpiForSystem() };
    Monitor { pixels_per_point: dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32, room: room().size() }
}

/// The area of the main screen, less the task bar and the size of a window's frame.
fn room() -> Rect {
    let (mut area, mut frame) = (RECT::default(), RECT::default());
    // SAFETY: each call fills in the one rectangle that it is given.
    unsafe {
        SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0);
        AdjustWindowRect(&raw mut frame, WS_OVERLAPPEDWINDOW, 0);
    }
    let size = |rect: RECT| vec2((rect.right - rect.left) as f32, (rect.bottom - rect.top) as f32);
    let inside = (size(area) - size(frame)).max(vec2(640.0, 360.0));
    Rect::new(area.left as f32, area.top as f32, inside.x, inside.y)
}

/// The character that a key types without Shift. For a dead key, this is its accent.
fn symbol(keyboard: HKL, scan_code: u32) -> Option<char> {
    const LEAVE_ACCENTS_PENDING: u32 = 1 << 2;
    let (nothing_held, mut text) = ([0; 256], [0; 4]);
    // SAFETY: the key state has the 256 bytes that are read, and the buffer is passed with its length.
    let length = unsafe {
        let key = MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, keyboard);
        let (buffer, room) = (text.as_mut_ptr(), text.len() as i32);
        ToUnicodeEx(key, scan_code, nothing_held.as_ptr(), buffer, room, LEAVE_ACCENTS_PENDING, keyboard)
    };
    char::from_u32(text[0].into()).filter(|_| length != 0)
}

/// Sees the window's messages before the library does.
unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: the arguments are those that Windows gave with the message.
    unsafe {
        match message {
            // miniquad would not report the dropped file, and would panic on a folder.
            WM_DROPFILES => {
                DROPPED.set(Some(take_first_path(first as HDROP)));
                return 0;
            }
            // Capture the mouse during a drag, or a release outside the window would never be seen.
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            _ => {}
        }
        DefSubclassProc(window, message, first, second)
    }
}

/// # Safety
/// `files` must have come with `WM_DROPFILES`. This frees it.
unsafe fn take_first_path(files: HDROP) -> PathBuf {
    // SAFETY: the first call gives the length, and the buffer has room for that and a final zero.
    unsafe {
        let mut path = vec![0; DragQueryFileW(files, 0, null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(files, 0, path.as_mut_ptr(), path.len() as u32);
        DragFinish(files);
        OsString::from_wide(&path[..length as usize]).into()
    }
}
