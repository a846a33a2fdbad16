//! The filling with the highest score.
//!
//! A score depends on which fragments are used, not on where they lie. So [`sets`] chooses the fragments
//! first and tiles them afterwards, which is quick on a roomy board, where many sets can be tiled. On a narrow
//! board, arms and necks take only a few shapes, and nearly every good set fails. But such a board has few
//! tilings, so there [`paths`] maps them all and chooses fragments along them.

mod bound;
mod items;
pub(super) mod paths;
mod prices;
mod sets;

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::Poll;

use super::{Answer, Level, Placement, Solver};
use crate::logic::search::{Meter, SLICE, UNLIMITED, Work};
use bound::Weights;
use items::Item;

/// How long the search by sets runs alone, and then what may be spent on mapping the tilings. The first
/// attempt is cheap, so that a roomy board loses little by it.
const ATTEMPTS: [(Work, Work); 2] = [(1_000_000, 300_000), (2_000_000, 5_000_000)];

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
    let problem = Problem::new(meter, level, found, &solver).await;
    let mut by_sets = pin!(sets::search(&problem, solver));
    for (head_start, budget) in ATTEMPTS {
        if ends_within(meter, head_start, by_sets.as_mut()).await {
            return;
        }
        let solver = Solver::new(meter, level, UNLIMITED).await;
        let Some(graph) = solver.graph(budget).await else { continue };
        // Either search may still be far quicker than the other, so they take turns until one has a proof.
        let mut by_paths = pin!(paths::search(&problem, solver, &graph));
        while !ends_within(meter, 4 * SLICE, by_paths.as_mut()).await
            && !ends_within(meter, SLICE, by_sets.as_mut()).await
        {}
        return;
    }
    by_sets.await;
}

/// Runs `search` for about `budget`, and says whether it ended. If not, it can be run on later.
async fn ends_within(meter: &Meter, budget: Work, mut search: Pin<&mut dyn Future<Output = ()>>) -> bool {
    // A search pauses only where a slice ends, so that is where its turn should end.
    let deadline = meter.deadline(budget) / SLICE * SLICE;
    poll_fn(|context| {
        if meter.spent() >= deadline {
            Poll::Ready(false)
        } else {
            search.as_mut().poll(context).map(|()| true)
        }
    })
    .await
}

/// What the two searches share.
pub(super) struct Problem<'a> {
    meter: &'a Meter,
    level: &'a Level,
    found: &'a BestFound,
    items: Vec<Item>,
    /// What the items are ranked by.
    weights: Weights,
}

impl<'a> Problem<'a> {
    pub async fn new(meter: &'a Meter, level: &'a Level, found: &'a BestFound, solver: &Solver<'_>) -> Self {
        let (items, weights) = items::ranked(meter, level, solver).await;
        Problem { meter, level, found, items, weights }
    }

    /// The least score that would be an improvement.
    fn to_beat(&self) -> u32 {
        self.found.score().map_or(0, |score| score + 1)
    }

    /// Offers a filling made of the `chosen` items. Returns whether they can be tiled.
    async fn offer(&self, solver: &mut Solver<'_>, chosen: &[usize]) -> bool {
        let items = || chosen.iter().map(|&index| &self.items[index]);
        let mut copies = vec![0; solver.kind_count()];
        items().for_each(|item| copies[item.kind] += 1);
        let Some(tiling) = solver.tile(&copies).await else { return false };
        let mut used = vec![0; self.level.stock.len()];
        items().for_each(|item| used[item.entry] += 1);
        self.found.offer(self.level, solver.assign(&tiling, used));
        true
    }
}
