//! The engine for boards larger than 3x3.
//!
//! [`Position`] is the board, with a [`network`] that judges it and ranks its moves. To choose a move, the engine
//! first asks [`ThreatSearch`] for a forced win. If there is none, [`Root`] runs [`AlphaBeta`] at ever
//! greater depths. Each search has a transposition table, which lasts as long as the engine.
//!
//! The comments use the terms of five in a row. A *four* is a line that one more stone makes five, so it must
//! be blocked at once. An *open four* can be completed on two cells, so it cannot be stopped. An *open three*
//! is a line that one more stone makes an open four. A *ply* is one stone of either side.

mod alpha_beta;
pub mod cells;
pub mod lines;
mod moves;
pub mod network;
pub mod position;
mod root;
pub mod score;
pub mod shape;
pub mod tactics;
pub mod threat;
mod threat_search;
mod transposition;

use super::{Board, Mark, Rules};
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};
use alpha_beta::AlphaBeta;
use cells::{Cell, cell_at, pos_of};
use network::weights::Weights;
use position::Position;
use root::Root;
use score::Score;
use tactics::{Situation, defences, situation};
use threat::Threat;
use threat_search::ThreatSearch;

/// The main transposition table has two to the power of this many entries, of 16 bytes each.
const TABLE_BITS: u32 = 18;
/// The threat search gets the budget divided by this, up to [`MAX_THREAT_BUDGET`].
const THREAT_BUDGET_DIVISOR: Work = 16;
const MAX_THREAT_BUDGET: Work = 1_000_000;
/// The longest win that the threat search looks for, in moves of the attacker.
const MAX_THREAT_MOVES: u32 = 16;
/// The budget for finding each move of a principal variation whose result is already proved.
const VARIATION_BUDGET: Work = 240_000;

/// A move that the engine has chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// The score of the position for the side that makes the move.
    pub score: Score,
    pub cell: Pos,
}

/// Gives the points to add to a move's score, from how much its cell would build for the mover and for the opponent.
/// This is how a computer player gets a style, and makes mistakes.
pub type Bias<'a> = &'a mut dyn FnMut(i32, i32) -> i32;

pub struct Engine {
    pub position: Position,
    threat_search: ThreatSearch,
    alpha_beta: AlphaBeta,
}

impl Engine {
    /// Returns `None` for lines of more than six, which are too long for the pattern tables.
    pub fn new(rules: Rules) -> Option<Engine> {
        Engine::with(rules, Weights::TRAINED, TABLE_BITS)
    }

    pub fn with(rules: Rules, weights: Weights, table_bits: u32) -> Option<Engine> {
        let position = Position::new(rules, weights)?;
        // The threat search visits fewer positions, so its table is a quarter of the size.
        let threat_search = ThreatSearch::new(table_bits - 2);
        Some(Engine { position, threat_search, alpha_beta: AlphaBeta::new(table_bits) })
    }

    /// Finds the best move within `budget`. Returns `None` if the game is over.
    pub async fn think(&mut self, meter: &Meter, board: &Board, budget: Work) -> Option<Choice> {
        self.think_with(meter, board, budget, &mut |_, _| 0).await
    }

    /// Like [`Engine::think`], but adds `bias` to the score of each move. A proved win is never biased.
    pub async fn think_with(
        &mut self,
        meter: &Meter,
        board: &Board,
        budget: Work,
        bias: Bias<'_>,
    ) -> Option<Choice> {
        if board.outcome().is_some() {
            return None;
        }
        let work_limit = meter.work_limit(budget);
        let threat_budget = (budget / THREAT_BUDGET_DIVISOR).min(MAX_THREAT_BUDGET);
        if let Some((moves, cell)) = self.shortest_win(meter, board, MAX_THREAT_MOVES, threat_budget).await {
            return Some(Choice { score: Score::win_in_moves(moves), cell });
        }
        // `shortest_win` has left `self.position` set up as `board`.
        let mut bias_of_cell = |position: &Position, cell: Cell| {
            Some(bias(position.strength(cell, position.side), position.strength(cell, position.opponent())))
        };
        self.search(meter, work_limit, &mut bias_of_cell).await
    }

    /// Finds the best move that is not one of `taken`. Returns `None` if a threat leaves no other worth making.
    pub async fn think_without(
        &mut self,
        meter: &Meter,
        board: &Board,
        budget: Work,
        taken: &[Pos],
    ) -> Option<Choice> {
        if taken.is_empty() {
            return self.think(meter, board, budget).await;
        }
        self.position.set_up(board);
        let mut unless_taken =
            |_: &Position, cell| if taken.contains(&pos_of(cell)) { None } else { Some(0) };
        self.search(meter, meter.work_limit(budget), &mut unless_taken).await
    }

