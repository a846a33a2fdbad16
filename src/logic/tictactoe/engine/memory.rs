//! The transposition table: what earlier visits to a position found. It lasts as long as its engine.

/// A newer entry takes the place of an older one.
pub struct Memory<Entry> {
    slots: Vec<(u64, Option<Entry>)>,
}

impl<Entry: Copy> Memory<Entry> {
    /// Of two to the power of `bits` entries.
    pub fn new(bits: u32) -> Self {
        Memory { slots: vec![(0, None); 1 << bits] }
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    pub fn recall(&self, hash: u64) -> Option<Entry> {
        let (known, entry) = self.slots[self.slot(hash)];
        entry.filter(|_| known == hash)
    }

    pub fn keep(&mut self, hash: u64, entry: Entry) {
        let slot = self.slot(hash);
        self.slots[slot] = (hash, Some(entry));
    }
}
