//! A map that is a list sorted by key.
//!
//! Each type of `BTreeMap` adds about 2 KB to the download. The game's maps are small and seldom change, so a
//! binary search in a `Vec` serves them as well.

use std::borrow::Borrow;

use super::order::Order;

#[derive(Clone, Debug, PartialEq)]
pub struct SortedMap<Key, Value>(Vec<(Key, Value)>);

impl<Key: Ord, Value> SortedMap<Key, Value> {
    /// Where `key` is in the list, or else where it belongs.
    fn position<Wanted: Ord + ?Sized>(&self, key: &Wanted) -> Result<usize, usize>
    where
        Key: Borrow<Wanted>,
    {
        self.0.binary_search_by(|(other, _)| other.borrow().cmp(key))
    }

    pub fn get<Wanted: Ord + ?Sized>(&self, key: &Wanted) -> Option<&Value>
    where
        Key: Borrow<Wanted>,
    {
        Some(&self.0[self.position(key).ok()?].1)
    }

    pub fn contains_key<Wanted: Ord + ?Sized>(&self, key: &Wanted) -> bool
    where
        Key: Borrow<Wanted>,
    {
        self.position(key).is_ok()
    }

    /// The value of `key`. If there is none, `value` is put there first.
    pub fn get_or_insert(&mut self, key: Key, value: Value) -> &mut Value {
        let position = self.position(&key).unwrap_or_else(|gap| {
            self.0.insert(gap, (key, value));
            gap
        });
        &mut self.0[position].1
    }

    pub fn insert(&mut self, key: Key, value: Value) {
        match self.position(&key) {
            Ok(position) => self.0[position].1 = value,
            Err(gap) => self.0.insert(gap, (key, value)),
        }
    }

    pub fn remove<Wanted: Ord + ?Sized>(&mut self, key: &Wanted) -> Option<Value>
    where
        Key: Borrow<Wanted>,
    {
        Some(self.0.remove(self.position(key).ok()?).1)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Key, &Value)> + Clone {
        self.0.iter().map(|(key, value)| (key, value))
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.0.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().map(|(_, value)| value)
    }
}

impl<Key, Value> Default for SortedMap<Key, Value> {
    fn default() -> Self {
        SortedMap(Vec::new())
    }
}

/// Sorts once, so that a huge list from a file is quick to load. Of entries with the same key, the first is kept.
impl<Key: Ord, Value> From<Vec<(Key, Value)>> for SortedMap<Key, Value> {
    fn from(mut entries: Vec<(Key, Value)>) -> Self {
        entries.order_by(|(one, _), (other, _)| one.cmp(other));
        entries.dedup_by(|(one, _), (other, _)| one == other);
        SortedMap(entries)
    }
}

#[cfg(any(test, feature = "internals"))]
impl<Key, Value> SortedMap<Key, Value> {
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&Key, &mut Value)> {
        self.0.iter_mut().map(|(key, value)| (&*key, value))
    }
}

#[cfg(any(test, feature = "internals"))]
impl<Key: Ord, Value, const N: usize> From<[(Key, Value); N]> for SortedMap<Key, Value> {
    fn from(entries: [(Key, Value); N]) -> Self {
        Vec::from(entries).into()
    }
}

/// Panics if the key is missing, so only tests may use it.
#[cfg(any(test, feature = "internals"))]
impl<Key: Ord + Borrow<Wanted>, Wanted: Ord + ?Sized, Value> std::ops::Index<&Wanted>
    for SortedMap<Key, Value>
{
    type Output = Value;

    fn index(&self, key: &Wanted) -> &Value {
        self.get(key).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::RngExt;

    use super::*;
    use crate::logic::rng::seeded;

    #[test]
    fn behaves_as_the_standard_map_does() {
        let rng = &mut seeded(0, 0);
        let mut ours = SortedMap::from([(7, 1), (3, 2), (7, 3)]);
        let mut standard = BTreeMap::from([(3, 2), (7, 1)]);
        for value in 0..500 {
            let key = rng.random_range(0..20);
            match rng.random_range(0..3) {
                0 => assert_eq!(ours.remove(&key), standard.remove(&key)),
                1 => assert_eq!(ours.get_or_insert(key, value), standard.entry(key).or_insert(value)),
                _ => {
                    ours.insert(key, value);
                    standard.insert(key, value);
                }
            }
            assert!(ours.iter().eq(&standard) && ours.get(&key) == standard.get(&key));
        }
    }
}
