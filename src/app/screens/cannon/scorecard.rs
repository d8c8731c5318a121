//! What each round scored, and how the game stands against the best.

use crate::app::context::{Context, Disk};
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::ui::{Block, Stack, Ui, counted, thousands};
use crate::config::Config;
use crate::files::Records;
use crate::modes::cannon::{CannonGame, Round, RoundState};

const ROW_HEIGHT: f32 = 26.0;

pub(super) struct Scorecard {
    /// Whether this game can set a record, which needs the default `[cannon]` values.
    counts: bool,
    rounds: Vec<ScoreLine>,
    pub is_new_best: bool,
}

struct ScoreLine {
    shots: usize,
    /// `None` for the round that was lost.
    points: Option<u32>,
}

impl Scorecard {
    pub fn new(config: &Config) -> Self {
        Self { counts: config.cannon == Config::default().cannon, rounds: Vec::new(), is_new_best: false }
    }

    /// Adds the finished round to the card. The score is recorded after every round, so leaving early loses nothing.
    pub fn close_round(&mut self, game: &CannonGame, disk: &mut Disk, records: &Records) {
        let before: u32 = self.rounds.iter().filter_map(|line| line.points).sum();
        let points = (game.state() != RoundState::Lost).then(|| game.score() - before);
        self.rounds.push(ScoreLine { shots: game.shots().len(), points });
        if self.counts {
            let score = game.score();
            self.is_new_best |= score > records.cannon_best;
            disk.queue(move |files| files.warnings.extend(files.record_store.record_cannon(score).notices));
        }
    }

    pub fn standing(&self, records: &Records) -> String {
        match records.cannon_best {
            _ if !self.counts => "custom game, not ranked".into(),
            0 => "no best score yet".into(),
            best => format!("best {}", thousands(best)),
        }
    }

    /// A line for each round, and the total.
    pub fn block<'a>(&'a self, score: u32, context: &'a Context) -> Block<'a> {
        let round = |(index, round): (usize, Round)| {
            Block::new(ROW_HEIGHT, move |ui, row| draw_round(ui, row, round, self.rounds.get(index)))
        };
        let total = Block::new(66.0, move |ui, area| {
            ui.line(vec2(area.x, area.y + 7.0), vec2(area.right(), area.y + 7.0), 1.0, Color::DIM.fade(0.3));
            let y = area.y + 35.0;
            ui.text(&thousands(score), vec2(area.right(), y), TextStyle::TITLE.sized(30.0).right());
            if self.is_new_best {
                ui.text("NEW BEST", vec2(area.x, y), TextStyle::STRONG.color(Color::ATTENTION));
            } else {
                ui.text(&self.standing(&context.records), vec2(area.x, y), TextStyle::SMALL);
            }
        });
        Stack::column().with_all(Round::ALL.into_iter().enumerate().map(round)).with(total).into_block()
    }
}

fn draw_round(ui: &mut Ui, row: Rect, round: Round, line: Option<&ScoreLine>) {
    let y = row.center().y;
    let style = TextStyle::BODY.sized(15.0).color(line.map_or(Color::DIM.fade(0.7), |_| Color::TEXT));
    ui.text(round.name(), vec2(row.x + 22.0, y), style);
    let Some(&ScoreLine { shots, points }) = line else {
        return ui.disc(vec2(row.x + 6.0, y), 2.0, style.color);
    };
    ui.mark(vec2(row.x + 6.0, y), points.is_some());
    let shots = counted(shots, "shot");
    ui.text(&shots, vec2(row.right() - 64.0, y), TextStyle::SMALL.right());
    ui.text(&thousands(points.unwrap_or(0)), vec2(row.right(), y), TextStyle::STRONG.right());
}
