//! One game of tic-tac-toe. It stores only its setup and its moves, and replays them to get a board.

use rand::RngExt;

use super::notation::{SYMMETRIES, read_moves, turned};
use super::{Arena, Board, Mark, Outcome, Rules, Setup, Side};
use crate::logic::grid::Pos;
use crate::logic::rng::{Rng, seeded};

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
    /// How many of the moves were dealt as an even opening.
    pub dealt: usize,
    /// Whether the result is left out of the player's record, as it is for a pasted game or a variation.
    pub is_practice: bool,
}

/// Openings that favour neither side, with one move string on each line. `cargo bench -- openings` writes
/// them.
const EVEN_OPENINGS: &str = include_str!("../../../assets/five/openings.txt");

fn even_opening(seed: u32) -> Option<Vec<Pos>> {
    let mut rng = seeded(seed, u32::MAX);
    let index = rng.random_range(0..EVEN_OPENINGS.lines().count() as u32);
    let moves = read_moves(EVEN_OPENINGS.lines().nth(index as usize)?, Rules::FIVE).ok()?;
    Some(turned(&moves, Rules::FIVE.size, rng.random_range(0..SYMMETRIES)))
}

impl Game {
    pub fn new(setup: Setup, seed: u32) -> Game {
        let is_dealt = setup.has_even_opening && setup.arena == Arena::Large;
        let moves = if is_dealt { even_opening(seed).unwrap_or_default() } else { Vec::new() };
        Game { setup, seed, dealt: moves.len(), moves, coach_on: false, aided: false, is_practice: false }
    }

    pub fn board(&self) -> Board {
        self.board_after(self.moves.len())
    }

    /// The board after the first `count` moves.
    pub fn board_after(&self, count: usize) -> Board {
        self.replay(count).unwrap_or_else(|| Board::new(self.setup.rules()))
    }

    /// The board after the first `count` moves, or `None` if one of them is illegal.
    pub fn replay(&self, count: usize) -> Option<Board> {
        Board::from_moves(self.setup.rules(), &self.moves[..count.min(self.moves.len())])
    }

    fn is_computers_move(&self, number: usize) -> bool {
        self.setup.against_computer && self.setup.side_of(Mark::after(number)) == Side::Guest
    }

    /// A game that counts can be reviewed only once it is over. Otherwise the review would give the coach's
    /// help without marking the game as aided.
    pub fn can_be_reviewed(&self) -> bool {
        self.has_begun() && (self.is_practice || self.ending().is_some())
    }

    /// Whether anyone has made a move.
    pub fn has_begun(&self) -> bool {
        self.moves.len() > self.dealt
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.ending().is_none()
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
        (self.dealt..count.min(self.moves.len())).rev().find(|&number| !self.is_computers_move(number))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.board().outcome().map(|outcome| match outcome {
            Outcome::Won(mark, _) => Ending::Won(self.setup.side_of(mark)),
            Outcome::Drawn => Ending::Drawn,
        })
    }
}
