//! Accidental input. A stray press never acts on a screen that the player has not seen yet, and nothing is
//! lost without a question first or an undo afterwards.

use macroquad::math::{Vec2, vec2};

use super::prelude::*;
use crate::logic::chips::tests::filling;
use crate::logic::chips::{Puzzle, STAGES};
use crate::logic::gems::modes::quest::Quest;
use crate::logic::gems::{Loadout, QUESTS, Tool};
use crate::save::tests::veteran;
use crate::ui::input::{Event, Key};
use crate::ui::sound::Sound;

fn double_tap(game: &mut Driver, wanted: impl Into<Wanted>, seconds_between: f32) {
    let at = game.rect(wanted).center();
    game.tap_now(at);
    game.wait(seconds_between);
    game.tap_now(at + 3.0);
    game.settle();
}

#[test]
fn a_double_tap_on_anything_that_opens_a_screen_does_what_one_tap_does() {
    let opens = |action: &Action| {
        matches!(action, Action::Open(_) | Action::Switch(_) | Action::Show(_) | Back)
            || matches!(action.message(), Some(Continue(_)))
            || action.message::<ChooseLevel>().is_some()
    };
    let screens = [
        Route::Menu,
        Route::ChipsLevels,
        Route::GemsModes,
        Route::TicTacToeSetup,
        Route::TicTacToe,
        Route::GameList,
        Route::Workshop,
        Route::MyPuzzles,
    ];
    let mut tried = 0;
    for route in screens {
        let start = || Driver::at(route, veteran(), vec2(390.0, 720.0));
        for action in start().targets().map(|target| target.action.clone()).filter(opens) {
            let mut once = start();
            once.tap(action.clone());
            let mut twice = start();
            double_tap(&mut twice, action.clone(), 0.05 * (tried % 7) as f32);
            assert!(
                once.profile() == twice.profile()
                    && once.app.context.stack.depth() == twice.app.context.stack.depth(),
                "{action:?}"
            );
            tried += 1;
        }
    }
    assert!(tried > 40);
}

fn double_key(game: &mut Driver, key: char) {
    game.send([Event::Key(Key::Character(key))]);
    game.wait(0.2);
    game.send([Event::Key(Key::Character(key))]);
    game.settle();
}

#[test]
fn a_double_or_a_held_press_on_check_buys_no_hint() {
    let start = || Driver::on_level("bowl", vec2(360.0, 640.0));
    let mut game = start();
    double_tap(&mut game, Hint, 0.3);
    let price = game.find(Hint).unwrap();
    assert!(game.chips().hints == 0 && price.label.contains('★') && price.icon.is_none());
    game.look("price");

    let mut game = start();
    double_key(&mut game, 'h');
    game.wait(0.5);
    game.send([Event::KeyHeld, Event::Key(Key::Character('h'))]);
    assert_eq!(game.chips().hints, 0);
}

#[test]
fn a_slow_frame_between_the_halves_of_a_double_tap_buys_no_hint() {
    let mut game = Driver::on_level("bowl", PHONE);
    let at = game.rect(Hint).center();
    game.tap_now(at);
    game.wait(0.1);
    game.frame(Vec::new(), 0.6);
    game.tap_now(at);
    game.settle();
    assert_eq!(game.chips().hints, 0);

    game.wait(0.5);
    game.tap_now(at);
    game.settle();
    assert_eq!(game.chips().hints, 1);
}

#[test]
fn a_double_tap_on_a_socket_places_and_does_not_lift_but_a_quick_drag_does() {
    let mut game = Driver::on_level("bowl", WIDE);
    let placement = filling(&game.chips().level).unwrap()[0];
    game.select_and_turn(placement);
    let at = game.cell(placement.at).center();
    game.tap_now(at);
    game.tap_now(at);
    assert!(game.chips().placed() == [placement] && game.chips().is_clean());
    game.flick([at, vec2(5.0, 400.0)]);
    assert_eq!(game.chips().placed(), []);
}

#[test]
fn a_double_tap_picks_one_fragment_to_fuse() {
    let mut game = Driver::at(Route::Fuse, veteran(), PHONE);
    double_tap(&mut game, FirstCard, 0.2);
    assert!(game.find(FuseMessage::Unpick(0)).is_some() && game.find(FuseMessage::Unpick(1)).is_none());
}

#[test]
fn a_double_press_fires_a_tool_once() {
    for by_key in [false, true] {
        let mode = quest::MODE.on(QUESTS[0]);
        let mut save = Save::new(1);
        let loadout = Loadout { tools: vec![Tool::Bellows], starts_charged: true, ..Loadout::default() };
        save.profile.gems.start(mode, loadout, 1);
        save.profile.gems.game_mut(mode).unwrap().history.now_mut().turn = 1;
        let mut game = Driver::at(Route::Gems(mode), save, WIDE);
        if by_key {
            double_key(&mut game, '1');
        } else {
            double_tap(&mut game, TakeTool(Tool::Bellows), 0.2);
        }
        assert_eq!(game.gems().rules_of::<Quest>().unwrap().charge, 80);
    }
}

#[test]
fn undo_and_rotate_keep_up_with_quick_presses() {
    let mut game = Driver::on_level("bowl", WIDE);
    let placements = filling(&game.chips().level).unwrap();
    for &placement in &placements[..2] {
        game.place(placement);
    }
    double_tap(&mut game, Undo, 0.05);
    assert_eq!(game.chips().placed(), []);
    double_key(&mut game, 'y');
    assert_eq!(game.chips().placed(), &placements[..2]);
    game.tap(Pick(placements[2].entry));
    game.sounds.clear();
    double_tap(&mut game, BenchMessage::Rotate, 0.15);
    assert_eq!(game.sounds, [Sound::Turn; 2]);
}

