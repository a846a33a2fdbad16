//! Sorting, in little code.
//!
//! The standard library compiles several kilobytes for each use of its sorts, which came to 20 KB of
//! the gzipped web build. Our lists are short, so inserting at a binary search's answer is quick enough.

pub trait Order<T> {
    /// Keeps equal items in the order they were in.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    fn order(&mut self)
    where
        T: Ord + Copy,
    {
        self.order_by(|&item| item);
    }
}

impl<T> Order<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        for next in 1..self.len() {
            let rank = key(&self[next]);
            let place = self[..next].partition_point(|earlier| key(earlier) <= rank);
            self[place..=next].rotate_right(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rng::scramble;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        for length in 0..200 {
            let mut ours: Vec<u64> = (0..length).map(|index| scramble(1000 * length + index)).collect();
            let mut standard = ours.clone();
            ours.order_by(|value| value % 16);
            standard.sort_by_key(|value| value % 16);
            assert_eq!(ours, standard);
        }
    }
}
