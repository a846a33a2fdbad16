//! The sound device on Linux.

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::feed::Feed;
use crate::platform::SAMPLE_RATE;

/// Plays `feed` until the result is dropped.
pub fn open(feed: Feed) -> Option<impl Sized> {
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| feed.fill(out, 1, SAMPLE_RATE))
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}
