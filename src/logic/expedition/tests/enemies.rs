//! Everything that an enemy can announce, on the board that is drawn in `paper`.

use super::paper::*;
use super::*;
use crate::logic::expedition::fight::{FUSE_DAMAGE, GROWTH, LAYERS};
use crate::logic::gems::{Cell, Colour, Hazard};
use crate::logic::grid::Bounds;

#[test]
fn a_hit_lands_when_the_countdown_ends_and_grows_with_each_cycle() {
    let mut fight = against("2 hit 5; 1 hit 1");
    let losses = [(); 5].map(|()| {
        swap_reds(&mut fight);
        lost(&fight)
    });
    assert_eq!(losses, [0, 5, 6, 6, 6 + 5 + GROWTH]);
}

#[test]
fn the_shield_of_the_last_swap_counts_against_the_hit() {
    let mut fight = against("1 hit 5");
    let events = play(&mut fight, GREEN_SWAP);
    assert!(events.contains(&FightEvent::Hurt { damage: 2, blocked: 3, cause: Cause::Enemy }));
    assert_eq!((lost(&fight), fight.battle.shield), (2, 0));
}

#[test]
fn a_beaten_enemy_does_not_act() {
    let mut fight = against("1 hit 5");
    fight.battle.enemy.health = 3;
    swap_reds(&mut fight);
    assert_eq!((fight.battle.is_won(), lost(&fight)), (true, 0));
}

#[test]
fn erupt_and_yank_add_for_each_hazard_that_is_left() {
    // The match breaks the slag at 0,1, which leaves two, and one chain.
    for (cycle, hit) in [("1 hit 1, erupt 10", 21), ("1 hit 1, yank 10", 11)] {
        let mut fight = against(cycle);
        for at in [pos(0, 1), pos(0, 4), pos(6, 3)] {
            fight.board.cells[at] = Cell::Slag;
        }
        fight.board.cells[pos(3, 3)] = Cell::Chained(Colour::BLUE);
        play(&mut fight, RED_SWAP);
        assert_eq!(lost(&fight), hit, "{cycle}");
    }
}

#[test]
fn hazards_are_dropped_after_the_hit_and_do_not_add_to_it() {
    let mut fight = against("1 slag 4, chain 3, fuse 2, hit 1, erupt 10, yank 10");
    swap_reds(&mut fight);
    assert_eq!((Hazard::ALL.map(|hazard| hazard.count_on(&fight.board)), lost(&fight)), ([4, 3, 2], 1));
}

#[test]
fn a_fuse_hurts_when_it_burns_out_unless_it_is_cleared() {
    // The fuse on 0,0 is matched, and the one on 6,3 has another move to go.
    let mut fight = against(IDLE);
    for (at, colour, moves) in [(pos(0, 0), 0, 1), (pos(0, 3), 1, 1), (pos(6, 3), 2, 2)] {
        fight.board.cells[at] = Cell::Fuse(Colour(colour), moves);
    }
    assert_eq!(fight.battle.harm_due(&fight.board), 2 * FUSE_DAMAGE);
    play(&mut fight, RED_SWAP);
    assert_eq!(lost(&fight), FUSE_DAMAGE);
}

#[test]
fn a_flood_fills_the_lowest_row_without_slag_and_stops_after_two() {
    let slag_in_rows = |start: &[Pos]| {
        let mut fight = against("1 flood");
        for &at in start {
            fight.board.cells[at] = Cell::Slag;
        }
        play(&mut fight, RED_SWAP);
        [4, 5, 6].map(|y| (0..7).filter(|&x| fight.board.at(pos(x, y)) == Cell::Slag).count())
    };
    assert_eq!(slag_in_rows(&[]), [0, 0, 7]);
    assert_eq!(slag_in_rows(&[pos(0, 6)]), [0, 7, 1]);
    assert_eq!(slag_in_rows(&[pos(0, 6), pos(0, 5)]), [0, 1, 1]);
}

#[test]
fn drain_empties_every_striker() {
    let mut fight = fight_of(packed("aAa/bBb", &["red: strike break", "blue: strike break"]), "1 drain");
    charge_to_within(&mut fight, 1, 0);
    swap_reds(&mut fight);
    assert_eq!(fight.battle.charges, [0, 0]);
}

fn with_a_seized_striker() -> Fight {
    let mut fight = fight_of(packed("A.bBbb", &["blue: strike break", "red: strike break"]), "1 seize");
    swap_reds(&mut fight);
    fight
}

#[test]
fn seize_buries_the_largest_striker_until_it_is_dug_out() {
    let mut fight = with_a_seized_striker();
    let buried = fight.battle.floor.covered();
    assert_eq!((buried.count(), fight.battle.check_striker(1)), (4, Err(Refusal::Seized)));
    while let Some(at) = fight.battle.floor.covered().cells().next() {
        assert!(fight.battle.is_seized(1));
        fight.battle.strikes = 0;
        strike(&mut fight, at);
    }
    assert!(!fight.battle.is_seized(1) && fight.battle.floor.buried.is_empty());
}

#[test]
fn a_seized_striker_gains_no_charge_and_is_the_only_one_and_is_no_loot() {
    let mut fight = with_a_seized_striker();
    swap_reds(&mut fight);
    assert_eq!((&fight.battle.charges, fight.battle.floor.buried.len()), (&vec![0, 3], 1));
    fight.battle.enemy.health = 3;
    swap_reds(&mut fight);
    assert!(fight.battle.floor.buried.is_empty());
}

