//! The result, and the question before a game is given up.

use super::controls::{Message, Prompt};
use super::modes::Showing;
use super::play::Play;
use crate::logic::gems::Ending;
use crate::scenes::buttons::workshop_button;
use crate::scenes::campaign::Campaign;
use crate::scenes::{Action, Context, Dialog, Route};
use crate::text::Text;

impl Play {
    pub(super) fn dialog_for(&self, prompt: Prompt, showing: Showing) -> Option<Dialog> {
        let context = showing.context;
        match prompt {
            Prompt::Result => Some(self.result(showing.game.ending()?, showing).on(self.board_rect(context))),
            Prompt::Pause => Some(self.mode_page.pause_dialog(showing)?.on(self.board_rect(context))),
            Prompt::ConfirmRestart => {
                let confirm = context.words.button(Message::Restart, Text::Restart);
                let mut lines = vec![context.words.get(Text::RestartWarning).to_string()];
                lines.extend(self.top_scores(context));
                Some(context.words.question(Text::RestartGame, &lines.join("\n"), confirm))
            }
        }
    }

    fn top_scores(&self, context: &Context) -> Option<String> {
        let scores = context.profile().gems.top_scores(self.mode);
        let scores: Vec<String> = scores.map(|score| context.words.number(score)).collect();
        (!scores.is_empty()).then(|| context.words.format(Text::BestScore, &[&scores.join(" · ")]))
    }

    fn result(&self, ending: Ending, showing: Showing) -> Dialog {
        let context = showing.context;
        let words = context.words;
        let mut title = match ending {
            Ending::NoSwaps => Text::DeadBoard,
            Ending::TimeUp => Text::TimeUp,
            Ending::OutOfMoves => Text::OutOfMoves,
            Ending::Won { stars: 3 } if self.mode.day.is_some() => Text::MarkReached,
            Ending::Won { .. } if self.mode.day.is_some() => Text::MarkMissed,
            Ending::Won { .. } => Text::LevelWon,
        };
        let score = if self.is_record(context) { Text::NewBest } else { Text::FinalScore };
        let mut lines = vec![words.format(score, &[&words.number(showing.game.now().score)])];
        let has_rivals = self.mode.stage.is_none() && self.best_before(context) > 0;
        lines.extend(
            self.mode_page.result_detail(showing).or(self.top_scores(context).filter(|_| has_rivals)),
        );

        let won_stage = self.mode.stage.filter(|_| matches!(ending, Ending::Won { .. }));
        let next =
            won_stage.and_then(|stage| context.profile().gems.stars.next(self.mode.definition.stages, stage));
        let again = words.button(Message::Restart, Text::PlayAgain);
        let finale = won_stage.and_then(|stage| Campaign::Quest.finale_button(stage, context));
        let (mut other, mut sequel) = match (finale, next) {
            (Some(finale), _) => (again, finale),
            (None, Some(next)) => {
                let onward = Action::Switch(Route::Gems(self.mode.on(next)));
                (again, words.button(onward, Text::NextLevel).primary(true))
            }
            (None, None) => (words.button(Action::Back, Text::Done), again.primary(true)),
        };
        if let Some(origin) = &self.origin {
            let report = origin.report(Some(showing.game.now().score), &self.prize, context);
            title = report.title.unwrap_or(title);
            lines.extend(report.lines);
            sequel = report.sequel;
        }
        if self.prize.can_craft() {
            other = workshop_button(Action::Switch, context);
        }
        self.prize.dialog(words.get(title), lines, vec![other, sequel], context)
    }
}
