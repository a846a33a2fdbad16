//! Tests of the engine against the plain rules, a brute-force search and known wins.

use std::array::from_fn;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;
use crate::logic::grid::Grid;
use crate::logic::rng::Rng;
use crate::logic::search::{Search, UNLIMITED};
use crate::logic::tictactoe::engine::Engine;
use crate::logic::tictactoe::engine::cells::cell_at;
use crate::logic::tictactoe::engine::network::features::{
    FEATURES, Features, LINE_WEIGHTS, Multipliers, Totals,
};
use crate::logic::tictactoe::engine::network::weights::{Weights, rows};
use crate::logic::tictactoe::engine::shape::Shape;
use crate::logic::tictactoe::engine::threat::Threat;
use crate::logic::tictactoe::notation::{SYMMETRIES, turned};

fn small_engine(rules: Rules) -> Engine {
    Engine::with(rules, Weights::TRAINED, 14).unwrap()
}

/// A board of up to `stones` random moves, none of which wins.
fn random_board(rules: Rules, stones: usize, rng: &mut Rng) -> Board {
    let mut board = Board::new(rules);
    for _ in 0..stones {
        let quiet = board.legal_moves().filter(|&cell| board.line_through(cell, board.to_move()).is_none());
        let Some(cell) = quiet.choose(rng) else { break };
        board = board.after(cell).unwrap();
    }
    board
}

/// The result for the side to move, by brute force: 1 for a win, 0 for a draw and -1 for a loss.
fn value(board: &Board) -> i32 {
    match board.outcome() {
        Some(Outcome::Won(..)) => return -1,
        Some(Outcome::Drawn) => return 0,
        None => {}
    }
    if !board.winning_cells(board.to_move()).is_empty() {
        return 1;
    }
    let blocks = board.winning_cells(board.to_move().other());
    let moves = if blocks.is_empty() { board.legal_moves().collect() } else { blocks };
    let mut best = -1;
    for cell in moves {
        best = best.max(-value(&board.clone().after(cell).unwrap()));
        if best == 1 {
            break;
        }
    }
    best
}

/// The five or four that a move on `cell` makes along `step`, worked out from the rules alone.
fn five_or_four(board: &Board, cell: Pos, step: Pos) -> Option<Shape> {
    let mark = board.to_move();
    if board.wins_along(cell, step, mark).is_some() {
        return Some(Shape::Five);
    }
    let after = board.clone().after(cell).unwrap();
    let line = board.rules().line;
    let mut winning_cells = 0;
    for distance in 1 - line..line {
        let next = cell + step.times(distance);
        if next != cell
            && board.is_legal(next)
            && let Some([first, last]) = after.wins_along(next, step, mark)
            && (first..=last).contains(&cell)
        {
            winning_cells += 1;
        }
    }
    match winning_cells {
        0 => None,
        1 => Some(Shape::Four),
        _ => Some(Shape::OpenFour),
    }
}

#[test]
fn the_weights_are_whole_and_those_of_lines_fit_their_bytes() {
    assert_eq!(Weights::TRAINED.0.len(), rows::COUNT * FEATURES);
    let mut of_lines = (rows::LINES..rows::TO_HIDDEN).flat_map(|row| Weights::TRAINED.row(row));
    assert!(of_lines.all(|weight| LINE_WEIGHTS.contains(&weight)));
}

#[test]
fn packed_features_add_up_as_plain_numbers_do() {
    for seed in 0..200 {
        let rng = &mut seeded(seed, 0);
        // Every fourth case has the highest weights or the lowest, where a byte is nearest to overflowing.
        let range = [LINE_WEIGHTS, LINE_WEIGHTS, 14..=15, -16..=-15][seed as usize % 4].clone();
        let lines: [[i16; FEATURES]; 8] = from_fn(|_| from_fn(|_| rng.random_range(range.clone())));
        let plain: [i16; FEATURES] =
            from_fn(|feature| lines.iter().map(|line| line[feature]).sum::<i16>().max(0));
        let packed = lines.map(Features::of_line).into_iter().reduce(Features::plus).unwrap().rectified(true);
        let mut totals = Totals::default();
        for _ in 0..400 {
            totals.replace(Features::default(), packed);
        }
        assert_eq!(from_fn(|feature| totals.get(feature)), plain.map(|feature| 400 * feature as u16));
        let weights: [i16; FEATURES] = from_fn(|_| rng.random_range(-16..=16));
        let dot: i32 = plain.iter().zip(weights).map(|(&feature, weight)| i32::from(feature * weight)).sum();
        assert!((packed.dot(&Multipliers::new(weights)) - dot).abs() <= 1, "{seed}");
    }
}

#[test]
fn the_network_judges_a_position_and_its_mirror_images_alike() {
    let mut engine = small_engine(Rules::FIVE);
    let values = (0..SYMMETRIES).map(|symmetry| {
        let moves = turned(&moves_of("h8i9g9i7c3i8g8"), 15, symmetry);
        engine.position.set_up(&Board::from_moves(Rules::FIVE, &moves).unwrap());
        engine.position.estimate()
    });
    let values: Vec<Score> = values.collect();
    assert!(values.iter().all(|&value| value == values[0]) && values[0] != Score(0), "{values:?}");
}

