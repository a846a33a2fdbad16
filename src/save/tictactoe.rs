//! Tic-tac-toe in the save.

use std::collections::BTreeMap;

use super::attempt;
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::attempt::Attempt;
use crate::logic::tictactoe::{Arena, COURSE, Game, MAX_SIZE, Progress, Setup, Side, Strength, Tally};

pub fn write(progress: &Progress) -> Node {
    let tally = |tally: &Tally| Node::list([tally.won, tally.drawn, tally.lost]);
    let clean_problems = progress.solved.iter().filter(|&(_, &is_clean)| is_clean).map(|(&number, _)| number);
    let attempts = progress.attempts.all().iter().map(|(number, attempt)| write_attempt(*number, attempt));
    Node::object([
        ("setup", write_setup(progress.setup)),
        ("game", progress.game.as_ref().map(write_game).into()),
        ("record", Node::object(progress.record.iter().map(|(id, counts)| (id.as_str(), tally(counts))))),
        ("milestones", Node::list(progress.milestones.clone())),
        ("problems", Node::list(progress.solved.keys().copied())),
        ("clean_problems", Node::list(clean_problems)),
        ("further_problems", progress.further.into()),
        ("attempts", Node::list(attempts)),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    let tally = |node: &Node| node.numbers().map(|[won, drawn, lost]| Tally { won, drawn, lost });
    let mut solved = BTreeMap::new();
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
        game: node.optional("game", read_game)?,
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
    Ok((number, attempt::read(node, number)?))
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

fn write_game(game: &Game) -> Node {
    Node::object([
        ("setup", write_setup(game.setup)),
        ("seed", game.seed.into()),
        ("moves", Node::list(game.moves.iter().map(|cell| Node::list([cell.x as u32, cell.y as u32])))),
        ("coach_on", game.coach_on.into()),
        ("aided", game.aided.into()),
        ("dealt", (game.dealt as u32).into()),
        ("practice", game.is_practice.into()),
    ])
}

fn read_game(node: &Node) -> Result<Game, Problem> {
    let moves = node.require("moves")?;
    let cells = moves.each(read_cell)?;
    let game = Game {
        setup: read_setup(node.require("setup")?)?,
        seed: node.require("seed")?.any_number()?,
        dealt: node.optional("dealt", |dealt| dealt.number(0..=cells.len() as u32))?.unwrap_or(0) as usize,
        moves: cells,
        is_practice: is_set(node, "practice")?,
        coach_on: node.require("coach_on")?.as_bool()?,
        aided: node.require("aided")?.as_bool()?,
    };
    match game.replay(game.moves.len()) {
        Some(_) => Ok(game),
        None => Err(moves.problem(Cause::BadMove)),
    }
}

fn read_cell(node: &Node) -> Result<Pos, Problem> {
    let [x, y] = node.as_array()?;
    let range = 0..=MAX_SIZE as u32;
    Ok(pos(x.number(range.clone())? as i32, y.number(range)? as i32))
}
