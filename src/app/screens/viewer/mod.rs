//! The replay viewer: pause, slow motion, a time bar to scrub, and the keys as they were pressed.

mod picture;

use super::hud::{Ghost, Map};
use super::parts::{DeleteAnswer, Deletion};
use super::{Goto, Screen, ScreenName, Status};
use crate::app::audio::{Ambience, Sound};
use crate::app::context::Context;
use crate::app::flight_sound;
use crate::app::input::{Button, Input};
use crate::app::job::Job;
use crate::app::pacing::FrameRate;
use crate::app::paint::{Color, Vec2};
use crate::app::ui::Ui;
use crate::app::view::FlightView;
use crate::coach::LastChance;
use crate::files::{Action, KeptReplay, Settings};
use crate::replay::{Playback, Replay};

const SPEEDS: [(f32, &str); 5] = [(0.1, "0.1×"), (0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×"), (2.0, "2×")];
const NORMAL_SPEED: usize = 3;
/// How far an arrow key seeks while playing, and while paused, in seconds.
const JUMP_S: f64 = 1.0;
const NUDGE_S: f64 = 0.1;
/// How much of the crashed flight is shown before the rescue flight departs from it, in seconds.
const RESCUE_RUN_UP_S: f64 = 1.5;

const TIME_BAR: usize = 0;
/// The height that the time bar and the keys take at the bottom of the window, in points.
const FOOTER: f32 = 64.0;

pub(crate) struct Viewer {
    playback: Playback,
    /// Flies the replay again on another thread. Until that is done, `playback` shows the replay's stored track.
    flying_again: Job<Playback>,
    view: FlightView,
    map: Map,
    /// When a rescue flight is shown, this is the crash that it avoids, drawn as a ghost.
    crash: Option<Ghost>,
    /// Where playback begins and where it is now, in seconds from lift-off.
    start: f64,
    clock: f64,
    speed: usize,
    paused: bool,
    can_race: bool,
    /// Only a replay that the game keeps can be deleted.
    kept: Option<KeptReplay>,
    deletion: Option<Deletion>,
}

impl Viewer {
    pub(in crate::app) fn new(replay: Replay, context: &mut Context) -> Self {
        let flown = replay.clone();
        let mut flying_again = Job::start(move |budget| Playback::new(flown, budget));
        context.jobs.poll_briefly(&mut flying_again);
        let playback = flying_again.take().unwrap_or_else(|| Playback::of_track(replay));
        let view = view_at(&playback, 0.0, &context.settings, context.size);
        Self {
            map: Map::new(playback.world()),
            playback,
            flying_again,
            view,
            crash: None,
            start: 0.0,
            clock: 0.0,
            speed: NORMAL_SPEED,
            paused: false,
            can_race: true,
            kept: None,
            deletion: None,
        }
    }

    /// Shows the rescue flight for a crash, starting just before the two flights part.
    pub(super) fn of_rescue(chance: &LastChance, crash: Playback, context: &mut Context) -> Self {
        let mut viewer = Self::new(chance.rescue.clone(), context).without_race();
        viewer.crash =
            Some(Ghost { playback: crash, color: Color::UNSAFE, name: "your flight", is_own: true });
        viewer.start = viewer.playback.handover()
            + (crate::flight::seconds(chance.parting_tick) - RESCUE_RUN_UP_S).max(0.0);
        viewer.seek(viewer.start, &context.settings, context.size);
        viewer
    }

    /// Turns off the offer to race, for a flight that the player can simply go back to and retry.
    pub(super) fn without_race(self) -> Self {
        Self { can_race: false, ..self }
    }

    pub(super) fn kept_as(self, kept: KeptReplay) -> Self {
        Self { kept: Some(kept), ..self }
    }

    fn seek(&mut self, clock: f64, settings: &Settings, size: Vec2) {
        self.clock = clock;
        self.view = view_at(&self.playback, clock, settings, size);
    }
}

impl Screen for Viewer {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        context.jobs.poll(&mut self.flying_again);
        if let Some(exact) = self.flying_again.take() {
            self.playback = exact;
        }
        if let Some(deletion) = &mut self.deletion {
            let answer = deletion.update(input, &mut context.disk, &mut context.sounds)?;
            self.deletion = None;
            return (answer == DeleteAnswer::Delete).then_some(Goto::Back);
        }
        if let Some(kept) = self.kept.as_ref().filter(|_| input.pressed(Button::Remove)) {
            (self.deletion, self.paused) = (Some(Deletion::new(kept.clone())), true);
        }
        if input.pressed(Button::Share) {
            context.share_flight(self.playback.replay(), None);
        }
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        if self.can_race && (input.pressed(Button::Race) || input.pressed(Button::Confirm)) {
            return Some(Goto::race(self.playback.replay().clone(), context));
        }
        let end = self.playback.duration();
        let toggled = input.pressed(Button::Alternate);
        let again = input.pressed(Button::Bound(Action::Retry)) || (toggled && self.clock >= end);
        self.paused = !again && (self.paused ^ toggled || input.interrupted);
        self.speed = self
            .speed
            .saturating_add_signed(input.step_direction(Button::Down, Button::Up))
            .min(SPEEDS.len() - 1);

        let jump = input.step_direction(Button::Left, Button::Right) as f64
            * if self.paused { NUDGE_S } else { JUMP_S };
        let wanted = match input.dragged(TIME_BAR) {
            _ if again => Some(self.start),
            Some(fraction) => Some(f64::from(fraction) * end),
            None => (jump != 0.0).then_some((self.clock + jump).clamp(0.0, end)),
        };
        match wanted {
            Some(clock) if clock != self.clock => self.seek(clock, &context.settings, context.size),
            None if !self.paused => {
                let dt = dt * SPEEDS[self.speed].0;
                let clock = (self.clock + f64::from(dt)).min(end);
                let events = self.playback.events(self.clock, clock);
                self.clock = clock;
                self.view.react(&events);
                let verdict = (self.clock >= end).then_some(self.playback.replay().verdict);
                self.view.update(self.playback.pose(clock), verdict, &context.settings, context.size, dt);
                flight_sound::play(&events, &mut self.view, &mut context.sounds);
            }
            _ => {}
        }
        None
    }

    fn draw(&self, ui: &mut Ui, _context: &Context) {
        self.draw_picture(ui);
    }

    fn status(&self, size: Vec2) -> Status {
        Status {
            frame_rate: match (self.paused, self.clock < self.playback.duration()) {
                (true, _) => FrameRate::Resting,
                (false, true) => FrameRate::Flying,
                (false, false) => FrameRate::Browsing,
            },
            ambience: Some(if self.paused {
                Ambience::default()
            } else {
                flight_sound::ambience(&self.view, size)
            }),
            music: Some(flight_sound::music(&self.view, None, self.paused)),
            ..Status::menu(ScreenName::Viewer, Button::MENU_AND_ALTERNATE)
        }
    }
}

fn view_at(playback: &Playback, clock: f64, settings: &Settings, size: Vec2) -> FlightView {
    let mut view = FlightView::of_playback(playback, clock, settings, size);
    // Keep the boat above the time bar, even in the trough of a wave.
    view.scenery.leave_room_below(FOOTER + 18.0);
    view
}
