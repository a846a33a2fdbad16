//! The filling with the highest score.
//!
//! A score depends on which fragments are used, not on where they lie. So the search chooses sets of
//! fragments with the board's area, pruned by [`bound`], and asks the solver to tile a set only when it
//! would beat the best so far.

mod bound;
mod items;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::solver::Key;
use super::{Answer, Level, Placement, Solver, Stats};
use crate::logic::search::{Meter, UNLIMITED, Work};
use bound::Bound;
use items::Item;

/// Spent on finding a good filling to show, before the proof starts.
const WARM_UP: Work = 150_000;

/// Caps the memory spent on sets that cannot be tiled.
const MAX_REMEMBERED: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub score: u32,
    pub filling: Vec<Placement>,
}

/// The best filling so far, which can be read while the search goes on.
#[derive(Clone, Default)]
pub struct BestFound(Rc<RefCell<Option<Scored>>>);

impl BestFound {
    pub fn get(&self) -> Option<Scored> {
        self.0.borrow().clone()
    }

    pub fn score(&self) -> Option<u32> {
        self.0.borrow().as_ref().map(|best| best.score)
    }

    /// Keeps `filling` if it is the best yet.
    pub fn offer(&self, level: &Level, filling: Vec<Placement>) {
        let score = level.score(&filling);
        if self.score() < Some(score) {
            self.0.replace(Some(Scored { score, filling }));
        }
    }
}

/// Improves `found` until it is proved best. It stays empty if there is no filling.
pub async fn optimise(meter: &Meter, level: &Level, found: &BestFound) {
    let Answer::Yes(filling) = Solver::new(meter, level, UNLIMITED).await.solve().await else { return };
    found.offer(level, filling);

    let solver = Solver::new(meter, level, UNLIMITED).await;
    let (items, weights) = items::ranked(meter, level, &solver).await;
    let bound = Bound::new(meter, level, &items, weights).await;
    let ceiling = bound.ceiling();
    let mut chooser = Chooser { meter, level, found, solver, items, bound, untileable: BTreeSet::new() };
    if chooser.search(0, meter.deadline(WARM_UP)).await {
        return;
    }
    // A high floor prunes far more than a poor best-so-far does, so aim high and come down.
    let mut gap = 0;
    loop {
        let floor = ceiling.saturating_sub(gap);
        chooser.search(floor, UNLIMITED).await;
        if chooser.to_beat() >= floor {
            return;
        }
        gap = gap.saturating_add(1 + gap / 2);
    }
}

struct Chooser<'a> {
    meter: &'a Meter,
    level: &'a Level,
    found: &'a BestFound,
    solver: Solver<'a>,
    items: Vec<Item>,
    bound: Bound,
    untileable: BTreeSet<Key>,
}

impl Chooser<'_> {
    /// The least score that would be an improvement.
    fn to_beat(&self) -> u32 {
        self.found.score().map_or(0, |score| score + 1)
    }

    /// Tries every set that scores at least `floor`. Returns whether it ended before `deadline`.
    async fn search(&mut self, floor: u32, deadline: Work) -> bool {
        let mut wanted = floor.max(self.to_beat());
        let mut taken = vec![false; self.items.len()];
        // Each chosen item, with the totals before it.
        let mut chosen: Vec<(usize, Stats)> = Vec::new();
        let mut next = 0;
        let mut room = self.level.board.len();
        let mut totals = Stats::default();
        while self.meter.spent() < deadline {
            self.meter.spend(2).await;
            if self.bound.allows(next, room, totals, wanted) {
                if room > 0 {
                    let item = &self.items[next];
                    if item.size <= room && item.betters.iter().all(|&better| taken[better]) {
                        chosen.push((next, totals));
                        taken[next] = true;
                        room -= item.size;
                        totals = (totals + item.stats).capped(self.level.caps);
                    }
                    next += 1;
                    continue;
                }
                if totals.total() >= wanted {
                    self.try_to_tile(&chosen).await;
                    wanted = floor.max(self.to_beat());
                }
            }
            let Some((last, before)) = chosen.pop() else { return true };
            taken[last] = false;
            next = last + 1;
            room += self.items[last].size;
            totals = before;
        }
        false
    }

    async fn try_to_tile(&mut self, chosen: &[(usize, Stats)]) {
        let items = || chosen.iter().map(|&(index, _)| &self.items[index]);
        let shapes = items().fold(Key::default(), |key, item| key.plus(Key::of_kind(item.kind), 1));
        if self.untileable.contains(&shapes) {
            return;
        }
        let mut copies = vec![0; self.solver.kind_count()];
        items().for_each(|item| copies[item.kind] += 1);
        if let Some(tiling) = self.solver.tile(&copies).await {
            let mut used = vec![0; self.level.stock.len()];
            items().for_each(|item| used[item.entry] += 1);
            self.found.offer(self.level, self.solver.assign(&tiling, used));
        } else if self.untileable.len() < MAX_REMEMBERED {
            self.untileable.insert(shapes);
        }
    }
}
