//! Sound on Linux, through miniaudio, which loads PulseAudio, ALSA or JACK as it runs and so needs no headers.

use std::ffi::{c_char, c_int, c_void};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use libloading::Library;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use maudio::device::{Device, DeviceOps};

use crate::app::audio::link::MixerLink;
use crate::app::audio::mixer::Mixer;

/// The device's period. PulseAudio uses it as the whole buffer, and refills a quarter at a time. A period of 10 ms
/// underruns on a busy machine.
const PERIOD_MILLISECONDS: u32 = 40;
/// The name of the dummy device that miniaudio opens when there is no real one.
const NULL_DEVICE_NAME: &str = "NULL Playback Device";

pub(super) struct Driver {
    /// Unloading these libraries would discard the error handlers that silence them.
    _silenced: [Option<Library>; 2],
}

pub(super) struct Stream {
    device: Device<f32>,
    /// Whether the device has asked for sound since the last check. It stops asking when its server goes away, and the
    /// library gives no other sign of that.
    has_asked: Arc<AtomicBool>,
}

impl Driver {
    pub fn load() -> Self {
        Self { _silenced: [silence_alsa().ok(), silence_jack().ok()] }
    }

    pub fn open(&self, link: &Arc<MixerLink>) -> Option<Stream> {
        start_device(link).ok()?
    }
}

impl Stream {
    pub fn is_playing(&self) -> bool {
        self.has_asked.swap(false, Ordering::Relaxed)
    }
}

impl Drop for Stream {
    /// Stopping wakes the library's thread. Without that, closing a device whose server has gone waits for ever.
    fn drop(&mut self) {
        _ = self.device.device_stop();
    }
}

fn start_device(link: &Arc<MixerLink>) -> MaResult<Option<Stream>> {
    let (mut mixer, has_asked) = (Mixer::new(Arc::clone(link)), Arc::new(AtomicBool::new(true)));
    let asks = Arc::clone(&has_asked);
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(2)
        // This must match `signal::RATE`. The library resamples if the device runs at another rate.
        .sample_rate(SampleRate::Sr48000)
        .period_size_millis(PERIOD_MILLISECONDS)
        // The mixer can fill a buffer of any length, and a fixed length would add a period of latency.
        .fixed_callback_size(false)
        .with_callback(move |_, samples| {
            asks.store(true, Ordering::Relaxed);
            mixer.fill(samples.as_chunks_mut().0);
        })?;
    if device.get_name(DeviceType::Playback).is_ok_and(|name| name == NULL_DEVICE_NAME) {
        return Ok(None);
    }
    // Drop the sounds that were queued while the device was opening, because they would be heard late.
    link.forget_sounds();
    device.device_start()?;
    Ok(Some(Stream { device, has_asked }))
}

/// With no sound card, ALSA prints dozens of lines to stderr. This drops its messages on the calling thread.
fn silence_alsa() -> Result<Library, libloading::Error> {
    /// ALSA's `snd_local_error_handler_t`: file, line, function, error, format and arguments.
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }

    // SAFETY: miniaudio loads the same library, and the types are those of ALSA's `error.h`.
    unsafe {
        let alsa = Library::new("libasound.so.2")?;
        alsa.get::<unsafe extern "C" fn(Handler) -> Option<Handler>>("snd_lib_error_set_local")?(ignore);
        Ok(alsa)
    }
}

/// Stops JACK, which miniaudio tries last, from printing that it has no server.
fn silence_jack() -> Result<Library, libloading::Error> {
    type Handler = extern "C" fn(*const c_char);
    extern "C" fn ignore(_: *const c_char) {}

    // SAFETY: miniaudio loads the same library, and the types are those of `jack.h`.
    unsafe {
        let jack = Library::new("libjack.so.0")?;
        jack.get::<unsafe extern "C" fn(Handler)>("jack_set_error_function")?(ignore);
        Ok(jack)
    }
}
