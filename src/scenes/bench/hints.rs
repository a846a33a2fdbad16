//! Hints, a step for each asking: whether it can be finished, then with what, then where.

use super::Bench;
use crate::logic::chips::{Cells, Command, HINT_BUDGET, Placement, Verdict, judge};
use crate::logic::search::Search;
use crate::scenes::{Action, Context};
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
        let plain = match (&self.verdict, self.detail) {
            (None, _) => self.search.as_ref().map(|_| Text::Searching)?,
            (Some(Verdict::Finishable(_)), Detail::Whether) => Text::HintFinishable,
            (Some(Verdict::Finishable(_)), Detail::Which) => Text::HintWhich,
            (Some(Verdict::Finishable(placement)), Detail::Where) => {
                return Some(
                    context.words.format(Text::HintWhere, &[&(placement.at.y + 1), &(placement.at.x + 1)]),
                );
            }
            (Some(Verdict::DeadEnd { pocket, take_back }), _) => {
                let reason =
                    context.words.get(if pocket.is_some() { Text::HintPocket } else { Text::HintDeadEnd });
                return Some(take_back.map_or(reason.into(), |count| {
                    context.words.format(Text::HintTakeBack, &[&reason, &count])
                }));
            }
            (Some(Verdict::Impossible), _) => Text::HintImpossible,
            (Some(Verdict::Unknown), _) => Text::HintUnknown,
            (Some(Verdict::Full), _) => return None,
        };
        Some(context.words.get(plain).into())
    }
}

impl Bench {
    pub(super) fn ask_hint(&mut self, context: &mut Context) {
        // While it searches, the button is Stop.
        if self.hint.search.take().is_some() {
            return;
        }
        let mut placed = self.placed(context).to_vec();
        if let Some(count) = self.hint.take_back() {
            placed.truncate(placed.len().saturating_sub(count));
            self.send(Command::Arrange(placed), context);
        } else if let Some(Verdict::Finishable(placement)) = self.hint.verdict {
            self.tell_more(placement, context);
        } else if self.hint.verdict.is_none() {
            let level = self.level.clone();
            self.hint.search =
                Some(Search::new(async move |meter| judge(meter, &level, &placed, HINT_BUDGET).await));
        }
    }

    fn tell_more(&mut self, placement: Placement, context: &mut Context) {
        if self.hint.detail != Detail::Where {
            self.owner.count_hint(context);
        }
        self.stock.reveal(placement.entry, self.layout(context).stock);
        if self.hint.detail == Detail::Whether {
            self.hint.detail = Detail::Which;
        } else {
            self.hint.detail = Detail::Where;
            self.turn_card(placement.entry, placement.orientation);
            context.controls.zoom = self.layout(context).framed.showing(self.level.cells(placement));
            context.controls.next_focus = Some(Action::Cell(placement.at));
        }
    }

    pub(super) fn think_of_hint(&mut self, context: &mut Context) {
        let Some(verdict) = context.thinking.advance(&mut self.hint.search) else { return };
        if matches!(verdict, Verdict::Finishable(_) | Verdict::DeadEnd { .. }) {
            self.owner.count_hint(context);
        }
        self.hint.verdict = Some(verdict);
        context.controls.zoom =
            self.layout(context).framed.showing(self.hint.pocket().unwrap_or_default().iter());
    }
}
