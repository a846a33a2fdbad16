//! The tests of Chips, and the levels and helpers that they share.

mod campaign;
mod formats;
pub mod naive;
mod placing;
pub mod reasoning;
mod searching;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::logic::grid::Bounds;
use crate::logic::rng::{Rng, seeded};
use crate::logic::search::{UNLIMITED, finish};

pub fn filling(level: &Level) -> Option<Vec<Placement>> {
    match finish(async |meter| Solver::new(meter, level, UNLIMITED).await.solve().await) {
        Answer::Yes(filling) => Some(filling),
        _ => None,
    }
}

pub fn count(level: &Level) -> u128 {
    finish(async |meter| Solver::new(meter, level, UNLIMITED).await.count(u128::MAX).await).unwrap()
}

pub fn best(level: &Level) -> Option<best::Scored> {
    let found = BestFound::default();
    finish(async |meter| optimise(meter, level, &found).await);
    found.get()
}

/// A level from pictures, with one copy of each shape.
fn level(board: &str, turns: Turns, shapes: &[&str]) -> Level {
    let stock = shapes.iter().map(|shape| Entry::plain(Shape::from_picture(shape).unwrap())).collect();
    Level::new(Cells::from_picture(board), turns, stock)
}

/// A small random level. It may have holes, islands, several copies, spare fragments, stats, caps, unusual
/// origins and any turn rule. An odd seed adds clues and colours.
fn random_level(seed: u32) -> Level {
    let rng = &mut seeded(seed, 0);
    let frame = Bounds::sized(rng.random_range(2..=4), rng.random_range(2..=4));
    let board: Cells = frame.cells().filter(|&cell| cell == frame.corner || rng.random_ratio(5, 6)).collect();
    let turns = *Turns::ALL.choose(rng).unwrap();
    let entry = |rng: &mut Rng| {
        let shape = *Shape::all(rng.random_range(1..=4), Turns::Fixed).choose(rng).unwrap();
        let shape = Shape::new(shape.cells(), shape.cells().choose(rng).copied()).unwrap();
        Entry {
            shape,
            count: rng.random_range(1..=2),
            stats: Stats(std::array::from_fn(|_| rng.random_range(0..8))),
            colour: None,
        }
    };
    let stock = (0..rng.random_range(3..=6)).map(|_| entry(rng)).collect();
    let caps = Stats(std::array::from_fn(|_| {
        if rng.random_ratio(1, 4) { Stats::NO_CAP } else { rng.random_range(0..25) }
    }));
    let mut level = Level { caps, ..Level::new(board, turns, stock) };
    if seed % 2 == 1 {
        for entry in &mut level.stock {
            entry.colour = [None, Some(Enamel(0)), Some(Enamel(1))][rng.random_range(0..3)];
        }
        let sockets: Vec<_> = board.iter().collect();
        let clues = (0..rng.random_range(1..=3))
            .filter_map(|_| Clue::numbered(*sockets.choose(rng)?, rng.random_range(0..7)));
        level.clues = clues.filter(|clue| clue.lies_on(board)).collect();
    }
    level
}

/// Up to `most` legal placements, made at random.
fn random_position(level: &Level, most: usize, seed: u32) -> Vec<Placement> {
    let rng = &mut seeded(seed, 1);
    let mut placed = Vec::new();
    for _ in 0..most {
        if let Some(&placement) = naive::placements(level, &placed).choose(rng) {
            placed.push(placement);
        }
    }
    placed
}

/// A level at every size limit, for which no search can find a filling or rule one out.
pub fn monster() -> Level {
    let shapes = Shape::all(7, Turns::Fixed)
        .into_iter()
        .filter(|shape| shape.bounds().width >= 4 && shape.bounds().height >= 3);
    let board: Cells = Cells::FIELD.cells().filter(|cell| cell.x > 1 || cell.y > 0).collect();
    Level {
        name: "W".repeat(200),
        ..Level::new(board, Turns::Flip, shapes.cycle().take(1000).map(Entry::plain).collect())
    }
}
