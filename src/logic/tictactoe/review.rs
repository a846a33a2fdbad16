//! Reviews a game, to find who was ahead after each move and which moves were mistakes.

use std::cell::RefCell;

use super::engine::Engine;
use super::lapse::{self, Band, Lapse, Mistake};
use super::{Board, Choice, Ending, Game, Mark, Outcome, Rules, Score, Side, Value, analyse};
use crate::logic::grid::Pos;
use crate::logic::search::{Meter, Work};

/// The budget for each position. It lets a slow phone review forty moves in a few seconds.
const BUDGET: Work = 100_000;
/// A line whose result is not proved is shown for at most this many moves. The search knows little beyond them.
const MAX_ESTIMATED_MOVES: usize = 7;
/// A move that loses this much of the lead is an [`Lapse::Inaccuracy`]. The lead runs from -1 to 1.
const INACCURACY: f32 = 0.3;

/// What the engine makes of one position.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Evaluation {
    /// The score for the side to move.
    score: Score,
    /// The best move, or `None` if the game is over.
    best: Option<Pos>,
}

/// The evaluations of a game's positions, which are filled in from the end of the game backwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Indexed by the number of moves made. A position is `None` until it has been evaluated.
    positions: Vec<Option<Evaluation>>,
    /// Indexed by the number of the move, counting from 0.
    mistakes: Vec<Option<Mistake>>,
}

impl Review {
    pub fn new(game: &Game) -> Review {
        Review { positions: vec![None; game.moves.len() + 1], mistakes: vec![None; game.moves.len()] }
    }

