//! Sound effects and music, synthesised from a few instruments. Every note is in C major, so sounds that
//! overlap do not clash.

mod effects;
mod music;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;
mod voice;

pub use effects::Sound;
pub use music::{Mood, PHRASE};

/// The gain for a volume setting in percent. The setting is squared so that its steps sound even.
pub fn gain(percent: u32) -> f32 {
    (percent as f32 / 100.0).powi(2)
}
