//! A game as it is sent to someone else.

use super::notation::{BadMove, looks_like_moves, read_moves, write_moves};
use super::{Arena, Game, Setup};
use crate::logic::grid::Pos;

/// What follows `#` in a link, with the board and whether lines must be exact.
const TAGS: [(&str, Arena, bool); 4] = [
    ("exactly-five=", Arena::Large, true),
    ("five=", Arena::Large, false),
    ("four=", Arena::Medium, false),
    ("three=", Arena::Small, false),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub setup: Setup,
    pub moves: Vec<Pos>,
}

impl Transcript {
    /// Reads a link, a tagged move string, or a bare one, which is of five or more on 15x15.
    /// `None` if the text is none of these.
    pub fn read(text: &str) -> Option<Result<Transcript, BadMove>> {
        let tagged = TAGS.iter().find_map(|&(tag, arena, is_exact)| {
            let (before, after) = text.split_once(tag)?;
            // A link ends at a space, and the message that it came in may go on.
            let moves = if before.ends_with('#') { after.split(char::is_whitespace).next()? } else { after };
            (before.ends_with('#') || before.trim().is_empty()).then_some((moves, arena, is_exact))
        });
        let (moves, arena, is_exact) =
            tagged.or(looks_like_moves(text).then_some((text, Arena::Large, false)))?;
        let setup = Setup { arena, is_exact, against_computer: false, ..Setup::default() };
        Some(read_moves(moves, setup.rules()).map(|moves| Transcript { setup, moves }))
    }

    pub fn of(game: &Game) -> Transcript {
        Transcript { setup: game.setup, moves: game.moves.clone() }
    }

    /// What follows `#` in its link.
    pub fn tagged(&self) -> String {
        let rules = self.setup.rules();
        let tag = TAGS
            .iter()
            .find(|&&(_, arena, is_exact)| (arena, is_exact) == (self.setup.arena, rules.is_exact));
        format!("{}{}", tag.map_or("", |(tag, ..)| tag), write_moves(&self.moves, rules.size))
    }

    /// Bare where that says enough, since other programs read that.
    pub fn move_string(&self) -> String {
        let tagged = self.tagged();
        tagged.strip_prefix("five=").unwrap_or(&tagged).into()
    }

    /// Whether it is the game of two people `game`, some moves on.
    pub fn continues(&self, game: &Game) -> bool {
        !game.setup.against_computer
            && self.setup.rules() == game.setup.rules()
            && self.moves.starts_with(&game.moves)
    }
}
