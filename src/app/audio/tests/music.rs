//! The music as it comes out of the mixer.

use std::sync::Arc;

use super::engine;
use super::measure::{decibels, fraction_below, frames_in, mean, rms};
use crate::app::audio::mixer::Mixer;
use crate::app::audio::samples::{OfflineAudio, render_sound};
use crate::app::audio::signal::{Frame, peak};
use crate::app::audio::{Audio, Mood, Music, Sound, Theme};

const FAR: Mood = Mood::Flying { tension: 0.0 };
const NEAR: Mood = Mood::Flying { tension: 1.0 };

/// A discontinuity of this height is heard as a click.
const CLICK: f32 = 0.001;

/// Measures the largest discontinuity in the signal. The eighth finite difference removes even a bell's overtones,
/// and multiplies the height of a step by 35.
fn largest_step(frames: &[Frame]) -> f32 {
    const WEIGHTS: [f32; 9] = [1.0, -8.0, 28.0, -56.0, 70.0, -56.0, 28.0, -8.0, 1.0];
    let difference = |nine: &[Frame]| nine.iter().zip(WEIGHTS).map(|(frame, weight)| frame[0] * weight).sum();
    frames.windows(WEIGHTS.len()).map(difference).map(f32::abs).fold(0.0, f32::max) / 35.0
}

#[test]
fn a_step_among_the_notes_is_measured_at_its_height() {
    let mut frames = OfflineAudio::new().play(Theme::Title, Mood::Calm, 2.0);
    frames[frames_in(1.5)..].iter_mut().for_each(|frame| frame[0] += CLICK);
    assert!((largest_step(&frames) / CLICK - 1.0).abs() < 0.05, "{}", largest_step(&frames));
}

fn check_is_clean(name: &str, frames: &[Frame]) {
    assert!(peak(frames) < 0.6, "{name} peaks at {}", peak(frames));
    assert!(largest_step(frames) < CLICK, "{name} clicks by {}", largest_step(frames));
    assert!(mean(frames.as_flattened().iter().copied()).abs() < 1e-3, "{name} has a DC offset");
}

fn check_theme(theme: Theme, seconds: f32, landing_seconds: f32) {
    let mut offline = OfflineAudio::new();
    let frames = [offline.play(theme, Mood::Calm, seconds), offline.land(theme, landing_seconds)].concat();
    check_is_clean(&format!("{theme:?}"), &frames);
    let playing = &frames[frames_in(1.5)..];
    assert!((-27.0..-20.0).contains(&decibels(rms(playing))), "{theme:?} is at {}", decibels(rms(playing)));
    let quietest = decibels(playing.chunks_exact(frames_in(0.1)).map(rms).fold(1.0, f32::min));
    assert!(quietest > -42.0, "{theme:?} has a gap at {quietest} dB");
}

#[test]
fn each_theme_has_its_level_and_no_click_or_gap() {
    Theme::ALL.into_iter().for_each(|theme| check_theme(theme, 3.0, 2.5));
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_each_whole_theme_has_no_click_or_gap() {
    Theme::ALL.into_iter().for_each(|theme| check_theme(theme, 150.0, 20.0));
}

#[test]
fn no_change_of_theme_mood_or_volume_clicks() {
    let mut offline = OfflineAudio::new();
    let mut frames = offline.play(Theme::Title, Mood::Calm, 1.5);
    let moods = [FAR, Mood::Landed, NEAR, Mood::Crashed, NEAR, Mood::Landed, Mood::Calm];
    for (index, mood) in moods.into_iter().cycle().take(40).enumerate() {
        offline.audio.set_music_volume([1.0, 1.0, 0.0, 1.0, 0.5][index % 5]);
        frames.extend(offline.play(Theme::ALL[index / 8], mood, 0.013 * index as f32));
    }
    offline.audio.set_music(None);
    frames.extend(offline.record(1.0));
    check_is_clean("the medley", &frames);
    assert_eq!(peak(&offline.record(0.1)), 0.0);
}

#[test]
fn a_crash_silences_it_until_the_retry_or_for_a_while() {
    for (mood, seconds) in [(FAR, 1.0), (Mood::Crashed, 4.5)] {
        let mut offline = OfflineAudio::new();
        let before = rms(&offline.play(Theme::Coast, NEAR, 3.0)[frames_in(2.0)..]);
        assert!(rms(&offline.play(Theme::Coast, Mood::Crashed, 1.0)[frames_in(0.3)..]) < 0.02 * before);
        assert!(rms(&offline.play(Theme::Coast, mood, seconds)[frames_in(seconds - 0.4)..]) > 0.3 * before);
    }
}

#[test]
fn each_volume_leaves_the_other_alone() {
    let mixed = |effects, music| {
        let mut offline = OfflineAudio::new();
        offline.audio.set_volume(effects);
        offline.audio.set_music_volume(music);
        offline.record(0.3);
        offline.audio.set_ambience(engine(0.3));
        offline.play(Theme::Moon, FAR, 2.0)
    };
    let (both, effects, music) = (mixed(0.5, 1.0), mixed(0.5, 0.0), mixed(0.0, 1.0));
    assert!(rms(&effects) > 0.01 && rms(&music) > 0.01);
    assert!((0..both.len()).all(|at| (both[at][0] - effects[at][0] - music[at][0]).abs() < 1e-6));
    assert!((decibels(rms(&mixed(0.0, 0.5)) / rms(&music)) + 12.0).abs() < 0.1);
    assert_eq!(peak(&mixed(0.0, 0.0)), 0.0);
}

#[test]
fn at_equal_volumes_the_approach_lies_under_the_engine_and_the_cue() {
    let above = |frames: &[Frame]| rms(frames) * (1.0 - fraction_below(frames, 1000.0)).sqrt();
    let burning = rms(&OfflineAudio::new().hold(engine(1.0), 1.0));
    let cue = above(&render_sound(Sound::CueTick)[..frames_in(0.05)]);
    for theme in Theme::ALL {
        let music = OfflineAudio::new().play(theme, NEAR, 4.0).split_off(frames_in(2.5));
        let margins = [burning / rms(&music), cue / above(&music)].map(decibels);
        assert!(margins[0] > 6.0 && margins[1] > 12.0, "{theme:?}: {margins:?}");
    }
}

#[test]
fn the_cues_move_to_the_key_of_the_music_only_while_it_is_on() {
    let crossings = |music_volume| {
        let mut offline = OfflineAudio::new();
        offline.audio.set_music_volume(music_volume);
        offline.audio.play(Sound::Countdown);
        // The theme has yet to begin.
        let frames = offline.play(Theme::Coast, Mood::Calm, 0.25);
        frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count() as f32
    };
    let semitones = 12.0 * (crossings(1.0) / crossings(0.0)).log2();
    assert!((semitones - 3.0).abs() < 0.3, "F is not {semitones} above D");
}

#[test]
fn the_mixer_never_allocates() {
    let audio = Audio::silent();
    let mut mixer = Mixer::new(Arc::clone(&audio.link));
    let mut frames = vec![[0.0; 2]; frames_in(0.7)];
    let allocations = allocation_counter::measure(|| {
        for theme in [Theme::Mars, Theme::Europa] {
            for mood in [Mood::Calm, FAR, NEAR, NEAR, Mood::Landed, FAR, Mood::Crashed] {
                audio.set_music(Some(Music { theme, mood }));
                audio.play(Sound::Star);
                mixer.fill(&mut frames);
            }
        }
    });
    assert_eq!(allocations.count_total, 0);
}
