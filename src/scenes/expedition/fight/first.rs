//! The first fight's screen, which leaves out all but the enemy, the board, one line of words and an arrow.

use macroquad::math::Vec2;

use super::Fighting;
use super::layout::Layout;
use crate::logic::expedition::fight::BOARD;
use crate::scenes::{Context, Page};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

impl Fighting {
    pub(super) fn lay_out_first_fight(&self, page: &mut Page, layout: &Layout, context: &Context) {
        let line = match &self.news {
            Some(news) => news,
            None => context.words.get(self.first_fight_line()),
        };
        page.panels.push(layout.status);
        page.status(line, layout.status.inset(4.0), LABEL.sized(18.0));
    }

    fn first_fight_line(&self) -> Text {
        let floor = &self.seen.floor;
        if self.seen.is_won() {
            Text::FirstWon
        } else if !self.seen.charges.is_empty() {
            match self.hand {
                None if self.seen.check_striker(0).is_ok() => Text::FirstStrike,
                Some(hand) if hand.is_laid() => Text::FirstTapAgain,
                _ => Text::FirstAim,
            }
        } else if floor.covered().is_empty() {
            Text::FirstDug
        } else if floor.bare().is_empty() {
            Text::FirstDig
        } else {
            Text::FirstDigOn
        }
    }

    /// Points from the striker to the board, or along the swap that digs the most.
    pub(super) fn draw_first_fight_arrow(&self, layout: &Layout, canvas: &mut Canvas) {
        let board = layout.board;
        if !self.gems.is_idle() || self.hand.is_some() || self.is_decided() {
            return;
        }
        if let Some(button) = layout.strikers.first() {
            let gems = board.span(BOARD).inset(board.pitch / 2.0);
            // The arrow must not cross the words, which are above the striker's button.
            let (from, to) = if button.right() < gems.x {
                let height = button.center().y.min(gems.bottom());
                (Vec2::new(button.right(), height), Vec2::new(gems.center().x, height))
            } else {
                (Vec2::new(gems.center().x, gems.bottom() + board.pitch / 2.0), gems.center())
            };
            draw_arrow(from, to, board.pitch, canvas);
        } else if let Some(swap) = self.best_dig {
            let (from, to) = (board.centre(swap.from), board.centre(swap.to));
            canvas.ring(from, 0.5 * board.pitch, 3.0, WHITE);
            draw_arrow(from, to, board.pitch, canvas);
        }
    }
}

/// Draws a white arrow with a dark edge, which stands out on gems of any colour.
fn draw_arrow(from: Vec2, to: Vec2, pitch: f32, canvas: &mut Canvas) {
    let way = (to - from).normalize_or_zero();
    for (edge, colour) in [(2.0, SHADOW), (0.0, WHITE)] {
        let neck = to - way * (0.3 * pitch + edge);
        let side = way.perp() * (0.2 * pitch + 2.0 * edge);
        canvas.line(from, neck, 0.09 * pitch + 2.0 * edge, colour);
        canvas.polygon([to + way * (0.1 * pitch + 2.0 * edge), neck + side, neck - side], colour);
    }
}
