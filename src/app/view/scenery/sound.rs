//! What the world around the craft sounds like.

use super::Scenery;
use crate::app::audio::Ambience;
use crate::app::paint::{ease, mix};
use crate::app::view::frame::Landscape;
use crate::app::view::water::Waters;
use crate::app::view::{action, currents};

impl Scenery {
    pub fn ambience(&self) -> Ambience {
        let waves = self.world.config().sea.wave_height as f32;
        let (landscape, ear) = (self.palette.landscape, self.lamp.map(|lamp| lamp.at));
        let cave = ear.map_or(0.0, |ear| self.land.darkness(ear));
        let outdoors = 1.0 - 0.7 * cave;
        let wind = mix(0.12, 1.0, ease(0.0, 25.0, self.wind().abs())) * outdoors;
        let only_on = |place: Landscape, level: f32| if landscape == place { level } else { 0.0 };
        Ambience {
            wind: only_on(Landscape::Coast, wind),
            sea: if self.waters == Waters::Sea { mix(0.35, 1.0, ease(0.0, 5.0, waves)) } else { 0.0 },
            rain: f32::from(self.palette.is_rainy()) * outdoors,
            cabin: f32::from(!landscape.has_air()),
            dust: only_on(Landscape::Mars, mix(0.4, 1.0, wind) * outdoors),
            ice: only_on(Landscape::Ice, mix(0.55, 1.0, cave)),
            cave,
            current: ear
                .map_or(0.0, |ear| currents::loudness(&self.world.config().currents, ear, self.clock)),
            machinery: ear.map_or(0.0, |ear| action::loudness(&self.world, ear, self.clock)),
            ..Ambience::default()
        }
    }
}
