//! The `gems` commands.

use std::ffi::{OsStr, OsString};

use super::input::{label, read_rows, read_text};
use super::running::Runner;
use super::{Arguments, CommandResult, Exit, answer, not_known, print_line};
use crate::logic::campaign::Stage;
use crate::logic::document::MAX_FILE_BYTES;
use crate::logic::gems::modes::{classic, quest::Quest};
use crate::logic::gems::{Board, Bot, COLOURS, Cell, Ending, Game, Level, Loadout, QUESTS, play_out};
use crate::logic::order::Order;
use crate::logic::workshop::best_loadout;
use crate::text::Words;

const MAX_SIDE: i32 = 32;

pub fn moves(arguments: Arguments) -> CommandResult {
    let [text] = arguments.exactly("a board")?;
    let cells = read_rows(&text, MAX_SIDE, "letters and .", |mark| match mark.to_ascii_uppercase() {
        '.' => Some(Cell::Hole),
        letter @ 'A'..='Z' => Some(Cell::plain(letter as u8 - b'A')),
        _ => None,
    })?;
    let board = Board::new(cells, COLOURS);
    let swaps: Vec<_> = board
        .legal_swaps()
        .map(|swap| format!("{},{} {},{}", swap.from.x, swap.from.y, swap.to.x, swap.to.y))
        .collect();
    if swaps.is_empty() { answer("dead") } else { answer(&swaps.join("\n")) }
}

pub fn simulate(mut arguments: Arguments) -> CommandResult {
    let runner = Runner::new(&mut arguments)?;
    let games = arguments.number("games", 1..=1_000_000)?.unwrap_or(500);
    let mut trial = Trial { runner, games, first_seed: arguments.seed()?.unwrap_or(0) };
    let loadout = if arguments.flag("workshop") { best_loadout() } else { Loadout::default() };
    let mut sources = arguments.rest()?;
    if sources == ["classic"] {
        return classic_table(&mut trial);
    }
    if sources.is_empty() {
        sources = QUESTS.iter().map(|stage| OsString::from(stage.id)).collect();
    }
    let quests: Vec<Level> = sources.iter().map(|source| read_quest(source)).collect::<Result<_, _>>()?;
    print_line("level\tmoves\twon %\t2 stars %\t3 stars %\tmedian score\tupper quintile")?;
    for (source, quest) in sources.iter().zip(&quests) {
        let deal = |seed| Quest::deal(quest, loadout.clone(), seed);
        let Some(results) = trial.play(deal, Bot::Careful) else { return out_of_time() };
        let row = format!("{}\t{}\t{}", label(source), quest.moves, win_columns(&results, games));
        if !print_line(&row)? {
            break;
        }
    }
    Ok(Exit::Answered)
}

/// The share of `games` that won at least one, two and three stars, and then two percentiles of the
/// winning scores.
fn win_columns(results: &[GameResult], games: u32) -> String {
    let percent_with = |least_stars: u32| {
        let count =
            results.iter().filter(|result| result.stars.is_some_and(|stars| stars >= least_stars)).count();
        100.0 * count as f64 / f64::from(games)
    };
    let [won, two, three] = [1, 2, 3].map(percent_with);
    let wins = results.iter().filter(|result| result.stars.is_some());
    let [median, upper] = percentiles(wins.map(|result| result.score).collect(), [50, 80]);
    format!("{won:.1}\t{two:.1}\t{three:.1}\t{median}\t{upper}")
}

/// Prints how many moves Classic games last, for a careful bot and a careless one.
fn classic_table(trial: &mut Trial) -> CommandResult {
    print_line("player\tshortest\t1st percentile\t10th\tmedian\t90th\tmedian score")?;
    for (name, bot) in [("careful", Bot::Careful), ("careless", Bot::Careless)] {
        let deal = |seed| classic::MODE.deal(Loadout::default(), seed);
        let Some(results) = trial.play(deal, bot) else { return out_of_time() };
        let moves = percentiles(results.iter().map(|result| result.moves).collect(), [0, 1, 10, 50, 90]);
        let move_columns = moves.map(|count| count.to_string()).join("\t");
        let [median_score] = percentiles(results.iter().map(|result| result.score).collect(), [50]);
        if !print_line(&format!("{name}\t{move_columns}\t{median_score}"))? {
            break;
        }
    }
    Ok(Exit::Answered)
}

fn out_of_time() -> CommandResult {
    not_known("time ran out before the remaining rows")
}

/// The shipped Quest level whose id is `source`, or else the level in the file of that name.
fn read_quest(source: &OsStr) -> Result<Level, String> {
    if let Some(stage) = source.to_str().and_then(|id| Stage::find(QUESTS, id)) {
        return Ok(Level::of_stage(stage));
    }
    let text = read_text(source, MAX_FILE_BYTES)
        .map_err(|error| format!("{}: no such Quest level, and cannot be read: {error}", label(source)))?;
    text.and_then(|text| Level::from_file(&text))
        .map_err(|problem| format!("{}: {}", label(source), Words::english().problem(&problem)))
}

/// The percentiles of `values` that `percents` names. They are 0 if there are no values.
fn percentiles<const N: usize>(mut values: Vec<u32>, percents: [usize; N]) -> [u32; N] {
    values.order();
    percents.map(|percent| values.get(values.len() * percent / 100).copied().unwrap_or(0))
}

/// How one of a bot's games ended.
struct GameResult {
    moves: u32,
    score: u32,
    /// `None` unless the game was won.
    stars: Option<u32>,
}

/// A series of games with consecutive seeds.
struct Trial {
    runner: Runner,
    games: u32,
    first_seed: u32,
}

impl Trial {
    /// Has `bot` play each game that `deal` makes from a seed. `None` if time runs out.
    fn play(&mut self, deal: impl Fn(u32) -> Option<Game>, bot: Bot) -> Option<Vec<GameResult>> {
        let mut results = Vec::new();
        for number in 0..self.games {
            if !self.runner.has_time_left(|| format!("game {number} of {}", self.games)) {
                self.runner.clear_progress();
                return None;
            }
            if let Some(mut game) = deal(self.first_seed.wrapping_add(number)) {
                play_out(&mut game, bot);
                let stars = match game.ending() {
                    Some(Ending::Won { stars }) => Some(stars),
                    _ => None,
                };
                results.push(GameResult { moves: game.now().turn, score: game.now().score, stars });
            }
        }
        self.runner.clear_progress();
        Some(results)
    }
}
