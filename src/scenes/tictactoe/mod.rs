//! Tic-tac-toe: setting a game up, and playing it.

mod draw;
mod layout;
mod lobby;
mod page;
mod play;
mod players;

pub use lobby::Lobby;
pub use play::Play;

use crate::logic::tictactoe::{Arena, Setup, Side};
use crate::scenes::Context;
use crate::text::Text;

fn side_name(setup: Setup, side: Side) -> Text {
    match (setup.against_computer, side) {
        (true, Side::Host) => Text::You,
        (true, Side::Guest) => Text::Computer,
        (false, Side::Host) => Text::PlayerOne,
        (false, Side::Guest) => Text::PlayerTwo,
    }
}

fn arena_name(arena: Arena) -> String {
    format!("{0}×{0}", arena.empty_board().size())
}

/// Such as "6×6 · Hard".
fn setup_name(setup: Setup, context: &Context) -> String {
    let opponent = if setup.against_computer {
        context.words.strength(setup.strength, setup.arena)
    } else {
        context.words.get(Text::TwoPlayers)
    };
    format!("{} · {opponent}", arena_name(setup.arena))
}
