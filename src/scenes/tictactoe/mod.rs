//! The screens of tic-tac-toe: the lobby, the list of games, a game, its review, the analysis board, and the five-in-a-row problems.

mod analysis;
mod board_view;
mod course;
mod dialogs;
mod draw;
mod game_list;
mod ladder;
mod layout;
mod lobby;
mod missed_wins;
mod page;
mod play;
mod playback;
mod players;
mod problem;
mod problem_view;
mod review;
mod thumbnail;

pub use analysis::Analysing;
pub use course::Course;
pub use game_list::GameList;
pub use ladder::Ladder;
pub use lobby::{Lobby, SentGame};
pub use missed_wins::MissedWinList;
pub use play::Play;
pub use problem::ProblemScreen;
pub use problem_view::ProblemView;
pub use review::Reviewing;
#[cfg(any(test, feature = "internals"))]
pub use {game_list::OpenGame, ladder::ChooseOpponent, lobby::SetupChoice, play::Message::NextOpponent};

use crate::logic::tictactoe::{Arena, Board, Game, KeptGame, Mark, RUNGS, Rules, Setup, Side, Strength};
use crate::scenes::Context;
use crate::text::{Text, Words};

/// The game or the variation that is on the board.
fn game(context: &Context) -> Option<&Game> {
    context.profile().tictactoe.game()
}

/// The open game, with all its variations.
fn kept_game(context: &Context) -> Option<&KeptGame> {
    context.profile().tictactoe.games.open()
}

/// The opponent's rung on the ladder, or `None` if the opponent is not on the ladder.
fn rung_of(setup: Setup) -> Option<u8> {
    match setup.strength {
        Strength::Rung(rung) if setup.against_computer && setup.arena == Arena::Large => Some(rung),
        _ => None,
    }
}

fn side_name(setup: Setup, side: Side, words: Words) -> &'static str {
    match (setup.against_computer, side) {
        (true, Side::Host) => words.get(Text::You),
        (true, Side::Guest) if rung_of(setup).is_some() => words.strength(setup.strength, setup.arena),
        (true, Side::Guest) => words.get(Text::Computer),
        (false, Side::Host) => words.get(Text::PlayerOne),
        (false, Side::Guest) => words.get(Text::PlayerTwo),
    }
}

fn mark_name(mark: Mark, board: &Board, words: Words) -> &'static str {
    match mark {
        Mark::X if board.is_small() => "X",
        Mark::O if board.is_small() => "O",
        Mark::X => words.get(Text::Black),
        Mark::O => words.get(Text::White),
    }
}

fn arena_name(arena: Arena) -> String {
    format!("{0}×{0}", arena.rules().size)
}

fn game_name(arena: Arena) -> Text {
    if arena == Arena::Large { Text::FiveInARow } else { Text::TicTacToe }
}

fn rung_name(rung: u8, words: Words) -> String {
    words.format(Text::LevelOf, &[&rung, &RUNGS])
}

fn rule_in_words(rules: Rules, words: Words) -> String {
    words.format(if rules.is_exact { Text::ExactlyInALine } else { Text::InALine }, &[&rules.line])
}

/// The board and the opponent, such as "6×6 · Hard".
fn setup_name(setup: Setup, context: &Context) -> String {
    let opponent = if setup.against_computer {
        context.words.strength(setup.strength, setup.arena)
    } else {
        context.words.get(Text::TwoPlayers)
    };
    format!("{} · {opponent}", arena_name(setup.arena))
}
