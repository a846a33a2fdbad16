//! Stops the presses that the player cannot have meant.
//!
//! There are two kinds. One is aimed at a screen or a dialog that has just been replaced. The other is the
//! second half of a double tap or a double key press: the first half may have changed what the control means,
//! so the second is dropped, unless the control is [one that is meant to be repeated](Target::repeatable).

use macroquad::math::Vec2;

use crate::scenes::{Action, Target};
use crate::ui::theme::TOUCH;
use crate::ui::timeline::{Clock, Span};

/// The longest wait, in seconds, between the two halves of a double tap.
const DOUBLE_TAP: f32 = 0.4;
/// The same for a key, which is quicker to press again on purpose.
const DOUBLE_KEY: f32 = 0.3;
/// How far apart the two halves of a double tap can land, even if that is on two small cells.
const JITTER: f32 = 12.0;
/// A dialog that comes unasked must not take a tap or a key that was meant for the board.
const REACTION_TIME: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Tap(Vec2),
    /// Enter or Space, either of which chooses what has the focus.
    Enter,
    Letter(char),
}

struct LastPress {
    press: Press,
    /// What it chose, if anything.
    action: Option<Action>,
    /// By [`Clock::real_time`], which goes on while the screen is still.
    time: f64,
}

#[derive(Default)]
pub struct Guard {
    /// Whether what is on top has yet to be drawn.
    pub is_unseen: bool,
    last: Option<LastPress>,
    /// The moments after a new screen or dialog has come on top, and after one has come unasked.
    arrival: Span,
    surprise: Span,
}

impl Guard {
    /// Something new is on top.
    pub fn raise(&mut self, clock: &mut Clock) {
        self.is_unseen = true;
        self.arrival = clock.start(DOUBLE_TAP);
        self.surprise = Span::default();
    }

    pub fn raise_for_a_surprise(&mut self, clock: &mut Clock) {
        self.surprise = clock.start(REACTION_TIME);
    }

    /// Whether the player has had no chance to see what is on top.
    pub fn stops_everything(&self, clock: &Clock) -> bool {
        self.is_unseen || !clock.is_over(self.surprise)
    }

    /// Whether a finger that comes down at `at` was on its way there before the screen changed.
    pub fn stops_finger(&self, at: Vec2, on_dialog: bool, clock: &Clock) -> bool {
        let is_near_last_tap = match self.last.as_ref().map(|last| last.press) {
            Some(Press::Tap(last)) => last.distance(at) < TOUCH,
            _ => false,
        };
        // A dialog can follow a move, and the hand is then on its way to the next move, wherever that is.
        let is_too_soon = (on_dialog || is_near_last_tap) && !clock.is_over(self.arrival);
        self.stops_everything(clock) || is_too_soon
    }

    /// Whether `press`, which would choose `target`, is the unwanted second half of a double press.
    pub fn is_second_half(&self, press: Press, target: Option<&Target>, clock: &Clock) -> bool {
        let Some(last) = &self.last else { return false };
        let seconds = (clock.real_time - last.time) as f32;
        let is_double = match (last.press, press) {
            (Press::Tap(first), Press::Tap(second)) => {
                let is_on_one_target = target.is_some_and(|target| target.contains(first));
                seconds < DOUBLE_TAP && (is_on_one_target || first.distance(second) < JITTER)
            }
            (first, second) => seconds < DOUBLE_KEY && first == second,
        };
        let is_meant =
            target.is_some_and(|target| target.is_repeatable && last.action.as_ref() == Some(&target.action));
        is_double && !is_meant
    }

    /// Remembers a press, in case it is the first half of a double one.
    pub fn note(&mut self, press: Press, action: Option<Action>, clock: &Clock) {
        self.last = Some(LastPress { press, action, time: clock.real_time });
    }

    /// Something else has come between, such as a drag or an arrow key, so the next press is a new one.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// What a key repeats while it is held down is all part of one press, however long that lasts.
    pub fn note_held_key(&mut self, clock: &Clock) {
        if let Some(last) = &mut self.last {
            last.time = clock.real_time;
        }
    }
}
