//! Runs the program in a home of its own, with no display.

use std::path::PathBuf;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use tempfile::TempDir;

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `hoverslam` with these arguments, split as a shell would, run from this home.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hoverslam"));
        command.args(shell_words::split(arguments).unwrap());
        command.current_dir(self.0.path()).env("HOVERSLAM_HOME", self.0.path()).env_remove("DISPLAY");
        command
    }

    /// The stdout of a command that must succeed.
    pub fn output(&self, arguments: &str) -> String {
        stdout(&self.command(arguments).assert().success())
    }

    /// The stderr of a command that must fail with this status.
    pub fn failure(&self, status: i32, arguments: &str) -> String {
        stderr(&self.command(arguments).assert().code(status))
    }
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

pub fn stderr(run: &Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in {text:?}");
    }
}
