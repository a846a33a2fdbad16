//! Plays sounds on a thread of its own, so that a slow or missing device never holds up a frame.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// Makes a sound's samples.
type Sound = Box<dyn FnOnce() -> Vec<f32> + Send>;

/// After this much silence the device is stopped, so that a still screen uses no processor time.
const IDLE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Speaker {
    sounds: Option<SyncSender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let sounds = self.sounds.get_or_insert_with(|| {
            let (sender, receiver) = sync_channel(8);
            thread::spawn(move || serve(&receiver));
            sender
        });
        // With no device the thread has ended, and the game is silent.
        sounds.try_send(sound).ok();
    }
}

fn serve(sounds: &Receiver<Sound>) -> Option<()> {
    let mix = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let source = Arc::clone(&mix);
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| {
            let mut mix = source.lock().ok();
            out.fill_with(|| mix.as_mut().and_then(|mix| mix.pop_front()).unwrap_or(0.0).clamp(-1.0, 1.0));
        })
        .ok()?;
    for first in sounds {
        device.device_start().ok()?;
        for sound in [first].into_iter().chain(std::iter::from_fn(|| sounds.recv_timeout(IDLE).ok())) {
            let samples = sound();
            let mut mix = mix.lock().ok()?;
            let length = mix.len().max(samples.len());
            mix.resize(length, 0.0);
            mix.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
        }
        device.device_stop().ok()?;
    }
    Some(())
}
