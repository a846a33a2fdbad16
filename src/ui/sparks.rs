//! Bursts and floating words. They belong to no game and change nothing. Reduced motion has none.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::canvas::Canvas;
use super::easing::ease_out;
use super::geometry::around;
use super::paragraph::Style;
use super::theme::{SHADOW, faded};
use super::timeline::{Clock, Span};
use crate::logic::rng::scramble;

const MAX_SPARKS: usize = 500;
const MAX_WORDS: usize = 12;

struct Spark {
    from: Vec2,
    /// Where it would end up without gravity.
    flight: Vec2,
    size: f32,
    colour: Color,
    life: Span,
}

struct Word {
    text: String,
    from: Vec2,
    style: Style,
    life: Span,
}

#[derive(Default)]
pub struct Sparks {
    sparks: Vec<Spark>,
    words: Vec<Word>,
    made: u64,
}

impl Sparks {
    pub fn burst(&mut self, from: Vec2, reach: f32, count: usize, colour: Color, clock: &mut Clock) {
        if clock.has_reduced_motion {
            return;
        }
        self.sparks.retain(|spark| !clock.is_over(spark.life));
        for _ in 0..count.min(MAX_SPARKS - self.sparks.len()) {
            self.made += 1;
            let [turn, speed, size, life, ..] =
                scramble(self.made).to_le_bytes().map(|byte| f32::from(byte) / 255.0);
            self.sparks.push(Spark {
                from,
                flight: Vec2::from_angle(turn * TAU) * reach * (0.4 + 0.6 * speed),
                size: reach.sqrt() * (0.35 + 0.4 * size),
                colour,
                life: clock.start(0.3 + 0.25 * life + reach / 500.0),
            });
        }
    }

    pub fn float(&mut self, text: String, from: Vec2, style: Style, clock: &mut Clock) {
        if clock.has_reduced_motion {
            return;
        }
        if self.words.len() == MAX_WORDS {
            self.words.remove(0);
        }
        self.words.push(Word { text, from, style, life: clock.start(0.95) });
    }

    pub fn draw(&self, clock: &Clock, canvas: &mut Canvas) {
        for Spark { from, flight, size, colour, life } in
            self.sparks.iter().filter(|spark| !clock.is_over(spark.life))
        {
            let age = clock.progress(*life);
            let at = *from + *flight * ease_out(age) + vec2(0.0, 0.6 * flight.length() * age * age);
            let arm = Vec2::from_angle(flight.x + 6.0 * age) * *size * (1.0 - age * age);
            canvas.polygon([at + arm, at + 0.6 * arm.perp(), at - arm, at - 0.6 * arm.perp()], *colour);
        }
        for Word { text, from, style, life } in self.words.iter().filter(|word| !clock.is_over(word.life)) {
            let rect =
                around(*from - vec2(0.0, 36.0 * ease_out(clock.progress(*life))), 400.0, 2.0 * style.size);
            let opacity = 4.0 * (1.0 - clock.progress(*life));
            for offset in [vec2(-1.5, 0.0), vec2(1.5, 0.0), vec2(0.0, -1.5), vec2(0.0, 2.5)] {
                canvas.text(text, rect.offset(offset), style.coloured(faded(SHADOW, opacity)));
            }
            canvas.text(text, rect, style.coloured(faded(style.colour, opacity)));
        }
    }
}
