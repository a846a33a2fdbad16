//! The panel beside a blueprint: each rivet, what it does, and how near the board is to its mark.

use macroquad::math::{Rect, vec2};

use crate::logic::chips::{Stat, Stats};
use crate::logic::workshop::{Blueprint, rivet_of};
use crate::scenes::Context;
use crate::text::Text;
use crate::ui::art::{chips, tools};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::Area;
use crate::ui::theme::*;

pub struct RivetPanel {
    pub blueprint: Blueprint,
    /// The stats of the fragments on the board.
    pub totals: Stats,
    /// The stats that the fragment in hand would add.
    pub in_hand: Stats,
    /// The stat by which the stock is sorted. Its row is lit.
    pub sorted_by: Option<Stat>,
}

impl RivetPanel {
    pub fn draw(&self, panel: Rect, context: &Context, canvas: &mut Canvas) {
        let is_tall = panel.h > panel.w;
        let mut rows = if is_tall { panel.inset(14.0) } else { panel.resized(panel.w - 14.0, panel.h - 6.0) };
        if is_tall || panel.w >= 330.0 {
            let picture = if is_tall { rows.cut_top(110.0) } else { rows.cut_left(50.0) };
            let radius = picture.size().min_element() / 2.0;
            tools::draw(canvas, self.blueprint.0, picture.center(), 1.5 * radius);
            tools::draw_rivets(canvas, self.blueprint.rivets_for(self.totals), picture.center(), radius);
        }
        let height = rows.h / Stat::ALL.len() as f32;
        for (index, stat) in Stat::ALL.into_iter().enumerate() {
            let row = Rect { y: rows.y + index as f32 * height, h: height, ..rows };
            if self.sorted_by == Some(stat) {
                canvas.rounded(row.resized(row.w + 6.0, row.h), 5.0, faded(chips::stat_colour(stat), 0.16));
            }
            self.draw_row(stat, row, context, canvas);
        }
    }

    /// A rivet's bar fills as the board nears its mark. The fragment in hand shows as a paler part of it.
    fn draw_row(&self, stat: Stat, mut row: Rect, context: &Context, canvas: &mut Canvas) {
        let (total, extra, mark) = (self.totals[stat], self.in_hand[stat], self.blueprint.marks()[stat]);
        let (is_set, would_be_set) = (total >= mark, total + extra >= mark);
        let is_tall = row.h > 40.0;
        let radius = if is_tall { 13.0 } else { 8.5 };
        let centre = row.cut_left(2.0 * radius).center();
        let colour = chips::stat_colour(stat);
        if would_be_set && !is_set {
            canvas.glow(centre, 2.6 * radius, colour);
        }
        tools::draw_rivet(canvas, rivet_of(stat), is_set, centre, radius);

        let mut figures = format!("{total} / {mark}");
        if extra > 0 {
            figures = format!("{total} +{extra} / {mark}");
        }
        let style = LABEL.sized(SMALLEST_TEXT).coloured(if would_be_set { INK } else { QUIET });
        let does = context.words.rivet(self.blueprint.0, rivet_of(stat));
        let share = |points: u32| (points as f32 / mark as f32).min(1.0);
        let progress = [(share(total + extra), mix(colour, WELL, 0.55)), (share(total), colour)];
        if is_tall {
            let name = context.words.stat(stat);
            let line = Rect { y: row.center().y + 4.0, h: 17.0, ..row };
            canvas.text(&does, Rect { y: line.y - 35.0, h: 35.0, ..row }, style.sized(14.0).left());
            canvas.text(name, line, NOTE.left());
            canvas.text(&figures, line, style.right());
            canvas.bar(Rect { h: 5.0, ..line.offset(vec2(0.0, 19.0)) }, &progress);
        } else {
            let line = Rect { h: 17.0, ..row };
            canvas.bar(Rect { y: line.bottom(), h: 2.5, ..row }, &progress);
            canvas.text(&figures, line, style.right());
            canvas.text(&does, Rect { w: line.w - style.width(&figures) - 4.0, ..line }, style.left());
        }
    }

    /// The panel in words, for a screen reader.
    pub fn in_words(&self, context: &Context) -> String {
        let words = context.words;
        let line = |stat| {
            let progress =
                format!("{} {} / {}", words.stat(stat), self.totals[stat], self.blueprint.marks()[stat]);
            words.format(Text::NamedValue, &[&words.rivet(self.blueprint.0, rivet_of(stat)), &progress])
        };
        Stat::ALL.map(line).join("\n")
    }
}
