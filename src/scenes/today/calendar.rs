//! The calendar: one month at a time, with the results of each day.

use macroquad::math::{Rect, Vec2, vec2};

use super::words::{standing, streak};
use crate::logic::clamp::Clamped;
use crate::logic::day::Day;
use crate::logic::grid::{Pos, pos};
use crate::logic::today::Challenge;
use crate::scenes::{Action, Context, Input, Page, Route, Scene, SceneMessage};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::{Canvas, Paint};
use crate::ui::geometry::{Area, around};
use crate::ui::place::Place;
use crate::ui::target::cell;
use crate::ui::theme::*;

/// Turns this many months on, or back if it is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
struct TurnMonth(i32);

impl SceneMessage for TurnMonth {}

/// How many months before this one can be played.
const MONTHS_BACK: usize = 24;
const WEEKDAYS_HEIGHT: f32 = 18.0;

pub struct Calendar {
    /// The first day of the month on show.
    month: Day,
}

struct Layout {
    panel: Rect,
    weekdays: Rect,
    days: Rect,
    weeks: usize,
    arrows: [Rect; 2],
    legend: Option<Rect>,
}

impl Layout {
    fn rect(&self, at: Pos) -> Rect {
        let size = self.days.size() / vec2(7.0, self.weeks as f32);
        Rect::new(self.days.x + size.x * at.x as f32, self.days.y + size.y * at.y as f32, size.x, size.y)
    }
}

impl Calendar {
    pub fn new(context: &Context) -> Calendar {
        Calendar { month: context.device.today.first_of_month() }
    }

    /// The day's cell in the calendar: x is its weekday, and y its week of the month.
    fn place_of(&self, day: Day) -> Pos {
        pos(day.since_monday() as i32, (day.week() - self.month.week()) as i32)
    }

    fn day_at(&self, at: Pos) -> Option<Day> {
        self.month.month().find(|&day| self.place_of(day) == at)
    }

    /// The month before or after this one, by the sign of `step`. Returns `None` if it cannot be played.
    fn turned(&self, step: i32, context: &Context) -> Option<Day> {
        let wanted = if step < 0 {
            self.month.month_before()
        } else {
            Day(self.month.0.saturating_add(31)).first_of_month()
        };
        if wanted == self.month {
            return None;
        }
        let mut playable = context.device.today.first_of_month();
        for _ in 0..=MONTHS_BACK {
            if playable == wanted {
                return Some(wanted);
            }
            playable = playable.month_before();
        }
        None
    }

    fn layout(&self, context: &Context) -> Layout {
        let mut panel = context.viewport.body().limited(760.0, 600.0);
        let is_landscape = context.viewport.is_landscape();
        if !is_landscape {
            panel = panel.limited(panel.w, 1.1 * panel.w + 140.0);
        }
        let legend = (panel.h > 400.0).then(|| panel.cut_bottom(48.0));
        let arrows = if is_landscape {
            [panel.cut_left(48.0), panel.cut_right(48.0)].map(|side| side.limited(48.0, 72.0))
        } else {
            let row = panel.cut_bottom(52.0);
            [row.part(2, 1, 0), row.part(2, 1, 1)]
        };
        let mut days = panel.inset(if panel.w > 480.0 && panel.h > 400.0 { 14.0 } else { 6.0 });
        let weekdays = days.cut_top(WEEKDAYS_HEIGHT);
        let weeks = self.month.month().last().map_or(1, |last| self.place_of(last).y as usize + 1);
        Layout { panel, weekdays, days, weeks, arrows, legend }
    }
}

