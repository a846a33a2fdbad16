//! A player's tic-tac-toe: the game under way, the record, and the milestones reached.

use std::collections::BTreeMap;

use super::{Arena, Ending, Game, Setup, Side, Strength};
use crate::logic::grid::Pos;

/// As the host sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The choices on the set-up screen.
    pub setup: Setup,
    pub game: Option<Game>,
    /// By [`Setup::id`].
    pub record: BTreeMap<String, Tally>,
    /// The ids of the computer opponents that were beaten unaided, or on 3x3 held to a draw at their best.
    pub milestones: Vec<String>,
}

impl Progress {
    pub fn start(&mut self, setup: Setup, seed: u32) {
        self.game = Some(Game { setup, seed, moves: Vec::new(), coach_on: false, aided: false });
    }

    pub fn is_under_way(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.moves.is_empty() && game.ending().is_none())
    }

    pub fn tally(&self, setup: Setup) -> Tally {
        self.record.get(&setup.id()).copied().unwrap_or_default()
    }

    /// The record against the computer, over all boards and levels.
    pub fn total(&self) -> Tally {
        let against_computer = self.record.iter().filter(|(id, _)| !id.ends_with("/friend"));
        against_computer.fold(Tally::default(), |sum, (_, tally)| Tally {
            won: sum.won.saturating_add(tally.won),
            drawn: sum.drawn.saturating_add(tally.drawn),
            lost: sum.lost.saturating_add(tally.lost),
        })
    }

    /// Whether a good result with `setup` would be a new milestone.
    pub fn has_milestone_ahead(&self, setup: Setup) -> bool {
        setup.against_computer && !self.milestones.contains(&setup.id())
    }

    /// Makes a move for whoever's turn it is. Returns whether it was legal.
    pub fn play(&mut self, cell: Pos) -> bool {
        let Some(game) = self.game.as_mut().filter(|game| game.board().is_legal(cell)) else { return false };
        game.moves.push(cell);
        let unbeatable = (game.setup.arena, game.setup.strength) == (Arena::Small, Strength::Hard);
        let did_well = match game.ending() {
            Some(Ending::Won(side)) => side == Side::Host,
            Some(Ending::Drawn) => unbeatable,
            None => false,
        };
        let (setup, is_earned) = (game.setup, did_well && !game.aided);
        if is_earned && self.has_milestone_ahead(setup) {
            self.milestones.push(setup.id());
        }
        self.count_result(1);
        true
    }

    /// Undoing the end of a game also takes its result off the record.
    pub fn undo(&mut self) {
        let Some(kept) = self.game.as_ref().and_then(Game::undo_point) else { return };
        self.count_result(-1);
        if let Some(game) = &mut self.game {
            game.moves.truncate(kept);
            game.aided = true;
        }
    }

    pub fn toggle_coach(&mut self) {
        if let Some(game) = &mut self.game {
            game.coach_on = !game.coach_on;
            game.aided = true;
        }
    }

    fn count_result(&mut self, change: i32) {
        let Some((id, Some(ending))) = self.game.as_ref().map(|game| (game.setup.id(), game.ending())) else {
            return;
        };
        let tally = self.record.entry(id).or_default();
        let count = match ending {
            Ending::Won(Side::Host) => &mut tally.won,
            Ending::Won(Side::Guest) => &mut tally.lost,
            Ending::Drawn => &mut tally.drawn,
        };
        *count = count.saturating_add_signed(change);
    }
}
