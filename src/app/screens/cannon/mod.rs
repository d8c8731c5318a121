//! The cannon game.

mod aim_control;
mod aim_line;
mod arcs;
mod instruments;
mod menu;
mod scorecard;
mod units;

use super::parts::asks_to_pause;
use super::{Goto, Screen, ScreenName, Status, hud};
use crate::app::audio::{Ambience, Mood, Music, Sound, Theme};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::pacing::{FrameRate, Ticker};
use crate::app::paint::{Color, Region, Vec2};
use crate::app::ui::Ui;
use crate::app::view::CannonView;
use crate::config::Config;
use crate::files::{Action, ConfigSource};
use crate::modes::cannon::{CannonGame, Mode, RoundState};
use aim_control::AimControl;
use aim_line::AimLine;
use menu::{CannonCommand, Menu, MenuKind};
use scorecard::Scorecard;

const NEXT_ROUND: Button = Button::Bound(Action::NewFlight);
const PAUSE: Button = Button::Bound(Action::Pause);
/// How long a new round takes to fade in, in seconds.
const FADE_S: f64 = 0.35;
/// The music's tension while a ball is in the air, from 0 to 1.
const BALL_TENSION: f32 = 0.5;

pub(crate) struct Cannon {
    config: Config,
    /// The seed that the command line asked for. Without one, each game has a new seed.
    given_seed: Option<u64>,
    seed: u64,
    game: CannonGame,
    view: CannonView,
    ticker: Ticker,
    aim_control: AimControl,
    scorecard: Scorecard,
    /// The open menu, or `None` while the player is aiming and firing.
    menu: Option<Menu>,
}

impl Cannon {
    pub(in crate::app) fn new(config: Config, given_seed: Option<u64>, context: &mut Context) -> Self {
        let cannon = Self::begin(config, given_seed, Mode::Rounds, context);
        Self { menu: Some(Menu::new(MenuKind::Welcome)), ..cannon }
    }

    /// Starts the game with the player's own config. If that config is invalid, this shows a notice and returns `None`.
    pub(super) fn load(context: &mut Context) -> Option<Self> {
        let config = ConfigSource::default().load(&context.folders);
        let config = config.inspect_err(|error| context.notices.warn(error.to_string())).ok()?;
        Some(Self::new(config, None, context))
    }

    fn begin(config: Config, given_seed: Option<u64>, mode: Mode, context: &mut Context) -> Self {
        let seed = given_seed.unwrap_or_else(|| context.fresh_seed());
        let game = CannonGame::new(&config, seed, mode);
        Self {
            view: CannonView::new(&game),
            scorecard: Scorecard::new(&config),
            config,
            given_seed,
            seed,
            game,
            ticker: Ticker::default(),
            aim_control: AimControl::default(),
            menu: None,
        }
    }

    fn play(&mut self, input: &Input, size: Vec2, dt: f32) -> Option<CannonCommand> {
        if asks_to_pause(input) {
            self.menu = Some(Menu::new(MenuKind::Pause));
            return None;
        }
        let aim_line = AimLine::new(&self.game, &self.config.cannon, &self.view.camera(size));
        if self.aim_control.update(&mut self.game, &aim_line, input, dt) && self.game.fire() {
            self.view.discharge(self.game.aim().angle);
        }
        let practising = self.game.mode() == Mode::Practice;
        [(Button::SwitchAir, CannonCommand::SwitchAir), (NEXT_ROUND, CannonCommand::NextRound)]
            .into_iter()
            .find_map(|(button, command)| (practising && input.pressed(button)).then_some(command))
    }

    /// Advances the rules and the picture by `dt` seconds.
    fn run(&mut self, context: &mut Context, dt: f32) {
        for _ in 0..self.ticker.ticks(dt) {
            let Some(impact) = self.game.step() else { continue };
            self.view.strike(&impact);
            let kind = match self.game.state() {
                RoundState::Aiming | RoundState::Flying => continue,
                RoundState::RoundWon => MenuKind::RoundWon,
                RoundState::Won => MenuKind::Won,
                RoundState::Lost => MenuKind::Lost,
            };
            self.scorecard.close_round(&self.game, &mut context.disk, &context.records);
            self.menu = Some(Menu::new(kind));
        }
        self.view.update(&self.game, self.ticker.fraction(), &context.settings, dt);
        let open = self.menu.as_ref().map(|_| Menu::open_picture(context.size));
        self.view.frame(open, &context.settings, context.size, dt);
        context.sounds.append(&mut self.view.scenery.sounds);
    }

