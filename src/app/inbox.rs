//! What comes in from outside: dropped files, pasted text and links.

use super::App;
use crate::logic::chips::{Level, Puzzle, Unreadable};
use crate::platform::Arrival;
use crate::save::{Save, Unusable};
use crate::scenes::Route;
use crate::text::Text;

impl App {
    pub(super) fn take_in(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::File(Err(problem)) => {
                self.context.tell(Text::CannotOpen, self.context.language().problem(&problem))
            }
            Arrival::File(Ok(text)) | Arrival::Pasted(text) => self.receive(&text),
            Arrival::Typed(text) => _ = self.scene.typed(&text, &mut self.context),
            Arrival::Exported(path) => self.report_export(path),
        }
    }

    fn receive(&mut self, text: &str) {
        if self.scene.typed(text, &mut self.context) {
            return;
        }
        let is_file = text.trim_start().starts_with('{');
        match Level::from_file_or_code(text) {
            Ok(level) if is_file && matches!(self.route, Route::MyPuzzles | Route::Editor(_)) => {
                self.context.edit_new_puzzle(level)
            }
            Ok(level) => self.play_shared(level),
            Err(_) if self.route == Route::Settings || Save::resembles(text) => self.offer_import(text),
            Err(Unreadable::File(_)) if !is_file => {
                self.context.tell(Text::CannotOpen, self.context.text(Text::CodeMissing))
            }
            Err(error) => self.context.tell(Text::CannotOpen, self.context.language().unreadable(&error)),
        }
    }

    /// A shared puzzle gets a game of its own, beside those under way.
    pub(super) fn play_shared(&mut self, level: Level) {
        let puzzle = Puzzle::shared(&level);
        self.context.edit().chips.open(puzzle, level);
        self.context.go(Route::Chips(puzzle));
    }

    fn offer_import(&mut self, text: &str) {
        match Save::from_json(text) {
            Ok(save) => {
                self.context.offered_save = Some(save);
                self.context.go(Route::Settings);
            }
            Err(Unusable::Damaged) => {
                self.context.tell(Text::NotImported, self.context.text(Text::ImportDamaged))
            }
            Err(Unusable::Newer) => {
                self.context.tell(Text::NotImported, self.context.text(Text::ImportNewer))
            }
        }
    }

    pub(super) fn report_export(&mut self, path: Option<String>) {
        match path {
            Some(path) => self.context.tell(Text::Exported, path),
            None => self.context.tell(Text::NotExported, self.context.text(Text::ExportFailed)),
        }
    }
}
