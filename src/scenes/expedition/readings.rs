//! The gauges that several screens of a run share.

use macroquad::color::Color;
use macroquad::math::Rect;

use crate::logic::expedition::{Estimate, Layout, Mask, Relic, Run};
use crate::scenes::Page;
use crate::text::{Text, Words};
use crate::ui::art::signs::Sign;
use crate::ui::art::tools;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

/// A heart, a bar and the figures, in one line.
pub fn draw_health(health: u32, full_health: u32, mut rect: Rect, canvas: &mut Canvas) {
    let share = health as f32 / full_health as f32;
    let colour = if share < 0.3 { RED } else { GREEN };
    Sign::Heart.draw(canvas, rect.cut_left(16.0).center(), 17.0, colour);
    let style = LABEL.sized(14.0).edged();
    canvas.bar(rect.resized(rect.w - 2.0, 16.0), &[(share, shade(colour, -0.25))]);
    canvas.text(&format!("{health} / {full_health}"), rect.resized(rect.w + 20.0, 20.0), style);
}

/// A heading and a few lines, on a panel. They are spoken too.
pub fn add_note(page: &mut Page, rect: Rect, heading: &str, text: &str) {
    let mut inside = rect.resized(rect.w - 24.0, rect.h - if rect.h > 85.0 { 14.0 } else { 8.0 });
    page.panels.push(rect);
    page.label(heading, Rect { h: 21.0, ..inside }, LABEL.coloured(ACCENT).left());
    inside.cut_top(21.0 - GAP);
    page.label(text, inside, BODY.sized(15.0).left());
    page.status = format!("{heading}\n{text}");
}

pub fn add_relic_note(page: &mut Page, rect: Rect, relic: &Relic, words: Words) {
    add_note(
        page,
        rect,
        &format!("{} · {}", words.name(relic.name), words.relic_kind(relic)),
        &words.relic(relic),
    );
}

struct Meter {
    name: Text,
    sign: Sign,
    colour: Color,
    /// Before and after.
    values: [u32; 2],
}

/// What an average swap gives with the core as it was, and as it would be.
pub struct Comparison {
    meters: [Meter; 3],
    sockets: u32,
    empty_sockets: u32,
}

impl Comparison {
    pub fn new(before: &Layout, after: &Layout) -> Comparison {
        let estimates = [before, after].map(|layout| Estimate::of(&layout.wiring(Mask::NONE)));
        let meter = |name, sign, colour, read: fn(Estimate) -> f32| Meter {
            name,
            sign,
            colour,
            values: estimates.map(|estimate| read(estimate).round() as u32),
        };
        let meters = [
            meter(Text::Damage, Sign::Blade, RED, |estimate| estimate.damage),
            meter(Text::Shield, Sign::Shield, GREEN, |estimate| estimate.shield),
            meter(Text::Charge, Sign::Bolt, BLUE, |estimate| estimate.charge),
        ];
        Comparison { meters, sockets: after.sockets.count(), empty_sockets: after.empty_sockets().count() }
    }

    fn second_tool(&self, run: &Run, words: Words) -> String {
        let tool = words.tool(run.setup.tools[1]);
        match self.empty_sockets {
            0 => words.format(Text::CoreIsFull, &[&tool]),
            empty => words.format(Text::FillToCarry, &[&empty, &tool]),
        }
    }

    pub fn in_words(&self, run: &Run, words: Words) -> String {
        let meters = self.meters.iter().map(|meter| format!("{} {}", words.get(meter.name), meter.values[1]));
        let meters = meters.collect::<Vec<_>>().join(" · ");
        let average = words.format(Text::NamedValue, &[&words.get(Text::AverageSwap), &meters]);
        format!("{average}\n{}", self.second_tool(run, words))
    }

    pub fn draw(&self, panel: Rect, run: &Run, words: Words, canvas: &mut Canvas) {
        if panel.h < panel.w {
            return self.draw_strip(panel, run, canvas);
        }
        let mut rest = panel.inset(16.0);
        draw_health(run.health, run.full_health, rest.cut_top(28.0), canvas);
        canvas.text(words.get(Text::AverageSwap), rest.cut_top(30.0), HEADING.sized(18.0).left());
        for meter in &self.meters {
            let mut row = rest.cut_top(52.0);
            let mut line = row.cut_top(22.0);
            meter.draw_figures(line, true, canvas);
            meter.sign.draw(canvas, line.cut_left(16.0).center(), 17.0, meter.colour);
            canvas.text(words.get(meter.name), line, BODY.left());
            let [low, high] = [meter.values[0].min(meter.values[1]), meter.values[0].max(meter.values[1])];
            let share = |value: u32| value as f32 / (high as f32 + 25.0);
            let change = if meter.values[1] >= meter.values[0] { INK } else { SOCKET };
            canvas.bar(Rect { h: 9.0, ..row }, &[(share(high), change), (share(low), meter.colour)]);
        }
        let mut note = rest.cut_bottom(96.0);
        canvas.rounded(note, RADIUS, mix(WELL, BRASS, if self.empty_sockets == 0 { 0.25 } else { 0.1 }));
        tools::draw(canvas, run.setup.tools[1], note.cut_left(52.0).center(), 40.0);
        canvas.text(&self.second_tool(run, words), Rect { w: note.w - 6.0, ..note }, BODY.sized(14.0).left());
    }

    fn draw_strip(&self, panel: Rect, run: &Run, canvas: &mut Canvas) {
        let mut rest = panel.inset(GAP);
        let mut tool = rest.cut_right(64.0);
        tools::draw(canvas, run.setup.tools[1], tool.cut_left(20.0).center(), 26.0);
        let left = format!("{}/{}", self.sockets - self.empty_sockets, self.sockets);
        canvas.text(
            &left,
            tool.inset(-5.0),
            LABEL.sized(SMALLEST_TEXT).coloured(if self.empty_sockets == 0 { GREEN } else { QUIET }),
        );
        let width = rest.w - 2.0 * GAP;
        for (meter, share) in self.meters.iter().zip([0.4, 0.29, 0.31]) {
            let mut cell = rest.cut_left(share * width);
            meter.sign.draw(canvas, cell.cut_left(14.0).center(), 17.0, meter.colour);
            meter.draw_figures(cell.resized(cell.w + 12.0, 20.0), false, canvas);
        }
    }
}

impl Meter {
    fn draw_figures(&self, rect: Rect, is_right: bool, canvas: &mut Canvas) {
        let [before, after] = self.values.map(|value| value.min(9_999));
        let (text, colour) = match after.cmp(&before) {
            std::cmp::Ordering::Equal => (after.to_string(), INK),
            std::cmp::Ordering::Greater => (format!("{before}→{after}"), GREEN),
            std::cmp::Ordering::Less => (format!("{before}→{after}"), mix(RED, INK, 0.2)),
        };
        let style = LABEL.coloured(colour);
        canvas.text(&text, rect, if is_right { style.right() } else { style.left() });
    }
}
