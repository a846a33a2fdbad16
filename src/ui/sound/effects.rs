//! The sound effects, and the notes that each is made of.

use super::voice::Voice::*;
use super::voice::{Note, Voice, render};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Click,
    PickUp,
    Turn,
    Snap,
    Refuse,
    Stroke,
    Stone,
    /// Gems have matched. The number is the round of the cascade, from 1.
    Match(u32),
    /// A special gem has been made.
    Special,
    Beam,
    Blast,
    /// One of a prism's bolts has struck. They are numbered from 0.
    Bolt(u32),
    /// A pair of special gems is about to go off.
    Breath,
    Quake,
    /// Time is running out. The number is the seconds that are left.
    Tick(u32),
    /// Current flows through a board that has been filled.
    Current,
    /// A star has been awarded. The three are numbered from 0.
    Star(u32),
    Strike,
    Win,
    Fanfare,
    Lose,
}

/// The pitch that lies `step` notes up the pentatonic scale from the C above middle C.
fn pentatonic(step: u32) -> i32 {
    let step = step.min(11);
    12 * (1 + step as i32 / 5) + [0, 2, 4, 7, 9][step as usize % 5]
}

/// Plays the pitches one after another, `interval` seconds apart.
fn arpeggio(voice: Voice, pitches: &[i32], interval: f32, seconds: f32, loudness: f32) -> Vec<Note> {
    let note =
        |(index, &pitch): (usize, &i32)| voice.note(pitch, seconds, loudness).at(index as f32 * interval);
    pitches.iter().enumerate().map(note).collect()
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        match self {
            Sound::Click => vec![Wood.note(19, 0.08, 0.13)],
            Sound::PickUp => arpeggio(Glass, &[12, 19], 0.035, 0.1, 0.12),
            Sound::Turn => vec![Noise(10).note(26, 0.09, 0.07), Wood.note(16, 0.07, 0.14).at(0.05)],
            Sound::Snap => vec![
                Wood.note(-5, 0.14, 0.24),
                Noise(0).note(43, 0.025, 0.1),
                Anvil.note(19, 0.14, 0.07).at(0.015),
            ],
            Sound::Refuse => arpeggio(Wood, &[-7, -10], 0.09, 0.2, 0.24),
            Sound::Stroke => vec![Noise(7).note(33, 0.13, 0.06), Wood.note(7, 0.2, 0.18)],
            Sound::Stone => {
                vec![Wood.note(12, 0.07, 0.22), Noise(-5).note(40, 0.03, 0.12), Thump.note(-12, 0.09, 0.14)]
            }
            Sound::Match(chain) => {
                let pitch = pentatonic(chain.saturating_sub(1));
                vec![Bell.note(pitch, 0.35, 0.17), Glass.note(pitch + 12, 0.16, 0.05).at(0.04)]
            }
            Sound::Special => arpeggio(Glass, &[19, 24, 31], 0.05, 0.25, 0.07),
            Sound::Beam => vec![Noise(26).note(17, 0.3, 0.14), Harp.note(7, 0.3, 0.1)],
            Sound::Blast => vec![Thump.note(-24, 0.35, 0.26), Noise(-24).note(19, 0.35, 0.13)],
            Sound::Bolt(hop) => {
                vec![Noise(0).note(45, 0.05, 0.06), Glass.note(pentatonic(hop % 10), 0.2, 0.07)]
            }
            Sound::Breath => vec![SwellingNoise(24).note(7, 0.36, 0.1), Hum.note(-5, 0.36, 0.1)],
            Sound::Quake => vec![Thump.note(-29, 0.7, 0.24), Anvil.note(-12, 0.6, 0.09)],
            Sound::Tick(seconds) => {
                vec![Wood.note(if seconds <= 3 { 31 } else { 24 }, 0.1, 0.14), Thump.note(-20, 0.2, 0.18)]
            }
            Sound::Current => arpeggio(Glass, &[0, 4, 7, 12, 16, 19, 24], 0.06, 0.3, 0.09),
            Sound::Star(star) => {
                vec![Bell.note(pentatonic(5 + 2 * star), 0.6, 0.13), Thump.note(-12, 0.12, 0.14)]
            }
            Sound::Strike => vec![Anvil.note(19, 0.7, 0.17), Thump.note(-17, 0.15, 0.2)],
            Sound::Win => {
                [arpeggio(Bell, &[12, 16, 19, 24], 0.085, 0.6, 0.12), vec![Harp.note(-12, 0.8, 0.12)]]
                    .concat()
            }
            Sound::Fanfare => {
                let chord =
                    arpeggio(Harp, &[-12, 0, 16], 0.0, 0.9, 0.08).into_iter().map(|note| note.at(0.4));
                arpeggio(Bell, &[7, 12, 16, 19, 24], 0.1, 0.6, 0.12).into_iter().chain(chord).collect()
            }
            Sound::Lose => arpeggio(Harp, &[4, 0, -3], 0.16, 0.6, 0.15),
        }
    }

    pub fn samples(self, gain: f32) -> Vec<f32> {
        render(&self.notes(), gain)
    }
}
