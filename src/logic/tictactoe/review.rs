//! Going over a game: who was ahead after each move, and which moves gave something away.

use std::cell::RefCell;

use super::engine::Engine;
use super::{Board, Choice, Ending, Game, Mark, Outcome, Rules, Score, Side, Value, analyse};
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};

/// For each position: some 25 ms natively.
const BUDGET: Work = 400_000;
/// A move that loses this much of the lead, which runs from -1 to 1, is worth a remark.
const SLIP: f32 = 0.3;

/// What a move gave away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lapse {
    /// There was a forced win, and after the move none is found.
    MissedWin,
    /// After it the other side has a forced win, and before it none is found.
    AllowedWin,
    /// The estimate fell, and nothing is proved.
    Slip,
}

/// It fills in from the end of the game backwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// By the number of moves made: the score for the side to move, and the best move.
    positions: Vec<Option<(Score, Option<Pos>)>>,
    dealt: usize,
}

impl Review {
    pub fn new(game: &Game) -> Review {
        Review { positions: vec![None; game.moves.len() + 1], dealt: game.dealt }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.positions.iter().flatten().count() as f32 / self.positions.len() as f32
    }

    /// For the side to move after `count` moves.
    pub fn score(&self, count: usize) -> Option<Score> {
        self.positions.get(count)?.map(|(score, _)| score)
    }

    pub fn best(&self, count: usize) -> Option<Choice> {
        let (score, best) = (*self.positions.get(count)?)?;
        Some(Choice { score, cell: best? })
    }

    /// From -1 to 1, after `count` moves.
    pub fn lead_of(&self, mark: Mark, count: usize) -> Option<f32> {
        let lead = self.score(count)?.lead();
        Some(if mark == Mark::after(count) { lead } else { -lead })
    }

    /// How much of the mover's lead the move with this number, from 0, lost.
    fn cost(&self, number: usize) -> Option<f32> {
        Some(self.score(number)?.lead() + self.score(number + 1)?.lead())
    }

    pub fn lapse(&self, number: usize) -> Option<Lapse> {
        let before = self.score(number).filter(|_| number >= self.dealt)?;
        let after = self.score(number + 1)?.before();
        if before.is_win() && !after.is_win() {
            Some(Lapse::MissedWin)
        } else if after.is_loss() && !before.is_loss() {
            Some(Lapse::AllowedWin)
        } else {
            (self.cost(number)? >= SLIP).then_some(Lapse::Slip)
        }
    }

    /// The number of the costliest lapse, and the latest of equals: the player's against the computer, and
    /// otherwise the loser's.
    pub fn key_move(&self, game: &Game) -> Option<usize> {
        let matters = |side: Side| match game.ending() {
            _ if game.setup.against_computer => side == Side::Host,
            Some(Ending::Won(winner)) => side != winner,
            _ => true,
        };
        let numbers =
            (0..game.moves.len()).filter(|&number| matters(game.setup.side_of(Mark::after(number))));
        let lapses = numbers.filter(|&number| self.lapse(number).is_some());
        lapses.max_by_key(|&number| self.cost(number).map(|cost| (100.0 * cost) as i32))
    }
}

/// Holds an engine from its first use, so that what a review has proved serves the lines that it shows.
#[derive(Default)]
pub struct Mind {
    rules: Option<Rules>,
    engine: Option<Box<Engine>>,
}

impl Mind {
    /// `None` where lines are too long for an engine.
    pub fn engine(&mut self, rules: Rules) -> Option<&mut Engine> {
        if self.rules.replace(rules) != Some(rules) {
            self.engine = Engine::new(rules).map(Box::new);
        }
        self.engine.as_deref_mut()
    }
}

/// Writes each position into `review` as it is done. Going backwards, each search starts from what the
/// later ones have proved.
pub async fn go_over(meter: &Meter, mind: &mut Mind, game: &Game, review: &RefCell<Review>) {
    let Some(engine) = mind.engine(game.setup.rules()) else { return };
    for count in (0..=game.moves.len()).rev() {
        let board = game.board_after(count);
        let mut found = judge(meter, engine, &board, BUDGET).await;
        let later = review.borrow().positions.get(count + 1).copied().flatten();
        if let Some(mut later) = later {
            if found.0.is_win() && !later.0.is_proved() {
                // Before a win is called missed, look harder at the move that was made.
                later = judge(meter, engine, &game.board_after(count + 1), 4 * BUDGET).await;
                review.borrow_mut().positions[count + 1] = Some(later);
            }
            found = reconcile(found, game.moves[count], later.0.before());
        }
        review.borrow_mut().positions[count] = Some(found);
    }
}

/// The search of the next position saw further than this one's did along the move that was played.
fn reconcile(found: (Score, Option<Pos>), played: Pos, played_score: Score) -> (Score, Option<Pos>) {
    let (score, best) = found;
    // That one move loses does not prove that all do.
    let knows_better = !score.is_proved() && !played_score.is_loss();
    if knows_better && (best == Some(played) || played_score > score) {
        (played_score, Some(played))
    } else {
        found
    }
}

async fn judge(meter: &Meter, engine: &mut Engine, board: &Board, budget: Work) -> (Score, Option<Pos>) {
    match board.outcome() {
        Some(Outcome::Won(..)) => return (-Score::win_in(0), None),
        Some(Outcome::Drawn) => return (Score(0), None),
        None if board.is_small() => {
            let best = analyse(board).into_iter().max_by_key(|&(_, value)| value);
            if let Some((cell, Value::Draw)) = best {
                return (Score(0), Some(cell));
            }
        }
        None => {}
    }
    let choice = engine.think(meter, board, budget).await;
    (choice.map_or(Score(0), |choice| choice.score), choice.map(|choice| choice.cell))
}
