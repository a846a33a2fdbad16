//! A set of small numbers, with one bit for each.

#[derive(Clone)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    /// An empty set with room for the numbers below `limit`.
    pub fn empty(limit: usize) -> BitSet {
        BitSet(vec![0; limit.div_ceil(64)])
    }

    pub fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    pub fn remove_all(&mut self, other: &BitSet) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= !other;
        }
    }

    fn intersection_words(&self, other: &BitSet) -> impl Iterator<Item = u64> {
        self.0.iter().zip(&other.0).map(|(word, other)| word & other)
    }

    pub fn intersects(&self, other: &BitSet) -> bool {
        self.intersection_words(other).any(|word| word != 0)
    }

    pub fn intersection_len(&self, other: &BitSet) -> usize {
        self.intersection_words(other).map(|word| word.count_ones() as usize).sum()
    }

    /// Whether every number that is in both this set and `other` is also in `third`.
    pub fn intersection_is_within(&self, other: &BitSet, third: &BitSet) -> bool {
        self.intersection_words(other).zip(&third.0).all(|(word, third)| word & !third == 0)
    }

    /// The numbers that are in both sets, smallest first.
    pub fn intersection(&self, other: &BitSet) -> impl Iterator<Item = usize> {
        self.intersection_words(other).enumerate().flat_map(|(index, mut word)| {
            std::iter::from_fn(move || {
                if word == 0 {
                    return None;
                }
                let bit = word.trailing_zeros() as usize;
                word &= word - 1; // Clears the lowest set bit.
                Some(64 * index + bit)
            })
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.intersection(self)
    }
}
