//! The panel that welcomes the player, pauses the game, and ends a round.

use super::scorecard::Scorecard;
use super::{NEXT_ROUND, PAUSE, units};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::pacing::FrameRate;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::ui::{Block, Cursor, Hint, Item, MARGIN, Spot, Stack, Ui, centred};
use crate::files::Action;
use crate::modes::cannon::{CannonGame, Mode, metres};

const WIDTH: f32 = 372.0;
const ITEM_HEIGHT: f32 = 40.0;
/// A result appears after this delay, in seconds, so that the last shot can be seen and a late press of the
/// fire key does not choose from the menu.
const DELAY_S: f32 = 1.1;
const FADE_S: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CannonCommand {
    Resume,
    Start(Mode),
    NextRound,
    SwitchAir,
    Settings,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum MenuKind {
    Welcome,
    Pause,
    RoundWon,
    Won,
    Lost,
}

pub(super) struct Menu {
    pub kind: MenuKind,
    cursor: Cursor,
    age: f32,
}

impl Menu {
    pub fn new(kind: MenuKind) -> Self {
        Self { kind, cursor: Cursor::default(), age: 0.0 }
    }

    fn is_result(&self) -> bool {
        !matches!(self.kind, MenuKind::Welcome | MenuKind::Pause)
    }

    fn items(&self, game: &CannonGame) -> Vec<Item<CannonCommand>> {
        let play = Item::new(CannonCommand::Start(Mode::Rounds), "Play four rounds");
        let again = |label| Item::keyed(play.choice, label, Button::Bound(Action::Retry));
        let practise = Item::new(CannonCommand::Start(Mode::Practice), "Practice");
        let resume = Item::keyed(CannonCommand::Resume, "Resume", PAUSE);
        let settings = Item::new(CannonCommand::Settings, "Settings");
        let leave = Item::new(CannonCommand::Leave, "Leave");
        let back = Item { shortcut: Some(Button::Back), ..leave };
        let next = Item::keyed(CannonCommand::NextRound, "Next round", NEXT_ROUND);
        match self.kind {
            MenuKind::Welcome => vec![play, practise, back],
            MenuKind::Pause if game.mode() == Mode::Practice => {
                let air = if game.has_air() { "Turn the air off" } else { "Turn the air on" };
                let switch_air = Item::keyed(CannonCommand::SwitchAir, air, Button::SwitchAir);
                vec![resume, switch_air, next, play, settings, leave]
            }
            MenuKind::Pause => vec![resume, again("Start again"), practise, settings, leave],
            MenuKind::RoundWon => vec![next, leave],
            MenuKind::Won | MenuKind::Lost => vec![again("Play again"), practise, back],
        }
    }

    pub fn update(
        &mut self,
        game: &CannonGame,
        scorecard: &Scorecard,
        input: &Input,
        sounds: &mut Vec<Sound>,
        dt: f32,
    ) -> Option<CannonCommand> {
        let was_hidden = self.opacity() == 0.0;
        self.age += dt;
        if self.opacity() == 0.0 {
            return None;
        }
        if was_hidden {
            sounds.push(match self.kind {
                MenuKind::RoundWon => Sound::Star,
                _ if scorecard.is_new_best => Sound::NewBest,
                MenuKind::Won => Sound::Landed,
                _ => Sound::Notice,
            });
        }
        let items = self.items(game);
        let back = input.pressed(Button::Back);
        // Esc only moves the cursor to Leave, so that one press cannot throw away a game that is going well.
        if back && self.kind == MenuKind::RoundWon {
            self.cursor = Cursor(items.len() - 1);
        }
        let resume = (back && self.kind == MenuKind::Pause).then_some(CannonCommand::Resume);
        self.cursor.choose(input, &items, 1, sounds).or(resume)
    }

    fn opacity(&self) -> f32 {
        if self.is_result() { ease(DELAY_S, DELAY_S + FADE_S, self.age) } else { 1.0 }
    }

    pub fn instruments_opacity(&self) -> f32 {
        match self.kind {
            MenuKind::Pause => 1.0,
            MenuKind::Welcome => 0.0,
            _ => ease(DELAY_S, DELAY_S - FADE_S, self.age),
        }
    }

    pub fn frame_rate(&self) -> FrameRate {
        match self.kind {
            MenuKind::Pause => FrameRate::Resting,
            _ if self.is_result() && self.age < 4.0 => FrameRate::Flying,
            _ => FrameRate::Browsing,
        }
    }

    /// The part of the window that a result's panel leaves for the scene, in fractions of the window's size.
    pub fn open_picture(size: Vec2) -> Rect {
        Rect::new(0.0, 0.0, 1.0 - (WIDTH + 0.04 * size.x) / size.x, 1.0)
    }

    fn words(&self, game: &CannonGame) -> (&'static str, Color, String) {
        let last = game.shots().last().and_then(|shot| shot.impact);
        let off_centre = last.map_or(0.0, |impact| impact.long.abs());
        let hit = if metres(off_centre) < 1.0 {
            "Right in the middle.".into()
        } else {
            format!("You were {} from the middle.", units::distance(off_centre))
        };
        match self.kind {
            MenuKind::Welcome => (
                "Cannon",
                Color::ATTENTION,
                "Set the angle and the speed, and hit the boat before your shots run out.".into(),
            ),
            MenuKind::Pause => ("Paused", Color::TEXT, super::instruments::briefing(game).into()),
            MenuKind::RoundWon => ("A hit!", Color::SAFE, hit),
            MenuKind::Won => ("All four boats hit!", Color::SAFE, hit),
            MenuKind::Lost => ("Out of shots", Color::UNSAFE, "The boat got away.".into()),
        }
    }

    /// Draws the menu. `behind` is called once the menu has its place, so that what it draws can keep clear of it.
    pub fn draw(
        &self,
        ui: &mut Ui,
        game: &CannonGame,
        scorecard: &Scorecard,
        context: &Context,
        behind: impl FnOnce(&mut Ui),
    ) {
        let (items, (title, color, words)) = (self.items(game), self.words(game));
        let body = TextStyle::BODY.sized(15.0).color(Color::DIM);
        let column = Stack::column()
            .padding(MARGIN, MARGIN)
            .with(Block::new(42.5, |ui, area| {
                ui.text(title, area.point() + vec2(0.0, 17.0), TextStyle::TITLE.sized(30.0).color(color));
                if self.kind == MenuKind::Welcome {
                    let style = TextStyle::SMALL.sized(13.0).right();
                    ui.text(&scorecard.standing(&context.records), vec2(area.right(), area.y + 21.0), style);
                }
            }))
            .with(Block::paragraph(ui, words, WIDTH - 2.0 * MARGIN, body))
            .with(Block::space(15.5))
            .with_all(self.is_result().then(|| scorecard.block(game.score(), context)))
            .with(Block::menu(&items, self.cursor, ITEM_HEIGHT, 1));
        let size = vec2(WIDTH, column.length());
        // The menu stays above the sea, where the boat and the last splashes are.
        let y = (0.4 * ui.size.y).max(size.y / 2.0 + 12.0);
        let spot = if self.is_result() {
            Spot::fixed(centred(vec2(Self::open_picture(ui.size).w * ui.size.x + WIDTH / 2.0, y), size))
        } else {
            ui.place_menu(centred(vec2(ui.size.x / 2.0, y), size))
        };
        if self.opacity() > 0.0 {
            ui.keep_clear(spot.area);
        }
        behind(ui);
        if self.kind == MenuKind::Pause {
            ui.veil(Color::PANEL, 0.35);
        }
        ui.faded(self.opacity(), |ui| {
            spot.draw(ui, |ui, area| column.draw_on_panel(ui, area, 0.98));
            ui.hints(&[Hint::CHOOSE, Hint::SELECT]);
        });
    }
}
