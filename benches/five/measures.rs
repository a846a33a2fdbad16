//! Measures how strong and how quick the five-in-a-row engine is.

use std::cell::RefCell;
use std::process::Command;
use std::sync::Mutex;

use super::games::{Player, match_openings, play_match, play_out, player};
use crate::{report, timed};
use gridforge::internals::logic::grid::{Pos, pos};
use gridforge::internals::logic::search::finish;
use gridforge::internals::logic::tictactoe::ladder::style_of;
use gridforge::internals::logic::tictactoe::{
    Arena, EngineCache, Game, Mark, RUNGS, Review, Rules, Setup, review_game,
};

const TOOL: &str = "target/release/gridforge-tool";
/// The tool of version 1.1.0, which benches/build_last_release.sh builds.
const RELEASED_TOOL: &str = "target/last-release/target/release/gridforge-tool";

fn run(tool: &str, arguments: &[&str]) -> String {
    let output = Command::new(tool)
        .arg("tictactoe")
        .args(arguments)
        .output()
        .expect("docs/performance.md says how to build the tools");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

fn cell(text: &str) -> Pos {
    let (x, y) = text.split_once(',').unwrap();
    pos(x.parse().unwrap(), y.parse().unwrap())
}

/// Times the tool as it proves known wins. Then plays each winning move, and checks that the tool does not
/// claim a win for the loser.
pub fn wins() {
    let cases = std::fs::read_to_string("tests/cases/five/wins.tsv").unwrap();
    let mut times = Vec::new();
    let mut false_wins = 0;
    for case in cases.lines().skip(1) {
        let [board, winner, _] = case.split('\t').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let mut answer = String::new();
        let time = timed(|| answer = run(TOOL, &["analyse", board, "--seconds", "2"]));
        if answer.starts_with("win") {
            times.push(time);
        }

        let mover = if board.matches('X').count() == board.matches('O').count() { "X" } else { "O" };
        // Each row of the board's text is 15 cells and a separator.
        let index = (16 * cell(winner).y + cell(winner).x) as usize;
        let after = [&board[..index], mover, &board[index + 1..]].concat();
        if run(TOOL, &["analyse", &after, "--seconds", "2"]).starts_with("win") {
            false_wins += 1;
        }
    }
    report("wins proved, of 22", times);
    println!("wins claimed for the loser: {false_wins}");
}

/// One level, as `tool` plays it. Each move starts a new process, so no level keeps anything between moves.
fn level_of(tool: &'static str, rung: u8, seed: u32) -> Player<'static> {
    Box::new(move |board| {
        let rows = board.bounds().picture(|at| match board.at(at) {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None => '.',
        });
        let seed = (1000 * seed as usize + board.marks()).to_string();
        Some(cell(&run(tool, &["move", &rows.join("/"), "--level", &rung.to_string(), "--seed", &seed])))
    })
}

/// Wraps a player so that the time of each move is added to `times`.
fn clocked<'a>(mut player: Player<'a>, times: &'a Mutex<Vec<f64>>) -> Player<'a> {
    Box::new(move |board| {
        let mut choice = None;
        let time = timed(|| choice = player(board));
        times.lock().unwrap().push(time);
        choice
    })
}

/// Plays a level against the same level of the last release.
fn against_released(rung: u8, arena: Arena, openings: &[Vec<Pos>], games: u32) {
    let times = [Mutex::default(), Mutex::default()];
    let pair = |seed| {
        [
            clocked(level_of(TOOL, rung, seed), &times[0]),
            clocked(level_of(RELEASED_TOOL, rung, seed), &times[1]),
        ]
    };
    let result = play_match(arena.rules(), openings, games, pair);
    let [ours, theirs] = times.map(|times| {
        let times: Vec<f64> = times.into_inner().unwrap();
        times.iter().sum::<f64>() / times.len() as f64
    });
    println!(
        "level {rung} against its release, {arena:?}: {result}, at {ours:.0} ms a move against {theirs:.0}"
    );
}

pub fn top_against_released() {
    against_released(RUNGS, Arena::Large, &match_openings(), 100);
}

/// The first three levels do not use the engine.
pub fn lower_against_released() {
    for rung in 4..RUNGS {
        against_released(rung, Arena::Large, &match_openings(), 200);
    }
    let openings: Vec<Vec<Pos>> =
        (0..20).map(|index| vec![pos(index % 6, 0), pos(index / 6 + 1, 2)]).collect();
    against_released(6, Arena::Medium, &openings, 40);
}

pub fn ladder() {
    for rung in 2..=RUNGS {
        let pair = |seed| [player(style_of(rung), 2 * seed), player(style_of(rung - 1), 2 * seed + 1)];
        let games = if rung < RUNGS { 400 } else { 100 };
        println!(
            "level {rung} against level {}: {}",
            rung - 1,
            play_match(Rules::FIVE, &match_openings(), games, pair)
        );
    }
}

/// The first 40 moves of games that last that long.
pub fn long_games() -> impl Iterator<Item = Game> {
    (0..).zip(match_openings()).filter_map(|(seed, opening)| {
        let players = [0, 1].map(|side| player(style_of(5), 2 * seed + side));
        let (moves, _) = play_out(Rules::FIVE, &opening, players);
        let setup = Setup { arena: Arena::Large, ..Setup::default() };
        Some(Game { moves: moves.get(..40)?.to_vec(), ..Game::new(setup, seed) })
    })
}

pub fn review() {
    let time = |game: Game| {
        let review = RefCell::new(Review::new(&game));
        timed(|| finish(async |meter| review_game(meter, &mut EngineCache::default(), &game, &review).await))
    };
    report("a review of 40 moves", long_games().take(5).map(time).collect());
}
