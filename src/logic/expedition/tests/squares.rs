//! The game of tic-tac-toe on the cells from 2,2 to 4,4 of the board that is drawn in `paper`.

use super::paper::*;
use super::*;
use crate::logic::expedition::fight::{MIDDLE, Squares};

/// In `picture`, `x` is the player's square and `o` the enemy's.
fn squares(picture: &str) -> Squares {
    let marks = picture.replace('/', "");
    let held = |side| {
        Mask::of(MIDDLE.cells().zip(marks.chars()).filter(|&(_, mark)| mark == side).map(|(at, _)| at))
    };
    Squares { player: held('x'), enemy: held('o'), has_claimed: false }
}

/// The enemy's line hits for 10. The player's striker deals nothing, and they may swap without a line.
fn game(picture: &str) -> Fight {
    let mut fight = fight_of(packed("A.B", &["red: strike ignite", "blue: always free-swap"]), "99 wager 10");
    fight.battle.squares = squares(picture);
    fight
}

#[test]
fn a_swap_claims_the_square_that_the_gem_is_moved_onto_or_else_the_one_that_it_leaves() {
    for (from, to, claimed) in [(pos(2, 2), pos(3, 2), pos(3, 2)), (pos(2, 2), pos(1, 2), pos(2, 2))] {
        let mut fight = game(".../.../...");
        play(&mut fight, swap(from, to));
        assert_eq!(
            (fight.battle.squares.player, fight.battle.squares.enemy.count()),
            (Mask::one(claimed), 1)
        );
    }
}

#[test]
fn the_player_claims_one_square_before_the_enemy_answers() {
    let mut fight = game(".../.../...");
    strike(&mut fight, pos(4, 4));
    assert_eq!(fight.battle.squares.enemy, Mask::NONE);
    play(&mut fight, swap(pos(2, 2), pos(3, 2)));
    assert_eq!(fight.battle.squares.player, cells(&[(4, 4)]));
}

#[test]
fn a_held_square_cannot_be_claimed_and_other_enemies_do_not_play() {
    let mut fight = game(".../.o./...");
    strike(&mut fight, pos(3, 3));
    assert_eq!(fight.battle.squares, squares(".../.o./..."));

    let mut fight = against(IDLE);
    strike(&mut fight, pos(3, 3));
    swap_reds(&mut fight);
    assert_eq!(fight.battle.squares, Squares::default());
}

#[test]
fn each_direction_of_line_hurts_the_enemy_and_clears_the_squares() {
    for picture in ["xx./o../o..", "oo./..x/..x", "oo./.x./x.."] {
        let mut fight = game(picture);
        strike(&mut fight, pos(4, 2));
        assert_eq!(dealt(&fight), fight.battle.enemy.damage_of_a_line(), "{picture}");
        assert_eq!(fight.battle.squares.free().count(), 9);
    }
}

#[test]
fn the_enemy_takes_a_win_before_a_block() {
    let mut fight = game("xx./oo./...");
    assert_eq!(fight.battle.harm_due(&fight.board), 10);
    swap_reds(&mut fight);
    assert_eq!((lost(&fight), fight.battle.squares), (10, Squares::default()));
}

#[test]
fn the_enemy_blocks_when_it_cannot_win() {
    let mut fight = game("xx./o../...");
    swap_reds(&mut fight);
    assert_eq!(fight.battle.squares, squares("xxo/o../..."));
}

#[test]
fn a_full_grid_hurts_the_side_with_fewer_squares_half_as_much() {
    // Each side holds four, and the last square gives neither a line.
    let picture = "xox/xoo/ox.";
    let mut fight = game(picture);
    assert_eq!(fight.battle.harm_due(&fight.board), 5);
    swap_reds(&mut fight);
    assert_eq!((lost(&fight), fight.battle.squares), (5, Squares::default()));

    let mut fight = game(picture);
    strike(&mut fight, pos(4, 4));
    assert_eq!((lost(&fight), dealt(&fight)), (0, fight.battle.enemy.damage_of_a_line() / 2));
}

#[test]
fn the_preview_warns_of_a_claim_that_lets_the_enemy_fill_the_grid() {
    // Claiming 3,4 makes it four squares each, and the enemy takes the last.
    let mut fight = game("xox/xoo/o..");
    let step = swap(pos(3, 5), pos(3, 4));
    let preview = fight.preview(step).unwrap();
    assert_eq!(preview.battle.harm_due(&preview.board), 5);
    play(&mut fight, step);
    assert_eq!(lost(&fight), 5);
}
