//! Handles what arrives from outside the game: dropped files, pasted text, links and the platform's replies.

use super::App;
use crate::logic::chips::{CodeError, Level};
use crate::logic::expedition::Setup;
use crate::logic::forge::Forge;
use crate::logic::incoming::Incoming;
use crate::logic::tictactoe::Transcript;
use crate::platform::{Arrival, Effect};
use crate::scenes::{
    Input, OfferedSave, ReceivedPuzzle, Route, SentGame, SentRun, edit_new_puzzle, play_shared,
};
use crate::text::Text;

/// Something that one player can pass to another as a code, a link or a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    Puzzle(Box<Level>),
    Game(Transcript),
    Run(Setup),
    Forge(Forge),
}

impl App {
    pub(super) fn handle_arrival(&mut self, arrival: Arrival) {
        let context = &mut self.context;
        match arrival {
            Arrival::Pasted(text) if self.host.takes_text() => {
                self.host.deliver(Input::Typed(&text), context);
            }
            Arrival::File(_) if self.host.takes_text() => {
                context.toast(context.words.get(Text::FinishNameFirst))
            }
            Arrival::File(Ok(text)) | Arrival::Pasted(text) => self.open_text(&text),
            Arrival::Copied(true) => context.toast(context.words.get(Text::Copied)),
            Arrival::Copied(false) => {
                context.stack.tell(Text::NotCopied, context.words.get(Text::ClipboardRefused))
            }
            Arrival::StorageAtRisk => {
                context.stack.tell(Text::KeepProgress, context.words.get(Text::StorageExpires))
            }
            Arrival::File(Err(problem)) => {
                context.stack.tell(Text::CannotOpen, context.words.problem(&problem))
            }
            Arrival::Typed(text) => {
                self.host.deliver(Input::Typed(&text), context);
            }
            Arrival::Fetched(tag) => self.languages.finish_fetch(&tag, context),
            Arrival::Exported(Some(path)) => context.stack.tell(Text::Exported, path),
            Arrival::Exported(None) => {
                context.stack.tell(Text::NotExported, context.words.get(Text::ExportFailed))
            }
        }
    }

    /// Works out what a file or a pasted text holds, and opens it or tells the player why it
    /// cannot be opened.
    fn open_text(&mut self, text: &str) {
        let context = &mut self.context;
        let (_, route) = context.stack.top();
        let incoming = Incoming::of(text);
        if matches!(
            incoming,
            Incoming::Code(Ok(_)) | Incoming::Game(Ok(_)) | Incoming::Run(Ok(_)) | Incoming::Forge(Some(_))
        ) {
            context.feedback.perform(Effect::ForgetLink);
        }
        match incoming {
            Incoming::LevelFile(Ok(level)) if matches!(route, Route::MyPuzzles | Route::Editor(_)) => {
                edit_new_puzzle(level, context)
            }
            Incoming::LevelFile(Ok(level)) | Incoming::Code(Ok(level)) => {
                self.open_shared(Shared::Puzzle(Box::new(level)))
            }
            Incoming::Game(Ok(game)) => self.open_shared(Shared::Game(game)),
            Incoming::Run(Ok(setup)) => self.open_shared(Shared::Run(setup)),
            Incoming::Forge(Some(forge)) => self.open_shared(Shared::Forge(forge)),
            Incoming::Save => self.offer_save(text),
            // Settings is where saves are imported, so anything unreadable there is reported as a bad save.
            _ if route == Route::Settings => self.offer_save(text),
            Incoming::LevelFile(Err(problem)) => {
                context.stack.tell(Text::CannotOpen, context.words.problem(&problem))
            }
            Incoming::Game(Err(bad)) => context.stack.tell(Text::CannotOpen, context.words.bad_record(&bad)),
            Incoming::Run(Err(_)) => {
                context.stack.tell(Text::CannotOpen, context.words.get(Text::BadRunCode))
            }
            Incoming::Forge(None) => {
                context.stack.tell(Text::CannotOpen, context.words.get(Text::BadForgeLink))
            }
            Incoming::Code(Err(CodeError::NotACode)) => {
                context.stack.tell(Text::CannotOpen, context.words.get(Text::NothingToOpen))
            }
            Incoming::Code(Err(error)) => {
                context.stack.tell(Text::CannotOpen, context.words.code_error(error))
            }
        }
    }

    fn offer_save(&mut self, text: &str) {
        self.context.stack.open(Route::Settings);
        self.host.send(OfferedSave(text.into()), &mut self.context);
    }

    /// Opens the screen that deals with `shared`. That screen asks first if the player would lose anything.
    pub(super) fn open_shared(&mut self, shared: Shared) {
        let context = &mut self.context;
        match shared {
            Shared::Puzzle(level) => {
                if !play_shared(&level, context) {
                    context.stack.open(Route::MyPuzzles);
                    self.host.send(ReceivedPuzzle(*level), context);
                }
            }
            Shared::Game(game) => {
                context.stack.open(Route::TicTacToeSetup);
                self.host.send(SentGame(game), context);
            }
            Shared::Forge(forge) => {
                context.stack.open(Route::Today);
                if forge.is_open(context.device.today) {
                    context.stack.open(Route::Forge(forge));
                } else {
                    let date = context.words.date(forge.day());
                    context.stack.tell(Text::CannotOpen, context.words.format(Text::ForgeOpensOn, &[&date]));
                }
            }
            Shared::Run(setup) => {
                context.stack.open(Route::Expedition);
                self.host.send(SentRun(setup), context);
            }
        }
    }
}
