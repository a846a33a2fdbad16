//! Five in a row: the ladder, games by message, reviews and problems.

use super::prelude::*;
use crate::logic::grid::Pos;
use crate::logic::rng::seeded;
use crate::logic::search::finish;
use crate::logic::tictactoe::{
    Arena, Board, COURSE, Game, GameId, Mark, Problem, Strength, choose_move, right_move,
};
use crate::save::tests::veteran;
use crate::ui::input::Key;

fn lobby() -> Driver {
    Driver::at(Route::TicTacToeSetup, Save::new(1), WIDE)
}

fn current(game: &Driver) -> &Game {
    game.profile().tictactoe.game().unwrap()
}

fn best_move(board: &Board) -> Pos {
    finish(async |meter| {
        let mut rng = seeded(0, 0);
        choose_move(meter, board, Strength::HARD, &mut rng).await.unwrap()
    })
}

#[test]
fn a_first_win_pays_once_and_offers_the_next_opponent() {
    let mut game = lobby();
    game.tap(SetupChoice::Arena(Arena::Large)).tap(Text::Start);
    assert_eq!(current(&game).setup.strength, Strength::Rung(1));
    while current(&game).ending().is_none() {
        game.tap(best_move(&current(&game).board()));
    }
    assert_eq!(game.profile().tictactoe.milestones, ["15x15/1"]);
    game.tap(NextOpponent).reload();
    assert_eq!((current(&game).setup.strength, game.marks()), (Strength::Rung(2), 0));
    assert_eq!(game.profile().tictactoe.next_rung(), Some(Strength::Rung(2)));
}

#[test]
fn two_people_play_by_message_and_keep_the_game_that_was_under_way() {
    let copied = |game: &mut Driver, label: Text| {
        game.tap(Text::More).tap(label);
        game.copied()
    };
    let mut black = lobby();
    black.use_browser();
    black.tap(SetupChoice::Arena(Arena::Large)).tap(Text::TwoPlayers).tap(Text::ExactlyFive);
    black.tap(Text::Start).put_stone(pos(7, 7));
    let mut white = lobby();
    white.tap(Text::Start).tap(pos(1, 1));
    white.receive(copied(&mut black, Text::CopyLink));
    white.tap(pos(8, 6)).reload();
    let answer = copied(&mut white, Text::CopyMoves);
    assert_eq!(answer, "exactly-five=h8i9");
    black.receive(answer);
    assert_eq!((black.route(), black.marks()), (Route::TicTacToe, 2));
    black.receive("h8i9h8");
    assert!(black.shows_with(Text::MoveTaken, &[&3, &crate::text::quoted("h8")]) && black.marks() == 2);
    white.tap(Back).tap(Route::GameList).tap(OpenGame(GameId(0)));
    assert_eq!((current(&white).setup.arena, white.marks()), (Arena::Small, 2));
}

#[test]
fn an_old_link_opens_its_game_unless_the_player_asks_for_a_new_one() {
    let mut game = lobby();
    game.receive("five=h8");
    game.tap(pos(8, 6)).receive("five=h8");
    game.tap(Text::OpenIt);
    assert_eq!((game.marks(), game.profile().tictactoe.games.list.len()), (2, 1));
    game.receive("five=h8");
    game.tap(Text::NewGame).reload();
    assert_eq!((game.marks(), game.profile().tictactoe.games.list.len()), (1, 2));
}

#[test]
fn the_game_of_a_released_save_is_the_first_in_the_list() {
    let mut game = Driver::at(Route::GameList, veteran(), PHONE);
    game.tap(OpenGame(GameId(0)));
    assert!(game.marks() > 0 && game.profile().tictactoe.games.list.len() == 1);
    game.tap(Back).tap(Text::Delete).tap(Confirm).reload();
    assert!(game.shows(Text::NoGamesYet));
}

