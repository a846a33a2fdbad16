//! Every display string, in English and Simplified Chinese.

mod problems;
mod terms;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub use problems::quoted;

// `Text` and `STRINGS`, from assets/text/strings.tsv.
include!(concat!(env!("OUT_DIR"), "/strings.rs"));

/// The names of levels and chapters: English, then Chinese.
const NAMES: &str = include_str!("../../assets/text/names.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Chinese];

    /// From a tag such as `zh-CN` or `en_GB.UTF-8`.
    pub fn from_locale(locale: &str) -> Language {
        if locale.to_ascii_lowercase().starts_with("zh") { Language::Chinese } else { Language::English }
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans"][self as usize]
    }

    /// Its name in itself, which every screen shows untranslated.
    pub fn own_name(self) -> &'static str {
        self.get(Text::LanguageName)
    }

    pub fn other(self) -> Language {
        Language::ALL[1 - self as usize]
    }

    pub fn get(self, text: Text) -> &'static str {
        STRINGS[text as usize][self as usize]
    }

    /// Fills in a string's arguments. Braces inside an argument stay as they are.
    pub fn format(self, text: Text, arguments: &[&dyn Display]) -> String {
        let mut parts = self.get(text).split('{');
        let mut filled = parts.next().unwrap_or_default().to_string();
        for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
            let mut fields = slot.split('|');
            let index = fields.next().and_then(|index| index.parse::<usize>().ok());
            let argument = index
                .and_then(|index| arguments.get(index))
                .map(|argument| argument.to_string())
                .unwrap_or_default();
            filled += fields.nth(usize::from(argument != "1")).unwrap_or(&argument);
            filled += rest;
        }
        filled
    }

    /// The name of a shipped level or chapter, given in English.
    pub fn name(self, english: &str) -> &str {
        let chinese = || NAMES.lines().find_map(|line| line.strip_prefix(english)?.strip_prefix('\t'));
        if self == Language::Chinese { chinese().unwrap_or(english) } else { english }
    }

    /// A chapter's name is the name of its folder, as a title.
    pub fn chapter_name(self, id: &str) -> String {
        let mut english = id.replace('-', " ");
        if let Some(initial) = english.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        self.name(&english).to_string()
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
