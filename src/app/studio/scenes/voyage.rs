//! Pictures of a voyage, and the steps that reach each of its pages.

use anyhow::{Context, Result, ensure};

use super::steps::open;
use super::{ScriptedScene, scene};
use crate::app::screens::{ScreenName, VoyageEntry, VoyageScreen};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::flight::{Controls, Flight};
use crate::modes::voyage::{Offer, Voyage, VoyageEnding, flown_by};
use crate::pilot::{Autopilot, PilotKind};

pub(crate) const VOYAGE_SEED: u64 = 5;
/// How long to wait for a page's cards to appear and for it to accept input, in seconds.
const PAGE_S: f32 = 0.6;
const RESULT_S: f32 = 3.0;

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    vec![
        scene("voyage-start", |game| open(game, "Voyage")?.wait(PAGE_S)),
        scene("voyage-best", |game| {
            for (seed, legs) in [(11, 3), (12, 1)] {
                let mut past = after_legs(seed, legs);
                past.end(VoyageEnding::Retired);
                game.keep_voyage(past)?;
            }
            open(game.keep_voyage(after_legs(VOYAGE_SEED, 1))?, "Voyage")?.wait(PAGE_S)
        }),
        scene("voyage-cards", |game| {
            game.keep_voyage(after_legs(VOYAGE_SEED, 3))?.set_out(None)?.tap("Right")
        }),
        scene("voyage-lift-off", |game| game.set_out(Some(VOYAGE_SEED))?.tap("Right Enter")?.wait(1.0)),
        scene("voyage-flight", |game| first_leg(game)?.fly_on_keys()?.wait(14.0)),
        scene("voyage-pause", |game| first_leg(game)?.fly_on_keys()?.wait(6.0)?.tap("Escape")?.wait(0.5)),
        scene("voyage-landed", |game| first_leg(game)?.fly_on_keys()?.until_the_result()),
        scene("voyage-crashed", |game| first_leg(game)?.crash()),
        scene("voyage-summary", |game| {
            game.keep_voyage(after_legs(VOYAGE_SEED, 6))?.set_out(None)?.tap("Enter")?;
            ensure!(game.voyage_screen()?.voyage().legs.len() == 6, "the voyage ended too soon");
            while game.game.screen_name() != ScreenName::Summary {
                game.crash()?.tap("Enter")?;
            }
            game.wait(PAGE_S)
        }),
    ]
}

/// Starts a new voyage, and takes its first card.
pub(crate) fn first_leg(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    game.set_out(Some(VOYAGE_SEED))?.tap("Enter")
}

/// A voyage in which the model player has flown up to `legs` legs, alternating between the two safer cards.
pub(crate) fn after_legs(seed: u64, legs: usize) -> Voyage {
    let mut voyage = Voyage::new(seed);
    while voyage.legs.len() < legs && voyage.ending().is_none() {
        let in_turn = |voyage: &Voyage, offers: &[Offer]| voyage.legs.len() % offers.len().min(2);
        let Ok(()) = voyage.advance(in_turn, flown_by(PilotKind::Model));
    }
    voyage
}

impl ScriptedGame {
    /// Saves a voyage, as an earlier run of the game would have.
    pub fn keep_voyage(&mut self, voyage: Voyage) -> Result<&mut Self> {
        let (today, context) = (self.game.context.today, &mut self.game.context);
        context.disk.queue(move |files| {
            files.voyage_store.load(&mut files.warnings);
            files.voyage_store.save(&voyage, today, &mut files.warnings);
        });
        context.collect_from_disk(true)?;
        Ok(self)
    }

    /// Opens the voyage screen, as `hoverslam voyage` does.
    pub fn set_out(&mut self, seed: Option<u64>) -> Result<&mut Self> {
        let screen = VoyageScreen::new(VoyageEntry::Command { seed }, &mut self.game.context.disk);
        self.game.screens.push(Box::new(screen));
        self.wait(PAGE_S)
    }

    pub fn voyage_screen(&self) -> Result<&VoyageScreen> {
        self.screen::<VoyageScreen>().context("no voyage is on the screen")
    }

    pub fn leg(&self) -> Result<&Flight> {
        Ok(self.flying()?.flight())
    }

    pub fn fly_on_keys(&mut self) -> Result<&mut Self> {
        self.pilot = Some(Box::new(Autopilot::on_keys(self.leg()?)));
        Ok(self)
    }

    /// Climbs for two seconds, and then lets go of the thrust with the steering held.
    pub fn crash(&mut self) -> Result<&mut Self> {
        let lives = self.voyage_screen()?.voyage().lives();
        let careless = |flight: &Flight| Controls::new(f64::from(flight.time() < 2.0), 1.0);
        self.pilot = Some(Box::new(careless));
        ensure!(self.until_the_result()?.voyage_screen()?.voyage().lives() < lives, "it did not crash");
        Ok(self)
    }

    pub fn until_the_result(&mut self) -> Result<&mut Self> {
        while self.game.screen_name() == ScreenName::Flight {
            self.frame()?;
        }
        self.wait(RESULT_S)
    }
}
