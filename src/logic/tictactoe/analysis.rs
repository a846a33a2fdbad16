//! The analysis board, on which the player sets up any position and plays both sides.

use super::{Arena, Board, Mark, Setup, Transcript};
use crate::logic::grid::{Grid, Pos};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Takes the moves of a game, and shows this many of them.
    Open(Transcript, usize),
    /// Plays a move for the side to move.
    Play(Pos),
    /// Shows this many more of the moves, or fewer if it is negative.
    Step(i32),
    /// Sets up a stone of this colour, or removes the one that is there.
    Place(Pos, Mark),
    /// Makes it the other side's turn.
    Pass,
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    CellTaken,
    GameOver,
    /// Stones that are set up must not already make a winning line.
    MakesALine,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Only the board and its rules matter here.
    pub setup: Setup,
    /// The stones that are there before the first move, indexed by [`Mark`].
    pub stones: [Vec<Pos>; 2],
    /// The side that makes the first move.
    pub first: Mark,
    pub moves: Vec<Pos>,
    /// How many of the moves are on the board.
    pub shown: usize,
}

impl Default for Analysis {
    fn default() -> Analysis {
        Analysis::empty(Setup { arena: Arena::Large, ..Setup::default() })
    }
}

impl Analysis {
    fn empty(setup: Setup) -> Analysis {
        Analysis { setup, stones: Default::default(), first: Mark::X, moves: Vec::new(), shown: 0 }
    }

    pub fn board(&self) -> Board {
        self.replay(self.shown).unwrap_or_else(|| Board::new(self.setup.rules()))
    }

    /// The board after `count` moves, or `None` if the stones or the moves are against the rules.
    pub fn replay(&self, count: usize) -> Option<Board> {
        let rules = self.setup.rules();
        let mark_at =
            |at| [Mark::X, Mark::O].into_iter().find(|&mark| self.stones[mark as usize].contains(&at));
        let start = Board::set_up(Grid::from_fn(rules.size, rules.size, mark_at), rules, self.first)?;
        self.moves.get(..count)?.iter().try_fold(start, |board, &cell| board.after(cell))
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Open(Transcript { setup, moves }, shown) => {
                *self = Analysis { shown: shown.min(moves.len()), moves, ..Analysis::empty(setup) }
            }
            Command::Play(cell) => self.play(cell)?,
            Command::Step(step) => {
                self.shown = self.shown.saturating_add_signed(step as isize).min(self.moves.len())
            }
            Command::Place(cell, mark) => {
                let mut changed = self.as_set_up();
                if self.board().at(cell) == Some(mark) {
                    changed.stones[mark as usize].retain(|&stone| stone != cell);
                } else {
                    changed.stones[mark.other() as usize].retain(|&stone| stone != cell);
                    changed.stones[mark as usize].push(cell);
                }
                changed.replay(0).ok_or(Refusal::MakesALine)?;
                *self = changed;
            }
            Command::Pass => {
                let changed = Analysis { first: self.board().to_move().other(), ..self.as_set_up() };
                changed.replay(0).ok_or(Refusal::GameOver)?;
                *self = changed;
            }
            Command::Clear => *self = Analysis::empty(self.setup),
        }
        Ok(())
    }

    /// A move that is the next one anyway keeps those after it.
    fn play(&mut self, cell: Pos) -> Result<(), Refusal> {
        let board = self.board();
        if board.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if !board.is_legal(cell) {
            return Err(Refusal::CellTaken);
        }
        if self.moves.get(self.shown) != Some(&cell) {
            self.moves.truncate(self.shown);
            self.moves.push(cell);
        }
        self.shown += 1;
        Ok(())
    }

    /// The position on the board, with all its stones set up and no moves.
    fn as_set_up(&self) -> Analysis {
        let board = self.board();
        let stones = [Mark::X, Mark::O].map(|mark| board.marked(mark).collect());
        Analysis { stones, first: board.to_move(), ..Analysis::empty(self.setup) }
    }
}
