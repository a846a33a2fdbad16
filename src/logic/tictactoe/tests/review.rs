//! Tests of the review of a finished game.

use std::cell::RefCell;

use super::*;

fn reviewed(text: &str) -> (Game, Review) {
    let Transcript { setup, moves } = Transcript::read(text).unwrap().unwrap();
    let game = Game { moves, ..Game::new(setup, 0) };
    let review = RefCell::new(Review::new(&game));
    finish(async |meter| review_game(meter, &mut EngineCache::default(), &game, &review).await);
    (game, review.into_inner())
}

#[test]
fn a_missed_win_is_found_with_its_first_move() {
    // Black has a four, looks away, and White makes five.
    let (game, review) = reviewed("four=a1a6b1b6c1c6f3d6");
    assert_eq!((review.key_move(&game), review.lapse(6)), (Some(6), Some(Lapse::MissedWin)));
    assert_eq!(review.best(6).unwrap().cell, pos(3, 5));
    assert_eq!([6, 7, 8].map(|count| review.lead_of(Mark::X, count)), [1.0, -1.0, -1.0].map(Some));
}

#[test]
fn on_3x3_it_agrees_with_perfect_play() {
    let (game, review) = reviewed("three=a3b3b2c1a1c3a2");
    assert_eq!((review.key_move(&game), review.lapse(1)), (losing_move(&game), Some(Lapse::AllowedWin)));
    assert_eq!((review.score(1), review.best(1).unwrap().cell), (Some(Score(0)), pos(1, 1)));
}

#[test]
fn an_open_position_is_never_called_forced() {
    let (_, review) = reviewed("h8h9i9");
    assert!(review.progress() == 1.0 && (0..=3).all(|count| !review.score(count).unwrap().is_proved()));
}
