//! Tests of the shipped levels, and of the stars and unlocking that go with them.

use super::reasoning::explanation;
use super::*;
use crate::logic::chips::reason::Technique;

/// The levels that are meant to be solved by reasoning, which are all before the twelve classics. Each comes
/// with its number and its id.
fn reasoning_levels() -> impl Iterator<Item = (usize, &'static str, Level)> {
    let stages = STAGES.iter().take_while(|stage| stage.chapter != "twelve-classics");
    (1..).zip(stages).map(|(number, &stage)| (number, stage.id, stage_level(stage)))
}

fn is_solved_by_reasoning(level: &Level) -> bool {
    let appraisal = finish(async |meter| appraise(meter, level, UNLIMITED).await);
    matches!(appraisal, Appraisal::One(_)) && explanation(level).is_some()
}

#[test]
fn each_level_has_one_filling_needs_no_guess_and_has_no_clue_to_spare() {
    // Each of these levels introduces an idea, and may have a clue to spare.
    let lessons = ["mug", "cottage", "pebble", "cloud", "acorn"];
    for (number, id, level) in reasoning_levels() {
        assert!(is_solved_by_reasoning(&level), "{id}");
        let explanation = explanation(&level).unwrap();
        let widest = if number <= 20 { 6 } else { 12 };
        assert!(explanation.width <= widest, "{id}");
        assert!(number < 20 || explanation.grade() > Technique::OnlyPlace, "{id}");
        if lessons.contains(&id) {
            continue;
        }
        for &clue in level.clues.all() {
            let without_clue = Level { clues: level.clues.without(|other| other == clue), ..level.clone() };
            assert!(!is_solved_by_reasoning(&without_clue), "{id}");
        }
    }
    assert!(reasoning_levels().count() >= 54);
}

#[test]
fn each_move_clue_and_technique_arrives_alone_in_a_level_that_needs_it() {
    let mut met = Vec::new();
    let mut arrivals = Vec::new();
    for (number, id, level) in reasoning_levels() {
        let mut ideas = vec![format!("{:?}", level.turns)];
        ideas.extend(level.clues.all().iter().map(|clue| format!("{:?}", clue.kind())));
        ideas.extend(explanation(&level).unwrap().steps.iter().map(|step| format!("{:?}", step.technique())));
        if level.stock_area() > level.board.len() {
            ideas.push("Spares".into());
        }
        for idea in ideas {
            if !met.contains(&idea) {
                if number > 1 {
                    arrivals.push(format!("{id} {idea}"));
                }
                met.push(idea);
            }
        }
        // A level that allows turning or flipping must need it.
        let stricter = match level.turns {
            Turns::Fixed => continue,
            Turns::Rotate => Turns::Fixed,
            Turns::Flip => Turns::Rotate,
        };
        assert!(filling(&Level { turns: stricter, ..level }).is_none(), "{id}");
    }
    let expected = "tent OnlyPlace, boot Rotate, sock Pocket, flag Flip, mug Wall, bowl Together, \
        cottage Bond, shield Reserved, pebble Pin, mitten Stranded, cloud Tint, padlock Crowded, \
        acorn Spares";
    assert_eq!(arrivals.join(", "), expected);
}

#[test]
fn the_classics_and_the_stats_levels_can_be_filled_and_no_id_repeats() {
    for &stage in STAGES {
        let level = stage_level(stage);
        assert!(filling(&level).is_some(), "{}", stage.id);
        if stage.chapter == STATS_CHAPTER {
            assert!(count(&level) >= 24, "{}", stage.id);
            assert!(best(&level).is_some_and(|best| best.score > 0), "{}", stage.id);
        }
        assert_eq!(STAGES.iter().filter(|other| other.id == stage.id).count(), 1);
    }
}

/// Starts `puzzle` afresh, solves it as if `hints` had been taken, and returns the stars for that game.
fn solve(progress: &mut Progress, puzzle: Puzzle, hints: u32) -> Option<u32> {
    let level = stage_level(STAGES[0]);
    progress.close(puzzle);
    progress.open(puzzle, level.clone());
    progress.games.last_mut().unwrap().1.hints = hints;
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
fn a_game_under_way_keeps_its_level_when_a_release_changes_it() {
    let puzzle = Puzzle::Campaign(STAGES[0]);
    let old_level = stage_level(STAGES[1]);
    let mut progress = Progress::default();
    progress.open(puzzle, old_level.clone());
    assert_eq!(progress.level_of(puzzle), Some(stage_level(STAGES[0])));
    progress.play(puzzle, Command::Play(Move::Place(filling(&old_level).unwrap()[0]))).unwrap();
    assert_eq!(progress.level_of(puzzle), Some(old_level));
}
