//! Stops the presses that the player cannot have meant.
//!
//! There are two kinds. One is aimed at a screen or a dialog that has just been replaced. The other is the
//! second half of a double tap or a double key press: the first half may have changed what the control means,
//! so the second is dropped, unless the control is [one that is meant to be repeated](Target::repeatable).

use macroquad::math::Vec2;

use crate::scenes::{Action, Target};
use crate::ui::clock::{Clock, Span};
use crate::ui::theme::MIN_TARGET_SIZE;

/// The longest wait, in seconds, between the two halves of a double tap.
const DOUBLE_TAP: f32 = 0.4;
/// The longest wait between the halves of a double key press. A key is quicker to press again on purpose.
const DOUBLE_KEY: f32 = 0.3;
/// Two taps within this many pixels can be a double tap, even if they land on different cells.
const JITTER: f32 = 12.0;
/// How many seconds a dialog that opens by itself ignores presses, which were probably meant for the board.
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
    /// The action that the press chose, if any.
    action: Option<Action>,
    /// When the press came, by [`Clock::real_time`], which keeps running while no frames are drawn.
    time: f64,
}

#[derive(Default)]
pub struct Guard {
    /// Whether the top screen or dialog has yet to be drawn for the first time.
    pub is_unseen: bool,
    last: Option<LastPress>,
    /// The short period after a new screen or dialog appears, in which a likely stray tap is blocked.
    new_screen_block: Span,
    /// The longer period after a dialog opens by itself, in which every press is blocked.
    auto_dialog_block: Span,
}

impl Guard {
    /// Starts guarding a screen or a dialog that has just come on top.
    pub fn on_new_screen(&mut self, clock: &mut Clock) {
        self.is_unseen = true;
        self.new_screen_block = clock.start(DOUBLE_TAP);
        self.auto_dialog_block = Span::default();
    }

    /// Blocks all presses for a moment, because a dialog has opened that the player did not ask for.
    pub fn on_auto_dialog(&mut self, clock: &mut Clock) {
        self.auto_dialog_block = clock.start(REACTION_TIME);
    }

    /// Whether the player has had no chance to see what is on top.
    pub fn blocks_all_presses(&self, clock: &Clock) -> bool {
        self.is_unseen || !clock.is_over(self.auto_dialog_block)
    }

    /// Whether a press at `at` was probably meant for the previous screen.
    pub fn blocks_press_at(&self, at: Vec2, on_dialog: bool, clock: &Clock) -> bool {
        let is_near_last_tap = match self.last.as_ref().map(|last| last.press) {
            Some(Press::Tap(last)) => last.distance(at) < MIN_TARGET_SIZE,
            _ => false,
        };
        // A dialog can follow a move, and the player may already be tapping the next move, anywhere on the
        // screen.
        let is_too_soon = (on_dialog || is_near_last_tap) && !clock.is_over(self.new_screen_block);
        self.blocks_all_presses(clock) || is_too_soon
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
        let is_deliberate_repeat =
            target.is_some_and(|target| target.is_repeatable && last.action.as_ref() == Some(&target.action));
        is_double && !is_deliberate_repeat
    }

    /// Remembers a press, in case it is the first half of a double one.
    pub fn record_press(&mut self, press: Press, action: Option<Action>, clock: &Clock) {
        self.last = Some(LastPress { press, action, time: clock.real_time });
    }

    /// Makes the next press count as a new one. Called when other input comes between, such as a drag.
    pub fn forget_last_press(&mut self) {
        self.last = None;
    }

    /// Extends the last press, because all the repeats of a key that is held down belong to one press.
    pub fn note_held_key(&mut self, clock: &Clock) {
        if let Some(last) = &mut self.last {
            last.time = clock.real_time;
        }
    }
}
