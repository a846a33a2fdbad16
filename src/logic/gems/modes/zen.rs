//! Zen: no end and no hurry, with undo.

use super::{Definition, Mode, standard_board};
use crate::logic::gems::{Game, Rules};

pub const MODE: Mode = Mode::of(&DEFINITION);

static DEFINITION: Definition = Definition {
    id: "zen",
    stages: &[],
    // Zen cannot be lost, so it has few target scores. Otherwise patience alone would earn many fragments.
    target_scores: &[10_000, 50_000],
    deal: |_, _, seed| Game::deal(&standard_board(), Box::new(Zen), seed),
    read: |_| Ok(Box::new(Zen)),
};

#[derive(Clone, Debug, PartialEq)]
pub struct Zen;

impl Rules for Zen {
    fn allows_undo(&self) -> bool {
        true
    }
}
