//! The panel with the dial, the score and whatever else the mode counts.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::modes::{ModePage, Showing};
use crate::logic::gems::modes::classic::Climb;
use crate::logic::gems::{Cell, Colour, Counter, GoalKind};
use crate::text::Text;
use crate::ui::art::gems;
use crate::ui::art::signs::Sign;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, around};
use crate::ui::theme::*;
use crate::ui::view::View;

/// The number in the dial, such as the moves or the seconds left.
pub struct DialReading {
    pub caption: Text,
    pub value: u32,
    /// How full the dial is, from 0 to 1.
    pub share: f32,
    /// See [`Showing::pulse`].
    pub pulse: f32,
    pub is_urgent: bool,
}

impl DialReading {
    pub fn colour(&self) -> Color {
        if self.is_urgent { RED } else { ACCENT }
    }
}

/// Where one goal is drawn on the scoreboard.
pub struct GoalPlace {
    pub kind: GoalKind,
    pub picture: Rect,
    count: Rect,
}

pub struct Scoreboard {
    pub dial: Rect,
    /// The room for the score, or for the goals if there are any.
    headline: Rect,
    pub bar: Rect,
    pub line: Rect,
}

impl Scoreboard {
    pub fn new(panel: Rect) -> Scoreboard {
        let mut rest = panel.inset(10.0);
        let dial = rest.cut_left(rest.h.min(84.0)).square();
        let rest = rest.resized(rest.w - 8.0, rest.h);
        let line = Rect { y: rest.bottom() - 17.0, h: 18.0, ..rest };
        let bar = Rect { y: line.y - 0.1 * rest.h - 7.0, h: 9.0, ..rest };
        Scoreboard { dial, headline: Rect { h: bar.y - rest.y - 6.0, ..rest }, bar, line }
    }

    pub fn draw(&self, page: &dyn ModePage, showing: Showing, canvas: &mut Canvas) {
        self.draw_dial(page.dial_reading(showing), showing, canvas);
        if showing.game.rules.goals().is_empty() {
            let view = View::scaled(
                1.0 + 0.1 * showing.pulse(Counter::Score),
                vec2(self.headline.x, self.headline.center().y),
            );
            let score = showing.context.words.number(showing.rolling_score());
            canvas.within(view, |canvas| canvas.text(&score, self.headline, FIGURE.left()));
        }
        self.draw_goals(showing, canvas);
        page.draw_progress(showing, self, canvas);
    }

    fn draw_dial(&self, reading: DialReading, showing: Showing, canvas: &mut Canvas) {
        let centre = self.dial.center();
        let side = self.dial.w;
        if reading.is_urgent {
            canvas.glow(centre, (0.7 + 0.25 * reading.pulse) * side, RED);
        }
        canvas.dial(centre, side / 2.0, reading.share, reading.colour());
        let style = FIGURE.sized((0.44 * side).floor()).coloured(if reading.is_urgent { RED } else { INK });
        let swell = reading.pulse * if reading.is_urgent { 0.35 } else { 0.12 };
        let number = around(centre - Vec2::Y * 0.08 * side, side, 0.6 * side);
        canvas.within(View::scaled(1.0 + swell, centre), |canvas| {
            canvas.text(&reading.value.to_string(), number, style)
        });
        let caption = around(centre + Vec2::Y * 0.21 * side, side, 16.0);
        canvas.text(showing.context.words.get(reading.caption), caption, NOTE.sized(SMALLEST_TEXT));
    }

    /// Shares the headline out among the goals. A score goal gets more room, because its number is longer.
    pub fn goal_places(&self, showing: Showing) -> Vec<GoalPlace> {
        let goals = showing.game.rules.goals();
        let weight = |kind: GoalKind| if kind == GoalKind::Score { 1.7 } else { 1.0 };
        let unit = (self.headline.w / goals.iter().map(|goal| weight(goal.kind)).sum::<f32>()).min(110.0);
        let side = (0.48 * unit).min(self.headline.h).min(44.0);
        let mut x = self.headline.x - 3.0;
        let mut places = Vec::new();
        for goal in goals {
            let picture = Rect { x, w: side, ..self.headline }.square();
            let width = unit * weight(goal.kind);
            let count = Rect { x: x + side + 3.0, w: width - side, ..self.headline };
            places.push(GoalPlace { kind: goal.kind, picture, count });
            x += width;
        }
        places
    }

    /// Draws each goal's picture, with the number still to collect, or with a tick once the goal is met.
    fn draw_goals(&self, showing: Showing, canvas: &mut Canvas) {
        for GoalPlace { kind, picture, count } in self.goal_places(showing) {
            let centre = picture.center();
            let size = picture.w * (1.0 + 0.3 * showing.pulse(Counter::Goal(kind)));
            match kind {
                GoalKind::Score => canvas.award_star(centre, 0.4 * size, true),
                GoalKind::Gems(colour) => gems::draw(canvas, Cell::Gem(colour, None), centre, size),
                GoalKind::Tiles => gems::tile(canvas, around(centre, 0.82 * size, 0.82 * size), 1),
                GoalKind::Crates => gems::draw(canvas, Cell::Crate(1), centre, 0.88 * size),
                GoalKind::Keys => gems::draw(canvas, Cell::Key, centre, size),
                GoalKind::Slag => gems::draw(canvas, Cell::Slag, centre, size),
                GoalKind::Chains => gems::draw(canvas, Cell::Chained(Colour::BLUE), centre, 0.9 * size),
                GoalKind::Guardian => Sign::Heart.draw(canvas, centre, 0.7 * size, RED),
            }
            let style = FIGURE.sized(30.0).left();
            match showing.rolling(Counter::Goal(kind)) {
                0 => canvas.text("✓", count, style.coloured(GREEN)),
                left => canvas.text(&showing.context.words.number(left), count, style),
            }
        }
    }

    /// Draws the level that the score has reached, and a bar of the progress towards the next.
    pub fn draw_level(&self, showing: Showing, canvas: &mut Canvas) {
        let climb = Climb::at(showing.rolling_score());
        canvas.bar(self.bar, &[(climb.progress, ACCENT)]);
        self.draw_note(&showing.context.words.format(Text::LevelNumber, &[&climb.level]), showing, canvas);
    }

    /// Draws a bar of the progress towards the scores `needed` for two and for three stars.
    pub fn draw_stars(&self, needed: [u32; 2], showing: Showing, canvas: &mut Canvas) {
        let score = showing.rolling_score();
        let bar = self.bar;
        let share = |score: u32| score as f32 / needed[1].max(needed[0]).max(1) as f32;
        canvas.bar(bar, &[(share(score), ACCENT)]);
        for target_score in needed {
            canvas.award_star(
                vec2(bar.x + (bar.w - 6.0) * share(target_score), bar.center().y),
                10.0,
                score >= target_score,
            );
        }
    }

    /// Draws `note` under the bar. If there is room, the next score that earns a fragment goes beside it.
    pub fn draw_note(&self, note: &str, Showing { mode, context, .. }: Showing, canvas: &mut Canvas) {
        let style = NOTE.sized(SMALLEST_TEXT);
        canvas.text(note, self.line, style.coloured(INK).left());
        let Some(target_score) = context.profile().gems.next_target_score(mode) else { return };
        let reward = context.words.format(Text::FragmentAt, &[&context.words.number(target_score)]);
        if style.width(&reward) + style.width(note) + GAP < self.line.w {
            canvas.text(&reward, self.line, style.right());
        }
    }
}
