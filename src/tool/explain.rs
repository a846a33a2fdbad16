//! `chips explain`: the steps that solve a level, each with its reason.

use super::chips::{no_filling, one_level};
use super::running::Runner;
use super::{Arguments, CommandResult, Exit, answer, cell_text, not_known, print_line};
use crate::logic::chips::reason::{self, Explanation, Flaw, Step, Subject};
use crate::logic::chips::{Answer, Level, Solver, Tier};
use crate::logic::grid::Pos;
use crate::logic::order::Order;
use crate::logic::search::UNLIMITED;
use crate::text::Words;

fn explanation(runner: &mut Runner, level: Level) -> Answer<Explanation> {
    runner.run(async move |meter| reason::explain(meter, &level, UNLIMITED).await).unwrap_or(Answer::Unknown)
}

pub fn explain(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let level = one_level(arguments)?;
    let searched = level.clone();
    match runner.run(async move |meter| Solver::new(meter, &searched, UNLIMITED).await.solve().await) {
        Some(Answer::Yes(_)) => {}
        Some(Answer::No) => return no_filling(),
        _ => return not_known("time ran out before a filling was found or ruled out"),
    }
    match explanation(&mut runner, level.clone()) {
        Answer::Yes(Explanation { steps, .. }) => {
            let lines: Vec<String> = steps.iter().map(|step| describe_step(&level, step)).collect();
            answer(&lines.join("\n"))
        }
        Answer::No => {
            print_line("needs a guess")?;
            Ok(Exit::NothingToShow)
        }
        Answer::Unknown => not_known("time ran out, or the level has too many placements to reason about"),
    }
}

/// What `chips check` says about how hard a level with clues is.
pub fn grade(runner: &mut Runner, level: Level) -> String {
    match explanation(runner, level) {
        Answer::Yes(explanation) => {
            let technique = Words::english().technique(explanation.grade()).to_lowercase();
            let tier = Tier::of_steps(&explanation.steps).keyword();
            format!("needs no guess, width {}, hardest technique: {technique} ({tier})", explanation.width)
        }
        Answer::No => "needs a guess".into(),
        Answer::Unknown => "not known if it needs a guess".into(),
    }
}

/// Lists `cells` in reading order, as in `1,0 2,0`.
fn sockets(cells: impl IntoIterator<Item = Pos>) -> String {
    let mut cells: Vec<Pos> = cells.into_iter().collect();
    cells.order();
    cells.into_iter().map(cell_text).collect::<Vec<_>>().join(" ")
}

fn describe_step(level: &Level, step: &Step) -> String {
    let subject = match step.subject {
        Subject::Socket(socket) => format!("to cover {}", sockets([socket])),
        Subject::Entry(_) => "to place it".into(),
    };
    let mut reason = match (step.width(), step.viable_count) {
        (1, _) => format!("the only way {subject}"),
        (width, 1) => format!("of {width} ways {subject}, the rest fail"),
        (width, viable) => format!("of {width} ways {subject}, {viable} lead to a filling"),
    };
    if let Some((wrong, flaw)) = step.rejected.first() {
        reason += &format!(
            "; fragment {} on {} would {}",
            wrong.entry + 1,
            sockets(level.cells(*wrong)),
            describe_flaw(flaw)
        );
    }
    let technique = Words::english().technique_of(step).to_lowercase();
    format!(
        "fragment {} on {}: {technique}: {reason}",
        step.placement.entry + 1,
        sockets(level.cells(step.placement))
    )
}

/// Completes the sentence "This placement would ...".
fn describe_flaw(flaw: &Flaw) -> String {
    match *flaw {
        Flaw::Pocket(region) => {
            format!("leave a pocket of {} at {}", region.len(), sockets(region.iter().take(1)))
        }
        Flaw::SplitsPair { uncovered, taken } => {
            format!("part {} from {}, which always go together", sockets([uncovered]), sockets([taken]))
        }
        Flaw::OnlyFragmentUsed(socket) => {
            format!("use up the only fragment that covers {}", sockets([socket]))
        }
        Flaw::UncoverableSocket(socket) => format!("leave nothing that covers {}", sockets([socket])),
        Flaw::UnplaceableFragment(entry) => format!("leave fragment {} no place", entry + 1),
    }
}
