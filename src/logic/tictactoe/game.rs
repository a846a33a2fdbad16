//! One game, and the choices it was set up with.

use super::{Board, Mark, Outcome, Strength};
use crate::logic::grid::Pos;
use crate::logic::rng::{Rng, seeded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arena {
    Small,
    Medium,
    Large,
}

impl Arena {
    pub const ALL: [Arena; 3] = [Arena::Small, Arena::Medium, Arena::Large];
    pub const KEYWORDS: &[&str] = &["3x3", "6x6", "15x15"];

    pub fn empty_board(self) -> Board {
        match self {
            Arena::Small => Board::new(3, 3),
            Arena::Medium => Board::new(6, 4),
            Arena::Large => Board::new(15, 5),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The player, or the first of two.
    Host,
    /// The computer, or the second player.
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub arena: Arena,
    pub against_computer: bool,
    /// Kept while two people play, for the next game against the computer.
    pub strength: Strength,
    /// Who plays X.
    pub starter: Side,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            arena: Arena::Small,
            against_computer: true,
            strength: Strength::Classic,
            starter: Side::Host,
        }
    }
}

impl Setup {
    pub fn mark_of(self, side: Side) -> Mark {
        if side == self.starter { Mark::X } else { Mark::O }
    }

    pub fn side_of(self, mark: Mark) -> Side {
        if mark == self.mark_of(Side::Host) { Side::Host } else { Side::Guest }
    }

    /// The stable id of its tally, such as `6x6/hard` or `3x3/friend`.
    pub fn id(self) -> String {
        let opponent =
            if self.against_computer { Strength::KEYWORDS[self.strength as usize] } else { "friend" };
        format!("{}/{opponent}", Arena::KEYWORDS[self.arena as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Side),
    Drawn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub setup: Setup,
    pub seed: u32,
    pub moves: Vec<Pos>,
    pub coach_on: bool,
    /// Whether the coach or undo has been used.
    pub aided: bool,
}

impl Game {
    pub fn board(&self) -> Board {
        self.board_after(self.moves.len())
    }

    /// The board after the first `count` moves.
    pub fn board_after(&self, count: usize) -> Board {
        self.replay(count).unwrap_or_else(|| self.setup.arena.empty_board())
    }

    /// `None` if one of the moves is illegal.
    pub fn replay(&self, count: usize) -> Option<Board> {
        self.moves
            .iter()
            .take(count)
            .try_fold(self.setup.arena.empty_board(), |board, &cell| board.after(cell))
    }

    fn is_computers_move(&self, number: usize) -> bool {
        self.setup.against_computer && self.setup.side_of([Mark::X, Mark::O][number % 2]) == Side::Guest
    }

    pub fn computer_to_move(&self) -> bool {
        self.is_computers_move(self.moves.len()) && self.board().outcome().is_none()
    }

    /// The randomness for the computer's next move.
    pub fn rng(&self) -> Rng {
        seeded(self.seed, self.moves.len() as u32)
    }

    /// How many moves are left after an undo, which takes back the last move that a person made among
    /// the first `count`.
    pub fn undo_point(&self, count: usize) -> Option<usize> {
        (0..count.min(self.moves.len())).rev().find(|&number| !self.is_computers_move(number))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.board().outcome().map(|outcome| match outcome {
            Outcome::Won(mark, _) => Ending::Won(self.setup.side_of(mark)),
            Outcome::Drawn => Ending::Drawn,
        })
    }
}
