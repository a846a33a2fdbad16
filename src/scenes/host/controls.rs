//! From gestures and keys to actions, and what the common actions do.

use macroquad::math::Vec2;

use super::guard::Press;
use super::{Held, Host, Tap};
use crate::platform::Effect;
use crate::scenes::{Action, Context, Input};
use crate::text::Text;
use crate::ui::geometry::vector;
use crate::ui::gesture::{Drag, Gesture};
use crate::ui::input::Key;
use crate::ui::sound::Sound;

/// Less than this is a tap that has slipped.
const PAN_START: f32 = 16.0;

/// A press that strays less than this can still be taken for a tap, by a button or by a scene.
const SLIP: f32 = 24.0;

impl Host {
    pub fn gesture(&mut self, gesture: Gesture, context: &mut Context) {
        match gesture {
            Gesture::Hover(at) => {
                context.controls.uses_keys &= self.mouse.is_none_or(|before| before.distance(at) < 2.0);
                self.mouse = Some(at);
                return;
            }
            Gesture::Press { at, by_finger } => return self.press(at, by_finger, context),
            Gesture::Drag(drag) => return self.carry(drag, gesture, context),
            Gesture::Tap => {
                self.end_tap(context);
                if let Some(Held::Button(action)) = self.held.take() {
                    self.choose(&action, context);
                }
            }
            Gesture::Drop(drag) => self.let_go(drag, context),
            Gesture::Pinch { about, growth, travel } => _ = self.zoom(growth, about, travel, context),
            Gesture::Cancel => self.cancel_press(context),
        }
        self.refresh(context);
    }

    fn press(&mut self, at: Vec2, by_finger: bool, context: &mut Context) {
        context.controls.uses_keys = false;
        context.controls.uses_touch = by_finger;
        self.mouse = (!by_finger).then_some(at);
        self.held = None;
        let target = self.layer().hit(at);
        let is_second_half = self.guard.is_second_half(Press::Tap(at), target, &context.clock);
        self.tap = Some(Tap { at, action: target.map(|target| target.action.clone()), is_second_half });
        if self.guard.stops_finger(at, self.front.is_some(), &context.clock) {
            return;
        }
        let layer = self.layer();
        let is_on_list = layer.window().is_some_and(|window| window.contains(at));
        let is_draggable = layer.hit(at).is_some_and(|target| target.is_draggable);
        // Outside a dialog that dims the whole page, a press dismisses it.
        let dismisses = self.front.as_ref().is_some_and(|front| {
            front.dialog.anchor.is_none() && !front.dialog.layout(context.viewport).frame.contains(at)
        });
        self.held = match layer.hit(at) {
            // A finger that catches a moving list only stops it.
            _ if is_on_list && layer.scroll.is_coasting() => Some(Held::List),
            Some(target) => Some(Held::Button(target.action.clone())),
            None if is_on_list => Some(Held::List),
            None => dismisses.then(|| Held::Button(self.way_back())),
        };
        self.layer_mut().scroll.stop();
        if is_draggable && let Some(Held::Button(action)) = self.held.clone() {
            self.deliver(Input::Drag(&action, Gesture::Press { at, by_finger }), context);
        }
    }

    /// The press has ended. If it was the second half of a double tap, what it holds is let go unchosen.
    fn end_tap(&mut self, context: &Context) {
        match self.tap.take() {
            Some(tap) if tap.is_second_half => self.held = None,
            Some(tap) => self.guard.note(Press::Tap(tap.at), tap.action, &context.clock),
            None => self.guard.forget(),
        }
    }