    /// The share of the positions that have been evaluated, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.positions.iter().flatten().count() as f32 / self.positions.len() as f32
    }

    /// The score for the side to move after `count` moves.
    pub fn score(&self, count: usize) -> Option<Score> {
        Some(self.evaluation(count)?.score)
    }

    fn evaluation(&self, count: usize) -> Option<Evaluation> {
        self.positions.get(count).copied().flatten()
    }

    /// The best move after `count` moves.
    pub fn best(&self, count: usize) -> Option<Choice> {
        let Evaluation { score, best } = self.evaluation(count)?;
        Some(Choice { score, cell: best? })
    }

    /// How far ahead `mark` is after `count` moves, from -1 to 1.
    pub fn lead_of(&self, mark: Mark, count: usize) -> Option<f32> {
        let lead = self.score(count)?.lead();
        Some(if mark == Mark::after(count) { lead } else { -lead })
    }

    /// How much of the mover's lead was lost by the move with this number, counting from 0.
    fn cost(&self, number: usize) -> Option<f32> {
        let lead_before = self.score(number)?.lead();
        let lead_after = -self.score(number + 1)?.lead();
        Some(lead_before - lead_after)
    }

    pub fn mistake(&self, number: usize) -> Option<&Mistake> {
        self.mistakes.get(number)?.as_ref()
    }

    pub fn lapse(&self, number: usize) -> Option<Lapse> {
        Some(self.mistake(number)?.lapse)
    }

    /// Works out what was wrong with a move, if anything was. No player chose the moves of a dealt opening.
    fn find_mistake(&self, engine: &mut Engine, game: &Game, number: usize) -> Option<Mistake> {
        let played = *game.moves.get(number)?;
        let best = self.best(number)?;
        if number < game.dealt || best.cell == played {
            return None;
        }
        let score_after = self.score(number + 1)?.before();
        let reply = self.best(number + 1);
        if best.score.is_win() && !score_after.is_win() {
            Some(lapse::missed_win(engine, &game.board_after(number), best))
        } else if score_after.is_loss() && !best.score.is_loss() {
            Some(lapse::allowed_win(engine, &game.board_after(number + 1), reply?))
        } else if self.cost(number)? >= INACCURACY && !score_after.is_proved() {
            Some(lapse::inaccuracy(
                engine,
                &game.board_after(number),
                played,
                best.cell,
                reply.map(|reply| reply.cell),
            ))
        } else {
            None
        }
    }

    /// The number of the move that was the costliest lapse, or the latest if several cost the same. Against
    /// the computer only the player's moves count, and between two people only the loser's, if there is one.
    pub fn key_move(&self, game: &Game) -> Option<usize> {
        let ending = game.ending();
        let matters = |side: Side| match ending {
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

/// Keeps one engine for a whole review. The engine's tables then still hold the proofs that the review found
/// when the player asks to see a winning line.
#[derive(Default)]
pub struct EngineCache {
    rules: Option<Rules>,
    engine: Option<Box<Engine>>,
}

impl EngineCache {
    /// The engine for these rules, which is made on first use. Returns `None` if lines are too long for one.
    pub fn engine(&mut self, rules: Rules) -> Option<&mut Engine> {
        if self.rules != Some(rules) {
            self.rules = Some(rules);
            self.engine = Engine::new(rules).map(Box::new);
        }
        self.engine.as_deref_mut()
    }
}

/// Evaluates every position of `game`, and writes each into `review` as soon as it is done. It works
/// backwards, so that each search can use what was proved about the positions that follow.
pub async fn review_game(
    meter: &Meter,
    engine_cache: &mut EngineCache,
    game: &Game,
    review: &RefCell<Review>,
) {
    let Some(engine) = engine_cache.engine(game.setup.rules()) else { return };
    meter.pause().await;
    for count in (0..=game.moves.len()).rev() {
        let board = game.board_after(count);
        let mut found = evaluate(meter, engine, &board, BUDGET).await;
        let later = review.borrow().evaluation(count + 1);
        if let Some(mut later) = later {
            if found.score.is_win() && !later.score.is_proved() {
                // Before a win is called missed, look harder at the move that was made.
                later = evaluate(meter, engine, &game.board_after(count + 1), 4 * BUDGET).await;
                review.borrow_mut().positions[count + 1] = Some(later);
            }
            if found.best == Some(game.moves[count]) && later.score.is_win() && !found.score.is_loss() {
                // The search has chosen a move that is known to lose, so it must look for another.
                let taken = [game.moves[count]];
                let other = engine.think_without(meter, &board, BUDGET, &taken).await;
                found = match other {
                    Some(other) => Evaluation { score: other.score, best: Some(other.cell) },
                    None => Evaluation { score: later.score.before(), ..found },
                };
            }
            found = reconcile(found, game.moves[count], later.score.before());
        }
        let mut review = review.borrow_mut();
        review.positions[count] = Some(found);
        // The next position may have been looked at again, which can change the verdict on its move too.
        for number in (count..count + 2).filter(|&number| number < game.moves.len()) {
            review.mistakes[number] = review.find_mistake(engine, game, number);
        }
    }
}

/// One move of a line, with the threats that it makes.
#[derive(Clone, Debug, PartialEq)]
pub struct LineMove {
    pub cell: Pos,
    pub threats: Vec<Band>,
}

/// The best play of both sides on `board`, starting with `first`.
pub async fn best_line(meter: &Meter, engine: &mut Engine, board: &Board, first: Choice) -> Vec<LineMove> {
    let mut board = board.clone();
    let mut cells = vec![first.cell];
    if first.score.is_proved() {
        cells = engine.principal_variation(meter, &board, first).await;
    }
    let mut line = Vec::new();
    while let Some(&cell) = cells.get(line.len()) {
        let Some(after) = board.clone().after(cell) else { break };
        let threats =
            if after.outcome().is_some() { Vec::new() } else { lapse::threats_of(engine, &board, cell) };
        line.push(LineMove { cell, threats });
        board = after;
        // An estimated line is searched move by move, because the tables remember only its start.
        if !first.score.is_proved() && line.len() < MAX_ESTIMATED_MOVES {
            cells.extend(engine.think(meter, &board, BUDGET).await.map(|choice| choice.cell));
        }
    }
    line
}

/// Corrects a position's evaluation with the score of the move that was played. That score comes from the
/// search of the next position, which saw further along that move.
fn reconcile(found: Evaluation, played: Pos, played_score: Score) -> Evaluation {
    // A proof needs no correction, and one losing move does not prove that every move loses.
    let may_correct = !found.score.is_proved() && !played_score.is_loss();
    if may_correct && (found.best == Some(played) || played_score > found.score) {
        Evaluation { score: played_score, best: Some(played) }
    } else {
        found
    }
}

async fn evaluate(meter: &Meter, engine: &mut Engine, board: &Board, budget: Work) -> Evaluation {
    match board.outcome() {
        Some(Outcome::Won(..)) => return Evaluation { score: -Score::win_in(0), best: None },
        Some(Outcome::Drawn) => return Evaluation { score: Score(0), best: None },
        // The engine proves only wins and losses, so a draw on 3x3 comes from perfect play.
        None if board.is_small() => {
            let best = analyse(board).into_iter().max_by_key(|&(_, value)| value);
            if let Some((cell, Value::Draw)) = best {
                return Evaluation { score: Score(0), best: Some(cell) };
            }
        }
        None => {}
    }
    match engine.think(meter, board, budget).await {
        Some(choice) => Evaluation { score: choice.score, best: Some(choice.cell) },
        None => Evaluation { score: Score(0), best: None },
    }
}
