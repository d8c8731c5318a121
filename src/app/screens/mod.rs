//! The screens. Each has `update`, which may ask for another screen, and `draw`, which changes nothing.

mod backdrop;
mod campaign;
mod cannon;
mod editor;
mod flying;
mod hud;
mod name;
mod parts;
mod pasted_code;
mod replays;
mod school;
mod settings;
mod title;
mod unsaved;
mod viewer;
mod voyage;

pub(super) use backdrop::Backdrop;
pub(super) use cannon::Cannon;
pub(super) use editor::Editor;
pub(crate) use flying::FlightPlan;
pub(super) use flying::Flying;
pub(super) use name::ScreenName;
pub(super) use pasted_code::PastedCodeScreen;

pub(super) use school::School;
pub(crate) use school::SchoolPlan;
pub(super) use title::Title;
pub(super) use unsaved::Unsaved;
pub(super) use viewer::Viewer;
pub(super) use voyage::{Entry as VoyageEntry, VoyageScreen};

use super::audio::{Ambience, Music};
use super::context::Context;
use super::input::{Button, Input};
use super::pacing::FrameRate;
use super::paint::{Rect, Vec2};
use super::ui::Ui;
use crate::replay::Replay;
use campaign::Campaign;
use replays::Replays;
use settings::SettingsScreen;

pub(super) enum Screen {
    Title(Title),
    Campaign(Box<Campaign>),
    Replays(Box<Replays>),
    Invitation(Box<PastedCodeScreen>),
    Settings(Box<SettingsScreen>),
    Cannon(Box<Cannon>),
    Editor(Box<Editor>),
    Flying(Box<Flying>),
    Viewer(Box<Viewer>),
    Voyage(Box<VoyageScreen>),
    School(Box<School>),
    Unsaved(Unsaved),
}

pub(super) enum Goto {
    /// On top of this screen, which is kept as it is.
    Open(Screen),
    /// In place of this screen.
    Replace(Screen),
    Back,
    /// Out of the game.
    Quit,
}

impl Screen {
    /// The player flies against `rival`.
    fn race(rival: Replay, context: &mut Context) -> Self {
        Flying::new(FlightPlan::race(rival, context), context).into()
    }

    fn settings() -> Self {
        Self::Settings(Box::default())
    }

