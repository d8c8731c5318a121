//! The desktop's side of the window: its size, its events and the keyboard's layout.

mod desktop;
mod listener;
#[cfg(target_os = "macos")]
mod macos;
mod wheel;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{MouseButton, clear_input_queue, is_mouse_button_down};

use crate::app::input::Input;
use crate::app::input::gamepad::PadFrame;
use crate::app::paint::{Canvas, Vec2};
use crate::files::WindowPlace;
use desktop::Desktop;
use listener::Listener;
use wheel::Wheel;

/// How often the desktop is asked about the window, and how often it is told that a gamepad is in use.
const STATE_INTERVAL: Duration = Duration::from_millis(500);
const WAKE_INTERVAL: Duration = Duration::from_secs(15);
/// A window that was left smaller than this, in pixels, opens at the usual size.
const MIN_REMEMBERED: u16 = 200;

/// The desktop, before the window is open.
pub(in crate::app) struct Connection {
    desktop: Box<dyn Desktop>,
    points: Vec2,
    place: Option<WindowPlace>,
}

impl Connection {
    /// Connects to the desktop, for a window that opens at its last `place`, or else at a size of `points`.
    pub fn new(points: Vec2, place: Option<WindowPlace>) -> Self {
        let desktop: Box<dyn Desktop> = cfg_select! {
            windows => Box::new(windows::Windows::new(points)),
            target_os = "macos" => Box::new(macos::MacOs::default()),
            // If there is no display, the error is reported later, when the window fails to open.
            target_os = "linux" => x11::X11::connect().map_or(Box::new(desktop::BareDesktop), |x11| Box::new(x11)),
            _ => Box::new(desktop::BareDesktop),
        };
        Self {
            desktop,
            points,
            place: place.filter(|place| place.size.iter().all(|&side| side >= MIN_REMEMBERED)),
        }
    }

    /// The window size to request from miniquad.
    pub fn window_size(&self) -> Vec2 {
        let remembered = self.place.map(|place| Vec2::from(place.size.map(f32::from)));
        self.desktop.monitor().map_or(self.points, |monitor| {
            remembered.map_or(monitor.fit(self.points), |size| size.min(monitor.room))
        })
    }

    pub fn window_opened(self) -> System {
        let Self { mut desktop, place, .. } = self;
        desktop.window_opened(place);
        desktop.set_typing(false);
        let (subscriber, wheel) = (register_input_subscriber(), Wheel::new(wheel::STEP));
        let (state_read_at, woken_at) = (Instant::now(), Instant::now());
        System {
            desktop,
            subscriber,
            wheel,
            wants_full_screen: false,
            is_full_screen: false,
            is_typing: false,
            place,
            state_read_at,
            woken_at,
        }
    }
}

/// The desktop, once the window is open.
pub(in crate::app) struct System {
    desktop: Box<dyn Desktop>,
    subscriber: usize,
    wheel: Wheel,
    /// Whether the game last asked for full screen, and whether the desktop last said that the window has it.
    wants_full_screen: bool,
    is_full_screen: bool,
    is_typing: bool,
    place: Option<WindowPlace>,
    state_read_at: Instant,
    woken_at: Instant,
}

impl System {
    pub fn read_layout(&mut self, input: &mut Input) {
        if let Some(layout) = self.desktop.new_layout() {
            input.layout = layout;
        }
    }

    /// Adds the events of the last `dt` seconds to `input`.
    pub fn read_events(&mut self, input: &mut Input, canvas: &Canvas, dt: f32) {
        self.desktop.poll_events();
        self.read_layout(input);
        let mut listener =
            Listener::new(input, &mut *self.desktop, &mut self.wheel, canvas.area(), canvas.scale);
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        listener.finish(is_mouse_button_down(MouseButton::Left));
        input.dropped = self.desktop.dropped_file().or(input.dropped.take());
        self.wheel.wait(dt);
        self.desktop.end_frame().into_iter().for_each(|key| input.key_up(key));
        if input.pad != PadFrame::default() && self.woken_at.elapsed() > WAKE_INTERVAL {
            self.woken_at = Instant::now();
            self.desktop.keep_awake();
        }
        // macroquad queues every typed character, and the queue would grow for ever if it were not cleared.
        clear_input_queue();
    }

    pub fn wait_for_event(&self, time: Duration) -> bool {
        self.desktop.wait_for_event(time)
    }

    /// Keeps the window and the setting in step, whichever of them has changed.
    pub fn follow_full_screen(&mut self, setting: &mut bool) {
        if std::mem::replace(&mut self.wants_full_screen, *setting) != *setting {
            self.read_state();
            self.desktop.set_full_screen(*setting);
        } else if self.state_read_at.elapsed() > STATE_INTERVAL {
            let before = self.is_full_screen;
            self.read_state();
            if self.is_full_screen != before {
                (*setting, self.wants_full_screen) = (self.is_full_screen, self.is_full_screen);
            }
        }
    }

    fn read_state(&mut self) {
        self.state_read_at = Instant::now();
        let Some(state) = self.desktop.window_state() else { return };
        self.is_full_screen = state.is_full_screen;
        // A maximised window keeps the place that it goes back to.
        self.place = match (state.place, self.place) {
            (Some(now), Some(before)) if now.is_maximised => {
                Some(WindowPlace { is_maximised: true, ..before })
            }
            (now, before) => now.or(before),
        };
    }

    /// The place that the window should have when it next opens.
    pub fn last_place(&mut self) -> Option<WindowPlace> {
        self.read_state();
        self.place
    }

    pub fn set_typing(&mut self, is_typing: bool) {
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            self.desktop.set_typing(is_typing);
        }
    }
}
