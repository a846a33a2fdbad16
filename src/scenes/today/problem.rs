//! The day's five-in-a-row problem, in which each wrong move or hint costs a star.

use super::words::{heading, result_lines, subtitle};
use crate::logic::commands::ProblemKey;
use crate::logic::day::Day;
use crate::logic::today::{Challenge, stars_after};
use crate::scenes::prize::Prize;
use crate::scenes::tictactoe::Solving;
use crate::scenes::{Action, Context, Dialog, DialogId, Input, Page, Scene};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::timeline::Span;

pub struct DailyProblem {
    day: Day,
    solving: Solving,
    /// From when it is solved: the pause in which its line lights up.
    triumph: Option<Span>,
    prize: Prize,
}

impl DailyProblem {
    pub fn new(day: Day, context: &mut Context) -> Option<DailyProblem> {
        let solving = Solving::open(ProblemKey::Daily(day), context)?;
        Some(DailyProblem { day, solving, triumph: None, prize: Prize::default() })
    }

    fn slips(&self) -> u32 {
        self.solving.attempt().slips
    }

    fn show_result(&mut self, context: &mut Context) {
        self.prize.stars = Some(stars_after(self.slips()));
        self.prize.enter(context);
        context.stack.show(DialogId::Result);
    }
}

impl Scene for DailyProblem {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let mut page = Page::new(heading(Challenge::Five, self.day, context), subtitle(self.day, context));
        let toolbar = if self.solving.attempt().is_solved() {
            vec![words.result_button()]
        } else {
            let mut hint = self.solving.hint_button(context);
            if stars_after(self.slips().saturating_add(1)) < stars_after(self.slips()) {
                hint.label += &format!(" {}", words.get(Text::CostsAStar));
            }
            vec![self.solving.undo_button(context), hint]
        };
        self.solving.lay_out(&mut page, toolbar, context);
        if context.stack.shows(DialogId::Result) {
            // The result takes the place of all but the board.
            page.panels.clear();
            page.labels.clear();
            page.targets.clear();
        }
        page
    }

    fn dialog(&self, _: DialogId, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let mut lines = vec![words.format(Text::Slips, &[&self.slips()])];
        lines.extend(result_lines(Challenge::Five, self.day, Some(self.slips()), context));
        let buttons = vec![words.button(Action::Back, Text::Done), super::sequel(self.day, context)];
        let title = words.get(super::title(Text::Solved, self.day, &self.prize, context));
        Some(self.prize.dialog(title, lines, buttons, context).on(self.solving.dialog_seat(context)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(Action::Show(DialogId::Result)) => self.show_result(context),
            // Nobody leaves without seeing what they have won.
            Input::Chosen(Action::Back) if self.triumph.is_some() && self.prize.stars.is_none() => {
                self.show_result(context)
            }
            _ => return self.solving.handle(input, context),
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.solving.tick(context);
        if self.solving.attempt().is_solved() && self.triumph.is_none() {
            self.triumph = Some(context.clock.flourish(1.4));
        }
        if self.prize.stars.is_none() && self.triumph.is_some_and(|pause| context.clock.is_over(pause)) {
            self.show_result(context);
        }
        self.prize.tick(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        if context.stack.shows(DialogId::Result) {
            self.solving.draw_board(context, canvas);
        } else {
            self.solving.draw(context, canvas);
        }
    }
}
