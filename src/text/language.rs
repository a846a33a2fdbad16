//! The languages that there are, whether or not their strings are at hand.

use super::look_up;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    tag: &'static str,
    /// Its rules.tsv.
    rules: &'static str,
}

impl Language {
    /// English first.
    pub const ALL: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub const ENGLISH: Language = Language::ALL[0];

    pub fn from_tag(tag: &str) -> Option<Language> {
        Language::ALL.iter().copied().find(|language| language.tag == tag)
    }

    /// The nearest to a locale such as `zh-CN` or `en_GB.UTF-8`.
    pub fn from_locale(locale: &str) -> Language {
        let first_part =
            |tag: &str| tag.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase();
        let is_akin = |language: &Language| first_part(language.tag) == first_part(locale);
        Language::ALL.iter().copied().find(is_akin).unwrap_or(Language::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        self.tag
    }

    pub fn index(self) -> usize {
        Language::ALL.iter().position(|language| language.tag == self.tag).unwrap_or(0)
    }

    /// The one after it. After the last comes the first.
    pub fn next(self) -> Language {
        Language::ALL[(self.index() + 1) % Language::ALL.len()]
    }

    pub fn own_name(self) -> &'static str {
        self.rule("name")
    }

    pub(super) fn rule(self, key: &str) -> &'static str {
        look_up(self.rules, key).unwrap_or_default()
    }
}
