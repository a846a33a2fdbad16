//! Playing whole games between two players, on every core.

use std::sync::atomic::{AtomicU32, Ordering};

use rand::RngExt;

use crate::logic::grid::{Pos, pos};
use crate::logic::rng::{Rng, seeded};
use crate::logic::search::finish;
use crate::logic::tictactoe::ladder::Temper;
use crate::logic::tictactoe::notation::read_moves;
use crate::logic::tictactoe::opponent::play_as;
use crate::logic::tictactoe::{Board, Mark, Outcome, Rules};

/// A new one is made for each game.
pub type Player<'a> = Box<dyn FnMut(&Board) -> Option<Pos> + 'a>;

pub fn player(temper: Temper, seed: u32) -> Player<'static> {
    let mut rng = seeded(seed, 1);
    Box::new(move |board| finish(async |meter| play_as(meter, board, temper, &mut rng).await))
}

/// In order of their numbers.
pub fn in_parallel<T: Send>(count: u32, work: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let next = AtomicU32::new(0);
    let share = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).map(|number| (number, work(number))).collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<(u32, T)> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(share)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Scattered over a square of 7x7 whose middle is up to `stray` cells from the board's.
pub fn random_opening(stones: usize, stray: i32, rng: &mut Rng) -> Vec<Pos> {
    let mut near =
        |middle: Pos, far: i32| middle + pos(rng.random_range(-far..=far), rng.random_range(-far..=far));
    let middle = near(pos(7, 7), stray);
    let mut moves = Vec::new();
    while moves.len() < stones {
        let cell = near(middle, 3);
        if !moves.contains(&cell) && Board::new(Rules::FIVE).is_legal(cell) {
            moves.push(cell);
        }
    }
    moves
}

pub fn match_openings() -> Vec<Vec<Pos>> {
    let text = std::fs::read_to_string("tests/cases/five/openings.txt").unwrap();
    text.lines().map(|line| read_moves(line, Rules::FIVE).unwrap()).collect()
}

/// All the moves, and who won. X's player comes first.
pub fn play_out(rules: Rules, opening: &[Pos], mut players: [Player; 2]) -> (Vec<Pos>, Option<Mark>) {
    let mut moves = opening.to_vec();
    let mut board = Board::from_moves(rules, opening).unwrap();
    loop {
        match board.outcome() {
            Some(Outcome::Won(winner, _)) => return (moves, Some(winner)),
            Some(Outcome::Drawn) => return (moves, None),
            None => {}
        }
        let cell = players[board.to_move() as usize](&board).unwrap();
        board = board.after(cell).unwrap();
        moves.push(cell);
    }
}

/// How the first of each pair fared, with each opening played from both sides in turn.
pub fn play_match<'a>(
    rules: Rules,
    openings: &[Vec<Pos>],
    games: u32,
    pair: impl Fn(u32) -> [Player<'a>; 2] + Sync,
) -> String {
    let results = in_parallel(games, |number| {
        let side = number as usize % 2;
        let mut players = pair(number);
        players.rotate_left(side);
        let (_, winner) = play_out(rules, &openings[number as usize / 2 % openings.len()], players);
        winner.map(|winner| winner as usize == side)
    });
    let [won, drawn, lost] = [Some(true), None, Some(false)]
        .map(|wanted| results.iter().filter(|&&result| result == wanted).count());
    let percent = (100 * won + 50 * drawn) as f64 / f64::from(games);
    format!("{percent:.0}% ({won} won, {drawn} drawn, {lost} lost)")
}
