//! Hints, which tell a little more each time that the player asks.
//!
//! The first request starts a search and says whether the board can still be finished, which costs nothing.
//! Later requests say where to look, then why, and finally which placement to make. [`Detail`] names these
//! steps.
//!
//! To say why, a hint shows its rejected placements: those that seem to fit where it points, but have a [`Flaw`].

mod draw;
mod words;

use super::{Bench, Owner};
use crate::logic::chips::reason::{Flaw, Subject};
use crate::logic::chips::{Aim, Command, Detail, HINT_BUDGET, Mistake, Placement, Verdict, Why, judge};
use crate::logic::grid::Pos;
use crate::logic::search::{Search, Work};
use crate::scenes::{Action, Context};

/// The search for a best score ignores [`HINT_BUDGET`], so the bench stops it after this much work. The factor
/// leaves a margin for the other searches, which keep to the budget and should end with their own verdict.
const GIVE_UP_AFTER: Work = 2 * HINT_BUDGET;

#[derive(Default)]
pub struct Hint {
    search: Option<Search<Verdict>>,
    verdict: Option<Verdict>,
    /// How much of the verdict has been revealed.
    detail: Detail,
    /// The index of the rejected placement that is being shown.
    rejected_index: usize,
}

impl Hint {
    fn placement(&self) -> Option<Placement> {
        match &self.verdict {
            Some(Verdict::Reasoned(step)) => Some(step.placement),
            Some(Verdict::Found(placement)) => Some(*placement),
            _ => None,
        }
    }

    /// The placement that the hint recommends, once it has been revealed.
    pub fn revealed_placement(&self) -> Option<Placement> {
        if self.detail == Detail::Placement { self.placement() } else { None }
    }

    /// The placements that the hint rejects, each with its flaw. Empty unless the hint is explaining a forced
    /// move.
    fn rejected_placements(&self) -> &[(Placement, Flaw)] {
        match &self.verdict {
            Some(Verdict::Reasoned(step)) if self.detail == Detail::Why && step.viable_count == 1 => {
                &step.rejected
            }
            _ => &[],
        }
    }

    fn shown_rejected(&self) -> Option<(Placement, Flaw)> {
        self.rejected_placements().get(self.rejected_index).copied()
    }

    fn mistake(&self) -> Option<&Mistake> {
        match &self.verdict {
            Some(Verdict::DeadEnd(mistake)) if self.detail == Detail::Why => Some(mistake),
            _ => None,
        }
    }

    /// Whether the hint may outline a fragment. An outline hides the walls beside it, so those are drawn
    /// again.
    pub fn has_outline(&self) -> bool {
        let has_rejected =
            matches!(&self.verdict, Some(Verdict::Reasoned(step)) if !step.rejected.is_empty());
        self.revealed_placement().is_some() || self.mistake().is_some() || has_rejected
    }

    /// The placed fragments that the hint says to take back.
    pub fn wrong(&self) -> &[Placement] {
        self.mistake().map_or(&[], |mistake| &mistake.wrong)
    }

    /// The entry of the stock that the hint is about, whose card is highlighted.
    pub fn marked_entry(&self) -> Option<usize> {
        match (self.verdict.as_ref()?, self.detail) {
            (_, Detail::Solvable) => None,
            (Verdict::Reasoned(step), Detail::Why) => match self.shown_rejected() {
                Some((_, Flaw::UnplaceableFragment(entry))) => Some(entry),
                Some((wrong, Flaw::OnlyFragmentUsed(_))) => Some(wrong.entry),
                Some(_) if matches!(step.subject, Subject::Socket(_)) => None,
                _ => Some(step.placement.entry),
            },
            (Verdict::Reasoned(step), Detail::Location) if matches!(step.subject, Subject::Socket(_)) => None,
            (
                Verdict::DeadEnd(Mistake {
                    why: Why::Flawed { flaw: Flaw::UnplaceableFragment(entry), .. },
                    ..
                }),
                _,
            ) => Some(*entry),
            _ => self.placement().map(|placement| placement.entry),
        }
    }

    /// What the next request would reveal, if there is anything left.
    fn next_detail(&self) -> Option<Detail> {
        match (self.verdict.as_ref()?, self.detail) {
            (Verdict::Reasoned(_) | Verdict::Found(_), Detail::Solvable) => Some(Detail::Location),
            (Verdict::Reasoned(_), Detail::Location) => Some(Detail::Why),
            (Verdict::Reasoned(_), Detail::Why) | (Verdict::Found(_), Detail::Location) => {
                Some(Detail::Placement)
            }
            (Verdict::DeadEnd(mistake), Detail::Solvable) if !mistake.wrong.is_empty() => Some(Detail::Why),
            _ => None,
        }
    }

