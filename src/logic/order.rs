//! Sorting that keeps the web build small.
//!
//! The standard sort is generic, so each use of it adds some 5 KB to the download. So does collecting into a
//! `BTreeMap`. These methods all share one copy: they sort a list of indices through a `dyn` comparison, and
//! then swap the items into that order.

use std::cmp::Ordering;

/// Replacements for `sort_by`, `sort_by_cached_key` and `sort`. Like those, they keep equal items in order.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Calls `key` only once for each item.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = sorted_indices(self.len(), &|a, b| compare(&self[a], &self[b]));
        permute(sources, &mut |a, b| self.swap(a, b));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let sources = sorted_indices(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        permute(sources, &mut |a, b| self.swap(a, b));
    }
}

/// Returns, for each place in the sorted order, the present index of the item that belongs there.
#[expect(clippy::disallowed_methods)]
fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    sources
}

/// Moves the item at `sources[place]` to `place`, for every place, by swapping along each cycle of the
/// permutation. A finished place is marked as its own source, so no cycle is followed twice.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::logic::rng::seeded;

    #[test]
    #[expect(clippy::disallowed_methods)]
    fn agrees_with_the_standard_stable_sort() {
        for len in 0..200 {
            let rng = &mut seeded(len, 0);
            let mut ours: Vec<(u32, u32)> = (0..len).map(|index| (rng.random_range(0..9), index)).collect();
            let mut standard = ours.clone();
            ours.order_by_key(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
