//! The start page: the rules or the state of the voyage in progress, the menu, and the best ten voyages.

use super::{PageAction, best, picture_of};
use crate::app::audio::Sound;
use crate::app::input::{Button, Input};
use crate::app::job::Jobs;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::screens::hud;
use crate::app::screens::parts::WorldPicture;
use crate::app::ui::{Block, Cursor, Hint, Item, MARGIN, Stack, Ui, counted, thousands};
use crate::files::Voyages;
use crate::modes::voyage::{Site, Voyage};

pub(super) const PAGE: Vec2 = vec2(1060.0, 620.0);
const MIN_PICTURE_HEIGHT: f32 = 70.0;
const RULES: [&str; 3] = [
    "Pick one of three places, and land there.",
    "A soft landing in the middle earns more fuel.",
    "Three crashes, or an empty tank, end it.",
];

#[derive(Clone, Copy)]
enum StartChoice {
    Resume,
    /// Asks for confirmation before a new voyage, since that ends the one in progress.
    Ask,
    Begin,
    Back,
}

const BACK: Item<StartChoice> = Item::keyed(StartChoice::Back, "Back", Button::Back);
const FRESH: [Item<StartChoice>; 2] = [Item::new(StartChoice::Begin, "Set out"), BACK];
const UNDER_WAY: [Item<StartChoice>; 3] =
    [Item::new(StartChoice::Resume, "Resume"), Item::new(StartChoice::Ask, "New voyage"), BACK];
const ASKING: [Item<StartChoice>; 3] =
    [Item::new(StartChoice::Resume, "No, resume it"), Item::new(StartChoice::Begin, "Yes, end it"), BACK];

pub(super) struct StartPage {
    cursor: Cursor,
    /// Whether the player is being asked to end the voyage in progress.
    is_asking: bool,
    /// The seed for the new voyage, if the command line gave one.
    seed: Option<u64>,
    /// A picture of the voyage's latest site.
    picture: Option<Box<WorldPicture>>,
}

impl StartPage {
    pub fn new(current: Option<&Voyage>, jobs: &Jobs) -> Self {
        let sample = Site::SAMPLE;
        let site = current.and_then(|voyage| voyage.cards().last()).map_or(&sample, |(card, _)| &card.site);
        let picture = picture_of(site, jobs).map(Box::new);
        Self { cursor: Cursor::default(), is_asking: false, seed: None, picture }
    }

    pub fn ask(&mut self, seed: Option<u64>) {
        (self.cursor, self.is_asking, self.seed) = (Cursor::default(), true, seed);
    }

    fn items(&self, is_under_way: bool) -> &'static [Item<StartChoice>] {
        match (is_under_way, self.is_asking) {
            (false, _) => &FRESH,
            (true, false) => &UNDER_WAY,
            (true, true) => &ASKING,
        }
    }

    pub fn update(
        &mut self,
        input: &Input,
        is_under_way: bool,
        sounds: &mut Vec<Sound>,
    ) -> Option<PageAction> {
        let items = self.items(is_under_way);
        match self.cursor.choose(input, items, 1, sounds)? {
            StartChoice::Resume => return Some(PageAction::GoOn),
            StartChoice::Begin => return Some(PageAction::Begin(self.seed)),
            StartChoice::Ask => self.ask(None),
            StartChoice::Back if self.is_asking => (self.cursor, self.is_asking) = (Cursor::default(), false),
            StartChoice::Back => return Some(PageAction::Leave),
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui, kept: &Voyages) {
        let page = ui.page("Voyage", PAGE);
        let left = Rect { w: (0.4 * page.w).max(330.0).round(), ..page };
        let width = left.w - 2.0 * MARGIN;
        let column = Stack::column().padding(MARGIN, MARGIN).gap(10.0);
        let column = match &kept.current {
            None => column
                .with(Block::line(34.0, "How far on one tank?", TextStyle::HEADING.color(Color::ATTENTION)))
                .with_all(RULES.map(|rule| Block::paragraph(ui, rule, width, TextStyle::BODY))),
            Some(voyage) => self.describe(ui, column, voyage, width),
        };
        column
            .with(Block::growing(|ui, area| {
                if let Some(picture) = self.picture.as_ref().filter(|_| area.h >= MIN_PICTURE_HEIGHT) {
                    picture.draw(ui, area);
                }
            }))
            .with(Block::menu(self.items(kept.current.is_some()), self.cursor, 44.0, 1))
            .draw_on_panel(ui, left, 0.8);
        let right = Rect { x: left.right() + 14.0, w: page.w - left.w - 14.0, ..page };
        best::draw(ui, right, &kept.best);
        ui.hints(&[Hint::CHOOSE, Hint::SELECT]);
    }

    fn describe<'a>(&self, ui: &Ui, column: Stack<'a>, voyage: &'a Voyage, width: f32) -> Stack<'a> {
        let heading = if self.is_asking { "End this voyage?" } else { "Under way" };
        let next = match voyage.underway() {
            Some(leg) => format!("Bound for {}.", leg.offer.card.site.name()),
            None => "The next leg is yours to choose.".into(),
        };
        let news = match (self.is_asking, self.seed) {
            (false, _) => next,
            (true, None) => "A new one takes its place. Your score so far is kept.".into(),
            (true, Some(seed)) => format!("Voyage no. {seed} takes its place. Your score so far is kept."),
        };
        let so_far =
            format!("{} landed, {} points", counted(voyage.legs.len(), "leg"), thousands(voyage.score()));
        let facts = format!("{} kg of fuel, voyage no. {}", thousands(voyage.fuel), voyage.seed);
        column
            .with(Block::new(34.0, move |ui, area| {
                let y = area.center().y;
                ui.text(heading, vec2(area.x, y), TextStyle::HEADING.color(Color::ATTENTION));
                hud::draw_lives(ui, vec2(area.right() - hud::LIVES_WIDTH, y), voyage.lives());
            }))
            .with(Block::line(22.0, so_far, TextStyle::STRONG))
            .with(Block::paragraph(ui, facts, width, TextStyle::SMALL))
            .with(Block::paragraph(ui, news, width, TextStyle::BODY))
    }
}
