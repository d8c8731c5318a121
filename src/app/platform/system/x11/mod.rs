//! The workarounds for X11, which use the game's own connection to the server.
//!
//! miniquad names a key after the layout's first symbol for it, or not at all, and hides its key code. The server's
//! table of symbols maps that name, or the character that was typed, back to the key's position.

mod accent;
mod drops;
mod event_queue;
mod keymap;
mod window;

use std::path::PathBuf;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, KeyButMask, Keycode, Screen, ScreenSaver};
use x11rb::rust_connection::RustConnection;

use super::desktop::{Desktop, KeyDown, Monitor, WindowState};
use crate::app::input::{Key, KeyboardLayout};
use crate::app::paint::vec2;
use crate::files::WindowPlace;
use accent::Accent;
use drops::Drops;
use event_queue::EventQueue;
use keymap::Keymap;
use window::GameWindow;

const STANDARD_DPI: f32 = 96.0;
/// The room to leave for a title bar, in points.
const TITLE_BAR: f32 = 40.0;

pub(super) struct X11 {
    connection: RustConnection,
    screen: Screen,
    /// These three are `None` until the window has opened, or if it could not be found.
    queue: Option<EventQueue>,
    window: Option<GameWindow>,
    drops: Option<Drops>,
    keymap: Option<Keymap>,
    /// The accent from a dead key, which is waiting for the next letter.
    accent: Option<Accent>,
    /// The keys that were pressed in the window and are not known to be up.
    down: Vec<(Key, Keycode)>,
    /// Whether releases may have gone to another window since the focus was lost. After a missed release, miniquad
    /// reports the key's next press as a repeat.
    may_miss_releases: bool,
    /// The keys that the server reported as up in the last frame. They stay in `down` for one more frame, because their
    /// last repeats may still arrive.
    seen_up: Vec<Keycode>,
}

impl X11 {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let screen = connection.setup().roots.get(screen)?.clone();
        Some(Self {
            connection,
            screen,
            queue: None,
            window: None,
            drops: None,
            keymap: None,
            accent: None,
            down: vec![],
            may_miss_releases: false,
            seen_up: vec![],
        })
    }

    fn read_keymap(&self) -> Option<Keymap> {
        let (first, last) = (self.connection.setup().min_keycode, self.connection.setup().max_keycode);
        let table = self.connection.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
        Some(Keymap::new(first, table.keysyms.chunks(table.keysyms_per_keycode.max(1).into())))
    }

    /// Asks the server which keys are down now.
    fn keys_down(&self) -> impl Fn(Keycode) -> bool + use<> {
        let reply = self.connection.query_keymap().ok().and_then(|request| request.reply().ok());
        let bits = reply.map_or([0; 32], |reply| reply.keys);
        move |code| bits[usize::from(code / 8)] & (1 << (code % 8)) != 0
    }

    fn released(&self) -> Vec<(Key, Keycode)> {
        let is_down = self.keys_down();
        self.down.iter().copied().filter(|&(_, code)| !is_down(code)).collect()
    }

    /// Finds the accent for a press that typed nothing. A quick tap is over before the server can be asked, so if only
    /// one dead key has this name, it is assumed to be the one.
    fn accent_pressed(&self, name: Key, shift: bool) -> Option<Accent> {
        let keymap = self.keymap.as_ref()?;
        match &keymap.accents(name, shift)[..] {
            [] => None,
            &[(_, only)] => Some(only),
            several => {
                let is_down = self.keys_down();
                several.iter().find(|&&(code, _)| is_down(code)).map(|&(_, accent)| accent)
            }
        }
    }

    fn dpi(&self) -> Option<f32> {
        let (root, name) = (self.screen.root, AtomEnum::RESOURCE_MANAGER);
        let request = self.connection.get_property(false, root, name, AtomEnum::STRING, 0, u32::MAX / 4);
        let resources = request.ok()?.reply().ok()?.value;
        String::from_utf8_lossy(&resources)
            .lines()
            .find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok())
    }

    /// The width and height that a window manager's panels leave.
    fn work_area(&self) -> Option<[f32; 2]> {
        let name = self.connection.intern_atom(true, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
        let request = self.connection.get_property(false, self.screen.root, name, AtomEnum::CARDINAL, 2, 2);
        let reply = request.ok()?.reply().ok()?;
        let mut sides = reply.value32()?.filter(|&side| side > 0);
        Some([sides.next()? as f32, sides.next()? as f32])
    }
}

