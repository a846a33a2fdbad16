//! Today's row on the home screen: a button for its page, and one for each challenge that there is room for.

use macroquad::math::{Rect, vec2};

use super::words::{standing, streak};
use super::{PlayToday, draw_emblem};
use crate::logic::clamp::Clamped;
use crate::logic::today::Challenge;
use crate::scenes::{Action, Context, Page, Route};
use crate::text::Text;
use crate::ui::art::Icon;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, around};
use crate::ui::target::{Look, button};
use crate::ui::theme::*;

pub fn add(page: &mut Page, row: Rect, context: &Context) {
    let words = context.words;
    let today = context.device.today;
    let name = words.get(Text::Today);
    let summary = streak(today, context).unwrap_or_else(|| words.get(Text::TodayAbout).into());

    let mut rest = row.inset(if row.h > 70.0 { 12.0 } else { 6.0 });
    let side = rest.h.clamped(MIN_TARGET_SIZE, 60.0);
    let all = Challenge::all_on(today);
    // A phone has room for three buttons, so there the forge stands alone.
    let shown = if all.len() > 3 && row.w < 480.0 { &all[..1] } else { all };
    let challenges = rest.cut_right(shown.len() as f32 * (side + 2.0) - 2.0);
    let leaf = rest.cut_left(rest.h.min(0.3 * rest.w)).square();
    let (_, _, day_of_month) = today.date();
    let day = day_of_month.to_string();
    let card = button(Action::Open(Route::Today), format!("{name} · {summary}")).picture(move |canvas, _| {
        draw_calendar_leaf(&day, leaf, canvas);
        let line = Rect { y: rest.center().y - 22.0, h: 26.0, w: rest.w + GAP, ..rest };
        canvas.text(name, line, HEADING.sized(if row.h > 70.0 { 24.0 } else { 21.0 }).left());
        canvas.text(&summary, Rect { y: line.bottom(), h: 18.0, ..line }, NOTE.left());
    });
    page.panels.push(row);
    page.add(card.look(Look::Bare).at(Rect { w: challenges.x - row.x, ..row }));

    for (index, &challenge) in shown.iter().enumerate() {
        let is_done = context.profile().today.outcome(today, challenge).is_some();
        let target = button(PlayToday(challenge), standing(challenge, today, context))
            .picture(move |canvas, rect| draw_challenge(challenge, is_done, rect, canvas));
        let centre = vec2(challenges.x + side / 2.0 + index as f32 * (side + 2.0), challenges.center().y);
        page.add(target.look(Look::Bare).at(around(centre, side, side)));
    }
}

fn draw_challenge(challenge: Challenge, is_done: bool, rect: Rect, canvas: &mut Canvas) {
    draw_emblem(challenge, rect.inset(2.0), canvas);
    if is_done {
        canvas.rounded(rect.inset(2.0), 5.0, faded(SHADOW, 0.55));
        canvas.disc(rect.center(), 0.28 * rect.w, GREEN);
        Icon::Tick.draw(canvas, rect.center(), 0.32 * rect.w, SHADOW);
    }
}

fn draw_calendar_leaf(day: &str, rect: Rect, canvas: &mut Canvas) {
    let mut leaf = rect.inset(0.08 * rect.w);
    canvas.rounded(leaf, 8.0, INK);
    let head = Rect { h: 0.27 * leaf.h, ..leaf };
    canvas.rounded_each(head, [8.0, 8.0, 0.0, 0.0], shade(RED, -0.15).into());
    leaf.cut_top(head.h - GAP);
    canvas.text(day, leaf, FIGURE.sized((0.7 * leaf.h).floor()).coloured(SHADOW));
}
