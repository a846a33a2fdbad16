//! The dialogs of a game of Gems: the result, the pause, and the question before a restart.

use super::controls::{Message, Prompt};
use super::modes::Showing;
use super::play::Play;
use crate::logic::gems::Ending;
use crate::scenes::buttons::workshop_button;
use crate::scenes::campaign::Campaign;
use crate::scenes::{Action, Context, Dialog, Route, Target};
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
        if scores.is_empty() {
            return None;
        }
        Some(context.words.format(Text::BestScore, &[&scores.join(" · ")]))
    }

    fn result_title(&self, ending: Ending) -> Text {
        match ending {
            Ending::NoSwaps => Text::DeadBoard,
            Ending::TimeUp => Text::TimeUp,
            Ending::OutOfMoves => Text::OutOfMoves,
            Ending::Won { stars: 3 } if self.mode.day.is_some() => Text::MarkReached,
            Ending::Won { .. } if self.mode.day.is_some() => Text::MarkMissed,
            Ending::Won { .. } => Text::LevelWon,
        }
    }

    /// The score, followed by the mode's own detail or else by the best scores.
    fn result_lines(&self, showing: Showing) -> Vec<String> {
        let context = showing.context;
        let words = context.words;
        let score = if self.is_record(context) { Text::NewBest } else { Text::FinalScore };
        let mut lines = vec![words.format(score, &[&words.number(showing.game.now().score)])];
        let has_earlier_scores = self.mode.stage.is_none() && self.best_before(context) > 0;
        if let Some(detail) = self.mode_page.result_detail(showing) {
            lines.push(detail);
        } else if has_earlier_scores {
            lines.extend(self.top_scores(context));
        }
        lines
    }

    /// The button that leads on from a Quest level that was won: to the finale, or to the next level.
    fn onward_button(&self, ending: Ending, context: &Context) -> Option<Target> {
        if !matches!(ending, Ending::Won { .. }) {
            return None;
        }
        let stage = self.mode.stage?;
        if let Some(finale) = Campaign::Quest.finale_button(stage, context) {
            return Some(finale);
        }
        let next = context.profile().gems.stars.next(self.mode.definition.stages, stage)?;
        let onward = Action::Switch(Route::Gems(self.mode.on(next)));
        Some(context.words.button(onward, Text::NextLevel).primary(true))
    }

    fn result(&self, ending: Ending, showing: Showing) -> Dialog {
        let context = showing.context;
        let words = context.words;
        let mut title = self.result_title(ending);
        let mut lines = self.result_lines(showing);
        let again = words.button(Message::Restart, Text::PlayAgain);
        let (mut secondary, mut primary) = match self.onward_button(ending, context) {
            Some(onward) => (again, onward),
            None => (words.button(Action::Back, Text::Done), again.primary(true)),
        };
        if let Some(origin) = &self.origin {
            let report = origin.report(Some(showing.game.now().score), &self.prize, context);
            title = report.title.unwrap_or(title);
            lines.extend(report.lines);
            primary = report.next_button;
        }
        if self.prize.can_craft() {
            secondary = workshop_button(Action::Switch, context);
        }
        self.prize.dialog(words.get(title), lines, vec![secondary, primary], context)
    }
}