#[test]
fn a_cave_in_adds_a_layer_except_on_bare_cells_and_the_deepest() {
    let mut fight = against("1 cave-in");
    bury(&mut fight, "red: strike break", cells(&[(0, 3), (1, 3), (2, 3)]), 1);
    fight.battle.floor.rock[pos(0, 3)] = 0;
    fight.battle.floor.rock[pos(2, 3)] = LAYERS;
    swap_reds(&mut fight);
    assert_eq!([0, 1, 2, 3].map(|x| fight.battle.floor.rock[pos(x, 3)]), [0, 2, LAYERS, 0]);
}

#[test]
fn marks_appear_with_the_announcement_in_their_pattern() {
    let marks = |pattern: &str| {
        let mut fight = against(&format!("1 hit 1; 2 {pattern}, smash 1"));
        swap_reds(&mut fight);
        fight.battle.marks
    };
    let size = |marks: Mask| {
        let bounds = Bounds::around(marks.cells());
        (bounds.width, bounds.height, marks.count())
    };
    assert_eq!(marks("mark-cells 5").count(), 5);
    assert_eq!([size(marks("mark-row")), size(marks("mark-column"))], [(7, 1, 7), (1, 7, 7)]);
    let shape = marks("mark-shape");
    assert_eq!(shape.joined_to(shape.cells().next().unwrap()), shape);
    assert!(Relic::all().iter().any(|relic| relic.shape.size() == shape.count() as usize));
}

#[test]
fn a_smash_adds_for_each_mark_that_has_not_been_rubbed_out() {
    // The match rubs out the mark on 0,0: 1 + 2 * 10.
    let mut fight = against("1 hit 1, smash 10");
    fight.battle.marks = cells(&[(0, 0), (5, 5), (6, 5)]);
    swap_reds(&mut fight);
    assert_eq!((lost(&fight), fight.battle.marks), (21, Mask::NONE));
}

#[test]
fn mirror_marks_the_image_of_each_swap_but_the_last() {
    let mut fight = against("2 mirror, hit 1, smash 10");
    swap_reds(&mut fight);
    assert_eq!(fight.battle.marks, cells(&[(4, 0), (5, 0), (6, 0)]));
    swap_reds(&mut fight);
    assert_eq!(lost(&fight), 31);

    let mut fight = against("1 mirror, hit 1, smash 10");
    swap_reds(&mut fight);
    assert_eq!(lost(&fight), 1);
}

#[test]
fn exposed_and_hardened_change_each_blow_while_they_are_announced() {
    // The first swap's 3 is changed, and the second's is not.
    for (act, first_blow) in [("exposed", 6), ("hardened 2", 1), ("hardened 9", 0)] {
        let mut fight = against(&format!("1 {act}; {IDLE}"));
        swap_reds(&mut fight);
        swap_reds(&mut fight);
        assert_eq!(dealt(&fight), first_blow + 3, "{act}");
    }
}

#[test]
fn spikes_hurt_for_a_strike_but_not_for_a_swap_or_the_last_blow() {
    let mut fight = against("9 spiked 4");
    swap_reds(&mut fight);
    // The strike covers o y g, and the green shields 1 of the 4.
    strike(&mut fight, pos(3, 2));
    assert_eq!(lost(&fight), 3);

    swap_reds(&mut fight);
    fight.battle.enemy.health = 3;
    strike(&mut fight, pos(2, 2));
    assert_eq!((fight.battle.is_won(), lost(&fight)), (true, 3));
}

#[test]
fn warded_gems_neither_deal_nor_charge_but_still_dig() {
    for (cycle, worth) in [("9 ward-red", 0), ("9 ward-blue", 3)] {
        let mut fight = against(cycle);
        bury(&mut fight, "red: strike break", cells(&[(0, 0), (1, 0), (2, 0)]), 1);
        swap_reds(&mut fight);
        assert_eq!(
            (dealt(&fight), fight.battle.charges[0], fight.battle.floor.bare().count()),
            (worth, worth, 3)
        );
    }
}

#[test]
fn enough_damage_since_the_announcement_calls_off_a_fragile_hit() {
    // The first swap comes before the announcement, so only the next two count: 3 + 3.
    for (needed, hit) in [(6, 0), (7, 20)] {
        let mut fight = against(&format!("1 drain; 2 fragile {needed}, hit 20"));
        for _ in 0..3 {
            swap_reds(&mut fight);
        }
        assert_eq!(lost(&fight), hit);
    }
}

#[test]
fn a_guardian_at_half_health_does_what_it_announced_before_it_changes_its_cycle() {
    for (health, second_hit) in [(ENEMY_HEALTH / 2 + 3, 20), (ENEMY_HEALTH / 2 + 4, 2)] {
        let mut fight = against("1 hit 1");
        fight.battle.enemy.foe = foe("1 hit 1; 1 hit 2", "1 hit 20");
        fight.battle.enemy.health = health;
        swap_reds(&mut fight);
        assert_eq!((lost(&fight), fight.battle.hit(&fight.board)), (1, Some(second_hit)));
    }
}
