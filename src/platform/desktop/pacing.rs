//! Decides when the next frame is drawn, and when the game can sleep until there is input.

use crate::platform::FrameEnd;

/// How long frames go on after an input, or after anything else that woke the game, such as
/// the Ctrl of Ctrl+V.
/// On X11, an input that arrives during the last frame before sleep is held back until the following input.
const LINGER_SECONDS: f64 = 0.5;
/// How long a window polls for a dropped file after losing the focus.
/// On macOS, a drop does not wake the game.
const DROP_POLL_SECONDS: f64 = 120.0;
/// Seconds between frames while the window is only polling.
const POLL_INTERVAL: f64 = 0.1;
/// Seconds between frames on macOS. On other systems, the display sets the pace.
const MACOS_FRAME_INTERVAL: f64 = 1.0 / 60.0;

#[derive(Default)]
pub struct Pacing {
    /// While music plays on macOS, the window polls for a loss of focus, because that does
    /// not wake the game either.
    pub has_music: bool,
    /// The time until which frames go on even if nothing moves. It is `None` while the game is asleep.
    awake_until: Option<f64>,
    /// The last time at which the window had the focus.
    focused_at: f64,
    last_frame: f64,
}

impl Pacing {
    /// The seconds to wait before another frame, or `None` to sleep until there is input.
    pub fn next_frame(&mut self, frame: FrameEnd, now: f64, is_macos: bool) -> Option<f64> {
        let until = match self.awake_until {
            Some(until) if !frame.had_input => until,
            _ => now + LINGER_SECONDS,
        };
        let keeps_drawing = frame.needs_frame || frame.is_drifting || now < until;
        if frame.has_focus {
            self.focused_at = now;
        }
        let expects_a_drop = !frame.has_focus && now < self.focused_at + DROP_POLL_SECONDS;
        let is_polling = is_macos && (expects_a_drop || self.has_music);
        if !keeps_drawing && !is_polling {
            self.awake_until = None;
            return None;
        }
        self.awake_until = Some(until);
        let interval = if !keeps_drawing {
            POLL_INTERVAL
        } else if is_macos {
            MACOS_FRAME_INTERVAL
        } else {
            0.0
        };
        let wait = (self.last_frame + interval - now).max(0.0);
        self.last_frame = now + wait;
        Some(wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the frames that are drawn in ten minutes, if each takes a millisecond.
    fn frames(needs_frame: bool, has_focus: bool, is_macos: bool) -> u32 {
        let mut pacing = Pacing::default();
        let mut now = 0.0;
        let mut count = 0;
        let frame = FrameEnd { had_input: false, needs_frame, is_drifting: false, has_focus };
        while let Some(wait) = pacing.next_frame(frame, now, is_macos)
            && now < 600.0
        {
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
