//! The score, and what else the mode counts.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::modes::{ModePage, Showing};
use crate::logic::gems::modes::classic::Climb;
use crate::logic::gems::{Cell, Counter, Goal, GoalKind};
use crate::text::Text;
use crate::ui::art::gems;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, around};
use crate::ui::paragraph::Style;
use crate::ui::theme::*;

const GOAL_TEXT: Style = LABEL.left();

/// The number that matters most after the score.
pub struct Figure {
    pub caption: Text,
    pub value: u32,
    pub is_urgent: bool,
}

impl Figure {
    pub fn colour(&self) -> Color {
        if self.is_urgent { RED } else { ACCENT }
    }
}

pub fn draw(page: &dyn ModePage, showing: Showing, panel: Rect, canvas: &mut Canvas) {
    let words = showing.context.words;
    let inside = panel.resized(panel.w - 32.0, panel.h - 18.0);
    let line = |top: f32, height: f32| Rect { y: inside.y + top, h: height, ..inside };
    let figure = page.figure(showing);
    canvas.text(words.get(Text::Score), line(0.0, 18.0), NOTE.left());
    canvas.text(words.get(figure.caption), line(0.0, 18.0), NOTE.right());
    canvas.text(
        &words.number(showing.score()),
        Rect { w: inside.w - 64.0, ..line(17.0, 38.0) },
        FIGURE.left(),
    );
    canvas.text(&figure.value.to_string(), line(17.0, 38.0), FIGURE.coloured(figure.colour()).right());
    page.draw_progress(showing, line(58.0, 8.0), line(72.0, 24.0), canvas);
}

/// The level that the score has reached, and the way to the next.
pub fn draw_level(showing: Showing, bar: Rect, line: Rect, canvas: &mut Canvas) {
    let climb = Climb::at(showing.score());
    canvas.bar(bar, &[(climb.progress, ACCENT)]);
    draw_note(&showing.context.words.format(Text::LevelNumber, &[&climb.level]), showing, line, canvas);
}

/// With the next score that earns a fragment beside it.
pub fn draw_note(note: &str, Showing { mode, context, .. }: Showing, line: Rect, canvas: &mut Canvas) {
    let style = NOTE.sized(SMALLEST_TEXT);
    canvas.text(note, line, style.coloured(INK).left());
    if let Some(mark) = context.profile().gems.next_score_mark(mode) {
        canvas.text(
            &context.words.format(Text::FragmentAt, &[&context.words.number(mark)]),
            line,
            style.right(),
        );
    }
}

/// Each goal as a picture, with what is left of it or a tick.
pub fn draw_goals(Showing { game, shown, context, .. }: Showing, row: Rect, canvas: &mut Canvas) {
    const PICTURE: f32 = 26.0;
    let as_shown = |goal: &Goal| Goal { left: shown.counter(Counter::Goal(goal.kind)), ..*goal };
    let goals: Vec<Goal> = game.rules.goals().iter().map(as_shown).collect();
    let words = |goal: &Goal| match (goal.left, goal.kind) {
        (0, _) => "✓".to_string(),
        (left, GoalKind::Score) if goals.len() == 1 => {
            context.words.format(Text::PointsToGo, &[&context.words.number(left)])
        }
        (left, _) => context.words.number(left),
    };
    let total: f32 = goals.iter().map(|goal| PICTURE + GOAL_TEXT.width(&words(goal))).sum();
    let space = ((row.w - total) / goals.len() as f32).min(18.0);
    let mut x = row.center().x - (total + space * (goals.len() - 1) as f32) / 2.0;
    for goal in &goals {
        let centre = vec2(x + 11.0, row.center().y);
        match goal.kind {
            GoalKind::Score => canvas.star(centre, 10.0, 4, 0.45, ACCENT),
            GoalKind::Gems(colour) => gems::draw(canvas, Cell::Gem(colour, None), centre, 25.0),
            GoalKind::Tiles => gems::tile(canvas, around(centre, 21.0, 21.0), 1),
            GoalKind::Crates => gems::draw(canvas, Cell::Crate(1), centre, 22.0),
            GoalKind::Keys => gems::draw(canvas, Cell::Key, centre, 25.0),
        }
        let words = words(goal);
        canvas.text(
            &words,
            Rect { x: x + PICTURE, ..row },
            GOAL_TEXT.coloured(if goal.left == 0 { GREEN } else { INK }),
        );
        x += PICTURE + GOAL_TEXT.width(&words) + space;
    }
}
