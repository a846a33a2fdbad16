//! The choices that a game is set up with.

use super::{Mark, Rules, Strength};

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
