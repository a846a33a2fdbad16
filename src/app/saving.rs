//! Loading and saving, and telling the player when either goes wrong.

use super::App;
use crate::save::{Loaded, Save, Trouble};
use crate::scenes::Route;
use crate::text::Text;

impl App {
    pub(super) fn load(&mut self) {
        match self.store.load() {
            Loaded::Nothing => {}
            Loaded::Whole(save) => self.resume(save),
            Loaded::Recovered(backup) => {
                let news = if backup.is_some() { Text::BackupUsed } else { Text::NoBackup };
                if let Some(backup) = backup {
                    self.resume(backup);
                }
                self.context.tell(Text::SaveDamaged, self.context.text(news));
                self.context.outcome.needs_saving = true;
            }
        }
    }

    /// Takes over what another window has saved. Returns whether there was such a save.
    pub(super) fn catch_up(&mut self) -> bool {
        if let Loaded::Whole(save) = self.store.load() {
            self.resume(save);
            self.context.toast(self.context.text(Text::OtherWindow));
            return true;
        }
        // It was deleted or damaged meanwhile, and what this window holds is the best there is.
        self.context.outcome.needs_saving = true;
        false
    }

    fn resume(&mut self, save: Save) {
        let route = Route::from_id(&save.screen).unwrap_or(Route::Menu);
        self.context.replace_save(save);
        // Progress that an earlier version did not pay for.
        let won = self.context.collect_rewards().len();
        self.open(route);
        self.follow_outcome();
        self.context.outcome.needs_saving = won > 0;
        if won > 0 {
            self.context.toast(self.context.format(Text::FragmentsWon, &[&won]));
        }
    }

    pub(super) fn save(&mut self) {
        let is_due = !self.store.is_busy() && std::mem::take(&mut self.context.outcome.needs_saving);
        if is_due && !self.store.write(self.context.save()) {
            self.catch_up();
            self.context.keep_running();
        }
        self.context.outcome.needs_frame |= self.store.is_busy() || self.context.outcome.needs_saving;
        self.context.is_unsaved = self.store.trouble.is_some();
        if let Some(trouble) = self.store.trouble.filter(|&trouble| self.told_trouble != Some(trouble)) {
            let reason = if trouble == Trouble::NewerSave { Text::NewerSave } else { Text::CannotWrite };
            self.context.tell(Text::NotSaving, self.context.text(reason));
        }
        self.told_trouble = self.store.trouble;
    }
}

/// Closing the window waits for the moves that a slow disk has held back.
impl Drop for App {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.store.wait();
            self.save();
            self.store.wait();
        }
    }
}
