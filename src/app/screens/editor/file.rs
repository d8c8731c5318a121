//! Opens, watches and saves the editor's file on the disk thread, and asks the player when work could be lost.

use std::path::PathBuf;
use std::sync::Arc;

use super::question::{Answer, Question, Topic};
use crate::app::context::{Context, Disk};
use crate::app::input::Input;
use crate::app::job::{Job, poll_watch};
use crate::app::screens::Goto;
use crate::app::ui::{Cursor, Notices};
use crate::editor::{DiskResult, DraftOffer, Origin, Review, SaveAs, Session};
use crate::files::{self, Folders, Watch};

pub(super) struct EditorFile {
    pub session: Session,
    /// The folder of the player's missions.
    missions: PathBuf,
    opening: Job<(Session, Option<DraftOffer>)>,
    has_just_opened: bool,
    offer: Option<DraftOffer>,
    /// The read or save that is running. Only one runs at a time, so that each knows what the last one found.
    task: Job<DiskResult>,
    is_saving: bool,
    save_wanted: Option<SaveAs>,
    watch: Option<Watch<()>>,
    /// Where the player is going, once their work is saved or given up.
    exit: Option<LeaveTarget>,
    /// Whether the work is not a valid config. Such work cannot be saved, so the player is offered a draft instead.
    is_invalid: bool,
    leaves_draft: bool,
    save_failure: Option<String>,
    cursor: Cursor,
}

#[derive(Clone, Copy, PartialEq)]
enum LeaveTarget {
    Editor,
    Game,
}

impl EditorFile {
    pub fn open(origin: Origin, disk: &mut Disk, folders: &Folders) -> Self {
        let opening = disk.queue(move |files| {
            let session = Session::open(origin, &files.folders);
            let offer = session.find_offer(&files.folders, &mut files.warnings);
            (session, offer)
        });
        Self {
            session: Session::new(folders),
            missions: folders.missions(),
            opening,
            has_just_opened: false,
            offer: None,
            task: Job::default(),
            is_saving: false,
            save_wanted: None,
            watch: None,
            exit: None,
            is_invalid: false,
            leaves_draft: false,
            save_failure: None,
            cursor: Cursor::default(),
        }
    }

    pub fn has_opened(&self) -> bool {
        !self.opening.is_running() && self.session.is_open()
    }

    /// Returns true once each time that a document has been opened.
    pub fn take_just_opened(&mut self) -> bool {
        std::mem::take(&mut self.has_just_opened)
    }

    /// The name of the pack that the file is in, if it is in one.
    pub fn pack(&self) -> Option<String> {
        let folder = self.session.path()?.parent()?;
        let is_a_pack = folder.parent()?.file_name() == self.missions.file_name();
        Some(folder.file_name().filter(|_| is_a_pack)?.to_string_lossy().into())
    }

    pub fn is_saving(&self) -> bool {
        self.is_saving || self.save_wanted.is_some()
    }

    /// Handles any open question and collects the disk's results. Reads and saves wait while an edit is under way.
    pub fn update(&mut self, input: &Input, context: &mut Context, is_in_mid_edit: bool) -> Option<Goto> {
        if let Some(topic) = self.topic() {
            let answer = self.cursor.choose(input, topic.answers(), 1, &mut context.sounds);
            answer.into_iter().for_each(|answer| self.act_on(answer, context));
        }
        context.jobs.poll(&mut self.opening);
        if let Some((session, offer)) = self.opening.take() {
            self.watch = session.path().map(files::watch_file);
            (self.session, self.offer, self.has_just_opened, self.task) =
                (session, offer, true, Job::default());
        }
        if !is_in_mid_edit && !self.opening.is_running() {
            self.start_task(context);
            context.jobs.poll(&mut self.task);
            self.task.take().into_iter().for_each(|result| self.take_result(result, &mut context.notices));
            self.is_saving &= self.task.is_running();
        }
        let exit =
            self.exit.filter(|_| (self.leaves_draft || !self.session.has_changes()) && !self.is_saving())?;
        Some(if exit == LeaveTarget::Game { Goto::Quit } else { Goto::Back })
    }

    fn start_task(&mut self, context: &mut Context) {
        if self.task.is_running() {
            return;
        }
        if let Some(target) = self.save_wanted.take() {
            let save = self.session.save_task(target, &context.folders);
            (self.task, self.is_saving) = (context.disk.queue(|_| save()), true);
        } else if self.watch.as_ref().and_then(|watch| poll_watch(watch, &mut context.notices)).is_some()
            && let Some(read) = self.session.read_task()
        {
            self.task = context.disk.queue(|_| read());
        }
    }

