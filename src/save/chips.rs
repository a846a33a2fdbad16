//! Chips in the save. A game holds its whole level, as a share code.

use super::placements::{read_history, write_history};
use crate::logic::campaign::Stars;
use crate::logic::chips::{
    Clue, Clues, Detail, Game, KEPT_DRAFTS, Level, MAX_CLUES, MAX_SIDE, OwnPuzzle, Placement, Progress,
    Puzzle, Record, Snapshot,
};
use crate::logic::document::{Cause, Node, Problem};
use crate::logic::grid::pos;
use crate::logic::history::{History, UNDO_STEPS};
use crate::logic::rng::named_seed;

pub fn write(progress: &Progress) -> Node {
    let records = progress.records.iter().map(|(id, record)| (id.as_str(), write_record(record)));
    Node::object([
        ("stars", write_stars(&progress.stars)),
        ("records", Node::object(records)),
        ("reworked", Node::list(progress.reworked.iter())),
        ("games", Node::list(progress.games.iter().map(|(puzzle, game)| write_game(*puzzle, game)))),
        ("endless_solved", Node::list(progress.endless_solved)),
        ("endless_earned", Node::list(progress.endless_earned)),
        ("earlier_drafts", progress.earlier_drafts.as_ref().map(write_drafts).into()),
        ("own", Node::list(progress.own.iter().map(write_own))),
    ])
}

pub fn read(node: &Node) -> Result<Progress, Problem> {
    Ok(Progress {
        stars: read_stars(node.require("stars")?)?,
        records: node.optional("records", |records| records.by_id(read_record))?.unwrap_or_default(),
        reworked: node.optional("reworked", super::read_id_set)?.unwrap_or_default(),
        games: node.require("games")?.distinct(read_game, |(puzzle, _)| *puzzle)?,
        endless_solved: node.require("endless_solved")?.numbers()?,
        endless_earned: node.require("endless_earned")?.numbers()?,
        earlier_drafts: node.optional("earlier_drafts", read_drafts)?,
        own: node.require("own")?.distinct(read_own, |own| own.id)?,
    })
}

fn write_record(record: &Record) -> Node {
    Node::object([("milliseconds", record.milliseconds.into()), ("clean", record.is_clean.into())])
}

fn read_record(node: &Node) -> Result<Record, Problem> {
    Ok(Record {
        milliseconds: node.optional("milliseconds", Node::any_number)?,
        is_clean: node.require("clean")?.as_bool()?,
    })
}

/// Writes three numbers for each pencil mark: x, y, and the kind of mark.
fn write_pencil(pencil: &Clues) -> Node {
    let mark = |clue: &Clue| {
        let socket = clue.sockets()[0];
        Node::list([socket.x as u32, socket.y as u32, clue.number().into()])
    };
    Node::list(pencil.all().iter().map(mark))
}

fn read_pencil(node: &Node) -> Result<Clues, Problem> {
    let mark = |node: &Node| {
        let [x, y, number] = node.as_array()?;
        let coordinate = |node: &Node| node.number(0..=MAX_SIDE as u32 - 1).map(|number| number as i32);
        let clue = Clue::numbered(pos(coordinate(x)?, coordinate(y)?), number.number(0..=3)? as u8);
        clue.ok_or(node.problem(Cause::BadPlacement))
    };
    node.at_most(MAX_CLUES)?.iter().map(mark).collect()
}

/// Writes each undo step that changes the pencil marks, as its index, the marks removed and the marks added.
fn write_pencil_steps(history: &History<Snapshot>) -> Node {
    let mut steps = Vec::new();
    for (index, pair) in (1..).zip(history.snapshots().windows(2)) {
        let (before, after) = (&pair[0].pencil, &pair[1].pencil);
        if before != after {
            let gone = before.without(|mark| after.contains(mark));
            let added = after.without(|mark| before.contains(mark));
            steps.push(Node::list([Node::from(index), write_pencil(&gone), write_pencil(&added)]));
        }
    }
    Node::list(steps)
}

