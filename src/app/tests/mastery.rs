//! Best times, the mark for taking nothing back, the pencil, and levels that have been reworked.

use super::prelude::*;
use crate::logic::campaign::Stage;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{Clue, Edge, Puzzle, Record, STAGES, Tier};
use crate::save::tests::Memory;
use crate::ui::input::{Event, Key};

fn record(game: &Driver) -> Record {
    game.profile().chips.records["level/square"]
}

#[test]
fn the_clock_counts_thought_but_not_absence_or_an_open_dialog() {
    let mut game = Driver::on_level("square", WIDE);
    game.tap(Pick(0)).frame(Vec::new(), 30.0);
    game.send([Event::Focus(false)]);
    game.frame(vec![Event::Focus(true)], 500.0);
    game.tap(Pick(0)).tap(Text::More).frame(Vec::new(), 50.0);
    assert!(!game.says("0:3"));
    game.tap(Close).solve_chips();
    assert!((30_000..40_000).contains(&record(&game).milliseconds.unwrap()), "{:?}", record(&game));
}

#[test]
fn a_player_who_walks_off_is_charged_two_minutes_at_most() {
    let mut game = Driver::on_level("square", WIDE);
    game.tap(Pick(0)).frame(Vec::new(), 3000.0);
    game.tap(Pick(0)).solve_chips();
    assert!((115_000..130_000).contains(&record(&game).milliseconds.unwrap()), "{:?}", record(&game));
}

#[test]
fn the_best_time_and_the_clean_mark_are_each_kept() {
    let mut game = Driver::on_level("square", PHONE);
    game.place(filling(&game.chips().level).unwrap()[0]);
    game.tap(Undo).solve_chips();
    let first = record(&game);
    assert!(!first.is_clean && !game.shows(Text::Clean));
    game.tap(Back).tap(ChooseLevel(STAGES[0])).frame(Vec::new(), 20.0);
    game.solve_chips();
    game.look("clean");
    assert!(game.shows(Text::Clean));
    game.reload();
    assert_eq!(record(&game), Record { is_clean: true, ..first });
}

#[test]
fn a_replay_shows_its_own_time_beside_the_best() {
    let mut game = Driver::on_level("square", WIDE);
    game.tap(Pick(0)).frame(Vec::new(), 20.0);
    game.tap(Pick(0)).solve_chips();
    let best = record(&game).milliseconds.unwrap();
    game.tap(Close).tap(Text::Restart);
    assert!(game.find(Undo).is_none());
    game.frame(Vec::new(), 45.0);
    game.reload();
    game.solve_chips();
    let replay = game.chips().milliseconds.unwrap();
    assert!((45_000..55_000).contains(&replay) && record(&game).milliseconds == Some(best), "{replay}");
    let words = game.app.context.words;
    assert!(game.says(&words.format(Text::TimeAndBest, &[&words.duration(replay), &words.duration(best)])));
}

#[test]
fn an_endless_puzzle_counts_once_however_often_it_is_replayed() {
    let mut game = Driver::at(Route::Chips(Puzzle::Endless(Tier::Easy)), Save::new(1), WIDE);
    game.solve_chips();
    let first = game.profile().chips.clone();
    game.key(Key::Escape);
    game.tap(Text::Restart).reload();
    game.solve_chips();
    assert!(game.shows(Text::CountsOnce));
    assert_eq!(
        (game.profile().chips.endless_solved, &game.profile().chips.records),
        ([1, 0, 0, 0], &first.records)
    );
}

#[test]
fn a_game_that_was_begun_without_a_clock_sets_no_best_time() {
    let mut game =
        Driver::on(Memory::holding(include_str!("../../../tests/cases/saves/untimed-game.json")), WIDE);
    if game.find(Close).is_some() {
        game.tap(Close);
    }
    game.reload();
    game.key(Key::Character('u'));
    assert!(game.shows(Text::BoardFilled) && !game.says("0:0"));
    assert_eq!(game.profile().chips.records["endless/easy"], Record { milliseconds: None, is_clean: false });
}

#[test]
fn pencil_marks_are_saved_and_forbid_nothing() {
    let mut game = Driver::on_level("square", PHONE);
    let edges = [pos(1, 0), pos(0, 1)].map(|next| Edge::between(pos(0, 0), next).unwrap());
    game.tap(BenchMessage::Pencil).tap(pos(0, 0)).tap(pos(1, 0));
    for _ in 0..2 {
        game.drag(game.cell(pos(0, 0)).center(), game.cell(pos(0, 1)).center());
    }
    game.look("pencil");
    game.reload();
    let pencil = game.chips().pencil();
    assert!(pencil.contains(Clue::Wall(edges[0])) && pencil.contains(Clue::Bond(edges[1])));
    game.solve_chips();
    assert!(record(&game).is_clean);
}

#[test]
fn undo_takes_back_a_pencil_mark_and_leaves_the_fragments() {
    let mut game = Driver::on_level("bowl", WIDE);
    let first = filling(&game.chips().level).unwrap()[0];
    game.place(first);
    let edge = Edge::all_within(game.chips().position().free()).next().unwrap();
    game.tap(BenchMessage::Pencil).tap(edge.ends()[0]).tap(edge.ends()[1]).reload();
    game.tap(Undo).reload();
    assert!(game.chips().placed() == [first] && game.chips().pencil().is_empty() && game.chips().is_clean());
    game.tap(Redo);
    assert_eq!(game.chips().pencil().all(), [Clue::Wall(edge)]);
}

#[test]
fn a_new_endless_puzzle_asks_before_it_deletes_pencil_marks() {
    let mut game = Driver::at(Route::Chips(Puzzle::Endless(Tier::Easy)), Save::new(1), WIDE);
    let [from, to] = Edge::all_within(game.chips().level.board).next().unwrap().ends();
    game.tap(BenchMessage::Pencil).tap(from).tap(to).tap(Text::More).tap(Text::NewPuzzle);
    assert!(game.find(Confirm).is_some() && !game.chips().pencil().is_empty());
}

#[test]
fn a_returning_player_keeps_open_levels_and_sees_reworked_ones_as_new() {
    let stage = |id| Stage::find(STAGES, id).unwrap();
    let save = Save::from_json(include_str!("../../../tests/fixtures/save-v1.json")).unwrap();
    // In the first order, these were the three that followed the last one solved.
    assert!(
        ["fish", "fir-tree", "teapot"].iter().all(|id| save.profile.chips.stars.is_open(STAGES, stage(id)))
    );
    let stars = save.profile.chips.stars.of(stage("rocket"));
    let mut game = Driver::at(Route::ChipsLevels, save, PHONE);
    let is_new =
        |game: &Driver| game.find(ChooseLevel(stage("rocket"))).unwrap().label.contains(english(Text::New));
    game.look("map");
    assert!(stars > 0 && is_new(&game));
    game.tap(ChooseLevel(stage("rocket"))).solve_chips();
    game.tap(Back);
    assert!(!is_new(&game) && game.profile().chips.stars.of(stage("rocket")) >= stars);
}
