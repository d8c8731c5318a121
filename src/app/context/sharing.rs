//! Copies share codes to the clipboard, and opens pasted or dropped ones. Encoding and decoding run on other threads.

use std::cmp::Ordering;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};

use super::Context;
use crate::app::job::Job;
use crate::app::platform::clipboard::Clipboard;
use crate::app::ui::{Figure, flight_name, flown_by};
use crate::budget::Budget;
use crate::config::{Config, RankedBy};
use crate::files;
use crate::files::share_code::{self, CodeError, DecodedCode, Pack};
use crate::flight::Verdict;
use crate::modes::mission::Date;
use crate::replay::{FlownBy, Replay};

pub(crate) struct Sharing {
    pub clipboard: Clipboard,
    /// The work of copying, which gives the notice to show when it is done.
    copying: Job<Result<Option<String>>>,
    /// The clipboard's text, while it is being fetched for a text field or the editor.
    pasting: Job<Result<String>>,
    opening: Job<Result<DecodedCode>>,
}

impl Default for Sharing {
    fn default() -> Self {
        Self {
            clipboard: Clipboard::private(),
            copying: Job::default(),
            pasting: Job::default(),
            opening: Job::default(),
        }
    }
}

impl Context {
    /// Puts a message on the clipboard. A notice later reports success or failure.
    fn copy(&mut self, compose: impl FnOnce(&Budget) -> Result<String> + Send + 'static) {
        let clipboard = self.sharing.clipboard.clone();
        self.sharing.copying = Job::start(move |budget| {
            clipboard.set(compose(budget)?)?;
            Ok(Some("Copied. Paste it to a friend.".into()))
        });
    }

    /// Puts text on the clipboard. Only a failure is reported.
    pub fn copy_text(&mut self, compose: impl FnOnce() -> Result<String> + Send + 'static) {
        let clipboard = self.sharing.clipboard.clone();
        self.sharing.copying = Job::start(move |_| Ok(clipboard.set(compose()?).map(|()| None)?));
    }

    /// Starts to fetch the clipboard's text, for [`Self::take_pasted_text`].
    pub fn ask_for_pasted_text(&mut self) {
        // What was just copied may not have reached the clipboard yet.
        let (clipboard, mut copying) =
            (self.sharing.clipboard.clone(), std::mem::take(&mut self.sharing.copying));
        self.sharing.pasting = Job::start(move |_| {
            copying.poll(true)?;
            copying.take().transpose()?;
            Ok(clipboard.get()?)
        });
    }

    pub fn take_pasted_text(&mut self) -> Option<String> {
        self.jobs.poll(&mut self.sharing.pasting);
        self.sharing.pasting.take()?.map_err(|error| self.notices.warn(format!("Not pasted: {error:#}"))).ok()
    }

    pub fn share_pack(&mut self, pack: Pack) {
        self.copy(move |_| pack_message(&pack));
    }

    /// Writes a pack's message to a new file. A notice later says where it is.
    pub fn save_pack_as_file(&mut self, pack: Pack) {
        let folders = self.folders.clone();
        self.sharing.copying = Job::start(move |_| {
            let path = files::export_pack(&folders, &pack.name, &(pack_message(&pack)? + "\n"))?;
            Ok(Some(format!("Send {} to a friend, who can drop it on the game.", path.display())))
        });
    }

    /// Copies a flight. If it was a race against a `friend`, the message says who was quicker.
    pub fn share_flight(&mut self, replay: &Replay, friend: Option<&Replay>) {
        let (replay, friend) = (replay.clone(), friend.map(|friend| friend.verdict));
        self.copy(move |budget| flight_message(&replay, friend, budget));
    }

    pub fn share_mission(&mut self, config: Config) {
        self.copy(move |_| Ok(mission_message(&config)));
    }

    pub fn open_clipboard(&mut self) {
        let clipboard = self.sharing.clipboard.clone();
        self.sharing.opening = Job::start(move |budget| {
            match share_code::open(&clipboard.get().context("cannot read the clipboard")?, budget) {
                Err(CodeError::Missing) => {
                    bail!("there is no code on the clipboard: copy a friend's whole message first")
                }
                opened => Ok(opened?),
            }
        });
    }

    pub fn open_dropped(&mut self, path: PathBuf) {
        self.sharing.opening = Job::start(move |budget| files::read_shared(&path, budget));
    }

    /// Shows a notice for a finished copy or a code that failed to open. Returns an opened code, but holds it back
    /// until the screen `is_ready`.
    pub fn collect_shared(&mut self, is_ready: bool) -> Option<DecodedCode> {
        let (Sharing { copying, opening, .. }, wait) = (&mut self.sharing, self.jobs.always_waits);
        let panics = [copying.poll(wait), opening.poll(wait)].into_iter().filter_map(Result::err);
        self.notices.warn_all(panics.map(|panicked| panicked.to_string()));
        match copying.take() {
            Some(Ok(notice)) => notice.into_iter().for_each(|notice| self.notices.tell(notice)),
            Some(Err(error)) => self.notices.warn(format!("Not copied: {error:#}")),
            None => {}
        }
        is_ready
            .then(|| opening.take())??
            .map_err(|error| self.notices.warn(format!("Not opened: {error:#}")))
            .ok()
    }
}

fn flight_message(replay: &Replay, friend: Option<Verdict>, budget: &Budget) -> Result<String> {
    let name = || flight_name(replay).to_owned();
    let place =
        Date::of_daily(&replay.config).map_or_else(name, |date| format!("the daily flight of {date}"));
    let time = |verdict: Verdict| Figure::of(&verdict, RankedBy::Time);
    let race = match time(replay.verdict).zip(friend.and_then(time)).map(|(own, theirs)| own.against(theirs))
    {
        Some((Ordering::Greater, gap)) => format!(" That is {gap} quicker than you."),
        Some((Ordering::Less, gap)) => format!(" You were {gap} quicker."),
        Some((Ordering::Equal, _)) | None => String::new(),
    };
    let invitation = match (Figure::of_replay(replay), replay.flown_by) {
        (None, _) => format!("No landing in {place}. Can you do it?"),
        (Some(score @ Figure::Score(_)), FlownBy::PLAYER) => {
            format!("I scored {score} in {place}.{race} Beat that!")
        }
        (Some(time), FlownBy::PLAYER) => format!("I flew {place} in {time}.{race} Beat that!"),
        (Some(figure), _) => format!("{figure} in {place}, {}. Beat that!", flown_by(replay)),
    };
    Ok(message(&invitation, &share_code::of_flight(replay, budget)?))
}

fn mission_message(config: &Config) -> String {
    let name = config.mission.title().unwrap_or("my mission");
    message(&format!("Can you land {name}?"), &share_code::of_mission(config))
}

fn pack_message(pack: &Pack) -> Result<String> {
    let invitation = format!("Can you land all {} missions of {}?", pack.missions.len(), pack.name);
    Ok(message(&invitation, &share_code::of_pack(pack)?))
}

/// Wraps the code in backticks, because chat programs otherwise treat its underscores as italics and drop them.
fn message(invitation: &str, code: &str) -> String {
    format!("{invitation} Paste this into Hoverslam:\n`{code}`")
}
