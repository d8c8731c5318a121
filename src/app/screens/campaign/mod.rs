//! The campaign screen: a tab for each chapter, a tab for the player's own missions and their packs, and the chosen mission's card.

mod card;
mod choosing;
mod layout;
mod own;
mod path;
mod tabs;

use super::parts::WorldPicture;
use super::{Goto, Screen, ScreenName, Status};
use crate::app::audio::Music;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Key, Shortcut};
use crate::app::paint::{Color, Region, Vec2, ease};
use crate::app::ui::{Hint, Ui};
use crate::app::view::ChapterView;
use crate::config::ConfigError;
use crate::files::{self, CampaignProgress, Listing, Watch};
use crate::modes::mission::{Chapter, Mission};
use layout::CampaignLayout;
use tabs::CampaignTab;

/// How long a chapter takes to fade in, in seconds.
const FADE_S: f32 = 0.25;
/// The seed for the picture of a mission that has no seed of its own.
const PICTURE_SEED: u64 = 3;
const EDIT: Button = Button::Key(&[Shortcut::At(Key::E)]);
const SHARE_PACK: Button = Button::Key(&[Shortcut::At(Key::P)]);
const SAVE_PACK: Button = Button::Key(&[Shortcut::At(Key::F)]);

pub(crate) struct Campaign {
    progress: CampaignProgress,
    /// The chapters in order, then the player's missions that are in no pack, if any, and then each pack.
    shelves: Vec<Shelf>,
    /// The index of the shelf that is shown.
    shown: usize,
    views: [Option<ChapterView>; Chapter::ALL.len()],
    /// Watches the player's own mission files. There may be thousands, so they are read on another thread.
    own_files: Watch<Vec<Listing>>,
    since_tab_change: f32,
}

/// A set of missions that are shown together.
struct Shelf {
    tab: CampaignTab,
    pack: Option<String>,
    cards: Vec<MissionCard>,
    chosen: usize,
}

struct MissionCard {
    id: String,
    /// The mission and its pictures, or the error if its file is broken.
    content: Result<Content, ConfigError>,
}

struct Content {
    mission: Mission,
    /// The picture on the card. `small_picture` is the one in the grid of the player's own missions.
    picture: WorldPicture,
    small_picture: WorldPicture,
}

impl MissionCard {
    fn new(Listing { id, mission, .. }: Listing, context: &Context) -> Self {
        let with_picture = |mission: Mission| {
            let seed = mission.config.mission.seed.unwrap_or(PICTURE_SEED);
            let picture = || WorldPicture::new(&mission.config, seed, &context.jobs);
            Content { picture: picture(), small_picture: picture(), mission }
        };
        Self { id, content: mission.map(with_picture) }
    }

    /// The mission's name, or its id if its file is broken.
    fn name(&self) -> &str {
        self.mission().map_or(&self.id, Mission::name)
    }

    fn mission(&self) -> Option<&Mission> {
        self.content.as_ref().ok().map(|content| &content.mission)
    }
}

impl Campaign {
    pub fn new(context: &Context) -> Self {
        let mut campaign = Self {
            progress: context.progress(),
            shelves: CampaignTab::ALL
                .map(|tab| Shelf { tab, pack: None, cards: Vec::new(), chosen: 0 })
                .into(),
            shown: 0,
            views: Default::default(),
            own_files: files::watch_own_missions(&context.folders),
            since_tab_change: 0.0,
        };
        campaign.choose_next_mission();
        if context.jobs.always_waits {
            campaign.list_own(files::list_own_missions(&context.folders), context);
        }
        campaign
    }

    fn choose_next_mission(&mut self) {
        let next = self.progress.next();
        self.shown = next.chapter as usize;
        let place = self.progress.entries_in(next.chapter).position(|entry| entry.id == next.id);
        self.shelves[self.shown].chosen = place.unwrap_or(0);
    }

    fn shelf(&self) -> &Shelf {
        &self.shelves[self.shown]
    }

    fn tab(&self) -> CampaignTab {
        self.shelf().tab
    }

    /// The chapter whose landscape is shown.
    pub fn chapter(&self) -> Chapter {
        match self.tab() {
            CampaignTab::Chapter(chapter) => chapter,
            CampaignTab::Own => Chapter::Coast,
        }
    }

    fn cards(&self) -> &[MissionCard] {
        &self.shelf().cards
    }

    fn chosen(&self) -> usize {
        self.shelf().chosen
    }

    /// The chosen mission, if it is one of the player's own.
    fn own_mission(&self) -> Option<&Mission> {
        self.cards().get(self.chosen())?.mission().filter(|_| self.tab() == CampaignTab::Own)
    }

    fn is_open(&self) -> bool {
        self.progress.is_open(self.chapter())
    }

    /// Loads the chapter's missions and landscape when they are first needed, and animates them by `dt` seconds.
    fn prepare(&mut self, context: &Context, dt: f32) {
        let chapter = self.chapter();
        if self.shelves[chapter as usize].cards.is_empty() {
            let missions = chapter.ids().filter_map(|id| Mission::built_in(id, context.today));
            let card = |mission: Mission| {
                MissionCard::new(
                    Listing { id: mission.id.clone(), pack: None, mission: Ok(mission) },
                    context,
                )
            };
            self.shelves[chapter as usize].cards = missions.map(card).collect();
            // The landscape is still hidden by the fade, and building it too would make this frame late.
            return;
        }
        let hover_point = path::hover_point(
            &CampaignLayout::new(context.size),
            chapter,
            self.shelves[chapter as usize].chosen,
        );
        let view = self.views[chapter as usize].get_or_insert_with(|| ChapterView::new(chapter));
        view.update(hover_point, &context.settings, context.size, dt);
    }

