//! The kinds of enemy, each with the cycle of things that it announces and does.

use std::sync::LazyLock;

use super::table;
use crate::logic::gems::{Colour, Hazard};

static FOES: LazyLock<Vec<Foe>> =
    LazyLock::new(|| table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/foes.tsv")), Foe::read));

/// Its numbers are for the first depth. Deeper ones scale them.
#[derive(Debug)]
pub struct Foe {
    pub id: String,
    /// In English.
    pub name: &'static str,
    /// The first that it lives in, from 0. A guardian keeps to that one.
    pub depth: u32,
    pub health: u32,
    pub cycle: Vec<Intent>,
    /// A guardian's, from half health.
    pub second_cycle: Vec<Intent>,
}

/// What is announced, and how many moves the player has until then.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub moves: u32,
    pub acts: Vec<Act>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Hit(u32),
    /// No shield stops it.
    Pierce(u32),
    /// Adds this much to the hit for each such hazard on the board.
    HitForEach(Hazard, u32),
    Drop(Hazard, u32),
    Heal(u32),
    Drain(u32),
    /// These two harm the core, unless the shield stops the whole hit.
    Jam,
    Crack,
    // The rest hold for as long as they are announced.
    /// It takes double damage, or half.
    Exposed,
    Hardened,
    /// Each swap that wounds it costs this much.
    Spiked(u32),
    /// Gems of this colour do nothing.
    Armour(Colour),
    /// This much damage stops what is announced.
    Fragile(u32),
}

impl PartialEq for Foe {
    fn eq(&self, other: &Foe) -> bool {
        self.id == other.id
    }
}

impl Foe {
    pub fn all() -> &'static [Foe] {
        &FOES
    }

    pub fn find(id: &str) -> Option<&'static Foe> {
        FOES.iter().find(|foe| foe.id == id)
    }

    /// The first stands in for one that is no longer shipped.
    pub fn or_first(id: &str) -> &'static Foe {
        Foe::find(id).unwrap_or(&FOES[0])
    }

    pub fn is_guardian(&self) -> bool {
        !self.second_cycle.is_empty()
    }

    fn read([name, depth, health, cycle, second_cycle]: [&'static str; 5]) -> Option<Foe> {
        Some(Foe {
            id: table::id_of(name),
            name,
            depth: depth.parse::<u32>().ok()?.checked_sub(1)?,
            health: health.parse().ok()?,
            cycle: table::list(cycle, ';', Intent::read).filter(|cycle| !cycle.is_empty())?,
            second_cycle: table::list(second_cycle, ';', Intent::read)?,
        })
    }
}

impl Intent {
    /// Such as `3 hit 8, slag 2`.
    fn read(text: &str) -> Option<Intent> {
        let (moves, acts) = text.split_once(' ')?;
        Some(Intent { moves: moves.parse().ok()?, acts: table::list(acts, ',', Act::read)? })
    }
}

impl Act {
    fn read(text: &str) -> Option<Act> {
        let (word, amount) = text.split_once(' ').unwrap_or((text, "0"));
        let amount = amount.parse().ok()?;
        Some(match word {
            "hit" => Act::Hit(amount),
            "pierce" => Act::Pierce(amount),
            "erupt" => Act::HitForEach(Hazard::Slag, amount),
            "yank" => Act::HitForEach(Hazard::Chain, amount),
            "slag" => Act::Drop(Hazard::Slag, amount),
            "chain" => Act::Drop(Hazard::Chain, amount),
            "fuse" => Act::Drop(Hazard::Fuse, amount),
            "heal" => Act::Heal(amount),
            "drain" => Act::Drain(amount),
            "jam" => Act::Jam,
            "crack" => Act::Crack,
            "exposed" => Act::Exposed,
            "hardened" => Act::Hardened,
            "spiked" => Act::Spiked(amount),
            "fragile" => Act::Fragile(amount),
            _ => Act::Armour(table::colour(word.strip_prefix("armour-")?)?),
        })
    }

    pub fn is_stance(self) -> bool {
        matches!(self, Act::Exposed | Act::Hardened | Act::Spiked(_) | Act::Armour(_) | Act::Fragile(_))
    }
}
