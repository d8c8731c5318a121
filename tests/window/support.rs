//! The program in a window on its own Xvfb, in a home of its own, worked by xdotool.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use hoverslam::flight::Verdict;

/// How long a test waits for the game. This limit only ends a test that would otherwise hang.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// A child process that is stopped when the test ends, even if the test panics.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Send SIGTERM, so that Xvfb removes its socket and the game stops its outside pilot.
        let pid = rustix::process::Pid::from_child(&self.0);
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = rustix::process::kill_process(pid, rustix::process::Signal::TERM);
        }
        let _ = self.0.wait();
    }
}

pub struct Window {
    /// What the program prints.
    pub lines: Receiver<String>,
    id: String,
    game: Process,
    pub screen: Screen,
}

/// `hoverslam` with these arguments, split as a shell would, run from `home`.
pub fn hoverslam(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoverslam"));
    command.args(shell_words::split(arguments).unwrap()).current_dir(home).env("HOVERSLAM_HOME", home);
    // This keeps the game away from any sound server but one that the test starts.
    command.env("XDG_RUNTIME_DIR", home);
    command
}

/// A new Xvfb.
pub struct Screen {
    display: String,
    /// The server, and any window manager.
    programs: Vec<Process>,
}

impl Screen {
    pub fn of_size(pixels: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(format!("-displayfd 1 -screen 0 {pixels}x24 -nolisten tcp -noreset").split(' '));
        let mut server = Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is not installed"));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), programs: vec![server] }
    }

    /// Runs a shell command on this display, and checks that it succeeds.
    pub fn run(&self, command: &str) {
        let status = Command::new("sh").args(["-c", command]).env("DISPLAY", &self.display).status();
        assert!(status.unwrap().success(), "{command}");
    }

    pub fn with_window_manager(mut self) -> Self {
        let openbox = Command::new("openbox").env("DISPLAY", &self.display).stdout(Stdio::null()).spawn();
        self.programs.insert(0, Process(openbox.expect("openbox is not installed")));
        self.after("timeout 60 sh -c 'until wmctrl -m >/dev/null 2>&1; do sleep 0.1; done'")
    }

    pub fn after(self, command: &str) -> Self {
        self.run(command);
        self
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::of_size("1600x1200")
    }
}

/// The stdout of a command that needs a display, ends by itself and must succeed.
pub fn output(home: &Path, arguments: &str) -> String {
    let screen = Screen::default();
    let output = hoverslam(home, arguments).env("DISPLAY", &screen.display).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

impl Window {
    pub fn open(home: &Path, arguments: &str) -> Self {
        Self::open_on(Screen::default(), home, arguments)
    }

    pub fn open_on(screen: Screen, home: &Path, arguments: &str) -> Self {
        let mut command = hoverslam(home, arguments);
        command.env("DISPLAY", &screen.display).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut game = Process(command.spawn().unwrap());
        let complaints = BufReader::new(game.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        thread::spawn(|| {
            complaints.filter(|line| !line.starts_with("ALSA")).for_each(|line| eprintln!("{line}"))
        });
        let (stdout, (sender, lines)) = (BufReader::new(game.0.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut window = Self { lines, id: String::new(), game, screen };
        let began = Instant::now();
        while window.id.is_empty() {
            assert!(window.is_running() && began.elapsed() < PATIENCE, "no window opened");
            thread::sleep(Duration::from_millis(50));
            window.id = window.xdotool("search --onlyvisible --name ^Hoverslam");
        }
        // Focusing a window that is under the pointer first takes the focus from it.
        window.xdotool("mousemove 1599 1199 windowfocus WINDOW");
        window
    }

    /// Runs xdotool and returns what it prints. The word `WINDOW` is replaced by the id of the game's window.
    pub fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        command.args(words.replace("WINDOW", &self.id).split(' ')).env("DISPLAY", &self.screen.display);
        String::from_utf8_lossy(&command.output().expect("xdotool is not installed").stdout).trim().into()
    }

    /// Gives the focus to the desktop. With no window manager, keys then go to the window under the pointer, so the
    /// pointer is moved away too.
    pub fn blur(&self) {
        let root = self.xdotool("search --maxdepth 0 --name .*");
        self.xdotool(&format!("mousemove 1599 1199 windowfocus {root}"));
    }

    #[track_caller]
    pub fn next_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("the game printed no line")
    }

    /// Waits for the line that the game prints when a flight ends.
    #[track_caller]
    pub fn next_verdict(&self) -> Verdict {
        serde_json::from_str(&self.next_line()).unwrap()
    }

    /// Checks the name of the next screen that `studio screens` prints.
    #[track_caller]
    pub fn assert_next_screen(&self, screen: &str) {
        assert_eq!(self.next_line(), screen);
    }

    /// Closes the window by its button, and waits for the game to end.
    pub fn close(mut self) -> Screen {
        self.screen.run(&format!("wmctrl -i -c {}", self.id));
        assert!(self.game.0.wait().unwrap().success());
        self.screen
    }

    pub fn is_running(&mut self) -> bool {
        self.game.0.try_wait().unwrap().is_none()
    }

    /// The resident memory of the whole process, including its graphics driver.
    pub fn megabytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.game.0.id())).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        resident.trim_end_matches("kB").trim().parse::<u64>().unwrap() / 1000
    }
}

/// Polls until `is_done` returns true, and fails with the message `failure` if that takes too long.
#[track_caller]
pub fn wait_until(failure: &str, is_done: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < PATIENCE, "{failure}");
        thread::sleep(Duration::from_millis(20));
    }
}
