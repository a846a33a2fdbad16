//! The numbers beside the board. They follow the animation, not the game, and roll to each new value.

use crate::logic::gems::Counter;
use crate::ui::clock::{Clock, Span};
use crate::ui::easing::{ease_out, hump};

const ROLL_TIME: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Change {
    pub counter: Counter,
    pub before: u32,
    pub now: u32,
}

struct Reading {
    counter: Counter,
    value: u32,
    /// The number that was showing when `value` was set. The roll starts from there.
    before: f64,
    change: Span,
}

pub struct Readout(Vec<Reading>);

impl Readout {
    pub fn new(counters: Vec<(Counter, u32)>) -> Readout {
        let at_rest = |(counter, value)| Reading { counter, value, before: 0.0, change: Span::default() };
        Readout(counters.into_iter().map(at_rest).collect())
    }

    fn find(&self, counter: Counter) -> Option<&Reading> {
        self.0.iter().find(|reading| reading.counter == counter)
    }

    pub fn set(&mut self, counter: Counter, value: u32, clock: &mut Clock) {
        if self.value(counter) != value {
            let before = self.rolling(counter, clock);
            self.0.retain(|reading| reading.counter != counter);
            self.0.push(Reading { counter, value, before, change: clock.start_decorative(ROLL_TIME) });
        }
    }

    pub fn value(&self, counter: Counter) -> u32 {
        self.find(counter).map_or(0, |reading| reading.value)
    }

    /// The number that the counter shows while it rolls towards its value.
    pub fn rolling(&self, counter: Counter, clock: &Clock) -> f64 {
        let Some(reading) = self.find(counter) else { return 0.0 };
        let share = f64::from(ease_out(clock.progress(reading.change)));
        reading.before + (f64::from(reading.value) - reading.before) * share
    }

    /// How far the counter's latest roll has got, from 0 to 1.
    pub fn progress(&self, counter: Counter, clock: &Clock) -> f32 {
        self.find(counter).map_or(1.0, |reading| clock.progress(reading.change))
    }

    /// Rises to 1 and falls back to 0 just after the counter has changed.
    pub fn pulse(&self, counter: Counter, clock: &Clock) -> f32 {
        hump(self.progress(counter, clock).sqrt())
    }
}
