//! The [`Context`] is everything that a scene may read or ask for: the save, the screen, the clock, the stack
//! of screens, and so on.

mod feedback;
mod player;
mod stack;
mod thinking;

use macroquad::math::{Rect, vec2};

use super::{Action, SceneMessage};
use crate::logic::grid::Pos;
use crate::logic::profile::Profile;
use crate::platform::Device;
use crate::save::Save;
use crate::text::Words;
use crate::ui::clock::Clock;
use crate::ui::geometry::Viewport;
use crate::ui::scroll::Arrival;
use crate::ui::sound::Sound;
use crate::ui::zoom::Zoom;
use feedback::Feedback;
pub use feedback::Toast;
use player::Player;
use stack::Stack;
pub use stack::{Popup, PopupEntry, Serial};
use thinking::Thinking;

const TOAST_SECONDS: f32 = 2.6;

pub struct Context {
    pub viewport: Viewport,
    pub device: Device,
    pub words: Words,
    pub player: Player,
    pub stack: Stack,
    pub controls: Controls,
    pub clock: Clock,
    pub thinking: Thinking,
    pub feedback: Feedback,
}

/// The state of the pointer and of the keyboard's focus, which the host and the scenes share.
#[derive(Default)]
pub struct Controls {
    /// Whether the keyboard was used last. The focus ring is drawn only then.
    pub uses_keys: bool,
    /// Whether the last press was a finger's.
    pub uses_touch: bool,
    /// The action of the target under the mouse, or of the focused target while the keyboard is in use.
    pub pointed: Option<Action>,
    /// Where a scene wants the keyboard's focus to jump.
    pub next_focus: Option<Action>,
    /// The item that a scene wants in the middle of its list.
    pub next_scroll: Option<(Action, Arrival)>,
    /// How the top screen's board is zoomed and panned.
    pub zoom: Zoom,
}

impl Controls {
    /// The message of the target that is pointed at, if it has one of type `M`.
    pub fn pointed_message<M: SceneMessage>(&self) -> Option<M> {
        self.pointed.as_ref()?.message()
    }

    pub fn pointed_cell(&self) -> Option<Pos> {
        if let Some(Action::Cell(at)) = self.pointed { Some(at) } else { None }
    }
}

impl Context {
    pub fn new(save: Save, device: Device, seconds: fn() -> f64) -> Context {
        Context {
            viewport: Viewport::new(vec2(1280.0, 720.0), 1.0),
            words: Words::english(),
            player: Player::new(save, device.today),
            device,
            stack: Stack::new(),
            controls: Controls::default(),
            clock: Clock::default(),
            thinking: Thinking::new(seconds),
            feedback: Feedback::default(),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.player.save().profile
    }

    /// Replaces the save, and reopens the screens that were open in the new one.
    pub fn resume(&mut self, save: Save) {
        self.stack.restore(&save.behind, &save.screen);
        self.player.replace(save);
    }

    /// Shows a short message that fades by itself.
    pub fn toast(&mut self, text: impl Into<String>) {
        self.feedback.toast = Some(Toast { text: text.into(), lifetime: self.clock.start(TOAST_SECONDS) });
    }

    pub fn celebrate(&mut self, area: Rect) {
        self.feedback.play(Sound::Win);
        self.feedback.sparks.fireworks(area, &mut self.clock);
    }
}
