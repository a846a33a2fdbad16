//! Checks every five-in-a-row problem with an independent prover, and tests how moves are judged.

use super::prover::{wins, wins_with};
use super::*;
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::problems::JUDGING_BUDGET;

fn all() -> impl Iterator<Item = (u32, Problem)> {
    (0..Problem::count()).map(|number| (number, Problem::numbered(number).unwrap()))
}

/// Suggests the engine's first move of a win to the prover, which checks it.
fn suggestions(engine: &mut Engine) -> impl FnMut(&Board, u32) -> Vec<Pos> {
    |board, most| {
        let win = finish(async |meter| engine.shortest_win(meter, board, most, JUDGING_BUDGET).await);
        win.into_iter().map(|(_, cell)| cell).collect()
    }
}

fn judged(task: Task, board: &Board) -> Judgement {
    finish(async |meter| judge_move(meter, task, board).await)
}

#[test]
fn the_course_climbs_from_two_to_seven_with_defences_between() {
    let tasks: Vec<Task> = all().take(COURSE as usize).map(|(_, problem)| problem.task).collect();
    let wins: Vec<Task> = tasks.iter().copied().filter(|&task| task != Task::Defend).collect();
    assert!(wins.is_sorted());
    assert_eq!((wins[0], wins[49], tasks.len() - wins.len()), (Task::Win(2), Task::Win(7), 10));
    assert!(
        all().all(|(number, one)| all().take(number as usize).all(|(_, other)| other.moves != one.moves))
    );
}

#[test]
fn the_supply_lasts_for_years_and_any_number_has_a_problem() {
    let supply = Problem::count() - COURSE;
    let [first, again] = [COURSE, COURSE + supply].map(|number| Problem::numbered(number).unwrap());
    assert!(8 * supply > 3 * 365 && first.task == again.task && first.moves != again.moves);
    assert!(Problem::numbered(u32::MAX).is_some());
}

#[test]
fn the_prover_believes_no_false_win() {
    let mut anything = |board: &Board, _| {
        board.legal_moves().filter(|&cell| (cell - pos(7, 7)).length_squared() < 10).collect()
    };
    assert!(wins(&board_of("g8a1h8a3i8a5"), 2, &mut anything));
    assert!(!wins(&board_of("g8f8h8a3i8a5"), 3, &mut anything));
    assert!(!wins(&board_of("g8a1h8a2i8a3o1a4"), 2, &mut anything));
    // Two threes at once win in three moves, and no sooner.
    assert!(wins(&board_of("f8a1g8a3h9o1h10o3"), 3, &mut anything));
    assert!(!wins(&board_of("f8a1g8a3h9o1h10o3"), 2, &mut anything));
}

#[test]
fn a_separate_prover_agrees_with_every_win() {
    let mut engine = Engine::new(Rules::FIVE).unwrap();
    for (number, problem) in all() {
        let Task::Win(moves) = problem.task else { continue };
        let board = problem.board();
        assert!(wins(&board, moves, &mut suggestions(&mut engine)), "{number}");
        assert_eq!(suggestions(&mut engine)(&board, moves - 1), [], "{number}");
        // Up to here, trying every move of both sides is quick enough.
        if moves <= 3 {
            assert!(!wins(&board, moves - 1, &mut |board, _| board.legal_moves().collect()), "{number}");
        }
    }
}

#[test]
fn a_separate_prover_beats_every_defence_but_one() {
    let mut engine = Engine::new(Rules::FIVE).unwrap();
    for (number, problem) in all().filter(|(_, problem)| problem.task == Task::Defend) {
        let board = problem.board();
        let mut suggest = suggestions(&mut engine);
        let mut holds = |after: &Board| {
            !suggest(after, 5).into_iter().any(|cell| wins_with(after, cell, 5, &mut suggest))
        };
        // Moves far from every stone are much alike, and a sample stands for them.
        let is_near = |cell: Pos| problem.moves.iter().any(|&stone| (cell - stone).length_squared() <= 2);
        let tried = board.legal_moves().filter(|&cell| number < COURSE || is_near(cell));
        let holding: Vec<Board> =
            tried.map(|cell| board.clone().after(cell).unwrap()).filter(&mut holds).collect();
        assert!(holding.len() == 1 || number >= COURSE && holding.is_empty(), "{number}: {}", holding.len());
        assert!(holding.iter().all(|after| judged(Task::Defend, after) == Judgement::Solved), "{number}");
    }
}

#[test]
fn hints_solve_each_win_of_the_course_and_the_defender_lasts_to_the_last_move() {
    for (number, problem) in all().take(COURSE as usize) {
        let Task::Win(moves) = problem.task else { continue };
        let mut board = problem.board();
        for left in (0..moves).rev() {
            let cell = finish(async |meter| right_move(meter, &board).await).unwrap();
            board = board.after(cell).unwrap();
            match judged(problem.task, &board) {
                Judgement::Answered(reply) if left > 0 => board = board.after(reply).unwrap(),
                judgement => assert_eq!((judgement, left), (Judgement::Solved, 0), "{number}"),
            }
        }
    }
}

#[test]
fn a_slower_win_is_accepted_and_a_wrong_move_is_refuted() {
    // Black could open a four, and first makes a needless one.
    assert_eq!(
        judged(Task::Win(2), &board_of("g8a1h8o1i8o3a2o15a3m15a4k1a5")),
        Judgement::Answered(pos(0, 9))
    );
    for (number, problem) in all().take(12) {
        let board = problem.board();
        let after = board.clone().after(board.legal_moves().next().unwrap()).unwrap();
        let Judgement::Loses(line) = judged(problem.task, &after) else { panic!("{number}") };
        let end = line.iter().try_fold(after, |board, &cell| board.after(cell)).unwrap();
        assert!(matches!(end.outcome(), Some(Outcome::Won(mark, _)) if mark != board.to_move()), "{number}");
    }
}
