//! Expedition, through its real screens.
//!
//! No test here depends on a tuned number or on the luck of one seed. Each builds the run that it needs, or
//! searches for it.

mod looks;
mod mishaps;
pub mod plays;
pub mod runs;
mod whole_runs;
