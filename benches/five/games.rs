//! Plays whole games between two players, using every core.

use std::sync::atomic::{AtomicU32, Ordering};

use rand::RngExt;

use gridforge::internals::logic::grid::{Pos, pos};
use gridforge::internals::logic::rng::{Rng, seeded};
use gridforge::internals::logic::search::finish;
use gridforge::internals::logic::tictactoe::ladder::Style;
use gridforge::internals::logic::tictactoe::notation::read_moves;
use gridforge::internals::logic::tictactoe::opponent::play_as;
use gridforge::internals::logic::tictactoe::{Board, Mark, Outcome, Rules};

/// Chooses a move on a board. A player can keep state, so a new one is made for each game.
pub type Player<'a> = Box<dyn FnMut(&Board) -> Option<Pos> + 'a>;

pub fn player(style: Style, seed: u32) -> Player<'static> {
    let mut rng = seeded(seed, 1);
    Box::new(move |board| finish(async |meter| play_as(meter, board, style, &mut rng).await))
}

/// Calls `work` with each number below `count`, on every core, and returns the results in order.
pub fn in_parallel<T: Send>(count: u32, work: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let next = AtomicU32::new(0);
    let worker = || {
        let mut results = Vec::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                return results;
            }
            results.push((number, work(number)));
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<(u32, T)> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Scatters stones over a square of 7x7, whose middle is up to `stray` cells from the middle of the board.
pub fn random_opening(stones: usize, stray: i32, rng: &mut Rng) -> Vec<Pos> {
    let mut near = |middle: Pos, distance: i32| {
        middle + pos(rng.random_range(-distance..=distance), rng.random_range(-distance..=distance))
    };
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

/// Plays a game to its end, and returns all its moves and the winner. The first of `players` has X.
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

/// Plays each opening from both sides in turn, and describes how the first player of each `pair` fared, with
/// the margin of a 95% confidence interval.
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
    let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
    let won = count(Some(true));
    let drawn = count(None);
    let lost = count(Some(false));
    let percent = (100 * won + 50 * drawn) as f64 / f64::from(games);
    // The two games of an opening depend on each other, so the margin comes from the spread between pairs.
    let points = |result: &Option<bool>| result.map_or(25.0, |has_won| if has_won { 50.0 } else { 0.0 });
    let pairs = results.chunks(2).map(|pair| pair.iter().map(points).sum::<f64>());
    let count = pairs.len() as f64;
    let variance = pairs.map(|pair| (pair - percent).powi(2)).sum::<f64>() / (count - 1.0);
    let margin = 1.96 * (variance / count).sqrt();
    format!("{percent:.1}% ± {margin:.0} ({won} won, {drawn} drawn, {lost} lost)")
}
