//! Particle effects and screen shake: shards, beams and floating words. They are pure decoration, shared by
//! all the games, and are turned off by reduced motion.

mod draw;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::clock::{Clock, Span};
use super::dice::Dice;
use super::easing::wave;
use super::geometry::around;
use super::palette::PIECES;
use super::paragraph::Style;
use crate::logic::gems::Cell;

/// Once there are this many sparks, no more shards or embers are made.
const MAX_SPARKS: usize = 420;
/// The share of its life that a beam takes to reach its end.
pub const BEAM_TRAVEL: f32 = 0.45;

/// One visual effect. Each starts at a point, and its `way` is the offset from there to where it ends.
pub enum Spark {
    /// A triangle that tumbles and falls. Its `way` is where it would end up without gravity.
    Shard {
        way: Vec2,
        size: f32,
        colour: Color,
    },
    Ember {
        way: Vec2,
        size: f32,
        colour: Color,
    },
    Flash {
        radius: f32,
        colour: Color,
    },
    /// An explosion that swells and then cools to smoke.
    Fireball {
        radius: f32,
    },
    /// A ring that spreads.
    Shock {
        radius: f32,
        width: f32,
        colour: Color,
    },
    /// Streaks that rush inward, to announce a big explosion.
    Breath {
        radius: f32,
        colour: Color,
    },
    Beam {
        way: Vec2,
        width: f32,
        colour: Color,
    },
    Bolt {
        way: Vec2,
        width: f32,
        colour: Color,
    },
    Comet {
        way: Vec2,
        size: f32,
        colour: Color,
    },
    /// Something collected, on its way to its counter.
    Catch {
        way: Vec2,
        cell: Cell,
        size: f32,
    },
    Word {
        text: String,
        style: Style,
        scale: f32,
    },
    /// A word on a ribbon this wide.
    Banner {
        text: String,
        width: f32,
    },
}

impl Spark {
    fn text_box(&self, at: Vec2) -> Option<Rect> {
        let Spark::Word { text, style, scale } = self else { return None };
        Some(around(at, (style.width(text) + 8.0) * scale, style.size * scale))
    }
}

/// A spark that is on the screen, or is waiting to appear.
struct LiveSpark {
    at: Vec2,
    life: Span,
    spark: Spark,
}

impl LiveSpark {
    /// The box of this spark's text, if the spark is a word that overlaps `rect`.
    fn text_overlapping(&self, rect: Rect) -> Option<Rect> {
        self.spark.text_box(self.at).filter(|text_box| text_box.overlaps(&rect))
    }
}

#[derive(Default)]
pub struct Sparks {
    live: Vec<LiveSpark>,
    dice: Dice,
    shake: Span,
    /// How far the screen moves at the start of the shake, in pixels.
    shake_strength: f32,
}

impl Sparks {
    pub fn add(&mut self, at: Vec2, spark: Spark, seconds: f32, clock: &mut Clock) {
        self.add_in(0.0, at, spark, seconds, clock);
    }

    /// Adds a spark that appears after `delay` seconds.
    pub fn add_in(&mut self, delay: f32, at: Vec2, spark: Spark, seconds: f32, clock: &mut Clock) {
        if !clock.has_reduced_motion {
            let at = self.make_room(at, &spark);
            self.live.push(LiveSpark { at, life: clock.start_decorative_after(delay, seconds), spark });
        }
    }

    /// Keeps words from overlapping, and returns where the new spark goes. A new word moves down past up to
    /// two other words. If it still overlaps any, it replaces them.
    fn make_room(&mut self, mut at: Vec2, spark: &Spark) -> Vec2 {
        let Some(mut wanted) = spark.text_box(at) else { return at };

        for _ in 0..2 {
            if let Some(other) = self.live.iter().find_map(|live| live.text_overlapping(wanted)) {
                wanted.y = other.bottom() + 1.0;
                at = wanted.center();
            }
        }
        self.live.retain(|live| live.text_overlapping(wanted).is_none());
        at
    }

    /// Removes the sparks that have ended.
    pub fn sweep(&mut self, clock: &Clock) {
        self.live.retain(|live| !clock.is_over(live.life));
    }

