//! What the player sees of saving.

use super::monkey::visit_every_game;
use super::prelude::*;
use crate::logic::chips::{Puzzle, STAGES};
use crate::logic::gems::{QUESTS, best_swap};
use crate::logic::tictactoe::Tally;
use crate::logic::today::{Challenge, Outcome};
use crate::save::tests::{Memory, mutant, veteran};

fn first_level() -> Route {
    Route::Chips(Puzzle::Campaign(STAGES[0]))
}

#[test]
fn a_hundred_undo_steps_survive_a_reload() {
    let mut game = Driver::at(Route::Gems(zen::MODE), Save::new(1), WIDE);
    for _ in 0..10 {
        game.swipe_best();
    }
    let tenth = game.gems().now().clone();
    for _ in 0..100 {
        game.swipe_best();
    }
    game.reload();
    while game.find(Undo).is_some() {
        game.tap(Undo);
    }
    assert_eq!(*game.gems().now(), tenth);
}

#[test]
fn a_damaged_save_is_set_aside_untouched_and_the_backup_is_used() {
    let mut game = Driver::at(first_level(), Save::new(1), WIDE);
    game.solve_chips();
    game.tap(Back);
    let cut = game.storage.save_text()[..200].to_string();
    game.storage.put("save.json", cut.clone());
    game.reload();
    assert!(game.shows(Text::SaveDamaged) && game.profile().chips.stars.of(STAGES[0]) == 3);
    let is_set_aside =
        |(name, bytes): (&String, &Vec<u8>)| name.contains("damaged") && *bytes == cut.as_bytes();
    assert!(game.storage.files.borrow().iter().any(is_set_aside));
    game.reload();
    assert!(!game.shows(Text::SaveDamaged));
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = r#"{"format": 70, "anything": [1.5, -2]}"#;
    let mut game = Driver::on(Memory::holding(newer), WIDE);
    assert!(game.shows(Text::NewerSave));
    game.tap(Close).tap(Continue(Route::ChipsLevels));
    game.solve_chips();
    assert_eq!((game.storage.save_text().as_str(), game.storage.files.borrow().len()), (newer, 1));
}

#[test]
fn with_a_full_disk_play_goes_on_and_saving_resumes_by_itself() {
    let mut game = Driver::new(WIDE);
    game.storage.writes_left.replace(Some(0));
    game.tap(Continue(Route::ChipsLevels));
    assert!(game.shows(Text::NotSaving));
    game.tap(Close);
    game.solve_chips();
    game.storage.writes_left.replace(None);
    game.tap(Back);
    game.reload();
    assert_eq!(game.profile().chips.stars.of(STAGES[0]), 3);
}

#[test]
fn two_windows_never_erase_each_other() {
    let mut first = Driver::new(WIDE);
    let mut second = Driver::on(first.storage.clone(), WIDE);
    first.tap(Continue(Route::ChipsLevels));
    first.solve_chips();
    second.tap_now(second.rect(Continue(Route::TicTacToeSetup)).center());
    assert!(second.shows(Text::OtherWindow) && second.profile() == first.profile());
    second.settle();

    // A change that no input causes, such as the computer's move, gives way too.
    second.tap(Back).tap(Continue(Route::TicTacToeSetup)).tap(Text::Start);
    second.tap_now(second.rect(pos(1, 0)).center());
    first.tap(Back);
    first.tap(Back).tap(Back).tap(Continue(Route::ChipsLevels));
    first.solve_chips();
    second.settle();
    first.reload();
    assert_eq!([&first, &second].map(|window| window.profile().chips.stars.cleared(STAGES)), [2, 2]);
}

#[test]
fn a_save_moves_by_export_and_import_and_a_bad_one_changes_nothing() {
    let mut from = Driver::at(Route::Settings, veteran(), WIDE);
    from.tap(Text::Export).tap(Text::SaveFile);
    let text = from.exported();
    let mut to = Driver::at(Route::Settings, Save::new(1), PHONE);
    let before = to.storage.save_text();
    for bad in [&text[..text.len() - 1], "", &text.replace("\"format\":5", "\"format\":70")] {
        to.receive(bad);
        assert!(to.shows(Text::NotImported) && to.storage.save_text() == before);
        to.tap(Close);
    }
    to.receive(text.clone());
    assert_eq!(to.storage.save_text(), before);
    to.tap(Text::Import);
    assert_eq!(to.profile(), from.profile());

    to.tap(Route::Settings).tap(Text::Reset);
    assert_eq!(to.profile(), from.profile());
    to.tap(Text::EraseEverything);
    assert!(to.profile().chips.stars.0.is_empty() && to.profile().workshop.stock.is_empty());
}

#[test]
fn progress_that_was_never_paid_is_paid_on_loading() {
    let mut save = Save::new(1);
    for &stage in &STAGES[..4] {
        save.profile.chips.stars.award(stage, 1);
    }
    let mut game = Driver::with_save(&save, WIDE);
    game.reload();
    assert_eq!(game.profile().workshop.stock.len(), 4);
}

#[test]
fn every_mutated_save_that_is_accepted_can_be_played() {
    let accepted = (0..500).filter_map(|seed| Save::from_json(&mutant(seed)).ok());
    let mut played = 0;
    for save in accepted {
        visit_every_game(save, played);
        played += 1;
    }
    assert!(played > 40);
}

