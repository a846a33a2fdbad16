//! What comes in from outside: dropped files, pasted text and links.

use super::App;
use crate::logic::chips::{Level, Puzzle, Unreadable};
use crate::logic::document;
use crate::save::{Save, Unusable};
use crate::scenes::Route;
use crate::text::Text;

impl App {
    pub(super) fn receive(&mut self, bytes: &[u8]) {
        if str::from_utf8(bytes).is_ok_and(|text| self.scene.typed(text, &mut self.context)) {
            return;
        }
        let text = document::text_within(bytes, document::MAX_FILE_BYTES);
        let is_file = text.is_none_or(|text| text.trim_start().starts_with('{'));
        match Level::from_file_or_code(bytes) {
            Ok(level) if is_file && matches!(self.route, Route::MyPuzzles | Route::Editor(_)) => {
                self.context.edit_new_puzzle(level)
            }
            Ok(level) => self.play_shared(level),
            Err(_) if self.route == Route::Settings || Save::resembles(bytes) => self.offer_import(bytes),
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

    fn offer_import(&mut self, bytes: &[u8]) {
        match Save::from_json(bytes) {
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
