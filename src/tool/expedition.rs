//! `expedition simulate`: a bot plays many runs, to show how hard they are.

use super::running::Runner;
use super::{Arguments, CommandResult, answer, not_known};
use crate::logic::expedition::bots::{Bot, Handicap};
use crate::logic::expedition::{DEPTHS, Piece, RANKS, Relic, Run, Setup};
use crate::logic::gems::{Colour, Tool};
use crate::logic::order::Order;
use crate::logic::workshop::best_keepsake;

/// Only the first five colours have a build.
const BUILDS: usize = 5;

pub fn simulate(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let bot = read_bot(&mut arguments)?;
    let runs = arguments.number("runs", 1..=1_000_000)?.unwrap_or(500);
    let first_seed = arguments.seed()?.unwrap_or(0);
    let mut setup = Setup { rank: arguments.number("rank", 1..=RANKS)?.unwrap_or(1), ..Setup::plain(0) };
    if arguments.flag("workshop") {
        setup =
            Setup { tools: [Tool::Keg, Tool::Magnet], families: [true; 8], stats: best_keepsake(), ..setup };
    }
    let granted = arguments.value("grant", "a relic's id, such as flint-edge", Relic::find)?;
    arguments.expect_end()?;

    let mut lost_at = [0; DEPTHS as usize];
    let mut swaps_in_wins = Vec::new();
    for number in 0..runs {
        if !runner.has_time_left(|| format!("run {number} of {runs}")) {
            runner.clear_progress();
            return not_known(&format!("time ran out after {number} runs"));
        }
        let mut run = Run::new(Setup { seed: first_seed.wrapping_add(number), ..setup });
        if let Some(relic) = granted {
            run.core.pieces.insert(0, Piece::of(relic));
        }
        if bot.play_out(&mut run) {
            swaps_in_wins.push(run.swaps);
        } else {
            lost_at[run.depth as usize] += 1;
        }
    }
    runner.clear_progress();
    answer(&report(&lost_at, swaps_in_wins, runs))
}

/// `lost_at` counts the runs that were lost at each depth, and `swaps_in_wins` has the length of each
/// win.
fn report(lost_at: &[u32], mut swaps_in_wins: Vec<u32>, runs: u32) -> String {
    let mut lines = Vec::new();
    for (index, count) in lost_at.iter().enumerate() {
        lines.push(format!("lost at depth {}: {count}", index + 1));
    }
    swaps_in_wins.order();
    if !swaps_in_wins.is_empty() {
        let [low, median, high] =
            [10, 50, 90].map(|percent| swaps_in_wins[swaps_in_wins.len() * percent / 100]);
        lines.push(format!("swaps in a win: median {median}, with 80% from {low} to {high}"));
    }
    lines.push(format!("won {} of {runs}", swaps_in_wins.len()));
    lines.join("\n")
}

fn read_bot(arguments: &mut Arguments) -> Result<Bot, String> {
    let bot = arguments
        .choice("bot", &[("random", Bot::Random), ("greedy", Bot::Greedy), ("planner", Bot::PLANNER)])?;
    let blind =
        arguments.choice("blind", &[("place", Handicap::BlindToPlace), ("enemy", Handicap::BlindToEnemy)])?;
    let build = arguments.keyword("build", &Colour::KEYWORDS[..BUILDS])?;
    match (bot.unwrap_or(Bot::PLANNER), blind, build) {
        (bot, None, None) => Ok(bot),
        (Bot::Planner(_), Some(handicap), None) => Ok(Bot::Planner(handicap)),
        (Bot::Planner(_), None, Some(build)) => Ok(Bot::Planner(Handicap::HeldTo(Colour(build as u8)))),
        _ => Err("only the planner takes --blind or --build, and only one of them".into()),
    }
}
