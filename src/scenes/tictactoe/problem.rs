//! The screen of a five-in-a-row problem.
//!
//! A problem of the course leads on to the next. A problem that another screen has set, such as Today's, ends
//! in a result dialog instead, and each wrong move or hint costs a star.

use super::ProblemView;
use super::course::problem_name;
use crate::logic::commands::ProblemKey;
use crate::logic::tictactoe::COURSE;
use crate::logic::tictactoe::attempt::Event;
use crate::scenes::origin::MaybeOrigin;
use crate::scenes::prize::Prize;
use crate::scenes::{Action, AnyMessage, Context, Dialog, Input, Page, Route, Scene, SceneMessage, Target};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;

/// The seconds between the winning move and the result, in which the winning line lights up.
const RESULT_PAUSE: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
struct ResultPrompt;

impl SceneMessage for ResultPrompt {}

pub struct ProblemScreen {
    key: ProblemKey,
    origin: MaybeOrigin,
    problem_view: ProblemView,
    /// Runs for [`RESULT_PAUSE`] once the problem is solved.
    result_pause: Option<Span>,
    prize: Prize,
}

impl ProblemScreen {
    pub fn new(key: ProblemKey, origin: MaybeOrigin, context: &mut Context) -> Option<ProblemScreen> {
        let problem_view = ProblemView::open(key, context)?;
        Some(ProblemScreen { key, origin, problem_view, result_pause: None, prize: Prize::default() })
    }

    /// The button for the next problem. The problems beyond the course must be solved in order, so there the
    /// button is disabled until this one is solved. After the last missed win, it leads back to their list.
    fn next_button(&self, context: &Context) -> Option<Target> {
        let progress = &context.profile().tictactoe;
        let next = match self.key {
            ProblemKey::Course(number) if number < COURSE - 1 => Some(Route::Problem(number + 1)),
            ProblemKey::Course(number) if number == progress.next_further() => None,
            ProblemKey::Course(_) => Some(Route::Problem(progress.next_further())),
            ProblemKey::Missed(id) => {
                let unsolved = progress.missed_wins.0.iter().find(|win| !win.is_solved && win.id != id);
                unsolved.map(|win| Route::MissedWin(win.id))
            }
            ProblemKey::Daily(_) => return None,
        };
        let button =
            context.words.button(next.map_or(Action::Back, Action::Switch), Text::Next).icon(Icon::Right);
        let is_solved = self.problem_view.attempt().is_solved();
        Some(button.key('n').primary(is_solved).enabled(next.is_some() || is_solved))
    }

    fn toolbar(&self, context: &Context) -> Vec<Target> {
        let words = context.words;
        let attempt = self.problem_view.attempt();
        let has_stars = self.origin.is_some();
        if has_stars && attempt.is_solved() {
            return vec![words.result_button(ResultPrompt)];
        }
        let mut hint = self.problem_view.hint_button(context);
        if has_stars && attempt.stars() > 1 {
            hint.label += &format!(" {}", words.get(Text::CostsAStar));
        }
        let mut buttons = vec![self.problem_view.undo_button(context), hint];
        buttons.extend(self.next_button(context));
        buttons
    }

    fn has_shown_result(&self) -> bool {
        self.prize.stars.is_some()
    }

    fn show_result(&mut self, context: &mut Context) {
        self.prize.stars = Some(self.problem_view.attempt().stars());
        self.prize.enter(context);
        context.stack.show(ResultPrompt);
    }
}

impl Scene for ProblemScreen {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let mut page = match (&self.origin, self.key) {
            (Some(origin), _) => Page::new(origin.title(context), origin.subtitle(context)),
            (None, ProblemKey::Course(number)) => {
                Page::new(words.get(Text::FiveInARow), problem_name(number, words))
            }
            (None, _) => Page::new(words.get(Text::MissedWins), words.get(Text::FromYourGame)),
        };
        self.problem_view.lay_out(&mut page, self.toolbar(context), context);
        if context.stack.shows(ResultPrompt) {
            // The result dialog replaces everything except the board.
            page.panels.clear();
            page.labels.clear();
            page.targets.clear();
        }
        page
    }

    fn dialog(&self, _: &AnyMessage, context: &Context) -> Option<Dialog> {
        let words = context.words;
        let slips = self.problem_view.attempt().slips;
        let report = self.origin.as_ref()?.report(Some(slips), &self.prize, context);
        let mut lines = vec![words.format(Text::Slips, &[&slips])];
        lines.extend(report.lines);
        let buttons = vec![words.button(Action::Back, Text::Done), report.next_button];
        let title = words.get(report.title.unwrap_or(Text::Solved));
        Some(self.prize.dialog(title, lines, buttons, context).on(self.problem_view.dialog_rect(context)))
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        match input {
            Input::Chosen(Action::Show(_)) => self.show_result(context),
            // Back shows the result first, so that the player cannot leave without seeing what they have won.
            Input::Chosen(Action::Back) if self.result_pause.is_some() && !self.has_shown_result() => {
                self.show_result(context)
            }
            _ => return self.problem_view.handle(input, context),
        }
        true
    }

    fn tick(&mut self, context: &mut Context) {
        if self.problem_view.tick(context) == Some(Event::Solved) {
            context.controls.next_focus = self.next_button(context).map(|button| button.action);
        }
        if self.origin.is_some() && self.problem_view.attempt().is_solved() && !self.has_shown_result() {
            let pause =
                *self.result_pause.get_or_insert_with(|| context.clock.start_decorative(RESULT_PAUSE));
            if context.clock.is_over(pause) {
                self.show_result(context);
            }
        }
        self.prize.tick(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        if context.stack.shows(ResultPrompt) {
            self.problem_view.draw_board(context, canvas);
        } else {
            self.problem_view.draw(context, canvas);
        }
    }
}
