//! Every display string. Each language is a folder in assets/languages.

mod calendar;
mod expedition;
mod language;
mod plural;
mod problems;
mod terms;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::sync::OnceLock;

use crate::logic::tsv;
pub use language::Language;
pub use problems::quoted;

// `Text` and `ENGLISH`, from assets/languages/en/strings.tsv.
include!(concat!(env!("OUT_DIR"), "/strings.rs"));

/// The value for `key` in a table of keys and values.
fn look_up<'a>(table: &'a str, key: &str) -> Option<&'a str> {
    let [_, value] = tsv::find(table, key)?;
    Some(value)
}

fn capitalised(mut text: String) -> String {
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

struct Translation {
    /// One for each [`Text`].
    strings: Vec<String>,
    names: &'static str,
}

/// What is said, in a language that is at hand.
#[derive(Clone, Copy)]
pub struct Words {
    pub language: Language,
    /// `None` for English.
    translation: Option<&'static Translation>,
}

impl Words {
    pub fn english() -> Words {
        Words { language: Language::ENGLISH, translation: None }
    }

    /// From a language's two tables. What they lack is said in English.
    pub fn translated(language: Language, strings: &str, names: &'static str) -> Words {
        static READ: [OnceLock<Translation>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let translation = READ[language.index()].get_or_init(|| {
            let rows: Vec<[&str; 2]> = tsv::rows(strings).collect();
            let translate = |&(key, english): &(&str, &str)| {
                rows.iter().find(|[id, _]| *id == key).map_or(english, |&[_, text]| text).replace("\\n", "\n")
            };
            Translation { strings: ENGLISH.iter().map(translate).collect(), names }
        });
        Words { language, translation: Some(translation) }
    }

    pub fn get(self, text: Text) -> &'static str {
        match self.translation {
            Some(translation) => &translation.strings[text as usize],
            None => ENGLISH[text as usize].1,
        }
    }

    /// Fills in a string's arguments. Braces inside an argument stay as they are.
    pub fn format(self, text: Text, arguments: &[&dyn Display]) -> String {
        let mut parts = self.get(text).split('{');
        let mut filled = parts.next().unwrap_or_default().to_string();
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            let (index, forms) = slot.split_once('|').unwrap_or((slot, ""));
            let argument = index.parse().ok().and_then(|index: usize| arguments.get(index));
            let argument = argument.map(ToString::to_string).unwrap_or_default();
            filled += if forms.is_empty() { &argument } else { self.agreeing(forms, &argument) };
            filled += rest;
        }
        filled
    }

    /// The one of `forms`, which have `|` between them, that goes with `count`.
    fn agreeing<'a>(self, forms: &'a str, count: &str) -> &'a str {
        let count = count.replace(|character: char| !character.is_ascii_digit(), "").parse().unwrap_or(0);
        let form = plural::form(self.language.rule("plural"), count);
        forms.split('|').take(form + 1).last().unwrap_or_default()
    }

    /// A number with its thousands set apart.
    pub fn number(self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => {
                format!("{}{}{:03}", self.number(thousands), self.language.rule("thousands"), number % 1000)
            }
        }
    }

    /// The name of a shipped level or chapter, given in English.
    pub fn name(self, english: &str) -> &str {
        self.translation.and_then(|translation| look_up(translation.names, english)).unwrap_or(english)
    }

    /// A chapter's name is the name of its folder, as a title.
    pub fn chapter_name(self, id: &str) -> String {
        self.name(&capitalised(id.replace('-', " "))).to_string()
    }
}
