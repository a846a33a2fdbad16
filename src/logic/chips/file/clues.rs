//! Reads and writes the clues in a level file.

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

/// Reads `N` sockets from a text such as `"1,0 2,0"`. Spaces may follow a comma, and the comma may be the
/// full-width one that a Chinese keyboard types.
fn read_sockets<const N: usize>(node: &Node, board: Cells) -> Result<[Pos; N], Problem> {
    let text = node.text()?;
    let words = text.split(|mark: char| mark.is_whitespace() || mark == ',' || mark == '，');
    let malformed = || node.problem(Cause::NeedsSockets(N, excerpt(text)));
    let mut numbers: Vec<i32> = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        numbers.push(word.parse().map_err(|_| malformed())?);
    }
    if numbers.len() != 2 * N {
        return Err(malformed());
    }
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
