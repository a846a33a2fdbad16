//! Generates endless music, one beat at a time.
//!
//! A beat depends only on the mood and on the beat's number, and its samples run on until its notes have died
//! away. Beats can therefore simply overlap, and the mood can change between any two of them.

use super::voice::{Note, Voice, render};
use crate::platform::Beat;
use crate::ui::dice::Dice;
use crate::ui::place::{Growth, Place};

/// The number of beats in a bar.
const BAR: u32 = 4;
/// A phrase has four motifs of two bars each, in the form AABA: all but the third share a rhythm and a shape.
pub const PHRASE: u32 = 8 * BAR;
const MOTIF: u32 = 2 * BAR;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mood {
    pub place: Place,
    /// Tension runs from 0 to 1. It quickens the tempo, and brings in bass and drums.
    pub tension: f32,
}

/// Converts a degree of the C major scale to semitones. Both count from middle C.
fn pitch(degree: i32) -> i32 {
    12 * degree.div_euclid(7) + [0, 2, 4, 5, 7, 9, 11][degree.rem_euclid(7) as usize]
}

impl Mood {
    pub fn beat(self, number: u32) -> Beat {
        Beat { samples: render(&self.notes(number), 1.0), seconds: self.beat_seconds() }
    }

    pub(super) fn beat_seconds(self) -> f32 {
        60.0 / (self.place.beats_a_minute as f32 * (1.0 + 0.7 * self.tension))
    }

    pub(super) fn notes(self, number: u32) -> Vec<Note> {
        let phrase = Dice::new(self.place.seed()).fork(number / PHRASE);
        let beat = number % PHRASE;
        let root = self.chord_root(phrase, beat / BAR);
        let mut notes = vec![self.harmony(root, beat % BAR)];
        notes.extend(self.melody(phrase, root, beat));
        if self.tension > 0.0 {
            notes.extend(self.pulse(root, beat));
        }
        notes
    }

    /// The scale degree of a bar's chord. Each half of a phrase starts on the tonic. No chord is built on B,
    /// because its fifth would be diminished.
    fn chord_root(self, phrase: Dice, bar: u32) -> i32 {
        let home = self.place.home_note;
        let away: Vec<i32> = (0..6).filter(|&root| root != home).collect();
        let root = if bar.is_multiple_of(4) { home } else { phrase.fork(100 + bar).pick(&away) };
        if root > 3 { root - 7 } else { root }
    }

    /// One note of the bar's chord. The chord comes in one note to a beat, from the bass up.
    fn harmony(self, root: i32, beat: u32) -> Note {
        let (above_root, beats, loudness) = match beat {
            0 => (-7, 4.6, 0.085),
            1 => (-3, 3.6, 0.05),
            2 => (2, 2.8, 0.04),
            _ => (4, 1.8, 0.025),
        };
        Voice::Hum.note(pitch(root + above_root), beats * self.beat_seconds(), loudness)
    }

    /// Up to two melody notes, one on each half of the beat, and an echo of each.
    fn melody(self, mut phrase: Dice, root: i32, beat: u32) -> Vec<Note> {
        let is_third_motif = beat / MOTIF == 2;
        let motif = phrase.fork(if is_third_motif { 1 } else { 0 });
        let density = phrase.between(0.2, 0.6) + 0.2 * self.tension;
        let voice = match self.place.growth {
            Growth::Crystals => Voice::Glass,
            Growth::Mushrooms => Voice::Wood,
            Growth::Fronds | Growth::Coals => Voice::Harp,
            Growth::Pillars => Voice::Bell,
        };
        let mut notes = Vec::new();
        for half in 0..2 {
            let slot = 2 * (beat % MOTIF) + half;
            let mut dice = motif.fork(slot);
            let chance = if half == 0 { 1.4 * density } else { 0.7 * density };
            // A motif always starts with a note, and always ends with a rest.
            let is_rest = match slot {
                0 => false,
                1..=12 => dice.roll() > chance,
                _ => true,
            };
            if is_rest {
                continue;
            }
            let choices: &[i32] = if half == 0 { &[4, 7, 9, 11] } else { &[4, 7, 8, 9] };
            let note = voice.note(pitch(root + dice.pick(choices)), 1.6, dice.between(0.06, 0.1));
            let start = half as f32 / 2.0 * self.beat_seconds();
            let echo = Note { loudness: 0.25 * note.loudness, seconds: 1.0, ..note };
            notes.extend([note.at(start), echo.at(start + 0.75 * self.beat_seconds())]);
        }
        notes
    }

    /// The bass, drum and hi-hat of one beat of tense music.
    fn pulse(self, root: i32, beat: u32) -> [Note; 4] {
        let offbeat = self.beat_seconds() / 2.0;
        let bass = Voice::Harp.note(pitch(root - 7), 0.3, 0.04 + 0.04 * self.tension);
        let drum =
            Voice::Thump.note(-24, 0.2, self.tension * if beat.is_multiple_of(2) { 0.12 } else { 0.07 });
        [bass, bass.at(offbeat), drum, Voice::Noise(0).note(50, 0.05, 0.03 * self.tension).at(offbeat)]
    }
}
