//! Tests of the rules and the computer players on boards larger than 3x3.

use super::*;
use crate::logic::grid::Grid;

/// A 15x15 position with X to move. The side with fewer marks gets spare ones on the edge, where they do
/// nothing.
fn position(x: &[(i32, i32)], o: &[(i32, i32)]) -> Board {
    let mut x = x.to_vec();
    let mut o = o.to_vec();
    for spare in [(0, 14), (14, 14), (14, 0), (7, 14), (14, 7), (0, 0)] {
        if x.len() < o.len() {
            x.push(spare);
        } else if o.len() < x.len() {
            o.push(spare);
        }
    }
    let mark = |at: Pos| {
        if x.contains(&(at.x, at.y)) {
            Some(Mark::X)
        } else if o.contains(&(at.x, at.y)) {
            Some(Mark::O)
        } else {
            None
        }
    };
    Board::from_marks(Grid::from_fn(15, 15, mark), Rules::FIVE).unwrap()
}

fn assert_plays(board: &Board, answers: &[(i32, i32)]) {
    let cell = choice(board, Strength::HARD, 1);
    assert!(answers.contains(&(cell.x, cell.y)), "{cell:?}");
}

#[test]
fn more_than_five_wins_too() {
    let board = position(&[(1, 1), (2, 1), (3, 1), (5, 1), (6, 1)], &[]).after(pos(4, 1)).unwrap();
    assert_eq!(board.outcome(), Some(Outcome::Won(Mark::X, [pos(1, 1), pos(6, 1)])));
}

#[test]
fn hard_takes_a_win_then_blocks_a_four_then_opens_its_own() {
    let four = [(3, 9), (4, 9), (6, 9), (7, 9)];
    assert_plays(&position(&[(3, 3), (4, 4), (5, 5), (7, 7)], &four), &[(6, 6)]);
    assert_plays(&position(&[(3, 3), (4, 4), (5, 5)], &four), &[(5, 9)]);
    assert_plays(&position(&[(4, 4), (5, 5), (6, 6)], &[(4, 9), (5, 9), (6, 9)]), &[(3, 3), (7, 7)]);
}

#[test]
fn hard_answers_open_threes() {
    assert_plays(&position(&[], &[(6, 7), (7, 7), (8, 7)]), &[(5, 7), (9, 7)]);
    assert_plays(&position(&[], &[(5, 7), (7, 7), (8, 7)]), &[(4, 7), (6, 7), (9, 7)]);
}

#[test]
fn hard_sees_a_double_threat_coming() {
    // O on 7,7 would make two fours at once.
    let board = position(&[(3, 7), (7, 3)], &[(4, 7), (5, 7), (6, 7), (7, 4), (7, 5), (7, 6)]);
    assert_plays(&board, &[(7, 7), (8, 7), (7, 8)]);
    let advice = finish(async |meter| advise(meter, &board).await);
    assert!(advice.dangers.contains(&pos(7, 7)) && advice.suggestion.is_some());
}

#[test]
fn hard_wins_by_fours_when_anything_slower_would_lose() {
    // O has an open three, so X must never stop making fours.
    let x = [(1, 2), (2, 2), (3, 2), (4, 4), (4, 5), (5, 6), (6, 6), (7, 6)];
    let mut board = position(&x, &[(0, 2), (8, 6), (4, 1), (9, 11), (10, 11), (11, 11)]);
    for _ in 0..8 {
        board = board.clone().after(choice(&board, Strength::HARD, 1)).unwrap();
        let Some(&block) = board.winning_cells(Mark::X).first() else { break };
        board = board.after(block).unwrap();
    }
    assert!(matches!(board.outcome(), Some(Outcome::Won(Mark::X, _))));
}

#[test]
fn hard_beats_classic_from_either_side() {
    assert_eq!([0, 1].map(|seed| rivals::hard_beats(rivals::classic, Arena::Medium, seed)), [Some(true); 2]);
    assert_eq!(rivals::hard_beats(rivals::pattern_scorer, Arena::Large, 0), Some(true));
}

#[test]
fn classic_stays_near_the_marks() {
    let board = Board::new(Rules::FIVE).after(pos(3, 3)).unwrap();
    assert!((0..30).all(|seed| (choice(&board, Strength::Classic, seed) - pos(3, 3)).length_squared() <= 2));
}

