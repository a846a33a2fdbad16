//! The points that fragments carry, and the caps that boards put on them.

use crate::logic::order::Order;
use std::cmp::Reverse;
use std::ops::{Add, Index};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Power,
    Stamina,
    Charge,
    Luck,
}

impl Stat {
    pub const ALL: [Stat; 4] = [Stat::Power, Stat::Stamina, Stat::Charge, Stat::Luck];
    pub const KEYWORDS: &[&str] = &["power", "stamina", "charge", "luck"];
}

/// The most that one stat or cap may be. A full stock of such fragments still sums within a `u32`.
pub const MAX_POINTS: u32 = 1_000_000;

/// One number for each stat, in the order of [`Stat::ALL`]: a fragment's points, or a board's caps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats(pub [u32; 4]);

impl Stats {
    pub const NO_CAP: u32 = u32::MAX;
    pub const NO_CAPS: Stats = Stats([Stats::NO_CAP; 4]);

    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    pub fn capped(self, caps: Stats) -> Stats {
        Stats(std::array::from_fn(|stat| self.0[stat].min(caps.0[stat])))
    }

    /// The four stats, from the one with the most points to the one with the fewest.
    pub fn ranked(self) -> [Stat; 4] {
        let mut ranked = Stat::ALL;
        ranked.order_by_key(|&stat| Reverse(self[stat]));
        ranked
    }

    /// The stat with the most points, if there are any.
    pub fn strongest(self) -> Option<Stat> {
        let strongest = self.ranked()[0];
        if self[strongest] > 0 { Some(strongest) } else { None }
    }
}

impl Add for Stats {
    type Output = Stats;
    fn add(self, other: Stats) -> Stats {
        Stats(std::array::from_fn(|stat| self.0[stat] + other.0[stat]))
    }
}

impl std::iter::Sum for Stats {
    fn sum<I: Iterator<Item = Stats>>(all: I) -> Stats {
        all.fold(Stats::default(), Add::add)
    }
}

impl Index<Stat> for Stats {
    type Output = u32;
    fn index(&self, stat: Stat) -> &u32 {
        &self.0[stat as usize]
    }
}
