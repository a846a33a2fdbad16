//! Tests of move strings and links.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::logic::tictactoe::notation::{Fault, read_moves, write_moves};

#[test]
fn columns_count_from_the_left_and_rows_from_the_bottom() {
    assert_eq!(moves_of("h8a1o15"), [pos(7, 7), pos(0, 14), pos(14, 0)]);
    assert_eq!(write_moves(&[pos(0, 19), pos(19, 0)], 20), "a1t20");
}

#[test]
fn a_game_reads_the_same_however_it_is_typed() {
    let clean = Transcript::read("h8i9j10").unwrap();
    let typed = [
        " H8 I9 J10\r\n",
        "h8, i9, j10.",
        "1. h8 i9\n2. j10",
        "1.h8 2.i9 3.j10",
        "\u{feff}h8-i9-j10",
        "“h8\u{a0}i9，j10”",
        "five=h8 i9 j10",
        "Your move! (https://example.org/play/#five=h8i9j10) See you",
    ];
    for text in typed {
        assert_eq!(Transcript::read(text), Some(clean.clone()), "{text}");
    }
}

#[test]
fn a_bad_move_is_named_with_its_number() {
    let cases = [
        ("h8h8", 2, Fault::Taken),
        ("h8p3", 2, Fault::OffTheBoard),
        ("h8i9a0", 3, Fault::OffTheBoard),
        ("h8i9j", 3, Fault::NotAMove),
        ("h8é9", 2, Fault::NotAMove),
        ("h8i99999999999", 2, Fault::NotAMove),
        ("h8a1h9a2h10a3h11a4h12a5", 10, Fault::AfterTheEnd),
    ];
    for (text, number, fault) in cases {
        assert_eq!(
            read_moves(text, Rules::FIVE).map_err(|bad| (bad.number, bad.fault)),
            Err((number, fault)),
            "{text}"
        );
    }
}

#[test]
fn any_game_round_trips_and_no_text_panics() {
    let pieces =
        ["h", "8", "a1", "15", " ", ".", "#", "five=", "three=", "exactly-five=", "é", "五", "٣", "0"];
    for seed in 0..2000 {
        let rng = &mut seeded(seed, 0);
        let text: String = (0..rng.random_range(0..9)).map(|_| *pieces.choose(rng).unwrap()).collect();
        if let Some(Ok(game)) = Transcript::read(&text) {
            assert_eq!(Transcript::read(&format!("https://example.org/#{}", game.tagged())), Some(Ok(game)));
        }
    }
    for (arena, is_exact) in
        [(Arena::Small, false), (Arena::Medium, false), (Arena::Large, false), (Arena::Large, true)]
    {
        let setup = Setup { arena, is_exact, against_computer: false, ..Setup::default() };
        let game = Transcript { setup, moves: vec![pos(0, 0), pos(2, 1)] };
        assert_eq!(Transcript::read(&game.move_string()), Some(Ok(game)));
    }
}
