//! Bursts and floating words. They belong to no game and change nothing.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::canvas::Canvas;
use super::geometry::around;
use super::motion::{Timer, ease_out};
use super::paragraph::Style;
use super::theme::{WELL, faded};
use crate::logic::rng::scramble;

const MAX_SPARKS: usize = 500;
const MAX_WORDS: usize = 12;

struct Spark {
    from: Vec2,
    /// Where it would end up without gravity.
    flight: Vec2,
    size: f32,
    colour: Color,
    life: Timer,
}

struct Word {
    text: String,
    from: Vec2,
    style: Style,
    life: Timer,
}

#[derive(Default)]
pub struct Sparks {
    sparks: Vec<Spark>,
    words: Vec<Word>,
    made: u64,
}

impl Sparks {
    pub fn burst(&mut self, from: Vec2, reach: f32, count: usize, colour: Color) {
        for _ in 0..count.min(MAX_SPARKS - self.sparks.len()) {
            self.made += 1;
            let [turn, speed, size, life, ..] =
                scramble(self.made).to_le_bytes().map(|byte| f32::from(byte) / 255.0);
            self.sparks.push(Spark {
                from,
                flight: Vec2::from_angle(turn * TAU) * reach * (0.4 + 0.6 * speed),
                size: reach.sqrt() * (0.35 + 0.4 * size),
                colour,
                life: Timer::new(0.3 + 0.25 * life + reach / 500.0),
            });
        }
    }

    pub fn float(&mut self, text: String, from: Vec2, style: Style) {
        if self.words.len() == MAX_WORDS {
            self.words.remove(0);
        }
        self.words.push(Word { text, from, style, life: Timer::new(0.95) });
    }

    /// Returns whether any are left.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.sparks.retain_mut(|spark| spark.life.advance(seconds));
        self.words.retain_mut(|word| word.life.advance(seconds));
        !self.sparks.is_empty() || !self.words.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for Spark { from, flight, size, colour, life } in &self.sparks {
            let age = life.progress();
            let at = *from + *flight * ease_out(age) + vec2(0.0, 0.6 * flight.length() * age * age);
            let arm = Vec2::from_angle(flight.x + 6.0 * age) * *size * (1.0 - age * age);
            canvas.polygon([at + arm, at + 0.6 * arm.perp(), at - arm, at - 0.6 * arm.perp()], *colour);
        }
        for Word { text, from, style, life } in &self.words {
            let rect = around(*from - vec2(0.0, 36.0 * ease_out(life.progress())), 400.0, 2.0 * style.size);
            let opacity = 4.0 * (1.0 - life.progress());
            for offset in [vec2(-1.5, 0.0), vec2(1.5, 0.0), vec2(0.0, -1.5), vec2(0.0, 2.5)] {
                canvas.text(text, rect.offset(offset), style.coloured(faded(WELL, opacity)));
            }
            canvas.text(text, rect, style.coloured(faded(style.colour, opacity)));
        }
    }
}
