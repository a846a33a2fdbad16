//! Decides which sounds, music and vibration the platform should play in a frame.

use crate::platform::Effect;
use crate::scenes::Context;
use crate::ui::clock::Span;
use crate::ui::sound::{Mood, Sound, gain};

/// A sound is dropped if it was already played this recently. Two copies so close together would only be
/// louder, and a chain of blasts would clip.
const REPEAT_GAP_SECONDS: f32 = 0.09;

/// The music that should be playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune {
    pub mood: Mood,
    pub gain: f32,
}

#[derive(Default)]
pub struct Audio {
    pub has_lost_focus: bool,
    /// Music waits for the player's first move, as it must in a browser.
    pub has_begun: bool,
    /// The sounds that may not be repeated yet, each with the time for which it is blocked.
    recent: Vec<(Sound, Span)>,
    /// The music that the platform was last asked to play.
    tune: Option<Tune>,
}

impl Audio {
    /// Takes the sounds that the scenes asked for in this frame, without repeats, and
    /// vibrates if one places a piece.
    pub fn take_sounds(&mut self, context: &mut Context) -> Vec<Sound> {
        self.recent.retain(|&(_, span)| !context.clock.is_over(span));
        let mut sounds = Vec::new();
        for sound in std::mem::take(&mut context.feedback.sounds) {
            if self.recent.iter().all(|&(recent, _)| recent != sound) {
                self.recent.push((sound, context.clock.start(REPEAT_GAP_SECONDS)));
                sounds.push(sound);
            }
        }
        let has_snap = sounds.iter().any(|sound| matches!(sound, Sound::Snap | Sound::Stone));
        if has_snap && context.device.can_vibrate && context.player.settings().vibration {
            context.feedback.perform(Effect::Vibrate);
        }
        sounds
    }

    /// The music to switch to, or `None` if the platform is already playing the right music.
    pub fn new_tune(&mut self, mood: Mood, context: &Context) -> Option<Tune> {
        let is_heard = self.has_begun && !self.has_lost_focus;
        let tune = Tune { mood, gain: if is_heard { gain(context.player.settings().music) } else { 0.0 } };
        if self.tune == Some(tune) {
            return None;
        }
        self.tune = Some(tune);
        Some(tune)
    }
}
