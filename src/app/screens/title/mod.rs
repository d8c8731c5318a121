//! The title screen.

mod daily;

use super::campaign::Campaign;
use super::more::More;
use super::{Editor, FlightPlan, Flying, Goto, Screen, ScreenName, Status, VoyageEntry, VoyageScreen};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Target};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Cursor, Hint, Item, PanelId, Spot, Ui};
use crate::editor::Origin;
use crate::files::{ConfigSource, MissionChoice};
use crate::modes::mission::{DAILY, Mission};

#[derive(Clone, Copy, Debug, PartialEq)]
enum TitleChoice {
    NextMission,
    Campaign,
    Voyage,
    FreeFlight,
    Editor,
    More,
    Settings,
    Quit,
    Daily,
}

/// The menu's items: a column of buttons, a row of two small ones under it, and the daily flight's card.
const ITEMS: [Item<TitleChoice>; 9] = [
    Item::new(TitleChoice::NextMission, "Play"),
    Item::new(TitleChoice::Campaign, "Campaign"),
    Item::new(TitleChoice::Voyage, "Voyage"),
    Item::new(TitleChoice::FreeFlight, "Free flight"),
    Item::new(TitleChoice::Editor, "Editor"),
    Item::new(TitleChoice::More, "More"),
    Item::new(TitleChoice::Settings, "Settings"),
    Item::new(TitleChoice::Quit, "Quit"),
    Item::new(TitleChoice::Daily, "Daily flight"),
];

/// The places of the last three items, which are not in the column.
const SETTINGS: usize = 6;
const QUIT: usize = 7;
const DAILY_CARD: usize = 8;
const MENU_WIDTH: f32 = 340.0;
const SMALL_HEIGHT: f32 = 32.0;
const GAP: f32 = 7.0;

pub(crate) struct Title {
    cursor: Cursor,
    next: ContinueTarget,
}

struct ContinueTarget {
    id: &'static str,
    /// The mission's chapter and name.
    caption: String,
    /// Whether the player has yet to land any mission.
    is_first: bool,
}

impl ContinueTarget {
    fn find(context: &Context) -> Self {
        let progress = context.progress();
        let entry = progress.next();
        let mission = Mission::built_in(entry.id, context.today);
        let name = mission.as_ref().map_or(entry.id, Mission::name);
        let is_first = progress.stars() == 0;
        let caption = if is_first { name.into() } else { format!("{}: {name}", entry.chapter.name()) };
        Self { id: entry.id, caption, is_first }
    }
}

impl Title {
    pub fn new(context: &Context) -> Self {
        Self { cursor: Cursor::default(), next: ContinueTarget::find(context) }
    }

    fn draw_daily(&self, ui: &mut Ui, context: &Context) {
        let margin = (0.1 * (ui.size.x - 700.0)).clamp(14.0, 44.0).round();
        let top = Rect::new(ui.size.x - margin - daily::CARD.x, margin, daily::CARD.x, daily::CARD.y);
        let bottom = Rect { y: ui.hints_area().y - margin - top.h, ..top };
        ui.place(PanelId::Daily, &[top, bottom]).unwrap_or(Spot::fixed(top)).draw(ui, |ui, area| {
            ui.hotspot(area, Target::Item(DAILY_CARD));
            daily::draw_card(ui, area, self.cursor.0 == DAILY_CARD, context);
        });
    }

    /// Draws Settings and Quit as small buttons.
    fn draw_small(&self, ui: &mut Ui, mut corner: Vec2) {
        for index in [SETTINGS, QUIT] {
            let (label, style) = (ITEMS[index].label, TextStyle::BODY.sized(15.0).shadowed().centred());
            let area = Rect::new(corner.x, corner.y, ui.measure(label, style) + 28.0, SMALL_HEIGHT);
            if self.cursor.0 == index {
                ui.slot(area, index, self.cursor);
            } else {
                ui.hotspot(area, Target::Item(index));
                ui.rounded(area, 9.0, Color::PANEL.fade(0.6));
            }
            ui.text(
                label,
                area.center(),
                style.color(if self.cursor.0 == index { Color::ATTENTION } else { Color::TEXT }),
            );
            corner.x = area.right() + GAP;
        }
    }

    fn draw_first(&self, ui: &mut Ui, area: Rect) {
        ui.slot(area, 0, self.cursor);
        let is_chosen = self.cursor.0 == 0;
        if is_chosen {
            ui.rounded(area, 9.0, Color::ATTENTION);
        }
        let color = if is_chosen { Color::PANEL } else { Color::TEXT };
        let label = if self.next.is_first { ITEMS[0].label } else { "Continue" };
        let width =
            ui.text(label, vec2(area.x + 15.0, area.center().y), TextStyle::HEADING.sized(23.0).color(color));
        let at = vec2(area.right() - 15.0, area.center().y + 1.0);
        ui.text_within(&self.next.caption, at, area.w - width - 44.0, TextStyle::BODY.color(color).right());
    }
}