    fn take_result(&mut self, result: DiskResult, notices: &mut Notices) {
        let (was_open, before) = (self.session.is_open(), Arc::clone(self.session.document.revision()));
        match &result {
            DiskResult::Saved(path, _) if self.session.path() != Some(path) => {
                self.watch = Some(files::watch_file(path));
                notices.tell("Saved. It is in the campaign, under Yours.".into());
            }
            DiskResult::NotSaved(reason) if self.session.path().is_none() || self.has_invalid_config() => {
                notices.warn(format!("Not saved. {reason}"));
            }
            DiskResult::NotSaved(reason) => self.save_failure = Some(reason.clone()),
            DiskResult::Saved(..) | DiskResult::Read(_) => {}
        }
        if self.is_saving && !matches!(result, DiskResult::Saved(..)) {
            self.exit = None;
        }
        self.session.take_result(result);
        if was_open && !Arc::ptr_eq(&before, self.session.document.revision()) {
            notices.tell("The file was saved elsewhere, and this is its new state.".into());
        }
        self.has_just_opened |= !was_open && self.session.is_open();
    }

    pub fn save(&mut self, target: SaveAs, context: &mut Context) {
        self.save_wanted = Some(target);
        self.start_task(context);
    }

    pub fn keep_draft(&mut self, disk: &mut Disk) {
        if let Some(task) = self.session.draft_task() {
            let warning = |reason| format!("The draft cannot be kept, so save your work soon: {reason}");
            disk.queue(move |files| files.warnings.extend(task().err().map(warning)));
        }
    }

    fn has_invalid_config(&self) -> bool {
        Review::config_of(self.session.document.shown()).is_err()
    }

    pub fn leave(&mut self) -> Option<Goto> {
        (self.exit, self.is_invalid) = (Some(LeaveTarget::Editor), self.has_invalid_config());
        (!self.session.has_changes() && !self.is_saving()).then_some(Goto::Back)
    }

    /// Returns true if the window should stay open to ask about unsaved work. On a second request it lets the
    /// window close, and the draft is kept for next time.
    pub fn ask_to_quit(&mut self) -> bool {
        self.is_invalid = self.has_invalid_config();
        self.session.has_changes() && self.exit.replace(LeaveTarget::Game) != Some(LeaveTarget::Game)
    }

    fn topic(&self) -> Option<Topic> {
        Some(match self {
            _ if self.is_saving() => return None,
            Self { offer: Some(_), .. } => Topic::Draft,
            Self { save_failure: Some(_), .. } => Topic::FailedSave,
            _ if !self.session.is_open() => Topic::BrokenFile,
            _ if self.session.has_conflict() => Topic::Conflict,
            Self { exit: Some(_), is_invalid: true, .. } if self.session.has_changes() => {
                Topic::LeavingInvalid
            }
            Self { exit: Some(_), .. } if self.session.has_changes() => Topic::Leaving,
            _ => return None,
        })
    }

    pub fn is_asking(&self) -> bool {
        self.topic().is_some()
    }

    pub fn question(&self) -> Option<Question> {
        let topic = self.topic()?;
        let subject = match topic {
            Topic::Draft => self.offer.as_ref()?.name().into(),
            Topic::FailedSave => self.save_failure.clone()?,
            Topic::BrokenFile => self.session.broken()?.into(),
            Topic::Conflict | Topic::Leaving | Topic::LeavingInvalid => self.session.name(),
        };
        Some(Question { topic, subject, cursor: self.cursor })
    }

    fn act_on(&mut self, answer: Answer, context: &mut Context) {
        (self.cursor, self.save_failure) = (Cursor::default(), None);
        match (answer, self.offer.take()) {
            (Answer::Restore, Some(offer)) => {
                self.opening = context.disk.queue(|files| (offer.restore(&files.folders), None));
            }
            (Answer::Discard, Some(offer)) => {
                context.disk.queue(|files| files.warnings.extend(offer.discard().err()));
            }
            (Answer::Save, _) => self.save(SaveAs::Itself, context),
            (Answer::SaveCopy, _) => self.save(SaveAs::NewMission, context),
            (Answer::Discard, None) => {
                self.session.abandon();
                self.exit = self.exit.or(Some(LeaveTarget::Editor));
            }
            (Answer::KeepDraft, _) => self.leaves_draft = true,
            (Answer::KeepMine, _) => self.session.keep_mine(),
            (Answer::TakeTheirs, _) => self.session.take_theirs(),
            (Answer::Stay | Answer::Restore, _) => self.exit = None,
        }
    }
}
