//! What the keys and the mouse do on the campaign screen.

use super::tabs::CampaignTab;
use super::{Campaign, EDIT, SAVE_PACK, SHARE_PACK};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Target};
use crate::app::job::poll_watch;
use crate::app::screens::{Editor, FlightPlan, Flying, Goto, Viewer};
use crate::app::ui::cycled;
use crate::editor::Origin;
use crate::files::MissionChoice;
use crate::files::share_code::{Pack, PackMission};
use crate::pilot::PilotKind;

/// How many missions on each side of the chosen one keep their pictures in memory.
const KEPT_PICTURES: usize = 12;

impl Campaign {
    pub(super) fn handle_input(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        if let Some(listings) = poll_watch(&self.own_files, &mut context.notices) {
            self.list_own(listings, context);
        }
        let before = (self.shown, self.chosen());
        let is_clicked_again = self.move_choice(input);
        if (self.shown, self.chosen()) != before {
            context.sounds.push(Sound::MenuMove);
            self.forget_far_pictures();
        }
        self.since_tab_change =
            if self.tab() == self.shelves[before.0].tab { self.since_tab_change + dt } else { 0.0 };
        self.prepare(context, dt);
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        if input.pressed(EDIT) {
            let card = self.cards().get(self.chosen());
            let origin = card.map_or(Origin::New, |card| Origin::of_mission(&card.id, card.mission()));
            return Some(Goto::open(Editor::new(origin, &mut context.disk, &context.folders)));
        }
        if let Some(mission) = self.own_mission().filter(|_| input.pressed(Button::Share)) {
            context.share_mission(mission.config.clone());
        }
        if let Some(pack) =
            (input.pressed(SHARE_PACK) || input.pressed(SAVE_PACK)).then(|| self.pack()).flatten()
        {
            match pack {
                Ok(pack) if input.pressed(SAVE_PACK) => context.save_pack_as_file(pack),
                Ok(pack) => context.share_pack(pack),
                Err(broken) => context.notices.warn(format!("Mend {broken} before you share this pack.")),
            }
        }
        let buttons = [Button::Confirm, Button::Watch, Button::Race];
        let pressed = buttons.into_iter().find(|&button| input.pressed(button));
        let goto = self.open(pressed.or(is_clicked_again.then_some(Button::Confirm))?, context);
        context.sounds.push(if goto.is_some() { Sound::MenuConfirm } else { Sound::MenuBack });
        goto
    }

    /// The pack that is shown, if it is one. The error is the id of a mission whose file is broken.
    fn pack(&self) -> Option<Result<Pack, &str>> {
        let name = self.shelf().pack.clone()?;
        let missions = self.cards().iter().map(|card| {
            let config = card.mission().ok_or(card.id.as_str())?.config.clone();
            Ok(PackMission { stem: card.id[name.len() + 1..].into(), config })
        });
        Some(missions.collect::<Result<_, _>>().map(|missions| Pack { name, missions }))
    }

    fn forget_far_pictures(&mut self) {
        let chosen = self.chosen();
        for (index, card) in self.shelves[self.shown].cards.iter_mut().enumerate() {
            if let (Ok(content), true) = (&mut card.content, index.abs_diff(chosen) > KEPT_PICTURES) {
                content.picture.forget();
                content.small_picture.forget();
            }
        }
    }

    /// Changes the chosen tab and mission. Returns true if the player clicked the mission that was already chosen.
    fn move_choice(&mut self, input: &Input) -> bool {
        self.shown = cycled(self.shown, input.step_direction(Button::Up, Button::Down), self.shelves.len());
        let step =
            input.step_direction(Button::Left, Button::Right) - input.mouse.wheel.clamp(-1.0, 1.0) as isize;
        let (index, count) = (self.shown, self.cards().len().max(1));
        self.shelves[index].chosen = cycled(self.shelves[index].chosen, step, count);
        match input.mouse.over.filter(|_| input.mouse.clicked).map(|hotspot| hotspot.target) {
            Some(Target::Part { part, .. }) => self.shown = part.min(self.shelves.len() - 1),
            Some(Target::Item(item)) if item < count => {
                return std::mem::replace(&mut self.shelves[index].chosen, item) == item;
            }
            _ => {}
        }
        false
    }

    fn open(&self, button: Button, context: &mut Context) -> Option<Goto> {
        let card = self.cards().get(self.chosen()).filter(|_| self.is_open())?;
        let mission = match self.tab() {
            CampaignTab::Chapter(chapter) => MissionChoice::BuiltIn(chapter.ids().nth(self.chosen())?),
            CampaignTab::Own => MissionChoice::Id(card.id.clone()),
        };
        let plan = FlightPlan::of_mission(mission, context)?;
        let plan = match button {
            Button::Watch => match plan.best_flight() {
                Some(replay) => return Some(Goto::open(Viewer::new(replay, context))),
                None => FlightPlan { pilot: PilotKind::Racer, ..plan },
            },
            Button::Race => plan.against_the_best()?,
            _ => plan,
        };
        Some(Goto::open(Flying::new(plan, context)))
    }
}