#[test]
fn with_exactly_five_a_longer_line_neither_wins_nor_is_played_for() {
    let moves = moves_of("b8a1c8a3d8a5f8o1g8o3");
    let exact = Board::from_moves(Rules { is_exact: true, ..Rules::FIVE }, &moves).unwrap();
    assert_eq!(Board::from_moves(Rules::FIVE, &moves).unwrap().winning_cells(Mark::X), moves_of("e8"));
    assert_eq!(
        (exact.winning_cells(Mark::X), exact.clone().after(pos(4, 7)).unwrap().outcome()),
        (vec![], None)
    );
    let mut engine_cache = EngineCache::default();
    let thought =
        finish(async |meter| engine_cache.engine(exact.rules()).unwrap().think(meter, &exact, 20_000).await);
    assert!(thought.unwrap().score < Score::win_in(3));
}

#[test]
fn the_lowest_rungs_overlook_what_their_cards_say_and_nothing_at_random() {
    let blocks = |text: &str, rung, answers: &str| {
        let board = board_of(text);
        (0..100)
            .filter(|&seed| moves_of(answers).contains(&choice(&board, Strength::Rung(rung), seed)))
            .count()
    };
    assert_eq!(blocks("g8a1h8o1i8", 1, "f8j8"), 100);
    assert!((25..75).contains(&blocks("g7a1h8o1i9", 1, "f6j10")));
    assert_eq!(blocks("g7a1h8o1i9", 3, "f6j10"), 100);
}

#[test]
fn a_beginner_who_only_looks_at_the_longest_lines_beats_the_first_rung() {
    let beginner = instinct::Instinct { misses_diagonals: 10, misses_forks: 100, caution: 90, noise: 100 };
    let wins = (0..40).filter(|&seed| {
        let rng = &mut seeded(seed, 0);
        let mut board = Board::new(Rules::FIVE);
        while board.outcome().is_none() {
            let cell = match board.to_move() {
                Mark::X => beginner.choose(&board, rng).unwrap(),
                Mark::O => choice(&board, Strength::Rung(1), seed + 100 * board.marks() as u32),
            };
            board = board.after(cell).unwrap();
        }
        matches!(board.outcome(), Some(Outcome::Won(Mark::X, _)))
    });
    assert!(wins.count() >= 28);
}

#[test]
fn every_size_line_and_level_has_a_move_until_the_game_ends() {
    for (size, line) in [(4, 3), (4, 4), (6, 4), (7, 6), (9, 7), (20, 5), (19, 19)] {
        for strength in [Strength::Easy, Strength::Rung(1), Strength::Rung(5)] {
            let mut board = Board::new(Rules::new(size, line));
            while board.outcome().is_none() && board.marks() < 40 {
                let cell =
                    finish(async |meter| choose_move(meter, &board, strength, &mut seeded(1, 0)).await);
                board = board.after(cell.unwrap()).expect("a legal move");
            }
        }
    }
}

#[test]
fn an_even_opening_is_dealt_by_the_seed_and_cannot_be_taken_back() {
    let setup = Setup { arena: Arena::Large, has_even_opening: true, ..Setup::default() };
    let games: Vec<Game> = (0..300).map(|seed| Game::new(setup, seed)).collect();
    assert!(games.iter().all(|game| game.board().marks() == 4 && game.undo_point(4).is_none()));
    assert!(games.iter().filter(|game| game.moves == games[0].moves).count() < 5);
    assert_eq!(Game::new(Setup { arena: Arena::Medium, ..setup }, 0).moves, []);
}

#[test]
fn a_second_try_and_a_pasted_game_leave_the_record_alone() {
    let setup = Setup { arena: Arena::Large, strength: Strength::Rung(2), ..Setup::default() };
    let mut progress = Progress::default();
    let play = |progress: &mut Progress, text| {
        for cell in moves_of(text) {
            progress.apply(Command::Mark(cell)).unwrap();
        }
    };
    progress.apply(Command::Start { setup, seed: 0, day: Day(0) }).unwrap();
    play(&mut progress, "h8a1h9a2h10a3h11a4o1a5");
    let lost = progress.record.clone();
    progress.apply(Command::Branch(8)).unwrap();
    play(&mut progress, "h12");
    assert_eq!(progress.game().unwrap().ending(), Some(Ending::Won(Side::Host)));
    progress.apply(Command::Undo(9)).unwrap();
    progress
        .apply(Command::Receive(Transcript::read("h8a1h9a2h10a3h11a4").unwrap().unwrap(), Day(0)))
        .unwrap();
    play(&mut progress, "h12");
    assert_eq!((progress.record, progress.milestones, lost["15x15/2"].lost), (lost.clone(), vec![], 1));
}
