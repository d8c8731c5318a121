//! The whole game between two frames: a stack of screens with the title at the bottom.

use std::io::{self, Write};

use super::audio::{Ambience, Audio, Music, Theme};
use super::context::Context;
use super::input::{Button, Input};
use super::pacing::{FrameRate, LONGEST_FRAME_S};
use super::paint::{Canvas, Color, Vec2, ease, vec2};
use super::screens::{
    Backdrop, Cannon, Editor, FlightPlan, Flying, Goto, PastedCodeScreen, School, SchoolPlan, Screen,
    ScreenName, Title, Unsaved, Viewer, VoyageEntry, VoyageScreen,
};
use super::ui::{Ui, UiMemory};
use crate::config::Config;
use crate::editor::Origin;
use crate::files::share_code::DecodedCode;
use crate::files::{Action, FULL_VOLUME, TextSize};
use crate::pilot::OutsidePilot;
use crate::replay::Replay;

/// The window that the layouts are designed for, and the least room in which they all fit, in points.
const DESIGN_SIZE: Vec2 = vec2(1280.0, 720.0);
const LEAST_SIZE: Vec2 = vec2(800.0, 560.0);
/// How long a new scene takes to come up from the dark, s.
const FADE_S: f32 = 0.22;
/// How long the loop stays quick after the player has touched something, s.
const ALERT_S: f32 = 0.35;

/// What the window shows first.
pub(crate) enum StartScreen {
    Title,
    Flight(Box<FlightPlan>),
    Replay(Box<Replay>),
    Editor(Origin),
    School(Box<SchoolPlan>),
    /// What a code held, flown at once.
    Shared(DecodedCode),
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
    pub screens: Vec<Screen>,
    /// The living scene behind the menus.
    pub backdrop: Backdrop,
    /// What drawing leaves for the next frame.
    ui_memory: UiMemory,
    since_cut: f32,
    since_touched: f32,
    time: f32,
}

impl Game {
    pub fn new(mut context: Context, opening: StartScreen) -> Self {
        let mut screens = vec![Screen::Title(Title::new(&context))];
        let first = match opening {
            StartScreen::Title => None,
            StartScreen::Cannon { config, seed } => Some(Cannon::new(*config, seed, &mut context).into()),
            StartScreen::Editor(origin) => Some(Editor::new(origin, &mut context).into()),
            StartScreen::Voyage { seed } => {
                Some(VoyageScreen::new(VoyageEntry::Command { seed }, &mut context).into())
            }
            StartScreen::Flight(plan) => Some(Flying::new(*plan, &mut context).into()),
            StartScreen::Replay(replay) => Some(Viewer::new(*replay, &mut context).into()),
            StartScreen::School(plan) => Some(Screen::School(Box::new(School::new(*plan, &mut context)))),
            StartScreen::Shared(shared) => {
                // Leaving the flight leads to the choices that a pasted code has.
                let pasted_code = Box::new(PastedCodeScreen::new(shared, &context));
                let flight = pasted_code.fly(&mut context);
                screens.push(Screen::Invitation(pasted_code));
                Some(flight)
            }
        };
        screens.extend(first);
        Self {
            backdrop: Backdrop::new(&mut context),
            context,
            input: Input::default(),
            screens,
            ui_memory: UiMemory::default(),
            since_cut: 0.0,
            since_touched: 0.0,
            time: 0.0,
        }
    }

    /// Clears the canvas for a window of so many `pixels`.
    pub fn begin_frame(&mut self, canvas: &mut Canvas, pixels: Vec2) {
        let pixels = pixels.max(Vec2::ONE);
        let text = match self.context.settings.text_size {
            TextSize::Normal => 1.0,
            TextSize::Large => 1.14,
            TextSize::Larger => 1.28,
        };
        // A small window shows less room around things before it shows them any smaller.
        let scale =
            ((pixels / DESIGN_SIZE).min_element().max(1.0) * text).min((pixels / LEAST_SIZE).min_element());
        self.context.size = pixels / scale;
        canvas.begin(self.context.size, scale);
    }

    pub fn update(&mut self, dt: f32) -> anyhow::Result<()> {
        self.context.today = (self.context.calendar)().into();
        self.context.notices.update(dt);
        self.context.config_watcher.update(&mut self.context.notices);
        self.since_cut += dt;
        self.since_touched = if self.input.is_idle() { self.since_touched + dt } else { 0.0 };
        let dt = dt.min(LONGEST_FRAME_S);
        self.time += dt;
        if self.input.bindings != self.context.settings.keys {
            self.input.bindings = self.context.settings.keys.clone();
        }
        self.input.hit_test(&self.ui_memory.hotspots);

        let Some(screen) = self.screens.last_mut() else { return Ok(()) };
        self.input.reserved = screen.reserved_buttons();
        if self.input.pressed(Button::Bound(Action::FullScreen)) && !screen.takes_any_key() {
            self.context.settings.full_screen ^= true;
        }
        let (had_backdrop, shown) = (screen.has_backdrop(), screen.name());
        if had_backdrop {
            self.backdrop.update(&mut self.context, dt);
        }
        // The V of a paste must not also be a shortcut.
        let is_pasting = screen.takes_codes() && take_code(&mut self.input, screen, &mut self.context);
        let goto = if is_pasting { None } else { screen.update(&self.input, &mut self.context, dt)? };
        let opened = self.context.collect_shared(goto.is_none() && screen.takes_codes());
        let show = if shown == ScreenName::Invitation { Goto::Replace } else { Goto::Open };
        let pasted_code =
            opened.map(|shared| Screen::Invitation(Box::new(PastedCodeScreen::new(shared, &self.context))));
        if let Some(goto) = goto.or(pasted_code.map(show)).or_else(|| self.follow_test_flight()) {
            match goto {
                Goto::Open(screen) => self.screens.push(screen),
                Goto::Replace(next) => drop(self.screens.splice(self.screens.len() - 1.., [next])),
                Goto::Quit => self.screens.clear(),
                Goto::Back => drop(self.screens.pop()),
            }
            self.warn_of_unsaved(shown);
            if let Some(screen) = self.screens.last_mut() {
                screen.show(&mut self.context);
                self.since_cut = if had_backdrop && screen.has_backdrop() { self.since_cut } else { 0.0 };
            }
        }
        if self.screen_name() != shown {
            self.input.stop_repeating();
        }
        // A slider that is being dragged changes in every frame.
        if !self.input.mouse.is_down {
            self.context.save_settings();
        }
        self.context.collect_from_disk(self.context.waits_for_jobs)
    }

