//! Each sound is rendered to samples and measured.

mod measure;
mod music;

use std::collections::HashSet;
use std::ops::Range;

use measure::{decibels, fraction_below, frames_in, kurtosis, mean, rms, slopes, steepest};

use super::limiter::CEILING;
use super::samples::{OfflineAudio, ambiences, render_ambience, render_sound};
use super::signal::{Frame, peak};
use super::{Ambience, Audio, Sound, write_samples};

fn engine(engine: f32) -> Ambience {
    Ambience { engine, ..Ambience::default() }
}

fn steady(ambience: Ambience) -> Vec<Frame> {
    OfflineAudio::new().hold(ambience, 3.0).split_off(frames_in(1.0))
}

/// Checks a sound's loudness, pitch and ends. The RMS of its loudest twentieth of a second must be within `level`, in
/// dB, and the frequency that splits its energy in half must be within `hertz`.
fn check(name: &str, frames: &[Frame], level: Range<f32>, hertz: Range<f32>) {
    let loudest = decibels(frames.chunks(frames_in(0.05)).map(rms).fold(0.0, f32::max));
    assert!(level.contains(&loudest), "{name} reaches {loudest} dB");
    assert!(peak(frames) < 0.9, "{name} is near clipping");
    let offset = mean(frames.as_flattened().iter().copied());
    assert!(offset.abs() < 1e-3, "{name} has a DC offset of {offset}");
    let start = frames.iter().position(|&frame| frame != [0.0; 2]).unwrap();
    assert!(start < frames_in(0.005), "{name} starts late");
    assert!(peak(&frames[start..][..4]) < 0.02 * peak(frames), "{name} starts with a click");
    assert!(peak(&frames[frames.len() - 100..]) < 1e-4, "{name} is cut off");
    let fractions = [hertz.start, hertz.end].map(|hertz| fraction_below(frames, hertz));
    let is_in_range = fractions[0] < 0.5 && fractions[1] > 0.5;
    assert!(is_in_range, "{name} has {fractions:?} of its energy below {hertz:?} Hz");
    assert!(fraction_below(frames, 25.0) < 0.1, "{name} spends its level below hearing");
}

#[test]
fn each_sound_has_its_level_and_pitch_and_clean_ends() {
    use Sound::*;
    for sound in Sound::ALL {
        let (level, hertz) = match sound {
            Explosion => (-12.0..-6.0, 50.0..300.0),
            Ignition | Touchdown | Bump | Thunder | Cannon => (-20.0..-11.0, 50.0..300.0),
            Splash | Clang | Flameout | Hook | LineSnap => (-23.0..-13.0, 120.0..1000.0),
            HandOver | Landed | NewBest | Star | CueTick | CueNow | Countdown | Gate(_) => {
                (-26.0..-15.0, 500.0..2500.0)
            }
            MenuConfirm | MenuBack | Notice => (-29.0..-21.0, 400.0..2000.0),
            MenuMove | ScoreTick => (-39.0..-29.0, 700.0..3000.0),
        };
        check(&format!("{sound:?}"), &render_sound(sound), level, hertz);
    }
}

