//! The end of a run: the core as it stood, what did the damage, and the run's code.

use macroquad::math::Rect;

use super::{Message, core_art, handle_in_run, run, run_page};
use crate::logic::expedition::{Progress, Record, Relic, Run, Stage};
use crate::logic::order::Order;
use crate::scenes::prize::Prize;
use crate::scenes::{Action, Context, Input, Page, Route, Scene};
use crate::text::{Text, Words};
use crate::ui::art::cave;
use crate::ui::canvas::Canvas;
use crate::ui::clock::Span;
use crate::ui::easing::ease_out;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

const ROW_HEIGHT: f32 = 28.0;

pub struct Ending {
    prize: Prize,
    /// The bars of damage grow to their length during this span.
    growth: Span,
}

struct Layout {
    title: Rect,
    news: Rect,
    core: Rect,
    damage: Rect,
    prize: Option<Rect>,
    toolbar: Rect,
}

impl Layout {
    fn new(has_prize: bool, context: &Context) -> Layout {
        let viewport = context.viewport;
        let mut rest = viewport.body().limited(980.0, if viewport.is_landscape() { 560.0 } else { 860.0 });
        let title = rest.cut_top(if rest.h < 560.0 { 44.0 } else { 72.0 });
        let mut core = rest;
        let mut damage = if viewport.is_landscape() {
            core.cut_right(0.56 * core.w)
        } else {
            core.cut_bottom(0.72 * core.h)
        };
        let news = if viewport.is_landscape() { core.cut_bottom(92.0) } else { damage.cut_top(76.0) };
        let toolbar = damage.cut_bottom(viewport.toolbar_height());
        let prize = has_prize.then(|| damage.cut_bottom(if damage.h > 300.0 { 104.0 } else { 72.0 }));
        Layout { title, news, core, damage, prize, toolbar }
    }
}

/// The damage of each striker, greatest first. `None` stands for all damage that was not a strike's.
fn causes(run: &Run) -> Vec<(Option<&'static Relic>, u32)> {
    let mut causes: Vec<_> = run.damage.iter().map(|(id, &damage)| (Relic::find(id), damage)).collect();
    causes.order_by_key(|&(_, damage)| std::cmp::Reverse(damage));
    causes
}

fn name_of(cause: Option<&Relic>, words: Words) -> &'static str {
    cause.map_or(words.get(Text::PlainMatches), |relic| words.name(relic.name))
}

fn is_won(run: &Run) -> bool {
    run.stage == Stage::Ended { is_won: true }
}

/// What the run has opened for the next, and what there is to earn after that.
fn news(progress: &Progress, words: Words) -> String {
    let mut lines = Vec::new();
    if !progress.news.is_empty() {
        let names: Vec<String> = progress.news.iter().map(|&reward| words.reward(reward)).collect();
        lines.push(words.format(Text::NowOpen, &[&names.join(" · ")]));
    }
    lines.extend(progress.next_reward().map(|reward| words.way_to(reward)));
    lines.join("\n")
}

impl Ending {
    fn layout(&self, context: &Context) -> Layout {
        Layout::new(!self.prize.won.is_empty(), context)
    }

    pub fn new(context: &mut Context) -> Ending {
        let mut prize = Prize::default();
        if prize.collect(context) > 0 {
            prize.enter(context);
        }
        if run(context).is_some_and(is_won) {
            context.celebrate(context.viewport.body());
        }
        Ending { prize, growth: context.clock.start_decorative_after(0.2, 0.8) }
    }
}

impl Scene for Ending {
    fn page(&self, context: &Context) -> Page {
        let words = context.words;
        let Some(run) = run(context) else { return Page::new("", "") };
        let layout = self.layout(context);
        let mut page = run_page(words.get(Text::Expedition), run, words);
        page.header_button = None;
        page.subtitle = words.outcome(&Record::of(run));
        let buttons = vec![
            words.button(Message::CopyCode, Text::CopyCode),
            words.button(Action::Open(Route::Expedition), Text::GoDownAgain).primary(true),
        ];
        page.row(buttons, layout.toolbar);
        let lines =
            causes(run).into_iter().map(|(cause, damage)| format!("\n{} {damage}", name_of(cause, words)));
        page.status(
            news(&context.profile().expedition, words),
            layout.news,
            LABEL.sized(15.0).coloured(ACCENT),
        );
        page.status = format!("{}\n{}{}", page.subtitle, page.status, lines.collect::<String>());
        page
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> bool {
        let Input::Chosen(&Action::Open(route)) = input else { return handle_in_run(input, context) };
        context.stack.switch(route);
        true
    }

    fn tick(&mut self, context: &mut Context) {
        self.prize.tick(context);
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let words = context.words;
        let Some(run) = run(context) else { return };
        let layout = self.layout(context);
        let title = words.get(if is_won(run) { Text::RunWon } else { Text::RunLost });
        if is_won(run) {
            let length = 0.6 * context.viewport.size.max_element();
            cave::rays(canvas, layout.core.center(), length, faded(ACCENT, 0.3), &context.clock.ambience);
        }
        canvas.panel(layout.damage);
        layout.prize.into_iter().for_each(|rect| self.prize.draw_find(rect, context, canvas));
        canvas.text(title, layout.title, BANNER.sized((0.7 * layout.title.h).floor()));
        let kit = run.core.kit();
        core_art::draw(&kit, core_art::lattice_in(kit.sockets, layout.core), canvas);

        let mut rest = layout.damage.inset(12.0);
        let heading =
            run.best_strike.map_or(words.get(Text::WhatDidDamage).into(), |best| words.best_strike(best));
        canvas.text(&heading, rest.cut_top(20.0), LABEL.left());
        let causes = causes(run);
        let most = causes.first().map_or(1, |&(_, damage)| damage.max(1)) as f32;
        let grown = ease_out(context.clock.progress(self.growth));
        let rows = (rest.h / ROW_HEIGHT) as usize;
        let height = (rest.h / causes.len().clamp(1, rows.max(1)) as f32).min(40.0);
        for (index, &(cause, damage)) in causes.iter().take(rows).enumerate() {
            let mut row = Rect { y: rest.y + index as f32 * height, h: height, ..rest };
            let colour = cause.map_or(PEARL, core_art::colour_of);
            canvas.text(name_of(cause, words), row.cut_left(112.0), BODY.sized(15.0).left());
            canvas.text(&words.number(damage), row.cut_right(58.0), LABEL.sized(15.0).right());
            canvas.bar(row.resized(row.w, 10.0), &[(grown * damage as f32 / most, colour)]);
        }
    }
}
