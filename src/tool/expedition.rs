//! `expedition simulate`: a bot plays many runs, to show how hard they are.

use super::running::Runner;
use super::{Arguments, CommandResult, answer, not_known};
use crate::logic::expedition::bots::{Bot, Handicap, Report};
use crate::logic::expedition::fight::COLOURS;
use crate::logic::expedition::{Design, Piece, RANKS, Relic, Run, Setup, UNLOCKS};
use crate::logic::gems::{Colour, Tool};
use crate::logic::order::Order;

const BOTS: &[(&str, Bot)] = &[("random", Bot::Random), ("greedy", Bot::Greedy), ("planner", Bot::PLANNER)];
const BLINDNESSES: &[(&str, Handicap)] = &[
    ("floor", Handicap::BlindToFloor),
    ("aim", Handicap::BlindToAim),
    ("enemy", Handicap::BlindToEnemy),
    ("place", Handicap::BlindToPlace),
];

pub fn simulate(mut arguments: Arguments) -> CommandResult {
    let mut runner = Runner::new(&mut arguments)?;
    let bot = read_bot(&mut arguments)?;
    let runs = arguments.number("runs", 1..=1_000_000)?.unwrap_or(500);
    let first_seed = arguments.seed()?.unwrap_or(0);
    let mut setup = Setup { rank: arguments.number("rank", 1..=RANKS)?.unwrap_or(1), ..Setup::plain(0) };
    if arguments.flag("workshop") {
        setup.tool = Some(Tool::Magnet);
        setup.unlocks = UNLOCKS;
    }
    let find_design = |id: &str| Design::all().iter().position(|design| design.id == id);
    setup.design = arguments.value("core", "a core's id, such as ring", find_design)?.unwrap_or(0);
    setup.tool = arguments.value("tool", "a tool, such as drill", Tool::from_keyword)?.or(setup.tool);
    let granted = arguments.value("grant", "a relic's id, such as whetstone", Relic::find)?;
    let wants_figures = arguments.flag("report");
    arguments.expect_end()?;

    let mut report = Report::default();
    for number in 0..runs {
        if !runner.has_time_left(|| format!("run {number} of {runs}")) {
            runner.clear_progress();
            return not_known(&format!("time ran out after {number} runs"));
        }
        let mut run = Run::new(Setup { seed: first_seed.wrapping_add(number), ..setup });
        run.core.pieces.extend(granted.map(Piece::whole));
        bot.play_out(&mut run, &mut report);
    }
    runner.clear_progress();

    let mut lines = Vec::new();
    if wants_figures {
        lines.extend(report.figures().map(|(name, figure)| format!("{name} {figure}")));
    }
    lines.extend(summary(report, runs));
    answer(&lines.join("\n"))
}

fn summary(Report { mut wins, losses, .. }: Report, runs: u32) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, count) in losses.iter().enumerate() {
        lines.push(format!("lost at depth {}: {count}", index + 1));
    }
    wins.order();
    if !wins.is_empty() {
        let [low, median, high] = [10, 50, 90].map(|percent| wins[wins.len() * percent / 100]);
        lines.push(format!("swaps in a win: median {median}, with 80% from {low} to {high}"));
    }
    lines.push(format!("won {} of {runs}", wins.len()));
    lines
}

fn read_bot(arguments: &mut Arguments) -> Result<Bot, String> {
    let bot = arguments.choice("bot", BOTS)?;
    let blind = arguments.choice("blind", BLINDNESSES)?;
    let build = arguments.keyword("build", &Colour::KEYWORDS[..usize::from(COLOURS)])?;
    match (bot.unwrap_or(Bot::PLANNER), blind, build) {
        (bot, None, None) => Ok(bot),
        (Bot::Planner(_), Some(handicap), None) => Ok(Bot::Planner(handicap)),
        (Bot::Planner(_), None, Some(build)) => Ok(Bot::Planner(Handicap::Prefers(Colour(build as u8)))),
        _ => Err("only the planner takes --blind or --build, and only one of them".into()),
    }
}
