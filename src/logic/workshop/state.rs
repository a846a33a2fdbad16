//! The Workshop's state: the stock of fragments, what lies on each blueprint, and which tools are carried.

use super::{Blueprint, Owned};
use crate::logic::chips::{
    Command, Entry, Event, Level, MAX_FRAGMENTS, Placement, Position, Refusal, Stats, Turns,
};
use crate::logic::gems::Tool;
use crate::logic::history::History;
use crate::logic::sorted_map::SortedMap;

pub const MAX_STOCK: usize = MAX_FRAGMENTS as usize;
/// How many tools go into Quest.
pub const CARRIED: usize = 3;
/// How many new blueprints the player may choose among.
const OFFERED: usize = 3;

/// What lies on one blueprint. A placement's entry is an index into the Workshop's stock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Packing {
    pub placed: Vec<Placement>,
    /// The placements when the board was last full. The list is emptied if one of those fragments is fused.
    pub last_full: Vec<Placement>,
    pub is_open: bool,
    /// Whether the board has ever been full, which lets the player open another.
    pub crafted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Workshop {
    pub seed: u32,
    /// Every fragment owned, placed or not, oldest first.
    pub stock: Vec<Owned>,
    /// The fragments that have been won but not yet shown to the player.
    pub unseen: Vec<Owned>,
    pub packings: [Packing; 8],
    /// Only the board changed last has a history: an older one could ask for a fragment that has since
    /// moved to another board.
    pub undo: Option<(Blueprint, History<Vec<Placement>>)>,
    /// The tools that go into Quest, in the order in which they were chosen.
    pub carried: Vec<Tool>,
    /// Whether a tool has been crafted since the last move in Quest.
    pub has_new_tool: bool,
    /// Fragments paid so far, by claim.
    pub ledger: SortedMap<String, u32>,
}

impl Workshop {
    pub fn new(seed: u32) -> Workshop {
        let mut packings: [Packing; 8] = Default::default();
        packings[0].is_open = true;
        Workshop {
            seed,
            stock: Vec::new(),
            unseen: Vec::new(),
            packings,
            carried: Vec::new(),
            has_new_tool: false,
            undo: None,
            ledger: SortedMap::default(),
        }
    }

    pub fn packing(&self, blueprint: Blueprint) -> &Packing {
        &self.packings[blueprint.index()]
    }

    pub fn is_open(&self, blueprint: Blueprint) -> bool {
        self.packing(blueprint).is_open
    }

    /// The blueprints that the player may open next. There are none until every open one has been crafted.
    pub fn on_offer(&self) -> Vec<Blueprint> {
        if self.packings.iter().any(|packing| packing.is_open && !packing.crafted) {
            return Vec::new();
        }
        Blueprint::all().filter(|&blueprint| !self.is_open(blueprint)).take(OFFERED).collect()
    }

    pub fn open(&mut self, blueprint: Blueprint) -> Result<(), super::Refusal> {
        if !self.on_offer().contains(&blueprint) {
            return Err(super::Refusal::NotOnOffer);
        }
        self.packings[blueprint.index()].is_open = true;
        Ok(())
    }

    /// Puts a carried tool down, or takes up a crafted one in place of the one carried longest.
    pub fn toggle(&mut self, tool: Tool) {
        if self.carried.contains(&tool) {
            self.carried.retain(|&other| other != tool);
        } else if self.packing(Blueprint(tool)).crafted {
            self.carried.push(tool);
            while self.carried.len() > CARRIED {
                self.carried.remove(0);
            }
        }
    }

    pub fn sockets_filled(&self, blueprint: Blueprint) -> usize {
        self.packing(blueprint).placed.iter().map(|placement| self.stock[placement.entry].shape.size()).sum()
    }

    pub fn is_full(&self, blueprint: Blueprint) -> bool {
        self.sockets_filled(blueprint) == blueprint.board().len()
    }

    /// The summed stats of the fragments on a blueprint.
    pub fn totals(&self, blueprint: Blueprint) -> Stats {
        self.packing(blueprint).placed.iter().map(|placement| self.stock[placement.entry].stats).sum()
    }

    /// The first open blueprint that is not full, or else the first on offer.
    pub fn next_to_craft(&self) -> Option<Blueprint> {
        let unfinished =
            Blueprint::all().find(|&blueprint| self.is_open(blueprint) && !self.is_full(blueprint));
        unfinished.or_else(|| self.on_offer().first().copied())
    }

    /// For each fragment, whether it is on no board.
    pub fn spares(&self) -> Vec<bool> {
        let mut spare = vec![true; self.stock.len()];
        for packing in &self.packings {
            for placement in &packing.placed {
                spare[placement.entry] = false;
            }
        }
        spare
    }

    pub fn spare_count(&self) -> usize {
        self.stock.len() - self.packings.iter().map(|packing| packing.placed.len()).sum::<usize>()
    }

    /// A blueprint as a Chips level. Fragments on other boards have a count of 0.
    pub fn level(&self, blueprint: Blueprint) -> Level {
        let mut available = self.spares();
        for placement in &self.packing(blueprint).placed {
            available[placement.entry] = true;
        }
        let mut stock = Vec::with_capacity(self.stock.len());
        for (owned, is_available) in self.stock.iter().zip(available) {
            let count = if is_available { 1 } else { 0 };
            stock.push(Entry { colour: None, shape: owned.shape, count, stats: owned.stats });
        }
        Level::new(blueprint.board(), Turns::Flip, stock)
    }

    pub fn play(&mut self, blueprint: Blueprint, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut history = match self.history(blueprint) {
            Some(history) => history.clone(),
            None => History::new(self.packing(blueprint).placed.clone()),
        };
        let events = command.apply(&self.level(blueprint), &mut history)?;
        if events.is_empty() {
            return Ok(events);
        }
        let packing = &mut self.packings[blueprint.index()];
        packing.placed = history.now().clone();
        if events.contains(&Event::Filled) {
            packing.last_full = packing.placed.clone();
            if !packing.crafted {
                packing.crafted = true;
                self.has_new_tool = true;
                self.toggle(blueprint.0);
            }
        }
        self.undo = Some((blueprint, history));
        Ok(events)
    }

    pub fn history(&self, blueprint: Blueprint) -> Option<&History<Vec<Placement>>> {
        match &self.undo {
            Some((owner, history)) if *owner == blueprint => Some(history),
            _ => None,
        }
    }

    /// Whether a board that is no longer full can be put back as it was, with fragments that are still free.
    pub fn can_restore(&self, blueprint: Blueprint) -> bool {
        let last_full = &self.packing(blueprint).last_full;
        !self.is_full(blueprint)
            && Position::new(&self.level(blueprint), last_full).is_ok_and(|position| position.is_full())
    }
}
