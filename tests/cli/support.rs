//! Runs the program in a temporary home folder, with no display.

use std::path::PathBuf;
use std::process::{self, Child, Stdio};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hoverslam");

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with_file(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, contents);
        home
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

    /// Prepares `program` to run from this home. The arguments are split as a shell would split them.
    fn prepare(&self, program: &str, arguments: &str) -> process::Command {
        let mut command = process::Command::new(program);
        command.args(shell_words::split(arguments).unwrap());
        command.current_dir(self.0.path()).env("HOVERSLAM_HOME", self.0.path()).env_remove("DISPLAY");
        command
    }

    /// Prepares `hoverslam` to run from this home with these arguments.
    pub fn command(&self, arguments: &str) -> Command {
        self.prepare(PROGRAM, arguments).into()
    }

    /// Prepares a program such as `sh`, which will in turn run `hoverslam` from this home.
    #[cfg(unix)]
    pub fn other_program(&self, program: &str) -> Command {
        self.prepare(program, "").into()
    }

    /// Starts `hoverslam` with its stdout and stderr piped, and does not wait for it.
    pub fn spawn(&self, arguments: &str) -> Child {
        self.prepare(PROGRAM, arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// The stdout of a command that must succeed.
    pub fn output(&self, arguments: &str) -> String {
        stdout(&self.command(arguments).assert().success())
    }

    /// The stderr of a command that must fail with this status.
    pub fn failure(&self, status: i32, arguments: &str) -> String {
        stderr(&self.command(arguments).assert().code(status))
    }

    /// Checks that a command succeeds, and that its stdout contains each of `parts`.
    #[track_caller]
    pub fn assert_prints(&self, arguments: &str, parts: &[&str]) {
        assert_mentions(&self.output(arguments), parts);
    }

    /// Checks that a command fails with this status, and that its stderr contains each of `parts`.
    #[track_caller]
    pub fn assert_fails(&self, status: i32, arguments: &str, parts: &[&str]) {
        assert_mentions(&self.failure(status, arguments), parts);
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

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
