//! Loading and saving, and telling the player when either goes wrong.

use super::App;
use crate::save::{Loaded, Save, Trouble};
use crate::scenes::reveal;
use crate::text::Text;

impl App {
    pub(super) fn load(&mut self) {
        match self.store.load() {
            Loaded::Nothing => self.languages.follow_settings(&mut self.context),
            Loaded::Whole(save) => self.resume(save),
            Loaded::Recovered { backup, problem } => {
                let news = if backup.is_some() { Text::BackupUsed } else { Text::NoBackup };
                self.resume(backup.unwrap_or_else(|| self.context.player.save().clone()));
                let words = self.context.words;
                let text = match problem {
                    Some(problem) => {
                        words.format(Text::WhatIsWrong, &[&words.get(news), &words.problem(&problem)])
                    }
                    None => words.get(news).into(),
                };
                self.context.stack.tell(Text::SaveDamaged, text);
            }
        }
    }

    /// Takes over what another window has saved. Returns whether there was such a save.
    pub(super) fn catch_up(&mut self) -> bool {
        if let Loaded::Whole(save) = self.store.load() {
            self.resume(save);
            self.context.toast(self.context.words.get(Text::OtherWindow));
            return true;
        }
        // It was deleted or damaged meanwhile, and what this window holds is the best there is.
        self.context.player.needs_saving = true;
        false
    }

    fn resume(&mut self, save: Save) {
        let context = &mut self.context;
        context.resume(save);
        self.languages.follow_settings(context);
        self.host.refresh(context);
        // A result shows its own fragments. These are the rest.
        let won = reveal(context).len();
        if won > 0 {
            context.toast(context.words.format(Text::FragmentsWon, &[&won]));
        }
    }

    pub(super) fn save(&mut self) {
        self.context.player.remember_screens(self.context.stack.ids());
        let is_due = !self.store.is_busy() && std::mem::take(&mut self.context.player.needs_saving);
        if is_due && !self.store.write(self.context.player.save()) {
            self.catch_up();
        }
        if self.store.is_busy() || self.context.player.needs_saving {
            self.context.clock.keep_running();
        } else if let Some(news) = self.context.player.news_once_saved.take() {
            self.confirm(news);
        }
        if self.store.trouble != self.told_trouble {
            self.report_trouble();
        }
    }

    fn confirm(&mut self, news: Text) {
        let context = &mut self.context;
        match self.store.trouble {
            None => context.toast(context.words.get(news)),
            Some(_) => context.stack.tell(Text::NotSaving, context.words.get(Text::OnlyForNow)),
        }
        context.clock.keep_running();
    }

    /// There may be room again.
    pub(super) fn retry_saving(&mut self) {
        self.context.player.needs_saving |= self.store.trouble == Some(Trouble::CannotWrite);
    }

    fn report_trouble(&mut self) {
        let context = &mut self.context;
        self.told_trouble = self.store.trouble;
        context.player.is_unsaved = self.store.trouble.is_some();
        if let Some(trouble) = self.store.trouble {
            let reason = if trouble == Trouble::NewerSave { Text::NewerSave } else { Text::CannotWrite };
            context.stack.tell(Text::NotSaving, context.words.get(reason));
        }
        context.clock.keep_running();
    }
}

/// Closing the window waits for the moves that a slow disk has held back, and tries a full one again.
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
