//! The meters: a bar for each of the four stats, and the score.

use macroquad::math::{Rect, vec2};

use crate::logic::chips::{Stat, Stats};
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::art::chips::{stat_colour, stat_sign};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

/// The bar of a stat that has no cap is full at this many points.
const UNCAPPED_BAR_POINTS: u32 = 60;

pub struct Meters {
    /// The stats of the fragments on the board.
    pub totals: Stats,
    /// The stats that the fragment in hand would add.
    pub in_hand: Stats,
    pub caps: Stats,
    pub is_full: bool,
    /// The best score, in words.
    pub best: String,
}

impl Meters {
    pub fn draw(&self, panel: Rect, context: &Context, canvas: &mut Canvas) {
        let score = context.words.number(self.totals.capped(self.caps).total());
        let caption = context.words.get(if self.is_full { Text::Score } else { Text::ScorePreview });
        if panel.h < panel.w {
            self.draw_strip(panel, &format!("{caption} {score}"), context, canvas);
        } else {
            self.draw_column(panel, caption, &score, context, canvas);
        }
    }

    /// Draws the meters two by two, over a single line for the score.
    fn draw_strip(&self, panel: Rect, score: &str, context: &Context, canvas: &mut Canvas) {
        let inside = panel.resized(panel.w - 24.0, panel.h - 8.0);
        let mut foot = Rect { y: inside.bottom() - 18.0, h: 18.0, ..inside };
        let style = LABEL.sized(14.0).left();
        canvas.text(score, foot.cut_left(style.width(score) + 1.0), style);
        canvas.text(&self.best, foot, NOTE.coloured(ACCENT).right());
        for stat in Stat::ALL {
            let slot = Rect { h: 47.0, ..inside }.part(2, 2, stat as usize);
            let row = stat as usize / 2;
            let rect = Rect { h: slot.h + 2.0, ..slot }.offset(vec2(0.0, -2.0 * row as f32));
            self.draw_meter(stat, rect, 4.0, context, canvas);
        }
    }

    /// Draws the meters one under another, between a heading and the score.
    fn draw_column(&self, panel: Rect, caption: &str, score: &str, context: &Context, canvas: &mut Canvas) {
        let mut inside = panel.inset(18.0);
        canvas.text(context.words.get(Text::Stats), inside.cut_top(24.0), HEADING.sized(18.0).left());
        canvas.text(&self.best, inside.cut_bottom(20.0), NOTE.coloured(ACCENT).left());
        canvas.text(score, inside.cut_bottom(30.0), FIGURE.left());
        canvas.text(caption, inside.cut_bottom(16.0), NOTE.left());
        for stat in Stat::ALL {
            let rect = inside.part(1, 4, stat as usize).limited(inside.w, 36.0);
            self.draw_meter(stat, rect, 10.0, context, canvas);
        }
    }

    /// Draws one stat's name, figures and bar. Points above the cap are wasted, and are shown in grey past a
    /// notch.
    fn draw_meter(&self, stat: Stat, rect: Rect, thickness: f32, context: &Context, canvas: &mut Canvas) {
        let total = self.totals[stat];
        let extra = self.in_hand[stat];
        let cap = if self.caps[stat] == Stats::NO_CAP { None } else { Some(self.caps[stat]) };
        let mut figures = total.to_string();
        if extra > 0 {
            figures += &format!(" +{extra}");
        }
        if let Some(cap) = cap {
            figures += &format!(" / {cap}");
        }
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

        let length = cap.unwrap_or(UNCAPPED_BAR_POINTS).max(total + extra).max(1) as f32;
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
            let notch = bar.x + bar.w * share(self.caps[stat]);
            canvas.rect(Rect::new(notch - 1.0, bar.y - 1.5, 2.0, bar.h + 3.0), INK);
        }
    }
}
