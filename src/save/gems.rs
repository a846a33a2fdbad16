//! Gems in the save. A board is text, with one character a cell. Each mode adds its own keys to a game.

use super::chips::{read_stars, write_stars};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::gems::{
    Board, COLOURS, Cell, Colour, FUSE_MOVES, Game, Hazard, HighScore, MAX_SIDE, Mode, Progress, Snapshot,
    Special,
};
use crate::logic::grid::Grid;
use crate::logic::history::History;

const SPECIALS: [Option<Special>; 4] = [None, Some(Special::Row), Some(Special::Column), Some(Special::Bomb)];

pub fn write(progress: &Progress) -> Node {
    let scores =
        |scores: &[HighScore]| Node::list(scores.iter().map(|high| Node::list([high.score, high.seed])));
    Node::object([
        ("stars", write_stars(&progress.stars)),
        ("scores", Node::object(progress.scores.iter().map(|(id, list)| (id.as_str(), scores(list))))),
        ("games", Node::list(progress.games.iter().map(|(mode, game)| write_game(*mode, game)))),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    let high_score = |node: &Node| node.numbers().map(|[score, seed]| HighScore { score, seed });
    let mut games: Vec<(Mode, Game)> = Vec::new();
    for game in node.require("games")?.as_list()? {
        // A game on a level that is no longer shipped has nowhere to be played. Its stars stay.
        let Some(mode) = Mode::from_id(game.require("id")?.text()?) else { continue };
        if games.iter().any(|(other, _)| *other == mode) {
            return Err(game.problem(Cause::RepeatedItem));
        }
        games.push((mode, read_game(mode, game)?));
    }
    Ok(Progress {
        games,
        scores: node.require("scores")?.by_id(|scores| scores.each(high_score))?,
        stars: read_stars(node.require("stars")?)?,
    })
}

fn write_game(mode: Mode, game: &Game) -> Node {
    let common = [
        ("id", mode.id().into()),
        ("seed", game.seed.into()),
        ("colours", u32::from(game.board().colours).into()),
        ("tables", Node::list(game.history.snapshots().iter().map(write_snapshot))),
        ("current", (game.history.cursor() as u32).into()),
    ];
    Node::object(common.into_iter().chain(game.rules.write()))
}

fn read_game(mode: Mode, node: &Node) -> Result<Game, Problem> {
    let rules = (mode.definition.read)(node)?;
    let colours = node.require("colours")?.number(4..=COLOURS.into())? as u8;
    let snapshots = node.require("tables")?.each(|snapshot| read_snapshot(snapshot, colours))?;
    // Every step must have the same holes, because an undo has no event for a change of the board's shape.
    let shape = |snapshot: &Snapshot| snapshot.board.cells.map(|cell| cell == Cell::Hole);
    let are_alike = |pair: &[Snapshot]| shape(&pair[0]) == shape(&pair[1]);
    let is_possible = snapshots.windows(2).all(are_alike) && (rules.allows_undo() || snapshots.len() == 1);
    let cursor = node.require("current")?.any_number()?;
    let seed = node.require("seed")?.any_number()?;
    match History::from_parts(snapshots, cursor as usize) {
        Some(history) if is_possible => Ok(Game { seed, rules, history }),
        _ => Err(node.problem(Cause::BadHistory)),
    }
}

pub fn write_snapshot(snapshot: &Snapshot) -> Node {
    let board = &snapshot.board;
    let mut fuses = Vec::new();
    for (_, cell) in board.cells.iter() {
        if let Cell::Fuse(_, moves_left) = cell {
            fuses.push(u32::from(moves_left));
        }
    }
    let has_tiles = board.tiles.iter().any(|(_, layers)| layers > 0);
    Node::object([
        ("cells", write_grid(&board.cells, mark_of).into()),
        ("tiles", has_tiles.then(|| write_grid(&board.tiles, |layers| b'0' + layers)).into()),
        ("fuses", (!fuses.is_empty()).then(|| Node::list(fuses)).into()),
        ("score", snapshot.score.into()),
        ("turn", snapshot.turn.into()),
    ])
}

/// Every kind of cell that a saved board with this many colours may hold.
fn possible_cells(colours: u8) -> Vec<Cell> {
    let mut cells = vec![Cell::Hole, Cell::Prism, Cell::Key, Cell::Crate(1), Cell::Crate(2)];
    for hazard in Hazard::ALL {
        cells.extend((0..colours).map(|colour| hazard.on(Colour(colour))));
    }
    for special in SPECIALS {
        cells.extend((0..colours).map(|colour| Cell::Gem(Colour(colour), special)));
    }
    cells
}

pub fn read_snapshot(node: &Node, colours: u8) -> Result<Snapshot, Problem> {
    // Searching for the cell that has a mark keeps reading the exact inverse of `mark_of`.
    let possible = possible_cells(colours);
    let read_cell = |mark| possible.iter().copied().find(|&cell| mark_of(cell) == mark);
    let read_layers = |mark: u8| mark.checked_sub(b'0').filter(|&layers| layers <= 2);

    let mut board = Board::new(read_grid(node.require("cells")?, read_cell)?, colours);
    if let Some(tiles) = node.optional("tiles", |tiles| read_grid(tiles, read_layers))? {
        if tiles.bounds() != board.cells.bounds() {
            return Err(node.problem(Cause::BadGemBoard));
        }
        board.tiles = tiles;
    }
    let fuses = node.optional("fuses", |fuses| fuses.each(|moves| moves.number(1..=FUSE_MOVES.into())))?;
    let fuse_cells = board.find(|cell| matches!(cell, Cell::Fuse(..)));
    for (at, moves) in fuse_cells.into_iter().zip(fuses.unwrap_or_default()) {
        if let Cell::Fuse(_, left) = &mut board.cells[at] {
            *left = moves as u8;
        }
    }
    Ok(Snapshot {
        board,
        score: node.require("score")?.any_number()?,
        turn: node.require("turn")?.any_number()?,
    })
}

/// The character for a cell. Each coloured kind has its own run of letters, with one letter for each colour.
fn mark_of(cell: Cell) -> u8 {
    match cell {
        Cell::Hole | Cell::Empty => b'.',
        Cell::Gem(colour, None) => b'a' + colour.0,
        Cell::Gem(colour, Some(Special::Row)) => b'A' + colour.0,
        Cell::Gem(colour, Some(Special::Column)) => b'h' + colour.0,
        Cell::Gem(colour, Some(Special::Bomb)) => b'H' + colour.0,
        Cell::Chained(colour) => b'o' + colour.0,
        Cell::Fuse(colour, _) => b'O' + colour.0,
        Cell::Slag => b'#',
        Cell::Prism => b'*',
        Cell::Key => b'!',
        Cell::Crate(strength) => b'0' + strength,
    }
}

fn write_grid<T: Copy>(grid: &Grid<T>, mark: fn(T) -> u8) -> String {
    grid.bounds().picture(|cell| mark(grid[cell]).into()).join("/")
}

fn read_grid<T: Copy>(node: &Node, read: impl Fn(u8) -> Option<T>) -> Result<Grid<T>, Problem> {
    let rows: Option<Vec<Vec<T>>> =
        node.text()?.split('/').map(|row| row.bytes().map(&read).collect()).collect();
    let rows = rows.ok_or(node.problem(Cause::BadGemBoard))?;
    let width = rows[0].len();
    if width == 0 || width.max(rows.len()) > MAX_SIDE as usize || rows.iter().any(|row| row.len() != width) {
        return Err(node.problem(Cause::BadGemBoard));
    }
    Ok(Grid::from_fn(width as i32, rows.len() as i32, |cell| rows[cell.y as usize][cell.x as usize]))
}
