//! The attempts that a player has open. The course keeps them by the problem's number, and Today by the day.

use super::attempt::Attempt;
use crate::logic::sorted_map::SortedMap;

pub type Attempts<Key> = SortedMap<Key, Attempt>;

impl<Key: Ord> Attempts<Key> {
    pub fn get_or_begin(&mut self, key: Key) -> &mut Attempt {
        self.get_or_insert(key, Attempt::default())
    }

    /// Call this when the player leaves a problem. An attempt that is under way waits for their return.
    pub fn drop_unless_under_way(&mut self, key: Key) {
        if !self.get(&key).is_some_and(Attempt::is_under_way) {
            self.remove(&key);
        }
    }

    pub fn count_under_way(&self) -> usize {
        self.values().filter(|attempt| attempt.is_under_way()).count()
    }
}