    /// A flight on top of the editor leaves its trail there, and one key ends it.
    fn follow_test_flight(&mut self) -> Option<Goto> {
        let [.., Screen::Editor(editor), Screen::Flying(flying)] = &mut self.screens[..] else { return None };
        editor.watch_flight(flying.flight(), &self.input).then_some(Goto::Back)
    }

    /// The window is being closed. An editor with unsaved work comes to the top and asks first.
    pub fn ask_to_quit(&mut self) {
        let shown = self.screen_name();
        if let Some(Screen::Voyage(voyage)) = self.screens.last_mut() {
            voyage.save_flight(&mut self.context);
        }
        let asks = |screen: &mut Screen| match screen {
            Screen::Editor(editor) => editor.asks_before_quitting(&mut self.context),
            _ => false,
        };
        let kept = self.screens.iter_mut().rposition(asks).map_or(0, |editor| editor + 1);
        self.screens.truncate(kept);
        self.warn_of_unsaved(shown);
    }

    /// If the player has just left the game from the screen `left`, it saves what it can, and stays open to say what
    /// it cannot.
    fn warn_of_unsaved(&mut self, left: ScreenName) {
        if self.screens.is_empty()
            && left != ScreenName::Unsaved
            && let Some(cause) = self.context.save_everything().into_iter().next()
        {
            self.screens =
                vec![Screen::Title(Title::new(&self.context)), Screen::Unsaved(Unsaved::new(cause))];
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.input.reserved = self.screens.last().map_or(&[], Screen::reserved_buttons);
        let ui = &mut Ui::new(canvas, &self.input, &mut self.ui_memory, self.time);
        if let Some(screen) = self.screens.last() {
            if screen.has_backdrop() {
                self.backdrop.draw(ui);
            }
            screen.draw(ui, &self.context);
        }
        if let [.., Screen::Editor(_), Screen::Flying(_)] = self.screens[..] {
            Editor::draw_way_back(ui);
        }
        ui.veil(Color::PANEL, ease(FADE_S, 0.0, self.since_cut));
        let room = self.screens.last().and_then(|screen| screen.room_for_notices(ui.size));
        self.context.notices.draw(ui, room.unwrap_or(ui.area()));
    }

    /// Hands this frame's sounds over.
    pub fn sound(&mut self, audio: &Audio) {
        let ambience = match self.screens.last() {
            Some(screen) if !self.input.unfocused => {
                screen.ambience(&self.context).unwrap_or(self.backdrop.ambience())
            }
            _ => Ambience::default(),
        };
        let fraction = |volume| f32::from(volume) / f32::from(FULL_VOLUME);
        audio.set_volume(fraction(self.context.settings.volume));
        audio.set_music_volume(fraction(self.context.settings.music_volume));
        audio.set_music((!self.input.unfocused).then(|| self.music()));
        audio.set_ambience(ambience);
        self.context.sounds.drain(..).for_each(|sound| audio.play(sound));
    }

    /// A screen with no music of its own keeps that of the one it was opened from.
    pub fn music(&self) -> Music {
        self.screens.iter().rev().find_map(Screen::music).unwrap_or(Music::calm(Theme::Title))
    }

    pub fn frame_rate(&self) -> FrameRate {
        match self.screens.last().map_or(FrameRate::Resting, Screen::frame_rate) {
            FrameRate::Flying => FrameRate::Flying,
            _ if self.since_touched.min(self.since_cut) < ALERT_S => FrameRate::Browsing,
            _ if self.input.unfocused => FrameRate::Resting,
            frame_rate => frame_rate,
        }
    }

    /// Whether words are being typed into a field. Only the editor has such fields.
    pub fn is_typing(&self) -> bool {
        matches!(self.screens.last(), Some(editor @ Screen::Editor(_)) if editor.takes_any_key())
    }

    pub fn screen_name(&self) -> ScreenName {
        self.screens.last().map_or(ScreenName::Closed, Screen::name)
    }

    /// Whether the player has left the title screen by its way out.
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

/// Starts to open what was pasted or dropped, if anything was.
fn take_code(input: &mut Input, screen: &Screen, context: &mut Context) -> bool {
    // Other screens have their own use for that button of a gamepad.
    let has_button = !input.on_pad || matches!(screen.name(), ScreenName::Title | ScreenName::Replays);
    match input.dropped.take() {
        Some(file) => context.open_dropped(file),
        None if has_button && input.pressed(Button::Paste) => context.open_clipboard(),
        None => return false,
    }
    true
}
