//! The two players and their tally, above the board.

use macroquad::math::{Rect, vec2};

use super::play::Play;
use super::{rung_of, side_name};
use crate::logic::clamp::Clamped;
use crate::logic::tictactoe::{Arena, Game, Setup, Side};
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::art::{faces, marks, stones};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

impl Play {
    pub(super) fn draw_players(&self, game: &Game, context: &Context, canvas: &mut Canvas) {
        let setup = game.setup;
        let mut row = self.layout(context).players;
        let tally = context.profile().tictactoe.tally(setup);
        let width = 0.41 * row.w - GAP;
        canvas.panel(row);
        let host = row.cut_left(width);
        let guest = row.cut_right(width);
        for (side, rect, wins) in [(Side::Host, host, tally.won), (Side::Guest, guest, tally.lost)] {
            let mark = setup.mark_of(side);
            if self.ending.is_none() && self.board_view.board.to_move() == mark {
                canvas.rounded(rect, 16.0, faded(ACCENT, 0.1));
                canvas.outline(rect, 16.0, 2.5, ACCENT);
            }
            let mut inside = rect.resized(rect.w - 14.0, rect.h);
            let width = (inside.w - 76.0).clamped(14.0, 42.0);
            let badge = if side == Side::Host { inside.cut_left(width) } else { inside.cut_right(width) };
            draw_badge(setup, side, badge, canvas);
            let name = side_name(setup, side, context.words);
            draw_count(name, wins, inside.resized(inside.w + 6.0, inside.h), canvas);
        }
        draw_count(context.words.get(Text::Draws), tally.drawn, row, canvas);
    }
}

/// Draws a side's mark or stone. An opponent from the ladder is drawn as a face, with a small stone beside it.
pub fn draw_badge(setup: Setup, side: Side, rect: Rect, canvas: &mut Canvas) {
    let mark = setup.mark_of(side);
    let mut centre = rect.center();
    let mut size = rect.w;
    if setup.arena == Arena::Small {
        marks::draw(canvas, mark, centre, 1.5 * size, 1.0, marks::colour_of(mark));
        return;
    }
    if side == Side::Guest
        && let Some(rung) = rung_of(setup)
    {
        faces::draw(canvas, rung, centre - vec2(0.06 * size, 0.0), 1.3 * size);
        centre += vec2(0.34, 0.5) * size;
        size *= 0.45;
    }
    canvas.disc(centre, 0.55 * size, BRASS);
    stones::draw(canvas, mark, centre, size);
}

fn draw_count(name: &str, count: u32, rect: Rect, canvas: &mut Canvas) {
    canvas.text(name, Rect { y: rect.y + 9.0, h: 20.0, ..rect }, LABEL.sized(15.0).coloured(QUIET));
    canvas.text(&count.to_string(), Rect { y: rect.bottom() - 39.0, h: 32.0, ..rect }, FIGURE.sized(26.0));
}
