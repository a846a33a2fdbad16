//! Zen's page, which adds buttons for undo and redo.

use super::{Card, ModePage, Showing, hint_button, restart_button};
use crate::logic::gems::modes::zen::MODE;
use crate::logic::gems::{Cell, Colour};
use crate::scenes::Target;
use crate::scenes::gems::controls::Message;
use crate::text::Text;
use crate::ui::place::Place;

pub struct Page;

impl ModePage for Page {
    fn card(&self) -> Option<Card> {
        Some(Card {
            mode: MODE,
            name: Text::Zen,
            about: Text::ZenAbout,
            emblem: Cell::Gem(Colour(3), None),
            levels: None,
        })
    }

    fn place(&self, _: Showing) -> Place {
        Place::LAGOON
    }

    fn buttons(&self, Showing { game, context, .. }: Showing) -> Vec<Target> {
        vec![
            hint_button(context),
            context.words.undo_button(Message::Undo, game.history.can_undo()).repeatable(),
            context.words.redo_button(Message::Redo, game.history.can_redo()),
            restart_button(context),
        ]
    }
}
