//! What the review says about the position on the board. Only a win that is proved is called forced.

use super::{Line, Reviewing, ShownLine};
use crate::logic::tictactoe::{Inaccuracy, Lapse, Mark, Tactic};
use crate::scenes::tictactoe::mark_name;
use crate::text::{Text, Words};

/// A position is called even if the lead is below this.
const EVEN_LEAD: f32 = 0.25;

pub struct Remark {
    pub title: String,
    pub text: String,
}

/// The tactic's name, and a sentence that says why it wins.
fn tactic_words(tactic: Tactic) -> (Text, Text) {
    match tactic {
        Tactic::Line => (Text::TacticLine, Text::WhyLine),
        Tactic::OpenFour => (Text::TacticOpenFour, Text::WhyOpenFour),
        Tactic::TwoFours => (Text::TacticTwoFours, Text::WhyFork),
        Tactic::Fork => (Text::TacticFork, Text::WhyFork),
        Tactic::FourAndThree => (Text::TacticFourAndThree, Text::WhyFourAndThree),
        Tactic::TwoThrees => (Text::TacticTwoThrees, Text::WhyTwoThrees),
        Tactic::Fours => (Text::TacticFours, Text::WhyFours),
        Tactic::Threats => (Text::TacticThreats, Text::WhyThreats),
    }
}

/// The title and the reason.
fn inaccuracy_words(inaccuracy: Inaccuracy) -> (Text, Text) {
    match inaccuracy {
        Inaccuracy::WastedThreat => (Text::MoveWastedThreat, Text::WhyWasted),
        Inaccuracy::PassedUpAttack => (Text::MovePassedUpAttack, Text::WhyPassedUp),
        Inaccuracy::AllowedAttack => (Text::MoveAllowedAttack, Text::WhyAttacked),
        Inaccuracy::Slow => (Text::MoveWasSlow, Text::WhySlow),
    }
}

impl Reviewing {
    pub(super) fn remark(&self, words: Words) -> Remark {
        if let Some(line) = &self.line {
            self.remark_on_line(line, words)
        } else if let Some(lapse) = self.lapse() {
            self.remark_on_lapse(lapse, words)
        } else {
            self.remark_on_position(words)
        }
    }

    fn name_of(&self, mark: Mark, words: Words) -> &'static str {
        mark_name(mark, &self.board_view.board, words)
    }

    fn remark_on_line(&self, line: &ShownLine, words: Words) -> Remark {
        let (title, text) = match (line.winner, line.kind) {
            (Some(winner), _) => {
                (words.format(Text::HowItWins, &[&self.name_of(winner, words)]), Text::StepThroughWin)
            }
            (None, Line::Better) => (words.get(Text::BetterLine).into(), Text::StepThroughEstimate),
            (None, Line::Onward) => (words.get(Text::LikelyLine).into(), Text::StepThroughEstimate),
        };
        Remark { title, text: words.get(text).into() }
    }

    fn remark_on_position(&self, words: Words) -> Remark {
        let title = words.format(Text::MoveOf, &[&self.shown, &self.game.moves.len()]);
        let Some(score) = self.review.borrow().score(self.shown) else {
            return Remark { title, text: words.get(Text::Checking).into() };
        };
        let to_move = Mark::after(self.shown);
        let leader = if score.0 > 0 { to_move } else { to_move.other() };
        let text = match self.board_view.board.outcome() {
            Some(_) if score.is_proved() => Text::Wins,
            Some(_) => Text::Drawn,
            None if score.is_proved() => Text::HasForcedWin,
            None if score.lead().abs() < EVEN_LEAD => Text::AboutEven,
            None => Text::IsAhead,
        };
        Remark { title, text: words.format(text, &[&self.name_of(leader, words)]) }
    }

    fn remark_on_lapse(&self, lapse: Lapse, words: Words) -> Remark {
        let opponent = Mark::after(self.shown);
        let mover = self.name_of(opponent.other(), words);
        let is_five_in_a_row = self.game.setup.rules().line == 5;
        let (title, tactic, attacker) = match lapse {
            Lapse::MissedWin(tactic) => (Text::MoveMissed, tactic, opponent.other()),
            Lapse::AllowedWin(Tactic::Line) if is_five_in_a_row => {
                (Text::MoveIgnoredFour, Tactic::Line, opponent)
            }
            Lapse::AllowedWin(Tactic::Line) => (Text::MoveIgnoredThreat, Tactic::Line, opponent),
            Lapse::AllowedWin(Tactic::OpenFour) => (Text::MoveIgnoredThree, Tactic::OpenFour, opponent),
            Lapse::AllowedWin(tactic) => (Text::MoveAllowed, tactic, opponent),
            Lapse::Inaccuracy(inaccuracy) => {
                let (title, reason) = inaccuracy_words(inaccuracy);
                let text = words.format(reason, &[&self.name_of(opponent, words)]);
                return Remark { title: words.format(title, &[&self.shown, &mover]), text };
            }
        };
        let (name, reason) = tactic_words(tactic);
        let reason = words.format(reason, &[&self.name_of(attacker, words)]);
        let about_the_star = if attacker == opponent { Text::StarIsBetter } else { Text::StarWins };
        Remark {
            title: words.format(title, &[&self.shown, &mover, &words.get(name)]),
            text: words.format(about_the_star, &[&reason]),
        }
    }
}
