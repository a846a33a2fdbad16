//! The attempts that a player has open. The course keeps them by the problem's number, and Today by the day.

use super::attempt::Attempt;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempts<Key> {
    /// Sorted by key, with no key twice.
    list: Vec<(Key, Attempt)>,
}

impl<Key: Copy + Ord> Attempts<Key> {
    pub fn get(&self, key: Key) -> Option<&Attempt> {
        let position = self.position(key).ok()?;
        Some(&self.list[position].1)
    }

    pub fn get_or_begin(&mut self, key: Key) -> &mut Attempt {
        let position = match self.position(key) {
            Ok(position) => position,
            Err(gap) => {
                self.list.insert(gap, (key, Attempt::default()));
                gap
            }
        };
        &mut self.list[position].1
    }

    /// Call this when the player leaves a problem. An attempt that is under way waits for their return.
    pub fn drop_unless_under_way(&mut self, key: Key) {
        self.list.retain(|(other, attempt)| *other != key || attempt.is_under_way());
    }

    pub fn all(&self) -> &[(Key, Attempt)] {
        &self.list
    }

    pub fn count_under_way(&self) -> usize {
        self.list.iter().filter(|(_, attempt)| attempt.is_under_way()).count()
    }

    /// Where `key` is in the list, or else where it belongs.
    fn position(&self, key: Key) -> Result<usize, usize> {
        self.list.binary_search_by_key(&key, |(other, _)| *other)
    }
}

impl<Key> Default for Attempts<Key> {
    fn default() -> Self {
        Attempts { list: Vec::new() }
    }
}

impl<Key: Copy + Ord> From<Vec<(Key, Attempt)>> for Attempts<Key> {
    fn from(list: Vec<(Key, Attempt)>) -> Self {
        let mut attempts = Attempts::default();
        for (key, attempt) in list {
            *attempts.get_or_begin(key) = attempt;
        }
        attempts
    }
}
