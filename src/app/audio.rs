//! Decides what is heard and felt in a frame.

use crate::platform::Effect;
use crate::scenes::Context;
use crate::ui::sound::{Mood, Sound, gain};
use crate::ui::timeline::Span;

/// The same sound again within this time would only be louder, and a chain of blasts would clip.
const SAME_SOUND: f32 = 0.09;

/// What should be playing.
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
    recent: Vec<(Sound, Span)>,
    tune: Option<Tune>,
}

impl Audio {
    pub fn take_sounds(&mut self, context: &mut Context) -> Vec<Sound> {
        self.recent.retain(|&(_, span)| !context.clock.is_over(span));
        let mut sounds = Vec::new();
        for sound in std::mem::take(&mut context.feedback.sounds) {
            if self.recent.iter().all(|&(recent, _)| recent != sound) {
                self.recent.push((sound, context.clock.start(SAME_SOUND)));
                sounds.push(sound);
            }
        }
        let has_snap = sounds.iter().any(|sound| matches!(sound, Sound::Snap | Sound::Stone));
        if has_snap && context.device.can_vibrate && context.player.settings().vibration {
            context.feedback.perform(Effect::Vibrate);
        }
        sounds
    }

    /// `None` if it is the same as before.
    pub fn new_tune(&mut self, mood: Mood, context: &Context) -> Option<Tune> {
        let is_heard = self.has_begun && !self.has_lost_focus;
        let tune = Tune { mood, gain: if is_heard { gain(context.player.settings().music) } else { 0.0 } };
        (self.tune.replace(tune) != Some(tune)).then_some(tune)
    }
}
