//! From format 1, that of the first release, to format 4.

use std::ops::Range;

use super::{day_of, empty_list};
use crate::logic::document::{Node, Problem};

/// The Chips campaign in the order that it had in the first release.
const FIRST_CAMPAIGN: &str = "square step mug boot tent gate bell cottage brick egg top-hat arrow bowl shirt \
    pinwheel heart shield flag sock bolt crown kite goblet mitten bow-tie pear pebble acorn vase anvil mushroom \
    rook tooth cloud diamond moon-and-star washer mask padlock die ring archipelago window skull rocket duck cat \
    fish fir-tree teapot butterfly elephant castle sailboat four-by-fifteen cushion five-by-twelve six-by-ten \
    three-by-twenty courtyard";
/// The levels of that campaign that have had new stocks and clues since: all but the first and the classics.
const REWORKED: Range<usize> = 1..54;

/// Quest in the order that it had in the first release.
const FIRST_QUESTS: &str = "first-spark warm-coals open-field cut-stone the-well ruby-seam sea-and-sand \
    valentine orchard traffic-lights two-towers rainbow doormat garden-path chequers double-glaze moat \
    hourglass-hall mosaic delivery pillars strongbox pyramid barricade cargo-hold warehouse lost-key a-pair \
    funnel trapdoor key-ring three-locks cellar foundry wings vault seven-hues drawbridge crown-jewels \
    heart-of-the-forge";

/// The blueprints in the order in which the first release opened them.
const FIRST_BLUEPRINTS: [&str; 8] =
    ["hammer", "tongs", "bellows", "drill", "chisel", "keg", "magnet", "hourglass"];

pub fn upgrade(root: &mut Node) -> Result<(), Problem> {
    // Format 1 kept only the open screen, and no list of fragments that have yet to be shown.
    root.add("behind", empty_list());
    root.require_mut("workshop")?.add("unseen", empty_list());
    root.add("news", true.into());

    mark_reworked_levels(root.require_mut("chips")?)?;
    keep_levels_open(FIRST_CAMPAIGN, root.require_mut("chips")?)?;
    keep_levels_open(FIRST_QUESTS, root.require_mut("gems")?)?;
    keep_tools(root.require_mut("workshop")?)?;
    let today = today_from_daily_chips(root.require("chips")?)?;
    root.add("today", today);
    Ok(())
}

/// A level that was solved before it was reworked is shown as new.
fn mark_reworked_levels(chips: &mut Node) -> Result<(), Problem> {
    let stars = chips.require("stars")?.by_id(Node::any_number)?;
    let ids: Vec<&str> = FIRST_CAMPAIGN.split(' ').collect();
    let is_solved = |id: &&str| stars.get(*id).is_some_and(|&count| count > 0);
    chips.add("reworked", Node::list(ids[REWORKED].iter().copied().filter(is_solved)));
    Ok(())
}

/// Format 1 let the player open the first three unsolved levels. Those levels are given an entry of 0 stars,
/// which keeps them open wherever they stand in the campaign now.
fn keep_levels_open(campaign: &str, game: &mut Node) -> Result<(), Problem> {
    let stars = game.require("stars")?.by_id(Node::any_number)?;
    let unsolved = campaign.split(' ').filter(|&id| stars.get(id).is_none_or(|&count| count == 0));
    for id in unsolved.take(3) {
        if !stars.contains_key(id) {
            game.require_mut("stars")?.add(id, 0.into());
        }
    }
    Ok(())
}

/// In format 1, each crafted blueprint opened the next and every tool was carried. Only three tools can be
/// carried now, so the player keeps the last three.
fn keep_tools(workshop: &mut Node) -> Result<(), Problem> {
    let mut crafted = Vec::new();
    let mut is_open = true;
    for id in FIRST_BLUEPRINTS {
        let Ok(bench) = workshop.require_mut("benches")?.require_mut(id) else { continue };
        bench.add("open", is_open.into());
        is_open &= bench.require("crafted")?.as_bool()?;
        if is_open {
            crafted.push(id);
        }
    }
    let last_three = crafted.split_off(crafted.len().saturating_sub(3));
    workshop.add("carried", Node::list(last_three));
    Ok(())
}

/// The first release had a daily puzzle in Chips alone, and kept no results: only a count, and the latest
/// streak. The solved games that are still in the save tell some of the other days.
fn today_from_daily_chips(chips: &Node) -> Result<Node, Problem> {
    let mut days_earned = chips.require("daily_solved")?.any_number()?;
    let mut streaks = Vec::new();
    if let Some(last) = chips.optional("daily_last", Node::any_number)? {
        let length = chips.require("daily_run")?.any_number()?;
        let first = last.saturating_sub(length.saturating_sub(1));
        streaks.push(Node::list([first, last]));

        let solved = solved_daily_games(chips)?;
        // If the device's clock had run ahead and was then corrected, that release counted no day before
        // `last`. The player is owed a reward for each such day.
        let played_since = solved.iter().rev().take_while(|&&day| day != last);
        days_earned = days_earned.saturating_add(played_since.filter(|&&day| day < first).count() as u32);
        streaks.extend(solved.into_iter().map(|day| Node::list([day, day])));
    }
    Ok(Node::object([
        ("date", 0.into()),
        ("results", empty_list()),
        ("attempts", empty_list()),
        ("on_time", Node::list(streaks.clone())),
        ("earlier_chips", Node::list(streaks)),
        ("paid", Node::list([days_earned, 0])),
    ]))
}

/// The days of the solved daily games, the least recently played first.
fn solved_daily_games(chips: &Node) -> Result<Vec<u32>, Problem> {
    let mut days = Vec::new();
    for game in chips.require("games")?.as_list()? {
        if game.require("solved")?.as_bool()? {
            days.extend(day_of(game)?);
        }
    }
    Ok(days)
}
