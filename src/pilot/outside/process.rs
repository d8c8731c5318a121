//! Starts an outside pilot's program, and makes sure that it stops.

use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

/// A program and its arguments, split into words by the system's rules. No shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandLine {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // On Windows a backslash is part of a path, and only double quotes join words.
        #[cfg(windows)]
        let mut words = winsplit::split(text).into_iter();
        #[cfg(not(windows))]
        let mut words = shell_words::split(text).map_err(|cause| cause.to_string())?.into_iter();
        let program = words.next().ok_or("it must name a program, such as \"python3 examples/pilot.py\"")?;
        Ok(Self { text: text.into(), program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// A shared handle to the child process. It holds `None` once the child has been stopped.
#[derive(Clone)]
pub(super) struct Process(Arc<Mutex<Option<Child>>>);

impl Process {
    pub fn spawn(line: &CommandLine) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = Command::new(&line.program);
        command.args(&line.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let process = Self(Arc::default());
        // Lock before spawning, so that a signal that arrives meanwhile waits until there is a child to kill.
        let mut slot = process.0.lock().unwrap_or_else(PoisonError::into_inner);
        #[cfg(unix)]
        group::prepare(&mut command, process.clone())?;
        let child = slot.insert(command.spawn()?);
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        drop(slot);
        Ok((process, input, output))
    }

    /// Waits up to `grace`, then kills whatever is left. Gives the status if the program exited by itself.
    pub fn stop(&self, grace: Duration) -> Option<ExitStatus> {
        let mut slot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut child = slot.take()?;
        let began = Instant::now();
        while matches!(child.try_wait(), Ok(None)) && began.elapsed() < grace {
            thread::sleep(Duration::from_millis(2));
        }
        let status = child.try_wait().ok().flatten();
        #[cfg(unix)]
        group::kill(&child);
        // Killing and waiting fail only if the child is already gone.
        let _ = child.kill().and_then(|()| child.wait());
        status
    }
}

/// The program gets a process group of its own, so that what a wrapper script starts is stopped with it.
#[cfg(unix)]
mod group {
    use std::os::unix::process::CommandExt;
    use std::{mem, ptr};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{Child, Command, Process, io, thread};

    /// Ctrl-C does not reach another process group, so the game catches fatal signals and kills the program before
    /// exiting.
    pub fn prepare(command: &mut Command, process: Process) -> io::Result<()> {
        command.process_group(0);
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(is_heeded))?;
        let watch = move || {
            for signal in signals.forever() {
                // Hold the lock until the game exits, so that the main thread does not first report the pilot as gone.
                let slot = process.0.lock();
                if let Ok(Some(child)) = slot.as_deref() {
                    kill(child);
                }
                let _ = emulate_default_handler(signal);
            }
        };
        thread::Builder::new().spawn(watch).map(drop)
    }

    /// A signal that the game was told to ignore, as by `nohup`, must stay ignored.
    fn is_heeded(signal: &i32) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and with no new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(*signal, ptr::null(), &mut action);
            action.sa_sigaction != libc::SIG_IGN
        }
    }

    pub fn kill(child: &Child) {
        // This fails only if the group is already empty.
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
}

#[cfg(all(test, windows))]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let line: CommandLine = r#""C:\Program Files\py.exe" pilots\it's.py \\share\x"#.parse().unwrap();
        assert_eq!(line.program, r"C:\Program Files\py.exe");
        assert_eq!(line.arguments, [r"pilots\it's.py", r"\\share\x"]);
    }
}
