//! The list of five-in-a-row problems.

use macroquad::math::{Rect, vec2};

use crate::logic::tictactoe::{COURSE, Problem, Task};
use crate::scenes::{Action, Context, Input, Page, Route, Scene, Target, pager};
use crate::text::{Text, Words};
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, around};
use crate::ui::paged::{CardSize, Paged};
use crate::ui::place::Place;
use crate::ui::target::button;
use crate::ui::theme::*;

const CARD: CardSize = CardSize { least: vec2(68.0, 66.0), growth: 1.5 };

#[derive(Default)]
pub struct Course {
    /// The page that the player has turned to. Until they turn one, the page with the next problem is shown.
    page: Option<usize>,
}

pub fn problem_name(number: u32, words: Words) -> String {
    match number.checked_sub(COURSE) {
        Some(further) => words.format(Text::FurtherProblem, &[&(further + 1)]),
        None => words.format(Text::ProblemNumber, &[&(number + 1)]),
    }
}

/// The card of one problem. It shows a tick once the problem is solved, or a star if there was no slip.
fn card(number: u32, context: &Context) -> Target {
    let words = context.words;
    let progress = &context.profile().tictactoe;
    let task = match Problem::task_of(number) {
        Some(Task::Win(moves)) => words.format(Text::WinIn, &[&moves]),
        _ => words.get(Text::Defend).into(),
    };
    let solved = progress.solved.get(&number).copied();
    let state = match solved {
        Some(true) => words.get(Text::SolvedCleanly),
        Some(false) => words.get(Text::Solved),
        None => "",
    };
    let label = format!("{}\n{task}\n{state}", problem_name(number, words));
    let draw = move |canvas: &mut Canvas, rect: Rect| {
        let mut lines = rect.limited(rect.w - 4.0, 56.0);
        if solved.is_some() {
            canvas.rounded(rect.inset(2.0), 14.0, faded(GREEN, 0.16));
        }
        canvas.text(&task, lines.cut_bottom(18.0), NOTE.sized(SMALLEST_TEXT));
        canvas.text(&(number + 1).to_string(), Rect { h: 36.0, ..lines }, FIGURE.sized(26.0));
        let corner = vec2(rect.right() - 12.0, rect.y + 12.0);
        match solved {
            Some(true) => Icon::Star.draw(canvas, corner, 15.0, ACCENT),
            Some(false) => canvas.text("✓", around(corner, 20.0, 20.0), BODY.coloured(GREEN)),
            None => {}
        }
    };
    button(Action::Open(Route::Problem(number)), label)
        .picture(draw)
        .chosen(progress.next_problem() == number)
}

impl Course {
    /// Returns the grid of cards, and the row for the buttons below it.
    fn layout(&self, context: &Context) -> (Paged, Rect) {
        let mut area = context.viewport.body().limited(1100.0, 760.0);
        let row = area.cut_bottom(context.viewport.toolbar_height());
        let on_page = |page| Paged::new(area, COURSE as usize, CARD, page, false);
        let next = context.profile().tictactoe.next_problem();
        let page = self.page.unwrap_or_else(|| on_page(0).page_of(next as usize));
        (on_page(page), row)
    }
}

impl Scene for Course {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let progress = &context.profile().tictactoe;
        let subtitle = words.format(Text::SolvedOf, &[&progress.solved.len(), &COURSE]);
        let mut page = Page::new(words.get(Text::Problems), subtitle);
        page.place = Place::MOSS;
        page.help = words.get(Text::ProblemsHelp);
        let (paged, row) = self.layout(context);
        page.targets.extend(paged.cards().map(|(number, rect)| card(number as u32, context).at(rect)));
        pager::numbered(&mut page, &paged, context);
        let further = Route::Problem(progress.next_further());
        let buttons = vec![
            words.button(Action::Open(Route::MissedWins), Text::MissedWins),
            words.button(Action::Open(further), Text::FurtherProblems),
        ];
        page.row(buttons, row.limited(520.0, row.h));
        page.start = Some(Action::Open(Route::Problem(progress.next_problem())));
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let Some(pager::Turn(step)) = input.message() else { return false };
        let (paged, _) = self.layout(context);
        self.page = Some(paged.turned(step));
        true
    }
}
