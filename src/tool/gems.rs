//! The `gems` commands.

use std::ffi::{OsStr, OsString};

use super::input::{label, read_rows, read_text};
use super::running::Runner;
use super::{Arguments, Exit, Finished, not_known, print_line, say};
use crate::logic::campaign::Stage;
use crate::logic::document::MAX_FILE_BYTES;
use crate::logic::gems::modes::{classic, quest::Quest};
use crate::logic::gems::{Board, Bot, COLOURS, Cell, Ending, Game, Level, Loadout, QUESTS, play_out};
use crate::logic::order::Order;
use crate::logic::workshop::best_loadout;
use crate::text::Words;

const MAX_SIDE: i32 = 32;

pub fn moves(arguments: Arguments) -> Finished {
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
    say(&if swaps.is_empty() { "dead".into() } else { swaps.join("\n") })
}

pub fn simulate(mut arguments: Arguments) -> Finished {
    let runner = Runner::new(&mut arguments)?;
    let games = arguments.number("games", 1..=1_000_000)?.unwrap_or(500);
    let mut trial = Trial { runner, games, first_seed: arguments.seed()?.unwrap_or(0) };
    let loadout = if arguments.flag("workshop") { best_loadout() } else { Loadout::default() };
    let mut sources = arguments.rest()?;
    if sources == ["classic"] {
        return classic_table(&mut trial);
    } else if sources.is_empty() {
        sources = QUESTS.iter().map(|stage| OsString::from(stage.id)).collect();
    }
    let quests: Vec<Level> = sources.iter().map(|source| read_quest(source)).collect::<Result<_, _>>()?;
    say("level\tmoves\twon %\t2 stars %\t3 stars %\tmedian score\tupper quintile")?;
    for (source, quest) in sources.iter().zip(&quests) {
        let deal = |seed| Quest::deal(quest, loadout.clone(), seed);
        let result = |game: &Game| {
            if let Some(Ending::Won { stars }) = game.ending() {
                Some((game.now().score, stars))
            } else {
                None
            }
        };
        let Some(results) = trial.play(deal, Bot::Careful, result) else { return out_of_time() };
        let wins: Vec<(u32, u32)> = results.into_iter().flatten().collect();
        let [won, two, three] = [1, 2, 3]
            .map(|least| 100.0 * wins.iter().filter(|win| win.1 >= least).count() as f64 / f64::from(games));
        let [median, upper] = [50, 80].map(|percent| percentile(&wins, percent).0);
        let row =
            format!("{}\t{}\t{won:.1}\t{two:.1}\t{three:.1}\t{median}\t{upper}", label(source), quest.moves);
        if !print_line(&row)? {
            break;
        }
    }
    Ok(Exit::Answered)
}

fn classic_table(trial: &mut Trial) -> Finished {
    say("player\tshortest\t1st percentile\t10th\tmedian\t90th\tmedian score")?;
    for (name, bot) in [("careful", Bot::Careful), ("careless", Bot::Careless)] {
        let length = |game: &Game| (game.now().turn, game.now().score);
        let Some(results) = trial.play(|seed| classic::MODE.deal(Loadout::default(), seed), bot, length)
        else {
            return out_of_time();
        };
        let moves = [0, 1, 10, 50, 90].map(|percent| percentile(&results, percent).0.to_string());
        let mut scores: Vec<u32> = results.iter().map(|&(_, score)| score).collect();
        scores.order();
        if !print_line(&format!("{name}\t{}\t{}", moves.join("\t"), percentile(&scores, 50)))? {
            break;
        }
    }
    Ok(Exit::Answered)
}

fn out_of_time() -> Finished {
    not_known("time ran out before the remaining rows")
}

fn read_quest(source: &OsStr) -> Result<Level, String> {
    if let Some(stage) = source.to_str().and_then(|id| Stage::find(QUESTS, id)) {
        return Ok(Level::of_stage(stage));
    }
    let text = read_text(source, MAX_FILE_BYTES)
        .map_err(|error| format!("{}: no such Quest level, and cannot be read: {error}", label(source)))?;
    text.and_then(|text| Level::from_file(&text))
        .map_err(|problem| format!("{}: {}", label(source), Words::english().problem(&problem)))
}

fn percentile<T: Copy + Default>(sorted: &[T], percent: usize) -> T {
    sorted.get(sorted.len() * percent / 100).copied().unwrap_or_default()
}

struct Trial {
    runner: Runner,
    games: u32,
    first_seed: u32,
}

impl Trial {
    /// One result for each game, sorted. `None` if time runs out.
    fn play<T: Ord>(
        &mut self,
        deal: impl Fn(u32) -> Option<Game>,
        bot: Bot,
        result: impl Fn(&Game) -> T,
    ) -> Option<Vec<T>> {
        let mut results = Vec::new();
        for number in 0..self.games {
            if !self.runner.goes_on(|| format!("game {number} of {}", self.games)) {
                self.runner.clear_progress();
                return None;
            }
            if let Some(mut game) = deal(self.first_seed.wrapping_add(number)) {
                play_out(&mut game, bot);
                results.push(result(&game));
            }
        }
        self.runner.clear_progress();
        results.order();
        Some(results)
    }
}
