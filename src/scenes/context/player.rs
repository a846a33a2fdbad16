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
    /// Whether the last attempt to write the save failed.
    pub is_unsaved: bool,
    /// A message to show after the next write, but only if that write succeeds.
    pub notice_once_saved: Option<Text>,
    /// Whether the player has just chosen a language. Choosing the same language again leaves the setting
    /// unchanged, but must retry a download that failed.
    pub has_chosen_language: bool,
}

impl Player {
    pub fn new(save: Save, today: Day) -> Player {
        Player {
            save,
            today,
            needs_saving: false,
            is_unsaved: false,
            notice_once_saved: None,
            has_chosen_language: false,
        }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Sends a command to the rules, and returns the events that it caused.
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

    /// Marks the lesson `id` as taught. Returns whether it is new to the player.
    pub fn mark_taught(&mut self, id: &str) -> bool {
        let is_new = self.save.taught.insert(id);
        self.needs_saving |= is_new;
        is_new
    }

    /// Records that the player has read what is new in this release.
    pub fn mark_news_read(&mut self) {
        self.save.has_news = false;
        self.needs_saving = true;
    }

    pub fn choose_language(&mut self, language: Language) {
        self.edit_settings().language = Some(language);
        self.has_chosen_language = true;
    }

    /// Stores the ids of the open screens in the save, and sets `needs_saving` if they have changed. The top
    /// screen comes last in `ids`.
    pub fn remember_screens(&mut self, mut ids: Vec<String>) {
        let screen = ids.pop().unwrap_or_default();
        self.needs_saving |= screen != self.save.screen || ids != self.save.behind;
        self.save.screen = screen;
        self.save.behind = ids;
    }

    pub(super) fn replace(&mut self, save: Save) {
        self.save = save;
        // Grant any rewards for progress that an earlier version did not reward.
        self.save.profile.settle(self.today);
        self.needs_saving = true;
    }
}
