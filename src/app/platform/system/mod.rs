//! The desktop's side of the window: its size, its events and the keyboard's layout.

#[cfg(target_os = "linux")]
mod accent;
mod desktop;
#[cfg(target_os = "linux")]
mod keymap;
mod listener;
#[cfg(target_os = "macos")]
mod macos;
mod wheel;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{MouseButton, clear_input_queue, is_mouse_button_down};

use crate::app::input::Input;
use crate::app::paint::{Canvas, Vec2};
use desktop::Desktop;
use listener::Listener;
use wheel::Wheel;

/// The desktop, before the window is open.
pub(in crate::app) struct Connection {
    desktop: Box<dyn Desktop>,
    points: Vec2,
    full_screen: bool,
}

impl Connection {
    /// Connects to the desktop, for a window whose size is `points`.
    pub fn new(points: Vec2, full_screen: bool) -> Self {
        let desktop: Box<dyn Desktop> = cfg_select! {
            windows => Box::new(windows::Windows::new(points, full_screen)),
            target_os = "macos" => Box::new(macos::MacOs::default()),
            // If there is no display, the error is reported later, when the window fails to open.
            target_os = "linux" => x11::X11::connect().map_or(Box::new(desktop::BareDesktop), |x11| Box::new(x11)),
            _ => Box::new(desktop::BareDesktop),
        };
        Self { desktop, points, full_screen }
    }

    /// The window size to request from miniquad.
    pub fn window_size(&self) -> Vec2 {
        self.desktop.monitor().map_or(self.points, |monitor| monitor.fit(self.points))
    }

    pub fn window_opened(self) -> System {
        let Self { mut desktop, full_screen, .. } = self;
        desktop.window_opened();
        desktop.set_typing(false);
        let (subscriber, wheel) = (register_input_subscriber(), Wheel::new(wheel::STEP));
        System { desktop, subscriber, wheel, full_screen, is_typing: false }
    }
}

/// The desktop, once the window is open.
pub(in crate::app) struct System {
    desktop: Box<dyn Desktop>,
    subscriber: usize,
    wheel: Wheel,
    full_screen: bool,
    is_typing: bool,
}

impl System {
    pub fn read_layout(&mut self, input: &mut Input) {
        if let Some(layout) = self.desktop.new_layout() {
            input.layout = layout;
        }
    }

    /// Adds the events of the last `dt` seconds to `input`.
    pub fn read_events(&mut self, input: &mut Input, canvas: &Canvas, dt: f32) {
        self.read_layout(input);
        let mut listener =
            Listener::new(input, &mut *self.desktop, &mut self.wheel, canvas.area(), canvas.scale);
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        listener.finish(is_mouse_button_down(MouseButton::Left));
        input.dropped = self.desktop.dropped_file().or(input.dropped.take());
        self.wheel.wait(dt);
        self.desktop.end_frame();
        // macroquad queues every typed character, and the queue would grow for ever if it were not cleared.
        clear_input_queue();
    }

    pub fn set_full_screen(&mut self, full_screen: bool) {
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            self.desktop.set_full_screen(full_screen);
        }
    }

    pub fn set_typing(&mut self, is_typing: bool) {
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            self.desktop.set_typing(is_typing);
        }
    }
}
