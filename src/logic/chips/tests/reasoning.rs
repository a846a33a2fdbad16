//! Tests of the reasoner and of what is built on it: hints, puzzles with clues, and mending a level.

use super::*;
use crate::logic::chips::reason::{self, Explanation, Flaw, Technique};
use crate::logic::day::Day;
use crate::logic::grid::pos;

fn verdict(level: &Level, placed: &[Placement], aim: Aim) -> Verdict {
    finish(async |meter| judge(meter, level, placed, aim, HINT_BUDGET).await)
}

pub fn explanation(level: &Level) -> Option<Explanation> {
    match finish(async |meter| reason::explain(meter, level, UNLIMITED).await) {
        Answer::Yes(explanation) => Some(explanation),
        _ => None,
    }
}

#[test]
fn fillings_and_widths_match_an_independent_judge() {
    for row in include_str!("../../../../tests/cases/clues/answers.tsv").lines().skip(1) {
        let [name, fillings, width] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let path = format!("{}/tests/cases/clues/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let level = Level::from_file(&std::fs::read_to_string(path).unwrap()).unwrap();
        assert_eq!(count(&level).to_string(), fillings, "{name}");
        assert_eq!(
            explanation(&level).map_or("guess".into(), |found| found.width.to_string()),
            width,
            "{name}"
        );
    }
}

#[test]
fn every_step_is_sound_and_every_option_that_it_rejects_has_no_filling() {
    let mut seen = std::collections::BTreeSet::new();
    let small = (0..600).map(random_level);
    for level in small.chain(STAGES[..40].iter().map(|&stage| stage_level(stage))) {
        let Some(Explanation { steps, .. }) = explanation(&level) else { continue };
        let mut placed = Vec::new();
        for step in steps {
            for &(wrong, _) in &step.rejected {
                let after = Position::new(&level, &[&placed[..], &[wrong]].concat()).unwrap().remainder();
                assert_eq!(count(&after), 0);
            }
            seen.insert(step.technique());
            placed.push(step.placement);
        }
        assert!(Position::new(&level, &placed).unwrap().is_full());
    }
    // Every technique has come up.
    assert_eq!(seen.len(), 7);
}

#[test]
fn hints_tell_the_truth_about_any_position() {
    let mut dead_ends = 0;
    for (seed, aim) in (0..500).flat_map(|seed| [(seed, Aim::AnyFilling), (seed, Aim::BestScore)]) {
        let level = random_level(seed);
        let placed = random_position(&level, 3, seed);
        let goal = match aim {
            Aim::AnyFilling => 0,
            Aim::BestScore => naive::scores(&level, &[]).into_iter().max().unwrap_or(0),
        };
        let is_on_course =
            |placed: &[Placement]| naive::scores(&level, placed).iter().any(|&score| score >= goal);
        let is_good = |next| {
            naive::placements(&level, &placed).contains(&next)
                && is_on_course(&[&placed[..], &[next]].concat())
        };
        match verdict(&level, &placed, aim) {
            Verdict::Reasoned(step) => assert!(is_good(step.placement), "seed {seed}"),
            Verdict::Found(next) => assert!(is_good(next), "seed {seed}"),
            Verdict::DeadEnd(Mistake { wrong, .. }) => {
                let kept: Vec<_> =
                    placed.iter().copied().filter(|placement| !wrong.contains(placement)).collect();
                assert!(is_on_course(&kept) && !is_on_course(&placed), "seed {seed}");
                assert!(
                    wrong.iter().all(|&wrong| !is_on_course(&[&kept[..], &[wrong]].concat())),
                    "seed {seed}"
                );
                dead_ends += 1;
            }
            Verdict::Impossible => assert!(!is_on_course(&[])),
            Verdict::Full => assert!(Position::new(&level, &placed).unwrap().is_full()),
            Verdict::Unknown => panic!("seed {seed}"),
        }
    }
    assert!(dead_ends > 80, "{dead_ends}");
}

#[test]
fn a_walled_off_socket_is_the_reason() {
    let level = level("###/###/###", Turns::Rotate, &[".#/#@", "##/#.", "###"]);
    let wall = Placement { entry: 0, orientation: Orientation::default(), at: pos(1, 1) };
    let why = Why::Flawed { forced: Vec::new(), flaw: Flaw::Pocket(Cells::from_iter([pos(0, 0)])) };
    assert_eq!(
        verdict(&level, &[wall], Aim::AnyFilling),
        Verdict::DeadEnd(Mistake { wrong: vec![wall], why })
    );
}

#[test]
fn one_early_mistake_among_right_placements_is_the_only_one_marked() {
    let mut tried = 0;
    for &stage in &STAGES[44..54] {
        let level = stage_level(stage);
        let right = filling(&level).unwrap();
        let (kept, others) = right.split_at(4);
        let is_wrong = |&&placement: &&Placement| {
            let cells: Cells = level.cells(placement).collect();
            others.iter().all(|&other| {
                other.entry != placement.entry || level.cells(other).collect::<Cells>() != cells
            })
        };
        for &wrong in naive::placements(&level, kept).iter().filter(is_wrong).take(3) {
            let Verdict::DeadEnd(mistake) = verdict(&level, &[&[wrong], kept].concat(), Aim::AnyFilling)
            else {
                panic!()
            };
            assert!(mistake.wrong == [wrong] && mistake.why != Why::NoFilling, "{}", stage.id);
            tried += 1;
        }
    }
    assert!(tried > 15, "{tried}");
}

#[test]
fn generated_puzzles_with_clues_have_one_filling_and_take_the_technique_of_their_tier() {
    for tier in Tier::ALL {
        for seed in 0..12 {
            let level = finish(async |meter| generate_clued(meter, Rung::of_tier(tier), seed).await);
            let explanation = explanation(&level).unwrap();
            assert!(!level.clues.is_empty(), "{tier:?} {seed}");
            assert_eq!(count(&level), 1, "{tier:?} {seed}");
            assert!(explanation.width <= 12, "{tier:?} {seed}");
            assert_eq!(Tier::of_steps(&explanation.steps), tier, "seed {seed}");
            assert!(explanation.grade() >= Technique::Pocket, "{tier:?} {seed}");
        }
    }
}

/// Players on different releases and platforms must get the same daily puzzle.
#[test]
fn the_daily_gets_clues_on_a_monday_and_climbs_to_sunday() {
    let daily = |day| finish(async |meter| daily_level(meter, Day(day)).await);
    assert!(Day(20_822).date() == (2027, 1, 4) && daily(20_821).clues.is_empty());
    let week: Vec<Level> = (20_822..20_829).map(daily).collect();
    let tiers: Vec<Tier> =
        week.iter().map(|level| Tier::of_steps(&explanation(level).unwrap().steps)).collect();
    assert_eq!(
        tiers,
        [Tier::Easy, Tier::Easy, Tier::Medium, Tier::Medium, Tier::Hard, Tier::Hard, Tier::Expert]
    );
    let codes: Vec<String> = week.iter().map(Level::to_code).collect();
    assert_eq!(
        codes,
        include_str!("../../../../tests/fixtures/generated-clued.txt").lines().collect::<Vec<_>>()
    );
}

#[test]
fn mending_keeps_the_authors_clues_and_leaves_no_guess() {
    let mut mended = 0;
    for seed in 0..120 {
        let mut level = random_level(seed);
        // A level that is cut from its board has a filling, so mending it has to succeed.
        let is_cut_from_board = seed % 4 == 0;
        if is_cut_from_board {
            level.board = Bounds::sized(6, 5).cells().collect();
            level.cut_into_fragments(seed);
        }
        let clues = finish(async |meter| mend(meter, &level, seed).await);
        let Some(clues) = clues else {
            assert!(!is_cut_from_board, "seed {seed}");
            continue;
        };
        assert!(level.clues.all().iter().all(|&clue| clues.contains(clue)));
        let level = Level { clues, ..level };
        assert!(explanation(&level).is_some(), "seed {seed}");
        if is_cut_from_board {
            assert_eq!(count(&level), 1, "seed {seed}");
        }
        mended += 1;
    }
    assert!(mended > 50, "{mended}");
}

#[test]
fn a_score_that_cannot_be_passed_is_that_of_the_fragments_which_the_hint_names() {
    let mut short_alone = 0;
    let mut short_together = 0;
    for seed in 0..1500 {
        let level = random_level(seed);
        let placed = random_position(&level, 3, seed);
        let best_with = |kept: &[Placement]| naive::scores(&level, kept).into_iter().max();
        match verdict(&level, &placed, Aim::BestScore) {
            Verdict::DeadEnd(Mistake { wrong, why: Why::ShortOfBest(score) }) => {
                assert!(best_with(&wrong) == Some(score) && Some(score) < best_with(&[]), "{seed}");
                short_alone += 1;
            }
            Verdict::DeadEnd(Mistake { wrong, why: Why::ShortTogether(score) }) => {
                assert!(best_with(&placed) == Some(score) && best_with(&wrong) == best_with(&[]), "{seed}");
                short_together += 1;
            }
            _ => {}
        }
    }
    assert!(short_alone > 0 && short_together > 0, "{short_alone} and {short_together}");
}
