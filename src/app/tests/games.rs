//! Gems and tic-tac-toe, including the faults that players report in other games.

use std::collections::BTreeSet;

use macroquad::math::Vec2;

use super::prelude::*;
use crate::logic::chips::Stat;
use crate::logic::gems::modes::{blitz::Blitz, quest::Quest};
use crate::logic::gems::{
    Cell, Colour, Ending, FULL_CHARGE, Loadout, Mode, QUESTS, Rivet, Rivets, Special, Tool, best_swap,
};
use crate::logic::tictactoe::{Arena, Mark, Side, Strength};
use crate::platform::Effect;
use crate::text::Language;
use crate::ui::art;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Event, Key};
use crate::ui::palette::INK;

fn gems(mode: Mode, seed: u32) -> Driver {
    Driver::at(Route::Gems(mode), Save::new(seed), PHONE)
}

#[test]
fn a_reload_while_a_swap_springs_back_finds_the_board_as_before() {
    let mut game = gems(classic::MODE, 1);
    let before = game.gems().clone();
    let ends = game.ends_of(before.board().pairs().find(|&swap| !before.board().is_legal(swap)).unwrap());
    game.flick(ends);
    game.wait(0.1);
    assert!(game.shows(Text::NoLine));
    game.reload();
    assert_eq!(*game.gems(), before);
}

#[test]
fn swapping_in_every_frame_never_locks_or_falls_behind() {
    let mut game = gems(zen::MODE, 2);
    for _ in 0..1500 {
        let ends = game.ends_of(best_swap(game.gems()).unwrap());
        game.flick(ends);
    }
    game.wait(4.0);
    // Unhurried, 25 seconds would show fewer than 40 moves.
    assert!(game.gems().now().turn > 80, "{}", game.gems().now().turn);
    assert!(!game.app.needs_frame());
    assert_eq!(game.gems().board().find(Cell::is_loose).len(), 64);
}

#[test]
fn a_dead_board_is_announced() {
    let mut game = gems(zen::MODE, 5);
    for _ in 0..600 {
        game.swipe_best();
        if game.shows(Text::Shuffling) {
            break;
        }
    }
    assert!(game.shows(Text::Shuffling));
    let mut game = gems(classic::MODE, 5);
    while game.gems().ending().is_none() {
        game.swipe_best();
    }
    assert!(game.shows(Text::DeadBoard) && game.shows(Text::FirstFragment));
}

#[test]
fn blitz_stops_its_clock_and_hides_its_board_when_the_window_is_left() {
    let mut game = gems(blitz::MODE, 1);
    let left = |game: &Driver| game.gems().rules_of::<Blitz>().unwrap().left_ms;
    game.tap_now(game.rect(Close).center());
    game.wait(2.5);
    game.send([Event::Focus(false)]);
    game.frame(Vec::new(), 3600.0);
    game.wait(5.0);
    assert!((57_400..57_600).contains(&left(&game)) && game.shows(Text::Paused), "{}", left(&game));
    game.draw();
    let hidden = game.canvas.corners_drawn().len();
    game.key(Key::Character('p'));
    assert_eq!(game.gems().ending(), Some(Ending::TimeUp));
    game.draw();
    assert!(game.canvas.corners_drawn().len() > hidden + 1000);
}

#[test]
fn nothing_on_a_board_is_told_by_colour_alone() {
    let shape_of = |draw: &dyn Fn(&mut Canvas)| {
        let mut canvas = Canvas::default();
        canvas.paint(1.0, draw);
        canvas
            .corners_drawn()
            .into_iter()
            .map(|corner| corner.round().as_ivec2().to_array())
            .collect::<BTreeSet<_>>()
    };
    let specials = [None, Some(Special::Row), Some(Special::Column), Some(Special::Bomb)];
    let mut cells = vec![Cell::Prism, Cell::Key, Cell::Crate(1), Cell::Crate(2)];
    for colour in 0..7 {
        for special in specials {
            cells.push(Cell::Gem(Colour(colour), special));
        }
    }
    let mut shapes = BTreeSet::new();
    for cell in cells {
        shapes.insert(shape_of(&|canvas| art::gems::draw(canvas, cell, Vec2::ZERO, 40.0)));
    }
    for mark in [Mark::X, Mark::O] {
        shapes.insert(shape_of(&|canvas| art::marks::draw(canvas, mark, Vec2::ZERO, 40.0, 1.0, INK)));
    }
    for stat in Stat::ALL {
        shapes.insert(shape_of(&|canvas| art::chips::stat_sign(canvas, stat, Vec2::ZERO, 40.0)));
    }
    // 28 gems, 4 other cells, 2 marks and 4 stats, and no two have the same shape.
    assert_eq!(shapes.len(), 28 + 4 + 2 + 4);
}

fn tictactoe(choices: &[SetupChoice]) -> Driver {
    let mut game = Driver::at(Route::TicTacToeSetup, Save::new(1), PHONE);
    for &choice in choices {
        game.tap(choice);
    }
    game.tap(Text::Start);
    game
}

#[test]
fn the_computer_pauses_and_its_move_is_named() {
    let mut game = tictactoe(&[]);
    game.tap_now(game.cell(pos(1, 1)).center());
    game.wait(0.3);
    game.tap_now(game.cell(pos(0, 0)).center());
    assert_eq!(game.marks(), 1);
    game.wait(0.3);
    assert!(game.marks() == 2 && game.says(": O"));
}

