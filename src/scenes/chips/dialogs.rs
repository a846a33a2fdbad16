//! The result, the further choices, and the question before a puzzle is given up.

use super::play::Play;
use super::words::{best_time, hints_used, mastery, share_label, title, unpaid_reason};
use crate::logic::chips::{Game, Puzzle, track_of};
use crate::logic::today::Challenge;
use crate::scenes::campaign::Campaign;
use crate::scenes::{Action, Context, Dialog, DialogId, Question, Route, Target, spotlight};
use crate::scenes::{today, workshop};
use crate::text::Text;

impl Play {
    pub(super) fn dialog_for(&self, id: DialogId, game: &Game, context: &Context) -> Option<Dialog> {
        let words = context.words;
        match id {
            DialogId::More => Some(self.more(game, context)),
            DialogId::Result => Some(self.result(game, context)),
            DialogId::Ask(Question::NewGame) => {
                let confirm = words.button(Action::Confirm(Question::NewGame), Text::NewPuzzle);
                Some(words.question(Text::RestartGame, words.get(Text::RestartWarning), confirm))
            }
            DialogId::Ask(Question::Delete) => Some(words.delete_question()),
            _ => None,
        }
    }

    /// What to offer once the board is full.
    fn sequel(&self, context: &Context) -> Target {
        let words = context.words;
        let done = words.button(Action::Back, Text::Done);
        match self.puzzle {
            Puzzle::Campaign(stage) => {
                let next = context.profile().chips.stars.next(track_of(stage), stage);
                let next = next.map(|next| Action::Switch(Route::Chips(Puzzle::Campaign(next))));
                let finale = Campaign::of_chips(stage).finale_button(stage, context);
                finale.or(next.map(|next| words.button(next, Text::NextLevel))).unwrap_or(done)
            }
            Puzzle::Endless(_) => words.button(Action::NewGame, Text::NewPuzzle),
            Puzzle::Daily(day) => today::sequel(day, context),
            Puzzle::Own(_) | Puzzle::Shared(_) => done,
        }
    }

    pub(super) fn result(&self, game: &Game, context: &Context) -> Dialog {
        let words = context.words;
        let is_daily = matches!(self.puzzle, Puzzle::Daily(_));
        let mut summary = mastery(self.puzzle, game, context);
        if let Some(best) = &self.bench.best {
            let score = words.number(game.level.score(game.placed()));
            summary = format!("{} {score} · {}", words.get(Text::Score), best.words(context));
        }
        let mut lines = vec![summary];
        if let Puzzle::Daily(day) = self.puzzle {
            lines.extend(today::result_lines(Challenge::Chips, day, game.milliseconds, context));
        }
        if let Puzzle::Endless(tier) = self.puzzle {
            lines.extend(unpaid_reason(tier, game, context));
        }
        let has_won = !self.prize.won.is_empty();
        let is_first_craft_due = has_won && !is_daily && context.profile().workshop.awaits_first_craft();
        let workshop = workshop::way_in(Action::Switch, context).primary(is_first_craft_due);
        let mut buttons = if self.bench.best.is_some() {
            [words.button(Action::Close, Text::KeepTrying)]
                .into_iter()
                .chain(is_first_craft_due.then_some(workshop))
                .collect()
        } else if is_daily && !self.prize.can_craft() {
            vec![words.button(Action::Back, Text::Done)]
        } else if has_won && context.profile().workshop.is_known() {
            vec![workshop]
        } else {
            vec![words.close_button()]
        };
        buttons.push(self.sequel(context).primary(!is_first_craft_due));
        let columns = buttons.len();
        let title = match self.puzzle {
            Puzzle::Daily(day) => today::title(Text::BoardFilled, day, &self.prize, context),
            _ => Text::BoardFilled,
        };
        let dialog = self.prize.dialog(words.get(title), lines, buttons, context);
        Dialog { columns, ..dialog.on(spotlight::seat(context.viewport)) }
    }

    fn more(&self, game: &Game, context: &Context) -> Dialog {
        let words = context.words;
        let mut buttons = vec![
            words.button(Action::Clear, Text::Restart).enabled(!game.placed().is_empty()),
            words.button(Action::Share, share_label(context)),
            words
                .switch(Action::ShowClock, Text::Clock, context.player.settings().shows_clock)
                .keeping_dialog(),
        ];
        match self.puzzle {
            Puzzle::Endless(_) => {
                let action =
                    if game.is_under_way() { Action::ask(Question::NewGame) } else { Action::NewGame };
                buttons.push(words.button(action, Text::NewPuzzle));
            }
            Puzzle::Shared(_) | Puzzle::Campaign(_) => {
                buttons.push(words.button(Action::EditCopy, Text::EditCopy))
            }
            Puzzle::Daily(_) | Puzzle::Own(_) => {}
        }
        if let Puzzle::Shared(_) = self.puzzle {
            buttons.push(words.button(Action::ask(Question::Delete), Text::Delete));
        }
        buttons.push(words.close_button().primary(true));
        let mut text = hints_used(game, context);
        if let Some(best) = best_time(self.puzzle, context) {
            text += &format!(" · {}", words.format(Text::BestScore, &[&words.duration(best)]));
        }
        Dialog::new(title(self.puzzle, context), text, buttons)
    }
}
