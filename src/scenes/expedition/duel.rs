//! The duel: a short five-in-a-row problem, in which a wrong move spends a try.

use super::{Message, Prompt, handle_in_run, move_on, run, run_dialog, run_page};
use crate::logic::commands::ProblemKey;
use crate::logic::expedition::{Command, Duel};
use crate::logic::tictactoe::attempt::Event;
use crate::scenes::tictactoe::ProblemView;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;

pub struct Duelling {
    solving: ProblemView,
}

fn duel(context: &Context) -> Option<&Duel> {
    run(context)?.duel()
}

impl Duelling {
    pub fn new(context: &mut Context) -> Option<Duelling> {
        Some(Duelling { solving: ProblemView::open(ProblemKey::Duel, context)? })
    }
}

impl Scene for Duelling {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let (Some(run), Some(duel)) = (run(context), duel(context)) else { return Page::new("", "") };
        let mut page = run_page(words.get(Text::RoomDuel), run, words);
        page.subtitle = words.format(Text::TriesLeft, &[&duel.tries_left()]);
        let mut toolbar = if duel.is_over() {
            vec![words.button(Message::LeaveRoom, Text::GoOn).primary(true)]
        } else {
            vec![words.button(Action::show(Prompt::ConfirmGiveUp), Text::GiveUp)]
        };
        if duel.attempt.refutation().is_some() && !duel.is_over() {
            toolbar.push(self.solving.undo_button(context));
        }
        let is_narrow = context.viewport.is_landscape() && !context.viewport.is_roomy();
        if is_narrow {
            page.header_button = None;
            toolbar.push(words.more_button(Prompt::More));
        }
        let place = page.place;
        self.solving.lay_out(&mut page, toolbar, context);
        Page { place, ..page }
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        run_dialog(prompt, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let is_on = duel(context).is_some_and(|duel| !duel.is_over());
        if input.message() == Some(Message::LeaveRoom) {
            move_on(Command::Leave, context);
            return true;
        }
        is_on && self.solving.handle(input, context) || handle_in_run(input, context)
    }

    fn tick(&mut self, context: &mut Context) {
        if self.solving.tick(context) == Some(Event::Solved) {
            context.controls.next_focus = Some(Message::LeaveRoom.into());
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.solving.draw(context, canvas);
    }
}
