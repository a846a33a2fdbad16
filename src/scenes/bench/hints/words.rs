//! What a hint says, and its button.

use crate::logic::chips::reason::{Flaw, Step, Subject};
use crate::logic::chips::{Aim, Detail, Mistake, Verdict, Why};
use crate::scenes::bench::{Bench, Message};
use crate::scenes::{Context, Target};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::target::{Caption, button};

impl Bench {
    fn next_costs_a_star(&self, context: &Context) -> bool {
        let game = self.owner.game(context.profile());
        self.next_detail().is_some() && game.is_some_and(|game| game.next_hint_costs_a_star())
    }

    pub(in crate::scenes::bench) fn hint_button(&self, context: &Context) -> Target {
        let hint = &self.hint;
        let label = if hint.search.is_some() {
            Text::Stop
        } else if !hint.wrong().is_empty() {
            Text::TakeBack
        } else if self.next_costs_a_star(context) {
            Text::CostsAStar
        } else {
            match self.next_detail() {
                Some(Detail::Why) => Text::AskWhy,
                Some(Detail::Placement) => Text::AskToShow,
                Some(_) => Text::Hint,
                None => Text::Check,
            }
        };
        let icon = if label == Text::TakeBack { Icon::Rewind } else { Icon::Hint };
        let is_spent = hint.verdict.is_some() && self.next_detail().is_none() && hint.wrong().is_empty();
        let target = button(Message::Hint, context.words.get(label)).key('h');
        // A narrow toolbar shows a button's icon instead of its label, so a button that states a price gets
        // none.
        let target = if label == Text::CostsAStar { target } else { target.icon(icon) };
        target.primary(hint.verdict.is_some()).enabled(!is_spent)
    }

    /// The button that steps through the rejected placements, if there are several.
    pub(in crate::scenes::bench) fn next_rejected_button(&self, context: &Context) -> Option<Target> {
        let count = self.hint.rejected_placements().len();
        if count <= 1 {
            return None;
        }
        let button = button(Message::NextRejected, format!("{}/{count}", self.hint.rejected_index + 1))
            .about(context.words.get(Text::NextWay))
            .icon(Icon::Right)
            .key('w')
            .repeatable();
        Some(Target { caption: Caption::Below, ..button })
    }

    /// What the hint says: a heading, which may be empty, and a sentence.
    pub(in crate::scenes::bench) fn hint_words(&self, context: &Context) -> Option<(&'static str, String)> {
        let words = context.words;
        let plain = |text| ("", words.get(text).to_string());
        let Some(verdict) = &self.hint.verdict else {
            return if self.hint.search.is_some() { Some(plain(Text::Searching)) } else { None };
        };
        let (heading, mut sentence) = match (verdict, self.hint.detail) {
            (Verdict::Full, _) => plain(Text::HintIsBest),
            (Verdict::Impossible, _) => plain(Text::HintImpossible),
            (Verdict::Unknown, _) => plain(Text::HintUnknown),
            (
                Verdict::DeadEnd(Mistake { why: Why::ShortOfBest(_) | Why::ShortTogether(_), .. }),
                Detail::Solvable,
            ) => plain(Text::HintNotBest),
            (Verdict::DeadEnd(_), Detail::Solvable) => plain(Text::HintDeadEnd),
            (Verdict::DeadEnd(mistake), _) => {
                let heading = if mistake.wrong.len() == 1 { Text::OneIsWrong } else { Text::SeveralAreWrong };
                (words.get(heading), why_wrong(&mistake.why, words))
            }
            (_, Detail::Solvable) if self.aim == Aim::BestScore => plain(Text::HintBestInReach),
            (_, Detail::Solvable) => plain(Text::HintFinishable),
            (_, Detail::Placement) => {
                let at = self.hint.revealed_placement()?.at;
                ("", words.format(Text::HintWhere, &[&(at.y + 1), &(at.x + 1)]))
            }
            (Verdict::Found(_), _) if self.aim == Aim::BestScore => plain(Text::HintTowardsBest),
            (Verdict::Found(_), _) => plain(Text::HintWhich),
            (Verdict::Reasoned(step), Detail::Location) => match step.subject {
                Subject::Socket(at) => ("", words.format(Text::LookAtSocket, &[&(at.y + 1), &(at.x + 1)])),
                Subject::Entry(_) => plain(Text::LookAtFragment),
            },
            (Verdict::Reasoned(step), _) => {
                let flaw = self.hint.shown_rejected().map(|(_, flaw)| flaw);
                let heading = flaw.map_or(words.technique_of(step), |flaw| words.technique(flaw.technique()));
                (heading, why_right(step, flaw, words))
            }
        };
        if self.next_costs_a_star(context) && self.hint.detail == Detail::Solvable {
            sentence = words.format(Text::NextCostsAStar, &[&sentence]);
        }
        Some((heading, sentence))
    }
}

/// Explains why `step` is the right move. `flaw` belongs to the rejected placement that is being shown, if there
/// is one.
fn why_right(step: &Step, flaw: Option<Flaw>, words: Words) -> String {
    if step.viable_count > 1 {
        return words.format(Text::WhyFreeChoice, &[&step.viable_count]);
    }
    let text = match flaw {
        None if matches!(step.subject, Subject::Socket(_)) => Text::WhyOnlyFit,
        None => Text::WhyOnlyPlace,
        Some(Flaw::Pocket(_)) => Text::WhyPocket,
        Some(Flaw::SplitsPair { .. }) => Text::WhyTogether,
        Some(Flaw::OnlyFragmentUsed(_)) => Text::WhyReserved,
        Some(Flaw::UncoverableSocket(_)) => Text::WhyStranded,
        Some(Flaw::UnplaceableFragment(_)) => Text::WhyCrowded,
    };
    words.format(text, &[&step.width(), &step.rejected.len()])
}

/// Explains why the board cannot be finished, or cannot reach the best score.
fn why_wrong(why: &Why, words: Words) -> String {
    let (forced, text) = match why {
        Why::NoFilling => return words.get(Text::WrongByTrial).into(),
        Why::ShortOfBest(score) => return words.format(Text::WrongForScore, &[score]),
        Why::ShortTogether(score) => return words.format(Text::WrongTogether, &[score]),
        Why::Hopeless { forced, .. } => (forced, Text::WrongHopeless),
        Why::Flawed { forced, flaw: Flaw::Pocket(_) } => (forced, Text::WrongPocket),
        Why::Flawed { forced, flaw: Flaw::UnplaceableFragment(_) } => (forced, Text::WrongHomeless),
        Why::Flawed { forced, .. } => (forced, Text::WrongBare),
    };
    if forced.is_empty() {
        words.get(text).into()
    } else {
        words.format(Text::AfterForced, &[&words.get(text)])
    }
}
