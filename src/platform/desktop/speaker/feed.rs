//! The state that the speaker's thread shares with the sound device's thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::mix::Mix;

#[derive(Clone, Default)]
pub struct Feed {
    pub mix: Arc<Mutex<Mix>>,
    /// Set by a device that has gone away or is no longer the default, if it cannot switch by itself.
    pub is_device_lost: Arc<AtomicBool>,
}

impl Feed {
    /// Gives a device its next samples.
    pub fn fill(&self, out: &mut [f32], channels: usize, rate: u32) {
        match self.mix.lock() {
            Ok(mut mix) => mix.fill(out, channels, rate),
            Err(_) => out.fill(0.0),
        }
    }

    /// Whether the device has been lost since this was last asked.
    pub fn needs_new_device(&self) -> bool {
        self.is_device_lost.swap(false, Ordering::Relaxed)
    }
}
