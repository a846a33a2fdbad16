//! A transposition table. Many orders of placing lead to the same state, so the depth-first search remembers
//! how many fillings follow from each. Other searches use the table to remember numbers of their own.

use crate::logic::rng::scramble;

/// 8 MiB, which keeps the browser's memory small.
const MAX_SLOTS: usize = 1 << 18;
const FIRST_SLOTS: usize = 256;

/// A 128-bit hash of the free cells and the stock. It stands in for the state itself: a false match is
/// far less likely than a hardware fault.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key([u64; 2]);

impl Key {
    /// What one member adds to the hash of a collection, such as one copy of a kind in a stock. `index`
    /// identifies the member.
    pub fn of_index(index: usize) -> Key {
        Key([1, 2].map(|lane| scramble(2 * index as u64 + lane)))
    }

    /// This key with `other` added `times` times. A stock's key is the sum of its copies' keys, so it can be
    /// updated as copies are placed and taken back.
    pub fn plus(self, other: Key, times: i64) -> Key {
        Key([0, 1].map(|lane| self.0[lane].wrapping_add(other.0[lane].wrapping_mul(times as u64))))
    }

    /// This key with a node of the graph of tilings mixed in. A node stands for all the rows of a board.
    pub fn with_node(self, node: usize) -> Key {
        self.with_rows(node, &[])
    }

    /// This key with the board's `rows` mixed in. The index of the `first` row is mixed in too, because with
    /// clues the same pattern of free cells is a different problem in a different place.
    pub fn with_rows(self, first: usize, rows: &[u64]) -> Key {
        let mix = |value: u64, factor: u64| {
            let product = value.wrapping_mul(factor);
            product ^ (product >> 29)
        };
        // No stock has this many kinds, so the key is free to stand for a row.
        let row_key = Key::of_index(usize::from(u16::MAX));
        let Key([mut a, mut b]) = self.plus(row_key, first as i64);
        for &row in rows {
            a = mix(a ^ row, 0x9e37_79b9_7f4a_7c15);
            b = mix(b.rotate_left(23) ^ row, 0xd6e8_feb8_6659_fd93);
        }
        Key([a, b])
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
        Memo { slots: vec![Default::default(); FIRST_SLOTS], stored: 0 }
    }

    fn slot(&self, key: Key) -> usize {
        (key.0[0] >> 32) as usize & (self.slots.len() - 1)
    }

    pub fn get(&self, key: Key) -> Option<u128> {
        let (held, fillings) = self.slots[self.slot(key)];
        if held == key { Some(fillings) } else { None }
    }

    pub fn insert(&mut self, key: Key, fillings: u128) {
        self.stored += 1;
        if self.stored > self.slots.len() && self.slots.len() < MAX_SLOTS {
            // Doubling the table makes one more bit of the key count. With the old slots copied into both
            // halves, every state is still found, whichever half that bit picks.
            self.slots.extend_from_within(..);
        }
        let slot = self.slot(key);
        self.slots[slot] = (key, fillings);
    }
}
