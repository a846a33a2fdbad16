//! The mixer. It queues the samples of sounds and music, and resamples their sum for the sound device.

use std::collections::VecDeque;

use crate::platform::{Beat, SAMPLE_RATE};

/// A beat is made this many samples before it is due.
const BEAT_LEAD_SAMPLES: usize = SAMPLE_RATE as usize * 2 / 5;
/// How far the music's gain moves towards a new setting in one sample. All at once, it would click.
const GAIN_STEP: f32 = 0.0003;

#[derive(Default)]
pub struct Mix {
    /// The gain that the music should have. `gain_now` moves towards it gradually.
    pub music_gain: f32,
    effects: VecDeque<f32>,
    music: VecDeque<f32>,
    /// How many samples will be played before the next beat is due.
    until_next_beat: usize,
    gain_now: f32,
    /// The last two samples that were mixed. The device's current sample lies between them.
    earlier: f32,
    later: f32,
    /// How far the device's current sample lies from `earlier` towards `later`, from 0 to 1.
    phase: f32,
}

/// Mixes `samples` into `track` from index `start`, and lengthens the track if need be.
fn add_at(track: &mut VecDeque<f32>, start: usize, samples: Vec<f32>) {
    track.resize(track.len().max(start + samples.len()), 0.0);
    for (mixed, sample) in track.range_mut(start..).zip(samples) {
        *mixed += sample;
    }
}

impl Mix {
    pub fn add(&mut self, samples: Vec<f32>) {
        add_at(&mut self.effects, 0, samples);
    }

    pub fn wants_beat(&self) -> bool {
        self.until_next_beat < BEAT_LEAD_SAMPLES
    }

    pub fn add_beat(&mut self, beat: Beat) {
        add_at(&mut self.music, self.until_next_beat, beat.samples);
        self.until_next_beat += (beat.seconds * SAMPLE_RATE as f32) as usize;
    }

    fn take_sample(&mut self) -> f32 {
        self.until_next_beat = self.until_next_beat.saturating_sub(1);
        self.gain_now += (self.music_gain - self.gain_now).clamp(-GAIN_STEP, GAIN_STEP);
        self.effects.pop_front().unwrap_or(0.0) + self.gain_now * self.music.pop_front().unwrap_or(0.0)
    }

    /// Fills a device's interleaved buffer, with the same sound on every channel.
    /// The device's sample rate may differ from ours, so this resamples by linear interpolation.
    pub fn fill(&mut self, out: &mut [f32], channels: usize, rate: u32) {
        for frame in out.chunks_mut(channels) {
            self.phase += SAMPLE_RATE as f32 / rate as f32;
            while self.phase >= 1.0 {
                self.phase -= 1.0;
                self.earlier = self.later;
                self.later = self.take_sample();
            }
            let sample = self.earlier + (self.later - self.earlier) * self.phase;
            frame.fill(sample.clamp(-1.0, 1.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_add_up_and_keep_their_pitch_on_any_device() {
        let mut mix = Mix::default();
        mix.add(vec![0.25, 0.5]);
        mix.add(vec![0.25]);
        let mut out = [9.0; 16];
        mix.fill(&mut out, 2, 2 * SAMPLE_RATE);
        assert_eq!(out[4..], [0.25, 0.25, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.25, 0.25, 0.0, 0.0]);
    }

    #[test]
    fn beats_keep_time_however_late_they_are_made_and_a_mute_fades() {
        let mut mix = Mix { music_gain: 1.0, ..Mix::default() };
        let mut heard = Vec::new();
        for _ in 0..30 {
            if mix.wants_beat() {
                mix.add_beat(Beat { samples: vec![0.25; SAMPLE_RATE as usize + 1], seconds: 1.0 });
            }
            let mut out = [0.0; 7001];
            mix.fill(&mut out, 1, SAMPLE_RATE);
            heard.extend(out);
        }
        let overlaps: Vec<usize> = (0..heard.len()).filter(|&index| heard[index] > 0.4).collect();
        assert_eq!(overlaps, [44_101, 88_201, 132_301, 176_401]);

        mix.music_gain = 0.0;
        let mut out = [0.0; 5000];
        mix.fill(&mut out, 1, SAMPLE_RATE);
        assert!(out[0] > 0.24 && out[4999] == 0.0 && out.windows(2).all(|pair| pair[0] - pair[1] < 0.001));
    }
}
