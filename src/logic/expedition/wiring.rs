//! From where relics lie to how strong each of their rules is.

use super::{Effect, Mask, Relic, Site, When};
use crate::logic::gems::Quirks;

/// A relic on the core. Its place in a layout is its slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laid {
    pub relic: &'static Relic,
    pub cells: Mask,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub sockets: Mask,
    pub laid: Vec<Laid>,
}

/// A rule that is live.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wire {
    pub slot: usize,
    pub when: When,
    pub effect: Effect,
    /// Its amount where it lies, in hundredths.
    pub power: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wiring(pub Vec<Wire>);

impl Layout {
    pub fn empty_sockets(&self) -> Mask {
        self.laid.iter().fold(self.sockets, |empty, laid| empty & !laid.cells)
    }

    pub fn is_full(&self) -> bool {
        self.empty_sockets() == Mask::NONE
    }

    /// The slots of the relics that touch the one in `slot`.
    pub fn neighbours(&self, slot: usize) -> impl Iterator<Item = usize> {
        let around = self.laid[slot].cells.around();
        (0..self.laid.len()).filter(move |&other| self.laid[other].cells.meets(around))
    }

    /// How many times a rule of the relic in `slot` counts.
    pub fn count(&self, slot: usize, site: Site) -> u32 {
        let cells = self.laid[slot].cells;
        match site {
            Site::Anywhere => 1,
            Site::Neighbours => self.neighbours(slot).count() as u32,
            Site::Touching(colour) => {
                self.neighbours(slot).filter(|&other| self.laid[other].relic.colour == colour).count() as u32
            }
            Site::RowMates => {
                let rows = cells.rows().fold(Mask::NONE, |rows, row| rows | row);
                (0..self.laid.len())
                    .filter(|&other| other != slot && self.laid[other].cells.meets(rows))
                    .count() as u32
            }
            Site::Rim | Site::Inner | Site::Top | Site::Bottom => (cells & self.paying_sockets(site)).count(),
            Site::Gaps => (cells.around() & self.empty_sockets()).count(),
            Site::FullRows => {
                let empty = self.empty_sockets();
                cells.rows().filter(|&row| !row.meets(empty)).count() as u32
            }
        }
    }

    /// Those that a site counts, if it counts sockets of the core.
    pub fn paying_sockets(&self, site: Site) -> Mask {
        match site {
            Site::Rim => self.sockets & !self.sockets.inner(),
            Site::Inner => self.sockets.inner(),
            Site::Top => self.sockets & self.sockets.rows().next().unwrap_or_default(),
            Site::Bottom => self.sockets & self.sockets.rows().next_back().unwrap_or_default(),
            _ => Mask::NONE,
        }
    }

    /// What its neighbours add to the relic in `slot`, in percent.
    pub fn boost(&self, slot: usize, stopped: Mask) -> u32 {
        let working =
            self.neighbours(slot).map(|other| self.laid[other]).filter(|other| !other.cells.meets(stopped));
        let rules = working.flat_map(|other| &other.relic.rules);
        rules.filter(|rule| rule.effect == Effect::Boost).map(|rule| rule.amount).sum()
    }

    /// A relic with a cell on a `stopped` socket does nothing.
    pub fn wiring(&self, stopped: Mask) -> Wiring {
        let mut wires = Vec::new();
        for (slot, laid) in self.laid.iter().enumerate().filter(|(_, laid)| !laid.cells.meets(stopped)) {
            let boosted = 100 + self.boost(slot, stopped);
            for rule in &laid.relic.rules {
                let percent = if rule.effect.can_be_boosted() { boosted } else { 100 };
                let power = rule.amount * self.count(slot, rule.site) * percent;
                wires.extend((power > 0).then_some(Wire {
                    slot,
                    when: rule.when,
                    effect: rule.effect,
                    power,
                }));
            }
        }
        Wiring(wires)
    }
}

impl Wire {
    /// What so many firings come to, to the nearest whole number.
    pub fn times(self, count: u32) -> u32 {
        (self.power * count + 50) / 100
    }
}

impl Wiring {
    /// Of an effect that always holds.
    pub fn total(&self, effect: Effect) -> u32 {
        let wires = self.0.iter().filter(|wire| wire.effect == effect && wire.when == When::Always);
        wires.map(|wire| wire.times(1)).sum()
    }

    pub fn quirks(&self) -> Quirks {
        let mut quirks = Quirks::default();
        for wire in &self.0 {
            match wire.effect {
                Effect::Explode => quirks.fours_explode = true,
                Effect::Widen => quirks.has_wide_bombs = true,
                Effect::Cross => quirks.has_crossed_arrows = true,
                Effect::Diagonals => quirks.allows_diagonals = true,
                Effect::Favour(colour) => quirks.favoured[usize::from(colour.0)] = true,
                _ => {}
            }
        }
        quirks
    }
}
