//! The stock and the boards.

use std::collections::BTreeMap;

use super::{Blueprint, Owned};
use crate::logic::chips::{Entry, Level, MAX_FRAGMENTS, Move, Placement, Position, Refusal, Stats, Turns};
use crate::logic::history::History;

pub const MAX_STOCK: usize = MAX_FRAGMENTS as usize;

/// One blueprint's board. A placement's entry is an index into the Workshop's stock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bench {
    pub placed: Vec<Placement>,
    /// How it lay when it was last full, if that can still be rebuilt.
    pub last_full: Vec<Placement>,
    /// Whether it has ever been full, which opens the next blueprint for good.
    pub crafted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Workshop {
    pub seed: u32,
    /// Every fragment owned, placed or not, oldest first.
    pub stock: Vec<Owned>,
    pub benches: [Bench; 8],
    /// Only the board changed last has a history: an older one could ask for a fragment that has since
    /// moved to another board.
    pub undo: Option<(Blueprint, History<Vec<Placement>>)>,
    /// Fragments paid so far, by claim.
    pub ledger: BTreeMap<String, u32>,
}

impl Workshop {
    pub fn new(seed: u32) -> Workshop {
        Workshop { seed, stock: Vec::new(), benches: Default::default(), undo: None, ledger: BTreeMap::new() }
    }

    pub fn bench(&self, blueprint: Blueprint) -> &Bench {
        &self.benches[blueprint.index()]
    }

    pub fn is_open(&self, blueprint: Blueprint) -> bool {
        self.benches[..blueprint.index()].iter().all(|bench| bench.crafted)
    }

    pub fn sockets_filled(&self, blueprint: Blueprint) -> usize {
        self.bench(blueprint).placed.iter().map(|placement| self.stock[placement.entry].shape.size()).sum()
    }

    pub fn is_full(&self, blueprint: Blueprint) -> bool {
        self.sockets_filled(blueprint) == blueprint.board().len()
    }

    /// Before caps.
    pub fn totals(&self, blueprint: Blueprint) -> Stats {
        self.bench(blueprint).placed.iter().map(|placement| self.stock[placement.entry].stats).sum()
    }

    /// The first blueprint that is not full.
    pub fn next_to_craft(&self) -> Option<Blueprint> {
        Blueprint::all().find(|&blueprint| !self.is_full(blueprint))
    }

    /// For each fragment, whether it is on no board.
    pub fn spares(&self) -> Vec<bool> {
        let mut spare = vec![true; self.stock.len()];
        self.benches
            .iter()
            .flat_map(|bench| &bench.placed)
            .for_each(|placement| spare[placement.entry] = false);
        spare
    }

    pub fn spare_count(&self) -> usize {
        self.stock.len() - self.benches.iter().map(|bench| bench.placed.len()).sum::<usize>()
    }

    /// A blueprint as a Chips level. Fragments on other boards have a count of 0.
    pub fn level(&self, blueprint: Blueprint) -> Level {
        let mut available = self.spares();
        self.bench(blueprint).placed.iter().for_each(|placement| available[placement.entry] = true);
        let entry = |(owned, available): (&Owned, bool)| Entry {
            shape: owned.shape,
            count: available.into(),
            stats: owned.stats,
        };
        let stock = self.stock.iter().zip(available).map(entry).collect();
        Level { caps: blueprint.caps(), ..Level::new(blueprint.board(), Turns::Flip, stock) }
    }

    pub fn play(&mut self, blueprint: Blueprint, step: Move) -> Result<(), Refusal> {
        let level = self.level(blueprint);
        let placed = Position::new(&level, &self.bench(blueprint).placed)?.after(step)?;
        self.arrange(blueprint, placed)
    }

    /// Replaces all that lies on a board, as one step that can be undone.
    pub fn arrange(&mut self, blueprint: Blueprint, placed: Vec<Placement>) -> Result<(), Refusal> {
        Position::new(&self.level(blueprint), &placed)?;
        let before = self.bench(blueprint).placed.clone();
        if placed != before {
            let own = self.undo.take().filter(|(owner, _)| *owner == blueprint);
            let (_, history) = self.undo.insert(own.unwrap_or((blueprint, History::new(before))));
            history.push(placed);
            self.follow_history();
        }
        Ok(())
    }

    pub fn history(&self, blueprint: Blueprint) -> Option<&History<Vec<Placement>>> {
        self.undo.as_ref().filter(|(owner, _)| *owner == blueprint).map(|(_, history)| history)
    }

    /// Undoes or redoes on a board, by `travel`.
    pub fn revisit(&mut self, blueprint: Blueprint, travel: fn(&mut History<Vec<Placement>>)) {
        if let Some((_, history)) = self.undo.as_mut().filter(|(owner, _)| *owner == blueprint) {
            travel(history);
            self.follow_history();
        }
    }

    fn follow_history(&mut self) {
        let Some((blueprint, placed)) =
            self.undo.as_ref().map(|(owner, history)| (*owner, history.now().clone()))
        else {
            return;
        };
        self.benches[blueprint.index()].placed = placed.clone();
        if self.is_full(blueprint) {
            self.benches[blueprint.index()] = Bench { last_full: placed.clone(), placed, crafted: true };
        }
    }

    /// Whether a board that was once full is not, and its old fragments are all to be had.
    pub fn can_restore(&self, blueprint: Blueprint) -> bool {
        let last_full = &self.bench(blueprint).last_full;
        !self.is_full(blueprint)
            && Position::new(&self.level(blueprint), last_full).is_ok_and(|position| position.is_full())
    }
}
