//! What every screen is made of. Only [`screen`] needs a window.

pub mod art;
mod atlas;
pub mod canvas;
pub mod dialog;
pub mod focus;
pub mod font;
pub mod geometry;
pub mod gesture;
pub mod input;
pub mod motion;
pub mod page;
pub mod paged;
pub mod paragraph;
pub mod screen;
pub mod sound;
pub mod sparks;
pub mod text_field;
pub mod theme;
mod widgets;
