use super::*;
use crate::logic::day::Day;

#[test]
fn counts_fillings_and_scores_agree_with_a_naive_search() {
    let mut fillable = 0;
    for seed in 0..700 {
        let level = random_level(seed);
        let scores = naive::scores(&level, &[]);
        assert_eq!(count(&level), scores.len() as u128, "seed {seed}");
        let best = best(&level);
        assert_eq!(best.as_ref().map(|best| best.score), scores.iter().copied().max(), "seed {seed}");
        assert_eq!(best_by_paths(&level), scores.iter().copied().max(), "seed {seed}");
        assert_eq!(filling(&level).is_some(), !scores.is_empty());
        for placed in filling(&level).into_iter().chain(best.map(|best| best.filling)) {
            assert!(Position::new(&level, &placed).unwrap().is_full());
        }
        fillable += u32::from(!scores.is_empty());
    }
    assert!((200..600).contains(&fillable), "{fillable}");
}

/// The best score by the search for narrow boards alone, which small levels would otherwise never reach.
fn best_by_paths(level: &Level) -> Option<u32> {
    let found = BestFound::default();
    finish(async |meter| {
        let solver = Solver::new(meter, level, UNLIMITED).await;
        let score_search = best::ScoreSearch::new(meter, level, &found, &solver).await;
        if let Some(graph) = solver.graph(UNLIMITED).await {
            best::paths::search(&score_search, solver, &graph).await;
        }
    });
    let best = found.get()?;
    assert!(Position::new(level, &best.filling).unwrap().is_full());
    Some(best.score)
}

#[test]
fn the_two_searches_for_the_best_score_agree() {
    let mut fillable = 0;
    for seed in 0..300 {
        // More sockets and fragments than the naive search can manage, so that the bounds have work to do.
        let rng = &mut seeded(seed, 2);
        let mut level = random_level(seed);
        level.board =
            level.board.union(random_level(seed + 1000).board.shifted(crate::logic::grid::pos(2, 2)));
        level.stock.extend((1..4).flat_map(|other| random_level(seed + 1000 * other).stock));
        level.caps = Stats(level.caps.0.map(|cap| cap.saturating_add(rng.random_range(0..30))));
        let score = best(&level).map(|best| best.score);
        assert_eq!(best_by_paths(&level), score, "seed {seed}");
        fillable += u32::from(score.is_some());
    }
    assert!(fillable > 150, "{fillable}");
}

#[test]
fn narrow_boards_are_proved_with_little_work() {
    let rows = include_str!("../../../../tests/cases/best/scores.tsv").lines();
    let narrow: Vec<_> =
        rows.filter(|row| row.starts_with("narrow")).filter_map(|row| row.split_once('\t')).collect();
    assert!(!narrow.is_empty());
    for (name, score) in narrow {
        let file = std::fs::read_to_string(format!("tests/cases/best/{name}.json")).unwrap();
        let level = Level::from_file(&file).unwrap();
        let found = BestFound::default();
        let work = finish(async |meter| {
            optimise(meter, &level, &found).await;
            meter.spent()
        });
        assert_eq!(found.score(), score.parse().ok(), "{name}");
        assert!(work < 3_000_000, "{name}: {work}");
    }
}

#[test]
fn a_search_that_runs_out_says_that_it_does_not_know() {
    let level = monster();
    assert_eq!(
        finish(async |meter| judge(meter, &level, &[], Aim::AnyFilling, 1_000_000).await),
        Verdict::Unknown
    );
    assert_eq!(
        finish(async |meter| Solver::new(meter, &level, 1_000_000).await.count(u128::MAX).await),
        None
    );
}

#[test]
fn the_largest_board_is_filled() {
    let mut level = Level::new(
        Cells::FIELD.cells().collect(),
        Turns::Rotate,
        vec![Entry::plain(Shape::from_picture("##").unwrap())],
    );
    level.stock[0].count = 1000;
    assert_eq!(filling(&level).unwrap().len(), 512);
}

fn generated(tier: Tier, seed: u32) -> Level {
    finish(async |meter| generate(meter, tier, seed).await)
}

#[test]
fn generated_puzzles_have_one_filling_apart_from_symmetry() {
    for (tier, seeds) in Tier::ALL.into_iter().zip([150, 150, 60, 30]) {
        for seed in 0..seeds {
            let level = generated(tier, seed);
            assert!(level.board.regions().len() == 1 && level.stock_area() == level.board.len());
            // Each filling is an image of the first, so there are as many as it has images in the stock.
            let frame = level.board.bounds();
            let pieces: Vec<Cells> =
                filling(&level).unwrap().iter().map(|&placement| level.cells(placement).collect()).collect();
            let class = |shape: Shape| shape.class(level.turns);
            let image = |turn: Orientation| {
                let on_entry = |entry: usize| {
                    pieces.iter().map(|&piece| turn.within(frame, piece)).find(|&piece| {
                        class(Shape::covering(piece).unwrap()) == class(level.stock[entry].shape)
                    })
                };
                (0..level.stock.len()).map(on_entry).collect::<Option<Vec<Cells>>>()
            };
            let images: std::collections::BTreeSet<_> =
                level.symmetries(Turns::Flip).into_iter().filter_map(image).collect();
            let fillings =
                if tier == Tier::Easy { naive::scores(&level, &[]).len() } else { count(&level) as usize };
            assert_eq!(fillings, images.len(), "{tier:?} {seed}");
        }
    }
}

