//! How the home screen's cards are drawn.

use macroquad::math::Rect;

use super::games::Entry;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paragraph::Style;
use crate::ui::target::Picture;
use crate::ui::theme::*;

/// Where the parts of a game's card go.
pub struct CardLayout {
    picture: Rect,
    words: Rect,
    pub button: Rect,
}

/// A wide card has its parts side by side. Any other card has them one under another.
fn is_wide(card: Rect) -> bool {
    card.w > 2.0 * card.h
}

pub fn layout(card: Rect) -> CardLayout {
    if is_wide(card) {
        let mut rest = card.inset(if card.h > 84.0 { 10.0 } else { 6.0 });
        let picture = rest.cut_left(rest.h.min(0.24 * rest.w));
        let button = rest.cut_right((0.27 * card.w).min(130.0));
        let button = button.resized(button.w, MIN_TARGET_SIZE);
        CardLayout { picture, words: rest, button }
    } else {
        let mut rest = card.inset(12.0);
        let button = rest.cut_bottom(MIN_TARGET_SIZE);
        let words = rest.cut_bottom(60.0);
        CardLayout { picture: rest, words, button }
    }
}

pub fn draw_game(game: &Entry, name: &str, summary: &str, rect: Rect, canvas: &mut Canvas) {
    let CardLayout { picture, words, .. } = layout(rect);
    (game.picture)(canvas, picture.square());
    let is_upright = !is_wide(rect);
    let heading = HEADING.sized(if is_upright || rect.h > 120.0 { 24.0 } else { 21.0 });
    if is_upright {
        draw_words(name, summary, words, heading, NOTE, canvas);
    } else {
        draw_words(name, summary, words, heading.left(), NOTE.left(), canvas);
    }
}

fn draw_words(name: &str, summary: &str, rect: Rect, heading: Style, note: Style, canvas: &mut Canvas) {
    let summary_height = if note.width(summary) > rect.w { 36.0 } else { 20.0 };
    let top = rect.center().y - (28.0 + summary_height) / 2.0;
    canvas.text(name, Rect { y: top, h: 28.0, ..rect }, heading);
    canvas.text(summary, Rect { y: top + 28.0, h: summary_height, ..rect }, note);
}

/// A wide card that is all one button.
pub struct Strip {
    pub name: String,
    pub summary: String,
    pub picture: Picture,
    /// Whether the card is highlighted, because there is something to do behind it now.
    pub is_highlighted: bool,
}

impl Strip {
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let mut rest = rect.inset(14.0);
        (self.picture)(canvas, rest.cut_left(rest.h + GAP).square());
        let arrow = rest.cut_right(56.0).center();
        canvas.arrow_badge(arrow, 24.0, self.is_highlighted);
        let note = NOTE.sized(15.0).coloured(if self.is_highlighted { ACCENT } else { QUIET });
        draw_words(&self.name, &self.summary, rest, HEADING.left(), note.left(), canvas);
    }
}
