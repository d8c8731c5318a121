//! The screen that shows what a pasted code contains: a flight to race, or a mission or a pack to fly and to keep.

use super::parts::WorldPicture;
use super::{FlightPlan, Flying, Goto, Screen, ScreenName, Status, Viewer};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::job::{Job, Jobs};
use crate::app::paint::{Color, TextStyle, Vec2, vec2};
use crate::app::ui::{
    Block, Cursor, Hint, Item, MARGIN, Stack, Ui, centred, counted, figure_or_ending, flight_facts,
    flight_name,
};
use crate::files::share_code::{DecodedCode, Pack};
use crate::files::{self, MissionChoice, UNNAMED_MISSION};

const WIDTH: f32 = 620.0;
const PICTURE_HEIGHT: f32 = 230.0;

#[derive(Clone, Copy)]
enum CodeChoice {
    Fly,
    Watch,
    Keep,
    Leave,
}

pub(crate) struct PastedCodeScreen {
    code: DecodedCode,
    picture: WorldPicture,
    cursor: Cursor,
    keeping: Job<anyhow::Result<String>>,
    /// The id of the mission, or of the pack's first mission, once it has been saved among the player's own.
    kept_as: Option<String>,
}

impl PastedCodeScreen {
    pub(in crate::app) fn new(code: DecodedCode, jobs: &Jobs) -> Self {
        let config = code.config();
        let picture = match &code {
            DecodedCode::Flight(replay) => WorldPicture::of_replay(replay, jobs),
            DecodedCode::Mission(_) | DecodedCode::Pack(_) => {
                WorldPicture::new(config, config.mission.seed.unwrap_or(1), jobs)
            }
        };
        Self { code, picture, cursor: Cursor::default(), keeping: Job::default(), kept_as: None }
    }

    fn items(&self) -> Vec<Item<CodeChoice>> {
        let choices = match self.code {
            DecodedCode::Flight(_) => {
                vec![
                    Item::keyed(CodeChoice::Fly, "Race it", Button::Race),
                    Item::keyed(CodeChoice::Watch, "Watch", Button::Watch),
                ]
            }
            DecodedCode::Pack(_) if self.kept_as.is_some() => {
                vec![Item::new(CodeChoice::Fly, "Fly the first")]
            }
            DecodedCode::Pack(_) => vec![Item::new(CodeChoice::Keep, "Keep them all")],
            DecodedCode::Mission(_) => {
                let keep = if self.kept_as.is_some() { "Kept" } else { "Keep it" };
                vec![
                    Item::new(CodeChoice::Fly, "Fly it"),
                    Item::keyed(CodeChoice::Keep, keep, Button::Alternate),
                ]
            }
        };
        [choices, vec![Item::keyed(CodeChoice::Leave, "Back", Button::Back)]].concat()
    }

    /// Starts the flight. A mission that has been kept is flown from its file, so that it can set records.
    pub(in crate::app) fn fly(&self, context: &mut Context) -> Flying {
        let plan = match &self.code {
            DecodedCode::Flight(replay) => FlightPlan::race(*replay.clone(), &context.folders, context.today),
            DecodedCode::Mission(_) | DecodedCode::Pack(_) => {
                let config = self.code.config();
                let choice = self.kept_as.clone().map(MissionChoice::Id);
                let kept = choice.and_then(|choice| FlightPlan::of_mission(choice, context));
                kept.unwrap_or_else(|| FlightPlan::of_config(config.clone(), config.mission.seed))
            }
        };
        Flying::new(plan, context)
    }

    fn name(&self) -> &str {
        match &self.code {
            DecodedCode::Flight(replay) => flight_name(replay),
            DecodedCode::Mission(config) => config.mission.title().unwrap_or(UNNAMED_MISSION),
            DecodedCode::Pack(pack) => &pack.name,
        }
    }
}

