//! Plays a line of moves on the board one stone at a time, until the player takes over and steps through it.

use super::board_view::BoardView;
use crate::logic::grid::Pos;
use crate::logic::tictactoe::Board;
use crate::scenes::Context;
use crate::ui::clock::Span;

const SECONDS_PER_STONE: f32 = 0.7;

pub struct Playback {
    start: Board,
    moves: Vec<Pos>,
    shown: usize,
    /// The wait for the next stone. It is `None` after the last, or once the player steps through by hand.
    wait: Option<Span>,
}

impl Playback {
    pub fn new(start: Board, moves: Vec<Pos>, context: &mut Context) -> Playback {
        Playback { start, moves, shown: 0, wait: Some(context.clock.start(SECONDS_PER_STONE / 2.0)) }
    }

    pub fn shown(&self) -> &[Pos] {
        &self.moves[..self.shown]
    }

    pub fn can_step(&self, step: i32) -> bool {
        self.shown.checked_add_signed(step as isize).is_some_and(|count| count <= self.moves.len())
    }

    pub fn board_view(&self) -> BoardView {
        let board = self.shown().iter().try_fold(self.start.clone(), |board, &at| board.after(at));
        BoardView::new(board.unwrap_or_else(|| self.start.clone()), self.shown().last().copied())
    }

    pub fn step(&mut self, step: i32, board_view: &mut BoardView, context: &mut Context) {
        self.wait = None;
        if self.can_step(step) {
            self.shown = self.shown.saturating_add_signed(step as isize);
            *board_view = self.board_view();
            if step > 0 {
                board_view.animate_last_stone(context);
            }
        }
    }

    pub fn tick(&mut self, board_view: &mut BoardView, context: &mut Context) {
        if self.wait.is_some_and(|wait| context.clock.is_over(wait)) {
            self.step(1, board_view, context);
            if self.can_step(1) {
                self.wait = Some(context.clock.start(SECONDS_PER_STONE));
            }
        }
    }
}
