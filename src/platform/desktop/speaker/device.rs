//! The sound device on Windows.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::feed::Feed;

/// Plays `feed` until the result is dropped.
pub fn open(feed: Feed) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    let rate = config.sample_rate.max(1);
    let is_lost = Arc::clone(&feed.is_device_lost);
    let note_error = move |error: cpal::Error| {
        // `StreamInvalidated` means that another device has become the default. `DeviceNotAvailable` means
        // that this device has gone away.
        if matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable) {
            is_lost.store(true, Ordering::Relaxed);
        }
    };
    let play = move |out: &mut [f32], _: &_| feed.fill(out, channels, rate);
    let stream = device.build_output_stream(config, play, note_error, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
