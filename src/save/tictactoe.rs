//! Tic-tac-toe in the save.

use crate::logic::document::{Cause, Node, Problem};
use crate::logic::grid::{Pos, pos};
use crate::logic::tictactoe::{Arena, Game, MAX_SIZE, Progress, Setup, Side, Strength, Tally};

pub fn write(progress: &Progress) -> Node {
    let tally = |tally: &Tally| Node::list([tally.won, tally.drawn, tally.lost]);
    Node::object([
        ("setup", write_setup(progress.setup)),
        ("game", progress.game.as_ref().map(write_game).into()),
        ("record", Node::object(progress.record.iter().map(|(id, counts)| (id.as_str(), tally(counts))))),
        ("milestones", Node::list(progress.milestones.clone())),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    let tally = |node: &Node| node.numbers().map(|[won, drawn, lost]| Tally { won, drawn, lost });
    Ok(Progress {
        setup: read_setup(node.require("setup")?)?,
        game: node.optional("game", read_game)?,
        record: node.require("record")?.by_id(tally)?,
        milestones: node.require("milestones")?.distinct(|id| id.named(as_milestone), String::clone)?,
    })
}

/// Each becomes a claim in the Workshop's ledger, so only real ones are taken.
fn as_milestone(id: &str) -> Option<String> {
    let (board, level) = id.split_once('/')?;
    (Arena::KEYWORDS.contains(&board) && Strength::KEYWORDS.contains(&level)).then(|| id.into())
}

fn write_setup(setup: Setup) -> Node {
    Node::object([
        ("board", Arena::KEYWORDS[setup.arena as usize].into()),
        ("against_computer", setup.against_computer.into()),
        ("level", Strength::KEYWORDS[setup.strength as usize].into()),
        ("host_starts", (setup.starter == Side::Host).into()),
    ])
}

fn read_setup(node: &Node) -> Result<Setup, Problem> {
    Ok(Setup {
        arena: Arena::ALL[node.require("board")?.keyword(Arena::KEYWORDS)?],
        against_computer: node.require("against_computer")?.truth()?,
        strength: Strength::ALL[node.require("level")?.keyword(Strength::KEYWORDS)?],
        starter: if node.require("host_starts")?.truth()? { Side::Host } else { Side::Guest },
    })
}

fn write_game(game: &Game) -> Node {
    Node::object([
        ("setup", write_setup(game.setup)),
        ("seed", game.seed.into()),
        ("moves", Node::list(game.moves.iter().map(|cell| Node::list([cell.x as u32, cell.y as u32])))),
        ("coach_on", game.coach_on.into()),
        ("aided", game.aided.into()),
    ])
}

fn read_game(node: &Node) -> Result<Game, Problem> {
    let moves = node.require("moves")?;
    let game = Game {
        setup: read_setup(node.require("setup")?)?,
        seed: node.require("seed")?.any_number()?,
        moves: moves.each(read_cell)?,
        coach_on: node.require("coach_on")?.truth()?,
        aided: node.require("aided")?.truth()?,
    };
    match game.replay(game.moves.len()) {
        Some(_) => Ok(game),
        None => Err(moves.problem(Cause::BadMove)),
    }
}

fn read_cell(node: &Node) -> Result<Pos, Problem> {
    let [x, y] = node.items()?;
    let range = 0..=MAX_SIZE as u32;
    Ok(pos(x.number(range.clone())? as i32, y.number(range)? as i32))
}
