//! Opens the window.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use anyhow::bail;
use macroquad::conf::Conf;
use macroquad::miniquad::{self, conf::Platform};

use super::icon::icon;
use crate::app::job::panic_message;
use crate::app::paint::{Gpu, MAX_INDICES, MAX_VERTICES, Vec2, vec2};

/// The size that the window opens at, in points.
pub(in crate::app) const SIZE: Vec2 = vec2(1280.0, 720.0);

/// Runs `body` in a new window of the default size, whatever the monitor, and closes the window when `body` ends.
pub(in crate::app) fn open(body: impl Future<Output = anyhow::Result<()>> + 'static) -> anyhow::Result<()> {
    open_at(SIZE, body)
}

pub(in crate::app) fn open_at(
    size: Vec2,
    body: impl Future<Output = anyhow::Result<()>> + 'static,
) -> anyhow::Result<()> {
    Gpu::prepare();
    let conf = Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Hoverslam".into(),
            window_width: size.x as i32,
            window_height: size.y as i32,
            high_dpi: true,
            sample_count: 1,
            // On macOS this small icon would take the place of the bundle's sharp one.
            icon: (!cfg!(target_os = "macos")).then(icon),
            platform: Platform { linux_wm_class: "hoverslam", ..Platform::default() },
            ..Default::default()
        },
        draw_call_vertex_capacity: MAX_VERTICES,
        draw_call_index_capacity: MAX_INDICES,
        ..Conf::default()
    };

    // miniquad reports a missing display or driver by panicking. Until the window is up, that becomes an error.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let outcome = Rc::new(Cell::new(Ok(())));
    let (hook, result) = (Rc::clone(&usual_hook), Rc::clone(&outcome));
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            if let Some(hook) = hook.take() {
                panic::set_hook(hook);
            }
            result.set(body.await);
        });
    }));
    if let Some(hook) = usual_hook.take() {
        panic::set_hook(hook);
        let reason = ran.err().map_or("it closed at once".into(), |fault| panic_message(&*fault));
        bail!(
            "cannot open a window, as there is no display with OpenGL here ({reason}); \
             `hoverslam simulate`, `classic` and `trajectory` need none"
        );
    }
    ran.unwrap_or_else(|fault| panic::resume_unwind(fault));
    outcome.replace(Ok(()))
}
