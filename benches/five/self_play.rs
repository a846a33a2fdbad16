//! Plays the engine against itself, and adds the games to the file that `train` learns from.

use std::fs::OpenOptions;
use std::io::Write;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::games::in_parallel;
use gridforge::internals::logic::grid::{Pos, pos};
use gridforge::internals::logic::rng::{Rng, seeded};
use gridforge::internals::logic::search::{Work, finish};
use gridforge::internals::logic::tictactoe::engine::Engine;
use gridforge::internals::logic::tictactoe::engine::cells::pos_of;
use gridforge::internals::logic::tictactoe::engine::network::weights::Weights;
use gridforge::internals::logic::tictactoe::engine::position::Position;
use gridforge::internals::logic::tictactoe::engine::tactics::{Situation, situation};
use gridforge::internals::logic::tictactoe::{Board, Choice, Rules, Score};

pub const GAMES_FILE: &str = "target/self-play.txt";
/// How many games one run adds.
const GAMES: u32 = 10_000;
const BUDGET: Work = 30_000;
/// Games stop here, because later moves mostly fill a board on which nobody can win.
const MAX_STONES: usize = 100;
/// One move in this many is not the engine's choice. A search meets many poor positions, so the network must
/// learn to judge those too.
const STRAY_EVERY: u32 = 14;
/// Such a move is one of this many that look best.
const STRAY_AMONG: usize = 14;

pub struct Turn {
    pub played: Pos,
    /// What the search found. The stones of the opening have none.
    pub found: Option<Choice>,
}

pub struct TrainingGame {
    pub rules: Rules,
    pub turns: Vec<Turn>,
}

impl TrainingGame {
    /// One line of words: the rules, and then each turn. A word is numbers with commas between them.
    fn write(&self) -> String {
        let Rules { size, line, is_exact } = self.rules;
        let mut text = format!("{size},{line},{}", u8::from(is_exact));
        for Turn { played, found } in &self.turns {
            text += &format!(" {},{}", played.x, played.y);
            if let Some(Choice { cell, score }) = found {
                text += &format!(",{},{},{}", cell.x, cell.y, score.0);
            }
        }
        text + "\n"
    }

    pub fn read(text: &str) -> TrainingGame {
        let numbers =
            |word: &str| word.split(',').map(|number| number.parse().unwrap()).collect::<Vec<i32>>();
        let mut words = text.split_whitespace().map(numbers);
        let [size, line, is_exact] = words.next().unwrap()[..] else { panic!("no rules in {text}") };
        let turn = |word: Vec<i32>| Turn {
            played: pos(word[0], word[1]),
            found: (word.len() > 2).then(|| Choice { cell: pos(word[2], word[3]), score: Score(word[4]) }),
        };
        TrainingGame {
            rules: Rules { size, line, is_exact: is_exact == 1 },
            turns: words.map(turn).collect(),
        }
    }
}

/// Most games are the usual five in a row. The rest teach the network the other boards that it has to play on.
fn random_rules(rng: &mut Rng) -> Rules {
    match rng.random_range(0..100) {
        0..8 => Rules::new(20, 5),
        8..12 => Rules { is_exact: true, ..Rules::FIVE },
        12..16 => Rules::new(6, 4),
        _ => Rules::FIVE,
    }
}

/// A few stones close together, anywhere on the board, that do not yet decide the game.
fn fair_opening(engine: &mut Engine, rules: Rules, rng: &mut Rng) -> Vec<Pos> {
    loop {
        let mut board = Board::new(rules);
        let mut near = |middle: Pos, distance: i32| {
            middle + pos(rng.random_range(-distance..=distance), rng.random_range(-distance..=distance))
        };
        let middle = near(board.middle(), rules.size / 2 - 2);
        let cells: Vec<Pos> = (0..7).map(|_| near(middle, 3)).collect();
        let mut moves = Vec::new();
        for &cell in &cells[..rng.random_range(2..=7)] {
            if let Some(after) = board.clone().after(cell) {
                board = after;
                moves.push(cell);
            }
        }
        let choice = finish(async |meter| engine.think(meter, &board, BUDGET / 10).await);
        if moves.len() > 1 && choice.is_some_and(|choice| choice.score.0.abs() < rng.random_range(100..700)) {
            return moves;
        }
    }
}

fn plausible_move(position: &mut Position, rng: &mut Rng) -> Pos {
    let policy = position.policy();
    let mut cells: Vec<usize> = position.lines.empty_cells().collect();
    cells.sort_by_key(|&cell| -position.move_score(&policy, cell));
    cells.truncate(STRAY_AMONG);
    pos_of(*cells.choose(rng).unwrap())
}

fn play(weights: Weights, seed: u32) -> TrainingGame {
    let rng = &mut seeded(seed, 0);
    let rules = random_rules(rng);
    let mut engine = Engine::with(rules, weights, 14).unwrap();
    let opening = fair_opening(&mut engine, rules, rng);
    let mut board = Board::from_moves(rules, &opening).unwrap();
    let mut turns: Vec<Turn> = opening.into_iter().map(|played| Turn { played, found: None }).collect();
    while board.marks() < MAX_STONES
        && let Some(choice) = finish(async |meter| engine.think(meter, &board, BUDGET).await)
    {
        let may_stray = situation(&engine.position) == Situation::Free && !choice.score.is_proved();
        let strays = may_stray && rng.random_ratio(1, STRAY_EVERY);
        let played = if strays { plausible_move(&mut engine.position, rng) } else { choice.cell };
        turns.push(Turn { played, found: Some(choice) });
        board = board.after(played).unwrap();
    }
    TrainingGame { rules, turns }
}

pub fn self_play() {
    // The seeds go on from the games that are there already, so each run plays new ones.
    let first_seed = std::fs::read_to_string(GAMES_FILE).unwrap_or_default().lines().count() as u32;
    let file = OpenOptions::new().create(true).append(true).open(GAMES_FILE).unwrap();
    in_parallel(GAMES, |number| {
        let game = play(Weights::TRAINED, first_seed + number);
        (&file).write_all(game.write().as_bytes()).unwrap();
    });
    println!("{GAMES_FILE} now holds {} games", first_seed + GAMES);
}
