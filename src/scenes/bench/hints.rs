//! Hints, a step for each asking: whether it can be finished, then with what, then where.

use super::{Bench, Request};
use crate::logic::chips::{Cells, HINT_BUDGET, Placement, Verdict, judge};
use crate::logic::search::Search;
use crate::scenes::Context;
use crate::text::Text;

#[derive(Clone, Copy, Default, PartialEq)]
enum Detail {
    #[default]
    Whether,
    Which,
    Where,
}

#[derive(Default)]
pub struct Hint {
    search: Option<Search<Verdict>>,
    verdict: Option<Verdict>,
    detail: Detail,
}

impl Hint {
    pub fn spot(&self) -> Option<Placement> {
        match self.verdict {
            Some(Verdict::Finishable(placement)) if self.detail == Detail::Where => Some(placement),
            _ => None,
        }
    }

    pub fn pocket(&self) -> Option<Cells> {
        if let Some(Verdict::DeadEnd { pocket, .. }) = self.verdict { pocket } else { None }
    }

    /// How many of the latest placements should go back.
    pub fn take_back(&self) -> Option<usize> {
        if let Some(Verdict::DeadEnd { take_back, .. }) = self.verdict { take_back } else { None }
    }

    /// How much of its budget a search that is still running has used.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(|search| search.spent() as f32 / HINT_BUDGET as f32)
    }

    pub fn button_label(&self) -> Text {
        match (&self.search, self.take_back()) {
            (Some(_), _) => Text::Stop,
            (None, Some(_)) => Text::TakeBack,
            (None, None) => Text::Hint,
        }
    }

    pub fn words(&self, context: &Context) -> Option<String> {
        let plain =
            match (&self.verdict, self.detail) {
                (None, _) => self.search.as_ref().map(|_| Text::Searching)?,
                (Some(Verdict::Finishable(_)), Detail::Whether) => Text::HintFinishable,
                (Some(Verdict::Finishable(_)), Detail::Which) => Text::HintWhich,
                (Some(Verdict::Finishable(placement)), Detail::Where) => {
                    return Some(
                        context.format(Text::HintWhere, &[&(placement.at.y + 1), &(placement.at.x + 1)]),
                    );
                }
                (Some(Verdict::DeadEnd { pocket, take_back }), _) => {
                    let reason =
                        context.text(if pocket.is_some() { Text::HintPocket } else { Text::HintDeadEnd });
                    return Some(take_back.map_or(reason.into(), |count| {
                        context.format(Text::HintTakeBack, &[&reason, &count])
                    }));
                }
                (Some(Verdict::Impossible), _) => Text::HintImpossible,
                (Some(Verdict::Unknown), _) => Text::HintUnknown,
                (Some(Verdict::Full), _) => return None,
            };
        Some(context.text(plain).into())
    }
}

impl Bench {
    pub(super) fn ask_hint(&mut self, context: &Context) -> Option<Request> {
        if self.hint.search.take().is_some() {
            return None;
        } else if let Some(count) = self.hint.take_back() {
            return Some(Request::KeepFirst(self.placed.len() - count));
        }
        match self.hint.verdict {
            None => {
                let (level, placed) = (self.level.clone(), self.placed.clone());
                self.hint.search =
                    Some(Search::new(async move |meter| judge(meter, &level, &placed, HINT_BUDGET).await));
                None
            }
            Some(Verdict::Finishable(placement)) => {
                let before = self.hint.detail;
                self.hint.detail = if before == Detail::Whether { Detail::Which } else { Detail::Where };
                self.stock.reveal(placement.entry, self.layout(context).stock);
                if self.hint.detail == Detail::Where {
                    self.turn_card(placement.entry, placement.orientation);
                }
                (self.hint.detail != before).then_some(Request::CountHint)
            }
            Some(_) => None,
        }
    }

    pub(super) fn think_of_hint(&mut self, context: &mut Context) -> Option<Request> {
        let verdict = self.hint.verdict.insert(context.think(&mut self.hint.search)?);
        matches!(verdict, Verdict::Finishable(_) | Verdict::DeadEnd { .. }).then_some(Request::CountHint)
    }
}
