//! The last runs: each one's core, how it ended and its best strike, with its code to send or to play again.

use macroquad::math::{Rect, vec2};

use super::{copy_code, core_art, sent_run};
use crate::logic::expedition::{Outcome, Record};
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene, SceneMessage, pager};
use crate::text::{Text, Words};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paged::{CardSize, Paged};
use crate::ui::place::Place;
use crate::ui::target::button;
use crate::ui::theme::*;

/// Each holds the index of a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// Opens a record. It also names the dialog that shows it.
    Open(usize),
    CopyCode(usize),
}

impl SceneMessage for Message {}

#[derive(Default)]
pub struct Records {
    page: usize,
}

fn records(context: &Context) -> &[Record] {
    &context.profile().expedition.records
}

fn best_strike(record: &Record, words: Words) -> String {
    record.best_strike.map(|best| words.best_strike(best)).unwrap_or_default()
}

fn picture_of(record: &Record) -> impl Fn(&mut Canvas, Rect) + use<> {
    let kit = record.core.kit();
    move |canvas, rect| core_art::draw(&kit, core_art::lattice_in(kit.sockets, rect), canvas)
}

impl Records {
    fn paged(&self, context: &Context) -> Paged {
        let size = CardSize { least: vec2(270.0, 92.0), growth: 1.3 };
        Paged::new(context.viewport.body(), records(context).len(), size, self.page, false)
    }
}

impl Scene for Records {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let mut page = Page::new(words.get(Text::PastRuns), words.get(Text::Expedition));
        page.place = Place::VAULT;
        let paged = self.paged(context);
        for (index, rect) in paged.cards() {
            let record = &records(context)[index];
            let (outcome, strike, picture) =
                (words.outcome(record), best_strike(record, words), picture_of(record));
            let colour = if record.outcome == Outcome::Won { ACCENT } else { INK };
            let card =
                button(Message::Open(index), format!("{outcome}\n{strike}")).picture(move |canvas, rect| {
                    let mut rest = rect.inset(6.0);
                    picture(canvas, rest.cut_left(rest.h));
                    canvas.text(&outcome, rest.cut_top(0.45 * rest.h), LABEL.coloured(colour).left());
                    canvas.text(&strike, rest, NOTE.left());
                });
            page.add(card.at(rect));
        }
        pager::numbered(&mut page, &paged, context);
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let Some(Message::Open(index)) = prompt.get() else { return sent_run::dialog(prompt, context) };
        let record = records(context).get(index)?;
        let buttons = vec![
            words.button(Message::CopyCode(index), Text::CopyCode),
            words.button(Action::show(sent_run::SentRun(record.setup)), Text::PlayAgain),
            words.close_button().primary(true),
        ];
        let text = format!("{}\n{}", best_strike(record, words), record.setup.to_code());
        let dialog = Dialog::new(words.outcome(record), text, buttons);
        if context.viewport.size.y < 500.0 {
            return Some(dialog);
        }
        Some(dialog.with_art(150.0, picture_of(record)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match (input.message(), input.message()) {
            (Some(pager::Turn(step)), _) => self.page = self.paged(context).turned(step),
            (_, Some(Message::Open(index))) => context.stack.show(Message::Open(index)),
            (_, Some(Message::CopyCode(index))) => copy_code(records(context)[index].setup, context),
            _ => return sent_run::handle(input, context),
        }
        true
    }
}
