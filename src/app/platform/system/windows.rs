//! The workarounds for Windows, where miniquad reports keys by their position but does not give their labels.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ReleaseCapture, SetCapture, ToUnicodeEx,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::desktop::{Desktop, Monitor, WindowState};
use crate::app::input::{KeyboardLayout, scan_codes};
use crate::app::paint::{Vec2, vec2};
use crate::files::WindowPlace;

thread_local! {
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

pub(super) struct Windows {
    keyboard: HKL,
    window: HWND,
    /// The size that a window with no remembered place has, in points.
    points: Vec2,
    /// While the window is full screen, the place that it goes back to.
    windowed: Option<WINDOWPLACEMENT>,
}

impl Windows {
    pub fn new(points: Vec2) -> Self {
        // Without this call, Windows stretches the window on any monitor whose scale differs from the main one's.
        // SAFETY: the argument is one of the system's own constants.
        unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        Self { keyboard: null_mut(), window: null_mut(), points, windowed: None }
    }

    fn placement(&self) -> WINDOWPLACEMENT {
        let mut placement =
            WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        // SAFETY: the structure says how long it is.
        unsafe { GetWindowPlacement(self.window, &raw mut placement) };
        placement
    }
}

impl Desktop for Windows {
    fn monitor(&self) -> Option<Monitor> {
        Some(monitor())
    }

    fn window_opened(&mut self, place: Option<WindowPlace>) {
        // SAFETY: this is the window's thread, where its OpenGL context is current.
        self.window = unsafe { WindowFromDC(wglGetCurrentDC()) };
        let usual = monitor().fit(self.points);
        let (corner, size) = place.map_or(((room() - usual) / 2.0, usual), |place| {
            (place.corner.map(f32::from).into(), place.size.map(f32::from).into())
        });
        let ([left, top], [right, bottom]) =
            (corner.as_ivec2().into(), (corner + size + frame_size()).as_ivec2().into());
        let shown =
            if place.is_some_and(|place| place.is_maximised) { SW_SHOWMAXIMIZED } else { SW_SHOWNORMAL };
        let placement = WINDOWPLACEMENT {
            rcNormalPosition: RECT { left, top, right, bottom },
            showCmd: shown as u32,
            ..self.placement()
        };
        // Windows itself brings back a window whose place is no longer on any monitor.
        // SAFETY: the structure came from Windows, with its length.
        unsafe { SetWindowPlacement(self.window, &placement) };
        // This comes last, since `intercept` would scale a size that is already in its monitor's pixels.
        // SAFETY: this is the window's thread, and `intercept` is a plain function.
        unsafe { SetWindowSubclass(self.window, Some(intercept), 0, 0) };
    }

    fn window_state(&self) -> Option<WindowState> {
        let placement = self.windowed.unwrap_or_else(|| self.placement());
        let (area, size) =
            (placement.rcNormalPosition, size_of_rect(placement.rcNormalPosition) - frame_size());
        let place = WindowPlace {
            corner: [area.left as i16, area.top as i16],
            size: [size.x as u16, size.y as u16],
            is_maximised: placement.showCmd == SW_SHOWMAXIMIZED as u32
                || placement.showCmd == SW_SHOWMINIMIZED as u32
                    && placement.flags & WPF_RESTORETOMAXIMIZED != 0,
        };
        Some(WindowState { place: Some(place), is_full_screen: self.windowed.is_some() })
    }

    /// Covers the monitor that the window is on. miniquad would always cover the main one, and forget the old place.
    fn set_full_screen(&mut self, full_screen: bool) {
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: this is the window's thread, and each structure says how long it is.
        unsafe {
            let bare = GetWindowLongW(self.window, GWL_STYLE) as u32 & !WS_OVERLAPPEDWINDOW;
            if full_screen {
                self.windowed = self.windowed.or(Some(self.placement()));
                GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &raw mut monitor);
                SetWindowLongW(self.window, GWL_STYLE, bare as i32);
                cover(self.window, monitor.rcMonitor, SWP_FRAMECHANGED);
            } else if let Some(placement) = self.windowed.take() {
                SetWindowLongW(self.window, GWL_STYLE, (bare | WS_OVERLAPPEDWINDOW) as i32);
                SetWindowPlacement(self.window, &placement);
                cover(self.window, RECT::default(), SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE);
            }
        }
    }

    fn wait_for_event(&self, time: Duration) -> bool {
        const HAS_INPUT: u32 = 0;
        // SAFETY: no handles are passed.
        unsafe {
            MsgWaitForMultipleObjectsEx(
                0,
                std::ptr::null(),
                time.as_millis() as u32,
                QS_ALLINPUT,
                MWMO_INPUTAVAILABLE,
            ) == HAS_INPUT
        }
    }

    fn keep_awake(&self) {
        // SAFETY: the argument is one of the system's own flags.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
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
    Monitor { pixels_per_point: dpi as f32 / USER_DEFAULT_SCREEN_DPI as f32, room: room() }
}

/// The size of the main screen, less the task bar and the size of a window's frame.
fn room() -> Vec2 {
    let mut area = RECT::default();
    // SAFETY: the call fills in the one rectangle that it is given.
    unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) };
    (size_of_rect(area) - frame_size()).max(vec2(640.0, 360.0))
}

/// What a window's frame adds to its width and height, in pixels.
fn frame_size() -> Vec2 {
    let mut frame = RECT::default();
    // SAFETY: the call fills in the one rectangle that it is given.
    unsafe { AdjustWindowRect(&raw mut frame, WS_OVERLAPPEDWINDOW, 0) };
    size_of_rect(frame)
}

fn size_of_rect(area: RECT) -> Vec2 {
    vec2((area.right - area.left) as f32, (area.bottom - area.top) as f32)
}

/// Moves the window to cover an area of the desktop.
///
/// # Safety
/// This must be the window's thread.
unsafe fn cover(window: HWND, RECT { left, top, right, bottom }: RECT, flags: u32) {
    // SAFETY: the caller has promised that.
    unsafe { SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags | SWP_NOZORDER) };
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
            // The window has moved to a monitor of another scale, and Windows suggests its new size.
            WM_DPICHANGED => {
                cover(window, *(second as *const RECT), SWP_NOACTIVATE);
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
