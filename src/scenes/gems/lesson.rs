//! A speech bubble that explains the first special gem or hazard of each kind. The bubble covers other gems, so
//! it is dismissed as soon as the player touches the board.

use macroquad::math::{Vec2, vec2};

use super::playback::{PieceId, Playback};
use crate::logic::gems::{Board, Cell, Special};
use crate::scenes::{Action, Context, Input};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, Lattice, around};
use crate::ui::theme::*;

pub struct Lesson {
    pub text: Text,
    piece: PieceId,
}

/// The lesson for a kind of cell, and the id under which the save remembers that it has been shown.
fn lesson_for(cell: Cell) -> Option<(&'static str, Text)> {
    match cell {
        Cell::Gem(_, Some(Special::Row | Special::Column)) => Some(("arrow", Text::TeachArrow)),
        Cell::Gem(_, Some(Special::Bomb)) => Some(("bomb", Text::TeachBomb)),
        Cell::Prism => Some(("prism", Text::TeachPrism)),
        Cell::Slag => Some(("slag", Text::NameSlag)),
        Cell::Chained(_) => Some(("chain", Text::NameChain)),
        Cell::Fuse(..) => Some(("fuse", Text::NameFuse)),
        _ => None,
    }
}

impl Lesson {
    /// Finds a special gem or a hazard on `board` that has never been explained, and marks its kind as taught.
    pub fn find(board: &Board, playback: &Playback, context: &mut Context) -> Option<Lesson> {
        for (at, cell) in board.cells.iter() {
            if let Some((id, text)) = lesson_for(cell)
                && let Some(piece) = playback.piece_for(at)
                && context.player.mark_taught(id)
            {
                return Some(Lesson { text, piece });
            }
        }
        None
    }

    /// A lesson ends when its piece is cleared, or when the player touches a board that is at rest. A touch
    /// while gems are falling does not count, because the bubble has not been drawn yet.
    pub fn is_dismissed_by(&self, input: Input, playback: &Playback) -> bool {
        let is_on_board = matches!(input, Input::Chosen(Action::Cell(_)) | Input::Drag(Action::Cell(_), _));
        let is_piece_gone = playback.cell_of(self.piece).is_none();
        (is_on_board && playback.is_idle()) || is_piece_gone
    }

    pub fn draw(&self, playback: &Playback, lattice: Lattice, context: &Context, canvas: &mut Canvas) {
        let Some(pose) = playback.pose(self.piece, &context.clock).filter(|pose| pose.size > 0.9) else {
            return;
        };
        let gem = lattice.origin + pose.at * lattice.pitch;
        let side = if pose.at.y < 1.0 { Vec2::Y } else { -Vec2::Y };
        let style = LABEL.sized(15.0).coloured(SHADOW);
        let text = context.words.get(self.text);
        let room = context.viewport.content();
        let tip = gem + side * 0.42 * lattice.pitch;
        let mut bubble = around(tip + side * 23.0, (style.width(text) + 20.0).min(room.w), 30.0);
        bubble.x = bubble.x.min(room.right() - bubble.w).max(room.x);
        canvas.ring(gem, 0.56 * lattice.pitch, 2.5, ACCENT);
        canvas.rounded(bubble.inset(-2.0), RADIUS, SHADOW);
        canvas.rounded(bubble, RADIUS - 2.0, GILT[0]);
        let base = tip + side * 10.0;
        canvas.polygon([tip, base + vec2(8.0, 0.0), base - vec2(8.0, 0.0)], GILT[0]);
        canvas.text(text, bubble.resized(bubble.w - 8.0, bubble.h), style);
    }
}
