//! `expedition simulate`.

use super::running::Runner;
use super::{Arguments, Finished, not_known, say};
use crate::logic::expedition::bots::{Bot, Handicap};
use crate::logic::expedition::{DEPTHS, Piece, RANKS, Relic, Run, Setup};
use crate::logic::gems::{Colour, Tool};
use crate::logic::order::Order;
use crate::logic::workshop::best_keepsake;

/// The colours that have a build.
const BUILDS: usize = 5;

pub fn simulate(mut arguments: Arguments) -> Finished {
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
    let [] = arguments.exactly("")?;

    let mut lost_at = [0; DEPTHS as usize];
    let mut lengths = Vec::new();
    for number in 0..runs {
        if !runner.goes_on(|| format!("run {number} of {runs}")) {
            runner.clear_progress();
            return not_known(&format!("time ran out after {number} runs"));
        }
        let mut run = Run::new(Setup { seed: first_seed.wrapping_add(number), ..setup });
        run.core.pieces.splice(..0, granted.map(Piece::of));
        if bot.play_out(&mut run) {
            lengths.push(run.swaps);
        } else {
            lost_at[run.depth as usize] += 1;
        }
    }
    runner.clear_progress();
    let mut lines: Vec<String> =
        (1..).zip(lost_at).map(|(depth, count)| format!("lost at depth {depth}: {count}")).collect();
    lengths.order();
    if !lengths.is_empty() {
        let [low, median, high] = [10, 50, 90].map(|percent| lengths[lengths.len() * percent / 100]);
        lines.push(format!("swaps in a win: median {median}, with 80% from {low} to {high}"));
    }
    lines.push(format!("won {} of {runs}", lengths.len()));
    say(&lines.join("\n"))
}

fn read_bot(arguments: &mut Arguments) -> Result<Bot, String> {
    let bot = arguments.keyword("bot", &["random", "greedy", "planner"])?.unwrap_or(2);
    let blind = arguments.keyword("blind", &["place", "enemy"])?;
    let build = arguments.keyword("build", &Colour::KEYWORDS[..BUILDS])?;
    match ([Bot::Random, Bot::Greedy, Bot::PLANNER][bot], blind, build) {
        (bot, None, None) => Ok(bot),
        (Bot::Planner(_), Some(blind), None) => {
            Ok(Bot::Planner([Handicap::BlindToPlace, Handicap::BlindToEnemy][blind]))
        }
        (Bot::Planner(_), None, Some(build)) => Ok(Bot::Planner(Handicap::HeldTo(Colour(build as u8)))),
        _ => Err("only the planner takes --blind or --build, and only one of them".into()),
    }
}
