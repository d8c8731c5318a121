//! The state of the whole game: a stack of screens with the title at the bottom.

use std::io::{self, Write};

use super::audio::{Ambience, Audio, Music, Theme};
use super::context::Context;
use super::input::gamepad::PadSettings;
use super::input::{Button, Input};
use super::pacing::{FrameRate, LONGEST_FRAME_S};
use super::paint::{Canvas, Color, Vec2, ease, vec2};
use super::screens::{
    Backdrop, Cannon, Editor, FlightPlan, Flying, Goto, PastedCodeScreen, RunningFlight, School, SchoolPlan,
    Screen, ScreenName, Status, Title, Typing, Unsaved, Viewer, VoyageEntry, VoyageScreen,
};
use super::ui::{MIN_SIZE, Ui, UiMemory};
use crate::config::Config;
use crate::editor::Origin;
use crate::files::share_code::DecodedCode;
use crate::files::{Action, FULL_VOLUME, TextSize};
use crate::modes::mission::Mission;
use crate::pilot::OutsidePilot;
use crate::replay::Replay;

/// The window size that the layouts are designed for, in points.
const DESIGN_SIZE: Vec2 = vec2(1280.0, 720.0);
/// How long a new scene takes to fade in, in seconds.
const FADE_S: f32 = 0.22;
/// How long the frame rate stays high after any input or change of scene, in seconds.
const RESPONSIVE_S: f32 = 0.35;

/// What the window shows first.
pub(crate) enum StartScreen {
    Title,
    Flight(Box<FlightPlan>),
    Replay(Box<Replay>),
    Editor(Origin),
    School(Box<SchoolPlan>),
    /// The contents of a share code. A flight is raced at once, and missions are first offered to keep.
    PastedCode(DecodedCode),
    Cannon {
        config: Box<Config>,
        seed: Option<u64>,
    },
    Voyage {
        seed: Option<u64>,
    },
}

pub(super) struct Game {
    pub context: Context,
    pub input: Input,
    pub screens: Vec<Box<dyn Screen>>,
    /// The animated scene behind the menus.
    pub backdrop: Backdrop,
    /// The hotspots and panel positions from the last frame that was drawn.
    ui_memory: UiMemory,
    /// The name of the screen that last took input.
    last_name: ScreenName,
    /// The name that was last printed for a script.
    reported: Option<ScreenName>,
    since_scene_change: f32,
    since_input: f32,
    time: f32,
}

