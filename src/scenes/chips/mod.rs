//! Chips: choosing a level, waiting for one to be made, and playing it.

mod dialogs;
mod levels;
mod making;
mod play;
mod words;

pub use levels::Levels;
pub use making::Making;
pub use play::Play;
pub use words::{share_label, share_text};