    /// Replaces the player's own missions and packs. What was chosen stays chosen if it is still there.
    fn list_own(&mut self, listings: Vec<Listing>, context: &Context) {
        let (first, shown_pack) = (CampaignTab::Own.index(), self.shelf().pack.clone());
        let old = self.shelves.split_off(first);
        let empty = |pack| Shelf { tab: CampaignTab::Own, pack, cards: Vec::new(), chosen: 0 };
        self.shelves.push(empty(listings.first().and_then(|listing| listing.pack.clone())));
        for listing in listings {
            if self.shelves.last().is_some_and(|shelf| shelf.pack != listing.pack) {
                self.shelves.push(empty(listing.pack.clone()));
            }
            let last = self.shelves.len() - 1;
            self.shelves[last].cards.push(MissionCard::new(listing, context));
        }
        for shelf in &mut self.shelves[first..] {
            let Some(before) = old.iter().find(|before| before.pack == shelf.pack) else { continue };
            let id = before.cards.get(before.chosen).map(|card| &card.id);
            let place = shelf.cards.iter().position(|card| Some(&card.id) == id);
            shelf.chosen = place.unwrap_or(before.chosen.min(shelf.cards.len().saturating_sub(1)));
        }
        if self.shown >= first {
            self.shown =
                first + self.shelves[first..].iter().position(|shelf| shelf.pack == shown_pack).unwrap_or(0);
        }
    }

    /// The player's own missions, and then each of their packs.
    fn own_shelves(&self) -> &[Shelf] {
        &self.shelves[CampaignTab::Own.index()..]
    }

    fn draw_hints(&self, ui: &mut Ui) {
        let can_fly =
            self.is_open() && self.cards().get(self.chosen()).and_then(MissionCard::mission).is_some();
        let hints = [
            (!self.cards().is_empty(), Hint(&[Button::Left, Button::Right], "mission")),
            (
                true,
                Hint(
                    &[Button::Up, Button::Down],
                    if self.tab() == CampaignTab::Own && self.own_shelves().len() > 1 {
                        "pack"
                    } else {
                        "chapter"
                    },
                ),
            ),
            (true, Hint(&[EDIT], if self.tab() == CampaignTab::Own { "edit" } else { "copy and edit" })),
            (self.own_mission().is_some(), Hint(&[Button::Share], "share")),
            (self.shelf().pack.is_some(), Hint(&[SHARE_PACK], "copy the pack")),
            (self.shelf().pack.is_some(), Hint(&[SAVE_PACK], "pack as a file")),
            (can_fly && self.shelf().pack.is_none(), Hint(&[Button::Watch], "watch the best flight")),
            (can_fly && self.tab() != CampaignTab::Own, Hint(&[Button::Race], "race it")),
            (true, Hint::BACK),
        ];
        let hints: Vec<_> = hints.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect();
        ui.hints(&hints);
    }
}

impl Screen for Campaign {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        self.handle_input(input, context, dt)
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let (layout, chapter) = (CampaignLayout::new(ui.size), self.chapter());
        let view = self.views[chapter as usize].as_ref();
        view.inspect(|view| view.draw(ui));
        if self.tab() == CampaignTab::Own {
            ui.veil(Color::PANEL, 0.72);
            ui.note(layout.map, || Region::Dimmed);
            own::draw(
                ui,
                &layout,
                self.own_shelves(),
                self.shown - CampaignTab::Own.index(),
                &context.records,
            );
        } else {
            ui.veil(Color::PANEL, if self.is_open() { 0.0 } else { 0.45 });
            let stops: Vec<_> = self.progress.entries_in(chapter).zip(self.cards()).collect();
            path::draw_line(ui, &layout, chapter, &stops);
            if let Some(view) = view.filter(|_| self.is_open()) {
                view.draw_craft(ui);
            }
            path::draw_stops(ui, &layout, chapter, &stops, self.chosen());
        }
        ui.veil(Color::PANEL, ease(FADE_S, 0.0, self.since_tab_change));
        tabs::draw(
            ui,
            &layout,
            &self.progress,
            self.tab(),
            self.own_shelves().iter().map(|shelf| shelf.cards.len()).sum(),
        );
        if let Some(card) = self.cards().get(self.chosen()) {
            let record =
                card.mission().map(|mission| context.records.record_to_beat(mission)).unwrap_or_default();
            let stars_short = self.progress.stars_short_of(chapter);
            let progress = card::MissionProgress { number: self.chosen() + 1, record, stars_short };
            card::draw(ui, layout.card, card, &progress);
        }
        self.draw_hints(ui);
    }

    fn status(&self, size: Vec2) -> Status {
        let view = self.views[self.chapter() as usize].as_ref();
        Status {
            ambience: Some(view.map(ChapterView::ambience).unwrap_or_default()),
            music: Some(Music::calm(self.chapter())),
            room_for_notices: Some(CampaignLayout::new(size).map),
            ..Status::menu(ScreenName::Campaign, Button::MENU)
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        let before = std::mem::replace(&mut self.progress, context.progress());
        if before.next().id != self.progress.next().id {
            self.choose_next_mission();
        }
        self.prepare(context, 0.0);
    }
}
