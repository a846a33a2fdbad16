//! Keeps a scene for each screen on the stack, and does what all scenes have in common.

mod backdrop;
mod controls;
mod draw;
mod guard;
mod layer;
mod layout;
mod zoom;

use macroquad::math::Vec2;

use super::context::Serial;
use super::{Action, Context, Dialog, Input, Page, Scene, SceneMessage, Target};
use crate::platform::Effect;
use crate::text::Text;
use crate::ui::sound::Mood;
use crate::ui::sparks::Sparks;
use crate::ui::timeline::Span;
use crate::ui::zoom::Zoom;
use backdrop::Backdrop;
use guard::Guard;
use layer::Layer;

/// How long a screen or a dialog takes to come in, and how far a screen slides.
const ENTRANCE: f32 = 0.2;
const SLIDE: f32 = 36.0;

struct Screen {
    serial: Serial,
    scene: Box<dyn Scene>,
    layer: Layer,
}

/// The dialog or message on top.
struct Front {
    serial: Serial,
    dialog: Dialog,
    layer: Layer,
    /// Which part of a long message is on show.
    part: usize,
    entrance: Span,
}

/// What a press has come down on.
#[derive(Clone, PartialEq)]
enum Held {
    Button(Action),
    Dragged(Action),
    List,
    /// A zoomed board, with where the pointer was last.
    Board(Vec2),
}

/// A press that may yet turn out to be a tap.
struct Tap {
    at: Vec2,
    /// What lay under it when it came down.
    action: Option<Action>,
    /// If so, it does nothing unless it becomes a drag.
    is_second_half: bool,
}

pub struct Host {
    /// The last is on top. One that was restored from a save has no scene until it is uncovered.
    screens: Vec<Screen>,
    /// The top scene's. Its targets are moved to that screen's layer.
    page: Page,
    front: Option<Front>,
    mouse: Option<Vec2>,
    held: Option<Held>,
    /// The press under way, for as long as it has moved too little to be anything but a tap.
    tap: Option<Tap>,
    guard: Guard,
    entrance: Span,
    /// How far to the right the page comes in from.
    slide: f32,
    backdrop: Backdrop,
    old_backdrop: Option<(Backdrop, Span)>,
    /// The first screen is simply there.
    has_been_seen: bool,
    page_turn: Span,
}

impl Host {
    pub fn new(context: &mut Context) -> Host {
        let mut host = Host {
            screens: Vec::new(),
            page: Page::new("", ""),
            front: None,
            mouse: None,
            held: None,
            tap: None,
            guard: Guard::default(),
            entrance: Span::default(),
            slide: 0.0,
            backdrop: Backdrop::FIRST,
            old_backdrop: None,
            has_been_seen: false,
            page_turn: Span::default(),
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

    /// The layer that takes input.
    pub fn layer(&self) -> &Layer {
        self.front.as_ref().map_or(&self.screen().layer, |front| &front.layer)
    }

    fn layer_mut(&mut self) -> &mut Layer {
        let top = self.screens.len() - 1;
        self.front.as_mut().map_or(&mut self.screens[top].layer, |front| &mut front.layer)
    }

    #[cfg(test)]
    pub fn subtitle(&self) -> &str {
        &self.page.subtitle
    }

    pub fn mood(&self) -> Mood {
        Mood { place: self.page.place, tension: self.page.tension }
    }

    pub fn takes_text(&self) -> bool {
        self.front.as_ref().is_some_and(|front| front.dialog.takes_text)
    }

    /// Returns whether the top scene has dealt with it.
    pub fn deliver(&mut self, input: Input, context: &mut Context) -> bool {
        self.follow_stack(context);
        self.screen_mut().scene.handle(input, context)
    }

    /// Gives the top scene a message that has come from outside, such as a pasted puzzle.
    pub fn send(&mut self, message: impl SceneMessage, context: &mut Context) {
        self.deliver(Input::Chosen(&message.into()), context);
    }

    /// Opens and closes scenes until they match the stack.
    fn follow_stack(&mut self, context: &mut Context) {
        while self.screens.last().map(|screen| screen.serial) != Some(context.stack.top().0) {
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

    /// A route to something that no longer exists is taken off the stack.
    fn open_top(&mut self, context: &mut Context) {
        let (serial, route) = context.stack.top();
        context.feedback.sparks = Sparks::default();
        context.controls.zoom = Zoom::default();
        context.controls.pointed = None;
        let mut layer = Layer::default();
        let mut scene = None;
        self.slide = SLIDE;
        if let Some(mut covered) = self.screens.pop_if(|screen| screen.serial == serial) {
            self.slide = -SLIDE;
            layer = covered.layer;
            scene = covered.scene.handle(Input::Returned, context).then_some(covered.scene);
        }
        let Some(scene) = scene.or_else(|| route.open(context)) else { return context.stack.back() };
        self.screens.push(Screen { serial, scene, layer });
        // A new screen has its backdrop and its letters to make.
        context.thinking.sit_out();
        self.entrance = context.clock.flourish(if self.has_been_seen { ENTRANCE } else { 0.0 });
        self.guard.raise(&mut context.clock);
    }

    /// Runs the frame's clocks and searches, and lays out what they have changed.
    pub fn tick(&mut self, context: &mut Context) {
        self.follow_stack(context);
        // A popup that has come from outside is no surprise, and its scene has to hear of it first.
        if context.stack.popup().map(|popup| popup.0) != self.front.as_ref().map(|front| front.serial) {
            self.refresh(context);
        }
        let front_before = self.front.as_ref().map(|front| front.serial);
        let screen = self.screen_mut();
        screen.scene.tick(context);
        if screen.layer.glide(context.clock.elapsed) {
            context.clock.keep_running();
        }
        context.feedback.sparks.sweep(&context.clock);
        context.feedback.toast.take_if(|(_, life)| context.clock.is_over(*life));
        self.refresh(context);
        self.follow_backdrop(context);
        if self.front.as_ref().is_some_and(|front| Some(front.serial) != front_before) {
            self.guard.raise_for_a_surprise(&mut context.clock);
        }
    }

    /// All that has been laid out is about to be drawn.
    pub fn end_frame(&mut self) {
        self.guard.is_unseen = false;
        self.has_been_seen = true;
    }

    fn set_front(&mut self, front: Option<Front>, context: &mut Context) {
        let took_text = self.takes_text();
        self.cancel_press(context);
        self.front = front;
        if self.takes_text() != took_text {
            context.feedback.perform(Effect::Typing(self.takes_text()));
        }
        self.guard.raise(&mut context.clock);
    }

    /// For a screen reader: the screen, its status, its dialog, the toast and the focus.
    pub fn speech(&self, context: &Context) -> [String; 5] {
        let describe = |target: &Target| match target.action {
            Action::Cell(_) => self.page.cell_in_words.clone(),
            _ if target.is_chosen => context.words.format(Text::Chosen, &[&target.label]),
            _ if target.topic.is_empty() => target.label.clone(),
            _ => context.words.format(Text::NamedValue, &[&target.topic, &target.label]),
        };
        let dialog = self.front.as_ref().map(|front| front.dialog.in_words());
        [
            self.page.title.clone(),
            self.page.status.clone(),
            dialog.unwrap_or_default(),
            context.feedback.toast.as_ref().map(|(text, _)| text.clone()).unwrap_or_default(),
            self.layer().focused().filter(|_| context.controls.uses_keys).map(describe).unwrap_or_default(),
        ]
    }
}
