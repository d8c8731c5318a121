//! The replay viewer: pause, slow motion, a time bar to scrub, and the keys as they were pressed.

use super::hud::{self, headline};
use super::{Flying, Goto, Plan};
use crate::app::audio::{Ambience, Sound};
use crate::app::context::Context;
use crate::app::input::{Button, Input, Target};
use crate::app::pacing::Pace;
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::view::FlightView;
use crate::app::widgets::{Hint, MARGIN, Ui, centred, minutes, thousands};
use crate::forecast::LastChance;
use crate::pilot::PilotKind;
use crate::replay::{FlownBy, Playback, Replay};
use crate::store::Action;

const SPEEDS: [(f32, &str); 5] = [(0.1, "0.1×"), (0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×"), (2.0, "2×")];
const NORMAL_SPEED: usize = 3;
/// How far a key scrubs while playing, and while paused, s.
const JUMP_S: f64 = 1.0;
const NUDGE_S: f64 = 0.1;
/// How much of the crashed flight is shown before its save takes over, s.
const SAVE_RUN_UP_S: f64 = 1.5;
/// Marks along the time bar that show when the engine burned.
const BURN_MARKS: usize = 240;

pub(crate) struct Viewer {
    playback: Playback,
    view: FlightView,
    /// The flight that this one saves, shown as a ghost.
    crash: Option<Playback>,
    /// Seconds from lift-off: where it begins, and where it is.
    start: f64,
    clock: f64,
    speed: usize,
    paused: bool,
    can_race: bool,
}

impl Viewer {
    pub(in crate::app) fn new(replay: Replay, context: &Context) -> Self {
        let playback = Playback::new(replay);
        let view = FlightView::of_playback(&playback, 0.0, &context.settings, context.size);
        Self {
            playback,
            view,
            crash: None,
            start: 0.0,
            clock: 0.0,
            speed: NORMAL_SPEED,
            paused: false,
            can_race: true,
        }
    }

    /// The save, from a moment before it parts from the crash.
    pub(super) fn of_save(chance: &LastChance, crash: Replay, context: &Context) -> Self {
        let mut viewer = Self::new(chance.save.clone(), context).without_race();
        viewer.crash = Some(Playback::new(crash));
        viewer.start = viewer.playback.handover() + (chance.time - SAVE_RUN_UP_S).max(0.0);
        viewer.seek(viewer.start, context);
        viewer
    }

    /// For a flight that the player has only to go back to.
    pub(super) fn without_race(self) -> Self {
        Self { can_race: false, ..self }
    }

    pub(super) fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        if self.can_race && (input.pressed(Button::Race) || input.pressed(Button::Confirm)) {
            let plan = Plan::race(self.playback.replay().clone(), context);
            return Some(Goto::Open(Flying::new(plan, context).into()));
        }
        let end = self.playback.duration();
        let toggled = input.pressed(Button::Alternate);
        let again = input.pressed(Button::Bound(Action::Retry)) || (toggled && self.clock >= end);
        self.paused = !again && (self.paused ^ toggled || input.interrupted);
        self.speed =
            self.speed.saturating_add_signed(input.nudge(Button::Down, Button::Up)).min(SPEEDS.len() - 1);

        let jump =
            input.nudge(Button::Left, Button::Right) as f64 * if self.paused { NUDGE_S } else { JUMP_S };
        let wanted = match input.dragged() {
            _ if again => Some(self.start),
            Some(share) => Some(f64::from(share) * end),
            None => (jump != 0.0).then_some((self.clock + jump).clamp(0.0, end)),
        };
        match wanted {
            Some(clock) if clock != self.clock => self.seek(clock, context),
            None if !self.paused => {
                let dt = dt * SPEEDS[self.speed].0;
                self.clock = (self.clock + f64::from(dt)).min(end);
                let verdict = (self.clock >= end).then_some(self.playback.replay().verdict);
                self.view.update(
                    self.playback.pose(self.clock),
                    verdict,
                    &context.settings,
                    context.size,
                    dt,
                );
                context.sounds.append(&mut self.view.scenery.sounds);
            }
            _ => {}
        }
        None
    }

    fn seek(&mut self, clock: f64, context: &Context) {
        self.clock = clock;
        self.view = FlightView::of_playback(&self.playback, clock, &context.settings, context.size);
    }

    pub(super) fn draw(&self, ui: &mut Ui) {
        let replay = self.playback.replay();
        self.view.draw(ui);
        if let Some(crash) = &self.crash {
            hud::draw_ghost(ui, &self.view, crash, Color::UNSAFE, "your flight");
        }
        if self.clock < self.playback.duration() {
            hud::draw_markers(ui, &self.view);
        } else {
            let (words, color) = headline(&replay.verdict);
            let score = if replay.verdict.score > 0 {
                format!(": {}", thousands(replay.verdict.score))
            } else {
                String::new()
            };
            let at = vec2(ui.size.x / 2.0, if ui.size.x < 1000.0 { 130.0 } else { 50.0 });
            ui.pill(&format!("{words}{score}"), at, TextStyle::TITLE.sized(26.0).color(color));
        }
        hud::draw_panel(ui, &self.view);
        let name = if self.crash.is_some() { "The save" } else { flight_name(replay) };
        let who = if self.crash.is_some() { "the autopilot, on your keys" } else { flown_by(replay) };
        hud::draw_heading(ui, name, &[&format!("replay of seed {}", replay.seed), who]);
        self.draw_keys(ui);
        self.draw_time_bar(ui);

        let play = Hint(
            &[Button::Alternate],
            if self.paused || self.clock >= self.playback.duration() { "play" } else { "pause" },
        );
        let scrub =
            [play, Hint(&[Button::Left, Button::Right], "scrub"), Hint(&[Button::Up, Button::Down], "speed")];
        let race = self.can_race.then_some(Hint(&[Button::Race], "race this ghost"));
        ui.hints(&scrub.into_iter().chain(race).chain([Hint(&[Button::Back], "back")]).collect::<Vec<_>>());
    }

    /// The pilot's controls, as the player's own keys.
    fn draw_keys(&self, ui: &mut Ui) {
        let (controls, input) = (self.playback.controls(self.clock), ui.input);
        let flying = self.clock < self.playback.duration();
        // An engine that idles has the least throttle there is, with no key held.
        let keys = [
            (Action::Right, controls.steer() > 0.05),
            (Action::Thrust, controls.throttle() > 0.01),
            (Action::Left, controls.steer() < -0.05),
        ];
        let mut at = vec2(ui.size.x - MARGIN - 4.0, 114.0);
        for (action, held) in keys {
            let label = input.label(Button::Bound(action)).unwrap_or_default();
            at.x -= ui.cap_width(label);
            ui.cap(label, at, held && flying);
            at.x -= 5.0;
        }
        let gauge = Rect::new(at.x + 5.0, at.y + 18.0, ui.size.x - MARGIN - 9.0 - at.x, 4.0);
        ui.gauge(gauge, if flying { controls.throttle() as f32 } else { 0.0 }, Color::FLAME);
    }

    fn draw_time_bar(&self, ui: &mut Ui) {
        let (end, handover) = (self.playback.duration(), self.playback.handover());
        let bar = centred(vec2(ui.size.x / 2.0, ui.size.y - 49.0), vec2((ui.size.x - 220.0).min(760.0), 5.0));
        let x = |clock: f64| bar.x + bar.w * (clock / end.max(1e-9)) as f32;
        ui.gauge(bar, (self.clock / end.max(1e-9)) as f32, Color::DIM);
        ui.grid(BURN_MARKS, 2, |mark, row| {
            let clock = end * mark as f64 / (BURN_MARKS - 1) as f64;
            let throttle = self.playback.controls(clock).throttle() as f32;
            (vec2(x(clock), bar.y + row as f32 * bar.h), Color::FLAME.fade(throttle.sqrt()))
        });
        ui.line(vec2(x(handover), bar.y - 4.0), vec2(x(handover), bar.bottom() + 4.0), 1.5, Color::SAFE);
        ui.disc(vec2(x(self.clock), bar.center().y), 7.0, Color::TEXT);
        ui.hotspot(centred(bar.center(), vec2(bar.w, 26.0)), Target::Slider);

        let style = TextStyle::STRONG.sized(14.0).shadowed();
        let time = if self.clock < handover { "boost".into() } else { minutes(self.clock - handover) };
        ui.text(&time, vec2(bar.x - 16.0, bar.center().y), style.right());
        ui.text(
            if self.paused { "paused" } else { SPEEDS[self.speed].1 },
            vec2(bar.right() + 16.0, bar.center().y),
            style,
        );
    }

    pub(super) fn ambience(&self, context: &Context) -> Ambience {
        if self.paused { Ambience::default() } else { self.view.ambience(context.size) }
    }

    pub(super) fn pace(&self) -> Pace {
        match (self.paused, self.clock < self.playback.duration()) {
            (true, _) => Pace::Resting,
            (false, true) => Pace::Flying,
            (false, false) => Pace::Browsing,
        }
    }
}

pub(super) fn flight_name(replay: &Replay) -> &str {
    replay.config.mission.name.as_deref().or(replay.mission.as_deref()).unwrap_or("Free flight")
}

pub(super) fn flown_by(replay: &Replay) -> &'static str {
    match replay.flown_by {
        FlownBy::PLAYER => "flown by hand",
        FlownBy::Alone(PilotKind::Autopilot) => "flown by the autopilot",
        FlownBy::Alone(PilotKind::Outside) => "flown by a program",
        FlownBy::Alone(PilotKind::Model) => "flown by the model player",
        FlownBy::Alone(PilotKind::Nobody) => "with nobody flying",
        FlownBy::Assisted => "flown with help",
        FlownBy::Practice => "a practice flight",
    }
}
