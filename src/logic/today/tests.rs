//! Tests of the daily challenges: lateness, streaks, rewards, and that everyone gets the same ones.

use std::collections::BTreeSet;

use super::*;
use crate::logic::chips;
use crate::logic::day::Day;
use crate::logic::gems::modes::daily::{self, Daily};
use crate::logic::gems::{self, Bot, Ending, Loadout, play_out};
use crate::logic::tictactoe::attempt::{Attempt, Status};
use crate::logic::tictactoe::{Problem, Task};

/// Stores an attempt at the problem of `day`, and lets Today see it on `date`.
fn watch_attempt(progress: &mut Progress, day: u32, attempt: Attempt, date: u32) {
    *progress.attempts.get_or_begin(Day(day)) = attempt;
    progress.record_results(&chips::Progress::default(), &gems::Progress::default(), Day(date));
}

fn solved(slips: u32) -> Attempt {
    Attempt { slips, status: Status::Solved, ..Attempt::default() }
}

fn solve(progress: &mut Progress, day: u32, date: u32) {
    watch_attempt(progress, day, solved(0), date);
}

#[test]
fn a_game_begun_on_its_own_day_is_on_time_until_the_end_of_the_next() {
    let cases = [(100, 100, false), (100, 101, false), (100, 102, true), (101, 101, true), (100, 99, false)];
    for (begun, finished, is_late) in cases {
        let mut progress = Progress::default();
        watch_attempt(&mut progress, 100, Attempt::default(), begun);
        assert_eq!(progress.is_late(Day(100), Challenge::Five, Day(finished)), is_late);
        solve(&mut progress, 100, finished);
        assert_eq!(progress.outcome(Day(100), Challenge::Five).unwrap().is_late, is_late);
        assert_eq!((progress.on_time.contains(Day(100)), progress.begun.len()), (!is_late, 0));
    }
}

#[test]
fn a_streak_joins_up_in_any_order() {
    let mut days = Days::default();
    for day in [10, 12, 13, 13, 14, 11] {
        days.insert(Day(day));
    }
    assert_eq!([12, 14, 15, 16].map(|day| days.streak(Day(day))), [3, 5, 5, 0]);
}

#[test]
fn a_late_day_keeps_no_streak_and_pays_only_within_a_week() {
    let mut progress = Progress::default();
    let paid = [100, 99, 94, 93].map(|day| {
        solve(&mut progress, day, 100);
        (progress.outcome(Day(day), Challenge::Five).unwrap().is_late, progress.days_earned)
    });
    assert_eq!(paid, [(false, 1), (true, 2), (true, 3), (true, 3)]);
    assert_eq!(progress.on_time.streak(Day(100)), 1);
}

#[test]
fn slips_cost_stars_and_the_first_result_stands() {
    for (slips, stars) in [(0, 3), (1, 2), (2, 1), (5, 1)] {
        let mut progress = Progress::default();
        watch_attempt(&mut progress, 9, solved(slips), 9);
        watch_attempt(&mut progress, 9, solved(slips + 1), 9);
        assert_eq!(
            progress.outcome(Day(9), Challenge::Five),
            Some(Outcome { stars, metric: Some(slips), is_late: false })
        );
    }
}

#[test]
fn no_problem_comes_twice_in_a_year_and_sunday_is_hardest() {
    let problem = |day| Problem::numbered(problem_of(Day(day))).unwrap();
    let boards: BTreeSet<String> =
        (20_816..20_816 + 365).map(|day| format!("{:?}", problem(day).moves)).collect();
    assert_eq!(boards.len(), 365);
    assert_eq!([20_822, 20_828].map(|day| problem(day).task), [Task::Win(3), Task::Win(6)]);
    assert!(Problem::numbered(problem_of(Day(u32::MAX))).is_some());
}

#[test]
fn the_board_is_the_same_for_everyone_and_its_mark_can_be_reached() {
    for day in (20_816..20_846).map(Day) {
        let aided = crate::logic::workshop::best_loadout();
        let game = daily::on(day).deal(aided, 5).unwrap();
        assert_eq!(daily::on(day).deal(Loadout::default(), 6).as_ref(), Some(&game));
        let mark = game.rules_of::<Daily>().unwrap().mark();
        let reaches_it = |swap| {
            let mut game = game.clone();
            game.play(gems::Command::Swap(swap)).unwrap();
            let ending = play_out(&mut game, Bot::Careful);
            (ending, game.now().turn, game.now().score) == (Some(Ending::Won { stars: 3 }), 20, mark)
        };
        assert!(game.board().legal_swaps().any(reaches_it));
    }
}

/// Players on different releases and platforms must get the same challenges.
#[test]
fn the_boards_marks_and_problems_are_pinned() {
    let line = |day: u32| {
        let mark =
            daily::on(Day(day)).deal(Loadout::default(), 0).unwrap().rules_of::<Daily>().unwrap().mark();
        let problem = Problem::numbered(problem_of(Day(day))).unwrap();
        let last = problem.moves.last().unwrap();
        format!("{day}\t{mark}\t{:?}\t{}\t{},{}\n", problem.task, problem.moves.len(), last.x, last.y)
    };
    let lines: String = (20_816..20_830).chain([22_000]).map(line).collect();
    assert_eq!(lines, include_str!("../../../tests/fixtures/today.tsv"));
}
