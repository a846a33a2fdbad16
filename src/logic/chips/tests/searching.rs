use super::*;
use crate::logic::day::Day;
use crate::logic::grid::pos;

fn verdict(level: &Level, placed: &[Placement]) -> Verdict {
    finish(async |meter| judge(meter, level, placed, HINT_BUDGET).await)
}

#[test]
fn counts_fillings_and_scores_agree_with_a_naive_search() {
    let mut fillable = 0;
    for seed in 0..700 {
        let level = random_level(seed);
        let scores = naive::scores(&level, &[]);
        assert_eq!(count(&level), scores.len() as u128, "seed {seed}");
        let best = best(&level);
        assert_eq!(best.as_ref().map(|best| best.score), scores.iter().copied().max(), "seed {seed}");
        assert_eq!(filling(&level).is_some(), !scores.is_empty());
        for placed in filling(&level).into_iter().chain(best.map(|best| best.filling)) {
            assert!(Position::new(&level, &placed).unwrap().is_full());
        }
        fillable += u32::from(!scores.is_empty());
    }
    assert!((200..600).contains(&fillable), "{fillable}");
}

#[test]
fn hints_tell_the_truth_about_any_position() {
    let mut dead_ends = 0;
    for seed in 0..500 {
        let level = random_level(seed);
        let placed = random_position(&level, 3, seed);
        let can_finish = |placed: &[Placement]| !naive::scores(&level, placed).is_empty();
        match verdict(&level, &placed) {
            Verdict::Finishable(next) => {
                assert!(
                    naive::placements(&level, &placed).contains(&next)
                        && can_finish(&[&placed[..], &[next]].concat())
                );
            }
            Verdict::DeadEnd { pocket, take_back } => {
                let kept = placed.len() - take_back.unwrap();
                assert!(can_finish(&placed[..kept]) && !can_finish(&placed[..=kept]), "seed {seed}");
                let free = Position::new(&level, &placed).unwrap().free();
                assert!(pocket.is_none_or(|pocket| !pocket.is_empty() && pocket.without(free).is_empty()));
                dead_ends += 1;
            }
            Verdict::Impossible => assert!(!can_finish(&[])),
            Verdict::Full => assert!(Position::new(&level, &placed).unwrap().is_full()),
            Verdict::Unknown => panic!("seed {seed}"),
        }
    }
    assert!(dead_ends > 40, "{dead_ends}");
}

#[test]
fn a_walled_off_socket_is_the_reason() {
    let level = level("###/###/###", Turns::Rotate, &[".#/#@", "##/#.", "###"]);
    let wall = Placement { entry: 0, orientation: Orientation::default(), at: pos(1, 1) };
    assert_eq!(
        verdict(&level, &[wall]),
        Verdict::DeadEnd { pocket: Some([pos(0, 0)].into_iter().collect()), take_back: Some(1) }
    );
}

#[test]
fn a_search_that_runs_out_says_that_it_does_not_know() {
    let level = monster();
    assert_eq!(finish(async |meter| judge(meter, &level, &[], 1_000_000).await), Verdict::Unknown);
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
                Turns::Flip.symmetries(level.board).into_iter().filter_map(image).collect();
            let fillings =
                if tier == Tier::Easy { naive::scores(&level, &[]).len() } else { count(&level) as usize };
            assert_eq!(fillings, images.len(), "{tier:?} {seed}");
        }
    }
}

/// Players on different releases and platforms must get the same daily puzzle.
#[test]
fn seeds_and_days_keep_their_puzzles() {
    let days = [20_000, 20_001, 20_800].map(|day| Tier::daily(Day(day)));
    let codes: Vec<String> = Tier::ALL
        .map(|tier| (tier, 1))
        .into_iter()
        .chain(days)
        .map(|(tier, seed)| generated(tier, seed).to_code())
        .collect();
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
