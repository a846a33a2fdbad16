//! The clues in a level file.

use super::read_colour;
use crate::logic::chips::{Cells, Clue, Clues, Edge, MAX_CLUES};
use crate::logic::document::{Cause, Node, Problem, excerpt};
use crate::logic::grid::{Pos, pos};

pub fn read(node: &Node, board: Cells) -> Result<Clues, Problem> {
    node.at_most(MAX_CLUES)?.iter().map(|clue| read_clue(clue, board)).collect()
}

fn read_clue(node: &Node, board: Cells) -> Result<Clue, Problem> {
    node.allow_keys(&["wall", "bond", "pin", "at", "colour"])?;
    match ["wall", "bond", "pin", "at", "colour"].map(|key| node.get(key)) {
        [Some(wall), None, None, None, None] => read_edge(wall, board).map(Clue::Wall),
        [None, Some(bond), None, None, None] => read_edge(bond, board).map(Clue::Bond),
        [None, None, Some(pin), None, None] => read_sockets(pin, board).map(|[socket]| Clue::Pin(socket)),
        [None, None, None, Some(at), _] => {
            let [socket] = read_sockets(at, board)?;
            Ok(Clue::Tint(socket, read_colour(node.require("colour")?)?))
        }
        _ => Err(node.problem(Cause::NeedsOneClue)),
    }
}

fn read_edge(node: &Node, board: Cells) -> Result<Edge, Problem> {
    let [a, b] = read_sockets(node, board)?;
    Edge::between(a, b).ok_or(node.problem(Cause::NotNeighbours))
}

/// People put spaces after commas, and a Chinese keyboard types a wide one.
fn read_sockets<const N: usize>(node: &Node, board: Cells) -> Result<[Pos; N], Problem> {
    let text = node.text()?;
    let words = text.split(|mark: char| mark.is_whitespace() || mark == ',' || mark == '，');
    let numbers: Option<Vec<i32>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() == 2 * N) else {
        return Err(node.problem(Cause::NeedsSockets(N, excerpt(text))));
    };
    let sockets: [Pos; N] = std::array::from_fn(|index| pos(numbers[2 * index], numbers[2 * index + 1]));
    match sockets.iter().find(|&&socket| !board.contains(socket)) {
        Some(socket) => Err(node.problem(Cause::NotASocket(socket.x, socket.y))),
        None => Ok(sockets),
    }
}

pub fn write(clue: Clue) -> String {
    let [a, b] = clue.sockets().map(|Pos { x, y }| format!("{x},{y}"));
    match clue {
        Clue::Wall(_) => format!(r#"{{"wall": "{a} {b}"}}"#),
        Clue::Bond(_) => format!(r#"{{"bond": "{a} {b}"}}"#),
        Clue::Pin(_) => format!(r#"{{"pin": "{a}"}}"#),
        Clue::Tint(_, colour) => format!(r#"{{"at": "{a}", "colour": "{}"}}"#, colour.keyword()),
    }
}
