//! What comes in from outside: dropped files, pasted text and links.

use super::App;
use crate::logic::chips::{Level, Puzzle, Unreadable};
use crate::logic::commands::PuzzleCommand;
use crate::platform::Arrival;
use crate::save::Save;
use crate::scenes::{Input, Route, edit_new_puzzle};
use crate::text::Text;

impl App {
    pub(super) fn take_in(&mut self, arrival: Arrival) {
        let context = &mut self.context;
        match arrival {
            Arrival::File(Ok(text)) => self.receive(&text, true),
            Arrival::Pasted(text) => self.receive(&text, false),
            Arrival::File(Err(problem)) => {
                context.stack.tell(Text::CannotOpen, context.words.problem(&problem))
            }
            Arrival::Typed(text) => _ = self.host.deliver(Input::Typed(&text), context),
            Arrival::Fetched(tag) => self.languages.finish_fetch(&tag, context),
            Arrival::Exported(Some(path)) => context.stack.tell(Text::Exported, path),
            Arrival::Exported(None) => {
                context.stack.tell(Text::NotExported, context.words.get(Text::ExportFailed))
            }
        }
    }

    fn receive(&mut self, text: &str, is_dropped: bool) {
        let context = &mut self.context;
        if !is_dropped && self.host.takes_text() {
            self.host.deliver(Input::Typed(text), context);
            return;
        }
        let (_, route) = context.stack.top();
        let is_file = text.trim_start().starts_with('{');
        match Level::from_file_or_code(text) {
            Ok(level) if is_file && matches!(route, Route::MyPuzzles | Route::Editor(_)) => {
                edit_new_puzzle(level, context)
            }
            Ok(level) => self.play_shared(level),
            Err(_) if route == Route::Settings || Save::resembles(text) => {
                context.stack.open(Route::Settings);
                self.host.deliver(Input::Import(text), context);
            }
            Err(Unreadable::File(_)) if !is_file => {
                context.stack.tell(Text::CannotOpen, context.words.get(Text::CodeMissing))
            }
            Err(error) => context.stack.tell(Text::CannotOpen, context.words.unreadable(&error)),
        }
    }

    /// A shared puzzle gets a game of its own, beside those under way.
    pub(super) fn play_shared(&mut self, level: Level) {
        let puzzle = Puzzle::shared(&level);
        self.context.player.send(puzzle, PuzzleCommand::OpenWith(level)).ok();
        self.context.stack.open(Route::Chips(puzzle));
    }
}
