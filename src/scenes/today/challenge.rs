//! A day's challenge as the [`Origin`] of a game: it gives the game its title, and adds to its result.

use super::words::{metric_text, streak, subtitle};
use crate::logic::chips::Puzzle;
use crate::logic::day::Day;
use crate::logic::forge::Forge;
use crate::logic::gems::Mode;
use crate::logic::gems::modes::daily;
use crate::logic::today::Challenge;
use crate::scenes::origin::{Origin, Report};
use crate::scenes::prize::Prize;
use crate::scenes::{Action, Context, Route, Target};
use crate::text::Text;
use crate::ui::target::button;

#[derive(Clone, Copy)]
pub struct DailyChallenge {
    pub day: Day,
    pub challenge: Challenge,
}

impl DailyChallenge {
    /// The screen on which the challenge is played.
    pub fn route(self) -> Route {
        match self.challenge {
            Challenge::Forge => Forge::on(self.day).map_or(Route::Today, Route::Forge),
            Challenge::Chips => Route::Chips(Puzzle::Daily(self.day)),
            Challenge::Gems => Route::Gems(daily::on(self.day)),
            Challenge::Five => Route::DailyProblem(self.day),
        }
    }

    /// The extra that is played on that screen, if any. The forge has screens of its own, which need no origin.
    pub fn from_route(route: Route) -> Option<DailyChallenge> {
        let (day, challenge) = match route {
            Route::Chips(Puzzle::Daily(day)) => (day, Challenge::Chips),
            Route::Gems(Mode { day: Some(day), .. }) => (day, Challenge::Gems),
            Route::DailyProblem(day) => (day, Challenge::Five),
            _ => return None,
        };
        Some(DailyChallenge { day, challenge })
    }

    /// The button for the day's next challenge. Once all are done, it copies their results instead.
    fn next_button(self, context: &Context) -> Target {
        let words = context.words;
        let target = match context.profile().today.unfinished_on(self.day).first() {
            Some(&challenge) => {
                let label = words.format(Text::NextIs, &[&words.challenge(challenge)]);
                button(Action::Switch(DailyChallenge { challenge, ..self }.route()), label)
            }
            None => super::copy_button(self.day, context).keeping_dialog(),
        };
        target.primary(true)
    }
}

impl Origin for DailyChallenge {
    /// The title, such as "Today · Gems".
    fn title(&self, context: &Context) -> String {
        let today = context.device.today;
        let when = if self.day == today {
            Text::Today
        } else if context.profile().today.is_late(self.day, self.challenge, today) {
            Text::Late
        } else {
            Text::OnTime
        };
        format!("{} · {}", context.words.get(when), context.words.challenge(self.challenge))
    }

    fn subtitle(&self, context: &Context) -> String {
        subtitle(self.day, context)
    }

    fn report(&self, metric_reached: Option<u32>, prize: &Prize, context: &Context) -> Report {
        let words = context.words;
        let progress = &context.profile().today;
        let lines = match progress.outcome(self.day, self.challenge) {
            Some(first) if first.stars > 0 && first.metric != metric_reached => {
                vec![words.format(Text::FirstStands, &[&metric_text(self.challenge, first, words)])]
            }
            _ => streak(self.day, context).into_iter().collect(),
        };
        // The result that finishes a day wins a fragment, and a replay wins none. So checking the prize keeps
        // this title from appearing again on a replay.
        let has_finished_the_day = !prize.won.is_empty() && progress.has_all_extras_on(self.day);
        Report {
            title: has_finished_the_day.then_some(Text::AllThreeDone),
            lines,
            next_button: self.next_button(context),
        }
    }
}
