//! The steps that turn a save of each released format into one of the next.

use crate::logic::document::{Cause, Node, Problem, Value};

type Migration = fn(&mut Node) -> Result<(), Problem>;

/// The first turns format 1 into format 2, and so on.
const MIGRATIONS: &[Migration] = &[from_format_1, from_format_2, from_format_3, from_format_4];

pub const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;

pub fn bring_up_to_date(root: &mut Node) -> Result<(), Problem> {
    let format = root.require("format")?.number(1..=u32::MAX)?;
    if format > FORMAT {
        return Err(Cause::NewerFormat(format).into());
    }
    for migrate in &MIGRATIONS[format as usize - 1..] {
        migrate(root)?;
    }
    Ok(())
}

/// Format 1 kept only the open screen, and no list of fragments that have yet to be shown.
fn from_format_1(root: &mut Node) -> Result<(), Problem> {
    root.add("behind", empty_list());
    root.add("news", true.into());
    root.require_mut("workshop")?.add("unseen", empty_list());
    keep_place_in_campaign(root.require_mut("chips")?)?;
    list_daily_runs(root.require_mut("chips")?)
}

/// Format 2 had no choice of blueprints or tools, and a shorter Quest.
fn from_format_2(root: &mut Node) -> Result<(), Problem> {
    keep_tools(root.require_mut("workshop")?)?;
    keep_open(FIRST_QUESTS, root.require_mut("gems")?)
}

/// Format 3 had only the daily of Chips, and kept no results.
fn from_format_3(root: &mut Node) -> Result<(), Problem> {
    let chips = root.require("chips")?;
    let runs = chips.require("daily_runs")?;
    let today = Node::object([
        ("date", 0.into()),
        ("results", empty_list()),
        ("attempts", empty_list()),
        ("on_time", runs.clone()),
        ("earlier_chips", runs.clone()),
        ("paid", Node::list([chips.require("daily_solved")?.any_number()?, 0])),
    ]);
    root.add("today", today);
    Ok(())
}

/// Format 4 judged a daily game by the date on which a challenge was last opened, and left it to the screen
/// to remember how a problem's last move was judged.
fn from_format_4(root: &mut Node) -> Result<(), Problem> {
    list_begun_challenges(root)?;
    drop_false_times(root.require_mut("chips")?)?;
    root.require_mut("tictactoe")?.add("attempts", empty_list());
    for attempt in root.require_mut("today")?.require_mut("attempts")?.items_mut()? {
        let [day, slips, moves] = attempt.items()?.clone();
        let status = status_after(&moves)?;
        *attempt =
            Node::object([("day", day), ("moves", moves), ("slips", slips), ("status", status.into())]);
    }
    if let Some(stage) = run_stage(root)
        && let Some(is_won) = stage.optional("won", Node::truth)?
        && let Some(moves) = stage.get("moves")
    {
        // Of the stages, only a duel has both of those keys.
        let status = if is_won { "solved" } else { status_after(moves)? };
        stage.add("status", status.into());
        stage.add("slips", 0.into());
    }
    Ok(())
}

