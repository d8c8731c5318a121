//! The end of the campaign: one landing from each chapter, with what came of it, and then the player's tally.

use super::{Goto, Screen, ScreenName, Status};
use crate::app::audio::{Music, Sound, Theme};
use crate::app::context::Context;
use crate::app::flight_sound;
use crate::app::input::{Button, Input};
use crate::app::pacing::FrameRate;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::ui::{Block, Hint, Stack, Ui, counted};
use crate::app::view::FlightView;
use crate::budget::Budget;
use crate::files::{CampaignProgress, share_code};
use crate::modes::mission::{Chapter, Mission};
use crate::replay::Playback;

/// Each shot is the end of this mission's best flight, with this caption.
const SHOTS: [(&str, &str); 5] = [
    ("night", "On the coast, the lighthouse has not missed a night since."),
    ("moon-rescue", "The surveyors went straight back down the rille. They had left their lunch."),
    ("mars-storm", "The last scientist on Mars named a crater after you. It is one of those you made."),
    ("europa-keystone", "The keystone is in a museum now, under a sign that says Do not touch."),
    ("open-sea-finale", "And everyone came home."),
];
/// A shot begins this many seconds before the landing, and ends this many after it.
const RUN_UP_S: f32 = 5.0;
const LINGER_S: f32 = 3.0;
const FADE_S: f32 = 0.6;
/// The height of the dark band that holds the caption and the keys, in points.
const BAND: f32 = 112.0;
const CARD_WIDTH: f32 = 380.0;

pub(super) struct Ending {
    /// The index in [`SHOTS`] of the shot on the screen.
    shot: usize,
    playback: Playback,
    view: FlightView,
    /// The seconds since the shot began.
    age: f32,
}

impl Ending {
    pub fn new(context: &Context) -> Option<Self> {
        Self::at(0, context)
    }

    /// Whether the player has landed the last mission, and so may watch this.
    pub fn is_earned(context: &Context) -> bool {
        Chapter::OpenSea.ids().last().is_some_and(|id| context.records.mission(id).stars.landed)
    }

    fn at(shot: usize, context: &Context) -> Option<Self> {
        let mission = Mission::built_in(SHOTS.get(shot)?.0, context.today)?;
        let playback = Playback::new(share_code::best_flight(&mission)?, &Budget::unlimited());
        let start = playback.duration() - f64::from(RUN_UP_S);
        let mut view = FlightView::of_playback(&playback, start, &context.settings, context.size);
        view.scenery.leave_room_below(BAND + 18.0);
        Some(Self { shot, playback, view, age: 0.0 })
    }

    fn clock(&self) -> f64 {
        self.playback.duration() + f64::from(self.age - RUN_UP_S).min(0.0)
    }

    fn is_last(&self) -> bool {
        self.shot + 1 == SHOTS.len()
    }

    fn shows_the_tally(&self) -> bool {
        self.is_last() && self.age > RUN_UP_S + LINGER_S
    }

    fn draw_tally(&self, ui: &mut Ui, context: &Context) {
        let progress = CampaignProgress::new(&context.records, false);
        let chapters = Chapter::ALL.map(|chapter| {
            let (won, missions) = progress
                .entries_in(chapter)
                .fold((0, 0), |(won, missions), entry| (won + entry.record.stars.count(), missions + 1));
            Block::new(28.0, move |ui, row| {
                let y = row.center().y;
                ui.text(chapter.name(), vec2(row.x, y), TextStyle::BODY);
                let bar = Rect::new(row.x + 100.0, y - 4.0, row.w - 200.0, 8.0);
                ui.gauge(bar, won as f32 / (3 * missions) as f32, Color::ATTENTION);
                let figure = format!("{won} of {}", 3 * missions);
                ui.text(&figure, vec2(row.right() - 24.0, y), TextStyle::STRONG.right());
                ui.star(vec2(row.right() - 8.0, y), 9.0, true);
            })
        });
        let left = match 3 * progress.entries().len() - progress.stars() {
            0 => "You won every star there is.".into(),
            left => format!("Still out there: {}.", counted(left, "star")),
        };
        let card = Stack::column()
            .padding(24.0, 20.0)
            .with(Block::line(52.0, "The end", TextStyle::TITLE.color(Color::ATTENTION).centred()))
            .with_all(chapters)
            .with(Block::space(10.0))
            .with(Block::line(24.0, left, TextStyle::BODY.color(Color::DIM).centred()))
            .with(Block::line(30.0, "Thank you for flying.", TextStyle::STRONG.sized(19.0).centred()));
        let x = (0.5 * (ui.size.x - CARD_WIDTH)).min(0.07 * ui.size.x);
        let area = Rect::new(x, (ui.size.y - BAND - card.length()) / 2.0, CARD_WIDTH, card.length());
        let shown = ease(0.0, FADE_S, self.age - RUN_UP_S - LINGER_S);
        ui.faded(shown, |ui| card.draw_on_panel(ui, area, 0.92));
    }
}

impl Screen for Ending {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        let skips = input.pressed(Button::Confirm);
        if input.pressed(Button::Back) || (skips && self.shows_the_tally()) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        if !self.is_last() && (skips || self.age > RUN_UP_S + LINGER_S) {
            let Some(next) = Self::at(self.shot + 1, context) else { return Some(Goto::Back) };
            *self = next;
            return None;
        }
        let before = self.clock();
        self.age = (self.age + dt).max(if skips { RUN_UP_S + LINGER_S } else { 0.0 });
        let events = self.playback.events(before, self.clock());
        let verdict = (self.age >= RUN_UP_S).then_some(self.playback.replay().verdict);
        self.view.react(&events);
        self.view.update(self.playback.pose(self.clock()), verdict, &context.settings, context.size, dt);
        flight_sound::play(&events, &mut self.view, &mut context.sounds);
        None
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        self.view.draw(ui, &[]);
        let left_s = if self.is_last() { FADE_S } else { RUN_UP_S + LINGER_S - self.age };
        let shown = ease(0.0, FADE_S, self.age.min(left_s));
        ui.veil(Color::PANEL, 1.0 - shown);
        let band = Rect::new(0.0, ui.size.y - BAND, ui.size.x, BAND);
        ui.rounded(band, 0.0, Color::PANEL);
        let (style, width) = (TextStyle::BODY.sized(20.0).centred(), band.w - 48.0);
        let caption = Block::paragraph(ui, SHOTS[self.shot].1, width, style);
        let area = Rect::new(24.0, band.y + 16.0, width, BAND - 52.0);
        ui.faded(shown, |ui| Stack::column().with(caption).draw(ui, area));
        if self.shows_the_tally() {
            self.draw_tally(ui, context);
            ui.hints(&[Hint(&[Button::Confirm], "done")]);
        } else {
            ui.hints(&[Hint(&[Button::Confirm], "next"), Hint(&[Button::Back], "skip")]);
        }
    }

    fn status(&self, size: Vec2) -> Status {
        Status {
            frame_rate: if self.shows_the_tally() { FrameRate::Browsing } else { FrameRate::Flying },
            ambience: Some(flight_sound::ambience(&self.view, size)),
            music: Some(Music::calm(Theme::Title)),
            ..Status::menu(ScreenName::Ending, Button::MENU)
        }
    }
}