#[test]
fn each_ambience_has_its_level_and_pitch_and_clean_ends() {
    for (name, ambience) in ambiences() {
        let (level, hertz) = match name {
            "engine" => (-18.0..-12.0, 70.0..250.0),
            "thrusters" | "rain" => (-33.0..-26.0, 2000.0..5000.0),
            "wind" | "sea" => (-30.0..-21.0, 200.0..900.0),
            "cabin" | "dust" | "ice" | "cave" => (-38.0..-25.0, 55.0..500.0),
            "current" => (-29.0..-21.0, 200.0..1200.0),
            "fire" | "machinery" => (-27.0..-19.0, 100.0..500.0),
            _ => (-24.0..-18.0, 800.0..1500.0),
        };
        check(name, &render_ambience(ambience), level, hertz);
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_no_noise_loops() {
    for (name, ambience) in ambiences().into_iter().filter(|(_, ambience)| !ambience.low_fuel) {
        let frames = OfflineAudio::new().hold(ambience, 20.0).split_off(frames_in(1.0));
        let bits = |pair: &[Frame]| [pair[0], pair[1]].map(|frame| frame.map(f32::to_bits));
        let early: HashSet<_> = frames[..frames_in(0.01)].windows(2).map(bits).collect();
        let mut later = frames[frames_in(0.01)..].windows(2).map(bits);
        assert!(!later.any(|pair| early.contains(&pair)), "{name} repeats itself");
    }
}

#[test]
fn the_warning_has_no_seam_wherever_it_is_switched() {
    let mut offline = OfflineAudio::new();
    let warning = Ambience { low_fuel: true, ..Ambience::default() };
    let mut frames = offline.hold(warning, 2.5);
    for step in 1..30 {
        frames.extend(offline.hold(Ambience::default(), 0.007 * step as f32));
        frames.extend(offline.hold(warning, 0.013 * step as f32));
    }
    // The higher beep alone is at most this steep. A discontinuity would be up to four times steeper.
    assert!(steepest(&frames) < 0.32 * peak(&frames));
}

#[test]
fn the_engine_grows_louder_and_brighter_with_the_throttle_and_crackles() {
    let [low, half, full] = [0.15, 0.5, 1.0].map(|throttle| steady(engine(throttle)));
    assert!(rms(&low) > 0.03 && rms(&half) > 1.5 * rms(&low) && rms(&full) > 1.2 * rms(&half));
    assert!(fraction_below(&full, 500.0) < fraction_below(&low, 500.0) - 0.05);
    assert!(kurtosis(&slopes(&full)) > 8.0);
    assert!(fraction_below(&full, 200.0) < 0.8, "small speakers would lose it");
}

#[test]
fn the_engine_answers_within_two_frames_without_a_click() {
    let full = rms(&steady(engine(1.0)));
    let mut offline = OfflineAudio::new();
    let (mut first, mut risen, mut just_cut, mut fallen) = (vec![], vec![], vec![], vec![]);
    for _ in 0..30 {
        let (on, off) = (offline.hold(engine(1.0), 0.1), offline.hold(engine(0.0), 0.2));
        first.extend_from_slice(&on[..frames_in(0.002)]);
        risen.extend_from_slice(&on[frames_in(0.025)..frames_in(0.033)]);
        just_cut.extend_from_slice(&off[frames_in(0.002)..frames_in(0.005)]);
        fallen.extend_from_slice(&off[frames_in(0.06)..]);
    }
    assert!(rms(&first) < 0.1 * full && rms(&just_cut) > 0.6 * full, "the level jumps");
    assert!(rms(&risen) > 0.7 * full && rms(&fallen) < 0.03 * full, "the level lags");
}

#[test]
fn pan_moves_the_rocket_and_not_the_menus() {
    let left_over_right = |frames: &[Frame]| {
        let [left, right] = [0, 1].map(|ear| mean(frames.iter().map(|frame| frame[ear].powi(2))).sqrt());
        decibels(left / right)
    };
    assert!(left_over_right(&steady(Ambience { pan: -1.0, ..engine(1.0) })) > 6.0);
    for (sound, balance) in [(Sound::Splash, -12.0..-6.0), (Sound::MenuConfirm, -2.0..2.0)] {
        let mut offline = OfflineAudio::new();
        offline.audio.play(sound);
        assert!(balance.contains(&left_over_right(&offline.hold(Ambience { pan: 1.0, ..engine(0.0) }, 1.0))));
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut offline = OfflineAudio::new();
    let all = Ambience { thrusters: 1.0, wind: 1.0, sea: 1.0, rain: 1.0, fire: 1.0, pan: 1.0, ..engine(1.0) };
    let mut frames = vec![];
    for _ in 0..30 {
        Sound::ALL.into_iter().for_each(|sound| offline.audio.play(sound));
        frames.extend(offline.hold(all, 0.03));
    }
    assert!((CEILING - 0.02..CEILING + 1e-4).contains(&peak(&frames)));
    let flat_tops = frames.as_flattened().iter().filter(|sample| sample.abs() > CEILING - 1e-3).count();
    assert!(flat_tops < frames.len() / 500, "{flat_tops} of {}", frames.len());
}

#[test]
fn a_sound_repeated_quickly_is_heard_each_time_without_clicks() {
    let alone = render_sound(Sound::MenuBack);
    let mut offline = OfflineAudio::new();
    for _ in 0..20 {
        offline.audio.play(Sound::MenuBack);
        let frames = offline.record(0.031);
        assert!(peak(&frames) > 0.5 * peak(&alone));
        assert!(steepest(&frames) < 3.0 * steepest(&alone));
    }
}

#[test]
fn half_volume_is_twelve_decibels_down_and_none_is_silence() {
    let level_at = |fraction| {
        let mut offline = OfflineAudio::new();
        offline.audio.set_volume(fraction);
        offline.record(0.3);
        offline.audio.play(Sound::Star);
        rms(&offline.hold(engine(1.0), 0.3))
    };
    assert!((decibels(level_at(0.5) / level_at(1.0)) + 12.0).abs() < 0.1);
    assert_eq!(level_at(0.0), 0.0);
    assert_eq!(level_at(7.0), level_at(1.0));
}

#[test]
fn wild_levels_are_tamed_and_silence_returns() {
    let mut offline = OfflineAudio::new();
    offline.audio.play(Sound::Clang);
    let wild =
        Ambience { wind: f32::NAN, sea: -3.0, rain: 1e30, pan: f32::INFINITY, ..engine(f32::INFINITY) };
    assert!((0.05..0.3).contains(&rms(&offline.hold(wild, 0.5))));
    offline.hold(Ambience::default(), 4.0);
    assert_eq!(peak(&offline.record(0.1)), 0.0);
}

#[test]
fn the_size_of_the_device_buffer_changes_nothing() {
    let (mut whole, mut pieces) = (OfflineAudio::new(), OfflineAudio::new());
    let pieces: Vec<_> = (0..10).flat_map(|_| pieces.hold(engine(1.0), 0.0101)).collect();
    assert!(whole.hold(engine(1.0), 0.2).starts_with(&pieces));
}

#[test]
fn sounds_that_nobody_takes_do_not_queue_up() {
    let audio = Audio::silent();
    for sound in Sound::ALL.into_iter().cycle().take(1000) {
        audio.play(sound);
    }
    assert!(audio.link.take_sounds().eq(Sound::ALL));
    assert_eq!(audio.link.take_sounds().count(), 0);
}

#[test]
fn samples_are_written_as_wav_files() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("new");
    write_samples(&folder).unwrap();
    assert_eq!(folder.read_dir().unwrap().count(), 45);
    let mut wav = hound::WavReader::open(folder.join("sound-splash.wav")).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, 48_000));
    let loudest = wav.samples::<i16>().map(|sample| sample.unwrap().abs()).max().unwrap();
    assert!((f32::from(loudest) / 32767.0 - peak(&render_sound(Sound::Splash))).abs() < 1e-4);
}
