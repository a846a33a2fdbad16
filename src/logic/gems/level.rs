//! Reads Quest levels. Their file format is described in docs/formats.md.

use super::{Board, COLOURS, Cell, Colour, Goal, GoalKind, Hazard, deal};
use crate::logic::campaign::Stage;
use crate::logic::document::{self, Cause, Node, Problem, Value};
use crate::logic::grid::{Bounds, Grid};
use crate::logic::rng::seeded;

pub const QUESTS: &[Stage] = include!(concat!(env!("OUT_DIR"), "/gems_levels.rs"));

/// The figures that a guardian can have, from `assets/expedition/figures.tsv`.
const FIGURE_IDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/figure_ids.rs"));

pub const MAX_SIDE: i32 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    /// The starting board, with empty cells where gems are to be dealt.
    pub board: Board,
    pub moves: u32,
    pub goals: Vec<Goal>,
    /// The scores for two and for three stars.
    pub stars: [u32; 2],
    pub enemy: Option<Enemy>,
}

/// An enemy that drops hazards on the board as the level goes on.
#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    /// The id of the figure that is drawn for the enemy. It is empty if there is none.
    pub figure: String,
    /// The number of moves between two drops.
    pub every: u32,
    /// How many of each hazard fall in one drop, in the order of [`Hazard::ALL`].
    pub drops: [u32; 3],
}

impl Enemy {
    pub fn read(node: &Node) -> Result<Enemy, Problem> {
        node.allow_keys(&["figure", "health", "every", "slag", "chains", "fuses"])?;
        let count = |key| node.number_at(key, 0..=9).map(Option::unwrap_or_default);
        Ok(Enemy {
            figure: node.optional("figure", Node::text)?.unwrap_or_default().into(),
            every: node.require("every")?.number(1..=99)?,
            drops: [count("slag")?, count("chains")?, count("fuses")?],
        })
    }

    pub fn write(&self) -> Node {
        let drops = Hazard::KEYWORDS.iter().zip(self.drops).map(|(&key, count)| (key, count.into()));
        Node::object(
            [("figure", self.figure.as_str().into()), ("every", self.every.into())].into_iter().chain(drops),
        )
    }
}

impl Level {
    pub fn of_stage(stage: Stage) -> Level {
        stage.read_with(Level::from_file)
    }

    pub fn from_file(text: &str) -> Result<Level, Problem> {
        let root = document::read_level(text, 2)?;
        root.allow_keys(&[
            "format", "name", "board", "colours", "moves", "score", "collect", "stars", "enemy",
        ])?;
        let colours = root.number_at("colours", 4..=COLOURS.into())?.unwrap_or(6) as u8;
        let board = read_board(root.require("board")?, colours)?;
        let stars = root.require("stars")?;
        stars.allow_keys(&["two", "three"])?;
        let star = |key| stars.require(key)?.number(0..=10_000_000);
        if let Some(figure) = root.get("enemy").and_then(|enemy| enemy.get("figure")) {
            check_figure(figure)?;
        }
        Ok(Level {
            name: root.get("name").map(Node::text).transpose()?.unwrap_or_default().to_string(),
            moves: root.require("moves")?.number(1..=99)?,
            goals: read_goals(&root, &board)?,
            stars: [star("two")?, star("three")?],
            enemy: root.optional("enemy", Enemy::read)?,
            board,
        })
    }
}

/// Refuses an unknown figure in a level file. Saved games are not checked, so that a game can go on without
/// its figure if a later release removes that figure.
fn check_figure(figure: &Node) -> Result<(), Problem> {
    if figure.value == Value::Null {
        return Ok(());
    }
    figure.named(|id| (id.is_empty() || FIGURE_IDS.contains(&id)).then_some(()))
}

fn read_board(node: &Node, colours: u8) -> Result<Board, Problem> {
    let marks = node.picture("#.tTcCksx")?;
    let used = Bounds::around(marks.iter().map(|&(at, _)| at));
    if used.width.max(used.height) > MAX_SIDE {
        return Err(node.problem(Cause::BoardTooLarge(MAX_SIDE)));
    }
    let mut board = Board::new(Grid::from_fn(used.width, used.height, |_| Cell::Hole), colours);
    for (at, mark) in marks {
        let at = at - used.corner;
        let (cell, layers) = match mark {
            't' => (Cell::Empty, 1),
            'T' => (Cell::Empty, 2),
            'c' => (Cell::Crate(1), 0),
            'C' => (Cell::Crate(2), 0),
            'k' => (Cell::Key, 0),
            's' => (Cell::Slag, 0),
            // This formula gives neighbours different colours, so chained gems never start in a line.
            'x' => (Cell::Chained(Colour(((at.x + 2 * at.y) % i32::from(colours)) as u8)), 0),
            _ => (Cell::Empty, 0),
        };
        board.cells[at] = cell;
        board.tiles[at] = layers;
    }
    if deal::deal(&board, &mut seeded(0, 0)).is_none() {
        return Err(node.problem(Cause::NoDeal));
    }
    Ok(board)
}

/// Reads the goals that the file names. Any tiles, crates, keys, slag and chains on the board are goals too.
fn read_goals(root: &Node, board: &Board) -> Result<Vec<Goal>, Problem> {
    let mut goals = vec![(GoalKind::Score, root.number_at("score", 1..=10_000_000)?.unwrap_or(0))];
    if let Some(collect) = root.get("collect") {
        let in_play = &Colour::KEYWORDS[..board.colours.into()];
        collect.allow_keys(in_play)?;
        for (colour, key) in (0..).zip(in_play) {
            goals.push((GoalKind::Gems(Colour(colour)), collect.number_at(key, 1..=999)?.unwrap_or(0)));
        }
    }
    goals.push((GoalKind::Tiles, board.tiles.iter().map(|(_, layers)| u32::from(layers)).sum()));
    goals.push((GoalKind::Crates, board.find(|cell| matches!(cell, Cell::Crate(_))).len() as u32));
    goals.push((GoalKind::Keys, board.find(|cell| cell == Cell::Key).len() as u32));
    goals.push((GoalKind::Slag, Hazard::Slag.count_on(board)));
    goals.push((GoalKind::Chains, Hazard::Chain.count_on(board)));
    if let Some(enemy) = root.get("enemy") {
        goals.push((GoalKind::Guardian, enemy.number_at("health", 1..=9_999)?.unwrap_or(0)));
    }
    goals.retain(|&(_, amount)| amount > 0);
    if goals.is_empty() {
        return Err(root.problem(Cause::NoGoal));
    }
    Ok(goals.into_iter().map(|(kind, left)| Goal { kind, left }).collect())
}
