//! What a hint says, and its button.

use crate::logic::chips::reason::{Flaw, Look, Step};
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
        let (label, icon) = match self.next_detail() {
            _ if hint.search.is_some() => (Text::Stop, Icon::Hint),
            _ if !hint.wrong().is_empty() => (Text::TakeBack, Icon::Rewind),
            _ if self.next_costs_a_star(context) => (Text::CostsAStar, Icon::Hint),
            Some(Detail::Why) => (Text::AskWhy, Icon::Hint),
            Some(Detail::Placement) => (Text::AskToShow, Icon::Hint),
            Some(_) => (Text::Hint, Icon::Hint),
            None => (Text::Check, Icon::Hint),
        };
        let is_spent = hint.verdict.is_some() && self.next_detail().is_none() && hint.wrong().is_empty();
        let target = button(Message::Hint, context.words.get(label)).key('h');
        // A narrow toolbar shows only icons, and a price must never be hidden.
        let target = if label == Text::CostsAStar { target } else { target.icon(icon) };
        target.primary(hint.verdict.is_some()).enabled(!is_spent)
    }

    /// Steps through the ways that fail, where there are several.
    pub(in crate::scenes::bench) fn next_way_button(&self, context: &Context) -> Option<Target> {
        let count = self.hint.failing_ways().len();
        let button = button(Message::NextWay, format!("{}/{count}", self.hint.way + 1))
            .about(context.words.get(Text::NextWay))
            .icon(Icon::Right)
            .key('w')
            .repeatable();
        (count > 1).then_some(Target { caption: Caption::Below, ..button })
    }

    /// A heading, which may be empty, and a sentence.
    pub(in crate::scenes::bench) fn hint_words(&self, context: &Context) -> Option<(&'static str, String)> {
        let words = context.words;
        let plain = |text| ("", words.get(text).to_string());
        let Some(verdict) = &self.hint.verdict else {
            return self.hint.search.as_ref().map(|_| plain(Text::Searching));
        };
        let (heading, mut sentence) = match (verdict, self.hint.detail) {
            (Verdict::Full, _) => plain(Text::HintIsBest),
            (Verdict::Impossible, _) => plain(Text::HintImpossible),
            (Verdict::Unknown, _) => plain(Text::HintUnknown),
            (
                Verdict::DeadEnd(Mistake { why: Why::ShortOfBest(_) | Why::ShortTogether(_), .. }),
                Detail::Whether,
            ) => plain(Text::HintNotBest),
            (Verdict::DeadEnd(_), Detail::Whether) => plain(Text::HintDeadEnd),
            (Verdict::DeadEnd(mistake), _) => {
                let heading = if mistake.wrong.len() == 1 { Text::OneIsWrong } else { Text::SeveralAreWrong };
                (words.get(heading), why_wrong(&mistake.why, words))
            }
            (_, Detail::Whether) if self.aim == Aim::BestScore => plain(Text::HintBestInReach),
            (_, Detail::Whether) => plain(Text::HintFinishable),
            (_, Detail::Placement) => {
                let at = self.hint.spot()?.at;
                ("", words.format(Text::HintWhere, &[&(at.y + 1), &(at.x + 1)]))
            }
            (Verdict::Found(_), _) if self.aim == Aim::BestScore => plain(Text::HintTowardsBest),
            (Verdict::Found(_), _) => plain(Text::HintWhich),
            (Verdict::Reasoned(step), Detail::Look) => match step.look {
                Look::Socket(at) => ("", words.format(Text::LookAtSocket, &[&(at.y + 1), &(at.x + 1)])),
                Look::Entry(_) => plain(Text::LookAtFragment),
            },
            (Verdict::Reasoned(step), _) => {
                let flaw = self.hint.way_on_show().map(|(_, flaw)| flaw);
                let heading = flaw.map_or(words.technique_of(step), |flaw| words.technique(flaw.technique()));
                (heading, why_right(step, flaw, words))
            }
        };
        if self.next_costs_a_star(context) && self.hint.detail == Detail::Whether {
            sentence = words.format(Text::NextCostsAStar, &[&sentence]);
        }
        Some((heading, sentence))
    }
}

/// `flaw` is that of the failing way on show, if there is one.
fn why_right(step: &Step, flaw: Option<Flaw>, words: Words) -> String {
    let text = match flaw {
        _ if step.sound > 1 => return words.format(Text::WhyFreeChoice, &[&step.sound]),
        None if matches!(step.look, Look::Socket(_)) => Text::WhyOnlyFit,
        None => Text::WhyOnlyPlace,
        Some(Flaw::Pocket(_)) => Text::WhyPocket,
        Some(Flaw::Parted { .. }) => Text::WhyTogether,
        Some(Flaw::Robbed(_)) => Text::WhyReserved,
        Some(Flaw::Bare(_)) => Text::WhyStranded,
        Some(Flaw::Homeless(_)) => Text::WhyCrowded,
    };
    words.format(text, &[&step.width(), &step.rejected.len()])
}

fn why_wrong(why: &Why, words: Words) -> String {
    let (forced, text) = match why {
        Why::NoFilling => return words.get(Text::WrongByTrial).into(),
        Why::ShortOfBest(score) => return words.format(Text::WrongForScore, &[score]),
        Why::ShortTogether(score) => return words.format(Text::WrongTogether, &[score]),
        Why::Hopeless { forced, .. } => (forced, Text::WrongHopeless),
        Why::Flawed { forced, flaw: Flaw::Pocket(_) } => (forced, Text::WrongPocket),
        Why::Flawed { forced, flaw: Flaw::Homeless(_) } => (forced, Text::WrongHomeless),
        Why::Flawed { forced, .. } => (forced, Text::WrongBare),
    };
    if forced.is_empty() {
        words.get(text).into()
    } else {
        words.format(Text::AfterForced, &[&words.get(text)])
    }
}
