//! The screens. Each is a [`Scene`]: it lays itself out as a page, and acts on what is chosen there.

mod bench;
mod chips;
mod context;
mod editor;
mod forecast;
mod form;
mod gems;
mod host;
mod menu;
mod pager;
mod picker;
mod prize;
mod route;
mod settings;
mod sidebar;
mod tictactoe;
mod workshop;

use std::fmt::Debug;

use macroquad::math::Rect;

pub use crate::platform::{Device, Effect};
use crate::ui::canvas::Canvas;
use crate::ui::gesture::Gesture;
use crate::ui::input::Key;
use crate::ui::page::Page;
pub use context::Context;
pub use host::Host;
pub use route::Route;

/// The host does hit-testing, hover, keyboard focus, dialogs and announcements for every scene.
pub trait Scene {
    /// What the targets on its page mean.
    type Action: Copy + PartialEq + Debug;

    fn page(&self, context: &Context) -> Page<Self::Action>;

    /// A target was clicked, tapped, or chosen with a key.
    fn act(&mut self, action: Self::Action, context: &mut Context);

    /// The back button, or Escape.
    fn back(&mut self, context: &mut Context);

    /// Once a frame: animation, clocks and searches.
    fn tick(&mut self, _context: &mut Context) {}

    /// A drag that began on a draggable target moves on, drops or is cancelled.
    fn drag(&mut self, _source: Self::Action, _gesture: Gesture, _context: &mut Context) {}

    /// Sees each key first. Returns whether it was used.
    fn key(&mut self, _key: Key, _context: &mut Context) -> bool {
        false
    }

    /// Text that was pasted, or typed in the browser's own field. Returns whether it was used.
    fn typed(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    /// What the mouse or the keyboard's focus rests on.
    fn point_at(&mut self, _action: Option<Self::Action>) {}

    /// Where the keyboard's focus should jump after `action`.
    fn focus_after(&self, _action: Self::Action, _context: &Context) -> Option<Self::Action> {
        None
    }

    /// Words for a focused target that has no label.
    fn describe(&self, _action: Self::Action, _context: &Context) -> String {
        String::new()
    }

    /// The player's attention has gone elsewhere.
    fn interrupt(&mut self, _context: &mut Context) {}

    fn leave(&mut self, _context: &mut Context) {}

    /// Above the page's panels, and below its labels and buttons.
    fn draw(&self, _context: &Context, _canvas: &mut Canvas) {}

    /// The face of a card.
    fn draw_card(&self, _action: Self::Action, _rect: Rect, _context: &Context, _canvas: &mut Canvas) {}

    /// Above the whole page, and below its dialog.
    fn draw_above(&self, _context: &Context, _canvas: &mut Canvas) {}

    /// The picture in its dialog.
    fn draw_art(&self, _rect: Rect, _context: &Context, _canvas: &mut Canvas) {}
}
