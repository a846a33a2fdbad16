//! Tests of the review of a finished game.

use std::cell::RefCell;

use super::*;
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::lapse::{Mistake, missed_win};
use crate::logic::tictactoe::notation::write_moves;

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
    assert_eq!((review.key_move(&game), review.lapse(6)), (Some(6), Some(Lapse::MissedWin(Tactic::Line))));
    assert_eq!(review.best(6).unwrap().cell, pos(3, 5));
    assert_eq!([6, 7, 8].map(|count| review.lead_of(Mark::X, count)), [1.0, -1.0, -1.0].map(Some));
}

#[test]
fn on_3x3_it_agrees_with_perfect_play() {
    let (game, review) = reviewed("three=a3b3b2c1a1c3a2");
    assert_eq!(
        (review.key_move(&game), review.lapse(1)),
        (losing_move(&game), Some(Lapse::AllowedWin(Tactic::Threats)))
    );
    assert_eq!((review.score(1), review.best(1).unwrap().cell), (Some(Score(0)), pos(1, 1)));
}

#[test]
fn an_open_position_is_never_called_forced() {
    let (_, review) = reviewed("h8h9i9");
    assert!(review.progress() == 1.0 && (0..=3).all(|count| !review.score(count).unwrap().is_proved()));
}

#[test]
fn each_mistake_is_named_and_drawn() {
    use Tactic::*;
    // In each game, black's last move looks away. The bands are given by their ends.
    let cases = [
        ("a1h8a3g8o1i8o15", Lapse::AllowedWin(OpenFour), "f8i8g8j8"),
        ("f8g8a1h8a3i8o1j8o15", Lapse::AllowedWin(Line), "g8k8"),
        ("h8a1g8a3i8a5o15", Lapse::MissedWin(OpenFour), "f8i8g8j8"),
        ("g8f8h8b3i8o1j9b4j10b5o15", Lapse::MissedWin(FourAndThree), "g8j8j10j8"),
    ];
    for (text, lapse, ends) in cases {
        let (game, review) = reviewed(text);
        let Some(Mistake { lapse: found, bands }) = review.mistake(game.moves.len() - 1) else {
            panic!("{text}")
        };
        assert_eq!(*found, lapse, "{text}");
        let drawn = write_moves(bands.as_flattened(), 15);
        assert_eq!(drawn, ends, "{text}");
    }
}

#[test]
fn a_win_is_named_after_its_first_move() {
    let cases = [
        ("g8a1h8a15i9o1i10o15", "i8", Score::win_in_moves(3), Tactic::TwoThrees),
        ("f8e8g8i12h8a1i9a15i10o1i11o15", "i8", Score::win_in_moves(2), Tactic::TwoFours),
        ("g8a1h8a15i9o1i10o15", "i8", Score::win_in_moves(5), Tactic::Threats),
    ];
    for (text, first, score, tactic) in cases {
        let win = Choice { score, cell: moves_of(first)[0] };
        let mistake = missed_win(&mut Engine::new(Rules::FIVE).unwrap(), &board_of(text), win);
        assert_eq!((mistake.lapse, mistake.bands.len()), (Lapse::MissedWin(tactic), 2), "{text}");
    }
}

#[test]
fn every_forced_win_that_a_review_claims_can_be_played_to_the_end() {
    let mut claims = 0;
    for seed in 0..4 {
        let mut game = Game::new(Setup { arena: Arena::Large, ..Setup::default() }, seed);
        while game.ending().is_none() && game.moves.len() < 30 {
            game.moves.push(choice(&game.board(), Strength::Rung(2), 100 * seed + game.moves.len() as u32));
        }
        let (game, review) = reviewed(&Transcript::of(&game).tagged());
        for number in 0..game.moves.len() {
            let count = match review.lapse(number) {
                Some(Lapse::MissedWin(_)) => number,
                Some(Lapse::AllowedWin(_)) => number + 1,
                _ => continue,
            };
            let board = game.board_after(count);
            let engine = &mut Engine::new(Rules::FIVE).unwrap();
            let line =
                finish(async |meter| best_line(meter, engine, &board, review.best(count).unwrap()).await);
            let end = line.iter().try_fold(board.clone(), |board, next| board.after(next.cell)).unwrap();
            assert!(
                matches!(end.outcome(), Some(Outcome::Won(mark, _)) if mark == board.to_move()),
                "{seed} {number}"
            );
            claims += 1;
        }
    }
    assert!(claims >= 4, "{claims}");
}
