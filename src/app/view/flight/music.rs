//! What music goes with a flight on show.

use crate::app::audio::{Mood, Music, Theme};
use crate::app::paint::ease;
use crate::app::view::FlightView;
use crate::modes::mission::Chapter;

/// The target is near within this many sizes of the craft, plus what it descends in this many seconds.
const NEAR_SIZES: f32 = 1.5;
const NEAR_SECONDS: f32 = 2.0;
/// The tension rises between these multiples of that distance.
const TENSE_BETWEEN: [f32; 2] = [3.0, 0.6];

impl FlightView {
    pub fn music(&self, chapter: Option<Chapter>, is_paused: bool) -> Music {
        let mood = match &self.craft.ending {
            Some(ending) if ending.has_landed => Mood::Landed,
            Some(_) => Mood::Crashed,
            None if is_paused => Mood::Calm,
            None => Mood::Flying { tension: if self.is_being_flown() { self.tension() } else { 0.0 } },
        };
        Music {
            theme: chapter.map_or_else(|| Theme::of_look(self.scenery.world.config()), Theme::from),
            mood,
        }
    }

    fn tension(&self) -> f32 {
        let near =
            NEAR_SIZES * self.craft.body.span() + NEAR_SECONDS * self.approach().descent.max(0.0) as f32;
        ease(TENSE_BETWEEN[0], TENSE_BETWEEN[1], self.distance_to_deck() / near)
    }
}
