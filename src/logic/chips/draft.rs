//! What an author does to a level, and what the solver says of it.

use super::clueing::Clueing;
use super::cut::{cut, stock_for};
use super::reason::{Method, WIDEST};
use super::{Answer, Cells, ClueKind, Clues, Entry, Level, MAX_FRAGMENTS, Shape, Solver};
use crate::logic::rng::seeded;
use crate::logic::search::{Meter, Work};

/// About a second of searching.
pub const APPRAISAL_BUDGET: Work = 40_000_000;

/// A board has eight symmetries at most, so more fillings than this are not one filling's images.
const MANY: u128 = 9;

impl Level {
    /// Adds a copy of `shape`, to the entry that has it already if there is one. Returns that entry,
    /// or `None` if the stock is at its limit.
    pub fn add_fragment(&mut self, shape: Shape) -> Option<usize> {
        let class = shape.class(self.turns);
        let same = |entry: &Entry| {
            entry.stats.total() == 0 && entry.colour.is_none() && entry.shape.class(self.turns) == class
        };
        if let Some(index) = self.stock.iter().position(same) {
            return self.add_copy(index).then_some(index);
        }
        (self.fragment_count() < MAX_FRAGMENTS).then(|| {
            self.stock.push(Entry::plain(shape));
            self.stock.len() - 1
        })
    }

    /// Returns whether the stock had room.
    pub fn add_copy(&mut self, entry: usize) -> bool {
        let has_room = self.fragment_count() < MAX_FRAGMENTS;
        let Some(entry) = self.stock.get_mut(entry).filter(|_| has_room) else { return false };
        entry.count += 1;
        true
    }

    pub fn remove_copy(&mut self, entry: usize) {
        if let Some(entry) = self.stock.get_mut(entry) {
            entry.count -= 1;
        }
        self.stock.retain(|entry| entry.count > 0);
    }

    /// Clues go with their sockets.
    pub fn set_board(&mut self, board: Cells) {
        self.board = board;
        self.clues = self.clues.without(|clue| !clue.lies_on(board));
    }

    /// Replaces the stock with a random cutting of the board: of a few, the one with the fewest scraps.
    pub fn cut_into_fragments(&mut self, seed: u32) {
        let mut rng = seeded(seed, 0);
        let sizes = if self.board.len() <= 16 { 3..=4 } else { 4..=5 };
        let cuttings = (0..(1500 / self.board.len().max(1)).clamp(2, 30))
            .map(|_| cut(self.board, sizes.clone(), &mut rng).collect::<Vec<_>>());
        let pieces = cuttings.min_by_key(|pieces| pieces.iter().filter(|piece| piece.len() < 3).count());
        self.stock = stock_for(&pieces.unwrap_or_default(), self.turns, &mut rng);
        self.clues = Clues::default();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appraisal {
    NoFilling,
    /// One filling, apart from turning or mirroring the whole board. With its difficulty, if known.
    One(Option<u32>),
    Many(Option<u32>),
    /// There is a filling, but counting them takes too long.
    AtLeastOne,
    Unknown,
}

/// `budget` is for finding a filling. Counting and rating then get [`APPRAISAL_BUDGET`] each.
pub async fn appraise(meter: &Meter, level: &Level, budget: Work) -> Appraisal {
    let solver = async || Solver::new(meter, level, meter.deadline(APPRAISAL_BUDGET)).await;
    let filling = match Solver::new(meter, level, meter.deadline(budget)).await.solve().await {
        Answer::Yes(filling) => filling,
        Answer::No => return Appraisal::NoFilling,
        Answer::Unknown => return Appraisal::Unknown,
    };
    let Some(count) = solver().await.count(MANY).await else { return Appraisal::AtLeastOne };
    let difficulty = match solver().await.difficulty().await {
        Answer::Yes(difficulty) => Some(difficulty),
        _ => None,
    };
    let pieces: Vec<_> = filling.iter().map(|&placement| level.cells(placement).collect()).collect();
    if count < MANY && count <= super::generate::mirror_images(level, &pieces) {
        Appraisal::One(difficulty)
    } else {
        Appraisal::Many(difficulty)
    }
}

/// The level's clues, with as few more as leave it one filling and no guess. Fragments that nothing can tell
/// apart may still change places. `None` if no such clues are found.
pub async fn mend(meter: &Meter, level: &Level, seed: u32) -> Option<Clues> {
    let deadline = meter.deadline(4 * APPRAISAL_BUDGET);
    let Answer::Yes(filling) = Solver::new(meter, level, deadline).await.solve().await else { return None };
    for may_choose in [false, true] {
        let method = Method { widest: WIDEST, may_choose, ..Method::JUDGE };
        let clueing = Clueing { meter, filling: &filling, kinds: &ClueKind::ALL, method, deadline };
        if let Some(clues) = clueing.clues_for(level, &mut seeded(seed, 0)).await {
            return Some(clues);
        }
    }
    None
}
