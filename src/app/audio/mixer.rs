//! Sums everything that sounds. Once it is made it neither allocates nor waits.

use std::sync::Arc;

use super::ambience::Beds;
use super::limiter::Limiter;
use super::link::MixerLink;
use super::music::Orchestra;
use super::noise::SoundRandom;
use super::recipes::{SoundSource, recipe};
use super::reverb::{ROOM, Reverb};
use super::signal::{BLOCK, Block, CENTRE, Fader, Frame, Glide, SILENCE, ears};
use super::voice::Voice;
use super::{Ambience, Music, Sound};

/// How many times one sound can ring at once. One more fades the oldest out.
const OVERLAPS: u8 = 3;
/// The share by which a sound of the world differs in pitch from one time to the next.
const DETUNE: f32 = 0.07;
const VOLUME_SECONDS: f32 = 0.02;

pub(super) struct Mixer {
    link: Arc<MixerLink>,
    beds: Beds,
    /// Never grows past the capacity it is made with.
    playing: Vec<Playing>,
    reverb: Reverb,
    limiter: Limiter,
    volume: Glide,
    fader: Fader,
    orchestra: Orchestra,
    bed_random: SoundRandom,
    voice_random: SoundRandom,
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
    pub(super) fn new(link: Arc<MixerLink>) -> Self {
        let layers: usize = Sound::ALL.into_iter().map(|sound| recipe(sound).1.len()).sum();
        Self {
            link,
            beds: Beds::default(),
            playing: Vec::with_capacity(layers * usize::from(OVERLAPS + 1)),
            reverb: Reverb::new(&ROOM),
            limiter: Limiter::new(),
            volume: Glide::default(),
            fader: Fader::default(),
            orchestra: Orchestra::new(),
            bed_random: SoundRandom::new(1),
            voice_random: SoundRandom::new(2),
            block: SILENCE,
            sent: BLOCK,
        }
    }

    pub(super) fn fill(&mut self, mut frames: &mut [Frame]) {
        let gain = self.link.gain();
        // Muted, there is nothing to work out.
        let ambience = if gain > 0.0 { self.link.ambience() } else { Ambience::default() };
        let (music, music_gain) = (self.link.music(), self.link.music_gain());
        let key = music
            .filter(|_| music_gain > 0.0)
            .map_or(1.0, |Music { theme, .. }| self.orchestra.tuning(theme));
        for sound in self.link.take_sounds().filter(|_| gain > 0.0) {
            self.start(sound, ambience.pan, key);
        }
        while !frames.is_empty() {
            if self.sent == BLOCK {
                let mut mix = self.effects(&ambience, gain);
                self.orchestra.add(music, music_gain, &mut mix);
                (self.block, self.sent) = (self.limiter.pass(&mix), 0);
            }
            let (now, later) = frames.split_at_mut(frames.len().min(BLOCK - self.sent));
            now.copy_from_slice(&self.block[self.sent..][..now.len()]);
            self.sent += now.len();
            frames = later;
        }
    }

    /// `key` is the factor on the pitch of a tune.
    fn start(&mut self, sound: Sound, pan: f32, key: f32) {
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
        let tuning =
            if place == SoundSource::Interface { key } else { 1.0 + DETUNE * self.voice_random.roll() };
        let ears = match place {
            SoundSource::Rocket => ears(pan),
            SoundSource::Background => ears(0.4 * self.voice_random.roll()),
            SoundSource::Interface => CENTRE,
        };
        let voices = layers.iter().map(|layer| Voice::new(layer, tuning, ears));
        self.playing.extend(voices.map(|voice| Playing { sound, repeats: 0, voice }));
    }

    /// The next block of everything but the music.
    fn effects(&mut self, ambience: &Ambience, gain: f32) -> Block {
        let (mut mix, mut voices) = (SILENCE, SILENCE);
        self.beds.add(ambience, &mut self.bed_random, &mut mix);
        self.playing.retain_mut(|Playing { voice, .. }| {
            voice.add(&mut self.voice_random, &mut voices);
            !voice.is_over()
        });
        self.reverb.add(&voices, &mut mix);
        let mut faded = SILENCE;
        self.fader.add(&mix, self.volume.follow(gain, VOLUME_SECONDS), CENTRE, &mut faded);
        faded
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_sounds_never_grows_the_voices_and_all_of_them_end() {
        let link = Arc::new(MixerLink::new());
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
