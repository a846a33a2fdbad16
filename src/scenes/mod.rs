//! The screens. Each is a [`Scene`]: it lays itself out as a page, and acts on what is chosen there.

pub mod action;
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

use crate::logic::chips::Level;
use crate::logic::expedition::Setup;
use crate::logic::tictactoe::Transcript;
use crate::ui::canvas::Canvas;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
pub use action::{Action, DialogId, Question};
#[cfg(test)]
pub use campaign::Campaign;
pub use context::Context;
pub use editor::{edit_new_puzzle, play_shared};
pub use host::Host;
pub use prize::reveal;
pub use route::Route;

pub type Page = crate::ui::page::Page<Action>;
pub type Target = crate::ui::target::Target<Action>;
pub type Dialog = crate::ui::dialog::Dialog<Action>;

/// The [`Host`] does hit-testing, hover, keyboard focus, scrolling and announcements for every scene.
pub trait Scene {
    fn page(&self, context: &Context) -> Page;

    /// What one of its dialogs says now. `None` closes it.
    fn dialog(&self, _id: DialogId, _context: &Context) -> Option<Dialog> {
        None
    }

    /// Returns whether it has dealt with `input`. If not, the host does what is usual for it.
    fn handle(&mut self, _input: Input, _context: &mut Context) -> bool {
        false
    }

    /// Once a frame, for searches and game clocks.
    fn tick(&mut self, _context: &mut Context) {}

    /// Above the page's panels, and below its labels and buttons.
    fn draw(&self, _context: &Context, _canvas: &mut Canvas) {}
}

#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A target was clicked, tapped, or chosen with a key.
    Chosen(Action),
    /// A draggable target is pressed, or the drag from it moves on, drops or is cancelled.
    Drag(Action, Gesture),
    Key(Key),
    /// Text that may be a save, for Settings to offer.
    Import(&'a str),
    /// A shared puzzle, for My puzzles to make room for.
    Received(&'a Level),
    /// A game of tic-tac-toe from elsewhere, for its set-up screen to open.
    SentGame(&'a Transcript),
    /// A friend's run, for Expedition's first screen to offer.
    SentRun(&'a Setup),
    /// Pasted into a dialog that takes text, or from the browser's own field.
    Typed(&'a str),
    /// The player's attention has gone elsewhere.
    Interrupted,
    /// The screen that covered this one has closed. A scene that does not deal with it is opened afresh.
    Returned,
    /// It has been taken off the stack.
    Left,
}
