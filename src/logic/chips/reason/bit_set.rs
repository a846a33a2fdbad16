//! A set of small numbers.

#[derive(Clone)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    /// With room for the numbers below `limit`.
    pub fn empty(limit: usize) -> BitSet {
        BitSet(vec![0; limit.div_ceil(64)])
    }

    pub fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    pub fn remove_all(&mut self, other: &BitSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    fn shared_words(&self, other: &BitSet) -> impl Iterator<Item = u64> {
        self.0.iter().zip(&other.0).map(|(word, other)| word & other)
    }

    pub fn meets(&self, other: &BitSet) -> bool {
        self.shared_words(other).any(|word| word != 0)
    }

    pub fn count_shared(&self, other: &BitSet) -> usize {
        self.shared_words(other).map(|word| word.count_ones() as usize).sum()
    }

    /// Whether all that it shares with `other` is in `third`.
    pub fn shares_only(&self, other: &BitSet, third: &BitSet) -> bool {
        self.shared_words(other).zip(&third.0).all(|(word, third)| word & !third == 0)
    }

    pub fn shared(&self, other: &BitSet) -> impl Iterator<Item = usize> {
        self.shared_words(other).enumerate().flat_map(|(index, word)| {
            let rests = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
            rests.take_while(|&word| word != 0).map(move |word| 64 * index + word.trailing_zeros() as usize)
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.shared(self)
    }
}
