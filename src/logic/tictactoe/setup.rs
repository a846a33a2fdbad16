//! The choices that a game is set up with.

use super::{Mark, RUNGS, Rules, Strength};

/// One of the three boards that the game offers.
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

    /// The computer's levels that can be chosen on this board.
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
    /// The computer's level. It is kept while two people play, for the next game against the computer.
    pub strength: Strength,
    /// Who plays X.
    pub starter: Side,
    /// Whether a line must be exactly five long to win. It applies only on 15x15.
    pub is_exact: bool,
    /// Whether the game starts from a few stones that favour neither side. It applies only on 15x15.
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

    /// The same setup against the next rung of the ladder, if this game is on the ladder and below its top.
    pub fn one_rung_up(self) -> Option<Setup> {
        if !self.against_computer || self.arena != Arena::Large {
            return None;
        }
        match self.strength {
            Strength::Rung(rung @ 1..RUNGS) => Some(Setup { strength: Strength::Rung(rung + 1), ..self }),
            _ => None,
        }
    }

    /// The same setup on another board, at the nearest level that the board offers.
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

    /// The id under which saves keep the results for this setup, such as `6x6/hard` or `3x3/friend`.
    pub fn id(self) -> String {
        let opponent = if self.against_computer { self.strength.keyword() } else { "friend".into() };
        format!("{}/{opponent}", Arena::KEYWORDS[self.arena as usize])
    }
}
