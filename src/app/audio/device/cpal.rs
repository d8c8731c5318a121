//! Sound on Windows and macOS, through cpal.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind};

use super::converter::Converter;
use crate::app::audio::link::MixerLink;
use crate::app::audio::mixer::Mixer;

pub(super) struct Driver;

pub(super) struct Stream {
    _stream: cpal::Stream,
    errors: Receiver<Error>,
}

impl Driver {
    pub fn load() -> Self {
        Self
    }

    pub fn open(&self, link: &Arc<MixerLink>) -> Option<Stream> {
        start_stream(link).ok()
    }
}

impl Stream {
    pub fn is_playing(&self) -> bool {
        !self.errors.try_iter().any(ends_stream)
    }
}

fn ends_stream(error: Error) -> bool {
    !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied)
}

fn start_stream(link: &Arc<MixerLink>) -> Result<Stream, Error> {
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
    Ok(Stream { _stream: stream, errors })
}
