//! A language that has to be fetched, as in a browser.

use std::cell::Cell;

use super::prelude::*;
use crate::platform::{self, Arrival, Effect};

thread_local!(static IS_FETCHED: Cell<bool> = const { Cell::new(false) });

fn answer_fetch(game: &mut Driver, works: bool) {
    assert!(game.effects.contains(&Effect::FetchLanguage("zh-Hans")));
    game.effects.clear();
    IS_FETCHED.set(works);
    game.arrivals.push(Arrival::Fetched("zh-Hans".into()));
    game.settle();
}

#[test]
fn a_failed_fetch_leaves_english_and_a_message_and_can_be_tried_again() {
    let mut game = Driver::new(WIDE);
    game.language_files = |tag| if IS_FETCHED.get() { platform::language_files(tag) } else { None };
    game.reload();
    game.tap(NextLanguage);
    answer_fetch(&mut game, false);
    assert!(game.shows(Text::LanguageFailed) && game.app.context.words.language.tag() == "en");
    game.tap(Close).tap(NextLanguage);
    answer_fetch(&mut game, true);
    assert_eq!(game.app.context.words.language.tag(), "zh-Hans");
}
