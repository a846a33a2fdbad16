//! Every string that the player reads, in every language. Each language is a folder in assets/languages.

mod calendar;
mod expedition;
mod language;
mod plural;
mod problems;
mod runs;
mod terms;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::sync::OnceLock;

use crate::logic::tsv;
pub use language::Language;
pub use problems::quoted;

/// One string to a line. The build script leaves the keys out, because they would only lengthen the download.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/english.txt"));

// The build script generates the enum `Text`, which has one variant for each line of `ENGLISH`.
include!(concat!(env!("OUT_DIR"), "/text_keys.rs"));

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
    /// The string for each [`Text`], in the order of its variants.
    strings: Vec<String>,
    /// The contents of the language's names.tsv.
    names: &'static str,
}

impl Translation {
    /// The build script has checked that `table` has the English keys in their order. If it has lost rows on its
    /// way to the browser, the strings stay in English.
    fn parse(table: &str, names: &'static str) -> Translation {
        let mut lines: Vec<&str> = tsv::rows(table).map(|[_, text]| text).collect();
        if lines.len() != ENGLISH.lines().count() {
            lines = ENGLISH.lines().collect();
        }
        let strings = lines.into_iter().map(|line| line.replace("\\n", "\n")).collect();
        Translation { strings, names }
    }
}

/// The display strings of a language that has been loaded.
#[derive(Clone, Copy)]
pub struct Words {
    pub language: Language,
    translation: &'static Translation,
}

impl Words {
    pub fn english() -> Words {
        Words::translated(Language::ENGLISH, "", "")
    }

    /// Loads a language from its strings.tsv and names.tsv. A name that it lacks stays in English.
    pub fn translated(language: Language, strings: &str, names: &'static str) -> Words {
        static PARSED: [OnceLock<Translation>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let translation = PARSED[language.index()].get_or_init(|| Translation::parse(strings, names));
        Words { language, translation }
    }

    pub fn get(self, text: Text) -> &'static str {
        &self.translation.strings[text as usize]
    }

    /// Fills in a string's slots. `{0}` becomes the first argument, and `{0|hint|hints}` becomes the plural
    /// form that agrees with it. Braces inside an argument stay as they are.
    pub fn format(self, text: Text, arguments: &[&dyn Display]) -> String {
        self.fill(self.get(text), arguments)
    }

    fn fill(self, template: &str, arguments: &[&dyn Display]) -> String {
        let mut parts = template.split('{');
        let mut filled = parts.next().unwrap_or_default().to_string();
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            let (index, forms) = slot.split_once('|').unwrap_or((slot, ""));
            let argument = index.parse().ok().and_then(|index: usize| arguments.get(index));
            let argument = argument.map(ToString::to_string).unwrap_or_default();
            filled += if forms.is_empty() { &argument } else { self.plural_form(forms, &argument) };
            filled += rest;
        }
        filled
    }

    /// Picks the plural form that agrees with `count` from `forms`, which are separated by `|`.
    fn plural_form<'a>(self, forms: &'a str, count: &str) -> &'a str {
        let count = count.replace(|character: char| !character.is_ascii_digit(), "").parse().unwrap_or(0);
        let form = plural::form(self.language.rule("plural"), count);
        forms.split('|').take(form + 1).last().unwrap_or_default()
    }

    /// Writes a number with the language's thousands separator.
    pub fn number(self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => {
                format!("{}{}{:03}", self.number(thousands), self.language.rule("thousands"), number % 1000)
            }
        }
    }

    /// Translates the English name of a built-in level, chapter, relic, enemy or core, or a relic's sentence.
    pub fn name(self, english: &str) -> &str {
        look_up(self.translation.names, english).unwrap_or(english)
    }

    /// A chapter's name is the name of its folder, as a title.
    pub fn chapter_name(self, id: &str) -> String {
        self.name(&capitalised(id.replace('-', " "))).to_string()
    }
}
