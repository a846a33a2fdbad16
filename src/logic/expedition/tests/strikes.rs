//! What a striker's own effects do, on the board that is drawn in `paper`.

use super::paper::*;
use super::*;
use crate::logic::expedition::fight::FIRE_DAMAGE;
use crate::logic::gems::{Cell, Colour, Special};

#[test]
fn break_clears_the_cells_under_the_shape_as_it_is_packed() {
    // The L covers the yellow at 3,2, the green to its right and the blue below it.
    let mut fight = holding("Aa/a", &["red: strike break"]);
    assert_eq!(cleared(&strike(&mut fight, pos(3, 2))), cells(&[(3, 2), (4, 2), (3, 3)]));
    assert_eq!((dealt(&fight), fight.battle.shield), (2, 1));
}

#[test]
fn pull_takes_the_gems_of_the_pips_colour_that_touch_the_strike() {
    // It covers o y g, with its pip on the orange. The orange at 4,1 shares a side with it. The one at 5,3 only
    // shares a corner. Three of the four gems deal 1, and all four deal 10.
    let mut fight = holding("Aaa", &["red: strike break; strike pull; strike damage 10 gem"]);
    assert_eq!(cleared(&strike(&mut fight, pos(2, 2))), cells(&[(2, 2), (3, 2), (4, 2), (4, 1)]));
    assert_eq!(dealt(&fight), 43);
}

#[test]
fn paint_changes_colours_and_leaves_chains_and_fuses_on() {
    let mut fight = holding("Aa/a", &["orange: strike paint"]);
    fight.board.cells[pos(1, 3)] = Cell::Chained(Colour(2));
    fight.board.cells[pos(0, 4)] = Cell::Fuse(Colour::GREEN, 3);
    assert_eq!(cleared(&strike(&mut fight, pos(0, 3))), Mask::NONE);
    let painted = [pos(0, 3), pos(1, 3), pos(0, 4)].map(|at| fight.board.at(at));
    assert_eq!(painted, [gem('o'), Cell::Chained(Colour(1)), Cell::Fuse(Colour(1), 3)]);
}

#[test]
fn paint_can_make_a_line_whose_special_gem_is_left_at_the_pip() {
    // Row 2 goes from b r o y to b b b b.
    let mut fight = holding("aaA", &["blue: strike paint"]);
    assert_eq!(cleared(&strike(&mut fight, pos(3, 2))), cells(&[(0, 2), (1, 2), (2, 2), (3, 2)]));
    assert_eq!(dealt(&fight), 4);
    assert_eq!(fight.board.at(pos(3, 2)), Cell::Gem(Colour::BLUE, Some(Special::Row)));
}

#[test]
fn reverse_turns_the_covered_gems_round() {
    // The top row goes from r r [y r b r] o to r r [r b r y] o, so three reds match.
    let mut fight = holding("Aaaa", &["blue: strike reverse"]);
    assert_eq!(cleared(&strike(&mut fight, pos(2, 0))), cells(&[(0, 0), (1, 0), (2, 0)]));
    assert_eq!([3, 4, 5].map(|x| fight.board.at(pos(x, 0))), ['b', 'r', 'y'].map(gem));
}

#[test]
fn reverse_leaves_a_pair_alone_if_one_of_them_cannot_move() {
    // Row 3 goes from [o slag g b] to [b slag g o].
    let mut fight = holding("Aaaa", &["blue: strike reverse"]);
    fight.board.cells[pos(1, 3)] = Cell::Slag;
    strike(&mut fight, pos(0, 3));
    assert_eq!([0, 1, 2, 3].map(|x| fight.board.at(pos(x, 3))), [gem('b'), Cell::Slag, gem('g'), gem('o')]);
}

