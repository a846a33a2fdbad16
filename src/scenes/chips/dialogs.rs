//! The result, the further choices, and the question before a puzzle is given up.

use super::play::{Action, Play, Sheet};
use super::words;
use crate::logic::chips::{Game, Puzzle, track_of};
use crate::scenes::{Context, Route};
use crate::text::{Text, grouped};
use crate::ui::dialog::Dialog;

impl Play {
    pub(super) fn dialog(&self, sheet: Sheet, game: &Game, context: &Context) -> Dialog<Action> {
        match sheet {
            Sheet::More => self.more(game, context),
            Sheet::Result => self.result(game, context),
            Sheet::ConfirmNewPuzzle => {
                let confirm = context.button(Action::NewPuzzle, Text::NewPuzzle).primary(true);
                context.question(
                    Text::RestartGame,
                    context.text(Text::RestartWarning),
                    Action::Show(None),
                    confirm,
                )
            }
        }
    }

    /// What to offer once the board is full.
    fn sequel(&self, context: &Context) -> (Action, Text) {
        let next_stage = |stage| context.profile().chips.stars.next(track_of(stage), stage);
        match self.puzzle {
            Puzzle::Campaign(stage) => next_stage(stage)
                .map(|next| (Action::Go(Route::Chips(Puzzle::Campaign(next))), Text::NextLevel)),
            Puzzle::Endless(_) => Some((Action::NewPuzzle, Text::NewPuzzle)),
            Puzzle::Daily(_) => Some((Action::CopyResult, Text::CopyResult)),
            Puzzle::Own(_) | Puzzle::Shared(_) => None,
        }
        .unwrap_or((Action::Go(self.parent(context)), Text::Done))
    }

    fn result(&self, game: &Game, context: &Context) -> Dialog<Action> {
        let mut summary = match &self.bench.best {
            Some(best) => format!(
                "{} {} · {}",
                context.text(Text::Score),
                grouped(game.level.score(game.history.now())),
                best.words(context)
            ),
            None => words::hints_used(game, context),
        };
        if matches!(self.puzzle, Puzzle::Daily(_)) {
            summary += &format!(" · {}", words::streak(context));
        }
        let is_first_craft_due = context.profile().workshop.awaits_first_craft()
            && !self.prize.won.is_empty()
            && !matches!(self.puzzle, Puzzle::Daily(_));
        let (sequel, label) = self.sequel(context);
        let other = match self.prize.stars {
            Some(..3) if self.bench.best.is_some() && !is_first_craft_due => {
                context.button(Action::Show(None), Text::KeepTrying)
            }
            _ if sequel == Action::CopyResult && !self.prize.can_craft() => {
                context.button(Action::Go(self.parent(context)), Text::Done)
            }
            _ if !self.prize.won.is_empty() => {
                context.button(Action::Go(Route::Workshop), Text::Workshop).primary(is_first_craft_due)
            }
            _ => context.button(Action::Show(None), Text::Close),
        };
        let lines = vec![summary];
        let buttons = vec![other, context.button(sequel, label).primary(!is_first_craft_due)];
        Dialog {
            anchor: Some(self.bench.layout(context).result),
            ..self.prize.dialog(context.text(Text::BoardFilled), lines, buttons, Action::Show(None), context)
        }
    }

    fn more(&self, game: &Game, context: &Context) -> Dialog<Action> {
        let mut buttons = vec![
            context.button(Action::Restart, Text::Restart).enabled(!game.history.now().is_empty()),
            context.button(Action::Share, words::share_label(context)),
        ];
        match self.puzzle {
            Puzzle::Endless(_) => {
                let action = if game.is_under_way() {
                    Action::Show(Some(Sheet::ConfirmNewPuzzle))
                } else {
                    Action::NewPuzzle
                };
                buttons.push(context.button(action, Text::NewPuzzle));
            }
            Puzzle::Shared(_) | Puzzle::Campaign(_) => {
                buttons.push(context.button(Action::EditCopy, Text::EditCopy))
            }
            Puzzle::Daily(_) | Puzzle::Own(_) => {}
        }
        buttons.push(context.button(Action::Show(None), Text::Close).primary(true));
        Dialog::new(
            words::title(self.puzzle, context),
            words::hints_used(game, context),
            buttons,
            Action::Show(None),
        )
    }
}
