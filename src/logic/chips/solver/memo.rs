//! Remembers how many fillings follow from a state, since many orders of placing lead to the same one.
//! Other searches use it in the same way, for a number of their own.

use crate::logic::rng::scramble;

/// 8 MiB, which keeps the browser's memory small.
const MAX_SLOTS: usize = 1 << 18;

/// A 128-bit hash of the free cells and the stock. It stands in for the state itself: a false match is
/// far less likely than a hardware fault.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key([u64; 2]);

impl Key {
    /// What one copy of a kind adds to the hash of a stock.
    pub fn of_kind(kind: usize) -> Key {
        Key([1, 2].map(|lane| scramble(2 * kind as u64 + lane)))
    }

    pub fn plus(self, other: Key, times: i64) -> Key {
        Key([0, 1].map(|lane| self.0[lane].wrapping_add(other.0[lane].wrapping_mul(times as u64))))
    }

    /// Clues make it matter at which row the `rows` begin.
    pub fn with_rows(self, first: usize, rows: &[u64]) -> Key {
        let fold = |value: u64, factor: u64| {
            let product = value.wrapping_mul(factor);
            product ^ product >> 29
        };
        rows.iter().fold(self.plus(Key::of_kind(usize::from(u16::MAX)), first as i64), |Key([a, b]), &row| {
            Key([fold(a ^ row, 0x9e37_79b9_7f4a_7c15), fold(b.rotate_left(23) ^ row, 0xd6e8_feb8_6659_fd93)])
        })
    }
}

/// A cache in which a new state replaces whichever had its slot. It grows with use, so that a short
/// search pays for little memory.
pub struct Memo {
    slots: Vec<(Key, u128)>,
    stored: usize,
}

impl Memo {
    pub fn new() -> Memo {
        Memo { slots: vec![Default::default(); 256], stored: 0 }
    }

    fn slot(&self, key: Key) -> usize {
        (key.0[0] >> 32) as usize & (self.slots.len() - 1)
    }

    pub fn get(&self, key: Key) -> Option<u128> {
        let (held, fillings) = self.slots[self.slot(key)];
        (held == key).then_some(fillings)
    }

    pub fn insert(&mut self, key: Key, fillings: u128) {
        self.stored += 1;
        if self.stored > self.slots.len() && self.slots.len() < MAX_SLOTS {
            // One more bit of the key picks the slot, so each state is in the right half of the copy.
            self.slots.extend_from_within(..);
        }
        let slot = self.slot(key);
        self.slots[slot] = (key, fillings);
    }
}
