//! The search for roomy boards. It chooses sets of fragments with the board's area, pruned by [`Bound`], and
//! asks the solver to tile a set only when it would beat the best so far.

use super::ScoreSearch;
use super::bound::Bound;
use crate::logic::chips::solver::{Key, Memo};
use crate::logic::chips::{Solver, Stats};
use crate::logic::search::{UNLIMITED, Work};

/// The work that is spent on finding a good filling to show, before the proof starts.
const WARM_UP: Work = 150_000;

/// Ends when the best filling found is proved best.
pub async fn search(shared: &ScoreSearch<'_>, solver: Solver<'_>) {
    let bound = Bound::new(shared.meter, shared.level, &shared.items, shared.weights).await;
    let upper_bound = bound.upper_bound();
    let mut chooser = Chooser { shared, solver, bound, untileable: Memo::new() };
    if chooser.search(0, shared.meter.work_limit(WARM_UP)).await {
        return;
    }
    // Demanding a high score prunes far more than a poor best-so-far does. So the floor starts at the
    // upper bound, and comes down in growing steps until a filling reaches it.
    let mut gap = 0;
    loop {
        let floor = upper_bound.saturating_sub(gap);
        chooser.search(floor, UNLIMITED).await;
        if shared.least_improvement() >= floor {
            return;
        }
        gap = gap.saturating_add(1 + gap / 2);
    }
}

struct Chooser<'a> {
    shared: &'a ScoreSearch<'a>,
    solver: Solver<'a>,
    bound: Bound,
    /// The sets of shapes that are known to have no tiling.
    untileable: Memo,
}

impl Chooser<'_> {
    /// Tries every set that scores at least `floor`. Returns whether it ended before `work_limit`.
    ///
    /// This is a depth-first search with its own stack, which first takes each item and then leaves it out.
    async fn search(&mut self, floor: u32, work_limit: Work) -> bool {
        let ScoreSearch { meter, level, items, .. } = self.shared;
        let mut wanted = floor.max(self.shared.least_improvement());
        let mut taken = vec![false; items.len()];
        let mut chosen = Vec::new();
        let mut totals_before = Vec::new();
        let mut next = 0;
        let mut empty_cells = level.board.len();
        let mut totals = Stats::default();
        while meter.spent() < work_limit {
            meter.spend(2).await;
            if self.bound.allows(next, empty_cells, totals, wanted) {
                if empty_cells > 0 {
                    let item = &items[next];
                    if item.size <= empty_cells && item.dominators.iter().all(|&other| taken[other]) {
                        chosen.push(next);
                        totals_before.push(totals);
                        taken[next] = true;
                        empty_cells -= item.size;
                        totals = (totals + item.stats).capped(level.caps);
                    }
                    next += 1;
                    continue;
                }
                if totals.total() >= wanted {
                    self.try_to_tile(&chosen).await;
                    wanted = floor.max(self.shared.least_improvement());
                }
            }
            // Backtrack: put back the last item taken, and go on without it.
            let (Some(last), Some(before)) = (chosen.pop(), totals_before.pop()) else { return true };
            taken[last] = false;
            next = last + 1;
            empty_cells += items[last].size;
            totals = before;
        }
        false
    }

    /// Many sets have the same shapes, so a failure is remembered by a hash of the shapes.
    async fn try_to_tile(&mut self, chosen: &[usize]) {
        let kinds = chosen.iter().map(|&index| self.shared.items[index].kind);
        let shapes = kinds.fold(Key::default(), |key, kind| key.plus(Key::of_index(kind), 1));
        if self.untileable.get(shapes).is_some() {
            return;
        }
        let was_tiled = self.shared.offer(&mut self.solver, chosen).await;
        if !was_tiled {
            self.untileable.insert(shapes, 0);
        }
    }
}
