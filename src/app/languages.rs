//! Keeps the words on screen in the language that the player wants, fetching it if need be.

use crate::platform::{Effect, LanguageFiles};
use crate::scenes::Context;
use crate::text::{Language, Text, Words};
use crate::ui::font;

pub struct Languages {
    system: Language,
    files: fn(&str) -> Option<LanguageFiles>,
    at_hand: Vec<Words>,
    /// The last that was fetched, or that could not be. It is tried again once it is chosen again.
    asked_for: Option<Language>,
}

impl Languages {
    pub fn new(system: Language, files: fn(&str) -> Option<LanguageFiles>) -> Languages {
        let mut languages = Languages { system, files, at_hand: vec![Words::english()], asked_for: None };
        // A puzzle's name can be in any of them.
        for &language in &Language::ALL[1..] {
            languages.load(language);
        }
        languages
    }

    fn load(&mut self, language: Language) {
        if let Some(files) = (self.files)(language.tag()) {
            font::add(language, files.font);
            self.at_hand.push(Words::translated(language, files.strings, files.names));
        }
    }

    fn words(&self, language: Language) -> Option<Words> {
        self.at_hand.iter().copied().find(|words| words.language == language)
    }

    fn wanted(&self, context: &Context) -> Language {
        context.player.settings().language.unwrap_or(self.system)
    }

    pub fn follow_settings(&mut self, context: &mut Context) {
        let wanted = self.wanted(context);
        if std::mem::take(&mut context.player.has_chosen_language) {
            self.asked_for = None;
        }
        if let Some(words) = self.words(wanted) {
            context.words = words;
        } else if self.asked_for != Some(wanted) {
            self.asked_for = Some(wanted);
            context.feedback.perform(Effect::FetchLanguage(wanted.tag()));
        }
    }

    pub fn finish_fetch(&mut self, tag: &str, context: &mut Context) {
        let Some(language) = Language::from_tag(tag).filter(|&language| self.words(language).is_none())
        else {
            return;
        };
        self.load(language);
        if self.words(language).is_none() && language == self.wanted(context) {
            context.words = Words::english();
            context.stack.tell(Text::NoLanguage, context.words.get(Text::LanguageFailed));
        }
    }
}
