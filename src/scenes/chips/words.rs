//! The texts that describe a puzzle: its title, its times, and the link for sharing it.

use crate::logic::chips::{Game, Level, Puzzle, STATS_CHAPTER, track_of};
use crate::scenes::Context;
use crate::scenes::origin::MaybeOrigin;
use crate::text::Text;

pub fn title(puzzle: Puzzle, origin: &MaybeOrigin, context: &Context) -> String {
    if let Some(origin) = origin {
        return origin.title(context);
    }
    let words = context.words;
    match puzzle {
        Puzzle::Campaign(stage) if stage.chapter == STATS_CHAPTER => {
            format!("{} · {}", context.words.get(Text::Stats), stage.number(track_of(stage)))
        }
        Puzzle::Campaign(stage) => {
            format!("{} · {}", context.words.get(Text::Chips), stage.number(track_of(stage)))
        }
        Puzzle::Endless(tier) => format!("{} · {}", context.words.get(Text::Endless), words.tier(tier)),
        Puzzle::Daily(_) => words.get(Text::Chips).into(),
        Puzzle::Own(_) => context.words.get(Text::TestPlay).into(),
        Puzzle::Shared(_) => context.words.get(Text::SharedPuzzle).into(),
    }
}

pub fn subtitle(puzzle: Puzzle, level: &Level, origin: &MaybeOrigin, context: &Context) -> String {
    if let Some(origin) = origin {
        return origin.subtitle(context);
    }
    match puzzle {
        _ if level.name.is_empty() => context.words.get(Text::FillEverySocket).into(),
        Puzzle::Campaign(_) => context.words.name(&level.name).into(),
        _ => level.name.clone(),
    }
}

/// The player's best time for `puzzle`, in milliseconds.
pub fn best_time(puzzle: Puzzle, context: &Context) -> Option<u32> {
    context.profile().chips.records.get(&puzzle.id())?.milliseconds
}

/// This attempt's time beside the best, and whether anything was taken back.
pub fn time_and_help(puzzle: Puzzle, game: &Game, context: &Context) -> String {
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

/// A link to `level`, or only its code if the game has no web address.
pub fn share_text(level: &Level, context: &Context) -> String {
    match &context.device.address {
        Some(address) => format!("{address}#{}", level.to_code()),
        None => level.to_code(),
    }
}

pub fn share_label(context: &Context) -> Text {
    if context.device.address.is_some() { Text::CopyLink } else { Text::CopyCode }
}
