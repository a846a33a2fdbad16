//! The line under the board.

use macroquad::math::Rect;

use super::{Bench, Complaint};
use crate::scenes::{Context, Page};
use crate::text::Text;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

/// Room for a heading and two lines.
pub const PANEL_HEIGHT: f32 = 68.0;

impl Bench {
    /// Whether the line says why the last input came to nothing.
    pub fn has_complaint(&self) -> bool {
        self.refusal.is_some()
    }

    /// `advice` is shown when there is nothing more pressing to say.
    pub(super) fn add_status(&self, page: &mut Page, rect: Rect, advice: &str, context: &Context) {
        let words = context.words;
        let described = self.entry_in_hand().filter(|_| self.best.is_some());
        let (text, colour) = match (self.refusal, self.hint_words(context), described) {
            (Some(Complaint::Plain(reason)), ..) => (words.get(reason).into(), RED),
            (Some(Complaint::Forbidden(clue)), ..) => (words.rule(clue.kind()).into(), RED),
            (_, Some((heading, sentence)), _) => {
                let mut rect = rect.limited(680.0, rect.h);
                if let Some(button) = self.next_way_button(context) {
                    page.add(button.at(rect.cut_right(TOUCH).resized(TOUCH, TOUCH)));
                }
                return add_hint(page, rect, heading, &sentence);
            }
            _ if self.pencil.is_some() => (words.get(Text::TeachPencil).into(), INK),
            _ if self.is_stuck && !self.placed(context).is_empty() => {
                (words.get(Text::NothingFits).into(), ORANGE)
            }
            (.., Some(entry)) => (self.stock.describe(entry, context), INK),
            _ if context.stack.has_popup() => return,
            _ => (advice.into(), QUIET),
        };
        page.status(text, rect, BODY.coloured(colour));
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