    fn carry_out(&mut self, command: CannonCommand, context: &mut Context) -> Option<Goto> {
        match command {
            CannonCommand::Settings => return Some(Goto::settings()),
            CannonCommand::Leave => return Some(Goto::Back),
            CannonCommand::Resume => {}
            CannonCommand::Start(mode) => {
                *self = Self::begin(self.config.clone(), self.given_seed, mode, context)
            }
            CannonCommand::NextRound => {
                self.game.next_round();
                self.view = CannonView::new(&self.game);
            }
            CannonCommand::SwitchAir => {
                self.game.switch_air();
                context.sounds.push(Sound::Notice);
            }
        }
        (self.menu, self.aim_control) = (None, AimControl::default());
        None
    }

    fn music(&self) -> Music {
        let mood = match self.game.state() {
            _ if self.is_paused() => Mood::Calm,
            RoundState::Aiming => Mood::Flying { tension: 0.0 },
            RoundState::Flying => Mood::Flying { tension: BALL_TENSION },
            RoundState::RoundWon | RoundState::Won => Mood::Landed,
            RoundState::Lost => Mood::Crashed,
        };
        Music { theme: Theme::Coast, mood }
    }

    pub(in crate::app) fn game(&self) -> &CannonGame {
        &self.game
    }

    fn name(&self) -> ScreenName {
        match self.menu.as_ref().map(|menu| menu.kind) {
            Some(MenuKind::Pause) => ScreenName::Pause,
            Some(MenuKind::RoundWon) => ScreenName::RoundWon,
            _ => ScreenName::Cannon,
        }
    }

    fn is_paused(&self) -> bool {
        self.menu.as_ref().is_some_and(|menu| menu.kind == MenuKind::Pause)
    }
}

impl Screen for Cannon {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        let command = match &mut self.menu {
            Some(menu) => menu.update(&self.game, &self.scorecard, input, &mut context.sounds, dt),
            None => self.play(input, context.size, dt),
        };
        let goto = command.and_then(|command| self.carry_out(command, context));
        if !self.is_paused() {
            self.run(context, dt);
        }
        goto
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let shown_arcs = arcs::shown_arcs(&self.game, &self.view);
        self.view.draw(ui, |canvas, camera| shown_arcs.iter().for_each(|arc| arc.draw(canvas, camera)));
        let camera = self.view.camera(ui.size);
        hud::keep_in_sight(ui, self.view.scenery.boat_area(ui.size), Region::Target);
        ui.keep_clear(ui.hints_area());
        let readings = |ui: &mut Ui| {
            let in_play = self.menu.as_ref().map_or(1.0, Menu::instruments_opacity);
            ui.faded(in_play, |ui| self.draw_instruments(ui, &camera, &context.records));
            ui.faded(1.0 - 4.0 * camera.closeness, |ui| {
                arcs::draw_labels(ui, &self.game, &self.config.cannon, &shown_arcs, &camera)
            });
        };
        match &self.menu {
            Some(menu) => menu.draw(ui, &self.game, &self.scorecard, context, readings),
            None => {
                readings(ui);
                self.draw_keys(ui);
            }
        }
        if !self.is_paused() {
            ui.veil(Color::PANEL, (1.0 - self.game.clock() / FADE_S) as f32);
        }
    }

    fn status(&self, _size: Vec2) -> Status {
        Status {
            frame_rate: self.menu.as_ref().map_or(FrameRate::Flying, Menu::frame_rate),
            ambience: Some(if self.is_paused() { Ambience::default() } else { self.view.ambience() }),
            music: Some(self.music()),
            ..Status::menu(self.name(), Button::MENU_AND_ALTERNATE)
        }
    }
}