    /// A press that moves becomes the scene's drag on a draggable target, and moves a list or a zoomed board.
    fn carry(&mut self, drag: Drag, gesture: Gesture, context: &mut Context) {
        self.mouse = (!drag.by_finger).then_some(drag.at);
        if drag.at.distance(drag.from) >= SLIP {
            self.tap = None;
        }
        if self.tap.as_ref().is_some_and(|tap| tap.is_second_half) {
            return;
        }
        if let Some(Held::Button(action)) = self.held.clone() {
            let layer = self.layer();
            if layer.find(&action).is_some_and(|target| target.is_draggable) {
                self.held = Some(Held::Dragged(action));
            } else if layer.scroll.can_move()
                && layer.window().is_some_and(|window| window.contains(drag.from))
            {
                self.held = Some(Held::List);
            }
        }
        let is_on_zoomed_board = self.small_board_at(drag.from).is_some_and(|board| board.is_zoomed());
        if is_on_zoomed_board
            && matches!(self.held, None | Some(Held::Button(_)))
            && drag.at.distance(drag.from) > PAN_START
        {
            self.held = Some(Held::Board(drag.from));
        }
        match self.held.clone() {
            Some(Held::Dragged(source)) => _ = self.deliver(Input::Drag(&source, gesture), context),
            Some(Held::List) => self.layer_mut().scroll.drag(drag.at.y - drag.from.y),
            Some(Held::Board(last)) => {
                self.held = Some(Held::Board(drag.at));
                self.zoom(1.0, drag.from, drag.at - last, context);
            }
            _ => {}
        }
    }

    fn let_go(&mut self, drag: Drag, context: &mut Context) {
        self.carry(drag, Gesture::Drop(drag), context);
        self.end_tap(context);
        match self.held.take() {
            Some(Held::List) => self.layer_mut().scroll.let_go(),
            // A press that wandered, but stayed on its button, still counts.
            Some(Held::Button(action))
                if self.layer().find(&action).is_some_and(|target| target.contains(drag.at)) =>
            {
                self.choose(&action, context)
            }
            _ => {}
        }
    }

    pub(super) fn cancel_press(&mut self, context: &mut Context) {
        let held = self.held.take();
        let Some(screen) = self.screens.last_mut() else { return };
        screen.layer.scroll.let_go();
        if let Some(Held::Dragged(source)) = held {
            screen.scene.handle(Input::Drag(&source, Gesture::Cancel), context);
        }
    }

    /// `distance` is in logical pixels, downward.
    pub fn wheel(&mut self, distance: f32, context: &mut Context) {
        let growth = (-distance / 400.0).clamp(-1.0, 1.0).exp();
        if self.mouse.is_some_and(|at| self.zoom(growth, at, Vec2::ZERO, context)) {
            return;
        }
        if self.layer().window().is_some() {
            self.layer_mut().scroll.step(distance);
        } else if context.clock.is_over(self.page_turn) {
            // A touchpad sends a stream of these for one swipe.
            self.page_turn = context.clock.start(0.2);
            self.key(Key::Page(distance.signum() as i32), context);
        }
    }

    pub fn note_held_key(&mut self, context: &Context) {
        self.guard.note_held_key(&context.clock);
    }

    /// Tells the guard of a key. Returns whether it is the unwanted second half of a double press.
    fn is_doubled(&mut self, key: Key, context: &Context) -> bool {
        let layer = self.layer();
        let (press, target) = match key {
            Key::Enter | Key::Character(' ') => (Press::Enter, layer.focused()),
            // The same press also comes as the shortcut that lies in its place.
            Key::Character(letter) if !letter.is_ascii() => return false,
            Key::Character(letter) | Key::Shortcut(letter) => {
                let letter = letter.to_ascii_lowercase();
                (Press::Letter(letter), layer.with_key(letter))
            }
            _ => {
                self.guard.forget();
                return false;
            }
        };
        let action = target.map(|target| target.action.clone());
        // A letter with no button is the scene's own, or is being typed.
        let is_a_choice = action.is_some() && !self.takes_text();
        if is_a_choice && self.guard.is_second_half(press, target, &context.clock) {
            return true;
        }
        self.guard.note(press, action, &context.clock);
        false
    }

    pub fn key(&mut self, key: Key, context: &mut Context) {
        if self.is_doubled(key, context) {
            return;
        }
        let is_dragging = matches!(self.held, Some(Held::Dragged(_)));
        let reaches_scene = self.front.is_none() || self.takes_text();
        if key == Key::Escape && is_dragging {
            self.cancel_press(context);
        } else {
            let is_used = reaches_scene && self.deliver(Input::Key(key), context);
            if !is_used && !is_dragging {
                self.follow_key(key, context);
            }
        }
        self.refresh(context);
        self.keep_focus_in_sight(context);
    }