    /// The share of its budget that the search has used, while it is running.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(|search| search.spent() as f32 / HINT_BUDGET as f32)
    }
}

impl Bench {
    /// What the next request would reveal on this board. The game never crafts a tool for the player, so hints
    /// for a blueprint stop short of placements.
    fn next_detail(&self) -> Option<Detail> {
        let is_blueprint = matches!(self.owner, Owner::Blueprint(_));
        let has_no_reason =
            matches!(self.hint.verdict, Some(Verdict::Found(_))) && self.aim == Aim::AnyFilling;
        match self.hint.next_detail()? {
            Detail::Placement if is_blueprint => None,
            // With no reason to give, naming a fragment is not worth a star, so go straight to its placement.
            Detail::Location if has_no_reason && !is_blueprint => Some(Detail::Placement),
            detail => Some(detail),
        }
    }

    /// Does whichever comes next: stops a running search, reveals more of the hint, takes the wrong fragments off
    /// the board once the hint has shown them, or starts a search.
    pub(super) fn press_hint_button(&mut self, context: &mut Context) {
        if self.hint.search.take().is_some() {
            return;
        }
        let mut placed = self.placed(context).to_vec();
        if let Some(detail) = self.next_detail() {
            self.owner.take_hint(detail, context);
            self.hint.detail = detail;
            self.bring_hint_into_view(context);
        } else if !self.hint.wrong().is_empty() {
            placed.retain(|placement| !self.hint.wrong().contains(placement));
            self.send(Command::Arrange(placed), context);
        } else if self.hint.verdict.is_none() {
            self.owner.take_hint(Detail::Solvable, context);
            self.search_for_hint(context);
        }
    }

    pub(super) fn show_next_rejected(&mut self, context: &mut Context) {
        self.hint.rejected_index =
            (self.hint.rejected_index + 1) % self.hint.rejected_placements().len().max(1);
        let layout = self.layout(context);
        if let Some(entry) = self.hint.marked_entry() {
            self.stock.turn_to(entry, layout.stock);
        }
        if let Some((placement, flaw)) = self.hint.shown_rejected() {
            let cells: Vec<Pos> = flaw.sockets().iter().chain(self.level.cells(placement)).collect();
            context.controls.zoom = layout.framed.zoom_to_show(cells);
        }
    }

    /// Searches again for the hint that was being shown when the game was saved, if there was one.
    pub(super) fn restore_hint(&mut self, context: &Context) {
        if let Some(detail) = self.owner.game(context.profile()).and_then(|game| game.hint) {
            self.hint.detail = detail;
            self.search_for_hint(context);
        }
    }

    fn search_for_hint(&mut self, context: &Context) {
        let level = self.level.clone();
        let placed = self.placed(context).to_vec();
        let aim = self.aim;
        let search = Search::new(async move |meter| judge(meter, &level, &placed, aim, HINT_BUDGET).await);
        self.hint.search = Some(search);
    }

    fn bring_hint_into_view(&mut self, context: &mut Context) {
        let layout = self.layout(context);
        if let Some(entry) = self.hint.marked_entry() {
            self.stock.turn_to(entry, layout.stock);
        }
        let mut cells: Vec<Pos> =
            self.hint.wrong().iter().flat_map(|&wrong| self.level.cells(wrong)).collect();
        if let Some(placement) = self.hint.revealed_placement() {
            self.pencil = None;
            self.stock.selected = Some(placement.entry);
            self.turn_card(placement.entry, placement.orientation);
            cells = [placement.at].into_iter().chain(self.level.cells(placement)).collect();
        } else if let Some(Verdict::Reasoned(step)) = &self.hint.verdict
            && let Subject::Socket(socket) = step.subject
        {
            cells = vec![socket];
        }
        context.controls.next_focus = cells.first().copied().map(Action::Cell);
        context.controls.zoom = layout.framed.zoom_to_show(cells);
    }

    pub(super) fn advance_hint_search(&mut self, context: &mut Context) {
        if let Some(verdict) = context.thinking.advance(&mut self.hint.search) {
            self.hint.verdict = Some(verdict);
            if self.hint.detail != Detail::Solvable {
                self.bring_hint_into_view(context);
            }
        } else if self.hint.search.take_if(|search| search.spent() > GIVE_UP_AFTER).is_some() {
            self.hint.verdict = Some(Verdict::Unknown);
        }
    }
}
