//! Sums everything that sounds. Once it is made it neither allocates nor waits.

use std::sync::Arc;

use super::ambience::Beds;
use super::limiter::Limiter;
use super::link::Link;
use super::noise::EffectRandom;
use super::recipes::{Place, recipe};
use super::reverb::Reverb;
use super::signal::{BLOCK, Block, CENTRE, Frame, Glide, SILENCE, ears};
use super::voice::Voice;
use super::{Ambience, Sound};

/// How many times one sound can ring at once. One more fades the oldest out.
const OVERLAPS: u8 = 3;
/// The share by which a sound of the world differs in pitch from one time to the next.
const DETUNE: f32 = 0.07;
const VOLUME_SECONDS: f32 = 0.02;

pub(super) struct Mixer {
    link: Arc<Link>,
    beds: Beds,
    /// Never grows past the capacity it is made with.
    playing: Vec<Playing>,
    reverb: Reverb,
    limiter: Limiter,
    volume: Glide,
    bed_dice: EffectRandom,
    voice_dice: EffectRandom,
    block: Block,
    /// How many frames of `block` the device has had.
    sent: usize,
}

struct Playing {
    sound: Sound,
    /// How often the same sound has started since.
    repeats: u8,
    voice: Voice,
}

impl Mixer {
    pub(super) fn new(link: Arc<Link>) -> Self {
        let layers: usize = Sound::ALL.into_iter().map(|sound| recipe(sound).1.len()).sum();
        Self {
            link,
            beds: Beds::default(),
            playing: Vec::with_capacity(layers * usize::from(OVERLAPS + 1)),
            reverb: Reverb::new(),
            limiter: Limiter::new(),
            volume: Glide::default(),
            bed_dice: EffectRandom::new(1),
            voice_dice: EffectRandom::new(2),
            block: SILENCE,
            sent: BLOCK,
        }
    }

    pub(super) fn fill(&mut self, mut frames: &mut [Frame]) {
        let gain = self.link.gain();
        // Muted, there is nothing to work out.
        let ambience = if gain > 0.0 { self.link.ambience() } else { Ambience::default() };
        for sound in self.link.take_sounds().filter(|_| gain > 0.0) {
            self.start(sound, ambience.pan);
        }
        while !frames.is_empty() {
            if self.sent == BLOCK {
                (self.block, self.sent) = (self.next_block(&ambience, gain), 0);
            }
            let (now, later) = frames.split_at_mut(frames.len().min(BLOCK - self.sent));
            now.copy_from_slice(&self.block[self.sent..][..now.len()]);
            self.sent += now.len();
            frames = later;
        }
    }

    fn start(&mut self, sound: Sound, pan: f32) {
        let (place, layers) = recipe(sound);
        if self.playing.len() + layers.len() > self.playing.capacity() {
            return;
        }
        for older in self.playing.iter_mut().filter(|older| older.sound == sound) {
            older.repeats = older.repeats.saturating_add(1);
            if older.repeats == OVERLAPS {
                older.voice.cut_short();
            }
        }
        let tuning = if place == Place::Interface { 1.0 } else { 1.0 + DETUNE * self.voice_dice.roll() };
        let ears = match place {
            Place::Rocket => ears(pan),
            Place::Background => ears(0.4 * self.voice_dice.roll()),
            Place::Interface => CENTRE,
        };
        let voices = layers.iter().map(|layer| Voice::new(layer, tuning, ears));
        self.playing.extend(voices.map(|voice| Playing { sound, repeats: 0, voice }));
    }

    fn next_block(&mut self, ambience: &Ambience, gain: f32) -> Block {
        let (mut mix, mut voices) = (SILENCE, SILENCE);
        self.beds.add(ambience, &mut self.bed_dice, &mut mix);
        self.playing.retain_mut(|Playing { voice, .. }| {
            voice.add(&mut self.voice_dice, &mut voices);
            !voice.is_over()
        });
        self.reverb.add(&voices, &mut mix);
        self.limiter.pass(&mix, self.volume.follow(gain, VOLUME_SECONDS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_sounds_never_grows_the_voices_and_all_of_them_end() {
        let link = Arc::new(Link::new());
        let mut mixer = Mixer::new(Arc::clone(&link));
        let capacity = mixer.playing.capacity();
        for _ in 0..40 {
            Sound::ALL.into_iter().for_each(|sound| link.play(sound));
            mixer.fill(&mut [[0.0; 2]; 7]);
        }
        assert_eq!((mixer.playing.len(), mixer.playing.capacity()), (capacity, capacity));
        mixer.fill(&mut vec![[0.0; 2]; 7000 * BLOCK]);
        assert!(mixer.playing.is_empty());
    }
}
