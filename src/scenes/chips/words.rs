//! What Chips says about a puzzle.

use crate::logic::chips::{Game, Level, Puzzle, STATS_CHAPTER, Tier, track_of};
use crate::logic::day::Day;
use crate::logic::workshop::{Unpaid, why_unpaid};
use crate::scenes::Context;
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
        Puzzle::Daily(_) => context.words.get(Text::DailyPuzzle).into(),
        Puzzle::Own(_) => context.words.get(Text::TestPlay).into(),
        Puzzle::Shared(_) => context.words.get(Text::SharedPuzzle).into(),
    }
}

pub fn subtitle(puzzle: Puzzle, level: &Level, context: &Context) -> String {
    match puzzle {
        Puzzle::Daily(day) if context.profile().chips.daily.streak(day) == 0 => date(day),
        Puzzle::Daily(day) => format!("{} · {}", date(day), streak(day, context)),
        _ if level.name.is_empty() => context.words.get(Text::FillEverySocket).into(),
        Puzzle::Campaign(_) => context.words.name(&level.name).into(),
        _ => level.name.clone(),
    }
}

fn date(day: Day) -> String {
    let (year, month, day) = day.date();
    format!("{year}-{month:02}-{day:02}")
}

/// The time, how it compares with the best, and whether anything was taken back.
pub fn mastery(puzzle: Puzzle, game: &Game, context: &Context) -> String {
    let words = context.words;
    let time = words.duration(game.milliseconds);
    let time = match context.profile().chips.records.get(&puzzle.id()) {
        Some(record) if record.milliseconds < game.milliseconds => {
            words.format(Text::TimeAndBest, &[&time, &words.duration(record.milliseconds)])
        }
        Some(_) => words.format(Text::TimeIsBest, &[&time]),
        None => time,
    };
    format!(
        "{time} · {}",
        if game.is_clean() { words.get(Text::Clean).into() } else { hints_used(game, context) }
    )
}

pub fn hints_used(game: &Game, context: &Context) -> String {
    if game.hints == 0 {
        context.words.get(Text::NoHints).into()
    } else {
        context.words.format(Text::HintsUsed, &[&game.hints])
    }
}

/// As of the puzzle's own day, which may be over by the time it is solved.
pub fn streak(day: Day, context: &Context) -> String {
    context.words.format(Text::Streak, &[&context.profile().chips.daily.streak(day)])
}

/// Why a solved Endless puzzle has paid nothing, if that is so.
pub fn unpaid_reason(tier: Tier, game: &Game, context: &Context) -> Option<String> {
    let earned = context.profile().chips.endless_earned[tier as usize];
    let reason = match why_unpaid(tier, earned, game.stars(None))? {
        Unpaid::TooFewStars => Text::NeedsTwoStars,
        Unpaid::NextOnePays => Text::NextOnePays,
        Unpaid::TierExhausted => Text::TierExhausted,
    };
    Some(context.words.format(reason, &[&context.words.tier(tier)]))
}

/// It gives away nothing of the filling.
pub fn daily_result(day: Day, game: &Game, context: &Context) -> String {
    let stars: String = (0..3).map(|star| if star < game.stars(None) { '★' } else { '☆' }).collect();
    let heading = format!("Gridforge · {} {}", context.words.get(Text::DailyPuzzle), date(day));
    let lines = [heading, format!("{stars} {} · {}", hints_used(game, context), streak(day, context))];
    lines.into_iter().chain(context.device.address.clone()).collect::<Vec<_>>().join("\n")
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
