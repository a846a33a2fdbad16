//! Each law, with it and without, on the board that is drawn in `paper`.

use super::paper::*;
use super::*;
use crate::logic::gems::{self, Cell, Colour, Special};

/// The same fight twice: first without the keystone, and then with it.
fn without_and_with(rule: &str, cycle: &str) -> [Fight; 2] {
    let core = packed("aAa.B", &["red: strike break", &format!("purple: always {rule}")]);
    [against(cycle), fight_of(core, cycle)]
}

#[test]
fn diagonals_let_a_gem_cross_a_corner() {
    // The red at 3,1 fills the gap in r r y r.
    let step = swap(pos(3, 1), pos(2, 0));
    let [mut without, mut with] = without_and_with("diagonals", IDLE);
    assert_eq!(without.play(step), Err(Refusal::Swap(gems::Refusal::CannotMove)));
    assert_eq!(cleared(&play(&mut with, step)), cells(&[(0, 0), (1, 0), (2, 0), (3, 0)]));
}

#[test]
fn squares_match() {
    // With a red on 4,1, the red from 5,0 completes a square and no line.
    let step = swap(pos(5, 0), pos(4, 0));
    let [mut without, mut with] = without_and_with("squares", IDLE).map(|mut fight| {
        fight.board.cells[pos(4, 1)] = gem('r');
        fight
    });
    assert_eq!(without.play(step), Err(Refusal::Swap(gems::Refusal::NoLine)));
    assert_eq!(cleared(&play(&mut with, step)), cells(&[(3, 0), (4, 0), (3, 1), (4, 1)]));
    assert_eq!(dealt(&with), 4);
}

#[test]
fn fours_explode() {
    // A red from 2,1 makes four in the top row. The blast around 2,0 adds the g y r below it.
    let results = without_and_with("fours-explode", IDLE).map(|mut fight| {
        fight.board.cells[pos(2, 1)] = gem('r');
        play(&mut fight, swap(pos(2, 1), pos(2, 0)));
        (dealt(&fight), fight.battle.shield)
    });
    assert_eq!(results, [(4, 0), (6, 1)]);
}

#[test]
fn crossed_arrows_clear_both_ways() {
    // The arrow on 0,0 takes the seven gems of the top row. Its column adds y b o g r y.
    let results = without_and_with("crossed-arrows", IDLE).map(|mut fight| {
        fight.board.cells[pos(0, 0)] = Cell::Gem(Colour(0), Some(Special::Row));
        play(&mut fight, RED_SWAP);
        (dealt(&fight), fight.battle.shield)
    });
    assert_eq!(results, [(7, 0), (12, 1)]);
}

#[test]
fn cascades_dig_and_rub_out_marks_only_with_their_keystone() {
    // The swap clears 4,6 to 6,6, and its cascade 3,6 to 5,6.
    let results = without_and_with("cascades-dig", IDLE).map(|mut fight| {
        set_up_a_cascade(&mut fight);
        bury(&mut fight, "red: strike break", cells(&[(3, 6), (4, 6), (5, 6), (6, 6)]), 3);
        fight.battle.marks = cells(&[(3, 6)]);
        play(&mut fight, GREEN_SWAP);
        ([3, 4, 5, 6].map(|x| fight.battle.floor.rock[pos(x, 6)]), fight.battle.marks.count())
    });
    assert_eq!(results, [([3, 2, 2, 2], 1), ([2, 1, 1, 2], 0)]);
}

#[test]
fn a_free_swap_takes_a_move_and_comes_back_when_the_enemy_has_acted() {
    let idle_swap = swap(pos(0, 3), pos(1, 3));
    let no_line = Err(Refusal::Swap(gems::Refusal::NoLine));
    let [mut without, mut with] = without_and_with("free-swap", "2 hit 5");
    assert_eq!(without.play(idle_swap), no_line);
    assert_eq!(with.play(swap(pos(0, 0), pos(1, 0))), no_line, "two reds");

    play(&mut with, idle_swap);
    assert_eq!((with.board.at(pos(0, 3)), with.battle.enemy.countdown), (gem('y'), 1));
    assert_eq!(with.play(idle_swap), no_line);
    swap_reds(&mut with);
    assert!(with.play(idle_swap).is_ok());
}

#[test]
fn there_is_one_strike_between_swaps_or_two_with_the_keystone() {
    for (mut fight, allowed) in without_and_with("second-strike", IDLE).into_iter().zip([1, 2]) {
        for _ in 0..2 {
            for _ in 0..allowed {
                strike(&mut fight, pos(2, 2));
            }
            charge_to_within(&mut fight, 0, 0);
            assert_eq!(fight.play(Move::Strike { striker: 0, pip: pos(2, 2) }), Err(Refusal::StruckAlready));
            swap_reds(&mut fight);
        }
    }
}

#[test]
fn a_lasting_shield_keeps_what_a_hit_leaves() {
    let shields = without_and_with("lasting-shield", "1 hit 2").map(|mut fight| {
        play(&mut fight, GREEN_SWAP);
        fight.battle.shield
    });
    assert_eq!(shields, [0, 1]);
}
