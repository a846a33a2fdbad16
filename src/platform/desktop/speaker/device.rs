//! The sound device on Windows.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// `fill` gets a buffer, its channels and its rate. It is called until the result is dropped.
pub fn open(mut fill: impl FnMut(&mut [f32], usize, u32) + Send + 'static) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels).max(1);
    let rate = config.sample_rate.max(1);
    let play = move |out: &mut [f32], _: &_| fill(out, channels, rate);
    // A device that goes away is silent until the next pause, and then the default is opened afresh.
    let stream = device.build_output_stream(config, play, |_| {}, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
