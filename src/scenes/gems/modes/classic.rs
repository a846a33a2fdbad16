//! Classic's page.

use super::{Card, ModePage};
use crate::logic::gems::modes::classic::{Climb, MODE};
use crate::logic::gems::{Cell, Colour};
use crate::scenes::Context;
use crate::text::Text;

pub struct Page;

impl ModePage for Page {
    fn card(&self) -> Card {
        Card {
            mode: MODE,
            name: Text::Classic,
            about: Text::ClassicAbout,
            emblem: Cell::Gem(Colour(4), None),
            levels: None,
        }
    }

    fn milestone(&self, before: u32, now: u32, context: &Context) -> Option<String> {
        let level = Climb::at(now).level;
        (level > Climb::at(before).level).then(|| context.words.format(Text::LevelNumber, &[&level]))
    }
}
