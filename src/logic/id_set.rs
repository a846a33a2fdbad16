//! A set of ids, such as those of the relics that the player has met. It is a [`SortedMap`] without values, for the
//! same reason as that is not a `BTreeMap`.

use super::sorted_map::SortedMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct IdSet(SortedMap<String, ()>);

impl IdSet {
    pub fn contains(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    /// Returns whether `id` is new to the set.
    pub fn insert(&mut self, id: &str) -> bool {
        let is_new = !self.contains(id);
        self.0.insert(id.into(), ());
        is_new
    }

    pub fn remove(&mut self, id: &str) {
        self.0.remove(id);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The ids in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl<'a> FromIterator<&'a str> for IdSet {
    fn from_iter<Ids: IntoIterator<Item = &'a str>>(ids: Ids) -> IdSet {
        let entries: Vec<(String, ())> = ids.into_iter().map(|id| (id.into(), ())).collect();
        IdSet(entries.into())
    }
}
