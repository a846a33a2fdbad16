//! The text that describes a day, its challenges and their results.

use crate::logic::day::Day;
use crate::logic::gems::modes::daily;
use crate::logic::tictactoe::{Problem, Task};
use crate::logic::today::{Challenge, EARNING_DAYS, Outcome, problem_of};
use crate::scenes::Context;
use crate::text::{Text, Words};

/// The date, and the streak if this day adds to it. A phone has room for only one of the two.
pub fn subtitle(day: Day, context: &Context) -> String {
    let date = context.words.date(day);
    match streak(day, context) {
        Some(streak) if context.viewport.is_roomy() => format!("{date} · {streak}"),
        Some(streak) if day == context.device.today => streak,
        _ => date,
    }
}

/// The streak as of `day`, in words. That need not be today, because a game can end after midnight.
pub fn streak(day: Day, context: &Context) -> Option<String> {
    let on_time = &context.profile().today.on_time;
    let counts = day == context.device.today || on_time.contains(day);
    let streak = on_time.streak(day);
    if !counts || streak == 0 {
        return None;
    }
    Some(context.words.format(Text::Streak, &[&streak]))
}

pub fn task(challenge: Challenge, day: Day, words: Words) -> String {
    match challenge {
        Challenge::Forge => words.get(Text::ExpeditionAbout).into(),
        Challenge::Chips => words.get(Text::FillEverySocket).into(),
        Challenge::Gems => words.format(Text::BeatTheBot, &[&daily::MOVES]),
        Challenge::Five => match Problem::numbered(problem_of(day)).map(|problem| problem.task) {
            Some(Task::Win(moves)) => words.format(Text::WinIn, &[&moves]),
            _ => words.get(Text::Defend).into(),
        },
    }
}

/// A result in words, without its stars: damage, a time, a score or a number of slips.
pub fn metric_text(challenge: Challenge, outcome: Outcome, words: Words) -> String {
    let metric = match (outcome.metric, challenge) {
        (None, _) => words.get(Text::Solved).into(),
        (Some(damage), Challenge::Forge) => words.format(Text::GainDamage, &[&damage]),
        (Some(milliseconds), Challenge::Chips) => words.duration(milliseconds),
        (Some(score), Challenge::Gems) => words.format(Text::FinalScore, &[&words.number(score)]),
        (Some(slips), Challenge::Five) => words.format(Text::Slips, &[&slips]),
    };
    if outcome.is_late { format!("{metric} · {}", words.get(Text::Late)) } else { metric }
}

/// Describes a challenge and its result for a screen reader.
pub fn standing(challenge: Challenge, day: Day, context: &Context) -> String {
    let words = context.words;
    let state = match context.profile().today.outcome(day, challenge) {
        None => task(challenge, day, words),
        Some(outcome) if outcome.stars == 0 => metric_text(challenge, outcome, words),
        Some(outcome) => {
            let stars = words.format(Text::StarCount, &[&outcome.stars]);
            format!("{stars} · {}", metric_text(challenge, outcome, words))
        }
    };
    words.format(Text::NamedValue, &[&words.challenge(challenge), &state])
}

/// Says what can still be won on `day`.
pub fn stakes(day: Day, context: &Context) -> &'static str {
    let today = context.device.today;
    let progress = &context.profile().today;
    let age = day.days_until(today);
    let open = progress.unfinished_on(day);
    let has_one_on_time = open.iter().any(|&challenge| !progress.is_late(day, challenge, today));
    let text = if open.is_empty() {
        if age == 0 { Text::DoneForToday } else { Text::DayIsDone }
    } else if age >= EARNING_DAYS {
        Text::TooLateToPay
    } else if age > 0 {
        if has_one_on_time { Text::BegunInTime } else { Text::LateButPays }
    } else if !progress.has_a_result_on(day) {
        Text::AnyKeepsStreak
    } else if progress.has_all_extras_on(day) {
        Text::ForgeIsLeft
    } else {
        Text::AllThreePay
    };
    context.words.get(text)
}

/// Three stars as text, of which `won` are filled.
pub fn star_signs(won: u32) -> String {
    (0..3).map(|star| if star < won { '★' } else { '☆' }).collect()
}

/// The day's results as text to share. The text gives away nothing about the answers.
pub fn share_text(day: Day, context: &Context) -> String {
    let words = context.words;
    let mut lines = vec![format!("Gridforge · {}", words.date(day))];
    for &challenge in Challenge::all_on(day) {
        let Some(outcome) = context.profile().today.outcome(day, challenge) else { continue };
        let stars = star_signs(outcome.stars.max(1));
        let name = words.challenge(challenge);
        lines.push(format!("{stars} {name} · {}", metric_text(challenge, outcome, words)));
    }
    lines.extend(streak(day, context));
    lines.extend(context.device.address.clone());
    lines.join("\n")
}
