//! The numbers beside the board, as far as the picture has got.

use crate::logic::gems::Counter;
use crate::ui::easing::{ease_out, hump};
use crate::ui::timeline::{Clock, Span};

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
    /// What it showed when it was given that value.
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
            self.0.push(Reading { counter, value, before, change: clock.flourish(ROLL_TIME) });
        }
    }

    pub fn value(&self, counter: Counter) -> u32 {
        self.find(counter).map_or(0, |reading| reading.value)
    }

    /// On its way to that value.
    pub fn rolling(&self, counter: Counter, clock: &Clock) -> f64 {
        self.find(counter).map_or(0.0, |Reading { value, before, change, .. }| {
            before + (f64::from(*value) - before) * f64::from(ease_out(clock.progress(*change)))
        })
    }

    /// Of its last change, from 0 to 1.
    pub fn progress(&self, counter: Counter, clock: &Clock) -> f32 {
        self.find(counter).map_or(1.0, |reading| clock.progress(reading.change))
    }

    /// Up to 1 and back to 0, just after it has changed.
    pub fn pulse(&self, counter: Counter, clock: &Clock) -> f32 {
        hump(self.progress(counter, clock).sqrt())
    }
}
