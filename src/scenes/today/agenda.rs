//! The page of one day's challenges, with their results.

use macroquad::math::Rect;

use super::words::{metric_text, stakes, standing, subtitle, task};
use super::{DailyChallenge, PlayToday, copy_button, draw_emblem, open_challenge};
use crate::logic::day::Day;
use crate::logic::today::Challenge;
use crate::scenes::{Action, Context, Input, Page, Route, Scene, Target};
use crate::text::Text;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::paragraph::Style;
use crate::ui::place::Place;
use crate::ui::target::button;
use crate::ui::theme::*;

/// The page for this day. With `None` it shows today, and moves on to the next day at midnight.
pub struct Agenda(pub Option<Day>);

struct Card {
    challenge: Challenge,
    name: &'static str,
    summary: String,
    /// The stars won, or `None` until there is a result.
    stars: Option<u32>,
    is_next: bool,
}

impl Card {
    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let is_upright = rect.h > 0.7 * rect.w;
        let mut rest = rect.inset(if rect.h > 110.0 { 14.0 } else { 8.0 });
        let (picture, badge) = if is_upright {
            let badge = rest.cut_bottom(if rect.h > 200.0 { 52.0 } else { 26.0 });
            (rest.cut_top(rest.h - 58.0), badge)
        } else {
            (rest.cut_left(rest.h.min(0.27 * rest.w)), rest.cut_right(68.0))
        };
        draw_emblem(self.challenge, picture.square(), canvas);

        let align = |style: Style| if is_upright { style } else { style.left() };
        let name = Rect { y: rest.center().y - 27.0, h: 26.0, ..rest };
        canvas.text(self.name, name, align(HEADING.sized(22.0)));
        canvas.text(&self.summary, Rect { y: name.bottom(), h: 34.0, ..rest }, align(NOTE));

        let radius = (badge.h / 2.0).min(22.0);
        match self.stars {
            Some(0) => canvas.text("✓", badge, HEADING.coloured(GREEN)),
            Some(stars) => canvas.stars(badge.center(), (badge.w / 6.0).min(0.8 * radius), stars),
            None => canvas.arrow_badge(badge.center(), radius, self.is_next),
        }
    }
}

impl Agenda {
    fn card(&self, challenge: Challenge, day: Day, context: &Context) -> Target {
        let words = context.words;
        let progress = &context.profile().today;
        let outcome = progress.outcome(day, challenge);
        let summary = match outcome {
            Some(outcome) => metric_text(challenge, outcome, words),
            None => task(challenge, day, words),
        };
        let card = Card {
            challenge,
            name: words.challenge(challenge),
            summary,
            stars: outcome.map(|outcome| outcome.stars),
            is_next: progress.unfinished_on(day).first() == Some(&challenge),
        };
        button(self.action_for(challenge), standing(challenge, day, context))
            .picture(move |canvas, rect| card.draw(rect, canvas))
    }

    fn action_for(&self, challenge: Challenge) -> Action {
        match self.0 {
            Some(day) => Action::Open(DailyChallenge { day, challenge }.route()),
            None => PlayToday(challenge).into(),
        }
    }
}

/// Where the cards of a day with `count` challenges go. The forge comes first, and is the largest if there is room.
fn card_places(count: usize, mut room: Rect, is_landscape: bool) -> Vec<Rect> {
    let mut places = Vec::new();
    let (columns, rows) = match (count, is_landscape) {
        (3, true) => (3, 1),
        (3, false) => (1, 3),
        (_, true) if room.h < 240.0 => (2, 2),
        (_, true) => {
            places.push(room.cut_left(0.45 * room.w));
            (1, 3)
        }
        (_, false) => {
            places.push(room.cut_top(if room.h > 480.0 { 0.5 } else { 0.36 } * room.h));
            (1, 3)
        }
    };
    places.extend((0..columns * rows).map(|index| room.part(columns, rows, index)));
    places
}

impl Scene for Agenda {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let viewport = context.viewport;
        let day = self.0.unwrap_or(context.device.today);
        let title = if day == context.device.today { Text::Today } else { Text::EarlierDay };
        let mut page = Page::new(words.get(title), subtitle(day, context));
        page.help = words.get(Text::TodayHelp);
        let (_, _, day_of_month) = day.date();
        page.place = Place::cave(day_of_month as u32);

        let is_landscape = viewport.is_landscape();
        let body = viewport.body();
        let mut cards = if is_landscape { body.limited(900.0, 500.0) } else { body.limited(520.0, 720.0) };
        let toolbar = cards.cut_bottom(viewport.toolbar_height()).limited(520.0, 60.0);
        page.status(stakes(day, context), cards.cut_bottom(if cards.w > 540.0 { 28.0 } else { 48.0 }), BODY);
        let challenges = Challenge::all_on(day);
        for (&challenge, rect) in challenges.iter().zip(card_places(challenges.len(), cards, is_landscape)) {
            page.add(self.card(challenge, day, context).at(rect));
        }

        let open = context.profile().today.unfinished_on(day);
        let copy = copy_button(day, context).key('c');
        let copy = copy.primary(open.is_empty()).enabled(open.len() < challenges.len());
        let mut buttons = Vec::new();
        // An earlier day was opened from the calendar, so Back already leads there.
        if self.0.is_none() {
            buttons.push(words.button(Action::Open(Route::Calendar), Text::Calendar));
        }
        buttons.push(copy);
        page.row(buttons, toolbar);
        page.start = open.first().map(|&challenge| self.action_for(challenge));
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        open_challenge(input, context)
    }
}
