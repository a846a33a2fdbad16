//! The sound device on macOS. The default output unit follows the system's choice of device by itself.

use coreaudio::audio_unit::audio_format::LinearPcmFlags;
use coreaudio::audio_unit::render_callback::{Args, data};
use coreaudio::audio_unit::{AudioUnit, Element, IOType, SampleFormat, Scope, StreamFormat};

use super::feed::Feed;
use crate::platform::SAMPLE_RATE;

const CHANNELS: u32 = 2;

/// Plays `feed` until the result is dropped.
pub fn open(feed: Feed) -> Option<impl Sized> {
    let format = StreamFormat {
        sample_rate: SAMPLE_RATE.into(),
        sample_format: SampleFormat::F32,
        flags: LinearPcmFlags::IS_FLOAT | LinearPcmFlags::IS_PACKED,
        channels: CHANNELS,
    };
    let play = move |buffers: Args<data::Interleaved<f32>>| {
        feed.fill(buffers.data.buffer, CHANNELS as usize, SAMPLE_RATE);
        Ok(())
    };
    let mut unit = AudioUnit::new_uninitialized(IOType::DefaultOutput).ok()?;
    // Our samples are the input of the unit's output element, which converts them for the device.
    unit.set_stream_format(format, Scope::Input, Element::Output).ok()?;
    unit.set_render_callback(play).ok()?;
    unit.initialize().ok()?;
    unit.start().ok()?;
    Some(unit)
}
