use super::reasoning::explanation;
use super::*;
use crate::logic::chips::reason::Technique;

/// The levels before the twelve classics.
fn reasoned() -> impl Iterator<Item = (usize, &'static str, Level)> {
    let stages = STAGES.iter().take_while(|stage| stage.chapter != "twelve-classics");
    (1..).zip(stages).map(|(number, &stage)| (number, stage.id, stage_level(stage)))
}

fn is_sound(level: &Level) -> bool {
    let appraisal = finish(async |meter| appraise(meter, level, UNLIMITED).await);
    matches!(appraisal, Appraisal::One(_)) && explanation(level).is_some()
}

#[test]
fn each_level_has_one_filling_needs_no_guess_and_has_no_clue_to_spare() {
    let lessons = ["mug", "cottage", "pebble", "cloud", "acorn"];
    for (number, id, level) in reasoned() {
        assert!(is_sound(&level), "{id}");
        let explanation = explanation(&level).unwrap();
        assert!(explanation.width <= if number <= 20 { 6 } else { 12 }, "{id}");
        assert!(number < 20 || explanation.grade() > Technique::OnlyPlace, "{id}");
        for &clue in level.clues.all().iter().filter(|_| !lessons.contains(&id)) {
            assert!(
                !is_sound(&Level { clues: level.clues.without(|other| other == clue), ..level.clone() }),
                "{id}"
            );
        }
    }
    assert!(reasoned().count() >= 54);
}

#[test]
fn each_move_clue_and_technique_arrives_alone_in_a_level_that_needs_it() {
    let mut met = Vec::new();
    let mut arrivals = Vec::new();
    for (number, id, level) in reasoned() {
        let mut ideas = vec![format!("{:?}", level.turns)];
        ideas.extend(level.clues.all().iter().map(|clue| format!("{:?}", clue.kind())));
        ideas.extend(explanation(&level).unwrap().steps.iter().map(|step| format!("{:?}", step.technique())));
        ideas.extend((level.stock_area() > level.board.len()).then(|| "Spares".into()));
        for idea in ideas {
            if !met.contains(&idea) {
                arrivals.extend((number > 1).then(|| format!("{id} {idea}")));
                met.push(idea);
            }
        }
        let stiffer = Turns::ALL[(level.turns as usize).saturating_sub(1)];
        assert!(level.turns == Turns::Fixed || filling(&Level { turns: stiffer, ..level }).is_none(), "{id}");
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
        assert!(
            stage.chapter != "stats"
                || count(&level) >= 24 && best(&level).is_some_and(|best| best.score > 0)
        );
        assert_eq!(STAGES.iter().filter(|other| other.id == stage.id).count(), 1);
    }
}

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
