use super::*;
use crate::logic::grid::Grid;

/// A 15x15 position with X to move. O's spare marks go along the far edge, where they do nothing.
fn position(x: &[(i32, i32)], o: &[(i32, i32)]) -> Board {
    let mut x = x.to_vec();
    let mut o = o.to_vec();
    for spare in [(0, 14), (14, 14), (14, 0), (7, 14), (14, 7), (0, 0)] {
        if x.len() != o.len() {
            if x.len() < o.len() { &mut x } else { &mut o }.push(spare);
        }
    }
    let mark = |at: Pos| {
        [(&x, Mark::X), (&o, Mark::O)]
            .into_iter()
            .find(|(cells, _)| cells.contains(&(at.x, at.y)))
            .map(|(_, mark)| mark)
    };
    Board::from_marks(Grid::from_fn(15, 15, mark), 5).unwrap()
}

fn assert_plays(board: &Board, answers: &[(i32, i32)]) {
    let cell = choice(board, Strength::Hard, 1);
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
        board = board.clone().after(choice(&board, Strength::Hard, 1)).unwrap();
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
    let board = Arena::Large.empty_board().after(pos(3, 3)).unwrap();
    assert!((0..30).all(|seed| (choice(&board, Strength::Classic, seed) - pos(3, 3)).length_squared() <= 2));
}
