//! The host runs the scenes, and does for them everything that they have in common.
//!
//! It keeps a [`Scene`] for each screen on the stack. Input and frames pass through it like this:
//!
//! 1. `pointer` and `keys` turn input into an [`Action`], after `guard` has dropped any accidental press.
//! 2. `actions` offers that action to the top scene, and carries it out if the scene does not.
//! 3. [`Host::tick`] opens and closes scenes to match the stack, and lets the top scene run.
//! 4. `layout` asks the top scene for its [`Page`] and its dialog, and puts the targets of each in a [`Layer`].
//! 5. `draw` draws the backdrop, the page and any dialog.

mod actions;
mod backdrop;
mod draw;
mod guard;
mod keys;
mod layer;
mod layout;
mod pointer;
mod zoom;

use macroquad::math::Vec2;

use super::context::Serial;
use super::{Action, Context, Dialog, Input, Page, Scene, SceneMessage, Target};
use crate::platform::Effect;
use crate::text::Text;
use crate::ui::clock::Span;
use crate::ui::sound::Mood;
use crate::ui::sparks::Sparks;
use crate::ui::zoom::Zoom;
use backdrop::Backdrop;
use guard::Guard;
use layer::Layer;
use pointer::{Held, PendingTap};

/// How long a screen or a dialog takes to fade in.
const ENTRANCE_SECONDS: f32 = 0.2;
/// How many pixels a screen slides while it fades in.
const SLIDE_DISTANCE: f32 = 36.0;

/// The screen's text for a screen reader. A part is empty if the screen does not have it.
#[derive(Default)]
pub struct Speech {
    pub title: String,
    pub status: String,
    pub dialog: String,
    pub toast: String,
    pub focus: String,
}

impl Speech {
    /// The parts in the order in which they are announced.
    pub fn parts(&self) -> [&str; 5] {
        [&self.title, &self.status, &self.dialog, &self.toast, &self.focus]
    }
}

/// The running scene for one entry of the stack.
struct Screen {
    serial: Serial,
    scene: Box<dyn Scene>,
    layer: Layer,
}

/// The dialog or notice that is on top, laid out and ready to take input.
struct OpenPopup {
    serial: Serial,
    dialog: Dialog,
    layer: Layer,
    /// Which part of a long notice is being shown.
    part: usize,
    entrance: Span,
}

pub struct Host {
    /// The open screens, with the top one last. A screen that was restored from a save is missing from this
    /// list until it first comes to the top.
    screens: Vec<Screen>,
    /// The top scene's page, without its targets, which are moved to that screen's layer.
    page: Page,
    popup: Option<OpenPopup>,
    /// Where the mouse is. `None` while the player uses a finger.
    mouse: Option<Vec2>,
    held: Option<Held>,
    /// The current press, for as long as it may still end as a tap.
    tap: Option<PendingTap>,
    guard: Guard,
    entrance: Span,
    /// How far to the right the page starts its entrance. Negative when the player goes back.
    slide: f32,
    backdrop: Backdrop,
    /// The previous backdrop, and the span over which it fades out.
    old_backdrop: Option<(Backdrop, Span)>,
    /// False until the first frame is drawn, so that the first screen appears without an entrance.
    has_drawn_a_frame: bool,
    /// The wheel turns no further page until this span is over.
    page_turn_cooldown: Span,
}

impl Host {
    pub fn new(context: &mut Context) -> Host {
        let mut host = Host {
            screens: Vec::new(),
            page: Page::new("", ""),
            popup: None,
            mouse: None,
            held: None,
            tap: None,
            guard: Guard::default(),
            entrance: Span::default(),
            slide: 0.0,
            backdrop: Backdrop::FIRST,
            old_backdrop: None,
            has_drawn_a_frame: false,
            page_turn_cooldown: Span::default(),
        };
        host.refresh(context);
        host
    }

    fn screen(&self) -> &Screen {
        &self.screens[self.screens.len() - 1]
    }

    fn screen_mut(&mut self) -> &mut Screen {
        let top = self.screens.len() - 1;
        &mut self.screens[top]
    }

    /// The layer that takes input: the popup's if one is open, and otherwise the top screen's.
    pub fn layer(&self) -> &Layer {
        match &self.popup {
            Some(popup) => &popup.layer,
            None => &self.screen().layer,
        }
    }

    fn layer_mut(&mut self) -> &mut Layer {
        let top = self.screens.len() - 1;
        match &mut self.popup {
            Some(popup) => &mut popup.layer,
            None => &mut self.screens[top].layer,
        }
    }

    #[cfg(test)]
    pub fn subtitle(&self) -> &str {
        &self.page.subtitle
    }

    pub fn mood(&self) -> Mood {
        Mood { place: self.page.place, tension: self.page.tension }
    }

    pub fn takes_text(&self) -> bool {
        self.popup.as_ref().is_some_and(|popup| popup.dialog.takes_text)
    }

    /// Gives `input` to the top scene. Returns whether the scene has handled it.
    pub fn deliver(&mut self, input: Input, context: &mut Context) -> bool {
        self.sync_with_stack(context);
        self.screen_mut().scene.handle(input, context)
    }