#[test]
fn a_slow_disk_holds_up_no_move_and_loses_none() {
    // `None` is a disk that takes every write, and `Some(0)` is a full one.
    for room in [None, Some(0)] {
        let mut game = Driver::at(Route::Gems(zen::MODE), Save::new(1), WIDE);
        let before = game.storage.save_text();
        game.storage.is_slow = true;
        game.storage.writes_left.replace(room);
        game.restart();
        for turn in 1..=7 {
            for end in game.ends_of(best_swap(game.gems()).unwrap()) {
                game.tap_now(end);
            }
            game.wait(6.0);
            assert!(game.gems().now().turn == turn && game.app.needs_frame());
            if room.is_none() && turn % 2 == 0 {
                game.storage.finish_write();
            }
        }
        while game.app.needs_frame() {
            game.storage.finish_write();
            game.send([]);
        }
        assert_eq!(game.gems().now().turn, 7);
        if room.is_none() {
            assert_eq!(game.storage.save_text(), game.app.context.player.save().to_json());
            let backup = game.storage.files.borrow()["save.backup.json"].clone();
            let backup = Save::from_json(str::from_utf8(&backup).unwrap()).unwrap();
            assert!(backup.profile.gems.is_under_way(zen::MODE));
        } else {
            assert!(game.storage.save_text() == before && game.shows(Text::NotSaving));
        }
    }
}

#[test]
fn closing_the_window_waits_for_a_slow_disk() {
    let mut storage = Memory::holding(Save::new(1).to_json());
    storage.is_slow = true;
    let mut game = Driver::on(Memory::default(), WIDE);
    game.storage = storage.clone();
    game.restart();
    game.tap_briskly(Continue(Route::ChipsLevels)).tap_briskly(Back);
    let latest = game.app.context.player.save().to_json();
    assert_ne!(storage.save_text(), latest);
    drop(game);
    assert_eq!(storage.save_text(), latest);
}

#[test]
fn progress_that_was_never_paid_for_can_be_crafted_with_at_once() {
    let mut save = Save::new(1);
    for &stage in &STAGES[..3] {
        save.profile.chips.stars.award(stage, 3);
    }
    assert!(Driver::with_save(&save, WIDE).shows_with(Text::CanCraft, &[&english(Text::Hammer)]));
}

#[test]
fn a_short_menu_says_too_that_nothing_is_being_saved() {
    let storage = Memory::default();
    storage.writes_left.replace(Some(0));
    let mut game = Driver::on(storage, SIDEWAYS);
    game.tap(Close);
    assert!(game.shows(Text::NotSaving));
}

#[test]
fn closing_the_window_tries_a_full_disk_once_more() {
    let mut game = Driver::at(first_level(), Save::new(1), WIDE);
    let storage = game.storage.clone();
    storage.writes_left.replace(Some(0));
    game.tap(Hint).tap(Close).tap(Hint).solve_chips();
    storage.writes_left.replace(None);
    drop(game);
    assert_eq!(Driver::on(storage, WIDE).profile().chips.stars.of(STAGES[0]), 2);
}

#[test]
fn with_room_for_only_two_copies_every_move_is_saved() {
    let mut storage = Memory::default();
    storage.most_copies = Some(2);
    let mut game = Driver::on(storage, WIDE);
    game.tap(Continue(Route::ChipsLevels)).solve_chips();
    game.reload();
    assert_eq!((game.profile().chips.stars.of(STAGES[0]), game.storage.files.borrow().len()), (3, 2));
}

#[test]
fn a_fragment_won_just_before_a_reload_is_still_shown_once() {
    let mut game = Driver::at(Route::Gems(quest::MODE.on(QUESTS[0])), Save::new(1), WIDE);
    while game.gems().ending().is_none() {
        game.settle();
        game.flick(game.ends_of(best_swap(game.gems()).unwrap()));
    }
    assert!(!game.shows(Text::FirstFragment));
    game.reload();
    assert!(game.shows(Text::FirstFragment));
    game.reload();
    assert!(!game.shows(Text::FirstFragment));
}

#[test]
fn an_import_names_solved_problems_and_daily_results() {
    let mut save = Save::new(1);
    save.profile.tictactoe.solved = [(0, true), (1, false)].into();
    let late = Outcome { stars: 3, metric: Some(0), is_late: true };
    save.profile.today.outcomes.insert((TODAY, Challenge::Five), late);
    let mut game = Driver::new(SMALLEST);
    game.receive(save.to_json());
    let words = game.app.context.words;
    assert!(game.says(&words.format(Text::ProblemCount, &[&2])));
    assert!(game.says(&words.format(Text::DailyResultCount, &[&1])));

    // The longest summaries still fit.
    let every_mode = include_str!("../../../tests/fixtures/save-v4-every-mode.json");
    let mut game = Driver::on(Memory::holding(every_mode), SMALLEST);
    game.receive(every_mode);
    game.look("import");
}

#[test]
fn an_import_names_all_that_it_would_erase_and_claims_no_save_that_failed() {
    let mut save = Save::new(1);
    save.profile.chips.own = veteran().profile.chips.own;
    save.profile.tictactoe.record.insert("3x3/friend".into(), Tally { won: 50, drawn: 0, lost: 7 });
    let mut game = Driver::with_save(&save, SMALLEST);
    game.receive(Save::new(2).to_json());
    let now = [english_with(Text::PuzzleCount, &[&1]), english_with(Text::ResultCount, &[&57])].join(" · ");
    assert!(game.shows_with(Text::ImportWarning, &[&now, &english(Text::NoProgress)]));
    game.storage.writes_left.replace(Some(0));
    game.tap_briskly(Text::Import);
    assert!(!game.shows(Text::Imported) && game.shows(Text::OnlyForNow));

    let mut game = Driver::with_save(&veteran(), macroquad::math::vec2(568.0, 320.0));
    game.receive(veteran().to_json());
    game.look("question");
    assert!(game.tap_briskly(Text::Import).shows(Text::Imported));
}
