//! Digging, picks, and what is kept of a relic, on the board that is drawn in `paper`.

use super::paper::*;
use super::*;
use crate::logic::chips::Shape;

/// A bar of six with its pip at the left end, of which the cells marked `.` have been dug bare.
fn haul_of(rules: &str, rock: &str) -> (Vec<Shape>, u32) {
    let mut fight = against(IDLE);
    bury(&mut fight, rules, Mask::of((0..6).map(|x| pos(x, 3))), 1);
    for (x, _) in rock.match_indices('.') {
        fight.battle.floor.rock[pos(x as i32, 3)] = 0;
    }
    let haul = fight.battle.floor.haul(0);
    (haul.pieces.iter().map(|piece| piece.shape).collect(), haul.ore)
}

fn shape(picture: &str) -> Shape {
    Shape::from_picture(picture).unwrap()
}

#[test]
fn a_swap_takes_one_layer_off_each_cell_that_it_clears() {
    let mut fight = against(IDLE);
    bury(&mut fight, "red: strike break", cells(&[(1, 0), (2, 0), (3, 0)]), 2);
    swap_reds(&mut fight);
    assert_eq!([0, 1, 2, 3].map(|x| fight.battle.floor.rock[pos(x, 0)]), [0, 1, 1, 2]);
}

#[test]
fn a_relic_is_unearthed_once_when_its_last_layer_comes_off() {
    let mut fight = against(IDLE);
    bury(&mut fight, "red: strike break", cells(&[(0, 0), (1, 0), (2, 0)]), 2);
    let reports = [(); 3].map(|()| swap_reds(&mut fight).contains(&FightEvent::Unearthed(0)));
    assert_eq!(reports, [false, true, false]);
}

#[test]
fn the_bare_cells_that_join_the_pip_are_kept_and_the_other_bare_cells_are_ore() {
    for rules in ["red: strike break", "red: neighbour tint"] {
        assert_eq!(haul_of(rules, "......"), (vec![shape("@#####")], 0));
        assert_eq!(haul_of(rules, "...#.."), (vec![shape("@##")], 2));
        assert_eq!(haul_of(rules, "..#..."), (vec![], 5), "two cells are too few");
        assert_eq!(haul_of(rules, "#....."), (vec![], 5), "the pip is covered");
    }
}

#[test]
fn a_keystone_is_kept_only_whole() {
    assert_eq!(haul_of("purple: always squares", "......"), (vec![shape("@#####")], 0));
    assert_eq!(haul_of("purple: always squares", ".....#"), (vec![], 5));
}

#[test]
fn a_win_leaves_picks_and_a_slower_win_leaves_fewer() {
    let picks_after = |swaps: u32| {
        let mut fight = against(IDLE);
        fight.battle.enemy.health = 3 * swaps;
        for _ in 0..swaps {
            swap_reds(&mut fight);
        }
        assert_eq!(fight.battle.picks, fight.battle.picks_for_a_win());
        assert_eq!(fight.play(GREEN_SWAP), Err(Refusal::NotNow));
        fight.battle.picks
    };
    assert!(picks_after(1) > picks_after(2) && picks_after(2) > picks_after(30));
}

#[test]
fn digging_a_cell_bare_takes_a_pick_for_each_layer() {
    let mut fight = against(IDLE);
    bury(&mut fight, "red: strike break", cells(&[(0, 3), (1, 3), (2, 3)]), 2);
    assert_eq!(fight.play(Move::Pick(pos(0, 3))), Err(Refusal::TooFewPicks));

    fight.battle.enemy.health = 0;
    fight.battle.picks = 3;
    play(&mut fight, Move::Pick(pos(0, 3)));
    assert_eq!((fight.battle.floor.bare(), fight.battle.picks), (cells(&[(0, 3)]), 1));
    assert_eq!(fight.play(Move::Pick(pos(0, 3))), Err(Refusal::NoRock));
    assert_eq!(fight.play(Move::Pick(pos(1, 3))), Err(Refusal::TooFewPicks));
}
