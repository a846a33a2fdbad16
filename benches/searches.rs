//! The speed of the Chips solver, generator and optimiser, and the strength of the tic-tac-toe opponent.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::{report, timed};
use gridforge::internals::logic::chips::tests::filling;
use gridforge::internals::logic::chips::{
    self, Aim, Answer, BestFound, HINT_BUDGET, Level, Move, Orientation, Placement, Position, Rung, Solver,
    Tier,
};
use gridforge::internals::logic::rng::{Rng, seeded};
use gridforge::internals::logic::search::{Search, UNLIMITED, finish};
use gridforge::internals::logic::tictactoe::Arena;
use gridforge::internals::logic::tictactoe::tests::rivals::{self, Rival};

/// Loads a level from tests/cases.
fn load_case(name: &str) -> Level {
    Level::from_file(&std::fs::read_to_string(format!("tests/cases/{name}.json")).unwrap()).unwrap()
}

/// Times counting all the tilings of the classic pentomino boards.
pub fn count() {
    for name in ["6x10", "8x8-holed", "3x20"] {
        let level = load_case(&format!("chips/pentomino-{name}"));
        let run = |_| {
            timed(|| finish(async |meter| Solver::new(meter, &level, UNLIMITED).await.count(u128::MAX).await))
        };
        report(&format!("count {name}"), (0..11).map(run).collect());
    }
}

/// Times hints on random positions of every shipped level.
pub fn hint() {
    let mut times = Vec::new();
    for (index, &stage) in (0..).zip(chips::STAGES) {
        let level = chips::stage_level(stage);
        let aim = if level.has_stats() { Aim::BestScore } else { Aim::AnyFilling };
        let mut solution = filling(&level).unwrap();
        for seed in 0..100 {
            let rng = &mut seeded(seed, index);
            solution.shuffle(rng);
            // Half the positions start with part of a real solution.
            let kept = rng.random_range(0..solution.len());
            let mut placed = if seed % 2 == 1 { solution[..kept].to_vec() } else { Vec::new() };
            for _ in 0..rng.random_range(0..2 * solution.len()) {
                placed = after_random_placement(&level, &placed, rng).unwrap_or(placed);
            }
            times.push(timed(|| {
                finish(async |meter| chips::judge(meter, &level, &placed, aim, HINT_BUDGET).await)
            }));
        }
    }
    report("hint", times);
}

/// Aims a random fragment at a random socket. Returns the new placements, or `None` if it does not fit.
fn after_random_placement(level: &Level, placed: &[Placement], rng: &mut Rng) -> Option<Vec<Placement>> {
    let position = Position::new(level, placed).unwrap();
    let socket = level.board.iter().nth(rng.random_range(0..level.board.len())).unwrap();
    let entry = rng.random_range(0..level.stock.len());
    let orientation = Orientation::from_index(rng.random_range(0..8)).unwrap();
    let placement = position.aim(entry, orientation, socket).ok()?;
    position.after(Move::Place(placement)).ok()
}

/// Times generating a puzzle of each tier, without clues and with them.
pub fn generate() {
    for tier in Tier::ALL {
        let run = |seed| timed(|| finish(async |meter| chips::generate(meter, tier, seed).await));
        report(&format!("generate {tier:?}"), (0..300).map(run).collect());
        let run = |seed| {
            timed(|| finish(async |meter| chips::generate_clued(meter, Rung::of_tier(tier), seed).await))
        };
        report(&format!("generate {tier:?} with clues"), (0..300).map(run).collect());
    }
}

/// Times solving boards that are hard for a plain backtracking search.
pub fn hard() {
    for name in ["pentominoes-20x20", "ells-32x32", "domino-clipped-16x16", "hexominoes-15x15-holed"] {
        // The order of the search depends on how the board lies, so all eight orientations are timed.
        let run = |index| {
            let mut level = load_case(&format!("hard/{name}"));
            level.board = Orientation::from_index(index).unwrap().within(level.board.bounds(), level.board);
            timed(|| {
                let answer = finish(async |meter| Solver::new(meter, &level, UNLIMITED).await.solve().await);
                assert_ne!(answer, Answer::Unknown);
            })
        };
        report(&format!("solve {name}"), (0..8).map(run).collect());
    }
}

/// The time to prove the best score, or `None` if ten seconds are not enough.
fn time_to_prove(level: Level) -> Option<f64> {
    let mut search =
        Search::new(async move |meter| chips::optimise(meter, &level, &BestFound::default()).await);
    let mut total = 0.0;
    let mut is_proved = false;
    while !is_proved && total < 10_000.0 {
        total += timed(|| is_proved = search.step().is_some());
    }
    is_proved.then_some(total)
}

/// Times proving the best score of each test case.
pub fn best() {
    let rows = include_str!("../tests/cases/best/scores.tsv").lines().skip(1);
    for name in rows.filter_map(|row| row.split('\t').next()) {
        println!("best {name}: {:.1?} ms", time_to_prove(load_case(&format!("best/{name}"))));
    }
}

/// Plays the Hard opponent against simpler rivals, a hundred games each.
pub fn matches() {
    let pairings: [(&str, Rival, Arena); 3] = [
        ("Classic on 6x6", rivals::classic, Arena::Medium),
        ("Classic on 15x15", rivals::classic, Arena::Large),
        ("a pattern scorer on 15x15", rivals::pattern_scorer, Arena::Large),
    ];
    for (name, rival, arena) in pairings {
        let (mut won, mut drawn, mut lost) = (0, 0, 0);
        for seed in 0..100 {
            match rivals::hard_beats(rival, arena, seed) {
                Some(true) => won += 1,
                Some(false) => lost += 1,
                None => drawn += 1,
            }
        }
        println!("Hard against {name}: {won} won, {drawn} drawn, {lost} lost");
    }
}
