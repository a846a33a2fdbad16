//! The score, and what else the mode counts.

use macroquad::math::{Rect, vec2};

use super::playback::Playback;
use crate::logic::gems::{BLITZ_MS, Cell, Game, Goal, Mode, Rules, Target, classic_level};
use crate::logic::workshop::next_score_mark;
use crate::scenes::Context;
use crate::text::{Text, grouped};
use crate::ui::art::gems;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{Area, around};
use crate::ui::paragraph::Style;
use crate::ui::theme::*;

const GOAL_TEXT: Style = LABEL.left();

pub fn draw(canvas: &mut Canvas, panel: Rect, mode: Mode, game: &Game, shown: &Playback, context: &Context) {
    let inside = panel.resized(panel.w - 32.0, panel.h - 18.0);
    let line = |top: f32, height: f32| Rect { y: inside.y + top, h: height, ..inside };
    let (caption, figure, is_urgent) = match &game.rules {
        Rules::Classic | Rules::Zen => (Text::PossibleSwaps, shown.swaps, false),
        Rules::Blitz(clock) => (Text::Seconds, clock.left_ms.div_ceil(1000), clock.left_ms <= 10_000),
        Rules::Quest(run) => (Text::MovesLeft, run.moves_left, run.moves_left <= 3),
    };
    let accent = if is_urgent { RED } else { ACCENT };
    canvas.text(context.text(Text::Score), line(0.0, 18.0), NOTE.left());
    canvas.text(context.text(caption), line(0.0, 18.0), NOTE.right());
    canvas.text(&grouped(shown.score), Rect { w: inside.w - 64.0, ..line(17.0, 38.0) }, FIGURE.left());
    canvas.text(&figure.to_string(), line(17.0, 38.0), FIGURE.coloured(accent).right());

    let (bar, foot, progress) = (line(58.0, 8.0), line(72.0, 24.0), &context.profile().gems);
    let aim = next_score_mark(progress, mode)
        .map(|mark| context.format(Text::FragmentAt, &[&grouped(mark)]))
        .unwrap_or_default();
    let (share, note) = match &game.rules {
        Rules::Classic | Rules::Zen => (
            classic_level(shown.score).1,
            context.format(Text::LevelNumber, &[&classic_level(shown.score).0]),
        ),
        Rules::Blitz(clock) => (
            clock.left_ms as f32 / BLITZ_MS as f32,
            context.format(Text::SpeedBonus, &[&clock.bonus_percent()]),
        ),
        Rules::Quest(run) => {
            let share = |score: u32| score as f32 / run.stars[1].max(run.stars[0]).max(1) as f32;
            canvas.bar(bar, &[(share(shown.score), ACCENT)]);
            for mark in run.stars {
                let centre = vec2(bar.x + (bar.w - 6.0) * share(mark), bar.center().y);
                canvas.star(centre, 11.0, 5, 0.55, PANEL);
                canvas.star(centre, 7.5, 5, 0.5, if shown.score >= mark { ACCENT } else { QUIET });
            }
            return draw_goals(canvas, foot, &shown.goals, context);
        }
    };
    canvas.bar(bar, &[(share, accent)]);
    canvas.text(&note, foot, NOTE.sized(SMALLEST_TEXT).coloured(INK).left());
    canvas.text(&aim, foot, NOTE.sized(SMALLEST_TEXT).right());
}

/// Each goal as a picture, with what is left of it or a tick.
fn draw_goals(canvas: &mut Canvas, row: Rect, goals: &[Goal], context: &Context) {
    const PICTURE: f32 = 26.0;
    let words = |goal: &Goal| match (goal.left, goal.target) {
        (0, _) => "✓".to_string(),
        (left, Target::Score) if goals.len() == 1 => context.format(Text::PointsToGo, &[&grouped(left)]),
        (left, _) => grouped(left),
    };
    let total: f32 = goals.iter().map(|goal| PICTURE + GOAL_TEXT.width(&words(goal))).sum();
    let space = ((row.w - total) / goals.len() as f32).min(18.0);
    let mut x = row.center().x - (total + space * (goals.len() - 1) as f32) / 2.0;
    for goal in goals {
        let centre = vec2(x + 11.0, row.center().y);
        match goal.target {
            Target::Score => canvas.star(centre, 10.0, 4, 0.45, ACCENT),
            Target::Gems(colour) => gems::draw(canvas, Cell::Gem(colour, None), centre, 25.0),
            Target::Tiles => gems::tile(canvas, around(centre, 21.0, 21.0), 1),
            Target::Crates => gems::draw(canvas, Cell::Crate(1), centre, 22.0),
            Target::Keys => gems::draw(canvas, Cell::Key, centre, 25.0),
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
