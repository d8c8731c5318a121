//! Mixes the ambience, the one-shot sounds and the music. Once created, the mixer never allocates or blocks.

use std::sync::Arc;

use super::ambience::Beds;
use super::limiter::Limiter;
use super::link::MixerLink;
use super::music::Orchestra;
use super::noise::SoundRandom;
use super::recipes::{SoundSource, recipe};
use super::reverb::{ROOM, Reverb};
use super::signal::{BLOCK, Block, CENTRE, Fader, Frame, SILENCE, Smoothed, pan_gains};
use super::voice::Voice;
use super::{Ambience, Music, Sound};

/// How many copies of one sound can play at once. Starting another fades out the oldest.
const MAX_OVERLAPS: u8 = 3;
/// The largest fraction by which a sound's pitch varies at random. Interface sounds do not vary.
const DETUNE: f32 = 0.07;
const VOLUME_SECONDS: f32 = 0.02;

pub(super) struct Mixer {
    link: Arc<MixerLink>,
    beds: Beds,
    /// The active voices. The list never grows past its initial capacity.
    playing: Vec<Playing>,
    reverb: Reverb,
    limiter: Limiter,
    volume: Smoothed,
    fader: Fader,
    orchestra: Orchestra,
    bed_random: SoundRandom,
    voice_random: SoundRandom,
    block: Block,
    /// How many frames of `block` have been sent to the device.
    sent: usize,
}

struct Playing {
    sound: Sound,
    /// How many times the same sound has started since this copy did.
    repeats: u8,
    voice: Voice,
}

impl Mixer {
    pub(super) fn new(link: Arc<MixerLink>) -> Self {
        let layers: usize = Sound::ALL.into_iter().map(|sound| recipe(sound).1.len()).sum();
        Self {
            link,
            beds: Beds::default(),
            playing: Vec::with_capacity(layers * usize::from(MAX_OVERLAPS + 1)),
            reverb: Reverb::new(&ROOM),
            limiter: Limiter::new(),
            volume: Smoothed::default(),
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
        // Skip synthesising the ambience while the sound is muted.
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

    /// Starts a sound. `key` is the pitch factor that transposes interface sounds into the key of the music.
    fn start(&mut self, sound: Sound, pan: f32, key: f32) {
        let (source, layers) = recipe(sound);
        if self.playing.len() + layers.len() > self.playing.capacity() {
            return;
        }
        for older in self.playing.iter_mut().filter(|older| older.sound == sound) {
            older.repeats = older.repeats.saturating_add(1);
            if older.repeats == MAX_OVERLAPS {
                older.voice.cut_short();
            }
        }
        let tuning =
            if source == SoundSource::Interface { key } else { 1.0 + DETUNE * self.voice_random.roll() };
        let pan_gains = match source {
            SoundSource::Rocket => pan_gains(pan),
            SoundSource::Background => pan_gains(0.4 * self.voice_random.roll()),
            SoundSource::Interface => CENTRE,
        };
        let voices = layers.iter().map(|layer| Voice::new(layer, tuning, pan_gains));
        self.playing.extend(voices.map(|voice| Playing { sound, repeats: 0, voice }));
    }

    /// Renders the next block of everything except the music.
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
