//! The list of languages. A language is listed even if its strings have not been loaded yet.

use super::look_up;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    tag: &'static str,
    /// The contents of the language's rules.tsv.
    rules: &'static str,
}

impl Language {
    /// Every language, with English first.
    pub const ALL: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub const ENGLISH: Language = Language::ALL[0];

    pub fn from_tag(tag: &str) -> Option<Language> {
        Language::ALL.iter().copied().find(|language| language.tag == tag)
    }

    /// The language that best matches a locale such as `zh-CN` or `en_GB.UTF-8`, or else English.
    pub fn from_locale(locale: &str) -> Language {
        let primary_subtag =
            |tag: &str| tag.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase();
        for &language in Language::ALL {
            if primary_subtag(language.tag) == primary_subtag(locale) {
                return language;
            }
        }
        Language::ENGLISH
    }

    pub fn tag(self) -> &'static str {
        self.tag
    }

    pub fn index(self) -> usize {
        Language::ALL.iter().position(|language| language.tag == self.tag).unwrap_or(0)
    }

    /// The language that follows this one in the list, wrapping around at the end.
    pub fn next(self) -> Language {
        Language::ALL[(self.index() + 1) % Language::ALL.len()]
    }

    /// What the language calls itself, such as "中文".
    pub fn own_name(self) -> &'static str {
        self.rule("name")
    }

    pub(super) fn rule(self, key: &str) -> &'static str {
        look_up(self.rules, key).unwrap_or_default()
    }
}
