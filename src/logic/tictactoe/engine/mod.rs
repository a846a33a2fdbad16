//! The engine for boards above 3x3.
//!
//! [`Position`] keeps pattern tables up to date, [`Hunt`] finds the shortest win by threats, and [`Tree`]
//! searches everything else. Both remember what they found for as long as the engine lives.

pub mod cells;
mod hunt;
mod memory;
mod moves;
mod pattern;
pub mod position;
mod root;
pub mod score;
pub mod shape;
pub mod tactics;
mod tree;
pub mod weights;

use super::{Board, Mark, Rules};
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};
use cells::{Cell, cell_at, pos_of};
use hunt::Hunt;
use pattern::Threat;
use position::Position;
use root::Root;
use score::Score;
use tactics::{Situation, defences, situation};
use tree::Tree;
use weights::{Weights, Worth};

/// The table has two to the power of this many entries, of 16 bytes each.
const MEMORY_BITS: u32 = 18;
/// The threat search gets one part in this many of a budget.
const HUNT_SHARE: Work = 16;
const MOST_HUNT_WORK: Work = 1_000_000;
/// The most moves of a win that the threat search looks for.
const LONGEST_HUNT: u32 = 16;
/// For each move of a line that is proved already.
const LINE_BUDGET: Work = 240_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// For the side to move.
    pub score: Score,
    pub cell: Pos,
}

/// Points to add to a move's score, from what the cell is worth to the mover and to the other side.
pub type Taste<'a> = &'a mut dyn FnMut(Worth, Worth) -> i32;

pub struct Engine {
    pub position: Position,
    hunt: Hunt,
    tree: Tree,
}

impl Engine {
    /// `None` for lines of more than six, which are too long for the pattern tables.
    pub fn new(rules: Rules) -> Option<Engine> {
        Engine::with(rules, &Weights::tuned(), MEMORY_BITS)
    }

    pub fn with(rules: Rules, weights: &Weights, memory_bits: u32) -> Option<Engine> {
        let position = Position::new(rules, weights)?;
        Some(Engine { position, hunt: Hunt::new(memory_bits - 2), tree: Tree::new(memory_bits) })
    }

    /// `None` once the game is over.
    pub async fn think(&mut self, meter: &Meter, board: &Board, budget: Work) -> Option<Choice> {
        self.think_with(meter, board, budget, &mut |_, _| 0).await
    }

    pub async fn think_with(
        &mut self,
        meter: &Meter,
        board: &Board,
        budget: Work,
        taste: Taste<'_>,
    ) -> Option<Choice> {
        let deadline = meter.deadline(budget);
        let for_threats = (budget / HUNT_SHARE).min(MOST_HUNT_WORK);
        if board.outcome().is_some() {
            return None;
        } else if let Some((moves, cell)) = self.shortest_win(meter, board, LONGEST_HUNT, for_threats).await {
            return Some(Choice { score: Score::win_in(2 * moves as i32 - 1), cell });
        }
        let mut liking = |position: &Position, cell: Cell| {
            let worth = |side| position.prospect(cell, side).pattern.worth;
            taste(worth(position.side), worth(position.side ^ 1))
        };
        let (score, cell) =
            Root::choose(meter, deadline, &mut self.position, &mut self.tree, &mut liking).await;
        Some(Choice { score, cell: pos_of(cell) })
    }

    /// The fewest moves, up to `most`, in which the side to move wins by fours and threes, and the first.
    pub async fn shortest_win(
        &mut self,
        meter: &Meter,
        board: &Board,
        most: u32,
        budget: Work,
    ) -> Option<(u32, Pos)> {
        self.position.set_up(board);
        let (moves, cell) =
            self.hunt.shortest_win(meter, meter.deadline(budget), &mut self.position, most).await?;
        Some((moves, pos_of(cell)))
    }

    /// For a side that faces a four or a three and loses to threats whatever it does: the defence that lasts
    /// longest. `None` if that is not proved.
    pub async fn longest_defence(&mut self, meter: &Meter, board: &Board, budget: Work) -> Option<Pos> {
        let deadline = meter.deadline(budget);
        self.position.set_up(board);
        let mut cells: Vec<Cell> = match situation(&self.position) {
            Situation::Decided(score, cell) => return score.is_loss().then(|| pos_of(cell)),
            Situation::Free => return None,
            Situation::InCheck(block) => vec![block],
            Situation::Threatened => defences(&self.position).iter().collect(),
        };
        if cells.is_empty() {
            cells.extend(self.position.sharp(self.position.side ^ 1).iter());
        }
        let mut lasting = Vec::new();
        for cell in cells {
            self.position.play(cell);
            let win = self.hunt.shortest_win(meter, deadline, &mut self.position, LONGEST_HUNT).await;
            self.position.take_back();
            lasting.push((win?.0, self.position.promise(cell), cell));
        }
        lasting.into_iter().max().map(|(_, _, cell)| pos_of(cell))
    }

    /// How play should go on from `choice`. A proved line runs to the winning stone, with the loser holding
    /// out as long as it can. Any other is as much as the search remembers.
    pub async fn line(&mut self, meter: &Meter, board: &Board, choice: Choice) -> Vec<Pos> {
        let mut line = Vec::new();
        let mut board = board.clone();
        let mut next = Some(choice.cell);
        while let Some(cell) = next
            && let Some(after) = board.after(cell)
        {
            line.push(cell);
            board = after;
            next = match choice.score.is_proved() {
                true => self.proved_move(meter, &board).await,
                false => self.remembered_move(&board),
            };
        }
        line
    }

    async fn proved_move(&mut self, meter: &Meter, board: &Board) -> Option<Pos> {
        if let Some(cell) = self.longest_defence(meter, board, LINE_BUDGET / 4).await {
            return Some(cell);
        }
        let mut choice = self.think(meter, board, LINE_BUDGET).await?;
        if !choice.score.is_proved() {
            // The table has lost part of the proof.
            choice = self.think(meter, board, 20 * LINE_BUDGET).await?;
        }
        choice.score.is_proved().then_some(choice.cell)
    }

    fn remembered_move(&mut self, board: &Board) -> Option<Pos> {
        self.position.set_up(board);
        self.tree.best_known(&self.position).map(pos_of)
    }

    /// The cells on which `mark` would make two winning threats at once.
    pub fn forks(&mut self, board: &Board, mark: Mark) -> Vec<Pos> {
        self.position.set_up(board);
        let is_fork = |&at: &Pos| self.position.threat(cell_at(at), mark as usize) == Threat::OpenFour;
        board.legal_moves().filter(is_fork).collect()
    }
}
