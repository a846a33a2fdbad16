//! The instruments: things of metal, glass and wood that are struck, and air that rushes.

use std::f32::consts::TAU;

use macroquad::math::Vec2;

use crate::platform::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;
const MIDDLE_C: f32 = 261.63;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Bell,
    Glass,
    Wood,
    Harp,
    Anvil,
    /// It swells and fades.
    Hum,
    /// A drum, whose pitch drops to the note.
    Thump,
    /// Noise about the note, which slides by so many semitones.
    Rush(i32),
    /// The same, but it grows instead of fading.
    Gasp(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub voice: Voice,
    /// Seconds into the sound.
    pub start: f32,
    /// Semitones above middle C.
    pub pitch: i32,
    pub seconds: f32,
    pub loudness: f32,
}

impl Voice {
    pub fn note(self, pitch: i32, seconds: f32, loudness: f32) -> Note {
        Note { voice: self, start: 0.0, pitch, seconds, loudness }
    }

    /// Each overtone's frequency, loudness and length, as multiples of the note's.
    fn partials(self) -> &'static [[f32; 3]] {
        match self {
            Voice::Bell => &[[1.0, 1.0, 1.0], [2.0, 0.3, 0.6], [4.2, 0.1, 0.2]],
            Voice::Glass => &[[1.0, 1.0, 1.0], [2.76, 0.22, 0.35], [5.4, 0.08, 0.12]],
            Voice::Wood => &[[1.0, 1.0, 0.7], [3.9, 0.3, 0.12]],
            Voice::Harp => &[[1.0, 0.9, 1.0], [2.0, 0.4, 0.5], [3.0, 0.2, 0.3]],
            Voice::Anvil => &[[1.0, 0.7, 1.0], [2.41, 0.5, 0.7], [3.87, 0.4, 0.4], [6.1, 0.25, 0.15]],
            Voice::Hum => &[[1.0, 1.0, 1.0], [2.004, 0.35, 0.8]],
            Voice::Thump | Voice::Rush(_) | Voice::Gasp(_) => &[],
        }
    }
}

impl Note {
    pub fn at(self, start: f32) -> Note {
        Note { start, ..self }
    }

    fn hertz(self) -> f32 {
        MIDDLE_C * (self.pitch as f32 / 12.0).exp2()
    }

    fn add_to(self, out: &mut [f32]) {
        match self.voice {
            Voice::Thump => self.drum(out),
            Voice::Rush(slide) => self.noise(slide, Envelope::new(out.len(), 0.004, 2.0), out),
            Voice::Gasp(slide) => self.noise(slide, Envelope::new(out.len(), 0.9 * self.seconds, 0.0), out),
            Voice::Hum => self.ring(0.35 * self.seconds, 0.0, out),
            _ => self.ring(0.003, 3.5, out),
        }
    }

    fn ring(self, attack: f32, decay: f32, out: &mut [f32]) {
        for &[ratio, loudness, length] in self.voice.partials() {
            let count = (length * out.len() as f32) as usize;
            // A vector that turns is a sine wave, at four multiplications a sample.
            let step = Vec2::from_angle(TAU * ratio * self.hertz() / RATE);
            let mut wave = Vec2::X * loudness * self.loudness;
            for (sample, level) in out.iter_mut().zip(Envelope::new(count, attack, decay)) {
                wave = step.rotate(wave);
                *sample += wave.y * level;
            }
        }
    }

    fn drum(self, out: &mut [f32]) {
        let rest = TAU * self.hertz() / RATE;
        let mut excess = 2.0 * rest;
        let mut wave = Vec2::X * self.loudness;
        let envelope = Envelope::new(out.len(), 0.003, 3.0);
        for (sample, level) in out.iter_mut().zip(envelope) {
            excess *= 0.9993;
            wave.x -= (rest + excess) * wave.y;
            wave.y += (rest + excess) * wave.x;
            *sample += wave.y * level;
        }
    }

    /// White noise through a band-pass filter (Chamberlin's).
    fn noise(self, slide: i32, envelope: Envelope, out: &mut [f32]) {
        let mut tuning = TAU * self.hertz() / RATE;
        let glide = (slide as f32 / 12.0 / out.len() as f32).exp2();
        // A narrower band lets less through, and this makes up for it.
        let loudness = self.loudness * 0.5 / (tuning * (slide as f32 / 48.0).exp2()).sqrt();
        let mut state: u32 = 1;
        let mut low = 0.0;
        let mut band = 0.0;
        for (sample, level) in out.iter_mut().zip(envelope) {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = state as i32 as f32 / i32::MAX as f32;
            tuning = (tuning * glide).min(0.9);
            low += tuning * band;
            band += tuning * (white - low - 0.6 * band);
            *sample += band * level * loudness;
        }
    }
}

/// A level for each sample. It starts and ends at nothing, so no note clicks.
struct Envelope {
    age: f32,
    length: f32,
    attack: f32,
    level: f32,
    fade: f32,
}

impl Envelope {
    fn new(count: usize, attack_seconds: f32, decay: f32) -> Envelope {
        let length = count as f32;
        Envelope {
            age: 0.0,
            length,
            attack: attack_seconds * RATE,
            level: 1.0,
            fade: (-decay / length).exp(),
        }
    }
}

impl Iterator for Envelope {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.age += 1.0;
        self.level *= self.fade;
        let slope = if self.age < self.attack {
            self.age / self.attack
        } else {
            (self.length - self.age) / (self.length - self.attack)
        };
        (self.age < self.length).then_some(slope * self.level)
    }
}

/// Mono samples.
pub fn render(notes: &[Note], gain: f32) -> Vec<f32> {
    let samples_of =
        |note: &Note| (note.start * RATE) as usize..((note.start + note.seconds) * RATE) as usize;
    let mut samples = vec![0.0; notes.iter().map(|note| samples_of(note).end).max().unwrap_or(1)];
    for note in notes {
        Note { loudness: gain * note.loudness, ..*note }.add_to(&mut samples[samples_of(note)]);
    }
    samples
}