impl Screen for PastedCodeScreen {
    fn update(&mut self, input: &Input, context: &mut Context, _dt: f32) -> Option<Goto> {
        context.jobs.poll(&mut self.keeping);
        match self.keeping.take() {
            Some(Ok(id)) => {
                self.kept_as = Some(id);
                context.notices.tell(format!("{} is now among your own missions.", self.name()));
            }
            Some(Err(error)) => context.notices.warn(format!("{} is not kept: {error:#}", self.name())),
            None => {}
        }
        let items = self.items();
        match (self.cursor.choose(input, &items, items.len(), &mut context.sounds)?, &self.code) {
            (CodeChoice::Fly, _) => Some(Goto::open(self.fly(context))),
            (CodeChoice::Watch, DecodedCode::Flight(replay)) => {
                Some(Goto::open(Viewer::new(*replay.clone(), context)))
            }
            (CodeChoice::Keep, DecodedCode::Mission(config)) => {
                let config = config.clone();
                self.keeping = context.disk.queue(move |files| files::keep_mission(&files.folders, &config));
                None
            }
            (CodeChoice::Keep, DecodedCode::Pack(pack)) => {
                let pack = pack.clone();
                self.keeping = context.disk.queue(move |files| {
                    Ok(files::keep_pack(&files.folders, &pack)?.into_iter().next().unwrap_or_default())
                });
                None
            }
            (CodeChoice::Leave, _) => Some(Goto::Back),
            (CodeChoice::Watch | CodeChoice::Keep, _) => None,
        }
    }

    fn draw(&self, ui: &mut Ui, _context: &Context) {
        let (kind, about, figure) = match &self.code {
            DecodedCode::Flight(replay) => {
                ("A FLIGHT TO BEAT", flight_facts(replay), Some(figure_or_ending(replay)))
            }
            DecodedCode::Mission(config) => {
                ("A MISSION FOR YOU", config.mission.briefing.clone().unwrap_or_default(), None)
            }
            DecodedCode::Pack(pack) => ("A PACK FOR YOU", contents_of(pack), None),
        };
        let items = self.items();
        let heading = Block::new(40.0, |ui, area| {
            let (y, style) = (area.center().y, TextStyle::TITLE.sized(28.0));
            let taken = figure.map_or(0.0, |(words, color)| {
                ui.text(&words, vec2(area.right(), y), style.right().color(color)) + 16.0
            });
            ui.text_within(self.name(), vec2(area.x, y), area.w - taken, style);
        });
        let body = TextStyle::BODY.sized(15.0).color(Color::DIM);
        let column = Stack::column()
            .padding(MARGIN, MARGIN)
            .with(Block::new(PICTURE_HEIGHT, |ui, area| self.picture.draw(ui, area)))
            .with(Block::space(16.0))
            .with(Block::line(16.0, kind, TextStyle::LABEL))
            .with(heading)
            .with(Block::paragraph(ui, about, WIDTH - 2.0 * MARGIN, body))
            .with(Block::space(16.0))
            .with(Block::menu(&items, self.cursor, 42.0, items.len()));
        ui.cover(0.6);
        let area = centred(ui.size / 2.0 - vec2(0.0, 16.0), vec2(WIDTH, column.length()));
        column.draw_on_panel(ui, area, 0.96);
        ui.hints(&[Hint::CHOOSE_ACROSS, Hint::SELECT]);
    }

    fn status(&self, _size: Vec2) -> Status {
        Status::menu(ScreenName::PastedCode, Button::MENU_AND_ALTERNATE)
    }
}

/// How many missions a pack has, and the names of the first few.
fn contents_of(pack: &Pack) -> String {
    const MAX_NAMED: usize = 4;
    let named = pack.missions.iter().take(MAX_NAMED);
    let names: Vec<_> =
        named.map(|mission| mission.config.mission.title().unwrap_or(&mission.stem)).collect();
    let more = if pack.missions.len() > MAX_NAMED { " and more" } else { "" };
    format!("{}: {}{more}.", counted(pack.missions.len(), "mission"), names.join(", "))
}
