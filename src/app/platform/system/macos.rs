//! The workarounds for macOS, where miniquad reports keys by their position but does not give their labels.

use std::ffi::{c_char, c_void};
use std::sync::OnceLock;

use macroquad::miniquad::native::apple::frameworks::{BOOL, NO, ObjcId, class, msg_send, sel, sel_impl};
use macroquad::miniquad::window::apple_view;

use super::desktop::{Desktop, WindowState};
use crate::app::input::{KeyboardLayout, us_key};
use crate::files::WindowPlace;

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

#[link(name = "IOKit", kind = "framework")]
unsafe extern "C" {
    fn IOPMAssertionDeclareUserActivity(name: ObjcId, kind: u32, assertion: *mut u32) -> i32;
}

/// The method by which macOS asks an application's delegate whether it may quit.
type ShouldTerminate = unsafe extern "C" fn(ObjcId, Object, ObjcId) -> usize;

unsafe extern "C" {
    fn object_getClass(object: ObjcId) -> Object;
    fn sel_registerName(name: *const c_char) -> Object;
    fn class_replaceMethod(
        class: Object,
        name: Object,
        method: ShouldTerminate,
        types: *const c_char,
    ) -> Option<ShouldTerminate>;
}

/// miniquad's own answer, which is to refuse so that the game can save first.
static USUAL_ANSWER: OnceLock<Option<ShouldTerminate>> = OnceLock::new();

/// Lets the game go at once for a logout or a shutdown, which a refusal would cancel. The game saves as it goes, and the
/// editor keeps a draft, so that loses no more than a flight that is in the air.
unsafe extern "C" fn should_terminate(delegate: ObjcId, name: Object, application: ObjcId) -> usize {
    const QUIT_REASON: u32 = u32::from_be_bytes(*b"why?");
    const TERMINATE_NOW: usize = 1;
    // SAFETY: macOS calls this on the main thread. The event is checked before it is used.
    unsafe {
        let events: ObjcId = msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
        let event: ObjcId = msg_send![events, currentAppleEvent];
        let reason: ObjcId = if event.is_null() {
            event
        } else {
            msg_send![event, attributeDescriptorForKeyword: QUIT_REASON]
        };
        match USUAL_ANSWER.get().copied().flatten() {
            Some(answer) if reason.is_null() => answer(delegate, name, application),
            _ => TERMINATE_NOW,
        }
    }
}

/// # Safety
/// This must be the main thread, with the window open.
unsafe fn window() -> ObjcId {
    // SAFETY: the view lives as long as the window.
    unsafe { msg_send![apple_view(), window] }
}

/// The game's name as an autoreleased `NSString`.
fn game_name() -> ObjcId {
    // SAFETY: the text ends in a zero.
    unsafe { msg_send![class!(NSString), stringWithUTF8String: c"Hoverslam".as_ptr()] }
}

#[derive(Default)]
pub(super) struct MacOs {
    keyboard: Option<InputSource>,
}

impl Desktop for MacOs {
    /// macOS keeps a window's place itself, once the window has a name to keep it under.
    fn window_opened(&mut self, _: Option<WindowPlace>) {
        // SAFETY: this is the main thread, and the new method has the types of the one that it replaces.
        unsafe {
            let _: BOOL = msg_send![window(), setFrameAutosaveName: game_name()];
            let application: ObjcId = msg_send![class!(NSApplication), sharedApplication];
            let (class, name) = (
                object_getClass(msg_send![application, delegate]),
                sel_registerName(c"applicationShouldTerminate:".as_ptr()),
            );
            USUAL_ANSWER.get_or_init(|| class_replaceMethod(class, name, should_terminate, c"Q@:@".as_ptr()));
        }
    }

    fn window_state(&self) -> Option<WindowState> {
        const FULL_SCREEN: usize = 1 << 14;
        // SAFETY: this is the main thread.
        let style: usize = unsafe { msg_send![window(), styleMask] };
        Some(WindowState { place: None, is_full_screen: style & FULL_SCREEN != 0 })
    }

    fn keep_awake(&self) {
        const LOCAL_USER: u32 = 0;
        let mut assertion = 0;
        // SAFETY: an `NSString` is a `CFString`, and the assertion runs out by itself.
        unsafe { IOPMAssertionDeclareUserActivity(game_name(), LOCAL_USER, &raw mut assertion) };
    }

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        let keyboard = InputSource::current().filter(|now| self.keyboard.as_ref() != Some(now))?;
        let keyboard = self.keyboard.insert(keyboard);
        let symbols =
            KEY_CODES.chars().zip(0..).filter_map(|(us, code)| us_key(us).zip(keyboard.symbol(code)));
        Some(KeyboardLayout::new(symbols))
    }

    /// miniquad also reports a loss of focus when the window is only being moved, so this asks the window itself.
    fn confirm_focus_lost(&mut self) -> bool {
        // SAFETY: this is the main thread.
        let is_key_window: BOOL = unsafe { msg_send![window(), isKeyWindow] };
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