#[test]
fn bomb_spares_a_plain_gem_under_the_pip_and_sets_off_a_bomb_there() {
    let mut fight = holding("aAa", &["red: strike break; strike bomb"]);
    assert_eq!(cleared(&strike(&mut fight, pos(2, 2))), cells(&[(1, 2), (3, 2)]));
    assert_eq!(fight.board.at(pos(2, 2)), Cell::Gem(Colour(1), Some(Special::Bomb)));

    fight.battle.strikes = 0;
    let blast = cells(&[(1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (3, 2), (1, 3), (2, 3), (3, 3)]);
    assert_eq!(cleared(&strike(&mut fight, pos(2, 2))), blast);
}

#[test]
fn ignite_adds_to_its_own_gems_and_to_later_ones() {
    // The strike lights 1,0 to 3,0. Two of the three reds that are matched afterwards lie there.
    let mut fight = holding("aAa", &["red: strike break; strike ignite"]);
    strike(&mut fight, pos(2, 0));
    assert_eq!((dealt(&fight), fight.battle.fire), (3 + 3 * FIRE_DAMAGE, cells(&[(1, 0), (2, 0), (3, 0)])));
    swap_reds(&mut fight);
    assert_eq!(dealt(&fight), (3 + 3 * FIRE_DAMAGE) + (3 + 2 * FIRE_DAMAGE));
}

#[test]
fn dig_goes_deeper_and_only_layers_that_were_there_are_counted() {
    // The rock under r o y is 1, 3 and 3 deep, so 1 + 2 + 2 layers come off. That deals 3 + 5 * 10.
    let mut fight = holding("aAa", &["red: strike break; strike dig 1; strike damage 10 layer"]);
    bury(&mut fight, "red: strike break", cells(&[(1, 2), (2, 2), (3, 2), (4, 2)]), 3);
    fight.battle.floor.rock[pos(1, 2)] = 1;
    strike(&mut fight, pos(2, 2));
    assert_eq!([1, 2, 3, 4].map(|x| fight.battle.floor.rock[pos(x, 2)]), [0, 1, 1, 3]);
    assert_eq!(dealt(&fight), 53);
}

#[test]
fn delay_works_once_for_each_announcement() {
    let mut fight = fight_of(packed("aAa", &["blue: strike delay 2"]), "1 hit 5");
    let mut countdowns = Vec::new();
    for _ in 0..4 {
        strike(&mut fight, pos(2, 2));
        countdowns.push(fight.battle.enemy.countdown);
        swap_reds(&mut fight);
    }
    // 1 + 2, and then no more until the enemy has hit and announced its next hit.
    assert_eq!((countdowns, lost(&fight)), (vec![3, 2, 1, 3], 5));
}

#[test]
fn damage_is_counted_by_what_the_strike_covers() {
    // The T covers r r y on the board's edge, and the green at 1,1. Those gems deal 3 by themselves.
    let counts = [("cell", 4), ("gem", 4), ("red", 2), ("green", 1), ("blue", 0), ("colour", 3), ("rim", 3)];
    for (per, count) in counts {
        let mut fight = holding("aAa/.a", &[&format!("red: strike break; strike damage 10 {per}")]);
        strike(&mut fight, pos(1, 0));
        assert_eq!(dealt(&fight), 3 + 10 * count, "{per}");
    }
}

#[test]
fn slag_is_a_cell_but_not_a_gem() {
    // It covers r, slag and y: 2 for the gems themselves, 2 * 10 for gems, and 3 * 100 for cells.
    let mut fight = holding("aAa", &["red: strike break; strike damage 10 gem; strike damage 100 cell"]);
    fight.board.cells[pos(2, 2)] = Cell::Slag;
    strike(&mut fight, pos(2, 2));
    assert_eq!(dealt(&fight), 322);
}

#[test]
fn bare_counts_the_cells_of_relics_that_have_no_rock_after_the_strike() {
    // It covers o y g b. The first has no relic under it, and the others have 0, 1 and 2 layers. So two are bare
    // afterwards, which deals 3 + 2 * 10.
    let mut fight = holding("Aaaa", &["red: strike break; strike damage 10 bare"]);
    bury(&mut fight, "red: strike break", cells(&[(3, 2), (4, 2), (5, 2)]), 2);
    fight.battle.floor.rock[pos(3, 2)] = 0;
    fight.battle.floor.rock[pos(4, 2)] = 1;
    strike(&mut fight, pos(2, 2));
    assert_eq!(dealt(&fight), 23);
}

#[test]
fn shield_adds_to_that_of_green_gems() {
    // It covers o y g: 1 + 3 * 2.
    let mut fight = holding("aAa", &["green: strike break; strike shield 2 cell"]);
    strike(&mut fight, pos(3, 2));
    assert_eq!((dealt(&fight), fight.battle.shield), (2, 7));
}

#[test]
fn bash_spends_the_shield_along_with_what_the_strike_has_just_gained() {
    // It covers o y g. The shield comes to 5 + 1 + 3, so the strike deals 2 + 9 * 3.
    let mut fight = holding("aAa", &["green: strike break; strike bash 3; strike shield 1 cell"]);
    fight.battle.shield = 5;
    strike(&mut fight, pos(3, 2));
    assert_eq!((dealt(&fight), fight.battle.shield), (29, 0));
}

#[test]
fn a_strikers_own_charge_goes_to_the_strikers_that_touch_it() {
    let mut fight =
        holding("aAa/bBb/cCc", &["red: strike charge 2", "red: strike break", "red: strike break"]);
    strike(&mut fight, pos(2, 2));
    assert_eq!(fight.battle.charges, [0, 2, 0]);
}
