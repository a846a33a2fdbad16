//! Bargains, which are the rows of bargains.tsv. Each gains the player one thing, and costs another.

use std::sync::LazyLock;

use rand::seq::SliceRandom;

use super::{Kind, Law, Mask, Piece, Relic, Run, loot, table};
use crate::logic::rng::seeded;

/// The player may take one of this many bargains, or none.
const OFFERS: usize = 2;

static BARGAINS: LazyLock<Vec<Bargain>> = LazyLock::new(|| {
    table::rows(include_str!(concat!(env!("OUT_DIR"), "/expedition/bargains.tsv")), Bargain::read)
});

#[derive(Debug)]
pub struct Bargain {
    /// The English name, which is also the key for its translations.
    pub name: &'static str,
    gain: Clause,
    price: Clause,
}

/// One side of a bargain, as the table has it.
#[derive(Clone, Copy, Debug)]
enum Clause {
    Fixed(Change),
    RareRelic,
    Keystone,
    GiveUpSmallest,
}

/// One side of a bargain, exactly as it would be in this run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Ore(u32),
    Pay(u32),
    Heal(u32),
    Hurt(u32),
    /// Full health is this much lower.
    Frail(u32),
    /// The core gains sockets where they keep it compact.
    Sockets(u32),
    /// The core loses sockets from its corners, empty ones first. A relic that lay on one must be packed again.
    Crack(u32),
    /// Every striker counts as tempered once more, and does not grow.
    Hone,
    Law(Law),
    Gain(&'static Relic),
    Lose(&'static Relic),
}

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub bargain: &'static Bargain,
    pub gain: Change,
    pub price: Change,
}

impl Bargain {
    pub fn all() -> &'static [Bargain] {
        &BARGAINS
    }

    fn read([_id, name, gain, price]: [&'static str; 4]) -> Option<Bargain> {
        Some(Bargain { name, gain: Clause::read(gain)?, price: Clause::read(price)? })
    }
}

impl Clause {
    fn read(text: &str) -> Option<Clause> {
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let amount = rest.parse().ok();
        Some(Clause::Fixed(match word {
            "rare" => return Some(Clause::RareRelic),
            "keystone" => return Some(Clause::Keystone),
            "give-up" => return Some(Clause::GiveUpSmallest),
            "ore" => Change::Ore(amount?),
            "pay" => Change::Pay(amount?),
            "heal" => Change::Heal(amount?),
            "hurt" => Change::Hurt(amount?),
            "frail" => Change::Frail(amount?),
            "sockets" => Change::Sockets(amount?),
            "crack" => Change::Crack(amount?),
            "hone" => Change::Hone,
            "law" => Change::Law(Law::read(rest)?),
            _ => return None,
        }))
    }
}

impl Run {
    /// The bargains of the present room. Only those that can be carried out in full are offered.
    pub fn offers(&self) -> Vec<Offer> {
        let rng = &mut seeded(self.seed_for("bargains"), 0);
        let mut bargains: Vec<&Bargain> = Bargain::all().iter().collect();
        bargains.shuffle(rng);
        let mut finds = loot::finds(&self.setup, &self.core.pieces);
        finds.shuffle(rng);
        let offer = |bargain: &'static Bargain| {
            Some(Offer {
                bargain,
                gain: self.settle(bargain.gain, &finds)?,
                price: self.settle(bargain.price, &finds)?,
            })
        };
        bargains.into_iter().filter_map(offer).take(OFFERS).collect()
    }

    /// What a clause comes to in this run, or `None` if it cannot be met or would change nothing.
    fn settle(&self, clause: Clause, finds: &[&'static Relic]) -> Option<Change> {
        let kit = self.core.kit();
        let change = match clause {
            // Nobody would pay for a healing of which most is wasted.
            Clause::Fixed(Change::Heal(healing)) if 2 * self.healing_of(healing) < healing => return None,
            Clause::Fixed(Change::Heal(healing)) => Change::Heal(self.healing_of(healing)),
            Clause::Fixed(change) => change,
            Clause::RareRelic => Change::Gain(finds.iter().find(|relic| relic.is_rare)?),
            Clause::Keystone => Change::Gain(finds.iter().find(|relic| relic.kind() == Kind::Keystone)?),
            Clause::GiveUpSmallest => {
                Change::Lose(kit.laid.iter().min_by_key(|laid| laid.cells.count())?.relic)
            }
        };
        let is_possible = match change {
            Change::Pay(ore) => self.ore >= ore,
            Change::Hurt(harm) => self.health > harm,
            Change::Frail(harm) => self.full_health > harm,
            Change::Sockets(count) => self.core.room_to_grow().count() >= count,
            Change::Crack(count) => kit.sockets.count() > count,
            Change::Hone => !kit.strikers.is_empty(),
            Change::Law(law) => !kit.has(law),
            Change::Ore(_) | Change::Heal(_) | Change::Gain(_) | Change::Lose(_) => true,
        };
        if is_possible { Some(change) } else { None }
    }

    pub(super) fn undergo(&mut self, change: Change) {
        let core = &mut self.core;
        match change {
            Change::Ore(ore) => self.ore = self.ore.saturating_add(ore),
            Change::Pay(ore) => self.ore -= ore,
            Change::Heal(healing) => self.health += self.healing_of(healing),
            Change::Hurt(harm) => self.health -= harm,
            Change::Frail(harm) => {
                self.full_health -= harm;
                self.health = self.health.min(self.full_health);
            }
            Change::Sockets(count) => (0..count).for_each(|_| self.add_snug_socket()),
            Change::Crack(count) => (0..count).for_each(|_| self.crack_a_socket()),
            Change::Hone => {
                for piece in core.pieces.iter_mut().filter(|piece| piece.relic.is_striker()) {
                    piece.tempers += 1;
                }
            }
            Change::Law(law) => core.laws.push(law),
            Change::Gain(relic) => core.pieces.push(Piece::whole(relic)),
            Change::Lose(relic) => {
                let smallest = core
                    .kit()
                    .laid
                    .into_iter()
                    .filter(|laid| laid.relic == relic)
                    .min_by_key(|laid| laid.cells.count());
                if let Some(entry) = smallest.and_then(|laid| core.entry_on(laid.pip)) {
                    core.remove(entry);
                }
            }
        }
    }

    fn add_snug_socket(&mut self) {
        let sockets = Mask::of(self.core.sockets.iter());
        if let Some(cell) =
            self.core.room_to_grow().cells().max_by_key(|&cell| Mask::one(cell).sides_against(sockets))
        {
            self.core.sockets.set(cell, true);
        }
    }

    fn crack_a_socket(&mut self) {
        let core = &mut self.core;
        let sockets = Mask::of(core.sockets.iter());
        let firmness = |&cell: &_| (core.entry_on(cell).is_some(), Mask::one(cell).sides_against(sockets));
        let Some(cell) = sockets.cells().min_by_key(firmness) else { return };
        if let Some(entry) = core.entry_on(cell) {
            core.lift(entry);
        }
        core.sockets.set(cell, false);
    }
}
