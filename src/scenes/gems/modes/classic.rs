//! Classic's page: the cave changes, with a fanfare, whenever the score reaches a new level.

use macroquad::math::Rect;

use super::{Card, Change, ModePage, Showing};
use crate::logic::gems::modes::classic::{Climb, MODE};
use crate::logic::gems::{Cell, Colour, Counter};
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::place::Place;
use crate::ui::sound::Sound;
use crate::ui::sparks::Spark;

pub struct Page;

impl ModePage for Page {
    fn card(&self) -> Option<Card> {
        Some(Card {
            mode: MODE,
            name: Text::Classic,
            about: Text::ClassicAbout,
            emblem: Cell::Gem(Colour(4), None),
            levels: None,
        })
    }

    /// Each level is in another cave.
    fn place(&self, showing: Showing) -> Place {
        Place::cave(Climb::at(showing.playback.counter(Counter::Score)).level)
    }

    fn react(&self, change: Change, board: Rect, context: &mut Context) -> Option<String> {
        let level = Climb::at(change.now).level;
        if change.counter != Counter::Score || level <= Climb::at(change.before).level {
            return None;
        }
        let notice = context.words.format(Text::LevelNumber, &[&level]);
        let Context { feedback, clock, .. } = context;
        let ring = Spark::Shock { radius: board.w, width: 8.0, colour: Place::cave(level).light() };
        feedback.play(Sound::Fanfare);
        feedback.sparks.add(board.center(), ring, 0.9, clock);
        feedback.sparks.add(
            board.center(),
            Spark::Banner { text: notice.clone(), width: board.w },
            1.6,
            clock,
        );
        feedback.sparks.fireworks(board, clock);
        Some(notice)
    }
}
