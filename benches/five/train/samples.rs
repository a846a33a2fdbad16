//! Turns the self-play games into positions to learn from.

use crate::five::self_play::TrainingGame;
use gridforge::internals::logic::tictactoe::engine::cells::{Cell, cell_at};
use gridforge::internals::logic::tictactoe::engine::lines::Lines;
use gridforge::internals::logic::tictactoe::engine::network::classes::{CLASSES, classes};
use gridforge::internals::logic::tictactoe::engine::network::weights::{Weights, rows};
use gridforge::internals::logic::tictactoe::engine::position::Position;
use gridforge::internals::logic::tictactoe::engine::score::POINTS_PER_LOGIT;
use gridforge::internals::logic::tictactoe::engine::tactics::{Situation, defences, situation, win_by_fours};
use gridforge::internals::logic::tictactoe::{Board, Outcome, Rules};

/// How much of a position's target is the result of its game. The rest is the search's score, which is steadier.
const RESULT_SHARE: f32 = 0.25;

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

pub struct Sample {
    /// Which of [`Samples::boards`] the game was played on.
    board: usize,
    stones: Vec<u16>,
    /// The moves that answer a threat. Empty if there is no threat, and any move can be made.
    pub defences: Vec<Cell>,
    /// The move that the search chose, or `None` in a lost position.
    pub best: Option<Cell>,
    /// The chance that the side to move wins.
    pub chance: f32,
}

/// An empty cell of a sample, with the row of weights for each of its eight lines.
pub struct CellInput {
    pub cell: Cell,
    pub rows: [usize; 8],
}

/// A board on which positions are set up.
struct Workbench {
    rules: Rules,
    position: Position,
    classes: Vec<u16>,
}

#[derive(Default)]
pub struct Samples {
    /// One for each set of rules.
    boards: Vec<Workbench>,
    pub all: Vec<Sample>,
}

impl Samples {
    /// Adds the positions that the search would estimate. It solves the others without the network.
    pub fn add(&mut self, game: &TrainingGame) {
        let board = self.board_for(game.rules);
        let position = &mut self.boards[board].position;
        let moves: Vec<_> = game.turns.iter().map(|turn| turn.played).collect();
        let outcome = Board::from_moves(game.rules, &moves).unwrap().outcome();
        for (number, turn) in game.turns.iter().enumerate() {
            let defences = match situation(position) {
                Situation::Free => Some(Vec::new()),
                Situation::Threatened if !defences(position).is_empty() => {
                    Some(defences(position).iter().collect())
                }
                _ => None,
            };
            if let (Some(defences), Some(found)) = (defences, turn.found)
                && win_by_fours(position).is_none()
            {
                let result = match outcome {
                    Some(Outcome::Won(winner, _)) => f32::from(winner as usize == position.side),
                    _ => 0.5,
                };
                let searched = sigmoid(found.score.0 as f32 / POINTS_PER_LOGIT);
                self.all.push(Sample {
                    board,
                    stones: moves[..number].iter().map(|&at| cell_at(at) as u16).collect(),
                    defences,
                    best: (!found.score.is_loss()).then(|| cell_at(found.cell)),
                    chance: RESULT_SHARE * result + (1.0 - RESULT_SHARE) * searched,
                });
            }
            position.play(cell_at(turn.played));
        }
        position.take_back_to(0);
    }

    fn board_for(&mut self, rules: Rules) -> usize {
        self.boards.iter().position(|board| board.rules == rules).unwrap_or_else(|| {
            // Only the position's lines and threats are used, so its weights do not matter.
            let position = Position::new(rules, Weights::TRAINED).unwrap();
            let classes = classes(rules, &position.lines.shapes);
            self.boards.push(Workbench { rules, position, classes });
            self.boards.len() - 1
        })
    }

    /// Replaces `inputs` with what the network sees of the sample at `index`.
    pub fn load(&mut self, index: usize, inputs: &mut Vec<CellInput>) {
        let sample = &self.all[index];
        let Workbench { position: Position { lines, .. }, classes, .. } = &mut self.boards[sample.board];
        let stones = sample.stones.iter().enumerate().map(|(number, &cell)| (Cell::from(cell), number % 2));
        stones.clone().for_each(|(cell, side)| lines.put(cell, side));
        let mover = sample.stones.len() % 2;
        inputs.clear();
        inputs.extend(lines.empty_cells().map(|cell| input_of(cell, mover, lines, classes)));
        stones.for_each(|(cell, side)| lines.remove(cell, side));
    }
}

fn input_of(cell: Cell, mover: usize, lines: &Lines, classes: &[u16]) -> CellInput {
    let mut rows = [rows::LINES; 8];
    for direction in 0..4 {
        let class = |side: usize| usize::from(classes[usize::from(lines.keys(cell, direction)[side])]);
        rows[direction] += class(mover);
        rows[4 + direction] += CLASSES + class(mover ^ 1);
    }
    CellInput { cell, rows }
}
