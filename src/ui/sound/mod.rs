//! Effects and music, synthesised from a few voices. All of it is in the notes of C major, so nothing
//! that overlaps can clash.

mod effects;
mod music;
#[cfg(test)]
pub mod tests;
mod voice;

pub use effects::Sound;
pub use music::{Mood, PHRASE};

/// The gain for a volume setting in percent. Squaring it makes the steps sound even.
pub fn gain(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}