/// Players on different releases and platforms must get the same daily puzzle.
#[test]
fn seeds_and_days_keep_their_puzzles() {
    let days = [20_000, 20_001, 20_800].map(|day| finish(async |meter| daily_level(meter, Day(day)).await));
    let levels = Tier::ALL.map(|tier| generated(tier, 1)).into_iter().chain(days);
    let codes: Vec<String> = levels.map(|level| level.to_code()).collect();
    assert_eq!(codes, include_str!("../../../../tests/fixtures/generated.txt").lines().collect::<Vec<_>>());
}

#[test]
fn a_board_that_is_cut_up_can_be_filled() {
    for seed in 0..200 {
        let mut level = random_level(seed);
        level.cut_into_fragments(seed);
        assert!(level.stock_area() == level.board.len() && filling(&level).is_some());
    }
}

#[test]
fn an_author_hears_none_one_or_many() {
    let appraisal = |board, shapes| {
        finish(async |meter| appraise(meter, &level(board, Turns::Rotate, shapes), APPRAISAL_BUDGET).await)
    };
    assert_eq!(appraisal("###", &["##"]), Appraisal::NoFilling);
    assert!(matches!(appraisal("###", &["##", "#"]), Appraisal::One(Some(_))));
    assert!(matches!(appraisal("######", &["###", "##", "#"]), Appraisal::Many(Some(_))));
}

fn rectangle(width: i32, height: i32, turns: Turns, shapes: &[Shape], copies: u32) -> Level {
    let stock = shapes.iter().map(|&shape| Entry { count: copies, ..Entry::plain(shape) }).collect();
    Level::new(Bounds::sized(width, height).cells().collect(), turns, stock)
}

/// About two seconds.
fn answer_within_budget(level: &Level) -> Answer<Vec<Placement>> {
    finish(async |meter| Solver::new(meter, level, 80_000_000).await.solve().await)
}

#[test]
fn large_boards_with_plenty_of_fragments_are_filled() {
    let shapes = |pictures: &[&str]| {
        pictures.iter().map(|picture| Shape::from_picture(picture).unwrap()).collect::<Vec<_>>()
    };
    let mut levels = vec![
        rectangle(30, 31, Turns::Flip, &Shape::all(5, Turns::Flip), 80),
        rectangle(25, 13, Turns::Rotate, &Shape::all(5, Turns::Rotate), 50),
        rectangle(24, 24, Turns::Flip, &Shape::all(6, Turns::Flip), 20),
        rectangle(20, 21, Turns::Flip, &Shape::all(5, Turns::Flip), 7),
        rectangle(24, 30, Turns::Rotate, &shapes(&["###/#.."]), 300),
        rectangle(31, 27, Turns::Rotate, &shapes(&["##/#."]), 400),
        rectangle(28, 28, Turns::Rotate, &shapes(&["###/.#."]), 400),
        rectangle(30, 30, Turns::Flip, &shapes(&["###/##."]), 400),
    ];
    for (seed, shape) in (0..).zip(shapes(&["##", "###/#..", "##/#."])) {
        // A board with ragged holes, which is known to have a filling because it is made of fragments.
        let mut level = rectangle(26, 26, Turns::Flip, &[shape], 900);
        let rng = &mut seeded(seed, 0);
        let mut board = Cells::default();
        for _ in 0..4000 {
            let turned = shape.turned(Orientation::from_index(rng.random_range(0..8)).unwrap());
            let at = crate::logic::grid::pos(rng.random_range(0..26), rng.random_range(0..26));
            if turned.spots(level.board.without(board)).contains(at) {
                turned.cells().iter().for_each(|&cell| board.set(cell + at, true));
            }
        }
        level.board = board;
        levels.push(level);
    }
    for (index, level) in levels.iter().enumerate() {
        let Answer::Yes(filling) = answer_within_budget(level) else { panic!("level {index}") };
        assert!(Position::new(level, &filling).unwrap().is_full());
    }
}

#[test]
fn colouring_rules_out_the_boards_that_the_textbooks_say_it_does() {
    let shape = |picture| [Shape::from_picture(picture).unwrap()];
    let mut clipped = rectangle(32, 32, Turns::Rotate, &shape("##"), 600);
    clipped.board = clipped
        .board
        .without(Cells::from_iter([(3, 5), (20, 30)].map(|(x, y)| crate::logic::grid::pos(x, y))));
    let levels = [
        clipped,
        rectangle(30, 30, Turns::Rotate, &shape("####"), 300),
        rectangle(22, 22, Turns::Rotate, &shape("###/.#."), 300),
        rectangle(22, 26, Turns::Flip, &shape("###/#.."), 300),
        rectangle(14, 15, Turns::Flip, &Shape::all(6, Turns::Flip), 1),
        rectangle(28, 27, Turns::Rotate, &shape("######"), 300),
    ];
    for (index, level) in levels.iter().enumerate() {
        assert_eq!(answer_within_budget(level), Answer::No, "{index}");
    }
}

#[test]
fn colouring_never_rules_out_a_board_that_has_a_filling() {
    for seed in 0..1500 {
        let level = random_level(seed);
        let is_ruled_out =
            finish(async |meter| Solver::new(meter, &level, UNLIMITED).await.colours_rule_it_out().await);
        assert!(!is_ruled_out || count(&level) == 0, "seed {seed}");
    }
}