/// Draws one day, in gold if it kept the streak. Each challenge has a pip, which is filled if the challenge was
/// done on time and hollow if it was done late.
fn draw_day(day: Day, rect: Rect, context: &Context, canvas: &mut Canvas) {
    let progress = &context.profile().today;
    let (_, _, day_of_month) = day.date();
    let number = day_of_month.to_string();
    let style = LABEL.sized((0.3 * rect.h).clamped(14.0, 22.0).floor());
    let line = around(rect.center() - Vec2::Y * 0.14 * rect.h, rect.w, 1.3 * style.size);
    if day > context.device.today {
        canvas.text(&number, line, NOTE);
        return;
    }
    let is_kept = progress.on_time.contains(day);
    let fill = if is_kept { Paint::downward(rect, GILT[0], GILT[1]) } else { SOCKET.into() };
    let ink = if is_kept { SHADOW } else { INK };
    canvas.rounded(rect, 9.0, fill);
    if day == context.device.today {
        canvas.outline(rect.inset(-1.5), 10.0, 3.0, INK);
    }
    canvas.text(&number, line, style.coloured(ink));

    let radius = (0.085 * rect.size().min_element()).max(3.2);
    let challenges = Challenge::all_on(day);
    for (index, &challenge) in challenges.iter().enumerate() {
        let from_middle = index as f32 - (challenges.len() - 1) as f32 / 2.0;
        let centre = rect.center() + vec2(2.4 * radius * from_middle, 0.26 * rect.h);
        match progress.outcome(day, challenge) {
            Some(outcome) if outcome.is_late => canvas.ring(centre, 0.85 * radius, 0.45 * radius, ink),
            Some(_) => canvas.disc(centre, radius, ink),
            None => canvas.disc(centre, 0.35 * radius, faded(ink, 0.35)),
        }
    }
}

impl Scene for Calendar {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let today = context.device.today;
        let layout = self.layout(context);
        let mut page = Page::new(words.month(self.month), streak(today, context).unwrap_or_default());
        page.help = words.get(Text::TodayHelp);
        page.place = Place::VAULT;
        page.panels.push(layout.panel);

        for day in self.month.month().filter(|&day| day <= today) {
            page.add(cell(Action::Cell(self.place_of(day)), layout.rect(self.place_of(day))));
            page.start = Some(Action::Cell(self.place_of(day)));
        }
        let arrows = [(-1, Text::EarlierMonth, Icon::Left, '['), (1, Text::LaterMonth, Icon::Right, ']')];
        for ((step, label, icon, key), rect) in arrows.into_iter().zip(layout.arrows) {
            let arrow = words.button(TurnMonth(step), label).icon_only(icon).key(key).repeatable();
            page.add(arrow.enabled(self.turned(step, context).is_some()).at(rect));
        }
        if let Some(rect) = layout.legend {
            page.status(words.get(Text::CalendarLegend), rect, NOTE);
        }
        if let Some(day) = context.controls.pointed_cell().and_then(|at| self.day_at(at)) {
            let challenges = Challenge::all_on(day).iter();
            let results: Vec<String> =
                challenges.map(|&challenge| standing(challenge, day, context)).collect();
            page.cell_in_words = format!("{}\n{}", words.date(day), results.join("\n"));
        }
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        if let Some(TurnMonth(step)) = input.message() {
            self.month = self.turned(step, context).unwrap_or(self.month);
            return true;
        }
        match input {
            Input::Chosen(&Action::Cell(at)) => match self.day_at(at) {
                Some(day) if day < context.device.today => context.stack.open(Route::Day(day)),
                _ => context.stack.switch(Route::Today),
            },
            // Handling this keeps the calendar on its month when the player comes back from a day.
            Input::Returned => {}
            _ => return false,
        }
        true
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let layout = self.layout(context);
        for weekday in 0..7 {
            let column = layout.rect(pos(weekday, 0));
            let rect = Rect { x: column.x, w: column.w, ..layout.weekdays };
            canvas.text(context.words.weekday(weekday as u32), rect, NOTE.sized(SMALLEST_TEXT));
        }
        for day in self.month.month() {
            let rect = layout.rect(self.place_of(day)).inset(2.5);
            draw_day(day, rect, context, canvas);
            if context.controls.pointed_cell() == Some(self.place_of(day)) {
                canvas.rounded(rect, 9.0, faded(WHITE, 0.14));
            }
        }
    }
}
