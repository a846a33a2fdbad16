//! Draws the small solid symbols on relics, stats, rooms and gauges.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::icons::Pen;
use crate::logic::expedition::{BoardChange, Effect, Relic, When};
use crate::ui::canvas::Canvas;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Blade,
    Shield,
    Bolt,
    Heart,
    Flame,
    Burst,
    Ring,
    Gem,
    Key,
    Anvil,
    Stones,
    Crown,
    Cross,
    Bomb,
    Drop,
    Wedge,
    Clover,
}

impl Sign {
    /// The sign for a relic's first rule. A filler has no rules, and so no sign.
    pub fn of_relic(relic: &Relic) -> Option<Sign> {
        let rule = relic.rules.first()?;
        Some(match rule.effect {
            _ if rule.when == When::Echo => Sign::Ring,
            Effect::Boost => Sign::Ring,
            Effect::Shield | Effect::Keep | Effect::Bash => Sign::Shield,
            Effect::Charge | Effect::Discharge | Effect::Thrift | Effect::Delay => Sign::Bolt,
            Effect::Heal => Sign::Heart,
            Effect::Multiply | Effect::Heat => Sign::Wedge,
            Effect::Favour(_) | Effect::Diagonals => Sign::Gem,
            Effect::Picks | Effect::Retries => Sign::Key,
            Effect::Cross | Effect::Change(BoardChange::Arrow | BoardChange::Beam) => Sign::Cross,
            Effect::Change(BoardChange::Bomb) | Effect::Widen => Sign::Bomb,
            Effect::Change(BoardChange::Paint(_) | BoardChange::Cleanse) => Sign::Drop,
            Effect::Change(BoardChange::Kindle) => Sign::Flame,
            Effect::Change(BoardChange::Zap) => Sign::Bolt,
            Effect::Explode => Sign::Burst,
            _ => Sign::Blade,
        })
    }

    pub fn draw(self, canvas: &mut Canvas, centre: Vec2, size: f32, colour: Color) {
        if self == Sign::Burst {
            canvas.star(centre, 0.55 * size, 8, 0.5, colour);
            return;
        }
        let mut pen = Pen::new(canvas, centre, size, colour);
        match self {
            Sign::Blade => pen
                .fill(&[(9, -9), (8, -3), (-1, 5), (-5, 1), (3, -8)])
                .stroke(&[(-7, -1), (1, 7)])
                .stroke(&[(-3, 3), (-8, 8)]),
            Sign::Shield => pen.fill(&[(0, -10), (8, -7), (8, 2), (0, 10), (-8, 2), (-8, -7)]),
            Sign::Bolt => {
                pen.fill(&[(0, 0), (4, -11), (-8, 2), (-1, 2), (-4, 11), (8, -2), (1, -2), (4, -11)])
            }
            Sign::Heart => pen.dot((-4, -3), 5.5).dot((4, -3), 5.5).fill(&[(-9, 0), (9, 0), (0, 9)]),
            Sign::Flame => {
                pen.dot((0, 3), 7.0).fill(&[(2, -11), (7, 2), (-3, 0)]).fill(&[(-6, -6), (0, 0), (-7, 3)])
            }
            Sign::Ring | Sign::Burst => pen.arc((0, 0), 8.0, 0.0..1.0).dot((0, 0), 3.5),
            Sign::Gem => pen.fill(&[(-5, -7), (5, -7), (10, -2), (0, 9), (-10, -2)]),
            Sign::Key => {
                pen.arc((-5, 0), 4.0, 0.0..1.0).stroke(&[(-1, 0), (9, 0), (9, 4)]).stroke(&[(5, 0), (5, 3)])
            }
            Sign::Anvil => pen.fill(&[(-11, -7), (9, -7), (9, -2), (3, 1), (-3, 1)]).fill(&[
                (-2, 0),
                (3, 0),
                (7, 8),
                (-6, 8),
            ]),
            Sign::Wedge => pen.fill(&[(0, -9), (10, 8), (-10, 8)]),
            Sign::Clover => pen.dot((0, -5), 4.0).dot((0, 5), 4.0).dot((-5, 0), 4.0).dot((5, 0), 4.0),
            Sign::Cross => pen.ink(colour, 4.0).stroke(&[(-8, 0), (8, 0)]).stroke(&[(0, -8), (0, 8)]),
            Sign::Bomb => pen.dot((-1, 2), 7.5).stroke(&[(2, -2), (6, -8), (9, -7)]),
            Sign::Drop => pen.dot((0, 3), 6.5).fill(&[(0, -11), (6, 1), (-6, 1)]),
            Sign::Stones => pen.dot((-6, 6), 3.8).dot((0, 0), 3.8).dot((6, -6), 3.8),
            Sign::Crown => {
                pen.fill(&[(0, 6), (-8, 6), (-10, -6), (-4, -1), (0, -9), (4, -1), (10, -6), (8, 6)])
            }
        };
    }
}