impl Screen for Title {
    fn update(&mut self, input: &Input, context: &mut Context, _dt: f32) -> Option<Goto> {
        // Esc only moves the cursor to Quit, so that one press too many after a flight does not close the game.
        if input.pressed(Button::Back) {
            self.cursor = Cursor(QUIT);
        }
        if input.step_direction(Button::Left, Button::Right) != 0 {
            self.cursor = Cursor(match self.cursor.0 {
                SETTINGS => QUIT,
                QUIT => SETTINGS,
                DAILY_CARD => 0,
                _ => DAILY_CARD,
            });
            context.sounds.push(Sound::MenuMove);
        }
        Some(match self.cursor.choose(input, &ITEMS, 1, &mut context.sounds)? {
            TitleChoice::NextMission => fly(self.next.id, context)?,
            TitleChoice::Daily => fly(DAILY, context)?,
            TitleChoice::FreeFlight => {
                Goto::open(Flying::new(FlightPlan::load(ConfigSource::default(), context)?, context))
            }
            TitleChoice::Campaign => Goto::open(Campaign::new(context)),
            TitleChoice::Voyage => Goto::open(VoyageScreen::new(VoyageEntry::Menu, &mut context.disk)),
            TitleChoice::Editor => Goto::open(Editor::new(Origin::New, &mut context.disk, &context.folders)),
            TitleChoice::More => Goto::open(More::default()),
            TitleChoice::Settings => Goto::settings(),
            TitleChoice::Quit => Goto::Back,
        })
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let roomy = ui.size.y > 660.0;
        let left = (0.06 * ui.size.x).round();
        let top = if roomy { 0.14 * ui.size.y } else { 66.0 };
        ui.blur(vec2(left + 130.0, top + 110.0), vec2(560.0, 430.0), Color::PANEL.fade(0.5));

        let logo = TextStyle {
            tracking: 0.05,
            ..TextStyle::TITLE.sized(if roomy { 68.0 } else { 56.0 }).shadowed()
        };
        let width = ui.text("HOVER", vec2(left - 4.0, top), logo);
        ui.text("SLAM", vec2(left - 4.0 + width, top), logo.color(Color::ATTENTION));
        let motto = TextStyle::BODY.sized(18.0).shadowed();
        let motto_at = vec2(left, top + 0.8 * logo.size);
        ui.text("Land a rocket on a boat that will not keep still.", motto_at, motto);

        let first = Rect::new(left, top + 0.8 * logo.size + 36.0, MENU_WIDTH, 56.0);
        self.draw_first(ui, first);
        let (height, mut bottom) = (if roomy { 42.0 } else { 36.0 }, first.bottom());
        for (index, item) in ITEMS.iter().enumerate().take(SETTINGS).skip(1) {
            let area = Rect::new(left, bottom + GAP, MENU_WIDTH, height);
            ui.item(area, item, index, self.cursor, TextStyle::STRONG.sized(18.0));
            bottom = area.bottom();
        }
        self.draw_small(ui, vec2(left, bottom + GAP));
        let bottom = bottom + GAP + SMALL_HEIGHT;
        let about = match ITEMS[self.cursor.0].choice {
            TitleChoice::NextMission if self.next.is_first => "New here? The first flight explains itself.",
            TitleChoice::NextMission => "Pick up where you left off.",
            TitleChoice::Campaign => &format!(
                "{} missions, from the coast to the ice of Europa.",
                context.progress().entries().len()
            ),
            TitleChoice::Voyage => "World after world on one tank. How far can you get?",
            TitleChoice::Daily => "One race a day, the same for everyone.",
            TitleChoice::FreeFlight => "Land on the boat, off a new coast each time.",
            TitleChoice::Editor => "Draw a world of your own, fly it and share it.",
            TitleChoice::More => "Replays, a cannon, and robots that learn to land.",
            TitleChoice::Settings => "Sound, picture, assists and controls.",
            TitleChoice::Quit => "Your records are kept.",
        };
        let style = TextStyle::BODY.sized(15.0);
        let backing = Rect::new(left, bottom + 9.0, ui.measure(about, style) + 24.0, 27.0);
        ui.rounded(backing, 9.0, Color::PANEL.fade(0.8));
        ui.text(about, vec2(left + 12.0, backing.center().y), style);
        self.draw_daily(ui, context);
        ui.hints(&[Hint::CHOOSE, Hint::SELECT, Hint(&[Button::Paste], "open a friend's code")]);
    }

    fn status(&self, _size: Vec2) -> Status {
        Status::menu(ScreenName::Title, Button::MENU)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.next = ContinueTarget::find(context);
    }
}

fn fly(mission: &'static str, context: &mut Context) -> Option<Goto> {
    Some(Goto::open(Flying::new(FlightPlan::of_mission(MissionChoice::BuiltIn(mission), context)?, context)))
}
