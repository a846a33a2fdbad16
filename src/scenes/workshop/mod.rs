//! The Workshop: all blueprints, one on the bench, and fusing.

pub mod carry;
mod craft;
mod forging;
mod fuse;
mod overview;

pub use craft::Craft;
pub use fuse::Fuse;
pub use overview::Overview;

use crate::logic::gems::Tool;
use crate::logic::workshop::Blueprint;
use crate::scenes::{Action, Context, Route, Target};
use crate::text::Text;

/// The button that leads here. The first time, it goes straight to the one thing that can be done.
pub fn way_in(go: fn(Route) -> Action, context: &Context) -> Target {
    if context.profile().workshop.has_crafted() {
        context.words.button(go(Route::Workshop), Text::Workshop)
    } else {
        context.words.button(go(Route::Blueprint(Blueprint(Tool::Hammer))), Text::CraftIt)
    }
}
