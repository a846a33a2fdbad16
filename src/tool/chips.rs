//! The `chips` commands.

use std::ffi::OsStr;

use super::input::{label, read_level};
use super::running::Runner;
use super::{Arguments, Exit, Finished, complain, not_known, say};
use crate::logic::chips::{self, Answer, Appraisal, BestFound, Cells, Level, Placement, Rung, Solver, Tier};
use crate::logic::grid::Grid;
use crate::logic::search::UNLIMITED;
use crate::platform;

pub fn one_level(arguments: Arguments) -> Result<Level, String> {
    let [source] = arguments.exactly("a level")?;
    read_level(&source)
}

pub fn no_filling() -> Finished {
    say("no filling").and(Ok(Exit::NothingToShow))
}

pub fn count(mut arguments: Arguments) -> Finished {
    let mut runner = Runner::new(&mut arguments)?;
    let level = one_level(arguments)?;
    match runner
        .run(async move |meter| Solver::new(meter, &level, UNLIMITED).await.count(u128::MAX).await)
        .flatten()
    {
        Some(u128::MAX) => not_known("there are too many fillings to count, more than 3e38"),
        Some(fillings) => say(&fillings.to_string()),
        None => not_known("time ran out before all fillings were counted"),
    }
}

pub fn solve(mut arguments: Arguments) -> Finished {
    let mut runner = Runner::new(&mut arguments)?;
    let level = one_level(arguments)?;
    let searched = level.clone();
    match runner.run(async move |meter| Solver::new(meter, &searched, UNLIMITED).await.solve().await) {
        Some(Answer::Yes(filling)) => say(&picture(&level, &filling).0),
        Some(Answer::No) => no_filling(),
        _ => not_known("time ran out before a filling was found or ruled out"),
    }
}

pub fn best(mut arguments: Arguments) -> Finished {
    let mut runner = Runner::new(&mut arguments)?;
    let level = one_level(arguments)?;
    let found = BestFound::default();
    let searched = level.clone();
    let shared = found.clone();
    let is_proved = runner.run(async move |meter| chips::optimise(meter, &searched, &shared).await).is_some();
    let Some(best) = found.get() else {
        return if is_proved {
            no_filling()
        } else {
            not_known("time ran out before a filling was found or ruled out")
        };
    };
    let (picture, letters) = picture(&level, &best.filling);
    let key = letters.iter().zip(&best.filling).map(|(letter, Placement { entry, at, .. })| {
        let is_repeated = letters.iter().filter(|&other| other == letter).count() > 1;
        let place = if is_repeated { format!("@{},{}", at.x, at.y) } else { String::new() };
        format!("{letter}{place}={}", entry + 1)
    });
    say(&format!("score {}\n{picture}\n\nfragments: {}", best.score, key.collect::<Vec<_>>().join(" ")))?;
    if is_proved { Ok(Exit::Answered) } else { not_known("whether a higher score exists; time ran out") }
}

pub fn check(mut arguments: Arguments) -> Finished {
    let mut runner = Runner::new(&mut arguments)?;
    let sources = arguments.rest()?;
    let mut exits = Vec::new();
    for source in &sources {
        exits.push(check_one(&mut runner, source).unwrap_or_else(|message| {
            complain(&message);
            Exit::BadInput
        }));
    }
    let worst = exits.into_iter().max_by_key(|&exit| (exit == Exit::BadInput, exit));
    worst.ok_or_else(|| "missing a level; see --help".into())
}

fn check_one(runner: &mut Runner, source: &OsStr) -> Finished {
    let level = read_level(source)?;
    let grade = (!level.clues.is_empty()).then(|| super::explain::grade(runner, level.clone()));
    let rated = |fillings: &str, difficulty: Option<u32>| match difficulty {
        _ if let Some(grade) = &grade => format!("{fillings}, {grade}"),
        Some(points) => format!(
            "{fillings}, difficulty {points} ({})",
            Tier::KEYWORDS[Tier::of_difficulty(points) as usize]
        ),
        None => format!("{fillings}, difficulty not known"),
    };
    let (verdict, exit) = match runner.run(async move |meter| chips::appraise(meter, &level, UNLIMITED).await)
    {
        Some(Appraisal::NoFilling) => ("no filling".into(), Exit::NothingToShow),
        Some(Appraisal::One(difficulty)) => (rated("fillable in one way", difficulty), Exit::Answered),
        Some(Appraisal::Many(difficulty)) => (rated("fillable in several ways", difficulty), Exit::Answered),
        Some(Appraisal::AtLeastOne) => (rated("fillable", None), Exit::Answered),
        Some(Appraisal::Unknown) | None => ("not known if fillable".into(), Exit::NotKnown),
    };
    say(&format!("{}: valid, {verdict}", label(source))).and(Ok(exit))
}

pub fn generate(mut arguments: Arguments) -> Finished {
    let mut runner = Runner::new(&mut arguments)?;
    let tier =
        arguments.keyword("difficulty", Tier::KEYWORDS)?.map_or(Tier::Medium, |index| Tier::ALL[index]);
    let seed = arguments.seed()?.unwrap_or_else(platform::fresh_seed);
    let has_clues = arguments.flag("clues");
    let [] = arguments.exactly("")?;
    let made = if has_clues {
        runner.run(async move |meter| chips::generate_clued(meter, Rung::of_tier(tier), seed).await)
    } else {
        runner.run(async move |meter| chips::generate(meter, tier, seed).await)
    };
    match made {
        Some(level) => say(Level { name: format!("{} {seed}", Tier::KEYWORDS[tier as usize]), ..level }
            .to_file()
            .trim_end()),
        None => not_known("time ran out before a level was made"),
    }
}

pub fn encode(arguments: Arguments) -> Finished {
    say(&one_level(arguments)?.to_code())
}

pub fn decode(arguments: Arguments) -> Finished {
    say(one_level(arguments)?.to_file().trim_end())
}

/// The filling with a letter for each fragment, and those letters. Past 52 fragments letters repeat,
/// but never on neighbours.
fn picture(level: &Level, filling: &[Placement]) -> (String, Vec<char>) {
    let alphabet = ('A'..='Z').chain('a'..='z');
    let mut marks = Grid::from_fn(Cells::FIELD.width, Cells::FIELD.height, |_| '.');
    let mut letters = Vec::new();
    for (index, &placement) in filling.iter().enumerate() {
        let beside: Vec<char> = level
            .cells(placement)
            .flat_map(|cell| cell.neighbours())
            .filter_map(|cell| marks.get(cell))
            .collect();
        let letter =
            alphabet.clone().cycle().skip(index).find(|letter| !beside.contains(letter)).unwrap_or('#');
        level.cells(placement).for_each(|cell| marks[cell] = letter);
        letters.push(letter);
    }
    (level.board.frame().picture(|cell| marks[cell]).join("\n"), letters)
}
