//! What goes out to the player besides the page.

use crate::platform::Effect;
use crate::ui::sound::Sound;
use crate::ui::sparks::Sparks;
use crate::ui::timeline::Span;

#[derive(Default)]
pub struct Feedback {
    /// These two go to the platform at the end of the frame.
    pub effects: Vec<Effect>,
    pub sounds: Vec<Sound>,
    pub sparks: Sparks,
    pub toast: Option<(String, Span)>,
}

impl Feedback {
    pub fn perform(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The platform answers whether it worked.
    pub fn copy(&mut self, text: String) {
        self.perform(Effect::Copy(text));
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }
}
