//! The sound device on Linux.

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::platform::SAMPLE_RATE;

/// `fill` gets a buffer, its channels and its rate. It is called until the result is dropped.
pub fn open(mut fill: impl FnMut(&mut [f32], usize, u32) + Send + 'static) -> Option<impl Sized> {
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| fill(out, 1, SAMPLE_RATE))
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}