#[test]
fn a_move_being_thought_about_never_lands_after_an_undo_or_a_restart() {
    let ways_out: [Vec<Wanted>; 2] =
        [vec![Undo, Confirm], vec![Route::TicTacToeSetup.into(), Text::Start.into()]];
    for way_out in ways_out {
        let mut game = tictactoe(&[SetupChoice::Arena(Arena::Medium), SetupChoice::Strength(Strength::HARD)]);
        game.tap_now(game.cell(pos(2, 2)).center());
        for wanted in way_out {
            game.tap_briskly(wanted);
        }
        game.settle();
        assert_eq!(game.marks(), 0);
    }
}

#[test]
fn two_players_finish_and_a_rematch_keeps_their_choices() {
    let mut game = tictactoe(&[SetupChoice::AgainstComputer(false), SetupChoice::Starter(Side::Guest)]);
    game.finish_tictactoe();
    game.tap(pos(2, 2));
    assert!(game.marks() == 7 && game.shows_with(Text::Wins, &[&english(Text::PlayerTwo)]));
    game.tap(Text::Rematch);
    assert!(
        game.marks() == 0
            && game.shows_with(Text::ToMove, &[&english(Text::PlayerTwo)])
            && game.profile().workshop.stock.is_empty()
    );
}

#[test]
fn on_small_cells_a_finger_aims_before_it_marks() {
    let mut game = tictactoe(&[SetupChoice::Arena(Arena::Large), SetupChoice::AgainstComputer(false)]);
    let marks = [pos(3, 3), pos(4, 3), pos(4, 3)].map(|at| {
        game.tap(at);
        game.marks()
    });
    assert_eq!(marks, [0, 0, 1]);
}

#[test]
fn a_tap_or_a_key_meant_for_the_board_does_not_dismiss_the_result() {
    let mut game = gems(blitz::MODE, 1);
    game.send([Event::Key(Key::Enter)]);
    while !game.shows(Text::TimeUp) {
        game.frame(Vec::new(), 0.2);
    }
    game.wait(0.5);
    game.send([Event::Key(Key::Enter)]);
    game.tap(Text::PlayAgain);
    assert!(game.shows(Text::TimeUp));
    game.tap(Text::PlayAgain);
    assert_eq!(game.gems().ending(), None);
}

#[test]
fn every_tool_says_what_it_does_and_works_on_the_smallest_screen() {
    for (tool, language) in Tool::ALL.into_iter().zip(Language::ALL.iter().copied().cycle()) {
        let mut save = Save::new(1);
        let mode = quest::MODE.on(QUESTS[2]);
        save.settings.language = Some(language);
        let rivets = Rivets::of([Rivet::Wide, Rivet::Thrifty, Rivet::Arrow]);
        let loadout = Loadout { tools: Tool::ALL.into(), rivets: [rivets; 8], ..Loadout::default() };
        save.profile.gems.start(mode, loadout, 1);
        let dealt = save.profile.gems.game_mut(mode).unwrap();
        dealt.history.now_mut().turn = 1;
        dealt.rules_of_mut::<Quest>().unwrap().charge = FULL_CHARGE;
        let mut game = Driver::at(Route::Gems(mode), save, SMALLEST);
        game.look("tools");
        game.tap(TakeTool(tool));
        let board = game.gems().board();
        let pair = board.pairs().find(|&swap| board.can_move(swap) && board.is_changed_by(swap)).unwrap();
        for &at in &[pair.from, pair.to][..tool.target_count()] {
            game.tap(at);
        }
        assert_eq!(
            (game.gems().now().turn, game.gems().rules_of::<Quest>().unwrap().charge),
            (2, FULL_CHARGE - tool.cost(rivets))
        );
    }
}

#[test]
fn on_a_phone_on_its_side_a_board_takes_the_whole_height() {
    let game = Driver::at(Route::Gems(zen::MODE), Save::new(1), SIDEWAYS);
    assert!(game.cell(pos(0, 0)).h >= 44.0);
}

#[test]
fn an_undo_in_zen_leaves_the_best_score() {
    let mut game = gems(zen::MODE, 1);
    game.swipe_best();
    let best = english_with(Text::BestScore, &[&game.gems().now().score]);
    assert_eq!(game.tap(Undo).app.host.subtitle(), best);
    game.reload();
    assert_eq!(game.app.host.subtitle(), best);
}

#[test]
fn a_screen_reader_hears_the_goals_and_now_and_then_the_time() {
    let game = gems(quest::MODE.on(QUESTS[0]), 1);
    assert!(game.shows_with(Text::GoalLeft, &[&english(Text::Score), &"2,500"]));
    let mut game = gems(blitz::MODE, 1);
    game.tap(Text::Start);
    let is_time = |effect: &&Effect| match effect {
        Effect::Announce { text, .. } => has_words_of(text, english(Text::SecondsLeft)),
        _ => false,
    };
    assert!((6..10).contains(&game.effects.iter().filter(is_time).count()));
}

#[test]
fn a_short_fuse_is_announced_beside_the_guardians_next_act() {
    use crate::logic::gems::{Cell, Level, Loadout, QUESTS};
    let has_fuses = |stage| Level::of_stage(stage).enemy.is_some_and(|enemy| enemy.drops[2] > 0);
    for stage in QUESTS.iter().copied().filter(|&stage| has_fuses(stage)) {
        let mode = quest::MODE.on(stage);
        let mut save = Save::new(1);
        save.profile.gems.start(mode, Loadout::default(), 1);
        let now = save.profile.gems.game_mut(mode).unwrap().history.now_mut();
        let at = now.board.find(|cell| matches!(cell, Cell::Gem(..)))[0];
        now.board.cells[at] = Cell::Fuse(now.board.at(at).colour().unwrap(), 2);
        now.turn = 2;
        for size in [SMALLEST, SIDEWAYS] {
            let mut game = Driver::at(Route::Gems(mode), save.clone(), size);
            game.look("fuse");
            assert!(game.shows(Text::FuseCosts) && game.shows(Text::IntentLine));
        }
    }
}
