//! The cards on which lists show a game or a position: a small picture of the board, and a few lines about it.

use macroquad::math::{Rect, vec2};

use crate::logic::grid::{Bounds, pos};
use crate::logic::tictactoe::{Board, Mark};
use crate::scenes::{Action, Target};
use crate::ui::art::{marks, stones};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice};
use crate::ui::paged::CardSize;
use crate::ui::target::button;
use crate::ui::theme::*;

pub const CARD: CardSize = CardSize { least: vec2(290.0, 88.0), growth: 1.3 };
/// A picture of a large board shows at least this many lines each way.
const MIN_LINES: i32 = 7;

/// The square of the board that holds the stones. At this size, all of a large board would be only specks.
fn part_in_play(board: &Board) -> Bounds {
    let stones = || board.marked(Mark::X).chain(board.marked(Mark::O));
    let first = stones().next().unwrap_or(board.middle());
    let low = stones().fold(first, |low, at| pos(low.x.min(at.x), low.y.min(at.y)));
    let high = stones().fold(first, |high, at| pos(high.x.max(at.x), high.y.max(at.y)));
    let side = ((high.x - low.x).max(high.y - low.y) + 1).max(MIN_LINES).min(board.size());
    let start = |low: i32, high: i32| ((low + high + 1 - side) / 2).clamp(0, board.size() - side);
    Bounds { corner: pos(start(low.x, high.x), start(low.y, high.y)), width: side, height: side }
}

fn draw(board: &Board, rect: Rect, canvas: &mut Canvas) {
    let part = part_in_play(board);
    let bounds = Bounds::sized(part.width, part.height);
    let lattice = Lattice::fit(bounds, rect.inset(3.0), rect.w);
    if board.is_small() {
        canvas.rounded(rect, 6.0, WELL);
    } else {
        stones::wood(canvas, rect, bounds, lattice);
    }
    for at in bounds.cells() {
        let centre = lattice.centre(at);
        match board.at(part.corner + at) {
            Some(mark) if board.is_small() => {
                marks::draw(canvas, mark, centre, lattice.pitch, 1.0, marks::colour_of(mark))
            }
            Some(Mark::X) => canvas.disc(centre, 0.47 * lattice.pitch, SHADOW),
            Some(Mark::O) => canvas.disc(centre, 0.47 * lattice.pitch, WHITE),
            None => {}
        }
    }
}

/// A card with a title, a state and a note. If `is_waiting`, the state is highlighted as something to do.
pub fn card(action: Action, board: Board, lines: [String; 3], is_waiting: bool) -> Target {
    button(action, lines.join("\n")).picture(move |canvas, rect| {
        let mut rest = rect.inset(8.0);
        draw(&board, rest.cut_left(rest.h.min(0.36 * rest.w)).square(), canvas);
        let text = rest.limited(rest.w, 72.0);
        let state = BODY.sized(15.0).coloured(if is_waiting { ACCENT } else { INK });
        for (index, style) in [LABEL, state, NOTE.sized(SMALLEST_TEXT)].into_iter().enumerate() {
            let row = Rect { y: text.y + index as f32 * text.h / 3.0, h: text.h / 3.0, ..text };
            canvas.text(&lines[index], row, style.left());
        }
    })
}
