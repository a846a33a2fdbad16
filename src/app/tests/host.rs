//! What all screens share: the way back, lists that scroll, and the picture.

use macroquad::math::{Vec2, vec2};

use super::prelude::*;
use crate::logic::chips::{STAGES, stage_level};
use crate::logic::gems::QUESTS;
use crate::logic::tictactoe::Mark;
use crate::save::tests::veteran;
use crate::ui::art::marks;
use crate::ui::input::{Event, Key};
use crate::ui::palette::shade;

#[test]
fn back_returns_to_where_the_player_came_from_even_after_a_reload() {
    let level = Route::Gems(quest::MODE.on(QUESTS[0]));
    let mut game = Driver::at(level, Save::new(1), WIDE);
    game.app.context.stack.open(Route::Workshop);
    game.settle();
    game.reload();
    game.tap(Action::Help).key(Key::Escape);
    assert_eq!(game.route(), Route::Workshop);
    for expected in [level, Route::QuestLevels, Route::GemsModes, Route::Menu, Route::Menu] {
        game.key(Key::Escape);
        assert_eq!(game.route(), expected);
    }
}

fn long_list() -> Driver {
    let mut save = Save::new(1);
    for &stage in &STAGES[..40] {
        save.profile.chips.add_own(stage_level(stage)).ok();
    }
    Driver::at(Route::MyPuzzles, save, PHONE)
}

fn scrolled(game: &Driver) -> f32 {
    game.app.host.layer().scroll.offset
}

#[test]
fn a_list_coasts_after_a_flick_and_a_tap_opens_what_is_seen() {
    let mut game = long_list();
    let start = vec2(100.0, 500.0);
    game.send([Event::Press(game.pointer, start)]);
    for step in 1..=8 {
        game.send([Event::Move(game.pointer, start - Vec2::Y * 25.0 * step as f32)]);
    }
    assert_eq!(scrolled(&game), 200.0);
    game.release(start - Vec2::Y * 200.0);
    assert!(scrolled(&game) > 400.0 && game.route() == Route::MyPuzzles);
    game.tap(Route::Editor(28));
    assert_eq!(game.route(), Route::Editor(28));
    game.tap(Back);
    assert!(scrolled(&game) > 400.0);
}

#[test]
fn the_wheel_and_the_keys_reach_both_ends_of_a_list() {
    let mut game = long_list();
    let is_seen = |game: &Driver, id| game.viewport.body().contains(game.rect(Route::Editor(id)).center());
    game.send([Event::Wheel(1e5)]);
    game.settle();
    assert!(is_seen(&game, 1) && !is_seen(&game, 40));
    game.key(Key::Home);
    assert_eq!(scrolled(&game), 0.0);
    for _ in 0..30 {
        game.key(Key::Tab(-1));
    }
    let focus = game.app.host.layer().focused().unwrap().place();
    assert!(scrolled(&game) > 0.0 && game.viewport.body().contains(focus.center()));
}

#[test]
fn the_computer_takes_about_as_long_at_five_frames_a_second_as_at_sixty() {
    let seconds_to_reply = |frame: f32| {
        let mut game = Driver::at(Route::TicTacToeSetup, Save::new(1), WIDE);
        game.choose_opponent(8).tap(Text::Start).tap(pos(7, 7));
        game.tap_now(game.cell(pos(3, 10)).center());
        let mut seconds = 0.0;
        while game.marks() < 4 {
            game.frame(Vec::new(), frame);
            seconds += frame;
        }
        seconds
    };
    assert!(seconds_to_reply(0.2) < seconds_to_reply(FRAME) + 0.7);
}

#[test]
fn a_mark_is_drawn_where_it_was_tapped_and_a_dialog_dims_it() {
    let mut game = Driver::at(Route::TicTacToe, veteran(), PHONE);
    let centre = game.cell(pos(1, 1)).center();
    let free = game.cell(pos(2, 2)).center();
    let plain = game.pixels();
    assert!(plain.shows(centre, shade(marks::colour_of(Mark::X), 0.6)) && plain.at(free).max_element() < 0.3);
    let wall = vec2(2.0, 400.0);
    game.tap(Action::Help);
    assert!(game.pixels().at(wall).length() < plain.at(wall).length());
}