#[test]
fn a_double_tap_on_next_level_or_start_costs_no_star_and_places_no_mark() {
    let mut game = Driver::at(Route::Chips(Puzzle::Campaign(STAGES[17])), Save::new(1), vec2(390.0, 720.0));
    game.solve_chips();
    double_tap(&mut game, Text::NextLevel, 0.2);
    assert_eq!(game.chips().hints, 0);
    let mut game = Driver::at(Route::TicTacToeSetup, Save::new(1), vec2(390.0, 720.0));
    double_tap(&mut game, Text::Start, 0.2);
    assert_eq!(game.marks(), 0);
}

#[test]
fn enter_goes_on_with_a_game_and_starting_another_keeps_it() {
    let mut game = Driver::at(Route::TicTacToeSetup, Save::new(1), WIDE);
    game.tap(Text::Start).tap(pos(1, 1)).key(Key::Escape);
    game.key(Key::Enter);
    assert_eq!((game.route(), game.marks()), (Route::TicTacToe, 2));
    game.tap(Back).tap(Text::Start);
    assert_eq!((game.marks(), game.profile().tictactoe.games.list[1].played.moves.len()), (0, 2));
}

#[test]
fn enter_does_not_restart_a_game_of_gems() {
    let mut game = Driver::at(Route::Gems(zen::MODE), veteran(), WIDE);
    let before = game.gems().clone();
    game.key(Key::Character('n'));
    game.key(Key::Enter);
    assert!(*game.gems() == before && !game.app.context.stack.has_popup());
}

#[test]
fn blitz_asks_before_a_restart_and_going_back_from_its_pause_starts_no_clock() {
    let mut game = Driver::at(Route::Gems(blitz::MODE), veteran(), WIDE);
    let before = game.gems().clone();
    game.tap(Text::Restart).key(Key::Escape);
    assert!(*game.gems() == before && game.shows(Text::Paused));
    game.key(Key::Escape);
    assert!(game.route() == Route::GemsModes && game.profile().gems.game(blitz::MODE) == Some(&before));
}

#[test]
fn the_editor_can_undo_across_a_test_play_and_removes_only_what_was_chosen() {
    let mut game = Driver::at(Route::Editor(1), veteran(), WIDE);
    let stock = |game: &Driver| game.profile().chips.own[0].level.stock.clone();
    let before = stock(&game);
    game.tap(Text::CutUp).tap(Text::Play).tap(Back).tap(Undo);
    assert_eq!(stock(&game), before);
    game.tap(Pick(before.iter().position(|entry| entry.count == 1).unwrap()))
        .tap(Text::Fewer)
        .key(Key::Character('-'));
    assert!(stock(&game).len() == before.len() - 1 && game.find(Text::Fewer).is_none());

    game.tap(Text::Sketch).tap(pos(0, 0)).tap(Text::Clear).tap(Undo).tap(Text::AddToStock);
    assert_eq!(stock(&game).last().unwrap().shape.size(), 1);
}

#[test]
fn a_tap_that_slips_takes_a_placed_fragment_back() {
    for (size, slip) in [(PHONE, 11.0), (PHONE, 20.0), (WIDE, 6.0), (WIDE, 12.0)] {
        for way in [Vec2::X, Vec2::Y, -Vec2::Y] {
            let mut game = Driver::at(Route::Chips(Puzzle::Campaign(STAGES[20])), Save::new(1), size);
            let placement = filling(&game.chips().level).unwrap()[1];
            game.place(placement);
            let at = game.cell(placement.at).center();
            game.drag(at, at + slip * way);
            assert_eq!(game.chips().placed(), []);
        }
    }
}

#[test]
fn the_arrows_step_through_a_game_and_undo_goes_back_from_the_move_on_show() {
    let mut game = Driver::at(Route::TicTacToeSetup, Save::new(1), WIDE);
    game.tap(Text::TwoPlayers).tap(Text::Start).finish_tictactoe();
    for step in [-1, -1, -1, 1] {
        game.key(Key::Arrow(pos(step, 0)));
    }
    assert!(game.shows_with(Text::MoveOf, &[&5, &7]));
    game.tap(Undo);
    assert_eq!(game.marks(), 4);
    game.finish_tictactoe();
    assert!(game.tap(Back).tap(Text::More).tap(Text::Record).shows_with(Text::TwoPlayerTally, &[&1, &0, &0]));
}

#[test]
fn the_editors_undo_outlasts_leaving_it_and_a_reload() {
    let mut game = Driver::at(Route::Editor(1), veteran(), WIDE);
    let before = game.profile().chips.own.clone();
    game.tap(Text::CutUp).tap(Text::Clear).tap(Back).reload();
    game.tap(Route::Editor(1)).tap(Undo).reload();
    game.tap(Undo);
    assert!(game.profile().chips.own == before && game.find(Undo).is_none());
}

#[test]
fn a_double_tap_does_not_press_the_button_that_takes_the_place_of_the_first() {
    let mut game = Driver::at(Route::TicTacToeSetup, Save::new(1), PHONE);
    game.tap(Text::Start).finish_tictactoe();
    double_tap(&mut game, Text::Rematch, 0.15);
    assert!(game.route() == Route::TicTacToe && game.marks() == 0 && !game.app.context.stack.has_popup());
}