/// Rebuilds the pencil marks for each step of `placements`, by applying `pencil_steps` to the oldest marks.
fn read_snapshots(game: &Node, placements: &History<Vec<Placement>>) -> Result<History<Snapshot>, Problem> {
    let mut pencil = game.optional("pencil", read_pencil)?.unwrap_or_default();
    let pencil_steps = game.optional("pencil_steps", |steps| steps.at_most(UNDO_STEPS))?.unwrap_or_default();
    let mut snapshots = Vec::new();
    for (index, placed) in (0..).zip(placements.snapshots()) {
        for step in pencil_steps {
            let [step_index, gone, added] = step.as_array()?;
            if step_index.any_number()? == index {
                let gone = read_pencil(gone)?;
                let kept = pencil.without(|mark| gone.contains(mark));
                pencil = kept.all().iter().chain(read_pencil(added)?.all()).copied().collect();
            }
            if pencil.all().len() > MAX_CLUES {
                return Err(step.problem(Cause::TooManyItems(MAX_CLUES)));
            }
        }
        snapshots.push(Snapshot { placed: placed.clone(), pencil: pencil.clone() });
    }
    History::from_parts(snapshots, placements.cursor()).ok_or(game.problem(Cause::BadHistory))
}

fn write_game(puzzle: Puzzle, game: &Game) -> Node {
    Node::object([
        ("id", puzzle.id().into()),
        ("level", game.level.to_code().into()),
        ("history", write_history(&game.history.map(|snapshot| snapshot.placed.clone()))),
        ("hints", game.hints.into()),
        ("hint", game.hint.map(|detail| Detail::KEYWORDS[detail as usize]).into()),
        ("solved", game.solved.into()),
        ("replay", game.is_replay.into()),
        ("milliseconds", game.milliseconds.into()),
        ("taken_back", game.taken_back.into()),
        ("pencil", write_pencil(&game.history.snapshots()[0].pencil)),
        ("pencil_steps", write_pencil_steps(&game.history)),
    ])
}

fn read_game(node: &Node) -> Result<(Puzzle, Game), Problem> {
    let code = node.require("level")?;
    let history = node.require("history")?;
    let placements = read_history(history)?;
    let game = Game {
        level: Level::from_code(code.text()?).map_err(|_| code.problem(Cause::BadLevelCode))?,
        history: read_snapshots(node, &placements)?,
        hints: node.require("hints")?.any_number()?,
        hint: node.optional("hint", |hint| Ok(Detail::ALL[hint.keyword(Detail::KEYWORDS)?]))?,
        solved: node.require("solved")?.as_bool()?,
        is_replay: node.optional("replay", Node::as_bool)?.unwrap_or(false),
        milliseconds: node.optional("milliseconds", Node::any_number)?,
        taken_back: node.optional("taken_back", Node::any_number)?.unwrap_or(0),
    };
    if !game.level.allows_all(&placements) {
        return Err(history.problem(Cause::BadPlacement));
    }
    // A game on a level that is no longer shipped goes on among the shared puzzles.
    let id = node.require("id")?.text()?;
    let puzzle = Puzzle::from_id(id).unwrap_or(Puzzle::Shared(named_seed(0, id)));
    Ok((puzzle, game))
}

fn write_own(own: &OwnPuzzle) -> Node {
    Node::object([("id", own.id.into()), ("level", own.level.to_code().into())])
}

fn read_own(node: &Node) -> Result<OwnPuzzle, Problem> {
    Ok(OwnPuzzle { id: node.require("id")?.any_number()?, level: read_draft(node.require("level")?)? })
}

fn read_draft(code: &Node) -> Result<Level, Problem> {
    Level::draft_from_code(code.text()?).map_err(|_| code.problem(Cause::BadLevelCode))
}

fn write_drafts((id, drafts): &(u32, Vec<Level>)) -> Node {
    Node::list([Node::from(*id), Node::list(drafts.iter().map(Level::to_code))])
}

fn read_drafts(node: &Node) -> Result<(u32, Vec<Level>), Problem> {
    let [id, drafts] = node.as_array()?;
    Ok((id.any_number()?, drafts.at_most(KEPT_DRAFTS)?.iter().map(read_draft).collect::<Result<_, _>>()?))
}

pub fn write_stars(stars: &Stars) -> Node {
    Node::object(stars.0.iter().map(|(id, &count)| (id.as_str(), count.into())))
}

pub fn read_stars(node: &Node) -> Result<Stars, Problem> {
    node.by_id(|count| count.number(0..=3)).map(Stars)
}
