//! Keeps input from acting on a screen or a dialog that the player has not seen yet.

use macroquad::math::Vec2;

use crate::ui::theme::TOUCH;
use crate::ui::timeline::{Clock, Span};

/// The longest wait between the two halves of a double tap, and of a double Enter.
const DOUBLE_TAP: f32 = 0.4;
const DOUBLE_ENTER: f32 = 0.2;
/// A dialog that comes unasked must not take a tap or a key that was meant for the board.
const REACTION_TIME: f32 = 0.7;

#[derive(Default)]
pub struct Guard {
    /// Whether what is on top has yet to be drawn.
    pub is_unseen: bool,
    /// Where the latest choice was made, if by pointer.
    pub last_tap: Option<Vec2>,
    double_tap: Span,
    double_enter: Span,
    surprise: Span,
}

impl Guard {
    /// Something new is on top.
    pub fn raise(&mut self, clock: &mut Clock) {
        self.is_unseen = true;
        self.double_tap = clock.start(DOUBLE_TAP);
        self.double_enter = Span::default();
        self.surprise = Span::default();
    }

    /// Enter has been used, and may have brought something new.
    pub fn note_enter(&mut self, clock: &mut Clock) {
        if self.is_unseen {
            self.double_enter = clock.start(DOUBLE_ENTER);
        }
    }

    pub fn raise_for_a_surprise(&mut self, clock: &mut Clock) {
        self.surprise = clock.start(REACTION_TIME);
    }

    pub fn stops_press(&self, at: Vec2, on_dialog: bool, clock: &Clock) -> bool {
        // A dialog can follow a move, and the hand is then on its way to the next.
        let is_second_half = on_dialog || self.last_tap.is_some_and(|last| last.distance(at) < TOUCH);
        self.stops_keys(clock) || is_second_half && !clock.is_over(self.double_tap)
    }

    pub fn stops_keys(&self, clock: &Clock) -> bool {
        self.is_unseen || !clock.is_over(self.surprise)
    }

    pub fn stops_enter(&self, clock: &Clock) -> bool {
        self.stops_keys(clock) || !clock.is_over(self.double_enter)
    }
}