    async fn search(
        &mut self,
        meter: &Meter,
        work_limit: Work,
        bias: &mut dyn FnMut(&Position, Cell) -> Option<i32>,
    ) -> Option<Choice> {
        let (score, cell) =
            Root::choose(meter, work_limit, &mut self.position, &mut self.alpha_beta, bias).await?;
        Some(Choice { score, cell: pos_of(cell) })
    }

    /// Finds the shortest win by fours and threes for the side to move. Returns how many of that side's moves
    /// the win takes, and the first of them.
    pub async fn shortest_win(
        &mut self,
        meter: &Meter,
        board: &Board,
        max_moves: u32,
        budget: Work,
    ) -> Option<(u32, Pos)> {
        self.position.set_up(board);
        let (moves, cell) = self
            .threat_search
            .shortest_win(meter, meter.work_limit(budget), &mut self.position, max_moves)
            .await?;
        Some((moves, pos_of(cell)))
    }

    /// Finds the defence that lasts longest, for a side that faces a four or a three and loses to threats
    /// whatever it does. Returns `None` unless every defence is proved to lose.
    pub async fn longest_defence(&mut self, meter: &Meter, board: &Board, budget: Work) -> Option<Pos> {
        let work_limit = meter.work_limit(budget);
        self.position.set_up(board);
        let mut cells: Vec<Cell> = match situation(&self.position) {
            Situation::Decided(score, cell) if score.is_loss() => return Some(pos_of(cell)),
            Situation::Decided(..) | Situation::Free => return None,
            Situation::InCheck(block) => vec![block],
            Situation::Threatened => defences(&self.position).iter().collect(),
        };
        if cells.is_empty() {
            // No move stops the threat, so any of the opponent's strong cells will do.
            cells.extend(self.position.strong_cells(self.position.opponent()).iter());
        }
        let mut ranked = Vec::new();
        for cell in cells {
            self.position.play(cell);
            let win = self
                .threat_search
                .shortest_win(meter, work_limit, &mut self.position, MAX_THREAT_MOVES)
                .await;
            self.position.take_back();
            let (moves_to_lose, _) = win?;
            ranked.push((moves_to_lose, self.position.strength(cell, self.position.opponent()), cell));
        }
        ranked.into_iter().max().map(|(_, _, cell)| pos_of(cell))
    }

    /// The principal variation: the moves that both sides should play, starting with `choice`.
    ///
    /// If the result is proved, the moves run to the winning stone, and the loser holds out as long as it
    /// can. Otherwise they run as far as the transposition table remembers.
    pub async fn principal_variation(&mut self, meter: &Meter, board: &Board, choice: Choice) -> Vec<Pos> {
        let mut line = Vec::new();
        let mut board = board.clone();
        let mut next = Some(choice.cell);
        while let Some(cell) = next
            && let Some(after) = board.after(cell)
        {
            line.push(cell);
            board = after;
            next = if choice.score.is_proved() {
                self.proved_move(meter, &board).await
            } else {
                self.remembered_move(&board)
            };
        }
        line
    }

    /// The best move in a position whose result is proved, or `None` if the proof cannot be found again.
    async fn proved_move(&mut self, meter: &Meter, board: &Board) -> Option<Pos> {
        if let Some(cell) = self.longest_defence(meter, board, VARIATION_BUDGET / 4).await {
            return Some(cell);
        }
        let mut choice = self.think(meter, board, VARIATION_BUDGET).await?;
        if !choice.score.is_proved() {
            // Part of the proof has been overwritten in the table, so it must be searched afresh.
            choice = self.think(meter, board, 20 * VARIATION_BUDGET).await?;
        }
        if choice.score.is_proved() { Some(choice.cell) } else { None }
    }

    fn remembered_move(&mut self, board: &Board) -> Option<Pos> {
        self.position.set_up(board);
        self.alpha_beta.hash_move(&self.position).map(pos_of)
    }

    /// The cells on which `mark` would make two winning threats at once.
    pub fn forks(&mut self, board: &Board, mark: Mark) -> Vec<Pos> {
        self.position.set_up(board);
        let is_fork = |&at: &Pos| self.position.threat(cell_at(at), mark as usize) == Threat::OpenFour;
        board.legal_moves().filter(is_fork).collect()
    }
}
