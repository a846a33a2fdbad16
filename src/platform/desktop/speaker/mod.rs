//! Plays sounds on a thread of its own, so that a slow or missing device never holds up a frame.

// Only maudio builds on Linux without ALSA's headers, and it does not build for every Windows.
#[cfg_attr(target_os = "linux", path = "linux.rs")]
mod device;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::platform::SAMPLE_RATE;

/// Makes a sound's samples.
type Sound = Box<dyn FnOnce() -> Vec<f32> + Send>;

/// After this much silence the device is closed, so that a still screen uses no processor time.
const IDLE: Duration = Duration::from_secs(5);
/// Between attempts to open a device that is missing or has failed.
const RETRY: Duration = Duration::from_secs(3);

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
        sounds.try_send(sound).ok();
    }
}

/// The samples that have yet to be heard.
#[derive(Default)]
struct Mix {
    samples: VecDeque<f32>,
    /// How far the device has got from the first sample to the second.
    phase: f32,
}

impl Mix {
    fn add(&mut self, samples: Vec<f32>) {
        self.samples.resize(self.samples.len().max(samples.len()), 0.0);
        for (mixed, sample) in self.samples.iter_mut().zip(samples) {
            *mixed += sample;
        }
    }

    fn fill(&mut self, out: &mut [f32], channels: usize, rate: u32) {
        for frame in out.chunks_mut(channels) {
            let [now, next] = [0, 1].map(|index| self.samples.get(index).copied().unwrap_or(0.0));
            frame.fill((now + (next - now) * self.phase).clamp(-1.0, 1.0));
            self.phase += SAMPLE_RATE as f32 / rate as f32;
            while self.phase >= 1.0 {
                self.phase -= 1.0;
                self.samples.pop_front();
            }
        }
    }
}

fn serve(sounds: &Receiver<Sound>) {
    for first in sounds {
        if play_until_idle(first, sounds).is_none() {
            thread::sleep(RETRY);
            // They would come too late.
            sounds.try_iter().for_each(drop);
        }
    }
}

fn play_until_idle(first: Sound, sounds: &Receiver<Sound>) -> Option<()> {
    let mix = Arc::new(Mutex::new(Mix::default()));
    let source = Arc::clone(&mix);
    let _playing = device::open(move |out, channels, rate| match source.lock() {
        Ok(mut mix) => mix.fill(out, channels, rate),
        Err(_) => out.fill(0.0),
    })?;
    let mut next = Some(first);
    while let Some(sound) = next {
        let samples = sound();
        mix.lock().ok()?.add(samples);
        next = sounds.recv_timeout(IDLE).ok();
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_add_up_and_keep_their_pitch_on_any_device() {
        let mut mix = Mix::default();
        mix.add(vec![0.25, 0.5]);
        mix.add(vec![0.25]);
        let mut out = [9.0; 10];
        mix.fill(&mut out, 2, 2 * SAMPLE_RATE);
        assert_eq!(out, [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.25, 0.25, 0.0, 0.0]);
    }
}
