//! Packing the core, and the smith's work on it.

use super::paper::*;
use super::*;
use crate::logic::chips::{Orientation, Placement, Shape};

const BREAKER: &str = "red: strike break";

fn at_stage(stage: Stage, core: Core) -> Run {
    Run { core, stage, ore: 100, ..Run::new(Setup::plain(0)) }
}

/// Gives the player one more piece, and tries to place it with its pip on `at`.
fn add(run: &mut Run, rules: &str, picture: &str, orientation: Orientation, at: Pos) -> Result<(), Refusal> {
    let entry = run.core.pieces.len();
    run.core.pieces.push(Piece::whole(relic(rules, Shape::from_picture(picture).unwrap())));
    let place = chips::Move::Place(Placement { entry, orientation, at });
    run.apply(Command::Pack(chips::Command::Play(place))).map(drop)
}

#[test]
fn a_core_takes_four_strikers_and_what_is_left_over_melts() {
    let mut run = at_stage(Stage::Packing { haul: 0 }, packed("ABCD", &[BREAKER; 4]));
    let unturned = Orientation::default();
    assert_eq!(add(&mut run, BREAKER, "@##", unturned, pos(0, 1)), Err(Refusal::TooManyStrikers));
    assert_eq!(add(&mut run, "red: neighbour tint", "@##", unturned, pos(0, 1)), Ok(()));
    run.apply(Command::GoOn).unwrap();
    assert_eq!((run.core.pieces.len(), run.core.kit().strikers.len(), run.ore), (5, 4, 103));
}

#[test]
fn a_cut_leaves_a_turned_piece_lying_where_it_was() {
    // A quarter turn stands the bar upright, from 2,1 down to 2,4.
    let mut run = at_stage(Stage::Packing { haul: 0 }, packed("", &[]));
    add(&mut run, BREAKER, "@###", Orientation::default().rotated(), pos(2, 1)).unwrap();
    let cost = run.core.kit().strikers[0].cost;
    run.stage = Stage::Smithy;
    let cut = Work::Cut(pos(2, 4));
    let price = run.price(cut);
    run.apply(Command::Buy(cut)).unwrap();
    let kit = run.core.kit();
    assert_eq!((kit.laid[0].cells, kit.laid[0].pip), (cells(&[(2, 1), (2, 2), (2, 3)]), pos(2, 1)));
    assert_eq!((kit.strikers[0].cost, run.ore), (cost - 1, 100 - price));
}

#[test]
fn a_cut_must_leave_a_piece_that_could_have_been_dug_out() {
    let core = packed("Aaaaa/Bbb/Cccc", &[BREAKER, BREAKER, "purple: always squares"]);
    let bad_cuts = [
        (pos(0, 0), "the pip"),
        (pos(3, 0), "two parts"),
        (pos(2, 1), "two cells"),
        (pos(3, 2), "a keystone"),
        (pos(7, 7), "no piece"),
    ];
    let mut run = at_stage(Stage::Smithy, core);
    for (cell, why) in bad_cuts {
        assert_eq!(run.apply(Command::Buy(Work::Cut(cell))), Err(Refusal::BadWork), "{why}");
    }
}

#[test]
fn a_socket_must_share_a_side_with_the_core_and_be_paid_for() {
    let mut run = at_stage(Stage::Smithy, Core::new(chips::Cells::from_picture("##")));
    for cell in [pos(1, 0), pos(2, 1), pos(-1, 0)] {
        assert_eq!(run.apply(Command::Buy(Work::Socket(cell))), Err(Refusal::BadWork));
    }
    let socket = Work::Socket(pos(2, 0));
    run.ore = run.price(socket) - 1;
    assert_eq!(run.apply(Command::Buy(socket)), Err(Refusal::TooLittleOre));
    run.ore += 1;
    run.apply(Command::Buy(socket)).unwrap();
    assert_eq!((run.core.sockets, run.ore), (chips::Cells::from_picture("###"), 0));
}

#[test]
fn healing_stops_at_full_health() {
    let mut run = at_stage(Stage::Smithy, packed("", &[]));
    run.health -= Work::HEALING + 1;
    for missing in [1, 0] {
        run.apply(Command::Buy(Work::Heal)).unwrap();
        assert_eq!(run.full_health - run.health, missing);
    }
    assert_eq!(run.apply(Command::Buy(Work::Heal)), Err(Refusal::BadWork));
}
