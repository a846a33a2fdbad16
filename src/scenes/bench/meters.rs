//! Bars for the four stats, and the score.

use macroquad::math::{Rect, vec2};

use crate::logic::chips::{Stat, Stats};
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::art::chips::{stat_colour, stat_sign};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

pub struct Reading {
    pub totals: Stats,
    pub in_hand: Stats,
    pub caps: Stats,
    pub is_full: bool,
    pub best: String,
}

impl Reading {
    pub fn draw(&self, panel: Rect, context: &Context, canvas: &mut Canvas) {
        let score = context.words.number(self.totals.capped(self.caps).total());
        let caption = context.words.get(if self.is_full { Text::Score } else { Text::ScorePreview });
        let best = NOTE.coloured(ACCENT);
        if panel.h < panel.w {
            let inside = panel.resized(panel.w - 24.0, panel.h - 8.0);
            let mut foot = Rect { y: inside.bottom() - 18.0, h: 18.0, ..inside };
            let score = format!("{caption} {score}");
            let style = LABEL.sized(14.0).left();
            canvas.text(&score, foot.cut_left(style.width(&score) + 1.0), style);
            canvas.text(&self.best, foot, best.right());
            for stat in Stat::ALL {
                let rect = Rect { h: 47.0, ..inside }.part(2, 2, stat as usize);
                self.draw_meter(
                    stat,
                    Rect { h: rect.h + 2.0, ..rect }.offset(vec2(0.0, -2.0 * (stat as usize / 2) as f32)),
                    4.0,
                    context,
                    canvas,
                );
            }
        } else {
            let mut inside = panel.inset(18.0);
            canvas.text(context.words.get(Text::Stats), inside.cut_top(24.0), HEADING.sized(18.0).left());
            canvas.text(&self.best, inside.cut_bottom(20.0), best.left());
            canvas.text(&score, inside.cut_bottom(30.0), FIGURE.left());
            canvas.text(caption, inside.cut_bottom(16.0), NOTE.left());
            for stat in Stat::ALL {
                self.draw_meter(
                    stat,
                    inside.part(1, 4, stat as usize).limited(inside.w, 36.0),
                    10.0,
                    context,
                    canvas,
                );
            }
        }
    }

    /// Points above the cap are wasted: they lie past a notch, in grey.
    fn draw_meter(&self, stat: Stat, rect: Rect, thickness: f32, context: &Context, canvas: &mut Canvas) {
        let total = self.totals[stat];
        let extra = self.in_hand[stat];
        let cap = Some(self.caps[stat]).filter(|&cap| cap != Stats::NO_CAP);
        let mut figures = total.to_string();
        if extra > 0 {
            figures += &format!(" +{extra}");
        }
        figures.extend(cap.map(|cap| format!(" / {cap}")));
        let is_wasting = cap.is_some_and(|cap| total + extra > cap);
        let size = if thickness < 8.0 { SMALLEST_TEXT } else { 14.0 };
        let name = context.words.stat(stat);
        let style = LABEL.sized(size).left();
        let line = Rect { x: rect.x + 16.0, w: rect.w - 16.0, h: 17.0, ..rect };
        stat_sign(canvas, stat, vec2(rect.x + 6.0, line.center().y), 11.0);
        if style.width(name) + style.width(&figures) + 2.0 <= line.w {
            canvas.text(name, line, style);
        }
        canvas.text(
            &figures,
            line,
            NOTE.sized(size).coloured(if is_wasting { ORANGE } else { QUIET }).right(),
        );

        let length = cap.unwrap_or(60).max(total + extra).max(1) as f32;
        let share = |points: u32| points as f32 / length;
        let useful = |points: u32| share(points.min(self.caps[stat]));
        let bar = Rect { y: rect.bottom() - thickness, h: thickness, ..rect };
        let colour = stat_colour(stat);
        let parts = [
            (share(total + extra), SOCKET),
            (share(total), mix(SOCKET, QUIET, 0.6)),
            (useful(total + extra), mix(colour, WELL, 0.55)),
            (useful(total), colour),
        ];
        canvas.bar(bar, &parts);
        if is_wasting {
            canvas
                .rect(Rect::new(bar.x + bar.w * useful(u32::MAX) - 1.0, bar.y - 1.5, 2.0, bar.h + 3.0), INK);
        }
    }
}
