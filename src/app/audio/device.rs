//! The sound device. Only this file names `maudio`.

use std::sync::{Arc, mpsc};
use std::thread;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use maudio::device::{Device, DeviceOps};

use super::link::Link;
use super::mixer::Mixer;

/// For PulseAudio this is the whole buffer, which is refilled a quarter at a time, and 10 ms runs dry on a busy
/// machine. Windows and macOS keep several periods.
const PERIOD_MILLISECONDS: u32 = if cfg!(target_os = "linux") { 40 } else { 10 };
/// What miniaudio opens when there is no real device.
const STAND_IN_NAME: &str = "NULL Playback Device";

/// Keeps the device open until it is dropped.
pub(super) struct Speakers {
    _hang_up: mpsc::Sender<()>,
}

impl Speakers {
    /// Returns at once: a sound server can take seconds to answer.
    pub(super) fn open(link: Arc<Link>) -> Option<Self> {
        let (hang_up, hung_up) = mpsc::channel();
        let keep_open = move || {
            if let Ok(Some(_device)) = start_device(link) {
                let _ = hung_up.recv();
            }
        };
        thread::Builder::new().name("sound".into()).spawn(keep_open).ok()?;
        Some(Self { _hang_up: hang_up })
    }
}

fn start_device(link: Arc<Link>) -> MaResult<Option<Device<f32>>> {
    let mut mixer = Mixer::new(Arc::clone(&link));
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(2)
        // `signal::RATE`. The library converts it if the device runs at another.
        .sample_rate(SampleRate::Sr48000)
        .period_size_millis(PERIOD_MILLISECONDS)
        // The mixer fills any length, and a fixed one would add a period of delay.
        .fixed_callback_size(false)
        .with_callback(move |_, samples| mixer.fill(samples.as_chunks_mut().0))?;
    if device.get_name(DeviceType::Playback).is_ok_and(|name| name == STAND_IN_NAME) {
        return Ok(None);
    }
    // What happened while the device was opening would be heard late.
    link.forget_sounds();
    device.device_start()?;
    Ok(Some(device))
}
