//! The lines of best play that a review can show in place of the game.

use std::mem::take;

use super::Reviewing;
use crate::logic::grid::Pos;
use crate::logic::search::Search;
use crate::logic::tictactoe::{Choice, LineMove, Mark, best_line};
use crate::scenes::Context;
use crate::scenes::tictactoe::playback::Playback;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    /// From the position on the board. After a mistake, this is how it is punished.
    Onward,
    /// From before a mistake, with the move that should have been played.
    Better,
}

pub struct ShownLine {
    pub kind: Line,
    /// The side that is proved to win, if one is.
    pub winner: Option<Mark>,
    pub moves: Vec<LineMove>,
    pub playback: Playback,
}

impl Reviewing {
    /// The number of moves after which a line starts, and its first move. `None` if there is no such line.
    pub(super) fn start_of(&self, line: Line) -> Option<(usize, Choice)> {
        let count = match line {
            Line::Onward => self.shown,
            Line::Better => self.lapse().map(|_| self.shown - 1)?,
        };
        Some((count, self.review.borrow().best(count)?))
    }

    /// Starts the search for the moves of a line. Returns false if there is no such line to show.
    pub(super) fn find_line(&mut self, kind: Line) -> bool {
        let Some((count, choice)) = self.start_of(kind) else { return false };
        let board = self.game.board_after(count);
        let mut engine_cache = take(&mut self.engine_cache);
        self.finding_line = Some(Search::new(async move |meter| {
            let moves = match engine_cache.engine(board.rules()) {
                Some(engine) => best_line(meter, engine, &board, choice).await,
                None => Vec::new(),
            };
            (engine_cache, kind, moves)
        }));
        true
    }

    pub(super) fn show_line(&mut self, kind: Line, moves: Vec<LineMove>, context: &mut Context) {
        let Some((count, Choice { score, .. })) = self.start_of(kind) else { return };
        let leader = if score.is_win() { Mark::after(count) } else { Mark::after(count).other() };
        let cells = moves.iter().map(|next| next.cell).collect();
        let playback = Playback::new(self.game.board_after(count), cells, context);
        self.board_view = playback.board_view();
        self.line = Some(ShownLine { kind, winner: score.is_proved().then_some(leader), moves, playback });
    }

    /// The game as far as the board shows it, with the moves of the line if one is shown.
    pub(super) fn shown_moves(&self) -> Vec<Pos> {
        let Some(line) = &self.line else { return self.game.moves[..self.shown].to_vec() };
        let count = if line.kind == Line::Better { self.shown - 1 } else { self.shown };
        [&self.game.moves[..count], line.playback.shown()].concat()
    }
}
