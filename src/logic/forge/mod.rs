//! The daily forge: one bout, the same for everyone, in which the player deals all the damage that they can.

mod attempt;
mod par;
mod puzzle;
#[cfg(any(test, feature = "internals"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports))]
pub mod tests;

pub use attempt::{Attempt, Attempts, Later};
pub use par::{Par, bots_command, find_par};
pub use puzzle::Forge;