#[test]
fn a_review_goes_to_the_missed_win_shows_it_and_lets_it_be_played() {
    let mut game = lobby();
    game.receive("four=a1a6b1b6c1c6f3d6");
    game.tap(Route::Review);
    assert!(
        game.shows_with(Text::MoveMissed, &[&7, &english(Text::Black), &english(Text::TacticLine)])
            && game.shows_with(Text::NamedValue, &[&"D1", &english(Text::Suggested)])
    );
    game.tap(Text::ShowWhy);
    assert!(game.shows_with(Text::HowItWins, &[&english(Text::White)]));
    game.tap(Text::Better);
    assert!(game.shows_with(Text::HowItWins, &[&english(Text::Black)]));
    game.tap(Text::Better).key(Key::Arrow(pos(1, 0)));
    assert!(game.shows_with(Text::Wins, &[&english(Text::White)]));
    game.tap(pos(5, 3)).tap(Text::TryAgain).tap(pos(3, 5));
    assert!(
        game.shows_with(Text::Wins, &[&english(Text::PlayerOne)])
            && game.profile().tictactoe.record.is_empty()
    );
    game.reload();
    game.tap(Text::AsPlayed);
    assert!(game.marks() == 8 && game.shows_with(Text::Wins, &[&english(Text::PlayerTwo)]));
}

#[test]
fn a_game_that_counts_cannot_be_reviewed_until_it_ends() {
    let mut game = lobby();
    game.choose_opponent(1).tap(Text::Start).tap(pos(7, 7));
    assert!(game.find(Route::Review).is_none());
    game.app.context.stack.open(Route::Review);
    game.send([]);
    assert_eq!(game.route(), Route::TicTacToe);
}

#[test]
fn a_defence_earns_its_star_only_without_a_slip_and_is_kept() {
    let board = Problem::numbered(5).unwrap().board();
    let right = finish(async |meter| right_move(meter, &board).await).unwrap();
    let mut game = Driver::at(Route::Problem(5), Save::new(1), WIDE);
    game.tap(board.legal_moves().next().unwrap());
    assert!(game.shows(Text::ThatLoses) && game.profile().tictactoe.solved.is_empty());
    game.reload();
    game.tap(Text::TryAgain).reload();
    game.tap(right).reload();
    assert_eq!(game.profile().tictactoe.solved, [(5, false)].into());
    game.tap(Back).tap(Route::Problem(5)).tap(right).reload();
    assert_eq!(game.profile().tictactoe.solved, [(5, true)].into());
}

#[test]
fn a_wrong_move_counts_even_if_it_is_left_before_it_is_judged() {
    let wrong = Problem::numbered(5).unwrap().board().legal_moves().next().unwrap();
    let mut game = Driver::at(Route::Problem(5), Save::new(1), WIDE);
    game.tap_now(game.cell(wrong).center());
    assert!(game.find(Undo).is_none());
    game.tap(Back).tap(Route::Problem(5));
    assert_eq!(game.profile().tictactoe.attempts.get(&5).unwrap().slips, 1);
}

#[test]
fn the_extra_problems_come_in_order() {
    let mut game = Driver::at(Route::Problems, Save::new(1), WIDE);
    game.tap(Text::FurtherProblems);
    assert!(game.route() == Route::Problem(COURSE) && game.find(Text::Next).is_none());
}

#[test]
fn a_missed_win_comes_back_as_a_problem_that_survives_a_reload() {
    let mut game = lobby();
    // Black has an open three and plays far away, twice. White never wins.
    game.receive("h8a1g8a3i8a5o15o1o13");
    game.tap(Back).tap(Route::Problems).tap(Route::MissedWins).reload();
    assert_eq!(game.profile().tictactoe.missed_wins.0.len(), 1);
    game.tap(Route::MissedWin(0)).tap(pos(9, 7)).reload();
    assert!(game.shows(Text::StillWinning));
    let board = &game.profile().tictactoe.missed_wins.0[0];
    let five = board.attempt.board(&board.problem).unwrap().winning_cells(Mark::X)[0];
    game.tap(five).tap(Text::Next).reload();
    assert!(game.route() == Route::MissedWins && game.profile().tictactoe.missed_wins.0[0].is_solved);
}

#[test]
fn stones_that_are_set_up_are_analysed_for_either_side_and_kept() {
    let mut game = Driver::at(Route::Analysis, Save::new(1), WIDE);
    game.tap_briskly(Text::White);
    for x in 5..9 {
        game.tap_briskly(pos(x, 7));
    }
    game.tap(pos(9, 7));
    assert!(game.shows_with(Text::LossIn, &[&1]) && game.profile().tictactoe.analysis.board().marks() == 4);
    game.tap(Text::Pass).reload();
    assert!(game.shows_with(Text::WinIn, &[&1]));
    game.tap(pos(4, 7));
    assert!(game.shows_with(Text::Wins, &[&english(Text::White)]));
}