impl Game {
    pub fn new(mut context: Context, start: StartScreen) -> Self {
        // This parses the campaign's files while the window opens, so that no screen has to.
        std::thread::spawn(|| Mission::campaign().count());
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(&context))];
        match start {
            StartScreen::Title => {}
            StartScreen::Cannon { config, seed } => {
                screens.push(Box::new(Cannon::new(*config, seed, &mut context)))
            }
            StartScreen::Editor(origin) => {
                screens.push(Box::new(Editor::new(origin, &mut context.disk, &context.folders)))
            }
            StartScreen::Voyage { seed } => {
                screens.push(Box::new(VoyageScreen::new(VoyageEntry::Command { seed }, &mut context.disk)))
            }
            StartScreen::Flight(plan) => screens.push(Box::new(Flying::new(*plan, &mut context))),
            StartScreen::Replay(replay) => screens.push(Box::new(Viewer::new(*replay, &mut context))),
            StartScreen::School(plan) => screens.push(Box::new(School::new(*plan, &mut context))),
            StartScreen::PastedCode(shared) => {
                // The pasted code's menu goes under the flight, so that leaving the flight leads to it.
                let is_race = matches!(shared, DecodedCode::Flight(_));
                let pasted_code = PastedCodeScreen::new(shared, &context.jobs);
                let race = is_race.then(|| pasted_code.fly(&mut context));
                screens.push(Box::new(pasted_code));
                screens.extend(race.map(|race| Box::new(race) as Box<dyn Screen>));
            }
        }
        Self {
            backdrop: Backdrop::new(&mut context),
            context,
            input: Input::default(),
            screens,
            ui_memory: UiMemory::default(),
            last_name: ScreenName::Title,
            reported: None,
            // The first frame does not fade in, since the player has already waited for it.
            since_scene_change: FADE_S,
            since_input: 0.0,
            time: 0.0,
        }
    }

    /// Clears the canvas and chooses its scale, for a window whose size is `pixels`.
    pub fn begin_frame(&mut self, canvas: &mut Canvas, pixels: Vec2) {
        let pixels = pixels.max(Vec2::ONE);
        let text = match self.context.settings.text_size {
            TextSize::Normal => 1.0,
            TextSize::Large => 1.14,
            TextSize::Larger => 1.28,
        };
        // As the window shrinks, the layout gets tighter first, and is scaled down only below `MIN_SIZE`.
        let scale =
            ((pixels / DESIGN_SIZE).min_element().max(1.0) * text).min((pixels / MIN_SIZE).min_element());
        self.context.size = pixels / scale;
        canvas.begin(self.context.size, scale);
    }

    /// Gives this frame's input to the screen on top, and goes where that screen asks.
    pub fn handle_input(&mut self, dt: f32) {
        self.context.today = (self.context.calendar)().into();
        self.context.jobs.report_panics(&mut self.context.notices);
        self.context.notices.update(dt);
        self.context.config_watcher.update(&mut self.context.notices);
        self.since_scene_change += dt;
        self.since_input = if self.input.is_idle() { self.since_input + dt } else { 0.0 };
        let dt = dt.min(LONGEST_FRAME_S);
        // Nothing pulses or drifts while the game is at rest, so that its picture need not be drawn again.
        let is_at_rest = self.frame_rate() == FrameRate::Resting;
        self.time += if is_at_rest { 0.0 } else { dt };
        if self.input.bindings != self.context.settings.keys {
            self.input.bindings = self.context.settings.keys.clone();
        }
        self.input.pad_settings = PadSettings::of(&self.context.settings);
        self.input.hit_test(&self.ui_memory.hotspots);

        let Some(screen) = self.screens.last_mut() else { return };
        let before = screen.status(self.context.size);
        self.input.reserved = before.reserved_buttons;
        self.input.is_flying = before.name == ScreenName::Flight;
        self.input.notice_mouse();
        let is_toggle_pressed =
            self.input.pressed(Button::Bound(Action::FullScreen)) && before.typing == Typing::No;
        if is_toggle_pressed || self.input.has_alt_enter {
            self.context.settings.full_screen ^= true;
        }
        // The V of a paste must not also be a shortcut.
        let is_pasting =
            before.takes_codes() && open_incoming_code(&mut self.input, before.name, &mut self.context);
        let goto = if is_pasting { None } else { screen.update(&self.input, &mut self.context, dt) };
        let can_open_code = goto.is_none() && screen.status(self.context.size).takes_codes();
        let pasted = self.context.collect_shared(can_open_code).map(|shared| {
            let screen = Box::new(PastedCodeScreen::new(shared, &self.context.jobs));
            if before.name == ScreenName::PastedCode { Goto::Replace(screen) } else { Goto::Open(screen) }
        });
        if let Some(goto) = goto.or(pasted) {
            self.go(goto, &before);
        }
        if self.status().has_backdrop() {
            self.backdrop.update(&mut self.context, if is_at_rest { 0.0 } else { dt });
        }
        let name = self.screen_name();
        if std::mem::replace(&mut self.last_name, name) != name {
            self.input.stop_repeating();
        }
        // Wait for the mouse button to come up, because dragging a slider changes the settings in every frame.
        if !self.input.mouse.is_down {
            self.context.save_settings();
        }
    }

    fn go(&mut self, goto: Goto, before: &Status) {
        match goto {
            Goto::Open(screen) => self.screens.push(screen),
            Goto::Replace(next) => drop(self.screens.splice(self.screens.len() - 1.., [next])),
            Goto::Cut => {}
            Goto::Back => drop(self.screens.pop()),
            Goto::Quit => self.screens.clear(),
        }
        self.warn_of_unsaved(before.name);
        if let Some(screen) = self.screens.last_mut() {
            screen.refresh(&mut self.context);
        }
        if !(before.has_backdrop() && self.status().has_backdrop()) {
            self.since_scene_change = 0.0;
        }
    }

    /// The flight to step in this frame, whether it is on the screen or behind a menu, and the context that it needs.
    pub fn running_flight(&mut self) -> Option<(&mut dyn RunningFlight, &mut Context)> {
        if self.backdrop.live().is_running() {
            return Some((&mut self.backdrop, &mut self.context));
        }
        Some((self.screens.last_mut()?.running_flight()?, &mut self.context))
    }

    /// Handles a request to close the window. A screen with unsaved work comes to the top and asks first.
    pub fn ask_to_quit(&mut self) {
        let shown = self.screen_name();
        let asking = self.screens.iter_mut().rposition(|screen| screen.delays_quitting(&mut self.context));
        self.screens.truncate(asking.map_or(0, |index| index + 1));
        self.warn_of_unsaved(shown);
    }

    /// Saves everything if the player has just quit from the screen `left`. If a save fails, the game stays open to say
    /// so.
    fn warn_of_unsaved(&mut self, left: ScreenName) {
        if self.screens.is_empty()
            && left != ScreenName::Unsaved
            && let Some(cause) = self.context.save_everything().into_iter().next()
        {
            self.screens = vec![Box::new(Title::new(&self.context)), Box::new(Unsaved::new(cause))];
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let status = self.status();
        self.input.reserved = status.reserved_buttons;
        self.input.is_flying = status.name == ScreenName::Flight;
        let ui = &mut Ui::new(canvas, &self.input, &mut self.ui_memory, self.time);
        if let Some(screen) = self.screens.last() {
            if status.has_backdrop() {
                self.backdrop.draw(ui);
            }
            screen.draw(ui, &self.context);
        }
        ui.veil(Color::PANEL, ease(FADE_S, 0.0, self.since_scene_change));
        self.context.notices.draw(ui, status.room_for_notices.unwrap_or(ui.area()));
    }

    /// Hands this frame's sounds to the speakers.
    pub fn sound(&mut self, audio: &Audio) {
        let ambience = match self.status().ambience {
            _ if self.input.unfocused || self.is_over() => Ambience::default(),
            own => own.unwrap_or(self.backdrop.ambience()),
        };
        let fraction = |volume| f32::from(volume) / f32::from(FULL_VOLUME);
        audio.set_volume(fraction(self.context.settings.volume));
        audio.set_music_volume(fraction(self.context.settings.music_volume));
        audio.set_music((!self.input.unfocused).then(|| self.music()));
        audio.set_ambience(ambience);
        self.context.sounds.drain(..).for_each(|sound| audio.play(sound));
    }

    /// The music to play. A screen with no music of its own keeps the music of the screen below it.
    pub fn music(&self) -> Music {
        self.screens
            .iter()
            .rev()
            .find_map(|screen| screen.status(self.context.size).music)
            .unwrap_or(Music::calm(Theme::Title))
    }

    pub fn frame_rate(&self) -> FrameRate {
        match self.status().frame_rate {
            FrameRate::Flying => FrameRate::Flying,
            _ if self.since_input.min(self.since_scene_change) < RESPONSIVE_S => FrameRate::Browsing,
            _ if self.input.unfocused => FrameRate::Resting,
            frame_rate => frame_rate,
        }
    }

    /// The status of the screen on top.
    pub fn status(&self) -> Status {
        self.screens
            .last()
            .map_or(Status::menu(ScreenName::Closed, &[]), |screen| screen.status(self.context.size))
    }

    pub fn screen_name(&self) -> ScreenName {
        self.status().name
    }

    /// Prints the name of a screen that has just come up, if a script has asked for that.
    pub fn report_screen(&mut self) -> io::Result<()> {
        let name = self.screen_name();
        if self.context.options.screens && self.reported.replace(name) != Some(name) {
            writeln!(io::stdout(), "{name}")?;
        }
        Ok(())
    }

    /// Whether the player has quit, which leaves no screens.
    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        for failure in self.context.save_everything() {
            // The game is ending either way.
            _ = writeln!(io::stderr(), "warning: {failure}");
        }
        self.context.collect_from_disk(true)?;
        Ok(self.context.options.outside_pilot.take().map_or(Ok(()), OutsidePilot::finish)?)
    }
}

/// Starts to open a pasted code or a dropped file. Returns whether there was one.
fn open_incoming_code(input: &mut Input, screen: ScreenName, context: &mut Context) -> bool {
    // On other screens, the gamepad button for pasting does something else.
    let has_button = !input.on_pad || matches!(screen, ScreenName::Title | ScreenName::Replays);
    match input.dropped.take() {
        Some(file) => context.open_dropped(file),
        None if has_button && input.pressed(Button::Paste) => context.open_clipboard(),
        None => return false,
    }
    true
}
