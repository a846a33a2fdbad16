//! Tempering, and the relics that the smith sells.

use super::paper::*;
use super::*;
use crate::logic::grid::Bounds;

/// A striker on `aAa` with a charm beside it and a keystone below, and a haul of two pieces.
fn with_a_haul() -> Run {
    let mut core = packed(
        "aAaBbb/....../Ccc",
        &["red: strike break", "purple: neighbour multiply 2", "purple: always squares"],
    );
    core.pieces.extend([Tool::Drill, Tool::Keg].map(|tool| Piece::whole(Relic::of_tool(tool))));
    Run { core, stage: Stage::Packing { haul: 2 }, ..Run::new(Setup::plain(0)) }
}

fn temper(spent: usize, on: Pos, cell: Pos, run: &mut Run) -> Result<Vec<Event>, Refusal> {
    run.apply(Command::Temper(Tempering { spent, on, cell, buys_socket: false }))
}

#[test]
fn a_tempered_striker_reaches_further_costs_more_and_deals_more_before_it_is_multiplied() {
    let mut run = with_a_haul();
    temper(3, pos(0, 0), pos(0, 1), &mut run).unwrap();
    assert_eq!((run.core.pieces.len(), &run.stage, run.ore), (4, &Stage::Packing { haul: 1 }, 0));
    assert_eq!(run.core.pieces[3].relic.id, "keg");

    let mut fight = fight_of(run.core, IDLE);
    assert_eq!(fight.battle.kit.strikers[0].cost, 4 + 2);
    charge_to_within(&mut fight, 0, 0);
    // The strike covers r r y and the y below the first of them.
    let damage = fight.preview(Move::Strike { striker: 0, pip: pos(1, 0) }).unwrap().damage();
    assert_eq!(damage, (4 + TEMPER_DAMAGE) * 2);
}

#[test]
fn a_relic_that_grows_into_another_comes_off_the_core() {
    let mut run = with_a_haul();
    temper(4, pos(0, 0), pos(3, 0), &mut run).unwrap();
    assert_eq!(run.core.loose().collect::<Vec<_>>(), [0, 3]);
    assert_eq!(run.core.pieces[0].shape.picture(), ["#@##"]);
}

#[test]
fn a_relic_that_grows_over_the_edge_stays_if_a_socket_is_paid_for() {
    let paid = |cell| Command::Temper(Tempering { spent: 3, on: pos(3, 0), cell, buys_socket: true });
    let mut run = Run { ore: 2, ..with_a_haul() };
    run.core.sockets = Bounds::sized(6, 3).cells().collect();
    assert_eq!(run.apply(paid(pos(6, 0))), Err(Refusal::TooLittleOre));
    run.ore = 4;
    assert_eq!(run.apply(paid(pos(2, 0))), Err(Refusal::BadWork));
    run.apply(paid(pos(6, 0))).unwrap();
    assert_eq!((run.ore, run.core.sockets.len(), run.core.entry_on(pos(6, 0))), (1, 19, Some(1)));
}

#[test]
fn only_a_piece_that_is_not_packed_can_be_spent_and_only_beside_a_striker_or_a_charm() {
    let mut run = with_a_haul();
    assert_eq!(temper(1, pos(0, 0), pos(0, 1), &mut run), Err(Refusal::NotSpare));
    assert_eq!(temper(3, pos(0, 0), pos(5, 5), &mut run), Err(Refusal::CannotGrow));
    assert_eq!(temper(3, pos(0, 2), pos(0, 3), &mut run), Err(Refusal::CannotGrow));
    assert_eq!(run, with_a_haul());
}

#[test]
fn a_relic_that_has_been_replaced_can_be_spent_too() {
    let mut run = with_a_haul();
    run.apply(Command::Pack(chips::Command::Play(chips::Move::Lift(2)))).unwrap();
    temper(2, pos(0, 0), pos(0, 1), &mut run).unwrap();
    assert_eq!((run.core.pieces.len(), &run.stage), (4, &Stage::Packing { haul: 2 }));
}

#[test]
fn no_striker_grows_too_long_for_the_gem_board() {
    let core = packed("aaaAaaa", &["red: strike break"]);
    assert_eq!(core.room_to_temper(pos(0, 0)), Mask::of((0..7).map(|x| pos(x, 1))));
    let largest = packed("aaa/aAa/aaa", &["red: strike break"]);
    assert!(largest.room_to_temper(pos(0, 0)).is_empty());
}

#[test]
fn a_ware_is_sold_once_and_is_packed_on_leaving() {
    let mut run = Run { ore: 50, ..at_first(|run| run.stage == Stage::Smithy) };
    let wares = run.wares();
    let buy = Command::Buy(Work::Relic(wares[1]));
    run.apply(buy.clone()).unwrap();
    assert_eq!((run.wares(), run.ore), (vec![wares[0], wares[2]], 50 - run.price(Work::Relic(wares[1]))));
    assert_eq!(run.apply(buy), Err(Refusal::BadWork));
    run.apply(Command::GoOn).unwrap();
    assert_eq!(
        (&run.stage, run.core.pieces.last()),
        (&Stage::Packing { haul: 1 }, Some(&Piece::whole(wares[1])))
    );
}
