//! Gems: choosing a mode or a Quest level, and playing.

mod board;
mod controls;
mod dialogs;
mod draw;
mod fanfare;
mod layout;
mod modes;
mod page;
mod play;
mod playback;
mod quests;
mod scoreboard;

pub use modes::Modes;
pub use play::Play;
pub use quests::Quests;

use crate::logic::gems::Mode;
use crate::text::Text;

fn name_of(mode: Mode) -> Text {
    match mode {
        Mode::Classic => Text::Classic,
        Mode::Zen => Text::Zen,
        Mode::Blitz => Text::Blitz,
        Mode::Quest(_) => Text::Quest,
    }
}
