//! Sound on Windows and macOS, through cpal.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind, Stream};

use super::converter::Converter;
use crate::app::audio::link::MixerLink;
use crate::app::audio::mixer::Mixer;

/// How long to wait between attempts to open a device that is lost or missing.
const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// Plays until `shutdown` is disconnected. The stream is reopened whenever it ends, as it does on Windows when
/// headphones are plugged in.
pub(super) fn play(link: Arc<MixerLink>, shutdown: &Receiver<()>) {
    let mut playing = start_stream(&link);
    while shutdown.recv_timeout(RETRY_PAUSE) == Err(RecvTimeoutError::Timeout) {
        if !playing.as_ref().is_ok_and(|(_, errors)| !errors.try_iter().any(ends_stream)) {
            drop(playing);
            playing = start_stream(&link);
        }
    }
}

fn ends_stream(error: Error) -> bool {
    !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied)
}

fn start_stream(link: &Arc<MixerLink>) -> Result<(Stream, Receiver<Error>), Error> {
    let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    // Use the device's own sample rate. If asked for another, macOS either refuses or changes it for every program.
    let config = device.default_output_config()?.config();
    let mut converter = Converter::new(config.sample_rate, config.channels);
    let (mut mixer, (report, errors)) = (Mixer::new(Arc::clone(link)), mpsc::channel());
    let stream = device.build_output_stream(
        config,
        move |samples: &mut [f32], _| converter.fill(samples, |frames| mixer.fill(frames)),
        move |error| drop(report.send(error)),
        None,
    )?;
    // Drop the sounds that were queued while the device was opening, because they would be heard late.
    link.forget_sounds();
    stream.play()?;
    Ok((stream, errors))
}