    fn follow_key(&mut self, key: Key, context: &mut Context) {
        let window = self.layer().window();
        match (key, window) {
            (Key::Arrow(_) | Key::Tab(_), _) if !context.controls.uses_keys => {
                context.controls.uses_keys = true
            }
            (Key::Arrow(step), _) => self.layer_mut().move_focus(vector(step)),
            (Key::Tab(step), _) => self.layer_mut().tab(step),
            (Key::Enter | Key::Character(' '), _) => {
                context.controls.uses_keys = true;
                let focused = self.layer().focused().filter(|target| target.is_enabled);
                if let Some(target) = focused.filter(|_| !self.guard.stops_everything(&context.clock)) {
                    self.choose(&target.action.clone(), context);
                }
            }
            (Key::Escape, _) => self.perform(&self.way_back(), context),
            (Key::Character(letter) | Key::Shortcut(letter), _) => {
                self.press_letter(letter.to_ascii_lowercase(), context)
            }
            (Key::Page(step), Some(window)) => self.layer_mut().scroll.step(0.85 * window.h * step as f32),
            (Key::Page(step), None) => self.press_letter(if step < 0 { '[' } else { ']' }, context),
            (Key::Home, _) => self.layer_mut().scroll.step(f32::MIN),
            (Key::End, _) => self.layer_mut().scroll.step(f32::MAX),
            (Key::Backspace | Key::Delete | Key::Paste | Key::Secondary, _) => {}
        }
    }

    /// What Escape, a browser's Back and a press outside a dialog do.
    fn way_back(&self) -> Action {
        self.front
            .as_ref()
            .map_or(Action::Back, |front| front.dialog.dismiss.clone().unwrap_or(Action::Close))
    }

    /// A shortcut leaves the focus where it is.
    fn press_letter(&mut self, letter: char, context: &mut Context) {
        let target = self.layer().with_key(letter);
        if let Some(target) = target.filter(|_| !self.guard.stops_everything(&context.clock)) {
            self.perform(&target.action.clone(), context);
            // A dialog that a key has opened shows its focus at once.
            context.controls.uses_keys |= context.stack.has_popup();
        } else if matches!(letter, '+' | '=' | '-') {
            self.zoom_by_key(if letter == '-' { 1.0 / 1.4 } else { 1.4 }, context);
        }
    }

    fn choose(&mut self, action: &Action, context: &mut Context) {
        // The magnifier zooms in on the cell that has the focus.
        if *action != Action::Zoom {
            self.layer_mut().focus_on(action);
        }
        self.perform(action, context);
        self.refresh(context);
    }

    fn perform(&mut self, action: &Action, context: &mut Context) {
        let is_kept = self.layer().find(action).is_some_and(|target| target.keeps_dialog);
        if !is_kept && !matches!(action, Action::Show(_) | Action::Close) {
            context.stack.close_dialogs();
        }
        if !self.deliver(Input::Chosen(action), context) {
            self.perform_as_usual(action, context);
        }
        if context.feedback.sounds.is_empty() {
            context.feedback.play(Sound::Click);
        }
    }

    fn perform_as_usual(&mut self, action: &Action, context: &mut Context) {
        match action.clone() {
            Action::Open(route) => context.stack.open(route),
            Action::Switch(route) => context.stack.switch(route),
            Action::Back => context.stack.back(),
            Action::Show(prompt) => context.stack.show_any(prompt),
            Action::Close => context.stack.close_popup(),
            Action::Help => context.stack.tell(Text::Help, self.page.help),
            Action::ReadOn => self.front.iter_mut().for_each(|front| front.part += 1),
            Action::Zoom => self.toggle_zoom(context),
            Action::Copy(text) => context.feedback.copy(text),
            Action::Paste => context.feedback.perform(Effect::Paste),
            Action::PickFile => context.feedback.perform(Effect::PickFile),
            Action::Cell(_) | Action::Message(_) => {}
        }
    }
}
