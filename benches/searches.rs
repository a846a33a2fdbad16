//! The solver, the generator, the optimiser and the opponent.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::{report, timed};
use gridforge::internals::app::tests::chips::hoarder;
use gridforge::internals::logic::chips::tests::filling;
use gridforge::internals::logic::chips::{
    self, Aim, Answer, BestFound, HINT_BUDGET, Level, Move, Orientation, Position, Rung, Solver, Tier,
};
use gridforge::internals::logic::rng::seeded;
use gridforge::internals::logic::search::{Search, UNLIMITED, finish};
use gridforge::internals::logic::tictactoe::Arena;
use gridforge::internals::logic::tictactoe::tests::rivals::{self, Rival};
use gridforge::internals::logic::workshop::Blueprint;

fn case(name: &str) -> Level {
    Level::from_file(&std::fs::read_to_string(format!("tests/cases/{name}.json")).unwrap()).unwrap()
}

pub fn count() {
    for name in ["6x10", "8x8-holed", "3x20"] {
        let level = case(&format!("chips/pentomino-{name}"));
        let run = |_| {
            timed(|| finish(async |meter| Solver::new(meter, &level, UNLIMITED).await.count(u128::MAX).await))
        };
        report(&format!("count {name}"), (0..11).map(run).collect());
    }
}

/// Half the positions start with part of a real filling. All then take random placements.
pub fn hint() {
    let mut times = Vec::new();
    for (index, &stage) in (0..).zip(chips::STAGES) {
        let level = chips::stage_level(stage);
        let aim = if level.has_stats() { Aim::BestScore } else { Aim::AnyFilling };
        let mut solution = filling(&level).unwrap();
        for seed in 0..100 {
            let rng = &mut seeded(seed, index);
            solution.shuffle(rng);
            let mut placed = solution[..seed as usize % 2 * rng.random_range(0..solution.len())].to_vec();
            for _ in 0..rng.random_range(0..2 * solution.len()) {
                let position = Position::new(&level, &placed).unwrap();
                let socket = level.board.iter().nth(rng.random_range(0..level.board.len())).unwrap();
                let aimed = position.aim(
                    rng.random_range(0..level.stock.len()),
                    Orientation::from_index(rng.random_range(0..8)).unwrap(),
                    socket,
                );
                placed = aimed.and_then(|placement| position.after(Move::Place(placement))).unwrap_or(placed);
            }
            times.push(timed(|| {
                finish(async |meter| chips::judge(meter, &level, &placed, aim, HINT_BUDGET).await)
            }));
        }
    }
    report("hint", times);
}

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

pub fn hard() {
    for name in ["pentominoes-20x20", "ells-32x32", "domino-clipped-16x16", "hexominoes-15x15-holed"] {
        // Each way round that the board can lie.
        let run = |index| {
            let mut level = case(&format!("hard/{name}"));
            level.board = Orientation::from_index(index).unwrap().within(level.board.bounds(), level.board);
            timed(|| {
                assert_ne!(
                    finish(async |meter| Solver::new(meter, &level, UNLIMITED).await.solve().await),
                    Answer::Unknown
                )
            })
        };
        report(&format!("solve {name}"), (0..8).map(run).collect());
    }
}

/// The time to prove the best score, or `None` if ten seconds are not enough.
fn prove(level: Level) -> Option<f64> {
    let mut search =
        Search::new(async move |meter| chips::optimise(meter, &level, &BestFound::default()).await);
    let mut total = 0.0;
    let mut is_proved = false;
    while !is_proved && total < 10_000.0 {
        total += timed(|| is_proved = search.step().is_some());
    }
    is_proved.then_some(total)
}

pub fn best() {
    let rows = include_str!("../tests/cases/best/scores.tsv").lines().skip(1);
    for name in rows.filter_map(|row| row.split('\t').next()) {
        println!("best {name}: {:.1?} ms", prove(case(&format!("best/{name}"))));
    }
    for count in [20, 40, 100, 200, 500, 1000] {
        let workshop = hoarder(count).profile.workshop;
        let mut times = Vec::new();
        for (blueprint, percent) in
            Blueprint::all().flat_map(|blueprint| [70, 100, 130].map(|percent| (blueprint, percent)))
        {
            let caps = chips::Stats(blueprint.caps().0.map(|cap| cap * percent / 100));
            times.extend(prove(Level { caps, ..workshop.level(blueprint) }));
        }
        report(&format!("best, {count} fragments, those proved of 24 boards and caps"), times);
    }
}

pub fn matches() {
    let pairings: [(&str, Rival, Arena); 3] = [
        ("Classic on 6x6", rivals::classic, Arena::Medium),
        ("Classic on 15x15", rivals::classic, Arena::Large),
        ("a pattern scorer on 15x15", rivals::pattern_scorer, Arena::Large),
    ];
    for (name, rival, arena) in pairings {
        let results: Vec<Option<bool>> =
            (0..100).map(|seed| rivals::hard_beats(rival, arena, seed)).collect();
        let [won, drawn, lost] = [Some(true), None, Some(false)]
            .map(|wanted| results.iter().filter(|&&result| result == wanted).count());
        println!("Hard against {name}: {won} won, {drawn} drawn, {lost} lost");
    }
}
