//! The lock: a small Chips puzzle, with only so many placements.

use super::{Message, Prompt, handle_in_run, move_on, run, run_dialog, run_page};
use crate::logic::chips::{Level, Rung, generate_clued};
use crate::logic::commands::RunBoard;
use crate::logic::expedition::Command;
use crate::logic::search::Search;
use crate::scenes::bench::{Bench, Owner, Response, stock::Stock};
use crate::scenes::chips::unlearnt_clue;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::sound::Sound;
use crate::ui::theme::*;

pub struct Picking {
    /// One of the two.
    making: Option<Search<Level>>,
    bench: Option<Bench>,
}

impl Picking {
    pub fn new(context: &mut Context) -> Option<Picking> {
        let run = run(context)?;
        let Some(lock) = run.lock() else {
            let seed = run.seed_for("lock");
            context.clock.request_frame();
            let making = Search::new(async move |meter| generate_clued(meter, Rung(0), seed).await);
            return Some(Picking { making: Some(making), bench: None });
        };
        let bench =
            Bench::new(Owner::Run(RunBoard::Lock), lock.level.clone(), Stock::of_level(&lock.level), context);
        if lock.is_open() || lock.is_jammed() {
            context.stack.show(Prompt::Result);
        }
        Some(Picking { making: None, bench: Some(bench) })
    }
}

impl Scene for Picking {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let mut page = run_page(words.get(Text::RoomLock), run, words);
        page.help = words.get(Text::ChipsHelp);
        let (Some(bench), Some(lock)) = (&self.bench, run.lock()) else {
            page.status(words.get(Text::MakingPuzzle), context.viewport.body(), BODY);
            return page;
        };
        let leave = if lock.is_open() || lock.is_jammed() {
            words.button(Message::LeaveRoom, Text::GoOn).primary(true)
        } else {
            words.button(Action::show(Prompt::ConfirmGiveUp), Text::GiveUp)
        };
        let more = page.header_button.take();
        page.subtitle = words.format(Text::PicksLeft, &[&lock.picks]);
        let clue_rule = unlearnt_clue(&lock.level, context).map(|kind| words.rule(kind).to_string());
        let advice = clue_rule.unwrap_or_else(|| words.format(Text::TeachLock, &[&lock.picks]));
        bench.lay_out(&mut page, vec![leave], &advice, context);
        page.header_button = more;
        page
    }

    fn dialog(&self, prompt: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match prompt.get()? {
            Prompt::Result => {
                let is_open = run(context)?.lock()?.is_open();
                let [title, text] = if is_open {
                    [Text::LockOpens, Text::LockPrize]
                } else {
                    [Text::LockJams, Text::OnlyPrizeLost]
                };
                let go_on = words.button(Message::LeaveRoom, Text::GoOn).primary(true);
                let dialog = Dialog::new(words.get(title), words.get(text), vec![go_on]);
                Some(dialog.on(self.bench.as_ref()?.layout(context).stock))
            }
            _ => run_dialog(prompt, context),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if input.message() == Some(Message::LeaveRoom) {
            move_on(Command::Leave, context);
            return true;
        }
        let is_jammed =
            |context: &Context| run(context).and_then(|run| run.lock()).is_some_and(|lock| lock.is_jammed());
        let was_jammed = is_jammed(context);
        let response = self.bench.as_mut().map_or(Response::Ignored, |bench| bench.handle(input, context));
        if response == Response::Filled || is_jammed(context) && !was_jammed {
            context.feedback.play(if response == Response::Filled { Sound::Win } else { Sound::Lose });
            context.stack.show(Prompt::Result);
        }
        response != Response::Ignored || handle_in_run(input, context)
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(level) = context.thinking.advance(&mut self.making) {
            move_on(Command::SetLock(Box::new(level)), context);
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.bench.iter().for_each(|bench| bench.draw(context, canvas));
    }
}
