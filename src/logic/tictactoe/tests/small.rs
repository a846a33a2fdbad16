//! Tests of 3x3, which is small enough to check in every position.

use std::collections::BTreeMap;

use super::*;
use crate::logic::grid::Grid;

/// The board after these moves. The cells are numbered from 0 to 8 in reading order.
fn after(cells: &[i32]) -> Board {
    cells
        .iter()
        .fold(Board::new(Rules::new(3, 3)), |board, cell| board.after(pos(cell % 3, cell / 3)).unwrap())
}

/// The board as a number in base three, with one digit for each cell.
fn code(board: &Board) -> u32 {
    board.bounds().cells().fold(0, |code, cell| 3 * code + board.at(cell).map_or(0, |mark| 1 + mark as u32))
}

/// How many of the possible games end in each way.
#[derive(Debug, Default, PartialEq)]
struct GameCounts {
    won_by_x: u32,
    won_by_o: u32,
    drawn: u32,
}

/// Plays every game from `board` and counts it. Returns the plain minimax score for the side to move, and
/// records each position with its score in `seen`.
fn walk(board: &Board, counts: &mut GameCounts, seen: &mut BTreeMap<u32, (Board, i32)>) -> i32 {
    let score = match board.outcome() {
        Some(Outcome::Won(winner, _)) => {
            match winner {
                Mark::X => counts.won_by_x += 1,
                Mark::O => counts.won_by_o += 1,
            }
            -100
        }
        Some(Outcome::Drawn) => {
            counts.drawn += 1;
            0
        }
        None => {
            let mut best = i32::MIN;
            for cell in board.legal_moves() {
                let reply = walk(&board.clone().after(cell).unwrap(), counts, seen);
                best = best.max(-reply + reply.signum());
            }
            best
        }
    };
    seen.entry(code(board)).or_insert_with(|| (board.clone(), score));
    score
}

#[test]
fn the_rules_give_the_published_totals_and_perfect_play_is_perfect_everywhere() {
    let mut seen = BTreeMap::new();
    let mut counts = GameCounts::default();
    walk(&Board::new(Rules::new(3, 3)), &mut counts, &mut seen);
    assert_eq!(counts, GameCounts { won_by_x: 131_184, won_by_o: 77_904, drawn: 46_080 });
    assert_eq!(seen.len(), 5_478);
    for (board, best) in seen.values().filter(|(board, _)| board.outcome().is_none()) {
        let score = |cell: Pos| seen[&code(&board.clone().after(cell).unwrap())].1;
        assert!(
            perfect::best_moves(board).into_iter().all(|cell| score(cell).signum() - score(cell) == *best)
        );
        assert!(analyse(board).into_iter().all(|(cell, value)| value as i32 - 1 == -score(cell).signum()));
    }
    let marks = |code: u32| {
        Grid::from_fn(3, 3, |at| {
            [None, Some(Mark::X), Some(Mark::O)][(code / 3u32.pow(8 - (3 * at.y + at.x) as u32) % 3) as usize]
        })
    };
    assert!(
        (0..3u32.pow(9))
            .all(|code| Board::from_marks(marks(code), Rules::new(3, 3)).is_ok() == seen.contains_key(&code))
    );
}

#[test]
fn perfect_varies_among_the_openings_that_set_most_traps() {
    let openings: std::collections::BTreeSet<Pos> =
        (0..40).map(|seed| choice(&after(&[]), Strength::HARD, seed)).collect();
    assert_eq!(Vec::from_iter(openings), [pos(0, 0), pos(2, 0), pos(0, 2), pos(2, 2)]);
}

#[test]
fn the_ninth_mark_can_win_and_nothing_is_placed_after_a_win() {
    assert_eq!(
        after(&[0, 1, 2, 3, 4, 5, 7, 6, 8]).outcome(),
        Some(Outcome::Won(Mark::X, [pos(0, 0), pos(2, 2)]))
    );
    assert_eq!(after(&[0, 3, 1, 4, 2]).after(pos(2, 2)), None);
}

#[test]
fn classic_and_hard_win_before_they_block() {
    for strength in [Strength::Classic, Strength::HARD] {
        for seed in 0..10 {
            assert_eq!(choice(&after(&[6, 0, 7, 1]), strength, seed), pos(2, 2));
            assert_eq!(choice(&after(&[0, 4, 1]), strength, seed), pos(2, 0));
        }
    }
}

#[test]
fn easy_loses_most_games_to_simple_play() {
    let is_lost = |&seed: &u32| {
        let mut board = after(&[]);
        let easy = [Mark::X, Mark::O][seed as usize % 2];
        for turn in 0..9 {
            let strength = if board.to_move() == easy { Strength::Easy } else { Strength::Classic };
            if board.outcome().is_none() {
                let cell = choice(&board, strength, 9 * seed + turn);
                board = board.after(cell).unwrap();
            }
        }
        matches!(board.outcome(), Some(Outcome::Won(mark, _)) if mark != easy)
    };
    assert!((0..400).filter(is_lost).count() > 200);
}

#[test]
fn a_result_is_recorded_once_and_help_forfeits_the_milestone() {
    let mut progress = Progress::default();
    let play = |progress: &mut Progress, cells: &[i32]| {
        for cell in cells {
            assert!(progress.apply(Command::Mark(pos(cell % 3, cell / 3))).is_ok());
        }
    };
    progress.apply(Command::Start { setup: Setup::default(), seed: 1, day: Day(0) }).unwrap();
    progress.apply(Command::ToggleCoach).unwrap();
    play(&mut progress, &[0, 3, 1, 4, 2]);
    progress.apply(Command::Undo(5)).unwrap();
    play(&mut progress, &[2]);
    assert_eq!((progress.total().won, progress.milestones.len()), (1, 0));
    assert_eq!(losing_move(progress.game().unwrap()), Some(1));
    progress.apply(Command::Start { setup: Setup::default(), seed: 1, day: Day(0) }).unwrap();
    play(&mut progress, &[0, 3, 1, 4, 2]);
    assert_eq!((progress.total().won, progress.milestones), (2, vec!["3x3/classic".into()]));
}
