//! Placing and dragging, including the faults that players report in other games.

use macroquad::math::{Vec2, vec2};

use super::prelude::*;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{Level, Placement, Puzzle, STAGES, Tier};
use crate::logic::gems::Tool;
use crate::logic::grid::Pos;
use crate::logic::rng::seeded;
use crate::logic::workshop::{Blueprint, Owned, Rarity};
use crate::ui::geometry::Viewport;
use crate::ui::input::{Event, Key, Pointer};

/// Opens a puzzle with this board and these fragments. Each is a picture whose rows are separated by `/`.
pub fn playing(board: &str, turns: &str, shapes: &[&str], size: Vec2) -> Driver {
    let rows = |picture: &str| format!("{:?}", picture.split('/').collect::<Vec<_>>());
    let fragments: Vec<String> =
        shapes.iter().map(|shape| format!(r#"{{"shape": {}}}"#, rows(shape))).collect();
    let file = format!(
        r#"{{"format": 1, "board": {}, "turns": "{turns}", "fragments": [{}]}}"#,
        rows(board),
        fragments.join(",")
    );
    let mut game = Driver::new(size);
    game.receive(Level::from_file(&file).unwrap().to_code());
    game
}

/// Where each placed fragment is, in the order in which they were placed.
pub fn origins(game: &Driver) -> Vec<Pos> {
    game.chips().placed().iter().map(|placement: &Placement| placement.at).collect()
}

#[test]
fn a_drop_most_of_a_cell_from_its_only_fit_lands_there() {
    let mut game = playing("###/.#.", "fixed", &["###", "#"], WIDE);
    let socket = game.cell(pos(1, 0));
    game.drag(game.rect(Pick(0)).center(), socket.center() + vec2(0.6 * socket.w, 0.0));
    assert_eq!(origins(&game), [pos(1, 0)]);
}

#[test]
fn a_one_cell_fragment_rides_above_the_finger() {
    let mut game = playing("#/#/#/#/#/#", "fixed", &["#"], PHONE);
    game.drag(game.rect(Pick(0)).center(), game.cell(pos(0, 3)).center());
    assert_eq!(origins(&game), [pos(0, 2)]);
}

#[test]
fn a_long_shaky_press_is_a_tap() {
    let mut game = playing("###", "fixed", &["#", "##"], PHONE);
    let card = game.rect(Pick(0)).center();
    game.send([Event::Press(game.pointer, card)]);
    for frame in 0..36 {
        game.send([Event::Move(game.pointer, card + vec2(3.0 * (frame % 2) as f32, 0.0))]);
    }
    game.release(card + vec2(0.0, 3.0));
    game.tap(pos(2, 0));
    assert_eq!(origins(&game), [pos(2, 0)]);
}

#[test]
fn an_interrupted_drag_changes_nothing() {
    let interruptions: [fn(&mut Driver); 6] = [
        |game| game.send([Event::Release(game.pointer, vec2(-30.0, 200.0))]),
        |game| game.send([Event::Press(Pointer::Finger(2), vec2(50.0, 300.0))]),
        |game| game.viewport = Viewport::new(PHONE + 1.0, 1.0),
        |game| game.send([Event::Focus(false)]),
        |game| game.send([Event::Cancel]),
        |game| game.send([Event::Key(Key::Escape)]),
    ];
    for interrupt in interruptions {
        // The drag starts either from a card or from a fragment that is already on the board.
        for source in [Pick(1).into(), Action::Cell(pos(0, 0))] {
            let mut game = playing("###/###/###", "fixed", &["#", "#"], PHONE);
            game.tap(Pick(0));
            game.tap(pos(0, 0));
            let end = game.cell(pos(2, 2)).center();
            game.hold(game.rect(source).center(), end);
            interrupt(&mut game);
            game.release(end);
            assert_eq!(origins(&game), [pos(0, 0)]);
        }
    }
}

#[test]
fn a_fragment_is_dragged_across_the_board_turned_on_the_way_and_dragged_off() {
    let mut game = playing("###/###/###", "rotate", &["@#"], WIDE);
    game.tap(Pick(0));
    game.tap(pos(0, 0));
    let end = game.cell(pos(2, 2)).center();
    game.hold(game.cell(pos(1, 0)).center(), end);
    game.send([Event::Key(Key::RightClick)]);
    game.release(end);
    assert_eq!(
        game.chips().level.cells(game.chips().placed()[0]).collect::<Vec<_>>(),
        [pos(2, 1), pos(2, 2)]
    );
    game.drag(end, vec2(60.0, 300.0));
    assert_eq!(origins(&game), []);
    game.key(Key::Shortcut('u'));
    assert_eq!(origins(&game), [pos(2, 1)]);
}

#[test]
fn selection_toggles_ends_with_the_last_copy_and_refusals_give_a_reason() {
    let mut game = playing("##.#", "fixed", &["##", "#"], WIDE);
    game.tap(Pick(0)).tap(Pick(0)).tap(pos(0, 0));
    assert!(game.shows(Text::SelectFirst));
    game.tap(Pick(1)).tap(Pick(0)).tap(pos(3, 0));
    assert!(game.shows(Text::NoRoom) && origins(&game).is_empty());
    game.tap(pos(1, 0));
    assert_eq!(origins(&game), [pos(0, 0)]);
    game.tap(pos(1, 0));
    assert_eq!(origins(&game), []);
}

#[test]
fn a_restart_keeps_the_hints_and_a_result_pays_once() {
    let mut game = Driver::at(Route::Chips(Puzzle::Campaign(STAGES[0])), Save::new(1), WIDE);
    game.tap(Hint).tap(Hint).tap(Pick(0)).tap(pos(1, 0)).tap(Text::Restart);
    game.solve_chips();
    game.tap(Back).tap(ChooseLevel(STAGES[0]));
    assert_eq!((game.profile().chips.stars.of(STAGES[0]), origins(&game).len()), (2, 0));
    game.solve_chips();
    game.reload();
    game.tap(Close).tap(Undo).tap(Redo);
    assert_eq!((game.profile().chips.stars.of(STAGES[0]), game.profile().workshop.stock.len()), (3, 1));
}

/// A save in which every tool is crafted, and the stock has `count` fragments.
pub fn hoarder(count: u32) -> Save {
    let mut save = Save::new(3);
    let workshop = &mut save.profile.workshop;
    workshop.stock =
        (0..count).map(|index| Owned::roll(Rarity::ALL[index as usize % 3], &mut seeded(3, index))).collect();
    for packing in &mut workshop.packings {
        packing.is_open = true;
        packing.crafted = true;
    }
    save
}

#[test]
fn play_goes_on_during_the_search_for_rivets() {
    let mut game = Driver::at(Route::Workshop, hoarder(200), PHONE);
    let last = Blueprint::all().next_back().unwrap();
    for wanted in [Route::Blueprint(Blueprint(Tool::Hourglass)).into(), FirstCard, pos(3, 4).into()] {
        game.tap_now(game.rect(wanted).center());
    }
    assert_eq!(game.profile().workshop.packing(last).placed.len(), 1);
    game.settle();
    assert!(game.shows(Text::RivetsInReach));
}

#[test]
fn a_double_tap_does_not_answer_the_question_that_it_raises() {
    let mut game = Driver::at(Route::Fuse, hoarder(9), PHONE);
    game.tap(FirstCard).tap(FirstCard).tap(FirstCard);
    game.tap_now(game.rect(FirstCard).center());
    game.wait(0.1);
    game.tap(Confirm);
    assert_eq!(game.profile().workshop.stock.len(), 9);
    game.tap(Confirm);
    assert_eq!(game.profile().workshop.stock.len(), 7);
}

#[test]
fn a_new_endless_puzzle_asks_before_it_replaces_one_under_way() {
    let mut game = Driver::at(Route::Chips(Puzzle::Endless(Tier::Easy)), Save::new(1), PHONE);
    game.place(filling(&game.chips().level).unwrap()[0]);
    let before = game.chips().clone();
    game.tap(Text::More).tap(Text::NewPuzzle);
    game.look("question");
    assert!(game.chips().level == before.level && game.chips().history == before.history);
    game.tap(Text::NewPuzzle);
    assert!(game.chips().level != before.level && game.chips().placed().is_empty());
}

#[test]
fn every_level_can_be_played_by_finger_on_every_phone() {
    for size in [PHONE, SMALLEST, SIDEWAYS, vec2(667.0, 375.0), vec2(568.0, 320.0)] {
        for &stage in STAGES {
            let mut game = Driver::at(Route::Chips(Puzzle::Campaign(stage)), Save::new(1), size);
            game.look(stage.id);
            let lowest = game.cell(game.chips().level.board.iter().last().unwrap());
            assert!(lowest.bottom() + 40.0 < size.y, "no room for a finger under {} at {size}", stage.id);
            assert!(size.x < size.y || lowest.w > 18.0, "{} has cells of {} at {size}", stage.id, lowest.w);
        }
    }
}

#[test]
fn an_endless_puzzle_either_pays_or_says_why_not() {
    let mut game = Driver::at(Route::Chips(Puzzle::Endless(Tier::Easy)), Save::new(1), SMALLEST);
    let mut save = game.app.context.player.save().clone();
    let (_, puzzle) = &mut save.profile.chips.games[0];
    puzzle.hints = 4;
    game = Driver::with_save(&save, SMALLEST);
    let pair = [Text::NextOnePays, Text::FirstFragment];
    for expected in [&[Text::NeedsTwoStars][..], &pair, &pair, &pair, &[Text::TierExhausted; 2]].concat() {
        game.solve_chips();
        game.look("result");
        assert!(game.shows(expected), "{expected:?}");
        game.tap(Text::NewPuzzle);
    }
}
