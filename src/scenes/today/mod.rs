//! Today: a day's three challenges, the calendar, and the row on the home screen.

mod agenda;
mod calendar;
mod problem;
pub mod row;
mod words;

pub use agenda::Agenda;
pub use calendar::Calendar;
pub use problem::DailyProblem;
pub use words::{heading, result_lines, share_text, subtitle};

use macroquad::math::Rect;

use crate::logic::chips::Puzzle;
use crate::logic::day::Day;
use crate::logic::gems::modes::daily;
use crate::logic::today::Challenge;
use crate::scenes::prize::Prize;
use crate::scenes::{Action, Context, Route, Target, emblems};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::target::button;

pub fn route(challenge: Challenge, day: Day) -> Route {
    match challenge {
        Challenge::Chips => Route::Chips(Puzzle::Daily(day)),
        Challenge::Gems => Route::Gems(daily::on(day)),
        Challenge::Five => Route::DailyProblem(day),
    }
}

/// A result's title, which says so if its prize is for finishing the day.
pub fn title(usual: Text, day: Day, prize: &Prize, context: &Context) -> Text {
    let is_sweep = !prize.won.is_empty() && context.profile().today.open_on(day).is_empty();
    if is_sweep { Text::AllThreeDone } else { usual }
}

/// What to offer after a result: the next challenge, or once all are done, copying their results.
pub fn sequel(day: Day, context: &Context) -> Target {
    let words = context.words;
    let target = match context.profile().today.open_on(day).first() {
        Some(&next) => {
            button(Action::Switch(route(next, day)), words.format(Text::NextIs, &[&words.challenge(next)]))
        }
        None => words.button(Action::CopyResult(day), Text::CopyResult).keeping_dialog(),
    };
    target.primary(true)
}

fn draw_emblem(challenge: Challenge, rect: Rect, canvas: &mut Canvas) {
    [emblems::chips, emblems::gems, emblems::marks][challenge as usize](canvas, rect);
}
