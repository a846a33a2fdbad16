//! The synthesiser: its instruments, and the rendering of notes to samples.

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
    /// A soft tone that swells and fades.
    Hum,
    /// A drum, whose pitch drops to the note.
    Thump,
    /// A burst of noise around the note's pitch, which slides by this many semitones.
    Noise(i32),
    /// Like `Noise`, but it grows louder instead of fading.
    SwellingNoise(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub voice: Voice,
    /// When the note starts, in seconds from the start of the sound.
    pub start: f32,
    /// Semitones above middle C.
    pub pitch: i32,
    pub seconds: f32,
    pub loudness: f32,
}

/// One sine wave in an instrument's tone. Each field is a multiple of the note's own.
struct Partial {
    frequency: f32,
    loudness: f32,
    length: f32,
}

const fn partial(frequency: f32, loudness: f32, length: f32) -> Partial {
    Partial { frequency, loudness, length }
}

const BELL: &[Partial] = &[partial(1.0, 1.0, 1.0), partial(2.0, 0.3, 0.6), partial(4.2, 0.1, 0.2)];
const GLASS: &[Partial] = &[partial(1.0, 1.0, 1.0), partial(2.76, 0.22, 0.35), partial(5.4, 0.08, 0.12)];
const WOOD: &[Partial] = &[partial(1.0, 1.0, 0.7), partial(3.9, 0.3, 0.12)];
const HARP: &[Partial] = &[partial(1.0, 0.9, 1.0), partial(2.0, 0.4, 0.5), partial(3.0, 0.2, 0.3)];
const ANVIL: &[Partial] =
    &[partial(1.0, 0.7, 1.0), partial(2.41, 0.5, 0.7), partial(3.87, 0.4, 0.4), partial(6.1, 0.25, 0.15)];
const HUM: &[Partial] = &[partial(1.0, 1.0, 1.0), partial(2.004, 0.35, 0.8)];

impl Voice {
    pub fn note(self, pitch: i32, seconds: f32, loudness: f32) -> Note {
        Note { voice: self, start: 0.0, pitch, seconds, loudness }
    }

    fn partials(self) -> &'static [Partial] {
        match self {
            Voice::Bell => BELL,
            Voice::Glass => GLASS,
            Voice::Wood => WOOD,
            Voice::Harp => HARP,
            Voice::Anvil => ANVIL,
            Voice::Hum => HUM,
            Voice::Thump | Voice::Noise(_) | Voice::SwellingNoise(_) => &[],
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
            Voice::Noise(slide) => self.noise(slide, Envelope::new(out.len(), 0.004, 2.0), out),
            Voice::SwellingNoise(slide) => {
                self.noise(slide, Envelope::new(out.len(), 0.9 * self.seconds, 0.0), out)
            }
            Voice::Hum => self.ring(0.35 * self.seconds, 0.0, out),
            _ => self.ring(0.003, 3.5, out),
        }
    }

    /// Adds a pitched tone by additive synthesis: one sine wave for each of the voice's partials.
    fn ring(self, attack: f32, decay: f32, out: &mut [f32]) {
        for &Partial { frequency, loudness, length } in self.voice.partials() {
            let count = (length * out.len() as f32) as usize;
            // The height of a rotating vector is a sine wave, and rotating is cheaper than calling `sin`.
            let step = Vec2::from_angle(TAU * frequency * self.hertz() / RATE);
            let mut wave = Vec2::X * loudness * self.loudness;
            let mut envelope = Envelope::new(count, attack, decay);
            for sample in &mut out[..count] {
                wave = step.rotate(wave);
                *sample += wave.y * envelope.next_level();
            }
        }
    }

    /// Adds a sine wave that starts at three times the note's frequency and falls towards it.
    fn drum(self, out: &mut [f32]) {
        let final_step = TAU * self.hertz() / RATE;
        let mut extra_step = 2.0 * final_step;
        let mut wave = Vec2::X * self.loudness;
        let mut envelope = Envelope::new(out.len(), 0.003, 3.0);
        for sample in out {
            extra_step *= 0.9993;
            wave.x -= (final_step + extra_step) * wave.y;
            wave.y += (final_step + extra_step) * wave.x;
            *sample += wave.y * envelope.next_level();
        }
    }

    /// Adds white noise through a band-pass filter (Chamberlin's state-variable filter).
    fn noise(self, slide: i32, mut envelope: Envelope, out: &mut [f32]) {
        let mut tuning = TAU * self.hertz() / RATE;
        let glide = (slide as f32 / 12.0 / out.len() as f32).exp2();
        // A lower band lets less noise through, so the loudness is raised to compensate.
        let loudness = self.loudness * 0.5 / (tuning * (slide as f32 / 48.0).exp2()).sqrt();
        let mut state: u32 = 1;
        let mut low = 0.0;
        let mut band = 0.0;
        for sample in out {
            // A linear congruential generator supplies the white noise.
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = state as i32 as f32 / i32::MAX as f32;
            tuning = (tuning * glide).min(0.9);
            low += tuning * band;
            band += tuning * (white - low - 0.6 * band);
            *sample += band * envelope.next_level() * loudness;
        }
    }
}

/// Gives the volume of each sample of a note: a linear rise and fall, times an exponential decay. The volume
/// starts and ends at zero, so that the note does not click. Times are counted in samples.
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

    /// This runs for every sample, and the web build would not inline it unless told to.
    #[inline(always)]
    fn next_level(&mut self) -> f32 {
        self.age += 1.0;
        if self.age >= self.length {
            return 0.0;
        }
        self.level *= self.fade;
        let slope = if self.age < self.attack {
            self.age / self.attack
        } else {
            (self.length - self.age) / (self.length - self.attack)
        };
        slope * self.level
    }
}

/// Mixes the notes into mono samples.
pub fn render(notes: &[Note], gain: f32) -> Vec<f32> {
    let samples_of =
        |note: &Note| (note.start * RATE) as usize..((note.start + note.seconds) * RATE) as usize;
    let mut samples = vec![0.0; notes.iter().map(|note| samples_of(note).end).max().unwrap_or(1)];
    for note in notes {
        Note { loudness: gain * note.loudness, ..*note }.add_to(&mut samples[samples_of(note)]);
    }
    samples
}
