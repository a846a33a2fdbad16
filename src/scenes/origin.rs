//! The origin of a game that was started from outside its own menus, such as a challenge in Today.
//!
//! A game's scene is handed an [`Origin`] when it opens. The scene asks the origin for its heading and for
//! what to report at the end, and so needs to know nothing about who started it.

use std::rc::Rc;

use super::prize::Prize;
use super::{Context, Target};
use crate::text::Text;

pub trait Origin {
    fn title(&self, context: &Context) -> String;

    fn subtitle(&self, context: &Context) -> String;

    /// What to add to the game's result. `metric` is what the game is measured by: its time, score or slips.
    fn report(&self, metric: Option<u32>, prize: &Prize, context: &Context) -> Report;
}

/// A game's origin, or `None` if the player chose the game from its own menus.
pub type MaybeOrigin = Option<Rc<dyn Origin>>;

pub struct Report {
    /// Takes the place of the result's usual title.
    pub title: Option<Text>,
    /// Lines to show under the game's own lines.
    pub lines: Vec<String>,
    /// The button for what to do next.
    pub next_button: Target,
}
