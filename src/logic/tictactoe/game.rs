//! One game, and the choices it was set up with.

use rand::RngExt;

use super::notation::{read_moves, turned};
use super::{Board, Mark, Outcome, Rules, Strength};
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

    pub fn rules(self) -> Rules {
        match self {
            Arena::Small => Rules::new(3, 3),
            Arena::Medium => Rules::new(6, 4),
            Arena::Large => Rules::FIVE,
        }
    }

    /// The computer's levels that the board offers.
    pub fn strengths(self) -> Vec<Strength> {
        match self {
            Arena::Large => [Strength::Classic].into_iter().chain(Strength::ladder()).collect(),
            _ => Strength::BASIC.into(),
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
    /// On 15x15: whether six in a row do not win.
    pub is_exact: bool,
    /// On 15x15: whether the game starts from a few stones that favour neither side.
    pub has_even_opening: bool,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            arena: Arena::Small,
            against_computer: true,
            strength: Strength::Classic,
            starter: Side::Host,
            is_exact: false,
            has_even_opening: false,
        }
    }
}

impl Setup {
    pub fn rules(self) -> Rules {
        Rules { is_exact: self.is_exact && self.arena == Arena::Large, ..self.arena.rules() }
    }

    /// The same choices against the next on the ladder, if there is one.
    pub fn one_rung_up(self) -> Option<Setup> {
        let mut above = Strength::ladder().skip_while(|&strength| strength != self.strength).skip(1);
        let strength = above.next().filter(|_| self.against_computer && self.arena == Arena::Large)?;
        Some(Setup { strength, ..self })
    }

    /// The same choices on another board, with the nearest level that it offers.
    pub fn on(self, arena: Arena) -> Setup {
        let strength = match self.strength {
            offered if arena.strengths().contains(&offered) => offered,
            Strength::Easy => Strength::Rung(1),
            Strength::Rung(..=2) => Strength::Easy,
            Strength::Rung(3..=4) => Strength::Classic,
            _ => Strength::HARD,
        };
        Setup { arena, strength, ..self }
    }

    pub fn mark_of(self, side: Side) -> Mark {
        if side == self.starter { Mark::X } else { Mark::O }
    }

    pub fn side_of(self, mark: Mark) -> Side {
        if mark == self.mark_of(Side::Host) { Side::Host } else { Side::Guest }
    }

    /// The stable id of its tally, such as `6x6/hard` or `3x3/friend`.
    pub fn id(self) -> String {
        let opponent = if self.against_computer { self.strength.keyword() } else { "friend".into() };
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
    /// How many of the moves were dealt as an even opening.
    pub dealt: usize,
    /// Whether it stays off the record, as a pasted game and a second try do.
    pub is_practice: bool,
}

/// A move string a line. `cargo bench -- openings` writes them.
const EVEN_OPENINGS: &str = include_str!("../../../assets/five/openings.txt");

fn even_opening(seed: u32) -> Option<Vec<Pos>> {
    let mut rng = seeded(seed, u32::MAX);
    let index = rng.random_range(0..EVEN_OPENINGS.lines().count() as u32);
    let moves = read_moves(EVEN_OPENINGS.lines().nth(index as usize)?, Rules::FIVE).ok()?;
    Some(turned(&moves, Rules::FIVE.size, rng.random_range(0..8)))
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

    /// `None` if one of the moves is illegal.
    pub fn replay(&self, count: usize) -> Option<Board> {
        Board::from_moves(self.setup.rules(), &self.moves[..count.min(self.moves.len())])
    }

    fn is_computers_move(&self, number: usize) -> bool {
        self.setup.against_computer && self.setup.side_of(Mark::after(number)) == Side::Guest
    }

    /// A review during a game that counts would be a coach for free.
    pub fn can_be_reviewed(&self) -> bool {
        self.moves.len() > self.dealt && (self.is_practice || self.ending().is_some())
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
