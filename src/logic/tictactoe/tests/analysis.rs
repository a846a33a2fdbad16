//! Tests of the analysis board, of its search, and of finding missed wins.

use std::cell::RefCell;

use super::*;
use crate::logic::search::{SLICE, Search};
use crate::logic::tictactoe::analysis::Analysis;
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::study::{Study, study_position};

/// What the search knows after its first few rounds.
fn studied(board: Board) -> Study {
    let study = std::rc::Rc::new(RefCell::new(Study::default()));
    let shared = study.clone();
    let mut search = Search::new(async move |meter| study_position(meter, &board, &shared).await);
    let mut spent = 0;
    while search.step().is_none() && study.borrow().rounds_done < 3 {
        assert!(search.spent() - spent < 2 * SLICE, "one step would stall a frame");
        spent = search.spent();
    }
    study.borrow().clone()
}

#[test]
fn the_three_best_moves_differ_come_best_first_and_have_legal_lines() {
    for text in ["", "h8i9", "h8h9i9g7i7i8j7"] {
        let candidates = studied(board_of(text)).candidates;
        let [a, b, c] = &candidates[..] else { panic!("{text}: {candidates:?}") };
        assert!(a.score >= b.score && b.score >= c.score);
        assert!(a.line[0] != b.line[0] && b.line[0] != c.line[0] && a.line[0] != c.line[0]);
        for candidate in &candidates {
            assert!(
                candidate.line.iter().try_fold(board_of(text), |board, &cell| board.after(cell)).is_some()
            );
        }
    }
}

#[test]
fn both_ends_of_an_open_three_win_in_two_and_a_four_has_one_answer() {
    let candidates = studied(board_of("g8a1h8a3i8a5")).candidates;
    let mut ends: Vec<_> =
        candidates[..2].iter().map(|best| (best.line[0], best.score.moves_to_win())).collect();
    ends.retain(|&(cell, moves)| moves_of("f8j8").contains(&cell) && moves == Some(2));
    assert_eq!(ends.len(), 2, "{candidates:?}");
    let candidates = studied(board_of("g8f8h8a1i8a3j8")).candidates;
    assert_eq!((candidates.len(), candidates[0].line[0]), (1, moves_of("k8")[0]));
}

#[test]
fn stepping_back_keeps_the_moves_until_another_is_played() {
    use crate::logic::tictactoe::analysis::Command::*;
    let mut analysis = Analysis::default();
    analysis.apply(Open(Transcript::read("h8i9j10").unwrap().unwrap(), 1)).unwrap();
    analysis.apply(Play(moves_of("i9")[0])).unwrap();
    assert_eq!((analysis.shown, analysis.moves.len()), (2, 3));
    analysis.apply(Step(-1)).unwrap();
    analysis.apply(Play(moves_of("a1")[0])).unwrap();
    assert_eq!(analysis.moves, moves_of("h8a1"));
    // Setting up a stone turns one colour into the other, or takes it away, and leaves the turn as it was.
    analysis.apply(Place(moves_of("h8")[0], Mark::O)).unwrap();
    analysis.apply(Place(moves_of("a1")[0], Mark::O)).unwrap();
    assert_eq!((analysis.stones.clone(), analysis.board().to_move()), ([vec![], moves_of("h8")], Mark::X));
}

fn missed_wins_of(game: Game) -> Vec<Problem> {
    let mut progress = Progress::default();
    progress.games.add(game, Day(0)).unwrap();
    search_for_missed_wins(&mut progress);
    progress.missed_wins.0.into_iter().map(|win| win.problem).collect()
}

fn search_for_missed_wins(progress: &mut Progress) {
    while let Some(mut search) = search_next_game(&progress.games) {
        let findings = std::iter::repeat_with(|| search.step()).flatten().next().unwrap();
        progress.apply(Command::KeepMissedWins(findings)).unwrap();
    }
}

#[test]
fn a_win_that_is_overlooked_turn_after_turn_in_a_game_by_message_is_one_problem() {
    // From the seventh move on, black could make an open four.
    let moves = "h8 a1 g8 a15 i8 o1 c3 o15 m3 a8 c13 o8".split(' ').collect::<Vec<_>>();
    let mut progress = Progress::default();
    for count in [8, 10, 12] {
        let transcript = Transcript::read(&moves[..count].concat()).unwrap().unwrap();
        progress.apply(Command::Receive(transcript, Day(0))).unwrap();
        search_for_missed_wins(&mut progress);
    }
    assert_eq!((progress.games.list.len(), progress.missed_wins.0.len()), (1, 1));
}

#[test]
fn only_the_players_misses_count_and_only_once_the_game_is_over() {
    // Black overlooks an open four, and white then makes five.
    let moves = moves_of("h8a1g8a2i8a3o15a4o13a5");
    let setup = Setup { arena: Arena::Large, ..Setup::default() };
    let game = Game { moves: moves.clone(), ..Game::new(setup, 0) };
    let problem = Problem { task: Task::Win(2), rules: Rules::FIVE, moves: moves[..6].to_vec() };
    assert_eq!(missed_wins_of(game.clone()), [problem]);
    assert_eq!(missed_wins_of(Game { moves: moves[..9].to_vec(), ..game.clone() }), []);
    assert_eq!(missed_wins_of(Game { setup: Setup { starter: Side::Guest, ..setup }, ..game }), []);
}

#[test]
fn a_prover_that_shares_no_code_with_the_engine_confirms_each_missed_win() {
    let mut engine = Engine::new(Rules::FIVE).unwrap();
    let mut suggest = |board: &Board, moves| {
        let win = finish(async |meter| engine.shortest_win(meter, board, moves, 300_000).await);
        win.map(|(_, cell)| cell).into_iter().collect()
    };
    let mut confirmed = 0;
    for seed in 0..4 {
        let setup = Setup { arena: Arena::Large, against_computer: false, ..Setup::default() };
        let mut game = Game::new(setup, seed);
        while game.ending().is_none() {
            game.moves.push(choice(&game.board(), Strength::Classic, 300 * seed + game.moves.len() as u32));
        }
        for problem in missed_wins_of(game) {
            // The plain prover takes too long over longer wins.
            if let Task::Win(moves @ ..=4) = problem.task {
                assert!(super::prover::wins(&problem.board(), moves, &mut suggest), "{problem:?}");
                confirmed += 1;
            }
        }
    }
    assert!(confirmed >= 3, "{confirmed}");
}
