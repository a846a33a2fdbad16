//! Output other than the page: sounds, sparks, the toast and requests to the platform.

use crate::platform::Effect;
use crate::ui::clock::Span;
use crate::ui::sound::Sound;
use crate::ui::sparks::Sparks;

#[derive(Default)]
pub struct Feedback {
    /// Requests that go to the platform at the end of the frame.
    pub effects: Vec<Effect>,
    /// Sounds that are played at the end of the frame.
    pub sounds: Vec<Sound>,
    pub sparks: Sparks,
    pub toast: Option<Toast>,
}

/// A short message over the header, which fades by itself.
pub struct Toast {
    pub text: String,
    pub lifetime: Span,
}

impl Feedback {
    pub fn perform(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Asks the platform to put `text` on the clipboard. The platform reports later whether that worked.
    pub fn copy(&mut self, text: String) {
        self.perform(Effect::Copy(text));
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }
}
