//! When the next frame comes.

use crate::platform::FrameEnd;

/// On X11, input that arrives during the last frame before sleep waits for the next. So frames go on for
/// this long after an input, and after anything else that woke us, such as the Ctrl of Ctrl+V.
const LINGER: f64 = 0.5;
/// On macOS a dropped file wakes nothing, so a window that has lost the focus looks for one now and then.
const WATCH_FOR_A_DROP: f64 = 120.0;

#[derive(Default)]
pub struct Pacing {
    /// On macOS losing the focus wakes nothing either, so a window that plays music looks for that now and then.
    pub has_music: bool,
    /// `None` while asleep.
    awake_until: Option<f64>,
    focused_at: f64,
    last_frame: f64,
}

impl Pacing {
    /// The seconds to wait before another frame, or `None` to sleep until there is input.
    pub fn next_frame(&mut self, frame: FrameEnd, now: f64, is_macos: bool) -> Option<f64> {
        let until = self.awake_until.filter(|_| !frame.had_input).unwrap_or(now + LINGER);
        let goes_on = frame.needs_frame || frame.is_drifting || now < until;
        if frame.has_focus {
            self.focused_at = now;
        }
        let expects_a_drop = !frame.has_focus && now < self.focused_at + WATCH_FOR_A_DROP;
        let is_watching = is_macos && (expects_a_drop || self.has_music);
        self.awake_until = (goes_on || is_watching).then_some(until);
        let interval = match (goes_on, is_watching) {
            // Elsewhere the display sets the pace.
            (true, _) if is_macos => 1.0 / 60.0,
            (true, _) => 0.0,
            (false, true) => 0.1,
            (false, false) => return None,
        };
        let wait = (self.last_frame + interval - now).max(0.0);
        self.last_frame = now + wait;
        Some(wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In ten minutes, of frames that take a millisecond each.
    fn frames(needs_frame: bool, has_focus: bool, is_macos: bool) -> u32 {
        let mut pacing = Pacing::default();
        let mut now = 0.0;
        let mut count = 0;
        let frame = FrameEnd { had_input: false, needs_frame, is_drifting: false, has_focus };
        while let Some(wait) = pacing.next_frame(frame, now, is_macos).filter(|_| now < 600.0) {
            now += wait + 0.001;
            count += 1;
        }
        count
    }

    #[test]
    fn macos_is_held_to_sixty_frames_a_second_and_every_still_window_goes_to_sleep() {
        assert!(frames(true, true, true).abs_diff(36_000) < 3);
        assert!(frames(false, true, true).abs_diff(30) < 3);
        assert!(frames(false, false, true).abs_diff(1225) < 5);
        assert!(frames(false, false, false).abs_diff(500) < 3);
    }

    #[test]
    fn music_keeps_a_still_window_awake_only_on_macos_and_only_while_it_plays() {
        let still = FrameEnd { had_input: false, needs_frame: false, is_drifting: false, has_focus: true };
        let is_awake_later = |has_music: bool, is_macos: bool| {
            let mut pacing = Pacing { has_music, ..Pacing::default() };
            pacing.next_frame(still, 0.0, is_macos);
            pacing.next_frame(still, 600.0, is_macos).is_some()
        };
        assert!(is_awake_later(true, true));
        assert!(!is_awake_later(false, true));
        assert!(!is_awake_later(true, false));
    }
}