/// Format 4 gave a time of 0 to a game that had been begun without a clock, and could make that a record.
/// A game that is still untouched can have a clock from its start.
fn drop_false_times(chips: &mut Node) -> Result<(), Problem> {
    for game in chips.require_mut("games")?.items_mut()? {
        let has_moves = game.require("history")?.require("steps")?.items_in_list()?.len() > 1;
        if game.optional("milliseconds", Node::any_number)?.unwrap_or(0) == 0 {
            game.set("milliseconds", if has_moves { None } else { Some(0) }.into());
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

fn run_stage(root: &mut Node) -> Option<&mut Node> {
    root.require_mut("expedition").ok()?.require_mut("run").ok()?.require_mut("stage").ok()
}

/// The status of an attempt whose stones are `moves`, which has two numbers for each.
fn status_after(moves: &Node) -> Result<&'static str, Problem> {
    let stones = moves.items_in_list()?.len() / 2;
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
        for game in root.require(challenge)?.require("games")?.items_in_list()? {
            if let Some(day) = day_of(game)? {
                note(day, challenge);
            }
        }
    }
    for attempt in today.require("attempts")?.items_in_list()? {
        let [day, _, _] = attempt.items()?;
        note(day.any_number()?, "five");
    }
    root.require_mut("today")?.add("begun", Node::list(begun));
    Ok(())
}

/// The day of a game of Chips or Gems, if it is a daily one.
fn day_of(game: &Node) -> Result<Option<u32>, Problem> {
    Ok(game.require("id")?.text()?.strip_prefix("daily/").and_then(|day| day.parse().ok()))
}

/// The Chips campaign in the order that it had with format 1.
const FIRST_CAMPAIGN: &str = "square step mug boot tent gate bell cottage brick egg top-hat arrow bowl shirt pinwheel heart shield \
    flag sock bolt crown kite goblet mitten bow-tie pear pebble acorn vase anvil mushroom rook tooth \
    cloud diamond moon-and-star washer mask padlock die ring archipelago window skull rocket duck cat \
    fish fir-tree teapot butterfly elephant castle sailboat four-by-fifteen cushion five-by-twelve \
    six-by-ten three-by-twenty courtyard";
/// Those before the twelve classics, all but the first, have had new stocks and clues since.
const REWORKED: std::ops::Range<usize> = 1..54;

/// The levels that were open stay open in their new order, and those that were solved are marked as new.
fn keep_place_in_campaign(chips: &mut Node) -> Result<(), Problem> {
    let stars = chips.require("stars")?.by_id(Node::any_number)?;
    let ids: Vec<&str> = FIRST_CAMPAIGN.split(' ').collect();
    let is_solved = |id: &&str| stars.get(*id).is_some_and(|&count| count > 0);
    chips.add("reworked", Node::list(ids[REWORKED].iter().copied().filter(is_solved)));
    keep_open(FIRST_CAMPAIGN, chips)
}

/// Quest as it was with formats 1 and 2.
const FIRST_QUESTS: &str = "first-spark warm-coals open-field cut-stone the-well ruby-seam sea-and-sand valentine orchard \
    traffic-lights two-towers rainbow doormat garden-path chequers double-glaze moat hourglass-hall mosaic \
    delivery pillars strongbox pyramid barricade cargo-hold warehouse lost-key a-pair funnel trapdoor \
    key-ring three-locks cellar foundry wings vault seven-hues drawbridge crown-jewels heart-of-the-forge";

/// The first three unsolved levels were open, and 0 stars keep them so wherever they now stand.
fn keep_open(campaign: &str, game: &mut Node) -> Result<(), Problem> {
    let stars = game.require("stars")?.by_id(Node::any_number)?;
    let unsolved = campaign.split(' ').filter(|&id| stars.get(id).is_none_or(|&count| count == 0));
    for id in unsolved.take(3).filter(|&id| !stars.contains_key(id)) {
        game.require_mut("stars")?.add(id, 0.into());
    }
    Ok(())
}

/// Each blueprint opened the next, and every tool was carried. The last three stay so.
fn keep_tools(workshop: &mut Node) -> Result<(), Problem> {
    let mut crafted = Vec::new();
    let mut is_open = true;
    for id in ["hammer", "tongs", "bellows", "drill", "chisel", "keg", "magnet", "hourglass"] {
        let Ok(bench) = workshop.require_mut("benches")?.require_mut(id) else { continue };
        bench.add("open", is_open.into());
        is_open &= bench.require("crafted")?.truth()?;
        crafted.extend(is_open.then_some(id));
    }
    workshop.add("carried", Node::list(crafted.into_iter().rev().take(3).rev()));
    Ok(())
}

/// Format 1 kept only the latest run of dailies, and counted none that was dated before its end. The
/// solved games that it still holds give some of the others, and those that it passed over are counted.
fn list_daily_runs(chips: &mut Node) -> Result<(), Problem> {
    let mut runs = Vec::new();
    let mut solved = chips.require("daily_solved")?.any_number()?;
    if let Some(last) = chips.optional("daily_last", Node::any_number)? {
        let first = last.saturating_sub(chips.require("daily_run")?.any_number()?.saturating_sub(1));
        runs.push([first, last]);
        let days = solved_daily_games(chips)?;
        let played_since = days.iter().rev().take_while(|&&day| day != last);
        solved = solved.saturating_add(played_since.filter(|&&day| day < first).count() as u32);
        runs.extend(days.into_iter().map(|day| [day, day]));
    }
    chips.add("daily_runs", Node::list(runs.into_iter().map(Node::list)));
    *chips.require_mut("daily_solved")? = solved.into();
    Ok(())
}

/// Their days, the least recently played first.
fn solved_daily_games(chips: &Node) -> Result<Vec<u32>, Problem> {
    let mut days = Vec::new();
    for game in chips.require("games")?.items_in_list()? {
        if game.require("solved")?.truth()? {
            days.extend(day_of(game)?);
        }
    }
    Ok(days)
}

fn empty_list() -> Node {
    Node::list(Vec::<Node>::new())
}
