//! The panel that welcomes the player, pauses the game, and ends a round.

use std::ops::Range;

use super::scorecard::Scorecard;
use super::{NEXT_ROUND, PAUSE};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::pacing::Pace;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::widgets::{Cursor, Hint, Item, MARGIN, Ui, centred, inset};
use crate::cannon::{Game, Mode};
use crate::store::Action;

const WIDTH: f32 = 372.0;
const ITEM_HEIGHT: f32 = 40.0;
const ITEM_GAP: f32 = 7.0;
/// The last ball has the picture to itself for this long, and a key that was meant to fire chooses nothing, s.
const DELAY_S: f32 = 1.1;
const FADE_S: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Resume,
    Start(Mode),
    NextRound,
    SwitchAir,
    Settings,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Occasion {
    Welcome,
    Pause,
    RoundWon,
    Won,
    Lost,
}

pub(super) struct Menu {
    pub occasion: Occasion,
    cursor: Cursor,
    age: f32,
}

impl Menu {
    pub fn new(occasion: Occasion) -> Self {
        Self { occasion, cursor: Cursor::default(), age: 0.0 }
    }

    fn is_result(&self) -> bool {
        !matches!(self.occasion, Occasion::Welcome | Occasion::Pause)
    }

    fn items(&self, game: &Game) -> Vec<Item<Command>> {
        let play = Item::new(Command::Start(Mode::Rounds), "Play four rounds");
        let again = |label| Item::keyed(play.choice, label, Button::Bound(Action::Retry));
        let practise = Item::new(Command::Start(Mode::Practice), "Practice");
        let resume = Item::keyed(Command::Resume, "Resume", PAUSE);
        let settings = Item::new(Command::Settings, "Settings");
        let leave = Item::new(Command::Leave, "Leave");
        let back = Item { shortcut: Some(Button::Back), ..leave };
        let next = Item::keyed(Command::NextRound, "Next round", NEXT_ROUND);
        match self.occasion {
            Occasion::Welcome => vec![play, practise, back],
            Occasion::Pause if game.mode() == Mode::Practice => {
                let air = if game.has_air() { "Switch the air off" } else { "Switch the air on" };
                vec![
                    resume,
                    Item::keyed(Command::SwitchAir, air, Button::SwitchAir),
                    next,
                    play,
                    settings,
                    leave,
                ]
            }
            Occasion::Pause => vec![resume, again("Start again"), practise, settings, leave],
            Occasion::RoundWon => vec![next, leave],
            Occasion::Won | Occasion::Lost => vec![again("Play again"), practise, back],
        }
    }

    pub fn update(
        &mut self,
        game: &Game,
        card: &Scorecard,
        input: &Input,
        sounds: &mut Vec<Sound>,
        dt: f32,
    ) -> Option<Command> {
        let was_hidden = self.opacity() == 0.0;
        self.age += dt;
        if self.opacity() == 0.0 {
            return None;
        }
        if was_hidden {
            sounds.push(match self.occasion {
                Occasion::RoundWon => Sound::Star,
                _ if card.is_new_best => Sound::NewBest,
                Occasion::Won => Sound::Landed,
                _ => Sound::Notice,
            });
        }
        let items = self.items(game);
        let back = input.pressed(Button::Back);
        // One Esc should not throw a game away that is going well.
        if back && self.occasion == Occasion::RoundWon {
            self.cursor = Cursor(items.len() - 1);
        }
        let resume = (back && self.occasion == Occasion::Pause).then_some(Command::Resume);
        self.cursor.choose(input, &items, 1, sounds).or(resume)
    }

    fn opacity(&self) -> f32 {
        if self.is_result() { ease(DELAY_S, DELAY_S + FADE_S, self.age) } else { 1.0 }
    }

    pub fn instruments_opacity(&self) -> f32 {
        if self.occasion == Occasion::Pause { 1.0 } else { 1.0 - self.opacity() }
    }

    pub fn pace(&self) -> Pace {
        match self.occasion {
            Occasion::Pause => Pace::Resting,
            _ if self.is_result() && self.age < 4.0 => Pace::Flying,
            _ => Pace::Browsing,
        }
    }

    /// The part of the picture's width that a result leaves to the scene.
    pub fn open_picture(size: Vec2) -> Range<f32> {
        0.0..1.0 - (WIDTH + 0.04 * size.x) / size.x
    }

    fn words(&self, game: &Game) -> (&'static str, Color, String) {
        let last = game.shots().last().and_then(|shot| shot.impact);
        let off_centre = last.map_or(0.0, |impact| impact.long.abs());
        let hit = format!("The ball struck {off_centre:.0} ft from the middle.");
        match self.occasion {
            Occasion::Welcome => (
                "Cannon",
                Color::ATTENTION,
                "Set the angle and the speed, and hit the boat before your shots run out.".into(),
            ),
            Occasion::Pause => ("Paused", Color::TEXT, super::instruments::briefing(game).into()),
            Occasion::RoundWon => ("A hit!", Color::SAFE, hit),
            Occasion::Won => ("All four boats hit!", Color::SAFE, hit),
            Occasion::Lost => ("Out of shots", Color::UNSAFE, "The boat got away.".into()),
        }
    }

    pub fn draw(&self, ui: &mut Ui, game: &Game, card: &Scorecard, context: &Context) {
        let (items, (title, color, words)) = (self.items(game), self.words(game));
        let style = TextStyle::BODY.sized(15.0).color(Color::DIM);
        let lines = ui.wrap(&words, WIDTH - 2.0 * MARGIN, style).len();
        let head = 58.0 + lines as f32 * style.line_height();
        let body = if self.is_result() { Scorecard::HEIGHT } else { 0.0 };
        let foot = items.len() as f32 * (ITEM_HEIGHT + ITEM_GAP) - ITEM_GAP;
        let size = vec2(WIDTH, head + body + foot + 2.0 * MARGIN);
        // It keeps above the sea, where the boat and the last splashes are.
        let y = (0.4 * ui.size.y).max(size.y / 2.0 + 12.0);
        let beside = Self::open_picture(ui.size).end * ui.size.x + WIDTH / 2.0;
        let panel = centred(vec2(if self.is_result() { beside } else { ui.size.x / 2.0 }, y), size);
        if self.occasion == Occasion::Pause {
            ui.veil(Color::PANEL, 0.35);
        }
        ui.faded(self.opacity(), |ui| {
            ui.panel(panel, 0.98);
            let inside = inset(panel, MARGIN);
            ui.text(title, inside.point() + vec2(0.0, 17.0), TextStyle::TITLE.sized(30.0).color(color));
            ui.paragraph(&words, inside.point() + vec2(0.0, 53.0), inside.w, style);
            if self.is_result() {
                card.draw(ui, Rect { y: inside.y + head, h: body, ..inside }, game.score(), context);
            } else if self.occasion == Occasion::Welcome {
                ui.text(
                    &card.standing(context),
                    vec2(inside.right(), inside.y + 21.0),
                    TextStyle::SMALL.sized(13.0).right(),
                );
            }
            ui.menu(&items, self.cursor, Rect { y: inside.bottom() - foot, h: ITEM_HEIGHT, ..inside }, 1);
            ui.hints(&[Hint(&[Button::Up, Button::Down], "choose"), Hint(&[Button::Confirm], "select")]);
        });
    }
}
