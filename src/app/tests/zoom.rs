//! Boards with small cells.

use macroquad::math::{Vec2, vec2};

use super::prelude::*;
use crate::logic::chips::tests::monster;
use crate::logic::chips::{Puzzle, STAGES};
use crate::logic::tictactoe::Arena;
use crate::ui::input::{Event, Key, Pointer};

fn five_in_a_row(size: Vec2) -> Driver {
    let mut game = Driver::at(Route::TicTacToeSetup, Save::new(1), size);
    game.tap(SetupChoice::Arena(Arena::Large)).tap(Text::TwoPlayers).tap(Text::Start);
    game
}

fn is_in_sight(game: &Driver, x: i32, y: i32) -> bool {
    game.find(pos(x, y)).unwrap().contains(game.cell(pos(x, y)).center())
}

#[test]
fn a_pinch_keeps_its_cell_between_the_fingers_and_marks_nothing() {
    let mut game = five_in_a_row(PHONE);
    let before = game.cell(pos(4, 9));
    let fingers = |spread: f32| {
        [(Pointer::Finger(1), before.center() - spread), (Pointer::Finger(2), before.center() + spread)]
    };
    game.send(fingers(20.0).map(|(finger, at)| Event::Press(finger, at)));
    game.send(fingers(40.0).map(|(finger, at)| Event::Move(finger, at)));
    let (second, at) = fingers(40.0)[1];
    game.send([Event::Release(second, at), Event::Press(second, at)]);
    game.send(fingers(40.0).map(|(finger, at)| Event::Release(finger, at)));
    let after = game.cell(pos(4, 9));
    assert!((after.w - 2.0 * before.w).abs() < 0.1 && after.center().distance(before.center()) < 0.5);
    assert!(game.marks() == 0 && !is_in_sight(&game, 14, 0));

    game.drag(after.center(), after.center() + vec2(-60.0, 40.0));
    assert!(game.cell(pos(4, 9)).center().distance(after.center() + vec2(-60.0, 40.0)) < 0.5);
    game.tap(pos(4, 9));
    assert_eq!(game.profile().tictactoe.game().unwrap().moves, [pos(4, 9)]);
}

#[test]
fn the_keys_zoom_and_the_view_follows_the_focus_to_a_corner() {
    let mut game = five_in_a_row(SMALLEST);
    for key in "z+".chars() {
        game.key(Key::Character(key));
    }
    assert!(game.cell(pos(7, 7)).w > 60.0 && !is_in_sight(&game, 0, 14));
    game.choose(pos(0, 14));
    assert!(game.marks() == 1 && is_in_sight(&game, 0, 14));
    game.key(Key::Character('z'));
    assert!(is_in_sight(&game, 14, 0) && is_in_sight(&game, 0, 14));
}

#[test]
fn the_wheel_zooms_about_the_mouse_and_a_drop_outside_the_window_lands_nowhere() {
    let mut game = Driver::new(WIDE);
    game.receive(monster().to_code());
    let at = game.cell(pos(9, 9)).center();
    game.send([Event::Move(Pointer::Mouse, at), Event::Wheel(-400.0)]);
    assert!(game.cell(pos(9, 9)).w > 40.0 && (game.cell(pos(9, 9)).center().y - at.y).abs() < 0.5);
    let hidden = (10..30).find(|&y| !is_in_sight(&game, 9, y)).unwrap();
    game.drag(game.rect(Pick(0)).center(), game.cell(pos(9, hidden)).center());
    assert_eq!(game.chips().placed().len(), 0);
    game.drag(game.rect(Pick(0)).center(), game.cell(pos(9, 9)).center());
    assert_eq!(game.chips().placed().len(), 1);
}

#[test]
fn a_dead_end_leaves_the_toolbar_its_labels_and_no_two_icons_alike() {
    for size in [PHONE, SMALLEST, SIDEWAYS, vec2(360.0, 640.0)] {
        let mut game = Driver::at(Route::Chips(Puzzle::Campaign(STAGES[30])), Save::new(1), size);
        let caption = game.find(Hint).unwrap().caption;
        for socket in game.chips().level.board.iter().skip(3) {
            if game.find(Text::TakeBack).is_none() {
                game.tap(FirstCard).tap(socket).tap(Hint);
            }
        }
        let rewind = game.find(Text::TakeBack).unwrap();
        assert!(rewind.caption == caption && rewind.icon != game.find(Undo).unwrap().icon, "{size}");
    }
}

#[test]
fn the_magnifier_goes_to_the_aim_and_the_aim_still_needs_its_second_tap() {
    let mut game = five_in_a_row(PHONE);
    game.tap(pos(1, 13)).tap(Action::Zoom).tap(pos(2, 12));
    assert!(is_in_sight(&game, 1, 13) && game.marks() == 0);
}

#[test]
fn an_undo_brings_what_it_changes_into_view() {
    let mut game = Driver::new(PHONE);
    game.receive(monster().to_code());
    game.tap(Pick(0)).tap(pos(4, 27)).tap(Action::Zoom);
    assert!(!is_in_sight(&game, 4, 27));
    assert!(is_in_sight(game.tap(Undo), 4, 27));
}
