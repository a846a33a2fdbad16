//! The save: one versioned JSON document, described in docs/formats.md.
//!
//! Each part has a record that mirrors the JSON, so that the game's own types are free to change.
//! Restoring a record checks it, and gives `None` for anything that play could not have produced.
#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

mod chips;
mod gems;
mod placements;
mod store;
#[cfg(test)]
pub mod tests;
mod tictactoe;
mod workshop;

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use crate::logic::document::{self, Node, Value};
use crate::logic::profile::Profile;
use crate::text::Language;
pub use store::{Loaded, Store, Trouble};

const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// In percent.
    pub volume: u32,
    pub reduced_motion: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub settings: Settings,
    /// The id of the screen that was open.
    pub screen: String,
    pub profile: Profile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged,
    Newer,
}

#[derive(SerJson, DeJson)]
struct Record {
    format: u32,
    settings: SettingsRecord,
    screen: String,
    seed: u32,
    chips: chips::Record,
    gems: gems::Record,
    tictactoe: tictactoe::Record,
    workshop: workshop::Record,
}

#[derive(SerJson, DeJson)]
struct SettingsRecord {
    language: String,
    volume: u32,
    reduced_motion: bool,
}

impl Save {
    pub fn new(seed: u32) -> Save {
        let settings = Settings { language: None, volume: 75, reduced_motion: false };
        Save { settings, screen: String::new(), profile: Profile::new(seed) }
    }

    pub fn to_json(&self) -> String {
        let Settings { language, volume, reduced_motion } = self.settings;
        Record {
            format: FORMAT,
            settings: SettingsRecord {
                language: language.map_or("", Language::tag).into(),
                volume,
                reduced_motion,
            },
            screen: self.screen.clone(),
            seed: self.profile.seed,
            chips: chips::Record::of(&self.profile.chips),
            gems: gems::Record::of(&self.profile.gems),
            tictactoe: tictactoe::Record::of(&self.profile.tictactoe),
            workshop: workshop::Record::of(&self.profile.workshop),
        }
        .serialize_json()
    }

    pub fn from_json(text: &str) -> Result<Save, Unusable> {
        let root = parse(text).ok_or(Unusable::Damaged)?;
        match root.number_at("format", 1..=u32::MAX) {
            Ok(Some(FORMAT)) => {}
            Ok(Some(_)) => return Err(Unusable::Newer),
            _ => return Err(Unusable::Damaged),
        }
        let mut plain = String::new();
        let record = rewrite(&root, &mut plain).and_then(|()| Record::deserialize_json(&plain).ok());
        record.and_then(Record::restore).ok_or(Unusable::Damaged)
    }

    /// Whether `bytes` are meant as a save, usable or not, rather than as a level.
    pub fn resembles(text: &str) -> bool {
        parse(text).is_some_and(|root| root.get("settings").is_some())
    }
}

impl Record {
    fn restore(self) -> Option<Save> {
        let SettingsRecord { language, volume, reduced_motion } = self.settings;
        require(volume <= 100)?;
        let language = Language::ALL.into_iter().find(|known| known.tag() == language);
        let profile = Profile {
            seed: self.seed,
            chips: self.chips.restore()?,
            gems: self.gems.restore()?,
            tictactoe: self.tictactoe.restore()?,
            workshop: self.workshop.restore()?,
        };
        Some(Save { settings: Settings { language, volume, reduced_motion }, screen: self.screen, profile })
    }
}

fn parse(text: &str) -> Option<Node> {
    document::parse(text).ok().filter(|_| text.len() <= crate::platform::MAX_STORED_BYTES)
}

/// nanoserde hangs or panics on malformed text and wraps large numbers around. So it reads only this
/// copy, written from what our own parser accepted, in which every number is a `u32`.
fn rewrite(node: &Node, out: &mut String) -> Option<()> {
    match &node.value {
        Value::Object(members) => {
            out.push('{');
            for (index, member) in members.iter().enumerate() {
                // Play could add the same id in lower case, and the parser takes the two for one key.
                require(!member.key.bytes().any(|byte| byte.is_ascii_uppercase()))?;
                *out += &format!("{}{}:", if index > 0 { "," } else { "" }, member.key.serialize_json());
                rewrite(&member.node, out)?;
            }
            out.push('}');
        }
        Value::List(items) => {
            out.push('[');
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    out.push(',');
                }
                rewrite(item, out)?;
            }
            out.push(']');
        }
        Value::Text(text) => *out += &text.serialize_json(),
        Value::Bool(truth) => *out += &truth.to_string(),
        Value::Null => *out += "null",
        Value::Number(_) => *out += &node.number(0..=u32::MAX).ok()?.to_string(),
    }
    Some(())
}

/// Like `collect`, which would compile a whole sort into the web build for each kind of value.
fn map_of<V>(entries: impl Iterator<Item = (String, V)>) -> BTreeMap<String, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// The value that `word` names, where `words` name `values` in order.
fn named<T: Copy>(word: &str, words: &[&str], values: &[T]) -> Option<T> {
    words.iter().position(|&known| known == word).map(|index| values[index])
}

fn are_distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
    let items: Vec<T> = items.collect();
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}
