//! The clock that all animations share. Animations have no timers of their own: each holds a [`Span`] on the
//! [`Clock`], and works out its progress from the clock when it is drawn.

use super::ambience::Ambience;
use super::attention::Attention;

/// The start and end of a movement, in seconds on the clock. The default span is already over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub(super) start: f64,
    pub(super) end: f64,
}

/// The time that animations run by. The clock stops while no frames are being drawn.
#[derive(Default)]
pub struct Clock {
    /// Seconds since the last frame.
    pub frame_seconds: f32,
    /// Seconds since the game started, including the time when no frames were drawn, but leaving out stalls.
    pub real_time: f64,
    pub has_reduced_motion: bool,
    pub ambience: Ambience,
    pub attention: Attention,
    pub(super) now: f64,
    busy_until: f64,
    is_frame_requested: bool,
}

impl Clock {
    pub fn advance(&mut self, seconds: f32) {
        self.frame_seconds = seconds;
        self.now += f64::from(seconds);
        self.is_frame_requested = false;
    }

    /// Starts a span now. Frames keep coming until the span ends.
    pub fn start(&mut self, seconds: f32) -> Span {
        self.after(Span::default(), seconds)
    }

    /// Starts a span when `earlier` ends, or now if `earlier` is already over.
    pub fn after(&mut self, earlier: Span, seconds: f32) -> Span {
        let start = earlier.end.max(self.now);
        let span = Span { start, end: start + f64::from(seconds) };
        self.busy_until = self.busy_until.max(span.end);
        span
    }

    /// Like [`Clock::start_decorative`], but the span begins after `delay` seconds.
    pub fn start_decorative_after(&mut self, delay: f32, seconds: f32) -> Span {
        let wait = self.start_decorative(delay);
        self.after(wait, if self.has_reduced_motion { 0.0 } else { seconds })
    }

    /// Starts a span for a purely decorative movement. With reduced motion, the span is over at once.
    pub fn start_decorative(&mut self, seconds: f32) -> Span {
        self.start(if self.has_reduced_motion { 0.0 } else { seconds })
    }

    /// How far `span` has got: 0 until it starts, and 1 once it is over.
    pub fn progress(&self, span: Span) -> f32 {
        if self.is_over(span) {
            1.0
        } else {
            ((self.now - span.start) / (span.end - span.start)).max(0.0) as f32
        }
    }

    /// A value that rises from 0 to 1 and starts again, once every `seconds`.
    pub fn cycle(&self, seconds: f32) -> f32 {
        (self.now / f64::from(seconds)).fract() as f32
    }

    pub fn has_begun(&self, span: Span) -> bool {
        self.now >= span.start
    }

    pub fn is_over(&self, span: Span) -> bool {
        self.now >= span.end
    }

    /// Asks for one more frame.
    pub fn request_frame(&mut self) {
        self.is_frame_requested = true;
    }

    pub fn needs_frame(&self) -> bool {
        self.is_frame_requested || self.now < self.busy_until
    }
}
