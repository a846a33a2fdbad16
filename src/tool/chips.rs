//! The `chips` commands.

use std::ffi::OsStr;

use super::input::{label, read_level};
use super::running::Runner;
use super::{Arguments, CommandResult, Exit, answer, not_known, print_error, print_line};
use crate::logic::chips::{self, Answer, Appraisal, BestFound, Cells, Level, Placement, Rung, Solver, Tier};
use crate::logic::grid::Grid;
use crate::logic::search::UNLIMITED;
use crate::platform;

/// Reads the level that is the command's only remaining argument.
pub fn one_level(arguments: Arguments) -> Result<Level, String> {
    let [source] = arguments.exactly("a level")?;
    read_level(&source)
}

pub fn no_filling() -> CommandResult {
    print_line("no filling")?;
    Ok(Exit::NothingToShow)
}

pub fn count(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let level = one_level(arguments)?;
    let count =
        runner.run(async move |meter| Solver::new(meter, &level, UNLIMITED).await.count(u128::MAX).await);
    match count.flatten() {
        Some(u128::MAX) => not_known("there are too many fillings to count, more than 3e38"),
        Some(fillings) => answer(&fillings.to_string()),
        None => not_known("time ran out before all fillings were counted"),
    }
}

pub fn solve(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let level = one_level(arguments)?;
    let searched = level.clone();
    match runner.run(async move |meter| Solver::new(meter, &searched, UNLIMITED).await.solve().await) {
        Some(Answer::Yes(filling)) => answer(&draw(&level, &filling).picture),
        Some(Answer::No) => no_filling(),
        _ => not_known("time ran out before a filling was found or ruled out"),
    }
}

pub fn best(mut arguments: Arguments) -> CommandResult {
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
    let Drawing { picture, letters } = draw(&level, &best.filling);
    print_line(&format!(
        "score {}\n{picture}\n\nfragments: {}",
        best.score,
        legend(&letters, &best.filling)
    ))?;
    if is_proved { Ok(Exit::Answered) } else { not_known("whether a higher score exists; time ran out") }
}

/// Says which entry of the stock each letter stands for, as in `A=2`. A letter that is used more than
/// once also gets its fragment's origin, as in `A@3,4=2`.
fn legend(letters: &[char], filling: &[Placement]) -> String {
    let mut items = Vec::new();
    for (letter, Placement { entry, at, .. }) in letters.iter().zip(filling) {
        let is_repeated = letters.iter().filter(|&other| other == letter).count() > 1;
        let place = if is_repeated { format!("@{},{}", at.x, at.y) } else { String::new() };
        items.push(format!("{letter}{place}={}", entry + 1));
    }
    items.join(" ")
}

pub fn check(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let sources = arguments.rest()?;
    if sources.is_empty() {
        return Err("missing a level; see --help".into());
    }
    let mut worst = Exit::Answered;
    let mut has_bad_input = false;
    for source in &sources {
        match check_one(&mut runner, source) {
            Ok(exit) => worst = worst.max(exit),
            Err(message) => {
                print_error(&message);
                has_bad_input = true;
            }
        }
    }
    // Bad input outranks every other status, although "not known" has a higher number.
    Ok(if has_bad_input { Exit::BadInput } else { worst })
}

fn check_one(runner: &mut Runner, source: &OsStr) -> CommandResult {
    let level = read_level(source)?;
    // A level with clues is graded by its techniques, and any other by the solver's difficulty.
    let grade =
        if level.clues.is_empty() { None } else { Some(super::explain::grade(runner, level.clone())) };
    let rated = |fillings: &str, difficulty: Option<u32>| match (&grade, difficulty) {
        (Some(grade), _) => format!("{fillings}, {grade}"),
        (None, Some(points)) => {
            let tier = Tier::of_difficulty(points).keyword();
            format!("{fillings}, difficulty {points} ({tier})")
        }
        (None, None) => format!("{fillings}, difficulty not known"),
    };
    let appraisal = runner.run(async move |meter| chips::appraise(meter, &level, UNLIMITED).await);
    let (verdict, exit) = match appraisal {
        Some(Appraisal::NoFilling) => ("no filling".into(), Exit::NothingToShow),
        Some(Appraisal::One(difficulty)) => (rated("fillable in one way", difficulty), Exit::Answered),
        Some(Appraisal::Many(difficulty)) => (rated("fillable in several ways", difficulty), Exit::Answered),
        Some(Appraisal::AtLeastOne) => (rated("fillable", None), Exit::Answered),
        Some(Appraisal::Unknown) | None => ("not known if fillable".into(), Exit::NotKnown),
    };
    print_line(&format!("{}: valid, {verdict}", label(source)))?;
    Ok(exit)
}

pub fn generate(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let tier =
        arguments.keyword("difficulty", Tier::KEYWORDS)?.map_or(Tier::Medium, |index| Tier::ALL[index]);
    let seed = arguments.seed()?.unwrap_or_else(platform::fresh_seed);
    let has_clues = arguments.flag("clues");
    arguments.expect_end()?;
    let made = if has_clues {
        runner.run(async move |meter| chips::generate_clued(meter, Rung::of_tier(tier), seed).await)
    } else {
        runner.run(async move |meter| chips::generate(meter, tier, seed).await)
    };
    let Some(mut level) = made else { return not_known("time ran out before a level was made") };
    level.name = format!("{} {seed}", tier.keyword());
    answer(level.to_file().trim_end())
}

pub fn encode(arguments: Arguments) -> CommandResult {
    answer(&one_level(arguments)?.to_code())
}

pub fn decode(arguments: Arguments) -> CommandResult {
    answer(one_level(arguments)?.to_file().trim_end())
}

struct Drawing {
    /// The board, with each fragment's letter on its sockets.
    picture: String,
    /// The letter of each placement, in the order of the filling.
    letters: Vec<char>,
}

/// Draws `filling` with a letter for each fragment. Past 52 fragments letters repeat, but never on
/// neighbours.
fn draw(level: &Level, filling: &[Placement]) -> Drawing {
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
        for cell in level.cells(placement) {
            marks[cell] = letter;
        }
        letters.push(letter);
    }
    Drawing { picture: level.board.frame().picture(|cell| marks[cell]).join("\n"), letters }
}