    /// How many of `count` new particles the game can afford.
    fn room_for(&self, count: usize, clock: &Clock) -> usize {
        clock.ambience.share_of(count).min(MAX_SPARKS.saturating_sub(self.live.len()))
    }

    pub fn shatter(&mut self, at: Vec2, reach: f32, count: usize, colour: Color, clock: &mut Clock) {
        for _ in 0..self.room_for(count, clock) {
            let way = self.dice.direction() * reach * self.dice.between(0.35, 1.0);
            let size = reach.sqrt() * self.dice.between(0.6, 1.4);
            let seconds = self.dice.between(0.35, 0.6) + reach / 700.0;
            self.add(at, Spark::Shard { way, size, colour }, seconds, clock);
        }
    }

    pub fn embers(&mut self, at: Vec2, reach: f32, count: usize, colour: Color, clock: &mut Clock) {
        self.embers_in(0.0, at, reach, count, colour, clock);
    }

    fn embers_in(
        &mut self,
        delay: f32,
        at: Vec2,
        reach: f32,
        count: usize,
        colour: Color,
        clock: &mut Clock,
    ) {
        for _ in 0..self.room_for(count, clock) {
            let way = self.dice.direction() * reach * self.dice.between(0.45, 1.0);
            let ember = Spark::Ember { way, size: self.dice.between(1.4, 3.0), colour };
            let seconds = self.dice.between(0.35, 0.6) + reach / 400.0;
            self.add_in(delay, at, ember, seconds, clock);
        }
    }

    /// Sets off a burst in each of six colours, scattered over `area`.
    pub fn fireworks(&mut self, area: Rect, clock: &mut Clock) {
        let reach = 0.3 * area.size().min_element().max(240.0);
        for (index, &colour) in PIECES[..6].iter().enumerate() {
            // Stepping by five sixths gives each burst a column of its own.
            let across = (index * 5 % 6) as f32 / 6.0 + 0.08;
            let at = area.point() + area.size() * vec2(across, self.dice.between(0.1, 0.55));
            // The first burst waits, so that the winning move is seen to land.
            let delay = 0.35 + 0.13 * index as f32;
            self.add_in(delay, at, Spark::Flash { radius: 0.5 * reach, colour }, 0.35, clock);
            self.embers_in(delay, at, reach, 28, colour, clock);
        }
    }

    /// Shakes the screen, unless a stronger shake is still going on.
    pub fn shake(&mut self, strength: f32, clock: &mut Clock) {
        if strength >= self.shake_left(clock) {
            self.shake = clock.start_decorative(0.25 + strength / 40.0);
            self.shake_strength = strength;
        }
    }

    fn shake_left(&self, clock: &Clock) -> f32 {
        self.shake_strength * (1.0 - clock.progress(self.shake)).powi(2)
    }

    /// How far the shake displaces the screen at this moment.
    pub fn tremor(&self, clock: &Clock) -> Vec2 {
        let progress = clock.progress(self.shake);
        (vec2(wave(4.3 * progress), wave(5.6 * progress + 0.25)) * self.shake_left(clock)).round()
    }

    /// Draws the sparks in two passes, so that words lie on top.
    pub fn draw(&self, clock: &Clock, canvas: &mut Canvas) {
        for wants_words in [false, true] {
            for LiveSpark { at, life, spark } in &self.live {
                let is_word = matches!(spark, Spark::Word { .. } | Spark::Banner { .. });
                if is_word == wants_words && clock.has_begun(*life) && !clock.is_over(*life) {
                    spark.draw(canvas, *at, clock.progress(*life));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::FIGURE;

    #[test]
    fn words_at_one_place_never_overlap() {
        let mut sparks = Sparks::default();
        let mut clock = Clock::default();
        for points in 1..=6 {
            let word = Spark::Word { text: format!("+{points}00"), style: FIGURE, scale: 1.0 };
            sparks.add(vec2(points as f32, 0.0), word, 1.0, &mut clock);
        }
        let boxes: Vec<Rect> = sparks.live.iter().filter_map(|live| live.spark.text_box(live.at)).collect();
        assert_eq!(boxes.len(), 3);
        assert!(!boxes[0].overlaps(&boxes[1]) && !boxes[1].overlaps(&boxes[2]));
    }
}
