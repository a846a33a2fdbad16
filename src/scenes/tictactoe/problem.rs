//! One problem of the course, or one of the extra problems that follow it.

use super::Solving;
use super::course::problem_name;
use crate::logic::commands::ProblemKey;
use crate::logic::tictactoe::COURSE;
use crate::logic::tictactoe::attempt::Event;
use crate::scenes::{Action, Context, Input, Page, Route, Scene};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;

pub struct CourseProblem {
    number: u32,
    solving: Solving,
}

impl CourseProblem {
    pub fn new(number: u32, context: &mut Context) -> Option<CourseProblem> {
        Some(CourseProblem { number, solving: Solving::open(ProblemKey::Course(number), context)? })
    }

    /// Extra problems come in order, so an unsolved one is its own successor.
    fn next_number(&self, context: &Context) -> u32 {
        if self.number < COURSE - 1 { self.number + 1 } else { context.profile().tictactoe.next_further() }
    }

    fn go_to_next(&self, context: &Context) -> Action {
        Action::Switch(Route::Problem(self.next_number(context)))
    }
}

impl Scene for CourseProblem {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let next = words
            .button(self.go_to_next(context), Text::Next)
            .icon(Icon::Right)
            .key('n')
            .primary(self.solving.attempt().is_solved())
            .enabled(self.next_number(context) != self.number);
        let toolbar = vec![self.solving.undo_button(context), self.solving.hint_button(context), next];
        let mut page = Page::new(words.get(Text::FiveInARow), problem_name(self.number, words));
        self.solving.lay_out(&mut page, toolbar, context);
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        self.solving.handle(input, context)
    }

    fn tick(&mut self, context: &mut Context) {
        if self.solving.tick(context) == Some(Event::Solved) {
            context.controls.next_focus = Some(self.go_to_next(context));
        }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        self.solving.draw(context, canvas);
    }
}
