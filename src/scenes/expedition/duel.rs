//! The duel: a short five-in-a-row problem, in which a wrong move spends a try.

use super::{handle_in_run, move_on, run, run_dialog, run_page, send};
use crate::logic::expedition::{Command, Duel, Stage};
use crate::scenes::tictactoe::Solving;
use crate::scenes::{Action, Context, Dialog, DialogId, Input, Page, Question, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;

pub struct Duelling {
    solving: Solving,
    /// Whether the wrong move on show has been counted.
    has_missed: bool,
}

fn duel(context: &Context) -> Option<&Duel> {
    if let Stage::Duel(duel) = &run(context)?.stage { Some(duel) } else { None }
}

impl Duelling {
    pub fn new(context: &mut Context) -> Option<Duelling> {
        let Duel { problem, moves, .. } = duel(context)?.clone();
        Some(Duelling { solving: Solving::resume(problem, moves, context)?, has_missed: false })
    }

    /// Tells the run what has happened on the board.
    fn record(&mut self, context: &mut Context) {
        let Some(duel) = duel(context) else { return };
        if self.solving.is_refuted() {
            if !std::mem::replace(&mut self.has_missed, true) {
                send(Command::DuelMissed, context);
            }
        } else if self.solving.moves() != duel.moves {
            send(Command::DuelMoves(self.solving.moves().to_vec()), context);
        } else if self.solving.is_solved() && !duel.is_won {
            send(Command::DuelWon, context);
            context.controls.next_focus = Some(Action::LeaveRoom);
        }
    }
}

impl Scene for Duelling {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let (Some(run), Some(duel)) = (run(context), duel(context)) else { return Page::new("", "") };
        let mut page = run_page(words.get(Text::RoomDuel), run, words);
        page.subtitle = words.format(Text::TriesLeft, &[&duel.tries]);
        let mut toolbar = if duel.is_won || duel.tries == 0 {
            vec![words.button(Action::LeaveRoom, Text::GoOn).primary(true)]
        } else {
            vec![words.button(Action::ask(Question::GiveUp), Text::GiveUp)]
        };
        if self.solving.is_refuted() && duel.tries > 0 {
            toolbar.push(words.button(Action::Undo, Text::TryAgain).primary(true));
        }
        let is_narrow = context.viewport.is_landscape() && !context.viewport.is_roomy();
        if is_narrow {
            page.header_button = None;
            toolbar.push(words.more_button());
        }
        let place = page.place;
        self.solving.lay_out(&mut page, toolbar, context);
        Page { place, ..page }
    }

    fn dialog(&self, id: DialogId, context: &Context) -> Option<Dialog> {
        run_dialog(id, context)
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let has_tries = duel(context).is_some_and(|duel| duel.tries > 0);
        match input {
            Input::Chosen(Action::LeaveRoom) => move_on(Command::Leave, context),
            Input::Chosen(Action::Cell(_) | Action::Undo) if has_tries => {
                self.solving.handle(input, context);
                self.has_missed &= self.solving.is_refuted();
                self.record(context);
            }
            _ => return handle_in_run(input, context),
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.solving.tick(context);
        self.record(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.solving.draw(context, canvas);
    }
}
