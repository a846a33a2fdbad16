//! A game as text to send to someone else: a link, or a move string.

use super::notation::{BadMove, looks_like_moves, read_moves, write_moves};
use super::{Arena, Game, Setup};
use crate::logic::grid::Pos;

/// A prefix to a move string, which says what rules the game is played by.
struct Tag {
    prefix: &'static str,
    arena: Arena,
    is_exact: bool,
}

const TAGS: [Tag; 4] = [
    Tag { prefix: "exactly-five=", arena: Arena::Large, is_exact: true },
    Tag { prefix: "five=", arena: Arena::Large, is_exact: false },
    Tag { prefix: "four=", arena: Arena::Medium, is_exact: false },
    Tag { prefix: "three=", arena: Arena::Small, is_exact: false },
];

impl Tag {
    /// The moves that follow this tag, if the tag starts `text` or follows the `#` of a link in it.
    fn moves_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (before, after) = text.split_once(self.prefix)?;
        if before.ends_with('#') {
            // A link ends at a space, and the message that it came in may go on.
            after.split(char::is_whitespace).next()
        } else if before.trim().is_empty() {
            Some(after)
        } else {
            None
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub setup: Setup,
    pub moves: Vec<Pos>,
}

impl Transcript {
    /// Reads a link, a tagged move string or a bare move string. A bare one is a game of five or more in a
    /// row on 15x15. Returns `None` if the text is none of these.
    pub fn read(text: &str) -> Option<Result<Transcript, BadMove>> {
        for tag in &TAGS {
            if let Some(moves) = tag.moves_in(text) {
                return Some(Transcript::from_move_string(moves, tag.arena, tag.is_exact));
            }
        }
        if looks_like_moves(text) {
            Some(Transcript::from_move_string(text, Arena::Large, false))
        } else {
            None
        }
    }

    fn from_move_string(text: &str, arena: Arena, is_exact: bool) -> Result<Transcript, BadMove> {
        let setup = Setup { arena, is_exact, against_computer: false, ..Setup::default() };
        Ok(Transcript { setup, moves: read_moves(text, setup.rules())? })
    }

    pub fn of(game: &Game) -> Transcript {
        Transcript { setup: game.setup, moves: game.moves.clone() }
    }

    /// The tag and the moves, which follow the `#` in a link to the game.
    pub fn tagged(&self) -> String {
        let rules = self.setup.rules();
        let tag = TAGS.iter().find(|tag| tag.arena == self.setup.arena && tag.is_exact == rules.is_exact);
        format!("{}{}", tag.map_or("", |tag| tag.prefix), write_moves(&self.moves, rules.size))
    }

    /// The moves as text to copy. Ordinary five in a row has no tag, so that other programs can read it.
    pub fn move_string(&self) -> String {
        let tagged = self.tagged();
        tagged.strip_prefix("five=").unwrap_or(&tagged).into()
    }

    /// Whether `game` is between two people, and this transcript is that game with any further moves added.
    pub fn continues(&self, game: &Game) -> bool {
        !game.setup.against_computer
            && self.setup.rules() == game.setup.rules()
            && self.moves.starts_with(&game.moves)
    }
}
