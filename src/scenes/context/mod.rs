//! What a scene may know and what it may ask for, in parts that each have one job.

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
use crate::ui::geometry::Viewport;
use crate::ui::scroll::Arrival;
use crate::ui::sound::Sound;
use crate::ui::timeline::Clock;
use crate::ui::zoom::Zoom;
use feedback::Feedback;
use player::Player;
use stack::Stack;
pub use stack::{Popup, Serial};
use thinking::Thinking;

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

/// How the player is pointing.
#[derive(Default)]
pub struct Controls {
    /// Whether the keyboard was used last, so that its focus shows.
    pub uses_keys: bool,
    /// Whether the last press was a finger's.
    pub uses_touch: bool,
    /// What the mouse or the keyboard's focus rests on.
    pub pointed: Option<Action>,
    /// Where a scene wants the keyboard's focus to jump.
    pub next_focus: Option<Action>,
    /// The item that a scene wants in the middle of its list.
    pub next_scroll: Option<(Action, Arrival)>,
    /// Of the top screen's board.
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

    /// Goes on with another save, on the screens that it had open.
    pub fn resume(&mut self, save: Save) {
        self.stack.restore(&save.behind, &save.screen);
        self.player.replace(save);
    }

    /// News that fades by itself.
    pub fn toast(&mut self, text: impl Into<String>) {
        self.feedback.toast = Some((text.into(), self.clock.start(2.6)));
    }

    pub fn celebrate(&mut self, area: Rect) {
        self.feedback.play(Sound::Win);
        self.feedback.sparks.fireworks(area, &mut self.clock);
    }
}
