//! What is said of a day and its results.

use crate::logic::day::Day;
use crate::logic::gems::modes::daily;
use crate::logic::tictactoe::{Problem, Task};
use crate::logic::today::{Challenge, Outcome, PAID_DAYS, problem_of};
use crate::scenes::Context;
use crate::text::{Text, Words};

/// The date, and the streak if this day adds to it. A phone has room for only one.
pub fn subtitle(day: Day, context: &Context) -> String {
    let date = context.words.date(day);
    match streak(day, context) {
        Some(streak) if context.viewport.is_roomy() => format!("{date} · {streak}"),
        Some(streak) if day == context.device.today => streak,
        _ => date,
    }
}

/// As of `day`, which may be over by the time that a game begun on it ends.
pub fn streak(day: Day, context: &Context) -> Option<String> {
    let on_time = &context.profile().today.on_time;
    let counts = day == context.device.today || on_time.contains(day);
    let streak = Some(on_time.streak(day)).filter(|&streak| counts && streak > 0)?;
    Some(context.words.format(Text::Streak, &[&streak]))
}

pub fn task(challenge: Challenge, day: Day, words: Words) -> String {
    match challenge {
        Challenge::Chips => words.get(Text::FillEverySocket).into(),
        Challenge::Gems => words.format(Text::BeatTheBot, &[&daily::MOVES]),
        Challenge::Five => match Problem::numbered(problem_of(day)).map(|problem| problem.task) {
            Some(Task::Win(moves)) => words.format(Text::WinIn, &[&moves]),
            _ => words.get(Text::Defend).into(),
        },
    }
}

/// Without its stars.
pub fn figure(challenge: Challenge, outcome: Outcome, words: Words) -> String {
    let figure = match (outcome.figure, challenge) {
        (None, _) => words.get(Text::Solved).into(),
        (Some(milliseconds), Challenge::Chips) => words.duration(milliseconds),
        (Some(score), Challenge::Gems) => words.format(Text::FinalScore, &[&words.number(score)]),
        (Some(slips), Challenge::Five) => words.format(Text::Slips, &[&slips]),
    };
    if outcome.is_late { format!("{figure} · {}", words.get(Text::Late)) } else { figure }
}

/// For a screen reader.
pub fn standing(challenge: Challenge, day: Day, context: &Context) -> String {
    let words = context.words;
    let state = match context.profile().today.outcome(day, challenge) {
        None => task(challenge, day, words),
        Some(outcome) if outcome.stars == 0 => figure(challenge, outcome, words),
        Some(outcome) => {
            format!(
                "{} · {}",
                words.format(Text::StarCount, &[&outcome.stars]),
                figure(challenge, outcome, words)
            )
        }
    };
    words.format(Text::NamedValue, &[&words.challenge(challenge), &state])
}

/// What there is still to be won on `day`.
pub fn stakes(day: Day, context: &Context) -> &'static str {
    let today = context.device.today;
    let progress = &context.profile().today;
    let age = day.days_until(today);
    let open = progress.open_on(day);
    let has_one_on_time = open.iter().any(|&challenge| !progress.is_late(day, challenge, today));
    context.words.get(match open.len() {
        0 if age == 0 => Text::DoneForToday,
        0 => Text::DayIsDone,
        _ if age >= PAID_DAYS => Text::TooLateToPay,
        _ if age > 0 && has_one_on_time => Text::BegunInTime,
        _ if age > 0 => Text::LateButPays,
        3 => Text::AnyKeepsStreak,
        _ => Text::AllThreePay,
    })
}

/// It gives away nothing of the answers.
pub fn share_text(day: Day, context: &Context) -> String {
    let words = context.words;
    let mut lines = vec![format!("Gridforge · {}", words.date(day))];
    for challenge in Challenge::ALL {
        let name = words.challenge(challenge);
        lines.push(match context.profile().today.outcome(day, challenge) {
            None => format!("☆☆☆ {name}"),
            Some(outcome) => {
                let stars: String =
                    (0..3).map(|star| if star < outcome.stars.max(1) { '★' } else { '☆' }).collect();
                format!("{stars} {name} · {}", figure(challenge, outcome, words))
            }
        });
    }
    lines.extend(streak(day, context));
    lines.extend(context.device.address.clone());
    lines.join("\n")
}
