//! Sound effects, synthesised from a few bell-like notes.

use std::f32::consts::TAU;

use macroquad::math::Vec2;

pub const SAMPLE_RATE: u32 = 44_100;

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

/// Seconds until it starts, semitones above middle C, seconds that it rings, and loudness.
type Note = (f32, i32, f32, f32);

impl Sound {
    fn notes(self) -> Vec<Note> {
        match self {
            Sound::Click => vec![(0.0, 19, 0.05, 0.12)],
            Sound::PickUp => vec![(0.0, 12, 0.07, 0.18), (0.035, 19, 0.09, 0.15)],
            Sound::Snap => vec![(0.0, -5, 0.09, 0.35), (0.0, 14, 0.04, 0.15), (0.025, 7, 0.12, 0.2)],
            Sound::Refuse => vec![(0.0, -8, 0.11, 0.3), (0.09, -11, 0.16, 0.3)],
            Sound::Match(chain) => {
                // A pentatonic scale, so that overlapping matches never clash.
                let pitch = [12, 14, 16, 19, 21, 24, 26, 28, 31][chain.clamp(1, 9) as usize - 1];
                vec![(0.0, pitch, 0.3, 0.24), (0.04, pitch + 7, 0.25, 0.12)]
            }
            Sound::Blast => vec![(0.0, -12, 0.2, 0.3), (0.03, -17, 0.3, 0.3), (0.07, -24, 0.4, 0.3)],
            Sound::Win => (0..)
                .zip([12, 16, 19, 24, 28])
                .map(|(beat, pitch)| (beat as f32 * 0.085, pitch, 0.6, 0.18))
                .collect(),
            Sound::Lose => {
                (0..).zip([7, 3, 0]).map(|(beat, pitch)| (beat as f32 * 0.14, pitch, 0.45, 0.2)).collect()
            }
        }
    }

    /// Mono samples. `volume` is from 0 to 1.
    pub fn samples(self, volume: f32) -> Vec<f32> {
        let rate = SAMPLE_RATE as f32;
        let mut samples = Vec::new();
        for (start, pitch, length, loudness) in self.notes() {
            let (first, count) = ((start * rate) as usize, (length * rate) as usize);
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
