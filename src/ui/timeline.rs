//! Animations with many parts. An [`Animation`] arranges its parts in sequence or in parallel, and a [`Timeline`]
//! plays animations against the [`Clock`].

use super::clock::{Clock, Span};
use crate::logic::order::Order;

/// A set of parts, each timed from the start of the animation. Animations are composed from smaller ones:
///
/// ```text
/// Animation::of(Fall, 0.3).then(Animation::of(Bounce, 0.1)).with(Animation::cue(Thud).delayed(0.3))
/// ```
pub struct Animation<T> {
    parts: Vec<(Span, T)>,
    seconds: f64,
}

impl<T> Default for Animation<T> {
    fn default() -> Self {
        Animation { parts: Vec::new(), seconds: 0.0 }
    }
}

impl<T> Animation<T> {
    pub fn of(part: T, seconds: f32) -> Self {
        let seconds = seconds.into();
        Animation { parts: vec![(Span { start: 0.0, end: seconds }, part)], seconds }
    }

    /// A part that takes no time, such as the start of a sound.
    pub fn cue(part: T) -> Self {
        Animation::of(part, 0.0)
    }

    pub fn delayed(self, seconds: f32) -> Self {
        Animation { parts: Vec::new(), seconds: seconds.into() }.then(self)
    }

    /// Plays `next` after this animation.
    pub fn then(mut self, next: Self) -> Self {
        let offset = self.seconds;
        for (span, part) in next.parts {
            self.parts.push((Span { start: offset + span.start, end: offset + span.end }, part));
        }
        self.seconds += next.seconds;
        self
    }

    /// Plays `other` at the same time as this animation. The result lasts as long as the longer of the two.
    pub fn with(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self.seconds = self.seconds.max(other.seconds);
        self
    }

    /// Lets whatever follows start at once, instead of waiting for this animation to end.
    pub fn in_background(self) -> Self {
        Animation { seconds: 0.0, ..self }
    }

    pub fn together(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Animation::default(), Animation::with)
    }
}

/// Animations that are playing, or waiting to.
pub struct Timeline<T> {
    parts: Vec<(Span, T)>,
}

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Timeline { parts: Vec::new() }
    }
}

impl<T> Timeline<T> {
    /// Starts an animation now, alongside anything that is already playing.
    pub fn play(&mut self, animation: Animation<T>, clock: &mut Clock) {
        self.play_from(clock.now, animation, clock);
    }

    /// Starts an animation once everything on the timeline has ended.
    pub fn queue(&mut self, animation: Animation<T>, clock: &mut Clock) {
        self.play_from(self.end().max(clock.now), animation, clock);
    }

    fn play_from(&mut self, start: f64, animation: Animation<T>, clock: &mut Clock) {
        for (span, part) in animation.parts {
            let span = Span {
                start: start + duration_factor(clock) * span.start,
                end: start + duration_factor(clock) * span.end,
            };
            self.parts.push((span, part));
        }
        clock.request_frame();
    }

    fn end(&self) -> f64 {
        self.parts.iter().map(|(span, _)| span.end).fold(0.0, f64::max)
    }

    /// Speeds up the remaining parts so that they end within `seconds`. Their times are scaled about the
    /// present moment, so no part's progress jumps.
    pub fn finish_within(&mut self, seconds: f32, clock: &Clock) {
        let factor = duration_factor(clock) * f64::from(seconds) / (self.end() - clock.now);
        if (0.0..1.0).contains(&factor) {
            for (span, _) in &mut self.parts {
                span.start = clock.now + (span.start - clock.now) * factor;
                span.end = clock.now + (span.end - clock.now) * factor;
            }
        }
    }

    pub fn seconds_left(&self, clock: &Clock) -> f32 {
        (self.end() - clock.now).max(0.0) as f32
    }

    /// Each part on the timeline, with its progress. A part that has not started has progress 0.
    pub fn parts(&self, clock: &Clock) -> impl Iterator<Item = (&T, f32)> {
        self.parts.iter().map(|(span, part)| (part, clock.progress(*span)))
    }

    /// Removes and returns the parts that have ended. While any part remains, this asks for another frame.
    pub fn take_finished(&mut self, clock: &mut Clock) -> Vec<T> {
        if !self.is_empty() {
            clock.request_frame();
        }
        self.parts.extract_if(.., |(span, _)| clock.is_over(*span)).map(|(_, part)| part).collect()
    }

    /// Removes and returns every part, in the order in which they would have ended.
    pub fn take_all(&mut self) -> Vec<T> {
        self.parts.order_by(|a, b| a.0.end.total_cmp(&b.0.end));
        self.parts.drain(..).map(|(_, part)| part).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }
}

/// The factor on every duration. With reduced motion, animations take a third of the time.
fn duration_factor(clock: &Clock) -> f64 {
    if clock.has_reduced_motion { 1.0 / 3.0 } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn progress(timeline: &Timeline<char>, clock: &Clock) -> Vec<(char, f32)> {
        timeline.parts(clock).map(|(&part, progress)| (part, progress)).collect()
    }

    #[test]
    fn parts_play_in_order_and_keep_their_progress_when_sped_up() {
        let mut clock = Clock::default();
        let mut timeline = Timeline::default();
        let parallel = Animation::of('b', 4.0).with(Animation::cue('c').delayed(1.0));
        timeline.play(Animation::of('a', 2.0).then(parallel), &mut clock);
        timeline.queue(Animation::of('d', 2.0), &mut clock);
        clock.advance(4.0);
        assert_eq!(timeline.take_finished(&mut clock), ['a', 'c']);
        timeline.finish_within(1.0, &clock);
        assert_eq!(progress(&timeline, &clock), [('b', 0.5), ('d', 0.0)]);
        clock.advance(0.75);
        assert_eq!(progress(&timeline, &clock), [('b', 1.0), ('d', 0.5)]);
    }
}
