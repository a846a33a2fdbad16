use super::*;
use crate::logic::day::Day;

#[test]
fn the_campaign_can_be_filled_and_climbs() {
    let difficulty = |&stage| match finish(async |meter| {
        Solver::new(meter, &stage_level(stage), UNLIMITED).await.difficulty().await
    }) {
        Answer::Yes(difficulty) => difficulty,
        _ => panic!("{stage:?} cannot be filled"),
    };
    let difficulties: Vec<u32> = tracks()[0].iter().map(difficulty).collect();
    assert!(difficulties.len() >= 60 && difficulties.is_sorted(), "{difficulties:?}");
    assert_eq!(stage_level(STAGES[0]).board, Bounds::sized(3, 3).cells().collect());
}

#[test]
fn each_chapter_needs_its_idea() {
    for &stage in STAGES {
        let level = stage_level(stage);
        let needs_it = match stage.chapter {
            "first-fits" => level.turns == Turns::Fixed,
            "turning" => filling(&Level { turns: Turns::Fixed, ..level }).is_none(),
            "mirroring" => filling(&Level { turns: Turns::Rotate, ..level }).is_none(),
            "spares" => level.stock_area() > level.board.len(),
            "stats" => count(&level) >= 24 && best(&level).is_some_and(|best| best.score > 0),
            _ => filling(&level).is_some(),
        };
        assert!(needs_it, "{}", stage.id);
        assert_eq!(STAGES.iter().filter(|other| other.id == stage.id).count(), 1);
    }
}

fn solve(progress: &mut Progress, puzzle: Puzzle, hints: u32) -> Option<u32> {
    let level = stage_level(STAGES[0]);
    progress.close(puzzle);
    progress.open(puzzle, level.clone());
    (0..hints).for_each(|_| progress.count_hint(puzzle).unwrap());
    progress.play(puzzle, Command::Arrange(filling(&level).unwrap())).unwrap();
    progress.game(puzzle).map(|game| game.stars(None))
}

#[test]
fn stars_follow_hints_and_never_fall_and_three_levels_stay_open() {
    let mut progress = Progress::default();
    assert_eq!(
        [4, 0, 3].map(|hints| solve(&mut progress, Puzzle::Campaign(STAGES[1]), hints)),
        [Some(1), Some(3), Some(2)]
    );
    assert_eq!(progress.stars.of(STAGES[1]), 3);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| progress.stars.is_open(STAGES, STAGES[index])),
        [true, true, true, true, false]
    );
}

#[test]
fn a_streak_counts_days_in_a_row_once_each() {
    let mut progress = Progress::default();
    [10, 12, 13, 13, 14, 11].into_iter().for_each(|day| _ = solve(&mut progress, Puzzle::Daily(Day(day)), 0));
    assert_eq!([14, 15, 16].map(|day| progress.daily.streak(Day(day))), [5, 5, 0]);
    assert_eq!(progress.daily.solved, 5);
}

#[test]
fn a_game_under_way_keeps_its_level_when_a_release_changes_it() {
    let puzzle = Puzzle::Campaign(STAGES[0]);
    let old_level = stage_level(STAGES[1]);
    let mut progress = Progress::default();
    progress.open(puzzle, old_level.clone());
    assert_eq!(progress.level_of(puzzle), Some(stage_level(STAGES[0])));
    progress.play(puzzle, Command::Play(Move::Place(filling(&old_level).unwrap()[0]))).unwrap();
    assert_eq!(progress.level_of(puzzle), Some(old_level));
}