#[test]
fn fives_and_fours_in_the_tables_agree_with_the_rules() {
    let exact = Rules { is_exact: true, ..Rules::new(9, 5) };
    for rules in [Rules::new(6, 4), Rules::new(9, 5), exact, Rules::new(20, 5), Rules::new(8, 6)] {
        let mut engine = small_engine(rules);
        for seed in 0..6 {
            let board = random_board(rules, (rules.size * rules.size) as usize * 3 / 5, &mut seeded(seed, 0));
            engine.position.set_up(&board);
            let mark = board.to_move();
            for cell in board.legal_moves() {
                let shapes = engine.position.lines.shapes(cell_at(cell), mark as usize);
                for (shape, step) in shapes.into_iter().zip(board::DIRECTIONS) {
                    let found = if shape >= Shape::Four { Some(shape) } else { None };
                    assert_eq!(found, five_or_four(&board, cell, step), "{rules:?} {seed} {cell:?}");
                }
            }
        }
    }
}

#[test]
fn a_position_is_the_same_however_it_was_reached() {
    for rules in [Rules::FIVE, Rules { is_exact: true, ..Rules::FIVE }, Rules::new(6, 4)] {
        let mut used = small_engine(rules);
        for seed in 0..6 {
            let board = random_board(rules, (rules.size * rules.size) as usize / 3, &mut seeded(seed, 0));
            finish(async |meter| used.think(meter, &board, 20_000).await);
            let mut fresh = small_engine(rules);
            fresh.position.set_up(&board);
            let [used, fresh] = [&mut used, &mut fresh].map(|Engine { position, .. }| {
                let policy = position.policy();
                let mut cells = Vec::new();
                for cell in position.lines.empty_cells() {
                    let threats = [0, 1].map(|side| position.threat(cell, side));
                    assert_eq!(threats, [0, 1].map(|side| Threat::of(position.lines.shapes(cell, side))));
                    cells.push((threats, position.move_score(&policy, cell)));
                }
                (
                    position.hash(),
                    position.estimate(),
                    *position.strong_cells(0),
                    *position.strong_cells(1),
                    cells,
                )
            });
            assert!(used == fresh, "{rules:?} {seed}");
        }
    }
}

#[test]
fn what_is_proved_is_what_trying_everything_gives() {
    let exact = Rules { is_exact: true, ..Rules::new(7, 5) };
    let mut proved_wins = 0;
    let mut proved_losses = 0;
    for rules in [Rules::new(4, 3), Rules::new(5, 4), Rules::new(6, 4), Rules::new(7, 5), exact] {
        // One engine plays every board, so that a wrong entry in its tables would show.
        let mut engine = small_engine(rules);
        for seed in 0..150 {
            let board = random_board(
                rules,
                (rules.size * rules.size) as usize - 7 - seed as usize % 2,
                &mut seeded(seed, 1),
            );
            let Some(choice) = finish(async |meter| engine.think(meter, &board, 30_000).await) else {
                continue;
            };
            if choice.score.is_proved() {
                assert_eq!(choice.score.0.signum(), value(&board), "{rules:?} {seed}");
                assert_eq!(value(&board.after(choice.cell).unwrap()), -choice.score.0.signum());
                if choice.score.is_win() {
                    proved_wins += 1;
                } else {
                    proved_losses += 1;
                }
            }
        }
    }
    assert!(proved_wins > 30 && proved_losses > 30, "{proved_wins} wins, {proved_losses} losses");
}

#[test]
fn known_wins_are_proved_with_a_line_and_never_claimed_for_the_loser() {
    for case in include_str!("../../../../tests/cases/five/wins.tsv").lines().skip(1).take(9) {
        let [rows, winner, _] = case.split('\t').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let mark =
            |at: Pos| "XO".find(char::from(rows.as_bytes()[(16 * at.y + at.x) as usize])).map(Mark::after);
        let board = Board::from_marks(Grid::from_fn(15, 15, mark), Rules::FIVE).unwrap();
        let mut engine = Engine::new(Rules::FIVE).unwrap();
        let choice = finish(async |meter| engine.think(meter, &board, 4_000_000).await).unwrap();
        let line = finish(async |meter| engine.principal_variation(meter, &board, choice).await);
        let end = line.iter().try_fold(board.clone(), |board, &cell| board.after(cell)).unwrap();
        assert!(
            choice.score.is_win()
                && matches!(end.outcome(), Some(Outcome::Won(mark, _)) if mark == board.to_move())
        );

        let (x, y) = winner.split_once(',').unwrap();
        let after = board.after(pos(x.parse().unwrap(), y.parse().unwrap())).unwrap();
        assert!(!finish(async |meter| engine.think(meter, &after, 200_000).await).unwrap().score.is_win());
    }
}

#[test]
fn a_second_search_of_a_position_reuses_the_tables() {
    let problem = Problem::numbered(COURSE - 2).unwrap();
    let mut engine = Engine::new(Rules::FIVE).unwrap();
    let mut work_of_search = || {
        finish(async |meter| {
            engine.think(meter, &problem.board(), UNLIMITED).await.unwrap();
            meter.spent()
        })
    };
    let first = work_of_search();
    let second = work_of_search();
    assert!(5 * second < first, "{first} then {second}");
}

#[test]
fn a_search_that_is_cut_short_still_answers() {
    let board = board_of("h8i9");
    let mut search =
        Search::new(async move |meter| small_engine(Rules::FIVE).think(meter, &board, UNLIMITED).await);
    assert_eq!(search.step(), None);
    search.cut_short();
    assert!(board_of("h8i9").is_legal(search.step().flatten().unwrap().cell));
}
