//! Keeps the words on screen in the language that the player wants, fetching it if need be.

use crate::platform::{Effect, LanguageFiles};
use crate::scenes::Context;
use crate::text::{Language, Text, Words};
use crate::ui::font;

pub struct Languages {
    /// The system's language, which is used until the player chooses one.
    system: Language,
    /// Looks up a language's files by its tag. In a browser, it finds none until they have been fetched.
    files: fn(&str) -> Option<LanguageFiles>,
    loaded: Vec<Words>,
    /// The language that was last requested from the platform. This keeps a failed fetch from being repeated
    /// in every frame. It is cleared when the player chooses a language, so that they can try again.
    asked_for: Option<Language>,
}

impl Languages {
    pub fn new(system: Language, files: fn(&str) -> Option<LanguageFiles>) -> Languages {
        let mut languages = Languages { system, files, loaded: vec![Words::english()], asked_for: None };
        // Load every translation that is available now, because a puzzle's name may need any of their fonts.
        for &language in &Language::ALL[1..] {
            languages.load(language);
        }
        languages
    }

    fn load(&mut self, language: Language) {
        if let Some(files) = (self.files)(language.tag()) {
            font::add(language, files.font);
            self.loaded.push(Words::translated(language, files.strings, files.names));
        }
    }

    fn words(&self, language: Language) -> Option<Words> {
        self.loaded.iter().copied().find(|words| words.language == language)
    }

    fn wanted(&self, context: &Context) -> Language {
        context.player.settings().language.unwrap_or(self.system)
    }

    /// Switches to the wanted language if it is loaded, and otherwise asks the platform to fetch it.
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

    /// Loads a language after an attempt to fetch it. If that failed and the player still wants the language,
    /// this falls back to English and says so.
    pub fn finish_fetch(&mut self, tag: &str, context: &mut Context) {
        let Some(language) = Language::from_tag(tag) else { return };
        if self.words(language).is_some() {
            return;
        }
        self.load(language);
        if self.words(language).is_none() && language == self.wanted(context) {
            context.words = Words::english();
            context.stack.tell(Text::NoLanguage, context.words.get(Text::LanguageFailed));
        }
    }
}
