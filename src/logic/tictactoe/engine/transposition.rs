//! The transposition table, which stores what a search found about a position under that position's hash.
//!
//! Different orders of moves often reach the same position, so the table saves searching it twice.

/// A hash table of fixed size. When two positions share a slot, the newer always replaces the older.
pub struct TranspositionTable<Entry> {
    slots: Vec<Slot<Entry>>,
}

#[derive(Clone, Copy)]
struct Slot<Entry> {
    /// The full hash, which tells apart the positions that share this slot.
    hash: u64,
    entry: Option<Entry>,
}

impl<Entry: Copy> TranspositionTable<Entry> {
    /// Makes an empty table with two to the power of `bits` slots.
    pub fn new(bits: u32) -> Self {
        TranspositionTable { slots: vec![Slot { hash: 0, entry: None }; 1 << bits] }
    }

    fn index_of(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    /// The entry stored for this hash, unless another position has replaced it.
    pub fn probe(&self, hash: u64) -> Option<Entry> {
        let slot = self.slots[self.index_of(hash)];
        if slot.hash == hash { slot.entry } else { None }
    }

    pub fn store(&mut self, hash: u64, entry: Entry) {
        let index = self.index_of(hash);
        self.slots[index] = Slot { hash, entry: Some(entry) };
    }
}
