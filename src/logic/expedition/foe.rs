//! The kinds of enemy, which are the rows of foes.tsv, and the vocabulary in which they are written.

use std::sync::LazyLock;

use super::table;
use crate::logic::gems::{Colour, Hazard};

static FOES: LazyLock<Vec<Foe>> =
    LazyLock::new(|| table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/foes.tsv")), Foe::read));

static DUMMIES: LazyLock<Vec<Foe>> = LazyLock::new(|| {
    table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/dummies.tsv")), Foe::read)
});

#[derive(Debug)]
pub struct Foe {
    pub id: &'static str,
    /// The English name, which is also the key for its translations.
    pub name: &'static str,
    /// The depth that it lives in, from 0.
    pub depth: u32,
    pub health: u32,
    /// What it announces, in turn and over and over.
    pub cycle: Vec<Intent>,
    /// The cycle that a guardian changes to at half health. Other enemies have none.
    pub second_cycle: Vec<Intent>,
}

/// One announcement: what the enemy will do, and how many swaps the player has until then.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub swaps: u32,
    pub acts: Vec<Act>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    // These happen when the countdown runs out.
    Hit(u32),
    /// Adds this much to the hit for each such hazard on the board.
    HitForEach(Hazard, u32),
    /// Adds this much to the hit for each cell that is still marked.
    Smash(u32),
    Drop(Hazard, u32),
    /// Turns the plain gems of the bottom row into slag, or those of the row above if the bottom one has slag.
    Flood,
    /// Empties every striker's charge.
    Drain,
    /// Buries the player's largest striker until it is dug out again.
    Seize,
    /// Adds a layer of rock to each buried cell that is not bare yet.
    CaveIn,
    /// A dummy falls by itself, and leaves this many picks.
    Crumble(u32),

    // These hold from the announcement until then.
    /// Marks cells for a smash. Digging at a cell rubs its mark out.
    Mark(Pattern),
    /// Each swap marks the mirror image, left to right, of the cells that it clears.
    Mirror,
    /// The enemy takes double damage from a move's own blow.
    Exposed,
    /// Each blow of gems and relics deals this much less.
    Hardened(u32),
    /// Only a strike hurts this dummy.
    Shelled,
    /// Each strike hurts the player this much.
    Spiked(u32),
    /// Gems of this colour give no damage, shield or charge.
    Ward(Colour),
    /// Dealing this much damage calls off the hit.
    Fragile(u32),
    /// The enemy plays tic-tac-toe in the middle of the board, and its line hits for this much.
    Wager(u32),
}

/// Which cells an enemy marks. Their place on the board is random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Cells(u32),
    Row,
    Column,
    /// The shape of a relic.
    Shape,
}

impl PartialEq for Foe {
    fn eq(&self, other: &Foe) -> bool {
        self.id == other.id
    }
}

impl Foe {
    /// The enemies that a run can meet.
    pub fn all() -> &'static [Foe] {
        &FOES
    }

    /// The enemies of bouts: the one of the first fight, and the forge's rock face and anvil.
    pub fn dummies() -> [&'static Foe; 3] {
        [&DUMMIES[0], &DUMMIES[1], &DUMMIES[2]]
    }

    /// A dummy never hits back.
    pub fn is_dummy(&self) -> bool {
        matches!(self.cycle[0].acts[..], [Act::Shelled | Act::Crumble(_), ..])
    }

    pub fn find(id: &str) -> Option<&'static Foe> {
        FOES.iter().chain(DUMMIES.iter()).find(|foe| foe.id == id)
    }

    pub fn is_guardian(&self) -> bool {
        !self.second_cycle.is_empty()
    }

    fn read([id, name, depth, health, cycle, second_cycle]: [&'static str; 6]) -> Option<Foe> {
        Some(Foe {
            id,
            name,
            depth: depth.parse::<u32>().ok()?.checked_sub(1)?,
            health: health.parse().ok()?,
            cycle: table::list(cycle, ';', Intent::read).filter(|cycle| !cycle.is_empty())?,
            second_cycle: table::list(second_cycle, ';', Intent::read)?,
        })
    }
}

impl Intent {
    /// Reads an announcement such as `3 hit 4, erupt 2`.
    pub(super) fn read(text: &str) -> Option<Intent> {
        let (swaps, acts) = text.split_once(' ')?;
        let swaps = swaps.parse().ok().filter(|&swaps| swaps > 0)?;
        Some(Intent { swaps, acts: table::list(acts, ',', Act::read)? })
    }
}

impl Act {
    fn read(text: &str) -> Option<Act> {
        let (word, amount) = text.split_once(' ').unwrap_or((text, ""));
        let amount = amount.parse().ok();
        Some(match word {
            "hit" => Act::Hit(amount?),
            "erupt" => Act::HitForEach(Hazard::Slag, amount?),
            "yank" => Act::HitForEach(Hazard::Chain, amount?),
            "smash" => Act::Smash(amount?),
            "slag" => Act::Drop(Hazard::Slag, amount?),
            "chain" => Act::Drop(Hazard::Chain, amount?),
            "fuse" => Act::Drop(Hazard::Fuse, amount?),
            "flood" => Act::Flood,
            "drain" => Act::Drain,
            "seize" => Act::Seize,
            "cave-in" => Act::CaveIn,
            "mark-cells" => Act::Mark(Pattern::Cells(amount?)),
            "mark-row" => Act::Mark(Pattern::Row),
            "mark-column" => Act::Mark(Pattern::Column),
            "mark-shape" => Act::Mark(Pattern::Shape),
            "crumble" => Act::Crumble(amount?),
            "shelled" => Act::Shelled,
            "mirror" => Act::Mirror,
            "exposed" => Act::Exposed,
            "hardened" => Act::Hardened(amount?),
            "spiked" => Act::Spiked(amount?),
            "fragile" => Act::Fragile(amount?),
            "wager" => Act::Wager(amount?),
            _ => Act::Ward(table::colour(word.strip_prefix("ward-")?)?),
        })
    }
}
