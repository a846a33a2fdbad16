//! What Chips says about a puzzle.

use crate::logic::chips::{Game, Level, Puzzle, STATS_CHAPTER, Tier, track_of};
use crate::logic::today::Challenge;
use crate::logic::workshop::{Unpaid, why_unpaid};
use crate::scenes::Context;
use crate::scenes::today;
use crate::text::Text;

pub fn title(puzzle: Puzzle, context: &Context) -> String {
    let words = context.words;
    match puzzle {
        Puzzle::Campaign(stage) if stage.chapter == STATS_CHAPTER => {
            format!("{} · {}", context.words.get(Text::Stats), stage.number(track_of(stage)))
        }
        Puzzle::Campaign(stage) => {
            format!("{} · {}", context.words.get(Text::Chips), stage.number(track_of(stage)))
        }
        Puzzle::Endless(tier) => format!("{} · {}", context.words.get(Text::Endless), words.tier(tier)),
        Puzzle::Daily(day) => today::heading(Challenge::Chips, day, context),
        Puzzle::Own(_) => context.words.get(Text::TestPlay).into(),
        Puzzle::Shared(_) => context.words.get(Text::SharedPuzzle).into(),
    }
}

pub fn subtitle(puzzle: Puzzle, level: &Level, context: &Context) -> String {
    match puzzle {
        Puzzle::Daily(day) => today::subtitle(day, context),
        _ if level.name.is_empty() => context.words.get(Text::FillEverySocket).into(),
        Puzzle::Campaign(_) => context.words.name(&level.name).into(),
        _ => level.name.clone(),
    }
}

/// In milliseconds.
pub fn best_time(puzzle: Puzzle, context: &Context) -> Option<u32> {
    context.profile().chips.records.get(&puzzle.id())?.milliseconds
}

/// This attempt's time beside the best, and whether anything was taken back.
pub fn mastery(puzzle: Puzzle, game: &Game, context: &Context) -> String {
    let words = context.words;
    let help = if game.is_clean() { words.get(Text::Clean).into() } else { hints_used(game, context) };
    let Some(milliseconds) = game.milliseconds else { return help };
    let time = words.duration(milliseconds);
    let time = match best_time(puzzle, context) {
        Some(best) if best != milliseconds => {
            words.format(Text::TimeAndBest, &[&time, &words.duration(best)])
        }
        Some(_) => words.format(Text::TimeIsBest, &[&time]),
        None => time,
    };
    format!("{time} · {help}")
}

pub fn hints_used(game: &Game, context: &Context) -> String {
    if game.hints == 0 {
        context.words.get(Text::NoHints).into()
    } else {
        context.words.format(Text::HintsUsed, &[&game.hints])
    }
}

/// Why a solved Endless puzzle has paid nothing, if that is so.
pub fn unpaid_reason(tier: Tier, game: &Game, context: &Context) -> Option<String> {
    if game.is_replay {
        return Some(context.words.get(Text::CountsOnce).into());
    }
    let earned = context.profile().chips.endless_earned[tier as usize];
    let reason = match why_unpaid(tier, earned, game.stars(None))? {
        Unpaid::TooFewStars => Text::NeedsTwoStars,
        Unpaid::NextOnePays => Text::NextOnePays,
        Unpaid::TierExhausted => Text::TierExhausted,
    };
    Some(context.words.format(reason, &[&context.words.tier(tier)]))
}

/// A link, or a bare code where the game has no address.
pub fn share_text(level: &Level, context: &Context) -> String {
    context
        .device
        .address
        .as_ref()
        .map_or(level.to_code(), |address| format!("{address}#{}", level.to_code()))
}

pub fn share_label(context: &Context) -> Text {
    if context.device.address.is_some() { Text::CopyLink } else { Text::CopyCode }
}
