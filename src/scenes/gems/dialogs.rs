//! The pause, the tool box and the result.

use super::play::{Action, Play, Sheet};
use crate::logic::gems::{Clock, Ending, FULL_CHARGE, Mode, QUESTS, Run, Tool};
use crate::scenes::{Context, Route};
use crate::text::{Text, grouped};
use crate::ui::dialog::Dialog;
use crate::ui::page::{Look, button};

const CLOSE: Action = Action::Show(None);

impl Play {
    pub(super) fn dialog(&self, sheet: Sheet, context: &Context) -> Option<Dialog<Action>> {
        Some(match sheet {
            Sheet::Paused => self.pause(context),
            Sheet::Tools => self.tool_box(self.game.run()?, context),
            Sheet::Result => self.result(self.game.ending()?, context),
            Sheet::ConfirmNewGame => {
                let confirm = context.button(Action::NewGame, Text::Restart).primary(true);
                let lines: Vec<String> = [context.text(Text::RestartWarning).into()]
                    .into_iter()
                    .chain(self.top_scores(context))
                    .collect();
                context.question(Text::RestartGame, &lines.join("\n"), CLOSE, confirm)
            }
        })
    }

    fn pause(&self, context: &Context) -> Dialog<Action> {
        let (title, text, buttons) = if self.game.clock() == Some(Clock::START) {
            (Text::Blitz, Text::BlitzAbout, vec![context.button(CLOSE, Text::Start).key('p').primary(true)])
        } else {
            (
                Text::Paused,
                Text::ClockStopped,
                vec![
                    context.button(Action::NewGame, Text::Restart),
                    context.button(CLOSE, Text::Continue).key('p').primary(true),
                ],
            )
        };
        Dialog {
            anchor: Some(self.board_rect(context)),
            ..Dialog::new(context.text(title), context.text(text), buttons, Action::Go(self.parent()))
        }
    }

    fn tool_box(&self, run: &Run, context: &Context) -> Dialog<Action> {
        let (loadout, close) = (&run.loadout, context.button(CLOSE, Text::Close).key('t'));
        if loadout.tools.is_empty() {
            let buttons =
                vec![context.button(Action::Go(Route::Workshop), Text::Workshop), close.primary(true)];
            return Dialog::new(context.text(Text::Tools), context.text(Text::NoToolsYet), buttons, CLOSE);
        }
        let card = |&tool: &Tool| {
            let label = format!("{}\n{}", context.language().tool(tool), context.language().tool_use(tool));
            button(Action::Take(tool), label).look(Look::Slot).enabled(self.game.can_use(tool))
        };
        let effects = [
            (Text::PowerEffect, loadout.score_percent),
            (Text::StaminaEffect, loadout.extra_moves),
            (Text::ChargeEffect, loadout.charge_percent),
        ];
        let text = format!(
            "{}\n{}",
            context.text(Text::ToolsAbout),
            effects.map(|(effect, amount)| context.format(effect, &[&amount])).join(" · ")
        );
        let title = format!("{} {} / {FULL_CHARGE}", context.text(Text::Charge), run.charge_points());
        let buttons = loadout.tools.iter().map(card).chain([close]).collect();
        Dialog {
            columns: if context.viewport.is_landscape() { 3 } else { 2 },
            ..Dialog::new(title, text, buttons, CLOSE)
        }
    }

    fn top_scores(&self, context: &Context) -> Option<String> {
        let scores: Vec<String> = context.profile().gems.top_scores(self.mode).map(grouped).collect();
        (!scores.is_empty()).then(|| context.format(Text::BestScore, &[&scores.join(" · ")]))
    }

    fn result(&self, ending: Ending, context: &Context) -> Dialog<Action> {
        let title = match ending {
            Ending::NoSwaps => Text::DeadBoard,
            Ending::TimeUp => Text::TimeUp,
            Ending::OutOfMoves => Text::OutOfMoves,
            Ending::Won { .. } => Text::LevelWon,
        };
        let score = context.format(
            if self.is_record(context) { Text::NewBest } else { Text::FinalScore },
            &[&grouped(self.game.table().score)],
        );
        let next = match (self.mode, ending) {
            (Mode::Quest(stage), Ending::Won { .. }) => context.profile().gems.stars.next(QUESTS, stage),
            _ => None,
        };
        let again = context.button(Action::NewGame, Text::PlayAgain);
        let mut buttons = match next {
            Some(next) => vec![
                again,
                context.button(Action::Go(Route::Gems(Mode::Quest(next))), Text::NextLevel).primary(true),
            ],
            None => vec![context.button(Action::Go(self.parent()), Text::Done), again.primary(true)],
        };
        if self.prize.can_craft() {
            buttons[0] = context.button(Action::Go(Route::Workshop), Text::Workshop);
        }
        let detail = match self.game.run() {
            Some(run) => (run.moves_left > 0)
                .then(|| context.format(Text::MoveBonus, &[&run.moves_left, &grouped(run.bonus())])),
            None => self.top_scores(context).filter(|_| self.best_before(context) > 0),
        };
        let lines = [score].into_iter().chain(detail).collect();
        Dialog {
            anchor: Some(self.board_rect(context)),
            ..self.prize.dialog(context.text(title), lines, buttons, CLOSE, context)
        }
    }
}
