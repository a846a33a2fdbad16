//! Today: a day's forge and its three extras, the calendar, and the row on the home screen.

mod agenda;
mod calendar;
mod challenge;
mod forge;
pub mod row;
mod words;

pub use agenda::Agenda;
pub use calendar::Calendar;
pub use challenge::DailyChallenge;
pub use forge::open_forge;

use macroquad::math::Rect;

use crate::logic::day::Day;
use crate::logic::today::Challenge;
use crate::scenes::{Action, Context, Input, SceneMessage, Target, emblems};
use crate::text::Text;
use crate::ui::canvas::Canvas;

/// Asks for one of today's challenges. It carries no date, because a page that was laid out before midnight may
/// be clicked after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayToday(pub Challenge);

impl SceneMessage for PlayToday {}

/// Opens today's challenge if `input` asks for one. Returns whether it did.
pub fn open_challenge(input: Input, context: &mut Context) -> bool {
    let Some(PlayToday(challenge)) = input.message() else { return false };
    context.stack.open(DailyChallenge { day: context.device.today, challenge }.route());
    true
}

fn copy_button(day: Day, context: &Context) -> Target {
    context.words.button(Action::Copy(words::share_text(day, context)), Text::CopyResult)
}

fn draw_emblem(challenge: Challenge, rect: Rect, canvas: &mut Canvas) {
    match challenge {
        Challenge::Forge => emblems::anvil(canvas, rect),
        Challenge::Chips => emblems::chips(canvas, rect),
        Challenge::Gems => emblems::gems(canvas, rect),
        Challenge::Five => emblems::marks(canvas, rect),
    }
}
