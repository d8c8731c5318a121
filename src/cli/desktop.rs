//! Handles a launch from the desktop on Windows or macOS, where there is no terminal to show errors.
//!
//! On Windows the game is built as a console program, because a shell does not wait for a GUI program or give it
//! keyboard input. The manifest asks for no console on a double click. Versions before Windows 11 24H2 open one anyway,
//! so this module closes it.

use std::process::ExitCode;
use std::{env, panic, thread};

use rfd::{MessageDialog, MessageLevel};

pub(super) fn is_started_by_icon() -> bool {
    env::args_os().len() == 1 && has_no_terminal()
}

/// Runs `game` with no console, and shows its error or its panic in a message box.
pub(super) fn run(game: impl FnOnce() -> anyhow::Result<()>) -> ExitCode {
    #[cfg(windows)]
    close_console();
    panic::set_hook(Box::new(|fault| {
        // A panic on another thread becomes a notice in the game.
        if thread::current().name() == Some("main") {
            show_error(fault.to_string());
        }
    }));
    super::exit::report(game().inspect_err(|error| show_error(format!("{error:#}"))))
}

fn show_error(text: String) {
    MessageDialog::new().set_level(MessageLevel::Error).set_title("Hoverslam").set_description(text).show();
}

/// An app that is opened from the Finder or the Dock is a child of launchd, which is process 1.
#[cfg(target_os = "macos")]
fn has_no_terminal() -> bool {
    std::os::unix::process::parent_id() == 1
}

/// Whether there is no stderr, or stderr is a console that no shell shares and that will close with the game.
#[cfg(windows)]
fn has_no_terminal() -> bool {
    use std::io::{self, IsTerminal};
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::System::Console::GetConsoleProcessList;

    // SAFETY: the list has the length that is given.
    let programs = unsafe { GetConsoleProcessList([0].as_mut_ptr(), 1) };
    io::stderr().as_raw_handle().is_null() || (io::stderr().is_terminal() && programs == 1)
}

#[cfg(windows)]
fn close_console() {
    use windows_sys::Win32::System::Console::{
        FreeConsole, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };

    // SAFETY: no other thread runs yet, and nothing holds the handles. They are cleared because Windows may give
    // their numbers to files that are opened later.
    unsafe {
        FreeConsole();
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            SetStdHandle(stream, std::ptr::null_mut());
        }
    }
}