    /// Gives the top scene a message that has come from outside, such as a pasted puzzle.
    pub fn send(&mut self, message: impl SceneMessage, context: &mut Context) {
        self.deliver(Input::Chosen(&message.into()), context);
    }

    /// Opens and closes scenes until they match the stack. This is a loop because opening or closing a scene
    /// may itself change the stack.
    fn sync_with_stack(&mut self, context: &mut Context) {
        while self.screens.last().map(|screen| screen.serial) != Some(context.stack.top_serial()) {
            // Scenes from a save that has been replaced get no `Input::Left`, which could change the new save.
            self.screens.retain(|screen| !context.stack.is_outdated(screen.serial));
            self.cancel_press(context);
            let closed: Vec<Screen> =
                self.screens.extract_if(.., |screen| !context.stack.holds(screen.serial)).collect();
            for mut screen in closed {
                screen.scene.handle(Input::Left, context);
            }
            self.open_top(context);
        }
    }

    /// Resumes or opens the scene for the top of the stack. A route to something that no longer exists is taken
    /// off the stack instead.
    fn open_top(&mut self, context: &mut Context) {
        let (serial, route) = context.stack.top();
        context.feedback.sparks = Sparks::default();
        context.controls.zoom = Zoom::default();
        context.controls.pointed = None;

        let mut layer = Layer::default();
        let mut resumed = None;
        self.slide = SLIDE_DISTANCE;
        if let Some(mut uncovered) = self.screens.pop_if(|screen| screen.serial == serial) {
            // The player is going back. The screen keeps its focus and its scroll, even if its scene is reopened.
            self.slide = -SLIDE_DISTANCE;
            layer = uncovered.layer;
            if uncovered.scene.handle(Input::Returned, context) {
                resumed = Some(uncovered.scene);
            }
        }
        let Some(scene) = resumed.or_else(|| route.open(context)) else {
            context.stack.back();
            return;
        };
        self.screens.push(Screen { serial, scene, layer });

        // A screen's first frame is slow already, since it has to build the backdrop and the glyphs.
        context.thinking.skip_frame();
        self.entrance =
            context.clock.start_decorative(if self.has_drawn_a_frame { ENTRANCE_SECONDS } else { 0.0 });
        self.guard.on_new_screen(&mut context.clock);
    }

    /// Runs the frame's clocks and searches, and lays out what they have changed.
    pub fn tick(&mut self, context: &mut Context) {
        self.sync_with_stack(context);
        // Take in any popup that was opened since the last frame, so that the scene is told before it ticks.
        if context.stack.popup_serial() != self.popup_serial() {
            self.refresh(context);
        }
        let popup_before_tick = self.popup_serial();

        let screen = self.screen_mut();
        screen.scene.tick(context);
        if screen.layer.advance_scroll(context.clock.frame_seconds) {
            context.clock.request_frame();
        }
        context.feedback.sparks.sweep(&context.clock);
        context.feedback.toast.take_if(|toast| context.clock.is_over(toast.lifetime));
        self.refresh(context);
        self.update_backdrop(context);

        // The player did not ask for a popup that opened during the tick, and needs time to notice it.
        if self.popup.is_some() && self.popup_serial() != popup_before_tick {
            self.guard.on_auto_dialog(&mut context.clock);
        }
    }

    fn popup_serial(&self) -> Option<Serial> {
        self.popup.as_ref().map(|popup| popup.serial)
    }

    /// Notes that everything laid out so far is about to be drawn, so the player can now aim at it.
    pub fn end_frame(&mut self) {
        self.guard.is_unseen = false;
        self.has_drawn_a_frame = true;
    }

    fn set_popup(&mut self, popup: Option<OpenPopup>, context: &mut Context) {
        let took_text = self.takes_text();
        self.cancel_press(context);
        self.popup = popup;
        if self.takes_text() != took_text {
            context.feedback.perform(Effect::Typing(self.takes_text()));
        }
        self.guard.on_new_screen(&mut context.clock);
    }

    /// What a screen reader can announce about the screen as it is now.
    pub fn speech(&self, context: &Context) -> Speech {
        let dialog = self.popup.as_ref().map(|popup| popup.dialog.in_words());
        let toast = context.feedback.toast.as_ref().map(|toast| toast.text.clone());
        let focus = match self.layer().focused() {
            Some(target) if context.controls.uses_keys => self.describe(target, context),
            _ => String::new(),
        };
        Speech {
            title: self.page.title.clone(),
            status: self.page.status.clone(),
            dialog: dialog.unwrap_or_default(),
            toast: toast.unwrap_or_default(),
            focus,
        }
    }

    /// What a screen reader says for the focused target.
    fn describe(&self, target: &Target, context: &Context) -> String {
        if matches!(target.action, Action::Cell(_)) {
            self.page.cell_in_words.clone()
        } else if target.is_chosen {
            context.words.format(Text::Chosen, &[&target.label])
        } else if target.topic.is_empty() {
            target.label.clone()
        } else {
            context.words.format(Text::NamedValue, &[&target.topic, &target.label])
        }
    }
}
