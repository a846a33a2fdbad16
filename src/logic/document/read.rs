//! Takes typed values out of a parsed document. A value of the wrong kind gives a [`Problem`] with its
//! place.

use std::ops::RangeInclusive;

use super::{Cause, Member, Node, Place, Problem, Value, excerpt};
use crate::logic::grid::{Pos, pos};
use crate::logic::sorted_map::SortedMap;

/// The longest list that [`Node::distinct`] takes. It holds ten years of unfinished daily games, and is
/// short enough that comparing every pair of items is quick.
const MAX_DISTINCT: usize = 4000;

impl Node {
    pub fn problem(&self, cause: Cause) -> Problem {
        Problem::at(self.place, cause)
    }

    /// Checks that this is an object with no keys but `known`, in any letter case.
    pub fn allow_keys(&self, known: &'static [&'static str]) -> Result<(), Problem> {
        let Value::Object(members) = &self.value else { return Err(self.problem(Cause::NeedsObject)) };
        match members.iter().find(|member| index_of(&member.key, known).is_none()) {
            Some(Member { place, key, .. }) => {
                Err(Problem::at(*place, Cause::UnknownKey(excerpt(key), known)))
            }
            None => Ok(()),
        }
    }

    /// The value under `key`, in any letter case. `None` if there is no such key, or this is not an object.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Value::Object(members) = &self.value else { return None };
        members.iter().find(|member| member.key.eq_ignore_ascii_case(key)).map(|member| &member.node)
    }

    pub fn require(&self, key: &'static str) -> Result<&Node, Problem> {
        self.get(key).ok_or_else(|| self.problem(Cause::MissingKey(key)))
    }

    pub fn require_mut(&mut self, key: &'static str) -> Result<&mut Node, Problem> {
        let missing = self.problem(Cause::MissingKey(key));
        let Value::Object(members) = &mut self.value else { return Err(missing) };
        let member = members.iter_mut().find(|member| member.key.eq_ignore_ascii_case(key));
        member.map(|member| &mut member.node).ok_or(missing)
    }

    /// Reads the value under `key` with `read`. `None` if the key is missing or its value is null.
    pub fn optional<'a, T>(
        &'a self,
        key: &str,
        read: impl Fn(&'a Node) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        match self.get(key) {
            Some(node) if node.value != Value::Null => read(node).map(Some),
            _ => Ok(None),
        }
    }

    /// Reads an object whose keys are lower-case ids, and each of its values with `read`.
    pub fn by_id<T>(
        &self,
        read: impl Fn(&Node) -> Result<T, Problem>,
    ) -> Result<SortedMap<String, T>, Problem> {
        let Value::Object(members) = &self.value else { return Err(self.problem(Cause::NeedsObject)) };
        let mut values = Vec::new();
        for member in members {
            // Playing could later add the same id in lower case. The parser would then see a repeated key,
            // and refuse the save.
            if member.key.contains(|letter: char| letter.is_ascii_uppercase()) {
                return Err(Problem::at(member.place, Cause::NotLowerCase(excerpt(&member.key))));
            }
            values.push((member.key.clone(), read(&member.node)?));
        }
        Ok(values.into())
    }

    pub fn as_bool(&self) -> Result<bool, Problem> {
        let Value::Bool(flag) = self.value else { return Err(self.problem(Cause::NeedsTruth)) };
        Ok(flag)
    }

    pub fn any_number(&self) -> Result<u32, Problem> {
        self.number(0..=u32::MAX)
    }

    /// The number under `key`, if the key is there.
    pub fn number_at(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Problem> {
        self.get(key).map(|node| node.number(range)).transpose()
    }

    /// A whole number within `range`.
    pub fn number(&self, range: RangeInclusive<u32>) -> Result<u32, Problem> {
        if let Value::Number(number) = self.value {
            // The cast rounds and saturates, so it is exact only if converting back gives the same number.
            let whole = number as u32;
            if f64::from(whole) == number && range.contains(&whole) {
                return Ok(whole);
            }
        }
        Err(self.problem(Cause::NeedsNumber(range)))
    }

    pub fn text(&self) -> Result<&str, Problem> {
        let Value::Text(text) = &self.value else { return Err(self.problem(Cause::NeedsText)) };
        Ok(text)
    }

    pub fn as_list(&self) -> Result<&[Node], Problem> {
        let Value::List(nodes) = &self.value else { return Err(self.problem(Cause::NeedsList)) };
        Ok(nodes)
    }

    pub fn as_list_mut(&mut self) -> Result<&mut [Node], Problem> {
        let not_a_list = self.problem(Cause::NeedsList);
        let Value::List(nodes) = &mut self.value else { return Err(not_a_list) };
        Ok(nodes)
    }

    /// The items of a list that has no more than `limit` of them.
    pub fn at_most(&self, limit: usize) -> Result<&[Node], Problem> {
        let items = self.as_list()?;
        if items.len() > limit { Err(self.problem(Cause::TooManyItems(limit))) } else { Ok(items) }
    }

    /// The items of a list that has exactly `N` of them.
    pub fn as_array<const N: usize>(&self) -> Result<&[Node; N], Problem> {
        self.as_list()?.try_into().map_err(|_| self.problem(Cause::NeedsItems(N)))
    }

    pub fn numbers<const N: usize>(&self) -> Result<[u32; N], Problem> {
        let numbers = self.each(Node::any_number)?;
        numbers.try_into().map_err(|_| self.problem(Cause::NeedsItems(N)))
    }

    /// Reads each item of a list with `read`.
    pub fn each<T>(&self, read: impl Fn(&Node) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        self.as_list()?.iter().map(read).collect()
    }

    /// Like [`Node::each`], for a short list in which no two items have the same `id`.
    pub fn distinct<T, Id: PartialEq>(
        &self,
        read: impl Fn(&Node) -> Result<T, Problem>,
        id: impl Fn(&T) -> Id,
    ) -> Result<Vec<T>, Problem> {
        let mut values: Vec<T> = Vec::new();
        for item in self.at_most(MAX_DISTINCT)? {
            let value = read(item)?;
            if values.iter().any(|earlier| id(earlier) == id(&value)) {
                return Err(item.problem(Cause::RepeatedItem));
            }
            values.push(value);
        }
        Ok(values)
    }

    /// Reads an id, and looks it up with `find`.
    pub fn named<T>(&self, find: impl Fn(&str) -> Option<T>) -> Result<T, Problem> {
        let id = self.text()?;
        find(id).ok_or_else(|| self.problem(Cause::UnknownId(excerpt(id))))
    }

    /// The index of this text in `words`, in any letter case.
    pub fn keyword(&self, words: &'static [&'static str]) -> Result<usize, Problem> {
        let word = self.text()?;
        index_of(word, words).ok_or_else(|| self.problem(Cause::UnknownWord(excerpt(word), words)))
    }

    /// Reads a list of rows made of the characters in `allowed`. Returns the cell and the character of
    /// everything but `.`.
    pub fn picture(&self, allowed: &'static str) -> Result<Vec<(Pos, char)>, Problem> {
        let mut marks = Vec::new();
        for (y, row) in self.as_list()?.iter().enumerate() {
            for (x, mark) in row.text()?.chars().enumerate() {
                if !allowed.contains(mark) {
                    let place = Place { column: row.place.column + 1 + x, ..row.place };
                    return Err(Problem::at(place, Cause::UnknownMark(mark, allowed)));
                }
                if mark != '.' {
                    marks.push((pos(x as i32, y as i32), mark));
                }
            }
        }
        Ok(marks)
    }
}

fn index_of(word: &str, words: &[&str]) -> Option<usize> {
    words.iter().position(|known| known.eq_ignore_ascii_case(word))
}
