//! Charging, aiming and paying for strikes, on the board that is drawn in `paper`.

use super::paper::*;
use super::*;

const BREAKER: &str = "red: strike break";

#[test]
fn each_gem_charges_the_striker_of_its_colour_that_is_nearest_to_ready() {
    // Of three reds, two fill the second striker, and the last goes to the third, which then lacks the least.
    let mut fight = holding("aAaa/bBbb/cCcc/dDdd", &[BREAKER, BREAKER, BREAKER, "blue: strike break"]);
    for (striker, missing) in [4, 2, 3, 1].into_iter().enumerate() {
        charge_to_within(&mut fight, striker, missing);
    }
    swap_reds(&mut fight);
    assert_eq!([0, 1, 2, 3].map(|striker| fight.battle.missing_charge(striker)), [4, 0, 2, 1]);
}

#[test]
fn charge_beyond_the_cost_is_lost() {
    let mut fight = against(IDLE);
    charge_to_within(&mut fight, 0, 1);
    swap_reds(&mut fight);
    assert_eq!(fight.battle.charges, [fight.battle.kit.strikers[0].cost]);
}

#[test]
fn the_cascade_of_a_swap_deals_and_charges() {
    let mut fight = holding("aAa", &["orange: strike break"]);
    set_up_a_cascade(&mut fight);
    let events = play(&mut fight, GREEN_SWAP);
    assert!(events.contains(&FightEvent::Dealt { damage: 3, cause: Cause::Cascade }));
    assert_eq!((dealt(&fight), fight.battle.shield, fight.battle.charges[0]), (3, 3, 3));
}

#[test]
fn a_strike_takes_no_move_and_neither_it_nor_its_cascade_charges() {
    // Breaking the orange at 4,6 drops a green between the greens of the bottom row, and four match.
    let mut fight = fight_of(packed("A.bBb", &["green: strike break", "orange: strike break"]), "1 hit 5");
    fight.board.cells[pos(4, 5)] = gem('g');
    strike(&mut fight, pos(4, 6));
    assert_eq!((dealt(&fight), fight.battle.shield, fight.battle.enemy.countdown), (1, 4, 1));
    assert_eq!(fight.battle.charges, [0, 0]);
}

#[test]
fn a_strike_needs_its_whole_charge_and_room_on_the_board() {
    let mut fight = against(IDLE);
    charge_to_within(&mut fight, 0, 1);
    assert_eq!(fight.play(Move::Strike { striker: 0, pip: pos(2, 2) }), Err(Refusal::NotCharged));
    charge_to_within(&mut fight, 0, 0);
    assert_eq!(fight.play(Move::Strike { striker: 0, pip: pos(0, 2) }), Err(Refusal::OffTheBoard));
    assert_eq!(fight.play(Move::Strike { striker: 1, pip: pos(2, 2) }), Err(Refusal::NotNow));
}

#[test]
fn a_full_core_gives_one_free_strike_which_a_charged_striker_does_not_spend() {
    let with_sockets = |picture| {
        fight_of(Core { sockets: chips::Cells::from_picture(picture), ..packed("aAa", &[BREAKER]) }, IDLE)
    };
    let step = Move::Strike { striker: 0, pip: pos(2, 2) };
    assert_eq!(with_sockets("####").play(step), Err(Refusal::NotCharged));

    let mut fight = with_sockets("###");
    strike(&mut fight, pos(2, 2));
    swap_reds(&mut fight);
    play(&mut fight, step);
    assert_eq!(fight.battle.charges, [3], "the free strike leaves the charge from the three reds");
    redraw(&mut fight);
    play(&mut fight, GREEN_SWAP);
    assert_eq!(fight.play(step), Err(Refusal::NotCharged));
}

#[test]
fn aim_tries_the_pip_and_then_the_cells_nearest_to_it() {
    // A bar of four with its pip at the left end fits with the pip in columns 0 to 3.
    let battle = holding("Aaaa", &[BREAKER]).battle;
    let columns: Vec<i32> = (0..7).map(|x| battle.aim(0, pos(x, 2)).unwrap().x).collect();
    assert_eq!(columns, [0, 1, 2, 3, 3, 3, 3]);

    // The pip does not fit on 3,1. The cell above it does, and so does the one to the left of that.
    let battle = holding("a/aa/.A", &[BREAKER]).battle;
    assert_eq!(battle.aim(0, pos(3, 1)), Some(pos(3, 2)));
    // This shape has no cell in its bottom left corner, so it cannot cover that of the board.
    assert_eq!(battle.aim(0, pos(0, 6)), None);
}
