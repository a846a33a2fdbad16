//! The brain's own turns: how much time each may take, and what it plays.

use super::{Brain, Reply, Stone, swap2};
use crate::logic::grid::Grid;
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::{Board, Choice, Mark};
use crate::tool::cell_text;
use crate::tool::running::Runner;
use crate::tool::tictactoe::think;

/// Kept back from each turn for the pipe and a busy machine, in milliseconds.
const SAFETY: i64 = 40;
/// The search is given this share of a turn's time, since it stops a little after its limit.
const SHARE_FOR_SEARCH: f64 = 0.9;
/// A move takes at most the time that is left in the match, divided by this.
const SHARE_OF_MATCH: i64 = 12;

impl Brain {
    /// Takes this turn's share of the time, and returns a runner that keeps to it.
    fn begin_turn(&mut self) -> Runner {
        let allowed = self.turn_limit.min(self.time_left / SHARE_OF_MATCH).saturating_sub(SAFETY).max(0);
        // Some managers name the match's time once and never send what is left, so it is counted here too.
        self.time_left = self.time_left.saturating_sub(allowed);
        Runner::within(SHARE_FOR_SEARCH * allowed as f64 / 1000.0)
    }

    fn take_engine(&mut self) -> Result<Engine, String> {
        self.engine.take().ok_or_else(|| "there is no engine".into())
    }

    /// Searches for our best move.
    fn choose(&mut self) -> Result<Choice, String> {
        self.check_rule()?;
        let rules = self.rules()?;
        // Whichever colour is to move is ours.
        let own = Mark::after(self.stones.len());
        let mut cells = Grid::from_fn(rules.size, rules.size, |_| None);
        for stone in &self.stones {
            cells[stone.at] = Some(if stone.is_own { own } else { own.other() });
        }
        let board = Board::as_given(cells, rules);
        if self.stones.is_empty() {
            return Ok(Choice { score: Default::default(), cell: board.middle() });
        }
        let (engine, choice) = think(self.take_engine()?, board, &mut self.begin_turn());
        self.engine = Some(engine);
        choice.ok_or_else(|| "the board is full".into())
    }

    /// Chooses our move, plays it, and replies with its cell.
    pub(super) fn play(&mut self) -> Reply {
        let at = self.choose()?.cell;
        self.stones.push(Stone { at, is_own: true });
        Ok(Some(cell_text(at)))
    }

    /// Replies with the first three stones of a Swap2 opening. The manager sets up the board again before play.
    pub(super) fn propose_opening(&mut self) -> Reply {
        self.check_rule()?;
        let rules = self.rules()?;
        let mut engine = self.take_engine()?;
        let (engine, stones) = self.begin_turn().run_to_the_limit(async move |meter| {
            let stones = swap2::even_opening(meter, &mut engine, rules).await;
            (engine, stones)
        });
        self.engine = Some(engine);
        Ok(Some(stones.into_iter().map(cell_text).collect::<Vec<_>>().join(" ")))
    }

    /// Takes black if white is behind. Otherwise stays white, and replies with a move.
    pub(super) fn choose_colour(&mut self) -> Reply {
        let Choice { score, cell } = self.choose()?;
        if score.0 < 0 {
            for stone in &mut self.stones {
                stone.is_own = !stone.is_own;
            }
            return Ok(Some("SWAP".into()));
        }
        self.stones.push(Stone { at: cell, is_own: true });
        Ok(Some(cell_text(cell)))
    }
}
