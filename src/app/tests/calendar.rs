//! The daily puzzle, whatever the clock does.

use super::prelude::*;
use crate::logic::chips::Puzzle;
use crate::logic::day::Day;
use crate::save::tests::Memory;
use crate::ui::input::Key;

const CLOCK_AHEAD: &str = include_str!("../../../tests/fixtures/save-v1-clock-ahead.json");

fn solve_on(game: &mut Driver, day: u32) {
    game.device.today = Day(day);
    game.send([]);
    game.tap(Action::Daily);
    if !game.chips().solved {
        game.solve_chips();
    }
    game.tap(Back);
}

#[test]
fn each_day_pays_once_whatever_the_clock_did_before() {
    let mut game = Driver::new(WIDE);
    let paid = [20_000, 20_365, 20_001, 20_001, 20_365, 20_002].map(|day| {
        solve_on(&mut game, day);
        game.reload();
        game.profile().workshop.stock.len()
    });
    assert_eq!(paid, [1, 2, 3, 3, 3, 4]);
    assert_eq!(game.profile().chips.daily.streak(Day(20_003)), 3);
}

#[test]
fn a_save_from_a_clock_that_ran_ahead_heals() {
    let mut game = Driver::on(Memory::holding(CLOCK_AHEAD), WIDE);
    game.key(Key::Character('y'));
    assert!(game.profile().workshop.stock.len() == 1 && game.says("1-day streak"));

    let solved_in_vain = CLOCK_AHEAD
        .replace(r#""current": 4"#, r#""current": 5"#)
        .replace(r#""solved": false"#, r#""solved": true"#);
    let mut game = Driver::on(Memory::holding(solved_in_vain), WIDE);
    game.reload();
    assert_eq!((game.profile().workshop.stock.len(), game.profile().chips.daily.solved), (1, 32));
}

#[test]
fn past_midnight_the_menu_offers_the_new_day() {
    let mut game = Driver::new(WIDE);
    solve_on(&mut game, 20_000);
    let is_ticked = |game: &Driver| game.find(Action::Daily).unwrap().label.contains('✓');
    assert!(is_ticked(&game));
    game.device.today = Day(20_001);
    game.tap(Action::Daily);
    assert_eq!(game.route(), Route::Chips(Puzzle::Daily(Day(20_001))));
    game.tap(Back);
    assert!(!is_ticked(&game));
}

#[test]
fn a_result_stands_and_one_that_comes_late_has_its_streak() {
    let mut game = Driver::new(WIDE);
    game.tap(Action::Daily).device.today = Day(TODAY.0 + 3);
    game.solve_chips();
    game.key(Key::Escape);
    game.tap(Undo).tap(Hint).tap(Hint).tap(Action::Redo);
    assert!(game.says("Nothing taken back 1-day streak"));
}
