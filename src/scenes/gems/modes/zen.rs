//! Zen's page.

use super::{Card, ModePage, Showing, restart_button};
use crate::logic::gems::modes::zen::MODE;
use crate::logic::gems::{Cell, Colour};
use crate::scenes::Target;
use crate::text::Text;
use crate::ui::place::Place;

pub struct Page;

impl ModePage for Page {
    fn card(&self) -> Card {
        Card {
            mode: MODE,
            name: Text::Zen,
            about: Text::ZenAbout,
            emblem: Cell::Gem(Colour(3), None),
            levels: None,
        }
    }

    fn place(&self, _: Showing) -> Place {
        Place::LAGOON
    }

    fn buttons(&self, Showing { game, context, .. }: Showing) -> Vec<Target> {
        vec![
            context.words.undo_button(game.history.can_undo()),
            context.words.redo_button(game.history.can_redo()),
            restart_button(context),
        ]
    }
}
