//! What charms do to the strikers that they touch, on the board that is drawn in `paper`.
//! A row of three with its pip on 2,2 covers r o y, which deal 3.

use super::paper::*;
use super::*;
use crate::logic::expedition::fight::Term;

const BREAKER: &str = "red: strike break";

#[test]
fn multiply_works_once_for_each_charm_that_shares_a_side() {
    // The third charm meets the striker only at a corner, so the strike deals 3 * 2 * 5.
    let charms = [2, 5, 7].map(|factor| format!("purple: neighbour multiply {factor}"));
    let mut fight = holding("aAa/BbCD", &[BREAKER, &charms[0], &charms[1], &charms[2]]);
    strike(&mut fight, pos(2, 2));
    assert_eq!(dealt(&fight), 30);
}

#[test]
fn a_charm_does_nothing_for_a_swap() {
    let mut fight = holding("aAa/B", &[BREAKER, "red: neighbour multiply 2"]);
    swap_reds(&mut fight);
    assert_eq!(dealt(&fight), 3);
}

#[test]
fn a_tally_adds_and_then_multiplies_and_then_subtracts() {
    // The charm that multiplies comes before the one that adds on the core, and the enemy's armour before its
    // weakness. Still the sum is (3 + 3 * 2 + 4) * 3 * 2 - 5.
    let relics = [
        "red: strike break; strike damage 2 cell",
        "purple: neighbour multiply 3",
        "red: neighbour damage 4 side",
    ];
    let mut fight = fight_of(packed("aAa/B.C", &relics), "9 hardened 5, exposed, hit 1");
    let as_line =
        |event| if let FightEvent::Tallied { term, cause } = event { Some((term, cause)) } else { None };
    let tally: Vec<(Term, Cause)> = strike(&mut fight, pos(2, 2)).into_iter().filter_map(as_line).collect();
    let expected = [
        (Term::Plus(3), Cause::Gems),
        (Term::Plus(6), Cause::Relic(0)),
        (Term::Plus(4), Cause::Relic(2)),
        (Term::Times(3), Cause::Relic(1)),
        (Term::Times(2), Cause::Enemy),
        (Term::Minus(5), Cause::Enemy),
    ];
    assert_eq!((tally, dealt(&fight)), (expected.into(), 73));
}

#[test]
fn side_counts_shared_sides_and_not_touching_cells() {
    // The charm's one cell lies in the crook of the L, against two sides. The L covers r o and the y below.
    let mut fight = holding("Aa/aB", &[BREAKER, "red: neighbour damage 10 side; neighbour shield 3 side"]);
    strike(&mut fight, pos(1, 2));
    assert_eq!((dealt(&fight), fight.battle.shield), (23, 6));
}

#[test]
fn a_charms_charge_goes_to_the_other_strikers_that_touch_it_and_stops_at_their_cost() {
    let relics = [BREAKER, "yellow: neighbour charge 2", BREAKER, BREAKER, BREAKER];
    let mut fight = holding("aAa/.BCc/dDd/eEe", &relics);
    charge_to_within(&mut fight, 1, 1);
    strike(&mut fight, pos(2, 2));
    assert_eq!(fight.battle.charges, [0, fight.battle.kit.strikers[1].cost, 2, 0]);
}

#[test]
fn hurt_passes_the_shield_and_never_takes_the_last_point() {
    for (health, left) in [(10, 6), (5, 1), (4, 1), (1, 1)] {
        let mut fight = holding("aAa/B", &[BREAKER, "purple: neighbour hurt 4"]);
        fight.battle.health = health;
        fight.battle.shield = 9;
        strike(&mut fight, pos(2, 2));
        assert_eq!((fight.battle.health, fight.battle.shield), (left, 9));
    }
}

#[test]
fn each_cell_costs_a_charge_and_no_discount_makes_a_strike_free() {
    let cost = |picture, discount: u32| {
        packed(picture, &[BREAKER, &format!("blue: neighbour discount {discount}")]).kit().strikers[0].cost
    };
    let plain = cost("aAaaa.B", 2);
    assert_eq!([cost("aAaa..B", 2), cost("aAaaaB", 2)], [plain - 1, plain - 2]);
    assert!(cost("aAaaaB", 99) > 0);
}

#[test]
fn tint_lets_a_second_colour_charge_the_striker() {
    for (picture, charge) in [("aAaB", 3), ("aAa.B", 0)] {
        let mut fight = holding(picture, &["blue: strike break", "red: neighbour tint"]);
        swap_reds(&mut fight);
        assert_eq!(fight.battle.charges, [charge], "{picture}");
    }
}

#[test]
fn join_adds_cells_that_cost_nothing_and_may_hang_over_the_edge() {
    let joined =
        || holding("aAa/..B", &["red: strike break; strike damage 10 cell", "orange: neighbour join"]);
    assert_eq!(joined().battle.missing_charge(0), against(IDLE).battle.missing_charge(0));

    // The joined cell covers the blue at 3,3.
    let mut fight = joined();
    assert_eq!(cleared(&strike(&mut fight, pos(2, 2))), cells(&[(1, 2), (2, 2), (3, 2), (3, 3)]));
    assert_eq!(dealt(&fight), 44);

    // In the bottom row, only y g b are covered.
    let mut fight = joined();
    strike(&mut fight, pos(1, 6));
    assert_eq!(dealt(&fight), 32);
}
