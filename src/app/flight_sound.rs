//! What a flight sounds like: a sound for each event, the steady noise of the engine and the air, and the music.

use super::audio::{Ambience, GATE_NOTES, Mood, Music, Sound, Theme};
use super::paint::{Vec2, ease, mix};
use super::view::{FlightView, place};
use crate::flight::{DeckId, Event};
use crate::modes::mission::Chapter;

/// The near distance is this many craft sizes, plus the distance that the craft descends in this many seconds.
const NEAR_SIZES: f32 = 1.5;
const NEAR_SECONDS: f32 = 2.0;
/// The music's tension rises from 0 to 1 between these multiples of the near distance.
const TENSE_BETWEEN: [f32; 2] = [3.0, 0.6];

/// Adds the sounds of the `events` to `sounds`, with those that the view's animations have made, such as a splash.
pub(super) fn play(events: &[Event], view: &mut FlightView, sounds: &mut Vec<Sound>) {
    sounds.extend(events.iter().filter_map(|event| match event {
        Event::Ignited => Some(Sound::Ignition),
        Event::RanDry => Some(Sound::Flameout),
        Event::TouchedDown(touchdown) => {
            (touchdown.stop.is_some() && !touchdown.is_final).then_some(Sound::Star)
        }
        Event::Bumped(_) => Some(Sound::Bump),
        &Event::PassedGate(index) => Some(gate_sound(index, view)),
        Event::Hooked => Some(Sound::Hook),
        Event::SnappedTaut => Some(Sound::LineSnap),
        Event::Delivered => Some(Sound::Star),
        Event::HandedOver | Event::LiftedOff => None,
    }));
    sounds.append(&mut view.scenery.sounds);
}

/// The gates of a route climb a scale from the first to the last. Any other gate is a find, and sounds like one.
fn gate_sound(index: usize, view: &FlightView) -> Sound {
    let (route, made) = (view.scenery.world.route(), view.craft.pose.stops_made);
    let gates_in = |stops: &[DeckId]| stops.iter().filter(|stop| matches!(stop, DeckId::Gate(_))).count();
    // The view may be shown this frame's pose before its events or after them.
    let Some(stop) = route[..route.len().min(made + 2)].iter().rposition(|&stop| stop == DeckId::Gate(index))
    else {
        return Sound::Star;
    };
    let notes = usize::from(GATE_NOTES);
    Sound::Gate((gates_in(&route[..stop]) * notes / gates_in(route).max(notes)) as u8)
}

/// The continuous sounds of the craft and its surroundings, in a window of this `size`.
pub(super) fn ambience(view: &FlightView, size: Vec2) -> Ambience {
    let (craft, around) = (&view.craft, view.scenery.ambience());
    let (rocket, is_flying) = (&craft.pose.rocket, craft.ending.is_none());
    let airspeed =
        if is_flying && view.scenery.has_air() { place(rocket.vx, rocket.vy).length() } else { 0.0 };
    Ambience {
        engine: craft.exhaust.flame.level,
        thrusters: craft.exhaust.steer.abs(),
        wind: mix(around.wind, 1.0, ease(10.0, 110.0, airspeed)),
        fire: f32::from(craft.is_burning()),
        pan: (view.camera(size).at(craft.body.at).x / size.x - 0.5).clamp(-0.5, 0.5),
        low_fuel: is_flying && rocket.fuel > 0.0 && view.is_low_on_fuel(),
        ..around
    }
}

/// A mission plays its chapter's theme. Any other flight plays the theme that suits its look.
pub(super) fn music(view: &FlightView, chapter: Option<Chapter>, is_paused: bool) -> Music {
    let mood = match &view.craft.ending {
        Some(ending) if ending.has_landed => Mood::Landed,
        Some(_) => Mood::Crashed,
        None if is_paused => Mood::Calm,
        None => Mood::Flying { tension: if view.is_being_flown() { tension(view) } else { 0.0 } },
    };
    Music { theme: chapter.map_or_else(|| Theme::of_look(view.scenery.world.config()), Theme::from), mood }
}

fn tension(view: &FlightView) -> f32 {
    let near = NEAR_SIZES * view.craft.body.span() + NEAR_SECONDS * view.approach().descent.max(0.0) as f32;
    ease(TENSE_BETWEEN[0], TENSE_BETWEEN[1], view.distance_to_deck() / near)
}
