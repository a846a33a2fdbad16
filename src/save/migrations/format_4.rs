//! From format 4 to format 5.
//!
//! Format 4 judged a daily game by the date on which a challenge was last opened, and left it to the screen to
//! remember how a problem's last move was judged.

use super::{day_of, empty_list, format_4_run};
use crate::logic::document::{Node, Problem, Value};
use crate::logic::grid::pos;
use crate::logic::tictactoe::Arena;
use crate::logic::tictactoe::notation::write_moves;

pub fn upgrade(root: &mut Node) -> Result<(), Problem> {
    list_begun_challenges(root)?;
    drop_false_times(root.require_mut("chips")?)?;
    upgrade_quests(root.require_mut("gems")?)?;
    upgrade_tictactoe(root.require_mut("tictactoe")?)?;
    for attempt in root.require_mut("today")?.require_mut("attempts")?.as_list_mut()? {
        let [day, slips, moves] = attempt.as_array()?.clone();
        let status = status_after(&moves)?;
        *attempt =
            Node::object([("day", day), ("moves", moves), ("slips", slips), ("status", status.into())]);
    }
    // A save that began as format 1 has no Expedition.
    root.require_mut("expedition").map_or(Ok(()), format_4_run::upgrade)
}

/// Format 4 had one game, with each move as a pair of numbers. That game becomes the first of the list.
fn upgrade_tictactoe(tictactoe: &mut Node) -> Result<(), Problem> {
    let mut games = Vec::new();
    if let Some(mut game) = tictactoe.get("game").cloned() {
        let arena = Arena::ALL[game.require("setup")?.require("board")?.keyword(Arena::KEYWORDS)?];
        let size = arena.rules().size;
        let read_cell = |cell: &Node| {
            let [x, y] = cell.as_array()?;
            let on_the_board = 0..=size as u32 - 1;
            Ok(pos(x.number(on_the_board.clone())? as i32, y.number(on_the_board)? as i32))
        };
        let moves = game.require("moves")?.each(read_cell)?;
        game.set("moves", write_moves(&moves, size).into());
        let id = 0_u32;
        games.push(Node::object([
            ("id", id.into()),
            ("played", game),
            ("variations", empty_list()),
            ("received", empty_list()),
        ]));
        tictactoe.add("open_game", id.into());
    }
    tictactoe.add("games", Node::list(games));
    tictactoe.add("attempts", empty_list());
    Ok(())
}

/// Format 4 counted a Quest game's charge in hundredths, and had no rivets. A game keeps the tools that it had at
/// its first move, so one that is under way gets none.
fn upgrade_quests(gems: &mut Node) -> Result<(), Problem> {
    for game in gems.require_mut("games")?.as_list_mut()? {
        if let Ok(run) = game.require_mut("run")
            && run.get("tools").is_some()
        {
            let charge = run.require("charge")?.any_number()? / 100;
            run.set("charge", charge.into());
            run.add("rivets", Node::object([]));
        }
    }
    Ok(())
}

/// Format 4 gave a time of 0 to a game that was begun without a clock, and could store that time as a record.
/// Among such games, one with no moves keeps time 0, and one with moves gets no time.
fn drop_false_times(chips: &mut Node) -> Result<(), Problem> {
    for game in chips.require_mut("games")?.as_list_mut()? {
        let has_moves = game.require("history")?.require("steps")?.as_list()?.len() > 1;
        if game.optional("milliseconds", Node::any_number)?.unwrap_or(0) == 0 {
            let milliseconds: Option<u32> = if has_moves { None } else { Some(0) };
            game.set("milliseconds", milliseconds.into());
        }
    }
    let Ok(Node { value: Value::Object(records), .. }) = chips.require_mut("records") else { return Ok(()) };
    for record in records {
        // Nobody fills a board in under a second.
        if record.node.require("milliseconds")?.any_number()? < 1000 {
            record.node.set("milliseconds", None::<u32>.into());
        }
    }
    Ok(())
}

/// The status of an attempt with these `moves`, which hold two numbers for each stone.
fn status_after(moves: &Node) -> Result<&'static str, Problem> {
    let stones = moves.as_list()?.len() / 2;
    Ok(if stones.is_multiple_of(2) { "to-move" } else { "unjudged" })
}

/// A game counts as begun on its own day unless a challenge has been opened on a later date.
fn list_begun_challenges(root: &mut Node) -> Result<(), Problem> {
    let today = root.require("today")?;
    let last_opened = today.require("date")?.any_number()?;
    let mut begun = Vec::new();
    let mut note = |day: u32, challenge: &str| {
        if day >= last_opened {
            begun.push(Node::list([Node::from(day), challenge.into()]));
        }
    };
    for challenge in ["chips", "gems"] {
        for game in root.require(challenge)?.require("games")?.as_list()? {
            if let Some(day) = day_of(game)? {
                note(day, challenge);
            }
        }
    }
    for attempt in today.require("attempts")?.as_list()? {
        let [day, _, _] = attempt.as_array()?;
        note(day.any_number()?, "five");
    }
    root.require_mut("today")?.add("begun", Node::list(begun));
    Ok(())
}