impl Desktop for X11 {
    fn monitor(&self) -> Option<Monitor> {
        let pixels_per_point = self.dpi().unwrap_or(STANDARD_DPI) / STANDARD_DPI;
        let whole = vec2(self.screen.width_in_pixels.into(), self.screen.height_in_pixels.into());
        let framed = |[width, height]: [f32; 2]| vec2(width, height - TITLE_BAR * pixels_per_point);
        let room = self.work_area().map_or(whole, framed).clamp(whole / 4.0, whole);
        Some(Monitor { pixels_per_point, room })
    }

    fn window_opened(&mut self, place: Option<WindowPlace>) {
        self.queue = EventQueue::of_this_thread();
        self.window = self
            .queue
            .as_ref()
            .and_then(|queue| GameWindow::find(&self.connection, self.screen.root, queue.drawable));
        if let Some(window) = &self.window {
            self.drops = Drops::accept(&self.connection, window).ok();
            place.into_iter().for_each(|place| _ = window.restore(&self.connection, &self.screen, place));
        }
    }

    fn window_state(&self) -> Option<WindowState> {
        self.window.as_ref()?.state(&self.connection).ok()
    }

    fn set_full_screen(&mut self, full_screen: bool) {
        match &self.window {
            Some(window) => _ = window.set_full_screen(&self.connection, full_screen),
            None => macroquad::window::set_fullscreen(full_screen),
        }
    }

    fn wait_for_event(&self, time: Duration) -> bool {
        self.queue
            .as_ref()
            .map_or_else(|| super::desktop::BareDesktop.wait_for_event(time), |queue| queue.wait(time))
    }

    fn keep_awake(&self) {
        _ = self.connection.force_screen_saver(ScreenSaver::RESET).map(|request| request.check());
    }

    fn dropped_file(&mut self) -> Option<PathBuf> {
        self.drops.as_mut()?.dropped.take()
    }

    fn poll_events(&mut self) {
        for event in std::iter::from_fn(|| self.connection.poll_for_event().ok()?) {
            if matches!(event, Event::MappingNotify(_)) {
                self.keymap = None;
            }
            self.drops.iter_mut().for_each(|drops| _ = drops.handle(&self.connection, &event));
        }
    }

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        if self.keymap.is_some() {
            return None;
        }
        Some(self.keymap.insert(self.read_keymap().unwrap_or_default()).layout())
    }

    fn key_down(&mut self, reported: KeyDown, typed: Option<char>, shift: bool) -> KeyDown {
        if typed.is_none() {
            self.accent = self.accent_pressed(reported.key, shift).or(self.accent);
        }
        let Some(found) = self.keymap.as_ref().and_then(|keymap| keymap.find(reported.key, typed)) else {
            return KeyDown { is_repeat: false, ..reported };
        };
        let was_down = self.down.contains(&found);
        self.down.extend((!was_down).then_some(found));
        if !reported.is_repeat {
            self.seen_up.retain(|&code| code != found.1);
        }
        KeyDown { key: found.0, is_repeat: reported.is_repeat && was_down }
    }

    fn compose(&mut self, reported: char) -> char {
        self.accent.take().map_or(reported, |accent| accent.put_on(reported))
    }

    fn set_typing(&mut self, _: bool) {
        self.accent = None;
    }

    fn keys_up(&mut self, reported: Key) -> Vec<Key> {
        let Some(keymap) = &self.keymap else { return vec![reported] };
        match keymap.find(reported, None) {
            Some(found) => {
                self.down.retain(|&down| down != found);
                vec![found.0]
            }
            // A release types nothing, so only the server can tell which of the nameless keys it was.
            None if reported == Key::Unknown => {
                let nameless = self.released().into_iter().filter(|&(_, code)| keymap.is_nameless(code));
                nameless.map(|(key, _)| key).chain([reported]).collect()
            }
            None => vec![reported],
        }
    }

    fn confirm_focus_lost(&mut self) -> bool {
        self.may_miss_releases = true;
        // The focus is also reported lost while another program grabs the keyboard, as one does for a volume key.
        let focus = self.connection.get_input_focus().ok().and_then(|request| request.reply().ok());
        focus.zip(self.window.as_ref()).is_none_or(|(reply, window)| reply.focus != window.id)
    }

    fn is_dragging_outside(&self) -> bool {
        let reply =
            self.connection.query_pointer(self.screen.root).ok().and_then(|request| request.reply().ok());
        reply.is_some_and(|pointer| pointer.mask.contains(KeyButMask::BUTTON1))
    }

    fn end_frame(&mut self) -> Vec<Key> {
        let seen_up = std::mem::take(&mut self.seen_up);
        let missed =
            self.down.extract_if(.., |(_, code)| seen_up.contains(code)).map(|(key, _)| key).collect();
        self.may_miss_releases &= !self.down.is_empty();
        if self.may_miss_releases {
            self.seen_up = self.released().into_iter().map(|(_, code)| code).collect();
        }
        missed
    }
}
