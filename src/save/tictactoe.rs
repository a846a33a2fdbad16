//! Tic-tac-toe in the save.

use super::attempt;
use super::cells::{read_cells, write_cells};
use crate::logic::day::Day;
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::grid::Pos;
use crate::logic::sorted_map::SortedMap;
use crate::logic::tictactoe::analysis::Analysis;
use crate::logic::tictactoe::attempt::Attempt;
use crate::logic::tictactoe::notation::{read_moves, write_moves};
use crate::logic::tictactoe::record::Record;
use crate::logic::tictactoe::{
    self, Arena, COURSE, Game, GameId, Games, KeptGame, MAX_GAMES, MAX_MISSED_WINS, MAX_VARIATIONS, Mark,
    MissedWin, MissedWins, Progress, Rules, Setup, Side, Strength, Tally, Task, Transcript,
};

pub fn write(progress: &Progress) -> Node {
    let tally = |tally: &Tally| Node::list([tally.won, tally.drawn, tally.lost]);
    let clean_problems = progress.solved.iter().filter(|&(_, &is_clean)| is_clean).map(|(&number, _)| number);
    let attempts = progress.attempts.iter().map(|(number, attempt)| write_attempt(*number, attempt));
    Node::object([
        ("setup", write_setup(progress.setup)),
        ("games", Node::list(progress.games.list.iter().map(write_kept_game))),
        ("open_game", progress.games.open_id.map(|id| id.0).into()),
        ("record", Node::object(progress.record.iter().map(|(id, counts)| (id.as_str(), tally(counts))))),
        ("milestones", Node::list(progress.milestones.clone())),
        ("problems", Node::list(progress.solved.keys().copied())),
        ("clean_problems", Node::list(clean_problems)),
        ("further_problems", progress.further.into()),
        ("attempts", Node::list(attempts)),
        ("missed_wins", Node::list(progress.missed_wins.0.iter().map(write_missed_win))),
        ("analysis", write_analysis(&progress.analysis)),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    let tally = |node: &Node| node.numbers().map(|[won, drawn, lost]| Tally { won, drawn, lost });
    let mut solved = SortedMap::default();
    for (key, is_clean) in [("problems", false), ("clean_problems", true)] {
        let numbers = node.optional(key, |list| list.each(|number| number.number(0..=COURSE - 1)))?;
        for number in numbers.unwrap_or_default() {
            solved.insert(number, is_clean);
        }
    }
    let further = node.optional("further_problems", Node::any_number)?.unwrap_or(0);
    let attempts = node.require("attempts")?.distinct(read_attempt, |(number, _)| *number)?;
    Ok(Progress {
        solved,
        further,
        attempts: attempts.into(),
        setup: read_setup(node.require("setup")?)?,
        games: read_games(node)?,
        missed_wins: node.optional("missed_wins", read_missed_wins)?.unwrap_or_default(),
        analysis: node.optional("analysis", read_analysis)?.unwrap_or_default(),
        record: node.require("record")?.by_id(tally)?,
        milestones: node.require("milestones")?.distinct(|id| id.named(as_milestone), String::clone)?,
    })
}

fn write_attempt(number: u32, attempt: &Attempt) -> Node {
    let mut members = vec![("problem", number.into())];
    members.extend(attempt::write(attempt));
    Node::object(members)
}

fn read_attempt(node: &Node) -> Result<(u32, Attempt), Problem> {
    let number = node.require("problem")?.any_number()?;
    Ok((number, attempt::read(node, tictactoe::Problem::numbered(number).as_ref())?))
}

fn write_missed_win(win: &MissedWin) -> Node {
    let tictactoe::Problem { task, rules, moves } = &win.problem;
    let win_in = if let Task::Win(moves) = *task { moves } else { 0 };
    let mut members = vec![
        ("id", win.id.into()),
        ("day", win.day.map(|day| day.0).into()),
        ("position", Record { rules: *rules, moves: moves.clone() }.tagged().into()),
        ("win_in", win_in.into()),
        ("solved", win.is_solved.into()),
    ];
    members.extend(attempt::write(&win.attempt));
    Node::object(members)
}

fn read_missed_wins(list: &Node) -> Result<MissedWins, Problem> {
    list.at_most(MAX_MISSED_WINS)?;
    Ok(MissedWins(list.distinct(read_missed_win, |win| win.id)?))
}

fn read_missed_win(node: &Node) -> Result<MissedWin, Problem> {
    let Transcript { setup, moves } = node.require("position")?.named(|text| Transcript::read(text)?.ok())?;
    let task = Task::Win(node.require("win_in")?.any_number()?);
    let problem = tictactoe::Problem { task, rules: setup.rules(), moves };
    Ok(MissedWin {
        id: node.require("id")?.any_number()?,
        day: node.optional("day", Node::any_number)?.map(Day),
        attempt: attempt::read(node, Some(&problem))?,
        is_solved: node.require("solved")?.as_bool()?,
        problem,
    })
}

fn write_analysis(analysis: &Analysis) -> Node {
    let cells = |cells: &[Pos]| write_cells(cells.iter().copied());
    Node::object([
        ("setup", write_setup(analysis.setup)),
        ("black", cells(&analysis.stones[Mark::X as usize])),
        ("white", cells(&analysis.stones[Mark::O as usize])),
        ("white_starts", (analysis.first == Mark::O).into()),
        ("moves", cells(&analysis.moves)),
        ("shown", (analysis.shown as u32).into()),
    ])
}

fn read_analysis(node: &Node) -> Result<Analysis, Problem> {
    let moves = read_cells(node.require("moves")?)?;
    let analysis = Analysis {
        setup: read_setup(node.require("setup")?)?,
        stones: [read_cells(node.require("black")?)?, read_cells(node.require("white")?)?],
        first: if node.require("white_starts")?.as_bool()? { Mark::O } else { Mark::X },
        shown: node.require("shown")?.number(0..=moves.len() as u32)? as usize,
        moves,
    };
    match analysis.replay(analysis.moves.len()) {
        Some(_) => Ok(analysis),
        None => Err(node.problem(Cause::BadMove)),
    }
}

/// Accepts only an id that names a real board and opponent, because each milestone earns a fragment.
fn as_milestone(id: &str) -> Option<String> {
    let (board, level) = id.split_once('/')?;
    let is_real = Arena::KEYWORDS.contains(&board) && Strength::from_keyword(level).is_some();
    if is_real { Some(id.into()) } else { None }
}

fn write_setup(setup: Setup) -> Node {
    Node::object([
        ("board", Arena::KEYWORDS[setup.arena as usize].into()),
        ("against_computer", setup.against_computer.into()),
        ("level", setup.strength.keyword().into()),
        ("host_starts", (setup.starter == Side::Host).into()),
        ("exactly_five", setup.is_exact.into()),
        ("even_opening", setup.has_even_opening.into()),
    ])
}

fn read_setup(node: &Node) -> Result<Setup, Problem> {
    Ok(Setup {
        arena: Arena::ALL[node.require("board")?.keyword(Arena::KEYWORDS)?],
        against_computer: node.require("against_computer")?.as_bool()?,
        strength: node.require("level")?.named(Strength::from_keyword)?,
        is_exact: is_set(node, "exactly_five")?,
        has_even_opening: is_set(node, "even_opening")?,
        starter: if node.require("host_starts")?.as_bool()? { Side::Host } else { Side::Guest },
    })
}

/// Reads a switch that format 1 does not have. A missing switch is off.
fn is_set(node: &Node, key: &str) -> Result<bool, Problem> {
    Ok(node.optional(key, Node::as_bool)?.unwrap_or(false))
}

fn read_games(node: &Node) -> Result<Games, Problem> {
    let list = node.require("games")?;
    list.at_most(MAX_GAMES)?;
    Ok(Games {
        list: list.distinct(read_kept_game, |kept| kept.id)?,
        open_id: node.optional("open_game", Node::any_number)?.map(GameId),
    })
}

fn write_kept_game(kept: &KeptGame) -> Node {
    Node::object([
        ("id", kept.id.0.into()),
        ("day", kept.day.map(|day| day.0).into()),
        ("played", write_game(&kept.played)),
        ("variations", Node::list(kept.variations.iter().map(write_game))),
        ("shown_variation", kept.shown_variation.map(|index| index as u32).into()),
        ("received", Node::list(kept.received.iter().map(|&length| length as u32))),
        ("moves_searched", (kept.moves_searched as u32).into()),
    ])
}

fn read_kept_game(node: &Node) -> Result<KeptGame, Problem> {
    let variations = node.require("variations")?;
    let count = variations.at_most(MAX_VARIATIONS)?.len();
    let shown_variation = node.optional("shown_variation", Node::any_number)?.map(|index| index as usize);
    Ok(KeptGame {
        id: GameId(node.require("id")?.any_number()?),
        day: node.optional("day", Node::any_number)?.map(Day),
        played: read_game(node.require("played")?)?,
        variations: variations.each(read_game)?,
        shown_variation: shown_variation.filter(|&index| index < count),
        moves_searched: node.optional("moves_searched", Node::any_number)?.unwrap_or(0) as usize,
        received: node.require("received")?.each(|length| Ok(length.any_number()? as usize))?,
    })
}

fn write_game(game: &Game) -> Node {
    Node::object([
        ("setup", write_setup(game.setup)),
        ("seed", game.seed.into()),
        ("moves", write_moves(&game.moves, game.setup.rules().size).into()),
        ("coach_on", game.coach_on.into()),
        ("aided", game.aided.into()),
        ("dealt", (game.dealt as u32).into()),
        ("practice", game.is_practice.into()),
    ])
}

fn read_game(node: &Node) -> Result<Game, Problem> {
    let setup = read_setup(node.require("setup")?)?;
    let moves = read_move_string(node.require("moves")?, setup.rules())?;
    Ok(Game {
        setup,
        seed: node.require("seed")?.any_number()?,
        dealt: node.number_at("dealt", 0..=moves.len() as u32)?.unwrap_or(0) as usize,
        moves,
        is_practice: is_set(node, "practice")?,
        coach_on: node.require("coach_on")?.as_bool()?,
        aided: node.require("aided")?.as_bool()?,
    })
}

fn read_move_string(node: &Node, rules: Rules) -> Result<Vec<Pos>, Problem> {
    read_moves(node.text()?, rules).map_err(|_| node.problem(Cause::BadMove))
}
