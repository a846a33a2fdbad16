//! Loading and saving, and telling the player when either goes wrong.

use super::App;
use crate::save::{Loaded, Save, SaveError};
use crate::scenes::take_unseen_fragments;
use crate::text::Text;

impl App {
    pub(super) fn load(&mut self) {
        match self.store.load() {
            Loaded::Nothing => self.languages.follow_settings(&mut self.context),
            Loaded::Whole(save) => self.resume(save),
            Loaded::Recovered { backup, problem } => {
                let notice = if backup.is_some() { Text::BackupUsed } else { Text::NoBackup };
                self.resume(backup.unwrap_or_else(|| self.context.player.save().clone()));
                let words = self.context.words;
                let text = match problem {
                    Some(problem) => {
                        words.format(Text::WhatIsWrong, &[&words.get(notice), &words.problem(&problem)])
                    }
                    None => words.get(notice).into(),
                };
                self.context.stack.tell(Text::SaveDamaged, text);
            }
        }
    }

    /// Takes over what another window has saved. Returns whether there was such a save.
    pub(super) fn adopt_newer_save(&mut self) -> bool {
        if let Loaded::Whole(save) = self.store.load() {
            self.resume(save);
            self.context.toast(self.context.words.get(Text::OtherWindow));
            return true;
        }
        // The stored save has been deleted or damaged, so this window's copy is the best one
        // and must replace it.
        self.context.player.needs_saving = true;
        false
    }

    /// Continues the game from `save`.
    fn resume(&mut self, save: Save) {
        let context = &mut self.context;
        context.resume(save);
        self.languages.follow_settings(context);
        self.host.refresh(context);
        // A result dialog shows the fragments that it awards. Any others that are still unseen get a toast.
        let won = take_unseen_fragments(context).len();
        if won > 0 {
            context.toast(context.words.format(Text::FragmentsWon, &[&won]));
        }
    }

    /// Writes the save if it has changed, and tells the player how that went. This runs in every frame.
    pub(super) fn save(&mut self) {
        // This sets `needs_saving` if the open screens have changed.
        self.context.player.remember_screens(self.context.stack.ids());
        let was_writing = self.store.poll_write();
        if !was_writing && self.context.player.needs_saving {
            self.context.player.needs_saving = false;
            let is_up_to_date = self.store.write(self.context.player.save());
            if !is_up_to_date {
                // Another window has saved since this one last did.
                self.adopt_newer_save();
            }
        }
        let is_writing = self.store.poll_write();
        if is_writing || self.context.player.needs_saving {
            self.context.clock.request_frame();
        } else if let Some(notice) = self.context.player.notice_once_saved.take() {
            self.confirm_saved(notice);
        }
        if self.store.error != self.reported_error {
            self.report_error();
        }
    }

    /// Shows a message that was held back until the save was written, or a warning if the write failed.
    fn confirm_saved(&mut self, notice: Text) {
        let context = &mut self.context;
        match self.store.error {
            None => context.toast(context.words.get(notice)),
            Some(_) => context.stack.tell(Text::NotSaving, context.words.get(Text::OnlyForNow)),
        }
        context.clock.request_frame();
    }

    /// Asks for another write if the last one failed, because the disk may have room by now.
    pub(super) fn retry_saving(&mut self) {
        if self.store.error == Some(SaveError::CannotWrite) {
            self.context.player.needs_saving = true;
        }
    }

    fn report_error(&mut self) {
        let context = &mut self.context;
        self.reported_error = self.store.error;
        context.player.is_unsaved = self.store.error.is_some();
        if let Some(error) = self.store.error {
            let reason = if error == SaveError::NewerSave { Text::NewerSave } else { Text::CannotWrite };
            context.stack.tell(Text::NotSaving, context.words.get(reason));
        }
        context.clock.request_frame();
    }
}

/// Closing the window must lose no move. So it waits for any slow write, and tries a failed write once more.
impl Drop for App {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.store.wait();
            self.retry_saving();
            self.save();
            self.store.wait();
        }
    }
}
