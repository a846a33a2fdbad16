//! The player's save. Scenes read it freely, and change the profile only by sending commands.

use crate::logic::commands::Recipient;
use crate::logic::day::Day;
use crate::save::{Save, Settings};
use crate::text::{Language, Text};

pub struct Player {
    save: Save,
    /// The date on the device, by which the rules judge a daily game.
    pub today: Day,
    /// Whether there are changes to write at the end of the frame.
    pub needs_saving: bool,
    /// Whether the last attempt to write them failed.
    pub is_unsaved: bool,
    /// What is true only if the next write succeeds.
    pub news_once_saved: Option<Text>,
    /// Choosing one that could not be fetched tries again, though the setting stays the same.
    pub has_chosen_language: bool,
}

impl Player {
    pub fn new(save: Save, today: Day) -> Player {
        Player {
            save,
            today,
            needs_saving: false,
            is_unsaved: false,
            news_once_saved: None,
            has_chosen_language: false,
        }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn send<R: Recipient>(&mut self, to: R, command: R::Command) -> Result<Vec<R::Event>, R::Refusal> {
        let events = self.save.profile.send(to, command, self.today)?;
        self.needs_saving |= !events.is_empty();
        Ok(events)
    }

    pub fn take_seed(&mut self) -> u32 {
        self.needs_saving = true;
        self.save.profile.take_seed()
    }

    pub fn settings(&self) -> Settings {
        self.save.settings
    }

    pub fn edit_settings(&mut self) -> &mut Settings {
        self.needs_saving = true;
        &mut self.save.settings
    }

    /// Returns whether this is the first time that the lesson with this id has come up.
    pub fn teach(&mut self, id: &str) -> bool {
        let is_new = self.save.taught.insert(id.into());
        self.needs_saving |= is_new;
        is_new
    }

    pub fn hear_news(&mut self) {
        self.save.has_news = false;
        self.needs_saving = true;
    }

    pub fn choose_language(&mut self, language: Language) {
        self.edit_settings().language = Some(language);
        self.has_chosen_language = true;
    }

    /// `ids` are those of the open screens, the top one last.
    pub fn remember_screens(&mut self, mut ids: Vec<String>) {
        let screen = ids.pop().unwrap_or_default();
        self.needs_saving |= screen != self.save.screen || ids != self.save.behind;
        self.save.screen = screen;
        self.save.behind = ids;
    }

    pub(super) fn replace(&mut self, save: Save) {
        self.save = save;
        // Progress that an earlier version did not pay for.
        self.save.profile.settle(self.today);
        self.needs_saving = true;
    }
}
