//! Who has set a game, when that is not the game's own menus.
//!
//! A game's scene is handed an [`Origin`] when it opens. It asks that for its heading and for what to report
//! at the end, and so needs to know nothing of whoever is behind it.

use std::rc::Rc;

use super::prize::Prize;
use super::{Context, Target};
use crate::text::Text;

pub trait Origin {
    fn title(&self, context: &Context) -> String;

    fn subtitle(&self, context: &Context) -> String;

    /// What to add to the game's result. `figure` is what the game is measured by: its time, score or slips.
    fn report(&self, figure: Option<u32>, prize: &Prize, context: &Context) -> Report;
}

/// `None` for a game that the player has chosen from its own menus.
pub type SetBy = Option<Rc<dyn Origin>>;

pub struct Report {
    /// Takes the place of the result's usual title.
    pub title: Option<Text>,
    /// They go under the game's own lines.
    pub lines: Vec<String>,
    /// The button for what to do next.
    pub sequel: Target,
}
