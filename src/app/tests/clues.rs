//! Walls, bonds, pins and coloured sockets, in play and in the editor.

use macroquad::math::Vec2;

use super::chips::origins;
use super::prelude::*;
use crate::logic::chips::tests::reasoning::explanation;
use crate::logic::chips::tests::{count, naive};
use crate::logic::chips::{Clue, ClueKind, Edge, Level, Orientation, Puzzle, Tier};

/// Opens a puzzle of three sockets in a row, with a domino, a single cell and one clue.
fn playing(turns: &str, clue: &str) -> Driver {
    let file = format!(
        r####"{{"format": 2, "board": ["###"], "turns": "{turns}", "fragments": [{{"shape": ["@#"]}}, {{"shape": ["#"]}}], "clues": [{clue}]}}"####
    );
    let mut game = Driver::new(WIDE);
    game.receive(Level::from_file(&file).unwrap().to_code());
    game
}

#[test]
fn a_refusal_names_the_clue_that_forbids_it() {
    let cases = [
        (r#"{"wall": "0,0 1,0"}"#, Text::WallRule),
        (r#"{"bond": "1,0 2,0"}"#, Text::BondRule),
        (r#"{"pin": "1,0"}"#, Text::PinRule),
        (r#"{"at": "0,0", "colour": "red"}"#, Text::TintRule),
    ];
    for (index, (clue, rule)) in cases.into_iter().enumerate() {
        let mut game = playing("fixed", clue);
        game.tap(Pick(0)).tap(pos(0, 0)).look(&format!("refused-{index}"));
        assert!(game.shows(rule) && origins(&game).is_empty(), "{clue}");
    }
}

#[test]
fn a_symmetric_fragment_turns_to_bring_its_pip_onto_a_pin() {
    let mut game = playing("rotate", r#"{"pin": "1,0"}"#);
    game.tap(Pick(0)).tap(BenchMessage::Rotate).tap(BenchMessage::Rotate).tap(pos(0, 0));
    assert_eq!(origins(&game), [pos(1, 0)]);
}

#[test]
fn a_click_succeeds_whenever_a_legal_placement_covers_the_socket() {
    for id in ["mug", "cottage", "pebble", "cloud"] {
        let mut game = Driver::on_level(id, WIDE);
        let level = game.chips().level.clone();
        let mut legal = naive::placements(&level, &[]);
        legal.retain(|placement| placement.entry == 0 && placement.orientation == Orientation::default());
        game.tap(Pick(0));
        for socket in level.board.iter() {
            let is_covered = legal.iter().any(|&placement| level.cells(placement).any(|cell| cell == socket));
            game.tap(socket);
            assert_eq!(origins(&game).len(), usize::from(is_covered), "{id} {socket:?}");
            if is_covered {
                game.tap(Undo).tap(Pick(0));
            }
        }
    }
}

#[test]
fn endless_has_clues_unless_the_player_turns_them_off() {
    let easy = Route::Chips(Puzzle::Endless(Tier::Easy));
    let mut game = Driver::at(Route::ChipsLevels, Save::new(1), PHONE);
    game.tap(Text::Endless).tap(easy);
    assert!(!game.chips().level.clues.is_empty());
    game.tap(Back).tap(Text::Endless).tap(Text::Clues).look("bare");
    game.tap(easy);
    assert!(game.chips().level.clues.is_empty());
}

fn editing_a_cut_rectangle(size: Vec2) -> Driver {
    let mut game = Driver::at(Route::MyPuzzles, Save::new(1), size);
    game.tap(Text::NewPuzzle);
    for y in 1..6 {
        game.drag(game.cell(pos(1, y)).center(), game.cell(pos(6, y)).center());
    }
    game.tap(Text::CutUp).tap(EditorMessage::Tab(Tab::Clues));
    game
}

fn draft(game: &Driver) -> Level {
    game.profile().chips.own[0].level.clone()
}

#[test]
fn the_editor_says_that_a_puzzle_needs_a_guess_and_mends_it() {
    for size in [WIDE, PHONE, SIDEWAYS, SMALLEST] {
        let mut game = editing_a_cut_rectangle(size);
        game.look("guess");
        assert!(game.shows(Text::NeedsAGuess) && explanation(&draft(&game)).is_none());
        game.tap(Text::Mend).look("mended");
        assert!(
            game.shows(Text::NeedsNoGuess)
                && explanation(&draft(&game)).is_some()
                && count(&draft(&game)) == 1
        );
        game.tap(Undo);
        assert!(draft(&game).clues.is_empty());
    }
}

#[test]
fn the_editor_sets_and_removes_each_kind_of_clue() {
    let tool = |kind| EditorMessage::ClueTool(kind);
    let edge = Edge::between(pos(1, 1), pos(2, 1)).unwrap();
    let mut game = editing_a_cut_rectangle(PHONE);
    game.tap(pos(1, 1)).tap(pos(2, 1));
    assert_eq!(draft(&game).clues.all(), [Clue::Wall(edge)]);
    game.tap(tool(ClueKind::Bond));
    game.drag(game.cell(pos(2, 1)).center(), game.cell(pos(1, 1)).center());
    assert_eq!(draft(&game).clues.all(), [Clue::Bond(edge)]);
    game.tap(pos(1, 1)).tap(pos(2, 1)).tap(tool(ClueKind::Pin)).tap(pos(3, 3));
    assert_eq!(draft(&game).clues.all(), [Clue::Pin(pos(3, 3))]);
    game.tap(pos(3, 3)).tap(tool(ClueKind::Tint)).tap_briskly(pos(4, 4));
    assert!(game.shows(Text::ColourFirst) && draft(&game).clues.is_empty());
    game.tap(EditorMessage::Tab(Tab::Stock)).tap(FirstCard);
    game.tap(EditorMessage::NextColour).look("coloured");
    game.tap(EditorMessage::Tab(Tab::Clues)).tap(pos(4, 4));
    game.reload();
    let level = draft(&game);
    assert_eq!(level.clues.all(), [Clue::Tint(pos(4, 4), level.stock[0].colour.unwrap())]);
}
