//! The screens. Each is a [`Scene`]: it lays itself out as a page, and acts on what is chosen there.

mod action;
mod bench;
mod buttons;
mod campaign;
mod carry;
mod chips;
mod context;
mod edge_picker;
mod editor;
mod emblems;
mod expedition;
mod finale;
mod forecast;
mod form;
mod gems;
mod host;
mod map;
mod menu;
mod message;
mod origin;
mod pager;
mod prize;
mod route;
mod settings;
mod sidebar;
mod spotlight;
mod tictactoe;
mod today;
mod workshop;

use crate::ui::canvas::Canvas;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
pub use action::Action;
#[cfg(any(test, feature = "internals"))]
pub use campaign::Campaign;
pub use context::Context;
pub use editor::{ReceivedPuzzle, edit_new_puzzle, play_shared};
pub use expedition::SentRun;
pub use host::{Host, Speech};
pub use message::{AnyMessage, SceneMessage};
pub use prize::take_unseen_fragments;
pub use route::Route;
pub use settings::OfferedSave;
pub use tictactoe::SentGame;

/// The messages by which tests name the targets that have no fixed label.
#[cfg(any(test, feature = "internals"))]
pub mod messages {
    pub use super::bench::Message as BenchMessage;
    pub use super::bench::filter::Choice as FilterChoice;
    pub use super::bench::stock::{FilterPrompt, Pick};
    pub use super::carry::Carry;
    pub use super::editor::{Message as EditorMessage, Tab};
    pub use super::expedition::{
        BargainChoice, Buy, ChooseRoom, Job, LobbyMessage, Message as RunMessage, OpenEntry, PickWare,
        RecordMessage, TakeStriker, TemperMessage, Topic,
    };
    pub use super::gems::controller::TakeTool;
    pub use super::map::ChooseLevel;
    pub use super::menu::Message::{Continue, NextLanguage};
    pub use super::pager::Turn;
    pub use super::tictactoe::{ChooseOpponent, NextOpponent, OpenGame, SetupChoice};
    pub use super::today::PlayToday;
    pub use super::workshop::FuseMessage;
}

pub type Page = crate::ui::page::Page<Action>;
pub type Target = crate::ui::target::Target<Action>;
pub type Dialog = crate::ui::dialog::Dialog<Action>;

/// The [`Host`] does hit-testing, hover, keyboard focus, scrolling and announcements for every scene.
pub trait Scene {
    /// Lays out the screen from the current state. The host calls this again after every change.
    fn page(&self, context: &Context) -> Page;

    /// Builds the dialog that `prompt` names, from the current state. Returning `None` closes the dialog.
    fn dialog(&self, _prompt: &AnyMessage, _context: &Context) -> Option<Dialog> {
        None
    }

    /// Returns whether the scene has handled `input`. If it has not, the host applies its default behaviour.
    fn handle(&mut self, _input: Input, _context: &mut Context) -> bool {
        false
    }

    /// Called once a frame, to run searches and game clocks.
    fn tick(&mut self, _context: &mut Context) {}

    /// Draws the scene's own picture, above the page's panels and below its labels and buttons.
    fn draw(&self, _context: &Context, _canvas: &mut Canvas) {}
}

/// What the host can tell a scene.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A target was clicked, tapped, or chosen with a key.
    Chosen(&'a Action),
    /// A draggable target is pressed, or the drag from it moves on, drops or is cancelled.
    Drag(&'a Action, Gesture),
    Key(Key),
    /// Text that was pasted into a dialog, or entered in the browser's own text field.
    Typed(&'a str),
    /// The player's attention has gone elsewhere.
    Interrupted,
    /// The screen that covered this one has closed. A scene that does not handle this input is opened afresh.
    Returned,
    /// This screen has been taken off the stack.
    Left,
}

impl Input<'_> {
    /// The message of type `M` that was chosen, if that is what this input is.
    pub fn message<M: SceneMessage>(self) -> Option<M> {
        match self {
            Input::Chosen(action) => action.message(),
            _ => None,
        }
    }
}
