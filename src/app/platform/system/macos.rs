//! The workarounds for macOS, where miniquad reports keys by their position but does not give their labels.

use std::ffi::c_void;

use macroquad::miniquad::native::apple::frameworks::{BOOL, NO, ObjcId, msg_send, sel, sel_impl};
use macroquad::miniquad::window::apple_view;

use super::desktop::Desktop;
use crate::app::input::{KeyboardLayout, us_key};

/// The US symbols of the keys that vary between layouts, indexed by key code. A space stands for any other key.
const KEY_CODES: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";

type Object = *const c_void;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Object;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> Object;
    fn TISGetInputSourceProperty(source: Object, property: Object) -> Object;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        table: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        pending_accent: *mut u32,
        room: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: Object) -> *const u8;
    fn CFEqual(one: Object, other: Object) -> u8;
    fn CFRelease(object: Object);
}

#[derive(Default)]
pub(super) struct MacOs {
    keyboard: Option<InputSource>,
}

impl Desktop for MacOs {
    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        let keyboard = InputSource::current().filter(|now| self.keyboard.as_ref() != Some(now))?;
        let keyboard = self.keyboard.insert(keyboard);
        let symbols =
            KEY_CODES.chars().zip(0..).filter_map(|(us, code)| us_key(us).zip(keyboard.symbol(code)));
        Some(KeyboardLayout::new(symbols))
    }

    /// miniquad also reports a loss of focus when the window is only being moved, so this asks the window itself.
    fn confirm_focus_lost(&mut self) -> bool {
        // SAFETY: this is the main thread, and the view lives as long as the window.
        let is_key_window: BOOL = unsafe {
            let window: ObjcId = msg_send![apple_view(), window];
            msg_send![window, isKeyWindow]
        };
        is_key_window == NO
    }
}

/// A keyboard layout. It owns a reference, which is never null.
struct InputSource(Object);

impl InputSource {
    fn current() -> Option<Self> {
        // SAFETY: the function takes no arguments, and this is the main thread.
        let source = unsafe { TISCopyCurrentKeyboardLayoutInputSource() };
        (!source.is_null()).then(|| Self(source))
    }

    /// The character that a key types without Shift. For a dead key, this is its accent.
    fn symbol(&self, key_code: u16) -> Option<char> {
        const FOR_DISPLAY: u16 = 3;
        const NO_DEAD_KEYS: u32 = 1;
        let (mut accent, mut length, mut text) = (0, 0, [0; 4]);
        // SAFETY: the table belongs to the source, which is alive, and the buffer is passed with its length.
        let status = unsafe {
            let table = TISGetInputSourceProperty(self.0, kTISPropertyUnicodeKeyLayoutData);
            if table.is_null() {
                return None;
            }
            UCKeyTranslate(
                CFDataGetBytePtr(table),
                key_code,
                FOR_DISPLAY,
                0,
                LMGetKbdType().into(),
                NO_DEAD_KEYS,
                &raw mut accent,
                text.len(),
                &raw mut length,
                text.as_mut_ptr(),
            )
        };
        char::from_u32(text[0].into()).filter(|_| status == 0 && length > 0)
    }
}

impl PartialEq for InputSource {
    fn eq(&self, other: &Self) -> bool {
        // SAFETY: both references are alive.
        unsafe { CFEqual(self.0, other.0) != 0 }
    }
}

impl Drop for InputSource {
    fn drop(&mut self) {
        // SAFETY: this value owns the reference, and releases it only here.
        unsafe { CFRelease(self.0) }
    }
}
