//! The graph of who was ahead after each move. The more of a column is dark, the better black's position was.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::logic::tictactoe::{Lapse, Mark, Review};
use crate::scenes::tictactoe::board_view::BAD;
use crate::ui::canvas::Canvas;
use crate::ui::theme::*;

const LIGHT: Color = Color::from_hex(0xefe6d6);
const DARK: Color = Color::from_hex(0x4a4258);

/// How many moves had been made at the point `x` on the graph.
pub fn count_at(x: f32, rect: Rect, total: usize) -> usize {
    ((x - rect.x) / rect.w * total as f32).round() as usize
}

pub fn draw(review: &Review, total: usize, shown: usize, rect: Rect, canvas: &mut Canvas) {
    let x_at = |count: usize| rect.x + rect.w * count as f32 / total as f32;
    let point = |count: usize| {
        let lead = review.lead_of(Mark::X, count)?;
        Some(vec2(x_at(count), rect.center().y - 0.47 * rect.h * lead))
    };
    // The review works backwards from the end of the game, so the early points may still be missing.
    let points: Vec<Vec2> = (0..=total).filter_map(point).collect();
    canvas.rect(rect, WELL);
    canvas.band(points.iter().map(|&point| [vec2(point.x, rect.y), point]), LIGHT);
    canvas.band(points.iter().map(|&point| [point, vec2(point.x, rect.bottom())]), DARK);
    canvas.rect(Rect { y: rect.center().y - 0.5, h: 1.0, ..rect }, faded(IRON, 0.8));
    canvas.polyline(&points, 2.5, shade(ORANGE, -0.15));
    canvas.rect(Rect { x: x_at(shown) - 1.0, w: 2.0, ..rect }, BAD);
    for count in 1..=total {
        if let Some(lapse) = review.lapse(count - 1)
            && let Some(point) = point(count)
        {
            let radius = if matches!(lapse, Lapse::Inaccuracy(_)) { 3.0 } else { 5.0 };
            canvas.disc(point, radius + 1.5, WHITE);
            canvas.disc(point, radius, BAD);
        }
    }
}
