//! The toolkit that every screen is built from: layout, drawing, input, animation and sound. Only [`screen`]
//! needs a window, so the rest runs in tests.

pub mod ambience;
pub mod art;
mod atlas;
pub mod attention;
pub mod canvas;
pub mod clock;
pub mod dialog;
pub mod dice;
pub mod easing;
pub mod focus;
pub mod font;
pub mod geometry;
pub mod gesture;
pub mod input;
mod keyboard;
pub mod page;
pub mod paged;
pub mod palette;
pub mod paragraph;
pub mod place;
pub mod screen;
pub mod scroll;
pub mod sound;
pub mod sparks;
pub mod target;
pub mod text_field;
pub mod theme;
pub mod timeline;
pub mod view;
mod widgets;
pub mod zoom;
