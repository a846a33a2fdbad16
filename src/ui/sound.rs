//! Sound effects, synthesised from a few bell-like notes.

use std::f32::consts::TAU;

use macroquad::math::Vec2;

use crate::platform::SAMPLE_RATE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Click,
    PickUp,
    Snap,
    Refuse,
    /// With its place in the cascade, from 1.
    Match(u32),
    Blast,
    Win,
    Lose,
}

/// One struck bell.
struct Chime {
    /// Seconds into the sound.
    start: f32,
    /// Semitones above middle C.
    pitch: i32,
    seconds: f32,
    loudness: f32,
}

fn chime(start: f32, pitch: i32, seconds: f32, loudness: f32) -> Chime {
    Chime { start, pitch, seconds, loudness }
}

/// One chime after another, a `beat` apart.
fn melody(pitches: &[i32], beat: f32, seconds: f32, loudness: f32) -> Vec<Chime> {
    pitches
        .iter()
        .enumerate()
        .map(|(index, &pitch)| chime(index as f32 * beat, pitch, seconds, loudness))
        .collect()
}

impl Sound {
    fn chimes(self) -> Vec<Chime> {
        match self {
            Sound::Click => vec![chime(0.0, 19, 0.05, 0.12)],
            Sound::PickUp => vec![chime(0.0, 12, 0.07, 0.18), chime(0.035, 19, 0.09, 0.15)],
            Sound::Snap => {
                vec![chime(0.0, -5, 0.09, 0.35), chime(0.0, 14, 0.04, 0.15), chime(0.025, 7, 0.12, 0.2)]
            }
            Sound::Refuse => vec![chime(0.0, -8, 0.11, 0.3), chime(0.09, -11, 0.16, 0.3)],
            Sound::Match(chain) => {
                // A pentatonic scale, so that overlapping matches never clash.
                let pitch = [12, 14, 16, 19, 21, 24, 26, 28, 31][chain.clamp(1, 9) as usize - 1];
                vec![chime(0.0, pitch, 0.3, 0.24), chime(0.04, pitch + 7, 0.25, 0.12)]
            }
            Sound::Blast => {
                vec![chime(0.0, -12, 0.2, 0.3), chime(0.03, -17, 0.3, 0.3), chime(0.07, -24, 0.4, 0.3)]
            }
            Sound::Win => melody(&[12, 16, 19, 24, 28], 0.085, 0.6, 0.18),
            Sound::Lose => melody(&[7, 3, 0], 0.14, 0.45, 0.2),
        }
    }

    /// Mono samples. `volume` is from 0 to 1.
    pub fn samples(self, volume: f32) -> Vec<f32> {
        let rate = SAMPLE_RATE as f32;
        let mut samples = Vec::new();
        for Chime { start, pitch, seconds, loudness } in self.chimes() {
            let first = (start * rate) as usize;
            let count = (seconds * rate) as usize;
            samples.resize(samples.len().max(first + count), 0.0);
            // A vector that turns and shrinks is a decaying sine wave, at two multiplications a sample.
            let hertz = 261.63 * (pitch as f32 / 12.0).exp2();
            let step = Vec2::from_angle(TAU * hertz / rate) * (-6.0 / count as f32).exp();
            let mut wave = Vec2::X;
            for (age, sample) in samples[first..first + count].iter_mut().enumerate() {
                wave = step.rotate(wave);
                let attack = (age as f32 / 120.0).min(1.0);
                let octave = wave.x * wave.y;
                *sample += (wave.y + 0.6 * octave) * attack * loudness * volume * volume;
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_audible_unclipped_and_end_in_silence() {
        use Sound::*;
        for sound in [Click, PickUp, Snap, Refuse, Match(0), Match(50), Blast, Win, Lose] {
            let samples = sound.samples(1.0);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < SAMPLE_RATE as usize && samples[samples.len() - 1].abs() < 0.002);
        }
    }

    #[test]
    fn matches_rise_with_the_cascade() {
        let crossings = |chain| {
            Sound::Match(chain).samples(1.0)[..1700].windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
        };
        assert!((1..9).all(|chain| crossings(chain) < crossings(chain + 1)));
    }
}