    pub fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> anyhow::Result<Option<Goto>> {
        Ok(match self {
            Self::Title(title) => title.update(input, context),
            Self::Campaign(campaign) => campaign.update(input, context, dt),
            Self::Replays(replays) => replays.update(input, context),
            Self::Invitation(pasted_code) => pasted_code.update(input, context),
            Self::Settings(settings) => settings.update(input, context),
            Self::Voyage(voyage) => voyage.update(input, context, dt),
            Self::Cannon(cannon) => cannon.update(input, context, dt),
            Self::Editor(editor) => editor.update(input, context, dt),
            Self::Flying(flying) => flying.update(input, context, dt)?,
            Self::Viewer(viewer) => viewer.update(input, context, dt),
            Self::School(school) => school.update(input, context, dt),
            Self::Unsaved(unsaved) => unsaved.update(input, context, dt),
        })
    }

    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        match self {
            Self::Title(title) => title.draw(ui, context),
            Self::Campaign(campaign) => campaign.draw(ui, context),
            Self::Replays(replays) => replays.draw(ui),
            Self::Invitation(pasted_code) => pasted_code.draw(ui),
            Self::Settings(settings) => settings.draw(ui, context),
            Self::Voyage(voyage) => voyage.draw(ui, context),
            Self::Cannon(cannon) => cannon.draw(ui, context),
            Self::Editor(editor) => editor.draw(ui),
            Self::Flying(flying) => flying.draw(ui, context),
            Self::Viewer(viewer) => viewer.draw(ui),
            Self::School(school) => school.draw(ui),
            Self::Unsaved(unsaved) => unsaved.draw(ui),
        }
    }

    /// `None` where notices may take the middle of the top edge.
    pub fn room_for_notices(&self, size: Vec2) -> Option<Rect> {
        match self {
            Self::Editor(editor) => Some(editor.room_for_notices(size)),
            Self::Flying(flying) => flying.room_for_notices(size),
            _ => None,
        }
    }

    /// It has come to the top, so what it lists may have changed.
    pub fn show(&mut self, context: &mut Context) {
        match self {
            Self::Campaign(campaign) => campaign.refresh(context),
            Self::Replays(replays) => replays.refresh(context),
            Self::Settings(settings) => settings.refresh(context),
            Self::Title(title) => title.refresh(context),
            _ => {}
        }
    }

    pub fn name(&self) -> ScreenName {
        match self {
            Self::Title(_) => ScreenName::Title,
            Self::Campaign(_) => ScreenName::Campaign,
            Self::Replays(_) => ScreenName::Replays,
            Self::Invitation(_) => ScreenName::Invitation,
            Self::Settings(_) => ScreenName::Settings,
            Self::Voyage(voyage) => voyage.name(),
            Self::Cannon(cannon) => cannon.name(),
            Self::Editor(editor) => editor.name(),
            Self::Flying(flying) => flying.name(),
            Self::Viewer(_) => ScreenName::Viewer,
            Self::School(_) => ScreenName::School,
            Self::Unsaved(_) => ScreenName::Unsaved,
        }
    }

    /// The buttons whose keys it needs, whatever else those are bound to.
    pub fn reserved_buttons(&self) -> &'static [Button] {
        match self {
            Self::Editor(_) => editor::RESERVED,
            Self::Voyage(voyage) => voyage.reserved_buttons(),
            Self::Flying(flying) => flying.reserved_buttons(),
            Self::Title(_) | Self::Settings(_) | Self::Unsaved(_) => Button::MENU,
            Self::Campaign(_)
            | Self::Replays(_)
            | Self::Invitation(_)
            | Self::Cannon(_)
            | Self::School(_)
            | Self::Viewer(_) => Button::MENU_AND_ALTERNATE,
        }
    }

    /// Whether it is a menu over the living scene, with no scene of its own.
    pub fn has_backdrop(&self) -> bool {
        matches!(
            self,
            Self::Title(_) | Self::Replays(_) | Self::Invitation(_) | Self::Settings(_) | Self::Unsaved(_)
        ) || matches!(self, Self::Voyage(voyage) if voyage.has_backdrop())
    }

    /// Whether it is being typed into, or waiting for a key to bind, so that no key has its usual meaning.
    pub fn takes_any_key(&self) -> bool {
        matches!(self, Self::Settings(settings) if settings.takes_any_key())
            || matches!(self, Self::Editor(editor) if editor.takes_any_key())
    }

    /// Whether a code can be opened over it: in any menu, and not in the middle of flying, editing or typing.
    pub fn takes_codes(&self) -> bool {
        use ScreenName::{Editor, EditorQuestion, Flight};
        !matches!(self.name(), Flight | Editor | EditorQuestion) && !self.takes_any_key()
    }

    /// `None` for a menu, which sounds like its backdrop.
    pub fn ambience(&self, context: &Context) -> Option<Ambience> {
        match self {
            Self::Campaign(campaign) => Some(campaign.ambience()),
            Self::Voyage(voyage) => voyage.ambience(context),
            Self::Cannon(cannon) => Some(cannon.ambience()),
            Self::Editor(_) => Some(Ambience::default()),
            Self::Flying(flying) => Some(flying.ambience(context)),
            Self::Viewer(viewer) => Some(viewer.ambience(context)),
            Self::School(school) => Some(school.ambience(context)),
            _ => None,
        }
    }

    /// `None` for a menu with no theme of its own.
    pub fn music(&self) -> Option<Music> {
        match self {
            Self::Campaign(campaign) => Some(Music::calm(campaign.chapter())),
            Self::Voyage(voyage) => voyage.music(),
            Self::Cannon(cannon) => Some(cannon.music()),
            Self::Flying(flying) => Some(flying.music()),
            Self::Viewer(viewer) => Some(viewer.music()),
            _ => None,
        }
    }

    pub fn frame_rate(&self) -> FrameRate {
        match self {
            Self::Voyage(voyage) => voyage.frame_rate(),
            Self::Cannon(cannon) => cannon.frame_rate(),
            Self::Editor(editor) => editor.frame_rate(),
            Self::Flying(flying) => flying.frame_rate(),
            Self::Viewer(viewer) => viewer.frame_rate(),
            Self::School(_) => FrameRate::Flying,
            _ => FrameRate::Browsing,
        }
    }
}

impl From<Cannon> for Screen {
    fn from(cannon: Cannon) -> Self {
        Self::Cannon(Box::new(cannon))
    }
}

impl From<Editor> for Screen {
    fn from(editor: Editor) -> Self {
        Self::Editor(Box::new(editor))
    }
}

impl From<VoyageScreen> for Screen {
    fn from(voyage: VoyageScreen) -> Self {
        Self::Voyage(Box::new(voyage))
    }
}

impl From<Flying> for Screen {
    fn from(flying: Flying) -> Self {
        Self::Flying(Box::new(flying))
    }
}

impl From<Viewer> for Screen {
    fn from(viewer: Viewer) -> Self {
        Self::Viewer(Box::new(viewer))
    }
}
