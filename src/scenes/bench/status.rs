//! The status line under the board, which shows a refusal, a hint or advice.

use macroquad::math::Rect;

use super::{Bench, Complaint};
use crate::scenes::{Context, Page};
use crate::text::Text;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

/// The height that a hint's panel needs for a heading and two lines.
pub const PANEL_HEIGHT: f32 = 68.0;

impl Bench {
    /// Whether the status line is explaining why the last input was refused.
    pub fn has_complaint(&self) -> bool {
        self.refusal.is_some()
    }

    /// Adds the most pressing message to `page`. `advice` is shown when there is nothing else to say.
    pub(super) fn add_status(&self, page: &mut Page, rect: Rect, advice: &str, context: &Context) {
        let words = context.words;
        if let Some(complaint) = self.refusal {
            let reason = match complaint {
                Complaint::Plain(reason) => words.get(reason),
                Complaint::Forbidden(clue) => words.rule(clue.kind()),
            };
            page.status(reason, rect, BODY.coloured(RED));
        } else if let Some((heading, sentence)) = self.hint_words(context) {
            let mut rect = rect.limited(680.0, rect.h);
            if let Some(button) = self.next_rejected_button(context) {
                page.add(
                    button.at(rect.cut_right(MIN_TARGET_SIZE).resized(MIN_TARGET_SIZE, MIN_TARGET_SIZE)),
                );
            }
            add_hint(page, rect, heading, &sentence);
        } else if self.pencil.is_some() {
            page.status(words.get(Text::TeachPencil), rect, BODY.coloured(INK));
        } else if self.is_stuck && !self.placed(context).is_empty() {
            page.status(words.get(Text::NothingFits), rect, BODY.coloured(ORANGE));
        } else if self.level.has_stats()
            && let Some(entry) = self.dragged_or_selected_entry()
        {
            page.status(self.stock.describe(entry, context), rect, BODY.coloured(INK));
        } else if !context.stack.has_popup() {
            page.status(advice, rect, BODY.coloured(QUIET));
        }
    }
}

fn add_hint(page: &mut Page, rect: Rect, heading: &str, sentence: &str) {
    if heading.is_empty() || rect.h < PANEL_HEIGHT {
        page.status(sentence, rect, BODY.coloured(ACCENT));
    } else {
        let inside = rect.resized(rect.w - 20.0, rect.h - 10.0);
        page.panels.push(rect);
        page.label(heading, Rect { h: 22.0, ..inside }, LABEL.coloured(ACCENT).left());
        page.label(
            sentence,
            Rect { y: inside.y + 22.0, h: inside.h - 22.0, ..inside },
            BODY.sized(15.0).left(),
        );
    }
    page.status = [heading, sentence].join("\n").trim().into();
}
