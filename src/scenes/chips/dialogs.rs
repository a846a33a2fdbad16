//! A puzzle's dialogs: the result, the More menu, and the questions before a puzzle is given up or deleted.

use super::play::{Message, Play, Prompt};
use super::words::{best_time, hints_used, share_label, time_and_help, title};
use crate::logic::chips::{Game, Puzzle, track_of};
use crate::scenes::buttons::workshop_button;
use crate::scenes::campaign::Campaign;
use crate::scenes::prize::why_endless_is_unpaid;
use crate::scenes::{Action, Context, Dialog, Route, Target, bench, spotlight};
use crate::text::Text;

impl Play {
    pub(super) fn dialog_for(&self, prompt: Prompt, game: &Game, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match prompt {
            Prompt::More => Some(self.more(game, context)),
            Prompt::Result => Some(self.result(game, context)),
            Prompt::ConfirmNewPuzzle => {
                let confirm = words.button(Message::NewPuzzle, Text::NewPuzzle);
                Some(words.question(Text::RestartGame, words.get(Text::RestartWarning), confirm))
            }
            Prompt::ConfirmDelete => Some(words.delete_question(Message::Delete)),
        }
    }

    /// The button for what to do next once the board is full.
    fn next_button(&self, context: &Context) -> Target {
        let words = context.words;
        let done = words.button(Action::Back, Text::Done);
        match self.puzzle {
            Puzzle::Campaign(stage) => {
                if let Some(finale) = Campaign::of_chips(stage).finale_button(stage, context) {
                    return finale;
                }
                match context.profile().chips.stars.next(track_of(stage), stage) {
                    Some(next) => {
                        words.button(Action::Switch(Route::Chips(Puzzle::Campaign(next))), Text::NextLevel)
                    }
                    None => done,
                }
            }
            Puzzle::Endless(_) => words.button(Message::NewPuzzle, Text::NewPuzzle),
            Puzzle::Daily(_) | Puzzle::Own(_) | Puzzle::Shared(_) => done,
        }
    }

    /// The first line of the result: the score on a level with stats, and otherwise the time.
    fn summary(&self, game: &Game, context: &Context) -> String {
        let words = context.words;
        let Some(best) = &self.bench.best else { return time_and_help(self.puzzle, game, context) };
        let score = words.number(game.level.score(game.placed()));
        format!("{} {score} · {}", words.get(Text::Score), best.words(context))
    }

    pub(super) fn result(&self, game: &Game, context: &Context) -> Dialog {
        let words = context.words;
        let mut title = Text::BoardFilled;
        let mut lines = vec![self.summary(game, context)];
        let mut next_button = self.next_button(context);
        if let Some(origin) = &self.origin {
            let report = origin.report(game.milliseconds, &self.prize, context);
            title = report.title.unwrap_or(title);
            lines.extend(report.lines);
            next_button = report.next_button;
        }
        if let Puzzle::Endless(tier) = self.puzzle {
            lines.extend(why_endless_is_unpaid(tier, game, context));
        }

        let buttons = self.result_buttons(next_button, context);
        let columns = buttons.len();
        let dialog = self.prize.dialog(words.get(title), lines, buttons, context);
        Dialog { columns, ..dialog.on(spotlight::dialog_rect(context.viewport)) }
    }

    fn result_buttons(&self, next_button: Target, context: &Context) -> Vec<Target> {
        let words = context.words;
        // If the puzzle has an origin, the origin's next button stays the primary button even when a first tool
        // can be crafted.
        let is_first_craft_due = self.origin.is_none() && self.prize.makes_first_craft_due(context);
        let workshop = workshop_button(Action::Switch, context).primary(is_first_craft_due);
        let mut buttons = Vec::new();
        if self.bench.best.is_some() {
            buttons.push(words.button(Action::Close, Text::KeepTrying));
            if is_first_craft_due {
                buttons.push(workshop);
            }
        } else if self.origin.is_some() && !self.prize.can_craft() {
            buttons.push(words.button(Action::Back, Text::Done));
        } else if self.prize.is_of_use(context) {
            buttons.push(workshop);
        } else {
            buttons.push(words.close_button());
        }
        buttons.push(next_button.primary(!is_first_craft_due));
        buttons
    }

    fn more(&self, game: &Game, context: &Context) -> Dialog {
        let words = context.words;
        let mut buttons = vec![
            words.button(bench::Message::Clear, Text::Restart).enabled(!game.placed().is_empty()),
            words.button(Message::Share, share_label(context)),
            words
                .switch(Message::ShowClock, Text::Clock, context.player.settings().shows_clock)
                .keeping_dialog(),
        ];
        match self.puzzle {
            Puzzle::Endless(_) => {
                let action = if game.is_under_way() {
                    Action::show(Prompt::ConfirmNewPuzzle)
                } else {
                    Message::NewPuzzle.into()
                };
                buttons.push(words.button(action, Text::NewPuzzle));
            }
            Puzzle::Shared(_) | Puzzle::Campaign(_) => {
                buttons.push(words.button(Message::EditCopy, Text::EditCopy))
            }
            Puzzle::Daily(_) | Puzzle::Own(_) => {}
        }
        if let Puzzle::Shared(_) = self.puzzle {
            buttons.push(words.button(Action::show(Prompt::ConfirmDelete), Text::Delete));
        }
        buttons.push(words.close_button().primary(true));
        let mut text = hints_used(game, context);
        if let Some(best) = best_time(self.puzzle, context) {
            text += &format!(" · {}", words.format(Text::BestScore, &[&words.duration(best)]));
        }
        Dialog::new(title(self.puzzle, &self.origin, context), text, buttons)
    }
}
